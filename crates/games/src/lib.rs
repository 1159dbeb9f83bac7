//! The games' rules and bots. Each game is one folder and one row of [`CATALOGUE`], and imports no other.
//!
//! In a game's folder, `world.rs` holds the state and the order of a step. A file named for a thing
//! holds its data, and imports no world. Its twin, `*_rules.rs`, is that thing's part of the step.

pub mod ants;
mod bot;
pub mod casual;
pub mod chase;
mod choice;
mod command;
mod feat;
pub mod fish;
mod game;
mod game_world;
mod point;
pub mod tanks;

pub use bot::{AnyBot, Bot};
pub use choice::Choice;
pub use command::Command;
pub use feat::{Feat, Medal};
pub use game::{ArmyCodes, Game, Mode};
pub use game_world::{Commanded, GameWorld, Tiled};
pub use point::Point;

/// `cargo xtask dist --games` leaves some out.
pub static CATALOGUE: &[&Game] = &[
    #[cfg(any(feature = "fish", not(feature = "fewer")))]
    &fish::GAME,
    #[cfg(any(feature = "ants", not(feature = "fewer")))]
    &ants::GAME,
    #[cfg(any(feature = "tanks", not(feature = "fewer")))]
    &tanks::GAME,
    #[cfg(any(feature = "chase", not(feature = "fewer")))]
    &chase::GAME,
];
