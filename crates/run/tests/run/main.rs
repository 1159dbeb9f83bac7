//! Runs and saves, and what must hold for every game in the catalogue.

mod actions;
mod allocation;
mod balance;
mod conformance;
mod continuing;
mod determinism;
mod device;
mod earning;
mod linking;
mod maps;
mod medals;
mod migration;
mod model;
mod params;
mod random;
mod save;
mod support;
