//! Someone's sitting at one game: its title, then one run after another. It knows no clock or screen.

use pursuit_games::Command;
use pursuit_locale::Message;
use pursuit_sim::{Input, Inputs, Setup, State};
use serde::Serialize;

use crate::recorder::Recorder;
use crate::save::Save;
use crate::seats::Seats;
use crate::start::{Next, played_setup};
use crate::{Action, CheckedRequest, Context, Controller, Identity, Run, Start};

/// More commands than any bot needs to leave set-up.
const MOST_BOT_COMMANDS: u32 = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    Title,
    Setup,
    Playing,
    Paused,
    Over,
}

pub struct Session {
    request: CheckedRequest,
    /// At the title, the run that Play would begin.
    run: Run,
    seats: Seats,
    /// Who has every seat when a run begins.
    controller: Controller,
    /// None at the title.
    recorder: Option<Recorder>,
    is_paused: bool,
    /// The run's flaw or the last refusal of an action, until someone shows it.
    notice: Option<Message>,
}

impl Session {
    /// Waiting at its title. `controller` is the devices, or the bot.
    pub fn new(request: CheckedRequest, controller: Controller, context: Context) -> Self {
        let setup = played_setup(&request, context);
        let identity =
            Identity { began: context.now, origin: Start::Play.origin(&request, &setup, context.now) };
        let run = Run::new(request.game, setup, identity);
        let seats = Seats::new(&run, controller);
        Self { request, run, seats, controller, recorder: None, is_paused: false, notice: None }
    }

    /// Past the title, at a run that was set up elsewhere.
    pub fn at(run: Run, controller: Controller) -> Self {
        let Setup { seed, params, map, .. } = run.setup().clone();
        let request = CheckedRequest {
            game: run.game(),
            mode: run.mode(),
            seed: Some(seed),
            params,
            takes_difficulty: false,
            map,
            map_name: None,
            score_to_beat: None,
            rules: None,
        };
        let seats = Seats::new(&run, controller);
        let mut session =
            Self { request, run, seats, controller, recorder: None, is_paused: false, notice: None };
        session.take_seats(&Save::default());
        session
    }

    /// A refusal leaves the present run as it is.
    pub fn start(&mut self, start: &Start, mut context: Context) -> Result<(), Message> {
        let is_at_title = self.phase() == Phase::Title;
        if is_at_title {
            context.fresh_seed = self.run.setup().seed;
        }
        match start.resolve(&self.request, &self.run, context)? {
            Next::SameRun(action) => self.run.apply(action)?,
            // The run that waits at the title is usually the one wanted, and may have been slow to make.
            Next::NewRun { setup, identity, .. } if is_at_title && setup == *self.run.setup() => {
                self.run.identify(identity)
            }
            Next::NewRun { setup, identity, is_assisted } => {
                self.run = Run::new(self.request.game, setup, identity);
                if is_assisted {
                    self.run.apply(Action::Assist)?;
                }
            }
        }
        self.take_seats(context.save);
        Ok(())
    }

    pub fn request(&self) -> &CheckedRequest {
        &self.request
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    pub fn phase(&self) -> Phase {
        match self.run.status().state {
            _ if self.recorder.is_none() => Phase::Title,
            State::Setup => Phase::Setup,
            State::Over(_) => Phase::Over,
            State::Playing if self.is_paused => Phase::Paused,
            State::Playing => Phase::Playing,
        }
    }

    pub fn is_autoplay(&self) -> bool {
        self.controller == Controller::Bot
    }

    /// The best score on record when the run began, or 0.
    pub fn best_before(&self) -> u32 {
        self.recorder.as_ref().map_or(0, |recorder| recorder.best_before)
    }

    pub fn take_notice(&mut self) -> Option<Message> {
        self.notice.take()
    }

    pub fn pause(&mut self) {
        self.is_paused |= self.phase() == Phase::Playing;
    }

    /// Ends a pause, or accepts the defaults in set-up.
    pub fn resume(&mut self) {
        self.is_paused = false;
        if self.phase() == Phase::Setup {
            self.apply(Action::Command(Command::Proceed));
        }
    }

    /// A refusal becomes the notice. Nothing happens at the title.
    pub fn apply(&mut self, action: Action) {
        if self.phase() != Phase::Title
            && let Err(refusal) = self.run.apply(action)
        {
            self.notice = Some(refusal);
        }
        self.is_paused &= self.run.status().state == State::Playing;
    }

    /// Gives a seat to a script's input, or with None back to the devices. A bot keeps its seats.
    pub fn script(&mut self, seat: usize, input: Option<Input>) {
        if !self.is_autoplay() {
            self.seats.controllers[seat] = input.map_or(Controller::Devices, Controller::Script);
        }
        if input.is_some() {
            self.apply(Action::Assist);
        }
    }

    /// Plays one step, paused or not. `devices` is for the seats that they control.
    pub fn play_step(&mut self, devices: Inputs) {
        if matches!(self.phase(), Phase::Playing | Phase::Paused) {
            let inputs = self.seats.inputs(&self.run, devices);
            self.apply(Action::Step(inputs));
            self.let_bot_decide();
        }
    }

    /// Goes back to an earlier step. A second chance is a help, so the run is then unranked.
    pub fn rewind(&mut self, steps: u32) {
        self.run = self.run.replayed_to(steps);
        self.apply(Action::Assist);
    }

    /// Whether [`record`](Self::record) has anything new to keep.
    pub fn has_news(&self) -> bool {
        !self.is_autoplay() && self.recorder.as_ref().is_some_and(|recorder| recorder.has_news(&self.run))
    }

    /// Adds to `save` what the run has earned or made. `now` is in milliseconds since 1970.
    pub fn record(&mut self, save: &mut Save, now: u64) {
        if self.has_news()
            && let Some(recorder) = &mut self.recorder
        {
            recorder.record(&self.run, save, now);
        }
    }

    fn take_seats(&mut self, save: &Save) {
        self.seats = Seats::new(&self.run, self.controller);
        self.recorder = Some(Recorder::new(&self.run, save));
        (self.is_paused, self.notice) = (false, self.run.flaw());
        if self.is_autoplay() {
            self.apply(Action::Assist);
        }
        self.let_bot_decide();
    }

    fn let_bot_decide(&mut self) {
        for _ in 0..MOST_BOT_COMMANDS {
            if self.phase() != Phase::Setup {
                return;
            }
            let Some(command) = self.seats.command(&self.run) else { return };
            self.apply(Action::Command(command));
        }
    }
}
