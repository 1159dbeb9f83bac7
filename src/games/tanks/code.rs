//! A map as a code for links and saves. This is a stored format: `docs/tanks.md` describes it.

use base64ct::{Base64UrlUnpadded as Base64, Encoding};

use super::map::{Map, PADS, TILE, TILES, Terrain};
use super::route::pads_reaching_base;
use crate::sim::{Checksum, Message, Rect, Text, vec2};
use crate::text;

const VERSION: u8 = 1;
/// The most characters in a code of any version, so that a link stays under 500.
pub const LONGEST: usize = 380;
/// A byte holds three tiles, as digits in base 6.
const PLACES: [u8; 3] = [1, 6, 36];

pub const DAMAGED: Text = text!(
    "This map's link is damaged or cut short. Copy all of it again.",
    "地图链接已损坏或不完整，请重新完整复制。"
);
pub const TOO_LONG: Text =
    text!("This map's link is too long to be a map.", "地图链接过长，不是有效的地图。");
pub const TOO_NEW: Text =
    text!("This map is from a newer version of the game.", "这张地图来自更新版本的游戏。");
pub const NO_BASE: Text = text!("This map has no base. Place one.", "地图上没有基地，请放置一个。");
pub const UNREACHABLE: Text = text!(
    "The base is unreachable: steel or water cuts it off from a starting point.",
    "无法到达基地：钢墙或水面隔断了某个出发点。"
);

pub fn encode(map: &Map) -> String {
    let base = map.base.unwrap_or_default() / TILE;
    let mut bytes = vec![VERSION, base.x as u8, base.y as u8];
    for tiles in map.tiles.chunks(3) {
        bytes.push(tiles.iter().rev().fold(0, |byte, &tile| byte * 6 + tile as u8));
    }
    bytes.extend_from_slice(&seal(&bytes));
    Base64::encode_string(&bytes)
}

/// The map in a code, playable or not.
pub fn decode(code: &str) -> Result<Map, Text> {
    if code.len() > LONGEST {
        return Err(TOO_LONG);
    }
    let bytes = Base64::decode_vec(code).map_err(|_| DAMAGED)?;
    let (body, _) = bytes.split_last_chunk().filter(|(body, sum)| seal(body) == **sum).ok_or(DAMAGED)?;
    match *body {
        [VERSION, x, y, ref packed @ ..] => unpack(x, y, packed).ok_or(DAMAGED),
        [version, ..] if version > VERSION => Err(TOO_NEW),
        _ => Err(DAMAGED),
    }
}

/// Says why a map cannot be played.
pub fn check_map(map: &Map) -> Result<(), Text> {
    map.base.ok_or(NO_BASE)?;
    if pads_reaching_base(map) == [true; PADS.len()] { Ok(()) } else { Err(UNREACHABLE) }
}

/// Says why a code cannot be played.
pub fn check(code: &str) -> Result<(), Message> {
    Ok(check_map(&decode(code)?)?)
}

fn seal(body: &[u8]) -> [u8; 4] {
    Checksum::default().bytes(body).short().to_le_bytes()
}

fn unpack(x: u8, y: u8, packed: &[u8]) -> Option<Map> {
    if packed.len() != (TILES * TILES).div_ceil(3) || packed.iter().any(|&byte| byte >= 6 * 6 * 6) {
        return None;
    }
    let mut map = Map { base: None, ..Map::bare() };
    for index in 0..TILES * TILES {
        let corner = vec2((index % TILES) as f32, (index / TILES) as f32) * TILE;
        let digit = packed[index / 3] / PLACES[index % 3] % 6;
        map.paint(Rect::around(corner + TILE / 2.0, 1.0), Terrain::PAINTS[digit as usize]);
    }
    if (x, y) == (0, 0) {
        return Some(map);
    }
    let base = vec2(x.into(), y.into()) * TILE;
    map.place_base(base);
    (map.base == Some(base)).then_some(map)
}
