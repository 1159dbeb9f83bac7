//! How each zone looks, and what it is called.

use super::art::{BASE, LIT, Picture, Tones, fill, line, picture, solid, wash};
use super::outline::{Outline, outline};
use crate::draw::{Colour, rgb};
use crate::sim::Text;
use crate::text;

/// A place in [`Look::tones`].
#[derive(Clone, Copy)]
pub enum Hue {
    /// Half lost in the water.
    Distant,
    Far,
    Stone,
    Near,
    Plant,
    Bloom,
    OtherBloom,
    /// Light caught in the water.
    Sheen,
}

pub struct Look {
    pub name: Text,
    /// What is new here.
    pub warning: Text,
    /// From the top of the screen to the bottom.
    pub water: [Colour; 4],
    /// The light from above, and its opacity.
    pub light: Colour,
    pub daylight: f32,
    /// The glow along the floor.
    pub haze: Colour,
    pub tones: [Tones; 8],
}

const fn tones(base: u32, lit: u32) -> Tones {
    [rgb(base), rgb(lit)]
}

const fn faint(hex: u32, base: f32, lit: f32) -> Tones {
    [rgb(hex).fade(base), rgb(hex).fade(lit)]
}

pub static LOOKS: [Look; 4] = [
    Look {
        name: text!("Kelp Reef", "海藻礁"),
        warning: text!("Mind the jellyfish", "小心水母"),
        water: [rgb(0x2ab8c8), rgb(0x1a9bb8), rgb(0x137aa8), rgb(0x0d5590)],
        light: rgb(0xd8fff4),
        daylight: 1.0,
        haze: rgb(0x2ab8c8),
        tones: [
            faint(0x10699f, 0.6, 0.5),
            tones(0x10699f, 0x1880b0),
            tones(0x0a3f73, 0x1b6fa3),
            tones(0x061c3c, 0x0c3560),
            tones(0x0b5f80, 0x127e8c),
            tones(0x8a5c9e, 0xd98cb4),
            tones(0x2b93a3, 0x7fdcc8),
            faint(0xd8fff4, 0.16, 0.28),
        ],
    },
    Look {
        name: text!("Twilight", "暮光带"),
        warning: text!("Mines blow up whatever is near", "水雷会炸掉附近的一切"),
        water: [rgb(0x6484dc), rgb(0x4058b0), rgb(0x303888), rgb(0x2c2470)],
        light: rgb(0xffdcf4),
        daylight: 0.62,
        haze: rgb(0xf088c8),
        tones: [
            faint(0x242670, 0.6, 0.5),
            tones(0x242670, 0x344098),
            tones(0x18164e, 0x443c98),
            tones(0x0c0a30, 0x1e1a58),
            tones(0x54348c, 0x9858b0),
            tones(0xa0487e, 0xffa0b8),
            tones(0x3c68b8, 0x90d0ff),
            faint(0xffdcf4, 0.12, 0.28),
        ],
    },
    Look {
        name: text!("Ember Vents", "热泉谷"),
        warning: text!("Currents carry you", "洋流会把你冲走"),
        water: [rgb(0x0f5866), rgb(0x153e54), rgb(0x35294a), rgb(0x7a3040)],
        light: rgb(0xffd0a0),
        daylight: 0.16,
        haze: rgb(0xff7030),
        tones: [
            faint(0x34223e, 0.7, 0.6),
            tones(0x34223e, 0x5c3448),
            tones(0x221630, 0x8a3c34),
            tones(0x100a1c, 0x42202a),
            tones(0x4e3650, 0x8e3640),
            tones(0x9a4a30, 0xffb050),
            tones(0x2c6a70, 0x70d8c0),
            faint(0xffd0a0, 0.07, 0.28),
        ],
    },
    Look {
        name: text!("The Abyss", "深渊"),
        warning: text!("Watch for eyes in the dark", "留意黑暗中的眼睛"),
        water: [rgb(0x030616), rgb(0x050c24), rgb(0x071434), rgb(0x0a1e44)],
        light: rgb(0x70e8ff),
        daylight: 0.0,
        haze: rgb(0x14609a),
        tones: [
            faint(0x0e2450, 0.6, 0.8),
            tones(0x06102c, 0x103460),
            tones(0x040a20, 0x123a68),
            tones(0x01030c, 0x08183a),
            tones(0x0e2c58, 0x2ab0b8),
            tones(0x34246e, 0xe880ff),
            tones(0x0e4060, 0x60f0ff),
            faint(0x70e8ff, 0.06, 0.2),
        ],
    },
];

