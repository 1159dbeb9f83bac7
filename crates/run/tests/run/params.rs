use proptest::prelude::*;
use pursuit_games::CATALOGUE;
use pursuit_locale::grouped;
use pursuit_run::Request;
use pursuit_sim::params::{Allowed, ParamValues, Value};

use crate::support::{new_run, seeded};

fn refusal(request: Request) -> String {
    request.check().expect_err("a refusal").to_string()
}

fn fish() -> Request {
    Request { game: "fish".into(), ..Request::default() }
}

#[test]
fn case_and_spaces_do_not_matter() {
    let clean = new_run("fish", "duel", 9, "population=300&difficulty=hard");
    let typed = Request {
        game: " FISH ".into(),
        mode: "Duel\n".into(),
        seed: " 9".into(),
        params: " ?Population = 300 &&\r\n DIFFICULTY=%20Hard& ".into(),
        ..Request::default()
    };
    assert_eq!(typed.check().unwrap().setup(0), *clean.setup());
}

#[test]
fn a_refusal_names_the_fault_and_what_is_allowed() {
    let games: Vec<_> = CATALOGUE.iter().map(|game| game.id).collect();
    assert_eq!(
        refusal(Request { game: "pong".into(), ..fish() }),
        format!("Unknown game “pong”. Allowed: {}.", games.join(", "))
    );
    assert_eq!(
        refusal(Request { mode: "solo".into(), ..fish() }),
        "Unknown mode “solo”. Allowed: dive, duel."
    );
    for seed in ["-1", "4294967296", "1.5", "abc", "1e3"] {
        assert!(refusal(Request { seed: seed.into(), ..fish() }).contains("0 to 4294967295"), "{seed}");
    }
    for value in ["20001", "-3", "many", "", "1,0,0", "120.5", "NaN"] {
        let said = refusal(Request { params: format!("population={value}"), ..fish() });
        assert!(said.starts_with("population must be a whole number") && said.contains("to 20000"), "{said}");
    }
    assert!(
        refusal(Request { params: "fins=2".into(), ..fish() })
            .contains("“fins”. Allowed: level, difficulty, ")
    );
    assert!(
        refusal(Request { params: "difficulty=brutal".into(), ..fish() }).ends_with("easy, normal, hard.")
    );
    assert!(refusal(Request { params: "level=2&level=3".into(), ..fish() }).contains("twice"));
    assert!(refusal(Request { params: "&".repeat(5000), ..fish() }).contains("4096"));
}

#[test]
fn every_limit_and_default_is_accepted_as_written() {
    for game in CATALOGUE {
        for param in game.params.iter() {
            let limits = match param.allowed {
                Allowed::Number { min, max } => [min, max].map(Value::Number),
                Allowed::Whole { min, max } => [min, max].map(Value::Whole),
                Allowed::Choice { options } => [0, options.len() as u32 - 1].map(Value::Choice),
            };
            for value in limits.into_iter().chain([param.default]).filter(|&value| value != Value::Unset) {
                assert_eq!(param.read(&param.write(value)), Ok(value), "{}.{}", game.id, param.name);
            }
        }
    }
}

#[test]
fn numbers_are_written_as_people_write_them() {
    let decimal = |number| CATALOGUE[0].params[2].write(Value::Number(number));
    assert_eq!([0.0, 100.0, 0.9, -1.25, 100_000.0].map(decimal), ["0", "100", "0.9", "-1.25", "100000"]);
    assert_eq!([0, 999, 1000, 4_000_050].map(grouped), ["0", "999", "1,000", "4,000,050"]);
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_bytes_are_read_or_refused(bytes in any::<[Vec<u8>; 4]>(), game in 0..CATALOGUE.len(), field in 0..4usize) {
        let mut fields = [""; 4].map(String::from);
        fields[field] = String::from_utf8_lossy(&bytes[field]).into();
        let [mode, seed, params, map] = fields;
        match (Request { game: CATALOGUE[game].id.into(), mode, seed, params, map, ..Request::default() }).check() {
            Ok(request) => prop_assert_eq!(request.params.iter().count(), request.game.params.len()),
            Err(message) => prop_assert!((1..1000).contains(&message.to_string().len())),
        }
    }

    #[test]
    fn accepted_values_survive_being_written(game in 0..CATALOGUE.len(), row: prop::sample::Index, typed in "-?[0-9]{0,3}(\\.[0-9]{0,5})?") {
        let table = &CATALOGUE[game].params;
        if let Ok(values) = ParamValues::read(table, &format!("{}={typed}", row.get(table).name)) {
            prop_assert_eq!(ParamValues::read(table, &values.query()), Ok(values));
        }
    }
}

#[test]
fn a_parameter_of_another_mode_is_pointed_out() {
    let flaw = |mode| new_run("fish", mode, 0, "target=5").flaw().map(|flaw| flaw.to_string());
    assert_eq!(flaw("dive").as_deref(), Some("target has no effect in the mode dive."));
    assert_eq!(flaw("duel"), None);
}
