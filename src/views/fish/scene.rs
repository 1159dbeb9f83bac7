//! All that one frame is drawn from.

use pursuit_games::fish::body::Body;
use pursuit_games::fish::world::FishWorld;
use pursuit_games::fish::zone::Zone;
use pursuit_sim::Vec2;

use super::camera;
use super::zones::{ZoneLook, look_of};
use crate::draw::{Frame, Pen};

pub struct Scene<'a> {
    pub world: &'a FishWorld,
    pub frame: &'a Frame<'a>,
    pub pen: &'a Pen,
    /// In seconds. It starts well past 0, so that what has never been drawn counts as drawn long ago.
    pub clock: f32,
    /// Canvas pixels to a world unit, when the camera is at rest.
    pub sharpness: f32,
    /// As in [`FollowCamera`](camera::FollowCamera).
    pub scroll: Vec2,
    /// Whether the player has been seen to clear a stage.
    pub has_descended: bool,
}

impl Scene<'_> {
    pub fn place(&self, body: &Body) -> Vec2 {
        camera::place(self.world, body, self.frame.blend)
    }

    pub fn look(&self) -> &'static ZoneLook {
        look_of(Zone::of(self.world.stage))
    }
}
