//! From attributes as typed to a checked set-up, and from a run back to a link.

use pursuit_games::{CATALOGUE, Game, Mode};
use pursuit_locale::{Message, Text, excerpt};
use pursuit_sim::Setup;
use pursuit_sim::params::{ParamValues, read_decimal};
use serde::{Deserialize, Serialize};

use crate::Run;

/// In UTF-16 units, as a text field counts them.
pub const LONGEST_NAME: usize = 40;

/// The element's attributes that say what to play, which are also a link's keys. An empty one is absent.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(default)]
pub struct Request {
    pub game: String,
    pub mode: String,
    pub seed: String,
    pub params: String,
    pub map: String,
    /// Of the map.
    pub name: String,
    /// A score to beat, and the version of the rules that it was set under.
    pub beat: String,
    pub rules: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CheckedRequest {
    pub game: &'static Game,
    pub mode: &'static Mode,
    pub seed: Option<u32>,
    pub params: ParamValues,
    /// Whether the difficulty was left for the player to choose. A seeded run is the same for everyone.
    pub takes_difficulty: bool,
    pub map: Option<String>,
    pub map_name: Option<String>,
    pub score_to_beat: Option<u64>,
    pub rules: Option<u64>,
}

impl Request {
    /// What opens the seed of `run` with its parameters and map as they now stand.
    pub fn of(run: &Run) -> Self {
        Self {
            game: run.game().id.into(),
            mode: run.mode().id.into(),
            seed: run.setup().seed.to_string(),
            params: run.params().query(),
            map: run.map().unwrap_or_default(),
            rules: run.game().rules.to_string(),
            ..Self::default()
        }
    }

    pub fn check(&self) -> Result<CheckedRequest, Message> {
        let game = find_game(self.game.trim())?;
        let mode = game.mode(&self.mode)?;
        let seed = present(&self.seed).map(read_seed).transpose()?;
        let params = ParamValues::read(&game.params, &self.params)?;
        let map = read_map(game, mode, &self.map)?;
        // These names are common enough to be a host's own, so they count only beside a seed or a map.
        let beside_seed =
            |name, typed| seed.and(present(typed)).map(|typed| read_digits(name, typed)).transpose();
        Ok(CheckedRequest {
            game,
            mode,
            seed,
            params,
            takes_difficulty: seed.is_none() && !self.params.to_lowercase().contains("difficulty"),
            map_name: map.as_ref().and(present(&self.name)).map(read_name).transpose()?,
            map,
            score_to_beat: beside_seed("beat", &self.beat)?,
            rules: beside_seed("rules", &self.rules)?,
        })
    }
}

impl CheckedRequest {
    /// `fresh_seed` is used if none was asked for.
    pub fn setup(&self, fresh_seed: u32) -> Setup {
        let (params, map) = (self.params.clone(), self.map.clone());
        Setup { mode: self.mode.id, seed: self.seed.unwrap_or(fresh_seed), params, map, resume: None }
    }

    /// Whether it leaves the seed, the parameters and the map to the game.
    pub fn is_plain(&self) -> bool {
        self.seed.is_none() && self.params.changed().next().is_none() && self.map.is_none()
    }
}

fn present(typed: &str) -> Option<&str> {
    Some(typed.trim()).filter(|typed| !typed.is_empty())
}

fn find_game(typed: &str) -> Result<&'static Game, Message> {
    let found = CATALOGUE.iter().copied().find(|game| game.id.eq_ignore_ascii_case(typed));
    found.ok_or_else(|| Message::not_one_of("game", typed, CATALOGUE.iter().map(|game| game.id)))
}

fn read_seed(typed: &str) -> Result<u32, Message> {
    let seed = read_decimal(typed).filter(|&seed| f64::from(seed as u32) == seed);
    seed.map(|seed| seed as u32).ok_or_else(|| Text("request.bad_seed").with("typed", excerpt(typed)))
}

/// An editor opens a map that cannot be played, so that it can be mended.
pub(crate) fn read_map(game: &Game, mode: &Mode, typed: &str) -> Result<Option<String>, Message> {
    // Chat apps and mail wrap long codes over several lines.
    let code: String = typed.split_whitespace().collect();
    let Some(check_map) = game.check_map.filter(|_| !code.is_empty()) else { return Ok(None) };
    if !mode.edits_map {
        check_map(&code)?;
    }
    Ok(Some(code))
}

fn read_name(typed: &str) -> Result<String, Message> {
    if typed.encode_utf16().count() > LONGEST_NAME {
        return Err(Text("request.name_too_long").with("most", LONGEST_NAME));
    }
    Ok(typed.into())
}

fn read_digits(name: &str, typed: &str) -> Result<u64, Message> {
    typed
        .parse()
        .ok()
        .filter(|_| typed.len() <= 10)
        .ok_or_else(|| Text("request.not_digits").with("name", name))
}
