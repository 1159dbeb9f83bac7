//! One run: its set-up, its log, and the world that those two give.

use pursuit_games::{Choice, Commanded, Game, GameWorld, Mode, Tiled};
use pursuit_locale::{Message, Text};
use pursuit_sim::params::{ParamValues, Tuning};
use pursuit_sim::{Checkpoint, Setup, State, Status};

use crate::bookmark::{Bookmark, MOST_ACTIONS, Moment};
use crate::log::Mark;
use crate::{Action, Identity, Log};

#[derive(Clone)]
pub struct Run {
    identity: Identity,
    game: &'static Game,
    mode: &'static Mode,
    /// As it began, or was continued. Nothing changes it.
    setup: Setup,
    /// Those played before it was continued.
    earlier_steps: u32,
    log: Log,
    // The rest follows from the set-up and the log.
    world: Box<dyn GameWorld>,
    params: ParamValues,
    steps: u32,
    is_assisted: bool,
    opening: Opening,
}

/// The latest moment at which a checkpoint held the whole world.
#[derive(Clone)]
struct Opening {
    /// None at the very start of a run.
    checkpoint: Option<Checkpoint>,
    params: ParamValues,
    steps: u32,
    mark: Mark,
}

impl Run {
    /// `setup` must be one of `game`'s.
    pub fn new(game: &'static Game, setup: Setup, identity: Identity) -> Self {
        Self::continued(game, setup, identity, 0)
    }

    /// The rest of a run that has played `steps` already.
    pub(crate) fn continued(game: &'static Game, setup: Setup, identity: Identity, steps: u32) -> Self {
        let (checkpoint, params) = (setup.resume.clone(), setup.params.clone());
        Self {
            identity,
            game,
            mode: game.mode(setup.mode).expect("the set-up is of another game"),
            log: Log::new(),
            world: (game.new_world)(&setup),
            params: setup.params.clone(),
            steps,
            earlier_steps: steps,
            is_assisted: false,
            opening: Opening { checkpoint, params, steps, mark: Mark::default() },
            setup,
        }
    }

    /// The run of `setup` at a bookmark, unless these rules play it differently.
    pub(crate) fn at_bookmark(
        game: &'static Game,
        setup: Setup,
        identity: Identity,
        bookmark: Bookmark,
    ) -> Option<Self> {
        let mut setup =
            Setup { params: ParamValues::defaults(&game.params), resume: bookmark.checkpoint, ..setup };
        for tuning in bookmark.params {
            setup.params.set(tuning).ok()?;
        }
        let mut run = Self::continued(game, setup, identity, bookmark.steps);
        for action in Log::read(&bookmark.actions).take(MOST_ACTIONS as usize) {
            run.apply(action).ok()?;
        }
        (run.checksum() == bookmark.checksum).then_some(run)
    }

    /// None in a level that has gone on too long.
    pub(crate) fn bookmark(&self, moment: Moment) -> Option<Bookmark> {
        if moment == Moment::AtRest
            && let checkpoint @ Some(_) = self.world.checkpoint_in_play()
        {
            let (params, steps, checksum) = (self.params.tunings().collect(), self.steps, self.checksum());
            return Some(Bookmark { checkpoint, params, steps, actions: Vec::new(), checksum });
        }
        let Opening { checkpoint, params, steps, mark } = &self.opening;
        (self.log.len() - mark.actions <= MOST_ACTIONS).then(|| Bookmark {
            checkpoint: checkpoint.clone(),
            params: params.tunings().collect(),
            steps: *steps,
            actions: self.log.write_from(*mark),
            checksum: self.checksum(),
        })
    }

