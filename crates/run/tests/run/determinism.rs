use std::fmt::Write;

use pursuit_sim::{Input, Inputs, vec2};

use crate::support::{by_bot, by_hand, every_mode, new_run, play};

const PINNED: &str = "../../tests/fixtures/checksums.txt";

/// The browser tests play these same runs in wasm. When rules change on purpose, raise the game's
/// `rules` and run this with `PURSUIT_PIN=1`.
#[test]
fn bot_runs_give_their_pinned_checksums() {
    let mut lines = String::new();
    for (game, mode) in every_mode() {
        let mut session = by_bot(new_run(game.id, mode.id, 7, ""));
        play(&mut session, 10_000);
        writeln!(
            lines,
            "{} {} rules-{} {} {:016x}",
            game.id,
            mode.id,
            game.rules,
            session.run().steps(),
            session.run().checksum()
        )
        .unwrap();
    }
    if std::env::var_os("PURSUIT_PIN").is_some() {
        std::fs::write(PINNED, &lines).unwrap();
    }
    assert_eq!(lines, std::fs::read_to_string(PINNED).unwrap().replace('\r', ""));
}

#[test]
fn the_checksum_notices_one_different_input() {
    let checksum_after = |first: Inputs| {
        let mut session = by_hand(new_run("fish", "", 7, ""));
        session.play_step(first);
        play(&mut session, 60);
        session.run().checksum()
    };
    assert_eq!(checksum_after(Inputs::default()), checksum_after(Inputs::default()));
    assert_ne!(checksum_after(Inputs::default()), checksum_after(Input::new(vec2(0.0, 0.1), false).alone()));
}
