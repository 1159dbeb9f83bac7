//! Saves cross to JavaScript as text, so that they outlive a crash of the module. None is an empty one.

use pursuit_games::CATALOGUE;
use pursuit_locale::Message;
use pursuit_run::medals::GameMedals;
use pursuit_run::save::{Imported, RunRecord, Save, SaveEdit, SavedMap};
use pursuit_run::summary::{DailySummary, TitleSummary, UnfinishedSummary};
use pursuit_run::{Moment, Request, Uid};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::{Refusal, fresh_id, from_js, now, to_js};
use super::player::Player;

/// What menus show of a save.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SaveContents {
    /// Table by table, best first.
    records: Vec<RunRecord>,
    /// Latest first.
    unfinished: Vec<UnfinishedSummary>,
    maps: Vec<MapRow>,
    /// For each game.
    medals: Vec<GameMedals>,
    /// Names and values.
    settings: Vec<(String, String)>,
    has_earnings: bool,
    next_turn: u64,
}

#[derive(Serialize, Tsify)]
struct MapRow {
    id: Uid,
    map: SavedMap,
}

#[derive(Serialize, Tsify)]
pub struct ImportResult {
    save: String,
    added: Imported,
}

/// A player's own map, as a run has it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PresentMap {
    code: String,
    name: String,
    kept_as: Option<Uid>,
}

pub(super) fn read_save(written: Option<String>) -> Result<Save, Message> {
    written.as_deref().map_or(Ok(Save::default()), Save::read)
}

#[wasm_bindgen(js_name = saveContents)]
pub fn save_contents(save: Option<String>) -> Result<Ts<SaveContents>, Refusal> {
    let save = read_save(save)?;
    let settings = save.settings.iter().filter_map(|(name, kept)| Some((name.clone(), kept.value.clone()?)));
    Ok(to_js(&SaveContents {
        records: save.records.iter().cloned().collect(),
        unfinished: save.runs.latest().filter_map(|(_, run)| UnfinishedSummary::of(run)).collect(),
        maps: save.maps.iter().map(|(id, map)| MapRow { id, map: map.clone() }).collect(),
        medals: CATALOGUE.iter().map(|game| GameMedals::of(game, &save)).collect(),
        settings: settings.collect(),
        has_earnings: save.has_earnings(),
        next_turn: save.next_turn(),
    }))
}

#[wasm_bindgen(js_name = mergeSaves)]
pub fn merge_saves(save: Option<String>, added: Option<String>) -> Result<String, Refusal> {
    let mut save = read_save(save)?;
    save.merge(read_save(added)?);
    Ok(save.write()?)
}

#[wasm_bindgen(js_name = importSave)]
pub fn import_save(save: Option<String>, file: &str) -> Result<Ts<ImportResult>, Refusal> {
    let (save, added) = read_save(save)?.import(Save::read(file)?)?;
    Ok(to_js(&ImportResult { save: save.write()?, added }))
}

#[wasm_bindgen(js_name = editSave)]
pub fn edit_save(save: Option<String>, edit: Ts<SaveEdit>) -> Result<String, Refusal> {
    let mut save = read_save(save)?;
    save.edit(from_js(edit))?;
    Ok(save.write()?)
}

#[wasm_bindgen(js_name = titleSummary)]
pub fn title_summary(request: Ts<Request>, save: Option<String>) -> Result<Ts<TitleSummary>, Refusal> {
    Ok(to_js(&TitleSummary::of(&from_js(request).check()?, &read_save(save)?, now())))
}

#[wasm_bindgen(js_name = dailySummary)]
pub fn daily_summary(save: Option<String>) -> Result<Ts<DailySummary>, Refusal> {
    let utc_offset = js_sys::Date::new_0().get_timezone_offset() as i64 * -60_000;
    Ok(to_js(&DailySummary::of(&read_save(save)?, now(), utc_offset)))
}

#[wasm_bindgen]
impl Player {
    /// A small save of all that the run has earned or made, and where it stands. `turn` is the save's next.
    pub fn news(&mut self, turn: f64, is_at_rest: bool) -> Result<String, Refusal> {
        let moment = if is_at_rest { Moment::AtRest } else { Moment::InPlay };
        Ok(self.playback.session.news(turn as u64, moment).write()?)
    }

    /// Call it before taking news at rest, in case another tab has played the same run.
    pub fn reconcile(&mut self, save: Option<String>) -> Result<(), Refusal> {
        self.playback.session.reconcile(&read_save(save)?);
        Ok(())
    }

    #[wasm_bindgen(js_name = presentMap)]
    pub fn present_map(&self, save: Option<String>) -> Result<Option<Ts<PresentMap>>, Refusal> {
        let session = &self.playback.session;
        let Some(code) = session.run().map() else { return Ok(None) };
        let name = session.map_name(&read_save(save)?).into();
        Ok(Some(to_js(&PresentMap { code, name, kept_as: session.kept_map() })))
    }

    /// Makes the editor's map a draft again, after keeping it has been undone.
    #[wasm_bindgen(js_name = draftAgain)]
    pub fn draft_again(&mut self, save: Option<String>) -> Result<(), Refusal> {
        self.playback.session.draft_again(&read_save(save)?);
        Ok(())
    }

    /// The save with the present map kept in it.
    #[wasm_bindgen(js_name = keepMap)]
    pub fn keep_map(&mut self, save: Option<String>, name: &str, as_copy: bool) -> Result<String, Refusal> {
        let mut save = read_save(save)?;
        self.playback.session.keep_map(name, as_copy, fresh_id(), &mut save)?;
        Ok(save.write()?)
    }
}
