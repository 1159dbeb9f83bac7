//! Stages, map codes and the editor.

use base64ct::{Base64UrlUnpadded as Base64, Encoding};
use pursuit_games::tanks::code::{self, DAMAGED, NO_BASE, TOO_LONG, TOO_NEW, UNREACHABLE};
use pursuit_games::tanks::command::{Brush, EditorCommand};
use pursuit_games::tanks::geometry::{BOUNDS, HALF, SIDE, TILE, square, squares};
use pursuit_games::tanks::map::{BASE, FORT, Map, SPAWNS, Terrain};
use pursuit_games::tanks::params::{COOP, EDITOR};
use pursuit_games::tanks::stages;
use pursuit_games::tanks::world::TanksWorld;
use pursuit_games::{Command, Commanded, Tiled};
use pursuit_sim::{Checksum, Inputs, Outcome, Rect, Rng, Setup, State, Vec2, World, vec2};

use crate::scene::*;

use proptest::prelude::*;

fn noisy_map(seed: u32) -> Map {
    let (mut map, mut rng) = (Map::bare(), Rng::new(seed));
    for tile in squares(&BOUNDS, TILE) {
        map.paint(
            &square(tile, TILE / 2.0),
            rng.pick(&[
                Terrain::Ground,
                Terrain::Brick,
                Terrain::Steel,
                Terrain::Water,
                Terrain::Bush,
                Terrain::Ice,
            ]),
        );
    }
    map.base = None;
    map.place_base(rng.point_in(BOUNDS));
    map
}

fn sealed(body: &[u8]) -> String {
    Base64::encode_string(&[body, &Checksum::default().bytes(body).short().to_le_bytes()].concat())
}

fn with_map(mode: &str, code: &str) -> TanksWorld {
    TanksWorld::new(&Setup { map: Some(code.into()), ..setup(mode, 1, "") })
}

fn editor() -> TanksWorld {
    TanksWorld::new(&setup(EDITOR, 1, ""))
}

fn block(terrain: Terrain) -> Brush {
    Brush { terrain, is_small: false }
}

fn stroke(world: &mut TanksWorld, brush: Brush, points: &[Vec2]) {
    world.command(Command::Editor(EditorCommand::BeginStroke)).unwrap();
    for &point in points {
        world.command(EditorCommand::Paint { brush, at: point.into() }.into()).unwrap();
    }
}

#[test]
fn the_twelve_named_stages_are_distinct_whole_grids() {
    for (index, stages::Stage { name, grid }) in stages::NAMED.iter().enumerate() {
        assert!(grid.len() == 169 && grid.chars().all(|letter| ".BSWGI^v".contains(letter)), "{name:?}");
        assert!(stages::NAMED[..index].iter().all(|other| other.name != *name && other.grid != *grid));
    }
}

#[test]
fn every_pad_reaches_the_base_on_named_and_generated_stages() {
    for level in 1..=300 {
        assert_eq!(code::check_map(&stages::map(level, &mut Rng::new(level))), Ok(()), "level {level}");
    }
    assert_ne!(solo(1, "level=13").tiles(), solo(2, "level=13").tiles());
    assert_ne!(solo(1, "level=13").tiles(), solo(1, "level=14").tiles());
}

#[test]
fn the_first_format_still_opens() {
    let (code, tiles) = include_str!("map-v1.txt").split_once('\n').unwrap();
    let world = with_map(EDITOR, code);
    assert_eq!(world.tiles(), tiles.lines().collect::<Vec<_>>());
    assert_eq!(code::check(code), Ok(()));
}

#[test]
fn any_map_survives_its_code_of_311_characters() {
    for seed in 0..300 {
        let map = noisy_map(seed);
        let code = code::encode(&map);
        assert!(
            code.len() == 311
                && code.bytes().all(|letter| letter.is_ascii_alphanumeric() || b"-_".contains(&letter))
        );
        assert_eq!(code::decode(&code), Ok(map));
    }
}

#[test]
fn any_one_changed_letter_or_cut_is_called_damage() {
    let code = code::encode(&noisy_map(1));
    for place in 0..code.len() {
        assert_eq!(code::decode(&code[..place]), Err(DAMAGED));
        for letter in
            ["A", "z", "7", "-", "%", "é"].into_iter().filter(|&letter| letter != &code[place..=place])
        {
            assert_eq!(code::decode(&[&code[..place], letter, &code[place + 1..]].concat()), Err(DAMAGED));
        }
    }
}

