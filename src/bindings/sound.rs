//! Hands the run's sounds to JavaScript to play.

use wasm_bindgen::prelude::*;

use super::player::Player;
use crate::audio::SAMPLE_RATE;

#[wasm_bindgen(typescript_custom_section)]
const SOUND_SINK: &str = "
export interface SoundSink {
    knows(id: number): boolean;
    learn(id: number, samples: Float32Array, sampleRate: number): void;
    /** `buzz` is how long to vibrate, in milliseconds. */
    play(id: number, pitch: number, buzz: number): void;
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
}

#[wasm_bindgen]
impl Player {
    /// Plays the sounds that steps have asked for since the last call, or with no sink drops them.
    pub fn sound(&mut self, sink: Option<SoundSink>) {
        let cues = &mut self.playback.effects.cues;
        if let Some(sink) = sink {
            for cue in cues.iter() {
                let id = std::ptr::from_ref(cue.sound).addr();
                if !sink.knows(id) {
                    sink.learn(id, &cue.sound.samples(), SAMPLE_RATE);
                }
                sink.play(id, cue.pitch, cue.sound.buzz);
            }
        }
        cues.clear();
    }
}
