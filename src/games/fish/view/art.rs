//! Pictures as data: lists of painted outlines, and of copies of other lists.

use super::outline::{Bounds, Outline, STILL, bent, packed, unpack};
use crate::draw::{Colour, Key, Pen, rgb, rgba};
use crate::sim::{Rng, Vec2};

/// The most that a copy is turned from its place, in radians, and the least that it is shrunk to.
const WOBBLE: f32 = 0.16;
const STUNTED: f32 = 0.86;

/// A colour and its lit side.
pub type Tones = [Colour; 2];

#[derive(Clone, Copy)]
pub enum Ink {
    /// This many percent of the way from the first of the painter's tones to the second.
    Tone(u8),
    Own(Colour),
}

pub const BASE: Ink = Ink::Tone(0);
pub const LIT: Ink = Ink::Tone(100);

pub const fn solid(hex: u32) -> Ink {
    Ink::Own(rgb(hex))
}

pub const fn wash(hex: u32) -> Ink {
    Ink::Own(rgba(hex))
}

/// Numbers are packed as an outline's are.
#[derive(Clone, Copy)]
pub enum Part {
    Fill(Ink, Outline),
    /// With its width.
    Line(i8, Ink, Outline),
    /// A crescent, left by this shift.
    Rim([i8; 2], Ink, Outline),
    /// As wide as a disc of radius 1.
    Glow(Ink),
    /// At an x, a y, an angle and a scale. Each copy strays a little, so that no two plants are alike.
    Copy([i8; 4], Art),
}

/// From back to front.
pub type Art = &'static [Part];

pub const fn fill(ink: Ink, outline: Outline) -> Part {
    Part::Fill(ink, outline)
}

pub const fn line(ink: Ink, width: f32, outline: Outline) -> Part {
    Part::Line(packed(width), ink, outline)
}

pub const fn rim(ink: Ink, dx: f32, dy: f32, outline: Outline) -> Part {
    Part::Rim([packed(dx), packed(dy)], ink, outline)
}

pub const fn copy(art: Art, x: f32, y: f32, angle: f32, scale: f32) -> Part {
    Part::Copy([packed(x), packed(y), packed(angle), packed(scale)], art)
}

/// Paints outlines as they lie in one pose.
pub struct Painter<'a> {
    pub pen: &'a Pen,
    pub pose: u8,
    pub tones: Tones,
}

impl Painter<'_> {
    pub fn fill(&self, outline: &Outline, colour: Colour) {
        self.pen.fill(&bent(outline, self.pose), colour);
    }

    pub fn line(&self, outline: &Outline, colour: Colour, width: f32) {
        self.pen.stroke(&bent(outline, self.pose), colour, width);
    }

    pub fn rim(&self, outline: &Outline, colour: Colour, dx: f32, dy: f32) {
        self.pen.crescent(&bent(outline, self.pose), dx, dy, colour);
    }

    /// `seed` decides how its copies stray.
    pub fn paint(&self, art: Art, seed: u32) {
        let mut rng = Rng::new(seed);
        for part in art {
            match part {
                Part::Fill(ink, outline) => self.fill(outline, self.colour(ink)),
                Part::Line(width, ink, outline) => self.line(outline, self.colour(ink), unpack(*width, 0).x),
                Part::Rim([dx, dy], ink, outline) => {
                    let shift = unpack(*dx, *dy);
                    self.rim(outline, self.colour(ink), shift.x, shift.y);
                }
                Part::Glow(ink) => self.pen.glow(Vec2::ZERO, 1.0, self.colour(ink), 0.55),
                &Part::Copy([x, y, angle, scale], art) => {
                    let Vec2 { x: angle, y: scale } = unpack(angle, scale);
                    let (angle, scale) =
                        (angle + rng.range(-WOBBLE, WOBBLE), scale * rng.range(STUNTED, 1.0));
                    self.pen.at(unpack(x, y), angle, scale, || self.paint(art, rng.bits()));
                }
            }
        }
    }

    fn colour(&self, ink: &Ink) -> Colour {
        match *ink {
            Ink::Tone(percent) => self.tones[0].mix(self.tones[1], f32::from(percent) / 100.0),
            Ink::Own(colour) => colour,
        }
    }
}

/// Art that is baked.
pub struct Picture {
    pub bounds: Bounds,
    pub art: Art,
}

pub const fn picture([left, top, right, bottom]: [f32; 4], art: Art) -> Picture {
    Picture { bounds: Bounds::new(left, top, right, bottom), art }
}

impl Picture {
    /// Draws it pixel for pixel. Each `variant` is painted a little differently.
    pub fn lay(&'static self, pen: &Pen, tones: Tones, variant: u32) {
        pen.layer(self.key(tones).with(variant), self.bounds.rect(), &|pen| {
            Painter { pen, pose: STILL, tones }.paint(self.art, variant);
        });
    }

    /// Draws it under any transform, baked at `density` pixels a unit.
    pub fn stamp(&'static self, pen: &Pen, tones: Tones, pose: u8, density: f32) {
        pen.pose_at(density, self.key(tones), pose, self.bounds.rect(), &|pen| {
            Painter { pen, pose, tones }.paint(self.art, 0);
        });
    }

    fn key(&'static self, [base, lit]: Tones) -> Key {
        Key::new("picture").with(std::ptr::from_ref(self).addr() as u32).with(base.0).with(lit.0)
    }
}
