//! The course of `survive`: how a wave begins and ends, and where its chasers arrive.

use pursuit_sim::{Outcome, Rect, Rng, STEP, State, Vec2, math, steps, vec2};

use super::arena::ARENA;
use super::chaser::{ARRIVAL, Chaser, Mood};
use super::events::Event;
use super::hero::Hero;
use super::items::ItemKind;
use super::kinds::{DEAL, Kind};
use super::upgrades::Upgrade;
use super::waves::{LAST_WAVE, Wave};
use super::world::ChaseWorld;

/// Smaller than it looks, so that a graze is a close call and not a death.
const HERO_RADIUS: f32 = 11.0;
/// How long the horde is swept away for once a wave's time is up.
const SWEEP: u32 = steps(1.5);
/// Nothing arrives sooner than this into a wave, so that a hand can get back from the upgrade cards.
const OPENING_NOTICE: u32 = steps(1.6);
/// No group is centred nearer to the hero than this.
const SPAWN_DISTANCE: f32 = 300.0;
impl ChaseWorld {
    /// Empties the arena for a wave, and starts it or first offers upgrades.
    pub(super) fn prepare_wave(&mut self, number: u32, with_offer: bool) {
        self.wave = Wave { number, ..Wave::default() };
        self.rng = Rng::stream(self.seed, number);
        self.hero = Hero::new(ARENA / 2.0, HERO_RADIUS);
        self.horde.chasers.clear();
        self.items.clear();
        self.blasts.clear();
        self.offer = self.upgrades.offer(&mut self.rng).filter(|_| with_offer);
        self.combo = Default::default();
        (self.saved, self.saved_ids) = (self.progress, self.ids.clone());
        match self.offer {
            Some(_) => self.state = State::Setup,
            None => self.start_wave(),
        }
    }

    pub(super) fn take_upgrade(&mut self, upgrade: Upgrade) {
        self.upgrades.add(upgrade);
        self.progress.lives += u32::from(upgrade == Upgrade::Spare);
        self.prepare_wave(self.wave.number, false);
    }

    fn start_wave(&mut self) {
        self.state = State::Playing;
        self.wave.due = (self.wave.opening() * self.plenty() + 0.5).floor();
        self.send_groups();
        while self.open_gate() {}
        if self.upgrades.has(Upgrade::Bait) {
            self.place(ItemKind::Decoy);
        }
    }

    pub(super) fn run_wave(&mut self) {
        self.wave.age += 1;
        self.progress.steps = self.progress.steps.saturating_add(1);
        let (number, length) = (self.wave.number, self.wave.length());
        // Nothing is sent so late that it could only be swept away.
        if self.wave.age + steps(2.0) < length {
            self.wave.due += self.wave.rate() * self.plenty() * STEP;
            self.send_groups();
        } else if self.wave.age == length {
            self.earn(100 * number);
            self.sweep();
            self.events.add(Event::Cleared);
        } else if self.wave.age >= length + SWEEP {
            if number == LAST_WAVE {
                self.state = State::Over(Outcome::Won);
            } else {
                self.prepare_wave(number + 1, true);
            }
        }
    }

    fn plenty(&self) -> f32 {
        self.params.spawns * self.params.difficulty.pick(0.65, 1.0, 1.3)
    }

    fn send_groups(&mut self) {
        while self.wave.due > 0.5 {
            let dealt = DEAL[self.wave.groups as usize % DEAL.len()];
            let kind = if dealt.breed().first_wave <= self.wave.number { dealt } else { Kind::Dart };
            let (count, centre) = (self.wave.group_size(kind), self.spot_by_a_wall());
            self.wave.groups += 1;
            self.wave.due -= count as f32;
            let spacing = *kind.breed().radius.end() * 1.75;
            let spread = spacing * (count as f32).sqrt();
            let centre = Rect::sized(ARENA).grown(-spread - 8.0).hold(centre);
            for index in 0..count {
                // A sunflower's spiral packs any number evenly.
                let offset = math::direction(index as f32 * 2.4) * spacing * (index as f32 + 0.5).sqrt();
                let mut chaser =
                    Chaser::new(self.ids.issue(), kind, kind.breed(), centre + offset, &mut self.rng);
                chaser.enter(Mood::Arriving, ARRIVAL.max(OPENING_NOTICE.saturating_sub(self.wave.age)));
                self.horde.add(chaser);
            }
            self.events.add(Event::Announced);
        }
    }

    fn spot_by_a_wall(&mut self) -> Vec2 {
        let edge = Rect::sized(ARENA).grown(-50.0);
        loop {
            let spot = edge.hold(ARENA / 2.0 + self.rng.direction() * vec2(820.0, 460.0));
            if spot.distance(self.hero.at) >= SPAWN_DISTANCE {
                return spot;
            }
        }
    }
}
