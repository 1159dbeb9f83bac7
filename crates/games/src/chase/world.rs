//! The state of a run in either mode, and the order of a step.

use pursuit_locale::{Message, Text};
use pursuit_sim::params::Tunable;
use pursuit_sim::{
    Checkpoint, Checkpoints, Entity, Ids, Input, Inputs, Outcome, Pool, Readout, Rect, Results, Rng, STEP,
    Setup, State, Status, Tally, Vec2, World, digest, steps, vec2,
};
use serde::{Deserialize, Serialize};

use super::arena::ARENA;
use super::blast::{Blast, Cause};
use super::chaser::{Chaser, Mood};
use super::combo::Combo;
use super::events::Event;
use super::hero::Hero;
use super::horde::{Horde, Hunt};
use super::items::{Item, MOST_ITEMS};
use super::kinds::{Kind, SWARMER, Tactic};
use super::neighbours::CELL;
use super::params::{Params, SWARM};
use super::upgrades::{Upgrade, Upgrades};
use super::waves::{LAST_WAVE, Wave};
use crate::{Choice, Command, Commanded, GameWorld};

/// The most chasers at once in `survive`.
const MOST_CHASERS: usize = 900;
/// The arena of `swarm` grows to give each chaser this much floor: four times its own.
const FLOOR_EACH: f32 = 3000.0;
const SWARM_HERO_RADIUS: f32 = 20.0;
/// As many as `lives` allows, and a spare.
const MOST_LIVES: u32 = 100;
/// Seconds to win back one dash.
const RECHARGE: f32 = 3.5;

/// What a run carries from wave to wave.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub score: u32,
    pub lives: u32,
    pub steps: u32,
    pub kills: u32,
    pub close_calls: u32,
    /// The most kills by one blast.
    pub best_blast: u32,
}

digest!(Progress { score, lives, steps, kills, close_calls, best_blast });

/// What a checkpoint carries, besides the score and lives.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Carried {
    pub upgrades: Upgrades,
    /// Whether an upgrade is still to be chosen.
    pub has_offer: bool,
    pub steps: u32,
    pub kills: u32,
    pub close_calls: u32,
    pub best_blast: u32,
}

#[derive(Clone)]
pub struct ChaseWorld {
    pub params: Params,
    pub is_swarm: bool,
    pub arena: Vec2,
    pub state: State,
    /// Steps played since this world was made.
    pub step: u32,
    pub hero: Hero,
    pub horde: Horde,
    pub wave: Wave,
    pub items: Pool<Item>,
    pub blasts: Pool<Blast>,
    pub combo: Combo,
    pub progress: Progress,
    pub upgrades: Upgrades,
    /// The upgrades to choose from, in set-up.
    pub offer: Option<[Upgrade; 3]>,
    pub events: Pool<Event>,
    pub ids: Ids,
    pub rng: Rng,
    /// `progress` and `ids` as this wave began.
    pub(super) saved: Progress,
    pub(super) saved_ids: Ids,
    pub(super) seed: u32,
}

digest!(ChaseWorld {
    params, is_swarm, arena, state, hero, horde, wave, items, blasts, combo, progress, upgrades, offer, ids,
    rng, saved, seed,
} skip { step, events, saved_ids });

impl ChaseWorld {
    /// The hero's full speed, in units a second.
    pub fn hero_speed(&self) -> f32 {
        if self.is_swarm {
            self.params.cruise
        } else {
            self.params.speed * self.upgrades.scale(Upgrade::Swift, 1.15)
        }
    }

    /// What scales every chaser's speed.
    pub fn pace(&self) -> f32 {
        self.params.pace
            * self.params.difficulty.pick(0.85, 1.0, 1.1)
            * if self.is_swarm { 1.0 } else { self.wave.pace() }
    }

    fn hunt(&self) -> Hunt {
        let Hero { at, velocity, radius, .. } = self.hero;
        let (at, velocity, mire) = match self.lure() {
            Some(lure) => (lure.at, Vec2::ZERO, 1.0),
            None => (at, velocity, self.upgrades.scale(Upgrade::Mire, 0.7)),
        };
        let tactic = if self.is_swarm { self.params.steering } else { Tactic::Direct };
        let Params { foresight, separation, .. } = self.params;
        Hunt { at, velocity, radius, tactic, foresight, pace: self.pace(), mire, keeps_apart: separation }
    }

    fn release_swarm(&mut self) {
        self.hero.drift(Vec2::ONE, self.params.cruise);
        let floor = Rect::sized(self.arena).grown(-*SWARMER.radius.end());
        while self.horde.chasers.len() < self.params.chasers as usize {
            let at = self.rng.point_in(floor);
            if at.distance(self.hero.at) > 150.0 {
                self.horde.add(Chaser::new(self.ids.issue(), Kind::Dart, &SWARMER, at, &mut self.rng));
            }
        }
    }

    /// Picks up from a checkpoint. Returns whether an upgrade was still to be chosen there.
    fn restore(&mut self, from: &Checkpoint) -> bool {
        let Carried { upgrades, has_offer, steps, kills, close_calls, best_blast } =
            from.carried().unwrap_or_default();
        let lives = from.lives.unwrap_or(self.progress.lives).clamp(1, MOST_LIVES);
        self.upgrades = upgrades;
        self.ids = from.details().unwrap_or(self.ids.clone());
        self.progress = Progress { score: from.score, lives, steps, kills, close_calls, best_blast };
        has_offer
    }

