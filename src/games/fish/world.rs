//! The sea: its whole state, the order of a step, and how stages and runs end.

use super::neighbours::{CELL, Neighbours};
use super::params::{DUEL, LAST_STAGE, Params};
use super::player::{Life, Player, RESPAWN_STEPS, RIVAL_GAP, TRUCE_STEPS};
use super::shoal::Fish;
use super::things::{FIRST_HAZARD, Thing, WAIT_STEPS};
use super::zone::MOST_HAZARDS;
use crate::sim::math::PI;
use crate::sim::{
    Checkpoint, Checksum, Command, Entity, Ids, Inputs, Message, Outcome, PLAYERS, Pool, Rect, Rng, Setup,
    State, Status, Text, Vec2, World, vec2,
};
use crate::text;

/// The sea's size for up to `USUAL_POPULATION` fish. With more, its area grows in step.
const USUAL_SIZE: Vec2 = vec2(2800.0, 1750.0);
const USUAL_POPULATION: f32 = 120.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Happening {
    Meal,
    Killed,
    Shielded,
    Dash,
    Warning,
    Lunge,
    Stung,
    Armed,
    Blast,
    Speed,
    Shield,
    Split,
    Stage,
}

/// Something that happened in the last step, for the view.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Event {
    pub happening: Happening,
    pub at: Vec2,
    /// Who ate a meal, and what it scored.
    pub player: usize,
    pub points: u32,
}

/// The events of one step.
pub struct Events(pub Pool<Event>);

impl Events {
    pub(super) fn add(&mut self, event: Event) {
        self.0.add(event);
    }

    pub(super) fn tell(&mut self, happening: Happening, at: Vec2) {
        self.add(Event { happening, at, player: 0, points: 0 });
    }
}

/// A checkpoint's words: stage, score, lives, meals and best combo.
type Progress = [u32; 5];

pub struct Sea {
    pub params: Params,
    pub bounds: Rect,
    /// Its area over the usual sea's.
    pub vastness: f32,
    pub is_duel: bool,
    /// Gold, then pink.
    pub players: [Player; PLAYERS],
    /// One slot for each of the population, eaten or not.
    pub fish: Vec<Fish>,
    pub things: Vec<Thing>,
    /// Steps until the next power-up comes.
    pub power_wait: u32,
    /// Whose the copies are.
    pub is_pink_split: bool,
    /// The top speed of the currents, in units a second.
    pub stream: f32,
    pub is_dark: bool,
    pub events: Events,
    pub stage: u32,
    /// Steps since the stage began.
    pub stage_age: u32,
    /// In a duel, the first player's meals.
    pub score: u32,
    pub lives: u32,
    pub best_combo: u32,
    /// Steps for which the world will stand still, and whether it did in the last one.
    pub freeze: u32,
    pub stood_still: bool,
    pub outcome: Option<Outcome>,
    /// As they stood after swimming.
    pub neighbours: Neighbours,
    pub(super) rng: Rng,
    pub(super) ids: Ids,
    seed: u32,
    /// As it stood when the stage began.
    opening: Progress,
}

impl Sea {
    /// One, or two in a duel.
    pub fn playing(&self) -> &[Player] {
        &self.players[..=usize::from(self.is_duel)]
    }

    /// A lone diver is its own rival.
    pub fn rival(&self, index: usize) -> &Player {
        &self.players[usize::from(self.is_duel && index == 0)]
    }

    /// Midway between the players.
    pub fn middle(&self) -> Vec2 {
        self.players[0].body.at.midpoint(self.rival(0).body.at)
    }

    fn begin_stage(&mut self) {
        self.rng = Rng::stream(self.seed, self.stage);
        (self.stage_age, self.opening) = (0, self.progress(self.stage));
        self.stock();
        self.enter_zone();
    }

    fn descend(&mut self) {
        self.stage += 1;
        let diver = &mut self.players[0];
        (diver.body.radius, diver.safe, diver.stung) = (self.params.start_radius, RESPAWN_STEPS, 0);
        self.events.tell(Happening::Stage, diver.body.at);
        self.begin_stage();
    }

    fn judge(&mut self) {
        let ([gold, pink], target) = (&self.players, self.params.target as u32);
        let is_cleared = gold.is_present() && gold.body.radius >= self.params.stage_radius;
        let (has_won, has_lost) = if self.is_duel {
            (gold.meals >= target, pink.meals >= target)
        } else {
            (is_cleared && self.stage == LAST_STAGE, self.lives == 0 && gold.life_left == 0)
        };
        match (has_won, has_lost) {
            (true, true) => self.outcome = Some(Outcome::Draw),
            (true, false) => self.outcome = Some(Outcome::Won),
            (false, true) => self.outcome = Some(Outcome::Lost),
            _ if is_cleared && !self.is_duel => self.descend(),
            _ => {}
        }
    }

    fn progress(&self, stage: u32) -> Progress {
        [stage, self.score, self.lives, self.players[0].meals, self.best_combo]
    }

