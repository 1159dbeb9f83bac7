//! The rows of small pictures that make up a zone's scenery. Lengths are CSS pixels on a screen 720 tall.

use pursuit_sim::{Vec2, vec2};

use super::props;
use super::zones::{Palettes, ZoneLook};
use crate::draw::art::{Palette, Picture};

/// The rows at this parallax are all that a slow device is given, apart from the currents.
pub const MIDDLE: f32 = 0.5;
pub const WITH_THE_FISH: f32 = 1.0;
/// Pictures that are further apart than this are all alike.
pub const LONE: f32 = 1000.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    /// This far above the floor.
    Floor(f32),
    Surface,
    /// All over the screen, moving this far each second.
    Adrift(Vec2),
    /// All over the streams that run the way that it does, at this speed along x.
    Stream(f32),
}

#[derive(Clone, Copy)]
pub struct Row {
    pub picture: &'static Picture,
    pub palette: Palette,
    pub place: Place,
    /// How fast it slides past, as a share of how fast the fish do.
    pub parallax: f32,
    /// The length of one of its picture's units, at the largest.
    pub size: f32,
    /// From one picture to the next.
    pub spacing: f32,
}

/// From back to front.
pub fn rows(look: &ZoneLook) -> impl Iterator<Item = Row> {
    use Place::{Adrift, Floor, Stream, Surface};
    let Palettes { distant, far, stone, near, plant, bloom, other_bloom, sheen } = look.palettes;
    [
        Row {
            picture: look.landmark,
            palette: far,
            place: Floor(30.0),
            parallax: 0.2,
            size: 220.0,
            spacing: 1400.0,
        },
        Row {
            picture: look.plant,
            palette: far,
            place: Floor(56.0),
            parallax: 0.2,
            size: 100.0,
            spacing: 340.0,
        },
        Row {
            picture: look.rock,
            palette: far,
            place: Floor(50.0),
            parallax: 0.2,
            size: 68.0,
            spacing: 290.0,
        },
        Row {
            picture: &props::SURFACE,
            palette: sheen,
            place: Surface,
            parallax: 0.3,
            size: 76.0,
            spacing: 250.0,
        },
        Row {
            picture: &props::SCHOOL,
            palette: distant,
            place: Adrift(vec2(14.0, 0.0)),
            parallax: 0.3,
            size: 70.0,
            spacing: 660.0,
        },
        Row {
            picture: &props::WATER_LINE,
            palette: sheen,
            place: Adrift(Vec2::ZERO),
            parallax: 0.35,
            size: 40.0,
            spacing: 340.0,
        },
        Row {
            picture: &props::SCHOOL,
            palette: sheen,
            place: Adrift(vec2(26.0, 0.0)),
            parallax: 0.45,
            size: 60.0,
            spacing: 740.0,
        },
        Row {
            picture: look.plant,
            palette: plant,
            place: Floor(40.0),
            parallax: MIDDLE,
            size: 180.0,
            spacing: 400.0,
        },
        Row {
            picture: look.coral,
            palette: bloom,
            place: Floor(80.0),
            parallax: MIDDLE,
            size: 48.0,
            spacing: 520.0,
        },
        Row {
            picture: look.coral,
            palette: other_bloom,
            place: Floor(74.0),
            parallax: MIDDLE,
            size: 42.0,
            spacing: 450.0,
        },
        Row {
            picture: &props::SPONGES,
            palette: other_bloom,
            place: Floor(68.0),
            parallax: MIDDLE,
            size: 26.0,
            spacing: 490.0,
        },
        Row {
            picture: look.rock,
            palette: stone,
            place: Floor(50.0),
            parallax: MIDDLE,
            size: 60.0,
            spacing: 300.0,
        },
        Row {
            picture: &props::GRASS,
            palette: plant,
            place: Floor(54.0),
            parallax: MIDDLE,
            size: 40.0,
            spacing: 330.0,
        },
        Row {
            picture: &props::DUNE,
            palette: stone,
            place: Floor(54.0),
            parallax: MIDDLE,
            size: 170.0,
            spacing: 400.0,
        },
        Row {
            picture: &props::WATER_LINE,
            palette: sheen,
            place: Adrift(Vec2::ZERO),
            parallax: 0.75,
            size: 62.0,
            spacing: 430.0,
        },
        Row {
            picture: &props::SPECK,
            palette: sheen,
            place: Adrift(vec2(0.0, -8.0)),
            parallax: 0.85,
            size: 9.0,
            spacing: 250.0,
        },
        Row {
            picture: &props::BUBBLES,
            palette: sheen,
            place: Adrift(vec2(0.0, -40.0)),
            parallax: 0.9,
            size: 22.0,
            spacing: 420.0,
        },
        Row {
            picture: &props::ARROW,
            palette: sheen,
            place: Stream(110.0),
            parallax: WITH_THE_FISH,
            size: 40.0,
            spacing: 200.0,
        },
        Row {
            picture: &props::ARROW,
            palette: sheen,
            place: Stream(-110.0),
            parallax: WITH_THE_FISH,
            size: 40.0,
            spacing: 200.0,
        },
        Row {
            picture: &props::WATER_LINE,
            palette: sheen,
            place: Adrift(Vec2::ZERO),
            parallax: 1.15,
            size: 90.0,
            spacing: 600.0,
        },
        Row {
            picture: look.plant,
            palette: near,
            place: Floor(24.0),
            parallax: 1.3,
            size: 96.0,
            spacing: 700.0,
        },
        Row {
            picture: look.rock,
            palette: near,
            place: Floor(20.0),
            parallax: 1.3,
            size: 72.0,
            spacing: 620.0,
        },
    ]
    .into_iter()
}

impl Row {
    pub fn is_in(&self, look: &ZoneLook) -> bool {
        match self.place {
            Place::Surface => look.shows_surface,
            Place::Stream(_) => look.shows_currents,
            Place::Floor(_) | Place::Adrift(_) => true,
        }
    }
}
