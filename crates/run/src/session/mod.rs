//! Someone's sitting at one game: its title, then one run after another. It knows no clock or screen.

mod starting;

use pursuit_games::{Command, Point};
use pursuit_locale::{Message, Text};
use pursuit_sim::{Input, Inputs, Setup, State};
use serde::Serialize;

use crate::daily::{self, Rank};
use crate::drafting::Drafting;
use crate::recorder::Recorder;
use crate::save::{Asked, Save, has_stake};
use crate::seats::Seats;
use crate::start::NewRun;
use crate::{Action, CheckedRequest, Context, Controller, Moment, Origin, Run, Uid};

/// More commands than any bot needs to leave set-up.
const MOST_BOT_COMMANDS: u32 = 100_000;
/// All of a game's, so that earning one allocates nothing.
const MOST_NEW_MEDALS: usize = 12;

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
    /// Whether the player has lent their seats to the bot, in the lab.
    is_lent: bool,
    /// None at the title.
    recorder: Option<Recorder>,
    drafting: Drafting,
    /// Whether a script began the run. If one steers it too, it is nobody's to continue.
    is_scripts: bool,
    is_paused: bool,
    /// The run's flaw or the last refusal of an action, until someone shows it.
    notice: Option<Message>,
    /// The names of those that the run has earned.
    new_medals: Vec<Text>,
}

impl Session {
    /// Waiting at its title. `controller` is the devices, or the bot.
    pub fn new(request: CheckedRequest, controller: Controller, context: Context) -> Self {
        let NewRun { setup, identity, drafting, .. } = NewRun::played(&request, context);
        let run = Run::new(request.game, setup, identity);
        Self::waiting(request, run, drafting, controller)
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
            armies: None,
            score_to_beat: None,
            rules: None,
        };
        let mut session = Self::waiting(request, run, Drafting::default(), controller);
        session.begin(Asked::default(), &Save::default(), Save::default());
        session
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

    pub fn new_medals(&self) -> &[Text] {
        &self.new_medals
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
        if let (Action::Assist | Action::Tune(_), Some(recorder)) = (action, &mut self.recorder) {
            recorder.note_earnings(&self.run);
            // A script that takes the controls was never going to set a record.
            if !self.is_scripts && !self.seats.has_script() {
                recorder.note_score(&self.run);
            }
        }
        let rank_before = self.daily_rank();
        if self.phase() != Phase::Title
            && let Err(refusal) = self.run.apply(action)
        {
            self.notice = Some(refusal);
        }
        if let Some(rank) = self.daily_rank().filter(|&rank| Some(rank) > rank_before) {
            self.notice = Some(rank.announcement().into());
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
            if let Some(recorder) = self.recorder.as_mut().filter(|_| self.is_scripts) {
                recorder.stop_keeping();
            }
        }
    }

    /// Gives every seat to the bot, in this run and those that follow, or takes them back.
    pub fn lend_to_bot(&mut self, is_lent: bool) {
        if is_lent != self.is_lent && !self.is_autoplay() {
            self.is_lent = is_lent;
            self.seats.controllers.fill(if is_lent { Controller::Bot } else { Controller::Devices });
            if let Some(recorder) = self.recorder.as_mut().filter(|_| is_lent && !has_stake(&self.run)) {
                recorder.stop_keeping();
            }
            self.apply(Action::Assist);
            self.let_bot_decide();
        }
    }

    /// Changes a live parameter, from its name and value as typed.
    pub fn tune(&mut self, name: &str, typed: &str) -> Result<(), Message> {
        let tuning = self.run.params().tuning(name.trim(), typed)?;
        self.run.check(tuning)?;
        self.apply(Action::Tune(tuning));
        Ok(())
    }

    /// Puts down one of a `kind` for a script, in a game that allows it. Returns whether it did.
    pub fn place(&mut self, kind: &str, at: Point) -> Result<bool, Message> {
        let command = self.run.world().as_commanded().map_or(Ok(None), |world| world.placing(kind, at))?;
        let command = command.filter(|_| self.phase() == Phase::Setup);
        let is_placed = command.is_some_and(|command| self.run.apply(Action::Command(command)).is_ok());
        if is_placed {
            self.apply(Action::Assist);
        }
        Ok(is_placed)
    }

