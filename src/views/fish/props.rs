//! Pictures of scenery that more than one zone may use. What grows is rooted at the origin.

use pursuit_sim::{Rect, Vec2, vec2};

use crate::draw::art::{
    Art, Ink, Outline, Part, Picture, copy, crescent, disc, discs, fill, glow, stroke, svg, wash,
};

const SHADOW: Ink = wash(0x04102830);
const GLOW: Art = &[glow(Ink::Lit, 1.0, 0.55)];

const fn rock(outline: Outline) -> [Part; 4] {
    [
        fill(Ink::Base, outline),
        crescent(SHADOW, -1.1, 0.1, outline),
        stroke(Ink::PartLit(0.4), 0.08, svg("M-1-.6L-.8-.64M.2-.9L.3-.92M-.4-.3L-.2-.34")),
        crescent(Ink::Lit, 0.08, 0.14, outline),
    ]
}

const fn heap(rock: Art) -> [Part; 2] {
    [copy(rock, vec2(0.9, 0.1), 0.0, 0.6), copy(rock, vec2(-0.4, 0.0), 0.0, 0.8)]
}

const HEAP: Rect = Rect::between(-2.56, -1.3, 2.42, 1.2);
pub static BOULDERS: Picture = Picture {
    bounds: HEAP,
    art: &heap(&rock(svg("M-2.4 2.4Q-2.4-.4-1.9-.7L-1.1-1.2Q0-1.8 1-1.2L1.8-.7Q2.4-.4 2.4 2.4Z"))),
};
pub static CRAGS: Picture =
    Picture { bounds: HEAP, art: &heap(&rock(svg("M-2.4 2.4L-2.2-.4L-1.2-1.2L0-1.5L1-1.2L2-.6L2.4 2.4Z"))) };

const SAND: Outline = svg("M-2.4 .6L-2.4 .2C-1.4 .2-1-.2 0-.2C1-.2 1.4 .2 2.4 .2L2.4 .6Z");
pub static DUNE: Picture = Picture {
    bounds: Rect::between(-2.4, -0.2, 2.4, 0.6),
    art: &[
        fill(Ink::PartLit(0.45), SAND),
        crescent(Ink::Lit, 0.0, 0.04, SAND),
        fill(Ink::PartLit(0.22), svg("M-.9 0Q-.6 .06-.3 0ZM.2 .1Q.5 .16 .8 .1ZM-1.4 .2Q-1 .26-.6 .2Z")),
        fill(Ink::PartLit(0.75), svg("M-.2-.08Q.1-.02 .4-.08ZM-.6 .12Q-.3 .18 0 .12ZM.7 .2Q1 .26 1.4 .2Z")),
    ],
};

const LEAF: Art = &[
    fill(Ink::Base, svg("M0 0C.3-.4 .9-.2 1.6 .2C.9 .14 .5 .4 0 0Z")),
    fill(Ink::Lit, svg("M0 0C.3-.4 .9-.2 1.6 .2C.9 0 .5-.06 0 0Z")),
];

/// A length of stem with two leaves, and `above` growing from its end.
const fn frond(above: Art) -> [Part; 4] {
    [
        stroke(Ink::Base, 0.1, svg("M0 .1Q.1-.5 0-1")),
        copy(above, vec2(0.0, -1.0), 0.0, 1.04),
        copy(LEAF, vec2(0.0, -0.9), -2.36, 0.8),
        copy(LEAF, vec2(0.0, -0.4), -1.0, 0.8),
    ]
}

const STRAND: Art = &frond(&frond(&frond(&frond(&frond(&frond(&frond(&frond(&[]))))))));
pub static KELP: Picture = Picture {
    bounds: Rect::between(-0.7, -2.56, 0.8, 0.1),
    art: &[copy(STRAND, vec2(0.2, 0.0), 0.08, 0.22), copy(STRAND, vec2(-0.1, 0.0), 0.0, 0.3)],
};

const LIMB: Part = stroke(Ink::Base, 0.18, svg("M0 0Q.14-.5 0-1"));

