//! The ways to begin a run, and the set-up that each one gives.

use pursuit_locale::Message;
use pursuit_sim::params::{Difficulty, ParamValues};
use pursuit_sim::{Checkpoint, Setup};
use serde::Deserialize;

use crate::request::read_map;
use crate::save::{Save, UnfinishedRun};
use crate::{Action, CheckedRequest, Identity, Origin, Run, daily};

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Start {
    /// From the request alone, whatever is stored. This is how a script starts.
    AsRequested,
    /// A person's Play, which adds their difficulty, and their draft in an editor.
    Play,
    /// The unfinished run in the save.
    Continue,
    /// From the level picker.
    Level {
        level: u32,
    },
    PlayMap {
        code: String,
    },
    EditMap {
        code: String,
    },
    /// Restart, or Play again: the present set-up as it has been tuned. Where the game retries a later
    /// level, the same run goes on.
    Again,
    /// The same run, on from its win.
    KeepGoing,
    /// The same seed, with one parameter set to a value as typed.
    WithParam {
        name: String,
        typed: String,
    },
    /// The present set-up, with every parameter at its default.
    DefaultParams,
}

/// What a start needs from outside.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub save: &'a Save,
    /// In milliseconds since 1970.
    pub now: u64,
    /// Used if nothing else gives the run a seed.
    pub fresh_seed: u32,
}

/// What a start comes to.
pub(crate) enum Next {
    /// The present run goes on, by this action.
    SameRun(Action),
    NewRun {
        setup: Setup,
        identity: Identity,
        /// Whether it takes over what was earned under other parameters.
        is_assisted: bool,
    },
}

impl Start {
    pub(crate) fn resolve(
        &self,
        request: &CheckedRequest,
        present: &Run,
        context: Context,
    ) -> Result<Next, Message> {
        let played = || played_setup(request, context);
        let again = || repeated_setup(present, request.seed.unwrap_or(context.fresh_seed));
        let mut setup = match self {
            Self::Again if present.retry_point().is_some() => return Ok(Next::SameRun(Action::Retry)),
            Self::KeepGoing => return Ok(Next::SameRun(Action::KeepGoing)),
            Self::AsRequested => request.setup(context.fresh_seed),
            Self::Play => played(),
            Self::Continue => {
                unfinished_run(request, context.save).map_or_else(played, |run| run.setup(request))
            }
            Self::Level { level } => Setup { resume: Some(Checkpoint::at(*level)), ..played() },
            Self::PlayMap { code } => {
                let mode = if present.mode().edits_map { &request.game.modes[0] } else { present.mode() };
                Setup { mode: mode.id, map: read_map(request.game, mode, code)?, ..played() }
            }
            Self::EditMap { code } => {
                let mode = request.game.modes.iter().find(|mode| mode.edits_map).unwrap_or(request.mode);
                Setup { mode: mode.id, map: read_map(request.game, mode, code)?, ..played() }
            }
            Self::Again => again(),
            Self::WithParam { name, typed } => {
                let mut setup = repeated_setup(present, present.setup().seed);
                setup.params.set(setup.params.tuning(name, typed)?)?;
                setup.resume.take_if(|_| name == "level");
                setup
            }
            Self::DefaultParams => Setup { params: ParamValues::defaults(&request.game.params), ..again() },
        };
        // A sandbox keeps its armies through a reset. A campaign starts over.
        setup.resume.take_if(|_| *self == Self::DefaultParams && present.mode().is_ranked);
        let is_assisted =
            matches!(self, Self::WithParam { .. }) && setup.resume.is_some() && setup.level() > 1;
        let identity = Identity { began: context.now, origin: self.origin(request, &setup, context.now) };
        Ok(Next::NewRun { setup, identity, is_assisted })
    }

    pub(crate) fn origin(&self, request: &CheckedRequest, setup: &Setup, now: u64) -> Origin {
        let day = daily::day_of(now);
        if daily::challenge(day).is_set_up_by(request.game, setup) {
            Origin::Daily { day }
        } else if matches!(self, Self::Level { .. }) {
            Origin::LevelPicker
        } else if request.seed.is_some() || request.map.is_some() {
            Origin::Link
        } else {
            Origin::FreePlay
        }
    }
}

/// What a person's Play gives.
pub(crate) fn played_setup(request: &CheckedRequest, context: Context) -> Setup {
    let mut setup = request.setup(context.fresh_seed);
    if request.takes_difficulty {
        setup.params.set_difficulty(context.save.difficulty());
    }
    if request.mode.edits_map && setup.map.is_none() {
        setup.map = context.save.draft(request.game).map(String::from);
    }
    setup
}

fn repeated_setup(run: &Run, seed: u32) -> Setup {
    let resume = run.world().checkpoints().retry;
    Setup { mode: run.mode().id, seed, params: run.params().clone(), map: run.map(), resume }
}

/// The unfinished run in the save, unless the request is for some other run.
pub(crate) fn unfinished_run(request: &CheckedRequest, save: &Save) -> Option<UnfinishedRun> {
    let run = save.unfinished_run(request.game, request.mode)?;
    let is_that_seed =
        request.seed.is_none_or(|seed| seed == run.seed && run.difficulty == Difficulty::Normal);
    (is_that_seed && !request.is_custom()).then_some(run)
}
