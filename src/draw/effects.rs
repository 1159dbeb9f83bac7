//! Feedback that rules never see: particles, floating numbers, shake, flashes and sound cues.

use pursuit_sim::math::{self, TAU};
use pursuit_sim::{Pool, Rect, Rng, Vec2, vec2};

use super::palette::{INK, WHITE};
use super::shape::{Path, Shape, circle};
use super::{Blend, Camera, Colour, Detail, Key, Pen, Screen, Style};
use crate::audio::Sound;

const MOST_PARTICLES: usize = 240;
const MOST_LABELS: usize = 6;
const LABEL_SECONDS: f32 = 0.9;
const FLASH_SECONDS: f32 = 0.3;
/// Two flashes a second at most: three is the limit of what is safe.
const FLASH_GAP: f32 = 0.5;
/// The radius that a sparkle is baked at.
const SPARKLE_PIXELS: f32 = 28.0;
const SPARKLE: &str = "M0-1Q.14-.14 1 0Q.14 .14 0 1Q-.14 .14-1 0Q-.14-.14 0-1Z";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Particle {
    /// Shrinks away.
    Dot,
    /// Swells and thins: smoke, dust.
    Puff,
    /// Rises.
    Bubble,
    Sparkle,
    /// A tumbling splinter.
    Shard,
    /// A shock wave that grows to its size.
    Ring,
    /// Added light.
    Glow,
    /// Tapered spokes that fly out to its size.
    Burst,
}

struct LiveParticle {
    kind: Particle,
    at: Vec2,
    velocity: Vec2,
    size: f32,
    turn: f32,
    colour: Colour,
    age: f32,
    life: f32,
}

struct Label {
    text: String,
    at: Vec2,
    style: Style,
    age: f32,
}

/// A sound to start now.
#[derive(Clone, Copy)]
pub struct Cue {
    pub sound: &'static Sound,
    /// Playback speed: 2 is an octave up.
    pub pitch: f32,
}

/// Positions and sizes are in world units.
pub struct Effects {
    /// For the view's own randomness too. Rules have theirs.
    pub rng: Rng,
    pub cues: Pool<Cue>,
    particles: Pool<LiveParticle>,
    labels: Pool<Label>,
    shake: f32,
    jolt: Vec2,
    flash: Colour,
    since_flash: f32,
    /// The share of a spray that is made.
    plenty: f32,
}

impl Default for Effects {
    fn default() -> Self {
        Self {
            rng: Rng::new(0),
            cues: Pool::new(6),
            particles: Pool::new(MOST_PARTICLES),
            labels: Pool::new(MOST_LABELS),
            shake: 0.0,
            jolt: Vec2::ZERO,
            flash: WHITE,
            since_flash: FLASH_GAP,
            plenty: 1.0,
        }
    }
}

impl Effects {
    /// One particle that stays where it is put.
    pub fn emit(&mut self, kind: Particle, at: Vec2, size: f32, colour: Colour, seconds: f32) {
        self.launch(kind, at, Vec2::ZERO, size, colour, seconds);
    }

    pub fn launch(
        &mut self,
        kind: Particle,
        at: Vec2,
        velocity: Vec2,
        size: f32,
        colour: Colour,
        seconds: f32,
    ) {
        let turn = self.rng.range(0.0, TAU);
        self.particles.add(LiveParticle { kind, at, velocity, size, turn, colour, age: 0.0, life: seconds });
    }

    /// About `count` particles flying out in all directions, at up to `speed`.
    pub fn spray(&mut self, kind: Particle, at: Vec2, count: u32, speed: f32, size: f32, colour: Colour) {
        for _ in 0..(count as f32 * self.plenty).ceil() as u32 {
            let velocity = self.rng.direction() * speed * self.rng.range(0.3, 1.0);
            let (size, seconds) = (size * self.rng.range(0.6, 1.2), self.rng.range(0.35, 0.75));
            self.launch(kind, at, velocity, size, colour, seconds);
        }
    }

    /// Text that rises and fades. `size` is in CSS pixels. The oldest of six makes way.
    pub fn float(&mut self, text: &str, at: Vec2, size: f32, colour: Colour) {
        if self.labels.is_full() {
            self.labels.rotate_left(1);
            self.labels.remove(MOST_LABELS - 1);
        }
        let style = Style::title(size, colour).centred().outlined(INK);
        self.labels.add(Label { text: text.into(), at, style, age: 0.0 });
    }

    /// Only for explosions and lost lives. `amount` is in CSS pixels.
    pub fn shake(&mut self, amount: f32) {
        self.shake = self.shake.max(amount);
    }

    /// Tints the whole screen for a moment.
    pub fn flash(&mut self, colour: Colour) {
        if self.since_flash >= FLASH_GAP {
            (self.flash, self.since_flash) = (colour, 0.0);
        }
    }

