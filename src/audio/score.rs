//! Music as note data.
//!
//! A line is eighth notes, with `|` between bars of four beats. `1` to `7` are degrees of the scale, `1'` is an
//! octave higher and `5,` an octave lower, and `.` is a rest. A drum's line is one bar of sixteenths: `x` is a hit,
//! and `o` a soft one.

use super::Sound;

pub const BEATS_A_BAR: u32 = 4;
pub const BARS_A_PHRASE: usize = 4;

/// Semitones above the keynote.
pub type Scale = [i32; 7];
pub const MAJOR: Scale = [0, 2, 4, 5, 7, 9, 11];
pub const MINOR: Scale = [0, 2, 3, 5, 7, 8, 10];
pub const DORIAN: Scale = [0, 2, 3, 5, 7, 9, 10];
pub const MIXOLYDIAN: Scale = [0, 2, 4, 5, 7, 9, 10];

pub struct Score {
    pub beats_a_minute: f32,
    /// The melody's degree 1, as a MIDI note: 60 is middle C.
    pub keynote: i32,
    pub scale: Scale,
    /// In the order that they are played, before it loops.
    pub phrases: &'static [&'static Phrase],
    /// One bar each, in which degree 1 is the root of the bar's chord.
    pub bass: &'static str,
    pub arpeggio: &'static str,
    pub drums: &'static [Drum],
    /// One for each zone of the game, in turn.
    pub arrangements: &'static [Arrangement],
    /// Scales every part, so that the games are equally loud.
    pub gain: f32,
}

pub struct Phrase {
    /// The degree of each bar's root.
    pub chords: [i32; BARS_A_PHRASE],
    pub melody: &'static str,
}

pub struct Drum {
    pub sound: &'static Sound,
    pub line: &'static str,
}

pub struct Arrangement {
    /// In semitones.
    pub transposed: i32,
    pub melody: &'static Instrument,
    pub arpeggio: &'static Instrument,
}

/// One note, which is played faster or slower for the others.
pub struct Instrument {
    pub sound: Sound,
    /// The MIDI note that it sounds at its own speed.
    pub note: i32,
}

impl Score {
    pub fn beat_seconds(&self) -> f32 {
        60.0 / self.beats_a_minute
    }

    /// Before it loops.
    pub fn bars(&self) -> usize {
        self.phrases.len() * BARS_A_PHRASE
    }

    /// The MIDI note that is `steps` up the scale from the keynote.
    pub fn note_at(&self, steps: i32) -> i32 {
        self.keynote + 12 * steps.div_euclid(7) + self.scale[steps.rem_euclid(7) as usize]
    }
}

/// Each eighth of a line, as steps up the scale from degree 1. A rest is None.
pub fn eighths(line: &str) -> impl Iterator<Item = Option<i32>> {
    line.split_whitespace().filter(|&mark| mark != "|").map(|mark| {
        let degree = mark.chars().next()?.to_digit(8)? as i32;
        Some(degree - 1 + 7 * (mark.matches('\'').count() as i32 - mark.matches(',').count() as i32))
    })
}
