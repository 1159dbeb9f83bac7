//! Runs of any game, with no clock, screen or storage of their own.
//!
//! A [`Request`] is checked into a set-up. A [`Run`] is that set-up and the [`Action`]s applied to it. A
//! [`Session`] seats players at a run, and starts the next. A [`Save`](save::Save) keeps what runs earn.
//!
//! ```
//! use pursuit_games::chase;
//! use pursuit_run::{Action, Identity, Run};
//! use pursuit_sim::{Input, Vec2};
//!
//! let setup = chase::GAME.setup("survive", 7, "lives=5")?;
//! let mut run = Run::new(&chase::GAME, setup, Identity::default());
//! for _ in 0..60 {
//!     run.apply(Action::Step(Input::new(Vec2::X, false).alone()))?;
//! }
//! assert_eq!(run.replayed_to(60).checksum(), run.checksum());
//! # Ok::<(), pursuit_locale::Message>(())
//! ```

mod action;
mod bookmark;
pub mod daily;
mod drafting;
mod identity;
mod log;
pub mod medals;
mod recorder;
mod request;
mod run;
pub mod save;
mod seats;
mod session;
mod start;
pub mod summary;
mod twists;
pub mod weekly;

pub use action::Action;
pub use bookmark::Moment;
pub use identity::{Identity, Origin, Uid};
pub use log::Log;
pub use request::{CheckedRequest, Request};
pub use run::Run;
pub use seats::Controller;
pub use session::{Phase, Session};
pub use start::{Context, Start};
