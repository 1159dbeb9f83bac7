//! An ant seen from above, facing +x, in units of about its radius.

use crate::draw::shape::{Shape, oval};
use crate::draw::{Colour, Pen, rgb};
use crate::games::ants::caste::Caste;
use crate::sim::{Team, Vec2, math, vec2};

pub struct Livery {
    pub base: Colour,
    pub lit: Colour,
    pub dark: Colour,
    pub ink: Colour,
}

/// Blue is much the lighter, so that crowds too small for markings still differ without colour.
pub fn livery(team: Team) -> &'static Livery {
    static LIVERIES: [Livery; 2] = [
        Livery { base: rgb(0xd92a24), lit: rgb(0xff7048), dark: rgb(0x8c141e), ink: rgb(0x4a0f16) },
        Livery { base: rgb(0x4a9cfa), lit: rgb(0xb8e0ff), dark: rgb(0x2c66d4), ink: rgb(0x14286a) },
    ];
    &LIVERIES[team as usize]
}

/// The art's unit, in collision radii.
pub const UNIT: f32 = 1.02;
/// Where a shadow falls on the screen.
pub const SHADOW: Vec2 = vec2(0.18, 0.28);

/// The gaster, thorax and head, each as its x, half-length and half-width; then the lengths of legs, jaws
/// and feelers.
static BUILDS: [[[f32; 3]; 4]; 4] = [
    [[-1.1, 0.58, 0.47], [0.03, 0.36, 0.19], [0.84, 0.36, 0.36], [1.0, 0.36, 0.9]],
    [[-1.2, 0.68, 0.3], [0.06, 0.42, 0.15], [0.9, 0.36, 0.25], [1.36, 0.24, 1.5]],
    [[-1.14, 0.58, 0.45], [-0.02, 0.36, 0.21], [0.88, 0.47, 0.5], [1.08, 0.68, 0.9]],
    [[-1.36, 0.72, 0.58], [-0.03, 0.38, 0.25], [0.94, 0.52, 0.62], [1.3, 0.9, 1.3]],
];
/// Hip, knee and foot.
static LEGS: [[Vec2; 3]; 3] = [
    [vec2(0.22, 0.0), vec2(0.55, 0.6), vec2(1.05, 0.95)],
    [vec2(0.02, 0.0), vec2(0.04, 0.72), vec2(-0.12, 1.25)],
    [vec2(-0.16, 0.0), vec2(-0.58, 0.68), vec2(-1.25, 1.08)],
];
const JAW: &str = "M-.1 .14C.4 .36 .92 .16 1.08-.36L.76-.08L.62-.22L.54 0L.38-.16L.3-.02L-.1-.16Z";
// These fit a square from −1 to 1, and are stretched to their part.
const GASTER: &str = "M1 0C1-1.35-.6-1.3-1.15 0C-.6 1.3 1 1.35 1 0Z";
const HELMET: &str = "M-1-.5Q-1.15-1-.2-1Q.7-1.05 .9-.5Q1.1 0 .9 .5Q.7 1.05-.2 1Q-1.15 1-1 .5Q-.85 0-1-.5Z";
const ROUND: &str = "M1 0A1 1 0 0 0-1 0A1 1 0 0 0 1 0Z";
const EYES: &str = "M.24-.7l.3 .18M.24 .7l.3-.18";

