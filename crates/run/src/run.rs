//! One run: its set-up, its log, and the world that those two give.

use pursuit_games::{Choice, Commanded, Game, GameWorld, Mode, Tiled};
use pursuit_locale::{Message, Text};
use pursuit_sim::params::{ParamValues, Tuning};
use pursuit_sim::{Checkpoint, Setup, State, Status};

use crate::{Action, Identity, Log};

#[derive(Clone)]
pub struct Run {
    identity: Identity,
    game: &'static Game,
    mode: &'static Mode,
    /// As it began. Nothing changes it.
    setup: Setup,
    log: Log,
    // The rest follows from the set-up and the log.
    world: Box<dyn GameWorld>,
    params: ParamValues,
    steps: u32,
    is_assisted: bool,
}

impl Run {
    /// `setup` must be one of `game`'s.
    pub fn new(game: &'static Game, setup: Setup, identity: Identity) -> Self {
        Self {
            identity,
            game,
            mode: game.mode(setup.mode).expect("the set-up is of another game"),
            log: Log::new(),
            world: (game.new_world)(&setup),
            params: setup.params.clone(),
            steps: 0,
            is_assisted: false,
            setup,
        }
    }

    /// The only way that a run changes. It takes any action in any state. One that is refused, or that
    /// does not suit the state, changes nothing.
    pub fn apply(&mut self, action: Action) -> Result<(), Message> {
        match action {
            Action::Step(inputs) if self.status().state == State::Playing => {
                self.world.step(inputs);
                self.steps = self.steps.saturating_add(1);
            }
            Action::Command(command) if let Some(world) = self.world.as_commanded_mut() => {
                world.command(command)?
            }
            Action::Tune(tuning) => self.tune(tuning)?,
            Action::Retry if let Some(checkpoint) = self.retry_point() => self.go_on_from(checkpoint),
            Action::KeepGoing if let Some(checkpoint) = self.world.checkpoints().sequel => {
                self.go_on_from(checkpoint)
            }
            Action::Assist if !self.is_assisted => self.is_assisted = true,
            _ => return Ok(()),
        }
        self.log.push(action);
        Ok(())
    }

    /// The run as it stood just before the step after `steps`, rebuilt from its set-up and log alone.
    pub fn replayed_to(&self, steps: u32) -> Self {
        let mut run = Self::new(self.game, self.setup.clone(), self.identity);
        for action in self.log.actions() {
            if run.steps == steps && matches!(action, Action::Step(_)) {
                break;
            }
            run.apply(action).expect("the log holds only actions that were taken");
        }
        run
    }

    pub fn identity(&self) -> Identity {
        self.identity
    }

    pub fn game(&self) -> &'static Game {
        self.game
    }

    pub fn mode(&self) -> &'static Mode {
        self.mode
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn log(&self) -> &Log {
        &self.log
    }

    pub fn world(&self) -> &dyn GameWorld {
        &*self.world
    }

    pub fn status(&self) -> Status {
        self.world.status()
    }

    /// Those in effect: the set-up's, with every tuning since.
    pub fn params(&self) -> &ParamValues {
        &self.params
    }

    /// From its first, through every retry.
    pub fn steps(&self) -> u32 {
        self.steps
    }

    /// Whether its score may go on record: it is the game as published, at any difficulty, with no help.
    pub fn is_ranked(&self) -> bool {
        let is_standard = self.setup.map.is_none()
            && self.setup.params.changed().all(|(param, _)| param.name == "difficulty");
        self.mode.is_ranked && is_standard && !self.is_assisted
    }

    pub fn checksum(&self) -> u64 {
        self.world.checksum()
    }

    pub fn choices(&self) -> Vec<Choice> {
        self.world.as_commanded().map_or(Vec::new(), Commanded::choices)
    }

    /// The code of the player's own map, with any edits.
    pub fn map(&self) -> Option<String> {
        self.world.as_tiled().and_then(Tiled::edited_map).or_else(|| self.setup.map.clone())
    }

    /// Where [`Action::Retry`] would go on from. To play the first level again is to start another run.
    pub fn retry_point(&self) -> Option<Checkpoint> {
        self.world.checkpoints().retry.filter(|checkpoint| checkpoint.level > 1)
    }

    /// What the player should be told, though the run can go ahead: a parameter that this mode has no use
    /// for, which may be left from another, or what is wrong with the map that an editor opens.
    pub fn flaw(&self) -> Option<Message> {
        if let Some((param, _)) = self.setup.params.changed().find(|(param, _)| !param.affects(self.mode.id))
        {
            return Some(Text("request.unused_param").with("name", &param.name).with("mode", self.mode.id));
        }
        self.game.check_map?(self.setup.map.as_deref()?).err()
    }

    /// Gives a run that has been waiting, with nothing applied, the identity that it begins with.
    pub(crate) fn identify(&mut self, identity: Identity) {
        self.identity = identity;
    }

    fn tune(&mut self, tuning: Tuning) -> Result<(), Message> {
        let param = self.params.check(tuning)?;
        if !param.is_live {
            return Err(Text("request.not_live").with("name", &param.name));
        }
        self.params.set(tuning)?;
        self.world.params_mut().tune(tuning.row, tuning.value);
        self.world.params_changed();
        self.is_assisted = true;
        Ok(())
    }

    fn go_on_from(&mut self, checkpoint: Checkpoint) {
        let setup = Setup { params: self.params.clone(), resume: Some(checkpoint), ..self.setup.clone() };
        self.world = (self.game.new_world)(&setup);
    }
}
