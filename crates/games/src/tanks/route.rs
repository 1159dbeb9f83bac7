//! Cheapest paths for a tank, over the corners of the tile grid. Brick is slow but passable.

use pursuit_sim::{Rect, Vec2, vec2};

use super::course::Course;
use super::geometry::{PIECES, TILE, TILES, WAYS, snap};
use super::map::{Map, Terrain};
use super::tank::Tank;

/// Corners along each side. A tank cannot be centred on the outermost, which saves checking bounds.
const SPAN: usize = TILES + 1;
const CORNERS: usize = SPAN * SPAN;
/// More than any path costs, and small enough to add up.
const NO_WAY: u32 = 1 << 20;
/// The cost of a move of one tile over open ground.
const MOVE: u32 = 4;
/// What each corner in a shunned area adds.
const SHUNNED: u32 = 40;
pub const NOWHERE: Rect = Rect::sized(Vec2::ZERO);

/// The cost of reaching a goal from every corner.
pub struct Route([u32; CORNERS]);

impl Route {
    /// Paths go round `shunned` where they can.
    pub fn new(field: &Map, goal: Vec2, shunned: &Rect) -> Self {
        let (mut tolls, mut route) = ([NO_WAY; CORNERS], Self([NO_WAY; CORNERS]));
        for y in 1..TILES {
            for x in 1..TILES {
                let mut toll = MOVE + SHUNNED * u32::from(shunned.contains(vec2(x as f32, y as f32) * TILE));
                for piece in 0..16 {
                    let (row, column) = (y * 2 - 2 + piece / 4, x * 2 - 2 + piece % 4);
                    toll += toll_of(field.pieces[row * PIECES + column]);
                }
                tolls[y * SPAN + x] = toll;
            }
        }
        let costs = &mut route.0;
        costs[corner_of(goal)] = 0;
        // Sweeps down and up the field in turn settle in a few rounds, and need no queue.
        let (mut is_settled, mut is_down) = (false, true);
        while !std::mem::replace(&mut is_settled, true) {
            for count in SPAN..CORNERS - SPAN {
                let at = if is_down { count } else { CORNERS - 1 - count };
                let cost =
                    costs[at - 1].min(costs[at + 1]).min(costs[at - SPAN]).min(costs[at + SPAN]) + tolls[at];
                if cost < costs[at] {
                    (costs[at], is_settled) = (cost, false);
                }
            }
            is_down = !is_down;
        }
        route
    }

    /// On a map with no base it leads from nowhere.
    pub fn to_base(map: &Map) -> Self {
        Self::new(&map.built(), map.base.unwrap_or_default(), &NOWHERE)
    }

    pub fn leads_from(&self, at: Vec2) -> bool {
        self.cost(at) < NO_WAY
    }

    /// The first move from the corner nearest to a tank. Between equals it keeps straight on.
    pub fn course(&self, tank: &Tank) -> Course {
        let (corner, mut course, mut least) = (snap(tank.at, TILE), Course::default(), NO_WAY * 2);
        for &way in &WAYS {
            let cost = self.cost(corner + way * TILE) * 2 + u32::from(way != tank.facing);
            if cost < least {
                (least, course) = (cost, Course { corner, way });
            }
        }
        course
    }

    fn cost(&self, point: Vec2) -> u32 {
        self.0[corner_of(point)]
    }
}

fn corner_of(point: Vec2) -> usize {
    let place = point / TILE + 0.5;
    (place.y as usize).min(TILES) * SPAN + (place.x as usize).min(TILES)
}

/// What each piece under a tank adds to the cost of a move.
fn toll_of(terrain: Terrain) -> u32 {
    match terrain {
        Terrain::Ground | Terrain::Bush | Terrain::Ice | Terrain::Rubble => 0,
        Terrain::Brick => 1,
        Terrain::Base => 20,
        Terrain::Steel | Terrain::Water => NO_WAY,
    }
}
