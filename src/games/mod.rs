//! The games. Each is one folder and one row of [`CATALOGUE`], and imports no other.

pub mod ants;
pub mod chase;
pub mod fish;
pub mod game;
pub mod tanks;

pub static CATALOGUE: &[&game::Game] = &[&fish::GAME, &ants::GAME, &tanks::GAME, &chase::GAME];
