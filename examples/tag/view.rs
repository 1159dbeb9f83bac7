//! How Tag looks, sounds and is controlled.

use pursuit_arcade::audio::{Sound, Wave, tone};
use pursuit_arcade::draw::palette::{AQUA, GOLD, INK, PANEL, PAPER};
use pursuit_arcade::draw::{Camera, Effects, Frame, Particle, Screen, Style};
use pursuit_arcade::input::{Layout, Steering};
use pursuit_arcade::views::{AnyView, Moment, NoTool, Presentation, View};
use pursuit_locale::grouped;
use pursuit_sim::vec2;

use crate::rules::{FIELD, GAME, RADIUS, TagWorld};

pub static PRESENTATION: Presentation = Presentation {
    game: &GAME,
    accent: "#5ff0e0",
    preview: "level=4",
    backdrop: Moment { seed: 1, step: 90 },
    sounds: &[&CATCH],
    score: &pursuit_arcade::audio::home_music::SCORE,
    liveries: [(pursuit_locale::Text("livery.gold"), pursuit_arcade::draw::palette::GOLD); 4],
    new_view: <dyn AnyView>::of::<TagView>,
};

pub static CATCH: Sound = Sound { tones: &[tone(Wave::Sine, 400.0, 900.0, 0.15, 0.4)], buzz: 10 };

pub struct TagView;

impl View for TagView {
    type World = TagWorld;
    type Tool = NoTool;

    fn new(_world: &TagWorld) -> Self {
        Self
    }

    fn observe(&mut self, world: &TagWorld, _screen: &Screen, effects: &mut Effects) {
        if world.caught {
            effects.spray(Particle::Sparkle, world.player, 12, 240.0, 8.0, AQUA);
            effects.play(&CATCH, 1.0);
        }
    }

    fn aim(&mut self, _world: &TagWorld, screen: &Screen, _blend: f32, _dt: f32) -> Camera {
        Camera::fit(FIELD.grown(RADIUS), screen.safe, true)
    }

    fn layout(&self, world: &TagWorld, _screen: &Screen) -> Layout {
        Layout { steering: Steering::Toward(world.player), ..Layout::default() }
    }

    fn draw(&mut self, world: &TagWorld, frame: &Frame) {
        let pen = frame.pen;
        pen.fill(frame.screen.area(), INK);
        frame.in_world(|| {
            pen.fill(FIELD.grown(RADIUS), PANEL);
            pen.dot(world.runner, RADIUS, AQUA);
            pen.dot(world.player, RADIUS, GOLD);
        });
        frame.draw_effects();
        if frame.screen.hud {
            pen.text(
                &grouped(world.status.score),
                frame.screen.safe.min + vec2(28.0, 40.0),
                Style::title(32.0, PAPER),
            );
        }
    }
}