// Each zone's skyline and landmark stand on the origin.

/// A stone arch, a broken aqueduct, basalt columns and spires.
pub static SKYLINES: [Outline; 4] = [
    outline!(
        "M-2.2 .3Q-2.16-.76-1.9-.96Q-1.8-1.3-1.68-1.4Q-1.7-1.84-1.14-1.98Q-1-2.12-.64-2.1\
         Q-.44-2.32 0-2.28Q.3-2.5 .68-2.4Q.78-2.36 .76-2.16Q1.08-2.1 1.02-1.68Q1.4-1.58 1.32-1.18\
         Q1.64-1.08 1.72-.8Q2.2-.7 2.3 .3L-.64 .3Q-.56-1-.78-1.3Q-.84-1.6-1.14-1.58\
         Q-1.44-1.36-1.4-1.04Q-1.6-.8-1.5 .3Z"
    ),
    outline!(
        "M-2 .3L-2-.96L-1.84-1.08L-1.9-1.3L-1.64-1.5L-1.64-1.72L-1-1.72L-.9-1.88L-.2-1.88L-.2-2.2\
         L-.04-2.28L.1-2.12L.24-2.22L.24-1.88L.96-1.88L1.08-1.64L1.3-1.6L1.24-1.36L1.5-1.14L1.56-.76\
         L1.84-.6L1.96 .3L1.08 .3L1.08-1.1C1.08-1.46 .52-1.46 .52-1.1L.52 .3L.28 .3L.28-1.24\
         C.28-1.62-.28-1.62-.28-1.24L-.28 .3L-.52 .3L-.52-1.24C-.52-1.62-1.08-1.62-1.08-1.24L-1.08 .3\
         L-1.32 .3L-1.32-1.04C-1.32-1.32-1.74-1.32-1.74-1.04L-1.74 .3Z"
    ),
    outline!(
        "M-2.1 .3L-2.1-.64L-1.9-.72L-1.9-1.08L-1.68-1.12L-1.58-1.08L-1.58-1.52L-1.36-1.6L-1.22-1.54\
         L-1.22-1.24L-1.04-1.28L-1.04-1.92L-.82-2.02L-.68-1.94L-.68-2.24L-.42-2.32L-.28-2.24\
         L-.28-1.88L-.08-1.92L.02-1.88L.02-2.44L.24-2.5L.4-2.42L.4-1.82L.6-1.88L.72-1.82L.72-1.48\
         L.96-1.54L1.08-1.48L1.08-1.08L1.3-1.12L1.42-1.06L1.42-.72L1.68-.76L1.78-.68L1.78 .3Z"
    ),
    outline!(
        "M-2 .3L-1.76-.84L-1.6-.64L-1.36-1.6L-1.12-1.14L-.96-1.3L-.64-2.36L-.42-1.64L-.2-1.9L.04-1.24\
         L.3-2.44L.58-1.5L.76-1.76L1.02-.96L1.24-1.3L1.5-.6L1.7-.8L2 .3Z"
    ),
];

pub static WRECK: Picture = picture(
    [-0.7, -1.3, 0.8, 0.0],
    &[
        fill(
            BASE,
            outline!(
                "M-.44 0L-.68-.64L-.44-.68L-.44-.6L-.12-.66L-.06-.6L-.02-.66L.04-.58L.06-.7L.36-.74L.52-.84\
         L.76-1L.78-.98L.54-.8Q.52-.4 .36 0ZM-.5-1.04L-.2-1.12Q-.14-1.04-.16-.96L-.24-1.02L-.26-.94\
         L-.34-1L-.4-.94L-.44-.96Z"
            ),
        ),
        line(
            BASE,
            0.02,
            outline!(
                "M-.26-.64L-.36-1.26M-.52-1.04L-.16-1.14M-.52-.86L-.1-.96M.22-.72L.16-1.08M.04-.98L.32-1\
         M-.36-1.24Q-.44-.86-.64-.66M.16-1.08Q.44-.9 .76-1M-.36-1.22Q-.08-1.02 .16-1.08"
            ),
        ),
        fill(LIT, outline!("O-.46-.52 .02O-.32-.54 .02O-.2-.56 .02O.18-.62 .02O.32-.64 .02")),
    ],
);

