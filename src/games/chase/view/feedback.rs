//! Turns a step's events into particles, numbers and sounds.

use super::art::{HERO, ICE, MINT};
use super::horde::colour_of;
use super::sounds::{BLAST, CHARGE, CHIME, DASH, FREEZE, GEM, HURT, KILL, WARNING, WIND_UP};
use crate::draw::palette::{DANGER, GOLD, WHITE};
use crate::draw::{Colour, Detail, Effects, Particle, Screen};
use crate::games::chase::chaser::Mood;
use crate::games::chase::combat::{BIG_BLAST, Blast, Cause};
use crate::games::chase::items::ItemKind;
use crate::games::chase::world::{Chase, Event};
use crate::sim::grouped;
use crate::{sound, text};

pub fn blast_colour(blast: &Blast) -> Colour {
    match blast.cause {
        Cause::Gate | Cause::Mine => MINT,
        Cause::Nova => GOLD,
        Cause::Mercy => HERO,
    }
}

pub fn react(world: &Chase, screen: &Screen, effects: &mut Effects) {
    let hero = &world.hero;
    // Chimes climb with the multiplier.
    let pitch = 1.0 + world.combo.bonus as f32 * 0.04;
    if hero.is_dashing() || world.step.is_multiple_of(6) && hero.glide.speed > 150.0 {
        let (at, size) = (hero.at + effects.rng.direction() * 10.0, effects.rng.range(3.0, 7.0));
        effects.emit(Particle::Sparkle, at, size, HERO, 0.6);
    }
    for event in world.events.iter() {
        match *event {
            Event::Announced if world.wave.number < 6 => effects.play(&WARNING, 1.0),
            Event::Announced => {}
            Event::Saw(mood) => effects.play(if mood == Mood::Winding { &WIND_UP } else { &CHARGE }, 1.0),
            Event::Dashed => {
                effects.emit(Particle::Ring, hero.at, 44.0, HERO, 0.3);
                effects.play(&DASH, 1.0);
            }
            Event::Took(kind, at) => match kind {
                ItemKind::Gate | ItemKind::Lure => {}
                ItemKind::Gem => {
                    effects.emit(Particle::Sparkle, at, 13.0, GOLD, 0.3);
                    effects.play(&GEM, pitch);
                }
                ItemKind::Freeze => {
                    effects.emit(Particle::Ring, at, 900.0, ICE, 0.6);
                    effects.flash(ICE);
                    effects.play(&FREEZE, 1.0);
                }
                ItemKind::Nova | ItemKind::Decoy => effects.play(&sound::PICKUP, 1.0),
            },
            Event::Burst(blast) => {
                let (colour, reach) = (blast_colour(&blast), blast.reach.min(200.0));
                effects.emit(Particle::Burst, blast.at, reach * 0.7, colour, 0.35);
                if screen.detail > Detail::Low && !screen.calm {
                    effects.emit(Particle::Glow, blast.at, reach, colour, 0.35);
                }
                effects.shake(reach * 0.022);
                effects.play(&BLAST, 1.6 - reach * 0.004);
            }
            Event::Spent(blast) if blast.points > 0 => {
                let size = 14.0 + blast.kills.min(40) as f32 * 0.4;
                effects.float(&["+", &grouped(blast.points)].concat(), blast.at, size.floor(), GOLD);
                if blast.kills >= BIG_BLAST {
                    effects.play(&CHIME, pitch * 1.5);
                }
            }
            Event::Spent(_) => {}
            Event::Killed(kind, at) => {
                let radius = kind.breed().radius.1;
                let colour = colour_of(kind, radius - 2.0);
                effects.spray(Particle::Shard, at, radius as u32 / 3, 340.0, 5.0, colour);
                effects.emit(Particle::Sparkle, at, radius, colour.mix(WHITE, 0.55), 0.2);
                let pitch = effects.rng.range(0.8, 1.4);
                effects.play(&KILL, pitch);
            }
            Event::CloseCall => {
                effects.float(screen.say(text!("Close call", "擦身而过")), hero.at, 13.0, HERO);
                effects.play(&CHIME, pitch);
            }
            Event::Hurt => {
                effects.spray(Particle::Shard, hero.at, 24, 480.0, 7.0, WHITE);
                effects.flash(DANGER);
                effects.shake(14.0);
                effects.play(&HURT, 1.0);
            }
            Event::Cleared => effects.play(&sound::ADVANCE, 1.0),
        }
    }
}
