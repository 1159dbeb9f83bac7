//! The daily challenge: a game, a seed and a level to reach, all from the UTC date.

use pursuit_games::{Game, ants, chase, fish, tanks};
use pursuit_sim::{Rng, Setup};

pub const DAY_MILLISECONDS: u64 = 86_400_000;

struct Turn {
    game: &'static Game,
    /// Two or three minutes' play.
    level: u32,
}

/// The games take turns. This is not the catalogue, since a longer list would change the challenge of
/// every day, past ones too: a new game joins by a new list that starts on a day to come.
static TURNS: [Turn; 4] = [
    Turn { game: &fish::GAME, level: 4 },
    Turn { game: &ants::GAME, level: 5 },
    Turn { game: &tanks::GAME, level: 3 },
    Turn { game: &chase::GAME, level: 6 },
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Challenge {
    pub game: &'static Game,
    pub seed: u32,
    /// The one to reach.
    pub level: u32,
}

/// The day, counted from 1970, of a time in milliseconds since then.
pub fn day_of(time: u64) -> u32 {
    (time / DAY_MILLISECONDS) as u32
}

pub fn challenge(day: u32) -> Challenge {
    let Turn { game, level } = TURNS[day as usize % TURNS.len()];
    Challenge { game, seed: Rng::new(day).bits(), level }
}

impl Challenge {
    /// It is its game's first mode as published, at normal difficulty.
    pub fn is_set_up_by(&self, game: &Game, setup: &Setup) -> bool {
        let is_standard = setup.params.changed().next().is_none() && setup.map.is_none();
        game == self.game && setup.mode == game.modes[0].id && setup.seed == self.seed && is_standard
    }
}
