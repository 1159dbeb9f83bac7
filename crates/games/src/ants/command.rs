//! What a player can do to a deployment.

use pursuit_sim::Team;
use serde::{Deserialize, Serialize};

use super::caste::Caste;
use crate::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum AntsCommand {
    /// Marks the point that the next `Undo` goes back to. `Clear` and `Fill` mark their own.
    BeginStroke,
    /// One dab.
    Paint {
        brush: Brush,
        at: Point,
    },
    Undo,
    Clear,
    /// Spends the rest of the budget.
    Fill,
    NextTactic(Team),
    /// Abandons the battle, and goes back to the armies as they were deployed.
    Redeploy,
    /// One ant, for a script.
    Place {
        caste: Caste,
        at: Point,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Brush {
    Caste(Caste),
    Eraser,
}
