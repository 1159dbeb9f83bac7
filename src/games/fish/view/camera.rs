//! Where the camera looks, and how closely.

use crate::draw::{Camera, Screen};
use crate::games::fish::player::Life;
use crate::games::fish::shoal::Body;
use crate::games::fish::world::Sea;
use crate::sim::{Rect, Vec2, math, vec2};

/// The side of a square as large as the part of the sea on screen, whatever the screen's shape.
const FIELD: f32 = 615.0;
/// The camera pulls back once the player is larger than this.
const PULL_BACK_RADIUS: f32 = 30.0;
/// A player's length from nose to tail, in radii.
pub const PLAYER_LENGTH: f32 = 3.6;
/// The share of the respawn distance that the half-diagonal may reach in a dive.
const FARTHEST: f32 = 0.75;
/// How far past a wall the camera looks, in world units: enough to clear the HUD and the near reef.
const MARGIN: Vec2 = vec2(24.0, 70.0);
/// The least room between rivals and the edges of the screen, in world units.
const RIVALS_MARGIN: Vec2 = vec2(80.0, 115.0);
/// How long the pull back into a new stage takes.
pub const REVEAL_SECONDS: f32 = 1.5;

#[inline(never)]
pub fn place(body: &Body, blend: f32) -> Vec2 {
    body.was.lerp(body.at, blend)
}

/// The zoom on a small player. Sprites are baked for it.
#[inline(never)]
pub fn resting_zoom(screen: &Screen) -> f32 {
    let size = screen.size.max(Vec2::ONE);
    // A preview is too small to show the whole field, and nobody has to steer by it.
    (size.element_product().sqrt() / FIELD).max(if screen.hud {
        0.0
    } else {
        size.min_element().min(420.0) / 350.0
    })
}

/// Follows the players.
#[derive(Default)]
pub struct Rig {
    centre: Vec2,
    /// The zoom, as a share of the resting zoom.
    closeness: f32,
    /// The zoom that the pull back starts from, as a share of the resting zoom.
    magnified: f32,
    /// Seconds of the pull back still to come.
    revealing: f32,
    /// A meal's nudge to the zoom, 0–1.
    pub pulse: f32,
    /// How far the view has travelled, in CSS pixels, for parallax.
    pub scroll: Vec2,
}

impl Rig {
    pub fn new(sea: &Sea) -> Self {
        Self { centre: sea.middle(), closeness: 1.0, magnified: 1.0, ..Self::default() }
    }

    /// Starts the pull back from where the player looks as large as it just was.
    pub fn reveal(&mut self, shrinkage: f32, player: Vec2) {
        (self.magnified, self.closeness, self.revealing) = (shrinkage * self.closeness, 1.0, REVEAL_SECONDS);
        self.centre = player + (self.centre - player) / shrinkage;
    }

    pub fn aim(&mut self, sea: &Sea, screen: &Screen, blend: f32, dt: f32) -> Camera {
        let (size, resting) = (screen.size.max(Vec2::ONE), resting_zoom(screen));
        let (first, last) = (&sea.players[0], &sea.players[sea.players.len() - 1]);
        let radius = first.body.radius.max(last.body.radius);
        let both = Rect::spanning(place(&first.body, blend), place(&last.body, blend));

        let pull_back = if screen.hud { PULL_BACK_RADIUS } else { PULL_BACK_RADIUS * 0.7 };
        let mut wanted = resting * (pull_back / radius).min(1.0);
        wanted = wanted.min(size.min_element() * 0.31 / (radius * PLAYER_LENGTH));
        self.closeness = math::lerp(self.closeness, wanted / resting, math::easing(0.04, dt));
        self.revealing = (self.revealing - dt).max(0.0);
        self.pulse = if screen.calm { 0.0 } else { (self.pulse - dt * 4.0).max(0.0) };
        let reveal = math::pow(self.magnified, math::smooth(self.revealing / REVEAL_SECONDS));
        let mut zoom = resting * self.closeness * reveal * (1.0 + 0.02 * math::sin(self.pulse * math::PI));
        zoom = zoom.max(size.length() * 0.5 / (sea.params.respawn_distance * FARTHEST));

        let lead = (first.body.velocity + last.body.velocity) * 0.09;
        let is_returning =
            !sea.is_duel() && first.life == Life::Dying && first.life_left < 15 && sea.lives > 0;
        let focus = if is_returning { sea.start_point(0) } else { both.centre() + lead };
        let before = self.centre;
        self.centre = self.centre.lerp(focus, math::easing(0.1, dt));
        let kept = Rect { min: both.min - RIVALS_MARGIN, max: both.max + RIVALS_MARGIN };
        if sea.is_duel() {
            zoom = zoom.min((size / kept.size()).min_element());
        }
        let half = size * 0.5 / zoom;
        let (inset, middle) = (half - MARGIN, sea.bounds.centre());
        self.centre =
            Rect { min: inset.min(middle), max: (sea.bounds.max - inset).max(middle) }.hold(self.centre);
        if sea.is_duel() {
            self.centre = Rect { min: kept.max - half, max: kept.min + half }.hold(self.centre);
        }
        self.scroll += (self.centre - before) * resting;
        Camera::new(self.centre, size * 0.5, zoom)
    }
}
