//! What happened in the last step, for the view.

use pursuit_sim::Vec2;

use super::blast::Cause;
use super::chaser::Mood;
use super::items::ItemKind;
use super::kinds::Kind;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Announced,
    /// A saw began to wind up or to charge.
    Saw(Mood),
    Dashed,
    Took(ItemKind, Vec2),
    Burst {
        cause: Cause,
        at: Vec2,
        reach: f32,
    },
    /// A blast has ended, and its kills are counted.
    Spent {
        at: Vec2,
        kills: u32,
        points: u32,
    },
    Killed(Kind, Vec2),
    CloseCall,
    Hurt,
    Cleared,
}
