//! A map being painted.

use pursuit_sim::{Rect, Vec2, digest};

use super::command::{Brush, EditorCommand};
use super::geometry::{BOUNDS, HALF, mirrored, square};
use super::map::{Map, Terrain};

const MOST_UNDOS: usize = 100;

#[derive(Clone)]
pub struct Editor {
    pub is_mirrored: bool,
    is_mid_stroke: bool,
    /// Earlier drafts, oldest first.
    history: Vec<Map>,
    pub draft: Map,
}

digest!(Editor { is_mirrored, is_mid_stroke, history, draft });

impl Editor {
    pub fn new(draft: Map) -> Self {
        Self { draft, is_mirrored: false, history: Vec::new(), is_mid_stroke: false }
    }

    pub fn can_undo(&self) -> bool {
        !self.history.is_empty()
    }

    pub fn edit(&mut self, command: EditorCommand) {
        match command {
            EditorCommand::Paint { brush, at } => return self.paint(brush, at.into()),
            EditorCommand::Undo => self.draft = self.history.pop().unwrap_or(self.draft),
            EditorCommand::Clear => {
                self.is_mid_stroke = false;
                self.change_to(&Map::bare());
            }
            EditorCommand::Mirror => self.is_mirrored = !self.is_mirrored,
            EditorCommand::BeginStroke | EditorCommand::StopTest => {}
        }
        self.is_mid_stroke = false;
    }

    fn paint(&mut self, brush: Brush, point: Vec2) {
        if !BOUNDS.contains(point) {
            return;
        }
        let mut map = self.draft;
        match brush.terrain {
            Terrain::Base => map.place_base(point),
            Terrain::Rubble => return,
            terrain => {
                let area = brush.footprint(point);
                let twin = self.is_mirrored.then(|| Rect::spanning(mirrored(area.min), mirrored(area.max)));
                for area in [Some(area), twin].into_iter().flatten() {
                    map.paint(&area, terrain);
                    // Painting bare ground over the base removes it.
                    map.base
                        .take_if(|base| terrain == Terrain::Ground && square(*base, HALF).overlaps(&area));
                }
            }
        }
        self.change_to(&map);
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
