use std::collections::BTreeSet;

use pursuit_arcade::games::CATALOGUE;
use pursuit_arcade::run::{Phase, Plan, Run};
use pursuit_arcade::sim::{Lang, Rect, Text, vec2};

use crate::support::{entities, every_mode, plan, play, staged, started};

#[test]
fn ids_are_unique_and_never_come_back() {
    for (game, mode) in every_mode() {
        let mut run = started(plan(game.id, mode.id, 2, ""), true);
        let (mut present, mut gone) = (BTreeSet::new(), BTreeSet::new());
        for _ in 0..400 {
            let all = entities(&run);
            let ids: BTreeSet<_> = all.iter().map(|entity| entity.id).collect();
            assert_eq!(ids.len(), all.len(), "{}/{} repeats an id", game.id, mode.id);
            let others: BTreeSet<_> =
                all.iter().filter(|entity| entity.kind != "player").map(|entity| entity.id).collect();
            assert!(others.is_disjoint(&gone), "{}/{} reuses an id", game.id, mode.id);
            gone.extend(present.difference(&ids));
            present = others;
            play(&mut run, 10);
        }
    }
}

#[test]
fn level_and_difficulty_change_the_run() {
    for game in CATALOGUE {
        assert_eq!(started(plan(game.id, "", 1, "level=3"), true).world().status().level, 3, "{}", game.id);
        let scenes = ["easy", "normal", "hard"].map(|difficulty| {
            let mut run = started(plan(game.id, "", 1, &format!("level=3&difficulty={difficulty}")), true);
            play(&mut run, 900);
            (entities(&run), run.world().status())
        });
        assert!(scenes[0] != scenes[1] && scenes[1] != scenes[2], "{}", game.id);
    }
}

#[test]
fn a_checkpoint_resumes_its_level_with_its_score() {
    for game in CATALOGUE {
        let reaches_level_2 = |seed| {
            let mut run = started(plan(game.id, "", seed, ""), true);
            while run.world().status().level < 2 && run.phase() == Phase::Playing && run.step < 20_000 {
                play(&mut run, 1);
            }
            Some(run).filter(|run| run.phase() == Phase::Playing)
        };
        let run = (1..10).find_map(reaches_level_2).expect("the bot clears a level");
        let checkpoint = run.world().checkpoint().expect("the first mode can be resumed");
        let mut resumed = run.plan.clone();
        resumed.setup.resume = Some(checkpoint);
        let (before, after) = (run.world().status(), started(resumed, true).world().status());
        assert_eq!(
            (after.level, after.score, after.lives),
            (before.level, before.score, before.lives),
            "{}",
            game.id
        );
    }
}

#[test]
fn thumb_controls_stay_on_screen_and_clear_of_the_pause_button() {
    for (game, mode) in every_mode() {
        for (width, height) in
            [(320.0, 568.0), (390.0, 844.0), (844.0, 390.0), (480.0, 270.0), (1280.0, 720.0)]
        {
            let mut run = started(plan(game.id, mode.id, 1, ""), false);
            play(&mut run, 1);
            let mut stage = staged(run, width, height);
            stage.screen.touch = true;
            let pads = stage.layout().pads.into_iter().flatten();
            for control in pads.flat_map(|pad| [pad.stick, Some(pad.button)]).flatten() {
                let (area, name) = (
                    Rect::around(control.centre, control.radius),
                    format!("{}/{} {width}", game.id, mode.id),
                );
                assert!(control.radius >= 22.0, "{name}");
                assert!(area.min.min_element() >= 0.0 && area.max.cmple(vec2(width, height)).all(), "{name}");
                assert!(!area.overlaps(&stage.screen.pause_button()), "{name}");
            }
        }
    }
}

#[test]
fn nothing_happens_at_the_title_or_while_paused() {
    let mut stage = staged(Run::new(plan("fish", "", 1, ""), false), 1280.0, 720.0);
    stage.tick(0.05);
    stage.advance(10);
    assert_eq!((stage.run.phase(), stage.run.step), (Phase::Title, 0));
    stage.run.start();
    stage.advance(10);
    stage.run.pause();
    let checksum = stage.run.checksum();
    stage.tick(0.05);
    assert_eq!((stage.run.phase(), stage.run.step, stage.run.checksum()), (Phase::Paused, 10, checksum));
    assert!(!stage.is_moving());
    stage.single_step();
    assert_eq!((stage.run.phase(), stage.run.step), (Phase::Paused, 11));
}

#[test]
fn every_description_is_in_both_languages() {
    for game in CATALOGUE {
        let modes = game.modes.iter().flat_map(|mode| [mode.name, mode.help]);
        let helps = game.params.iter().map(|param| param.help);
        for text in [game.name, game.pitch, game.level_name].into_iter().chain(modes).chain(helps) {
            let Text(both) = text;
            assert!(!text.say(Lang::En).is_empty() && !text.say(Lang::Zh).is_ascii(), "{both}");
        }
    }
}

#[test]
fn the_moment_behind_each_title_is_in_mid_play() {
    for game in CATALOGUE {
        let mut run = started(Plan::of_backdrop(game), true);
        play(&mut run, game.backdrop.step);
        assert_eq!((run.phase(), run.step), (Phase::Playing, game.backdrop.step), "{}", game.id);
    }
}
