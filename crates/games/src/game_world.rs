//! A world of any game, and what only some worlds can do.

use std::any::Any;

use pursuit_locale::Message;
use pursuit_sim::World;

use crate::{Choice, Command, Point};

/// A world as a run holds it.
pub trait GameWorld: World + dyn_clone::DynClone {
    fn as_commanded(&self) -> Option<&dyn Commanded> {
        None
    }

    fn as_commanded_mut(&mut self) -> Option<&mut dyn Commanded> {
        None
    }

    fn as_tiled(&self) -> Option<&dyn Tiled> {
        None
    }
}

dyn_clone::clone_trait_object!(GameWorld);

impl dyn GameWorld {
    /// Panics if it is another game's world.
    pub fn downcast<W: World>(&self) -> &W {
        (self as &dyn Any).downcast_ref().expect("the world is of another game")
    }
}

/// A world with a set-up phase: deploying, editing or choosing.
pub trait Commanded {
    /// May be called in any state, with any arguments. A refused command changes nothing, and its
    /// message is shown to the player.
    fn command(&mut self, command: Command) -> Result<(), Message>;

    /// Empty outside set-up.
    fn choices(&self) -> Vec<Choice>;

    /// The command that puts down one of a `kind`, as a snapshot names it, if that can be done now.
    fn placing(&self, _kind: &str, _at: Point) -> Result<Option<Command>, Message> {
        Ok(None)
    }
}

/// A world on a map of tiles.
pub trait Tiled {
    /// One row of letters for each row of tiles.
    fn tiles(&self) -> Vec<String>;

    /// The code of the map that is being edited or tested.
    fn edited_map(&self) -> Option<String>;
}
