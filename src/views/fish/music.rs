//! Fish's score: a slow sway in D major, which sinks in key as the sea deepens.

use crate::audio::instruments::{BELL, FLUTE, HARP, KICK, MARIMBA, PULSE, SHAKER, TOM};
use crate::audio::score::{Arrangement, Drum, MAJOR, Phrase, Score};

pub static SCORE: Score = Score {
    beats_a_minute: 92.0,
    keynote: 62,
    scale: MAJOR,
    phrases: &[&CALL, &ANSWER, &VARIED, &ANSWER, &BRIDGE, &CLIMB, &VARIED, &ANSWER],
    bass: "1 . . 5 . . 1' .",
    arpeggio: "1 5 1' 3' . 1' 5 .",
    drums: &[
        Drum { sound: &KICK, line: "x... ..o. x... ...." },
        Drum { sound: &TOM, line: ".... x... .... x..o" },
        Drum { sound: &SHAKER, line: "..x. ..x. ..x. ..xo" },
    ],
    arrangements: &[
        Arrangement { transposed: 0, melody: &MARIMBA, arpeggio: &HARP },
        Arrangement { transposed: -2, melody: &FLUTE, arpeggio: &MARIMBA },
        Arrangement { transposed: -4, melody: &HARP, arpeggio: &PULSE },
        Arrangement { transposed: -5, melody: &BELL, arpeggio: &FLUTE },
    ],
    gain: 1.0,
};

static CALL: Phrase = Phrase {
    chords: [1, 6, 4, 5],
    melody: "5 . . 3 5 . 6 . | 3 . . . 1' . 6 . | 6 . . 4 6 . 1' . | 7 . 5 . 2 . . .",
};
static ANSWER: Phrase = Phrase {
    chords: [1, 6, 5, 1],
    melody: "5 . . 3 5 . 6 . | 3 . . . 1' . 3' . | 2' . 7 . 5 . 2' . | 1' . . . . . . .",
};
static VARIED: Phrase = Phrase {
    chords: [1, 6, 2, 5],
    melody: "5 6 5 3 5 . 1' . | 3' . 1' 7 6 . 3 . | 4 . 6 . 2' . 1' 6 | 7 . . 6 5 . . .",
};
static BRIDGE: Phrase = Phrase {
    chords: [4, 5, 3, 6],
    melody: "1' . 6 . 4 . 6 1' | 2' . . 7 . . 5 . | 7 . 5 . 3 . 5 7 | 1' . . 6 . . 3 .",
};
static CLIMB: Phrase = Phrase {
    chords: [2, 3, 4, 5],
    melody: "4 . 6 . 2' . . . | 5 . 7 . 3' . . . | 4' . 3' 1' 6 . 1' . | 2' . . . 7 . 5 .",
};
