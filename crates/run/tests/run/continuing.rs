//! Continue is exact.

use pursuit_games::Command;
use pursuit_games::ants::command::AntsCommand;
use pursuit_games::ants::world::AntsWorld;
use pursuit_games::chase::world::ChaseWorld;
use pursuit_run::save::{Save, Versioned};
use pursuit_run::summary::ResultsSummary;
use pursuit_run::{Action, Phase, Request, Session, Start};
use pursuit_sim::{Input, Rng};

use crate::device::{Device, Hands, lose, play_to_level, play_until};
use crate::random::any_action;
use crate::support::{play, request};

const RESUMED_MODES: [(&str, &str); 6] =
    [("fish", ""), ("ants", ""), ("ants", "sandbox"), ("tanks", ""), ("tanks", "coop"), ("chase", "")];

fn state_of(session: &Session) -> impl PartialEq + std::fmt::Debug + use<> {
    let run = session.run();
    let tallies = run.world().results().tallies;
    (
        run.checksum(),
        run.status(),
        run.steps(),
        run.is_ranked(),
        run.identity(),
        tallies,
        run.params().clone(),
    )
}

fn assert_comes_back(device: &mut Device, session: Session, request: &Request) -> Session {
    let (left, mut unbroken) = (state_of(&session), session.run().clone());
    let mut back = device.reopen(session, request);
    assert_eq!((back.take_notice(), state_of(&back)), (None, left), "{request:?}");
    assert!(matches!(back.phase(), Phase::Paused | Phase::Setup));
    let mut continued = back.run().clone();
    for run in [&mut unbroken, &mut continued] {
        _ = run.apply(Action::Command(Command::Proceed));
        (0..40).for_each(|_| _ = run.apply(Action::Step(Default::default())));
    }
    assert!(
        !unbroken.is_ranked() || continued.checksum() == unbroken.checksum(),
        "{request:?} plays on differently"
    );
    back
}

#[test]
fn a_run_comes_back_at_its_step_from_any_moment_of_several_levels() {
    for (game, mode) in RESUMED_MODES {
        let (device, rng, request) = (&mut Device::new(1), &mut Rng::new(1), request(game, mode, ""));
        let mut session = device.begin(&request, Start::Play);
        let mut hands = Hands::on(&session);
        while session.run().status().level < 4 {
            let (before, most) = (session.run().status(), 1 + rng.below(1500));
            for _ in 0..most {
                hands.act(&mut session);
                // The very moment of a change is the hardest.
                if (session.run().status().level, session.run().status().state)
                    != (before.level, before.state)
                {
                    break;
                }
            }
            if session.phase() == Phase::Over {
                break;
            }
            session = assert_comes_back(device, session, &request);
        }
        assert!(session.run().status().level > 2 || mode == "sandbox", "{game} got nowhere");
    }
}

#[test]
fn a_run_comes_back_after_any_actions() {
    for (seed, (game, mode)) in (0..).zip(RESUMED_MODES) {
        let (device, rng, request) = (&mut Device::new(seed), &mut Rng::new(seed), request(game, mode, ""));
        let mut session = device.begin(&request, Start::Play);
        play(&mut session, 5);
        for _ in 0..12 {
            for _ in 0..20 {
                session.apply(any_action(session.run(), rng));
            }
            if session.phase() != Phase::Over {
                session = assert_comes_back(device, session, &request);
            }
        }
    }
}

#[test]
fn an_upgrade_stays_picked_and_a_life_stays_lost() {
    let (device, chase) = (&mut Device::new(2), request("chase", "", ""));
    let mut session = device.begin(&chase, Start::Play);
    play_to_level(&mut session, 2);
    session.apply(Action::Command(Command::Choose(1)));
    let mut session = device.reopen(session, &chase);
    assert_ne!(session.run().world().downcast::<ChaseWorld>().upgrades.0, 0);
    assert_eq!(session.phase(), Phase::Paused);

    let fish = request("fish", "", "");
    session = device.begin(&fish, Start::Play);
    while session.run().status().lives > 1 {
        play(&mut session, 1);
    }
    assert_eq!(device.reopen(session, &fish).run().status().lives, 1);
}

#[test]
fn an_army_stays_placed_and_a_redeploy_keeps_the_bookmark_short() {
    let (device, ants) = (&mut Device::new(3), request("ants", "", ""));
    let mut session = device.begin(&ants, Start::Play);
    play_to_level(&mut session, 2);
    session.apply(Action::Command(AntsCommand::Fill.into()));
    let mut session = assert_comes_back(device, session, &ants);
    let bookmark_after_battle = |device: &mut Device, session: &mut Session| {
        session.resume();
        (0..100)
            .for_each(|step| session.play_step(Input::default().pointing([step as f32, 9.0].into()).alone()));
        session.apply(Action::Command(AntsCommand::Redeploy.into()));
        device.hear(session);
        device.waiting(&ants)[0].bookmark.len()
    };
    let first = bookmark_after_battle(device, &mut session);
    assert!(bookmark_after_battle(device, &mut session) < first + 20);
    let back = assert_comes_back(device, session, &ants);
    assert!(back.run().world().downcast::<AntsWorld>().deployment.placement.can_undo());
}

