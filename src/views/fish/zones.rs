//! How each zone looks, and what it is called.

use pursuit_games::fish::shoal::QUOTA;
use pursuit_games::fish::zone::Zone;
use pursuit_locale::Text;

use super::species::{self, Species};
use super::{landmarks, props};
use crate::draw::art::{Outline, Palette, Picture};
use crate::draw::{Colour, rgb};

pub struct ZoneLook {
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
    pub palettes: Palettes,
    pub skyline: Outline,
    pub landmark: &'static Picture,
    pub plant: &'static Picture,
    pub rock: &'static Picture,
    pub coral: &'static Picture,
    pub shows_surface: bool,
    pub shows_currents: bool,
    pub roster: Roster,
}

pub struct Palettes {
    /// Half lost in the water.
    pub distant: Palette,
    pub far: Palette,
    pub stone: Palette,
    pub near: Palette,
    pub plant: Palette,
    pub bloom: Palette,
    pub other_bloom: Palette,
    /// Light caught in the water.
    pub sheen: Palette,
}

/// Colour follows size in every zone: pale blue and green, then orange and purple, then red and blue.
pub struct Roster {
    small: [&'static Species; 2],
    medium: [&'static Species; 2],
    large: [&'static Species; 2],
}

impl Roster {
    /// The species of a fish of `radius` in `slot`. Those stocked as one school are alike.
    pub fn species(&self, slot: usize, radius: f32) -> &'static Species {
        let pair = match radius {
            ..9.0 => self.small,
            ..28.0 => self.medium,
            _ => self.large,
        };
        pair[slot / QUOTA % 2]
    }
}

pub fn look_of(zone: Zone) -> &'static ZoneLook {
    match zone {
        Zone::Reef => &REEF,
        Zone::Twilight => &TWILIGHT,
        Zone::Vents => &VENTS,
        Zone::Abyss => &ABYSS,
    }
}

const fn faint(hex: u32, base: f32, lit: f32) -> Palette {
    Palette::two_tone(rgb(hex).fade(base), rgb(hex).fade(lit))
}

static REEF: ZoneLook = ZoneLook {
    name: Text("fish.zone.reef"),
    warning: Text("fish.zone.reef.warning"),
    water: [rgb(0x2ab8c8), rgb(0x1a9bb8), rgb(0x137aa8), rgb(0x0d5590)],
    light: rgb(0xd8fff4),
    daylight: 1.0,
    haze: rgb(0x2ab8c8),
    palettes: Palettes {
        distant: faint(0x10699f, 0.6, 0.5),
        far: Palette::two_tone(rgb(0x10699f), rgb(0x1880b0)),
        stone: Palette::two_tone(rgb(0x0a3f73), rgb(0x1b6fa3)),
        near: Palette::two_tone(rgb(0x061c3c), rgb(0x0c3560)),
        plant: Palette::two_tone(rgb(0x0b5f80), rgb(0x127e8c)),
        bloom: Palette::two_tone(rgb(0x8a5c9e), rgb(0xd98cb4)),
        other_bloom: Palette::two_tone(rgb(0x2b93a3), rgb(0x7fdcc8)),
        sheen: faint(0xd8fff4, 0.16, 0.28),
    },
    skyline: landmarks::STONE_ARCH,
    landmark: &landmarks::WRECK,
    plant: &props::KELP,
    rock: &props::BOULDERS,
    coral: &props::CORAL,
    shows_surface: true,
    shows_currents: false,
    roster: Roster {
        small: [&species::SPRAT, &species::PUFFER],
        medium: [&species::CLOWN, &species::ANGEL],
        large: [&species::BRUTE, &species::SHARK],
    },
};

static TWILIGHT: ZoneLook = ZoneLook {
    name: Text("fish.zone.twilight"),
    warning: Text("fish.zone.twilight.warning"),
    water: [rgb(0x6484dc), rgb(0x4058b0), rgb(0x303888), rgb(0x2c2470)],
    light: rgb(0xffdcf4),
    daylight: 0.62,
    haze: rgb(0xf088c8),
    palettes: Palettes {
        distant: faint(0x242670, 0.6, 0.5),
        far: Palette::two_tone(rgb(0x242670), rgb(0x344098)),
        stone: Palette::two_tone(rgb(0x18164e), rgb(0x443c98)),
        near: Palette::two_tone(rgb(0x0c0a30), rgb(0x1e1a58)),
        plant: Palette::two_tone(rgb(0x54348c), rgb(0x9858b0)),
        bloom: Palette::two_tone(rgb(0xa0487e), rgb(0xffa0b8)),
        other_bloom: Palette::two_tone(rgb(0x3c68b8), rgb(0x90d0ff)),
        sheen: faint(0xffdcf4, 0.12, 0.28),
    },
    skyline: landmarks::AQUEDUCT,
    landmark: &landmarks::TEMPLE,
    plant: &props::SEA_FAN,
    rock: &props::CRAGS,
    coral: &props::CORAL,
    shows_surface: false,
    shows_currents: false,
    roster: Roster {
        small: [&species::HATCHET, &species::PUFFER],
        medium: [&species::LIONFISH, &species::ANGEL],
        large: [&species::BRUTE, &species::SAILFISH],
    },
};

static VENTS: ZoneLook = ZoneLook {
    name: Text("fish.zone.vents"),
    warning: Text("fish.zone.vents.warning"),
    water: [rgb(0x0f5866), rgb(0x153e54), rgb(0x35294a), rgb(0x7a3040)],
    light: rgb(0xffd0a0),
    daylight: 0.16,
    haze: rgb(0xff7030),
    palettes: Palettes {
        distant: faint(0x34223e, 0.7, 0.6),
        far: Palette::two_tone(rgb(0x34223e), rgb(0x5c3448)),
        stone: Palette::two_tone(rgb(0x221630), rgb(0x8a3c34)),
        near: Palette::two_tone(rgb(0x100a1c), rgb(0x42202a)),
        plant: Palette::two_tone(rgb(0x4e3650), rgb(0x8e3640)),
        bloom: Palette::two_tone(rgb(0x9a4a30), rgb(0xffb050)),
        other_bloom: Palette::two_tone(rgb(0x2c6a70), rgb(0x70d8c0)),
        sheen: faint(0xffd0a0, 0.07, 0.28),
    },
    skyline: landmarks::BASALT_COLUMNS,
    landmark: &landmarks::SMOKERS,
    plant: &props::TUBE_WORMS,
    rock: &props::CRAGS,
    coral: &props::CORAL,
    shows_surface: false,
    shows_currents: true,
    roster: Roster {
        small: [&species::HATCHET, &species::GOBY],
        medium: [&species::LIONFISH, &species::TANG],
        large: [&species::GOBLIN, &species::COELACANTH],
    },
};

static ABYSS: ZoneLook = ZoneLook {
    name: Text("fish.zone.abyss"),
    warning: Text("fish.zone.abyss.warning"),
    water: [rgb(0x030616), rgb(0x050c24), rgb(0x071434), rgb(0x0a1e44)],
    light: rgb(0x70e8ff),
    daylight: 0.0,
    haze: rgb(0x14609a),
    palettes: Palettes {
        distant: faint(0x0e2450, 0.6, 0.8),
        far: Palette::two_tone(rgb(0x06102c), rgb(0x103460)),
        stone: Palette::two_tone(rgb(0x040a20), rgb(0x123a68)),
        near: Palette::two_tone(rgb(0x01030c), rgb(0x08183a)),
        plant: Palette::two_tone(rgb(0x0e2c58), rgb(0x2ab0b8)),
        bloom: Palette::two_tone(rgb(0x34246e), rgb(0xe880ff)),
        other_bloom: Palette::two_tone(rgb(0x0e4060), rgb(0x60f0ff)),
        sheen: faint(0x70e8ff, 0.06, 0.2),
    },
    skyline: landmarks::SPIRES,
    landmark: &landmarks::WHALE_FALL,
    plant: &props::SEA_PENS,
    rock: &props::CRAGS,
    coral: &props::GLOWING_CORAL,
    shows_surface: false,
    shows_currents: false,
    roster: Roster {
        small: [&species::LANTERN, &species::GOBY],
        medium: [&species::VIPER, &species::TANG],
        large: [&species::ANGLER, &species::COELACANTH],
    },
};
