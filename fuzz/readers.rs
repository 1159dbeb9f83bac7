//! Feeds arbitrary bytes to everything that reads what users type, store or share.

#![no_main]

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use pursuit_arcade::games::CATALOGUE;
use pursuit_arcade::games::tanks::code;
use pursuit_arcade::run::Request;
use pursuit_arcade::save::Save;
use pursuit_arcade::sim::{Checksum, read_params, write_params};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text: &str = &String::from_utf8_lossy(bytes);
    for game in CATALOGUE {
        let request = Request { game: game.id, ..Request::default() };
        _ = Request { game: text, ..request }.check(0);
        _ = Request { mode: text, ..request }.check(0);
        _ = Request { seed: text, ..request }.check(0);
        _ = Request { map: text, ..request }.check(0);
        if let Ok(values) = read_params(game.params, text) {
            assert_eq!(read_params(game.params, &write_params(game.params, &values)), Ok(values));
        }
    }

    // Chance would never get past a checksum, so the bytes are also tried with the right one.
    let seal = Checksum::default().bytes(bytes).short().to_le_bytes();
    _ = code::check(&BASE64.encode([bytes, &seal].concat()));
    for written in [text, &format!("pursuit-save 1:{}", BASE64.encode([&seal, bytes].concat()))] {
        if let Ok(save) = Save::read(written) {
            assert_eq!(save.write().and_then(|again| Save::read(&again)), Ok(save));
        }
    }
});
