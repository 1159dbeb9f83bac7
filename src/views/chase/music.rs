//! Chase's score: off-beat and restless in E Dorian, a step higher in each zone.

use crate::audio::instruments::{BELL, BRASS, HARP, KICK, MARIMBA, PULSE, SHAKER, SNARE};
use crate::audio::score::{Arrangement, DORIAN, Drum, Phrase, Score};

pub static SCORE: Score = Score {
    beats_a_minute: 140.0,
    keynote: 64,
    scale: DORIAN,
    phrases: &[&CALL, &ANSWER, &VARIED, &ANSWER, &BRIDGE, &CLIMB, &VARIED, &ANSWER],
    bass: "1 1' 1 1' 1 1' 1 1'",
    arpeggio: "1 5 1' 1 5 1' 3' 5",
    drums: &[
        Drum { sound: &KICK, line: "x... x... x... x..." },
        Drum { sound: &SNARE, line: ".... x... .... x..o" },
        Drum { sound: &SHAKER, line: "..x. ..x. ..xo ..x." },
    ],
    arrangements: &[
        Arrangement { transposed: 0, melody: &PULSE, arpeggio: &HARP },
        Arrangement { transposed: 1, melody: &BELL, arpeggio: &PULSE },
        Arrangement { transposed: 3, melody: &BRASS, arpeggio: &PULSE },
        Arrangement { transposed: 5, melody: &PULSE, arpeggio: &MARIMBA },
    ],
    gain: 0.87,
};

static CALL: Phrase = Phrase {
    chords: [1, 1, 3, 4],
    melody: "5 . 5 7 . 5 . 4 | 3 . 1 . . 3 4 5 | 7 . 7 2' . 7 . 5 | 6 . . 4 . . . .",
};
static ANSWER: Phrase = Phrase {
    chords: [1, 1, 7, 1],
    melody: "5 . 5 7 . 5 . 4 | 3 . 5 . . 1' 2' 3' | 2' . 7 4 . 7 . 2' | 1' . . 5 . . . .",
};
static VARIED: Phrase = Phrase {
    chords: [1, 5, 3, 4],
    melody: "1' 5 1' 3' . 1' . 7 | 7 . 5 . . 2 5 7 | 3' . 2' 7 . 5 . 7 | 1' . 6 . 4 . 6 .",
};
static BRIDGE: Phrase = Phrase {
    chords: [3, 4, 2, 5],
    melody: "3' . . 2' . . 7 . | 1' . . 6 . . 4 . | 2' . . 1' . . 6 . | 7 . . 5 . . 2 .",
};
static CLIMB: Phrase = Phrase {
    chords: [3, 4, 7, 7],
    melody: "3 5 7 3 5 7 . . | 4 6 1' 4 6 1' . . | 4 7 2' 4 7 2' . . | 4' . 2' . 7 . 4 .",
};