pub static TEMPLE: Picture = picture(
    [-1.0, -1.7, 1.0, 0.0],
    &[
        fill(
            BASE,
            outline!(
                "M-.96 0L-.96-.48L-.84-.48L-.84-.56L-.7-.56L-.7-1.18L-.76-1.18L-.76-1.32L-.04-1.62L.2-1.52\
         L.16-1.4L.32-1.34L.28-1.18L.22-1.18L.22-.56L.42-.56L.42-.96L.5-1.02L.56-.92L.56-.56L.7-.56\
         L.7-.76L.84-.82L.84-.48L.96-.48L.96 0ZM-.56-.56L-.44-.56L-.44-1.18L-.56-1.18ZM-.3-.56\
         L-.16-.56L-.16-1.18L-.3-1.18ZM-.04-.56L.1-.56L.1-1.18L-.04-1.18Z"
            ),
        ),
        fill(solid(0x9860b0), outline!("O-.04-1.44 .04")),
    ],
);

const PLUMES: Outline = outline!(
    "M-.68-1.08Q-.76-1.14-.72-1.24Q-.8-1.34-.7-1.44Q-.72-1.6-.56-1.62Q-.42-1.66-.4-1.5\
         Q-.34-1.38-.46-1.3Q-.46-1.2-.56-1.18L-.6-1.08ZM-.14-1.5Q-.24-1.58-.18-1.68\
         Q-.28-1.84-.14-1.92Q-.16-2.1 .04-2.12Q.24-2.2 .28-2Q.36-1.84 .2-1.76Q.2-1.64 .04-1.62L0-1.5Z\
         M.52-.92Q.44-1 .52-1.08Q.46-1.2 .56-1.24Q.58-1.38 .72-1.36Q.86-1.32 .8-1.2Q.8-1.08 .68-1.06\
         L.6-.92Z"
);
const LAVA: Outline = outline!(
    "M-.68-1.08L-.6-1.08M-.16-1.5L0-1.5M.52-.92L.6-.92M-.08-1.48L-.12-1.26L-.06-1.12L-.12-.86\
         L-.08-.62M-.64-1.06L-.62-.86L-.68-.66M.56-.92L.54-.74L.58-.58"
);
pub static SMOKERS: Picture = picture(
    [-1.2, -2.2, 1.2, 0.0],
    &[
        line(wash(0x100a1c24), 0.08, PLUMES),
        fill(wash(0x100a1c48), PLUMES),
        fill(
            BASE,
            outline!(
                "M-1.14 0Q-.8-.44-.76-.76L-.78-.82L-.7-1.08L-.58-1.08L-.52-.76Q-.42-.5-.32-.76L-.24-1.08\
         L-.28-1.16L-.18-1.5L.02-1.5L.08-1.22L.12-1.14L.16-.82Q.3-.5 .44-.64L.48-.92L.62-.92L.64-.76\
         Q.76-.4 1.14 0Z"
            ),
        ),
        line(wash(0xff703020), 0.14, LAVA),
        line(wash(0xff703040), 0.06, LAVA),
        line(solid(0xf07030), 0.02, LAVA),
    ],
);

pub static WHALE_FALL: Picture = picture(
    [-1.5, -1.3, 1.5, -0.3],
    &[
        fill(
            LIT,
            outline!(
                "M.44-1.02Q.96-1.18 1.44-.64L1.4-.6Q.96-.76 .56-.7Q.36-.8 .44-1.02ZM.56-.6Q1-.6 1.38-.42\
         L1.36-.38Q.9-.5 .52-.52Z"
            ),
        ),
        line(
            LIT,
            0.04,
            outline!(
                "M.44-.96Q-.3-1.44-1.44-.44M.3-1.04Q.1-.76 .28-.44M.12-1.12Q-.12-.76 .08-.4M-.06-1.14\
         Q-.32-.76-.12-.38M-.24-1.14Q-.5-.76-.32-.38M-.44-1.12Q-.66-.76-.52-.4M-.62-1.06\
         Q-.8-.76-.7-.44M-.8-.96Q-.92-.76-.88-.52M.2-1.08L.24-1.18M.02-1.14L.04-1.24M-.16-1.16\
         L-.16-1.26M-.34-1.14L-.36-1.24M-.52-1.1L-.56-1.18M-.72-1.02L-.76-1.1M-.88-.92L-.94-.98\
         M-1.06-.8L-1.12-.84"
            ),
        ),
        fill(BASE, outline!("O.68-.92 .04")),
    ],
);
