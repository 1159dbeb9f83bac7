//! What the scores are played on.

use super::Wave::{Noise, Saw, Sine, Square, Triangle};
use super::score::Instrument;
use super::{Sound, Tone, Wave, tone};

// Hz, and the same as MIDI notes.
const LOW: f32 = 110.0;
const MIDDLE: f32 = 220.0;
const HIGH: f32 = 440.0;
const LOW_NOTE: i32 = 45;
const MIDDLE_NOTE: i32 = 57;
const HIGH_NOTE: i32 = 69;

const fn steady(wave: Wave, pitch: f32, seconds: f32, gain: f32) -> Tone {
    tone(wave, pitch, pitch, seconds, gain)
}

const fn instrument(note: i32, tones: &'static [Tone]) -> Instrument {
    Instrument { sound: Sound { tones, buzz: 0 }, note }
}

/// Its overtones carry it on a phone's speaker.
pub static BASS: Instrument =
    instrument(LOW_NOTE, &[steady(Triangle, LOW, 0.42, 0.6), steady(Saw, LOW, 0.22, 0.22)]);
/// Two waves a few cents apart, which beat slowly.
pub static PAD: Instrument = instrument(
    MIDDLE_NOTE,
    &[
        steady(Triangle, MIDDLE * 0.998, 3.0, 0.4).swelling(0.35),
        steady(Sine, MIDDLE * 1.002, 3.0, 0.4).swelling(0.5),
    ],
);
pub static BELL: Instrument = instrument(
    HIGH_NOTE,
    &[
        steady(Sine, HIGH, 1.5, 0.5),
        steady(Sine, HIGH * 2.0, 0.7, 0.16),
        steady(Sine, HIGH * 4.0, 0.25, 0.07),
    ],
);
pub static MARIMBA: Instrument =
    instrument(HIGH_NOTE, &[steady(Sine, HIGH, 0.6, 0.72), steady(Sine, HIGH * 4.0, 0.08, 0.2)]);
pub static HARP: Instrument =
    instrument(HIGH_NOTE, &[steady(Triangle, HIGH, 1.0, 0.6), steady(Saw, HIGH, 0.14, 0.14)]);
pub static FLUTE: Instrument = instrument(
    HIGH_NOTE,
    &[steady(Sine, HIGH, 1.1, 0.55).swelling(0.05), steady(Triangle, HIGH * 2.0, 0.8, 0.12).swelling(0.08)],
);
pub static BRASS: Instrument = instrument(
    HIGH_NOTE,
    &[
        steady(Saw, HIGH * 0.999, 0.7, 0.4).swelling(0.025),
        steady(Square, HIGH * 1.001, 0.6, 0.22).swelling(0.03),
    ],
);
pub static PULSE: Instrument = instrument(HIGH_NOTE, &[steady(Square, HIGH, 0.45, 0.46)]);
/// It doubles the melody during a combo, with an echo.
pub static LEAD: Instrument = instrument(
    HIGH_NOTE,
    &[
        steady(Saw, HIGH * 0.997, 0.8, 0.3),
        steady(Saw, HIGH * 1.003, 0.8, 0.3),
        steady(Square, HIGH, 0.5, 0.08).after(0.3),
    ],
);

pub static KICK: Sound = Sound { tones: &[tone(Sine, 170.0, 45.0, 0.2, 0.85)], buzz: 0 };
pub static TOM: Sound = Sound { tones: &[tone(Sine, 210.0, 120.0, 0.24, 0.55)], buzz: 0 };
pub static SNARE: Sound = Sound {
    tones: &[tone(Noise, 4200.0, 2200.0, 0.15, 0.32), tone(Triangle, 230.0, 170.0, 0.09, 0.3)],
    buzz: 0,
};
pub static SHAKER: Sound = Sound { tones: &[tone(Noise, 9000.0, 7000.0, 0.05, 0.14)], buzz: 0 };