/// A part of the body: its outline, then its dark strokes and its lit ones, each with their width.
struct Shell(&'static str, (&'static str, f32), (&'static str, f32));

const BARE: (&str, f32) = ("", 1.0);
static SPIKES: Shell = Shell("M.1 .15L-.42 .44L-.26 .08V-.08L-.42-.44L.1-.15Z", BARE, BARE);
static THORAX: Shell = Shell(ROUND, BARE, ("M0 0H.25", 0.7));
/// Without a helmet, and with one.
static HEADS: [Shell; 2] = [
    Shell(ROUND, (EYES, 0.42), ("M-.14 0h.1", 0.72)),
    Shell(HELMET, (EYES, 0.28), ("M-.45-.36L.25 0L-.45 .36", 0.3)),
];
/// Red wears cross bands and blue a long stripe, so the sides differ without colour.
static GASTERS: [Shell; 2] = [
    Shell(GASTER, ("M.2-.9q-.45 .9 0 1.8M-.35-.8q-.35 .8 0 1.6", 0.17), ("M.55-.26V.26", 0.32)),
    Shell(GASTER, BARE, ("M-.6 0H.55", 0.36)),
];

/// How far a caste's picture and its shadow reach from its centre.
pub fn reach(caste: Caste) -> f32 {
    static REACHES: [f32; 4] = [2.1, 2.6, 2.3, 2.7];
    REACHES[caste as usize]
}

/// `stride` is how far through its swing each leg is, from −1 to 1.
pub fn paint(pen: &Pen, team: Team, caste: Caste, stride: f32) {
    let (livery, [gaster, thorax, head, [_, jaw, _]]) = (livery(team), &BUILDS[caste as usize]);
    // As an ant shrinks to a few pixels its dark limbs would muddy its colour, so they give way to a plain body.
    let plainness = math::progress(pen.density(), 4.0, 1.2);
    pen.faded(1.0 - plainness, || {
        for &side in &[-1.0, 1.0] {
            pen.stretched(1.0, side, || limbs(pen, livery, caste, stride * side * 0.24, stride));
        }
    });
    if caste == Caste::Major {
        SPIKES.paint(pen, livery, &[0.0, 1.0, 1.0]);
    }
    pen.stroke("M-.6 0H0", livery.ink, 0.24);
    GASTERS[team as usize].paint(pen, livery, gaster);
    THORAX.paint(pen, livery, thorax);
    HEADS[usize::from(*jaw > 0.5)].paint(pen, livery, head);
    // At a pixel or two it swells, or an army would be as faint as a mist, and its stride shows as
    // shade, or the army would be a flat block.
    let swell = 0.5 / (pen.density() * pen.density());
    let glint = if stride > 0.0 { livery.dark } else { livery.ink };
    let tone = livery.base.mix(glint, stride.abs() * swell.min(0.35));
    pen.fill(oval(-0.2, 0.0, 1.55 + swell * 0.4, head[2] + 0.15 + swell, 0.0), tone.fade(plainness));
}

/// One side's. In a tripod gait the middle leg swings against the other two.
fn limbs(pen: &Pen, livery: &Livery, caste: Caste, mut swing: f32, gape: f32) {
    let [_, _, [x, length, width], [leg, jaw, feeler]] = BUILDS[caste as usize];
    for &[hip, knee, foot] in &LEGS {
        let joints = [hip, knee * leg + vec2(swing * 0.5, 0.0), foot * leg + vec2(swing, 0.0)];
        pen.stroke(Shape::Line(&joints), livery.ink, 0.095);
        pen.stroke(Shape::Line(&joints[..2]), livery.ink, 0.15);
        swing = -swing;
    }
    pen.at(vec2(x + length * 0.4, width * 0.5), swing * 0.4, feeler, || {
        pen.stroke("M0 0L.14 .46H.82", livery.ink, 0.066 / feeler);
    });
    pen.at(vec2(x + length * 0.7, width * 0.48), 0.34 + gape * 0.14, jaw, || {
        pen.stroke(JAW, livery.ink, 0.11 / jaw);
        pen.fill(JAW, livery.dark);
    });
}

impl Shell {
    fn paint(&self, pen: &Pen, livery: &Livery, &[x, length, width]: &[f32; 3]) {
        let &Self(outline, (dark, dark_width), (lit, lit_width)) = self;
        pen.at(vec2(x, 0.0), 0.0, 1.0, || {
            pen.stretched(length, width, || {
                pen.stroke(outline, livery.ink, 0.26 / (length + width));
                pen.fill(outline, livery.dark);
                pen.at(vec2(0.1, 0.0), 0.0, 0.89, || pen.fill(outline, livery.base));
                pen.stroke(dark, livery.ink, dark_width);
                pen.stroke(lit, livery.lit, lit_width);
            });
        });
    }
}
