//! The shared layers, and what must hold for every game in the catalogue.

mod allocation;
mod conformance;
mod controls;
mod determinism;
mod grid;
mod layering;
mod params;
mod reference;
mod save;
mod soak;
mod sound;
mod support;
