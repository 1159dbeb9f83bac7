//! Where items appear, and what each does when the hero reaches it.

use pursuit_sim::{Rect, STEP, Vec2, steer, steps};

use super::arena::ARENA;
use super::blast::Cause;
use super::events::Event;
use super::items::{Item, ItemKind};
use super::upgrades::Upgrade;
use super::world::ChaseWorld;

/// Steps between one gate opening and the next, and between pickups.
const GATE_GAP: u32 = steps(1.6);
const PICKUP_GAP: u32 = steps(12.0);
/// An item needs no more room than this. Asking for more would drive them all to the corners.
const ROOMY: f32 = 220.0;
const NOVA_REACH: f32 = 340.0;
pub const FREEZE: u32 = steps(3.2);
const GEM_POINTS: u32 = 20;
/// Gems are dropped only while there are fewer items than this, which leaves slots for the rest.
const GEM_LIMIT: usize = 48;
impl ChaseWorld {
    pub fn drop_item(&mut self, kind: ItemKind, at: Vec2) {
        if kind != ItemKind::Gem || self.items.len() < GEM_LIMIT {
            self.items.add(Item { id: self.ids.issue(), kind, at, velocity: Vec2::ZERO, age: 0 });
        }
    }

    pub fn lure(&self) -> Option<&Item> {
        self.items.iter().find(|item| item.kind == ItemKind::Lure)
    }

    /// Puts an item in the roomiest of a few spots, clear of the walls, the hero and other items.
    pub(super) fn place(&mut self, kind: ItemKind) {
        let (mut best, mut most_room) = (Vec2::ZERO, -1.0);
        for _ in 0..10 {
            let spot = self.rng.point_in(Rect::sized(ARENA).grown(-125.0));
            let others = self.items.iter().filter(|item| item.kind != ItemKind::Gem);
            let room = others
                .fold(spot.distance(self.hero.at).min(ROOMY), |room, item| room.min(spot.distance(item.at)));
            if room > most_room {
                (best, most_room) = (spot, room);
            }
        }
        self.drop_item(kind, best);
    }

    /// Opens a gate if one is missing, and says whether it was.
    pub(super) fn open_gate(&mut self) -> bool {
        let wanted = self.params.gates as usize + if self.upgrades.has(Upgrade::Gates) { 2 } else { 0 };
        let is_missing = self.items.iter().filter(|item| item.kind == ItemKind::Gate).count() < wanted;
        if is_missing {
            self.place(ItemKind::Gate);
        }
        is_missing
    }

    pub(super) fn supply_items(&mut self) {
        let age = self.wave.age;
        if age.is_multiple_of(GATE_GAP) {
            self.open_gate();
        }
        let gap = if self.upgrades.has(Upgrade::Lucky) { PICKUP_GAP / 2 } else { PICKUP_GAP };
        if age % gap == gap * 2 / 3 {
            let kind = self.rng.pick(&[ItemKind::Nova, ItemKind::Freeze, ItemKind::Decoy]);
            self.place(kind);
        }
    }

    pub(super) fn collect_items(&mut self) {
        let hero = self.hero.at;
        // At high speed the hero's reach grows, so that it cannot jump a gate's beam.
        let reach = (self.hero.radius + 3.0).max(self.hero.velocity.length() * STEP * 0.6);
        let has_magnet = self.upgrades.has(Upgrade::Magnet);
        let mut index = 0;
        while let Some(item) = self.items.get_mut(index) {
            let pull = match item.kind {
                ItemKind::Gate | ItemKind::Lure => 0.0,
                ItemKind::Gem if self.wave.is_cleared() => f32::MAX,
                _ if has_magnet => 240.0,
                ItemKind::Gem => 80.0,
                _ => 0.0,
            };
            let is_pulled = item.at.distance(hero) < pull || item.velocity != Vec2::ZERO;
            item.velocity =
                steer::seek(item.at, hero, if is_pulled { item.velocity.length() + 30.0 } else { 0.0 });
            item.at += item.velocity * STEP;
            item.age += 1;
            let is_reached = item.is_reached(hero, reach);
            if !is_reached && item.life_left() > 0 {
                index += 1;
                continue;
            }
            let Item { kind, at, .. } = self.items.remove(index);
            if is_reached {
                self.use_item(kind, at);
            } else if kind == ItemKind::Lure && self.upgrades.has(Upgrade::Bait) {
                self.detonate(Cause::Mine, at, 200.0, 0);
            }
        }
    }

    fn use_item(&mut self, kind: ItemKind, at: Vec2) {
        self.events.add(Event::Took(kind, at));
        match kind {
            ItemKind::Gate => {
                self.blow_gate(at);
                if self.upgrades.has(Upgrade::Chain) {
                    self.blow_gate_nearest(at);
                }
            }
            ItemKind::Gem => self.earn(GEM_POINTS),
            ItemKind::Nova => self.detonate(Cause::Nova, at, NOVA_REACH, 0),
            ItemKind::Freeze => self.freeze(at, f32::MAX, FREEZE),
            ItemKind::Decoy => self.drop_item(ItemKind::Lure, at),
            ItemKind::Lure => {}
        }
    }

    pub fn gate_reach(&self) -> f32 {
        self.params.blast * self.upgrades.scale(Upgrade::Wide, 1.2)
    }

    fn blow_gate(&mut self, at: Vec2) {
        let reach = self.gate_reach();
        self.detonate(Cause::Gate, at, reach, 0);
        if self.upgrades.has(Upgrade::Echo) {
            self.detonate(Cause::Mine, at, reach * 0.8, steps(1.0));
        }
        if self.upgrades.has(Upgrade::Frost) {
            self.freeze(at, reach + 90.0, steps(5.0));
        }
    }

    fn blow_gate_nearest(&mut self, to: Vec2) {
        let (mut nearest, mut least) = (None, f32::MAX);
        for (index, item) in self.items.iter().enumerate() {
            if item.kind == ItemKind::Gate && item.at.distance(to) < least {
                (nearest, least) = (Some(index), item.at.distance(to));
            }
        }
        if let Some(index) = nearest {
            let gate = self.items.remove(index);
            self.blow_gate(gate.at);
        }
    }
}
