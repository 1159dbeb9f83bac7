//! The rules' side of a run: phases, steps and who supplies the input. It knows no clock or screen.

use super::Plan;
use crate::games::game::Session;
use crate::sim::{Checksum, Command, Input, Inputs, Message, PLAYERS, State, World};

/// More commands than any bot needs to leave set-up.
const MOST_BOT_COMMANDS: u32 = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Title,
    Setup,
    Playing,
    Paused,
    Over,
}

pub struct Run {
    pub plan: Plan,
    pub session: Box<dyn Session>,
    /// Steps played.
    pub step: u32,
    /// The plan's flaw or the last refusal of a command, until someone shows it.
    pub notice: Option<Message>,
    autoplay: bool,
    started: bool,
    paused: bool,
    scripted: [Option<Input>; PLAYERS],
    /// A script, the lab or slow motion has had a hand in it.
    assisted: bool,
}

impl Run {
    /// A run waiting at its title.
    pub fn new(plan: Plan, autoplay: bool) -> Self {
        Self {
            session: (plan.game.begin)(&plan.setup),
            notice: plan.flaw(),
            plan,
            step: 0,
            autoplay,
            started: false,
            paused: false,
            scripted: [None; PLAYERS],
            assisted: false,
        }
    }

    pub fn world(&self) -> &dyn World {
        self.session.world()
    }

    pub fn phase(&self) -> Phase {
        match self.world().status().state {
            _ if !self.started => Phase::Title,
            State::Setup => Phase::Setup,
            State::Over(_) => Phase::Over,
            State::Playing if self.paused => Phase::Paused,
            State::Playing => Phase::Playing,
        }
    }

    pub fn is_autoplay(&self) -> bool {
        self.autoplay
    }

    /// Whether its score may go on record.
    pub fn is_ranked(&self) -> bool {
        self.plan.mode().ranked && self.plan.is_standard() && !self.assisted && !self.autoplay
    }

    pub fn checksum(&self) -> u64 {
        let mut sum = Checksum::default();
        self.world().checksum(&mut sum);
        sum.value()
    }

    /// Leaves the title, and whatever a script held there.
    pub fn start(&mut self) {
        (self.started, self.scripted, self.assisted) = (true, [None; PLAYERS], false);
        self.let_bot_decide();
    }

    pub fn pause(&mut self) {
        self.paused |= self.phase() == Phase::Playing;
    }

    /// Ends a pause, or accepts the defaults in set-up.
    pub fn resume(&mut self) {
        self.paused = false;
        if self.phase() == Phase::Setup {
            self.command(Command::Proceed);
        }
    }

    pub fn command(&mut self, command: Command) {
        if let Err(refusal) = self.session.world_mut().command(command) {
            self.notice = Some(refusal);
        }
        self.paused &= self.world().status().state == State::Playing;
    }

    /// Changes a live parameter in mid-run.
    pub fn tune(&mut self, row: usize, value: f32) {
        self.assisted = true;
        self.plan.setup.values[row] = value;
        self.command(Command::Tune(row, value));
    }

    /// Holds a player's input, or with None hands them back to the devices.
    pub fn script(&mut self, player: usize, input: Option<Input>) {
        self.scripted[player] = input.map(|mut input| {
            input.held = true;
            input
        });
        self.assisted |= input.is_some();
    }

    pub fn mark_assisted(&mut self) {
        self.assisted = true;
    }

    /// Plays one step, paused or not, with `devices` for the players that no script or bot controls.
    pub fn play_step(&mut self, devices: Inputs) {
        if !matches!(self.phase(), Phase::Playing | Phase::Paused) {
            return;
        }
        let inputs = if self.autoplay {
            self.session.bot_steers()
        } else {
            std::array::from_fn(|player| self.scripted[player].unwrap_or(devices[player]))
        };
        self.session.world_mut().step(inputs);
        self.step += 1;
        self.paused &= self.world().status().state == State::Playing;
        self.let_bot_decide();
    }

    fn let_bot_decide(&mut self) {
        for _ in 0..MOST_BOT_COMMANDS {
            if !self.autoplay || self.phase() != Phase::Setup {
                return;
            }
            let command = self.session.bot_decides();
            self.command(command);
        }
    }
}
