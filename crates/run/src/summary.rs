//! What the menus say of a session and a save, as plain data.

use pursuit_games::{CATALOGUE, Game};
use pursuit_locale::{Message, Text};
use pursuit_sim::{Results, Tally, steps};
use serde::Serialize;
use strum::VariantArray;

use crate::daily::{self, DAY_MILLISECONDS, Rank};
use crate::save::{Asked, RunRecord, Save, Table, UnfinishedRun};
use crate::{CheckedRequest, Origin, Request, Session, weekly};

/// A game's title screen.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct TitleSummary {
    /// Whether the player may choose the difficulty.
    pub takes_difficulty: bool,
    /// Latest first.
    pub unfinished: Vec<UnfinishedSummary>,
    /// At the difficulty that Play would use.
    pub best: Option<u32>,
    /// If this is a day's challenge that is open.
    pub daily: Option<DailyGoal>,
    pub weekly: Option<WeeklySummary>,
    /// Whether it is an earlier day's.
    pub has_daily_ended: bool,
    /// The code of the map that was asked for, and its name.
    pub map: Option<String>,
    pub map_name: Option<String>,
    pub has_armies: bool,
    pub score_to_beat: Option<u64>,
    pub is_link_from_other_rules: bool,
    /// The stars of each level that can be picked: those that have been won, and the next.
    pub levels: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct UnfinishedSummary {
    pub standing: RunRecord,
    /// How it was begun, if not by a plain Play.
    pub origin: Option<Text>,
    /// Whether it comes back at the step where it was left, and not at the start of that level.
    pub is_exact: bool,
    /// What opens its title, and whether that is the game's plain one.
    pub request: Request,
    pub is_plain: bool,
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
    /// A friend's score, and whether this run is the one that it was set in, played with no help.
    pub score_to_beat: Option<u64>,
    pub is_fair_try: bool,
    /// If the run was a day's challenge, with the rank that this run earned.
    pub daily: Option<DailyGoal>,
    pub weekly: Option<WeeklySummary>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct DailyGoal {
    /// Counted from 1970.
    pub day: u32,
    pub twist: Text,
    pub twist_help: Text,
    pub rank: Option<Rank>,
    /// The next to be had, and the level to reach for it.
    pub next: Option<(Rank, u32)>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct WeeklySummary {
    pub request: Request,
    pub best: Option<u32>,
}

/// The challenge that the home screen offers.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct DailySummary {
    pub request: Request,
    pub goal: DailyGoal,
    /// How many days in a row the challenge has been met.
    pub streak: u32,
    /// Until the player's midnight, or if it is yesterday's, until it closes.
    pub minutes_left: u32,
    pub weekly: WeeklySummary,
    /// Whether it is yesterday's, which is still open and would mend the streak.
    pub is_catching_up: bool,
    /// Whether there is a try to continue.
    pub is_unfinished: bool,
}

impl TitleSummary {
    /// `now` is in milliseconds since 1970.
    pub fn of(request: &CheckedRequest, save: &Save, now: u64) -> Self {
        let (game, mode) = (request.game, request.mode);
        let mut setup = request.setup(0);
        if request.takes_difficulty {
            setup.params.set_difficulty(save.difficulty());
        }
        let is_seeded = request.seed.is_some();
        let day = daily::counts_for(game, &setup, now).filter(|_| is_seeded);
        Self {
            takes_difficulty: request.takes_difficulty && mode.is_ranked,
            unfinished: save.unfinished_runs(request).filter_map(UnfinishedSummary::of).collect(),
            best: save.records.best(&Table::of_setup(game, &setup)).filter(|_| setup.is_standard()),
            daily: day.map(|day| DailyGoal::of(day, save.days.get(&day).copied())),
            weekly: weekly::counts_for(game, &setup, now).map(|week| WeeklySummary::of(week, save)),
            has_daily_ended: is_seeded && daily::has_ended(game, &setup, now),
            map: request.map.clone(),
            map_name: request.map_name.clone(),
            has_armies: request.armies.is_some(),
            score_to_beat: request.score_to_beat,
            is_link_from_other_rules: request.rules.is_some_and(|rules| rules != u64::from(game.rules)),
            levels: if mode.is_ranked && request.is_plain() {
                reached_levels(game, save)
            } else {
                Vec::new()
            },
        }
    }
}

impl UnfinishedSummary {
    /// None for a game that this build lacks.
    pub fn of(run: &UnfinishedRun) -> Option<Self> {
        let game = CATALOGUE.iter().find(|game| game.id == run.standing.table.game)?;
        let origin = match run.origin {
            Origin::FreePlay => None,
            Origin::Daily { .. } => Some(Text("daily.heading")),
            Origin::Weekly { .. } => Some(Text("weekly.heading")),
            Origin::Link => Some(Text("origin.link")),
            Origin::LevelPicker { .. } => Some(Text("origin.picked")),
            Origin::OwnMap => Some(Text("origin.own_map")),
            Origin::Lab => Some(Text("lab.heading")),
        };
        Some(Self {
            standing: run.standing.clone(),
            origin,
            is_exact: run.is_exact(game),
            request: run.request(),
            is_plain: run.asked == Asked::default(),
        })
    }
}

impl ResultsSummary {
    pub fn of(session: &Session, save: &Save) -> Self {
        let run = session.run();
        let Results { verdict, tallies, .. } = run.world().results();

        Self {
            verdict,
            tallies,
            seconds: run.steps() / steps(1.0),
            can_keep_going: run.world().checkpoints().sequel.is_some(),
            is_ranked: run.is_ranked(),
            best_before: session.best_before(),
            score_to_beat: session.request().score_to_beat,
            is_fair_try: !run.is_assisted()
                && matches!(
                    run.identity().origin,
                    Origin::Link | Origin::Daily { .. } | Origin::Weekly { .. }
                ),
            daily: match run.identity().origin {
                Origin::Daily { day } => Some(DailyGoal::of(day, session.daily_rank())),
                _ => None,
            },
            weekly: match run.identity().origin {
                Origin::Weekly { week } => Some(WeeklySummary::of(week, save)),
                _ => None,
            },
        }
    }
}

/// What challenges a friend to the same run. A score that had help is no challenge, and is left out.
pub fn challenge_link(session: &Session, save: &Save) -> Result<Request, Message> {
    let run = session.run();
    let is_default_mode = *run.mode() == run.game().modes[0] || run.mode().edits_map;
    let is_fair = run.mode().is_ranked && !run.is_assisted() && run.status().score > 0;
    Ok(Request {
        mode: if is_default_mode { String::new() } else { run.mode().id.into() },
        beat: if is_fair { run.status().score.to_string() } else { String::new() },
        name: run.map().map_or(String::new(), |_| session.map_name(save).into()),
        ..Request::of(run)?
    })
}

impl DailyGoal {
    fn of(day: u32, rank: Option<Rank>) -> Self {
        let challenge = daily::challenge(day);
        let next = Rank::VARIANTS
            .iter()
            .find(|&&next| Some(next) > rank)
            .map(|&next| (next, challenge.level_for(next)));
        Self { day, twist: challenge.twist.name, twist_help: challenge.twist.help, rank, next }
    }
}

impl WeeklySummary {
    fn of(week: u32, save: &Save) -> Self {
        Self { request: weekly::request(week), best: save.weeks.get(&week).copied() }
    }
}

impl DailySummary {
    /// `now` is in milliseconds since 1970, and the player's clock is `utc_offset` milliseconds ahead of UTC.
    pub fn of(save: &Save, now: u64, utc_offset: i64) -> Self {
        let local_time = now.saturating_add_signed(utc_offset);
        let (today, yesterday) = (daily::day_of(local_time), daily::day_of(local_time).saturating_sub(1));
        let is_catching_up = daily::open_days(now).contains(&yesterday)
            && !save.days.contains_key(&yesterday)
            && save.streak(yesterday) > 0;
        let (day, clock) = if is_catching_up {
            (yesterday, now.saturating_sub(daily::MOST_BEHIND))
        } else {
            (today, local_time)
        };

        Self {
            request: daily::challenge(day).request(),
            goal: DailyGoal::of(day, save.days.get(&day).copied()),
            streak: save.streak(day),
            is_unfinished: save.runs.iter().any(|(_, run)| run.origin == Origin::Daily { day }),
            weekly: WeeklySummary::of(weekly::week_of(today), save),
            is_catching_up,
            minutes_left: (DAY_MILLISECONDS - clock % DAY_MILLISECONDS).div_ceil(60_000) as u32,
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
