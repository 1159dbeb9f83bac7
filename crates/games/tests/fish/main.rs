//! Fish's rules and balance.

mod balance;
mod behaviour;
mod checksum;
mod duel;
mod eating;
mod player;
mod scene;
mod stages;
