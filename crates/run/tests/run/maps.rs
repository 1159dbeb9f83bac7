//! Maps have an identity apart from their names, and no draft writes over another.

use pursuit_games::tanks::code;
use pursuit_games::tanks::command::{Brush, EditorCommand};
use pursuit_games::tanks::map::{Map as Ground, Terrain};
use pursuit_games::{Command, Point};
use pursuit_run::save::{MOST_MAPS, MapKind, Save, SaveEdit, SavedMap};
use pursuit_run::{Action, Request, Session, Start, Uid};

use crate::device::Device;
use crate::support::request;

fn editor() -> Request {
    request("tanks", "editor", "")
}

/// Returns the map's new code.
fn paint(device: &mut Device, session: &mut Session, x: i32) -> String {
    let brush = Brush { terrain: Terrain::Water, is_small: false };
    session.apply(Action::Command(Command::Editor(EditorCommand::Paint { brush, at: Point { x, y: 400 } })));
    device.hear(session);
    session.run().map().unwrap()
}

fn keep(device: &mut Device, session: &mut Session, name: &str, as_copy: bool) -> Uid {
    let id = device.fresh_id();
    session.keep_map(name, as_copy, id, &mut device.save).unwrap();
    session.kept_map().unwrap()
}

/// Names and codes, sorted.
fn maps_of(save: &Save, are_kept: bool) -> Vec<(String, String)> {
    let maps = save.maps.iter().filter(|(_, map)| (map.kind == MapKind::Kept) == are_kept);
    let mut maps = Vec::from_iter(maps.map(|(_, map)| (map.name.clone(), map.code.clone())));
    maps.sort();
    maps
}

fn with_untitled_map(seed: u32, x: i32) -> (Device, Session, String) {
    let mut device = Device::new(seed);
    let mut session = device.begin(&editor(), Start::Play);
    let code = paint(&mut device, &mut session, x);
    keep(&mut device, &mut session, "Untitled", false);
    (device, session, code)
}

#[test]
fn maps_of_one_name_from_two_browsers_are_both_kept_and_a_second_import_adds_nothing() {
    let [(here, _, ours), (there, _, theirs)] = [with_untitled_map(1, 100), with_untitled_map(2, 300)];
    let (save, added) = here.save.import(there.save.clone()).unwrap();
    assert_eq!(added.maps, 1);
    assert_eq!(maps_of(&save, true), [("Untitled".into(), ours), ("Untitled 2".into(), theirs)]);
    assert_eq!(save.clone().import(there.save).unwrap(), (save, Default::default()));
}

#[test]
fn an_import_never_deletes_or_changes_a_map_and_brings_back_a_deleted_one() {
    let (mut device, mut session, first) = with_untitled_map(1, 100);
    let (backup, second) = (device.save.clone(), paint(&mut device, &mut session, 300));
    let id = keep(&mut device, &mut session, "Untitled", false);
    assert_eq!(maps_of(&device.save, true), [("Untitled".into(), second.clone())]);
    let both = device.save.clone().import(backup.clone()).unwrap().0;
    assert_eq!(maps_of(&both, true), [("Untitled".into(), second), ("Untitled 2".into(), first)]);

    device.save.edit(SaveEdit::SetMap { id, map: None }).unwrap();
    assert_eq!(maps_of(&backup.clone().import(device.save.clone()).unwrap().0, true), maps_of(&backup, true));
    assert_eq!(maps_of(&device.save.import(backup.clone()).unwrap().0, true), maps_of(&backup, true));
}

#[test]
fn keeping_twice_keeps_one_and_a_rename_and_an_undone_deletion_win_over_a_stale_tab() {
    let (mut device, mut session, code) = with_untitled_map(1, 100);
    let id = keep(&mut device, &mut session, " Untitled ", true);
    let stale = device.save.clone();
    device.save.edit(SaveEdit::RenameMap { id, name: "Fort".into() }).unwrap();
    let map = device.save.maps.get(id).cloned();
    for (map, expected) in [(None, vec![]), (map, vec![("Fort".into(), code)])] {
        device.save.edit(SaveEdit::SetMap { id, map }).unwrap();
        device.save.merge(stale.clone());
        assert_eq!(maps_of(&device.save, true), expected);
    }
    assert_eq!((session.map_name(&device.save), maps_of(&device.save, false)), ("Fort", vec![]));
}

#[test]
fn two_tabs_make_two_drafts_and_one_tab_never_more_than_one() {
    let device = &mut Device::new(1);
    for x in [100, 200, 300] {
        let mut session = device.begin(&editor(), Start::Play);
        paint(device, &mut session, x);
        device.start(&mut session, Start::Again);
        let code = paint(device, &mut session, x + 400);
        assert_eq!(maps_of(&device.save, false), [(String::new(), code)]);
    }
    let [mut left, mut right] = [(); 2].map(|()| device.begin(&editor(), Start::Play));
    let mut codes = [0, 1].map(|_| (String::new(), String::new()));
    for x in [20, 400] {
        (codes[0].1, codes[1].1) = (paint(device, &mut left, x), paint(device, &mut right, 820 - x));
    }
    codes.sort();
    assert_eq!(maps_of(&device.save, false), codes);
}

#[test]
fn edits_to_a_links_map_survive_a_reload_and_an_own_map_keeps_its_own_name() {
    let (mut device, session, _) = with_untitled_map(1, 100);
    let own = session.kept_map().unwrap();
    let link = Request { map: code::encode(&Ground::bare()), name: "Theirs".into(), ..editor() };
    let mut session = device.begin(&link, Start::Play);
    let edited = paint(&mut device, &mut session, 500);
    session = device.begin(&link, Start::Play);
    assert_eq!((session.run().map(), session.map_name(&device.save)), (Some(edited), "Theirs"));
    device.start(&mut session, Start::EditMap { map: own });
    assert_eq!(session.map_name(&device.save), "Untitled");
}

#[test]
fn deleting_the_most_maps_makes_room_again() {
    let (mut device, ..) = with_untitled_map(1, 100);
    let template = device.save.maps.iter().next().unwrap().1.clone();
    let mut many = Save::default();
    for number in 1..MOST_MAPS {
        let map = SavedMap { name: number.to_string(), ..template.clone() };
        many.maps
            .offer(device.fresh_id(), pursuit_run::save::Versioned { version: 1, turn: 0, value: Some(map) });
    }
    let one_more = SaveEdit::SetMap { id: device.fresh_id(), map: Some(template) };
    let mut save = device.save.import(many).unwrap().0;
    assert!(save.edit(one_more.clone()).unwrap_err().to_string().contains("2,000 maps"));
    for id in Vec::from_iter(save.maps.iter().map(|(id, _)| id)) {
        save.edit(SaveEdit::SetMap { id, map: None }).unwrap();
    }
    save.edit(one_more).unwrap();
    assert!(save.write().unwrap().len() < 20_000);
}

#[test]
fn two_tabs_that_update_one_map_keep_both_versions() {
    let (mut device, mut first, _) = with_untitled_map(1, 100);
    let mut second = device.begin(&editor(), Start::Play);
    let codes = [(&mut second, 300), (&mut first, 500)].map(|(session, x)| {
        let code = paint(&mut device, session, x);
        keep(&mut device, session, "Untitled", false);
        code
    });
    assert_eq!(Vec::from_iter(maps_of(&device.save, true).into_iter().map(|(_, code)| code)), codes);
}
