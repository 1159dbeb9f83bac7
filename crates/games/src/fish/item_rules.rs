//! What hazards, power-ups and copies do in a step.

use pursuit_sim::math::{PI, STEP, count_down, steps};
use pursuit_sim::{PLAYERS, Vec2};

use super::body::{Body, bearing, inside_walls};
use super::events::{EventKind, Power};
use super::items::{
    BLAST, FUSE_STEPS, Item, ItemKind, LEFT_COPY, LINGER_STEPS, POWER_STEPS, POWER_UP, RIGHT_COPY,
    STING_STEPS, TRIGGER, WAIT_STEPS,
};
use super::world::FishWorld;

/// A jellyfish cannot sting again for this long, so that its victim can crawl clear.
const SPENT_STEPS: u32 = steps(4.0);
const JELLYFISH_SPEED: f32 = 14.0;
/// How far from the players a power-up appears.
const OFFER_DISTANCE: f32 = 260.0;
/// The share of the way to its station that a copy makes up each step.
const KEEPING_UP: f32 = 0.12;
impl FishWorld {
    pub fn put(&mut self, slot: usize, kind: ItemKind, at: Vec2, timer: u32) {
        let radius = if slot == POWER_UP { 16.0 } else { 19.0 };
        let mut body = Body::new(self.ids.issue(), at, radius, -PI / 2.0);
        if kind == ItemKind::Jellyfish {
            body.wish = self.rng.direction();
        }
        self.items[slot] = Item { body, kind, timer };
    }

    pub(super) fn step_items(&mut self) {
        count_down(&mut self.power_wait);
        if self.power_wait == 0 && self.params.powerups {
            let kind = self.rng.pick(&[ItemKind::Speed, ItemKind::Shield, ItemKind::Split]);
            let at = self.middle() + self.rng.direction() * OFFER_DISTANCE;
            self.put(POWER_UP, kind, inside_walls(&self.bounds, 80.0, at), LINGER_STEPS);
            self.power_wait = LINGER_STEPS + WAIT_STEPS;
        }
        for slot in 0..self.items.len() {
            if self.items[slot].kind == ItemKind::Gone {
                continue;
            }
            let mut item = self.items[slot];
            self.move_item(&mut item, slot);
            for index in 0..PLAYERS {
                self.touch(&mut item, index);
            }
            self.items[slot] = item;
        }
    }

    fn move_item(&mut self, Item { body, kind, timer }: &mut Item, slot: usize) {
        let (has_run_out, owner) = (*timer == 1, &self.players[usize::from(self.is_pink_split)]);
        count_down(timer);
        match *kind {
            ItemKind::Jellyfish => {
                body.wish = bearing(body.wish + self.inward(body.at)) * JELLYFISH_SPEED;
                body.travel(body.wish, &self.bounds);
            }
            ItemKind::Mine if has_run_out => {
                *kind = ItemKind::Gone;
                self.explode(body.at);
            }
            ItemKind::Copy if !has_run_out && owner.is_present() => {
                let leader = &owner.body;
                let side = (leader.radius * 2.2 + 14.0) * if slot == LEFT_COPY { -1.0 } else { 1.0 };
                let station = leader.at + leader.ahead().perp() * side;
                *body = Body { id: body.id, at: body.at, ..*leader };
                body.travel(leader.velocity + (station - body.at) * (KEEPING_UP / STEP), &self.bounds);
                self.graze(self.is_pink_split.into(), body);
            }
            _ if has_run_out || *kind == ItemKind::Copy => *kind = ItemKind::Gone,
            _ => {}
        }
    }

    fn touch(&mut self, Item { body, kind, timer }: &mut Item, index: usize) {
        let player = &mut self.players[index];
        let gap = if player.is_present() { player.body.gap(body) } else { f32::MAX };
        let event = match *kind {
            ItemKind::Mine if *timer == 0 && gap < TRIGGER => {
                *timer = FUSE_STEPS;
                EventKind::Armed
            }
            ItemKind::Jellyfish if *timer == 0 && gap < 0.0 && player.is_vulnerable() => {
                (*timer, player.stung, player.combo_left) = (SPENT_STEPS, STING_STEPS, 0);
                EventKind::Stung
            }
            ItemKind::Speed if gap < 0.0 => {
                player.haste = POWER_STEPS;
                EventKind::Collected(Power::Speed)
            }
            ItemKind::Shield if gap < 0.0 => {
                player.has_shield = true;
                EventKind::Collected(Power::Shield)
            }
            ItemKind::Split if gap < 0.0 => {
                self.is_pink_split = index > 0;
                self.put(LEFT_COPY, ItemKind::Copy, body.at, POWER_STEPS);
                self.put(RIGHT_COPY, ItemKind::Copy, body.at, POWER_STEPS);
                EventKind::Collected(Power::Split)
            }
            _ => return,
        };
        if let EventKind::Collected(_) = event {
            (*kind, self.power_wait) = (ItemKind::Gone, WAIT_STEPS);
        }
        self.events.tell(event, body.at);
    }

    fn explode(&mut self, at: Vec2) {
        let is_caught = |body: &Body| body.distance(at) < BLAST;
        self.events.tell(EventKind::Blast, at);
        for fish in &mut self.fish {
            if !fish.is_eaten && is_caught(&fish.body) {
                fish.perish(fish.body.at);
            }
        }
        for index in 0..PLAYERS {
            if self.players[index].is_vulnerable() && is_caught(&self.players[index].body) {
                self.hurt(index);
            }
        }
    }
}
