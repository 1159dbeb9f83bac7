//! A map being painted.

use super::geometry::{BLOCK, BOUNDS, HALF, TILE, centre_of, mirrored, square};
use super::map::{Map, Terrain, base_site};
use crate::sim::{Rect, Vec2};

/// The tool of a [`Command::Apply`](crate::sim::Command::Apply) is a [`Terrain`]'s number. With this
/// added it paints one tile, and without it a block of four.
pub const FINE: u8 = 8;

// The orders of a `Command::Order`.
/// What is painted next is a new step to undo.
pub const NEW_STROKE: u8 = 16;
pub const UNDO: u8 = 17;
pub const CLEAR: u8 = 18;
/// Turns painting in both halves at once on or off.
pub const MIRROR: u8 = 19;
/// Leaves a test.
pub const EDIT: u8 = 20;

const MOST_UNDOS: usize = 100;

pub struct Editor {
    pub is_mirrored: bool,
    is_mid_stroke: bool,
    /// Earlier drafts, oldest first.
    history: Vec<Map>,
    pub draft: Map,
}

impl Editor {
    pub fn new(draft: Map) -> Self {
        Self { draft, is_mirrored: false, history: Vec::new(), is_mid_stroke: false }
    }

    pub fn can_undo(&self) -> bool {
        !self.history.is_empty()
    }

    pub fn paint(&mut self, tool: u8, point: Vec2) {
        if !BOUNDS.contains(point) {
            return;
        }
        let mut map = self.draft;
        if let Some(&terrain) = Terrain::PAINTS.get(usize::from(tool & !FINE)) {
            let mut area = footprint(tool, point);
            for _ in 0..=u8::from(self.is_mirrored) {
                map.paint(&area, terrain);
                // Painting bare ground over the base removes it.
                map.base.take_if(|base| terrain == Terrain::Ground && square(*base, HALF).overlaps(&area));
                (area.min.x, area.max.x) = (mirrored(area.max).x, mirrored(area.min).x);
            }
        } else if tool & !FINE == Terrain::Base as u8 {
            map.place_base(point);
        }
        self.change_to(&map);
    }

    pub fn obey(&mut self, order: u8) {
        self.is_mid_stroke = false;
        match order {
            UNDO => {
                if let Some(earlier) = self.history.pop() {
                    self.draft = earlier;
                }
            }
            CLEAR => self.change_to(&Map::bare()),
            MIRROR => self.is_mirrored ^= true,
            _ => {}
        }
        self.is_mid_stroke = false;
    }

    fn change_to(&mut self, map: &Map) {
        if *map != self.draft && !std::mem::replace(&mut self.is_mid_stroke, true) {
            if self.history.len() == MOST_UNDOS {
                self.history.remove(0);
            }
            self.history.push(self.draft);
        }
        self.draft = *map;
    }
}

/// What a tool covers when it is used at `point`.
pub fn footprint(tool: u8, point: Vec2) -> Rect {
    if tool & !FINE == Terrain::Base as u8 {
        return square(base_site(point), HALF);
    }
    let side = if tool & FINE == 0 { BLOCK } else { TILE };
    square(centre_of(point, side), side / 2.0)
}
