//! What a player can see of a world besides its entities, as scripts are told it.

use serde::ser::{Serialize, Serializer};

use crate::{STEP, Vec2};

#[derive(Clone, Debug, PartialEq)]
pub enum Readout {
    Nothing,
    Number(f32),
    Word(&'static str),
    List(Vec<Readout>),
    Named(Vec<(&'static str, Readout)>),
}

impl Readout {
    pub fn count(count: u32) -> Self {
        Self::Number(count as f32)
    }

    pub fn seconds(steps: u32) -> Self {
        Self::Number(steps as f32 * STEP)
    }

    pub fn point(at: Vec2) -> Self {
        Self::Named(vec![("x", Self::Number(at.x)), ("y", Self::Number(at.y))])
    }
}

impl Serialize for Readout {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Nothing => serializer.serialize_none(),
            Self::Number(number) => serializer.serialize_f32(*number),
            Self::Word(word) => serializer.serialize_str(word),
            Self::List(items) => serializer.collect_seq(items),
            Self::Named(fields) => serializer.collect_map(fields.iter().map(|(name, field)| (name, field))),
        }
    }
}
