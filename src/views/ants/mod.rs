//! How Ants looks, sounds and is controlled.

mod anatomy;
mod armies;
mod builds;
mod feedback;
mod ground;
mod hud;
mod music;
mod pointing;
mod props;
mod sounds;
mod tools;

use pursuit_games::Command;
use pursuit_games::ants::ant::Activity;
use pursuit_games::ants::battle::Battle;
use pursuit_games::ants::caste::Caste;
use pursuit_games::ants::world::AntsWorld;
use pursuit_locale::Text;
use pursuit_sim::{State, Team, Vec2, math};
use strum::VariantArray;

use self::armies::Armies;
use self::feedback::Feedback;
use self::pointing::Pointing;
use self::tools::{Overlay, Tool, Tools};
use crate::audio::ADVANCE;
use crate::audio::sequencer::Mood;
use crate::draw::palette::PAPER;
use crate::draw::shape::circle;
use crate::draw::{Camera, Effects, Frame, Key, Pen, Screen, Zoom, rgb};
use crate::input::{Gesture, Layout, Steering};
use crate::views::{AnyView, Moment, Presentation, Toolbar, View};

pub static PRESENTATION: Presentation = Presentation {
    game: &pursuit_games::ants::GAME,
    accent: "#ff8a4c",
    preview: "level=4",
    backdrop: Moment { seed: 1, step: 330 },
    sounds: sounds::ALL,
    score: &music::SCORE,
    liveries: [
        (Text("livery.gold"), rgb(0xffd23f)),
        (Text("livery.pearl"), rgb(0xf4f0ff)),
        (Text("livery.mint"), rgb(0x9dffc0)),
        (Text("livery.violet"), rgb(0xc9a0ff)),
    ],
    new_view: <dyn AnyView>::of::<AntsView>,
};

/// The ground is baked once the camera has kept still for this many frames.
const SETTLED: u32 = 10;
/// The largest sandbox battle whose balance is weighed by cost, in ants. Beyond it heads are counted.
const MOST_WEIGHED: usize = 4096;

pub struct AntsView {
    tools: Tools,
    pointing: Pointing,
    feedback: Feedback,
    zoom: Zoom,
    /// The camera that shows the whole field, and the one in use.
    fitted: Camera,
    camera: Camera,
    still_frames: u32,
    /// The thick of the fight, which a close camera follows.
    focus: Vec2,
    /// Frames until a new round is shown whole. To spread the work, the frame that laid it out keeps the
    /// last picture, the next bakes the ground, and each after that brings on one caste.
    waiting: usize,
    level: u32,
    was_rallying: bool,
    has_rallied: bool,
}

impl View for AntsView {
    type World = AntsWorld;
    type Tool = Tool;

    fn new(_: &AntsWorld) -> Self {
        let camera = Camera::new(Vec2::ZERO, Vec2::ZERO, 0.0);
        Self {
            tools: Tools::default(),
            pointing: Pointing::default(),
            feedback: Feedback::default(),
            zoom: Zoom::default(),
            fitted: camera,
            camera,
            still_frames: 0,
            focus: Vec2::ZERO,
            waiting: 0,
            level: 0,
            was_rallying: false,
            has_rallied: false,
        }
    }

    fn observe(&mut self, world: &AntsWorld, screen: &Screen, effects: &mut Effects) {
        let battle = world.battle();
        self.feedback.observe(battle, &self.camera, screen, effects, self.tools.overlays[Overlay::Damage]);
        match battle.step {
            0 => self.waiting = Caste::VARIANTS.len() + 2,
            1 => effects.play(&sounds::HORN, 1.0),
            _ if world.steps_since_win == 1 && world.state == State::Playing => effects.play(&ADVANCE, 1.0),
            _ => {}
        }
        if battle.is_rallying && !self.was_rallying {
            effects.play(&sounds::RALLY, 1.0);
        }
        self.was_rallying = battle.is_rallying;
        self.has_rallied |= battle.is_rallying;
    }

