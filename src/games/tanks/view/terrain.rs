//! The ground and walls, baked as one layer in which only changed tiles are painted again, and the
//! bushes that are drawn over the tanks.

use crate::draw::shape::{Path, Shape, oval, rect};
use crate::draw::{Colour, Key, Pen, rgb, rgba};
use crate::games::tanks::battle::Battle;
use crate::games::tanks::field::{Field, PIECE};
use crate::games::tanks::map::{BOUNDS, Map, TILE, Terrain, WAYS, squares};
use crate::games::tanks::stages::BLOCK;
use crate::sim::math::{self, TAU};
use crate::sim::{Rect, Rng, Vec2, vec2};

pub const BRICK: Colour = rgb(0xb25e42);
pub const STEEL: Colour = rgb(0x8494b0);
pub const SHADOW: Colour = rgba(0x05081466);
const MORTAR: Colour = rgb(0x6e342e);
const GROOVE: Colour = rgb(0x232b3d);
/// One tile, in the units of the tile painters.
const UNIT: Rect = Rect::new(0.0, 0.0, 1.0, 1.0);
/// The height of a wall's front face, in tiles.
const FACE: f32 = 0.24;

/// What the layer shows, once it has been drawn.
#[derive(Default)]
pub struct Ground(Option<(Field, Map)>);

impl Ground {
    /// In world units.
    pub fn draw(&mut self, pen: &Pen, battle: &Battle) {
        let (key, field, map) = (Key::new("tanks ground"), &battle.field, &battle.map);
        if !self.0.as_ref().is_some_and(|shown| shown.0 == *field && shown.1 == *map) {
            let shown = self.0.replace((field.clone(), map.clone()));
            // A tile's look depends on its neighbours: shadows, shores and plates.
            let is_stale = |tile| {
                shown.as_ref().is_none_or(|(old_field, old_map)| {
                    old_map.get(tile) != map.get(tile)
                        || squares(Rect::around(tile, TILE), PIECE)
                            .any(|at| old_field.get(at) != field.get(at))
                })
            };
            pen.retouch(key, &|pen| paint_tiles(pen, battle, &is_stale));
        }
        pen.layer(key, BOUNDS, &|pen| {
            pen.fill(BOUNDS, GROOVE);
            paint_tiles(pen, battle, &|_| true);
        });
    }
}

/// In world units. Only those within `span` are drawn.
pub fn draw_bushes(pen: &Pen, field: &Field, span: Rect) {
    for tile in squares(span, TILE).filter(|&tile| field.get(tile) == Terrain::Bush) {
        let mut rng = scatter(tile);
        let (variant, nudge) = (rng.below(5), rng.point_in(Rect::around(Vec2::ZERO, 3.0)));
        pen.at(tile + nudge, 0.0, TILE, || {
            pen.layer(Key::new("bush").with(variant), Rect::around(Vec2::ZERO, 1.0), &|pen| {
                bush(pen, variant)
            });
        });
    }
}

/// A block of one terrain, two units wide about the origin, for a tool's icon.
pub fn swatch(pen: &Pen, terrain: Terrain) {
    pen.fill(rect(-1.0, -1.0, 2.0, 2.0, 0.2), rgb(0x2d374e));
    for (quarter, corner) in squares(Rect::around(Vec2::ZERO, 1.0), 1.0).enumerate() {
        let joins = [0b0011, 0b0101, 0b1010, 0b1100][quarter];
        pen.at(corner - 0.5, 0.0, 1.0, || paint_tile(pen, terrain, joins, quarter as u32));
        if terrain == Terrain::Bush {
            pen.at(corner * 0.8, 0.0, 0.85, || bush(pen, quarter as u32));
        }
    }
}

/// The same numbers for the same place, every time.
#[inline(never)]
fn scatter(point: Vec2) -> Rng {
    Rng::stream(point.x as u32, point.y as u32)
}

fn paint_tiles(pen: &Pen, battle: &Battle, is_wanted: &dyn Fn(Vec2) -> bool) {
    for tile in squares(BOUNDS, TILE).filter(|&tile| is_wanted(tile)) {
        pen.at(tile - PIECE, 0.0, TILE, || {
            paint_floor(pen, tile);
            stamp_tile(pen, &battle.field, tile, Terrain::Water);
            stamp_tile(pen, &battle.field, tile, Terrain::Ice);
            paint_shadows_and_rubble(pen, battle, tile);
            stamp_tile(pen, &battle.field, tile, Terrain::Brick);
            stamp_tile(pen, &battle.field, tile, Terrain::Steel);
        });
    }
}

