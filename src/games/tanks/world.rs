//! A run: one stage after another, a player's own map, or the editor and its tests.

use super::battle::{BASE_ID, Battle, Start};
use super::editor::{EDIT, Editor};
use super::geometry::{BOUNDS, TILE};
use super::map::Map;
use super::params::Params;
use super::powers::MOST_LIVES;
use super::tank::BEST_CANNON;
use super::{code, snapshot, stages};
use crate::sim::{
    Checkpoint, Checksum, Command, Entity, Inputs, Message, Outcome, Setup, State, Status, Text, Vec2, World,
    steps, vec2,
};
use crate::text;

// The modes, as the catalogue entry lists them.
pub const SOLO: usize = 0;
pub const COOP: usize = 1;
pub const EDITOR: usize = 2;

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

pub struct Tanks {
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

impl Tanks {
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
        if self.is_campaign() { stages::name(self.battle.level) } else { text!("Custom map", "自制地图") }
    }

    fn begin_stage(&mut self) {
        let map = (!self.is_campaign()).then_some(&self.editor.draft);
        self.start.last_id = self.battle.issue_id();
        self.battle = Battle::new(&self.battle.params, self.battle.crew, self.seed, &self.start, map);
    }

    fn kills(&self) -> u32 {
        self.earlier_kills + self.battle.spawner.sent - self.battle.enemies().len() as u32
    }
}

/// After the level, score and lives come the players' cannons.
fn checkpoint(start: &Start) -> Option<Checkpoint> {
    let [first, second] = start.cannons;
    Checkpoint::from_words(&[start.level, start.score, start.lives, first.into(), second.into()])
}

impl World for Tanks {
    fn new(setup: &Setup) -> Self {
        let (params, own_map) = (Params::new(&setup.values), setup.map.as_deref().map(code::decode));
        let (activity, draft) = match own_map {
            Some(Ok(map)) => (Activity::OwnMap, map),
            _ => (Activity::Campaign, Map::bare()),
        };
        let activity = if setup.mode == EDITOR { Activity::Editing } else { activity };
        let lives = params.lives as u32;
        let mut start = Start { level: setup.level(), score: 0, lives, cannons: [0; 2], last_id: BASE_ID };
        if let Some(resume) = &setup.resume {
            start.score = resume.score;
            start.lives = if resume.lives == 0 { lives } else { resume.lives.min(MOST_LIVES) };
            for (cannon, &saved) in start.cannons.iter_mut().zip(&resume.extra) {
                *cannon = saved.min(BEST_CANNON.into()) as u8;
            }
        }
        let (crew, map) =
            (1 + usize::from(setup.mode == COOP), (activity != Activity::Campaign).then_some(&draft));
        Self {
            battle: Battle::new(&params, crew, setup.seed, &start, map),
            activity,
            seed: setup.seed,
            start,
            stars: Default::default(),
            earlier_kills: 0,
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

    fn command(&mut self, command: Command) -> Result<(), Message> {
        match (command, self.activity) {
            (Command::Tune(row, value), _) => {
                self.battle.params.set(row, value);
                return Ok(());
            }
            (Command::Apply { tool, x, y }, Activity::Editing) => {
                self.editor.paint(tool, vec2(x as f32, y as f32))
            }
            (Command::Order(order), Activity::Editing) => self.editor.obey(order),
            (Command::Proceed, Activity::Editing) => {
                code::check_map(&self.editor.draft)?;
                self.activity = Activity::Testing;
            }
            (Command::Order(EDIT), Activity::Testing) => self.activity = Activity::Editing,
            _ => return Ok(()),
        }
        self.begin_stage();
        Ok(())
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

    fn checksum(&self, sum: &mut Checksum) {
        snapshot::checksum(&self.battle, sum.word(self.activity as u32));
    }

    fn checkpoint(&self) -> Option<Checkpoint> {
        if self.is_campaign() { checkpoint(&self.start) } else { None }
    }

    /// A player's own map can be played again, against the next level's tanks.
    fn sequel(&self) -> Option<Checkpoint> {
        if self.status().state == State::Over(Outcome::Won) {
            checkpoint(&self.battle.onward())
        } else {
            None
        }
    }

    fn tiles(&self) -> Vec<String> {
        self.battle.field.letters()
    }

    fn map(&self) -> Option<String> {
        self.has_editor().then(|| code::encode(&self.editor.draft))
    }

    fn stars(&self) -> &[u8] {
        &self.stars
    }

    fn verdict(&self) -> Option<Text> {
        self.battle.outcome.map(|outcome| match outcome {
            Outcome::Won => text!("Stage clear", "过关"),
            _ if self.battle.base_health == 0 => text!("Base destroyed", "基地被毁"),
            _ => text!("Out of lives", "生命耗尽"),
        })
    }

    fn tally(&self) -> Vec<(Text, u32)> {
        vec![(text!("Tanks destroyed", "击毁坦克"), self.kills())]
    }
}
