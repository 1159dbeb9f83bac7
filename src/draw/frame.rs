//! What a view is given to draw one frame with.

use std::cell::RefCell;

use pursuit_sim::{PLAYERS, Rect, Vec2, math};

use super::{Camera, Crowd, Effects, Pen, Screen};

/// A stick and its button, under a thumb or on a gamepad.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stick {
    /// Up to 1 long.
    pub push: Vec2,
    pub is_pressed: bool,
}

pub struct Frame<'a> {
    /// In CSS pixels. The canvas still holds the last frame, so a view covers all of it.
    pub pen: &'a Pen,
    pub screen: &'a Screen,
    /// The view's own, plus any shake, unless the lab is following a creature.
    pub camera: Camera,
    /// The view's own whatever happens, for a HUD that is laid out round the field.
    pub framing: Camera,
    /// How far this frame is from the step before last to the last one, 0–1.
    pub blend: f32,
    /// Seconds of play since the last frame: 0 while paused.
    pub dt: f32,
    /// Seconds of play so far, for animation.
    pub time: f32,
    pub effects: &'a Effects,
    pub crowd: &'a RefCell<Crowd>,
    pub thumbs: [Stick; PLAYERS],
}

impl Frame<'_> {
    /// Draws in world units.
    pub fn in_world(&self, draw: impl FnOnce()) {
        self.pen.transformed(self.camera.transform(), draw);
    }

    /// Where something is in this frame, if the last step moved it at `velocity` to `at`.
    pub fn place(&self, at: Vec2, velocity: Vec2) -> Vec2 {
        math::in_mid_step(at, velocity, self.blend)
    }

    /// The part of the world that is on screen.
    pub fn span(&self) -> Rect {
        self.camera.span(self.screen.size)
    }

    /// Draws the particles and floating numbers. Call it in screen units, at the layer where they belong.
    pub fn draw_effects(&self) {
        self.effects.draw(self.pen, &self.camera);
    }
}
