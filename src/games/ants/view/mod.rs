//! Shows a war: the camera, and the order in which its layers are drawn.

mod anatomy;
mod fray;
mod ground;
mod hud;
mod sounds;
mod tools;
mod troops;

pub use sounds::SOUNDS;

use self::fray::Fray;
use self::tools::Tools;
use self::troops::Troops;
use super::ant::Mood;
use super::battle::Battle;
use super::caste::Caste;
use super::world::War;
use crate::controls::{Gesture, Layout, Steering};
use crate::draw::palette::PAPER;
use crate::draw::shape::circle;
use crate::draw::{Camera, Effects, Frame, Key, Pen, Screen, Zoom};
use crate::games::game::{Toolbar, View};
use crate::sim::{Command, State, Team, Vec2, math};
use crate::sound::ADVANCE;

/// The ground is baked once the camera has kept still for this many frames.
const SETTLED: u32 = 10;
/// The largest sandbox battle whose balance is weighed by cost, in ants. Beyond it heads are counted.
const MOST_WEIGHED: usize = 4096;

pub struct WarView {
    tools: Tools,
    fray: Fray,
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

impl View<War> for WarView {
    fn new(_: &War) -> Self {
        let camera = Camera::new(Vec2::ZERO, Vec2::ZERO, 0.0);
        Self {
            tools: Tools::default(),
            fray: Fray::default(),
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

    fn observe(&mut self, war: &War, screen: &Screen, effects: &mut Effects) {
        let battle = &war.battle;
        self.fray.observe(battle, &self.camera, screen, effects, self.tools.is_on(tools::DAMAGE));
        match battle.step {
            0 => self.waiting = Caste::ALL.len() + 2,
            1 => effects.play(&sounds::HORN, 1.0),
            _ if war.lap == 1 && war.state == State::Playing => effects.play(&ADVANCE, 1.0),
            _ => {}
        }
        if battle.is_rallying && !self.was_rallying {
            effects.play(&sounds::RALLY, 1.0);
        }
        self.was_rallying = battle.is_rallying;
        self.has_rallied |= battle.is_rallying;
    }

    fn aim(&mut self, war: &War, screen: &Screen, _: f32, dt: f32) -> Camera {
        let (battle, field) = (&war.battle, war.battle.field());
        if std::mem::replace(&mut self.level, war.level) != war.level {
            (self.zoom, self.focus) = (Zoom::default(), field.centre());
        }
        self.fitted = Camera::fit(field, hud::stage(screen), screen.is_upright());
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

    fn layout(&self, _: &War, _: &Screen) -> Layout {
        Layout { steering: Steering::Board, ..Layout::default() }
    }

    fn draw(&mut self, war: &War, frame: &Frame) {
        self.waiting = if frame.dt > 0.0 { self.waiting.saturating_sub(1) } else { 0 };
        if self.waiting > Caste::ALL.len() {
            return;
        }
        let (battle, has_hud, is_sandbox) = (&war.battle, frame.screen.hud, war.round().is_none());
        let has_flag = has_hud && battle.is_rallying && war.state == State::Playing;
        let is_deploying = has_hud && war.state == State::Setup;
        self.draw_ground(war, frame);
        if is_deploying {
            ground::zone(frame, battle.terrain.size, Team::Red);
            if is_sandbox {
                ground::zone(frame, battle.terrain.size, Team::Blue);
            }
        }
        if has_flag {
            hud::rally_rings(frame, battle);
        }
        self.draw_troops(war, frame);
        frame.draw_effects();
        if has_flag {
            hud::flag(frame, battle);
        }
        if let Some(at) = self.tools.pointer.filter(|&at| is_deploying && war.deployment.is_editable(at)) {
            let radius = war.deployment.brush(self.tools.caste()) * frame.camera.zoom;
            frame.pen.stroke(circle(frame.camera.to_screen(at), radius), PAPER, 2.0);
        }
        if has_hud {
            let is_huge = is_sandbox && battle.ants.len() > MOST_WEIGHED;
            hud::draw(frame, war, if is_huge { battle.counts() } else { battle.worth() });
            hud::hint(frame, war, self.tools.picked, self.has_rallied);
        }
    }

    fn gesture(&mut self, war: &War, _: &Screen, gesture: Gesture, commands: &mut Vec<Command>) {
        let is_watching_closely =
            war.round().is_none() && war.state == State::Playing && self.camera.zoom > self.fitted.zoom;
        match gesture {
            Gesture::Zoom { about, factor, slide } => self.adjust(&war.battle, about, factor, slide),
            Gesture::Drag { from, to } if is_watching_closely => self.adjust(&war.battle, to, 1.0, to - from),
            Gesture::Press(_) if is_watching_closely => {}
            _ => self.tools.gesture(war, gesture, commands),
        }
    }

    fn toolbar(&self, war: &War, screen: &Screen) -> Toolbar {
        self.tools.toolbar(war, screen)
    }

    fn use_tool(&mut self, war: &War, tool: u8, commands: &mut Vec<Command>) {
        if tool != tools::ZOOM {
            return self.tools.use_tool(war, tool, commands);
        }
        // Each press goes closer to the fighting, until ants are large; the next shows the whole field again.
        let (centre, factor) = (self.camera.centre, if self.camera.zoom < 1.6 { 2.2 } else { 0.0 });
        // Between two fights the first answer is the empty middle. Asking again settles on one of them.
        let fight = (0..12).fold(centre, |near, _| thick_of_fight(&war.battle, near));
        self.adjust(&war.battle, centre, factor, centre - fight);
    }

    fn paint_icon(&self, _: &War, pen: &Pen, icon: u8) {
        tools::paint_icon(pen, icon);
    }

    fn work(&mut self, war: &War) -> bool {
        self.tools.odds.work(&war.deployment, war.seed)
    }
}

impl WarView {
    fn adjust(&mut self, battle: &Battle, about: Vec2, factor: f32, slide: Vec2) {
        self.zoom.adjust(self.fitted, battle.field(), about, factor, slide);
    }

    /// Baked while the camera rests, and painted afresh while it moves.
    fn draw_ground(&mut self, war: &War, frame: &Frame) {
        let (screen, camera, terrain) = (frame.screen, frame.camera, &war.battle.terrain);
        let border = if screen.hud { self.fitted.span(screen.size) } else { war.battle.field().grown(120.0) };
        let paint = |pen: &Pen| ground::paint(pen, frame, terrain, border);
        self.still_frames = if camera == self.camera { self.still_frames.saturating_add(1) } else { 0 };
        if camera != self.fitted && self.still_frames < SETTLED {
            return paint(frame.pen);
        }
        // Its size and its count of rocks tell one field from another.
        let span = frame.span();
        let parts = [span.min.x, span.min.y, span.max.y, border.min.x, terrain.size.x, terrain.size.y];
        let key = parts
            .iter()
            .fold(Key::new("soil").with(terrain.rocks.len() as u32), |key, part| key.with(part.to_bits()));
        frame.pen.layer(key, screen.area(), &paint);
    }

    fn draw_troops(&self, war: &War, frame: &Frame) {
        let troops = Troops::new(frame, &war.battle);
        troops.draw(self.waiting);
        let (targets, ranges) = (self.tools.is_on(tools::TARGETS), self.tools.is_on(tools::RANGES));
        if (targets || ranges) && war.state != State::Setup {
            troops.draw_overlay(Team::Red, targets, ranges);
            troops.draw_overlay(Team::Blue, targets, ranges);
        }
    }
}

/// The middle of the ants near `from`, counting those in a fight for much more.
fn thick_of_fight(battle: &Battle, from: Vec2) -> Vec2 {
    let (mut sum, mut total) = (Vec2::ZERO, 1e-9);
    for ant in troops::sample(&battle.ants) {
        let remoteness = 1.0 + ant.at.distance_squared(from) / 20_000.0;
        let weight =
            if ant.mood == Mood::Fight { 40.0 } else { 1.0 + 3.0 * f32::from(ant.team == Team::Red) }
                / (remoteness * remoteness);
        (sum, total) = (sum + (ant.at - from) * weight, total + weight);
    }
    from + sum / total
}
