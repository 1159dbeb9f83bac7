use proptest::prelude::*;
use pursuit_run::save::{Entry, LONGEST, Record, Save};
use pursuit_run::{Context, Controller, Phase, Request, Session, Start, daily};
use pursuit_sim::Input;

use crate::support::{by_hand, new_run, play, seeded};

use crate::support::request;

const SAMPLE: &str = include_str!("../../../../tests/fixtures/save-1.txt");

fn record(table: &str, score: u32) -> Record {
    Record { score, level: 4, time: 1_800_000_000_000, table: table.into(), seed: 7, difficulty: 1, rules: 1 }
}

fn entry(key: &str, time: u64, text: &str, numbers: &[u32]) -> Entry {
    Entry { key: key.into(), time, text: text.into(), numbers: numbers.into() }
}

fn merged(saves: &[&Save]) -> Save {
    let mut all = Save::default();
    saves.iter().for_each(|&save| all.merge(save.clone()));
    all
}

fn refusal(written: &str) -> String {
    Save::read(written).expect_err("a refusal").to_string()
}

fn any_save() -> impl Strategy<Value = Save> {
    let records = prop::collection::vec(
        ("(fish|ants)/a", 0..30u32)
            .prop_map(|(table, score)| Record { seed: score % 13, ..record(&table, score) }),
        0..20,
    );
    let any_entry = ("(stars|map)/[ab]", 0..3u64, "[xy]?", prop::collection::vec(0..4u32, 0..4));
    let entries = prop::collection::vec(
        any_entry.prop_map(|(key, time, text, numbers)| entry(&key, time, &text, &numbers)),
        0..6,
    );
    (records, entries, prop::collection::vec(0..9u32, 0..5)).prop_map(|(records, entries, days)| Save {
        records,
        entries,
        days,
    })
}

fn finished(mut session: Session) -> Session {
    while session.phase() != Phase::Over {
        play(&mut session, 600);
    }
    session
}

#[test]
fn the_sample_of_format_1_opens_whole() {
    let expected = Save {
        records: vec![record("fish/dive", 48_920), record("tanks/solo", 900)],
        entries: vec![
            entry("map/tanks/<b>堡垒</b>", 5, "MAP", &[]),
            entry("run/fish/dive", 6, "", &[1, 7, 1, 3, 5000, 2]),
            entry("setting/volume", 7, "35", &[]),
            entry("stars/ants", 8, "", &[3, 1, 2]),
        ],
        days: vec![20_818, 20_819],
    };
    assert_eq!(Save::read(SAMPLE), Ok(expected.clone()), "{:?}", expected.write());
}

#[test]
fn a_save_opens_after_editors_and_chat_apps_have_had_it() {
    let wrapped: Vec<_> = SAMPLE.as_bytes().chunks(60).map(|line| str::from_utf8(line).unwrap()).collect();
    for handled in [
        format!("\u{feff}{SAMPLE}"),
        format!("\n  {SAMPLE} \r\n\r\n"),
        wrapped.join("\r\n"),
        SAMPLE.replacen('p', "P", 1),
    ] {
        assert_eq!(Save::read(&handled), Save::read(SAMPLE));
    }
}

#[test]
fn an_unreadable_save_is_refused_with_the_reason() {
    assert!(refusal("{}").contains("not a Pursuit save"));
    assert!(refusal(&SAMPLE.replace("save 1:", "save 2:")).contains("newer version"));
    assert!(refusal(&SAMPLE[..SAMPLE.len() - 9]).contains("damaged"));
    assert!(refusal(&" ".repeat(LONGEST + 1)).contains("too large"));
    for place in "pursuit-save 1:".len()..SAMPLE.trim().len() {
        let mut damaged = SAMPLE.to_string();
        damaged.replace_range(place..=place, if &SAMPLE[place..=place] == "A" { "B" } else { "A" });
        assert!(refusal(&damaged).contains("damaged"), "at {place}");
    }
}