/// A limb that forks into two of `twig`.
const fn fork(twig: Art) -> [Part; 3] {
    [LIMB, copy(twig, vec2(0.0, -1.0), -0.46, 0.84), copy(twig, vec2(0.0, -1.0), 0.46, 0.84)]
}

const SPRIG: Art = &fork(&fork(&[LIMB, fill(Ink::Lit, discs(&[disc(0.0, -1.0, 0.18)]))]));
pub static SEA_FAN: Picture = Picture {
    bounds: Rect::between(-0.9, -1.6, 0.9, 0.1),
    art: &[copy(&fork(&fork(SPRIG)), Vec2::ZERO, 0.0, 0.44)],
};

const BUSH: Art = &[
    copy(SPRIG, Vec2::ZERO, -0.66, 0.66),
    copy(SPRIG, Vec2::ZERO, 0.0, 0.9),
    copy(SPRIG, Vec2::ZERO, 0.66, 0.66),
];
pub static CORAL: Picture = Picture { bounds: Rect::between(-1.7, -2.3, 1.7, 0.1), art: BUSH };
pub static GLOWING_CORAL: Picture = Picture {
    bounds: Rect::between(-1.7, -2.56, 1.7, 0.4),
    art: &[copy(GLOW, vec2(0.0, -1.0), 0.0, 1.8), copy(BUSH, Vec2::ZERO, 0.0, 1.0)],
};

/// Four of `stalk`, leaning apart.
const fn clump(stalk: Art) -> [Part; 4] {
    [
        copy(stalk, vec2(-0.1, 0.0), -0.3, 0.46),
        copy(stalk, vec2(0.1, 0.0), 0.34, 0.4),
        copy(stalk, vec2(0.04, 0.0), 0.16, 0.64),
        copy(stalk, vec2(-0.04, 0.0), -0.08, 0.8),
    ]
}

const CLUMP: Rect = Rect::between(-0.7, -2.0, 0.7, 0.1);
const STALK: Outline = svg("M0 0C-.2-.8 .2-1.4 0-2");
pub static TUBE_WORMS: Picture = Picture {
    bounds: CLUMP,
    art: &clump(&[
        stroke(Ink::Base, 0.1, STALK),
        fill(Ink::Lit, svg("M-.04-2C-.16-2.1-.1-2.3 .04-2.46C.04-2.3 .16-2.16 .04-2Z")),
        stroke(Ink::PartLit(0.3), 0.04, svg("M-.06-2L.06-2M0-1.8L.08-1.8")),
    ]),
};

const LAMP: Art = &[glow(Ink::Lit, 1.0, 0.55), fill(Ink::Lit, discs(&[disc(0.0, 0.0, 0.16)]))];
pub static SEA_PENS: Picture = Picture {
    bounds: CLUMP,
    art: &clump(&[
        stroke(Ink::Base, 0.04, STALK),
        copy(LAMP, vec2(0.04, -1.2), 0.0, 0.14),
        copy(LAMP, vec2(0.06, -1.6), 0.0, 0.16),
        copy(LAMP, vec2(0.0, -2.0), 0.0, 0.36),
    ]),
};

const TUBE: Outline = svg("M-.2 1Q-.44-1-.36-2L.36-2Q.44-1 .2 1Z");
const SPONGE: Art = &[
    fill(Ink::Base, TUBE),
    crescent(SHADOW, -0.2, 0.0, TUBE),
    stroke(Ink::PartLit(0.6), 0.3, svg("M-.24-2L.24-2")),
    stroke(wash(0x041028b0), 0.14, svg("M-.18-2L.18-2")),
];
pub static SPONGES: Picture = Picture {
    bounds: Rect::between(-1.5, -2.4, 1.5, 0.8),
    art: &[
        copy(SPONGE, vec2(-0.4, 0.0), -0.3, 0.8),
        copy(SPONGE, vec2(0.4, 0.0), 0.34, 0.7),
        copy(SPONGE, Vec2::ZERO, 0.0, 1.1),
    ],
};

