//! Hands sounds and music to JavaScript to play.

use wasm_bindgen::prelude::*;

use super::player::Player;
use crate::audio::sequencer::{Mood, Note, Sequencer};
use crate::audio::{SAMPLE_RATE, Sound, home_music};

#[wasm_bindgen(typescript_custom_section)]
const SOUND_SINK: &str = "
export interface SoundSink {
    knows(id: number): boolean;
    learn(id: number, samples: Float32Array, sampleRate: number): void;
    /** `buzz` is how long to vibrate, in milliseconds. */
    play(id: number, pitch: number, buzz: number): void;
    /** `delay` is from the start of the beat, in seconds. */
    playNote(id: number, delay: number, rate: number, gain: number): void;
}";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "SoundSink")]
    pub type SoundSink;
    #[wasm_bindgen(method)]
    fn knows(this: &SoundSink, id: usize) -> bool;
    #[wasm_bindgen(method)]
    fn learn(this: &SoundSink, id: usize, samples: &[f32], sample_rate: f32);
    #[wasm_bindgen(method)]
    fn play(this: &SoundSink, id: usize, pitch: f32, buzz: u8);
    #[wasm_bindgen(method, js_name = playNote)]
    fn play_note(this: &SoundSink, id: usize, delay: f32, rate: f32, gain: f32);
}

impl SoundSink {
    /// Teaches it the sound if need be.
    fn id_of(&self, sound: &'static Sound) -> usize {
        let id = std::ptr::from_ref(sound).addr();
        if !self.knows(id) {
            self.learn(id, &sound.samples(), SAMPLE_RATE);
        }
        id
    }

    fn play_notes(&self, notes: &[Note]) {
        for note in notes {
            self.play_note(self.id_of(note.sound), note.delay, note.rate, note.gain);
        }
    }
}

/// Plays a beat of the home screen's music. Returns its length in seconds.
#[wasm_bindgen(js_name = playHomeBeat)]
pub fn play_home_beat(beat: u32, sink: &SoundSink) -> f32 {
    sink.play_notes(&Sequencer::default().notes(&home_music::SCORE, beat, 1, Mood::default()));
    home_music::SCORE.beat_seconds()
}

#[wasm_bindgen]
impl Player {
    /// Plays the sounds that steps have asked for since the last call, or with no sink drops them.
    pub fn sound(&mut self, sink: Option<SoundSink>) {
        let cues = &mut self.playback.effects.cues;
        if let Some(sink) = sink {
            for cue in cues.iter() {
                sink.play(sink.id_of(cue.sound), cue.pitch, cue.sound.buzz);
            }
        }
        cues.clear();
    }

    /// Plays a beat of the game's music. Returns its length in seconds.
    #[wasm_bindgen(js_name = playBeat)]
    pub fn play_beat(&mut self, beat: u32, sink: &SoundSink) -> f32 {
        let (notes, seconds) = self.playback.music(beat);
        sink.play_notes(&notes);
        seconds
    }
}
