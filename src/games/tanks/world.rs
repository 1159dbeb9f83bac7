//! A run: one stage after another, a player's own map, or the editor and its tests.

use super::battle::Battle;
use super::editor::{EDIT, Editor};
use super::map::{BOUNDS, Map, TILE};
use super::params::Params;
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

pub struct Tanks {
    /// While a map is being painted, this shows it at its first step.
    pub battle: Battle,
    pub editor: Option<Editor>,
    seed: u32,
    /// A player's own map, which is a run of one stage.
    own_map: Option<Map>,
    /// How the present stage began.
    start: Checkpoint,
    stars: [u8; stages::NAMED.len()],
    /// Enemies destroyed in earlier stages.
    earlier_kills: u32,
}

impl Tanks {
    /// The editor, unless its map is being tested.
    pub fn editing(&self) -> Option<&Editor> {
        self.editor.as_ref().filter(|editor| !editor.is_testing)
    }

    pub fn stage_name(&self) -> Text {
        if self.is_campaign() { stages::name(self.battle.level) } else { text!("Custom map", "自制地图") }
    }

    pub fn is_campaign(&self) -> bool {
        self.editor.is_none() && self.own_map.is_none()
    }

    fn begin_stage(&mut self) {
        let map = self.editor.as_ref().map(|editor| &editor.draft).or(self.own_map.as_ref());
        self.battle.begin(self.seed, &self.start, map);
    }

    fn kills(&self) -> u32 {
        self.earlier_kills + self.battle.destroyed[..4].iter().sum::<u32>()
    }

    fn leave_stage(&mut self) {
        if let Some(editor) = &mut self.editor {
            editor.is_testing = false;
        } else if self.own_map.is_none() {
            (self.earlier_kills, self.start) = (self.kills(), self.battle.onward());
        } else {
            return;
        }
        self.begin_stage();
    }
}

impl World for Tanks {
    fn new(setup: &Setup) -> Self {
        let own_map = setup.map.as_ref().and_then(|code| code::decode(code).ok());
        let mut tanks = Self {
            battle: Battle::new(Params::new(&setup.values), if setup.mode == COOP { 2 } else { 1 }),
            editor: (setup.mode == EDITOR).then(|| Editor::new(own_map.clone().unwrap_or_else(Map::bare))),
            seed: setup.seed,
            own_map,
            start: Checkpoint { level: setup.level(), ..setup.resume.clone().unwrap_or_default() },
            stars: Default::default(),
            earlier_kills: 0,
        };
        tanks.begin_stage();
        tanks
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
        if self.battle.clock >= INTERLUDE {
            self.leave_stage();
        }
    }

    fn command(&mut self, command: Command) -> Result<(), Message> {
        if let Command::Tune(row, value) = command {
            self.battle.params.set(row, value);
        }
        let Some(editor) = &mut self.editor else { return Ok(()) };
        match (command, editor.is_testing) {
            (Command::Apply { tool, x, y }, false) => editor.paint(tool, vec2(x as f32, y as f32)),
            (Command::Order(order), false) => editor.obey(order),
            (Command::Proceed, false) => {
                code::check_map(&editor.draft)?;
                editor.is_testing = true;
            }
            (Command::Order(EDIT), true) => editor.is_testing = false,
            _ => return Ok(()),
        }
        self.begin_stage();
        Ok(())
    }

    fn status(&self) -> Status {
        let battle = &self.battle;
        let state = match battle.outcome {
            _ if self.editing().is_some() => State::Setup,
            _ if self.editor.is_some() => State::Playing,
            Some(outcome) if outcome == Outcome::Lost || battle.clock >= INTERLUDE => State::Over(outcome),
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
        snapshot::checksum(&self.battle, sum.word(self.editing().is_some().into()));
    }

    fn checkpoint(&self) -> Option<Checkpoint> {
        self.is_campaign().then(|| self.start.clone())
    }

    /// A player's own map can be played again, against the next level's tanks.
    fn sequel(&self) -> Option<Checkpoint> {
        (self.status().state == State::Over(Outcome::Won)).then(|| self.battle.onward())
    }

    fn tiles(&self) -> Vec<String> {
        self.battle.field.letters()
    }

    fn map(&self) -> Option<String> {
        self.editor.as_ref().map(|editor| code::encode(&editor.draft))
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
