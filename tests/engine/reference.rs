//! `docs/parameters.md` is made from the games' tables.

use std::fmt::Write;

use pursuit_arcade::games::CATALOGUE;
use pursuit_arcade::sim::Lang;

const PAGE: &str = "docs/parameters.md";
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
        writeln!(page, "\n## {}\n", game.name.say(Lang::En)).unwrap();
        page += "| Name | Default | Allowed | Live | Modes | Meaning |\n|---|---|---|---|---|---|\n";
        for param in game.params {
            let default =
                if param.default < param.min { "not set".into() } else { param.write(param.default) };
            let allowed = match param.options {
                [] => format!(
                    "{} to {}{}",
                    param.write(param.min),
                    param.write(param.max),
                    if param.whole { ", whole" } else { "" }
                ),
                options => options.join(", "),
            };
            let modes = game.modes.iter().enumerate().filter(|(index, _)| param.modes >> index & 1 == 1);
            let modes: Vec<_> = modes.map(|(_, mode)| mode.id).collect();
            let modes = if modes.len() == game.modes.len() { "all".into() } else { modes.join(", ") };
            let (name, live, help) =
                (param.name, if param.live { "yes" } else { "no" }, param.help.say(Lang::En));
            writeln!(page, "| `{name}` | {default} | {allowed} | {live} | {modes} | {help} |").unwrap();
        }
    }
    page
}

#[test]
fn the_parameter_reference_is_up_to_date() {
    assert!(
        std::fs::read_to_string(PAGE).unwrap().replace('\r', "") == reference(),
        "run `cargo xtask docs`"
    );
}

#[test]
#[ignore = "writes the page: `cargo xtask docs`"]
fn write_parameter_reference() {
    std::fs::write(PAGE, reference()).unwrap();
}
