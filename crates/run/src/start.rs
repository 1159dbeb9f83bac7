//! The ways to begin a run, and the set-up that each one gives.

use pursuit_games::Mode;
use pursuit_locale::{Message, Text};
use pursuit_sim::params::ParamValues;
use pursuit_sim::{Checkpoint, Setup, State};
use serde::Deserialize;

use crate::drafting::Drafting;
use crate::request::read_map;
use crate::save::{Asked, Save};
use crate::{Action, CheckedRequest, Identity, Origin, Run, Uid, daily, weekly};

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Start {
    /// From the request alone, whatever is stored. This is how a script starts.
    AsRequested,
    /// A person's Play, which adds their difficulty, and their draft in an editor.
    Play,
    /// One of the save's unfinished runs.
    Continue {
        run: Uid,
    },
    /// What the lab begins: as Play, but it displaces nothing, and unless it waits in set-up counts for nothing.
    Experiment,
    /// From the level picker.
    Level {
        level: u32,
    },
    /// One of the save's maps.
    PlayMap {
        map: Uid,
    },
    EditMap {
        map: Uid,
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
    pub fresh_id: Uid,
}

/// What a start comes to.
pub(crate) enum Next {
    /// The present run goes on, by this action.
    SameRun(Action),
    Continued(Uid),
    NewRun(Box<NewRun>),
}

pub(crate) struct NewRun {
    pub setup: Setup,
    pub identity: Identity,
    pub drafting: Drafting,
    /// Whether it takes over what was earned under other parameters.
    pub is_assisted: bool,
}

impl Start {
    pub(crate) fn resolve(
        &self,
        request: &CheckedRequest,
        present: &Run,
        drafting: &Drafting,
        context: Context,
    ) -> Result<Next, Message> {
        let again = |seed| NewRun::like(present, drafting, seed, request, context);
        let next_seed = request.seed.unwrap_or(context.fresh_seed);
        let next = match self {
            Self::Again if present.retry_point().is_some() => return Ok(Next::SameRun(Action::Retry)),
            Self::KeepGoing => return Ok(Next::SameRun(Action::KeepGoing)),
            Self::Continue { run } => return Ok(Next::Continued(*run)),
            Self::AsRequested => {
                NewRun::new(request.setup(context.fresh_seed), Drafting::asked_by(request), request, context)
            }
            Self::Play => NewRun::played(request, context),
            Self::Experiment if present.status().state == State::Setup => NewRun::played(request, context),
            Self::Experiment => {
                NewRun { is_assisted: true, ..NewRun::played(request, context).coming_from(Origin::Lab) }
            }
            &Self::Level { level } => {
                let mut next = NewRun::played(request, context);
                next.setup.resume = Some(Checkpoint::at(level));
                next.coming_from(Origin::LevelPicker { level })
            }
            &Self::PlayMap { map } => {
                let mode = if present.mode().edits_map { &request.game.modes[0] } else { present.mode() };
                NewRun::on_own_map(map, mode, request, context)?
            }
            &Self::EditMap { map } => {
                let mode = request.game.modes.iter().find(|mode| mode.edits_map).unwrap_or(request.mode);
                NewRun::on_own_map(map, mode, request, context)?
            }
            Self::Again => {
                let mut next = again(next_seed);
                if request.takes_difficulty && next.identity.origin != Origin::Lab {
                    next.setup.params.set_difficulty(context.save.difficulty());
                }
                next
            }
            Self::WithParam { name, typed } => {
                let mut next = again(present.setup().seed).coming_from(Origin::Lab);
                next.setup.params.set(next.setup.params.tuning(name, typed)?)?;
                next.setup.resume.take_if(|_| !next.setup.params.shapes_field_as(present.params()));
                next.is_assisted = next.setup.resume.is_some() && next.setup.level() > 1;
                next
            }
            Self::DefaultParams => {
                let mut next = again(next_seed).coming_from(Origin::Lab);
                next.setup.params = ParamValues::defaults(&request.game.params);
                // A sandbox keeps its armies through a reset, unless that changes the field. A campaign starts over.
                let is_same_field = next.setup.params.shapes_field_as(present.params());
                next.setup.resume.take_if(|_| present.mode().is_ranked || !is_same_field);
                next
            }
        };
        Ok(Next::NewRun(Box::new(next.out_of_the_lab(request, context))))
    }
}

impl NewRun {
    /// What a person's Play gives.
    pub fn played(request: &CheckedRequest, context: Context) -> Self {
        let mut setup = request.setup(context.fresh_seed);
        if request.takes_difficulty {
            setup.params.set_difficulty(context.save.difficulty());
        }
        Self::new(setup, Drafting::played(request, context.save), request, context)
    }

    /// What it is filed under, if it is left unfinished.
    pub fn asked(&self, request: &CheckedRequest) -> Asked {
        let mut asked = Asked::of(request);
        asked.map.take_if(|_| self.identity.origin == Origin::OwnMap);
        asked
    }

    fn new(
        setup: Setup,
        (map, drafting): (Option<String>, Drafting),
        request: &CheckedRequest,
        context: Context,
    ) -> Self {
        let setup = Setup { map, ..setup };
        let origin = match daily::counts_for(request.game, &setup, context.now) {
            Some(day) => Origin::Daily { day },
            None if let Some(week) = weekly::counts_for(request.game, &setup, context.now) => {
                Origin::Weekly { week }
            }
            None if request.is_plain() => Origin::FreePlay,
            None => Origin::Link,
        };
        let identity = Identity { id: context.fresh_id, began: context.now, origin };
        Self { setup, identity, drafting, is_assisted: false }
    }

    fn on_own_map(id: Uid, mode: &Mode, request: &CheckedRequest, context: Context) -> Result<Self, Message> {
        let (code, drafting) = Drafting::of(id, context.save).ok_or(Text("maps.gone"))?;
        let map = read_map(request.game, mode, &code.unwrap_or_default())?;
        let setup = Setup { mode: mode.id, ..Self::played(request, context).setup };
        Ok(Self::new(setup, (map, drafting), request, context).coming_from(Origin::OwnMap))
    }

    /// The set-up of `run` as it has been tuned, from its beginning.
    fn like(run: &Run, drafting: &Drafting, seed: u32, request: &CheckedRequest, context: Context) -> Self {
        let origin = if *run.params() == run.setup().params { run.identity().origin } else { Origin::Lab };
        let picked =
            if let Origin::LevelPicker { level } = origin { Some(Checkpoint::at(level)) } else { None };
        let resume = run.world().checkpoints().retry.or(picked);
        let setup = Setup { mode: run.mode().id, seed, params: run.params().clone(), map: None, resume };
        let next = Self::new(setup, (run.map(), drafting.again(run)), request, context);
        match origin {
            Origin::LevelPicker { .. } | Origin::OwnMap | Origin::Lab => next.coming_from(origin),
            Origin::FreePlay | Origin::Daily { .. } | Origin::Weekly { .. } | Origin::Link => next,
        }
    }

    /// A run with nothing left of what the lab changed is the player's own again.
    fn out_of_the_lab(self, request: &CheckedRequest, context: Context) -> Self {
        let played = Self::played(request, context);
        let (ours, theirs) = (&self.setup, &played.setup);
        let is_as_played = (ours.mode, &ours.params, &ours.map) == (theirs.mode, &theirs.params, &theirs.map);
        if self.identity.origin == Origin::Lab && is_as_played && !self.is_assisted {
            return Self::new(self.setup.clone(), (self.setup.map, self.drafting), request, context);
        }
        self
    }

    fn coming_from(mut self, origin: Origin) -> Self {
        self.identity.origin = origin;
        self
    }
}
