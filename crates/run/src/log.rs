//! The actions that a run has taken, in order. They are kept as they are stored, so saving only copies them.

use pursuit_sim::{Input, Inputs};
use serde::{Deserialize, Serialize};

use crate::Action;

/// Enough for a minute of input that differs in every step. Past that, a log grows by doubling.
const FIRST_BYTES: usize = 48_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Log {
    /// Every entry but the last, in postcard.
    bytes: Vec<u8>,
    last: Option<Entry>,
    len: u64,
}

/// A place in a log.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Mark {
    bytes: usize,
    /// How many actions came before it.
    pub actions: u64,
}

/// Input is often held, so repeats of an action share an entry.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Entry {
    action: ShortAction,
    times: u32,
}

/// Most steps have one player.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum ShortAction {
    StepAlone(Input),
    Other(Action),
}

impl Log {
    pub(crate) fn new() -> Self {
        Self { bytes: Vec::with_capacity(FIRST_BYTES), last: None, len: 0 }
    }

    pub fn len(&self) -> u64 {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn actions(&self) -> impl Iterator<Item = Action> {
        Self::read(&self.bytes).chain(self.last.into_iter().flat_map(Entry::actions))
    }

    pub(crate) fn push(&mut self, action: Action) {
        let action = match action {
            Action::Step(inputs) if is_alone(inputs) => ShortAction::StepAlone(inputs[0]),
            _ => ShortAction::Other(action),
        };
        match &mut self.last {
            Some(last) if last.action == action && last.times < u32::MAX => last.times += 1,
            _ => self.replace_last(Some(Entry { action, times: 1 })),
        }
        self.len += 1;
    }

    /// The place after the last action.
    pub(crate) fn mark(&mut self) -> Mark {
        self.replace_last(None);
        Mark { bytes: self.bytes.len(), actions: self.len }
    }

    /// The actions after `mark`, for [`read`](Self::read).
    pub(crate) fn write_from(&self, mark: Mark) -> Vec<u8> {
        append(self.bytes[mark.bytes..].to_vec(), self.last)
    }

    /// As far as they make sense.
    pub(crate) fn read(mut bytes: &[u8]) -> impl Iterator<Item = Action> {
        let next_entry = move || {
            let entry: Entry;
            (entry, bytes) = postcard::take_from_bytes(bytes).ok()?;
            Some(entry)
        };
        std::iter::from_fn(next_entry).flat_map(Entry::actions)
    }

    fn replace_last(&mut self, next: Option<Entry>) {
        self.bytes = append(std::mem::take(&mut self.bytes), std::mem::replace(&mut self.last, next));
    }
}

impl Entry {
    fn actions(self) -> impl Iterator<Item = Action> {
        let action = match self.action {
            ShortAction::StepAlone(input) => Action::Step(input.alone()),
            ShortAction::Other(action) => action,
        };
        std::iter::repeat_n(action, self.times as usize)
    }
}

fn is_alone(inputs: Inputs) -> bool {
    inputs == inputs[0].alone()
}

fn append(bytes: Vec<u8>, entry: Option<Entry>) -> Vec<u8> {
    match entry {
        Some(entry) => postcard::to_extend(&entry, bytes).expect("a Vec has room"),
        None => bytes,
    }
}
