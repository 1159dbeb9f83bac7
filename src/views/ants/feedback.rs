//! The sparks, dust, numbers and noise of a fight. There is only ever a little of each, however large it is.

use enum_map::{Enum, EnumMap};
use pursuit_games::ants::battle::Battle;
use pursuit_locale::grouped;

use super::anatomy::colours_of;
use super::sounds::{BITE, FALL};
use crate::draw::palette::{GOLD, WHITE};
use crate::draw::{Camera, Effects, Particle, Screen, rgb};

/// A bite this hard is shown larger.
const HEAVY: f32 = 30.0;
/// Below this zoom an ant is a speck, and so would its debris be.
const LEAST_ZOOM: f32 = 0.2;

#[derive(Clone, Copy, Enum)]
enum Effect {
    BiteSound,
    DeathSound,
    Spark,
    Dust,
    Number,
}

#[derive(Default)]
pub struct Feedback {
    /// Steps to wait before the next of each [`Effect`].
    rests: EnumMap<Effect, u8>,
}

impl Feedback {
    pub fn observe(
        &mut self,
        battle: &Battle,
        camera: &Camera,
        screen: &Screen,
        effects: &mut Effects,
        numbers: bool,
    ) {
        self.rests.values_mut().for_each(|rest| *rest = rest.saturating_sub(1));
        let (span, wounds) = (camera.span(screen.size), &battle.wounds);
        // Wounds are listed from the top of the field down, so start anywhere among them.
        let first = effects.rng.below(wounds.len() as u32) as usize;
        for index in 0..wounds.len() {
            let wound = &wounds[(first + index) % wounds.len()];
            if !span.contains(wound.at) {
                continue;
            }
            let (at, radius, is_heavy) =
                (wound.at, battle.params.of(wound.caste).radius, wound.damage >= HEAVY);
            let (effect, sound) =
                if wound.is_fatal { (Effect::DeathSound, &FALL) } else { (Effect::BiteSound, &BITE) };
            if self.is_due(effect, 6) {
                let pitch = effects.rng.range(0.9, 1.2) * (7.0 / radius).sqrt();
                effects.play(sound, pitch);
            }
            if (is_heavy || wound.is_fatal || effects.rng.chance(0.3))
                && !screen.calm
                && self.is_due(Effect::Spark, 1)
            {
                let size = 2.0 / camera.zoom + if is_heavy { 17.0 } else { 9.0 };
                for &(share, colour) in &[(1.2, rgb(0x7a3a10)), (1.0, GOLD), (0.6, WHITE)] {
                    effects.emit(Particle::Sparkle, at, size * share, colour, 0.22);
                }
            }
            if wound.is_fatal && camera.zoom > LEAST_ZOOM && self.is_due(Effect::Dust, 3) {
                effects.emit(Particle::Puff, at, radius * 2.2, rgb(0xf1dfbf), 0.45);
                let colour = colours_of(wound.team).base;
                effects.spray(
                    Particle::Shard,
                    at,
                    radius as u32 / 2,
                    radius * 14.0,
                    radius * 0.3 + 1.0,
                    colour,
                );
            }
            if numbers && screen.hud && self.is_due(Effect::Number, 11) {
                let (size, colour) = if is_heavy { (19.0, GOLD) } else { (13.0, WHITE) };
                effects.float(&grouped((wound.damage + 0.5) as u32), at, size, colour);
            }
        }
    }

    fn is_due(&mut self, effect: Effect, rest: u8) -> bool {
        let is_due = self.rests[effect] == 0;
        if is_due {
            self.rests[effect] = rest;
        }
        is_due
    }
}
