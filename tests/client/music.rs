//! Each score, by its notes and as rendered.

use pursuit_arcade::audio::score::{BEATS_A_BAR, Score, eighths};
use pursuit_arcade::audio::sequencer::{Mood, Note, Part, Sequencer};
use pursuit_arcade::audio::{SAMPLE_RATE, home_music};
use pursuit_arcade::views::PRESENTATIONS;

const EVERYTHING: Mood = Mood { is_in_danger: true, is_on_a_roll: true };

fn game_scores() -> impl Iterator<Item = (&'static str, &'static Score)> {
    PRESENTATIONS.iter().map(|presentation| (presentation.game.id, presentation.score))
}

fn scores() -> impl Iterator<Item = (&'static str, &'static Score)> {
    game_scores().chain([("home", &home_music::SCORE)])
}

/// Each note, and when it starts in seconds.
fn perform(score: &Score, bars: u32, level: u32, mood: Mood) -> Vec<(f32, Note)> {
    let mut sequencer = Sequencer::default();
    let notes_of = |beat: u32| {
        let notes = sequencer.notes(score, beat, level, mood).into_iter();
        notes.map(move |note| (beat as f32 * score.beat_seconds() + note.delay, note))
    };
    (0..bars * BEATS_A_BAR).flat_map(notes_of).collect()
}

/// As a browser would, by linear interpolation.
fn render(notes: &[(f32, Note)]) -> Vec<f32> {
    let (mut mix, mut sounds) = (Vec::new(), std::collections::BTreeMap::new());
    for (time, note) in notes {
        let samples = sounds.entry(std::ptr::from_ref(note.sound)).or_insert_with(|| note.sound.samples());
        let (first, count) =
            ((time * SAMPLE_RATE) as usize, ((samples.len() - 2) as f32 / note.rate) as usize);
        mix.resize(mix.len().max(first + count), 0.0);
        for (index, sample) in mix[first..first + count].iter_mut().enumerate() {
            let place = index as f32 * note.rate;
            let (before, after) = (samples[place as usize], samples[place as usize + 1]);
            *sample += (before + (after - before) * place.fract()) * note.gain;
        }
    }
    mix
}

fn decibels(samples: &[f32]) -> f32 {
    10.0 * libm::log10f(samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32)
}

#[test]
fn every_score_has_32_whole_bars_that_repeat_and_vary_and_each_opens_on_its_chord() {
    for (name, score) in scores() {
        let distinct =
            std::collections::BTreeSet::from_iter(score.phrases.iter().map(|phrase| phrase.melody));
        assert!(score.bars() >= 32 && (4..score.phrases.len()).contains(&distinct.len()), "{name}");
        assert_eq!([score.bass, score.arpeggio].map(|line| eighths(line).count()), [8, 8], "{name}");
        assert!(score.drums.iter().all(|drum| drum.line.replace(' ', "").len() == 16), "{name}");
        for phrase in score.phrases {
            assert_eq!(phrase.melody.split('|').count(), phrase.chords.len(), "{}", phrase.melody);
            for (bar, root) in phrase.melody.split('|').zip(phrase.chords) {
                let first = eighths(bar).next().flatten().unwrap();
                let is_in_chord = [0, 2, 4].contains(&(first - (root - 1)).rem_euclid(7));
                assert!(eighths(bar).count() == 8 && is_in_chord, "{name}: {bar}");
            }
        }
    }
}

#[test]
fn no_zone_clips_or_ends_in_a_click_and_the_games_are_equally_loud() {
    let mut loudness = Vec::new();
    for (name, score) in game_scores() {
        for level in [1, 4, 7, 10] {
            let mix = render(&perform(score, 12, level, EVERYTHING));
            let peak = mix.iter().fold(0f32, |peak, sample| peak.max(sample.abs()));
            println!("{name} level {level}: {:.1} dB, peak {peak:.2}", decibels(&mix));
            assert!(peak < 0.95 && mix[0].abs() < 0.01 && mix[mix.len() - 1].abs() < 0.01, "{name}");
            loudness.push(decibels(&mix));
        }
    }
    loudness.sort_by(f32::total_cmp);
    assert!(loudness[loudness.len() - 1] - loudness[0] < 3.0, "{loudness:?}");
    assert!(decibels(&render(&perform(&home_music::SCORE, 12, 1, Mood::default()))) < loudness[0] - 3.0);
}

#[test]
fn layers_come_in_on_the_beat_and_linger_and_a_zone_changes_at_a_bar_line() {
    for (name, score) in game_scores() {
        let mut sequencer = Sequencer::default();
        let mut beats_with = |part| {
            sequencer = Sequencer::default();
            let has_part = |&beat: &u32| {
                let mood = if beat == 8 { EVERYTHING } else { Mood::default() };
                sequencer.notes(score, beat, 1, mood).iter().any(|note| note.part == part)
            };
            Vec::from_iter((0..32).filter(has_part))
        };
        assert_eq!(beats_with(Part::Drums), Vec::from_iter(8..16), "{name}");
        assert!(matches!(beats_with(Part::Lead)[..], [8, .., 9..16]), "{name}");

        let rates = |level_from: u32| {
            let mut sequencer = Sequencer::default();
            let rates_of = |beat| {
                let notes =
                    sequencer.notes(score, beat, if beat < level_from { 1 } else { 4 }, Mood::default());
                Vec::from_iter(notes.iter().map(|note| note.rate))
            };
            Vec::from_iter((0..8).map(rates_of))
        };
        assert!(rates(2) == rates(4) && rates(4) != rates(8), "{name}");
    }
}
