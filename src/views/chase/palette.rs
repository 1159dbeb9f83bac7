//! Light on black: the hero is the only white thing, threats are hot and pointed, and rewards are
//! green or gold and round.

use crate::draw::{Colour, rgb};

pub const VOID: Colour = rgb(0x05050f);
pub const FLOOR: Colour = rgb(0x0a0a1f);
pub const WALL: Colour = rgb(0x6f7bff);
pub const HERO: Colour = rgb(0x5ff0ff);
pub const MINT: Colour = rgb(0x6dffa8);
pub const ICE: Colour = rgb(0x6688c4);
pub const PINK: Colour = rgb(0xff4fb0);
pub const SAW: Colour = rgb(0xff8a2a);
/// From a standstill to full speed.
pub static HEAT: [Colour; 6] =
    [rgb(0x5a48e0), rgb(0x9a50f0), rgb(0xe04fd8), PINK, rgb(0xff7a58), rgb(0xffc060)];
pub const NAVY: Colour = rgb(0x12408a);
pub const PALE_MINT: Colour = rgb(0xd8ffe8);
pub const EMBER: Colour = rgb(0xffe0b8);
