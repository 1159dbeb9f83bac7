//! A run: one stage after another, a player's own map, or the editor and its tests.

use pursuit_locale::{Message, Text};
use pursuit_sim::params::Tunable;
use pursuit_sim::{
    Checkpoint, Checkpoints, Entity, Id, Inputs, Outcome, PLAYERS, Readout, Results, Setup, State, Status,
    Tally, Vec2, World, digest, steps,
};
use serde::{Deserialize, Serialize};

use super::battle::{Battle, Start};
use super::command::EditorCommand;
use super::editor::Editor;
use super::geometry::{BOUNDS, TILE};
use super::map::Map;
use super::params::{COOP, EDITOR, Params};
use super::powers::MOST_LIVES;
use super::tank::{BASE_ID, BEST_CANNON};
use super::{code, snapshot, stages};
use crate::{Choice, Command, Commanded, GameWorld, Tiled};

/// Steps between the end of a stage and what follows it.
pub const INTERLUDE: u32 = steps(2.8);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Activity {
    Campaign,
    /// A player's own map, which is a run of one stage.
    OwnMap,
    Editing,
    Testing,
}

digest!(enum Activity);

#[derive(Clone)]
pub struct TanksWorld {
    /// While a map is being painted, this shows it at its first step.
    pub battle: Battle,
    pub activity: Activity,
    seed: u32,
    /// How the present stage began.
    start: Start,
    stars: [u8; stages::NAMED.len()],
    /// Enemies destroyed in earlier stages.
    earlier_kills: u32,
    /// Its draft is the map of every activity but the campaign.
    pub editor: Editor,
}

digest!(TanksWorld { battle, activity, seed, start, editor } skip { stars, earlier_kills });

impl TanksWorld {
    pub fn is_editing(&self) -> bool {
        self.activity == Activity::Editing
    }

    /// Whether it is editing a map or testing it.
    pub fn has_editor(&self) -> bool {
        matches!(self.activity, Activity::Editing | Activity::Testing)
    }

    pub fn is_campaign(&self) -> bool {
        self.activity == Activity::Campaign
    }

    pub fn stage_name(&self) -> Text {
        if self.is_campaign() { stages::name(self.battle.level) } else { Text("tanks.stage.custom") }
    }

    pub fn verdict(&self) -> Option<Text> {
        self.battle.outcome.map(|outcome| match outcome {
            Outcome::Won => Text("tanks.verdict.cleared"),
            _ if self.battle.base_health == 0 => Text("tanks.verdict.base_lost"),
            _ => Text("tanks.verdict.out_of_lives"),
        })
    }

    fn begin_stage(&mut self) {
        let map = (!self.is_campaign()).then_some(&self.editor.draft);
        self.start.last_id = self.battle.issue_id();
        self.battle = Battle::new(&self.battle.params, self.battle.crew, self.seed, &self.start, map);
    }

    pub(super) fn kills(&self) -> u32 {
        self.earlier_kills.saturating_add(self.battle.spawner.sent - self.battle.enemies().len() as u32)
    }
}

/// What a run carries from stage to stage, besides its score and lives.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Carried {
    pub cannons: [u8; PLAYERS],
    pub kills: u32,
}

fn checkpoint_of(start: &Start, kills: u32) -> Checkpoint {
    let carried = Carried { cannons: start.cannons, kills };
    Checkpoint::new(start.level, start.score, Some(start.lives), &carried)
}

impl World for TanksWorld {
    fn new(setup: &Setup) -> Self {
        let (params, own_map) = (setup.params.typed::<Params>(), setup.map.as_deref().map(code::decode));
        let (activity, draft) = match own_map {
            Some(Ok(map)) => (Activity::OwnMap, map),
            _ => (Activity::Campaign, Map::bare()),
        };
        let activity = if setup.mode == EDITOR { Activity::Editing } else { activity };
        let lives = params.lives;
        let mut start = Start { level: setup.level(), score: 0, lives, cannons: [0; 2], last_id: BASE_ID };
        let carried: Carried = setup.resume.as_ref().and_then(Checkpoint::carried).unwrap_or_default();
        if let Some(resume) = &setup.resume {
            start.score = resume.score;
            start.lives = resume.lives.unwrap_or(lives).clamp(1, MOST_LIVES);
            start.cannons = carried.cannons.map(|cannon| cannon.min(BEST_CANNON));
            start.last_id =
                resume.details().filter(|id| (BASE_ID..Id::MAX / 2).contains(id)).unwrap_or(BASE_ID);
        }
        let (crew, map) =
            (1 + usize::from(setup.mode == COOP), (activity != Activity::Campaign).then_some(&draft));
        Self {
            battle: Battle::new(&params, crew, setup.seed, &start, map),
            activity,
            seed: setup.seed,
            start,
            stars: Default::default(),
            earlier_kills: carried.kills,
            editor: Editor::new(draft),
        }
    }

