//! The particles, shake and sound that mark each event.

use super::sounds;
use crate::draw::Particle::{self, Bubble, Burst, Glow, Puff, Ring, Shard, Sparkle};
use crate::draw::palette::{AQUA, DANGER, GOLD, WHITE};
use crate::draw::{Colour, Effects, rgb};
use crate::games::fish::hazards;
use crate::sim::Vec2;
use crate::sound::{self, Sound};

const REACH: u8 = hazards::BLAST as u8;

pub struct Show {
    /// Each is a kind, a size, a colour, and how many fly out: with none, one stays where it is put.
    particles: &'static [(Particle, u8, Colour, u8)],
    shake: f32,
    sound: Option<&'static Sound>,
}

impl Show {
    pub fn play(&self, at: Vec2, effects: &mut Effects) {
        for &(kind, size, colour, count) in self.particles {
            match count {
                0 => effects.emit(kind, at, size.into(), colour, 0.42),
                _ => effects.spray(kind, at, count.into(), f32::from(count) * 18.0, size.into(), colour),
            }
        }
        effects.shake(self.shake);
        if let Some(sound) = self.sound {
            effects.play(sound, 1.0);
        }
    }
}

const fn show(
    sound: Option<&'static Sound>,
    shake: f32,
    particles: &'static [(Particle, u8, Colour, u8)],
) -> Show {
    Show { particles, shake, sound }
}

pub static MEAL: Show =
    show(None, 0.0, &[(Burst, 24, WHITE, 0), (Sparkle, 7, WHITE, 0), (Bubble, 3, WHITE, 4)]);
pub static LUNGE: Show = show(None, 0.0, &[(Bubble, 4, WHITE, 8)]);
pub static POWER: Show = show(Some(&sound::PICKUP), 0.0, &[(Ring, 60, WHITE, 0), (Sparkle, 6, GOLD, 10)]);
pub static STAGE: Show = show(Some(&sound::ADVANCE), 0.0, &[(Ring, 110, WHITE, 0), (Sparkle, 4, GOLD, 16)]);
pub static SHIELD: Show = show(Some(&sounds::POP), 0.0, &[(Ring, 100, AQUA, 0), (Shard, 4, AQUA, 14)]);
pub static STING: Show =
    show(Some(&sounds::STING), 0.0, &[(Burst, 50, rgb(0xff8ae0), 0), (Sparkle, 6, GOLD, 10)]);
pub static KILL: Show =
    show(Some(&sounds::BITE), 9.0, &[(Ring, 90, DANGER, 0), (Shard, 4, GOLD, 12), (Bubble, 4, WHITE, 10)]);
pub static BLAST: Show = show(
    Some(&sounds::BOOM),
    11.0,
    &[
        (Glow, 160, rgb(0xffa040), 0),
        (Ring, REACH, WHITE, 0),
        (Burst, REACH, GOLD, 0),
        (Puff, 22, rgb(0xffd8b0), 10),
        (Bubble, 5, WHITE, 18),
    ],
);
