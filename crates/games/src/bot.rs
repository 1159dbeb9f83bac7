//! Bots play by the same inputs and commands as a person.

use pursuit_sim::{Inputs, World};

use crate::{Command, GameWorld};

pub trait Bot {
    type World: World;

    fn new(seed: u32) -> Self;

    /// Called before every step.
    fn steer(&mut self, world: &Self::World) -> Inputs;

    /// Called in set-up again and again, until a command leaves it.
    fn decide(&mut self, _world: &Self::World) -> Command {
        Command::Proceed
    }
}

/// A [`Bot`] of any game. It must be given that game's world.
pub trait AnyBot {
    fn inputs(&mut self, world: &dyn GameWorld) -> Inputs;

    fn command(&mut self, world: &dyn GameWorld) -> Command;
}

impl<B: Bot> AnyBot for B {
    fn inputs(&mut self, world: &dyn GameWorld) -> Inputs {
        self.steer(world.downcast())
    }

    fn command(&mut self, world: &dyn GameWorld) -> Command {
        self.decide(world.downcast())
    }
}
