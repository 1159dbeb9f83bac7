//! Bots. Each sees about what a screen would show, and its choices take 200 ms to reach the fish.

use pursuit_sim::math::{self, STEP, steps};
use pursuit_sim::{Input, Inputs, Rng, Vec2, vec2};

use super::body::{Body, bearing};
use super::items::{BLAST, ItemKind, TRIGGER};
use super::player::LEASH;
use super::shoal::Fish;
use super::world::FishWorld;
use super::zone::LIGHT;
use crate::Bot;
use crate::casual::{Limited, heeded_within};

const REACTION_STEPS: usize = steps(0.2) as usize;
const REACTION_SECONDS: f32 = REACTION_STEPS as f32 * STEP;
const EYESIGHT: f32 = 400.0;
/// With no food in sight, it searches toward one place for this long.
const SEARCH_STEPS: u32 = steps(5.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Temper {
    /// Gives danger room, and saves its dash for escapes. This is the `autoplay` bot.
    Careful,
    /// Heads for the best meal, whatever is in the way.
    Greedy,
    Idle,
}

pub struct FishBot {
    /// Choices on their way, the oldest first.
    pending: [Inputs; REACTION_STEPS],
    temper: Temper,
    seed: u32,
}

/// The pulls on one player, summed over what it sees.
struct Assessment<'a> {
    world: &'a FishWorld,
    /// As it will be when this choice lands.
    own: &'a Body,
    rival: &'a Body,
    speed: f32,
    /// The place of the best meal so far.
    meal: Vec2,
    meal_worth: f32,
    fear: Vec2,
    must_dash: bool,
}

impl Assessment<'_> {
    /// The direction and the gap to where `body` will be, if it is in sight.
    fn spot(&self, body: &Body) -> Option<(Vec2, f32)> {
        let at = body.at + body.velocity * REACTION_SECONDS;
        let (distance, eyesight) = (self.own.distance(at), if self.world.is_dark { LIGHT } else { EYESIGHT });
        (distance < eyesight).then(|| (self.own.toward(at), distance - self.own.radius - body.radius))
    }

    /// Keeps the meal that gives the most for the time that it takes to catch.
    fn consider_meal(&mut self, body: &Body, worth: f32) {
        let Some((toward, gap)) = self.spot(body) else { return };
        let seconds = gap.max(0.0) / (self.speed - body.velocity.dot(toward)).max(8.0);
        // A meal behind costs a turn, which also keeps the bot from dithering between two.
        let turn = 0.3 * (1.0 - toward.dot(self.own.ahead()));
        let worth = worth / (seconds + turn + 0.4);
        if worth > self.meal_worth {
            self.meal = body.at + body.velocity * (REACTION_SECONDS + seconds.min(0.6));
            self.meal_worth = worth;
        }
    }

    /// Pushes away from `body`, harder as the gap closes from `berth`, and dashes once it is under `panic`.
    fn avoid(&mut self, body: &Body, berth: f32, panic: f32) {
        let Some((toward, gap)) = self.spot(body) else { return };
        let nearness = math::progress(gap, berth, 0.0);
        self.fear -= toward * (nearness * nearness * 4.0);
        self.must_dash |= gap < panic;
    }

    fn weigh(&mut self, fish: &Fish) {
        let (world, body) = (self.world, &fish.body);
        if self.own.distance(body.at) > EYESIGHT * 2.0 || fish.is_eaten {
            return;
        }
        if world.params.can_eat(body, self.own) {
            let panic = if fish.is_attacking() { world.params.lunge(world.stage) * 0.7 } else { 20.0 };
            self.avoid(body, if fish.is_hunter { 260.0 } else { 130.0 }, panic);
        } else if world.params.can_eat(self.own, body) && self.rival.reach(body.at) < LEASH - 60.0 {
            self.consider_meal(body, if world.is_duel { 8.0 } else { body.radius });
        }
    }
}

