//! The players' part of a step: moving, dying and coming back.

use pursuit_sim::{Input, Vec2};

use super::body::Body;
use super::events::EventKind;
use super::player::{DYING_STEPS, LEASH, Life, RESPAWN_STEPS, RIVAL_GAP};
use super::world::FishWorld;

impl FishWorld {
    pub(super) fn move_player(&mut self, index: usize, input: Input) {
        let mut player = self.players[index];
        player.pass_time();
        if player.is_present() {
            let was_dashing = player.is_dashing;
            player.obey(input, &self.params, self.stream, &self.bounds);
            if player.is_dashing && !was_dashing {
                self.events.tell(EventKind::Dash, player.body.at);
            }
            let (body, rival) = (&mut player.body, self.rival(index).body.at);
            let strain = body.distance(rival) - LEASH;
            if strain > 0.0 && self.is_duel {
                body.shift(body.toward(rival) * strain, &self.bounds);
            }
        } else if player.life == Life::Dying && player.life_left == 0 && self.lives > 0 {
            // A diver keeps its size. A rival starts small again.
            let radius = if self.is_duel { self.params.start_radius } else { player.body.radius };
            player.begin(Life::Respawning, RESPAWN_STEPS, self.start_point(index), radius);
        }
        self.players[index] = player;
    }

    /// Where a player comes back: the middle of the sea, or beside a rival on the way there.
    pub fn start_point(&self, index: usize) -> Vec2 {
        let (centre, rival) = (self.bounds.centre(), self.rival(index).body.at);
        if self.is_duel { rival + (centre - rival).normalize_or(Vec2::X) * RIVAL_GAP } else { centre }
    }

    /// A bite or a blast, on a vulnerable player.
    pub(super) fn hurt(&mut self, index: usize) {
        let player = &mut self.players[index];
        let Body { at, radius, .. } = player.body;
        if player.has_shield {
            (player.has_shield, player.safe) = (false, RESPAWN_STEPS);
            self.events.tell(EventKind::Shielded, at);
        } else {
            player.begin(Life::Dying, DYING_STEPS, at, radius);
            self.lives -= u32::from(!self.is_duel);
            self.events.tell(EventKind::Killed, at);
        }
    }
}
