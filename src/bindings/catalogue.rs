//! The games, as menus describe them.

use pursuit_games::{CATALOGUE, Mode};
use pursuit_locale::Text;
use pursuit_run::Request;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::{Refusal, from_js, to_js};
use crate::draw::{Glyph, glyph};
use crate::views::{Presentation, presentation_of};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GameInfo {
    id: &'static str,
    name: Text,
    pitch: Text,
    level_name: Text,
    /// A CSS colour.
    accent: &'static str,
    /// What its bot plays on the home screen.
    preview: Request,
    rules: u32,
    modes: Vec<ModeInfo>,
    /// Each one's name and CSS colour.
    liveries: Vec<(Text, String)>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ModeInfo {
    id: &'static str,
    name: Text,
    help: Text,
    players: usize,
    is_ranked: bool,
    edits_map: bool,
}

#[wasm_bindgen]
pub fn games() -> Vec<Ts<GameInfo>> {
    CATALOGUE.iter().map(|game| to_js(&GameInfo::of(presentation_of(game)))).collect()
}

/// A letter of the stroke alphabet, for the headings of menus.
#[wasm_bindgen(js_name = glyphOf)]
pub fn glyph_of(letter: char) -> Option<Ts<Glyph>> {
    glyph(letter).as_ref().map(to_js)
}

/// Refuses a request that could not be played.
#[wasm_bindgen(js_name = checkRequest)]
pub fn check_request(request: Ts<Request>) -> Result<(), Refusal> {
    from_js(request).check()?;
    Ok(())
}

impl GameInfo {
    fn of(&Presentation { game, accent, preview, liveries, .. }: &Presentation) -> Self {
        let describe = |&Mode { id, name, help, players, is_ranked, edits_map }| ModeInfo {
            id,
            name,
            help,
            players,
            is_ranked,
            edits_map,
        };
        Self {
            id: game.id,
            name: game.name,
            pitch: game.pitch,
            level_name: game.level_name,
            accent,
            preview: Request { game: game.id.into(), params: preview.into(), ..Request::default() },
            rules: game.rules,
            liveries: liveries.iter().map(|&(name, colour)| (name, format!("#{:08x}", colour.0))).collect(),
            modes: game.modes.iter().map(describe).collect(),
        }
    }
}
