//! One ant.

use pursuit_sim::{Id, Team, Vec2, digest};
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::caste::Caste;

/// The gap that running ants like to keep between themselves and their friends.
pub(super) const ELBOW_ROOM: f32 = 8.0;

/// Steps between an ant's looks round.
pub const LOOK_EVERY: u32 = 15;

/// The target of an ant that has none. It is past the end of any list of ants.
pub const NOBODY: u32 = u32::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, Serialize, Deserialize)]
#[strum(serialize_all = "lowercase")]
pub enum Activity {
    Charge,
    Chase,
    Fight,
}

digest!(enum Activity);

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Ant {
    pub at: Vec2,
    /// Where it was a step ago.
    #[serde(skip)]
    pub before: Vec2,
    pub velocity: Vec2,
    /// Which way its body points, at any length. It follows the velocity, but not through every jostle.
    pub facing: Vec2,
    pub id: Id,
    /// The slot of the enemy that it is after, or [`NOBODY`].
    pub target: u32,
    pub health: f32,
    /// The first step at which it can bite again.
    pub ready: u32,
    /// The y of the point that it charges at.
    pub lane: f32,
    pub caste: Caste,
    pub team: Team,
    pub activity: Activity,
    /// Its turn to look round, within each quarter-second.
    pub beat: u8,
}

digest!(Ant {
    at, velocity, facing, id, target, health, ready, lane, caste, team, activity, beat,
} skip { before });

impl Ant {
    /// Standing still, facing the enemy's side.
    pub fn new(id: Id, team: Team, caste: Caste, at: Vec2) -> Self {
        Self {
            at,
            before: at,
            velocity: Vec2::ZERO,
            facing: Vec2::X * forward(team),
            id,
            target: NOBODY,
            health: 0.0,
            ready: 0,
            lane: at.y,
            caste,
            team,
            activity: Activity::Charge,
            beat: 0,
        }
    }
}

/// The sign of x in the direction that a team attacks.
pub fn forward(team: Team) -> f32 {
    if team == Team::Red { 1.0 } else { -1.0 }
}
