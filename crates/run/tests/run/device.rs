//! A browser as the save sees it: one save, a clock, and tabs that tell it their news.

use pursuit_games::{AnyBot, Command};
use pursuit_run::save::{RunRecord, Save, UnfinishedRun};
use pursuit_run::{Action, Context, Controller, Moment, Phase, Request, Session, Start, Uid};
use pursuit_sim::Rng;

/// Noon on a day whose challenge is Fish.
pub const NOON: u64 = 20_820 * 86_400_000 + 43_200_000;

pub struct Device {
    pub save: Save,
    pub now: u64,
    rng: Rng,
}

impl Device {
    pub fn new(seed: u32) -> Self {
        Self { save: Save::default(), now: NOON, rng: Rng::new(seed) }
    }

    pub fn fresh_id(&mut self) -> Uid {
        Uid::from_random(u64::from(self.rng.bits()) << 32)
    }

    pub fn context(&mut self) -> Context<'_> {
        Context { fresh_id: self.fresh_id(), fresh_seed: self.rng.bits(), save: &self.save, now: self.now }
    }

    pub fn title(&mut self, request: &Request) -> Session {
        Session::new(request.check().unwrap(), Controller::Devices, self.context())
    }

    /// Opens a title and starts from it, agreeing to nothing.
    pub fn begin(&mut self, request: &Request, start: Start) -> Session {
        let mut session = self.title(request);
        self.start(&mut session, start);
        session
    }

    pub fn start(&mut self, session: &mut Session, start: Start) {
        self.hear(session);
        session.start(&start, self.context()).unwrap();
        self.hear(session);
    }

    pub fn start_over(&mut self, session: &mut Session, start: Start) {
        self.hear(session);
        session.start_over(&start, self.context()).unwrap();
        self.hear(session);
    }

    /// Takes a session's news, by way of text, at either kind of moment.
    pub fn hear(&mut self, session: &mut Session) {
        session.reconcile(&self.save);
        let moment = if self.rng.chance(0.5) { Moment::InPlay } else { Moment::AtRest };
        let news = session.news(self.save.next_turn(), moment).write().unwrap();
        self.save.merge(Save::read(&news).unwrap());
    }

    /// Leaves, and continues the latest run of the same title in a new tab.
    pub fn reopen(&mut self, mut session: Session, request: &Request) -> Session {
        self.hear(&mut session);
        self.save = Save::read(&self.save.write().unwrap()).unwrap();
        self.resume(request)
    }

    pub fn resume(&mut self, request: &Request) -> Session {
        let run = self.waiting(request).first().expect("a run to continue").standing.run;
        self.begin(request, Start::Continue { run })
    }

    pub fn waiting(&self, request: &Request) -> Vec<UnfinishedRun> {
        self.save.unfinished_runs(&request.check().unwrap()).cloned().collect()
    }

    pub fn records(&self) -> Vec<RunRecord> {
        self.save.records.iter().cloned().collect()
    }
}

/// Plays as the bot would, but through the devices, so that the run counts.
pub struct Hands(Box<dyn AnyBot>);

impl Hands {
    pub fn on(session: &Session) -> Self {
        Self((session.run().game().new_bot)(session.run().setup().seed))
    }

    /// One step or one command.
    pub fn act(&mut self, session: &mut Session) {
        let world = session.run().world();
        if session.phase() == Phase::Setup {
            let command: Command = self.0.command(world);
            session.apply(Action::Command(command));
        } else {
            let inputs = self.0.inputs(world);
            session.play_step(inputs);
        }
    }
}

pub fn play_until(session: &mut Session, is_done: impl Fn(&Session) -> bool) {
    let mut hands = Hands::on(session);
    while !is_done(session) {
        assert_ne!(session.phase(), Phase::Over, "the run ended first");
        hands.act(session);
    }
}

pub fn play_to_level(session: &mut Session, level: u32) {
    play_until(session, |session| session.run().status().level >= level);
}

/// Stands still until the run is over.
pub fn lose(session: &mut Session) {
    while session.phase() != Phase::Over {
        crate::support::play(session, 600);
    }
}
