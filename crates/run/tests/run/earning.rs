//! Runs never displace each other unasked, and one run is one record.

use pursuit_games::ants::world::AntsWorld;
use pursuit_games::{ants, tanks};
use pursuit_run::daily::Rank;
use pursuit_run::save::SaveEdit;
use pursuit_run::summary::{DailySummary, TitleSummary};
use pursuit_run::{Action, Origin, Request, Start, daily};
use pursuit_sim::Input;
use pursuit_sim::params::Difficulty;

use crate::device::{Device, NOON, lose, play_to_level, play_until};
use crate::support::{play, request};

const HOUR: u64 = 3_600_000;

fn choose(device: &mut Device, difficulty: &str) {
    device.save.edit(SaveEdit::Setting { name: "difficulty".into(), value: difficulty.into() }).unwrap();
}

#[test]
fn free_play_the_daily_links_and_the_picker_each_keep_their_own() {
    let (device, fish) = (&mut Device::new(1), request("fish", "", ""));
    let daily = DailySummary::of(&device.save, NOON, 0).request;
    let [link, other_link] = ["7", "8"].map(|seed| Request { seed: seed.into(), ..fish.clone() });
    let ways =
        [(&fish, Start::Play), (&daily, Start::Play), (&link, Start::Play), (&other_link, Start::Play)];
    for (request, start) in ways.into_iter().chain([(&fish, Start::Level { level: 2 })]) {
        let mut session = device.title(request);
        assert!(session.displaced_by(&start, device.context()).is_empty());
        device.start_over(&mut session, start);
        play_until(&mut session, |session| session.run().status().score > 0);
        device.hear(&mut session);
    }
    let origins = |request| Vec::from_iter(device.waiting(request).iter().map(|run| run.origin));
    assert_eq!(origins(&fish), [Origin::LevelPicker { level: 2 }, Origin::FreePlay]);
    assert_eq!(origins(&daily), [Origin::Daily { day: 20_820 }]);
    assert_eq!([origins(&link), origins(&other_link)], [[Origin::Link]; 2]);
}

#[test]
fn starting_over_asks_first_and_puts_the_abandoned_score_on_record() {
    for start in [Start::Play, Start::Again] {
        let (device, fish) = (&mut Device::new(2), request("fish", "", ""));
        let mut session = device.begin(&fish, Start::Play);
        play_to_level(&mut session, 2);
        device.hear(&mut session);
        let score = session.run().status().score;
        if start == Start::Play {
            session = device.title(&fish);
        }
        assert_eq!(session.displaced_by(&start, device.context())[0].score, score);
        device.start_over(&mut session, start);
        assert!(device.waiting(&fish).is_empty());
        assert_eq!(Vec::from_iter(device.records().iter().map(|record| record.score)), [score]);
    }
}

#[test]
fn a_start_that_cannot_ask_ends_nothing_until_too_many_wait() {
    let (device, fish) = (&mut Device::new(3), request("fish", "", ""));
    let mut session = device.begin(&fish, Start::Play);
    play_to_level(&mut session, 2);
    let furthest = session.run().identity().id;
    for _ in 0..6 {
        device.start(&mut session, Start::AsRequested);
        play_until(&mut session, |session| session.run().status().score > 0);
    }
    device.hear(&mut session);
    assert!(device.save.runs.get(furthest).is_some());
    assert_eq!((device.waiting(&fish).len(), device.records().len()), (4, 3));
}

#[test]
fn stars_are_kept_from_the_moment_that_a_level_is_won() {
    let device = &mut Device::new(4);
    let mut session = device.begin(&request("ants", "", ""), Start::Play);
    play_until(&mut session, |session| session.run().world().downcast::<AntsWorld>().steps_since_win > 0);
    // Help that comes afterwards takes nothing back.
    session.apply(Action::Assist);
    device.hear(&mut session);
    assert_eq!(device.save.stars(&ants::GAME).len(), 1);

    session = device.begin(&request("tanks", "", ""), Start::Play);
    play_until(&mut session, |session| session.run().world().results().stars[0] > 0);
    assert_eq!(session.run().status().level, 1);
    device.hear(&mut session);
    assert_eq!(device.save.stars(&tanks::GAME).len(), 1);
}

#[test]
fn a_round_that_is_retried_quit_and_continued_ten_times_is_one_record() {
    let (device, ants) = (&mut Device::new(5), request("ants", "", ""));
    let mut session = device.begin(&ants, Start::Play);
    lose(&mut session);
    for _ in 0..10 {
        device.start(&mut session, Start::Again);
        session = device.reopen(session, &ants);
        lose(&mut session);
    }
    device.hear(&mut session);
    assert_eq!((device.records().len(), device.waiting(&ants).len()), (1, 0));
}

