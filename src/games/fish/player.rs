//! A player's fish: steering, dashing, dying and coming back.

use super::params::Params;
use super::shoal::Body;
use super::world::{Event, Sea};
use crate::sim::math::{self, STEP, steps};
use crate::sim::{Input, Inputs, Vec2};

pub const DYING_STEPS: u32 = steps(1.0);
pub const RESPAWN_STEPS: u32 = steps(1.5);
/// A meal within this long of the last one raises the combo.
pub const COMBO_STEPS: u32 = steps(2.0);
/// Rivals cannot swim further apart than this, so that one camera can show both.
pub const LEASH: f32 = 520.0;
/// How far apart rivals start.
pub const RIVAL_GAP: f32 = 240.0;
const REFILL_SECONDS: f32 = 4.0;
/// The share of stamina that a spent player must regain before dashing again.
const SECOND_WIND: f32 = 1.0 / 3.0;
/// Speed multipliers.
const HASTE: f32 = 1.4;
const NUMBNESS: f32 = 0.4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Life {
    #[default]
    Alive,
    Dying,
    Respawning,
}

/// Timers count the steps left.
#[derive(Clone, Copy, Debug, Default)]
pub struct Player {
    pub body: Body,
    pub life: Life,
    /// Until `life` moves on.
    pub life_left: u32,
    /// Nothing can hurt it while this runs.
    pub safe: u32,
    /// 0–1.
    pub stamina: f32,
    pub is_dashing: bool,
    pub is_winded: bool,
    pub meals: u32,
    /// What the last meal's score was multiplied by.
    pub combo: u32,
    pub combo_left: u32,
    pub stung: u32,
    pub haste: u32,
    pub has_shield: bool,
    pub split: u32,
    /// They swim alongside while `split` runs.
    pub copies: [Body; 2],
}

impl Player {
    #[inline(never)]
    pub fn new(body: Body) -> Self {
        Self { body, stamina: 1.0, ..Self::default() }
    }

    /// Starts `life` afresh, for `steps`. Only its meals carry over.
    #[inline(never)]
    fn begin(&mut self, life: Life, steps: u32, at: Vec2, radius: f32) {
        let (meals, body) = (self.meals, Body::new(self.body.id, at, radius, self.body.glide.heading));
        *self = Self::new(body);
        (self.life, self.life_left, self.meals) = (life, steps, meals);
    }

    /// Whether it can eat, and be seen.
    pub fn is_present(&self) -> bool {
        self.life != Life::Dying
    }

    pub fn is_vulnerable(&self) -> bool {
        self.life == Life::Alive && self.safe == 0
    }

    pub fn copies(&self) -> &[Body] {
        if self.split > 0 { &self.copies } else { &[] }
    }

    /// Its top speed without a dash, in units a second: the bigger, the slower.
    #[inline(never)]
    pub fn speed(&self, params: &Params) -> f32 {
        let by_size = math::pow(0.85, (self.body.radius - params.start_radius) / 5.0);
        let (haste, numbness) =
            (if self.haste > 0 { HASTE } else { 1.0 }, if self.stung > 0 { NUMBNESS } else { 1.0 });
        params.speed * by_size * haste * numbness
    }

    fn count_down(&mut self) {
        let Self { life_left, safe, combo_left, stung, haste, split, .. } = self;
        for timer in [life_left, safe, combo_left, stung, haste, split] {
            *timer = timer.saturating_sub(1);
        }
        if self.combo_left == 0 {
            self.combo = 0;
        }
    }

    /// Turns input into a wish. A dash with no direction goes straight ahead.
    fn obey(&mut self, input: Input, params: &Params) {
        self.is_winded = self.stamina <= 0.0 || self.is_winded && self.stamina < SECOND_WIND;
        self.is_dashing = input.action && !self.is_winded && self.stung == 0;
        let change = if self.is_dashing { -STEP / params.stamina } else { STEP / REFILL_SECONDS };
        self.stamina = math::clamp(self.stamina + change, 0.0, 1.0);
        let mut push = input.direction();
        if self.is_dashing {
            push = push.normalize_or(math::direction(self.body.glide.heading)) * params.dash;
        }
        self.body.wish = push * self.speed(params);
    }
}

impl Sea {
    pub(super) fn move_players(&mut self, inputs: Inputs) {
        for (index, input) in inputs.into_iter().enumerate().take(self.players.len()) {
            let player = &mut self.players[index];
            player.count_down();
            match player.life {
                Life::Dying if player.life_left == 0 && self.lives > 0 => self.revive(index),
                Life::Dying => {}
                life => {
                    if life == Life::Respawning && player.life_left == 0 {
                        player.life = Life::Alive;
                    }
                    self.steer(index, input);
                }
            }
        }
    }

    fn steer(&mut self, index: usize, input: Input) {
        let drift = self.current(self.players[index].body.at);
        let rival = self.rival(index).map(|rival| rival.body.at);
        let player = &mut self.players[index];
        let was_dashing = player.is_dashing;
        player.obey(input, &self.params);
        if player.is_dashing && !was_dashing {
            self.events.add(Event::Dash);
        }
        let body = &mut player.body;
        body.swim(self.params.turning, drift, self.bounds);
        if let Some(rival) = rival.filter(|rival| rival.distance(body.at) > LEASH) {
            body.at = rival + (body.at - rival).clamp_length_max(LEASH);
        }
        let abreast = math::direction(body.glide.heading).perp() * (body.radius * 2.2 + 14.0);
        for (copy, side) in player.copies.iter_mut().zip([abreast, -abreast]) {
            *copy = Body { id: copy.id, at: copy.at, was: copy.at, ..*body };
            copy.shift(body.at - body.was + (body.was + side - copy.at) * 0.12, self.bounds);
        }
    }

    /// Where a player comes back: the middle of the sea, or beside a rival on the way there.
    #[inline(never)]
    pub fn start_point(&self, index: usize) -> Vec2 {
        let centre = self.bounds.centre();
        self.rival(index).map_or(centre, |rival| {
            rival.body.at + (centre - rival.body.at).normalize_or(Vec2::X) * RIVAL_GAP
        })
    }

    /// A diver keeps its size. A rival starts small again.
    fn revive(&mut self, index: usize) {
        let (at, is_duel) = (self.start_point(index), self.is_duel());
        let player = &mut self.players[index];
        let radius = if is_duel { self.params.start_radius } else { player.body.radius };
        player.begin(Life::Respawning, RESPAWN_STEPS, at, radius);
    }

    /// A bite or a blast, on a vulnerable player. Returns whether it was fatal.
    pub(super) fn hurt(&mut self, index: usize) -> bool {
        let is_duel = self.is_duel();
        let player = &mut self.players[index];
        let Player { body, has_shield, .. } = *player;
        if has_shield {
            (player.has_shield, player.safe) = (false, RESPAWN_STEPS);
            self.events.add(Event::Shielded(body.at));
        } else {
            player.begin(Life::Dying, DYING_STEPS, body.at, body.radius);
            self.lives -= u32::from(!is_duel);
            self.events.add(Event::Killed(body.at));
        }
        !has_shield
    }
}
