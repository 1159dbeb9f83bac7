//! How Tanks looks, sounds and is controlled.

mod actors;
mod art;
mod feedback;
mod figures;
mod hud;
mod overlay;
mod plan;
pub mod sounds;
mod terrain;
mod tools;

use self::plan::{Plan, whole_tiles};
use super::geometry::{BOUNDS, PIECES, SIDE, TILE, TILES};
use super::world::Tanks;
use crate::controls::{Gesture, Layout, Steering};
use crate::draw::{Camera, Effects, Frame, Pen, Screen, rgb};
use crate::games::game::{Toolbar, View};
use crate::sim::{Command, Rect, Vec2, math};

/// Rows of pieces that a new stage wipes over the last in a step. All at once would drop a frame.
const WIPE: usize = 4;

pub struct Scene {
    /// What a close view is centred on.
    focus: Vec2,
    brush: tools::Brush,
    actors: actors::Actors,
    ground: terrain::Ground,
}

impl Scene {
    /// Fills the screen with half the field or less, looking ahead of the first player.
    fn follow(&mut self, world: &Tanks, screen: &Screen, dt: f32) -> Camera {
        let side = screen.size.max_element().max(screen.size.min_element() * 2.0);
        let (zoom, anchor) = (whole_tiles(side + TILES as f32, screen) / SIDE, screen.safe.centre());
        let covering = Rect { min: anchor / zoom, max: BOUNDS.max - (screen.size - anchor) / zoom };
        let wanted = covering.hold(world.battle.tanks[0].ahead(TILE * 2.0));
        self.focus = self.focus.lerp(wanted, math::easing(0.04, dt));
        Camera::new(self.focus, anchor, zoom)
    }
}

impl View<Tanks> for Scene {
    fn new(world: &Tanks) -> Self {
        Self {
            focus: world.battle.base,
            brush: tools::Brush::FIRST,
            actors: actors::Actors::new(),
            ground: terrain::Ground::new(&world.battle.field),
        }
    }

    fn observe(&mut self, world: &Tanks, screen: &Screen, effects: &mut Effects) {
        feedback::show_events(&world.battle, screen, &mut self.actors, effects);
    }

    fn aim(&mut self, world: &Tanks, screen: &Screen, _: f32, dt: f32) -> Camera {
        self.actors.pass_time(dt);
        if !screen.hud {
            return self.follow(world, screen, dt);
        }
        let plan = Plan::new(screen, screen.touch, world.is_editing());
        Camera::new(BOUNDS.centre(), plan.field.centre(), plan.side() / SIDE)
    }

    fn layout(&self, world: &Tanks, screen: &Screen) -> Layout {
        // The first touch comes before the controls are shown, and must already find them.
        let (plan, battle) = (Plan::new(screen, true, world.is_editing()), &world.battle);
        let steering =
            if world.is_editing() { Steering::Board } else { Steering::FourWay(battle.tanks[0].at) };
        Layout { steering, pads: [plan.pad(0, battle.crew), plan.pad(1, battle.crew)] }
    }

    fn draw(&mut self, world: &Tanks, frame: &Frame) {
        let (pen, screen, battle) = (frame.pen, frame.screen, &world.battle);
        let plan = Plan::new(screen, screen.touch, world.is_editing());
        pen.fill(screen.area(), rgb(0x0e1428));
        if screen.hud {
            hud::draw_panels(pen, &plan);
        }
        let is_under_way = frame.dt > 0.0 && battle.outcome.is_none() && !world.is_editing();
        let rows = if is_under_way { (battle.clock as usize).min(PIECES) * WIPE } else { PIECES };
        frame.in_world(|| {
            self.ground.draw(pen, &battle.field, rows);
            self.actors.draw(frame, battle);
            self.ground.draw_bushes(pen);
            self.actors.draw_over_bushes(frame, battle);
            if world.is_editing() {
                self.brush.draw_guides(pen, &world.editor);
            }
        });
        frame.draw_effects();
        if screen.overlay {
            overlay::draw(frame, battle);
        }
        if screen.hud {
            hud::draw(frame, world, &plan);
        }
    }

    fn gesture(&mut self, _: &Tanks, _: &Screen, gesture: Gesture, commands: &mut Vec<Command>) {
        self.brush.gesture(gesture, commands);
    }

    fn toolbar(&self, world: &Tanks, _: &Screen) -> Toolbar {
        self.brush.toolbar(world)
    }

    fn use_tool(&mut self, _: &Tanks, tool: u8, commands: &mut Vec<Command>) {
        self.brush.use_tool(tool, commands);
    }

    fn paint_icon(&self, _: &Tanks, pen: &Pen, icon: u8) {
        tools::paint_icon(pen, icon);
    }
}
