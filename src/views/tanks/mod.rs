//! How Tanks looks, sounds and is controlled.

mod actors;
mod art;
mod feedback;
mod figures;
mod hud;
mod layout;
mod models;
mod music;
mod overlay;
mod panel;
mod pips;
mod sounds;
mod tank_art;
mod terrain;
mod tools;

use pursuit_games::Command;
use pursuit_games::tanks::geometry::{BOUNDS, PIECES, SIDE, TILE, TILES};
use pursuit_games::tanks::world::TanksWorld;
use pursuit_locale::Text;
use pursuit_sim::{Rect, Vec2, math};

use self::layout::{ScreenLayout, whole_tiles};
use self::tools::{Tool, Tools};
use crate::audio::sequencer::Mood;
use crate::draw::{Camera, Effects, Frame, Pen, Screen, rgb};
use crate::input::{Gesture, Layout, Steering};
use crate::views::{AnyView, Moment, Presentation, Toolbar, View};

pub static PRESENTATION: Presentation = Presentation {
    game: &pursuit_games::tanks::GAME,
    accent: "#8fe060",
    preview: "level=5&spawn_interval=1&max_alive=7",
    backdrop: Moment { seed: 141, step: 867 },
    sounds: sounds::ALL,
    score: &music::SCORE,
    liveries: [
        (Text("livery.green"), rgb(0x7fe04e)),
        (Text("livery.mint"), rgb(0x4ee8a8)),
        (Text("livery.rose"), rgb(0xff8fd0)),
        (Text("livery.violet"), rgb(0xb98cff)),
    ],
    new_view: <dyn AnyView>::of::<TanksView>,
};

/// Rows of pieces that a new stage wipes over the last in a step. All at once would drop a frame.
const WIPE: usize = 4;

/// An enemy this near a player or the base brings in the drums, in world units.
const DANGER_REACH: f32 = 8.0 * TILE;

pub struct TanksView {
    /// What a close view is centred on.
    focus: Vec2,
    tools: Tools,
    actors: actors::Actors,
    ground: terrain::Ground,
}

impl TanksView {
    /// Fills the screen with half the field or less, looking ahead of the first player.
    fn follow(&mut self, world: &TanksWorld, screen: &Screen, dt: f32) -> Camera {
        let side = screen.size.max_element().max(screen.size.min_element() * 2.0);
        let (zoom, anchor) = (whole_tiles(side + TILES as f32, screen) / SIDE, screen.safe.centre());
        let covering = Rect { min: anchor / zoom, max: BOUNDS.max - (screen.size - anchor) / zoom };
        let wanted = covering.hold(world.battle.tanks[0].ahead(TILE * 2.0));
        self.focus = self.focus.lerp(wanted, math::easing(0.04, dt));
        Camera::new(self.focus, anchor, zoom)
    }
}

impl View for TanksView {
    type World = TanksWorld;
    type Tool = Tool;

    fn new(world: &TanksWorld) -> Self {
        Self {
            focus: world.battle.base,
            tools: Tools::default(),
            actors: actors::Actors::new(),
            ground: terrain::Ground::new(&world.battle.field),
        }
    }

    fn observe(&mut self, world: &TanksWorld, screen: &Screen, effects: &mut Effects) {
        feedback::show_events(&world.battle, screen, &mut self.actors, effects);
    }

    fn aim(&mut self, world: &TanksWorld, screen: &Screen, _: f32, dt: f32) -> Camera {
        self.actors.pass_time(dt);
        if !screen.hud {
            return self.follow(world, screen, dt);
        }
        let layout = ScreenLayout::new(screen, screen.touch, world.is_editing());
        Camera::new(BOUNDS.centre(), layout.field.centre(), layout.side() / SIDE)
    }

    fn mood(&self, world: &TanksWorld) -> Mood {
        let battle = &world.battle;
        let is_near = |at: Vec2| battle.enemies().iter().any(|enemy| enemy.at.distance(at) < DANGER_REACH);
        Mood {
            is_in_danger: is_near(battle.base) || battle.players().iter().any(|tank| is_near(tank.at)),
            is_on_a_roll: battle.freeze > 0 || battle.players().iter().any(|tank| tank.cannon > 0),
        }
    }

    fn layout(&self, world: &TanksWorld, screen: &Screen) -> Layout {
        // The first touch comes before the controls are shown, and must already find them.
        let (layout, battle) = (ScreenLayout::new(screen, true, world.is_editing()), &world.battle);
        let steering =
            if world.is_editing() { Steering::Board } else { Steering::FourWay(battle.tanks[0].at) };
        Layout { steering, pads: [layout.pad(0, battle.crew), layout.pad(1, battle.crew)], pointer: None }
    }

    fn draw(&mut self, world: &TanksWorld, frame: &Frame) {
        let (pen, screen, battle) = (frame.pen, frame.screen, &world.battle);
        let layout = ScreenLayout::new(screen, screen.touch, world.is_editing());
        pen.fill(screen.area(), rgb(0x0e1428));
        if screen.hud {
            hud::draw_panels(pen, &layout);
        }
        let is_under_way = frame.dt > 0.0 && battle.outcome.is_none() && !world.is_editing();
        let rows = if is_under_way { (battle.clock as usize).min(PIECES) * WIPE } else { PIECES };
        let mut draw_field = || {
            self.ground.draw(pen, &battle.field, rows);
            self.actors.draw(frame, battle);
            self.ground.draw_bushes(pen);
            self.actors.draw_over_bushes(frame, battle);
            if world.is_editing() {
                self.tools.draw_guides(pen, &world.editor);
            }
        };
        if frame.camera.zoom == frame.framing.zoom && frame.camera.centre == frame.framing.centre {
            frame.in_world(draw_field);
        } else {
            // The lab is following a tank, and the field would spread over the panels.
            pen.inside(layout.field, || frame.in_world(&mut draw_field));
        }
        frame.draw_effects();
        if screen.overlay {
            overlay::draw(frame, battle);
        }
        if screen.hud {
            hud::draw(frame, world, &layout);
        }
    }

    fn gesture(&mut self, _: &TanksWorld, gesture: Gesture) -> Vec<Command> {
        self.tools.gesture(gesture).into_iter().map(Command::Editor).collect()
    }

    fn tools(&self, world: &TanksWorld, _: &Screen) -> Vec<Tool> {
        tools::offered(world).to_vec()
    }

    fn toolbar(&self, world: &TanksWorld, _: &Screen, tools: &[Tool]) -> Toolbar {
        Toolbar {
            buttons: tools.iter().map(|&tool| self.tools.button(&world.editor, tool)).collect(),
            ..Toolbar::default()
        }
    }

    fn use_tool(&mut self, _: &TanksWorld, tool: Tool) -> Option<Command> {
        self.tools.use_tool(tool)
    }

    fn paint_tool(&self, pen: &Pen, tool: Tool) {
        if let Tool::Terrain(terrain, _) = tool {
            tools::paint_icon(pen, terrain);
        }
    }
}
