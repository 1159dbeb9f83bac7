//! Every species, facing right, in units of its collision radius.

use std::cell::RefCell;
use std::collections::BTreeMap;

use pursuit_sim::{Vec2, vec2};

use super::swim::Bounds;
use crate::draw::art::{Disc, Outline, disc, discs, svg};
use crate::draw::palette::{CLEAR, WHITE};
use crate::draw::{Colour, Key, rgb};

/// The width of the glow round a light.
pub const GLIMMER_WIDTH: f32 = 0.42;

#[derive(Clone, Copy)]
pub struct Coat {
    pub base: Colour,
    pub back: Colour,
    pub belly: Colour,
    pub fin: Colour,
    pub dark: Colour,
    pub mark: Colour,
}

/// Declare each as a `static`, since its address names its pictures, and put it in a zone's roster.
pub struct Species {
    pub coat: Coat,
    pub keyline: Keyline,
    pub body: Outline,
    pub fins: Outline,
    pub rays: Outline,
    pub belly: Outline,
    pub pectoral: Outline,
    /// Filled in the coat's `mark`.
    pub marks: Outline,
    /// Gills and scales.
    pub creases: Outline,
    /// Discs that glow.
    pub lights: Outline,
    pub eye: Disc,
    pub smile: Outline,
    pub mouth: Mouth,
}

/// A line round the whole fish.
#[derive(Clone, Copy)]
pub struct Keyline {
    pub colour: Colour,
    pub width: f32,
}

/// The corners of an open mouth.
#[derive(Clone, Copy)]
pub struct Mouth {
    pub upper_lip: Vec2,
    pub hinge: Vec2,
    pub lower_lip: Vec2,
}

impl Species {
    pub fn key(&'static self) -> Key {
        Key::new("fish").with(std::ptr::from_ref(self))
    }

    pub fn bounds(&'static self) -> Bounds {
        thread_local!(static MEASURED: RefCell<BTreeMap<Key, Bounds>> = RefCell::default());
        MEASURED.with_borrow_mut(|measured| *measured.entry(self.key()).or_insert_with(|| self.measure()))
    }

    fn measure(&self) -> Bounds {
        let widened = |outline: Outline, by: f32| {
            outline.extent().into_iter().map(move |disc| Disc { radius: disc.radius + by, ..disc })
        };
        let solid = [self.body, self.fins, self.pectoral]
            .into_iter()
            .flat_map(|outline| widened(outline, self.keyline.width / 2.0 + 0.03));
        Bounds::holding(solid.chain(widened(self.lights, GLIMMER_WIDTH / 2.0)))
    }
}

pub fn of_player(player: usize, livery: usize) -> &'static Species {
    if player == 0 { [&HERO, &EMBER, &PEARL, &MINT][livery] } else { &RIVAL }
}

const fn livery(base: u32, back: u32, fin: u32, dark: u32) -> Species {
    let (base, back, fin, dark) = (rgb(base), rgb(back), rgb(fin), rgb(dark));
    Species { coat: Coat { base, back, fin, dark, mark: fin, ..HERO.coat }, ..HERO }
}

static EMBER: Species = livery(0xff8a3a, 0xf0602a, 0xffd23f, 0xa8381a);
static PEARL: Species = livery(0xf4f0ff, 0xd8d0f5, 0xff6a3c, 0x8f7fb8);
static MINT: Species = livery(0x9dffc0, 0x5fe0a0, 0xffd23f, 0x1f8f60);

