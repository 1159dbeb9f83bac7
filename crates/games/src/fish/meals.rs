//! What happens when bodies touch: the larger eats, or the two push apart.

use pursuit_sim::math::steps;
use pursuit_sim::{PLAYERS, Rect, steer};

use super::body::Body;
use super::events::EventKind;
use super::player::COMBO_STEPS;
use super::shoal::{Attack, Fish, LARGEST, REST_STEPS};
use super::world::FishWorld;

/// A player's meal freezes the world for this long.
pub const FREEZE_STEPS: u32 = steps(0.05);
/// And keeps the player safe for this long.
pub const GULP_STEPS: u32 = steps(0.5);
pub const TOP_COMBO: u32 = 8;
/// Points for a prey's radius squared, so that one fry is worth about ten.
const POINTS_AN_AREA: f32 = 0.25;
/// The share of an overlap undone each step.
const GENTLY: f32 = 0.2;

fn push_apart(one: &mut Body, other: &mut Body, bounds: &Rect) {
    let push = steer::separate(other.at - one.at, one.radius + other.radius, one.id, other.id) * GENTLY;
    one.shift(push, bounds);
    other.shift(-push, bounds);
}

impl FishWorld {
    /// Players go first, so that a meal's safety counts against a bite in the same step.
    pub(super) fn feed(&mut self) {
        // Rivals take turns at having the first bite.
        for turn in 0..PLAYERS {
            let index = (turn + self.stage_age as usize % 2) % PLAYERS;
            if self.players[index].is_present() {
                let mouth = self.players[index].body;
                self.graze(index, &mouth);
                self.jostle(index);
            }
        }
        self.meet_rivals();
        self.feed_fish();
    }

    /// Feeds a player what `mouth` touches and can eat.
    pub(super) fn graze(&mut self, index: usize, mouth: &Body) {
        for slot in 0..self.fish.len() {
            let fish = &mut self.fish[slot];
            if mouth.gap(&fish.body) < 0.0 && !fish.is_eaten && self.params.can_eat(mouth, &fish.body) {
                fish.perish(mouth.at);
                let prey = fish.body;
                self.reward(index, &prey);
            }
        }
    }

    /// Settles a player's contacts that did not end in a meal.
    fn jostle(&mut self, index: usize) {
        for slot in 0..self.fish.len() {
            let (player, fish) = (&mut self.players[index], &mut self.fish[slot]);
            if fish.is_eaten || player.body.gap(&fish.body) >= 0.0 {
                continue;
            }
            if player.is_vulnerable() && self.params.can_eat(&fish.body, &player.body) {
                (fish.attack, fish.attack_left) = (Attack::Resting, REST_STEPS);
                if !player.has_shield {
                    fish.body.grow(player.body.radius, LARGEST);
                }
                return self.hurt(index);
            } else {
                push_apart(&mut player.body, &mut fish.body, &self.bounds);
            }
        }
    }

    fn meet_rivals(&mut self) {
        let [gold, pink] = &mut self.players;
        if !gold.is_present() || !pink.is_present() || gold.body.gap(&pink.body) >= 0.0 {
            return;
        }
        let (larger, eater, prey) =
            if gold.body.radius > pink.body.radius { (0, gold, pink) } else { (1, pink, gold) };
        if !prey.is_vulnerable() || !self.params.can_eat(&eater.body, &prey.body) {
            return push_apart(&mut eater.body, &mut prey.body, &self.bounds);
        }
        if !prey.has_shield {
            let prey = prey.body;
            self.reward(larger, &prey);
        }
        self.hurt(1 - larger);
    }

    fn reward(&mut self, index: usize, prey: &Body) {
        let player = &mut self.players[index];
        player.body.grow(prey.radius, if self.is_duel { self.params.stage_radius } else { f32::MAX });
        player.meals = player.meals.saturating_add(1);
        (player.combo, player.combo_left) = ((player.combo + 1).min(TOP_COMBO), COMBO_STEPS);
        player.safe = player.safe.max(GULP_STEPS);
        let worth = (prey.radius * prey.radius * POINTS_AN_AREA + 0.5) as u32;
        let points = if self.is_duel { 1 } else { worth * self.stage * player.combo };
        if index == 0 {
            self.score = self.score.saturating_add(points);
        }
        self.best_combo = self.best_combo.max(player.combo);
        self.freeze = FREEZE_STEPS;
        self.events.tell(EventKind::Meal { player: index, points }, prey.at);
    }

    /// The larger of each pair settles it, so no fish needs to look further than its own diameter.
    fn feed_fish(&mut self) {
        let Self { fish, neighbours, params, bounds, .. } = self;
        for place in 0..fish.len() {
            let slot = neighbours.slot(place);
            let Fish { mut body, is_eaten: false, .. } = fish[slot] else { continue };
            neighbours.near(body.at, body.radius * 2.0, |other| {
                if other == slot {
                    return;
                }
                let (is_later, other) = (other > slot, &mut fish[other]);
                let prey = other.body.radius;
                let is_smaller = prey < body.radius || prey == body.radius && is_later;
                if other.is_eaten || !is_smaller || body.gap(&other.body) >= 0.0 {
                    return;
                }
                if params.can_eat(&body, &other.body) {
                    body.grow(prey, LARGEST);
                    other.perish(body.at);
                } else {
                    push_apart(&mut body, &mut other.body, bounds);
                }
            });
            fish[slot].body = body;
        }
    }
}
