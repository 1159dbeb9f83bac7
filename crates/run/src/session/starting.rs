//! From one run to the next, so that none is lost on the way.

use pursuit_locale::{Message, Text};

use super::{Phase, Session};
use crate::drafting::Drafting;
use crate::save::{RunRecord, Save, Table, UnfinishedRun, has_stake};
use crate::start::{NewRun, Next};
use crate::{Action, Context, Moment, Origin, Run, Start, Uid, daily};

impl Session {
    /// Begins a run, and leaves any others that have something at stake to be continued. A refusal leaves
    /// the present run as it is.
    pub fn start(&mut self, start: &Start, context: Context) -> Result<(), Message> {
        self.start_ending(start, context, false)
    }

    /// The same, once the player has agreed to end the runs that it [displaces](Self::displaced_by).
    pub fn start_over(&mut self, start: &Start, context: Context) -> Result<(), Message> {
        self.start_ending(start, context, true)
    }

    /// Where the runs stand that `start` would take the place of, if they have anything at stake.
    pub fn displaced_by(&self, start: &Start, context: Context) -> Vec<RunRecord> {
        let Ok(Next::NewRun(next)) = start.resolve(&self.request, &self.run, &self.drafting, context) else {
            return Vec::new();
        };
        if *start == Start::Again {
            return Vec::from_iter(self.has_stake_beyond(&next).then(|| RunRecord::of(&self.run)));
        }
        let rivals = self.rivals(start, &next, context.save).into_iter().filter(|run| run.has_stake);
        rivals.map(|run| run.standing.clone()).collect()
    }

    fn start_ending(&mut self, start: &Start, mut context: Context, is_agreed: bool) -> Result<(), Message> {
        if self.phase() == Phase::Title {
            context.fresh_seed = self.run.setup().seed;
        }
        match start.resolve(&self.request, &self.run, &self.drafting, context)? {
            Next::SameRun(action) => self.go_on(action),
            Next::Continued(id) => self.open(id, context.save)?,
            Next::NewRun(next) => {
                let news = self.make_room(start, &next, context.save, is_agreed);
                self.replace_run(*next, context, news);
                self.is_scripts = *start == Start::AsRequested;
            }
        }
        Ok(())
    }

    fn go_on(&mut self, action: Action) {
        if let Some(recorder) = &mut self.recorder {
            recorder.note_earnings(&self.run);
            if self.run.is_ranked() {
                recorder.best_before = recorder.best_before.max(self.run.status().score);
            }
            self.apply(action);
            self.take_seats();
        }
    }

    fn open(&mut self, id: Uid, save: &Save) -> Result<(), Message> {
        let saved = save.runs.get(id).filter(|run| run.is_of(&self.request)).ok_or(Text("run.gone"))?;
        let (run, notice) = saved.open(self.request.game)?;
        let news = self.last_news(save);
        self.drafting = Drafting::of_code(run.setup().map.as_deref(), &self.request, save);
        (self.run, self.is_scripts) = (run, false);
        self.begin(saved.asked.clone(), save, news);
        self.notice = notice;
        self.pause();
        Ok(())
    }

    /// Ends the runs that `next` takes the place of. Returns that, and the present run's last word, as news.
    fn make_room(&mut self, start: &Start, next: &NewRun, save: &Save, is_agreed: bool) -> Save {
        let ends_present = match start {
            Start::Again => is_agreed || !self.has_stake_beyond(next),
            Start::WithParam { .. } | Start::DefaultParams if !self.run.mode().is_ranked => {
                !self.has_stake_beyond(next)
            }
            _ => !has_stake(&self.run),
        };
        if let Some(recorder) = self.recorder.as_mut().filter(|_| ends_present) {
            recorder.give_up(&self.run);
        }
        let mut news = self.last_news(save);
        let mut save = save.clone();
        save.merge(news.clone());
        let rivals = self.rivals(start, next, &save).into_iter().filter(|run| is_agreed || !run.has_stake);
        for id in rivals.map(|run| run.standing.run).chain(save.surplus_runs()) {
            news.merge(save.abandonment(id));
        }
        news
    }

    fn last_news(&mut self, save: &Save) -> Save {
        if let Some(recorder) = &mut self.recorder {
            recorder.drop_told_inheritance();
        }
        self.news(save.next_turn(), Moment::AtRest)
    }

    /// The unfinished runs that were begun in the same way as `next`, if a person is choosing it afresh.
    fn rivals<'a>(&self, start: &Start, next: &NewRun, save: &'a Save) -> Vec<&'a UnfinishedRun> {
        let is_afresh = matches!(start, Start::Play | Start::Level { .. } | Start::PlayMap { .. });
        let (table, asked) = (Table::of_setup(self.request.game, &next.setup), next.asked(&self.request));
        let is_rival = |run: &&UnfinishedRun| {
            is_afresh && run.is_like(&table, &asked, next.identity.origin) && run.map == next.setup.map
        };
        save.runs.iter().map(|(_, run)| run).filter(is_rival).collect()
    }

    /// Whether the present run holds anything that `next` would not take over, as a sandbox does its armies.
    fn has_stake_beyond(&self, next: &NewRun) -> bool {
        let is_taken_over =
            next.setup.resume.as_ref().is_some_and(|checkpoint| !checkpoint.carried.is_empty());
        self.recorder.as_ref().is_some_and(|recorder| recorder.keeps(&self.run))
            && has_stake(&self.run)
            && !is_taken_over
    }

    fn replace_run(&mut self, mut next: NewRun, context: Context, news: Save) {
        if self.is_lent {
            next.identity.origin = Origin::Lab;
        }
        let (game, asked) = (self.request.game, next.asked(&self.request));
        let NewRun { setup, identity, drafting, is_assisted } = next;
        let has_daily_ended = daily::has_ended(game, &setup, context.now);
        // The run that waits at the title is usually the one wanted, and may have been slow to make.
        if self.phase() == Phase::Title && setup == *self.run.setup() {
            self.run.identify(identity);
        } else {
            self.run = Run::new(game, setup, identity);
        }
        if is_assisted || self.is_lent {
            self.run.apply(Action::Assist).expect("help is never refused");
        }
        self.drafting = drafting;
        self.begin(asked, context.save, news);
        self.notice = self.run.flaw().or(has_daily_ended.then(|| Text("daily.has_ended").into()));
    }
}