pub static HERO: Species = Species {
    coat: Coat {
        base: rgb(0xffd23f),
        back: rgb(0xffb324),
        belly: rgb(0xfff4c4),
        fin: rgb(0xff8f2e),
        dark: rgb(0xc9661a),
        mark: rgb(0xff8f2e),
    },
    keyline: Keyline { colour: WHITE, width: 0.19 },
    body: svg(
        "M1.2 .06C1.16-.48 .66-.88 .05-.86C-.55-.84-.95-.38-1.3-.16Q-1.46 0-1.3 .17C-.95 .38-.55 .84 .1 .84C.7 .84 1.2 .54 1.2 .06Z",
    ),
    fins: svg(
        "M-1.12-.1C-1.4-.62-1.8-.92-2.35-.9C-2.14-.55-2.08-.2-1.84 .02C-2.08 .25-2.14 .55-2.3 .88C-1.8 .88-1.4 .6-1.12 .12Z\
           M.52-.7C.36-1.26-.3-1.48-1.02-1.3C-.8-1.06-.8-.76-.96-.3ZM.1 .7C0 1.08-.4 1.24-.8 1.18C-.66 .96-.7 .7-.8 .45Z",
    ),
    rays: svg("M-1.35-.1Q-1.65-.5-2.05-.68M-1.4 0L-1.8-.2M-1.4 .05L-1.8 .24M-1.35 .13Q-1.65 .5-2 .66\
           M.2-.8Q0-1.12-.4-1.24M-.1-.8Q-.3-1.05-.62-1.12M-.2 .8L-.52 1.05"),
    belly: svg("M1.5 .14C.9 .2 .5 .34 0 .36C-.5 .38-.9 .26-1.5 .06L-1.5 1.2L1.5 1.2Z"),
    pectoral: svg("M.04 .2C-.18 .08-.52 .14-.7 .34C-.6 .44-.58 .56-.5 .68C-.24 .66 0 .48 .04 .2Z"),
    marks: svg(
        "M.12-.9Q.1-.5-.14-.26Q-.1-.6-.22-.9ZM-.34-.85Q-.34-.45-.54-.2Q-.52-.5-.64-.8ZM-.74-.6Q-.74-.32-.9-.13Q-.9-.35-1-.55Z",
    ),
    creases: svg("M.26-.3Q.06 .08 .3 .48"),
    lights: Outline::NONE,
    eye: disc(0.62, -0.2, 0.29),
    smile: svg("M1.17 .26Q.92 .42 .72 .27"),
    mouth: Mouth { upper_lip: vec2(1.2, 0.15), hinge: vec2(0.62, 0.25), lower_lip: vec2(1.02, 0.57) },
};

/// Spotted where the first player is striped, so that the two differ without colour.
pub static RIVAL: Species = Species {
    coat: Coat {
        base: rgb(0xff9ed2),
        back: rgb(0xf772b8),
        belly: rgb(0xfff0f8),
        fin: rgb(0xe0409a),
        dark: rgb(0xa02468),
        mark: rgb(0xffffff),
    },
    marks: discs(&[
        disc(0.0, -0.55, 0.15),
        disc(-0.42, -0.42, 0.13),
        disc(-0.2, -0.14, 0.1),
        disc(-0.75, -0.14, 0.1),
    ]),
    ..HERO
};

/// A player who has been bitten.
pub static HURT: Species = Species {
    coat: Coat {
        base: rgb(0xff4d5e),
        back: rgb(0xe62e48),
        belly: rgb(0xffb0b0),
        fin: rgb(0xd01c3c),
        dark: rgb(0x7a1234),
        mark: rgb(0xd01c3c),
    },
    ..HERO
};

pub static SPRAT: Species = Species {
    coat: Coat {
        base: rgb(0xc6eeff),
        back: rgb(0x8fd2fb),
        belly: rgb(0xf8feff),
        fin: rgb(0xa9e2ff),
        dark: rgb(0x3d7fc0),
        mark: rgb(0x5aaeee),
    },
    keyline: Keyline { colour: rgb(0x14609e), width: 0.16 },
    body: svg(
        "M1.26 .04C1.1-.5 .6-.84 0-.82C-.6-.8-1-.32-1.4-.12Q-1.54 0-1.4 .12C-1 .34-.6 .82 .05 .82C.65 .82 1.15 .5 1.26 .04Z",
    ),
    fins: svg(
        "M-1.2 0Q-1.6-.7-2.25-.82Q-2-.3-1.78 0Q-2 .3-2.25 .82Q-1.6 .7-1.2 0ZM.3-.65Q0-1.15-.55-1.2Q-.45-.85-.6-.5Z\
           M-.3 .6Q-.55 1-.92 .95L-.85 .35Z",
    ),
    rays: Outline::NONE,
    marks: svg("M.2-.2Q-.5-.34-1.3-.04Q-.5-.06 .2-.2Z"),
    eye: disc(0.66, -0.12, 0.32),
    ..HERO
};

