//! Real time, screens and effects, round a run.

use pursuit_arcade::draw::Screen;
use pursuit_arcade::playback::Playback;
use pursuit_arcade::views::presentation_of;
use pursuit_games::CATALOGUE;
use pursuit_run::save::Save;
use pursuit_run::{Context, Controller, Phase, Session, Start, Uid};
use pursuit_sim::{Rect, vec2};

use crate::support::{by_bot, by_hand, every_mode, new_run, play, request};

pub fn shown(session: Session, width: f32, height: f32) -> Playback {
    let presentation = presentation_of(session.run().game());
    Playback::new(session, presentation, Screen::new(vec2(width, height)))
}

#[test]
fn thumb_controls_stay_on_screen_and_clear_of_the_pause_button() {
    for (game, mode) in every_mode() {
        for (width, height) in
            [(320.0, 568.0), (390.0, 844.0), (844.0, 390.0), (480.0, 270.0), (1280.0, 720.0)]
        {
            let mut session = by_hand(new_run(game.id, mode.id, 1, ""));
            play(&mut session, 1);
            let mut playback = shown(session, width, height);
            playback.screen.touch = true;
            let pads = playback.layout().pads.into_iter().flatten();
            for control in pads.flat_map(|pad| [pad.stick, Some(pad.button)]).flatten() {
                let (area, name) = (
                    Rect::around(control.centre, control.radius),
                    format!("{}/{} {width}", game.id, mode.id),
                );
                assert!(control.radius >= 22.0, "{name}");
                assert!(area.min.min_element() >= 0.0 && area.max.cmple(vec2(width, height)).all(), "{name}");
                assert!(!area.overlaps(&playback.screen.pause_button()), "{name}");
            }
        }
    }
}

#[test]
fn nothing_happens_at_the_title_or_while_paused() {
    let context = Context { save: &Save::default(), now: 0, fresh_seed: 1, fresh_id: Uid::default() };
    let session = Session::new(request("fish", "", "").check().unwrap(), Controller::Devices, context);
    let mut playback = shown(session, 1280.0, 720.0);
    playback.tick(0.05);
    playback.advance(10);
    assert_eq!((playback.session.phase(), playback.session.run().steps()), (Phase::Title, 0));
    playback.session.start(&Start::Play, context).unwrap();
    playback.show_afresh();
    playback.advance(10);
    playback.session.pause();
    let checksum = playback.session.run().checksum();
    playback.tick(0.05);
    assert_eq!(
        (playback.session.phase(), playback.session.run().steps(), playback.session.run().checksum()),
        (Phase::Paused, 10, checksum)
    );
    assert!(!playback.is_moving());
    playback.single_step();
    assert_eq!((playback.session.phase(), playback.session.run().steps()), (Phase::Paused, 11));
}

#[test]
fn the_moment_behind_each_title_is_in_mid_play() {
    for game in CATALOGUE {
        let presentation = presentation_of(game);
        let session = Playback::backdrop(presentation, &Screen::new(vec2(1280.0, 720.0))).session;
        assert_eq!(
            (session.phase(), session.run().steps()),
            (Phase::Playing, presentation.backdrop.step),
            "{}",
            game.id
        );
    }
}

#[test]
fn refresh_rate_and_window_size_change_nothing() {
    for (game, mode) in every_mode() {
        let bot_run = || -> Session { by_bot(new_run(game.id, mode.id, 3, "")) };
        for (hertz, width, height) in
            [(30, 1280.0, 720.0), (60, 390.0, 844.0), (144, 3840.0, 2160.0), (240, 320.0, 200.0)]
        {
            let mut playback = shown(bot_run(), width, height);
            for _ in 0..hertz * 10 {
                playback.tick(1.0 / f64::from(hertz));
            }
            let mut unseen = bot_run();
            play(&mut unseen, 600);
            assert_eq!(
                (playback.session.run().steps(), playback.session.run().checksum()),
                (unseen.run().steps(), unseen.run().checksum()),
                "{} at {hertz} Hz",
                game.id
            );
        }
    }
}

#[test]
fn a_tick_is_held_to_a_twentieth_of_a_second() {
    let mut playback = shown(by_hand(new_run("fish", "", 1, "")), 1280.0, 720.0);
    for (seconds, steps) in [(300.0, 3), (f64::NAN, 3), (f64::INFINITY, 3), (-1.0, 3), (1.0 / 60.0, 4)] {
        playback.tick(seconds);
        assert_eq!(playback.session.run().steps(), steps);
    }
}

#[test]
fn steps_played_again_after_a_rewind_have_no_effects() {
    let mut playback = shown(by_bot(new_run("tanks", "", 1, "")), 1280.0, 720.0);
    let sounds_until = |playback: &mut Playback, step| {
        let mut sounds = 0;
        while playback.session.run().steps() < step {
            playback.tick(1.0 / 60.0);
            sounds += playback.effects.cues.len();
            playback.effects.cues.clear();
        }
        sounds
    };
    assert!(sounds_until(&mut playback, 600) > 0);
    playback.rewind(100);
    assert_eq!(playback.session.run().steps(), 100);
    assert_eq!(sounds_until(&mut playback, 600), 0);
    assert!(sounds_until(&mut playback, 1200) > 0);
}
