//! Where the camera looks, and how closely.

use pursuit_games::fish::body::Body;
use pursuit_games::fish::player::{COMBO_STEPS, Life, Player};
use pursuit_games::fish::world::FishWorld;
use pursuit_sim::math::{self, PI, steps};
use pursuit_sim::{Vec2, vec2};

use crate::draw::{Camera, Screen};

/// The side of a square as large as the part of the sea on screen, whatever the screen's shape.
const FIELD: f32 = 615.0;
/// The camera pulls back once the player is larger than this.
const PULL_BACK_RADIUS: f32 = 30.0;
/// A player's length from nose to tail, in radii.
pub const PLAYER_LENGTH: f32 = 3.6;
/// The share of the respawn distance that the half-diagonal may reach.
const FARTHEST: f32 = 0.73;
/// How far past a wall the camera looks, in world units: enough to clear the HUD and the near reef.
const MARGIN: Vec2 = vec2(24.0, 70.0);
/// The room kept between rivals and the edges of the screen, in world units.
const RIVALS_MARGIN: Vec2 = vec2(80.0, 115.0);
/// How long the pull back into a new stage takes.
const REVEAL_STEPS: u32 = steps(1.5);
const GULP_STEPS: u32 = steps(0.24);

/// Where `body` was when `blend` of the last step had passed.
pub fn place(world: &FishWorld, body: &Body, blend: f32) -> Vec2 {
    math::in_mid_step(body.at, body.velocity, if world.stood_still { 1.0 } else { blend })
}

/// Swells from 0 to 1 and back after each meal.
pub fn gulp(player: &Player) -> f32 {
    let since = COMBO_STEPS - player.combo_left;
    if since < GULP_STEPS { math::sin((since + 1) as f32 * (PI / (GULP_STEPS + 1) as f32)) } else { 0.0 }
}

/// The zoom on a small player. Sprites are baked for it.
pub fn resting_zoom(screen: &Screen) -> f32 {
    let size = screen.size.max(Vec2::ONE);
    // A preview is too small to show the whole field, and nobody has to steer by it.
    (size.element_product().sqrt() / FIELD).max(if screen.hud { 0.0 } else { size.min_element() / 390.0 })
}

/// Follows the players.
#[derive(Default)]
pub struct FollowCamera {
    centre: Vec2,
    /// The zoom, as a share of the resting zoom.
    closeness: f32,
    /// How the sea shrank at the last new stage, or 0, and about which point.
    pub shrinkage: f32,
    pivot: Vec2,
    /// The zoom that the pull back starts from, as a share of the resting zoom.
    magnified: f32,
    /// How far the view has travelled, in CSS pixels, for parallax.
    pub scroll: Vec2,
}

impl FollowCamera {
    pub fn new(world: &FishWorld) -> Self {
        Self { centre: world.middle(), closeness: 1.0, magnified: 1.0, ..Self::default() }
    }

    /// Starts the pull back from where the player looks as large as it just was.
    pub fn reveal(&mut self, shrinkage: f32, player: Vec2) {
        (self.shrinkage, self.pivot) = (shrinkage, player);
        (self.magnified, self.closeness, self.centre) =
            (self.closeness / shrinkage, 1.0, self.shrunk(self.centre));
    }

    /// Where a point of the last stage lies in this one.
    pub fn shrunk(&self, point: Vec2) -> Vec2 {
        self.pivot.lerp(point, self.shrinkage)
    }

    pub fn aim(&mut self, world: &FishWorld, screen: &Screen, blend: f32, dt: f32) -> Camera {
        let (half, resting) = (screen.size.max(Vec2::ONE) / 2.0, resting_zoom(screen));
        let (gold, pink) = (&world.players[0], world.rival(0));
        let (one, other) = (place(world, &gold.body, blend), place(world, &pink.body, blend));
        let (middle, apart) = (one.midpoint(other), (one - other).abs() / 2.0);
        let radius = gold.body.radius.max(pink.body.radius);

        let roomy = half.min_element() * 0.62 / (PLAYER_LENGTH * resting);
        let wanted = (PULL_BACK_RADIUS.min(roomy) / radius).min(1.0);
        self.closeness = math::lerp(self.closeness, wanted, math::easing(0.04, dt));
        let revealing = math::progress(world.stage_age as f32 + blend, REVEAL_STEPS as f32 + 1.0, 1.0);
        let pulse = if screen.calm { 1.0 } else { 1.0 + 0.02 * gulp(gold).max(gulp(pink)) };
        let close = resting * self.closeness * math::pow(self.magnified, math::smooth(revealing)) * pulse;
        let fitting = |margin: Vec2| (half / (apart + margin)).min_element();
        let mut zoom = if world.is_duel { close.min(fitting(RIVALS_MARGIN)) } else { close };
        // No fish may return in view. Only on a screen over three times as long as it is wide do rivals need more.
        zoom = zoom.max(half.length() / (world.respawn_distance() * FARTHEST));
        zoom = if world.is_duel { zoom.min(fitting(Vec2::splat(radius))) } else { zoom };

        let is_returning =
            !world.is_duel && gold.life == Life::Dying && gold.life_left < 15 && world.lives > 0;
        let (before, home, reach) = (self.centre, world.bounds.centre(), half / zoom);
        let focus =
            if is_returning { home } else { middle + (gold.body.velocity + pink.body.velocity) * 0.09 };
        self.centre = tether(before.lerp(focus, math::easing(0.1, dt)), home, home + MARGIN - reach);
        if world.is_duel {
            self.centre = tether(self.centre, middle, reach - apart - RIVALS_MARGIN);
        }
        self.scroll += (self.centre - before) * resting;
        Camera::new(self.centre, if screen.hud { half } else { screen.safe.centre() }, zoom)
    }
}

/// `point` held within `slack` of `post` along each axis.
fn tether(point: Vec2, post: Vec2, slack: Vec2) -> Vec2 {
    let slack = slack.max(Vec2::ZERO);
    point.max(post - slack).min(post + slack)
}
