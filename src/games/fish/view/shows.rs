//! The particles, shake, sound and words that mark each happening.

use super::sounds;
use super::things::PINK;
use crate::draw::Particle::{self, Bubble, Burst, Glow, Puff, Ring, Shard, Sparkle};
use crate::draw::palette::{AQUA, DANGER, GOLD, WHITE};
use crate::draw::{Colour, Effects, Screen, rgb};
use crate::games::fish::things::BLAST;
use crate::games::fish::world::Happening;
use crate::sim::{Text, Vec2};
use crate::sound::{self, Sound};
use crate::text;

/// A kind, a size, a colour, and how many fly out: with none, one stays where it is put.
type Particles = &'static [(Particle, u8, Colour, u8)];

struct Show {
    sound: &'static Sound,
    particles: Particles,
    shake: u8,
    label: Option<Text>,
}

const fn show(sound: &'static Sound, particles: Particles) -> Show {
    Show { sound, particles, shake: 0, label: None }
}

const fn power(name: Text) -> Show {
    Show { label: Some(name), ..show(&sound::PICKUP, &[(Ring, 60, WHITE, 0), (Sparkle, 6, GOLD, 10)]) }
}

const REACH: u8 = BLAST as u8;
const FIREBALL: Particles = &[
    (Glow, 160, rgb(0xffa040), 0),
    (Ring, REACH, WHITE, 0),
    (Burst, REACH, GOLD, 0),
    (Puff, 22, rgb(0xffd8b0), 10),
    (Bubble, 5, WHITE, 18),
];

const WHOOSH: Show = show(&sounds::DASH, &[(Bubble, 4, WHITE, 8)]);

/// In the order of [`Happening`].
static SHOWS: [Show; Happening::Stage as usize + 1] = [
    show(&sounds::GULP, &[(Burst, 24, WHITE, 0), (Sparkle, 7, WHITE, 0), (Bubble, 3, WHITE, 4)]),
    Show {
        shake: 9,
        ..show(&sounds::BITE, &[(Ring, 90, DANGER, 0), (Shard, 4, GOLD, 12), (Bubble, 4, WHITE, 10)])
    },
    show(&sounds::POP, &[(Ring, 100, AQUA, 0), (Shard, 4, AQUA, 14)]),
    WHOOSH,
    show(&sounds::WARNING, &[]),
    WHOOSH,
    show(&sounds::STING, &[(Burst, 50, PINK, 0), (Sparkle, 6, GOLD, 10)]),
    show(&sounds::FUSE, &[]),
    Show { shake: 11, ..show(&sounds::BOOM, FIREBALL) },
    power(text!("Speed", "加速")),
    power(text!("Shield", "护盾")),
    power(text!("Split", "分身")),
    show(&sound::ADVANCE, &[(Ring, 110, WHITE, 0), (Sparkle, 4, GOLD, 16)]),
];

pub fn play(happening: Happening, at: Vec2, pitch: f32, screen: &Screen, effects: &mut Effects) {
    let show = &SHOWS[happening as usize];
    for &(kind, size, colour, count) in show.particles {
        match count {
            0 => effects.emit(kind, at, size.into(), colour, 0.42),
            _ => effects.spray(kind, at, count.into(), f32::from(count) * 18.0, size.into(), colour),
        }
    }
    effects.shake(show.shake.into());
    effects.play(show.sound, pitch);
    if let Some(label) = show.label {
        effects.float(screen.say(label), at, 20.0, WHITE);
    }
}