#[test]
fn play_again_takes_the_chosen_difficulty_and_each_has_its_own_table() {
    let (device, chase) = (&mut Device::new(6), request("chase", "", ""));
    choose(device, "easy");
    let mut session = device.begin(&chase, Start::Play);
    play_to_level(&mut session, 2);
    choose(device, "hard");
    let mut session = device.reopen(session, &chase);
    lose(&mut session);
    device.start(&mut session, Start::Again);
    assert_eq!((session.run().params().difficulty(), session.best_before()), (Difficulty::Hard, 0));
    assert_eq!(device.records()[0].table.difficulty, Difficulty::Easy);
}

#[test]
fn progress_is_kept_after_the_clock_is_set_back_a_year() {
    let (device, fish) = (&mut Device::new(7), request("fish", "", ""));
    device.now += 365 * 24 * HOUR;
    let mut session = device.begin(&fish, Start::Play);
    play_to_level(&mut session, 2);
    let mut session = device.reopen(session, &fish);
    device.now = NOON;
    play_to_level(&mut session, 3);
    assert_eq!(device.reopen(session, &fish).run().status().level, 3);
}

#[test]
fn only_an_unassisted_standard_run_sets_a_record() {
    let records = |params, is_scripted: bool| {
        let device = &mut Device::new(8);
        let mut session = device.begin(&request("chase", "", params), Start::Play);
        session.script(0, is_scripted.then(Input::default));
        session.script(0, None);
        play(&mut session, 1);
        let mut session = device.reopen(session, &request("chase", "", params));
        lose(&mut session);
        device.hear(&mut session);
        device.records().len()
    };
    assert_eq!(["", "difficulty=hard", "level=2"].map(|params| records(params, false)), [1, 1, 0]);
    assert_eq!(records("", true), 0);
}

#[test]
fn the_daily_challenge_needs_its_own_seed_twist_and_level_and_announces_each_rank() {
    let challenge = daily::challenge(20_820);
    assert_ne!(challenge.game, daily::challenge(20_821).game);
    let [bronze, silver] = [Rank::Bronze, Rank::Silver].map(|rank| challenge.level_for(rank));
    let earned = |request: &Request, level| {
        let device = &mut Device::new(9);
        let mut session = device.begin(request, Start::Play);
        play_to_level(&mut session, level);
        device.hear(&mut session);
        assert_eq!((device.records(), device.save.stars.len()), (vec![], 0));
        (device.save.days.get(&20_820).copied(), session.take_notice().map(|notice| notice.to_string()))
    };
    let daily = challenge.request();
    assert_eq!(earned(&daily, bronze), (Some(Rank::Bronze), Some("Daily challenge met: bronze!".into())));
    assert_eq!(earned(&daily, silver).0, Some(Rank::Silver));
    assert_eq!(earned(&daily, bronze - 1), (None, None));
    for other in [
        Request { seed: (challenge.seed + 1).to_string(), ..daily.clone() },
        Request { params: format!("{}&difficulty=easy", daily.params), ..daily.clone() },
    ] {
        assert_eq!(earned(&other, bronze), (None, None));
    }
}

#[test]
fn sixteen_days_have_sixteen_twists_that_their_games_accept() {
    let requests = Vec::from_iter((0..16).map(|day| daily::challenge(day).request()));
    assert_eq!(
        std::collections::BTreeSet::from_iter(requests.iter().map(|request| &request.params)).len(),
        16
    );
    for request in requests {
        let mut session = Device::new(1).begin(&request, Start::Play);
        assert!(session.take_notice().is_none() && !session.run().params().query().is_empty(), "{request:?}");
    }
}

#[test]
fn the_weekly_keeps_its_best_score_from_monday_to_sunday_and_survives_an_import() {
    let device = &mut Device::new(11);
    let weekly_on =
        |device: &Device, days: u64| DailySummary::of(&device.save, NOON + days * 24 * HOUR, 0).weekly;
    // `NOON` is on a Saturday.
    let request = weekly_on(device, 0).request;
    assert!(weekly_on(device, 1).request == request && weekly_on(device, 2).request != request);
    let mut session = device.begin(&request, Start::Play);
    play_to_level(&mut session, 2);
    let score = session.run().status().score;
    device.hear(&mut session);
    session = device.begin(&request, Start::Play);
    play(&mut session, 30);
    device.hear(&mut session);
    device.save = pursuit_run::save::Save::default().import(device.save.clone()).unwrap().0;
    assert_eq!([1, 2].map(|days| weekly_on(device, days).best), [Some(score), None]);
}

