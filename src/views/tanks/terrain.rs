//! The ground and walls, baked as one layer in which only changed tiles are painted again, and the
//! bushes that are drawn over the tanks.

use pursuit_games::tanks::geometry::{BLOCK, BOUNDS, PIECE, PIECES, TILE, WAYS, centre_of, square, squares};
use pursuit_games::tanks::map::{Map, Terrain};
use pursuit_sim::{Rect, Rng, Vec2};

use super::art;
use crate::draw::palette::INK;
use crate::draw::shape::{Path, Shape, oval, rect};
use crate::draw::{Colour, Key, Pen, rgb, rgba};

use pursuit_games::tanks::geometry::SIDE;

pub const BRICK: Colour = rgb(0xb25e42);
pub const STEEL: Colour = rgb(0x8494b0);
pub const SHADOW: Colour = rgba(0x05081466);
const MORTAR: Colour = rgb(0x6e342e);
const GROOVE: Colour = rgb(0x232b3d);
const WALLS: u8 = Terrain::Brick.bit() | Terrain::Steel.bit();
/// The field and its rim.
const FRAME: Rect = Rect::new(-8.0, -8.0, SIDE + 16.0, SIDE + 16.0);
/// One tile, in the units of the tile painters.
const UNIT: Rect = Rect::around(Vec2::ZERO, 0.5);

pub struct Ground {
    key: Key,
    /// What the layer shows.
    shown: Map,
}

impl Ground {
    pub fn new(field: &Map) -> Self {
        Self { key: Key::fresh(), shown: *field }
    }

    /// In world units. Only the top `rows` of pieces are brought up to date with `field`.
    pub fn draw(&mut self, pen: &Pen, field: &Map, rows: usize) {
        let (before, count) = (self.shown, rows.min(PIECES) * PIECES);
        self.shown.pieces[..count].copy_from_slice(&field.pieces[..count]);
        let shown = &self.shown;
        if *shown != before {
            pen.retouch(self.key, &|pen| paint_tiles(pen, shown, &BOUNDS, Some(&before)));
        }
        pen.layer(self.key, FRAME, &|pen| {
            pen.fill(Shape::Rect { area: FRAME, corner: 12.0 }, rgb(0x39466a));
            pen.stroke(BOUNDS, INK, 4.0);
            paint_tiles(pen, shown, &BOUNDS, None);
        });
    }

    /// In world units.
    pub fn draw_bushes(&self, pen: &Pen) {
        draw_bushes(pen, &self.shown, &BOUNDS);
    }
}

/// A block of one terrain about the origin, in world units, for a tool's icon.
pub fn swatch(pen: &Pen, terrain: Terrain) {
    const CORNER: Rect = Rect::new(0.0, 0.0, BLOCK, BLOCK);
    let mut map = Map::EMPTY;
    map.paint(&CORNER, terrain);
    pen.at(-CORNER.centre(), 0.0, 1.0, || {
        paint_tiles(pen, &map, &CORNER, None);
        draw_bushes(pen, &map, &CORNER);
    });
}

fn draw_bushes(pen: &Pen, field: &Map, area: &Rect) {
    for block in squares(area, BLOCK) {
        let mut tiles = [false; 4];
        for (has_bush, tile) in tiles.iter_mut().zip(squares(&square(block, TILE), TILE)) {
            *has_bush = field.get(tile) == Terrain::Bush;
        }
        if tiles.contains(&true) {
            pen.at(block, 0.0, TILE, || art::thicket(pen, tiles, scatter(block).below(3)));
        }
    }
}

/// The same numbers for the same place, every time.
fn scatter(point: Vec2) -> Rng {
    Rng::stream(point.x as u32, point.y as u32)
}

fn nudged(point: Vec2, reach: f32, rng: &mut Rng) -> Vec2 {
    rng.point_in(square(point, reach))
}

