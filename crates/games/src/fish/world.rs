//! The sea: its whole state, the order of a step, and how stages and runs end.

use pursuit_locale::Text;
use pursuit_sim::math::PI;
use pursuit_sim::params::Tunable;
use pursuit_sim::{
    Checkpoint, Checkpoints, Entity, Ids, Inputs, Outcome, PLAYERS, Pool, Readout, Rect, Results, Rng, Setup,
    State, Status, Tally, Vec2, World, digest, vec2,
};

use super::events::{EventKind, Events};
use super::items::{FIRST_HAZARD, Item, WAIT_STEPS};
use super::neighbours::{CELL, Neighbours};
use super::params::{DUEL, LAST_STAGE, Params};
use super::player::{Life, Player, RESPAWN_STEPS, RIVAL_GAP, TRUCE_STEPS};
use super::shoal::{Band, Fish};
use super::zone::MOST_HAZARDS;
use crate::GameWorld;

/// The sea's size for up to `USUAL_POPULATION` fish. With more, its area grows in step.
const USUAL_SIZE: Vec2 = vec2(2800.0, 1750.0);
const USUAL_POPULATION: f32 = 120.0;

#[derive(Clone)]
pub struct FishWorld {
    pub params: Params,
    pub bounds: Rect,
    /// Its area over the usual sea's.
    pub relative_area: f32,
    pub is_duel: bool,
    /// Gold, then pink.
    pub players: [Player; PLAYERS],
    /// One slot for each of the population, eaten or not.
    pub fish: Vec<Fish>,
    pub items: Vec<Item>,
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
    /// The start of the present stage.
    opening: Checkpoint,
}

digest!(FishWorld {
    params, bounds, relative_area, is_duel, players, fish, items, power_wait, is_pink_split, stream,
    is_dark, stage, stage_age, score, lives, best_combo, freeze, stood_still, outcome, neighbours, rng, ids,
    seed, opening,
} skip { events });

impl FishWorld {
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
        (self.stage_age, self.opening) = (0, self.opening_checkpoint());
        self.stock();
        self.enter_zone();
    }

    fn descend(&mut self) {
        self.stage += 1;
        let diver = &mut self.players[0];
        (diver.body.radius, diver.safe, diver.stung) = (self.params.start_radius, RESPAWN_STEPS, 0);
        self.events.tell(EventKind::Stage, diver.body.at);
        self.begin_stage();
    }

    fn judge(&mut self) {
        let ([gold, pink], target) = (&self.players, self.params.target);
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
}

impl World for FishWorld {
    fn new(setup: &Setup) -> Self {
        let (params, is_duel) = (setup.params.typed::<Params>(), setup.mode == DUEL);
        let (population, relative_area) =
            (params.population as usize, (params.population as f32 / USUAL_POPULATION).max(1.0));
        let size = (USUAL_SIZE * relative_area.sqrt()).floor();
        let hazards = (MOST_HAZARDS * params.hazards * relative_area) as usize;
        let mut world = Self {
            params,
            bounds: Rect::sized(size),
            relative_area,
            is_duel,
            players: [Player::default(); PLAYERS],
            fish: vec![Fish::default(); population],
            items: vec![Item::default(); FIRST_HAZARD + hazards],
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
            opening: Checkpoint::default(),
        };
        let [gold, pink] = &mut world.players;
        (gold.body.id, pink.body.id) = (world.ids.issue(), world.ids.issue());
        let apart = vec2(if is_duel { RIVAL_GAP / 2.0 } else { 0.0 }, 0.0);
        gold.begin(Life::Alive, 0, size / 2.0 - apart, params.start_radius);
        if is_duel {
            pink.body.heading = PI;
            pink.begin(Life::Alive, 0, size / 2.0 + apart, params.start_radius);
            (gold.safe, pink.safe) = (TRUCE_STEPS, TRUCE_STEPS);
        } else if let Some(resume) = &setup.resume {
            world.restore(resume);
        }
        world.begin_stage();
        world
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
        self.step_items();
        self.feed();
        self.think();
        self.judge();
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
        self.visit_entities(visit);
    }

    fn readout(&self) -> Readout {
        self.status_readout()
    }

    fn flaw(&self) -> Option<Text> {
        let smallest = Band::Fry.radius(0.0) * self.params.eat_ratio;
        (self.fish.is_empty() || self.players[0].body.radius <= smallest).then_some(Text("fish.flaw.no_food"))
    }

    fn checkpoints(&self) -> Checkpoints {
        // A duel is never resumed.
        if self.is_duel {
            return Checkpoints::default();
        }
        let sequel = (self.outcome == Some(Outcome::Won)).then(|| self.checkpoint_at(LAST_STAGE + 1));
        Checkpoints { level_start: Some(self.opening.clone()), retry: None, sequel }
    }

    fn results(&self) -> Results {
        let verdict = match (self.is_duel, self.outcome) {
            (true, Some(Outcome::Won)) => Some(Text("fish.verdict.gold")),
            (true, Some(Outcome::Lost)) => Some(Text("fish.verdict.pink")),
            (false, Some(Outcome::Won)) => Some(Text("fish.verdict.won")),
            _ => None,
        };
        let [gold, pink] = &self.players;
        let tallies = if self.is_duel {
            vec![
                Tally { name: Text("fish.tally.gold"), count: gold.meals },
                Tally { name: Text("fish.tally.pink"), count: pink.meals },
            ]
        } else {
            vec![
                Tally { name: Text("fish.tally.eaten"), count: gold.meals },
                Tally { name: Text("fish.tally.best_combo"), count: self.best_combo },
            ]
        };
        Results { verdict, tallies, stars: Vec::new() }
    }

    fn params_mut(&mut self) -> &mut dyn Tunable {
        &mut self.params
    }
}

impl GameWorld for FishWorld {}
