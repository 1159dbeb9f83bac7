//! Chase's sound effects.

use crate::audio::Wave::{Noise, Saw, Sine, Square, Triangle};
use crate::audio::{Sound, tone};

pub static BLAST: Sound = Sound {
    tones: &[
        tone(Noise, 2400.0, 120.0, 0.55, 0.36),
        tone(Sine, 170.0, 42.0, 0.4, 0.36),
        tone(Triangle, 880.0, 440.0, 0.12, 0.12),
    ],
    buzz: 25,
};
pub static KILL: Sound = Sound { tones: &[tone(Square, 620.0, 240.0, 0.06, 0.05)], buzz: 0 };
pub static DASH: Sound =
    Sound { tones: &[tone(Noise, 500.0, 3600.0, 0.2, 0.2), tone(Sine, 240.0, 720.0, 0.16, 0.12)], buzz: 0 };
pub static CHIME: Sound = Sound {
    tones: &[tone(Sine, 660.0, 660.0, 0.12, 0.16), tone(Sine, 990.0, 990.0, 0.24, 0.16).after(0.06)],
    buzz: 0,
};
pub static GEM: Sound = Sound { tones: &[tone(Sine, 1480.0, 1760.0, 0.08, 0.09)], buzz: 0 };
pub static HURT: Sound =
    Sound { tones: &[tone(Saw, 320.0, 48.0, 0.6, 0.4), tone(Noise, 1600.0, 200.0, 0.35, 0.3)], buzz: 120 };
pub static FREEZE: Sound =
    Sound { tones: &[tone(Sine, 2600.0, 1300.0, 0.7, 0.1), tone(Noise, 7000.0, 2500.0, 0.5, 0.08)], buzz: 0 };
pub static WIND_UP: Sound = Sound { tones: &[tone(Saw, 90.0, 520.0, 1.0, 0.11)], buzz: 0 };
pub static CHARGE: Sound =
    Sound { tones: &[tone(Saw, 420.0, 130.0, 0.4, 0.13), tone(Noise, 2800.0, 600.0, 0.3, 0.1)], buzz: 0 };
pub static WARNING: Sound = Sound { tones: &[tone(Triangle, 196.0, 262.0, 0.12, 0.07)], buzz: 0 };

pub static ALL: &[&Sound] =
    &[&BLAST, &KILL, &DASH, &CHIME, &GEM, &HURT, &FREEZE, &WIND_UP, &CHARGE, &WARNING];
