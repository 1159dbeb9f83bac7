//! What the engine asks of a game's rules.

use super::{Checksum, Command, Difficulty, Id, Inputs, Message, Param, Text, Vec2, read_params};

/// Everything that a run starts from. The same set-up and input give the same run.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    /// An index into the game's modes.
    pub mode: usize,
    pub seed: u32,
    /// One for each row of the game's table, all within range.
    pub values: Vec<f32>,
    /// The code of a player's own map, in a game that has an editor. It has passed the game's check.
    pub map: Option<String>,
    /// Where to pick up, instead of the beginning.
    pub resume: Option<Checkpoint>,
}

impl Setup {
    pub fn new(table: &[Param], mode: usize, seed: u32, query: &str) -> Result<Self, Message> {
        Ok(Self { mode, seed, values: read_params(table, query)?, map: None, resume: None })
    }

    /// The level to begin with.
    pub fn level(&self) -> u32 {
        self.resume
            .as_ref()
            .map_or(self.values[0] as u32, |resume| resume.level.clamp(1, Checkpoint::LAST_LEVEL))
    }

    pub fn difficulty(&self) -> Difficulty {
        Difficulty::of(self.values[1])
    }
}

/// The start of a stage, round or wave. It is stored, so a world must survive any values in it,
/// and the meaning of each place in `extra` may never change.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Checkpoint {
    pub level: u32,
    pub score: u32,
    /// 0 stands for a full set.
    pub lives: u32,
    /// The game's own: upgrades, an army. Missing places take their defaults.
    pub extra: Vec<u32>,
}

impl Checkpoint {
    const LAST_LEVEL: u32 = 9999;

    /// As it is stored: level, score, lives, then the game's own.
    pub fn to_words(&self) -> Vec<u32> {
        [&[self.level, self.score, self.lives], self.extra.as_slice()].concat()
    }

    pub fn from_words(words: &[u32]) -> Option<Self> {
        let (&[level, score, lives], extra) = words.split_first_chunk()?;
        Some(Self { level, score, lives, extra: extra.to_vec() })
    }
}

/// For the first player, or red.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won,
    Lost,
    Draw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    /// Waiting for commands: deploying, editing or choosing. No steps are run.
    Setup,
    Playing,
    Over(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Status {
    pub state: State,
    pub score: u32,
    pub lives: u32,
    /// Stage, round or wave, from 1.
    pub level: u32,
}

/// One way out of [`State::Setup`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    /// Its name in a snapshot.
    pub id: &'static str,
    pub name: Text,
    pub help: Text,
    /// What the view is asked to paint on its card.
    pub icon: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Team {
    Red,
    Blue,
}

/// One thing in the world, as snapshots and the lab see it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Entity {
    pub id: Id,
    pub kind: &'static str,
    pub team: Option<Team>,
    pub at: Vec2,
    /// Units a second.
    pub velocity: Vec2,
    pub radius: f32,
    pub heading: f32,
    pub health: f32,
    pub state: &'static str,
    /// What it hunts or flees.
    pub target: Option<Id>,
    /// How far it sees, or 0.
    pub sight: f32,
    /// The velocity that it is steering for.
    pub wish: Vec2,
}

/// A game's rules and their whole state.
pub trait World {
    fn new(setup: &Setup) -> Self
    where
        Self: Sized;

    /// Plays 1/60 s. Called only in [`State::Playing`]. A steady step allocates nothing.
    fn step(&mut self, inputs: Inputs);

    /// May be called in any state, with any arguments. A refusal's message is shown to the player.
    fn command(&mut self, command: Command) -> Result<(), Message>;

    fn status(&self) -> Status;

    fn size(&self) -> Vec2;

    /// The side of a grid cell or tile, for the lab's overlay.
    fn cell(&self) -> f32;

    fn entities(&self, visit: &mut dyn FnMut(Entity));

    /// Adds everything that can affect a later step.
    fn checksum(&self, sum: &mut Checksum);

    /// The start of the present level, if a run in this mode is worth resuming.
    fn checkpoint(&self) -> Option<Checkpoint> {
        None
    }

    /// What "Play again" begins from, if not the very start: the same round with the same army.
    fn retry(&self) -> Option<Checkpoint> {
        None
    }

    /// Where a won run can go on from.
    fn sequel(&self) -> Option<Checkpoint> {
        None
    }

    /// Empty outside [`State::Setup`].
    fn choices(&self) -> Vec<Choice> {
        Vec::new()
    }

    /// One row of letters for each row of tiles, in a tiled world.
    fn tiles(&self) -> Vec<String> {
        Vec::new()
    }

    /// The code of the map being edited.
    fn map(&self) -> Option<String> {
        None
    }

    /// The stars earned in this run: one entry a level, from level 1.
    fn stars(&self) -> &[u8] {
        &[]
    }

    /// The headline of the results, if "Victory" or "Game over" will not do.
    fn verdict(&self) -> Option<Text> {
        None
    }

    /// Up to three figures for the results.
    fn tally(&self) -> Vec<(Text, u32)> {
        Vec::new()
    }
}

/// Plays a world by the same inputs and commands as a person.
pub trait Bot<W> {
    fn new(seed: u32) -> Self;

    /// Called before every step.
    fn steer(&mut self, world: &W) -> Inputs;

    /// Called in [`State::Setup`] again and again, until a command leaves it.
    fn decide(&mut self, _world: &W) -> Command {
        Command::Proceed
    }
}
