//! How each kind of chaser is shown. Lengths are in its radii, and it faces +x.

use pursuit_games::chase::kinds::Kind;
use pursuit_locale::Text;
use pursuit_sim::{Vec2, vec2};

use super::palette::{EMBER, FLOOR, PINK, SAW};
use crate::draw::art::{Art, Ink, Outline, disc, discs, fill, stroke, svg};
use crate::draw::{Colour, rgb};

/// Radii are drawn to the nearest multiple of this, in world units.
pub const CLASS: f32 = 2.0;
pub const CLASSES: usize = 16;

pub struct ChaserLook {
    /// The caption of the wave that it first comes in.
    pub introduction: Text,
    pub outline: &'static str,
    /// The width of its bright rim.
    pub line: f32,
    pub has_keyline: bool,
    /// Painted over its body: eyes, or a core.
    pub marks: Art,
    /// Taken in turn by its size classes, so that one picture serves for a size and a colour.
    pub tints: &'static [Colour],
    pub trail: TrailLine,
    /// In place of `trail`, while the horde is small.
    pub lavish_trail: Option<[TrailLine; 2]>,
    /// How many follow it, as a tail that snakes.
    pub plates: u32,
    /// For a body that spins: the eye in it, which stays on the hero.
    pub steady_eye: Option<Art>,
}

/// One glowing line of a trail.
pub struct TrailLine {
    /// Where it leaves the body.
    pub from: Vec2,
    pub reach: f32,
    /// Steps between its points.
    pub spacing: u32,
}

pub fn look_of(kind: Kind) -> &'static ChaserLook {
    match kind {
        Kind::Dart => &DART,
        Kind::Weaver => &WEAVER,
        Kind::Mite => &MITE,
        Kind::Saw => &BLADE,
    }
}

const DART: ChaserLook = ChaserLook {
    introduction: Text("chase.wave.first"),
    outline: "M1.2 0Q.5-.3 .2-.72Q-.3-1.12-1.15-1Q-.5-.7-.45-.3L-.85 0L-.45 .3Q-.5 .7-1.15 1Q-.3 1.12 .2 .72Q.5 .3 1.2 0Z",
    line: 0.11,
    has_keyline: true,
    marks: &[fill(Ink::Own(FLOOR), svg("M.55-.07L-.08-.56L-.04-.12ZM.55 .07L-.08 .56L-.04 .12Z"))],
    tints: &[rgb(0xff5a9e), PINK, rgb(0xf04fd8), rgb(0xb06cff), rgb(0x7f7bff), rgb(0xff8a4c)],
    trail: TrailLine { from: vec2(-1.1, 0.0), reach: 0.75, spacing: 6 },
    lavish_trail: Some([
        TrailLine { from: vec2(-1.2, -0.85), reach: 0.5, spacing: 6 },
        TrailLine { from: vec2(-1.2, 0.85), reach: 0.5, spacing: 6 },
    ]),
    plates: 0,
    steady_eye: None,
};

const WEAVER: ChaserLook = ChaserLook {
    introduction: Text("chase.wave.weavers"),
    outline: "M1.25-.3Q.8-.95 0-.85L-.9-1.05L-.6-.4L-.85 0L-.6 .4L-.9 1.05L0 .85Q.8 .95 1.25 .3L.65 .3L.5 0L.65-.3Z",
    marks: &[fill(Ink::Own(FLOOR), svg("M.42-.22L-.3-.66L-.18-.16ZM.42 .22L-.3 .66L-.18 .16Z"))],
    tints: &[rgb(0x9680ff), rgb(0xa879ff)],
    trail: TrailLine { from: vec2(-0.8, 0.0), reach: 1.5, spacing: 6 },
    lavish_trail: None,
    plates: 7,
    ..DART
};

const MITE: ChaserLook = ChaserLook {
    introduction: Text("chase.wave.mites"),
    outline: "M1.3 0L0-.85L-1 0L0 .85Z",
    has_keyline: false,
    marks: &[fill(Ink::Own(EMBER), svg("M.6 0L0-.3L-.35 0L0 .3Z"))],
    tints: &[rgb(0xff4640), rgb(0xff5a40)],
    trail: TrailLine { from: vec2(-1.2, 0.0), reach: 1.0, spacing: 9 },
    lavish_trail: None,
    ..DART
};

const HUB: Outline = discs(&[disc(0.0, 0.0, 0.56)]);
const BLADE: ChaserLook = ChaserLook {
    introduction: Text("chase.wave.saws"),
    outline: "M.74 0L1.11 .11L.52 .52L.71 .87L0 .74L-.11 1.11L-.52 .52L-.87 .71L-.74 0L-1.11-.11L-.52-.52L-.71-.87L0-.74L.11-1.11L.52-.52L.87-.71Z",
    line: 0.06,
    marks: &[fill(Ink::Own(FLOOR), HUB), stroke(Ink::Lit, 0.06, HUB)],
    tints: &[SAW, rgb(0xff9a2a)],
    trail: TrailLine { from: vec2(-0.6, 0.0), reach: 1.3, spacing: 6 },
    lavish_trail: None,
    steady_eye: Some(&[
        fill(Ink::Own(EMBER), svg("M-.36 0Q0-.38 .42 0Q0 .38-.36 0Z")),
        fill(Ink::Own(FLOOR), svg("M.06-.18Q.18 0 .06 .18Q-.06 0 .06-.18Z")),
    ]),
    ..DART
};

impl ChaserLook {
    pub fn tint(&self, class: usize) -> Colour {
        self.tints[class % self.tints.len()]
    }
}

pub fn class_of(radius: f32) -> usize {
    ((radius / CLASS + 0.5) as usize).min(CLASSES - 1)
}

pub fn colour_of(kind: Kind, radius: f32) -> Colour {
    look_of(kind).tint(class_of(radius))
}