/// The centre of the block that a tile is a quarter of.
#[inline(never)]
fn block_of(tile: Vec2) -> Vec2 {
    ((tile / BLOCK).floor() + 0.5) * BLOCK
}

fn paint_floor(pen: &Pen, tile: Vec2) {
    let block = block_of(tile);
    let checker = ((block.x + block.y) / BLOCK) as u32 % 2;
    let tone = rgb(0x283146).mix(rgb(0x2d374e), checker as f32 * 0.6 + scatter(block).unit() * 0.4);
    let inward = (block - tile).signum() * 0.04;
    pen.fill(UNIT, GROOVE);
    pen.fill(Rect { min: inward.max(Vec2::ZERO), max: inward.min(Vec2::ZERO) + 1.0 }, tone);
    let mut rng = scatter(tile);
    if rng.chance(0.25) {
        pen.dot(rng.point_in(UNIT.grown(-0.1)), rng.range(0.03, 0.07), rgba(0xffffff10));
    }
}

fn paint_shadows_and_rubble(pen: &Pen, battle: &Battle, tile: Vec2) {
    let mut shadows = None;
    for piece in squares(Rect::around(tile - PIECE / 2.0, PIECE), PIECE) {
        let (terrain, at) = (battle.field.get(piece), (piece - tile) / TILE + 0.5);
        if matches!(terrain, Terrain::Brick | Terrain::Steel) && BOUNDS.contains(piece) {
            shadows
                .get_or_insert_with(Path::default)
                .add(Rect { min: UNIT.hold(at), max: UNIT.hold(at + 0.5) });
        } else if UNIT.contains(at) && battle.map.get(piece) == Terrain::Brick {
            let mut rng = scatter(piece);
            let colour = MORTAR.mix(BRICK, rng.unit()).fade(0.6);
            pen.at(rng.point_in(Rect::around(at, 0.14)), rng.range(0.0, TAU), rng.range(0.03, 0.09), || {
                pen.fill("M-1-.6H1V.6H-1Z", colour);
            });
        }
    }
    if let Some(shadows) = shadows {
        pen.fill(&shadows, SHADOW);
    }
}

/// Stamps the pieces of a tile that are of one terrain.
fn stamp_tile(pen: &Pen, field: &Field, tile: Vec2, terrain: Terrain) {
    let area = Rect::around(tile, PIECE);
    if !field.has(area, terrain) {
        return;
    }
    let block = block_of(tile);
    let (mut joins, mut variant) =
        (0, scatter(tile).below(if terrain == Terrain::Brick { 3 } else { 14 }).min(4));
    if terrain == Terrain::Steel {
        // A whole block of steel is one plate.
        let is_whole = field.survey(Rect::around(block, TILE)) == terrain.bit();
        joins = join_bits(&|way| is_whole && (block - tile).dot(way) > 0.0);
        variant = 0;
    } else if terrain != Terrain::Brick {
        joins = join_bits(&|way| field.get(tile + way * TILE) == terrain);
    }
    let (outline, faces) = (Path::default(), Path::default());
    for piece in squares(area, PIECE).filter(|&piece| field.get(piece) == terrain) {
        let corner = (piece - tile) / TILE + 0.25;
        outline.add(Rect { min: corner, max: corner + 0.5 });
        if terrain == Terrain::Brick && field.get(piece + Vec2::Y * PIECE) != terrain {
            faces.add(Rect { min: corner + vec2(0.0, 0.5 - FACE), max: corner + 0.5 });
        }
    }
    let key = Key::new("tile").with(terrain as u32).with(joins).with(variant);
    let stamp = || pen.layer(key, UNIT, &|pen| paint_tile(pen, terrain, joins, variant));
    if field.survey(area) == terrain.bit() {
        stamp()
    } else {
        pen.inside(&outline, stamp)
    }
    pen.fill(&faces, rgba(0x4a2028cc));
}

/// One bit for each of the [`WAYS`] in which a tile runs on into its neighbour.
fn join_bits(joins: &dyn Fn(Vec2) -> bool) -> u32 {
    WAYS.iter().rev().fold(0, |bits, &way| bits << 1 | u32::from(joins(way)))
}

