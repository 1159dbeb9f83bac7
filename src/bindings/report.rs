//! What a [`Player`] tells the menus about its run.

use pursuit_games::Choice;
use pursuit_locale::{Message, Text};
use pursuit_run::summary::{ResultsSummary, challenge_link};
use pursuit_run::{Origin, Phase, Request, Uid};
use pursuit_sim::params::{Difficulty, Param};
use pursuit_sim::{Outcome, State, Status};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::{Refusal, to_js};
use super::player::Player;
use super::saves::read_save;
use crate::input::Steering;
use crate::views::Toolbar;

/// What changes from frame to frame.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RunStatus {
    phase: Phase,
    outcome: Option<Outcome>,
    step: u32,
    score: u32,
    lives: u32,
    level: u32,
    is_ranked: bool,
    /// Whether another frame would look different.
    is_moving: bool,
    /// Whether there is any `news` for the save.
    has_news: bool,
    steers: Steers,
    /// The names of those that the run has earned.
    medals: Vec<Text>,
    /// Given once.
    notice: Option<Message>,
}

/// What pointers and keys work.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
enum Steers {
    Nothing,
    Board,
    Player,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RunDetails {
    game: &'static str,
    mode: &'static str,
    seed: u32,
    /// The run's own.
    id: Uid,
    difficulty: Difficulty,
    /// The parameters in effect that differ from their defaults.
    query: String,
    flaw: Option<Message>,
    /// Whether to start again is to retry the present level.
    can_retry: bool,
    /// Whether a change or help keeps it from counting as it otherwise would.
    is_assisted: bool,
    /// Those that affect this mode.
    params: Vec<ParamSetting>,
    choices: Vec<ChoiceCard>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct ParamSetting {
    param: Param,
    /// As it would be typed.
    value: String,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct ChoiceCard {
    name: Text,
    help: Text,
}

#[wasm_bindgen]
impl Player {
    pub fn status(&mut self) -> Ts<RunStatus> {
        let notice = self.playback.session.take_notice();
        let (playback, session) = (&self.playback, &self.playback.session);
        let Status { state, score, lives, level } = session.run().status();
        to_js(&RunStatus {
            phase: session.phase(),
            outcome: if let State::Over(outcome) = state { Some(outcome) } else { None },
            step: session.run().steps(),
            score,
            lives,
            level,
            is_ranked: session.run().is_ranked(),
            is_moving: playback.is_moving() || self.renderer.pen.sprites().owes_a_frame(),
            has_news: session.has_news(),
            medals: session.new_medals().into(),
            steers: match playback.layout().steering {
                Steering::None => Steers::Nothing,
                Steering::Board => Steers::Board,
                Steering::Toward(_) | Steering::FourWay(_) => Steers::Player,
            },
            notice,
        })
    }

    pub fn details(&self) -> Ts<RunDetails> {
        let run = self.playback.session.run();
        let params = run.params().iter().filter(|(param, _)| param.affects(run.mode().id));
        to_js(&RunDetails {
            game: run.game().id,
            mode: run.mode().id,
            seed: run.setup().seed,
            id: run.identity().id,
            difficulty: run.params().difficulty(),
            query: run.params().query(),
            can_retry: run.retry_point().is_some(),
            is_assisted: run.mode().is_ranked
                && (run.is_assisted() || run.identity().origin == Origin::Lab && !run.is_ranked()),
            flaw: run.world().flaw().map(Message::from),
            params: params
                .map(|(param, value)| ParamSetting { param: param.clone(), value: param.write(value) })
                .collect(),
            choices: run
                .choices()
                .into_iter()
                .map(|Choice { name, help, .. }| ChoiceCard { name, help })
                .collect(),
        })
    }

    /// What opens this seed with the parameters, map and armies as they now stand.
    pub fn link(&self) -> Result<Ts<Request>, Refusal> {
        Ok(to_js(&Request::of(self.playback.session.run())?))
    }

    /// The same, with the score to beat.
    #[wasm_bindgen(js_name = challengeLink)]
    pub fn challenge_link(&self, save: Option<String>) -> Result<Ts<Request>, Refusal> {
        Ok(to_js(&challenge_link(&self.playback.session, &read_save(save)?)?))
    }

    /// The toolbar, if it has changed since the last call.
    #[wasm_bindgen(js_name = changedToolbar)]
    pub fn changed_toolbar(&mut self) -> Option<Ts<Toolbar>> {
        let toolbar = self.playback.toolbar();
        (self.shown_toolbar.as_ref() != Some(&toolbar)).then(|| to_js(self.shown_toolbar.insert(toolbar)))
    }

    /// Held in baked canvases.
    #[wasm_bindgen(js_name = canvasBytes)]
    pub fn canvas_bytes(&self) -> usize {
        self.renderer.bytes()
    }

    pub fn results(&self, save: Option<String>) -> Result<Ts<ResultsSummary>, Refusal> {
        Ok(to_js(&ResultsSummary::of(&self.playback.session, &read_save(save)?)))
    }
}
