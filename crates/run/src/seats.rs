//! Who supplies each player's input.

use pursuit_games::{AnyBot, Command};
use pursuit_sim::{Input, Inputs, PLAYERS};

use crate::Run;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Controller {
    /// Keys, pointers and gamepads.
    Devices,
    /// A script, which holds this input until it gives another.
    Script(Input),
    /// The game's own bot.
    Bot,
}

pub struct Seats {
    pub controllers: [Controller; PLAYERS],
    /// One bot plays every seat that is given to it.
    bot: Box<dyn AnyBot>,
}

impl Seats {
    pub fn new(run: &Run, controller: Controller) -> Self {
        Self { controllers: [controller; PLAYERS], bot: (run.game().new_bot)(run.setup().seed) }
    }

    pub fn has_script(&self) -> bool {
        self.controllers.iter().any(|controller| matches!(controller, Controller::Script(_)))
    }

    /// Each seat's input for the next step.
    pub fn inputs(&mut self, run: &Run, devices: Inputs) -> Inputs {
        let has_bot = self.controllers.contains(&Controller::Bot);
        let bot = if has_bot { self.bot.inputs(run.world()) } else { Inputs::default() };
        std::array::from_fn(|seat| match self.controllers[seat] {
            Controller::Devices => devices[seat],
            Controller::Script(input) => input.held_by_script(),
            Controller::Bot => bot[seat],
        })
    }

    /// Set-up belongs to the first seat. If a bot has that, this is its next command.
    pub fn command(&mut self, run: &Run) -> Option<Command> {
        (self.controllers[0] == Controller::Bot).then(|| self.bot.command(run.world()))
    }
}
