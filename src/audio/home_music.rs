//! The home screen's score: a few quiet bells in F major.

use super::instruments::{BELL, HARP};
use super::score::{Arrangement, MAJOR, Phrase, Score};

pub static SCORE: Score = Score {
    beats_a_minute: 72.0,
    keynote: 65,
    scale: MAJOR,
    phrases: &[&CALL, &ANSWER, &VARIED, &ANSWER, &BRIDGE, &CLIMB, &VARIED, &ANSWER],
    bass: "1 . . . . . . .",
    arpeggio: "1 . 5 . 1' . 5 .",
    drums: &[],
    arrangements: &[Arrangement { transposed: 0, melody: &BELL, arpeggio: &HARP }],
    gain: 0.7,
};

static CALL: Phrase = Phrase {
    chords: [1, 4, 6, 4],
    melody: "3 . . . 5 . . . | 6 . . . . . 1' . | 3 . . . 1 . . . | 1 . . . . . . .",
};
static ANSWER: Phrase = Phrase {
    chords: [1, 2, 5, 1],
    melody: "3 . . . 5 . . . | 6 . . . 4 . . . | 2 . . . 7, . 2 . | 1 . . . . . . .",
};
static VARIED: Phrase = Phrase {
    chords: [1, 4, 6, 5],
    melody: "5 . . 3 5 . . . | 1' . . 6 1' . . . | 3' . . . 1' . 6 . | 5 . . . . . . .",
};
static BRIDGE: Phrase = Phrase {
    chords: [6, 3, 4, 1],
    melody: "1' . . . . . 6 . | 7 . . . . . 5 . | 6 . . . . . 4 . | 5 . . . . . . .",
};
static CLIMB: Phrase = Phrase {
    chords: [2, 6, 4, 5],
    melody: "4 . . . 6 . . . | 1' . . . 6 . . . | 4 . 6 . 1' . . . | 2' . . . . . . .",
};
