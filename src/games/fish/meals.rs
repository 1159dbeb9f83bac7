//! What happens when bodies touch: the larger eats, or the two push apart.

use super::ai::REST_STEPS;
use super::player::COMBO_STEPS;
use super::shoal::{Attack, Body, Fish, LARGEST};
use super::world::{Event, Sea};
use crate::sim::math::steps;
use crate::sim::{Rect, Vec2, steer};

/// A player's meal freezes the world for this long.
pub const FREEZE_STEPS: u32 = steps(0.05);
/// And keeps the player safe for this long.
pub const GULP_STEPS: u32 = steps(0.5);
pub const TOP_COMBO: u32 = 8;
/// Points for a prey's radius squared, so that one fry is worth about ten.
const POINTS_AN_AREA: f32 = 0.25;
/// The share of an overlap undone each step.
const GENTLY: f32 = 0.2;

fn push_apart(one: &mut Body, other: &mut Body, sea: Rect) {
    let push = steer::separate(other.at - one.at, one.radius + other.radius, one.id, other.id) * GENTLY;
    one.shift(push, sea);
    other.shift(-push, sea);
}

impl Sea {
    /// Players go first, so that a meal's safety counts against a bite in the same step.
    pub(super) fn feed(&mut self) {
        // Rivals take turns at having the first bite.
        for turn in 0..self.players.len() {
            self.feed_player((turn + self.stage_age as usize % 2) % self.players.len());
        }
        for index in 0..self.players.len() {
            self.jostle_player(index);
        }
        self.meet_rivals();
        self.feed_fish();
    }

    fn feed_player(&mut self, index: usize) {
        let player = self.players[index];
        let mouths = [player.body, player.copies[0], player.copies[1]];
        for mouth in mouths.iter().take(usize::from(player.is_present()) + player.copies().len()) {
            for slot in 0..self.fish.len() {
                let fish = &mut self.fish[slot];
                let Body { at, radius, .. } = fish.body;
                if !fish.is_eaten && self.params.can_eat(mouth.radius, radius) && mouth.gap(at, radius) < 0.0
                {
                    fish.perish(mouth.at);
                    self.reward(index, at, radius);
                }
            }
        }
    }

    /// Settles the contacts that did not end in a meal.
    fn jostle_player(&mut self, index: usize) {
        for slot in 0..self.fish.len() {
            let (player, fish) = (&mut self.players[index], &mut self.fish[slot]);
            if fish.is_eaten || !player.is_present() || player.body.gap(fish.body.at, fish.body.radius) >= 0.0
            {
                continue;
            }
            if player.is_vulnerable() && self.params.can_eat(fish.body.radius, player.body.radius) {
                (fish.attack, fish.attack_left) = (Attack::Resting, REST_STEPS);
                let prey = player.body.radius;
                if self.hurt(index) {
                    self.fish[slot].body.grow(prey, LARGEST);
                }
            } else {
                push_apart(&mut player.body, &mut fish.body, self.bounds);
            }
        }
    }

    fn meet_rivals(&mut self) {
        let [one, other] = &mut self.players[..] else { return };
        if !one.is_present() || !other.is_present() || one.body.gap(other.body.at, other.body.radius) >= 0.0 {
            return;
        }
        let (larger, eater, prey) =
            if one.body.radius > other.body.radius { (0, one, other) } else { (1, other, one) };
        let Body { at, radius, .. } = prey.body;
        if !prey.is_vulnerable() || !self.params.can_eat(eater.body.radius, radius) {
            push_apart(&mut eater.body, &mut prey.body, self.bounds);
        } else if self.hurt(1 - larger) {
            self.reward(larger, at, radius);
        }
    }

    /// For eating a prey of radius `prey` at `at`.
    fn reward(&mut self, index: usize, at: Vec2, prey: f32) {
        let is_duel = self.is_duel();
        let player = &mut self.players[index];
        player.body.grow(prey, if is_duel { self.params.stage_radius } else { f32::MAX });
        player.meals = player.meals.saturating_add(1);
        (player.combo, player.combo_left) = ((player.combo + 1).min(TOP_COMBO), COMBO_STEPS);
        player.safe = player.safe.max(GULP_STEPS);
        let worth = (prey * prey * POINTS_AN_AREA + 0.5) as u32;
        let points = if is_duel { 1 } else { worth.saturating_mul(self.stage * player.combo) };
        if index == 0 {
            self.score = self.score.saturating_add(points);
        }
        self.best_combo = self.best_combo.max(player.combo);
        self.freeze = FREEZE_STEPS;
        self.events.add(Event::Meal { player: index, at, points });
    }

    /// The larger of each pair settles it, so no fish needs to look further than its own diameter.
    fn feed_fish(&mut self) {
        let Self { fish, grid, params, bounds, .. } = self;
        for slot in grid.order().iter().map(|&slot| slot as usize) {
            let Fish { body: Body { at, radius, .. }, is_eaten: false, .. } = fish[slot] else { continue };
            Self::near(grid, at, radius * 2.0, &mut |other_slot, _| {
                let Ok([own, other]) = fish.get_disjoint_mut([slot, other_slot]) else { return };
                let prey = other.body.radius;
                let is_smaller = prey < radius || prey == radius && other_slot > slot;
                if other.is_eaten || !is_smaller || own.body.gap(other.body.at, prey) >= 0.0 {
                    return;
                }
                if params.can_eat(radius, prey) {
                    own.body.grow(prey, LARGEST);
                    other.perish(at);
                } else {
                    push_apart(&mut own.body, &mut other.body, *bounds);
                }
            });
        }
    }
}
