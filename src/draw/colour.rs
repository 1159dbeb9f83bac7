//! Colours, and the interface's palette.

use std::hash::Hash;

use pursuit_sim::math;

/// `0xRRGGBBAA`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour(pub u32);

pub const fn rgb(hex: u32) -> Colour {
    Colour(hex << 8 | 0xff)
}

pub const fn rgba(hex: u32) -> Colour {
    Colour(hex)
}

impl Colour {
    /// The same colour with `alpha` (0–1) as its opacity.
    pub const fn fade(self, alpha: f32) -> Self {
        Self(self.0 & !0xff | (alpha * 255.0) as u8 as u32)
    }

    pub fn mix(self, other: Self, t: f32) -> Self {
        let (mut channels, to) = (self.0.to_be_bytes(), other.0.to_be_bytes());
        for (channel, to) in channels.iter_mut().zip(to) {
            *channel = (math::lerp((*channel).into(), to.into(), t) + 0.5) as u8;
        }
        Self(u32::from_be_bytes(channels))
    }

    pub(super) fn css(self) -> String {
        format!("#{:08x}", self.0)
    }
}

pub mod palette {
    use super::{Colour, rgb, rgba};

    pub const INK: Colour = rgb(0x0b1020);
    pub const PANEL: Colour = rgb(0x161e36);
    pub const EDGE: Colour = rgb(0x2b3758);
    pub const MUTED: Colour = rgb(0x9aa9cc);
    pub const PAPER: Colour = rgb(0xfff8ea);
    pub const GOLD: Colour = rgb(0xffd23f);
    pub const DANGER: Colour = rgb(0xff4d5e);
    pub const AQUA: Colour = rgb(0x5ff0e0);
    pub const WHITE: Colour = rgb(0xffffff);
    pub const CLEAR: Colour = rgba(0);
}
