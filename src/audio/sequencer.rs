//! Turns a score into notes a beat at a time, with layers that follow play.

use pursuit_sim::math;

use super::Sound;
use super::instruments::{BASS, LEAD, PAD};
use super::score::{BARS_A_PHRASE, BEATS_A_BAR, Instrument, Score, eighths};

/// A layer plays on for this many beats after its cause has gone, so that it does not flicker.
const LINGER: u32 = 8;
const LEVELS_A_ZONE: u32 = 3;

/// What is going on, as the music hears it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mood {
    /// Brings in the drums.
    pub is_in_danger: bool,
    /// Brings in the lead.
    pub is_on_a_roll: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Bass,
    Chord,
    Arpeggio,
    Melody,
    Lead,
    Drums,
}

#[derive(Clone, Copy)]
pub struct Note {
    pub part: Part,
    pub sound: &'static Sound,
    /// After the start of its beat, in seconds.
    pub delay: f32,
    /// How much faster than its own speed the sound is played.
    pub rate: f32,
    pub gain: f32,
}

#[derive(Default)]
pub struct Sequencer {
    /// The beats at which these layers end.
    drums_until: u32,
    lead_until: u32,
    zone: usize,
}

impl Sequencer {
    /// The notes of a beat, counted from the start of the score. A new zone waits for a bar line.
    pub fn notes(&mut self, score: &Score, beat: u32, level: u32, mood: Mood) -> Vec<Note> {
        if beat.is_multiple_of(BEATS_A_BAR) {
            self.zone = ((level - 1) / LEVELS_A_ZONE) as usize % score.arrangements.len();
        }
        for (is_on, until) in
            [(mood.is_in_danger, &mut self.drums_until), (mood.is_on_a_roll, &mut self.lead_until)]
        {
            if is_on {
                *until = beat + LINGER;
            }
        }
        let mut notes = self.pitched_notes(score, beat);
        if beat < self.drums_until {
            notes.extend(drum_notes(score, beat));
        }
        notes
    }

    fn pitched_notes(&self, score: &Score, beat: u32) -> Vec<Note> {
        let (bar, arrangement) =
            ((beat / BEATS_A_BAR) as usize % score.bars(), &score.arrangements[self.zone]);
        let (phrase, bar) = (score.phrases[bar / BARS_A_PHRASE], bar % BARS_A_PHRASE);
        // Roots stay within a fourth of the keynote, so that the accompaniment does not leap.
        let root = (phrase.chords[bar] + 2) % 7 - 3;
        let mut notes = Vec::new();
        for half in 0..2 {
            let eighth = (beat % BEATS_A_BAR * 2 + half) as usize;
            let mut play = |part, instrument: &'static Instrument, steps: i32, gain: f32| {
                let semitones = score.note_at(steps) + arrangement.transposed - instrument.note;
                let (delay, rate) =
                    (half as f32 * score.beat_seconds() / 2.0, math::pow(2.0, semitones as f32 / 12.0));
                notes.push(Note { part, sound: &instrument.sound, delay, rate, gain: gain * score.gain });
            };
            if eighth == 0 {
                [0, 2, 4].into_iter().for_each(|steps| play(Part::Chord, &PAD, root + steps - 7, 0.11));
            }
            if let Some(steps) = eighths(score.bass).nth(eighth).flatten() {
                play(Part::Bass, &BASS, root + steps - 14, 0.3);
            }
            if let Some(steps) = eighths(score.arpeggio).nth(eighth).flatten() {
                play(Part::Arpeggio, arrangement.arpeggio, root + steps - 7, 0.12);
            }
            if let Some(steps) = eighths(phrase.melody).nth(bar * 8 + eighth).flatten() {
                // Notes on the beat lean a little harder.
                play(Part::Melody, arrangement.melody, steps, if half == 0 { 0.3 } else { 0.25 });
                if beat < self.lead_until {
                    play(Part::Lead, &LEAD, steps + 7, 0.14);
                }
            }
        }
        notes
    }
}

fn drum_notes(score: &Score, beat: u32) -> impl Iterator<Item = Note> {
    score.drums.iter().flat_map(move |drum| {
        let marks =
            drum.line.chars().filter(|mark| *mark != ' ').skip((beat % BEATS_A_BAR * 4) as usize).take(4);
        (0u8..).zip(marks).filter(|&(_, mark)| mark != '.').map(move |(sixteenth, mark)| Note {
            part: Part::Drums,
            sound: drum.sound,
            delay: f32::from(sixteenth) * score.beat_seconds() / 4.0,
            rate: 1.0,
            gain: score.gain * if mark == 'x' { 0.34 } else { 0.17 },
        })
    })
}
