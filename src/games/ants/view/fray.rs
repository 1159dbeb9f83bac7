//! The sparks, dust, numbers and noise of a fight. There is only ever a little of each, however large it is.

use super::anatomy::livery;
use super::ground::LIGHT;
use super::sounds::{BITE, FALL};
use crate::draw::palette::{GOLD, WHITE};
use crate::draw::shape::star;
use crate::draw::{Camera, Effects, Frame, Key, Particle, Screen, rgb};
use crate::games::ants::battle::{Battle, Wound};
use crate::sim::{Pool, Rect, Vec2, grouped};

const SPARK_SECONDS: f32 = 0.2;
/// A bite this hard is shown larger.
const HEAVY: f32 = 30.0;
/// Below this zoom an ant is a speck, and so would its debris be.
const LEAST_ZOOM: f32 = 0.2;

struct Spark {
    at: Vec2,
    radius: f32,
    age: f32,
}

pub struct Fray {
    sparks: Pool<Spark>,
    /// Steps to wait before the next sound of a bite, sound of a death, cloud of dust and damage number.
    rests: [u8; 4],
}

impl Fray {
    pub fn new() -> Self {
        Self { sparks: Pool::new(24), rests: [0; 4] }
    }

    pub fn observe(
        &mut self,
        battle: &Battle,
        camera: &Camera,
        screen: &Screen,
        effects: &mut Effects,
        numbers: bool,
    ) {
        self.rests = self.rests.map(|rest| rest.saturating_sub(1));
        let (span, wounds) = (camera.span(screen.size), &battle.wounds);
        // Wounds are listed from the top of the field down, so start anywhere among them.
        let (later, earlier) = wounds.split_at(effects.rng.below(wounds.len() as u32) as usize);
        for wound in [earlier, later].into_iter().flatten().filter(|wound| span.contains(wound.at)) {
            let is_heavy = wound.damage >= HEAVY;
            if self.is_due(wound.is_fatal.into(), 6) {
                let pitch = effects.rng.range(0.9, 1.2) * (7.0 / battle.params.of(wound.caste).radius).sqrt();
                effects.play(if wound.is_fatal { &FALL } else { &BITE }, pitch);
            }
            if (is_heavy || wound.is_fatal || effects.rng.chance(0.3)) && !screen.calm {
                self.sparks.add(Spark { at: wound.at, radius: if is_heavy { 13.0 } else { 7.0 }, age: 0.0 });
            }
            if wound.is_fatal && camera.zoom > LEAST_ZOOM && self.is_due(2, 3) {
                debris(wound, battle.params.of(wound.caste).radius, effects);
            }
            if numbers && screen.hud && self.is_due(3, 11) {
                let (size, colour) = if is_heavy { (19.0, GOLD) } else { (13.0, WHITE) };
                effects.float(&grouped((wound.damage + 0.5) as u32), wound.at, size, colour);
            }
        }
    }

    pub fn draw(&mut self, frame: &Frame) {
        let pen = frame.pen;
        self.sparks.retain(|spark| {
            spark.age += frame.dt;
            spark.age < SPARK_SECONDS
        });
        for spark in self.sparks.iter() {
            let size = (spark.radius * frame.camera.zoom + 1.5)
                * if spark.age < SPARK_SECONDS * 0.6 { 1.0 } else { 0.6 };
            pen.at(frame.camera.to_screen(spark.at), spark.at.x + spark.age * 3.0, size, || {
                pen.sprite(Key::new("spark"), Rect::around(Vec2::ZERO, 1.0), &|pen| {
                    pen.stroke(star(6, 0.85, 0.36, 0.0), rgb(0x7a3a10), 0.18);
                    pen.fill(star(6, 0.85, 0.36, 0.0), GOLD);
                    pen.fill(star(6, 0.52, 0.23, 0.0), WHITE);
                });
            });
        }
    }

    pub fn clear(&mut self) {
        self.sparks.clear();
    }

    fn is_due(&mut self, kind: usize, rest: u8) -> bool {
        let is_due = self.rests[kind] == 0;
        if is_due {
            self.rests[kind] = rest;
        }
        is_due
    }
}

fn debris(wound: &Wound, radius: f32, effects: &mut Effects) {
    effects.emit(Particle::Puff, wound.at, radius * 2.2, LIGHT.mix(WHITE, 0.4), 0.45);
    effects.spray(
        Particle::Shard,
        wound.at,
        (radius * 0.5) as u32,
        radius * 14.0,
        radius * 0.3 + 1.0,
        livery(wound.team).base,
    );
}
