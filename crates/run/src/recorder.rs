//! Turns a person's run into news for the save: where it stands, and what it has earned.

use pursuit_locale::Text;
use pursuit_sim::State;
use pursuit_sim::params::Value;

use crate::save::{Asked, RunRecord, Save, Table, UnfinishedRun, Versioned, has_stake, keep_best, keep_most};
use crate::{Moment, Origin, Run, daily};

/// With a head count this high among its parameters, a level is too slow to play back.
const MOST_BODIES: u32 = 1000;

pub struct Recorder {
    /// The best score on record when the run began, or 0.
    pub best_before: u32,
    asked: Asked,
    /// The best of each of the game's feats, in the save or in this run.
    feats: Vec<u32>,
    /// Whether the run is kept for Continue.
    is_kept: bool,
    /// Whether the save has it as unfinished, or soon will.
    is_stored: bool,
    /// The run's version in the save is this plus two for each action in its log.
    base_version: u64,
    /// The version that was opened or last told, and the length of the log when the save was last compared with it.
    saved_version: u64,
    reconciled: u64,
    /// The length of the log at the last news, and when that was.
    told: u64,
    told_at: Moment,
    /// What beginning the run changed, and all that there has been to tell since.
    inherited: Save,
    news: Save,
    is_inherited_told: bool,
    has_untold: bool,
}

impl Recorder {
    pub fn new(run: &Run, asked: Asked, save: &Save, inherited: Save) -> Self {
        let saved_version = save.runs.entry(run.identity().id).map_or(0, |entry| entry.version);
        let (is_kept, is_news) = (is_worth_keeping(run), inherited != Save::default());
        Self {
            best_before: save.records.best(&Table::of(run)).unwrap_or(0),
            asked,
            feats: (0..run.game().feats.len())
                .map(|place| save.feats(run.game()).get(place).copied().unwrap_or(0))
                .collect(),
            is_kept,
            is_stored: saved_version > 0,
            base_version: saved_version.saturating_sub(2 * run.log().len() + 1).max(1),
            saved_version,
            reconciled: run.log().len(),
            told: run.log().len(),
            told_at: Moment::AtRest,
            has_untold: is_news || is_kept && has_stake(run),
            inherited,
            news: Save::default(),
            is_inherited_told: false,
        }
    }

    /// Call it after each step of a run that counts. The names of medals that it has earned go into `earned`.
    pub fn watch_feats(&mut self, run: &Run, earned: &mut Vec<Text>) {
        for (feat, best) in run.game().feats.iter().zip(&mut self.feats) {
            let count = (feat.measure)(run.world());
            let reached = feat.medals.iter().filter(|medal| *best < medal.count && medal.count <= count);
            earned.extend(reached.map(|medal| medal.name));
            *best = count.max(*best);
        }
    }

    /// Whether Continue would bring the run back.
    pub fn keeps(&self, run: &Run) -> bool {
        self.is_kept && !matches!(run.status().state, State::Over(_))
    }

    pub fn stop_keeping(&mut self) {
        self.is_kept = false;
    }

    pub fn has_news(&self, run: &Run) -> bool {
        self.has_untold || run.log().len() != self.told && (self.is_kept || self.is_stored || run.is_ranked())
    }

    /// All the news so far, so that each telling can replace the last.
    pub fn news(&mut self, run: &Run, turn: u64, moment: Moment) -> Save {
        if self.has_news(run) || self.is_stored && moment != self.told_at {
            self.note_earnings(run);
            self.note_place(run, turn, moment);
        }
        self.told_at = moment;
        (self.told, self.has_untold, self.is_inherited_told) = (run.log().len(), false, true);
        let mut news = self.news.clone();
        news.merge(self.inherited.clone());
        news
    }

    /// Call it before the next run inherits this one's news, so that news does not pile up from run to run.
    pub fn drop_told_inheritance(&mut self) {
        if self.is_inherited_told {
            self.inherited = Save::default();
        }
    }