/// Paints the tiles in `area`, or only those that look different from how they did in `before`.
fn paint_tiles(pen: &Pen, field: &Map, area: &Rect, before: Option<&Map>) {
    for tile in squares(area, TILE) {
        // A tile's look depends on its neighbours: shadows, shores and plates.
        if squares(&square(tile, TILE), PIECE).any(|at| before.is_none_or(|old| old.get(at) != field.get(at)))
        {
            pen.at(tile, 0.0, TILE, || paint_tile(pen, field, tile));
        }
    }
}

/// In tiles, about its centre.
fn paint_tile(pen: &Pen, field: &Map, tile: Vec2) {
    let (block, mut rng) = (centre_of(tile, BLOCK), scatter(tile));
    let checker = ((block.x + block.y) / BLOCK) as u32 % 2;
    let tone = rgb(0x283146).mix(rgb(0x2d374e), checker as f32 * 0.6 + scatter(block).unit() * 0.4);
    pen.fill(UNIT, GROOVE);
    pen.fill(within_tile((block - tile) / PIECE * 0.04, 0.5), tone);
    if rng.chance(0.25) {
        pen.dot(nudged(Vec2::ZERO, 0.4, &mut rng), rng.range(0.03, 0.07), rgba(0xffffff10));
    }
    let found = field.around(tile, PIECE);
    if found == Terrain::Water.bit() || found == Terrain::Ice.bit() {
        stamp(pen, field, tile, field.get(tile));
    }
    // Walls cast their shadows down and to the right, so those of three neighbours reach this tile.
    let (walls, faces, shadows) = (Path::default(), Path::default(), Path::default());
    let mut wall = None;
    for piece in squares(&square(tile - PIECE / 2.0, PIECE), PIECE) {
        let (terrain, at) = (field.get(piece), (piece - tile) / TILE);
        let is_own = UNIT.contains(at);
        if terrain.bit() & WALLS != 0 && piece.min_element() > 0.0 {
            shadows.add(within_tile(at + 0.25, 0.25));
            if is_own {
                wall = Some(terrain);
                walls.add(within_tile(at, 0.25));
                if terrain == Terrain::Brick && field.get(piece + Vec2::Y * PIECE) != terrain {
                    faces.add(rect(at.x - 0.25, at.y, 0.5, 0.25, 0.0));
                }
            }
        } else if terrain == Terrain::Rubble && is_own {
            let mut rng = scatter(piece);
            pen.at(nudged(at, 0.14, &mut rng), rng.range(0.0, 3.0), rng.range(0.03, 0.09), || {
                pen.fill("M-1-.6H1V.6H-1Z", MORTAR.mix(BRICK, rng.unit()).fade(0.6));
            });
        }
    }
    pen.fill(&shadows, SHADOW);
    if let Some(terrain) = wall {
        pen.inside(&walls, || stamp(pen, field, tile, terrain));
        pen.fill(&faces, rgba(0x4a2028cc));
    }
}

/// As much of a square as is in the tile.
fn within_tile(centre: Vec2, reach: f32) -> Shape<'static> {
    Rect { min: UNIT.hold(centre - reach), max: UNIT.hold(centre + reach) }.into()
}

/// A whole tile of brick, steel, water or ice.
fn stamp(pen: &Pen, field: &Map, tile: Vec2, terrain: Terrain) {
    // The patch that the tile belongs to, as far as its neighbours. A whole block of steel is one plate.
    let (block, mut patch) = (centre_of(tile, BLOCK), UNIT);
    let mut key = Key::new("tile").with(terrain);
    for &way in &WAYS {
        let joins = match terrain {
            Terrain::Brick => false,
            Terrain::Steel => (block - tile).dot(way) > 0.0 && field.around(block, TILE) == terrain.bit(),
            _ => field.get(tile + way * TILE) == terrain,
        };
        key = key.with(joins);
        if joins {
            *(if way.x + way.y > 0.0 { &mut patch.max } else { &mut patch.min }) += way;
        }
    }
    // From its corner, which is on a whole pixel.
    pen.at(UNIT.min, 0.0, 1.0, || {
        pen.layer(key, Rect::new(0.0, 0.0, 1.0, 1.0), &|pen| {
            pen.at(UNIT.max, 0.0, 1.0, || {
                pen.inside(UNIT, || match terrain {
                    Terrain::Brick => brick(pen),
                    Terrain::Steel => steel(pen, &patch),
                    Terrain::Water => water(pen, &patch),
                    _ => ice(pen, &patch),
                });
            });
        });
    });
    vary(pen, terrain, scatter(tile).unit());
}

