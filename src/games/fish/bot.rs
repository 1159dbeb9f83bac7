//! Bots. Each sees about what a screen would show, and its choices take 200 ms to reach the fish.

use super::ai::bearing;
use super::hazards::{BLAST, Peril, TRIGGER};
use super::player::LEASH;
use super::shoal::{Body, Fish};
use super::world::Sea;
use crate::sim::math::{self, STEP, steps};
use crate::sim::{Bot, Input, Inputs, Rng, Vec2};

const REACTION_STEPS: usize = steps(0.2) as usize;
const REACTION_SECONDS: f32 = REACTION_STEPS as f32 * STEP;
const EYESIGHT: f32 = 400.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Temper {
    /// Gives danger room, and saves its dash for escapes. This is the `autoplay` bot.
    Careful,
    /// Heads for the best meal, whatever is in the way.
    Greedy,
    Idle,
}

pub struct Diver {
    temper: Temper,
    /// Choices on their way, the oldest first.
    pending: [Inputs; REACTION_STEPS],
    /// Where it searches when it sees no food.
    haunt: Option<Vec2>,
    rng: Rng,
}

/// The pulls on one player, summed over what it sees.
struct Urges {
    /// As it will be when this choice lands.
    own: Body,
    speed: f32,
    meal: Option<Vec2>,
    meal_worth: f32,
    fear: Vec2,
    must_bolt: bool,
}

impl Urges {
    fn offset_to(&self, body: &Body) -> Vec2 {
        body.at + body.velocity * REACTION_SECONDS - self.own.at
    }

    /// Keeps the meal that gives the most for the time that it takes to catch.
    fn covet(&mut self, body: &Body, worth: f32) {
        let offset = self.offset_to(body);
        let closing = (self.speed - body.velocity.dot(bearing(offset))).max(8.0);
        let seconds = (offset.length() - self.own.radius - body.radius).max(0.0) / closing;
        // A meal behind costs a turn, which also keeps the bot from dithering between two.
        let turn = 0.3 * (1.0 - bearing(offset).dot(math::direction(self.own.glide.heading)));
        let worth = worth / (seconds + turn + 0.4);
        if worth > self.meal_worth {
            (self.meal, self.meal_worth) = (Some(offset + body.velocity * seconds.min(0.6)), worth);
        }
    }

    /// Pushes away from `body`, harder as the gap closes from `berth`. Returns the gap.
    fn dread(&mut self, body: &Body, berth: f32) -> f32 {
        let offset = self.offset_to(body);
        let gap = offset.length() - self.own.radius - body.radius;
        let nearness = math::progress(gap, berth, 0.0);
        self.fear -= bearing(offset) * nearness * nearness * 4.0;
        gap
    }
}

impl Diver {
    pub fn with(temper: Temper, seed: u32) -> Self {
        Self { temper, pending: [Inputs::default(); REACTION_STEPS], haunt: None, rng: Rng::new(seed) }
    }

    fn weigh(&self, sea: &Sea, index: usize) -> Urges {
        let (player, params) = (&sea.players[index], &sea.params);
        let (mut own, speed) = (player.body, player.speed(params));
        for inputs in &self.pending {
            own.wish =
                inputs[index].direction() * speed * if inputs[index].action { params.dash } else { 1.0 };
            own.swim(params.turning, sea.current(own.at), sea.bounds);
        }
        let mut urges = Urges { own, speed, meal: None, meal_worth: 0.0, fear: Vec2::ZERO, must_bolt: false };
        let (eyesight, rival) = (sea.light().unwrap_or(EYESIGHT), sea.rival(index));
        // A rival counts as one more fish.
        let opponent = rival.filter(|rival| rival.is_present()).map(|rival| Fish::new(rival.body));
        for fish in sea.fish.iter().chain(&opponent) {
            let body = &fish.body;
            if fish.is_eaten || body.at.distance_squared(player.body.at) > eyesight * eyesight {
            } else if params.can_eat(body.radius, own.radius) {
                let gap = urges.dread(body, if fish.is_hunter { 260.0 } else { 130.0 });
                urges.must_bolt |=
                    gap < if fish.is_attacking() { params.lunge(sea.stage) * 0.7 } else { 20.0 };
            } else if params.can_eat(own.radius, body.radius)
                && rival.is_none_or(|rival| rival.body.gap(body.at, 0.0) < LEASH - 60.0)
            {
                urges.covet(body, if sea.is_duel() { 8.0 } else { body.radius });
            }
        }
        if let Some(pickup) = sea.pickup.filter(|pickup| own.gap(pickup.body.at, 0.0) < eyesight) {
            urges.covet(&pickup.body, 14.0);
        }
        for hazard in sea.hazards.iter() {
            match hazard.peril {
                Peril::Jellyfish => _ = urges.dread(&hazard.body, 60.0),
                Peril::Mine if hazard.timer == 0 => _ = urges.dread(&hazard.body, TRIGGER + 70.0),
                Peril::Mine => urges.must_bolt |= urges.dread(&hazard.body, BLAST * 2.0) < BLAST - 30.0,
            }
        }
        urges
    }

    fn choose(&mut self, sea: &Sea, index: usize) -> Input {
        let Urges { own, meal, fear, must_bolt, .. } = self.weigh(sea, index);
        let is_stale = self.rng.chance(0.003);
        let kept = self.haunt.filter(|haunt| !is_stale && own.gap(*haunt, 130.0) > 0.0);
        let haunt = *self.haunt.insert(kept.unwrap_or_else(|| self.rng.point_in(sea.bounds.grown(-200.0))));
        let hunger = bearing(meal.unwrap_or(haunt - own.at));
        match self.temper {
            Temper::Careful => {
                // Sliding round a danger reaches the meal; backing straight off never would.
                let round = fear.perp() * 0.5f32.copysign(fear.perp().dot(hunger));
                let walls = sea.inward(own.at) * fear.length();
                Input::new(bearing(hunger + fear + round + walls), must_bolt)
            }
            Temper::Greedy => Input::new(hunger, false),
            Temper::Idle => Input::default(),
        }
    }
}

impl Bot<Sea> for Diver {
    fn new(seed: u32) -> Self {
        Self::with(Temper::Careful, seed)
    }

    fn steer(&mut self, sea: &Sea) -> Inputs {
        let mut chosen = Inputs::default();
        for (index, input) in chosen.iter_mut().enumerate().take(sea.players.len()) {
            *input = self.choose(sea, index);
        }
        let due = self.pending[0];
        self.pending.copy_within(1.., 0);
        self.pending[REACTION_STEPS - 1] = chosen;
        due
    }
}
