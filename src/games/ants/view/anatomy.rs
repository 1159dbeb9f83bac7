//! An ant seen from above, facing +x, in units of about its radius.

use crate::draw::shape::{Path, Shape, oval, segment};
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
        Livery { base: rgb(0x4a9cfa), lit: rgb(0xa4d8ff), dark: rgb(0x2c66d4), ink: rgb(0x14286a) },
    ];
    &LIVERIES[team as usize]
}

/// The art's unit, in collision radii.
pub const UNIT: f32 = 1.02;
/// Where a shadow falls on the screen.
pub const SHADOW: Vec2 = vec2(0.18, 0.28);

/// The gaster, thorax and head, each as its x, half-length and half-width; then the lengths of legs, jaws
/// and feelers.
const BUILDS: [[[f32; 3]; 4]; 4] = [
    [[-1.1, 0.58, 0.47], [0.03, 0.36, 0.19], [0.84, 0.36, 0.36], [1.0, 0.36, 0.9]],
    [[-1.2, 0.68, 0.3], [0.06, 0.42, 0.15], [0.9, 0.36, 0.25], [1.36, 0.24, 1.5]],
    [[-1.14, 0.58, 0.45], [-0.02, 0.36, 0.21], [0.88, 0.47, 0.5], [1.08, 0.68, 0.9]],
    [[-1.36, 0.72, 0.58], [-0.03, 0.38, 0.25], [0.94, 0.52, 0.62], [1.3, 0.9, 1.3]],
];
/// Hip, knee and foot.
const LEGS: [[Vec2; 3]; 3] = [
    [vec2(0.22, 0.0), vec2(0.55, 0.6), vec2(1.05, 0.95)],
    [vec2(0.02, 0.0), vec2(0.04, 0.72), vec2(-0.12, 1.25)],
    [vec2(-0.16, 0.0), vec2(-0.58, 0.68), vec2(-1.25, 1.08)],
];
const JAW: &str = "M-.1 .14C.4 .36 .92 .16 1.08-.36L.76-.08L.62-.22L.54 0L.38-.16L.3-.02L-.1-.16Z";
const SPIKES: &str = "M.1 .15L-.42 .44L-.26 .08V-.08L-.42-.44L.1-.15Z";
// These fit a square from −1 to 1, and are stretched to their part.
const GASTER: &str = "M1 0C1-1.35-.6-1.3-1.15 0C-.6 1.3 1 1.35 1 0Z";
const HELMET: &str = "M-1-.5Q-1.15-1-.2-1Q.7-1.05 .9-.5Q1.1 0 .9 .5Q.7 1.05-.2 1Q-1.15 1-1 .5Q-.85 0-1-.5Z";
const ROUND: &str = "M1 0A1 1 0 0 0-1 0A1 1 0 0 0 1 0Z";

/// How far a caste's picture and its shadow reach from its centre.
pub fn reach(caste: Caste) -> f32 {
    [2.1, 2.6, 2.3, 2.7][caste as usize]
}

/// `stride` is how far through its swing each leg is, from −1 to 1.
pub fn paint(pen: &Pen, team: Team, caste: Caste, stride: f32) {
    // As an ant shrinks to a few pixels its dark limbs would muddy its colour, so they give way to a plain body.
    let plainness = math::progress(pen.density(), 4.0, 1.2);
    pen.faded(1.0 - plainness * 0.9, || {
        for side in [-1.0, 1.0] {
            pen.stretched(1.0, side, || limbs(pen, livery(team), caste, stride * side * 0.24, stride));
        }
    });
    body(pen, team, caste);
    // At a pixel or two it fills its stamp, or an army would be as faint as a mist, and its stride
    // shows as light and shade, or the army would be a flat block.
    let swell = 0.5 / (pen.density() * pen.density());
    let plain = oval(-0.2, 0.0, 1.55 + swell * 0.4, BUILDS[caste as usize][2][2] + 0.15 + swell, 0.0);
    let glint = if stride > 0.0 { livery(team).lit } else { livery(team).ink };
    let tone = livery(team).base.mix(livery(team).dark, 0.2).mix(glint, stride.abs() * swell.min(0.4));
    pen.fill(plain, tone.fade(plainness));
}

