//! A session as it is watched and played: real time becomes steps, devices become input, and the
//! result is drawn.

mod backdrop;

use std::cell::RefCell;

use pursuit_games::{Command, GameWorld};

use pursuit_run::{Action, Phase, Session};
use pursuit_sim::{Id, Outcome, STEP, State, Vec2, math};

use crate::audio;
use crate::audio::sequencer::{Note, Sequencer};
use crate::draw::palette::{INK, PAPER};
use crate::draw::{Camera, Crowd, Effects, Frame, Pen, Screen, hud, overlay};
use crate::input::{Devices, Layout, Pointer, Steering};
use crate::views::{AnyView, Presentation, Toolbar};

/// The most time that one tick covers, in seconds.
const LONGEST_TICK: f64 = 0.05;
/// Lets a tick of 1/60 s play one step however the division was rounded, in steps.
const ROUNDING: f64 = 1e-4;
/// How near a tap must be to a creature's edge to follow it, in CSS pixels.
const TAP_REACH: f32 = 28.0;
/// The least zoom while following, in CSS pixels to a world unit.
const FOLLOW_ZOOM: f32 = 1.2;

pub struct Playback {
    pub session: Session,
    presentation: &'static Presentation,
    view: Box<dyn AnyView>,
    pub screen: Screen,
    pub devices: Devices,
    pub effects: Effects,
    sequencer: Sequencer,
    pub camera: Camera,
    /// The view's own camera, which differs while a creature is followed.
    framing: Camera,
    /// Game seconds to a real second.
    speed: f32,
    followed: Option<Id>,
    /// The part of a step that time has covered and the rules have not.
    owed: f64,
    /// Seconds shown so far, and how many of them no frame has drawn yet.
    time: f32,
    undrawn: f32,
    /// Seconds for which a waiting screen still animates.
    settling: f32,
    /// The latest step that has had its effects. One that is played again after a rewind has none.
    shown_steps: u32,
    /// What is shown behind the title.
    backdrop: Option<Box<Playback>>,
}

impl Playback {
    pub fn new(session: Session, presentation: &'static Presentation, screen: Screen) -> Self {
        let mut playback = Self {
            view: (presentation.new_view)(session.run().world()),
            session,
            presentation,
            screen,
            devices: Devices::default(),
            effects: Effects::default(),
            sequencer: Sequencer::default(),
            camera: Camera::new(Vec2::ZERO, Vec2::ZERO, 1.0),
            framing: Camera::new(Vec2::ZERO, Vec2::ZERO, 1.0),
            speed: 1.0,
            followed: None,
            owed: 0.0,
            time: 0.0,
            undrawn: 0.0,
            settling: hud::BANNER_SECONDS,
            shown_steps: 0,
            backdrop: None,
        };
        playback.snap_camera();
        playback
    }

    /// Call it when the session has started a run.
    pub fn show_afresh(&mut self) {
        self.screen.best = self.session.best_before();
        (self.devices, self.effects, self.sequencer) = Default::default();
        (self.speed, self.followed, self.time, self.shown_steps) = (1.0, None, 0.0, 0);
        self.reset_view();
    }

    /// Goes back to an earlier step.
    pub fn rewind(&mut self, steps: u32) {
        self.session.rewind(steps);
        self.reset_view();
    }

    pub fn set_screen(&mut self, screen: Screen) {
        let is_reframed =
            (screen.size, screen.safe, screen.hud) != (self.screen.size, self.screen.safe, self.screen.hud);
        self.screen = Screen { best: self.session.best_before(), ..screen };
        if is_reframed {
            self.snap_camera();
        }
    }

    /// Slow motion is a help, so it keeps a run off the records.
    pub fn set_speed(&mut self, speed: f32) {
        self.speed = speed;
        if speed < 1.0 {
            self.session.apply(Action::Assist);
        }
    }

    pub fn layout(&self) -> Layout {
        if self.takes_input() { self.view.layout(self.world(), &self.screen) } else { Layout::default() }
    }

    pub fn toolbar(&self) -> Toolbar {
        if self.takes_input() { self.view.toolbar(self.world(), &self.screen) } else { Toolbar::default() }
    }

