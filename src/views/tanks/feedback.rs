//! What each event of the rules looks and sounds like.

use pursuit_games::tanks::battle::Battle;
use pursuit_games::tanks::events::Event;
use pursuit_games::tanks::kind::Kind;
use pursuit_games::tanks::powers::Power;
use pursuit_locale::{Text, grouped};
use pursuit_sim::Vec2;

use super::actors::Actors;
use super::art::{self, FLAME, PowerLook};
use super::models::model_of_kind;
use super::sounds;
use super::terrain::{BRICK, STEEL};
use crate::audio;
use crate::draw::palette::{DANGER, GOLD, PAPER};
use crate::draw::{Effects, Particle, Screen, rgb};

pub fn show_events(battle: &Battle, screen: &Screen, actors: &mut Actors, effects: &mut Effects) {
    for &(event, at) in battle.events.iter() {
        let pitch = effects.rng.range(0.92, 1.08);
        match event {
            Event::Announced => effects.play(&sounds::ARRIVAL, 1.0),
            Event::Fired(Kind::Player) => effects.play(&sounds::SHOT, pitch),
            Event::Fired(_) => effects.play(&sounds::ENEMY_SHOT, pitch),
            Event::Chipped => {
                effects.spray(Particle::Puff, at, 2, 50.0, 18.0, rgb(0x8a6a60));
                effects.spray(Particle::Shard, at, 6, 170.0, 5.0, BRICK);
                effects.play(&sounds::CRUMBLE, pitch);
            }
            Event::Glanced { is_friendly } => {
                effects.emit(Particle::Burst, at, 22.0, PAPER, 0.16);
                if is_friendly {
                    effects.play(&sounds::CLANG, pitch);
                }
            }
            Event::Cancelled => {
                actors.blast(at, 0.3);
                effects.emit(Particle::Ring, at, 34.0, PAPER, 0.25);
                effects.play(&sounds::CLANG, 1.4);
            }
            Event::Hurt(kind) => {
                effects.spray(Particle::Dot, at, 7, 220.0, 3.5, GOLD);
                effects.play(if kind == Kind::Player { &sounds::WOUND } else { &sounds::CLANG }, 0.8);
            }
            Event::Destroyed(Kind::Player) => {
                explode(actors, effects, at, 1.3);
                effects.flash(DANGER);
            }
            Event::Destroyed(kind) => {
                explode(actors, effects, at, 0.9);
                effects.spray(Particle::Shard, at, 6, 330.0, 7.0, model_of_kind(kind).base);
                effects.float(&format!("+{}", grouped(kind.profile().points)), at, 16.0, PAPER);
            }
            Event::WallHit => {
                effects.emit(Particle::Ring, battle.base, 150.0, DANGER, 0.6);
                effects.float(&screen.say(Text("tanks.hud.wall_hit")), at, 13.0, GOLD);
                effects.play(&sounds::ALARM, 0.75);
            }
            Event::BaseHit => {
                explode(actors, effects, battle.base, if battle.base_health == 0 { 1.8 } else { 0.5 });
                effects.emit(Particle::Ring, at, 260.0, DANGER, 0.7);
                effects.float(&screen.say(Text("tanks.hud.base_hit")), at, 16.0, DANGER);
                effects.flash(DANGER);
                effects.play(&sounds::ALARM, 1.0);
            }
            Event::Collected(power) => {
                let PowerLook { name, colour, .. } = art::look_of(power);
                let reach = if matches!(power, Power::Bomb | Power::Freeze) { 420.0 } else { 80.0 };
                effects.emit(Particle::Ring, at, reach, colour, 0.5);
                effects.spray(Particle::Sparkle, at, 10, 220.0, 10.0, colour);
                effects.float(&screen.say(name), at, 15.0, colour);
                effects.play(&audio::PICKUP, 1.0);
            }
            Event::Cleared => effects.play(&audio::ADVANCE, 1.0),
        }
    }
}

fn explode(actors: &mut Actors, effects: &mut Effects, at: Vec2, size: f32) {
    actors.blast(at, size);
    effects.emit(Particle::Glow, at, 140.0 * size, FLAME, 0.4);
    effects.emit(Particle::Burst, at, 96.0 * size, rgb(0xffe9a0), 0.35);
    // The smoke starts in a ring, so as not to hide the fireball.
    for _ in 0..6 {
        let outward = effects.rng.direction() * size;
        effects.launch(Particle::Puff, at + outward * 38.0, outward * 70.0, 20.0 * size, rgb(0x5a4a52), 0.8);
    }
    effects.spray(Particle::Shard, at, 5, 300.0, 5.0, STEEL);
    effects.shake(4.0 * size * size);
    effects.play(&sounds::BLAST, 1.5 - size * 0.5);
}
