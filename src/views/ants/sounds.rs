//! The battle's sounds: small and dry, since they come by the dozen.

use crate::audio::Wave::{Noise, Saw, Sine, Triangle};
use crate::audio::{Sound, tone};

pub static BITE: Sound = Sound {
    tones: &[tone(Noise, 4200.0, 1800.0, 0.03, 0.1), tone(Triangle, 900.0, 520.0, 0.035, 0.06)],
    buzz: 0,
};

pub static FALL: Sound =
    Sound { tones: &[tone(Sine, 460.0, 150.0, 0.09, 0.2), tone(Noise, 1800.0, 500.0, 0.07, 0.12)], buzz: 0 };

pub static HORN: Sound = Sound {
    tones: &[
        tone(Saw, 196.0, 196.0, 0.22, 0.2),
        tone(Saw, 292.0, 296.0, 0.7, 0.22).after(0.16),
        tone(Sine, 110.0, 55.0, 0.35, 0.35),
    ],
    buzz: 25,
};

pub static RALLY: Sound = Sound {
    tones: &[tone(Triangle, 392.0, 392.0, 0.09, 0.2), tone(Triangle, 587.0, 587.0, 0.18, 0.2).after(0.07)],
    buzz: 10,
};

pub static ALL: &[&Sound] = &[&BITE, &FALL, &HORN, &RALLY];
