//! Fish's rules, camera and balance.

mod balance;
mod behaviour;
mod duel;
mod eating;
mod player;
mod scene;
mod stages;