#[test]
fn each_fault_of_a_code_has_its_own_message() {
    let walled = |area: Rect, terrain| {
        let mut map = Map::bare();
        map.paint(&area, terrain);
        code::encode(&map)
    };
    let body = |x, y, tiles| [&[1, x, y], [tiles; 226].as_slice()].concat();
    for (code, fault) in [
        ("A".repeat(381), TOO_LONG),
        (sealed(&[2, 0, 0]), TOO_NEW),
        (sealed(&[1, 13, 25, 0]), DAMAGED),
        (sealed(&body(13, 25, 216)), DAMAGED),
        (sealed(&body(13, 200, 0)), DAMAGED),
        (sealed(&body(13, 1, 0)), DAMAGED),
        (sealed(&body(0, 0, 0)), NO_BASE),
        (walled(square(BASE, FORT), Terrain::Steel), UNREACHABLE),
        (walled(Rect::new(0.0, 320.0, SIDE, TILE), Terrain::Water), UNREACHABLE),
        (walled(Rect::new(TILE, 320.0, SIDE, TILE), Terrain::Steel), UNREACHABLE),
        (walled(Rect::around(SPAWNS[2], HALF + TILE), Terrain::Steel), UNREACHABLE),
    ] {
        assert_eq!(code::check(&code), Err(fault.into()), "{code}");
    }
    assert_eq!(code::check(&walled(BOUNDS, Terrain::Brick)), Ok(()));
    assert_eq!(code::check(&walled(Rect::new(TILE * 2.0, 320.0, SIDE, TILE), Terrain::Steel)), Ok(()));
}

proptest! {
    #![proptest_config(ProptestConfig { failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn arbitrary_text_is_refused_and_leaves_the_editor_a_default_draft(text in ".{0,400}") {
        prop_assert!(code::check(&text).is_err());
        prop_assert_eq!(with_map(EDITOR, &text).edited_map(), editor().edited_map());
    }

    #[test]
    fn any_sealed_bytes_that_open_give_a_sound_field(x in 0..30u8, y in 0..30u8, tiles in prop::collection::vec(0..216u8, 226)) {
        let world = with_map(EDITOR, &sealed(&[&[1, x, y], tiles.as_slice()].concat()));
        assert_nothing_overlaps(&world.battle);
        prop_assert_eq!(code::decode(&world.edited_map().unwrap()), Ok(world.battle.map));
    }
}

#[test]
fn strokes_paint_blocks_or_tiles_and_undo_one_at_a_time() {
    let mut world = editor();
    let blank = world.edited_map();
    stroke(&mut world, block(Terrain::Water), &[vec2(10.0, 70.0), vec2(70.0, 70.0)]);
    let watered = world.edited_map();
    world.command(Command::Editor(EditorCommand::Mirror)).unwrap();
    stroke(
        &mut world,
        Brush { terrain: Terrain::Ice, is_small: true },
        &[vec2(170.0, 70.0), vec2(-5.0, 70.0)],
    );
    assert_eq!(world.tiles()[2..4], ["WWWW.I..............I.....", "WWWW......................"]);
    let iced = world.edited_map();
    world.command(Command::Editor(EditorCommand::Clear)).unwrap();
    for expected in [&blank, &iced, &watered, &blank, &blank] {
        assert_eq!(&world.edited_map(), expected);
        world.command(Command::Editor(EditorCommand::Undo)).unwrap();
    }
}

#[test]
fn pads_cannot_be_painted_or_built_on() {
    let mut world = editor();
    for tool in [Terrain::Steel, Terrain::Base] {
        stroke(&mut world, block(tool), &SPAWNS);
    }
    assert_eq!(world.edited_map(), editor().edited_map());
}

#[test]
fn a_refused_test_names_the_fault_and_keeps_the_work() {
    let mut world = editor();
    let moat: Vec<_> = squares(&Rect::new(0.0, 320.0, SIDE, 1.0), TILE).collect();
    for (tool, points, fault) in
        [(Terrain::Water, moat.as_slice(), UNREACHABLE), (Terrain::Ground, &[BASE], NO_BASE)]
    {
        stroke(&mut world, block(tool), points);
        let work = world.edited_map();
        assert_eq!(world.command(Command::Proceed), Err(fault.into()));
        assert_eq!((world.status().state, world.edited_map()), (State::Setup, work.clone()));
        assert_eq!(with_map(EDITOR, work.as_ref().unwrap()).edited_map(), work);
    }
}

#[test]
fn a_test_returns_to_the_same_draft_when_it_ends_or_is_left() {
    let mut world = editor();
    stroke(&mut world, block(Terrain::Brick), &[MIDDLE]);
    let work = (world.edited_map(), world.tiles());
    for is_left in [false, true] {
        world.command(Command::Proceed).unwrap();
        stroke(&mut world, block(Terrain::Steel), &[MIDDLE]);
        assert_eq!(play_stage(&mut world, &mut |_| Inputs::default()).0, Some(Outcome::Lost));
        if is_left {
            world.command(Command::Editor(EditorCommand::StopTest)).unwrap();
        }
        while world.status().state == State::Playing {
            world.step(Inputs::default());
        }
        assert_eq!((world.status().state, (world.edited_map(), world.tiles())), (State::Setup, work.clone()));
    }
}

#[test]
fn a_shared_map_is_one_stage_that_can_be_won_and_played_on() {
    let map = stages::map(2, &mut Rng::new(0));
    let mut world = with_map(COOP, &code::encode(&map));
    assert_eq!(world.battle.map, map);
    assert_eq!(bot_plays_stage(&mut world, 1).0, Some(Outcome::Won));
    while world.status().state == State::Playing {
        world.step(Inputs::default());
    }
    assert_eq!(world.status().state, State::Over(Outcome::Won));
    assert_eq!(world.checkpoints().sequel.map(|next| next.level), Some(2));
    assert!(world.results().stars.iter().all(|&stars| stars == 0));
}