    /// Plays one step, paused or not. `devices` is for the seats that they control.
    pub fn play_step(&mut self, devices: Inputs) {
        if matches!(self.phase(), Phase::Playing | Phase::Paused) {
            let inputs = self.seats.inputs(&self.run, devices);
            self.apply(Action::Step(inputs));
            if let Some(recorder) = self.recorder.as_mut().filter(|_| self.run.is_ranked()) {
                recorder.watch_feats(&self.run, &mut self.new_medals);
            }
            self.let_bot_decide();
        }
    }

    /// Goes back to an earlier step. A second chance is a help, so the run is then unranked.
    pub fn rewind(&mut self, steps: u32) {
        self.run = self.run.replayed_to(steps);
        self.apply(Action::Assist);
    }

    /// What the run has earned so far, if it is a day's challenge.
    pub fn daily_rank(&self) -> Option<Rank> {
        let Origin::Daily { day } = self.run.identity().origin else { return None };
        daily::challenge(day).rank_at(self.run.status().level).filter(|_| !self.run.is_assisted())
    }

    /// Whether there is any [`news`](Self::news).
    pub fn has_news(&self) -> bool {
        let has_any = |recorder: &Recorder| recorder.has_news(&self.run) || self.drafting.has_news(&self.run);
        !self.is_autoplay() && self.recorder.as_ref().is_some_and(has_any)
    }

    /// All that the run has earned or made, and where it stands, to be merged into the save. It is small,
    /// and takes the place of the run's earlier news. `turn` is the save's [next](Save::next_turn).
    pub fn news(&mut self, turn: u64, moment: Moment) -> Save {
        let is_autoplay = self.is_autoplay();
        let Some(recorder) = self.recorder.as_mut().filter(|_| !is_autoplay) else { return Save::default() };
        let mut news = recorder.news(&self.run, turn, moment);
        news.merge(self.drafting.news(&self.run, turn));
        news
    }

    /// Call it with the latest save before taking news at rest, in case another tab has played the same run.
    pub fn reconcile(&mut self, save: &Save) {
        if let Some(recorder) = &mut self.recorder {
            recorder.reconcile(&self.run, save);
        }
    }

    /// The name of the run's own map, which may be empty.
    pub fn map_name<'a>(&'a self, save: &'a Save) -> &'a str {
        self.drafting.name_in(save)
    }

    /// The kept map that the run is on, or that it is changing.
    pub fn kept_map(&self) -> Option<Uid> {
        self.drafting.kept_as
    }

    /// Keeps the run's map in `save`: over the [one that it came from](Self::kept_map), unless `as_copy`.
    pub fn keep_map(
        &mut self,
        name: &str,
        as_copy: bool,
        fresh_id: Uid,
        save: &mut Save,
    ) -> Result<(), Message> {
        self.drafting.keep(&self.run, name, as_copy, fresh_id, save)
    }

    /// Makes an editor's map news, though it has not changed.
    pub fn draft_again(&mut self, save: &Save) {
        self.drafting.forget_keeping(save);
    }

    fn waiting(request: CheckedRequest, run: Run, drafting: Drafting, controller: Controller) -> Self {
        let seats = Seats::new(&run, controller);
        let (is_lent, is_scripts, is_paused) = (false, false, false);
        Self {
            request,
            run,
            seats,
            controller,
            is_lent,
            recorder: None,
            drafting,
            is_scripts,
            is_paused,
            notice: None,
            new_medals: Vec::with_capacity(MOST_NEW_MEDALS),
        }
    }

    fn begin(&mut self, asked: Asked, save: &Save, news: Save) {
        self.recorder = Some(Recorder::new(&self.run, asked, save, news));
        self.drafting.begin(&self.run);
        self.new_medals.clear();
        self.take_seats();
    }

    fn take_seats(&mut self) {
        self.seats = Seats::new(&self.run, if self.is_lent { Controller::Bot } else { self.controller });
        (self.is_paused, self.notice) = (false, None);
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
