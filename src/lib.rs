//! Pursuit: four games about hunting and being hunted, on one engine.
//!
//! Data goes one way: devices → [`sim::Input`] → a world's step → state and events → view and sound.
//! `docs/architecture.md` has the map.

pub mod controls;
pub mod draw;
pub mod games;
pub mod run;
pub mod save;
pub mod sim;
pub mod sound;
pub mod web;
