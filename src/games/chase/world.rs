//! The state of a run in either mode, and the order of a step.

use bytemuck::cast_slice;

use super::chaser::{Chaser, Kind, Mood, SWARMER};
use super::combat::{Blast, Cause, Combo};
use super::hero::Hero;
use super::horde::{Horde, Hunt, Tactic};
use super::items::{Item, ItemKind, MOST_ITEMS};
use super::neighbours::CELL;
use super::params::{Params, SWARM};
use super::upgrades::{CARDS, Upgrade, Upgrades};
use super::waves::{LAST_WAVE, Wave};
use crate::sim::{
    Checkpoint, Checksum, Choice, Command, Difficulty, Entity, Id, Ids, Input, Inputs, Message, Outcome,
    Pool, Rect, Rng, STEP, Setup, State, Status, Text, Vec2, World, math, steps, vec2,
};
use crate::text;

/// The arena of `survive`, and the smallest of `swarm`.
pub const ARENA: Vec2 = vec2(1280.0, 720.0);
pub const HERO_ID: Id = 1;
/// The most chasers at once in `survive`.
const MOST_CHASERS: usize = 900;
/// The arena of `swarm` grows to give each chaser this much floor: four times its own.
const FLOOR_EACH: f32 = 3000.0;
const SWARM_HERO_RADIUS: f32 = 20.0;
/// Seconds to win back one dash.
const RECHARGE: f32 = 3.5;

/// What happened in the last step, for the view.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Announced,
    /// A saw began to wind up or to charge.
    Saw(Mood),
    Dashed,
    Took(ItemKind, Vec2),
    Burst {
        cause: Cause,
        at: Vec2,
        reach: f32,
    },
    /// A blast has ended, and its kills are counted.
    Spent {
        at: Vec2,
        kills: u32,
        points: u32,
    },
    Killed(Kind, Vec2),
    CloseCall,
    Hurt,
    Cleared,
}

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

pub struct Chase {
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
    /// `progress` as this wave began.
    pub(super) saved: Progress,
    pub(super) seed: u32,
    pub(super) difficulty: Difficulty,
}