    fn checkpoint_at(&self, level: u32, progress: &Progress, has_offer: bool) -> Checkpoint {
        let Progress { score, lives, steps, kills, close_calls, best_blast } = *progress;
        let carried = Carried { upgrades: self.upgrades, has_offer, steps, kills, close_calls, best_blast };
        Checkpoint::new(level, score, Some(lives), &carried)
    }

    fn move_hero(&mut self, input: Input) {
        let from = self.hero.at;
        self.hero.recharge(STEP / RECHARGE * self.upgrades.scale(Upgrade::Battery, 2.0));
        if self.hero.fly(input, self.hero_speed(), self.arena) {
            self.events.add(Event::Dashed);
            if self.upgrades.has(Upgrade::Mines) {
                self.detonate(Cause::Mine, from, 95.0, steps(0.5));
            }
        }
    }

    fn change_moods(&mut self, hunt: &Hunt) {
        for chaser in &mut self.horde.chasers {
            if let Some(mood @ (Mood::Winding | Mood::Charging)) =
                chaser.think(self.hero.at, hunt.at, ARENA, hunt.pace)
            {
                self.events.add(Event::Saw(mood));
            }
        }
    }
}

impl World for ChaseWorld {
    fn new(setup: &Setup) -> Self {
        let (params, is_swarm) = (setup.params.typed::<Params>(), setup.mode == SWARM);
        let growth = if is_swarm {
            (params.chasers as f32 * FLOOR_EACH / ARENA.element_product()).sqrt()
        } else {
            1.0
        };
        // Whole multiples of 16 by 9 keep the shape exact.
        let arena = vec2(16.0, 9.0) * (growth.max(1.0) * ARENA.x / 16.0).ceil();
        let mut world = Self {
            params,
            is_swarm,
            arena,
            state: State::Playing,
            step: 0,
            hero: Hero::new(arena / 2.0, SWARM_HERO_RADIUS),
            horde: Horde::new(arena, if is_swarm { params.chasers as usize } else { MOST_CHASERS }),
            wave: Wave { number: setup.level(), ..Wave::default() },
            items: Pool::new(MOST_ITEMS),
            blasts: Pool::new(32),
            combo: Combo::default(),
            progress: Progress { lives: params.lives, ..Progress::default() },
            upgrades: Upgrades::default(),
            offer: None,
            events: Pool::new(48),
            ids: Ids::default(),
            rng: Rng::new(setup.seed),
            saved: Progress::default(),
            saved_ids: Ids::default(),
            seed: setup.seed,
        };
        // The first id is the hero's.
        world.ids.issue();
        if is_swarm {
            world.release_swarm();
        } else {
            let with_offer = setup.resume.as_ref().is_some_and(|checkpoint| world.restore(checkpoint));
            world.prepare_wave(setup.level(), with_offer);
        }
        world
    }

    fn step(&mut self, inputs: Inputs) {
        self.events.clear();
        self.step = self.step.wrapping_add(1);
        self.move_hero(inputs[0]);
        let hunt = self.hunt();
        if !self.is_swarm {
            self.change_moods(&hunt);
        }
        self.horde.step(&hunt);
        if self.is_swarm {
            return;
        }
        self.collect_items();
        self.spread_blasts();
        self.cut_with_saws();
        self.combo.cool();
        self.meet_chasers();
        self.supply_items();
        if self.state == State::Playing {
            self.run_wave();
        }
    }

    fn status(&self) -> Status {
        Status {
            state: self.state,
            score: self.progress.score,
            lives: self.progress.lives,
            level: self.wave.number,
        }
    }

    fn size(&self) -> Vec2 {
        self.arena
    }

    fn cell(&self) -> f32 {
        CELL
    }

    fn entities(&self, visit: &mut dyn FnMut(Entity)) {
        self.visit_entities(visit);
    }

    fn readout(&self) -> Readout {
        self.status_readout()
    }

    fn checkpoints(&self) -> Checkpoints {
        let has_won = self.state == State::Over(Outcome::Won);
        Checkpoints {
            level_start: (!self.is_swarm).then(|| {
                self.checkpoint_at(self.wave.number, &self.saved, self.offer.is_some())
                    .with_details(&self.saved_ids)
            }),
            retry: None,
            sequel: has_won.then(|| self.checkpoint_at(LAST_WAVE + 1, &self.progress, true)),
        }
    }

    fn results(&self) -> Results {
        Results {
            verdict: (self.state == State::Over(Outcome::Lost)).then_some(Text("chase.verdict.caught")),
            tallies: vec![
                Tally { name: Text("chase.tally.kills"), count: self.progress.kills },
                Tally { name: Text("chase.tally.best_blast"), count: self.progress.best_blast },
                Tally { name: Text("chase.tally.close_calls"), count: self.progress.close_calls },
            ],
            stars: Vec::new(),
        }
    }

    fn params_mut(&mut self) -> &mut dyn Tunable {
        &mut self.params
    }
}

impl GameWorld for ChaseWorld {
    fn as_commanded(&self) -> Option<&dyn Commanded> {
        Some(self)
    }

    fn as_commanded_mut(&mut self) -> Option<&mut dyn Commanded> {
        Some(self)
    }
}

impl Commanded for ChaseWorld {
    fn command(&mut self, command: Command) -> Result<(), Message> {
        let index = match command {
            Command::Choose(index) => index,
            Command::Proceed => 0,
            _ => return Ok(()),
        };
        if let Some(upgrade) = self.offer.and_then(|offer| offer.get(index).copied()) {
            self.take_upgrade(upgrade);
        }
        Ok(())
    }

    fn choices(&self) -> Vec<Choice> {
        self.offer.into_iter().flatten().map(Upgrade::choice).collect()
    }
}
