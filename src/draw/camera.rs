//! From world units to the screen's CSS pixels, and back.

use glam::{Affine2, Mat2};
use pursuit_sim::{Rect, Vec2, vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// The world point that is shown at `anchor`.
    pub centre: Vec2,
    pub anchor: Vec2,
    /// CSS pixels to a world unit.
    pub zoom: f32,
    /// Turned for an upright screen: the world's +x runs up it, and +y to the right.
    pub rotated: bool,
}

impl Camera {
    pub const fn new(centre: Vec2, anchor: Vec2, zoom: f32) -> Self {
        Self { centre, anchor, zoom, rotated: false }
    }

    /// Shows all of `world` in the screen's `area`. With `may_turn`, it turns if that fits better.
    pub fn fit(world: Rect, area: Rect, may_turn: bool) -> Self {
        let (room, size) = (area.size().max(Vec2::ONE), world.size());
        let (upright, turned) = ((room / size).min_element(), (room / vec2(size.y, size.x)).min_element());
        let rotated = may_turn && turned > upright;
        Self { rotated, ..Self::new(world.centre(), area.centre(), if rotated { turned } else { upright }) }
    }

    pub fn transform(&self) -> Affine2 {
        let along = self.turn(Vec2::X) * self.zoom;
        Affine2::from_mat2_translation(Mat2::from_cols(along, along.perp()), self.to_screen(Vec2::ZERO))
    }

    /// A world direction as it points on the screen.
    pub fn turn(&self, direction: Vec2) -> Vec2 {
        if self.rotated { -direction.perp() } else { direction }
    }

    /// A screen direction as it points in the world.
    pub fn unturn(&self, direction: Vec2) -> Vec2 {
        if self.rotated { direction.perp() } else { direction }
    }

    pub fn to_screen(&self, point: Vec2) -> Vec2 {
        self.anchor + self.turn(point - self.centre) * self.zoom
    }

    pub fn to_world(&self, point: Vec2) -> Vec2 {
        self.centre + self.unturn(point - self.anchor) / self.zoom
    }

    /// The part of the world that a screen of `size` spans.
    pub fn span(&self, size: Vec2) -> Rect {
        Rect::spanning(self.to_world(Vec2::ZERO), self.to_world(size))
    }
}

/// A player's zoom and pan, on top of a camera that fits the whole world.
#[derive(Clone, Copy, Debug, Default)]
pub struct Zoom {
    /// The centre and zoom, once they differ from the fitted camera's.
    closer: Option<(Vec2, f32)>,
}

impl Zoom {
    /// CSS pixels to a world unit, at the closest.
    const CLOSEST: f32 = 4.0;

    pub fn camera(&self, fitted: Camera) -> Camera {
        let closer = self.closer.filter(|&(_, zoom)| zoom > fitted.zoom);
        closer.map_or(fitted, |(centre, zoom)| Camera { centre, zoom, ..fitted })
    }

    /// Zooms by `factor` about the world point `about`, then slides the world by `slide`, keeping
    /// `world` in view.
    pub fn adjust(&mut self, fitted: Camera, world: Rect, about: Vec2, factor: f32, slide: Vec2) {
        let before = self.camera(fitted);
        let zoom = (before.zoom * factor).clamp(fitted.zoom, Self::CLOSEST.max(fitted.zoom));
        let centre = about + (before.centre - about) * (before.zoom / zoom) - slide;
        let slack = world.size() * 0.5 * (1.0 - fitted.zoom / zoom);
        let allowed = Rect { min: world.centre() - slack, max: world.centre() + slack };
        self.closer = Some((allowed.hold(centre), zoom));
    }
}
