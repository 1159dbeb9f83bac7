//! The game's sound effects.

use crate::audio::Wave::{Noise, Sine, Square, Triangle};
use crate::audio::{Sound, tone};

pub static SHOT: Sound =
    Sound { tones: &[tone(Square, 330.0, 70.0, 0.13, 0.16), tone(Noise, 2600.0, 300.0, 0.11, 0.2)], buzz: 0 };
pub static ENEMY_SHOT: Sound =
    Sound { tones: &[tone(Triangle, 220.0, 60.0, 0.13, 0.16), tone(Noise, 900.0, 200.0, 0.1, 0.1)], buzz: 0 };
pub static CRUMBLE: Sound = Sound { tones: &[tone(Noise, 1500.0, 250.0, 0.14, 0.2)], buzz: 0 };
pub static CLANG: Sound = Sound {
    tones: &[tone(Triangle, 1250.0, 1180.0, 0.1, 0.1), tone(Sine, 1870.0, 1800.0, 0.07, 0.06)],
    buzz: 0,
};
pub static BLAST: Sound =
    Sound { tones: &[tone(Noise, 1300.0, 60.0, 0.6, 0.45), tone(Sine, 130.0, 36.0, 0.4, 0.4)], buzz: 25 };
pub static WOUND: Sound = Sound {
    tones: &[tone(Square, 190.0, 60.0, 0.25, 0.26), tone(Noise, 2000.0, 200.0, 0.18, 0.25)],
    buzz: 50,
};
pub static ALARM: Sound = Sound {
    tones: &[tone(Square, 620.0, 830.0, 0.22, 0.18), tone(Square, 620.0, 830.0, 0.3, 0.18).after(0.22)],
    buzz: 80,
};
pub static ARRIVAL: Sound = Sound { tones: &[tone(Sine, 260.0, 620.0, 0.35, 0.08)], buzz: 0 };

pub const ALL: &[&Sound] = &[&SHOT, &ENEMY_SHOT, &CRUMBLE, &CLANG, &BLAST, &WOUND, &ALARM, &ARRIVAL];
