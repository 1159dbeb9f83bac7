//! The field: its walls and rocks, and the way round them.

use pursuit_sim::{Vec2, digest, math, vec2};

/// How far ahead an ant notices a rock.
const FORESIGHT: f32 = 140.0;
/// The room that it tries to leave as it passes one.
const BERTH: f32 = 3.0;

/// Rocks stand apart, and one that meets a wall has its centre on it. With no pockets to get
/// caught in, walking along a tangent always leads round.
#[derive(Clone, Copy, Debug)]
pub struct Rock {
    pub centre: Vec2,
    pub radius: f32,
}

digest!(Rock { centre, radius });

#[derive(Clone)]
pub struct Terrain {
    pub size: Vec2,
    pub rocks: Vec<Rock>,
}

digest!(Terrain { size, rocks });

impl Terrain {
    pub fn is_clear(&self, at: Vec2, radius: f32) -> bool {
        self.rocks.iter().all(|rock| at.distance(rock.centre) >= rock.radius + radius)
    }

    /// The nearest place to `at` that is outside every rock.
    pub fn off_rocks(&self, mut at: Vec2, radius: f32) -> Vec2 {
        for rock in &self.rocks {
            let (offset, least) = (at - rock.centre, rock.radius + radius);
            if offset.length_squared() < least * least {
                at = rock.centre + offset.normalize_or(Vec2::Y) * least;
            }
        }
        at
    }

    pub fn within_walls(&self, at: Vec2, radius: f32) -> Vec2 {
        math::within_walls(at, radius, self.size)
    }

    /// The unit vector `way`, turned just enough to miss the first rock within `distance` along it.
    pub fn skirt(&self, at: Vec2, radius: f32, way: Vec2, mut distance: f32) -> Vec2 {
        let mut turned = way;
        for rock in &self.rocks {
            let (offset, width) = (rock.centre - at, rock.radius + radius + BERTH);
            let (along, across) = (offset.dot(way), way.perp_dot(offset));
            if across.abs() < width && along > 0.0 && along < distance && along < width + FORESIGHT {
                let range = offset.length();
                let sine = (width / range).clamp(0.0, 1.0);
                turned = (offset / range).rotate(vec2((1.0 - sine * sine).sqrt(), -sine.copysign(across)));
                distance = along;
            }
        }
        turned
    }
}