pub static PUFFER: Species = Species {
    coat: Coat {
        base: rgb(0xb4f0b8),
        back: rgb(0x7fd69c),
        belly: rgb(0xf6ffe4),
        fin: rgb(0xe3f7a0),
        dark: rgb(0x3c9a78),
        mark: rgb(0x55b087),
    },
    keyline: Keyline { colour: rgb(0x15727a), width: 0.16 },
    body: svg(
        "M1.1 .08C1.05-.55 .6-.95 0-.95C-.6-.95-.92-.5-1.12-.14Q-1.22 0-1.12 .16C-.92 .55-.6 .98 0 .98C.62 .98 1.06 .6 1.1 .08Z",
    ),
    fins: svg("M-1 0L-1.6-.55C-1.9-.3-1.9 .3-1.6 .55Z").with_discs(&[
        disc(-0.74, -0.62, 0.12),
        disc(-0.46, -0.85, 0.12),
        disc(-0.1, -0.96, 0.12),
        disc(0.28, -0.92, 0.12),
        disc(0.6, -0.76, 0.12),
        disc(0.44, 0.88, 0.12),
        disc(0.06, 0.98, 0.12),
        disc(-0.32, 0.92, 0.12),
        disc(-0.66, 0.72, 0.12),
    ]),
    marks: discs(&[
        disc(-0.1, -0.6, 0.11),
        disc(-0.48, -0.44, 0.1),
        disc(-0.2, -0.26, 0.08),
        disc(-0.72, -0.16, 0.07),
    ]),
    eye: disc(0.54, -0.22, 0.33),
    smile: svg("M1.05 .26Q.92 .38 .78 .3"),
    ..SPRAT
};

pub static HATCHET: Species = Species {
    coat: Coat {
        base: rgb(0xdce6ff),
        back: rgb(0xa4b8f8),
        belly: rgb(0xffffff),
        fin: rgb(0xb9c8ff),
        dark: rgb(0x4a56b8),
        mark: rgb(0x7c90ec),
    },
    keyline: Keyline { colour: rgb(0x262c86), width: 0.16 },
    body: svg(
        "M1.15-.1C1.05-.6 .6-.8 0-.76C-.6-.7-1-.42-1.5-.3Q-1.62-.18-1.5-.06C-1.1 0-.85 .2-.65 .55C-.3 1.2 1.1 1.2 1.15-.1Z",
    ),
    fins: svg("M-1.35-.18Q-1.7-.7-2.15-.82L-1.85-.18L-2.15 .42Q-1.7 .3-1.35-.18ZM.1-.6L-.35-1.25L-.6-.5Z"),
    marks: svg("M.1-.3L-1.4-.22L.1-.12Z").with_discs(&[
        disc(0.5, 0.66, 0.09),
        disc(0.2, 0.78, 0.09),
        disc(-0.12, 0.74, 0.09),
    ]),
    eye: disc(0.6, -0.22, 0.34),
    smile: svg("M1.08 .22Q.95 .34 .8 .28"),
    ..SPRAT
};

pub static GOBY: Species = Species {
    coat: Coat {
        base: rgb(0xb0f5cf),
        back: rgb(0x6fdcae),
        belly: rgb(0xf4fff0),
        fin: rgb(0x8ee8c8),
        dark: rgb(0x2a8a78),
        mark: rgb(0x3fb894),
    },
    keyline: Keyline { colour: rgb(0x0c4a4e), width: 0.16 },
    body: HERO.body,
    fins: svg(
        "M-1.2 0C-1.5-.8-2.25-.8-2.25 0C-2.25 .8-1.5 .8-1.2 0ZM.35-.7Q.1-1.45-.45-1.4L-.4-.6ZM-.5-.55Q-.9-1-1.25-.8L-1.1-.2Z",
    ),
    rays: CLOWN.rays,
    marks: HERO.marks,
    ..SPRAT
};

