//! Ants: its rules in small scenes, and (ignored unless asked for) its balance over many seeds.

mod balance;
mod deploying;
mod rules;
mod scale;
mod scenes;
mod tactics;
