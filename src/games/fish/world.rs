//! The sea: its whole state, the order of a step, and how stages and runs end.

use super::hazards::{Hazard, MOST_HAZARDS};
use super::params::{DUEL, LAST_STAGE, Params};
use super::player::{Life, Player, RESPAWN_STEPS, RIVAL_GAP};
use super::powers::{Pickup, Power, WAIT_STEPS};
use super::shoal::{Body, Fish};
use crate::sim::math::PI;
use crate::sim::{
    Checkpoint, Checksum, Command, Entity, Grid, Ids, Inputs, Message, Outcome, Pool, Rect, Rng, Setup,
    State, Status, Text, Vec2, World, vec2,
};
use crate::text;

/// The sea's size for up to `USUAL_POPULATION` fish. With more, its area grows in step.
const USUAL_SIZE: Vec2 = vec2(2800.0, 1750.0);
const USUAL_POPULATION: f32 = 120.0;
const CELL: f32 = 200.0;
/// Other fish are streamlined, and feel this share of a current.
const FISH_DRIFT: f32 = 0.4;

/// Something that happened in the last step, for the view.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Meal { player: usize, at: Vec2, points: u32 },
    Killed(Vec2),
    Shielded(Vec2),
    Dash,
    Warning,
    Lunge(Vec2),
    Stung(Vec2),
    Armed,
    Blast(Vec2),
    Power(Power, Vec2),
    Stage,
}

/// The events of one step.
pub struct Events(pub Pool<Event>);

impl Events {
    #[inline(never)]
    pub(super) fn add(&mut self, event: Event) {
        self.0.add(event);
    }
}

/// The figures that carry over from stage to stage.
#[derive(Clone, Copy, Default)]
struct Progress {
    score: u32,
    lives: u32,
    meals: u32,
    best_combo: u32,
}

pub struct Sea {
    pub params: Params,
    pub bounds: Rect,
    /// Its area over the usual sea's.
    pub vastness: f32,
    /// One, or two in a duel.
    pub players: Vec<Player>,
    /// One slot for each of the population, eaten or not.
    pub fish: Vec<Fish>,
    pub hazards: Pool<Hazard>,
    pub pickup: Option<Pickup>,
    /// Steps until the pickup goes, or the next one comes.
    pub pickup_left: u32,
    pub events: Events,
    pub stage: u32,
    /// Steps since the stage began.
    pub stage_age: u32,
    /// In a duel, the first player's meals.
    pub score: u32,
    pub lives: u32,
    pub best_combo: u32,
    /// Steps for which the world stands still.
    pub freeze: u32,
    pub outcome: Option<Outcome>,
    /// Of the slots of `fish`, as they stood after swimming.
    pub(super) grid: Grid,
    pub(super) rng: Rng,
    pub(super) ids: Ids,
    seed: u32,
    /// As it stood when the stage began.
    opening: Progress,
}

impl Sea {
    pub fn is_duel(&self) -> bool {
        self.players.len() > 1
    }

    pub fn rival(&self, index: usize) -> Option<&Player> {
        self.players.get(1 - index)
    }

    /// Midway between the players.
    #[inline(never)]
    pub fn middle(&self) -> Vec2 {
        self.players[0].body.at.midpoint(self.players[self.players.len() - 1].body.at)
    }

    /// The fish that are in the sea now, with their slots.
    pub fn living(&self) -> impl Iterator<Item = (usize, &Fish)> {
        self.fish.iter().enumerate().filter(|(_, fish)| !fish.is_eaten)
    }

    /// Visits the slot and offset of each fish within `reach` of `centre`, eaten or not.
    #[inline(never)]
    pub(super) fn near(grid: &Grid, centre: Vec2, reach: f32, visit: &mut dyn FnMut(usize, Vec2)) {
        grid.within(centre, reach, |slot, offset| {
            visit(slot, offset);
            true
        });
    }

    fn begin_stage(&mut self) {
        self.rng = Rng::stream(self.seed, self.stage);
        (self.stage_age, self.opening) = (0, self.progress());
        if self.pickup.take().is_some() {
            self.pickup_left = WAIT_STEPS / 2;
        }
        self.stock();
        self.lay_hazards();
        self.index_fish();
        self.think();
    }

    /// Views draw between the last two steps, so whatever does not move has to say so.
    fn remember_places(&mut self) {
        self.fish.iter_mut().for_each(|fish| fish.body.was = fish.body.at);
        self.hazards.iter_mut().for_each(|hazard| hazard.body.was = hazard.body.at);
        for player in &mut self.players {
            player.body.was = player.body.at;
            player.copies.iter_mut().for_each(|copy| copy.was = copy.at);
        }
    }

    fn move_fish(&mut self) {
        for slot in 0..self.fish.len() {
            let drift = self.current(self.fish[slot].body.at) * FISH_DRIFT;
            if let Fish { body, is_eaten: false, .. } = &mut self.fish[slot] {
                body.swim(self.params.turning, drift, self.bounds);
            }
        }
    }

    fn measure_velocities(&mut self) {
        self.fish.iter_mut().for_each(|fish| fish.body.measure_velocity());
        for player in &mut self.players {
            player.body.measure_velocity();
            player.copies.iter_mut().for_each(Body::measure_velocity);
        }
    }

    #[inline(never)]
    fn index_fish(&mut self) {
        self.grid.rebuild(self.fish.len(), |slot| self.fish[slot].body.at);
    }

