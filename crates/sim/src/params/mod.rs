//! Parameters, declared once. A game's [`params!`](crate::params!) block makes the struct that its rules
//! read, and the table that drives validation, links, the lab and the docs.

mod declare;
mod difficulty;
mod param;
mod typed;
mod values;

pub use declare::{
    Declaration, Field, Options, Spec, Tunable, choice, level, number, optional_whole, switch, whole,
};
pub use difficulty::{Difficulty, difficulty};
pub use param::{Allowed, Param, Value};
pub use typed::{Unread, is_invisible, read_decimal, read_number};
pub use values::{ParamValues, Tuning};
