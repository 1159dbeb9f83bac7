//! How Fish looks, sounds and is controlled.

mod actors;
mod anatomy;
pub mod camera;
mod feedback;
mod hud;
mod items;
mod landmarks;
mod music;
mod props;
mod rows;
mod scene;
mod scenery;
mod sounds;
mod species;
mod swim;
mod wake;
mod zones;

use pursuit_games::fish::events::EventKind;
use pursuit_games::fish::world::FishWorld;
use pursuit_games::fish::zone::LIGHT;
use pursuit_locale::Text;
use pursuit_sim::Rect;

use self::actors::Actors;
use self::camera::{FollowCamera, resting_zoom};
use self::scene::Scene;
use crate::audio::sequencer::Mood;
use crate::draw::Particle::{Bubble, Sparkle};
use crate::draw::art::{Ink, Palette, Picture, glow};
use crate::draw::palette::WHITE;
use crate::draw::{Camera, Effects, Frame, Screen, rgb};
use crate::input::{Layout, Steering};
use crate::views::{AnyView, Moment, NoTool, Presentation, View};

pub static PRESENTATION: Presentation = Presentation {
    game: &pursuit_games::fish::GAME,
    accent: "#3fd0e0",
    preview: "",
    backdrop: Moment { seed: 395, step: 357 },
    sounds: sounds::ALL,
    score: &music::SCORE,
    liveries: [
        (Text("livery.gold"), rgb(0xffd23f)),
        (Text("livery.ember"), rgb(0xff8a3a)),
        (Text("livery.pearl"), rgb(0xf4f0ff)),
        (Text("livery.mint"), rgb(0x9dffc0)),
    ],
    new_view: <dyn AnyView>::of::<FishView>,
};

/// The pool of light that each player carries through the dark.
static LAMP: Picture =
    Picture { bounds: Rect::between(-0.9, -0.9, 0.9, 0.9), art: &[glow(Ink::Base, 1.0, 0.55)] };

pub struct FishView {
    camera: FollowCamera,
    actors: Actors,
    /// The first player's radius a step ago.
    radius: f32,
}

impl View for FishView {
    type World = FishWorld;
    type Tool = NoTool;

    fn new(world: &FishWorld) -> Self {
        Self {
            camera: FollowCamera::new(world),
            actors: Actors::new(world),
            radius: world.players[0].body.radius,
        }
    }

    fn observe(&mut self, world: &FishWorld, screen: &Screen, effects: &mut Effects) {
        for event in world.events.0.iter() {
            if event.kind == EventKind::Stage {
                self.camera.reveal(world.players[0].body.radius / self.radius, event.at);
            }
            feedback::play(event, world, screen, effects);
        }
        self.radius = world.players[0].body.radius;
        for player in &world.players {
            let body = &player.body;
            if body.speed > 40.0 && effects.rng.chance(if player.is_dashing { 0.6 } else { 0.14 }) {
                let tail = body.at + (effects.rng.direction() * 0.6 - body.ahead() * 2.0) * body.radius;
                let size = effects.rng.range(1.0, 5.0);
                effects.emit(if size > 3.5 { Sparkle } else { Bubble }, tail, size, WHITE, 0.7);
            }
        }
    }

    fn aim(&mut self, world: &FishWorld, screen: &Screen, blend: f32, dt: f32) -> Camera {
        self.camera.aim(world, screen, blend, dt)
    }

    fn mood(&self, world: &FishWorld) -> Mood {
        Mood {
            is_in_danger: world.fish.iter().any(|fish| fish.is_hunter),
            is_on_a_roll: world.playing().iter().any(|player| player.combo > 1),
        }
    }

    fn layout(&self, world: &FishWorld, screen: &Screen) -> Layout {
        let pink = world.is_duel.then(|| hud::pad(world, screen, 1));
        Layout {
            steering: Steering::Toward(world.players[0].body.at),
            pads: [Some(hud::pad(world, screen, 0)), pink],
            pointer: None,
        }
    }

    fn draw(&mut self, world: &FishWorld, frame: &Frame) {
        let (pen, zoom) = (frame.pen, resting_zoom(frame.screen));
        let scene = &Scene {
            world,
            frame,
            pen,
            clock: frame.time + 10.0,
            sharpness: zoom * frame.screen.ratio,
            scroll: self.camera.scroll,
            has_descended: self.camera.shrinkage > 0.0,
        };
        scene.draw_scenery_behind();
        if world.is_dark {
            for player in world.playing() {
                let at = frame.camera.to_screen(scene.place(&player.body));
                pen.at(at, 0.0, LIGHT * 1.45 * zoom, || LAMP.lay(pen, Palette::plain(rgb(0x2088d0)), 0));
            }
        }
        frame.in_world(|| self.actors.draw(scene, &self.camera));
        scene.draw_rows(true);
        frame.in_world(|| self.actors.draw_players(scene));
        frame.draw_effects();
        if frame.screen.hud {
            scene.draw_hud();
        }
    }
}
