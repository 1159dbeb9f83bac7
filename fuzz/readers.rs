//! Feeds arbitrary bytes to everything that reads what users type, store or share.

#![no_main]

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use pursuit_games::tanks::code;
use pursuit_games::{CATALOGUE, ants};
use pursuit_run::Request;
use pursuit_run::save::Save;
use pursuit_sim::Checksum;
use pursuit_sim::params::ParamValues;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text: &str = &String::from_utf8_lossy(bytes);
    for game in CATALOGUE {
        let request = || Request { game: game.id.into(), ..Request::default() };
        _ = Request { game: text.into(), ..request() }.check();
        _ = Request { mode: text.into(), ..request() }.check();
        _ = Request { seed: text.into(), ..request() }.check();
        _ = Request { map: text.into(), ..request() }.check();
        if let Ok(values) = ParamValues::read(&game.params, text) {
            assert_eq!(ParamValues::read(&game.params, &values.query()), Ok(values));
        }
    }

    // Chance would never get past a checksum, so the bytes are also tried with the right one.
    let seal = Checksum::seal(bytes);
    _ = ants::code::read(&BASE64.encode([bytes, &seal].concat()));
    _ = code::check(&BASE64.encode([bytes, &seal].concat()));
    let sealed = |version| format!("pursuit-save {version}:{}", BASE64.encode([&seal, bytes].concat()));
    for written in [text, &sealed(1), &sealed(2)] {
        if let Ok(save) = Save::read(written) {
            assert_eq!(save.write().and_then(|again| Save::read(&again)), Ok(save));
        }
    }
});
