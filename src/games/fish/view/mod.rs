//! Shows the sea.

mod anatomy;
pub mod camera;
mod cast;
mod hud;
mod outline;
mod poster;
mod props;
mod scenery;
mod shows;
pub mod sounds;
mod species;
mod things;
mod wake;
mod zones;

use self::camera::{Rig, place, resting_zoom};
use self::cast::Cast;
use self::scenery::Scenery;
use super::hazards::Zone;
use super::world::{Event, Sea};
use crate::controls::{Layout, Steering};
use crate::draw::Particle::{Bubble, Sparkle};
use crate::draw::palette::{DANGER, GOLD, WHITE};
use crate::draw::{Camera, Effects, Frame, Key, Screen, rgb};
use crate::games::game::View;
use crate::sim::{Rect, Vec2, grouped, math, vec2};

/// Playback speeds up a pentatonic scale, one for each step of a combo.
const SCALE: [f32; 8] = [1.0, 1.12, 1.26, 1.5, 1.68, 2.0, 2.24, 2.52];

pub struct Porthole {
    rig: Rig,
    scenery: Scenery,
    cast: Cast,
    /// The first player's radius a step ago.
    radius: f32,
}

impl Porthole {
    fn react(&mut self, event: Event, sea: &Sea, screen: &Screen, effects: &mut Effects) {
        let diver = &sea.players[0].body;
        let (show, at) = match event {
            Event::Meal { player, at, points } => {
                let eater = &sea.players[player];
                self.cast.gulp(player);
                self.rig.pulse = 1.0;
                if screen.hud {
                    let above = vec2(at.x, at.y.min(eater.body.at.y - eater.body.radius * 1.3));
                    effects.float(&format!("+{}", grouped(points)), above, 14.0 + eater.combo as f32, GOLD);
                }
                effects.play(&sounds::GULP, SCALE[(eater.combo as usize).saturating_sub(1)]);
                (&shows::MEAL, at)
            }
            Event::Power(power, at) => {
                let (name, colour, _) = things::badge(power);
                effects.float(screen.say(name), at, 20.0, colour);
                (&shows::POWER, at)
            }
            Event::Stage => {
                self.rig.reveal(self.radius / diver.radius, diver.at);
                self.cast.outgrow(self.radius / diver.radius, diver.at);
                if Zone::of(sea.stage - 1) != sea.zone() {
                    self.scenery.dissolve();
                }
                (&shows::STAGE, diver.at)
            }
            Event::Killed(at) => {
                effects.flash(DANGER);
                (&shows::KILL, at)
            }
            Event::Shielded(at) => (&shows::SHIELD, at),
            Event::Lunge(at) => (&shows::LUNGE, at),
            Event::Stung(at) => (&shows::STING, at),
            Event::Blast(at) => (&shows::BLAST, at),
            Event::Dash => return effects.play(&sounds::DASH, 1.0),
            Event::Warning => return effects.play(&sounds::WARNING, 1.0),
            Event::Armed => return effects.play(&sounds::FUSE, 1.0),
        };
        show.play(at, effects);
    }

    /// The pool of light that each player carries through the dark.
    fn draw_lamps(&self, sea: &Sea, frame: &Frame) {
        let Some(light) = sea.light() else { return };
        let (pen, radius) = (frame.pen, light * 1.15 * resting_zoom(frame.screen));
        for player in &sea.players {
            pen.at(frame.camera.to_screen(place(&player.body, frame.blend)), 0.0, 1.0, || {
                pen.layer(Key::new("lamp"), Rect::around(Vec2::ZERO, radius), &|pen| {
                    let glow = [0.5, 0.4, 0.24, 0.09, 0.0].map(|alpha| rgb(0x1c78b8).fade(alpha));
                    pen.shade(Rect::around(Vec2::ZERO, radius), &pen.radial(Vec2::ZERO, 0.0, radius, &glow));
                });
            });
        }
    }
}

impl View<Sea> for Porthole {
    fn new(sea: &Sea) -> Self {
        let radius = sea.players[0].body.radius;
        Self { rig: Rig::new(sea), scenery: Scenery::new(sea.zone()), cast: Cast::new(sea), radius }
    }

    fn observe(&mut self, sea: &Sea, screen: &Screen, effects: &mut Effects) {
        for &event in sea.events.0.iter() {
            self.react(event, sea, screen, effects);
        }
        self.radius = sea.players[0].body.radius;
        for player in sea.players.iter().filter(|player| player.body.glide.speed > 40.0) {
            if effects.rng.chance(if player.is_dashing { 0.6 } else { 0.14 }) {
                let body = player.body;
                let tail = body.at
                    + (effects.rng.direction() * 0.6 - math::direction(body.glide.heading) * 2.0)
                        * body.radius;
                let (kind, size) = effects.rng.pick(&[(Bubble, 1.5), (Bubble, 2.6), (Sparkle, 4.5)]);
                effects.emit(kind, tail, size, WHITE, 0.7);
            }
        }
    }

    fn aim(&mut self, sea: &Sea, screen: &Screen, blend: f32, dt: f32) -> Camera {
        self.rig.aim(sea, screen, blend, dt)
    }

    fn layout(&self, sea: &Sea, screen: &Screen) -> Layout {
        Layout { steering: Steering::Toward(sea.players[0].body.at), pads: hud::pads(sea, screen) }
    }

    fn draw(&mut self, sea: &Sea, frame: &Frame) {
        self.scenery.draw_behind(sea, frame, self.rig.scroll);
        self.draw_lamps(sea, frame);
        if !frame.screen.hud && sea.stage_age == 0 && frame.time == 0.0 {
            poster::draw(frame, sea.zone());
            return self.scenery.draw_in_front(frame);
        }
        frame.in_world(|| self.cast.draw(sea, frame));
        self.scenery.draw_in_front(frame);
        frame.in_world(|| self.cast.draw_players(sea, frame));
        frame.draw_effects();
        if frame.screen.hud {
            hud::draw(sea, frame);
        }
    }
}
