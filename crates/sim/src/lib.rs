//! What rules are made of. Nothing here knows the clock, the screen or the browser.

mod checkpoint;
mod checksum;
mod digest;
mod entity;
mod field;
mod grid;
mod input;
pub mod lanes;
pub mod math;
pub mod params;
mod pool;
mod readout;
mod rng;
pub mod steer;
mod world;

pub use checkpoint::{Checkpoint, Checkpoints};
pub use checksum::Checksum;
pub use digest::Digest;
pub use entity::{Entity, Team};
pub use field::NearField;
pub use grid::{Four, Grid};
pub use input::{Input, Inputs, PLAYERS};
pub use math::{Rect, STEP, Vec2, steps, vec2};
pub use pool::{Id, Ids, Pool};
pub use readout::Readout;
pub use rng::Rng;
pub use world::{Outcome, Results, Setup, State, Status, Tally, World};
