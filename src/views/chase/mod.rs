//! How Chase looks, sounds and is controlled. From the bottom up: floor, HUD, trails, chasers, pickups,
//! effects, hero.

mod actors;
mod art;
mod feedback;
mod floor;
mod horde;
mod hud;
mod looks;
mod music;
mod palette;
mod sounds;
pub mod trails;

use pursuit_games::chase::arena::ARENA;
use pursuit_games::chase::world::ChaseWorld;
use pursuit_locale::Text;
use pursuit_sim::{Rect, Vec2, math};

use self::trails::Trails;
use crate::audio::sequencer::Mood;
use crate::draw::{Camera, Effects, Frame, Pen, Screen, rgb};
use crate::input::{Layout, Pad, Steering};
use crate::views::{AnyView, Moment, NoTool, Presentation, View};

pub static PRESENTATION: Presentation = Presentation {
    game: &pursuit_games::chase::GAME,
    accent: "#ff5fb4",
    preview: "level=7",
    backdrop: Moment { seed: 3, step: 168 },
    sounds: sounds::ALL,
    score: &music::SCORE,
    liveries: [
        (Text("livery.ice"), rgb(0x5ff0ff)),
        (Text("livery.gold"), rgb(0xffd23f)),
        (Text("livery.pearl"), rgb(0xf4f0ff)),
        (Text("livery.violet"), rgb(0xb98cff)),
    ],
    new_view: <dyn AnyView>::of::<ChaseView>,
};

/// The least zoom without a HUD, so that a small preview shows a few chasers well.
const CLOSE_UP: f32 = 0.72;

/// A chaser this near brings in the drums, in world units.
const DANGER_REACH: f32 = 260.0;

#[derive(Default)]
pub struct ChaseView {
    trails: Trails,
    /// What a close-up is centred on.
    focus: Vec2,
    /// The step that the last frame showed.
    drawn: u32,
}

impl View for ChaseView {
    type World = ChaseWorld;
    type Tool = NoTool;

    fn new(_: &ChaseWorld) -> Self {
        Self::default()
    }

    fn observe(&mut self, world: &ChaseWorld, screen: &Screen, effects: &mut Effects) {
        self.trails.record(world);
        feedback::react(world, screen, effects);
    }

    fn aim(&mut self, world: &ChaseWorld, screen: &Screen, _: f32, dt: f32) -> Camera {
        let arena = Rect::sized(world.arena);
        let (mut area, mut border) = (screen.safe, floor::BORDER * world.arena.x / ARENA.x);
        if !screen.hud {
            (area, border) = (screen.area(), 0.0);
        } else if screen.is_upright() && !world.is_swarm {
            // The figures go above the arena, and the dash button below it if there is room.
            area.min.y += hud::BAND;
            area.max.y = area.max.y.min(area.min.y + area.size().x * (ARENA.x / ARENA.y) + 30.0);
        } else if area.size().x > area.size().y * 1.4 {
            area.max.x -= hud::RAIL;
        }
        let mut camera = Camera::fit(arena.grown(border), area, true);
        if !screen.hud {
            // The arena covers the screen, and the camera follows the hero as far as the walls allow.
            let size = camera.unturn(screen.size).abs();
            camera.zoom = (size / world.arena).max_element().max(if world.is_swarm { 0.0 } else { CLOSE_UP });
            self.focus = self.focus.lerp(world.hero.at, math::easing(0.06, dt));
            let half = size * (0.5 / camera.zoom);
            camera.centre = Rect { min: half, max: world.arena - half }.hold(self.focus);
        }
        camera
    }

    fn mood(&self, world: &ChaseWorld) -> Mood {
        let is_in_danger =
            world.horde.chasers.iter().any(|chaser| chaser.at.distance(world.hero.at) < DANGER_REACH);
        Mood { is_in_danger, is_on_a_roll: world.combo.bonus > 0 }
    }

    fn layout(&self, world: &ChaseWorld, screen: &Screen) -> Layout {
        let pad = Pad { zone: screen.area(), stick: None, button: hud::dash_button(screen) };
        Layout { steering: Steering::Toward(world.hero.at), pads: [Some(pad), None], pointer: None }
    }

    fn draw(&mut self, world: &ChaseWorld, frame: &Frame) {
        self.trails.record(world);
        let steps = world.step.wrapping_sub(std::mem::replace(&mut self.drawn, world.step));
        floor::draw(frame, world.arena);
        if frame.screen.hud {
            hud::draw(frame, world);
        }
        frame.in_world(|| actors::draw_ground(frame, world));
        // The first frame of a run starts from a clear picture.
        horde::draw(frame, world, &self.trails, if steps == world.step { u32::MAX } else { steps });
        frame.in_world(|| world.items.iter().for_each(|item| actors::draw_item(frame, world, item)));
        frame.draw_effects();
        if world.progress.lives > 0 {
            frame.in_world(|| {
                actors::draw_blasts(frame, world);
                actors::draw_hero(frame, world);
            });
        }
    }

    fn paint_choice(&self, world: &ChaseWorld, pen: &Pen, place: usize) {
        if let Some(&upgrade) = world.offer.as_ref().and_then(|offer| offer.get(place)) {
            art::upgrade(pen, upgrade);
        }
    }
}
