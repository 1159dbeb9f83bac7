//! The picture behind the title: the player in a tight spot.

use super::anatomy::{Face, Figure};
use super::species::species_of;
use super::wake::{WAKES, Wake};
use crate::draw::Frame;
use crate::games::fish::hazards::Zone;
use crate::sim::{Rect, Vec2, vec2};

/// The side of the square that the picture is laid out in, round the origin.
const SIDE: f32 = 320.0;
const HERO_RADIUS: f32 = 26.0;
/// Each is x, y, a radius, a heading in tenths of a radian, and a slot, which picks the species.
const EXTRAS: [[i8; 5]; 8] = [
    [44, -82, 42, 28, 6],
    [-60, 84, 34, -3, 0],
    [-92, -72, 15, 33, 0],
    [100, 80, 16, 3, 6],
    [62, 6, 8, -1, 0],
    [94, -4, 7, -3, 0],
    [88, 26, 8, 2, 0],
    [30, 62, 8, 6, 6],
];

pub fn draw(frame: &Frame, zone: Zone) {
    let (pen, size) = (frame.pen, frame.screen.size);
    // The menu takes the left of a wide screen, and the bottom of a tall one.
    let spare = (size - size.min_element()) * 0.8;
    let area = Rect { min: vec2(spare.x, 0.0), max: size - vec2(0.0, spare.y) };
    pen.at(area.centre(), 0.0, area.size().min_element() / SIDE, || {
        let stamp = |figure: Figure| figure.stamp(pen, pen.density(), 1.0, 1.0);
        let mut wake = Wake::default();
        wake.restart(Vec2::X * -10.0, -0.25, HERO_RADIUS);
        wake.draw(pen, HERO_RADIUS, WAKES[0], 1.0);
        for [x, y, radius, heading, slot] in EXTRAS.map(|extra| extra.map(f32::from)) {
            let face = if radius > HERO_RADIUS {
                Face::Fierce
            } else if x > 0.0 {
                Face::Scared
            } else {
                Face::Calm
            };
            stamp(Figure::new(
                species_of(zone, slot as usize, radius),
                face,
                vec2(x, y),
                heading / 10.0,
                radius,
            ));
        }
        stamp(Figure::new(0, Face::Gulp, Vec2::X * -10.0, -0.15, HERO_RADIUS));
    });
}