    /// The notes of a beat of the game's music as play now stands, and the beat's length in seconds.
    pub fn music(&mut self, beat: u32) -> (Vec<Note>, f32) {
        let (score, level, mood) =
            (self.presentation.score, self.world().status().level, self.view.mood(self.world()));
        (self.sequencer.notes(score, beat, level, mood), score.beat_seconds())
    }

    /// Whether another tick would change anything on screen.
    pub fn is_moving(&self) -> bool {
        match self.session.phase() {
            Phase::Playing => true,
            Phase::Setup | Phase::Over => self.settling > 0.0 || !self.effects.is_still(),
            Phase::Title | Phase::Paused => false,
        }
    }

    /// Moves on by `seconds` of real time, held to 0–0.05.
    pub fn tick(&mut self, seconds: f64) {
        let real = if seconds.is_finite() { seconds.clamp(0.0, LONGEST_TICK) } else { 0.0 };
        self.devices.pass_time(real as f32);
        if self.session.phase() == Phase::Setup && self.layout().steering == Steering::Board {
            self.devices.steer_cursor(real as f32, self.screen.safe, &self.camera);
        }
        self.pass_on_gestures();
        let dt = if self.is_moving() { real as f32 * self.speed } else { 0.0 };
        if self.session.phase() == Phase::Playing {
            self.owed += real * f64::from(self.speed) * 60.0;
            while self.owed >= 1.0 - ROUNDING && self.session.phase() == Phase::Playing {
                self.owed -= 1.0;
                self.play_shown_step();
            }
        }
        self.settling -= real as f32;
        self.pass_time(dt);
    }

    /// Plays up to `steps` steps that nobody sees.
    pub fn advance(&mut self, steps: u32) {
        self.pass_on_gestures();
        for _ in 0..steps {
            if self.session.phase() != Phase::Playing {
                break;
            }
            self.play_step();
            // A pointer steers relative to the player on the screen, so the camera has to keep up.
            self.aim(STEP);
        }
        self.snap_camera();
    }

    /// Plays one step of a paused run.
    pub fn single_step(&mut self) {
        if self.session.phase() == Phase::Paused {
            self.session.apply(Action::Assist);
            self.play_shown_step();
            self.pass_time(STEP);
        }
    }

    pub fn press(&mut self, id: i32, pointer: Pointer, at: Vec2) {
        let layout = self.layout();
        self.devices.is_painting = self.session.phase() == Phase::Setup;
        self.devices.press(id, pointer, at, &layout, &self.camera);
    }

    /// Presses the toolbar's button at `place`.
    pub fn use_tool(&mut self, place: usize) {
        let command = self.view.use_tool(self.session.run().world(), &self.screen, place);
        self.apply_commands(command);
    }

    /// Paints the icon of the toolbar's button at `place`, within 24 units of the origin.
    pub fn paint_tool(&self, pen: &Pen, place: usize) {
        self.view.paint_tool(self.world(), &self.screen, pen, place);
    }

    /// The same, for one of the run's choices.
    pub fn paint_choice(&self, pen: &Pen, place: usize) {
        self.view.paint_choice(self.world(), pen, place);
    }

    /// Does a slice of the view's background job. Returns whether there was any.
    pub fn work(&mut self) -> bool {
        self.view.work(self.session.run().world())
    }

    /// Follows the creature under a point on the screen, or nobody if there is none. Returns whether that
    /// is a change.
    pub fn follow(&mut self, tap: Vec2) -> bool {
        let (point, mut least) = (self.camera.to_world(tap), TAP_REACH / self.camera.zoom);
        let before = self.followed.take();
        self.session.run().world().entities(&mut |entity| {
            let gap = entity.at.distance(point) - entity.radius;
            if gap < least {
                (self.followed, least) = (Some(entity.id), gap);
            }
        });
        self.followed != before
    }

    pub fn stop_following(&mut self) {
        self.followed = None;
    }