pub static LANTERN: Species = Species {
    coat: Coat {
        base: rgb(0x9fdcff),
        back: rgb(0x58a8f0),
        belly: rgb(0xd8f6ff),
        fin: rgb(0x6cc4f8),
        dark: rgb(0x2058a8),
        mark: rgb(0x58a8f0),
    },
    lights: discs(&[
        disc(0.3, 0.5, 0.1),
        disc(-0.1, 0.56, 0.1),
        disc(-0.5, 0.42, 0.1),
        disc(-0.88, 0.18, 0.1),
    ]),
    eye: disc(0.62, -0.14, 0.38),
    ..SPRAT
};

pub static CLOWN: Species = Species {
    coat: Coat {
        base: rgb(0xff8438),
        back: rgb(0xf2602c),
        belly: rgb(0xffad66),
        fin: rgb(0xf2602c),
        dark: rgb(0x8a281a),
        mark: rgb(0xfff3e0),
    },
    keyline: Keyline { colour: rgb(0x7a2418), width: 0.08 },
    body: svg(
        "M1.22 .08C1.15-.45 .7-.8 .1-.82C-.5-.84-.95-.45-1.3-.22Q-1.46 0-1.3 .22C-.95 .45-.5 .82 .12 .82C.7 .82 1.18 .52 1.22 .08Z",
    ),
    fins: svg(
        "M-1.15-.15C-1.5-.65-2.1-.85-2.1 0C-2.1 .85-1.5 .65-1.15 .15ZM.55-.68C.4-1.2-.15-1.25-.35-.88C-.7-1.25-1.25-.95-1.02-.35Z\
           M-.35 .7C-.65 1.18-1.2 .92-1 .35ZM.35 .7C.3 1.2-.2 1.25-.15 .7Z",
    ),
    rays: svg("M-1.4-.12L-1.85-.36M-1.4 0L-1.92 0M-1.4 .12L-1.85 .36M.15-.8L0-1.02M-.6-.7L-.8-.9"),
    marks: CLOWN_BANDS,
    creases: CLOWN_BANDS,
    eye: disc(0.72, -0.18, 0.23),
    mouth: Mouth { upper_lip: vec2(1.22, 0.08), hinge: vec2(0.55, 0.26), lower_lip: vec2(1.14, 0.54) },
    ..HERO
};
const CLOWN_BANDS: Outline =
    svg("M.42-.9Q.12 0 .44 .9L.14 .9Q-.2 0 .12-.9ZM-.42-.9Q-.52-.3-.34 0Q-.52 .4-.42 .9L-.7 .9Q-.8 0-.7-.9Z\
                           M-1.1-.5Q-1.02 0-1.1 .5L-1.25 .5L-1.25-.5Z");

pub static ANGEL: Species = Species {
    coat: Coat {
        base: rgb(0xa86cf7),
        back: rgb(0x8a4fe4),
        belly: rgb(0xdcbcff),
        fin: rgb(0x5426ad),
        dark: rgb(0x3b1c85),
        mark: rgb(0xe6cfff),
    },
    keyline: Keyline { colour: rgb(0x2a1468), width: 0.08 },
    body: svg(
        "M1.22 .04C1-.2 .75-.92 0-.96C-.6-.98-.95-.42-1.15-.14Q-1.28 0-1.15 .14C-.95 .42-.6 .98 0 .96C.7 .94 1.1 .55 1.22 .04Z",
    ),
    fins: svg(
        "M.45-.78C.2-1.4-.55-1.8-1.5-1.8C-1-1.35-.9-.9-1.02-.25ZM.3 .82C.05 1.35-.6 1.68-1.42 1.68C-1 1.28-.9 .85-1.02 .25Z\
           M-1.02 0Q-1.4-.55-1.95-.66Q-1.66 0-1.95 .66Q-1.4 .55-1.02 0Z",
    ),
    rays: svg(
        "M.05-.95Q-.3-1.45-.95-1.62M-.3-.9Q-.5-1.25-.85-1.38M-.05 .95Q-.35 1.36-.92 1.52M-.4 .88L-.82 1.22\
           M-1.25-.06L-1.65-.38M-1.25 0L-1.65 0M-1.25 .06L-1.65 .38",
    ),
    marks: svg("M.05-1Q-.32 0 .05 1Q-.6 0 .05-1ZM-.4-.9Q-.68 0-.4 .9Q-.92 0-.4-.9Z"),
    eye: disc(0.56, -0.24, 0.22),
    smile: svg("M1.14 .22Q1 .33 .86 .27"),
    mouth: Mouth { upper_lip: vec2(1.22, 0.03), hinge: vec2(0.45, 0.26), lower_lip: vec2(1.14, 0.52) },
    ..HERO
};

