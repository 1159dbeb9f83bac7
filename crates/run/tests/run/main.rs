//! Runs and saves, and what must hold for every game in the catalogue.

mod actions;
mod allocation;
mod conformance;
mod determinism;
mod params;
mod random;
mod save;
mod support;