#[test]
fn each_table_keeps_its_ten_best() {
    let records = (1..=25)
        .map(|score| Record { seed: score, ..record("fish/dive", score) })
        .chain([record("fish/duel", 0)])
        .collect();
    let scores: Vec<_> =
        merged(&[&Save { records, ..Save::default() }]).records.iter().map(|kept| kept.score).collect();
    assert_eq!(scores, [25, 24, 23, 22, 21, 20, 19, 18, 17, 16, 0]);
}

#[test]
fn a_run_that_ends_twice_keeps_its_best() {
    let later_run = Record { time: 1, ..record("ants/campaign", 5) };
    let records = vec![record("ants/campaign", 5), record("ants/campaign", 9), later_run.clone()];
    assert_eq!(
        merged(&[&Save { records, ..Save::default() }]).records,
        [record("ants/campaign", 9), later_run]
    );
}

#[test]
fn the_later_entry_wins_but_stars_only_grow() {
    let earlier = Save {
        entries: vec![entry("map/a", 1, "old", &[]), entry("stars/ants", 1, "", &[3, 1, 2])],
        ..Save::default()
    };
    let later = Save {
        entries: vec![entry("map/a", 2, "", &[]), entry("stars/ants", 2, "", &[1, 2])],
        ..Save::default()
    };
    assert_eq!(
        merged(&[&later, &earlier]).entries,
        [entry("map/a", 2, "", &[]), entry("stars/ants", 2, "", &[3, 2, 2])]
    );
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let save = Save { days: vec![5, 7, 8, 9], ..Save::default() };
    assert_eq!([9, 10, 11].map(|today| save.streak(today)), [3, 3, 0]);
}

#[test]
fn only_an_unassisted_standard_run_sets_a_record() {
    let records = |session| Save::progress_of(finished(session).run(), 1).records.len();
    let idle = |params| by_hand(new_run("chase", "", 1, params));
    assert_eq!([idle(""), idle("difficulty=hard"), idle("level=2")].map(records), [1, 1, 0]);
    let mut scripted = idle("");
    scripted.script(0, Some(Input::default()));
    scripted.script(0, None);
    assert_eq!(records(scripted), 0);
}

#[test]
fn the_daily_challenge_needs_its_own_seed_and_level() {
    let day = 20_820;
    let challenge = daily::challenge(day);
    assert_ne!(challenge.game, daily::challenge(day + 1).game);
    let days = |seed, level, params| {
        let request =
            Request { seed: format!("{seed}"), ..request(challenge.game.id, "", params) }.check().unwrap();
        let context = Context { save: &Save::default(), now: u64::from(day) * 86_400_000, fresh_seed: 0 };
        let mut session = Session::new(request, Controller::Devices, context);
        session.start(&Start::Level { level }, context).unwrap();
        Save::progress_of(session.run(), 1).days
    };
    assert_eq!(days(challenge.seed, challenge.level, ""), [day]);
    assert!(days(challenge.seed, challenge.level - 1, "").is_empty());
    assert!(days(challenge.seed + 1, challenge.level, "").is_empty());
    assert!(days(challenge.seed, challenge.level, "difficulty=easy").is_empty());
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn merging_gives_one_result_in_any_order(a in any_save(), b in any_save(), c in any_save()) {
        let all = merged(&[&a, &b, &c]);
        prop_assert_eq!(&all, &merged(&[&c, &merged(&[&b, &a]), &c]));
        prop_assert_eq!(Save::read(&all.write().unwrap()), Ok(all));
    }

    #[test]
    fn arbitrary_bytes_are_refused(bytes: Vec<u8>, code in "[A-Za-z0-9_-]{0,80}") {
        let plausible = format!("pursuit-save 1:{code}");
        prop_assert!(Save::read(&String::from_utf8_lossy(&bytes)).is_err() && Save::read(&plausible).is_err());
    }
}
