//! Fish's own sounds.

use crate::audio::Wave::{Noise, Saw, Sine, Square, Triangle};
use crate::audio::{Sound, tone};

/// Played a note higher for each step of a combo.
pub static GULP: Sound = Sound {
    tones: &[tone(Sine, 240.0, 620.0, 0.09, 0.45), tone(Sine, 660.0, 700.0, 0.14, 0.2).after(0.05)],
    buzz: 8,
};
pub static DASH: Sound = Sound { tones: &[tone(Noise, 350.0, 1500.0, 0.28, 0.25)], buzz: 0 };
/// Two low notes a semitone apart.
pub static WARNING: Sound = Sound {
    tones: &[tone(Saw, 147.0, 147.0, 0.16, 0.25), tone(Saw, 156.0, 156.0, 0.24, 0.3).after(0.14)],
    buzz: 0,
};
pub static BITE: Sound = Sound {
    tones: &[tone(Noise, 2400.0, 300.0, 0.16, 0.4), tone(Triangle, 330.0, 60.0, 0.55, 0.42)],
    buzz: 120,
};
pub static POP: Sound = Sound {
    tones: &[tone(Triangle, 1400.0, 500.0, 0.25, 0.35), tone(Noise, 4000.0, 900.0, 0.12, 0.25)],
    buzz: 40,
};
pub static STING: Sound =
    Sound { tones: &[tone(Saw, 900.0, 300.0, 0.25, 0.2), tone(Square, 70.0, 60.0, 0.35, 0.18)], buzz: 50 };
/// It quickens along the length of a mine's fuse.
pub static FUSE: Sound = Sound {
    tones: &[
        tone(Sine, 1100.0, 1100.0, 0.1, 0.25),
        tone(Sine, 1100.0, 1100.0, 0.1, 0.25).after(0.4),
        tone(Sine, 1240.0, 1240.0, 0.1, 0.25).after(0.7),
        tone(Sine, 1470.0, 1470.0, 0.1, 0.25).after(0.9),
    ],
    buzz: 0,
};
pub static BOOM: Sound =
    Sound { tones: &[tone(Noise, 700.0, 50.0, 0.9, 0.48), tone(Sine, 110.0, 35.0, 0.7, 0.4)], buzz: 90 };

pub static ALL: &[&Sound] = &[&GULP, &DASH, &WARNING, &BITE, &POP, &STING, &FUSE, &BOOM];
