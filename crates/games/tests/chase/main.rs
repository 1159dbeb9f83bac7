//! Chase's rules, in small scenes. `cargo xtask balance chase` runs the long sweeps.

mod balance;
mod bots;
mod core_rules;
mod kinds;
mod scene;
mod steering;
mod survive;
mod swarm;
mod upgrades;
