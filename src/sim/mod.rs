//! What rules are made of. Nothing here knows the clock, the screen or the browser.

mod checksum;
mod field;
mod grid;
mod input;
pub mod lanes;
pub mod math;
mod params;
mod pool;
mod rng;
pub mod steer;
mod text;
mod world;

pub use checksum::Checksum;
pub use field::NearField;
pub use grid::{Four, Grid};
pub use input::{Command, Input, Inputs, PLAYERS};
pub use math::{Rect, STEP, Vec2, steps, vec2};
pub use params::{Difficulty, Param, read_params, write_params};
pub use pool::{Id, Ids, Pool};
pub use rng::Rng;
pub use text::{Lang, Message, Text, decimal, grouped, read_decimal};
pub use world::{Bot, Checkpoint, Choice, Entity, Outcome, Setup, State, Status, Team, World};
