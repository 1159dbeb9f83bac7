//! A limit that makes any bot play about as a casual player does, since balance is for people.

use std::collections::VecDeque;

use pursuit_sim::{Input, Inputs, Rng, Vec2, math, steps};

use crate::{Bot, Command};

/// How late it sees all but its own body.
const DELAY: u32 = steps(0.25);
/// Its aim is off by up to this, evenly either way: 12° on average. The error changes this often.
const WORST_AIM: f32 = 24.0 * math::PI / 180.0;
const AIM_STEPS: u32 = steps(0.4);
const MOST_THREATS: usize = 5;
/// Now and then it just keeps on as it was.
const LAPSE_STEPS: u32 = steps(0.5);
const STEPS_BETWEEN_LAPSES: u32 = steps(10.0);

/// What the limit needs to know of a game.
pub trait Limited: Bot<World: Clone> {
    /// The steps that the bot already takes to react.
    const OWN_DELAY: u32 = 0;
    /// Whether it gives any input in play.
    const STEERS: bool = true;

    /// One that never simulates ahead.
    fn without_foresight(seed: u32) -> Self;

    /// Turns a world of a moment ago into what the player goes by: their own body as it is `now`, only what a
    /// phone's screen shows, and only the [nearest threats](heeded_within).
    fn perceive(earlier: &mut Self::World, now: &Self::World);
}

/// How far off the farthest threat is that is still heeded.
pub fn heeded_within(own: Vec2, threats: impl Iterator<Item = Vec2>) -> f32 {
    let mut distances = Vec::from_iter(threats.map(|threat| threat.distance(own)));
    distances.sort_by(f32::total_cmp);
    distances.get(MOST_THREATS - 1).copied().unwrap_or(f32::MAX)
}

pub struct Casual<B: Limited> {
    bot: B,
    rng: Rng,
    /// Oldest first.
    seen: VecDeque<B::World>,
    aim_error: f32,
    lapse: u32,
    last: Inputs,
}

impl<B: Limited> Bot for Casual<B> {
    type World = B::World;

    fn new(seed: u32) -> Self {
        let (bot, rng) = (B::without_foresight(seed), Rng::stream(seed, u32::MAX - 1));
        Self { bot, rng, seen: VecDeque::new(), aim_error: 0.0, lapse: 0, last: Inputs::default() }
    }

    fn steer(&mut self, world: &B::World) -> Inputs {
        if !B::STEERS {
            return Inputs::default();
        }
        self.seen.push_back(world.clone());
        let is_due = self.seen.len() as u32 > DELAY.saturating_sub(B::OWN_DELAY);
        let Some(mut seen) = is_due.then(|| self.seen.pop_front()).flatten() else { return self.last };
        B::perceive(&mut seen, world);
        let wanted = self.bot.steer(&seen);
        if self.rng.below(AIM_STEPS) == 0 {
            self.aim_error = self.rng.range(-WORST_AIM, WORST_AIM);
        }
        if self.rng.below(STEPS_BETWEEN_LAPSES) == 0 {
            self.lapse = LAPSE_STEPS;
        }
        if math::count_down(&mut self.lapse) {
            let turn = math::direction(self.aim_error);
            self.last = wanted.map(|input| Input::new(input.direction().rotate(turn), input.action));
        }
        self.last
    }

    fn decide(&mut self, world: &B::World) -> Command {
        self.seen.clear();
        self.last = Inputs::default();
        self.bot.decide(world)
    }
}
