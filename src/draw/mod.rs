//! Drawing on Canvas 2D: shapes, baked sprites, the crowd blitter, lettering, effects and HUD pieces.

mod bakery;
mod camera;
mod colour;
mod crowd;
mod effects;
mod frame;
pub mod hud;
mod lettering;
pub mod overlay;
mod pen;
mod rethrow;
pub mod shape;

pub use bakery::{Bakery, Key};
pub use camera::{Camera, Zoom};
pub use colour::{Colour, palette, rgb, rgba};
pub use crowd::{Crowd, Look};
pub use effects::{Cue, Effects, Particle};
pub use frame::{Detail, Frame, Screen};
pub use lettering::{Style, glyph};
pub use pen::{Blend, Gradient, Pen};
