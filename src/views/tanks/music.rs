//! Tanks' score: a dotted fanfare in C minor over a bass that never lets up.

use crate::audio::instruments::{BELL, BRASS, HARP, KICK, PULSE, SNARE, TOM};
use crate::audio::score::{Arrangement, Drum, MINOR, Phrase, Score};

pub static SCORE: Score = Score {
    beats_a_minute: 124.0,
    keynote: 60,
    scale: MINOR,
    phrases: &[&CALL, &ANSWER, &VARIED, &ANSWER, &BRIDGE, &CLIMB, &VARIED, &ANSWER],
    bass: "1 1 . 1 1 . 1' 1",
    arpeggio: "5 . . 5 . . 3 .",
    drums: &[
        Drum { sound: &KICK, line: "x... x... x... x..o" },
        Drum { sound: &SNARE, line: ".... x..o .... x.oo" },
        Drum { sound: &TOM, line: ".... .... ..o. ...." },
    ],
    arrangements: &[
        Arrangement { transposed: 0, melody: &BRASS, arpeggio: &PULSE },
        Arrangement { transposed: 2, melody: &PULSE, arpeggio: &HARP },
        Arrangement { transposed: 5, melody: &BRASS, arpeggio: &BELL },
        Arrangement { transposed: 3, melody: &PULSE, arpeggio: &BRASS },
    ],
    gain: 0.93,
};

static CALL: Phrase = Phrase {
    chords: [1, 1, 6, 7],
    melody: "1 . . 1 5 . . 4 | 3 . 4 5 1 . . . | 6 . . 6 1' . . 6 | 7 . 4 . 2 . . .",
};
static ANSWER: Phrase = Phrase {
    chords: [1, 4, 5, 1],
    melody: "1 . . 1 5 . . 5 | 6 . 5 6 1' . . . | 2' . . 1' 7 . 5 7 | 1' . . . 5 . . .",
};
static VARIED: Phrase = Phrase {
    chords: [1, 3, 6, 7],
    melody: "1' . . 5 1' . 2' 3' | 3' . 2' . 7 . 5 . | 1' . . 6 3 . 6 1' | 2' . 7 . 4 . . .",
};
static BRIDGE: Phrase = Phrase {
    chords: [6, 3, 7, 4],
    melody: "3 . . . 6 . 5 6 | 7 . . . 5 . 3 . | 4 . . . 7 . 6 7 | 1' . . . 6 . 4 .",
};
static CLIMB: Phrase = Phrase {
    chords: [4, 6, 5, 5],
    melody: "4 4 . 4 6 . 4 . | 6 6 . 6 1' . 6 . | 7 7 . 7 2' . 7 . | 2' . 1' . 7 . 5 .",
};