    /// A duel is never resumed.
    fn checkpoint_of(&self, progress: &[u32]) -> Option<Checkpoint> {
        Checkpoint::from_words(if self.is_duel { &[] } else { progress })
    }
}

impl World for Sea {
    fn new(setup: &Setup) -> Self {
        let (params, is_duel) = (Params::new(&setup.values), setup.mode == DUEL);
        let (population, vastness) =
            (params.population as usize, (params.population / USUAL_POPULATION).max(1.0));
        let size = (USUAL_SIZE * vastness.sqrt()).floor();
        let hazards = (MOST_HAZARDS * params.hazards * vastness) as usize;
        let mut sea = Self {
            params,
            bounds: Rect::sized(size),
            vastness,
            is_duel,
            players: [Player::default(); PLAYERS],
            fish: vec![Fish::default(); population],
            things: vec![Thing::default(); FIRST_HAZARD + hazards],
            power_wait: WAIT_STEPS,
            is_pink_split: false,
            stream: 0.0,
            is_dark: false,
            events: Events(Pool::new(32)),
            stage: setup.level(),
            stage_age: 0,
            score: 0,
            lives: params.full_lives(),
            best_combo: 0,
            freeze: 0,
            stood_still: false,
            outcome: None,
            neighbours: Neighbours::new(size, population),
            rng: Rng::new(setup.seed),
            ids: Ids::default(),
            seed: setup.seed,
            opening: Progress::default(),
        };
        let [gold, pink] = &mut sea.players;
        (gold.body.id, pink.body.id) = (sea.ids.issue(), sea.ids.issue());
        let apart = vec2(if is_duel { RIVAL_GAP / 2.0 } else { 0.0 }, 0.0);
        gold.begin(Life::Alive, 0, size / 2.0 - apart, params.start_radius);
        if is_duel {
            pink.body.heading = PI;
            pink.begin(Life::Alive, 0, size / 2.0 + apart, params.start_radius);
            (gold.safe, pink.safe) = (TRUCE_STEPS, TRUCE_STEPS);
        } else if let Some(Checkpoint { score, lives, extra, .. }) = &setup.resume {
            let extra = |place: usize| extra.get(place).copied().unwrap_or(0);
            (sea.score, gold.meals, sea.best_combo) = (*score, extra(0), extra(1));
            if (1..sea.lives).contains(lives) {
                sea.lives = *lives;
            }
        }
        sea.begin_stage();
        sea
    }

    fn step(&mut self, inputs: Inputs) {
        self.events.0.clear();
        self.stage_age = self.stage_age.saturating_add(1);
        self.stood_still = self.freeze > 0;
        if self.stood_still {
            self.freeze -= 1;
            return;
        }
        for (index, &input) in inputs.iter().enumerate() {
            self.move_player(index, input);
        }
        self.move_fish();
        self.neighbours.rebuild(&self.fish);
        self.work_things();
        self.feed();
        self.think();
        self.judge();
    }

    fn command(&mut self, command: Command) -> Result<(), Message> {
        if let Command::Tune(row, value) = command
            && super::params::TABLE.get(row).is_some_and(|param| param.live)
        {
            self.params.set(row, value);
        }
        Ok(())
    }

    fn status(&self) -> Status {
        let state = self.outcome.map_or(State::Playing, State::Over);
        Status { state, score: self.score, lives: self.lives, level: self.stage }
    }

    fn size(&self) -> Vec2 {
        self.bounds.max
    }

    fn cell(&self) -> f32 {
        CELL
    }

    fn entities(&self, visit: &mut dyn FnMut(Entity)) {
        self.list(visit);
    }

    fn checksum(&self, sum: &mut Checksum) {
        self.add_to(sum);
    }

    fn checkpoint(&self) -> Option<Checkpoint> {
        self.checkpoint_of(&self.opening)
    }

    fn sequel(&self) -> Option<Checkpoint> {
        if self.outcome == Some(Outcome::Won) {
            self.checkpoint_of(&self.progress(LAST_STAGE + 1))
        } else {
            None
        }
    }

    fn verdict(&self) -> Option<Text> {
        match (self.is_duel, self.outcome?) {
            (true, Outcome::Won) => Some(text!("Gold wins", "金鱼获胜")),
            (true, Outcome::Lost) => Some(text!("Pink wins", "粉鱼获胜")),
            (false, Outcome::Won) => Some(text!("Ruler of the deep", "深海霸主")),
            _ => None,
        }
    }

    fn tally(&self) -> Vec<(Text, u32)> {
        const IN_A_DUEL: [Text; 2] = [text!("Gold", "金鱼"), text!("Pink", "粉鱼")];
        const IN_A_DIVE: [Text; 2] = [text!("Fish eaten", "吃掉的鱼"), text!("Best combo", "最高连击")];
        let [gold, pink] = &self.players;
        let (names, second) =
            if self.is_duel { (&IN_A_DUEL, pink.meals) } else { (&IN_A_DIVE, self.best_combo) };
        vec![(names[0], gold.meals), (names[1], second)]
    }
}