/// What sets a tile apart from others of its kind. `luck` is 0–1.
fn vary(pen: &Pen, terrain: Terrain, luck: f32) {
    const SPARKLE: &str = "M-.1-.3Q-.07-.13 .1-.1Q-.07-.07-.1 .1Q-.13-.07-.3-.1Q-.13-.13-.1-.3Z";
    const CRACK: &str = "M-.35 .2l.25-.2l.2 .15l.25-.3M.1 .15l.05 .2";
    match terrain {
        Terrain::Brick => pen.fill(rect(-0.46, -0.39, 0.92, 0.35, 0.0), rgb(0x98493a).mix(BRICK, luck)),
        Terrain::Water if luck < 0.4 => pen.stroke("M-.3 .06q.15 .16 .3 0q.15 .16 .3 0", rgb(0x8fd4ff), 0.07),
        Terrain::Water => pen.fill(oval(0.0, luck * 0.4 - 0.2, 0.3, 0.11, 0.0), rgb(0x2873c0)),
        Terrain::Ice if luck < 0.16 => {
            pen.stroke(if luck < 0.08 { SPARKLE } else { CRACK }, rgb(0xc4e6f7), 0.045)
        }
        _ => {}
    }
}

fn brick(pen: &Pen) {
    pen.fill(UNIT, MORTAR);
    pen.fill("M-.46-.46h.92v.42h-.92ZM-.96 .04h.92v.42h-.92ZM.04 .04h.92v.42h-.92Z", rgb(0xc2704f));
    // The lower bricks run on into the next tile, so their tone never varies.
    pen.fill("M-.96 .11h.92v.35h-.92ZM.04 .11h.92v.35h-.92Z", rgb(0xa6553e));
}

/// A rounded slab with one colour along its top and left, and another along its bottom and right.
fn bevelled(pen: &Pen, area: Rect, corner: f32, [face, upper, lower]: [Colour; 3], depth: f32) {
    let slab = Shape::Rect { area, corner };
    pen.fill(slab, face);
    pen.crescent(slab, -0.08, -0.08, lower);
    pen.crescent(slab, 0.09, depth, upper);
}

fn steel(pen: &Pen, plate: &Rect) {
    const FLANK: Colour = rgb(0x3c4763);
    const LIT: Colour = rgb(0xbcc9de);
    const DARK: Colour = rgb(0x5e6d8c);
    let (mut top, size) = (*plate, plate.max.x - plate.min.x);
    top.max.y -= size * 0.12;
    pen.fill(Shape::Rect { area: *plate, corner: 0.12 }, FLANK);
    bevelled(pen, top, 0.1, [STEEL, LIT, DARK], 0.08);
    bevelled(pen, top.grown(size * -0.25), 0.1, [rgb(0xa0afc7), LIT, DARK], 0.08);
    if size > 1.0 {
        // A rivet, in the corner of the plate that this tile has.
        pen.dot(top.grown(-0.29).hold(top.centre() * -9.0), 0.075, FLANK);
    }
}

fn water(pen: &Pen, patch: &Rect) {
    let area = patch.grown(-0.05);
    pen.stroke(Shape::Rect { area, corner: 0.4 }, rgb(0x46557a), 0.14);
    bevelled(pen, area, 0.4, [rgb(0x1d62ad), rgb(0x143f7c), rgb(0x5aa9e6)], 0.28);
}

fn ice(pen: &Pen, patch: &Rect) {
    bevelled(pen, *patch, 0.3, [rgb(0x5d8db0), rgb(0x3f6a90), rgb(0xa9d6ee)], 0.1);
    pen.stroke("M-1 .5L.5-1M-.5 1L1-.5", rgba(0xd8f4ff22), 0.22);
}
