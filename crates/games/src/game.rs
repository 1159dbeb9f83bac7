//! A game's row in the catalogue: what it is called, its modes and parameters, and how to begin it.

use std::fmt;
use std::sync::LazyLock;

use pursuit_locale::{Message, Text};
use pursuit_sim::params::{Param, ParamValues};
use pursuit_sim::{Checkpoint, Setup};

use crate::{AnyBot, Feat, GameWorld};

/// Says what is wrong with a map's code.
type MapCheck = fn(&str) -> Result<(), Message>;

pub struct Game {
    pub id: &'static str,
    pub name: Text,
    /// One short line, for its card on the home screen.
    pub pitch: Text,
    /// What a level is called: `Stage {level}`.
    pub level_name: Text,
    /// How many levels give stars, and can be picked from the title screen once reached.
    pub starred_levels: u32,
    /// Goes up whenever a release changes how a seed plays out. Links and records carry it.
    pub rules: u32,
    /// The first is the default.
    pub modes: &'static [Mode],
    pub params: LazyLock<Vec<Param>>,
    pub feats: &'static [Feat],
    /// For a game that can play its players' own maps.
    pub check_map: Option<MapCheck>,
    /// For a game whose links can carry what a player has laid out.
    pub army_codes: Option<ArmyCodes>,
    pub new_world: fn(&Setup) -> Box<dyn GameWorld>,
    /// Takes a seed.
    pub new_bot: fn(u32) -> Box<dyn AnyBot>,
}

pub struct ArmyCodes {
    /// None if the parameters alone give the same armies.
    pub write: fn(&dyn GameWorld) -> Result<Option<String>, Message>,
    pub read: fn(&str) -> Result<Checkpoint, Message>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Mode {
    pub id: &'static str,
    pub name: Text,
    /// A sentence for the title screen.
    pub help: Text,
    pub players: usize,
    /// Whether its scores go on record.
    pub is_ranked: bool,
    /// Whether it edits the set-up's map, which may then be unplayable.
    pub edits_map: bool,
}

impl Game {
    /// The mode with this id, as typed. An empty one is the default.
    pub fn mode(&self, typed: &str) -> Result<&'static Mode, Message> {
        let (typed, modes) = (typed.trim(), self.modes);
        let found = modes.iter().find(|mode| typed.is_empty() || mode.id.eq_ignore_ascii_case(typed));
        found.ok_or_else(|| Message::not_one_of("mode", typed, modes.iter().map(|mode| mode.id)))
    }

    /// The very start of a mode, with the parameters in `query`: `sight=200&level=3`.
    pub fn setup(&'static self, mode: &str, seed: u32, query: &str) -> Result<Setup, Message> {
        let (mode, params) = (self.mode(mode)?.id, ParamValues::read(&self.params, query)?);
        Ok(Setup { mode, seed, params, map: None, resume: None })
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.id)
    }
}