    /// The only way that a run changes. It takes any action in any state. One that is refused, or that
    /// does not suit the state, changes nothing.
    pub fn apply(&mut self, action: Action) -> Result<(), Message> {
        let before = self.status();
        let mut rebuilt_from = None;
        match action {
            Action::Step(inputs) if before.state == State::Playing => {
                self.world.step(inputs);
                self.steps = self.steps.saturating_add(1);
            }
            Action::Command(command) if let Some(world) = self.world.as_commanded_mut() => {
                world.command(command)?
            }
            Action::Tune(tuning) => self.tune(tuning)?,
            Action::Retry if let Some(checkpoint) = self.retry_point() => rebuilt_from = Some(checkpoint),
            Action::KeepGoing if let Some(checkpoint) = self.world.checkpoints().sequel => {
                rebuilt_from = Some(checkpoint)
            }
            Action::Assist if !self.is_assisted => self.is_assisted = true,
            _ => return Ok(()),
        }
        self.log.push(action);
        if let Some(checkpoint) = rebuilt_from {
            self.go_on_from(checkpoint);
        } else if has_opened(before, self.status())
            && let Some(checkpoint) = self.world.checkpoints().level_start
        {
            self.open_at(checkpoint);
        }
        Ok(())
    }

    /// The run as it stood just before the step after `steps`, rebuilt from its set-up and log alone.
    pub fn replayed_to(&self, steps: u32) -> Self {
        let mut run = Self::continued(self.game, self.setup.clone(), self.identity, self.earlier_steps);
        for action in self.log.actions() {
            if run.steps >= steps && matches!(action, Action::Step(_)) {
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

    /// From its first, through every retry and Continue.
    pub fn steps(&self) -> u32 {
        self.steps
    }

    /// Whether its score may go on record: it is the game as published, at any difficulty, with no help.
    pub fn is_ranked(&self) -> bool {
        self.mode.is_ranked && self.setup.is_standard() && !self.is_assisted
    }

    /// Whether a script, a bot, a tuning or slow motion has had a hand in it.
    pub fn is_assisted(&self) -> bool {
        self.is_assisted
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

    /// A sandbox whose battle is over, back at its armies as they were laid out.
    pub(crate) fn set_up_again(&self) -> Option<Self> {
        let resume = self.world.checkpoints().retry.filter(|_| !self.mode.is_ranked)?;
        Some(Self::new(
            self.game,
            Setup { params: self.params.clone(), resume: Some(resume), ..self.setup.clone() },
            self.identity,
        ))
    }

    /// What the player should be told, though the run can go ahead: a parameter that this mode has no use
    /// for, which may be left from another; a set-up that cannot be won; or what is wrong with the map that an editor opens.
    pub fn flaw(&self) -> Option<Message> {
        if let Some((param, _)) = self.setup.params.changed().find(|(param, _)| !param.affects(self.mode.id))
        {
            return Some(Text("request.unused_param").with("name", &param.name).with("mode", self.mode.id));
        }
        let of_map = || self.game.check_map?(self.setup.map.as_deref()?).err();
        self.world.flaw().map(Message::from).or_else(of_map)
    }

    /// Gives a run that has been waiting, with nothing applied, the identity that it begins with.
    pub(crate) fn identify(&mut self, identity: Identity) {
        self.identity = identity;
    }

    /// Whether [`Action::Tune`] would be taken.
    pub(crate) fn check(&self, tuning: Tuning) -> Result<(), Message> {
        let param = self.params.check(tuning)?;
        if param.is_live { Ok(()) } else { Err(Text("request.not_live").with("name", &param.name)) }
    }

    fn tune(&mut self, tuning: Tuning) -> Result<(), Message> {
        self.check(tuning)?;
        self.params.set(tuning)?;
        self.world.params_mut().tune(tuning.row, tuning.value);
        self.world.params_changed();
        self.is_assisted = true;
        Ok(())
    }

    fn go_on_from(&mut self, checkpoint: Checkpoint) {
        let setup =
            Setup { params: self.params.clone(), resume: Some(checkpoint.clone()), ..self.setup.clone() };
        self.world = (self.game.new_world)(&setup);
        self.open_at(checkpoint);
    }

    fn open_at(&mut self, checkpoint: Checkpoint) {
        let (params, mark) = (self.params.clone(), self.log.mark());
        self.opening = Opening { checkpoint: Some(checkpoint), params, steps: self.steps, mark };
    }
}

/// Whether a level or a set-up phase has just begun.
fn has_opened(before: Status, after: Status) -> bool {
    after.level != before.level || (before.state, after.state) == (State::Playing, State::Setup)
}
