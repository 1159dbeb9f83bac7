//! The rules of Tanks, played natively.

mod balance;
mod combat;
mod enemy;
mod handling;
mod maps;
mod runs;
mod scene;
