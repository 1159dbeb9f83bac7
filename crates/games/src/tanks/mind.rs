//! What an enemy tank is trying to do.

use pursuit_sim::{Id, digest};
use strum::IntoStaticStr;

use super::course::Course;
use super::geometry::TILE;

/// The id of no tank.
pub const NOBODY: Id = 0;
/// How far a tank with a path aims from, and how much of a player's line of fire it keeps out of.
pub const SIGHT: f32 = TILE * 10.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Role {
    /// Turns by chance, mostly toward the base.
    #[default]
    Rover,
    /// Takes the cheapest path to the base, through brick if that is quicker.
    Sapper,
    /// Takes a path to the side or back of a player.
    Flanker,
}

digest!(enum Role);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Intent {
    /// Its last turn was toward the base.
    #[default]
    Advance,
    /// Its last turn was at random, or it has lost its path.
    Wander,
    /// Shooting its way through brick.
    Breach,
    /// On a path to the base.
    Raid,
    /// On a path to a player.
    Flank,
    /// Standing, with a clear shot at its target.
    Aim,
}

digest!(enum Intent);

#[derive(Clone, Copy, Debug, Default)]
pub struct Mind {
    pub role: Role,
    pub intent: Intent,
    /// Steps until its next turn.
    pub turn: u32,
    /// Steps for which it has got nowhere.
    pub blocked: u32,
    /// What its path leads to. With [`NOBODY`] it roves until its next turn.
    pub target: Id,
    /// The present move of its path.
    pub course: Course,
}

digest!(Mind { role, intent, turn, blocked, target, course });

impl Mind {
    pub(super) fn lose_path(&mut self) {
        if self.target != NOBODY {
            self.intent = Intent::Wander;
        }
        (self.target, self.course) = (NOBODY, Course::default());
    }
}