    fn aim(&mut self, world: &AntsWorld, screen: &Screen, _: f32, dt: f32) -> Camera {
        let (battle, field) = (world.battle(), world.battle().field());
        if std::mem::replace(&mut self.level, world.level) != world.level {
            (self.zoom, self.focus) = (Zoom::default(), field.centre());
        }
        self.fitted = Camera::fit(field, hud::room_for_field(screen), screen.is_upright());
        // A zoomed camera follows a flag that keys are carrying, so that they can pan too.
        if battle.flag.is_carried() {
            self.adjust(
                battle,
                Vec2::ZERO,
                1.0,
                (self.camera.centre - battle.flag.at) * math::easing(0.08, dt),
            );
        }
        let mut camera = self.zoom.camera(self.fitted);
        if !screen.hud {
            self.focus = self.focus.lerp(thick_of_fight(battle, self.focus), math::easing(0.035, dt));
            (camera.centre, camera.anchor) = (self.focus, screen.safe.centre());
            camera.zoom = (screen.size.min_element() / 340.0).max(1.2);
        }
        if std::mem::replace(&mut self.camera, camera) != camera {
            self.still_frames = 0;
        }
        camera
    }

    fn mood(&self, world: &AntsWorld) -> Mood {
        let is_fighting = world.state == State::Playing;
        Mood {
            is_in_danger: is_fighting,
            is_on_a_roll: is_fighting && (world.battle().is_rallying || world.steps_since_win > 0),
        }
    }

    fn layout(&self, world: &AntsWorld, _: &Screen) -> Layout {
        Layout {
            steering: Steering::Board,
            pointer: self.pointing.flag.filter(|_| world.state == State::Playing),
            ..Layout::default()
        }
    }

    fn draw(&mut self, world: &AntsWorld, frame: &Frame) {
        self.waiting = if frame.dt > 0.0 { self.waiting.saturating_sub(1) } else { 0 };
        if self.waiting > Caste::VARIANTS.len() {
            return;
        }
        let (battle, has_hud, is_sandbox) = (world.battle(), frame.screen.hud, world.round().is_none());
        let has_flag = has_hud && battle.is_rallying && world.state == State::Playing;
        let is_deploying = has_hud && world.state == State::Setup;
        self.draw_ground(world, frame);
        if is_deploying {
            ground::zone(frame, battle.terrain.size, Team::Red);
            if is_sandbox {
                ground::zone(frame, battle.terrain.size, Team::Blue);
            }
        }
        if has_flag {
            hud::rally_rings(frame, battle);
        }
        self.draw_armies(world, frame);
        frame.draw_effects();
        if has_flag {
            hud::flag(frame, battle);
        }
        if let Some(at) = self.pointing.at.filter(|&at| is_deploying && world.deployment.is_editable(at)) {
            let radius = world.deployment.reach(self.tools.brush) * frame.camera.zoom;
            frame.pen.stroke(circle(frame.camera.to_screen(at), radius), PAPER, 2.0);
        }
        if has_hud {
            let is_huge = is_sandbox && battle.ants.len() > MOST_WEIGHED;
            hud::draw(frame, world, if is_huge { battle.counts() } else { battle.worth() });
            hud::hint(frame, world, self.tools.picked, self.has_rallied);
        }
    }

    fn gesture(&mut self, world: &AntsWorld, gesture: Gesture) -> Vec<Command> {
        let is_watching_closely =
            world.round().is_none() && world.state == State::Playing && self.camera.zoom > self.fitted.zoom;
        match gesture {
            Gesture::Zoom { about, factor, slide } => self.adjust(world.battle(), about, factor, slide),
            Gesture::Drag { from, to } if is_watching_closely => {
                self.adjust(world.battle(), to, 1.0, to - from)
            }
            Gesture::Press(_) if is_watching_closely => {}
            _ => {
                if matches!(gesture, Gesture::Press(_)) {
                    self.tools.picked = None;
                }
                return self
                    .pointing
                    .gesture(world, self.tools.brush, gesture)
                    .into_iter()
                    .map(Command::Ants)
                    .collect();
            }
        }
        Vec::new()
    }

