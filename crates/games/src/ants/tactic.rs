//! The ways that an army can pick its targets.

use pursuit_locale::Text;
use pursuit_sim::digest;
use pursuit_sim::params::Options;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::Choice;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    IntoStaticStr,
    VariantArray,
    strum::VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub enum Tactic {
    Nearest,
    Intercept,
    Spread,
}

digest!(enum Tactic);

impl Options for Tactic {}

impl Tactic {
    /// They go round.
    pub fn next(self) -> Self {
        Self::VARIANTS[(self as usize + 1) % Self::VARIANTS.len()]
    }

    pub fn choice(self) -> Choice {
        let (name, help) = match self {
            Self::Nearest => (Text("ants.tactic.nearest"), Text("ants.tactic.nearest.help")),
            Self::Intercept => (Text("ants.tactic.intercept"), Text("ants.tactic.intercept.help")),
            Self::Spread => (Text("ants.tactic.spread"), Text("ants.tactic.spread.help")),
        };
        Choice { id: self.into(), name, help }
    }
}
