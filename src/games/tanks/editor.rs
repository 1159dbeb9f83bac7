//! A map being painted.

use super::map::{BOUNDS, HALF, Map, TILE, Terrain, mirrored, snap};
use super::stages::BLOCK;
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
    pub draft: Map,
    pub is_mirrored: bool,
    pub is_testing: bool,
    /// Earlier drafts, oldest first.
    history: Vec<Map>,
    is_mid_stroke: bool,
}

impl Editor {
    pub fn new(draft: Map) -> Self {
        Self { draft, is_mirrored: false, is_testing: false, history: Vec::new(), is_mid_stroke: false }
    }

    pub fn can_undo(&self) -> bool {
        !self.history.is_empty()
    }

    /// Painting bare ground over the base removes it.
    pub fn paint(&mut self, tool: u8, point: Vec2) {
        if !BOUNDS.contains(point) {
            return;
        }
        let mut map = self.draft.clone();
        if let Some(&terrain) = Terrain::PAINTS.get(usize::from(tool & !FINE)) {
            let area = footprint(tool, point);
            let twin = Rect::spanning(mirrored(area.min), mirrored(area.max));
            for area in [area, if self.is_mirrored { twin } else { area }] {
                map.paint(area, terrain);
                map.base
                    .take_if(|base| terrain == Terrain::Ground && Rect::around(*base, HALF).overlaps(&area));
            }
        } else if tool & !FINE == Terrain::Base as u8 {
            map.place_base(point);
        }
        self.change_to(map);
    }

    pub fn obey(&mut self, order: u8) {
        self.is_mid_stroke = false;
        match order {
            UNDO => {
                if let Some(earlier) = self.history.pop() {
                    self.draft = earlier;
                }
            }
            CLEAR => self.change_to(Map::bare()),
            MIRROR => self.is_mirrored ^= true,
            _ => {}
        }
        self.is_mid_stroke = false;
    }

    fn change_to(&mut self, map: Map) {
        if map == self.draft {
            return;
        }
        let earlier = std::mem::replace(&mut self.draft, map);
        if !std::mem::replace(&mut self.is_mid_stroke, true) {
            if self.history.len() == MOST_UNDOS {
                self.history.remove(0);
            }
            self.history.push(earlier);
        }
    }
}

/// What a tool covers when it is used at `point`.
pub fn footprint(tool: u8, point: Vec2) -> Rect {
    if tool & !FINE == Terrain::Base as u8 {
        return Rect::around(BOUNDS.grown(-HALF).hold(snap(point, TILE)), HALF);
    }
    let side = if tool & FINE == 0 { BLOCK } else { TILE };
    Rect::around(((point / side).floor() + 0.5) * side, side / 2.0)
}
