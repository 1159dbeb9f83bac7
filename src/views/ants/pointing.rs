//! What the pointer does: in set-up it paints, and in battle it holds the flag.

use pursuit_games::ants::command::{AntsCommand, Brush};
use pursuit_games::ants::deployment::Deployment;
use pursuit_games::ants::world::AntsWorld;
use pursuit_sim::{State, Vec2};

use crate::input::Gesture;

#[derive(Default)]
pub struct Pointing {
    pub at: Option<Vec2>,
    /// Where it holds the flag.
    pub flag: Option<Vec2>,
    /// Where the brush last touched down, during a stroke.
    last_dab: Option<Vec2>,
}

impl Pointing {
    pub fn gesture(&mut self, world: &AntsWorld, brush: Brush, gesture: Gesture) -> Vec<AntsCommand> {
        let (Gesture::Hover(at) | Gesture::Press(at) | Gesture::Drag { to: at, .. }) = gesture else {
            *self = Self::default();
            return Vec::new();
        };
        self.at = Some(at);
        match gesture {
            Gesture::Hover(_) => {}
            _ if world.state == State::Playing => self.flag = Some(at),
            Gesture::Press(_) => {
                self.last_dab = Some(at);
                return vec![AntsCommand::BeginStroke, AntsCommand::Paint { brush, at: at.into() }];
            }
            _ => return self.stroke_to(&world.deployment, brush, at),
        }
        Vec::new()
    }

    /// Dabs at even intervals, so that a quick stroke lays as many ants as a slow one.
    fn stroke_to(&mut self, deployment: &Deployment, brush: Brush, to: Vec2) -> Vec<AntsCommand> {
        let Some(last) = &mut self.last_dab else { return Vec::new() };
        let (to, interval) = (
            deployment.field().hold(to),
            deployment.reach(brush) * if brush == Brush::Eraser { 0.5 } else { 1.6 },
        );
        let (stride, dabs) = ((to - *last).normalize_or_zero() * interval, last.distance(to) / interval);
        let places = (0..dabs as u32).map(|_| {
            *last += stride;
            *last
        });
        places
            .filter(|&at| deployment.is_editable(at))
            .map(|at| AntsCommand::Paint { brush, at: at.into() })
            .collect()
    }
}
