//! Outlines that can bend, packed to one byte a number when the game is compiled.
//!
//! They are written as absolute SVG paths of `M`, `L`, `Q`, `C` and `Z`, plus `O x y r` for a disc,
//! in units of a fish's radius.

use crate::draw::shape::{Path, bezier, circle};
use crate::sim::math::{self, TAU};
use crate::sim::{Vec2, vec2};

pub const POSES: u8 = 12;
/// Everything ahead of this is rigid.
pub const NECK: f32 = 0.1;
/// The angle of the tail's swing, in radians for each radius behind the neck.
const SWING: f32 = 0.105;
/// Packed numbers count these.
const UNIT: f32 = 0.02;

// A command is packed as a byte above any number. The three that draw are in order of degree.
const MOVE: i8 = 122;
const LINE: i8 = 123;
const QUADRATIC: i8 = 124;
const CUBIC: i8 = 125;
const CLOSE: i8 = 126;
const DISC: i8 = 127;

pub type Outline = &'static [i8];

macro_rules! outline {
    ($path:literal) => {{
        use $crate::games::fish::view::outline::pack;
        &const { pack::<{ pack::<0>($path).1 }>($path).0 }
    }};
}
pub(super) use outline;

/// The first `N` packed bytes of `path`, and how many it has in all.
pub const fn pack<const N: usize>(path: &str) -> ([i8; N], usize) {
    let (mut rest, mut packed, mut count) = (path.as_bytes(), [0; N], 0);
    while let [first, after @ ..] = rest {
        rest = after;
        let byte = match *first {
            b'M' => MOVE,
            b'L' => LINE,
            b'Q' => QUADRATIC,
            b'C' => CUBIC,
            b'Z' => CLOSE,
            b'O' => DISC,
            start => {
                let (mut value, mut place) = match start {
                    b' ' | b'-' => (0.0, 1.0),
                    b'.' => (0.0, 0.1),
                    digit => ((digit - b'0') as f32, 1.0),
                };
                while let [digit @ (b'0'..=b'9' | b'.'), after @ ..] = rest {
                    value += if *digit == b'.' { 0.0 } else { (*digit - b'0') as f32 * place };
                    place *= if *digit == b'.' || place < 1.0 { 0.1 } else { 1.0 };
                    rest = after;
                }
                packed_number(if start == b'-' { -value } else { value })
            }
        };
        if count < N {
            packed[count] = byte;
        }
        count += 1;
    }
    (packed, count)
}

const fn packed_number(value: f32) -> i8 {
    assert!(value >= -2.56 && value <= 2.42, "too far from the centre to pack");
    (value / UNIT).round() as i8
}

pub const fn unpack(x: i8, y: i8) -> Vec2 {
    vec2(x as f32 * UNIT, y as f32 * UNIT)
}

/// How far the body or the head reaches in any pose, packed. Its other side is the neck.
#[derive(Clone, Copy)]
pub struct Extent {
    pub end: i8,
    pub top: i8,
    pub bottom: i8,
}

impl Extent {
    /// The body's and the head's, for a fish made of `outlines`.
    pub const fn of(mut outlines: &[Outline]) -> [Self; 2] {
        let [mut body, mut head] = [Self { end: 0, top: 0, bottom: 0 }; 2];
        while let [outline, others @ ..] = outlines {
            let mut rest = *outline;
            while let [x, y, ..] = *rest {
                let is_point = x < MOVE && y < MOVE;
                rest = rest.split_at(if is_point { 2 } else { 1 }).1;
                let point = unpack(x, y);
                // A curve near the neck runs through both parts.
                if is_point && point.x < NECK + 0.5 {
                    let swing = (NECK - point.x).max(0.0) * SWING;
                    body.hold(point.x - point.y.abs() * swing * 0.5, point.y, point.x.abs() * swing);
                }
                if is_point && point.x > NECK - 0.5 {
                    head.hold(point.x, point.y, 0.0);
                }
            }
            outlines = others;
        }
        [body, head]
    }

    const fn hold(&mut self, x: f32, y: f32, sway: f32) {
        let (end, top, bottom) = ((x / UNIT) as i8, ((y - sway) / UNIT) as i8, ((y + sway) / UNIT) as i8);
        *self = Self {
            end: if end.unsigned_abs() > self.end.unsigned_abs() { end } else { self.end },
            top: if top < self.top { top } else { self.top },
            bottom: if bottom > self.bottom { bottom } else { self.bottom },
        };
    }
}

/// A wave runs from the neck to the tail, growing as it goes.
#[inline(never)]
fn bend(point: Vec2, pose: u8) -> Vec2 {
    let behind = (NECK - point.x).max(0.0);
    let wave = math::sin(f32::from(pose) / f32::from(POSES) * TAU - behind * 0.7);
    point.rotate(math::direction(wave * behind * SWING))
}

/// `outline` as it lies in one pose of the swim.
pub fn bent(outline: Outline, pose: u8) -> Path {
    const PIECES: u8 = 12;
    let (path, mut controls) = (Path::default(), [Vec2::ZERO; 4]);
    for stroke in outline.chunk_by(|_, &next| next < MOVE) {
        let [command, numbers @ ..] = stroke else { continue };
        for (control, &[x, y]) in controls[1..].iter_mut().zip(numbers.as_chunks().0) {
            *control = unpack(x, y);
        }
        let curve = &controls[..=(numbers.len() / 2).min(3)];
        match (*command, numbers) {
            (MOVE, _) => _ = path.move_to(bend(controls[1], pose)),
            (DISC, &[_, _, radius]) => _ = path.add(circle(bend(controls[1], pose), unpack(radius, 0).x)),
            (CLOSE, _) => _ = path.close(),
            _ => {
                for piece in 0..PIECES {
                    path.line_to(bend(bezier(curve, f32::from(piece + 1) / f32::from(PIECES)), pose));
                }
            }
        }
        controls[0] = curve[curve.len() - 1];
    }
    path
}
