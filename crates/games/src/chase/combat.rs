//! How chasers die, how the hero is hurt, and what it all scores.

use pursuit_sim::{Outcome, State, Vec2, steps};

use super::arena::ARENA;
use super::blast::{Blast, Cause};
use super::chaser::{Chaser, Mood};
use super::combo::Combo;
use super::events::Event;
use super::items::ItemKind;
use super::upgrades::Upgrade;
use super::world::ChaseWorld;

/// A chaser that comes this near to touching the hero, and then leaves, is a close call.
const CLOSE: f32 = 22.0;
const CLOSE_CALL_POINTS: u32 = 25;
const CLOSE_CALL_GAP: u32 = steps(0.8);
/// A blast raises the multiplier by one for each this many kills.
pub const BIG_BLAST: u32 = 8;
pub const SHIELD: u32 = steps(2.5);
/// How far round the hero a lost life clears.
const MERCY_REACH: f32 = 230.0;

#[derive(Clone, Copy)]
enum Victims {
    All,
    Frozen,
    NotCharging,
}

impl ChaseWorld {
    /// Scores `points` times the multiplier.
    pub(super) fn earn(&mut self, points: u32) {
        self.progress.score = self.progress.score.saturating_add(points * self.combo.multiplier());
    }

    pub(super) fn detonate(&mut self, cause: Cause, at: Vec2, reach: f32, fuse: u32) {
        self.blasts.add(Blast { id: self.ids.issue(), cause, at, reach, fuse, age: 0, kills: 0, points: 0 });
    }

    /// Ends a wave with a blast that takes the whole arena.
    pub(super) fn sweep(&mut self) {
        self.detonate(Cause::Mercy, self.hero.at, ARENA.length(), 0);
    }

    pub(super) fn freeze(&mut self, centre: Vec2, reach: f32, steps: u32) {
        for chaser in &mut self.horde.chasers {
            if chaser.mood != Mood::Arriving && chaser.gap_to(centre) < reach {
                let left = if chaser.mood == Mood::Frozen { chaser.timer } else { 0 };
                chaser.enter(Mood::Frozen, steps.max(left));
            }
        }
    }

    pub(super) fn spread_blasts(&mut self) {
        for index in (0..self.blasts.len()).rev() {
            let mut blast = self.blasts.remove(index);
            if blast.fuse > 0 {
                blast.fuse -= 1;
            } else {
                self.spread(&mut blast);
            }
            if blast.progress() < 1.0 {
                self.blasts.add(blast);
            } else {
                let Blast { at, kills, points, .. } = blast;
                self.progress.best_blast = self.progress.best_blast.max(kills);
                self.combo.raise(kills / BIG_BLAST);
                self.events.add(Event::Spent { at, kills, points });
            }
        }
    }

    fn spread(&mut self, blast: &mut Blast) {
        if blast.age == 0 {
            self.events.add(Event::Burst { cause: blast.cause, at: blast.at, reach: blast.reach });
        }
        blast.age += 1;
        let before = self.progress;
        self.destroy(blast.at, blast.radius(), blast.cause != Cause::Mercy, Victims::All);
        blast.kills += self.progress.kills - before.kills;
        blast.points += self.progress.score - before.score;
    }

    /// A charging saw cuts down all but other charging saws, and the hero takes the credit.
    pub(super) fn cut_with_saws(&mut self) {
        // A kill moves the last chaser into its place, so going backward misses no saw.
        for index in (0..self.horde.chasers.len()).rev() {
            if let Some(&Chaser { mood: Mood::Charging, at, radius, .. }) = self.horde.chasers.get(index) {
                self.destroy(at, radius, true, Victims::NotCharging);
            }
        }
    }

    /// Shatters what the hero may shatter, then takes a life or notes a close call.
    pub(super) fn meet_chasers(&mut self) {
        let (at, radius, is_dashing) = (self.hero.at, self.hero.radius, self.hero.is_dashing());
        let rams = is_dashing && self.upgrades.has(Upgrade::Ram);
        self.destroy(at, radius + 12.0, true, if rams { Victims::All } else { Victims::Frozen });
        if self.hero.shield > 0 || self.wave.is_cleared() {
            return;
        }
        let harmful = self.horde.chasers.iter().filter(|chaser| chaser.mood.is_harmful());
        let gap = harmful.fold(f32::MAX, |least, chaser| least.min(chaser.gap_to(at))) - radius;
        let was_brushed = std::mem::replace(&mut self.combo.is_brushed, gap < CLOSE);
        if gap <= 0.0 && !is_dashing {
            self.lose_life();
        } else if was_brushed && !self.combo.is_brushed && self.combo.wait == 0 {
            self.earn(CLOSE_CALL_POINTS);
            self.combo.raise(1);
            self.combo.wait = CLOSE_CALL_GAP;
            self.progress.close_calls = self.progress.close_calls.saturating_add(1);
            self.events.add(Event::CloseCall);
            if self.upgrades.has(Upgrade::Daredevil) {
                self.detonate(Cause::Mine, at, 80.0, 0);
            }
        }
    }

    fn lose_life(&mut self) {
        self.progress.lives -= 1;
        self.combo = Combo::default();
        self.hero.shield = SHIELD;
        self.events.add(Event::Hurt);
        if self.progress.lives == 0 {
            self.state = State::Over(Outcome::Lost);
        } else {
            self.detonate(Cause::Mercy, self.hero.at, MERCY_REACH, 0);
        }
    }

    /// Removes the `victims` that reach into a circle. Those still to arrive are safe until the wave ends.
    fn destroy(&mut self, centre: Vec2, radius: f32, scores: bool, victims: Victims) {
        for index in (0..self.horde.chasers.len()).rev() {
            let chaser = &self.horde.chasers[index];
            let is_doomed = match (victims, chaser.mood) {
                (Victims::Frozen, mood) => mood == Mood::Frozen,
                (Victims::NotCharging, Mood::Charging) => false,
                (_, mood) => mood != Mood::Arriving || self.wave.is_cleared(),
            };
            if !is_doomed || chaser.gap_to(centre) >= radius {
                continue;
            }
            let Chaser { kind, at, .. } = self.horde.chasers.remove(index);
            // A big blast fills the list, so kills leave room in it for everything else.
            if self.events.len() < 12 {
                self.events.add(Event::Killed(kind, at));
            }
            if scores {
                self.progress.kills = self.progress.kills.saturating_add(1);
                self.earn(kind.breed().points);
                if self.rng.below(40) < kind.breed().points {
                    self.drop_item(ItemKind::Gem, at);
                }
            }
        }
    }
}
