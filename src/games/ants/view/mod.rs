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
use self::ground::Ground;
use self::tools::Tools;
use self::troops::Troops;
use super::ant::Mood;
use super::battle::Battle;
use super::world::War;
use crate::controls::{Gesture, Layout, Steering};
use crate::draw::palette::PAPER;
use crate::draw::shape::circle;
use crate::draw::{Camera, Detail, Effects, Frame, Key, Pen, Screen, Zoom};
use crate::games::game::{Toolbar, View};
use crate::sim::{Command, Ids, Input, Rect, Rng, State, Team, Vec2, math, vec2};
use crate::sound::ADVANCE;

/// The ground is baked once the camera has kept still for this many frames.
const SETTLED: u32 = 10;
/// The largest battle that is played ahead for the title's backdrop, in ants.
const MOST_STAGED: usize = 600;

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
    /// What stands in for an empty set-up behind the title.
    staged: Option<Battle>,
    /// What each side's living ants cost, and the counts and step that it was worked out at.
    worth: ([u32; 2], [u32; 2], u32),
    level: u32,
    was_rallying: bool,
    has_rallied: bool,
}

impl View<War> for WarView {
    fn new(war: &War) -> Self {
        let camera = Camera::new(Vec2::ZERO, Vec2::ZERO, 1.0);
        Self {
            tools: Tools::new(),
            fray: Fray::new(),
            zoom: Zoom::default(),
            fitted: camera,
            camera,
            still_frames: 0,
            focus: war.battle.field().centre(),
            staged: None,
            worth: Default::default(),
            level: war.level,
            was_rallying: false,
            has_rallied: false,
        }
    }

    fn observe(&mut self, war: &War, screen: &Screen, effects: &mut Effects) {
        let battle = &war.battle;
        self.fray.observe(battle, &self.camera, screen, effects, self.tools.overlays[2]);
        for (sound, is_due) in [
            (&sounds::HORN, battle.step == 1),
            (&sounds::RALLY, battle.is_rallying && !self.was_rallying),
            (&ADVANCE, war.lap == 1 && war.state == State::Playing),
        ] {
            if is_due {
                effects.play(sound, 1.0);
            }
        }
        self.was_rallying = battle.is_rallying;
        self.has_rallied |= battle.is_rallying;
    }

    fn aim(&mut self, war: &War, screen: &Screen, _: f32, dt: f32) -> Camera {
        let field = war.battle.field();
        if std::mem::replace(&mut self.level, war.level) != war.level {
            (self.zoom, self.focus) = (Zoom::default(), field.centre());
        }
        if screen.hud || war.state != State::Setup {
            self.staged = None;
        } else if self.staged.is_none() {
            self.staged = Some(rehearse(war));
        }
        self.fitted = Camera::fit(
            field,
            if screen.hud { hud::stage(screen) } else { screen.area() },
            screen.is_upright(),
        );
        let camera = if screen.hud {
            self.players_camera(&war.battle, dt)
        } else {
            self.close_camera(war, screen, dt)
        };
        if std::mem::replace(&mut self.camera, camera) != camera {
            self.still_frames = 0;
        }
        camera
    }

    fn layout(&self, _: &War, _: &Screen) -> Layout {
        Layout { steering: Steering::Board, ..Layout::default() }
    }

    fn draw(&mut self, war: &War, frame: &Frame) {
        let is_deploying = war.state == State::Setup && frame.screen.hud;
        self.draw_ground(war, frame, is_deploying);
        let battle = self.staged.as_ref().unwrap_or(&war.battle);
        let (troops, has_flag) = (
            Troops::new(frame, battle),
            battle.is_rallying && war.state == State::Playing && frame.screen.hud,
        );
        if has_flag {
            hud::rally_rings(frame, battle);
        }
        troops.draw();
        for (ranges, is_on) in [false, true].into_iter().zip(self.tools.overlays) {
            if is_on && !is_deploying {
                troops.draw_overlay(ranges);
            }
        }
        troops.draw_health();
        if war.state != State::Playing {
            self.fray.clear();
        }
        self.fray.draw(frame);
        frame.draw_effects();
        if has_flag {
            hud::flag(frame, battle);
        }
        if let Some(at) = self.tools.pointer.filter(|&at| is_deploying && war.deployment.is_editable(at)) {
            let radius = war.deployment.brush(self.tools.caste()) * frame.camera.zoom;
            frame.pen.stroke(circle(frame.camera.to_screen(at), radius), PAPER, 2.0);
        }
        if frame.screen.hud {
            hud::draw(frame, war, self.worth(&war.battle), self.has_rallied);
        }
    }