    fn tools(&self, world: &AntsWorld, screen: &Screen) -> Vec<Tool> {
        tools::offered(world, screen)
    }

    fn toolbar(&self, world: &AntsWorld, screen: &Screen, tools: &[Tool]) -> Toolbar {
        self.tools.toolbar(world, screen, tools)
    }

    fn use_tool(&mut self, world: &AntsWorld, tool: Tool) -> Option<Command> {
        if let Tool::Zoom = tool {
            self.zoom_to_fight(world.battle());
        }
        self.tools.use_tool(world, tool)
    }

    fn paint_tool(&self, pen: &Pen, tool: Tool) {
        self.tools.paint_icon(pen, tool);
    }

    fn work(&mut self, world: &AntsWorld) -> bool {
        self.tools.odds.work(&world.deployment, world.seed)
    }
}

impl AntsView {
    fn adjust(&mut self, battle: &Battle, about: Vec2, factor: f32, slide: Vec2) {
        self.zoom.adjust(self.fitted, battle.field(), about, factor, slide);
    }

    /// Each time goes closer to the fighting, until ants are large; the next shows the whole field again.
    fn zoom_to_fight(&mut self, battle: &Battle) {
        let (centre, factor) = (self.camera.centre, if self.camera.zoom < 1.6 { 2.2 } else { 0.0 });
        // Between two fights the first answer is the empty middle. Asking again settles on one of them.
        let fight = (0..12).fold(centre, |near, _| thick_of_fight(battle, near));
        self.adjust(battle, centre, factor, centre - fight);
    }

    /// Baked while the camera rests, and painted afresh while it moves.
    fn draw_ground(&mut self, world: &AntsWorld, frame: &Frame) {
        let (screen, camera, terrain) = (frame.screen, frame.camera, &world.battle().terrain);
        let border =
            if screen.hud { self.fitted.span(screen.size) } else { world.battle().field().grown(120.0) };
        let paint = |pen: &Pen| ground::paint(pen, frame, terrain, border);
        self.still_frames = if camera == self.camera { self.still_frames.saturating_add(1) } else { 0 };
        if camera != self.fitted && self.still_frames < SETTLED {
            return paint(frame.pen);
        }
        // Its size and its count of rocks tell one field from another.
        let span = frame.span();
        let parts = [span.min.x, span.min.y, span.max.y, border.min.x, terrain.size.x, terrain.size.y];
        let key = Key::new("soil").with((terrain.rocks.len(), parts.map(f32::to_bits)));
        frame.pen.layer(key, screen.area(), &paint);
    }

    fn draw_armies(&self, world: &AntsWorld, frame: &Frame) {
        let armies = Armies::new(frame, world.battle());
        armies.draw(self.waiting);
        let (targets, ranges) = (self.tools.overlays[Overlay::Targets], self.tools.overlays[Overlay::Ranges]);
        if (targets || ranges) && world.state != State::Setup {
            armies.draw_overlay(Team::Red, targets, ranges);
            armies.draw_overlay(Team::Blue, targets, ranges);
        }
    }
}

/// The middle of the ants near `from`, counting those in a fight for much more.
fn thick_of_fight(battle: &Battle, from: Vec2) -> Vec2 {
    let (mut sum, mut total) = (Vec2::ZERO, 1e-9);
    for ant in armies::sample(&battle.ants) {
        let remoteness = 1.0 + ant.at.distance_squared(from) / 20_000.0;
        let weight =
            if ant.activity == Activity::Fight { 40.0 } else { 1.0 + 3.0 * f32::from(ant.team == Team::Red) }
                / (remoteness * remoteness);
        (sum, total) = (sum + (ant.at - from) * weight, total + weight);
    }
    from + sum / total
}
