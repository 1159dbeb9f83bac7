//! The daily challenge: a game, a seed, a twist and levels to reach, all from the date.
//!
//! Each player is offered the challenge of their own calendar day. It stays open for as long as it is that day
//! anywhere, so a friend's link from another zone counts, and so does a day that a flight has skipped.

use std::ops::RangeInclusive;

use pursuit_games::Game;
use pursuit_locale::Text;
use pursuit_sim::{Rng, Setup};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::Request;
use crate::twists::{TURNS, Turn, Twist};

pub const DAY_MILLISECONDS: u64 = 86_400_000;

/// How far the first and the last time zones are from UTC.
const MOST_AHEAD: u64 = 14 * 3_600_000;
pub(crate) const MOST_BEHIND: u64 = 12 * 3_600_000;
/// How far back a link is still known for a challenge that has ended.
const DAYS_REMEMBERED: u32 = 31;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, VariantArray)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Rank {
    /// The challenge is met.
    Bronze,
    Silver,
    Gold,
}

impl Rank {
    /// What is said in play on reaching it.
    pub(crate) fn announcement(self) -> Text {
        match self {
            Self::Bronze => Text("daily.reached.bronze"),
            Self::Silver => Text("daily.reached.silver"),
            Self::Gold => Text("daily.reached.gold"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Challenge {
    /// Its id. A build with fewer games may lack it.
    pub game: &'static str,
    pub seed: u32,
    pub twist: &'static Twist,
    bronze: u32,
    levels_a_rank: u32,
}

/// The day, counted from 1970, of a time in milliseconds since then.
pub fn day_of(time: u64) -> u32 {
    (time / DAY_MILLISECONDS) as u32
}

pub fn challenge(day: u32) -> Challenge {
    let Turn { game, bronze, levels_a_rank, ref twists } = TURNS[day as usize % TURNS.len()];
    let twist = &twists[day as usize / TURNS.len() % twists.len()];
    Challenge { game, seed: Rng::new(day).bits(), twist, bronze, levels_a_rank }
}

/// The days that it is somewhere at the time `now`.
pub fn open_days(now: u64) -> RangeInclusive<u32> {
    day_of(now.saturating_sub(MOST_BEHIND))..=day_of(now + MOST_AHEAD)
}

/// The day whose challenge a run would count for, if it began at the time `now`.
pub fn counts_for(game: &'static Game, setup: &Setup, now: u64) -> Option<u32> {
    open_days(now).find(|&day| challenge(day).is_set_up_by(game, setup))
}

/// Whether it is a recent day's challenge that can no longer be begun.
pub fn has_ended(game: &'static Game, setup: &Setup, now: u64) -> bool {
    let mut recent_days = day_of(now).saturating_sub(DAYS_REMEMBERED)..day_of(now);
    counts_for(game, setup, now).is_none() && recent_days.any(|day| challenge(day).is_set_up_by(game, setup))
}

impl Challenge {
    pub fn level_for(&self, rank: Rank) -> u32 {
        self.bronze + self.levels_a_rank * rank as u32
    }

    /// What reaching a level earns.
    pub fn rank_at(&self, level: u32) -> Option<Rank> {
        Rank::VARIANTS.iter().copied().rfind(|&rank| level >= self.level_for(rank))
    }

    /// What opens it.
    pub fn request(&self) -> Request {
        Request {
            game: self.game.into(),
            seed: self.seed.to_string(),
            params: self.twist.params.into(),
            ..Request::default()
        }
    }

    fn is_set_up_by(&self, game: &'static Game, setup: &Setup) -> bool {
        game.id == self.game
            && setup.seed == self.seed
            && game.setup("", self.seed, self.twist.params).as_ref() == Ok(setup)
    }
}
