//! Whether a mouse that lies on the desk is steering.

use pursuit_sim::Vec2;

/// A mouse that has given way moves this far before it steers again, in CSS pixels. Less is a nudge.
const NUDGE: f32 = 30.0;

#[derive(Clone, Copy, Default)]
pub struct Mouse {
    at: Option<Vec2>,
    role: Role,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Role {
    #[default]
    Steering,
    /// It gave way to another device while it lay here.
    Resting(Vec2),
    /// Two share the desk, so only a click brings it back.
    PutAside,
}

impl Mouse {
    /// Where it leads the first player.
    pub fn lead(self) -> Option<Vec2> {
        self.at.filter(|_| self.role == Role::Steering)
    }

    pub fn slide(&mut self, to: Vec2) {
        self.at = Some(to);
        if matches!(self.role, Role::Resting(from) if from.distance(to) > NUDGE) {
            self.role = Role::Steering;
        }
    }

    pub fn press(&mut self, at: Vec2) {
        *self = Self { at: Some(at), role: Role::Steering };
    }

    pub fn give_way(&mut self, is_desk_shared: bool) {
        self.role =
            if is_desk_shared { Role::PutAside } else { self.at.map_or(Role::Steering, Role::Resting) };
    }
}
