//! What a player can do between two steps.

use serde::{Deserialize, Serialize};

use crate::ants::command::AntsCommand;
use crate::tanks::command::EditorCommand;

/// A world ignores those that make no sense to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Command {
    /// Picks one of the world's [choices](crate::Commanded::choices), by its place.
    Choose(usize),
    /// Leaves set-up with the defaults.
    Proceed,
    Ants(AntsCommand),
    Editor(EditorCommand),
}

impl From<AntsCommand> for Command {
    fn from(command: AntsCommand) -> Self {
        Self::Ants(command)
    }
}

impl From<EditorCommand> for Command {
    fn from(command: EditorCommand) -> Self {
        Self::Editor(command)
    }
}