    fn step(&mut self, inputs: Inputs) {
        self.battle.step(inputs);
        let Some(outcome) = self.battle.outcome else { return };
        if outcome == Outcome::Won
            && self.is_campaign()
            && let Some(stars) = self.stars.get_mut(self.battle.level as usize - 1)
        {
            *stars = self.battle.stars() as u8;
        }
        match self.activity {
            _ if self.battle.clock < INTERLUDE => return,
            Activity::Campaign => (self.earlier_kills, self.start) = (self.kills(), self.battle.onward()),
            Activity::OwnMap => return,
            Activity::Editing | Activity::Testing => self.activity = Activity::Editing,
        }
        self.begin_stage();
    }

    fn status(&self) -> Status {
        let battle = &self.battle;
        let state = match (self.activity, battle.outcome) {
            (Activity::Editing, _) => State::Setup,
            (Activity::Testing, _) => State::Playing,
            (_, Some(outcome)) if outcome == Outcome::Lost || battle.clock >= INTERLUDE => {
                State::Over(outcome)
            }
            _ => State::Playing,
        };
        Status { state, score: battle.score, lives: battle.lives, level: battle.level }
    }

    fn size(&self) -> Vec2 {
        BOUNDS.max
    }

    fn cell(&self) -> f32 {
        TILE
    }

    fn entities(&self, visit: &mut dyn FnMut(Entity)) {
        snapshot::entities(&self.battle, visit);
    }

    fn readout(&self) -> Readout {
        snapshot::readout(&self.battle)
    }

    fn checkpoints(&self) -> Checkpoints {
        // A player's own map can be played again, against the next level's tanks.
        let has_won = self.status().state == State::Over(Outcome::Won);
        Checkpoints {
            level_start: (!self.has_editor())
                .then(|| checkpoint_of(&self.start, self.earlier_kills).with_details(&self.start.last_id)),
            retry: None,
            sequel: has_won.then(|| checkpoint_of(&self.battle.onward(), self.kills())),
        }
    }

    fn results(&self) -> Results {
        let destroyed = Tally { name: Text("tanks.tally.destroyed"), count: self.kills() };
        Results { verdict: self.verdict(), tallies: vec![destroyed], stars: self.stars.into() }
    }

    fn params_mut(&mut self) -> &mut dyn Tunable {
        &mut self.battle.params
    }
}

impl GameWorld for TanksWorld {
    fn as_commanded(&self) -> Option<&dyn Commanded> {
        Some(self)
    }

    fn as_commanded_mut(&mut self) -> Option<&mut dyn Commanded> {
        Some(self)
    }

    fn as_tiled(&self) -> Option<&dyn Tiled> {
        Some(self)
    }
}

impl Commanded for TanksWorld {
    fn command(&mut self, command: Command) -> Result<(), Message> {
        match (self.activity, command) {
            (Activity::Editing, Command::Editor(command)) => self.editor.edit(command),
            (Activity::Editing, Command::Proceed) => {
                code::check_map(&self.editor.draft)?;
                self.activity = Activity::Testing;
            }
            (Activity::Testing, Command::Editor(EditorCommand::StopTest)) => {
                self.activity = Activity::Editing
            }
            _ => return Ok(()),
        }
        self.begin_stage();
        Ok(())
    }

    fn choices(&self) -> Vec<Choice> {
        Vec::new()
    }
}

impl Tiled for TanksWorld {
    fn tiles(&self) -> Vec<String> {
        self.battle.field.letters()
    }

    fn edited_map(&self) -> Option<String> {
        self.has_editor().then(|| code::encode(&self.editor.draft))
    }
}
