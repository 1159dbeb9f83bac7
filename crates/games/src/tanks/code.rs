//! A map as a code for links and saves. This is a stored format: `docs/tanks.md` describes it.

use base64ct::{Base64UrlUnpadded as Base64, Encoding};
use pursuit_locale::{Message, Text};
use pursuit_sim::{Checksum, Vec2, vec2};

use super::geometry::{PIECE, TILE, TILES, square};
use super::map::{Map, PADS, Terrain};
use super::route::Route;

const VERSION: u8 = 1;
/// The most characters in a code of any version, so that a link stays under 500.
pub const LONGEST: usize = 380;
/// A byte holds three tiles, as digits in base 6.
const PLACES: [u8; 3] = [1, 6, 36];
/// The terrain that each digit stands for.
pub const DIGITS: [Terrain; 6] =
    [Terrain::Ground, Terrain::Brick, Terrain::Steel, Terrain::Water, Terrain::Bush, Terrain::Ice];
/// Bytes before the tiles, and of the tiles.
const HEAD: usize = 3;
const PACKED: usize = (TILES * TILES).div_ceil(3);

pub const DAMAGED: Text = Text("tanks.map.damaged");
pub const TOO_LONG: Text = Text("tanks.map.too_long");
pub const TOO_NEW: Text = Text("tanks.map.too_new");
pub const NO_BASE: Text = Text("tanks.map.no_base");
pub const UNREACHABLE: Text = Text("tanks.map.unreachable");

pub fn encode(map: &Map) -> String {
    let base = map.base.unwrap_or_default() / TILE;
    let mut bytes = [0; HEAD + PACKED + 4];
    let (body, sum) = bytes.split_at_mut(HEAD + PACKED);
    [body[0], body[1], body[2]] = [VERSION, base.x as u8, base.y as u8];
    for index in 0..TILES * TILES {
        let digit = DIGITS.iter().position(|&terrain| terrain == map.get(tile(index))).unwrap_or(0);
        body[HEAD + index / 3] += digit as u8 * PLACES[index % 3];
    }
    sum.copy_from_slice(&Checksum::seal(body));
    Base64::encode_string(&bytes)
}

/// The map in a code, playable or not.
pub fn decode(code: &str) -> Result<Map, Text> {
    if code.len() > LONGEST {
        return Err(TOO_LONG);
    }
    let bytes = Base64::decode_vec(code).map_err(|_| DAMAGED)?;
    let (body, _) =
        bytes.split_last_chunk().filter(|(body, sum)| Checksum::seal(body) == **sum).ok_or(DAMAGED)?;
    match *body {
        [VERSION, x, y, ref packed @ ..] => unpack(x, y, packed).ok_or(DAMAGED),
        [version, ..] if version > VERSION => Err(TOO_NEW),
        _ => Err(DAMAGED),
    }
}

/// Says why a map cannot be played.
pub fn check_map(map: &Map) -> Result<(), Text> {
    map.base.ok_or(NO_BASE)?;
    let route = Route::to_base(map);
    if PADS.iter().all(|&pad| route.leads_from(pad)) { Ok(()) } else { Err(UNREACHABLE) }
}

/// Says why a code cannot be played.
pub fn check(code: &str) -> Result<(), Message> {
    Ok(check_map(&decode(code)?)?)
}

/// The centre of a tile, counted row by row.
fn tile(index: usize) -> Vec2 {
    vec2((index % TILES) as f32, (index / TILES) as f32) * TILE + PIECE
}

fn unpack(x: u8, y: u8, packed: &[u8]) -> Option<Map> {
    let packed: &[u8; PACKED] = packed.try_into().ok()?;
    let mut map = Map::EMPTY;
    for index in 0..TILES * TILES {
        let byte = Some(packed[index / 3]).filter(|&byte| byte < 6 * 6 * 6)?;
        map.paint(&square(tile(index), PIECE), DIGITS[usize::from(byte / PLACES[index % 3] % 6)]);
    }
    if (x, y) == (0, 0) {
        return Some(map);
    }
    let base = vec2(x.into(), y.into()) * TILE;
    map.place_base(base);
    (map.base == Some(base)).then_some(map)
}
