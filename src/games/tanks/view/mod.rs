//! How Tanks looks, sounds and is controlled.

mod actors;
mod art;
mod feedback;
mod hud;
mod overlay;
mod plan;
mod poster;
pub mod sounds;
mod terrain;
mod tools;

use self::plan::{Plan, whole_tiles};
use super::map::{BOUNDS, SIDE, TILE};
use super::world::Tanks;
use crate::controls::{Gesture, Layout, Steering};
use crate::draw::palette::INK;
use crate::draw::{Camera, Effects, Frame, Pen, Screen};
use crate::games::game::{Toolbar, View};
use crate::sim::{Command, Rect, Vec2, math};

pub struct Scene {
    ground: terrain::Ground,
    actors: actors::Actors,
    brush: tools::Brush,
    /// What a close view is centred on.
    focus: Vec2,
    poster: Option<Tanks>,
}

impl Scene {
    /// Fills the screen with half the field or less: the first player and, if it fits, the nearest enemy.
    fn follow(&mut self, world: &Tanks, screen: &Screen, dt: f32) -> Camera {
        let world = self.poster.as_ref().unwrap_or(world);
        let player = world.battle.players()[0].at;
        let offsets = world.battle.enemies().iter().map(|enemy| enemy.at - player);
        let nearest = offsets.reduce(|a, b| if a.length() < b.length() { a } else { b }).unwrap_or_default();
        let zoom =
            whole_tiles(screen.size.max_element().max(screen.size.min_element() * 2.0), screen, f32::ceil)
                / SIDE;
        let reach = screen.size / zoom / 2.0;
        let wanted = Rect { min: reach, max: BOUNDS.max - reach }
            .hold(player + (nearest / 2.0).clamp_length_max(TILE * 4.0));
        self.focus = self.focus.lerp(wanted, math::easing(0.04, dt));
        Camera::new(self.focus, screen.size / 2.0, zoom)
    }
}

fn plan(world: &Tanks, screen: &Screen) -> Plan {
    Plan::new(screen, world.battle.crew, world.editing().is_some())
}

impl View<Tanks> for Scene {
    fn new(world: &Tanks) -> Self {
        Self {
            ground: Default::default(),
            actors: Default::default(),
            brush: tools::Brush::FIRST,
            focus: world.battle.base(),
            poster: None,
        }
    }

    fn observe(&mut self, world: &Tanks, screen: &Screen, effects: &mut Effects) {
        feedback::show_events(&world.battle, screen, &mut self.actors, effects);
    }

    fn aim(&mut self, world: &Tanks, screen: &Screen, _: f32, dt: f32) -> Camera {
        let is_at_title =
            !screen.hud && world.is_campaign() && world.battle.score == 0 && world.battle.clock == 0;
        self.poster = if is_at_title { self.poster.take().or_else(poster::pose) } else { None };
        if screen.hud {
            Camera::fit(BOUNDS, plan(world, screen).field, false)
        } else {
            self.follow(world, screen, dt)
        }
    }

    fn layout(&self, world: &Tanks, screen: &Screen) -> Layout {
        let steering = match world.editing() {
            Some(_) => Steering::Board,
            None => Steering::FourWay(world.battle.players()[0].at),
        };
        // The first touch comes before the controls are shown, and must already find them.
        let touched = Screen { touch: true, ..screen.clone() };
        Layout { steering, pads: plan(world, &touched).pads }
    }

    fn draw(&mut self, world: &Tanks, frame: &Frame) {
        let world = self.poster.as_ref().unwrap_or(world);
        let (pen, screen, battle) = (frame.pen, frame.screen, &world.battle);
        let plan = screen.hud.then(|| plan(world, screen));
        match &plan {
            Some(plan) => hud::draw_surround(frame, plan),
            None => pen.fill(screen.area(), INK),
        }
        self.actors.animate(battle, frame.dt);
        pen.inside(plan.map_or(screen.area(), |plan| plan.field), || {
            frame.in_world(|| {
                self.ground.draw(pen, battle);
                self.actors.draw(frame, battle);
                if let Some(editor) = world.editing() {
                    self.brush.draw_guides(frame, editor);
                }
            });
        });
        frame.draw_effects();
        if screen.overlay {
            overlay::draw(frame, battle);
        }
        if let Some(plan) = &plan {
            hud::draw(frame, world, plan);
        }
    }

    fn gesture(&mut self, _: &Tanks, _: &Screen, gesture: Gesture, commands: &mut Vec<Command>) {
        self.brush.gesture(gesture, commands);
    }

    fn toolbar(&self, world: &Tanks, _: &Screen) -> Toolbar {
        world.editor.as_ref().map(|editor| self.brush.toolbar(editor)).unwrap_or_default()
    }

    fn use_tool(&mut self, _: &Tanks, tool: u8, commands: &mut Vec<Command>) {
        self.brush.use_tool(tool, commands);
    }

    fn paint_icon(&self, _: &Tanks, pen: &Pen, icon: u8) {
        tools::paint_icon(pen, icon);
    }
}
