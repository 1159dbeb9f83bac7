//! What a [`Player`] tells JavaScript about its run.

use wasm_bindgen::prelude::*;

use super::data::object;
use super::player::Player;
use crate::controls::Steering;
use crate::sim::{Checkpoint, Outcome, State, Team, write_params};

#[wasm_bindgen]
extern "C" {
    /// Builds a snapshot's entities. Object literals made in JavaScript are many times faster
    /// than setting each field from here.
    #[wasm_bindgen(typescript_type = "object")]
    pub type Collector;
    /// Gives the next number, from 0, to a kind or a state.
    #[wasm_bindgen(method)]
    fn name(this: &Collector, name: &str);
    #[allow(clippy::too_many_arguments)]
    #[wasm_bindgen(method)]
    fn add(
        this: &Collector,
        id: u32,
        kind: usize,
        team: u8,
        x: f32,
        y: f32,
        vx: f32,
        vy: f32,
        radius: f32,
        heading: f32,
        health: f32,
        state: usize,
        target: f64,
    );
}

#[wasm_bindgen]
impl Player {
    /// What changes from frame to frame.
    pub fn status(&mut self) -> JsValue {
        let notice = self.stage.run.notice.take();
        let (stage, status) = (&self.stage, self.stage.run.world().status());
        object! {
            phase: ["title", "setup", "playing", "paused", "over"][stage.run.phase() as usize],
            outcome: match status.state {
                State::Over(Outcome::Won) => Some("won"),
                State::Over(Outcome::Lost) => Some("lost"),
                State::Over(Outcome::Draw) => Some("draw"),
                State::Setup | State::Playing => None,
            },
            step: stage.run.step,
            score: status.score,
            lives: status.lives,
            level: status.level,
            moving: stage.is_moving() || self.easel.pen.bakery().owes_a_frame(),
            steering: match stage.layout().steering {
                Steering::None => "none",
                Steering::Board => "board",
                Steering::Toward(_) | Steering::FourWay(_) => "player",
            },
            notice: notice,
        }
    }

    /// What menus need.
    pub fn details(&self) -> JsValue {
        let (run, world) = (&self.stage.run, self.stage.run.world());
        let (game, setup) = (run.plan.game, &run.plan.setup);
        let words = |checkpoint: Option<Checkpoint>| checkpoint.map(|at| at.to_words()).unwrap_or_default();
        object! {
            game: game.id,
            mode: run.plan.mode().id,
            seed: setup.seed,
            params: write_params(game.params, &setup.values),
            values: game.params.iter().zip(&setup.values).map(|(param, &value)| param.write(value)).collect::<Vec<_>>(),
            ranked: run.is_ranked(),
            choices: world.choices(),
            verdict: world.verdict(),
            tally: world.tally(),
            retry: words(world.retry()),
            sequel: words(world.sequel()),
            map: world.map().filter(|_| run.plan.mode().edits_map).as_deref().or(setup.map.as_deref()),
            bytes: self.easel.bytes(),
        }
    }

    /// The rest of a snapshot. Its entities go to `collector`.
    pub fn scene(&self, collector: &Collector) -> JsValue {
        let (stage, world) = (&self.stage, self.stage.run.world());
        let mut names: Vec<&'static str> = Vec::new();
        let mut number = |name: &'static str| {
            names.iter().position(|&known| std::ptr::eq(known, name)).unwrap_or_else(|| {
                collector.name(name);
                names.push(name);
                names.len() - 1
            })
        };
        world.entities(&mut |entity| {
            collector.add(
                entity.id,
                number(entity.kind),
                entity.team.map_or(0, |team| if team == Team::Red { 1 } else { 2 }),
                entity.at.x,
                entity.at.y,
                entity.velocity.x,
                entity.velocity.y,
                entity.radius,
                entity.heading,
                entity.health,
                number(entity.state),
                entity.target.map_or(-1.0, f64::from),
            );
        });
        let (span, checksum) = (stage.camera.span(stage.screen.size), stage.run.checksum());
        object! {
            checksum: format!("{:08x}{:08x}", (checksum >> 32) as u32, checksum as u32),
            choices: world.choices(),
            width: world.size().x,
            height: world.size().y,
            tiles: world.tiles(),
            view: [span.min.x, span.min.y, span.size().x, span.size().y][..],
            rotated: stage.camera.rotated,
        }
    }
}
