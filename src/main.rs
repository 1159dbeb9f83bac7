//! The wasm module. Its exports are in [`pursuit_arcade::web`].

use pursuit_arcade as _;

/// A quarter the size of std's allocator, and it never takes longer for a larger heap.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();

fn main() {
    console_error_panic_hook::set_once();
}
