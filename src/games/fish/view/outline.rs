//! Outlines that can bend, packed to one byte a number when the game is compiled.
//!
//! They are written as absolute SVG paths of `M`, `L`, `Q`, `C` and `Z`, plus `O x y r` for a disc,
//! with every number between −2.56 and 2.42. A fish's are in units of its radius.

use crate::draw::shape::{Path, bezier, circle};
use crate::sim::math::{self, TAU};
use crate::sim::{Rect, Vec2, vec2};

pub const POSES: u8 = 12;
/// The pose of what does not swim.
pub const STILL: u8 = POSES;
/// Everything ahead of this is rigid.
pub const NECK: f32 = 0.1;
/// How far a body reaches under its head, which hides the join.
const OVERLAP: f32 = 0.08;
/// A curve is traced as this many lines.
const PIECES: u8 = 12;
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
    let (mut rest, mut bytes, mut count) = (path.as_bytes(), [0; N], 0);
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
                packed(if start == b'-' { -value } else { value })
            }
        };
        if count < N {
            bytes[count] = byte;
        }
        count += 1;
    }
    (bytes, count)
}

pub const fn packed(value: f32) -> i8 {
    assert!(value >= -2.56 && value <= 2.42, "too far from the centre to pack");
    (value / UNIT).round() as i8
}

pub const fn unpack(x: i8, y: i8) -> Vec2 {
    vec2(x as f32 * UNIT, y as f32 * UNIT)
}

/// A rectangle, packed: left, top, right and bottom.
#[derive(Clone, Copy)]
pub struct Bounds(pub [i8; 4]);

impl Bounds {
    pub const fn new(left: f32, top: f32, right: f32, bottom: f32) -> Self {
        Self([packed(left), packed(top), packed(right), packed(bottom)])
    }

    pub fn rect(&self) -> Rect {
        let [left, top, right, bottom] = self.0;
        Rect { min: unpack(left, top), max: unpack(right, bottom) }
    }

    /// Grows the bounds of a body and of a head to hold `outline` in any pose, with `margin` to spare.
    pub const fn hold(parts: &mut [Self; 2], mut outline: Outline, margin: f32) {
        let mut controls = [Vec2::ZERO; 4];
        while let [command, rest @ ..] = outline {
            let points = match *command {
                CLOSE => 0,
                MOVE | DISC => 1,
                curve => (curve - MOVE) as usize,
            };
            let mut count = 0;
            while count < points {
                controls[count + 1] = unpack(rest[count * 2], rest[count * 2 + 1]);
                count += 1;
            }
            let radius = if *command == DISC { rest[2] as f32 * UNIT } else { 0.0 };
            let mut piece = if matches!(*command, LINE..=CUBIC) { 0 } else { PIECES };
            while piece <= PIECES {
                let point = point_on(controls, points, piece as f32 / PIECES as f32);
                Self::hold_point(parts, point, radius + margin);
                piece += 1;
            }
            controls[0] = controls[points];
            outline = rest.split_at(points * 2 + (*command == DISC) as usize).1;
        }
    }

    const fn hold_point([body, head]: &mut [Self; 2], Vec2 { x, y }: Vec2, margin: f32) {
        // Points are a little apart, so the last one short of the neck counts for both parts.
        const NEAR: f32 = 0.1;
        if x - margin < NECK + NEAR {
            let swing = (NECK - x).max(0.0) * SWING;
            body.hold_around(x.min(NECK - margin), y, margin + y.abs() * swing, margin + x.abs() * swing);
            body.0[2] = packed(NECK + OVERLAP);
        }
        if x + margin > NECK - NEAR {
            head.hold_around(x, y, margin, margin);
            head.0[0] = packed(NECK);
        }
    }

    const fn hold_around(&mut self, x: f32, y: f32, across: f32, down: f32) {
        let [left, top, right, bottom] = &mut self.0;
        *left = (*left as f32).min((x - across) / UNIT).floor() as i8;
        *top = (*top as f32).min((y - down) / UNIT).floor() as i8;
        *right = (*right as f32).max((x + across) / UNIT).ceil() as i8;
        *bottom = (*bottom as f32).max((y + down) / UNIT).ceil() as i8;
    }
}

/// [`bezier`], for when the game is compiled.
const fn point_on(mut controls: [Vec2; 4], mut degree: usize, t: f32) -> Vec2 {
    while degree > 0 {
        let mut index = 0;
        while index < degree {
            let (from, to) = (controls[index], controls[index + 1]);
            controls[index] = vec2(from.x + (to.x - from.x) * t, from.y + (to.y - from.y) * t);
            index += 1;
        }
        degree -= 1;
    }
    controls[0]
}

/// A wave runs from the neck to the tail, growing as it goes.
fn bend(point: Vec2, pose: u8) -> Vec2 {
    let behind = if pose == STILL { 0.0 } else { (NECK - point.x).max(0.0) };
    let wave = math::sin(f32::from(pose) / f32::from(POSES) * TAU - behind * 0.7);
    point.rotate(math::direction(wave * behind * SWING))
}

/// `outline` as it lies in one pose of the swim.
pub fn bent(outline: Outline, pose: u8) -> Path {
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
