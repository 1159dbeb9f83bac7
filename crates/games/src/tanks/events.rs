//! What happened in the last step, for the view.

use super::kind::Kind;
use super::powers::Power;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Announced,
    Fired(Kind),
    Chipped,
    /// A shell stopped by something that it cannot harm.
    Glanced {
        is_friendly: bool,
    },
    Cancelled,
    Hurt(Kind),
    Destroyed(Kind),
    /// An enemy's shell has chipped the base's wall.
    WallHit,
    BaseHit,
    Collected(Power),
    Cleared,
}
