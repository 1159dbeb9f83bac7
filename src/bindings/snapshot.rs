//! The world's part of the element's `snapshot()`.

use pursuit_games::Tiled;
use pursuit_sim::{Entity, Readout, World};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::to_js;
use super::player::Player;

#[wasm_bindgen(typescript_custom_section)]
const ENTITY_SINK: &str = "
export interface EntitySink {
    /** Gives the next number, from 0, to a kind, a team or a state. */
    name(name: string): void;
    /** An absent team or target is -1. */
    add(id: number, kind: number, team: number, x: number, y: number, vx: number, vy: number,
        radius: number, heading: number, health: number, state: number, target: number): void;
}";

#[wasm_bindgen]
extern "C" {
    /// Builds a snapshot's entities. There may be 200,000, and object literals made in JavaScript are
    /// many times faster than setting each field from here: see the `calls` benchmark.
    #[wasm_bindgen(typescript_type = "EntitySink")]
    pub type EntitySink;
    #[wasm_bindgen(method)]
    fn name(this: &EntitySink, name: &str);
    #[allow(clippy::too_many_arguments)]
    #[wasm_bindgen(method)]
    fn add(
        this: &EntitySink,
        id: u32,
        kind: i32,
        team: i32,
        x: f32,
        y: f32,
        vx: f32,
        vy: f32,
        radius: f32,
        heading: f32,
        health: f32,
        state: i32,
        target: f64,
    );
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Scene {
    checksum: String,
    choices: Vec<&'static str>,
    #[tsify(type = "any")]
    status: Readout,
    world: WorldShape,
    view: ViewSpan,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct WorldShape {
    width: f32,
    height: f32,
    #[serde(skip_serializing_if = "Option::is_none")]
    tiles: Option<Vec<String>>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct ViewSpan {
    x: f32,
    y: f32,
    width: f32,
    height: f32,
    rotated: bool,
}

#[wasm_bindgen]
impl Player {
    /// The entities go to `sink`.
    pub fn scene(&self, sink: &EntitySink) -> Ts<Scene> {
        let (run, camera) = (self.playback.session.run(), &self.playback.camera);
        send_entities(run.world(), sink);
        let (size, span) = (run.world().size(), camera.span(self.playback.screen.size));
        to_js(&Scene {
            checksum: format!("{:016x}", run.checksum()),
            choices: run.choices().iter().map(|choice| choice.id).collect(),
            status: run.world().readout(),
            world: WorldShape {
                width: size.x,
                height: size.y,
                tiles: run.world().as_tiled().map(Tiled::tiles),
            },
            view: ViewSpan {
                x: span.min.x,
                y: span.min.y,
                width: span.size().x,
                height: span.size().y,
                rotated: camera.rotated,
            },
        })
    }
}

fn send_entities(world: &dyn World, sink: &EntitySink) {
    let mut names: Vec<&'static str> = Vec::new();
    let mut number = |name: &'static str| {
        let known = names.iter().position(|&known| std::ptr::eq(known, name));
        known.unwrap_or_else(|| {
            sink.name(name);
            names.push(name);
            names.len() - 1
        }) as i32
    };
    world.entities(&mut |Entity {
                             id,
                             kind,
                             team,
                             at,
                             velocity,
                             radius,
                             heading,
                             health,
                             state,
                             target,
                             ..
                         }| {
        let (kind, team, state) = (number(kind), team.map_or(-1, |team| number(team.into())), number(state));
        let target = target.map_or(-1.0, f64::from);
        sink.add(id, kind, team, at.x, at.y, velocity.x, velocity.y, radius, heading, health, state, target);
    });
}
