//! The wasm module. Its exports are in [`pursuit_arcade::bindings`].

use pursuit_arcade as _;

fn main() {
    console_error_panic_hook::set_once();
}
