//! Pursuit in a browser: input, views, drawing, sound, and the exports that JavaScript calls.
//!
//! Data goes one way: devices → a run's actions → its world's state and events → view and sound.
//! `docs/architecture.md` has the map.

pub mod audio;
pub mod bindings;
pub mod draw;
pub mod input;
pub mod playback;
pub mod views;
