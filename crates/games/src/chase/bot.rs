//! The careful bot: it leads the horde to gates, keeps to open floor, and dashes when cornered.

use pursuit_sim::math::{self, TAU};
use pursuit_sim::{Input, Inputs, Rect, Rng, STEP, Vec2};

use super::arena::ARENA;
use super::chaser::{Chaser, Mood};
use super::hero::Hero;
use super::items::ItemKind;
use super::world::ChaseWorld;
use crate::casual::{Limited, heeded_within};
use crate::{Bot, Command};

/// Steps between decisions: about as quick as a good player.
const REACTION: u32 = 8;
const COURSES: u32 = 16;
/// Chasers further off than this are ignored.
const SIGHT: f32 = 240.0;
/// A gap narrower than this is a worry.
const COMFORT: f32 = 50.0;
/// What spending a dash costs, on the scale of danger.
const DASH_COST: f32 = 3.0;
/// A course is flown ahead in the mind, and judged this many times, at intervals of this many steps.
const MOMENTS: u32 = 6;
const INTERVAL: u32 = 6;
/// Each moment counts for this share of the one before.
const DISCOUNT: f32 = 0.75;

pub struct ChaseBot {
    rng: Rng,
    course: Vec2,
    looks_ahead: bool,
}

impl Bot for ChaseBot {
    type World = ChaseWorld;

    fn new(seed: u32) -> Self {
        Self { rng: Rng::stream(seed, u32::MAX), course: Vec2::ZERO, looks_ahead: true }
    }

    fn steer(&mut self, world: &ChaseWorld) -> Inputs {
        if !self.looks_ahead {
            return by_instinct(world).alone();
        }
        let mut best = Input::new(self.course, false);
        // A swarm's hero flies by itself.
        if !world.is_swarm && world.step.is_multiple_of(REACTION) {
            let (pull, offset, mut least) =
                (goal(world) * 0.5 + self.course * 0.15, self.rng.unit(), f32::MAX);
            // Every course without a dash, and then with one.
            for index in 0..COURSES * 2 {
                let course = math::direction((index as f32 + offset) * TAU / COURSES as f32);
                let input = Input::new(course, index >= COURSES);
                let cost = judge(world, input, f32::from(input.action) * DASH_COST - course.dot(pull), least);
                if cost < least {
                    (self.course, best, least) = (course, input, cost);
                }
            }
        }
        best.alone()
    }

    fn decide(&mut self, _: &ChaseWorld) -> Command {
        Command::Choose(self.rng.below(3) as usize)
    }
}

impl Limited for ChaseBot {
    fn without_foresight(seed: u32) -> Self {
        Self { looks_ahead: false, ..Self::new(seed) }
    }

    /// The whole arena fits a phone.
    fn perceive(seen: &mut ChaseWorld, now: &ChaseWorld) {
        (seen.hero, seen.items) = (now.hero, now.items.clone());
        let (own, chasers) = (now.hero.at, &mut seen.horde.chasers);
        let reach = heeded_within(own, chasers.iter().map(|chaser| chaser.at));
        chasers.retain(|chaser| chaser.at.distance(own) <= reach);
    }
}

/// Heads for its goal, slides round what is near, and dashes at the last moment.
fn by_instinct(world: &ChaseWorld) -> Input {
    const BERTH: f32 = 190.0;
    const PANIC: f32 = 60.0;
    let (hero, pull, mut fear, mut nearest) = (world.hero.at, goal(world), Vec2::ZERO, f32::MAX);
    for chaser in &world.horde.chasers {
        let gap = chaser.gap_to(hero);
        let nearness = math::progress(gap, BERTH, 0.0);
        fear += (hero - chaser.at).normalize_or_zero() * (nearness * nearness * 5.0);
        nearest =
            if matches!(chaser.mood, Mood::Arriving | Mood::Frozen) { nearest } else { nearest.min(gap) };
    }
    let walls = (Rect::sized(ARENA).grown(-90.0).hold(hero) - hero) / 45.0;
    let round = fear.perp() * 0.6f32.copysign(fear.perp().dot(pull + walls));
    Input::new((pull + fear + round + walls).normalize_or_zero(), nearest < PANIC && !world.hero.was_pressed)
}

/// Adds the danger of holding `input` to `cost`, and gives up once that passes `limit`.
fn judge(world: &ChaseWorld, input: Input, mut cost: f32, limit: f32) -> f32 {
    let (mut hero, mut weight) = (world.hero, 2.5);
    for step in 1..MOMENTS * INTERVAL + 1 {
        if cost >= limit {
            break;
        }
        hero.fly(input, world.hero_speed(), world.arena);
        if step.is_multiple_of(INTERVAL) && !hero.is_dashing() {
            cost += weight * danger(world, &hero, step as f32 * STEP);
            weight *= DISCOUNT;
        }
    }
    cost
}

/// The direction of the most tempting item, or else of the middle.
fn goal(world: &ChaseWorld) -> Vec2 {
    let hero = world.hero.at;
    let (mut best, mut most) = (ARENA / 2.0, 0.0);
    for item in world.items.iter() {
        let worth = match item.kind {
            ItemKind::Gate => world.horde.chasers.len().min(10) as f32,
            ItemKind::Gem => 0.5,
            ItemKind::Lure => 0.0,
            ItemKind::Nova | ItemKind::Freeze | ItemKind::Decoy => 14.0,
        };
        let appeal = worth / (hero.distance(item.at) + 60.0);
        if appeal > most {
            (best, most) = (item.at, appeal);
        }
    }
    (best - hero).normalize_or_zero()
}

/// For `hero` as it will be in `seconds`.
fn danger(world: &ChaseWorld, hero: &Hero, seconds: f32) -> f32 {
    let (mut worst, mut all) = (0.0f32, 0.0);
    for chaser in &world.horde.chasers {
        if chaser.mood == Mood::Charging || chaser.at.distance_squared(hero.at) < SIGHT * SIGHT {
            let worry = (1.0 - (gap_after(chaser, seconds, hero.at) - hero.radius) / COMFORT).clamp(0.0, 1.4);
            let worry = worry * worry * worry;
            (worst, all) = (worst.max(worry), all + worry);
        }
    }
    worst + all * 0.05 + hero.at.distance(Rect::sized(ARENA).grown(-70.0).hold(hero.at)) * 0.005
}

/// How near to `point` a chaser's edge is likely to be in `seconds`.
fn gap_after(chaser: &Chaser, seconds: f32, point: Vec2) -> f32 {
    let awake = seconds - chaser.timer as f32 * STEP;
    // For how long it keeps to its line, and how far it may come on besides.
    let (straight, swerve) = match chaser.mood {
        Mood::Hunting | Mood::Touching => (seconds * 0.6, chaser.speed * seconds * 0.35),
        Mood::Charging => (seconds, 0.0),
        Mood::Winding if awake > 0.0 => (awake, 0.0),
        Mood::Arriving | Mood::Frozen if awake <= 0.0 => return COMFORT * 2.0,
        _ => (0.0, 0.0),
    };
    chaser.gap_to(point - chaser.wish * straight) - swerve
}
