//! A run of any game: the fixed-step clock, its phases, and what is shown of it.

mod backdrop;
mod request;
mod runner;
mod stage;

pub use request::{Plan, Request};
pub use runner::{Phase, Run};
pub use stage::Stage;
