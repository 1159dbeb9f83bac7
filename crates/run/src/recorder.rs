//! Keeps what a run achieves: its progress at each level and at the end, and an editor's draft.

use pursuit_sim::{State, Status};

use crate::Run;
use crate::save::Save;

pub struct Recorder {
    /// The best score on record when the run began, or 0.
    pub best_before: u32,
    /// How far the run had got when it was last recorded.
    milestone: Milestone,
    /// The map as it was last recorded.
    draft: Option<String>,
}

#[derive(PartialEq)]
struct Milestone {
    level: u32,
    is_over: bool,
}

impl Milestone {
    fn of(run: &Run) -> Self {
        let Status { level, state, .. } = run.status();
        Self { level, is_over: matches!(state, State::Over(_)) }
    }
}

impl Recorder {
    pub fn new(run: &Run, save: &Save) -> Self {
        let best_before = save.best(run.game(), run.mode()).unwrap_or(0);
        Self { best_before, milestone: Milestone { level: 1, is_over: false }, draft: run.map() }
    }

    pub fn has_news(&self, run: &Run) -> bool {
        self.has_new_draft(run) || run.is_ranked() && Milestone::of(run) != self.milestone
    }

    pub fn record(&mut self, run: &Run, save: &mut Save, now: u64) {
        if self.has_new_draft(run)
            && let Some(draft) = run.map()
        {
            save.keep_draft(run.game(), self.draft.as_deref(), &draft, now);
            self.draft = Some(draft);
        }
        self.milestone = Milestone::of(run);
        save.merge(Save::progress_of(run, now));
    }

    fn has_new_draft(&self, run: &Run) -> bool {
        run.mode().edits_map && run.status().state == State::Setup && run.map() != self.draft
    }
}
