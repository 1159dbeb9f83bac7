//! Drawing on Canvas 2D: shapes, art, baked sprites, the crowd blitter, lettering, effects and HUD pieces.

pub mod art;
mod camera;
mod colour;
mod crowd;
mod effects;
mod frame;
mod glyphs;
pub mod hud;
mod lettering;
pub mod overlay;
mod pen;
mod rethrow;
mod screen;
pub mod shape;
mod sprites;

pub use camera::{Camera, Zoom};
pub use colour::{Colour, palette, rgb, rgba};
pub use crowd::{Crowd, Stamp};
pub use effects::{Cue, Effects, Particle};
pub use frame::{Frame, Stick};
pub use glyphs::{Glyph, glyph};
pub use lettering::Style;
pub use pen::{Blend, Gradient, Pen};
pub use screen::{Detail, KeyNames, Screen};
pub use sprites::{Key, SpriteCache};
