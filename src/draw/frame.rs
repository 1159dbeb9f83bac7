//! What a view is told about the screen, and given to draw one frame with.

use std::cell::RefCell;

use super::{Camera, Crowd, Effects, Pen};
use crate::sim::{Lang, Rect, Text, Vec2, math, vec2};

/// How much decoration the device can afford. Rules never see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    /// Only what is needed to play.
    Low,
    /// No full-screen decoration.
    Medium,
    Full,
}

/// Lengths are CSS pixels.
#[derive(Clone, Debug)]
pub struct Screen {
    pub size: Vec2,
    /// Canvas pixels to a CSS pixel.
    pub ratio: f32,
    /// What notches, the toolbar, the lab and the title's menu leave free.
    pub safe: Rect,
    pub lang: Lang,
    pub detail: Detail,
    /// Reduced motion: no shake, flashes or zoom pulses.
    pub calm: bool,
    /// The player is using touch, so show thumb controls.
    pub touch: bool,
    /// Off behind the title and in the home screen's previews, where the world should fill the screen.
    pub hud: bool,
    /// A person is playing, so hints are worth showing.
    pub hints: bool,
    /// The lab's overlay of what the AI is thinking is on.
    pub overlay: bool,
    /// The best score on record, or 0.
    pub best: u32,
    /// The keys as they are bound: to move and for the action, for one player and then the other.
    pub keys: [String; 4],
}

impl Screen {
    pub fn new(size: Vec2) -> Self {
        Self {
            size,
            ratio: 1.0,
            safe: Rect::sized(size),
            lang: Lang::En,
            detail: Detail::Full,
            calm: false,
            touch: false,
            hud: true,
            hints: false,
            overlay: false,
            best: 0,
            keys: Default::default(),
        }
    }

    pub fn area(&self) -> Rect {
        Rect::sized(self.size)
    }

    pub fn is_upright(&self) -> bool {
        self.size.y > self.size.x
    }

    /// Where the page puts its pause button. A HUD keeps clear of it.
    pub fn pause_button(&self) -> Rect {
        Rect::around(vec2(self.safe.max.x - 36.0, self.safe.min.y + 36.0), 22.0)
    }

    pub fn say(&self, text: Text) -> &'static str {
        text.say(self.lang)
    }
}

pub struct Frame<'a> {
    /// In CSS pixels. The canvas still holds the last frame, so a view covers all of it.
    pub pen: &'a Pen,
    pub screen: &'a Screen,
    /// The view's own, plus any shake, unless the lab is following a creature.
    pub camera: Camera,
    /// How far this frame is from the step before last to the last one, 0–1.
    pub blend: f32,
    /// Seconds of play since the last frame: 0 while paused.
    pub dt: f32,
    /// Seconds of play so far, for animation.
    pub time: f32,
    pub effects: &'a Effects,
    pub crowd: &'a RefCell<Crowd>,
    /// How far each player's thumb stick is pushed (up to 1 long), and whether their button is down.
    pub thumbs: [(Vec2, bool); 2],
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