pub static LIONFISH: Species = Species {
    coat: Coat {
        base: rgb(0xff9248),
        back: rgb(0xf0682c),
        belly: rgb(0xffdcb8),
        fin: rgb(0xffb27a),
        dark: rgb(0x8a281a),
        mark: rgb(0xb83a1c),
    },
    fins: svg("M.55-.65L.45-1.45L.2-.9L0-1.7L-.14-.95L-.52-1.68L-.46-.88L-1-1.45L-.74-.7L-1.3-1L-1-.35Z\
           M-1.15 0L-1.95-.72L-1.85-.3L-2.2-.2L-1.95 0L-2.2 .2L-1.85 .3L-1.95 .72ZM-.4 .7L-.85 1.25L-.78 .75L-1.25 .9L-1 .3Z"),
    pectoral: svg("M.05 .15L-.85 .2L-.5 .38L-.9 .75L-.4 .6L-.52 1.25L-.18 .72L0 1.3Z"),
    marks: svg(
        "M.35-.9Q.05 0 .35 .5Q-.15 0 .1-.9ZM-.1-.9Q-.3 0-.1 .7Q-.52 0-.36-.9ZM-.55-.9Q-.68 0-.55 .6Q-.9 0-.8-.9ZM-1-.6L-1 .4L-1.2-.6Z",
    ),
    creases: Outline::NONE,
    ..CLOWN
};

pub static TANG: Species = Species {
    coat: Coat {
        base: rgb(0xc07cff),
        back: rgb(0x9e58f0),
        belly: rgb(0xe8ccff),
        fin: rgb(0xf070d8),
        dark: rgb(0x3b1c85),
        mark: rgb(0x40208e),
    },
    fins: svg("M.55-.72C.2-1.35-.9-1.4-1.25-.75L-.95-.3ZM.3 .8C0 1.35-.9 1.35-1.25 .75L-.95 .3Z\
           M-1.05 0Q-1.4-.6-2.15-.75Q-1.4 0-2.15 .75Q-1.4 .6-1.05 0Z"),
    rays: svg("M.1-.9L-.1-1.1M-.3-.9L-.52-1.1M-.65-.7L-.92-.92M-.2 .9L-.42 1.08M-.65 .7L-.92 .92"),
    marks: svg("M.3-.62C-.3-.9-.8-.4-1.25 0C-.8 .1-.4 .1-.05-.1C-.9 0-.5-.6 .3-.62Z"),
    ..ANGEL
};