#[test]
fn a_daily_begun_just_after_midnight_counts_and_one_begun_later_says_that_it_has_ended() {
    let device = &mut Device::new(10);
    let daily = DailySummary::of(&device.save, NOON, 0).request;
    device.now = NOON + 12 * HOUR + 10_000;
    let mut session = device.begin(&daily, Start::Play);
    assert_eq!(
        (session.run().identity().origin, session.take_notice()),
        (Origin::Daily { day: 20_820 }, None)
    );

    device.now += 12 * HOUR;
    let title = TitleSummary::of(&daily.check().unwrap(), &device.save, device.now);
    assert_eq!((title.daily, title.has_daily_ended), (None, true));
    session = device.begin(&daily, Start::Play);
    assert_eq!(session.run().identity().origin, Origin::Link);
    assert!(session.take_notice().unwrap().to_string().contains("has ended"));
}

#[test]
fn a_streak_holds_across_zones_summer_time_and_flights_over_the_date_line() {
    // Hours after midnight UTC on the first day, and the clock's lead over UTC in hours.
    let monday_afternoon_and_tuesday_evening_in_california = [(23, -8), (49, -8), (71, -8)];
    let late_each_night_as_summer_time_begins = [(31, -8), (54, -7), (78, -7)];
    let flying_to_sydney = [(29, -8), (45, 11), (46, 11)];
    let flying_back = [(-2, 11), (22, 11), (23, -8), (47, -8), (71, -8)];
    let journeys: [&[(i64, i64)]; 4] = [
        &monday_afternoon_and_tuesday_evening_in_california,
        &late_each_night_as_summer_time_begins,
        &flying_to_sydney,
        &flying_back,
    ];
    for journey in journeys {
        let (mut save, mut streak) = (pursuit_run::save::Save::default(), 0);
        for &(hours, lead) in journey {
            let (now, offset) =
                ((NOON - 12 * HOUR).saturating_add_signed(hours * HOUR as i64), lead * HOUR as i64);
            let offered = DailySummary::of(&save, now, offset);
            assert!(
                offered.streak >= streak && daily::open_days(now).contains(&offered.goal.day),
                "{journey:?}"
            );
            save.days.insert(offered.goal.day, Rank::Bronze);
            streak = DailySummary::of(&save, now, offset).streak;
        }
        assert_eq!(streak, 3, "{journey:?}");
    }
}

#[test]
fn play_in_one_tab_is_kept_though_the_same_run_has_ended_in_another() {
    let (device, fish) = (&mut Device::new(12), request("fish", "", ""));
    let mut first = device.begin(&fish, Start::Play);
    play(&mut first, 60);
    device.hear(&mut first);
    let mut second = device.resume(&fish);
    lose(&mut second);
    device.hear(&mut second);
    device.hear(&mut first);
    assert!(device.waiting(&fish).is_empty(), "a tab that only closes revives nothing");

    let lost = second.run().status().score;
    play_until(&mut first, |session| session.run().status().score > lost);
    assert!(first.run().steps() < second.run().steps());
    let score = first.run().status().score;
    assert_eq!(device.reopen(first, &fish).run().status().score, score);
    assert_eq!(Vec::from_iter(device.records().iter().map(|record| record.score)), [score]);
}

#[test]
fn the_lab_takes_nothing_that_was_earned_and_leaves_nothing_of_its_own() {
    let (device, fish) = (&mut Device::new(13), request("fish", "", ""));
    let mut session = device.begin(&fish, Start::Play);
    play_to_level(&mut session, 2);
    let score = session.run().status().score;
    session.tune("sight", "100").unwrap();
    lose(&mut session);
    device.start(&mut session, Start::DefaultParams);
    assert_eq!(session.run().identity().origin, Origin::FreePlay);
    session.lend_to_bot(true);
    play(&mut session, 900);
    device.hear(&mut session);
    assert_eq!(
        (device.records()[0].score, device.records().len(), device.waiting(&fish).len()),
        (score, 1, 0)
    );

    session = device.begin(&DailySummary::of(&device.save, NOON, 0).request, Start::Experiment);
    device.start(&mut session, Start::Again);
    assert_eq!(session.run().identity().origin, Origin::Daily { day: 20_820 });
}
