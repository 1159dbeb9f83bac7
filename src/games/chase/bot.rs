//! The careful bot: it leads the horde to gates, keeps to open floor, and dashes when cornered.

use super::chaser::{Chaser, Mood};
use super::items::ItemKind;
use super::world::Chase;
use crate::sim::math::{self, TAU};
use crate::sim::{Bot, Command, Input, Inputs, Rect, Rng, STEP, Vec2};

/// Steps between decisions: about as quick as a good player.
const REACTION: u32 = 8;
const COURSES: u32 = 16;
/// Chasers further off than this are ignored.
const SIGHT: f32 = 380.0;
/// A gap narrower than this is a worry.
const COMFORT: f32 = 50.0;
/// What spending a dash costs, on the scale of danger.
const DASH_COST: f32 = 3.0;

/// A moment at which a course is judged.
struct Moment {
    /// From now.
    seconds: f32,
    /// How far the hero has gone by then, in seconds at full speed.
    travel: f32,
    weight: f32,
}

const fn moment(seconds: f32, travel: f32, weight: f32) -> Moment {
    Moment { seconds, travel, weight }
}

const FLYING: [Moment; 4] =
    [moment(0.1, 0.05, 3.0), moment(0.2, 0.15, 2.5), moment(0.35, 0.3, 1.0), moment(0.6, 0.55, 0.4)];
const DASHING: [Moment; 3] = [moment(0.33, 0.7, 3.0), moment(0.45, 0.85, 1.5), moment(0.6, 1.0, 0.6)];

pub struct Careful {
    rng: Rng,
    course: Vec2,
}

impl Bot<Chase> for Careful {
    fn new(seed: u32) -> Self {
        Self { rng: Rng::stream(seed, u32::MAX), course: Vec2::ZERO }
    }

    fn steer(&mut self, world: &Chase) -> Inputs {
        // A swarm's hero flies by itself.
        if world.is_swarm || !world.step.is_multiple_of(REACTION) {
            return Input::new(self.course, false).alone();
        }
        let pull = goal(world) * 0.5 + self.course * 0.15;
        let (flight, cost) = self.best_course(world, &FLYING, pull);
        self.course = flight;
        if cost > DASH_COST && world.hero.dashes >= 1.0 && world.hero.shield == 0 && !world.hero.is_dashing()
        {
            let (escape, escape_cost) = self.best_course(world, &DASHING, pull);
            if escape_cost + DASH_COST < cost {
                self.course = escape;
                return Input::new(escape, true).alone();
            }
        }
        Input::new(flight, false).alone()
    }

    fn decide(&mut self, _: &Chase) -> Command {
        Command::Choose(self.rng.below(3) as usize)
    }
}

impl Careful {
    /// The course with the least cost, and that cost: its danger, less how well it follows `pull`.
    fn best_course(&mut self, world: &Chase, moments: &[Moment], pull: Vec2) -> (Vec2, f32) {
        let (offset, mut best) = (self.rng.unit(), (Vec2::ZERO, f32::MAX));
        for index in 0..COURSES {
            let course = math::direction((index as f32 + offset) * TAU / COURSES as f32);
            let cost =
                moments.iter().fold(-course.dot(pull), |cost, moment| cost + danger(world, course, moment));
            if cost < best.1 {
                best = (course, cost);
            }
        }
        best
    }
}

/// The direction of the most tempting item that the horde does not bar, or else of the middle.
fn goal(world: &Chase) -> Vec2 {
    let hero = world.hero.at;
    let (mut best, mut most) = (world.arena / 2.0, 0.0);
    for item in world.items.iter() {
        let worth = match item.kind {
            ItemKind::Gate => world.horde.chasers.len().min(10) as f32,
            ItemKind::Gem => 0.5,
            ItemKind::Lure => 0.0,
            ItemKind::Nova | ItemKind::Freeze | ItemKind::Decoy => 14.0,
        };
        let (halfway, distance) = (hero.midpoint(item.at), hero.distance(item.at));
        let bars = |chaser: &&Chaser| chaser.mood.is_harmful() && chaser.gap_to(halfway) < distance / 2.0;
        let appeal =
            worth / (distance + 60.0 + 25.0 * world.horde.chasers.iter().filter(bars).count() as f32);
        if appeal > most {
            (best, most) = (item.at, appeal);
        }
    }
    (best - hero).normalize_or_zero()
}

fn danger(world: &Chase, course: Vec2, moment: &Moment) -> f32 {
    let (hero, floor) = (&world.hero, Rect::sized(world.arena));
    // Turning takes a moment, in which the hero carries on as it was.
    let free = hero.at + hero.velocity * 0.05 + course * world.hero_speed() * moment.travel;
    let at = floor.grown(-hero.radius).hold(free);
    let (mut worst, mut all) = (0.0f32, 0.0);
    for chaser in &world.horde.chasers {
        if chaser.mood == Mood::Charging || chaser.at.distance_squared(hero.at) < SIGHT * SIGHT {
            let worry = (1.0 - (gap_after(chaser, moment.seconds, at) - hero.radius) / COMFORT).max(0.0);
            let worry = worry.min(1.4) * worry.min(1.4) * worry.min(1.4);
            (worst, all) = (worst.max(worry), all + worry);
        }
    }
    moment.weight * (worst + all * 0.05 + free.distance(floor.grown(-60.0).hold(free)) * 0.004)
}

/// How near to `point` a chaser's edge is likely to be in `seconds`.
fn gap_after(chaser: &Chaser, seconds: f32, point: Vec2) -> f32 {
    let awake = (seconds - chaser.timer as f32 * STEP).max(0.0);
    match chaser.mood {
        Mood::Hunting | Mood::Touching => {
            chaser.gap_to(point - chaser.wish * seconds * 0.6) - chaser.speed * seconds * 0.35
        }
        Mood::Charging => chaser.gap_to(point - chaser.wish * seconds),
        Mood::Winding => chaser.gap_to(point - chaser.wish * awake),
        Mood::Arriving | Mood::Frozen if awake > 0.0 => chaser.gap_to(point),
        Mood::Arriving | Mood::Frozen => COMFORT * 2.0,
    }
}