    /// Another tab may have played the same run. Both scores then go on record, as one, and the run that has
    /// got further is the one to continue.
    pub fn reconcile(&mut self, run: &Run, save: &Save) {
        let has_played = std::mem::replace(&mut self.reconciled, run.log().len()) != run.log().len();
        let Some(theirs) =
            save.runs.entry(run.identity().id).filter(|entry| entry.version != self.saved_version)
        else {
            return;
        };
        if !has_played || theirs.version < self.saved_version && theirs.value.is_some() {
            return;
        }
        self.note_score(run);
        self.news.records.add(
            theirs
                .value
                .iter()
                .filter(|theirs| theirs.is_ranked && theirs.standing.score > 0)
                .map(|theirs| theirs.standing.clone()),
        );
        let ours = (run.status().level, run.status().score);
        if theirs.value.as_ref().is_none_or(|theirs| (theirs.standing.level, theirs.standing.score) < ours) {
            self.base_version =
                self.base_version.max((theirs.version + 1).saturating_sub(2 * run.log().len()));
        }
        self.has_untold = true;
    }

    /// Puts the score so far on record, if it counts.
    pub fn note_score(&mut self, run: &Run) {
        self.news.records.add((run.is_ranked() && run.status().score > 0).then(|| RunRecord::of(run)));
    }

    /// Ends the run where it stands, with its score on record.
    pub fn give_up(&mut self, run: &Run) {
        (self.is_kept, self.has_untold) = (false, true);
        self.note_score(run);
    }

    /// Call it before a run takes help or goes on from its end, after which these could not be told.
    pub fn note_earnings(&mut self, run: &Run) {
        keep_most(&mut self.news.feats, [(run.game().id.into(), self.feats.clone())]);
        match run.identity().origin {
            _ if run.is_assisted() => return,
            Origin::Daily { day } => {
                keep_best(
                    &mut self.news.days,
                    daily::challenge(day).rank_at(run.status().level).map(|rank| (day, rank)),
                );
            }
            Origin::Weekly { week } if run.status().score > 0 => {
                _ = keep_best(&mut self.news.weeks, [(week, run.status().score)])
            }
            _ => {}
        }
        if !run.is_ranked() {
            return;
        }
        let stars = Vec::from_iter(run.world().results().stars.into_iter().map(u32::from));
        keep_most(&mut self.news.stars, [(run.game().id.into(), stars)]);

        if matches!(run.status().state, State::Over(_)) {
            self.news.records.add([RunRecord::of(run)]);
        }
    }

    fn note_place(&mut self, run: &Run, turn: u64, moment: Moment) {
        // A place taken at rest replaces the same one taken in play.
        let version = self.base_version + 2 * run.log().len() + u64::from(moment == Moment::AtRest);
        let is_begun = self.is_stored || !run.log().is_empty() || has_stake(run);
        let value = match run.status().state {
            _ if !self.is_kept || !is_begun => None,
            State::Over(_) => {
                run.set_up_again().and_then(|again| UnfinishedRun::of(&again, &self.asked, moment))
            }
            State::Setup | State::Playing => UnfinishedRun::of(run, &self.asked, moment),
        };
        self.is_stored |= value.is_some();
        if self.is_stored {
            self.news.runs.offer(run.identity().id, Versioned { version, turn, value });
            self.saved_version = self.saved_version.max(version);
        }
    }
}

/// The lab's are not, since each move of a slider may begin one, but a sandbox is made for the lab.
fn is_worth_keeping(run: &Run) -> bool {
    let is_crowded = run.params().changed().any(|(_, value)| matches!(value, Value::Whole(MOST_BODIES..)));
    let is_experiment = run.identity().origin == Origin::Lab && run.mode().is_ranked;
    (run.is_ranked() || !is_experiment && !is_crowded) && run.world().checkpoints().level_start.is_some()
}
