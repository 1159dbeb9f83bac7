//! From attributes as typed to a checked set-up.

use crate::games::CATALOGUE;
use crate::games::game::{Game, Mode};
use crate::sim::{Message, Setup, read_decimal};
use crate::text;

/// The element's attributes. An empty one is absent.
#[derive(Clone, Copy, Default)]
pub struct Request<'a> {
    pub game: &'a str,
    pub mode: &'a str,
    pub seed: &'a str,
    pub params: &'a str,
    pub map: &'a str,
}

/// A game and what to start it from.
#[derive(Clone)]
pub struct Plan {
    pub game: &'static Game,
    pub setup: Setup,
}

impl Request<'_> {
    /// `fresh_seed` is used if none was asked for.
    pub fn check(&self, fresh_seed: u32) -> Result<Plan, Message> {
        let game = CATALOGUE[find("game", self.game, CATALOGUE.iter().map(|game| game.id).collect())?];
        let mode = match self.mode.trim() {
            "" => 0,
            typed => find("mode", typed, game.modes.iter().map(|mode| mode.id).collect())?,
        };
        let seed = match self.seed.trim() {
            "" => fresh_seed,
            typed => read_seed(typed)?,
        };
        let mut setup = Setup::new(game.params, mode, seed, self.params)?;
        // Chat apps and mail wrap long codes over several lines.
        let map: String = self.map.chars().filter(|letter| !letter.is_whitespace()).collect();
        if let Some(check_map) = game.check_map.filter(|_| !map.is_empty()) {
            if !game.modes[mode].edits_map {
                check_map(&map)?;
            }
            setup.map = Some(map);
        }
        Ok(Plan { game, setup })
    }
}

impl Plan {
    pub fn of_backdrop(game: &'static Game) -> Self {
        let Ok(setup) = Setup::new(game.params, 0, game.backdrop.seed, game.preview) else {
            panic!("a game's preview has wrong parameters");
        };
        Self { game, setup }
    }

    pub fn mode(&self) -> &'static Mode {
        &self.game.modes[self.setup.mode]
    }

    /// What the player should be told, though the run can go ahead: a parameter that this mode has no use
    /// for, which may be left from another, or what is wrong with the map that an editor opens.
    pub fn flaw(&self) -> Option<Message> {
        for (param, &value) in self.game.params.iter().zip(&self.setup.values) {
            if value != param.default && param.modes & 1 << self.setup.mode == 0 {
                let unused = text!("{0} has no effect in the mode {1}.", "{0} 在 {1} 模式下不起作用。");
                return Some(unused.with(&[param.name, self.mode().id]));
            }
        }
        self.game.check_map?(self.setup.map.as_deref()?).err()
    }

    /// Whether it is the game as published, at any difficulty.
    pub fn is_standard(&self) -> bool {
        let rows = self.game.params.iter().zip(&self.setup.values);
        self.setup.map.is_none()
            && rows.into_iter().all(|(param, &value)| value == param.default || param.name == "difficulty")
    }
}

fn find(name: &str, typed: &str, allowed: Vec<&str>) -> Result<usize, Message> {
    let index = allowed.iter().position(|id| id.eq_ignore_ascii_case(typed.trim()));
    index.ok_or_else(|| Message::not_one_of(name, typed.trim(), &allowed))
}

fn read_seed(typed: &str) -> Result<u32, Message> {
    read_decimal(typed).filter(|&seed| f64::from(seed as u32) == seed).map(|seed| seed as u32).ok_or_else(
        || {
            text!(
                "seed must be a whole number from 0 to 4294967295, not “{0}”.",
                "seed 必须是 0 到 4294967295 的整数，不能是“{0}”。"
            )
            .with(&[Message::excerpt(typed)])
        },
    )
}