    pub fn draw(&mut self, pen: &Pen, crowd: &RefCell<Crowd>) {
        let posed = self.backdrop.take();
        // A player's own map is its own best picture.
        if self.session.phase() == Phase::Title && self.session.run().setup().map.is_none() {
            let screen = backdrop::beside_the_menu(&self.screen);
            let posed = self
                .backdrop
                .insert(posed.unwrap_or_else(|| Box::new(Self::backdrop(self.presentation, &screen))));
            posed.set_screen(screen);
            return posed.draw(pen, crowd);
        }
        pen.sprites().begin_frame();
        pen.reset(self.screen.ratio);
        let frame = Frame {
            pen,
            screen: &self.screen,
            camera: Camera { anchor: self.camera.anchor + self.effects.jolt(), ..self.camera },
            framing: self.framing,
            blend: self.blend(),
            dt: std::mem::take(&mut self.undrawn),
            time: self.time,
            effects: &self.effects,
            crowd,
            thumbs: [0, 1].map(|player| self.devices.thumbs(player)),
        };
        self.view.draw(self.session.run().world(), &frame);
        self.effects.draw_flash(pen, &self.screen);
        if self.screen.overlay {
            overlay::draw(&frame, self.session.run().world(), self.followed);
        }
        if let Some(cursor) = self.devices.cursor().filter(|_| self.session.phase() == Phase::Setup) {
            for (colour, width) in [(INK, 6.0), (PAPER, 2.5)] {
                pen.at(cursor, 0.0, 1.0, || pen.stroke("M-12 0h7m10 0h7M0-12v7m0 10v7", colour, width));
            }
        }
    }

    fn world(&self) -> &dyn GameWorld {
        self.session.run().world()
    }

    fn reset_view(&mut self) {
        self.view = (self.presentation.new_view)(self.world());
        (self.owed, self.undrawn, self.settling) = (0.0, 0.0, hud::BANNER_SECONDS);
        self.snap_camera();
    }

    /// Puts the camera where it would settle: after a resize, or steps that nobody saw.
    fn snap_camera(&mut self) {
        self.aim(10.0);
    }

    fn takes_input(&self) -> bool {
        !self.session.is_autoplay() && !matches!(self.session.phase(), Phase::Title | Phase::Over)
    }

    fn blend(&self) -> f32 {
        if self.session.phase() == Phase::Playing { self.owed.clamp(0.0, 1.0) as f32 } else { 1.0 }
    }

    fn play_step(&mut self) {
        let inputs =
            self.devices.take_inputs(self.session.run().mode().players, &self.layout(), &self.camera);
        self.session.play_step(inputs);
        self.settling = hud::BANNER_SECONDS;
        if self.session.phase() == Phase::Setup {
            // A button held through the end of a level must not deploy or choose anything.
            self.devices.end_play();
        }
    }

    fn play_shown_step(&mut self) {
        self.play_step();
        let run = self.session.run();
        let effects =
            if run.steps() > self.shown_steps { &mut self.effects } else { &mut Effects::default() };
        self.shown_steps = self.shown_steps.max(run.steps());
        self.view.observe(run.world(), &self.screen, effects);
        if let State::Over(outcome) = run.status().state {
            effects.play(if outcome == Outcome::Won { &audio::VICTORY } else { &audio::DEFEAT }, 1.0);
        }
    }

    fn pass_time(&mut self, dt: f32) {
        // An f32 counts frames well for about two hours; a jump in the animation beats a stutter.
        self.time = if self.time < 7200.0 { self.time + dt } else { 0.0 };
        self.undrawn += dt;
        self.effects.advance(dt, &self.screen);
        self.aim(dt);
    }

    fn aim(&mut self, dt: f32) {
        let blend = self.blend();
        self.camera = self.view.aim(self.session.run().world(), &self.screen, blend, dt);
        self.framing = self.camera;
        let Some(followed) = self.followed else { return };
        self.session.run().world().entities(&mut |entity| {
            if entity.id == followed {
                self.camera.centre = math::in_mid_step(entity.at, entity.velocity, blend);
                self.camera.zoom = self.camera.zoom.max(FOLLOW_ZOOM);
            }
        });
    }

    fn pass_on_gestures(&mut self) {
        for gesture in std::mem::take(&mut self.devices.gestures) {
            if self.layout().steering == Steering::Board {
                let commands = self.view.gesture(self.session.run().world(), gesture);
                if self.session.phase() == Phase::Setup && !commands.is_empty() {
                    let pitch = self.effects.rng.range(0.9, 1.2);
                    self.effects.play(&audio::PLACE, pitch);
                }
                self.apply_commands(commands);
            }
        }
    }

    fn apply_commands(&mut self, commands: impl IntoIterator<Item = Command>) {
        self.settling = self.settling.max(0.3);
        for command in commands {
            self.session.apply(Action::Command(command));
        }
    }
}