fn paint_tile(pen: &Pen, terrain: Terrain, joins: u32, variant: u32) {
    // The patch that the tile belongs to, as far as its neighbours.
    let reach = |way: u32| (joins >> way & 1) as f32;
    let patch = Rect { min: vec2(-reach(2), -reach(3)), max: vec2(reach(1), reach(0)) + 1.0 };
    let mut rng = Rng::stream(variant, joins);
    pen.inside(UNIT, || match terrain {
        Terrain::Brick => brick(pen, variant),
        Terrain::Steel => steel(pen, patch),
        Terrain::Water => {
            let pool = Shape::Rect { area: patch.grown(-0.05), corner: 0.4 };
            pen.stroke(pool, rgb(0x46557a), 0.14);
            pen.fill(pool, rgb(0x1d62ad));
            pen.fill(oval(0.5, rng.range(0.3, 0.7), rng.range(0.25, 0.42), 0.11, 0.0), rgb(0x2873c0));
            pen.crescent(pool, -0.08, -0.08, rgb(0x5aa9e6));
            pen.crescent(pool, 0.12, 0.28, rgb(0x143f7c));
            if variant < 4 {
                pen.stroke("M.2 .56q.15 .16 .3 0q.15 .16 .3 0", rgb(0x8fd4ff), 0.07);
            }
        }
        Terrain::Ice => {
            let sheet = Shape::Rect { area: patch, corner: 0.3 };
            pen.fill(sheet, rgb(0x5d8db0));
            pen.inside(sheet, || pen.stroke("M-1 1.5L1.5-1M-1 2.5L2.5-1", rgba(0xd8f4ff22), 0.22));
            pen.crescent(sheet, 0.08, 0.1, rgb(0x3f6a90));
            pen.crescent(sheet, -0.07, -0.07, rgb(0xa9d6ee));
            let marks = [
                "M.4 .2Q.43 .37 .6 .4Q.43 .43 .4 .6Q.37 .43 .2 .4Q.37 .37 .4 .2Z",
                "M.15 .7l.25-.2l.2 .15l.25-.3M.6 .65l.05 .2",
            ];
            if let Some(&mark) = marks.get(variant as usize) {
                pen.stroke(mark, rgb(0xc4e6f7), 0.045);
            }
        }
        _ => {}
    });
}

fn brick(pen: &Pen, variant: u32) {
    pen.fill(UNIT, MORTAR);
    // The lower bricks run on into the next tile, so theirs is the one tone that never varies.
    for (x, y, tone) in [(0.04, 0.04, variant as f32 * 0.5), (-0.46, 0.54, 0.55), (0.54, 0.54, 0.55)] {
        pen.fill(rect(x, y, 0.92, 0.42, 0.06), rgb(0xc2704f));
        pen.fill(rect(x, y + 0.07, 0.92, 0.35, 0.06), rgb(0x98493a).mix(BRICK, tone));
    }
}

fn steel(pen: &Pen, plate: Rect) {
    let (lit, dark, face, size) = (rgb(0xbcc9de), rgb(0x5e6d8c), rgb(0x3c4763), plate.size().x);
    let top = Rect { max: plate.max - vec2(0.0, FACE * size / 2.0), ..plate };
    pen.fill(Shape::Rect { area: plate, corner: 0.12 }, face);
    for (area, colour) in [(top, STEEL), (top.grown(size * -0.25), STEEL.mix(lit, 0.5))] {
        let slab = Shape::Rect { area, corner: 0.1 };
        pen.fill(slab, colour);
        pen.crescent(slab, -0.08, -0.08, dark);
        pen.crescent(slab, 0.08, 0.08, lit);
    }
    if size > 1.0 {
        pen.dot(top.grown(-0.29).hold((vec2(0.5, 0.5) - top.centre()) * 9.0), 0.075, face);
    }
}

fn bush(pen: &Pen, variant: u32) {
    let mut rng = Rng::new(variant);
    let (radius, turn) = (rng.range(0.66, 0.78), rng.range(0.0, TAU));
    let tufts = [
        (vec2(0.1, 0.16), 1.05, rgba(0x05081440)),
        (Vec2::ZERO, 1.08, rgb(0x17553c)),
        (vec2(-0.04, -0.08), 0.82, rgb(0x206e46)),
        (vec2(-0.14, -0.2), rng.range(0.3, 0.52), rgb(0x328c50)),
    ];
    for (centre, share, colour) in tufts {
        let leaves = Path::default();
        leaves.add(oval(0.0, 0.0, 0.7, 0.7, 0.0));
        for leaf in 0..6 {
            let at = math::direction(leaf as f32 * TAU / 6.0) * 0.64;
            leaves.add(oval(at.x, at.y, 0.4, 0.4, 0.0));
        }
        pen.at(centre, turn, radius * share, || pen.fill(&leaves, colour));
    }
}
