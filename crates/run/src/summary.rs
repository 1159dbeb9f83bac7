//! What the menus say of a session and a save, as plain data.

use pursuit_games::Game;
use pursuit_locale::Text;
use pursuit_sim::{Results, Tally, steps};
use serde::Serialize;

use crate::daily::{self, Challenge, DAY_MILLISECONDS};
use crate::save::Save;
use crate::start::unfinished_run;
use crate::{CheckedRequest, Origin, Request, Session};

/// A game's title screen.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct TitleSummary {
    /// Whether the player may choose the difficulty.
    pub takes_difficulty: bool,
    pub unfinished: Option<UnfinishedSummary>,
    pub best: Option<u32>,
    /// The level to reach, if this is today's challenge.
    pub daily_level: Option<u32>,
    /// The code of the map that was asked for, and its name.
    pub map: Option<String>,
    pub map_name: Option<String>,
    pub score_to_beat: Option<u64>,
    pub is_link_from_other_rules: bool,
    /// The stars of each level that can be picked: those that have been won, and the next.
    pub levels: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct UnfinishedSummary {
    pub level: u32,
    pub is_from_other_rules: bool,
}

/// The end of a run.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ResultsSummary {
    pub verdict: Option<Text>,
    pub tallies: Vec<Tally>,
    pub seconds: u32,
    pub can_keep_going: bool,
    pub is_ranked: bool,
    /// The best score on record when the run began, or 0.
    pub best_before: u32,
    pub score_to_beat: Option<u64>,
    /// If the run was a day's challenge.
    pub daily: Option<DailyGoal>,
    /// What challenges a friend to the same run.
    pub link: Request,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct DailyGoal {
    pub level: u32,
    pub is_met: bool,
}

/// Today's challenge, for the home screen.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct DailySummary {
    pub request: Request,
    pub goal: DailyGoal,
    /// How many days in a row the challenge has been met.
    pub streak: u32,
    pub minutes_left: u32,
}

impl TitleSummary {
    /// `now` is in milliseconds since 1970.
    pub fn of(request: &CheckedRequest, save: &Save, now: u64) -> Self {
        let (game, mode) = (request.game, request.mode);
        let challenge = daily::challenge(daily::day_of(now));
        let is_daily = request.seed.is_some_and(|seed| challenge.is_set_up_by(game, &request.setup(seed)));
        let offers_levels =
            mode.is_ranked && request.seed.is_none() && request.params.changed().next().is_none();
        Self {
            takes_difficulty: request.takes_difficulty && mode.is_ranked,
            unfinished: unfinished_run(request, save).map(|run| UnfinishedSummary {
                level: run.checkpoint.level,
                is_from_other_rules: run.rules != game.rules,
            }),
            best: save.best(game, mode),
            daily_level: is_daily.then_some(challenge.level),
            map: request.map.clone(),
            map_name: request.map_name.clone(),
            score_to_beat: request.score_to_beat,
            is_link_from_other_rules: request.rules.is_some_and(|rules| rules != u64::from(game.rules)),
            levels: if offers_levels { reached_levels(game, save) } else { Vec::new() },
        }
    }
}

impl ResultsSummary {
    pub fn of(session: &Session, save: &Save) -> Self {
        let run = session.run();
        let Results { verdict, tallies, .. } = run.world().results();
        let is_default_mode = *run.mode() == run.game().modes[0] || run.mode().edits_map;
        Self {
            verdict,
            tallies,
            seconds: run.steps() / steps(1.0),
            can_keep_going: run.world().checkpoints().sequel.is_some(),
            is_ranked: run.is_ranked(),
            best_before: session.best_before(),
            score_to_beat: session.request().score_to_beat,
            daily: match run.identity().origin {
                Origin::Daily { day } => Some(DailyGoal::of(day, save)),
                Origin::FreePlay | Origin::Link | Origin::LevelPicker => None,
            },
            link: Request {
                mode: if is_default_mode { String::new() } else { run.mode().id.into() },
                beat: if run.mode().is_ranked { run.status().score.to_string() } else { String::new() },
                ..Request::of(run)
            },
        }
    }
}

impl DailyGoal {
    fn of(day: u32, save: &Save) -> Self {
        Self { level: daily::challenge(day).level, is_met: save.days.contains(&day) }
    }
}

impl DailySummary {
    /// `now` is in milliseconds since 1970.
    pub fn of(save: &Save, now: u64) -> Self {
        let day = daily::day_of(now);
        let Challenge { game, seed, .. } = daily::challenge(day);
        Self {
            request: Request { game: game.id.into(), seed: seed.to_string(), ..Request::default() },
            goal: DailyGoal::of(day, save),
            streak: save.streak(day),
            minutes_left: (DAY_MILLISECONDS - now % DAY_MILLISECONDS).div_ceil(60_000) as u32,
        }
    }
}

fn reached_levels(game: &Game, save: &Save) -> Vec<u32> {
    let stars = save.stars(game);
    let reached = stars.iter().rposition(|&stars| stars > 0).map_or(1, |last_won| last_won + 2);
    (0..reached.min(game.starred_levels as usize))
        .map(|index| stars.get(index).map_or(0, |&stars| stars.min(3)))
        .collect()
}