/// One side's. In a tripod gait the middle leg swings against the other two.
fn limbs(pen: &Pen, livery: &Livery, caste: Caste, mut swing: f32, gape: f32) {
    let [_, _, [x, length, width], [leg, jaw, feeler]] = BUILDS[caste as usize];
    for [hip, knee, foot] in LEGS {
        let knee = knee * leg + vec2(swing * 0.5, 0.0);
        pen.stroke(segment(hip, knee), livery.ink, 0.15);
        pen.stroke(segment(knee, foot * leg + vec2(swing, 0.0)), livery.ink, 0.095);
        if caste == Caste::Major {
            pen.stroke(segment(hip, knee), livery.dark, 0.07);
        }
        swing = -swing;
    }
    let root = vec2(x + length * 0.4, width * 0.5);
    let elbow = root + vec2(0.14 * feeler, width * 0.6 + 0.22);
    pen.stroke(Shape::Line(&[root, elbow, elbow + vec2(0.68 * feeler, swing * 0.3)]), livery.ink, 0.066);
    pen.at(vec2(x + length * 0.7, width * 0.48), 0.34 + gape * 0.14, jaw, || {
        pen.stroke(JAW, livery.ink, 0.08 / jaw);
        pen.fill(JAW, livery.ink);
        if jaw > 0.5 {
            pen.crescent(JAW, 0.0, -0.12, livery.base);
        }
    });
}

fn body(pen: &Pen, team: Team, caste: Caste) {
    let (livery, [gaster, thorax, head, [_, jaw, _]]) = (livery(team), BUILDS[caste as usize]);
    let (is_helmeted, rim) = (jaw > 0.5, if caste == Caste::Major { 0.1 } else { 0.15 });
    let shell = |[x, length, width]: [f32; 3], outline: &'static str, markings: &dyn Fn()| {
        pen.at(vec2(x, 0.0), 0.0, 1.0, || {
            pen.stretched(length, width, || {
                pen.stroke(outline, livery.ink, rim * 2.0 / (length + width));
                pen.fill(outline, livery.base);
                pen.crescent(outline, 0.13 / length, 0.0, livery.dark);
                pen.inside(outline, markings);
            });
        });
    };
    if caste == Caste::Major {
        shell([0.0, 1.0, 1.0], SPIKES, &|| {});
    }
    shell([-0.49, 0.11, 0.09], ROUND, &|| {});
    // Red wears cross bands and blue a long stripe, so the sides differ without colour.
    shell(gaster, GASTER, &|| {
        let band = if team == Team::Red { livery.ink } else { livery.dark };
        if caste == Caste::Major {
            pen.stroke("M.4-1q-.42 1 0 2M-.1-1q-.42 1 0 2", band, 0.13);
        } else if team == Team::Red {
            pen.stroke("M.14-1q-.5 1 0 2", band, 0.27);
        }
        match team {
            Team::Red => pen.fill(oval(0.55, 0.0, 0.16, 0.42, 0.0), livery.lit),
            Team::Blue => pen.fill(oval(-0.06, 0.0, 0.78, 0.2, 0.0), rgb(0xd6f0ff)),
        }
    });
    shell(thorax, ROUND, &|| pen.fill(oval(0.13, 0.0, 0.45, 0.35, 0.0), livery.lit));
    shell(head, if is_helmeted { HELMET } else { ROUND }, &|| {
        let crest = "M.55 0L-.55-.55Q-.7-.27-.35 0Q-.7 .27-.55 .55Z";
        pen.fill(if is_helmeted { crest.into() } else { oval(-0.08, 0.0, 0.42, 0.36, 0.0) }, livery.lit);
    });
    let (eyes, [x, length, width]) = (Path::default(), head);
    for side in [-1.0, 1.0] {
        eyes.add(oval(x + length * 0.4, width * 0.64 * side, 0.16, 0.09, -0.6 * side));
    }
    pen.fill(&eyes, livery.ink);
}
