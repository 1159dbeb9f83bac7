//! Shows a run of Chase. From the bottom up: floor, gauges, trails, chasers, pickups, effects, hero.

mod actors;
mod art;
mod feedback;
mod floor;
mod horde;
mod hud;
mod sounds;
pub mod trails;

pub use sounds::SOUNDS;

use self::trails::Trails;
use super::bot::Careful;
use super::params::SURVIVE;
use super::world::{ARENA, Chase};
use crate::controls::{Layout, Pad, Steering};
use crate::draw::{Camera, Effects, Frame, Pen, Screen};
use crate::games::game::View;
use crate::sim::{Bot, Outcome, Rect, STEP, Setup, State, Vec2, World, math};

/// The least zoom without a HUD, so that a small preview shows a few chasers well.
const CLOSE_UP: f32 = 0.72;

#[derive(Default)]
pub struct Night {
    trails: Trails,
    /// A moment from a later wave, shown behind the title in place of an arena that is still empty.
    poster: Option<Box<(Chase, Trails)>>,
    /// What a close-up is centred on.
    focus: Vec2,
    /// The step that the last frame showed.
    drawn: u32,
}

impl View<Chase> for Night {
    fn new(_: &Chase) -> Self {
        Self::default()
    }

    fn observe(&mut self, world: &Chase, screen: &Screen, effects: &mut Effects) {
        self.trails.record(world);
        feedback::react(world, screen, effects);
    }

    fn aim(&mut self, world: &Chase, screen: &Screen, blend: f32, dt: f32) -> Camera {
        let arena = Rect::sized(world.arena);
        if screen.hud {
            let mut area = screen.safe;
            if screen.is_upright() && !world.is_swarm {
                // The figures go above the arena, and the dash button below it if there is room.
                area.min.y += hud::BAND;
                area.max.y = area.max.y.min(area.min.y + area.size().x * ARENA.x / ARENA.y + 30.0);
            } else if area.size().x > area.size().y * 1.4 {
                area.max.x -= hud::RAIL;
            }
            return Camera::fit(arena.grown(floor::BORDER * world.arena.x / ARENA.x), area, true);
        }
        let mut camera = Camera::fit(arena, screen.area(), screen.is_upright());
        let size = camera.unturn(screen.size).abs();
        camera.zoom = (size / world.arena).max_element().max(if world.is_swarm { 0.0 } else { CLOSE_UP });
        let hero = world.hero.at - world.hero.velocity * (1.0 - blend) * STEP;
        self.focus = self.focus.lerp(hero, math::easing(0.1, dt));
        let half = size / camera.zoom / 2.0;
        Camera { centre: Rect { min: half, max: world.arena - half }.hold(self.focus), ..camera }
    }

    fn layout(&self, world: &Chase, screen: &Screen) -> Layout {
        let pad = Pad { zone: screen.area(), stick: None, button: hud::dash_button(screen) };
        Layout { steering: Steering::Toward(world.hero.at), pads: [Some(pad), None] }
    }

    fn draw(&mut self, world: &Chase, frame: &Frame) {
        self.trails.record(world);
        let steps = world.step.wrapping_sub(std::mem::replace(&mut self.drawn, world.step));
        let is_at_title = world.step == 0 && !frame.screen.hud && !world.is_swarm;
        self.poster = if is_at_title { self.poster.take().or_else(pose) } else { None };
        let (world, trails) =
            self.poster.as_deref().map_or((world, &self.trails), |(world, trails)| (world, trails));
        floor::draw(frame, world.arena);
        if frame.screen.hud {
            hud::draw_gauges(frame, world);
        }
        frame.in_world(|| actors::draw_ground(frame, world));
        // The first frame of a run starts from a clear picture.
        horde::draw(frame, world, trails, if steps == world.step { u32::MAX } else { steps });
        let is_flying = world.state != State::Over(Outcome::Lost);
        frame.in_world(|| {
            actors::draw_items(frame, world);
            if is_flying {
                actors::draw_wake(frame, world, trails);
            }
        });
        frame.draw_effects();
        if is_flying {
            frame.in_world(|| {
                actors::draw_blasts(frame, world);
                actors::draw_hero(frame, world);
            });
        }
        if frame.screen.hud {
            hud::draw_notices(frame, world);
        }
    }

    fn paint_icon(&self, _: &Chase, pen: &Pen, icon: u8) {
        art::upgrade(pen, icon);
    }
}

/// Has the bot play the first seconds of a busy wave.
fn pose() -> Option<Box<(Chase, Trails)>> {
    let mut world = Chase::new(&Setup::new(super::GAME.params, SURVIVE, 3, super::GAME.preview).ok()?);
    let (mut bot, mut trails) = (Careful::new(3), Trails::default());
    for _ in 0..168 {
        world.step(bot.steer(&world));
        trails.record(&world);
    }
    Some(Box::new((world, trails)))
}
