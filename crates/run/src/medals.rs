//! Medals and the liveries that they unlock, from the best that a save holds of each feat.

use pursuit_games::Game;
use pursuit_locale::{Message, Text, grouped};
use serde::Serialize;

use crate::save::Save;

/// How many of a game's medals unlock each livery after the first.
const MEDALS_A_LIVERY: usize = 3;
const LIVERIES: usize = 4;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct GameMedals {
    pub game: &'static str,
    pub medals: Vec<MedalProgress>,
    pub earned: usize,
    /// The place of the one that is furthest along, of those not yet earned.
    pub nearest: Option<usize>,
    /// How many medals each livery takes, and the place of the one that is worn.
    pub liveries: Vec<usize>,
    pub livery: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct MedalProgress {
    pub name: Text,
    pub help: Message,
    /// The best so far, up to the `count` that earns it.
    pub best: u32,
    pub count: u32,
}

impl MedalProgress {
    pub fn is_earned(&self) -> bool {
        self.best == self.count
    }
}

impl GameMedals {
    pub fn of(game: &Game, save: &Save) -> Self {
        let mut medals = Vec::new();
        for (place, feat) in game.feats.iter().enumerate() {
            let best = save.feats(game).get(place).copied().unwrap_or(0);
            medals.extend(feat.medals.iter().map(|medal| MedalProgress {
                name: medal.name,
                help: feat.help.with("count", grouped(medal.count)),
                best: best.min(medal.count),
                count: medal.count,
            }));
        }
        let earned = medals.iter().filter(|medal| medal.is_earned()).count();
        let share = |&place: &usize| u64::from(medals[place].best) * 1000 / u64::from(medals[place].count);
        // Of equals, the first.
        let nearest = (0..medals.len()).rev().filter(|&place| !medals[place].is_earned()).max_by_key(share);
        let liveries = Vec::from_iter((0..LIVERIES).map(|livery| livery * MEDALS_A_LIVERY));
        let chosen = save.setting(&format!("livery/{}", game.id)).and_then(|chosen| chosen.parse().ok());
        let livery =
            chosen.filter(|&livery: &usize| liveries.get(livery).is_some_and(|&needed| needed <= earned));
        Self { game: game.id, medals, earned, nearest, liveries, livery: livery.unwrap_or(0) }
    }
}
