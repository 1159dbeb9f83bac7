//! What happens when bodies touch: the larger eats, or the two push apart.

use super::ai::REST_STEPS;
use super::player::COMBO_STEPS;
use super::shoal::{Attack, Body, Fish, LARGEST};
use super::world::{Event, Sea};
use crate::sim::math::steps;
use crate::sim::{Rect, steer};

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
        for index in 0..self.players.len() {
            self.feed_player(index);
        }
        for index in 0..self.players.len() {
            self.jostle_player(index);
        }
        if self.is_duel() {
            self.meet_rivals();
        }
        self.feed_fish();
    }

    /// The first fish, in slot `from` or later, that overlaps `body`.
    fn touching(&self, body: Body, from: usize) -> Option<usize> {
        let mut first = None;
        self.grid.within(body.at, body.radius + LARGEST, |slot, _| {
            let Fish { body: other, is_eaten, .. } = &self.fish[slot];
            if slot >= from && !is_eaten && body.gap(other.at, other.radius) < 0.0 {
                first = Some(slot.min(first.unwrap_or(slot)));
            }
            true
        });
        first
    }

    fn feed_player(&mut self, index: usize) {
        let player = self.players[index];
        for mouth in [player.body].iter().chain(player.copies()).filter(|_| player.is_present()) {
            let mut next = 0;
            while let Some(slot) = self.touching(*mouth, next) {
                next = slot + 1;
                let prey = self.fish[slot].body;
                if self.params.can_eat(mouth.radius, prey.radius) {
                    self.fish[slot].perish();
                    self.events.add(Event::Swallowed { slot, by: mouth.at });
                    self.reward(index, prey);
                }
            }
        }
    }

    /// Settles the contacts that did not end in a meal.
    fn jostle_player(&mut self, index: usize) {
        let mut next = 0;
        while self.players[index].is_present()
            && let Some(slot) = self.touching(self.players[index].body, next)
        {
            next = slot + 1;
            let (player, fish) = (&mut self.players[index], &mut self.fish[slot]);
            if player.is_vulnerable() && self.params.can_eat(fish.body.radius, player.body.radius) {
                (fish.attack, fish.attack_left) = (Attack::Resting, REST_STEPS);
                self.hurt(index);
            } else {
                push_apart(&mut player.body, &mut fish.body, self.bounds);
            }
        }
    }

    fn meet_rivals(&mut self) {
        let larger = usize::from(self.players[1].body.radius > self.players[0].body.radius);
        let (eater, prey) = (self.players[larger], self.players[1 - larger]);
        if !eater.is_present() || !prey.is_present() || eater.body.gap(prey.body.at, prey.body.radius) >= 0.0
        {
            return;
        }
        if prey.is_vulnerable() && self.params.can_eat(eater.body.radius, prey.body.radius) {
            if self.hurt(1 - larger) {
                self.reward(larger, prey.body);
            }
        } else if let [one, other] = &mut self.players[..] {
            push_apart(&mut one.body, &mut other.body, self.bounds);
        }
    }

    fn reward(&mut self, index: usize, prey: Body) {
        let is_duel = self.is_duel();
        let player = &mut self.players[index];
        player.body.grow(prey.radius, if is_duel { self.params.stage_radius } else { f32::MAX });
        player.meals = player.meals.saturating_add(1);
        (player.combo, player.combo_left) = ((player.combo + 1).min(TOP_COMBO), COMBO_STEPS);
        player.safe = player.safe.max(GULP_STEPS);
        let worth = (prey.radius * prey.radius * POINTS_AN_AREA + 0.5) as u32;
        let points = if is_duel { 1 } else { worth.saturating_mul(self.stage * player.combo) };
        if index == 0 {
            self.score = self.score.saturating_add(points);
        }
        self.best_combo = self.best_combo.max(player.combo);
        self.freeze = FREEZE_STEPS;
        self.events.add(Event::Meal { player: index, at: prey.at, points });
    }

    /// The larger of each pair settles it, so no fish needs to look further than its own diameter.
    fn feed_fish(&mut self) {
        let middle = self.middle();
        let Self { fish, grid, params, events, bounds, .. } = self;
        for slot in 0..fish.len() {
            let Fish { body: Body { at, radius, .. }, is_eaten: false, .. } = fish[slot] else { continue };
            grid.within(at, radius * 2.0, |other_slot, _| {
                let Ok([own, other]) = fish.get_disjoint_mut([slot, other_slot]) else { return true };
                let prey = other.body;
                let is_smaller = prey.radius < radius || prey.radius == radius && other_slot > slot;
                if other.is_eaten || !is_smaller || own.body.gap(prey.at, prey.radius) >= 0.0 {
                    return true;
                }
                if params.can_eat(radius, prey.radius) {
                    own.body.grow(prey.radius, LARGEST);
                    other.perish();
                    if at.distance(middle) < params.respawn_distance {
                        events.add(Event::Swallowed { slot: other_slot, by: at });
                    }
                } else {
                    push_apart(&mut own.body, &mut other.body, *bounds);
                }
                true
            });
        }
    }
}
