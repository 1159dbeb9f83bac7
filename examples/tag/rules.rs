//! The rules of Tag, its bot, and its row for the catalogue.

use std::sync::LazyLock;

use pursuit_games::{Bot, Game, GameWorld, Mode};
use pursuit_locale::Text;
use pursuit_sim::params::{self, Difficulty, Tunable};
use pursuit_sim::{
    Checkpoint, Checkpoints, Entity, Input, Inputs, Outcome, Rect, Results, Rng, STEP, Setup, State, Status,
    Vec2, World, digest, steer, steps,
};

pursuit_sim::params! {
    pub struct Params {
        level: u32 = params::level(20),
        difficulty: Difficulty = params::difficulty(),
        speed: f32 = params::number(260.0, 50.0..=600.0, Text("tag.param.speed")),
    }
}

pub const FIELD: Rect = Rect::new(0.0, 0.0, 800.0, 450.0);
pub const RADIUS: f32 = 16.0;

#[derive(Clone)]
pub struct TagWorld {
    params: Params,
    rng: Rng,
    pub status: Status,
    /// The score as this level began, and the steps that it has left.
    banked: u32,
    steps_left: u32,
    pub player: Vec2,
    pub runner: Vec2,
    /// Whether the last step caught the runner.
    pub caught: bool,
}

digest!(TagWorld { params, rng, status, banked, steps_left, player, runner } skip { caught });

impl World for TagWorld {
    fn new(setup: &Setup) -> Self {
        let score = setup.resume.as_ref().map_or(0, |resume| resume.score.min(1 << 30));
        let mut rng = Rng::new(setup.seed);
        Self {
            params: setup.params.typed(),
            status: Status { state: State::Playing, score, lives: 1, level: setup.level() },
            banked: score,
            steps_left: steps(30.0),
            player: FIELD.centre(),
            runner: rng.point_in(FIELD),
            caught: false,
            rng,
        }
    }

    fn step(&mut self, inputs: Inputs) {
        let pace = self.params.difficulty.pick(20.0, 30.0, 40.0) * self.status.level as f32;
        self.player = FIELD.hold(self.player + inputs[0].direction() * self.params.speed * STEP);
        self.runner = FIELD.hold(self.runner + steer::flee(self.runner, self.player, pace) * STEP);
        self.caught = self.player.distance(self.runner) < 2.0 * RADIUS;
        self.steps_left -= 1;
        if self.caught {
            self.runner = self.rng.point_in(FIELD);
            self.status.score += 1;
        }
        if self.status.score == self.banked + 5 {
            (self.banked, self.steps_left) = (self.status.score, steps(30.0));
            self.status.level += 1;
        } else if self.steps_left == 0 {
            self.status.state = State::Over(Outcome::Lost);
        }
    }

    fn status(&self) -> Status {
        self.status
    }

    fn size(&self) -> Vec2 {
        FIELD.size()
    }

    fn cell(&self) -> f32 {
        50.0
    }

    fn entities(&self, visit: &mut dyn FnMut(Entity)) {
        let body = Entity { radius: RADIUS, health: 1.0, state: "alive", ..Entity::default() };
        visit(Entity { id: 1, kind: "player", at: self.player, ..body });
        visit(Entity { id: 2 + self.status.score, kind: "runner", at: self.runner, target: Some(1), ..body });
    }

    fn checkpoints(&self) -> Checkpoints {
        let level_start = Checkpoint { score: self.banked, ..Checkpoint::at(self.status.level) };
        Checkpoints { level_start: Some(level_start), ..Checkpoints::default() }
    }

    fn results(&self) -> Results {
        Results::default()
    }

    fn params_mut(&mut self) -> &mut dyn Tunable {
        &mut self.params
    }
}

impl GameWorld for TagWorld {}

pub struct TagBot;

impl Bot for TagBot {
    type World = TagWorld;

    fn new(_seed: u32) -> Self {
        Self
    }

    fn steer(&mut self, world: &TagWorld) -> Inputs {
        Input::new((world.runner - world.player) / RADIUS, false).alone()
    }
}

pub static GAME: Game = Game {
    id: "tag",
    name: Text("tag.name"),
    pitch: Text("tag.pitch"),
    level_name: Text("tag.level"),
    starred_levels: 0,
    rules: 1,
    modes: &[Mode {
        id: "solo",
        name: Text("tag.mode.solo"),
        help: Text("tag.mode.solo.help"),
        players: 1,
        is_ranked: true,
        edits_map: false,
    }],
    params: LazyLock::new(Params::table),
    feats: &[],
    check_map: None,
    army_codes: None,
    new_world: |setup| Box::new(TagWorld::new(setup)),
    new_bot: |seed| Box::new(TagBot::new(seed)),
};