    fn gesture(&mut self, war: &War, _: &Screen, gesture: Gesture, commands: &mut Vec<Command>) {
        let is_watching_closely =
            war.round().is_none() && war.state == State::Playing && self.camera != self.fitted;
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
        self.adjust(&war.battle, centre, factor, Vec2::ZERO);
        let centre = self.zoom.camera(self.fitted).centre;
        self.adjust(&war.battle, centre, 1.0, centre - thick_of_fight(&war.battle, centre));
    }

    fn paint_icon(&self, _: &War, pen: &Pen, icon: u8) {
        tools::paint_icon(pen, icon);
    }

    fn work(&mut self, war: &War) -> bool {
        self.tools.work(war)
    }
}

impl WarView {
    #[inline(never)]
    fn adjust(&mut self, battle: &Battle, about: Vec2, factor: f32, slide: Vec2) {
        self.zoom.adjust(self.fitted, battle.field(), about, factor, slide);
    }

    /// As the player has zoomed it. It follows a flag that keys are carrying, so that they can pan too.
    fn players_camera(&mut self, battle: &Battle, dt: f32) -> Camera {
        if battle.flag.is_carried() {
            let centre = self.camera.centre;
            self.adjust(battle, centre, 1.0, (centre - battle.flag.at) * math::easing(0.08, dt));
        }
        self.zoom.camera(self.fitted)
    }

    /// For the title and the preview.
    fn close_camera(&mut self, war: &War, screen: &Screen, dt: f32) -> Camera {
        let battle = self.staged.as_ref().unwrap_or(&war.battle);
        self.focus = self.focus.lerp(thick_of_fight(battle, self.focus), math::easing(0.035, dt));
        // The title's menu takes the left of a wide screen, and the bottom of a tall one.
        let side = screen.size.min_element();
        let anchor = screen.size / 2.0 + (screen.size - side) * vec2(0.36, -0.3);
        Camera { centre: self.focus, anchor, zoom: (side / 340.0).max(1.2), ..self.fitted }
    }

    /// Baked while the camera rests, and from a few sprites while it moves.
    fn draw_ground(&mut self, war: &War, frame: &Frame, is_deploying: bool) {
        let (screen, camera) = (frame.screen, frame.camera);
        self.still_frames = if camera == self.camera { self.still_frames.saturating_add(1) } else { 0 };
        let is_still = camera == self.fitted || self.still_frames > SETTLED;
        let border = if screen.hud { self.fitted.span(screen.size) } else { war.battle.field().grown(120.0) };
        let paint = |pen: &Pen| {
            let ground = Ground { pen, camera, terrain: &war.battle.terrain, screen: screen.area() };
            ground.paint(border, is_still || screen.detail == Detail::Full);
            let sides = if is_deploying { 1 + usize::from(war.round().is_none()) } else { 0 };
            [Team::Red, Team::Blue].into_iter().take(sides).for_each(|team| ground.zone(team));
        };
        if !is_still {
            return paint(frame.pen);
        }
        let Rect { min, max } = frame.span();
        let parts = [min.x, min.y, max.x, max.y, war.battle.terrain.size.x, camera.zoom].map(f32::to_bits);
        let key = parts.into_iter().fold(Key::new("soil").with(is_deploying.into()), Key::with);
        frame.pen.layer(key, screen.area(), &paint);
    }

    /// Adding up a great army takes time, so it is done again only after deaths, and not every frame.
    fn worth(&mut self, battle: &Battle) -> [u32; 2] {
        let (_, counts, step) = self.worth;
        let is_stale =
            counts != battle.counts() && battle.step.abs_diff(step) as usize >= battle.ants.len() / 4000;
        if is_stale || battle.step == 0 {
            self.worth = (battle.worth(), battle.counts(), battle.step);
        }
        self.worth.0
    }
}

/// The set-up, auto-filled and played until the lines have met.
fn rehearse(war: &War) -> Battle {
    let mut battle = war.deployment.filled().battle(&mut Ids::default());
    battle.begin(war.deployment.tactics, Rng::new(1));
    let count = battle.ants.len();
    while count <= MOST_STAGED && battle.ants.len() == count && battle.step < 600 {
        battle.step(Input::default());
    }
    battle
}

/// The middle of the ants near `from`, counting those in a fight for much more.
fn thick_of_fight(battle: &Battle, from: Vec2) -> Vec2 {
    let (mut sum, mut total) = (Vec2::ZERO, 1e-9);
    for ant in battle.ants.iter().step_by(battle.ants.len() / 4096 + 1) {
        let remoteness = 1.0 + ant.at.distance_squared(from) / 20_000.0;
        let weight =
            if ant.mood == Mood::Fight { 40.0 } else { 1.0 + 3.0 * f32::from(ant.team == Team::Red) }
                / (remoteness * remoteness);
        (sum, total) = (sum + (ant.at - from) * weight, total + weight);
    }
    from + sum / total
}
