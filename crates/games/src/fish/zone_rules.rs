//! Lays out a stage's hazards, current and darkness.

use super::items::{FIRST_HAZARD, ItemKind};
use super::world::FishWorld;
use super::zone::{Hazards, STAGES_A_ZONE, Zone};

/// At the heart of a stream, in units a second.
const STREAM_SPEED: f32 = 55.0;
impl FishWorld {
    /// How many stages of its zone came before this one.
    pub fn depth(&self) -> u32 {
        (self.stage - 1) % STAGES_A_ZONE
    }

    pub(super) fn enter_zone(&mut self) {
        let (zone, plenty) = (Zone::of(self.stage), self.params.hazards);
        self.stream = if zone == Zone::Vents { STREAM_SPEED * plenty.min(1.3) } else { 0.0 };
        self.is_dark = zone == Zone::Abyss && plenty > 0.0;
        let Hazards { jellyfish, mines } = zone.hazards(self.depth());
        for slot in FIRST_HAZARD..self.items.len() {
            let count = (slot + 1 - FIRST_HAZARD) as f32 / (plenty * self.relative_area);
            let kind = if count <= jellyfish as f32 {
                ItemKind::Jellyfish
            } else if count <= (jellyfish + mines) as f32 {
                ItemKind::Mine
            } else {
                ItemKind::Gone
            };
            let at = self.clear_point(false);
            self.put(slot, kind, at, 0);
        }
    }
}