impl FishBot {
    pub fn with(temper: Temper, seed: u32) -> Self {
        Self { pending: [Inputs::default(); REACTION_STEPS], temper, seed }
    }

    fn choose(&self, world: &FishWorld, index: usize) -> Input {
        let (mut player, rival) = (world.players[index], world.rival(index));
        for inputs in &self.pending {
            player.obey(inputs[index], &world.params, world.stream, &world.bounds);
        }
        let own = &player.body;
        let mut assessment = Assessment {
            world,
            own,
            rival: &rival.body,
            speed: player.speed(&world.params),
            meal: Rng::stream(self.seed, world.stage_age / SEARCH_STEPS).point_in(world.bounds.grown(-200.0)),
            meal_worth: 0.0,
            fear: Vec2::ZERO,
            must_dash: false,
        };
        for fish in &world.fish {
            assessment.weigh(fish);
        }
        // A rival counts as one more fish.
        if rival.is_present() {
            assessment.weigh(&Fish::new(rival.body));
        }
        for item in &world.items {
            match item.kind {
                ItemKind::Gone | ItemKind::Copy => {}
                ItemKind::Jellyfish => assessment.avoid(&item.body, 60.0, f32::MIN),
                ItemKind::Mine if item.timer == 0 => assessment.avoid(&item.body, TRIGGER + 70.0, f32::MIN),
                ItemKind::Mine => assessment.avoid(&item.body, BLAST * 2.0, BLAST - 30.0),
                ItemKind::Speed | ItemKind::Shield | ItemKind::Split => {
                    assessment.consider_meal(&item.body, 14.0)
                }
            }
        }
        let (hunger, fear) = (own.toward(assessment.meal), assessment.fear);
        match self.temper {
            Temper::Careful => {
                // Sliding round a danger reaches the meal; backing straight off never would.
                let round = fear.perp() * 0.5f32.copysign(fear.perp().dot(hunger));
                let walls = world.inward(own.at) * fear.length();
                Input::new(bearing(hunger + fear + round + walls), assessment.must_dash)
            }
            Temper::Greedy => Input::new(hunger, false),
            Temper::Idle => Input::default(),
        }
    }
}

impl Bot for FishBot {
    type World = FishWorld;

    fn new(seed: u32) -> Self {
        Self::with(Temper::Careful, seed)
    }

    fn steer(&mut self, world: &FishWorld) -> Inputs {
        let (due, mut chosen) = (self.pending[0], Inputs::default());
        for (index, input) in chosen.iter_mut().enumerate() {
            if world.players[index].is_present() {
                *input = self.choose(world, index);
            }
        }
        self.pending.copy_within(1.., 0);
        self.pending[REACTION_STEPS - 1] = chosen;
        due
    }
}

impl Limited for FishBot {
    const OWN_DELAY: u32 = REACTION_STEPS as u32;

    fn without_foresight(seed: u32) -> Self {
        Self::new(seed)
    }

    fn perceive(seen: &mut FishWorld, now: &FishWorld) {
        /// Half of what an upright phone shows round a small fish, in world units.
        const HALF_VIEW: Vec2 = vec2(209.0, 452.0);
        seen.players = now.players;
        let (own, params) = (now.players[0].body, now.params);
        let is_on_screen = |body: &Body| ((body.at - own.at).abs() - body.radius).cmple(HALF_VIEW).all();
        // A hunter that is off the screen has a marker at its edge.
        for fish in &mut seen.fish {
            fish.is_eaten |= !is_on_screen(&fish.body) && !fish.is_hunter;
        }
        let is_threat = |fish: &Fish| !fish.is_eaten && params.can_eat(&fish.body, &own);
        let reach =
            heeded_within(own.at, seen.fish.iter().filter(|fish| is_threat(fish)).map(|fish| fish.body.at));
        for fish in &mut seen.fish {
            fish.is_eaten |= is_threat(fish) && fish.body.at.distance(own.at) > reach;
        }
        seen.items.retain(|item| is_on_screen(&item.body));
    }
}