pub static VIPER: Species = Species {
    coat: Coat {
        base: rgb(0xf07a34),
        back: rgb(0xb84a24),
        belly: rgb(0xffb070),
        fin: rgb(0xa83c20),
        dark: rgb(0x5a1812),
        mark: rgb(0xd05c28),
    },
    body: svg(
        "M1.2-.05C1.15-.6 .7-.88 .2-.86C-.5-.8-1-.3-1.7-.12Q-1.82 0-1.7 .12C-1 .3-.5 .84 .3 .88C.9 .9 1.25 .75 1.3 .45Z",
    ),
    fins: svg(
        "M-1.6 0L-2.3-.6L-2.05 0L-2.3 .6ZM.1-.8Q-.1-1.5-1.15-1.45Q-.35-1.3-.4-.65ZM-.8 .4L-1.35 .75L-1.4 .15Z",
    ),
    rays: Outline::NONE,
    marks: ANGEL.marks,
    creases: HERO.creases,
    lights: discs(&[
        disc(-1.15, -1.45, 0.1),
        disc(-0.1, 0.66, 0.06),
        disc(-0.7, 0.38, 0.06),
        disc(-1.0, 0.24, 0.06),
        disc(-1.3, 0.12, 0.06),
    ]),
    eye: disc(0.66, -0.38, 0.21),
    mouth: Mouth { upper_lip: vec2(1.2, -0.06), hinge: vec2(0.36, 0.26), lower_lip: vec2(1.28, 0.56) },
    ..CLOWN
};

pub static BRUTE: Species = Species {
    coat: Coat {
        base: rgb(0xc4243f),
        back: rgb(0x8c1636),
        belly: rgb(0xf4756a),
        fin: rgb(0x7a1234),
        dark: rgb(0x4d0b28),
        mark: rgb(0xe8625f),
    },
    keyline: Keyline { colour: CLEAR, width: 0.0 },
    body: svg(
        "M1.16-.1C1.14-.58 .55-1-.05-.98C-.65-.95-1-.4-1.3-.19Q-1.5 0-1.3 .19C-1 .42-.6 .97 .1 .97C.7 .97 1.26 .86 1.34 .46C1.3 .2 1.18 .1 1.16-.1Z",
    ),
    fins: svg(
        "M-1.15-.14C-1.4-.55-1.7-.82-2.12-.9Q-1.95-.6-1.98-.42L-1.8-.32L-1.92-.2Q-1.8-.1-1.76 0Q-1.92 .3-2.1 .86C-1.7 .8-1.4 .55-1.15 .14Z\
           M.52-.8L.2-1.36Q.12-1.14 0-1.1L-.26-1.46Q-.28-1.18-.38-1.1L-.72-1.34Q-.66-1.06-.74-.94L-1.08-1.06Q-.96-.8-1-.68L-1.26-.68L-1-.3Z\
           M-.4 .75Q-.7 1.15-1.2 1.1Q-1.02 .8-1.05 .3ZM.25 .88Q.05 1.3-.36 1.34Q-.24 1.1-.28 .85Z",
    ),
    rays: svg("M-1.35-.12L-1.88-.66M-1.38-.04L-1.7-.16M-1.38 .05L-1.74 .24M-1.35 .13L-1.86 .64\
           M.3-.85L.21-1.22M-.08-.9L-.23-1.3M-.42-.85L-.65-1.2M-.7-.68L-.98-.96M-.65 .7L-.98 .98"),
    marks: svg("M-.06-.76L-.3-.4L-.36-.42ZM-.26-.7L-.08-.6L-.1-.56ZM-.36-.59L-.18-.49L-.2-.45Z"),
    creases: svg(
        "M.18-.46Q-.16 0 .06 .6M-.24-.3Q-.37-.22-.24-.14M-.24-.08Q-.37 0-.24 .08M-.47-.2Q-.6-.12-.47-.04\
              M-.7-.28Q-.83-.2-.7-.12M-.7-.06Q-.83 .02-.7 .1",
    ),
    eye: disc(0.6, -0.4, 0.18),
    smile: svg("M1.18 .16Q.85 .2 .6 .38"),
    mouth: Mouth { upper_lip: vec2(1.15, -0.1), hinge: vec2(0.34, 0.26), lower_lip: vec2(1.3, 0.52) },
    ..HERO
};

