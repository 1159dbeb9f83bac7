//! Shows the sea.

mod anatomy;
pub mod camera;
mod cast;
mod hud;
mod poster;
mod props;
mod scenery;
pub mod sounds;
mod species;
mod things;
mod wake;
mod zones;

use self::camera::{Rig, place, resting_zoom};
use self::cast::Cast;
use self::scenery::Scenery;
use super::hazards::{BLAST, Zone};
use super::world::{Event, Sea};
use crate::controls::{Layout, Steering};
use crate::draw::Particle::{Bubble, Burst, Glow, Puff, Ring, Shard, Sparkle};
use crate::draw::palette::{AQUA, DANGER, GOLD, WHITE};
use crate::draw::{Camera, Effects, Frame, Key, Screen, rgb};
use crate::games::game::View;
use crate::sim::{Rect, Vec2, grouped, math, vec2};
use crate::sound;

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
        match event {
            Event::Swallowed { slot, by } => {
                if self.cast.swallow(slot, by) {
                    effects.spray(Bubble, sea.fish[slot].body.at, 4, 70.0, 2.6, WHITE);
                }
            }
            Event::Meal { player, at, points } => {
                let eater = &sea.players[player];
                self.cast.gulp(player);
                self.rig.pulse = 1.0;
                effects.emit(Burst, at, 16.0 + eater.body.radius * 0.4, WHITE, 0.3);
                effects.emit(Sparkle, at, 7.0, WHITE, 0.3);
                if screen.hud {
                    let above = vec2(at.x, at.y.min(eater.body.at.y - eater.body.radius * 1.3));
                    effects.float(&format!("+{}", grouped(points)), above, 14.0 + eater.combo as f32, GOLD);
                }
                effects.play(&sounds::GULP, SCALE[(eater.combo as usize).saturating_sub(1)]);
            }
            Event::Killed(at) => {
                effects.emit(Ring, at, 90.0, DANGER, 0.5);
                effects.spray(Shard, at, 12, 220.0, 3.5, GOLD);
                effects.spray(Bubble, at, 12, 160.0, 4.0, WHITE);
                effects.flash(DANGER);
                effects.shake(9.0);
                effects.play(&sounds::BITE, 1.0);
            }
            Event::Shielded(at) => {
                effects.emit(Ring, at, 100.0, AQUA, 0.5);
                effects.spray(Shard, at, 14, 260.0, 4.0, AQUA);
                effects.play(&sounds::POP, 1.0);
            }
            Event::Dash => effects.play(&sounds::DASH, 1.0),
            Event::Warning => effects.play(&sounds::WARNING, 1.0),
            Event::Lunge(at) => effects.spray(Bubble, at, 8, 120.0, 3.5, WHITE),
            Event::Stung(at) => {
                effects.emit(Burst, at, 50.0, rgb(0xff8ae0), 0.4);
                effects.spray(Sparkle, at, 10, 160.0, 6.0, GOLD);
                effects.play(&sounds::STING, 1.0);
            }
            Event::Armed => effects.play(&sounds::FUSE, 1.0),
            Event::Blast(at) => {
                effects.emit(Glow, at, BLAST * 1.4, rgb(0xffa040), 0.45);
                effects.emit(Ring, at, BLAST, WHITE, 0.45);
                effects.emit(Burst, at, BLAST, GOLD, 0.4);
                effects.spray(Puff, at, 8, 240.0, 22.0, rgb(0xffd8b0));
                effects.spray(Bubble, at, 16, 380.0, 5.0, WHITE);
                effects.shake(11.0);
                effects.play(&sounds::BOOM, 1.0);
            }
            Event::Power(power, at) => {
                let (name, colour, _) = things::badge(power);
                effects.emit(Ring, at, 60.0, colour, 0.4);
                effects.spray(Sparkle, at, 10, 180.0, 6.0, colour);
                effects.float(screen.say(name), at, 20.0, colour);
                effects.play(&sound::PICKUP, 1.0);
            }
            Event::Stage => {
                let diver = sea.players[0].body;
                self.rig.reveal(self.radius / diver.radius, diver.at);
                self.cast.outgrow(self.radius / diver.radius, diver.at);
                if Zone::of(sea.stage - 1) != sea.zone() {
                    self.scenery.dissolve();
                }
                effects.emit(Ring, diver.at, 130.0, WHITE, 0.7);
                effects.spray(Sparkle, diver.at, 16, 220.0, 4.0, GOLD);
                effects.play(&sound::ADVANCE, 1.0);
            }
        }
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
        for &event in sea.events.iter() {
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
            poster::draw(frame, &self.cast.atlas, sea.zone());
            return self.scenery.draw_in_front(frame);
        }
        frame.in_world(|| self.cast.draw(sea, frame));
        self.scenery.draw_in_front(frame);
        frame.in_world(|| self.cast.draw_players(sea, frame));
        frame.draw_effects();
        if frame.screen.hud {
            hud::draw(sea, frame, &self.cast.atlas);
        }
    }
}
