//! What lies in the arena for the hero to fly into: gates, pickups and gems.

use std::hash::Hash;

use pursuit_sim::{Id, Vec2, digest, math, steps};
use strum::IntoStaticStr;

/// Half the distance between a gate's posts.
pub const GATE_RADIUS: f32 = 64.0;
/// How long a gate takes to open.
pub const OPENING: u32 = steps(0.4);
pub const MOST_ITEMS: usize = 72;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum ItemKind {
    Gate,
    Gem,
    Nova,
    Freeze,
    Decoy,
    /// A decoy that has been set off. The horde hunts it in place of the hero.
    Lure,
}

digest!(enum ItemKind);

impl ItemKind {
    pub fn radius(self) -> f32 {
        match self {
            Self::Gate => GATE_RADIUS,
            Self::Gem => 8.0,
            Self::Nova | Self::Freeze | Self::Decoy => 20.0,
            Self::Lure => 16.0,
        }
    }

    /// In steps.
    fn lifetime(self) -> u32 {
        match self {
            Self::Gate => u32::MAX,
            Self::Gem => steps(7.0),
            Self::Nova | Self::Freeze | Self::Decoy => steps(11.0),
            Self::Lure => steps(4.0),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Item {
    pub id: Id,
    pub kind: ItemKind,
    pub at: Vec2,
    pub velocity: Vec2,
    /// In steps.
    pub age: u32,
}

digest!(Item { id, kind, at, velocity, age });

impl Item {
    /// The angle of the line between a gate's posts. Gates turn slowly, half of them each way.
    pub fn angle(&self) -> f32 {
        (self.id % 64) as f32 + self.age as f32 * if self.id.is_multiple_of(2) { 0.004 } else { -0.004 }
    }

    /// In steps.
    pub fn life_left(&self) -> u32 {
        self.kind.lifetime() - self.age
    }

    pub fn is_opening(&self) -> bool {
        self.kind == ItemKind::Gate && self.age < OPENING
    }

    pub(super) fn is_reached(&self, point: Vec2, reach: f32) -> bool {
        let (offset, radius) = (point - self.at, self.kind.radius());
        match self.kind {
            ItemKind::Gate => {
                let along = math::direction(self.angle());
                let to_beam = offset - along * offset.dot(along).clamp(-radius, radius);
                !self.is_opening() && to_beam.length() < reach
            }
            ItemKind::Lure => false,
            _ => offset.length() < radius + reach,
        }
    }
}