pub static SHARK: Species = Species {
    coat: Coat {
        base: rgb(0x27409e),
        back: rgb(0x1a2a78),
        belly: rgb(0xc9dcf7),
        fin: rgb(0x1d3086),
        dark: rgb(0x101a52),
        mark: rgb(0x6f8fe8),
    },
    body: svg(
        "M1.48-.2C1.2-.62 .55-.88-.05-.84C-.7-.8-1.2-.36-1.62-.15Q-1.95 0-1.62 .13C-1.2 .36-.7 .84 .1 .86C.5 .88 .85 .82 1.06 .64Q1.2 .48 1.26 .28C1.4 .12 1.56-.06 1.48-.2Z",
    ),
    fins: svg(
        "M-1.5-.1C-1.7-.6-2-1.02-2.45-1.16C-2.28-.72-2.1-.3-1.98 0C-2.06 .28-2.16 .52-2.24 .8C-1.9 .68-1.65 .42-1.5 .1Z\
           M.3-.78C.12-1.2-.25-1.52-.72-1.6C-.58-1.25-.56-.95-.72-.6ZM-1-.45L-1.32-.66L-1.32-.24ZM-.7 .55Q-.95 .85-1.25 .86L-1.12 .3Z",
    ),
    rays: Outline::NONE,
    belly: svg("M1.6-.04C1.1 0 .7 0 .3 .14C-.3 .34-.9 .26-1.7 .06L-1.7 1.1L1.6 1.1Z"),
    pectoral: svg("M.1 .36C.05 .85-.3 1.25-.78 1.38C-.6 1-.52 .7-.46 .36Q-.2 .24 .1 .36Z"),
    marks: discs(&[
        disc(-0.3, -0.58, 0.03),
        disc(-0.52, -0.48, 0.04),
        disc(-0.74, -0.42, 0.03),
        disc(-0.68, -0.26, 0.03),
        disc(-0.95, -0.24, 0.03),
    ]),
    creases: svg("M.16-.34Q.04-.14 .1 .06M0-.32Q-.12-.12-.06 .08M-.16-.28Q-.26-.1-.22 .08"),
    eye: disc(0.76, -0.3, 0.16),
    smile: svg("M1.22 .26Q.85 .44 .5 .32"),
    mouth: Mouth { upper_lip: vec2(1.36, 0.08), hinge: vec2(0.3, 0.26), lower_lip: vec2(1.06, 0.67) },
    ..BRUTE
};

pub static SAILFISH: Species = Species {
    coat: Coat {
        base: rgb(0x1f66c8),
        back: rgb(0x12388c),
        belly: rgb(0xe0f0ff),
        fin: rgb(0x1898d8),
        dark: rgb(0x0c1c5a),
        mark: rgb(0x7fe0ff),
    },
    keyline: Keyline { colour: rgb(0x0a1450), width: 0.05 },
    body: svg(
        "M2.1-.14L1.25-.3C1-.62 .55-.88-.05-.84C-.7-.8-1.2-.36-1.62-.15Q-1.95 0-1.62 .13C-1.2 .36-.7 .84 .1 .86C.5 .88 .85 .82 1.06 .64Q1.2 .48 1.36 .04Z",
    ),
    fins: svg(
        "M-1.55 0Q-1.8-.8-2.35-1.1Q-1.7 0-2.35 1.1Q-1.8 .8-1.55 0ZM.65-.65Q.6-1.3 .2-1.62Q.05-1.4-.25-1.66Q-.35-1.4-.68-1.52Q-.72-1.25-1.05-1.24Q-1.05-.9-1.35-.8L-1.25-.3Z\
           M-.7 .55Q-.95 .85-1.25 .86L-1.12 .3Z",
    ),
    rays: svg("M.35-.8L.2-1.5M-.05-.85L-.24-1.55M-.4-.8L-.65-1.42M-.72-.65L-1-1.16"),
    marks: svg("M-.3-.6L-.36 .1L-.42-.58ZM-.58-.52L-.62 .1L-.7-.48ZM-.86-.4L-.88 .08L-.98-.34Z"),
    ..SHARK
};