    fn is_stage_cleared(&self) -> bool {
        let diver = &self.players[0];
        !self.is_duel() && diver.is_present() && diver.body.radius >= self.params.stage_radius
    }

    fn descend(&mut self) {
        if self.stage == LAST_STAGE {
            self.outcome = Some(Outcome::Won);
            return;
        }
        self.stage += 1;
        let diver = &mut self.players[0];
        (diver.body.radius, diver.safe, diver.stung) = (self.params.start_radius, RESPAWN_STEPS, 0);
        diver.copies.iter_mut().for_each(|copy| copy.radius = diver.body.radius);
        self.events.add(Event::Stage);
        self.begin_stage();
    }

    fn judge(&mut self) {
        let has_enough = |player: &Player| player.meals >= self.params.target as u32;
        self.outcome = match &self.players[..] {
            [one, other] if has_enough(one) && has_enough(other) => Some(Outcome::Draw),
            [one, _] if has_enough(one) => Some(Outcome::Won),
            [_, other] if has_enough(other) => Some(Outcome::Lost),
            [Player { life: Life::Dying, life_left: 0, .. }] if self.lives == 0 => Some(Outcome::Lost),
            _ => None,
        };
    }

    fn progress(&self) -> Progress {
        Progress {
            score: self.score,
            lives: self.lives,
            meals: self.players[0].meals,
            best_combo: self.best_combo,
        }
    }

    #[inline(never)]
    fn checkpoint_of(&self, level: u32, progress: Progress) -> Option<Checkpoint> {
        let Progress { score, lives, meals, best_combo } = progress;
        (!self.is_duel()).then(|| Checkpoint { level, score, lives, extra: vec![meals, best_combo] })
    }
}

impl World for Sea {
    fn new(setup: &Setup) -> Self {
        let (params, mut ids) = (Params::new(&setup.values), Ids::default());
        let (population, vastness) =
            (params.population as usize, (params.population / USUAL_POPULATION).max(1.0));
        let bounds = Rect::sized((USUAL_SIZE * vastness.sqrt()).floor());
        let starts: &[(f32, f32)] = if setup.mode == DUEL {
            &[(RIVAL_GAP * -0.5, 0.0), (RIVAL_GAP * 0.5, PI)]
        } else {
            &[(0.0, 0.0)]
        };
        let enter = |&(offset, heading): &(f32, f32)| {
            Player::new(Body::new(
                ids.issue(),
                bounds.centre() + vec2(offset, 0.0),
                params.start_radius,
                heading,
            ))
        };
        let mut players: Vec<Player> = starts.iter().map(enter).collect();
        let fresh = Checkpoint::default();
        let resume = setup.resume.as_ref().filter(|_| setup.mode != DUEL).unwrap_or(&fresh);
        let extra = |place: usize| resume.extra.get(place).copied().unwrap_or(0);
        players[0].meals = extra(0);
        let mut sea = Self {
            params,
            bounds,
            vastness,
            players,
            fish: vec![Fish::default(); population],
            hazards: Pool::new((MOST_HAZARDS * params.hazards * vastness) as usize),
            pickup: None,
            pickup_left: WAIT_STEPS,
            events: Events(Pool::new(32)),
            stage: setup.level(),
            stage_age: 0,
            score: resume.score,
            lives: if resume.lives == 0 {
                params.full_lives()
            } else {
                resume.lives.min(params.full_lives())
            },
            best_combo: extra(1),
            freeze: 0,
            outcome: None,
            grid: Grid::new(bounds.max, CELL, population),
            rng: Rng::new(setup.seed),
            ids,
            seed: setup.seed,
            opening: Progress::default(),
        };
        sea.begin_stage();
        sea
    }

    fn step(&mut self, inputs: Inputs) {
        self.events.0.clear();
        self.remember_places();
        self.stage_age = self.stage_age.saturating_add(1);
        if self.freeze > 0 {
            self.freeze -= 1;
        } else if self.is_stage_cleared() {
            self.descend();
        } else {
            self.move_players(inputs);
            self.move_fish();
            self.restock();
            self.index_fish();
            self.feed();
            self.work_hazards();
            self.offer_powers();
            self.measure_velocities();
            self.think();
            self.judge();
        }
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
        self.checkpoint_of(self.stage, self.opening)
    }

    fn sequel(&self) -> Option<Checkpoint> {
        self.checkpoint_of(LAST_STAGE + 1, self.progress()).filter(|_| self.outcome == Some(Outcome::Won))
    }

    fn verdict(&self) -> Option<Text> {
        match (self.is_duel(), self.outcome?) {
            (true, Outcome::Won) => Some(text!("Gold wins", "金鱼获胜")),
            (true, Outcome::Lost) => Some(text!("Pink wins", "粉鱼获胜")),
            (false, Outcome::Won) => Some(text!("Ruler of the deep", "深海霸主")),
            _ => None,
        }
    }

    fn tally(&self) -> Vec<(Text, u32)> {
        match &self.players[..] {
            [gold, pink] => vec![(text!("Gold", "金鱼"), gold.meals), (text!("Pink", "粉鱼"), pink.meals)],
            players => vec![
                (text!("Fish eaten", "吃掉的鱼"), players[0].meals),
                (text!("Best combo", "最高连击"), self.best_combo),
            ],
        }
    }
}
