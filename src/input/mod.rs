//! One input model for mouse, touch, keys and gamepads.

mod devices;
mod layout;
mod mouse;
pub mod thumbs;

pub use devices::{Control, Devices, Pointer};
pub use layout::{Circle, Gesture, Layout, Pad, Steering};