const BLADES: Art = &[fill(Ink::Base, svg("M-.3 .6Q-.2-1.4-.6-2Q0-1.4 0 0Q0-1.6 .4-2.5Q.16-1.4 .3 .6Z"))];
pub static GRASS: Picture = Picture { bounds: Rect::between(-1.0, -2.1, 1.0, 0.4), art: &clump(BLADES) };

// What drifts in the water is centred on the origin.

pub static WATER_LINE: Picture = Picture {
    bounds: Rect::between(-2.4, -0.16, 2.4, 0.2),
    art: &[fill(
        Ink::Base,
        svg("M-2.4 0C-1.4-.3-.8-.1 0 0C.8 .1 1.4 .2 2.4-.06C1.4 .26 .8 .16 0 .06C-.8-.04-1.4-.26-2.4 0Z"),
    )],
};

/// It hangs from the top of the screen.
pub static SURFACE: Picture = Picture {
    bounds: Rect::between(-2.4, 0.0, 2.4, 1.3),
    art: &[fill(
        Ink::Lit,
        svg("M-2.4 .1Q-1.4 .4-.4 .1ZM-1 .04Q0 .3 1 .04ZM.4 .16Q1.4 .44 2.4 .16ZM-1.8 .36Q-1 .54-.2 .36Z\
             M0 .5Q.8 .66 1.6 .5ZM-2.2 .76Q-1.6 .86-1 .76ZM.6 1.1Q1.2 1.2 1.8 1.1Z"),
    )],
};

/// Three of `one`, swimming together.
const fn trio(one: Art, scale: f32) -> [Part; 3] {
    [
        copy(one, vec2(-0.8, -0.2), 0.0, scale),
        copy(one, vec2(0.1, 0.4), 0.0, scale),
        copy(one, vec2(0.8, -0.3), 0.0, scale),
    ]
}

const FRY: Art = &[fill(Ink::Lit, svg("M1 0Q.2-.62-.7-.06L-1.2-.4L-1.2 .4L-.7 .06Q.2 .62 1 0Z"))];
const SHOAL: Art = &trio(&trio(FRY, 0.34), 0.6);
pub static SCHOOL: Picture = Picture {
    bounds: Rect::between(-2.5, -0.8, 2.42, 0.8),
    art: &[
        copy(SHOAL, vec2(-1.8, 0.1), -0.5, 0.44),
        copy(SHOAL, vec2(-0.9, -0.24), 0.0, 0.6),
        copy(SHOAL, Vec2::ZERO, 0.3, 0.66),
        copy(SHOAL, vec2(0.9, 0.24), 0.0, 0.6),
        copy(SHOAL, vec2(1.8, -0.1), -0.5, 0.44),
    ],
};

pub static SPECK: Picture = Picture { bounds: Rect::between(-1.0, -1.0, 1.0, 1.0), art: LAMP };

const BUBBLE: Art = &[
    stroke(Ink::Lit, 0.26, discs(&[disc(0.0, 0.0, 1.0)])),
    fill(Ink::Lit, discs(&[disc(-0.36, -0.36, 0.26)])),
];
pub static BUBBLES: Picture = Picture {
    bounds: Rect::between(-0.5, -1.8, 0.6, 1.8),
    art: &[
        copy(BUBBLE, vec2(0.0, -1.4), 0.0, 0.3),
        copy(BUBBLE, vec2(0.3, 0.0), 0.0, 0.2),
        copy(BUBBLE, vec2(-0.1, 1.4), 0.0, 0.26),
    ],
};

pub static ARROW: Picture = Picture {
    bounds: Rect::between(-2.2, -0.2, 2.2, 0.2),
    art: &[fill(
        wash(0xd8fff448),
        svg("M-2.2 0Q-.8-.2 .5-.06L1.86-.06L1.76-.2L2.2 0L1.76 .2L1.86 .06Q1.2 .16 .5 .02Q-.8-.1-2.2 0Z"),
    )],
};
