//! All that can happen to a run.

use pursuit_games::Command;
use pursuit_sim::Inputs;
use pursuit_sim::params::Tuning;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Action {
    /// Plays 1/60 s.
    Step(Inputs),
    Command(Command),
    /// Changes a live parameter.
    Tune(Tuning),
    /// Plays the present level again, in a game that allows it.
    Retry,
    /// Plays on after a win.
    KeepGoing,
    /// Notes that a script, a bot or slow motion has had a hand in the run.
    Assist,
}
