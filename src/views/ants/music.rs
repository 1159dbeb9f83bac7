//! Ants' score: a small, busy march in G Mixolydian.

use crate::audio::instruments::{BRASS, FLUTE, HARP, KICK, MARIMBA, SHAKER, SNARE};
use crate::audio::score::{Arrangement, Drum, MIXOLYDIAN, Phrase, Score};

pub static SCORE: Score = Score {
    beats_a_minute: 108.0,
    keynote: 67,
    scale: MIXOLYDIAN,
    phrases: &[&CALL, &ANSWER, &VARIED, &ANSWER, &BRIDGE, &CLIMB, &VARIED, &ANSWER],
    bass: "1 . 5, . 1 . 5, .",
    arpeggio: ". 3 . 5 . 3 . 5",
    drums: &[
        Drum { sound: &KICK, line: "x... .... x... ...." },
        Drum { sound: &SNARE, line: ".... x.oo .... x.o." },
        Drum { sound: &SHAKER, line: "x.o. x.o. x.o. x.o." },
    ],
    arrangements: &[
        Arrangement { transposed: 0, melody: &MARIMBA, arpeggio: &HARP },
        Arrangement { transposed: 2, melody: &FLUTE, arpeggio: &MARIMBA },
        Arrangement { transposed: -2, melody: &HARP, arpeggio: &MARIMBA },
        Arrangement { transposed: -3, melody: &BRASS, arpeggio: &HARP },
    ],
    gain: 1.0,
};

static CALL: Phrase = Phrase {
    chords: [1, 1, 7, 1],
    melody: "1 . 1 2 3 . 1 . | 5 . 3 4 5 . . . | 4 . 2 4 7, . 2 . | 3 2 1 . 5, . . .",
};
static ANSWER: Phrase = Phrase {
    chords: [1, 4, 7, 1],
    melody: "1 . 1 2 3 . 5 . | 6 . 4 6 1' . 6 . | 7 . 4 . 2 3 4 2 | 1 . 5, . 1 . . .",
};
static VARIED: Phrase = Phrase {
    chords: [1, 1, 7, 5],
    melody: "1 5, 1 2 3 1 3 4 | 5 . 1' . 5 4 3 . | 4 2 4 5 7 . 4 . | 5 . 2 . 5, . . .",
};
static BRIDGE: Phrase = Phrase {
    chords: [4, 4, 2, 5],
    melody: "6 . . 5 4 . 1 . | 4 5 6 . 1' . . . | 6 . . 5 4 . 2 . | 5 . 7 6 5 . . .",
};
static CLIMB: Phrase = Phrase {
    chords: [6, 7, 4, 7],
    melody: "3 . 6, . 1 2 3 . | 4 . 7, . 2 3 4 . | 6 . 4 . 6 7 1' . | 7 6 5 4 2 . 7, .",
};
