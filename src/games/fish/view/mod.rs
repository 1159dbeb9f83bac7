//! Shows the sea.

mod anatomy;
mod art;
pub mod camera;
mod cast;
mod hud;
mod outline;
mod props;
mod scenery;
mod shows;
pub mod sounds;
mod species;
mod things;
mod wake;
mod zones;

use self::art::{BASE, Part, Picture, picture};
use self::camera::{Rig, resting_zoom};
use self::cast::Cast;
use self::zones::{LOOKS, Look};
use super::body::Body;
use super::world::{Event, Happening, Sea};
use super::zone::{LIGHT, Zone};
use crate::controls::{Layout, Steering};
use crate::draw::Particle::{Bubble, Sparkle};
use crate::draw::hud::BANNER_SECONDS;
use crate::draw::palette::{DANGER, GOLD, WHITE};
use crate::draw::{Camera, Effects, Frame, Pen, Screen, rgb};
use crate::games::game::View;
use crate::sim::{Text, Vec2, grouped, steps, vec2};

/// Playback speeds in percent, up a pentatonic scale: one for each step of a combo.
const SCALE: [u8; 8] = [100, 112, 126, 150, 168, 200, 224, 252];
/// The pool of light that each player carries through the dark.
static LAMP: Picture = picture([-0.9, -0.9, 0.9, 0.9], &[Part::Glow(BASE)]);

pub struct Porthole {
    rig: Rig,
    cast: Cast,
    /// The first player's radius a step ago.
    radius: f32,
}

/// All that one frame is drawn from.
struct Scene<'a> {
    sea: &'a Sea,
    frame: &'a Frame<'a>,
    pen: &'a Pen,
    /// In seconds. It starts well past 0, so that what has never been drawn counts as drawn long ago.
    clock: f32,
    /// Canvas pixels to a world unit, when the camera is at rest.
    sharpness: f32,
    /// As in [`Rig`].
    scroll: Vec2,
    /// Whether the player has been seen to clear a stage.
    has_descended: bool,
}

impl Scene<'_> {
    fn place(&self, body: &Body) -> Vec2 {
        camera::place(self.sea, body, self.frame.blend)
    }

    fn look(&self) -> &'static Look {
        &LOOKS[Zone::of(self.sea.stage) as usize]
    }
}

/// `words` with a number and the players' keys filled in.
fn say(screen: &Screen, words: Text, number: u32) -> String {
    let [first_moves, first_action, second_moves, second_action] = &screen.keys;
    words.fill(screen.lang, &[&grouped(number), first_moves, first_action, second_moves, second_action])
}

impl Porthole {
    fn react(&mut self, event: &Event, sea: &Sea, screen: &Screen, effects: &mut Effects) {
        let (Event { happening, at, points, .. }, player) = (*event, &sea.players[event.player]);
        let mut pitch = 1.0;
        match happening {
            Happening::Meal => {
                let above = vec2(at.x, at.y.min(player.body.at.y - player.body.radius * 1.3));
                // On a short screen, the points would rise through the banner.
                let is_clear = screen.size.y > 500.0 || sea.stage_age > steps(BANNER_SECONDS);
                if screen.hud && is_clear {
                    effects.float(
                        &say(screen, Text("+{0}"), points),
                        above,
                        14.0 + player.combo as f32,
                        GOLD,
                    );
                }
                pitch = f32::from(SCALE[player.combo.saturating_sub(1) as usize % SCALE.len()]) / 100.0;
            }
            Happening::Stage => self.rig.reveal(player.body.radius / self.radius, at),
            Happening::Killed => effects.flash(DANGER),
            Happening::Lunge => pitch = 0.6,
            _ => {}
        }
        shows::play(happening, at, pitch, screen, effects);
    }
}

impl View<Sea> for Porthole {
    fn new(sea: &Sea) -> Self {
        Self { rig: Rig::new(sea), cast: Cast::new(sea), radius: sea.players[0].body.radius }
    }

    fn observe(&mut self, sea: &Sea, screen: &Screen, effects: &mut Effects) {
        for event in sea.events.0.iter() {
            self.react(event, sea, screen, effects);
        }
        self.radius = sea.players[0].body.radius;
        for player in &sea.players {
            let body = &player.body;
            if body.speed > 40.0 && effects.rng.chance(if player.is_dashing { 0.6 } else { 0.14 }) {
                let tail = body.at + (effects.rng.direction() * 0.6 - body.ahead() * 2.0) * body.radius;
                let size = effects.rng.range(1.0, 5.0);
                effects.emit(if size > 3.5 { Sparkle } else { Bubble }, tail, size, WHITE, 0.7);
            }
        }
    }

    fn aim(&mut self, sea: &Sea, screen: &Screen, blend: f32, dt: f32) -> Camera {
        self.rig.aim(sea, screen, blend, dt)
    }

    fn layout(&self, sea: &Sea, screen: &Screen) -> Layout {
        let pink = sea.is_duel.then(|| hud::pad(sea, screen, 1));
        Layout {
            steering: Steering::Toward(sea.players[0].body.at),
            pads: [Some(hud::pad(sea, screen, 0)), pink],
        }
    }

    fn draw(&mut self, sea: &Sea, frame: &Frame) {
        let (pen, zoom) = (frame.pen, resting_zoom(frame.screen));
        let scene = &Scene {
            sea,
            frame,
            pen,
            clock: frame.time + 10.0,
            sharpness: zoom * frame.screen.ratio,
            scroll: self.rig.scroll,
            has_descended: self.rig.shrinkage > 0.0,
        };
        scene.draw_scenery_behind();
        if sea.is_dark {
            for player in sea.playing() {
                let at = frame.camera.to_screen(scene.place(&player.body));
                pen.at(at, 0.0, LIGHT * 1.45 * zoom, || LAMP.lay(pen, [rgb(0x2088d0); 2], 0));
            }
        }
        frame.in_world(|| self.cast.draw(scene, &self.rig));
        scene.draw_rows(true);
        frame.in_world(|| self.cast.draw_players(scene));
        frame.draw_effects();
        if frame.screen.hud {
            scene.draw_hud();
        }
    }
}