    /// A sound plays once a frame at most, however often it is asked for.
    pub fn play(&mut self, sound: &'static Sound, pitch: f32) {
        if !self.cues.iter().any(|cue| std::ptr::eq(cue.sound, sound)) {
            self.cues.add(Cue { sound, pitch });
        }
    }

    pub fn advance(&mut self, dt: f32, screen: &Screen) {
        self.plenty = match screen.detail {
            Detail::Low => 0.25,
            Detail::Medium => 0.5,
            Detail::Full => 1.0,
        };
        let drag = math::easing(0.06, dt);
        self.particles.retain(|particle| {
            let drift = if particle.kind == Particle::Bubble { vec2(0.0, -50.0) } else { Vec2::ZERO };
            particle.velocity = particle.velocity.lerp(drift, drag);
            particle.at += particle.velocity * dt;
            particle.age += dt;
            particle.age < particle.life
        });
        self.labels.retain(|label| {
            label.age += dt;
            label.age < LABEL_SECONDS
        });
        self.since_flash += dt;
        self.shake =
            if screen.calm { 0.0 } else { (self.shake * (1.0 - math::easing(0.12, dt)) - dt).max(0.0) };
        self.jolt = if dt > 0.0 { (self.rng.direction() * self.shake + 0.5).floor() } else { Vec2::ZERO };
    }

    pub fn is_still(&self) -> bool {
        self.particles.is_empty()
            && self.labels.is_empty()
            && self.shake == 0.0
            && self.since_flash >= FLASH_SECONDS
    }

    /// How far the shake moves this frame, in CSS pixels.
    pub fn jolt(&self) -> Vec2 {
        self.jolt
    }

    pub fn draw_flash(&self, pen: &Pen, screen: &Screen) {
        if self.since_flash < FLASH_SECONDS && !screen.calm && screen.detail > Detail::Low {
            pen.fill(screen.area(), self.flash.fade(0.28 * (1.0 - self.since_flash / FLASH_SECONDS)));
        }
    }

    pub(super) fn draw(&self, pen: &Pen, camera: &Camera) {
        for particle in self.particles.iter() {
            particle.draw(pen, camera.to_screen(particle.at), particle.size * camera.zoom);
        }
        let mut newer = Vec2::INFINITY;
        for label in self.labels.iter().rev() {
            let left = 1.0 - label.age / LABEL_SECONDS;
            let mut at = camera.to_screen(label.at) - vec2(0.0, 46.0 - 34.0 * left * left);
            // Labels that would overlap stack up instead.
            let line = label.style.size * 1.25;
            if (at.x - newer.x).abs() < line * 3.0 && (-line..line * 2.0).contains(&(at.y - newer.y)) {
                at.y = newer.y - line;
            }
            newer = at;
            pen.faded(left * 3.0, || _ = pen.text(&label.text, at, label.style));
        }
    }
}

impl LiveParticle {
    fn draw(&self, pen: &Pen, at: Vec2, size: f32) {
        let left = 1.0 - self.age / self.life;
        let (grown, colour) = (1.0 - left * left * left, self.colour);
        match self.kind {
            Particle::Dot => pen.dot(at, size * left.sqrt(), colour),
            Particle::Puff => pen.dot(at, size * (0.4 + 0.6 * grown), colour.fade(0.7 * left)),
            Particle::Bubble => pen.faded(left * 2.5, || {
                pen.stroke(circle(at, size), colour.fade(0.55), 1.1);
                pen.dot(at - size * 0.35, size * 0.24, WHITE.fade(0.85));
            }),
            Particle::Sparkle => pen.at(at, 0.0, size * left.sqrt(), || {
                // A fight has dozens, and WebKit is slow to fill curves.
                let (key, bounds) = (Key::new("sparkle").with(colour), Rect::around(Vec2::ZERO, 1.0));
                pen.pose_at(SPARKLE_PIXELS, key, 0, bounds, &|pen| pen.fill(SPARKLE, colour));
            }),
            Particle::Shard => {
                pen.at(at, self.turn + self.age * 9.0, size * left.sqrt(), || {
                    pen.fill("M-1-.6L1-.4L.4 .8L-.8 .5Z", colour)
                });
            }
            Particle::Ring => pen.stroke(circle(at, size * grown), colour.fade(left), 1.0 + 4.0 * left),
            Particle::Glow => pen.blended(Blend::Add, || pen.glow(at, size, colour, left)),
            Particle::Burst => {
                let spokes = Path::default();
                for spoke in 0..8 {
                    let along =
                        math::direction(self.turn + spoke as f32 * TAU / 8.0) * size * [1.0, 0.76][spoke % 2];
                    let (inner, outer) = (at + along * (0.95 - 0.7 * left), at + along * (0.5 + 0.5 * grown));
                    let (middle, side) = (inner.lerp(outer, 0.75), along.perp() * 0.08 * left);
                    spokes.add(Shape::Polygon(&[inner, middle - side, outer, middle + side]));
                }
                pen.fill(&spokes, colour);
            }
        }
    }
}
