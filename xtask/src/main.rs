//! `cargo xtask`: the project's commands. Each installs what it needs and is missing.

mod locales;
mod shell;
mod tools;

use std::process::ExitCode;

use shell::{Outcome, Shell};

const USAGE: &str = "\
cargo xtask play [--phone]    build, serve and open the games; --phone also serves your network
cargo xtask test              lint, types, native tests and browser tests
cargo xtask dist              write the release to dist/ and check its gzipped size
cargo xtask dist --games A,B  the same, with only those games
cargo xtask bench [NAME...]   time the release in Chromium, beside its peers
cargo xtask balance [GAME]    play many seeds with bots and check the balance
cargo xtask docs              write docs/parameters.md from the games' tables";

const RELEASE_WASM: &str = "target/release-site/pursuit-arcade_bg.wasm";

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let shell = &mut Shell::new();
    let outcome = match arguments.as_slice() {
        ["play"] => play(shell, false),
        ["play", "--phone"] => play(shell, true),
        ["test"] => test(shell),
        ["dist"] => dist(shell, &[]),
        ["dist", "--games", games @ ..] if !games.is_empty() => dist(shell, games),
        ["bench", names @ ..] => bench(shell, names),
        ["balance"] => shell.run("cargo test --workspace --tests -- --ignored --nocapture balance"),
        ["balance", game] => {
            shell.run(&format!("cargo test --workspace --test {game} -- --ignored --nocapture balance"))
        }
        ["docs"] => shell.run("cargo run --package pursuit-docs"),
        ["locales"] => {
            locales::write_module().map_err(|error| format!("locales.js was not written: {error}"))
        }
        _ => Err(USAGE.into()),
    };
    outcome.map_or_else(
        |problem| {
            eprintln!("{problem}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn play(shell: &mut Shell, is_for_phone: bool) -> Outcome {
    tools::wasm(shell)?;
    if is_for_phone {
        println!("On a phone on the same network, open one of the addresses that Trunk lists below.");
        shell.run("trunk serve --address 0.0.0.0")
    } else {
        shell.run("trunk serve --open")
    }
}

/// Cheapest check first.
fn test(shell: &mut Shell) -> Outcome {
    tools::wasm(shell)?;
    tools::packages(shell)?;
    tools::browser(shell)?;
    shell.run("cargo fmt --all --check")?;
    shell.run("npx biome ci --error-on-warnings")?;
    shell.run("cargo clippy --workspace --all-targets --locked -- --deny warnings")?;
    shell.run("cargo test --workspace --locked")?;
    dist(shell, &[])?;
    shell.run("npx tsc")?;
    shell.run("npx tsc --project www/types/worker.json")?;
    shell.run("npx playwright test")
}

/// With no `games`, all of them.
fn dist(shell: &mut Shell, games: &[&str]) -> Outcome {
    let features = features_for(shell, games)?;
    tools::wasm(shell)?;
    tools::packages(shell)?;
    shell.run(&format!("trunk build --release --locked --dist target/release-site {features}"))?;
    shell.run(&format!("npx wasm-opt -O3 {RELEASE_WASM} --output {RELEASE_WASM}"))?;
    shell.run("node scripts/build-release.js")
}

/// `games` may be separated by commas or spaces, in any letter case.
fn features_for(shell: &Shell, games: &[&str]) -> Result<String, String> {
    let typed = games.join(",").to_lowercase();
    let feature = |game: &str| {
        if game.chars().all(char::is_alphabetic) && shell.root.join("crates/games/src").join(game).is_dir() {
            Ok(format!("pursuit-arcade/{game}"))
        } else {
            Err(format!("There is no game called {game:?}. Each is a folder of crates/games/src."))
        }
    };
    let features: Vec<_> =
        typed.split([',', ' ']).filter(|game| !game.is_empty()).map(feature).collect::<Result<_, _>>()?;
    Ok(if features.is_empty() { String::new() } else { format!("--features {}", features.join(",")) })
}

fn bench(shell: &mut Shell, names: &[&str]) -> Outcome {
    dist(shell, &[])?;
    tools::browser(shell)?;
    shell.run("cargo build --release --target wasm32-unknown-unknown --package pursuit-steering")?;
    shell.run(
        "wasm-bindgen --target web --out-dir target/steering target/wasm32-unknown-unknown/release/steering.wasm",
    )?;
    shell.run(&format!("node benches/main.js {}", names.join(" ")))
}