impl Chase {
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
            * self.difficulty.pick(0.85, 1.0, 1.1)
            * if self.is_swarm { 1.0 } else { self.wave.pace() }
    }

    fn hunt(&self) -> Hunt {
        let Hero { at, velocity, radius, .. } = self.hero;
        let (at, velocity, mire) = match self.lure() {
            Some(lure) => (lure.at, Vec2::ZERO, 1.0),
            None => (at, velocity, self.upgrades.scale(Upgrade::Mire, 0.7)),
        };
        let tactic = match self.params.steering as u32 {
            1 if self.is_swarm => Tactic::Intercept,
            2 if self.is_swarm => Tactic::Surround,
            _ => Tactic::Direct,
        };
        let Params { foresight, separation, .. } = self.params;
        Hunt {
            at,
            velocity,
            radius,
            tactic,
            foresight,
            pace: self.pace(),
            mire,
            keeps_apart: separation > 0.0,
        }
    }

    fn release_swarm(&mut self) {
        self.hero.drift(Vec2::ONE, self.params.cruise);
        let floor = Rect::sized(self.arena).grown(-SWARMER.radius.1);
        while self.horde.chasers.len() < self.params.chasers as usize {
            let at = self.rng.point_in(floor);
            if at.distance(self.hero.at) > 150.0 {
                self.horde.add(Chaser::new(self.ids.issue(), Kind::Dart, &SWARMER, at, &mut self.rng));
            }
        }
    }

    /// Picks up from a checkpoint. Returns whether an upgrade was still to be chosen there.
    fn restore(&mut self, from: &Checkpoint) -> bool {
        let mut extra = [0; 6];
        extra.iter_mut().zip(&from.extra).for_each(|(place, &word)| *place = word);
        let [upgrades, with_offer, steps, kills, close_calls, best_blast] = extra;
        let lives = if from.lives == 0 { self.progress.lives } else { from.lives.min(100) };
        self.upgrades = Upgrades(upgrades);
        self.progress = Progress { score: from.score, lives, steps, kills, close_calls, best_blast };
        with_offer != 0
    }

    fn checkpoint_at(&self, level: u32, progress: &Progress, with_offer: bool) -> Checkpoint {
        let Progress { score, lives, steps, kills, close_calls, best_blast } = *progress;
        let extra = vec![self.upgrades.0, with_offer.into(), steps, kills, close_calls, best_blast];
        Checkpoint { level, score, lives, extra }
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

impl World for Chase {
    fn new(setup: &Setup) -> Self {
        let (params, is_swarm) = (Params::new(&setup.values), setup.mode == SWARM);
        let growth =
            if is_swarm { (params.chasers * FLOOR_EACH / ARENA.element_product()).sqrt() } else { 1.0 };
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
            progress: Progress { lives: params.lives as u32, ..Progress::default() },
            upgrades: Upgrades::default(),
            offer: None,
            events: Pool::new(48),
            ids: Ids::default(),
            rng: Rng::new(setup.seed),
            saved: Progress::default(),
            seed: setup.seed,
            difficulty: setup.difficulty(),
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

    fn command(&mut self, command: Command) -> Result<(), Message> {
        match (command, self.offer) {
            (Command::Tune(row, value), _) if row < self.params.values().len() => self.params.set(row, value),
            (Command::Choose(index @ 0..3), Some(offer)) => self.take_upgrade(offer[index]),
            (Command::Proceed, Some(offer)) => self.take_upgrade(offer[0]),
            _ => {}
        }
        Ok(())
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
        let Hero { at, velocity, wish, radius, glide, .. } = self.hero;
        let entity = &mut Entity { health: 1.0, velocity, wish, heading: glide.heading, ..Entity::default() };
        show(visit, entity, HERO_ID, "player", self.hero.state(), at, radius);
        entity.target = Some(self.lure().map_or(HERO_ID, |lure| lure.id));
        for &Chaser { id, kind, mood, at, radius, velocity, wish, .. } in &self.horde.chasers {
            (entity.velocity, entity.wish, entity.heading) = (velocity, wish, math::angle_of(wish));
            show(visit, entity, id, kind.breed().name, mood.name(), at, radius);
        }
        (entity.target, entity.wish) = (None, Vec2::ZERO);
        for item in self.items.iter() {
            (entity.heading, entity.sight) = match item.kind {
                ItemKind::Gate => (math::wrap_angle(item.angle()), self.gate_reach()),
                _ => (0.0, 0.0),
            };
            entity.velocity = item.velocity;
            let state = if item.is_opening() { "opening" } else { "ready" };
            show(visit, entity, item.id, item.kind.name(), state, item.at, item.kind.radius());
        }
        for mine in self.blasts.iter().filter(|blast| blast.fuse > 0) {
            (entity.velocity, entity.heading, entity.sight) = (Vec2::ZERO, 0.0, mine.reach);
            show(visit, entity, mine.id, "mine", "ready", mine.at, 8.0);
        }
    }

    fn checksum(&self, sum: &mut Checksum) {
        let Self { hero, wave, combo, progress, .. } = self;
        sum.rng(&self.rng).floats(self.params.values());
        sum.vector(hero.at).vector(hero.velocity);
        sum.floats(&[hero.glide.heading, hero.glide.speed, hero.dashes, wave.due]);
        let flags = [self.offer.is_some(), hero.was_pressed, hero.is_drifting, combo.is_brushed];
        sum.words(&[
            self.ids.clone().issue(),
            self.upgrades.0,
            hero.dash,
            hero.shield,
            progress.score,
            progress.lives,
        ])
        .words(&[wave.number, wave.age, wave.groups, combo.bonus, combo.idle, combo.wait]);
        sum.bytes(cast_slice(&flags));
        sum.words(cast_slice(&self.horde.chasers))
            .words(cast_slice(&self.items))
            .words(cast_slice(&self.blasts));
    }

    fn checkpoint(&self) -> Option<Checkpoint> {
        (!self.is_swarm).then(|| self.checkpoint_at(self.wave.number, &self.saved, self.offer.is_some()))
    }

    fn sequel(&self) -> Option<Checkpoint> {
        (self.state == State::Over(Outcome::Won))
            .then(|| self.checkpoint_at(LAST_WAVE + 1, &self.progress, true))
    }

    fn choices(&self) -> Vec<Choice> {
        let mut choices = Vec::new();
        for &upgrade in self.offer.as_slice().as_flattened() {
            choices.push(CARDS[upgrade as usize].1);
        }
        choices
    }

    fn verdict(&self) -> Option<Text> {
        (self.state == State::Over(Outcome::Lost)).then_some(text!("Caught", "被追上了"))
    }

    fn tally(&self) -> Vec<(Text, u32)> {
        vec![
            (text!("Kills", "消灭数"), self.progress.kills),
            (text!("Biggest blast", "最大爆炸"), self.progress.best_blast),
            (text!("Close calls", "擦身而过"), self.progress.close_calls),
        ]
    }
}

/// Fills in what every entity has, and shows it.
fn show(
    visit: &mut dyn FnMut(Entity),
    entity: &mut Entity,
    id: Id,
    kind: &'static str,
    state: &'static str,
    at: Vec2,
    radius: f32,
) {
    (entity.id, entity.kind, entity.state, entity.at, entity.radius) = (id, kind, state, at, radius);
    visit(*entity);
}
