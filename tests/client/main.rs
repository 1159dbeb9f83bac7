//! The browser client, as far as it runs without a browser, and the shape of the source as a whole.

#[allow(dead_code)]
#[path = "../../crates/games/tests/chase/scene.rs"]
mod chase_scene;
#[allow(dead_code)]
#[path = "../../crates/games/tests/fish/scene.rs"]
mod fish_scene;
#[allow(dead_code)]
#[path = "../../crates/run/tests/run/random.rs"]
mod random;
#[allow(dead_code)]
#[path = "../../crates/run/tests/run/support.rs"]
mod support;
#[allow(dead_code)]
#[path = "../../crates/games/tests/tanks/scene.rs"]
mod tanks_scene;

mod art;
mod audio;
mod chase_trails;
mod fish_balance;
mod fish_camera;
mod input;
mod layering;
mod locales;
mod music;
mod playback;
mod soak;
mod sources;
mod tanks_keys;
mod tanks_layout;
