//! The save as text, and how two of them come together.

use proptest::prelude::*;
use pursuit_run::Start;
use pursuit_run::Uid;
use pursuit_run::daily::Rank;
use pursuit_run::save::{LONGEST, MapKind, RunRecord, Save, SaveEdit, SavedMap, Table, Versioned};
use pursuit_sim::params::Difficulty;
use strum::VariantArray;

use crate::device::{Device, lose, play_to_level};
use crate::migration::SAMPLE;
use crate::support::{request, seeded};

fn id(number: u32) -> Uid {
    Uid::from_random(u64::from(number) << 12)
}

fn record(difficulty: Difficulty, run: u32, score: u32) -> RunRecord {
    let table = Table { game: "fish".into(), mode: "dive".into(), difficulty };
    RunRecord { table, score, level: 4, steps: 60, began: 0, seed: 7, rules: 1, run: id(run) }
}

fn with_records(records: impl IntoIterator<Item = RunRecord>) -> Save {
    let mut save = Save::default();
    save.records.add(records);
    save
}

fn scores_of(save: &Save) -> Vec<u32> {
    save.records.iter().map(|record| record.score).collect()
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
    let any_record = (0..30u32, 0..30u32).prop_map(|(run, score)| {
        record(if run % 2 == 0 { Difficulty::Easy } else { Difficulty::Hard }, run, score)
    });
    let any_change = (0..3u32, 0..3u64, 0..3u64, prop::option::of("[xy]"));
    let parts = (
        prop::collection::vec(any_record, 0..30),
        prop::collection::vec(any_change, 0..6),
        prop::collection::vec(1..4u32, 1..4),
        prop::collection::btree_map(0..9u32, prop::sample::select(Rank::VARIANTS), 0..5),
    );
    parts.prop_map(|(records, changes, stars, days)| {
        let mut save = Save { days, stars: [("ants".into(), stars)].into(), ..with_records(records) };
        for (key, version, turn, value) in changes {
            let map = |name| SavedMap { game: "tanks".into(), name, code: "MAP".into(), kind: MapKind::Kept };
            save.maps.offer(id(key), Versioned { version, turn, value: value.clone().map(map) });
            save.settings.insert(key.to_string(), Versioned { version, turn, value });
        }
        save
    })
}

fn samples() -> [String; 2] {
    [SAMPLE.trim().into(), Save::read(SAMPLE).unwrap().write().unwrap()]
}

#[test]
fn a_save_opens_after_editors_and_chat_apps_have_had_it() {
    for sample in samples() {
        let wrapped: Vec<_> =
            sample.as_bytes().chunks(60).map(|line| str::from_utf8(line).unwrap()).collect();
        let handled = [
            format!("\u{feff}{sample}"),
            format!("\n  {sample} \r\n\r\n"),
            wrapped.join("\r\n"),
            sample.replacen('p', "P", 1),
        ];
        assert!(handled.iter().all(|handled| Save::read(handled) == Ok(Save::read(SAMPLE).unwrap())));
    }
}

#[test]
fn an_unreadable_save_is_refused_with_the_reason() {
    assert!(refusal("{}").contains("not a Pursuit save"));
    assert!(refusal(&SAMPLE.replace("save 1:", "save 3:")).contains("newer version"));
    assert!(refusal(&format!("pursuit-save 2:{}", "A".repeat(LONGEST))).contains("too large"));
    assert!(refusal(&" ".repeat(2 * LONGEST)).contains("too large"));
    for sample in samples() {
        assert!(refusal(&sample[..sample.len() - 9]).contains("damaged"));
        for place in "pursuit-save 1:".len()..sample.len() {
            let mut damaged = sample.clone();
            damaged.replace_range(place..=place, if &sample[place..=place] == "A" { "B" } else { "A" });
            assert!(refusal(&damaged).contains("damaged"), "at {place}");
        }
    }
}

#[test]
fn each_table_keeps_its_ten_best() {
    let normal = (1..=25).map(|score| record(Difficulty::Normal, score, score));
    let save = with_records(normal.chain([record(Difficulty::Easy, 0, 0)]));
    assert_eq!(scores_of(&save), [25, 24, 23, 22, 21, 20, 19, 18, 17, 16, 0]);
}

#[test]
fn a_run_that_ends_twice_keeps_its_best() {
    let save =
        with_records([(1, 5), (1, 9), (2, 5)].map(|(run, score)| record(Difficulty::Normal, run, score)));
    assert_eq!(
        Vec::from_iter(save.records.iter().map(|kept| (kept.run, kept.score))),
        [(id(1), 9), (id(2), 5)]
    );
}

#[test]
fn the_later_setting_wins_but_stars_only_grow() {
    let volume = |value: &str| SaveEdit::Setting { name: "volume".into(), value: value.into() };
    let mut earlier = Save { stars: [("ants".into(), vec![3, 1, 2])].into(), ..Save::default() };
    earlier.edit(volume("90")).unwrap();
    let mut later = Save { stars: [("ants".into(), vec![1, 2])].into(), ..earlier.clone() };
    later.edit(volume("10")).unwrap();
    let both = merged(&[&later, &earlier]);
    assert_eq!((both.setting("volume"), &both.stars["ants"]), (Some("10"), &vec![3, 2, 2]));
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let save = Save { days: [5, 7, 8, 9].map(|day| (day, Rank::Bronze)).into(), ..Save::default() };
    assert_eq!([9, 10, 11].map(|today| save.streak(today)), [3, 3, 0]);
}

#[test]
fn an_import_leaves_continue_and_settings_alone_and_revives_no_ended_run() {
    let (here, there, fish) = (&mut Device::new(1), &mut Device::new(2), request("fish", "", ""));
    let mut session = here.begin(&fish, Start::Play);
    play_to_level(&mut session, 2);
    here.hear(&mut session);
    there.save = Save::default().import(here.save.clone()).unwrap().0;
    let mut continued = there.resume(&fish);
    lose(&mut continued);
    there.hear(&mut continued);
    there.save.edit(SaveEdit::Setting { name: "difficulty".into(), value: "hard".into() }).unwrap();

    let (save, added) = here.save.clone().import(there.save.clone()).unwrap();
    assert_eq!((added.records, added.runs), (1, 0));
    assert_eq!((&save.runs, save.difficulty()), (&here.save.runs, Difficulty::Normal));
    assert_eq!(there.save.clone().import(here.save.clone()).unwrap().0, there.save);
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
    fn arbitrary_bytes_are_refused(bytes: Vec<u8>, version in 1..=2, code in "[A-Za-z0-9_-]{0,80}") {
        let plausible = format!("pursuit-save {version}:{code}");
        prop_assert!(Save::read(&String::from_utf8_lossy(&bytes)).is_err() && Save::read(&plausible).is_err());
    }
}