pub static GOBLIN: Species = Species {
    coat: Coat {
        base: rgb(0xd0344c),
        back: rgb(0x981c3c),
        belly: rgb(0xffc0b0),
        fin: rgb(0xa82040),
        dark: rgb(0x4d0b28),
        mark: rgb(0xff8c80),
    },
    body: svg(
        "M1.9-.5C1.3-.6 .6-.88-.05-.84C-.7-.8-1.2-.36-1.62-.15Q-1.95 0-1.62 .13C-1.2 .36-.7 .84 .1 .86C.5 .88 .85 .82 1.06 .64Q1.3 .4 1.3 0Q1.2-.2 1.8-.34Q2-.42 1.9-.5Z",
    ),
    fins: svg("M-1.5-.1C-1.7-.5-2.1-.85-2.5-.9Q-2.2-.5-2.2 0Q-1.9 .1-1.95 .55Q-1.6 .4-1.5 .1Z\
           M.1-.8C-.1-1.4-.75-1.4-.6-.65ZM-.8-.55C-1-1-1.45-.9-1.3-.25ZM-.7 .55Q-.95 .85-1.25 .86L-1.12 .3Z"),
    mouth: Mouth { upper_lip: vec2(1.3, 0.02), hinge: vec2(0.3, 0.26), lower_lip: vec2(1.06, 0.67) },
    ..SHARK
};

pub static COELACANTH: Species = Species {
    coat: Coat {
        base: rgb(0x2f5cc4),
        back: rgb(0x223f98),
        belly: rgb(0x7fa8ec),
        fin: rgb(0x24449e),
        dark: rgb(0x101a52),
        mark: rgb(0xcfe4ff),
    },
    fins: svg(
        "M-1.1-.2C-1.5-1-2.1-.7-2.05-.15L-2.35 0L-2.05 .15C-2.1 .7-1.5 1-1.1 .2ZM.3-.85L.05-1.5L-.12-1.3L-.32-1.42L-.4-1.18L-.6-1.2L-.45-.8Z\
           M-.6-.7C-.9-1.3-1.5-1-.95-.45ZM-.6 .7C-.9 1.3-1.5 1-.95 .45ZM.2 .85C0 1.6-.7 1.35-.2 .85Z",
    ),
    rays: CLOWN.rays,
    marks: discs(&[
        disc(0.0, -0.68, 0.07),
        disc(-0.36, -0.56, 0.05),
        disc(-0.6, -0.44, 0.07),
        disc(-0.95, -0.1, 0.05),
        disc(-0.1, -0.36, 0.04),
        disc(-0.85, 0.26, 0.06),
    ]),
    ..BRUTE
};

pub static ANGLER: Species = Species {
    coat: Coat {
        base: rgb(0xa81e40),
        back: rgb(0x701232),
        belly: rgb(0xd84c58),
        fin: rgb(0x701232),
        dark: rgb(0x380820),
        mark: rgb(0xd84c58),
    },
    body: svg(
        "M1.02-.25C.9-.75 .45-1.02-.05-1C-.7-.98-1-.45-1.25-.18Q-1.4 0-1.25 .18C-1 .5-.65 1.02 .1 1.02C.8 1.02 1.3 .85 1.36 .42Z",
    ),
    fins: svg(
        "M-1.1 0L-1.75-.68L-1.72-.36L-2-.28L-1.82 0L-2 .28L-1.72 .36L-1.75 .68ZM-.2-.9L-.5-1.3L-.52-.9L-.9-1.08L-.8-.68L-1.18-.72L-1-.35Z\
           M.2-.9C.3-1.7 1.3-1.8 1.5-1.05C1.2-1.65 .45-1.55 .36-.9ZM-.4 .75Q-.7 1.15-1.2 1.1Q-1.02 .8-1.05 .3Z",
    ),
    rays: svg("M-1.3-.08L-1.7-.2M-1.3 .08L-1.7 .2"),
    marks: discs(&[
        disc(-0.1, -0.7, 0.06),
        disc(-0.4, -0.58, 0.08),
        disc(-0.66, -0.42, 0.05),
        disc(-0.26, -0.4, 0.04),
    ]),
    lights: discs(&[disc(1.5, -0.98, 0.15)]),
    eye: disc(0.5, -0.54, 0.17),
    mouth: Mouth { upper_lip: vec2(1.02, -0.25), hinge: vec2(0.3, 0.3), lower_lip: vec2(1.34, 0.5) },
    ..BRUTE
};
