//! All that can happen to a run, and the record of it.

use pursuit_games::Command;
use pursuit_sim::Inputs;
use pursuit_sim::params::Tuning;
use serde::{Deserialize, Serialize};

/// A minute of input that differs in every step. Past that, a log grows by doubling.
const FIRST_ENTRIES: usize = 3600;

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

/// The actions that a run has taken, in order.
#[derive(Clone, Debug, PartialEq)]
pub struct Log {
    entries: Vec<Entry>,
}

/// Input is often held, so repeats of an action share an entry.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Entry {
    action: Action,
    times: u32,
}

impl Log {
    pub(crate) fn new() -> Self {
        Self { entries: Vec::with_capacity(FIRST_ENTRIES) }
    }

    pub(crate) fn push(&mut self, action: Action) {
        match self.entries.last_mut() {
            Some(last) if last.action == action && last.times < u32::MAX => last.times += 1,
            _ => self.entries.push(Entry { action, times: 1 }),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub fn actions(&self) -> impl Iterator<Item = Action> {
        self.entries.iter().flat_map(|entry| std::iter::repeat_n(entry.action, entry.times as usize))
    }
}
