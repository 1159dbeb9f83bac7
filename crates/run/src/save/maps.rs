//! The player's own maps, kept or still being drafted.

use std::collections::BTreeSet;

use pursuit_locale::{Message, Text, grouped};
use serde::{Deserialize, Serialize};

use super::Save;
use crate::Uid;
use crate::request::LONGEST_NAME;

/// Drafts are not counted, since an editor cannot refuse a stroke.
pub const MOST_MAPS: usize = 2000;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SavedMap {
    pub game: String,
    /// A draft may have none.
    pub name: String,
    pub code: String,
    pub kind: MapKind,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum MapKind {
    Kept,
    /// Begun on bare ground.
    Draft,
    /// Changes to a kept map.
    DraftOfMap(Uid),
    /// Changes to the map with this code, from a link.
    DraftOfLink(String),
}

impl MapKind {
    pub(super) fn is_possible(&self) -> bool {
        !matches!(self, Self::DraftOfMap(id) if !id.is_possible())
    }
}

impl Save {
    /// Adds a map or replaces it. A kept one's name gets a number if another has it.
    pub(crate) fn put_map(&mut self, id: Uid, mut map: SavedMap) -> Result<(), Message> {
        if map.kind == MapKind::Kept {
            let mut others = self.kept_names();
            if let Some(old) = self.maps.get(id).filter(|old| old.kind == MapKind::Kept) {
                others.release(old);
            }
            others.claim(&mut map)?;
        }
        self.maps.set(id, Some(map), self.next_turn());
        Ok(())
    }

    pub(super) fn kept_names(&self) -> KeptNames {
        let kept = self.maps.iter().filter(|(_, map)| map.kind == MapKind::Kept);
        let mut names = BTreeSet::new();
        names.extend(kept.map(|(_, map)| KeptNames::key(&map.game, &map.name)));
        KeptNames(names)
    }
}

/// The names that are in use.
pub(super) struct KeptNames(BTreeSet<String>);

impl KeptNames {
    /// Takes the map's name, with a number added if need be.
    pub fn claim(&mut self, map: &mut SavedMap) -> Result<(), Message> {
        if self.0.len() >= MOST_MAPS {
            return Err(Text("maps.too_many").with("most", grouped(MOST_MAPS as u32)));
        }
        let wanted = shortened(map.name.trim(), LONGEST_NAME);
        let stem = shortened(&wanted, LONGEST_NAME - " 2000".len());
        let mut names = std::iter::once(wanted).chain((2..).map(|copy| format!("{stem} {copy}")));
        map.name =
            names.find(|name| self.0.insert(Self::key(&map.game, name))).expect("the numbers never end");
        Ok(())
    }

    fn release(&mut self, map: &SavedMap) {
        self.0.remove(&Self::key(&map.game, &map.name));
    }

    fn key(game: &str, name: &str) -> String {
        format!("{game}/{name}")
    }
}

/// To at most `most` UTF-16 units, as a link counts them.
fn shortened(name: &str, most: usize) -> String {
    let mut length = 0;
    let fits = |letter: &char| {
        length += letter.len_utf16();
        length <= most
    };
    name.chars().take_while(fits).collect()
}