#[test]
fn under_other_rules_it_comes_back_at_the_start_of_its_level_and_says_so() {
    for rules_changed_in_name in [true, false] {
        let (device, fish) = (&mut Device::new(4), request("fish", "", ""));
        let mut session = device.begin(&fish, Start::Play);
        play_to_level(&mut session, 2);
        let (opening, later) = (session.run().status(), session.run().steps() + 600);
        play_until(&mut session, |session| session.run().steps() == later);
        device.hear(&mut session);

        let mut run = device.waiting(&fish).remove(0);
        if rules_changed_in_name {
            run.standing.rules += 1;
        } else {
            // The bookmark ends with its checksum.
            *run.bookmark.last_mut().unwrap() ^= 1;
        }
        device.save = Save::default();
        device.save.runs.offer(run.standing.run, Versioned { version: 9000, turn: 1, value: Some(run) });
        let mut back = device.resume(&fish);
        assert!(back.take_notice().unwrap().to_string().contains("this level starts again"));
        assert_eq!((back.run().status(), back.run().steps(), back.run().is_ranked()), (opening, later, true));
    }
}

#[test]
fn the_results_of_a_continued_run_cover_all_of_it() {
    for game in ["fish", "ants", "tanks", "chase"] {
        let (device, request) = (&mut Device::new(5), request(game, "", ""));
        let mut unbroken = device.begin(&request, Start::Play);
        play_to_level(&mut unbroken, 2);
        device.hear(&mut unbroken);
        let mut continued = device.resume(&request);
        let [whole, rest] = [&mut unbroken, &mut continued].map(|session| {
            lose(session);
            device.hear(session);
            let ResultsSummary { seconds, tallies, .. } = ResultsSummary::of(session, &device.save);
            (seconds, tallies)
        });
        assert!(whole == rest && rest.1[0].count > 0, "{game}: {whole:?} {rest:?}");
        assert_eq!(device.records().len(), 1, "one run in two tabs is one record");
        assert_eq!(device.records()[0].steps, continued.run().steps());
    }
}

#[test]
fn a_scripts_own_run_and_a_great_crowd_are_not_kept() {
    let (device, fish) = (&mut Device::new(6), request("fish", "", ""));
    let mut scripted = device.begin(&fish, Start::AsRequested);
    play(&mut scripted, 60);
    device.hear(&mut scripted);
    assert_eq!(device.waiting(&fish).len(), 1, "a host's own Play button starts a person's run");
    scripted.script(0, Some(Input::default()));
    let mut crowded = device.begin(&request("fish", "", "population=5000"), Start::Play);
    for session in [&mut scripted, &mut crowded] {
        play(session, 5);
        device.hear(session);
    }
    assert_eq!(device.save.runs.iter().count(), 0);
}

#[test]
fn a_tactic_that_is_changed_after_the_armies_were_drawn_comes_back() {
    let (device, ants) = (&mut Device::new(7), request("ants", "", ""));
    let mut session = device.begin(&ants, Start::Play);
    for command in
        [AntsCommand::Fill.into(), AntsCommand::NextTactic(pursuit_sim::Team::Red).into(), Command::Choose(2)]
    {
        session.run().checksum();
        session.apply(Action::Command(command));
        assert_eq!(session.run().replayed_to(0).checksum(), session.run().checksum());
        session = assert_comes_back(device, session, &ants);
    }
}

#[test]
fn a_sandboxs_armies_outlast_the_lab_and_their_battle() {
    let (device, sandbox) = (&mut Device::new(8), request("ants", "sandbox", ""));
    let armies = |session: &Session| session.run().world().downcast::<AntsWorld>().deployment.armies().ants;
    let mut session = device.begin(&sandbox, Start::Experiment);
    for start in [Start::DefaultParams, Start::WithParam { name: "difficulty".into(), typed: "hard".into() }]
    {
        session.apply(Action::Command(AntsCommand::Fill.into()));
        device.start(&mut session, start);
    }
    let painted = armies(&session);
    lose(&mut session);
    let back = device.reopen(session, &sandbox);
    assert_eq!((back.phase(), armies(&back), device.waiting(&sandbox).len()), (Phase::Setup, painted, 1));
}
