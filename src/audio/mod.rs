//! Sounds, synthesised from a few numbers each, and the music that is played on them.

pub mod home_music;
pub mod instruments;
pub mod score;
pub mod sequencer;

use pursuit_sim::Rng;
use pursuit_sim::math::{self, TAU};

/// Samples a second.
pub const SAMPLE_RATE: f32 = 22_050.0;

#[derive(Clone, Copy)]
pub enum Wave {
    Sine,
    Triangle,
    Square,
    Saw,
    /// Its pitch is the cut-off of a low-pass filter.
    Noise,
}

/// One note that glides from one pitch to another as it dies away.
#[derive(Clone, Copy)]
pub struct Tone {
    wave: Wave,
    /// Hz.
    from: f32,
    to: f32,
    seconds: f32,
    /// Peak level, 0–1.
    gain: f32,
    delay: f32,
    /// Seconds until it is at its loudest.
    attack: f32,
}

pub const fn tone(wave: Wave, from: f32, to: f32, seconds: f32, gain: f32) -> Tone {
    Tone { wave, from, to, seconds, gain, delay: 0.0, attack: 0.004 }
}

impl Tone {
    pub const fn after(self, seconds: f32) -> Self {
        Self { delay: seconds, ..self }
    }

    pub const fn swelling(self, seconds: f32) -> Self {
        Self { attack: seconds, ..self }
    }

    fn mix_into(&self, samples: &mut [f32]) {
        let count = (self.seconds * SAMPLE_RATE) as usize;
        let glide = math::pow(self.to / self.from, 1.0 / count as f32);
        let (mut cycles_per_sample, mut phase, mut level) = (self.from / SAMPLE_RATE, 0.0, 0.0);
        let mut rng = Rng::new(1);
        let first = (self.delay * SAMPLE_RATE) as usize;
        for (index, sample) in samples.iter_mut().skip(first).take(count).enumerate() {
            phase = math::wrap(phase + cycles_per_sample, 1.0);
            // Square and saw waves are filtered above their fourth harmonic, or they would rasp.
            let (raw, cut_off) = match self.wave {
                Wave::Sine => (math::sin(phase * TAU), f32::MAX),
                Wave::Triangle => ((phase - 0.5).abs() * 4.0 - 1.0, f32::MAX),
                Wave::Square => (1f32.copysign(phase - 0.5), 4.0),
                Wave::Saw => (phase * 2.0 - 1.0, 4.0),
                Wave::Noise => (rng.range(-2.0, 2.0), 1.0),
            };
            level = math::lerp(level, raw, (cycles_per_sample * cut_off * TAU).min(1.0));
            let left = 1.0 - index as f32 / count as f32;
            let envelope = (index as f32 / (self.attack * SAMPLE_RATE)).min(1.0) * left * left;
            *sample += level.clamp(-1.0, 1.0) * envelope * self.gain;
            cycles_per_sample *= glide;
        }
    }
}

/// Declare each as a `static`: its address names it.
pub struct Sound {
    pub tones: &'static [Tone],
    /// How long a device that can vibrate does so, in milliseconds.
    pub buzz: u8,
}

impl Sound {
    pub fn samples(&self) -> Vec<f32> {
        let seconds = self.tones.iter().fold(0.0, |longest, tone| (tone.delay + tone.seconds).max(longest));
        let mut samples = vec![0.0; (seconds * SAMPLE_RATE) as usize + 1];
        for tone in self.tones {
            tone.mix_into(&mut samples);
        }
        samples
    }
}

const fn note(pitch: f32, seconds: f32, delay: f32) -> Tone {
    tone(Wave::Triangle, pitch, pitch, seconds, 0.3).after(delay)
}

/// The engine plays this when a run is won.
pub static VICTORY: Sound = Sound {
    tones: &[
        note(523.0, 0.2, 0.0),
        note(659.0, 0.2, 0.12),
        note(784.0, 0.2, 0.24),
        note(1047.0, 0.8, 0.36),
        note(659.0, 0.8, 0.36),
    ],
    buzz: 60,
};

/// The engine plays this when a run is lost or drawn.
pub static DEFEAT: Sound = Sound {
    tones: &[note(392.0, 0.3, 0.1), note(311.0, 0.3, 0.32), note(262.0, 0.9, 0.54), note(131.0, 0.9, 0.54)],
    buzz: 0,
};

/// A stage, round or wave is cleared.
pub static ADVANCE: Sound = Sound {
    tones: &[
        note(440.0, 0.16, 0.0),
        note(554.0, 0.16, 0.09),
        note(659.0, 0.16, 0.18),
        note(880.0, 0.5, 0.27),
    ],
    buzz: 30,
};

/// A power-up is collected.
pub static PICKUP: Sound =
    Sound { tones: &[note(784.0, 0.1, 0.0), note(1175.0, 0.1, 0.06), note(1568.0, 0.25, 0.12)], buzz: 15 };

/// The engine plays this when a gesture puts something on the board.
pub static PLACE: Sound = Sound { tones: &[tone(Wave::Sine, 620.0, 380.0, 0.05, 0.14)], buzz: 0 };

pub static SHARED: [&Sound; 5] = [&VICTORY, &DEFEAT, &ADVANCE, &PICKUP, &PLACE];
