//! What earlier releases stored opens whole.

use pursuit_games::ants::world::AntsWorld;
use pursuit_games::chase::world::ChaseWorld;
use pursuit_run::save::{MapKind, Save, SaveEdit};
use pursuit_run::{Phase, Start};
use pursuit_sim::Team;
use pursuit_sim::params::Difficulty;

use crate::device::{Device, lose};
use crate::support::request;

pub const SAMPLE: &str = include_str!("../../../../tests/fixtures/save-1.txt");
/// Exported from 0.1.0 after a sitting with each game.
const PLAYED: &str = include_str!("../../../../tests/fixtures/save-1-played.txt");
const FORMAT_2: &str = include_str!("../../../../tests/fixtures/save-2.txt");

fn device_with(written: &str) -> Device {
    let mut device = Device::new(1);
    device.save = Save::read(written).unwrap();
    device
}

fn records_of(device: &Device) -> Vec<String> {
    let records = device.records().into_iter();
    records
        .map(|kept| {
            format!("{}/{} {} {} {}", kept.table.game, kept.table.mode, kept.score, kept.level, kept.seed)
        })
        .collect()
}

#[test]
fn the_sample_of_format_1_opens_whole() {
    let mut device = device_with(SAMPLE);
    assert_eq!(records_of(&device), ["tanks/solo 900 4 7", "fish/dive 48920 4 7"]);
    let normal_and_dated =
        |kept: &pursuit_run::save::RunRecord| (kept.table.difficulty, kept.began, kept.rules);
    assert!(
        device
            .records()
            .iter()
            .all(|kept| normal_and_dated(kept) == (Difficulty::Normal, 1_800_000_000_000, 1))
    );
    let maps = Vec::from_iter(device.save.maps.iter().map(|(_, map)| (&*map.game, &*map.name, &*map.code)));
    assert_eq!(maps, [("tanks", "<b>堡垒</b>", "MAP")]);
    assert_eq!((device.save.setting("volume"), &device.save.stars["ants"]), (Some("35"), &vec![3, 1, 2]));
    assert_eq!(device.save.streak(20_820), 2);
    let status = device.resume(&request("fish", "", "")).run().status();
    assert_eq!((status.level, status.score, status.lives), (3, 5000, 2));
}

#[test]
fn a_played_save_of_format_1_opens_whole_with_its_three_unfinished_runs() {
    let mut device = device_with(PLAYED);
    let expected = [
        "tanks/solo 0 1 2559385732",
        "fish/dive 0 1 1726166588",
        "chase/survive 0 1 2158822970",
        "ants/campaign 565 2 2371328006",
    ];
    assert_eq!(records_of(&device), expected);
    assert_eq!((device.save.setting("sound"), &device.save.stars["ants"]), (Some("off"), &vec![3]));
    let mut maps =
        Vec::from_iter(device.save.maps.iter().map(|(_, map)| (map.name.clone(), map.kind.clone())));
    maps.sort();
    assert_eq!(maps, [(String::new(), MapKind::Draft), ("Untitled".into(), MapKind::Kept)]);
    let draft = device.begin(&request("tanks", "editor", ""), Start::Play).run().map();
    assert!(draft.unwrap().ends_with("PV21ss"));

    let [fish, ants, chase] = ["fish", "ants", "chase"].map(|game| device.resume(&request(game, "", "")));
    let standings = [&fish, &ants, &chase].map(|session| {
        let (run, status) = (session.run(), session.run().status());
        (run.setup().seed, status.level, status.score, status.lives, run.is_ranked(), session.phase())
    });
    let expected = [
        (2_935_578_943, 3, 5766, 3, true, Phase::Paused),
        (3_924_978_453, 2, 502, 1, true, Phase::Setup),
        (853_158_011, 2, 190, 1, true, Phase::Setup),
    ];
    assert_eq!(standings, expected);
    assert_eq!(Vec::from_iter(fish.run().world().results().tallies.iter().map(|tally| tally.count)), [54, 8]);
    assert!(ants.run().world().downcast::<AntsWorld>().battle().counts()[Team::Blue] > 0);
    assert_eq!((chase.run().world().downcast::<ChaseWorld>().progress.kills, chase.run().steps()), (7, 1554));
}

#[test]
fn reading_format_1_again_brings_back_nothing_that_has_since_ended_or_changed() {
    let mut device = device_with(PLAYED);
    let mut session = device.resume(&request("chase", "", ""));
    lose(&mut session);
    device.hear(&mut session);
    for id in Vec::from_iter(device.save.maps.iter().map(|(id, _)| id)) {
        device.save.edit(SaveEdit::SetMap { id, map: None }).unwrap();
    }
    device.save.edit(SaveEdit::Setting { name: "sound".into(), value: String::new() }).unwrap();
    let before = device.save.clone();
    device.save.merge(Save::read(PLAYED).unwrap());
    assert_eq!(device.save, before);
}

#[test]
fn the_sample_of_format_2_opens_whole() {
    let mut device = device_with(FORMAT_2);
    assert_eq!(device.save.write().unwrap(), FORMAT_2.trim());
    assert!(device.save.feats.len() == 4 && device.save.feats.values().all(|feats| feats[0] == 1));
    let standings = ["fish", "ants", "tanks", "chase"].map(|game| {
        let session = device.resume(&request(game, "", ""));
        let (run, tallies) = (session.run(), session.run().world().results().tallies);
        (run.status().level, run.params().difficulty(), run.status().score > 0, tallies[0].count > 0)
    });
    assert_eq!(standings, [(2, Difficulty::Hard, true, true); 4]);
    assert_eq!(records_of(&device), ["tanks/solo 900 4 7", "fish/dive 48920 4 7"]);
    assert_eq!(
        (device.save.maps.iter().count(), device.save.streak(20_820), device.save.weeks[&2974]),
        (1, 2, 500)
    );
}
