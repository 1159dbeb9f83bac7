//! A player's fish: its timers, and how it steers and dashes.

use pursuit_sim::math::{self, STEP, count_down, steps};
use pursuit_sim::{Input, Rect, Vec2, digest};
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::body::Body;
use super::params::Params;

pub const DYING_STEPS: u32 = steps(1.0);
pub const RESPAWN_STEPS: u32 = steps(1.5);
/// A meal within this long of the last one raises the combo.
pub const COMBO_STEPS: u32 = steps(2.0);
/// Rivals cannot swim further apart than this, so that one camera can show both.
pub const LEASH: f32 = 520.0;
/// How far apart rivals start.
pub const RIVAL_GAP: f32 = 240.0;
/// Rivals start safe for this long, or whoever reached the first school first would eat the other there.
pub const TRUCE_STEPS: u32 = steps(4.0);
const REFILL_SECONDS: f32 = 4.0;
/// The share of stamina that a spent player must regain before dashing again.
const SECOND_WIND: f32 = 1.0 / 3.0;
/// Speed multipliers.
const HASTE: f32 = 1.4;
const NUMBNESS: f32 = 0.4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, Serialize, Deserialize)]
#[strum(serialize_all = "lowercase")]
pub enum Life {
    /// The second player, outside a duel.
    #[default]
    Absent,
    Dying,
    Respawning,
    Alive,
}

digest!(enum Life);

/// Timers count the steps left.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Player {
    pub body: Body,
    pub life: Life,
    pub is_dashing: bool,
    pub is_winded: bool,
    pub has_shield: bool,
    /// Until it has done dying or respawning.
    pub life_left: u32,
    /// Nothing can hurt it while this runs.
    pub safe: u32,
    /// 0–1.
    pub stamina: f32,
    pub meals: u32,
    /// What the last meal's score was multiplied by.
    pub combo: u32,
    pub combo_left: u32,
    pub stung: u32,
    pub haste: u32,
}

digest!(Player {
    body,
    life,
    is_dashing,
    is_winded,
    has_shield,
    life_left,
    safe,
    stamina,
    meals,
    combo,
    combo_left,
    stung,
    haste,
});

impl Player {
    /// Starts `life` afresh, for `steps`. Only its id, heading and meals carry over.
    pub(super) fn begin(&mut self, life: Life, steps: u32, at: Vec2, radius: f32) {
        let body = Body::new(self.body.id, at, radius, self.body.heading);
        *self = Self { body, life, life_left: steps, stamina: 1.0, meals: self.meals, ..Self::default() };
    }

    /// Whether it can eat, and be seen.
    pub fn is_present(&self) -> bool {
        matches!(self.life, Life::Respawning | Life::Alive)
    }

    pub fn is_vulnerable(&self) -> bool {
        self.life == Life::Alive && self.safe == 0
    }

    /// Its top speed without a dash, in units a second: the bigger, the slower.
    pub fn speed(&self, params: &Params) -> f32 {
        let by_size = math::pow(0.85, (self.body.radius - params.start_radius) / 5.0);
        let (haste, numbness) =
            (if self.haste > 0 { HASTE } else { 1.0 }, if self.stung > 0 { NUMBNESS } else { 1.0 });
        params.speed * by_size * haste * numbness
    }

    /// One step of `input`. A dash with no direction goes straight ahead. `stream` is as in [`Body::swim`].
    pub fn obey(&mut self, input: Input, params: &Params, stream: f32, bounds: &Rect) {
        self.is_winded = self.stamina <= 0.0 || self.is_winded && self.stamina < SECOND_WIND;
        self.is_dashing = input.action && !self.is_winded && self.stung == 0;
        let change = if self.is_dashing { -STEP / params.stamina } else { STEP / REFILL_SECONDS };
        self.stamina = (self.stamina + change).clamp(0.0, 1.0);
        let mut push = input.direction();
        if self.is_dashing {
            push = push.normalize_or(self.body.ahead()) * params.dash;
        }
        self.body.wish = push * self.speed(params);
        self.body.swim(params.turning, stream, bounds);
    }

    pub(super) fn pass_time(&mut self) {
        count_down(&mut self.life_left);
        count_down(&mut self.safe);
        count_down(&mut self.combo_left);
        count_down(&mut self.stung);
        count_down(&mut self.haste);
        if self.combo_left == 0 {
            self.combo = 0;
        }
        if self.life == Life::Respawning && self.life_left == 0 {
            self.life = Life::Alive;
        }
    }
}
