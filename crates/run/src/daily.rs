//! The daily challenge: a game, a seed and a level to reach, all from the date.
//!
//! Each player is offered the challenge of their own calendar day. It stays open for as long as it is that day
//! anywhere, so a friend's link from another zone counts, and so does a day that a flight has skipped.

use std::ops::RangeInclusive;

use pursuit_games::Game;
use pursuit_sim::{Rng, Setup};

pub const DAY_MILLISECONDS: u64 = 86_400_000;

/// How far the first and the last time zones are from UTC.
const MOST_AHEAD: u64 = 14 * 3_600_000;
pub(crate) const MOST_BEHIND: u64 = 12 * 3_600_000;
/// How far back a link is still known for a challenge that has ended.
const DAYS_REMEMBERED: u32 = 31;

struct Turn {
    game: &'static str,
    /// Two or three minutes' play.
    level: u32,
}

/// The games take turns. This is not the catalogue, since a longer list would change the challenge of
/// every day, past ones too: a new game joins by a new list that starts on a day to come.
static TURNS: [Turn; 4] = [
    Turn { game: "fish", level: 4 },
    Turn { game: "ants", level: 5 },
    Turn { game: "tanks", level: 3 },
    Turn { game: "chase", level: 6 },
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Challenge {
    /// Its id. A build with fewer games may lack it.
    pub game: &'static str,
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

/// The days that it is somewhere at the time `now`.
pub fn open_days(now: u64) -> RangeInclusive<u32> {
    day_of(now.saturating_sub(MOST_BEHIND))..=day_of(now + MOST_AHEAD)
}

/// The day whose challenge a run would count for, if it began at the time `now`.
pub fn counts_for(game: &Game, setup: &Setup, now: u64) -> Option<u32> {
    open_days(now).find(|&day| challenge(day).is_set_up_by(game, setup))
}

/// Whether it is a recent day's challenge that can no longer be begun.
pub fn has_ended(game: &Game, setup: &Setup, now: u64) -> bool {
    let mut recent_days = day_of(now).saturating_sub(DAYS_REMEMBERED)..day_of(now);
    counts_for(game, setup, now).is_none() && recent_days.any(|day| challenge(day).is_set_up_by(game, setup))
}

impl Challenge {
    /// It is its game's first mode as published, at normal difficulty.
    fn is_set_up_by(&self, game: &Game, setup: &Setup) -> bool {
        let is_standard = setup.params.changed().next().is_none() && setup.map.is_none();
        game.id == self.game && setup.mode == game.modes[0].id && setup.seed == self.seed && is_standard
    }
}
