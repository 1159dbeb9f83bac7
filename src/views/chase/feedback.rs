//! Turns a step's events into particles, numbers and sounds.

use pursuit_games::chase::blast::Cause;
use pursuit_games::chase::chaser::Mood;
use pursuit_games::chase::combat::BIG_BLAST;
use pursuit_games::chase::events::Event;
use pursuit_games::chase::items::ItemKind;
use pursuit_games::chase::world::ChaseWorld;
use pursuit_locale::{Text, grouped};

use super::looks::colour_of;
use super::palette::{HERO, ICE, MINT};
use super::sounds::{BLAST, CHARGE, CHIME, DASH, FREEZE, GEM, HURT, KILL, WARNING, WIND_UP};
use crate::audio::{self, Sound};
use crate::draw::palette::{DANGER, GOLD, WHITE};
use crate::draw::{Colour, Detail, Effects, Particle, Screen};

pub fn blast_colour(cause: Cause) -> Colour {
    match cause {
        Cause::Gate | Cause::Mine => MINT,
        Cause::Nova => GOLD,
        Cause::Mercy => HERO,
    }
}

pub fn react(world: &ChaseWorld, screen: &Screen, effects: &mut Effects) {
    let hero = &world.hero;
    if hero.is_dashing() || world.step.is_multiple_of(6) && hero.glide.speed > 150.0 {
        let (at, size) = (hero.at + effects.rng.direction() * 10.0, effects.rng.range(3.0, 7.0));
        effects.emit(Particle::Sparkle, at, size, HERO, 0.6);
    }
    for event in world.events.iter() {
        if let Some((sound, pitch)) = show(event, world, screen, effects) {
            effects.play(sound, pitch);
        }
    }
}

/// Returns the event's sound, and its pitch.
fn show(
    event: &Event,
    world: &ChaseWorld,
    screen: &Screen,
    effects: &mut Effects,
) -> Option<(&'static Sound, f32)> {
    // Chimes climb with the multiplier.
    let (hero, chime) = (world.hero.at, 1.0 + world.combo.bonus as f32 * 0.04);
    Some(match *event {
        Event::Announced if world.wave.number < 6 => (&WARNING, 1.0),
        Event::Saw(mood) => (if mood == Mood::Winding { &WIND_UP } else { &CHARGE }, 1.0),
        Event::Dashed => {
            effects.emit(Particle::Ring, hero, 44.0, HERO, 0.3);
            (&DASH, 1.0)
        }
        Event::Took(ItemKind::Gem, at) => {
            effects.emit(Particle::Sparkle, at, 13.0, GOLD, 0.3);
            (&GEM, chime)
        }
        Event::Took(ItemKind::Freeze, at) => {
            effects.emit(Particle::Ring, at, 900.0, ICE, 0.6);
            effects.flash(ICE);
            (&FREEZE, 1.0)
        }
        Event::Took(ItemKind::Nova | ItemKind::Decoy, _) => (&audio::PICKUP, 1.0),
        Event::Burst { cause, at, reach } => {
            let (colour, reach) = (blast_colour(cause), reach.min(200.0));
            effects.emit(Particle::Burst, at, reach * 0.7, colour, 0.35);
            if screen.detail > Detail::Low && !screen.calm {
                effects.emit(Particle::Glow, at, reach, colour, 0.35);
            }
            effects.shake(reach * 0.022);
            (&BLAST, 1.6 - reach * 0.004)
        }
        Event::Spent { at, kills, points: points @ 1.. } => {
            let gain = format!("+{}", grouped(points));
            effects.float(&gain, at, (14 + kills.min(40) * 2 / 5) as f32, GOLD);
            return (kills >= BIG_BLAST).then_some((&CHIME, chime * 1.5));
        }
        Event::Killed(kind, at) => {
            let radius = *kind.breed().radius.end();
            let colour = colour_of(kind, radius - 2.0);
            effects.spray(Particle::Shard, at, radius as u32 / 3, 340.0, 5.0, colour);
            effects.emit(Particle::Sparkle, at, radius, colour.mix(WHITE, 0.55), 0.2);
            (&KILL, effects.rng.range(0.8, 1.4))
        }
        Event::CloseCall => {
            effects.float(&screen.say(Text("chase.hud.close_call")), hero, 13.0, HERO);
            (&CHIME, chime)
        }
        Event::Hurt => {
            effects.spray(Particle::Shard, hero, 24, 480.0, 7.0, WHITE);
            effects.flash(DANGER);
            effects.shake(14.0);
            (&HURT, 1.0)
        }
        Event::Cleared => (&audio::ADVANCE, 1.0),
        Event::Announced | Event::Took(..) | Event::Spent { .. } => return None,
    })
}
