//! Writes `docs/parameters.md` from the games' tables.

use std::fmt::Write;

use pursuit_games::CATALOGUE;
use pursuit_locale::Message;
use pursuit_sim::params::{Allowed, Value};

const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../parameters.md");
const OPENING: &str = "# Parameters

<!-- Made by `cargo xtask docs` from each game's params.rs. -->

Set these in the lab, in the `params` attribute (`params=\"population=300&sight=200\"`), or in a link's
`params` key, URL-encoded. Lengths are world units. Numbers are kept to three decimal places, and the whole
string may be 4,096 characters long. A *live* one takes effect in mid-run. A run with any but `difficulty`
changed sets no record.
";

fn reference() -> String {
    let mut page = String::from(OPENING);
    for game in CATALOGUE {
        writeln!(page, "\n## {}\n", Message::from(game.name)).unwrap();
        page += "| Name | Default | Allowed | Live | Modes | Meaning |\n|---|---|---|---|---|---|\n";
        for param in game.params.iter() {
            let default =
                if param.default == Value::Unset { "not set".into() } else { param.write(param.default) };
            let allowed = match param.allowed {
                Allowed::Number { min, max } => format!("{min} to {max}"),
                Allowed::Whole { min, max } => format!("{min} to {max}, whole"),
                Allowed::Choice { options } => options.join(", "),
            };
            let (name, modes, help) =
                (&param.name, param.only_in.unwrap_or("all"), Message::from(param.help));
            let live = if param.is_live { "yes" } else { "no" };
            writeln!(page, "| `{name}` | {default} | {allowed} | {live} | {modes} | {help} |").unwrap();
        }
    }
    page
}

fn main() -> std::io::Result<()> {
    std::fs::write(PAGE, reference())
}

#[test]
fn the_parameter_reference_is_up_to_date() {
    assert!(
        std::fs::read_to_string(PAGE).unwrap().replace('\r', "") == reference(),
        "run `cargo xtask docs`"
    );
}
