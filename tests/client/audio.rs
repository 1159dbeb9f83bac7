use pursuit_arcade::audio::{SAMPLE_RATE, SHARED};
use pursuit_arcade::views::presentation_of;
use pursuit_games::CATALOGUE;

#[test]
fn every_sound_is_audible_short_and_clean() {
    let games = CATALOGUE.iter().map(|game| (game.id, presentation_of(game).sounds));
    for (owner, sounds) in games.chain([("shared", SHARED.as_slice())]) {
        assert!(!sounds.is_empty(), "{owner}");
        for (index, sound) in sounds.iter().enumerate() {
            let samples = sound.samples();
            let seconds = samples.len() as f32 / SAMPLE_RATE;
            let peak = samples.iter().fold(0f32, |peak, sample| peak.max(sample.abs()));
            let offset = samples.iter().sum::<f32>() / samples.len() as f32;
            let name = format!("{owner} #{index}: {seconds:.2} s, peak {peak:.2}");
            println!("{name}");
            assert!(
                (0.02..=1.5).contains(&seconds) && (0.03..0.9).contains(&peak) && offset.abs() < 0.02,
                "{name}"
            );
            assert!(samples[0].abs() < 0.01 && samples[samples.len() - 1].abs() < 0.01, "{name} clicks");
        }
    }
}
