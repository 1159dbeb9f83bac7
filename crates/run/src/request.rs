//! From attributes as typed to a checked set-up, and from a run back to a link.

use pursuit_games::{CATALOGUE, Game, Mode};
use pursuit_locale::{Message, Text, excerpt};
use pursuit_sim::params::{ParamValues, Unread, is_invisible, read_number};
use pursuit_sim::{Checkpoint, Setup};
use serde::{Deserialize, Serialize};

use crate::{Origin, Run};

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
    /// The code of what is laid out in a sandbox.
    pub armies: String,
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
    pub armies: Option<Armies>,
    pub score_to_beat: Option<u64>,
    pub rules: Option<u64>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Armies {
    pub code: String,
    checkpoint: Checkpoint,
}

impl Request {
    /// What opens the seed of `run` at the level where it began, with its parameters, map and armies as
    /// they now stand. Refuses armies that are too large for a link.
    pub fn of(run: &Run) -> Result<Self, Message> {
        let mut params = run.params().clone();
        if let Origin::LevelPicker { level } = run.identity().origin {
            params.set(params.tuning("level", &level.to_string())?)?;
        }
        let armies = run.game().army_codes.as_ref().map_or(Ok(None), |codes| (codes.write)(run.world()))?;
        Ok(Self {
            armies: armies.unwrap_or_default(),
            game: run.game().id.into(),
            mode: run.mode().id.into(),
            seed: run.setup().seed.to_string(),
            params: params.query(),
            map: run.map().unwrap_or_default(),
            rules: run.game().rules.to_string(),
            ..Self::default()
        })
    }

    pub fn check(&self) -> Result<CheckedRequest, Message> {
        let game = find_game(self.game.replace(is_invisible, "").trim())?;
        let mode = game.mode(&self.mode.replace(is_invisible, ""))?;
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
            armies: read_armies(game, mode, &self.armies)?,
            score_to_beat: beside_seed("beat", &self.beat)?,
            rules: beside_seed("rules", &self.rules)?,
        })
    }
}

impl CheckedRequest {
    /// `fresh_seed` is used if none was asked for.
    pub fn setup(&self, fresh_seed: u32) -> Setup {
        let (params, map) = (self.params.clone(), self.map.clone());
        let resume = self.armies.as_ref().map(|armies| armies.checkpoint.clone());
        Setup { mode: self.mode.id, seed: self.seed.unwrap_or(fresh_seed), params, map, resume }
    }

    /// Whether it leaves the seed, the parameters, the map and the armies to the game.
    pub fn is_plain(&self) -> bool {
        self.seed.is_none()
            && self.params.changed().next().is_none()
            && self.map.is_none()
            && self.armies.is_none()
    }
}

fn present(typed: &str) -> Option<&str> {
    Some(typed.trim()).filter(|typed| !typed.is_empty())
}

/// Chat apps and mail wrap long codes over several lines, and may quote them.
fn bare(typed: &str) -> String {
    typed.replace(|letter: char| letter.is_whitespace() || letter == '>' || is_invisible(letter), "")
}

fn find_game(typed: &str) -> Result<&'static Game, Message> {
    let found = CATALOGUE.iter().copied().find(|game| game.id.eq_ignore_ascii_case(typed));
    found.ok_or_else(|| Message::not_one_of("game", typed, CATALOGUE.iter().map(|game| game.id)))
}

fn read_seed(typed: &str) -> Result<u32, Message> {
    match read_number(typed, true, |seed| f64::from(seed as u32) == seed) {
        Ok(seed) => Ok(seed as u32),
        Err(Unread::Ambiguous) => {
            Err(Text("request.ambiguous").with("name", "seed").with("typed", excerpt(typed)))
        }
        Err(Unread::NotAllowed) => Err(Text("request.bad_seed").with("typed", excerpt(typed))),
    }
}

/// An editor opens a map that cannot be played, so that it can be mended.
pub(crate) fn read_map(game: &Game, mode: &Mode, typed: &str) -> Result<Option<String>, Message> {
    let code = bare(typed);
    let Some(check_map) = game.check_map.filter(|_| !code.is_empty()) else { return Ok(None) };
    if !mode.edits_map {
        check_map(&code)?;
    }
    Ok(Some(code))
}

/// A ranked mode ignores them, as any game does another's map.
fn read_armies(game: &Game, mode: &Mode, typed: &str) -> Result<Option<Armies>, Message> {
    let code = bare(typed);
    let Some(codes) = game.army_codes.as_ref().filter(|_| !code.is_empty() && !mode.is_ranked) else {
        return Ok(None);
    };
    Ok(Some(Armies { checkpoint: (codes.read)(&code)?, code }))
}

fn read_name(typed: &str) -> Result<String, Message> {
    if typed.encode_utf16().count() > LONGEST_NAME {
        return Err(Text("request.name_too_long").with("most", LONGEST_NAME));
    }
    Ok(typed.into())
}

fn read_digits(name: &str, typed: &str) -> Result<u64, Message> {
    let number = read_number(typed, true, |number| (0.0..1e10).contains(&number));
    number.map(|number| number as u64).map_err(|_| Text("request.not_digits").with("name", name))
}
