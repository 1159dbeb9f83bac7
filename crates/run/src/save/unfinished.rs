//! Runs that were left before their end, to be continued.

use pursuit_games::Game;
use pursuit_locale::{Message, Text};
use pursuit_sim::params::ParamValues;
use pursuit_sim::{Checkpoint, Setup, State, Status};
use serde::{Deserialize, Serialize};

use super::Save;
use super::records::{RunRecord, Table};
use super::versioned::Versioned;
use crate::bookmark::Bookmark;
use crate::{Action, CheckedRequest, Identity, Moment, Origin, Request, Run, Uid};

/// How many may be waiting when another begins: of those begun in one way, and in all. Past that, the
/// ones with least at stake end.
const MOST_ALIKE: usize = 3;
const MOST_UNFINISHED: usize = 30;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct UnfinishedRun {
    /// As it stood when it was left.
    pub standing: RunRecord,
    pub origin: Origin,
    /// What the link or the host page asked for.
    pub asked: Asked,
    /// Those in effect, as a query.
    pub params: String,
    pub map: Option<String>,
    pub is_assisted: bool,
    pub is_ranked: bool,
    /// Whether anything has been earned or laid out in it.
    pub has_stake: bool,
    /// The start of its level, which all later rules can open.
    pub level_start: Checkpoint,
    /// Its exact place, which only the same rules can. Empty if that was not kept.
    #[serde(with = "serde_bytes")]
    pub bookmark: Vec<u8>,
}

/// The parts of a request that make one link differ from another. In free play there are none.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Asked {
    pub seed: Option<u32>,
    pub params: String,
    pub map: Option<String>,
    pub armies: Option<String>,
}

impl Asked {
    pub fn of(request: &CheckedRequest) -> Self {
        let armies = request.armies.as_ref().map(|armies| armies.code.clone());
        Self { seed: request.seed, params: request.params.query(), map: request.map.clone(), armies }
    }
}

impl UnfinishedRun {
    /// None in a mode that is not resumed.
    pub(crate) fn of(run: &Run, asked: &Asked, moment: Moment) -> Option<Self> {
        let level_start = Checkpoint { details: Vec::new(), ..run.world().checkpoints().level_start? };
        Some(Self {
            standing: RunRecord::of(run),
            origin: run.identity().origin,
            asked: asked.clone(),
            params: run.params().query(),
            map: run.setup().map.clone(),
            is_assisted: run.is_assisted(),
            is_ranked: run.is_ranked(),
            has_stake: has_stake(run),
            level_start,
            bookmark: run.bookmark(moment).map_or(Vec::new(), |bookmark| bookmark.write()),
        })
    }

    /// Whether it belongs on the title that `request` opens.
    pub fn is_of(&self, request: &CheckedRequest) -> bool {
        let table = &self.standing.table;
        table.game == request.game.id && table.mode == request.mode.id && self.asked == Asked::of(request)
    }

    /// What opens that title.
    pub fn request(&self) -> Request {
        let Asked { seed, params, map, armies } = self.asked.clone();
        Request {
            game: self.standing.table.game.clone(),
            mode: self.standing.table.mode.clone(),
            seed: seed.map_or(String::new(), |seed| seed.to_string()),
            params,
            map: map.unwrap_or_default(),
            armies: armies.unwrap_or_default(),
            ..Request::default()
        }
    }

    /// Whether it can come back at the very step at which it was left, as far as can be told unopened.
    pub fn is_exact(&self, game: &Game) -> bool {
        self.standing.rules == game.rules && !self.bookmark.is_empty()
    }

    /// The run where it was left. Failing that, at the start of its level, with a message that says so.
    pub(crate) fn open(&self, game: &'static Game) -> Result<(Run, Option<Message>), Message> {
        let RunRecord { table, steps, began, seed, run: id, .. } = &self.standing;
        let identity = Identity { id: *id, began: *began, origin: self.origin };
        // Later rules may have dropped a parameter.
        let mut params =
            ParamValues::read(&game.params, &self.params).unwrap_or(ParamValues::defaults(&game.params));
        params.set_difficulty(table.difficulty);
        let (mode, map, resume) =
            (game.mode(&table.mode)?.id, self.map.clone(), Some(self.level_start.clone()));
        let setup = Setup { mode, seed: *seed, params, map, resume };

        let bookmark = Bookmark::read(&self.bookmark).filter(|_| self.is_exact(game));
        let exact = bookmark.and_then(|bookmark| Run::at_bookmark(game, setup.clone(), identity, bookmark));
        let notice = exact.is_none().then(|| Text("run.from_level_start").into());
        let mut run = exact.unwrap_or_else(|| Run::continued(game, setup, identity, *steps));
        if self.is_assisted || run.is_ranked() && !self.is_ranked {
            run.apply(Action::Assist)?;
        }
        Ok((run, notice))
    }

    /// Whether it was begun in the same way as a run with these.
    pub(crate) fn is_like(&self, table: &Table, asked: &Asked, origin: Origin) -> bool {
        let ours = &self.standing.table;
        (&ours.game, &ours.mode, &self.asked) == (&table.game, &table.mode, asked)
            && self.origin.is_like(origin)
    }
}

/// Whether to end the run now would throw anything away.
pub(crate) fn has_stake(run: &Run) -> bool {
    let Status { state, score, level, .. } = run.status();
    let first_level = match run.identity().origin {
        Origin::LevelPicker { level } => level,
        _ => run.setup().params.level(),
    };
    let has_carried = run.setup().resume.as_ref().is_some_and(|checkpoint| !checkpoint.carried.is_empty());
    score > 0 || level > first_level || state == State::Setup && (has_carried || !run.log().is_empty())
}

impl Save {
    /// Those of the title that `request` opens, latest first.
    pub fn unfinished_runs(&self, request: &CheckedRequest) -> impl Iterator<Item = &UnfinishedRun> {
        self.runs.latest().map(|(_, run)| run).filter(|run| run.is_of(request))
    }

    /// What it takes to end one of these runs where it stands, with its score on record.
    pub(crate) fn abandonment(&self, id: Uid) -> Self {
        let mut change = Self::default();
        if let Some(Versioned { version, value: Some(run), .. }) = self.runs.entry(id) {
            change.runs.offer(id, Versioned { version: *version, turn: self.next_turn(), value: None });
            change.records.add((run.is_ranked && run.standing.score > 0).then(|| run.standing.clone()));
        }
        change
    }

    /// The runs that must end to leave room for one more.
    pub(crate) fn surplus_runs(&self) -> Vec<Uid> {
        let worth =
            |run: &UnfinishedRun| (run.has_stake, run.is_ranked, run.standing.level, run.standing.score);
        let mut runs = Vec::from_iter(self.runs.latest().map(|(_, run)| run));
        runs.sort_by_key(|run| std::cmp::Reverse(worth(run)));
        let (mut kept, mut surplus) = (Vec::<&UnfinishedRun>::new(), Vec::new());
        for run in runs {
            let alike =
                kept.iter().filter(|other| other.is_like(&run.standing.table, &run.asked, run.origin));
            if kept.len() < MOST_UNFINISHED && alike.count() < MOST_ALIKE {
                kept.push(run);
            } else {
                surplus.push(run.standing.run);
            }
        }
        surplus
    }
}
