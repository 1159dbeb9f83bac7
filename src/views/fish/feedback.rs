//! The particles, shake, sound and words that mark each event.

use pursuit_games::fish::events::{Event, EventKind, Power};
use pursuit_games::fish::items::BLAST;
use pursuit_games::fish::player::Player;
use pursuit_games::fish::world::FishWorld;
use pursuit_locale::{Text, grouped};
use pursuit_sim::{Vec2, steps, vec2};

use super::items::PINK;
use super::sounds;
use crate::audio;
use crate::draw::Particle::{Bubble, Burst, Glow, Puff, Ring, Shard, Sparkle};
use crate::draw::hud::BANNER_SECONDS;
use crate::draw::palette::{AQUA, DANGER, GOLD, WHITE};
use crate::draw::{Effects, Screen, rgb};

/// Playback speeds up a pentatonic scale: one for each step of a combo.
const SCALE: [f32; 8] = [1.0, 1.12, 1.26, 1.5, 1.68, 2.0, 2.24, 2.52];
/// How long a particle lasts that stays where it is put.
const SECONDS: f32 = 0.42;

pub fn play(&Event { kind, at }: &Event, world: &FishWorld, screen: &Screen, effects: &mut Effects) {
    let spray = |effects: &mut Effects, particle, count: u32, size, colour| {
        effects.spray(particle, at, count, count as f32 * 18.0, size, colour)
    };
    match kind {
        EventKind::Meal { player, points } => {
            let player = &world.players[player];
            show_points(points, at, player, world, screen, effects);
            effects.emit(Burst, at, 24.0, WHITE, SECONDS);
            effects.emit(Sparkle, at, 7.0, WHITE, SECONDS);
            spray(effects, Bubble, 4, 3.0, WHITE);
            effects.play(&sounds::GULP, SCALE[player.combo.saturating_sub(1) as usize % SCALE.len()]);
        }
        EventKind::Killed => {
            effects.flash(DANGER);
            effects.shake(9.0);
            effects.emit(Ring, at, 90.0, DANGER, SECONDS);
            spray(effects, Shard, 12, 4.0, GOLD);
            spray(effects, Bubble, 10, 4.0, WHITE);
            effects.play(&sounds::BITE, 1.0);
        }
        EventKind::Shielded => {
            effects.emit(Ring, at, 100.0, AQUA, SECONDS);
            spray(effects, Shard, 14, 4.0, AQUA);
            effects.play(&sounds::POP, 1.0);
        }
        EventKind::Dash | EventKind::Lunge => {
            spray(effects, Bubble, 8, 4.0, WHITE);
            effects.play(&sounds::DASH, if kind == EventKind::Lunge { 0.6 } else { 1.0 });
        }
        EventKind::Warning => effects.play(&sounds::WARNING, 1.0),
        EventKind::Stung => {
            effects.emit(Burst, at, 50.0, PINK, SECONDS);
            spray(effects, Sparkle, 10, 6.0, GOLD);
            effects.play(&sounds::STING, 1.0);
        }
        EventKind::Armed => effects.play(&sounds::FUSE, 1.0),
        EventKind::Blast => {
            effects.shake(11.0);
            effects.emit(Glow, at, 160.0, rgb(0xffa040), SECONDS);
            effects.emit(Ring, at, BLAST, WHITE, SECONDS);
            effects.emit(Burst, at, BLAST, GOLD, SECONDS);
            spray(effects, Puff, 10, 22.0, rgb(0xffd8b0));
            spray(effects, Bubble, 18, 5.0, WHITE);
            effects.play(&sounds::BOOM, 1.0);
        }
        EventKind::Collected(power) => {
            effects.emit(Ring, at, 60.0, WHITE, SECONDS);
            spray(effects, Sparkle, 10, 6.0, GOLD);
            effects.float(&screen.say(name_of(power)), at, 20.0, WHITE);
            effects.play(&audio::PICKUP, 1.0);
        }
        EventKind::Stage => {
            effects.emit(Ring, at, 110.0, WHITE, SECONDS);
            spray(effects, Sparkle, 16, 4.0, GOLD);
            effects.play(&audio::ADVANCE, 1.0);
        }
    }
}

fn show_points(
    points: u32,
    at: Vec2,
    player: &Player,
    world: &FishWorld,
    screen: &Screen,
    effects: &mut Effects,
) {
    // On a short screen, the points would rise through the banner.
    let is_clear = screen.size.y > 500.0 || world.stage_age > steps(BANNER_SECONDS);
    if screen.hud && is_clear {
        let above = vec2(at.x, at.y.min(player.body.at.y - player.body.radius * 1.3));
        effects.float(&format!("+{}", grouped(points)), above, 14.0 + player.combo as f32, GOLD);
    }
}

fn name_of(power: Power) -> Text {
    match power {
        Power::Speed => Text("fish.power.speed"),
        Power::Shield => Text("fish.power.shield"),
        Power::Split => Text("fish.power.split"),
    }
}
