//! A link opens what its sender saw, and numbers are read as people type them.

use pursuit_games::ants::caste::Caste;
use pursuit_games::ants::command::{AntsCommand, Brush};
use pursuit_games::ants::world::AntsWorld;
use pursuit_games::{Point, ants, fish};
use pursuit_run::summary::{ResultsSummary, challenge_link};
use pursuit_run::{Action, Request, Session, Start};
use pursuit_sim::Team;

use crate::device::{Device, lose};
use crate::support::request;

fn armies_of(session: &Session) -> ants::deployment::Armies {
    session.run().world().downcast::<AntsWorld>().deployment.armies()
}

fn with_param(name: &str, typed: &str) -> Start {
    Start::WithParam { name: name.into(), typed: typed.into() }
}

fn painted_sandbox(device: &mut Device) -> Session {
    let mut session = device.begin(&request("ants", "sandbox", ""), Start::Play);
    let dab = AntsCommand::Paint { brush: Brush::Caste(Caste::Major), at: Point { x: 100, y: 100 } };
    for command in [dab, AntsCommand::Fill, AntsCommand::Fill, AntsCommand::NextTactic(Team::Blue)] {
        session.apply(Action::Command(command.into()));
    }
    session
}

#[test]
fn numbers_are_read_with_any_separators_unless_they_could_mean_two_things() {
    let read = |query: &str| {
        fish::GAME
            .setup("", 1, query)
            .map(|setup| setup.params.query())
            .map_err(|refusal| refusal.to_string())
    };
    for typed in ["20,000", "20 000", "20'000", "20\u{202f}000", "２００００", " 20000.0", "20\u{200b}000"]
    {
        assert_eq!(read(&format!("population={typed}")).as_deref(), Ok("population=20000"), "{typed}");
    }
    for typed in ["0,5", "0.5", ",5", "0,500", "０。５"] {
        assert_eq!(read(&format!("hazards={typed}")).as_deref(), Ok("hazards=0.5"), "{typed}");
    }
    assert_eq!(read("respawn_distance=1,000&dash=1,500").as_deref(), Ok("dash=1.5&respawn_distance=1000"));
    assert!(read("population=20.000").unwrap_err().contains("could mean two numbers"));
    assert!(
        ants::GAME.setup("", 1, "charge_distance=1,500").unwrap_err().to_string().contains("two numbers")
    );
    for typed in ["2,00,0", "1e3", "", "1.5", "-1"] {
        assert!(
            read(&format!("population={typed}")).unwrap_err().contains("must be a whole number"),
            "{typed}"
        );
    }
    let link = Request { seed: "1,234,567".into(), beat: "48,920".into(), ..request("fi\u{ad}sh", "", "") }
        .check()
        .unwrap();
    assert_eq!((link.seed, link.score_to_beat), (Some(1_234_567), Some(48_920)));
}

#[test]
fn a_link_from_a_picked_level_opens_that_level_and_only_a_fair_run_has_a_score_to_beat() {
    let device = &mut Device::new(1);
    let mut sender = device.begin(&request("ants", "", ""), Start::Level { level: 4 });
    lose(&mut sender);
    let link = challenge_link(&sender, &device.save).unwrap();
    let mut friend = device.begin(&link, Start::Play);
    lose(&mut friend);
    assert_eq!(
        (friend.run().status(), link.beat.parse()),
        (sender.run().status(), Ok(sender.run().status().score))
    );
    assert!(ResultsSummary::of(&friend, &device.save).is_fair_try);

    friend.apply(Action::Assist);
    assert_eq!(challenge_link(&friend, &device.save).unwrap().beat, "");
    assert!(!ResultsSummary::of(&friend, &device.save).is_fair_try);
    device.start(&mut friend, with_param("difficulty", "easy"));
    assert!(!ResultsSummary::of(&friend, &device.save).is_fair_try);
}

#[test]
fn a_sandboxs_armies_survive_their_link_and_a_damaged_one_is_refused() {
    let device = &mut Device::new(2);
    let sender = painted_sandbox(device);
    let link = Request::of(sender.run()).unwrap();
    assert!(armies_of(&sender).ants.len() > 100 && link.armies.len() < 1800, "{}", link.armies.len());
    assert_eq!(armies_of(&device.begin(&link, Start::Play)), armies_of(&sender));
    for (armies, reason) in [(link.armies[9..].to_owned(), "damaged"), ("A".repeat(9000), "too large")] {
        assert!(Request { armies, ..link.clone() }.check().unwrap_err().to_string().contains(reason));
    }
    let crowd = device.begin(&request("ants", "sandbox", "red=20000"), Start::Play);
    assert_eq!(Request::of(crowd.run()).unwrap().armies, "");
}

#[test]
fn the_sample_of_an_army_code_opens_whole() {
    let link = Request { armies: "AQIBAjQAAiQCAddnHxY".into(), ..request("ants", "sandbox", "") };
    let armies = armies_of(&Device::new(1).begin(&link, Start::Play));
    let placed = Vec::from_iter(armies.ants.iter().map(|ant| (ant.plot, ant.caste)));
    assert_eq!(placed, [(52, Caste::Worker), (53, Caste::Worker), (90, Caste::Soldier)]);
    assert_eq!((armies.red_tactic.choice().id, armies.blue_tactic.choice().id), ("spread", "intercept"));
}

#[test]
fn a_head_count_typed_in_the_lab_gives_those_armies_and_other_changes_keep_the_painted_ones() {
    let device = &mut Device::new(3);
    let mut session = painted_sandbox(device);
    let painted = armies_of(&session).ants;
    for start in [with_param("difficulty", "hard"), Start::DefaultParams] {
        device.start(&mut session, start);
        assert_eq!(armies_of(&session).ants, painted);
    }
    device.start(&mut session, with_param("red", "20,000"));
    assert_eq!(armies_of(&session).ants.len(), 40_000);
    device.start(&mut session, Start::DefaultParams);
    assert_eq!(armies_of(&session).ants, []);
}

#[test]
fn the_labs_bot_leaves_no_trace_in_the_save_and_a_sea_with_no_food_says_so() {
    let device = &mut Device::new(4);
    let mut session = device.begin(&request("chase", "", ""), Start::Experiment);
    lose(&mut session);
    session.lend_to_bot(true);
    device.start(&mut session, Start::Again);
    (0..900).for_each(|_| session.play_step(Default::default()));
    device.hear(&mut session);
    assert!(session.run().status().score > 0 && device.save == Default::default());

    for (params, has_food) in [("", true), ("population=0", false), ("start_radius=8&eat_ratio=1.5", false)] {
        assert_eq!(device.begin(&request("fish", "", params), Start::Play).take_notice().is_none(), has_food);
    }
}
