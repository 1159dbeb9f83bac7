//! The weekly: one whole run of a game as published, on one seed, for score. It opens and closes as days do.

use pursuit_games::Game;
use pursuit_sim::{Rng, Setup};

use crate::twists::TURNS;
use crate::{Request, daily};

/// 1970 began on a Thursday.
const DAYS_BEFORE_1970: u32 = 3;

/// Weeks begin on Mondays.
pub fn week_of(day: u32) -> u32 {
    (day + DAYS_BEFORE_1970) / 7
}

/// What opens a week's run.
pub fn request(week: u32) -> Request {
    Request { game: game_of(week).into(), seed: seed_of(week).to_string(), ..Request::default() }
}

/// The week that a run would count for, if it began at the time `now`.
pub fn counts_for(game: &'static Game, setup: &Setup, now: u64) -> Option<u32> {
    let is_set_up =
        |&week: &u32| game.id == game_of(week) && game.setup("", seed_of(week), "").as_ref() == Ok(setup);
    daily::open_days(now).map(week_of).find(is_set_up)
}

fn game_of(week: u32) -> &'static str {
    TURNS[week as usize % TURNS.len()].game
}

/// From a stream that no day uses.
fn seed_of(week: u32) -> u32 {
    Rng::stream(week, 1).bits()
}
