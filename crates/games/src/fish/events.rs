//! What happened in the last step, for the view.

use pursuit_sim::{Pool, Vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EventKind {
    /// A player ate, and scored `points`.
    Meal {
        player: usize,
        points: u32,
    },
    Killed,
    /// A shield took a bite or a blast.
    Shielded,
    Dash,
    /// A hunter is about to lunge.
    Warning,
    Lunge,
    Stung,
    /// A mine's fuse is lit.
    Armed,
    Blast,
    Collected(Power),
    /// A new stage has begun.
    Stage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Power {
    Speed,
    Shield,
    Split,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Event {
    pub kind: EventKind,
    pub at: Vec2,
}

#[derive(Clone)]
pub struct Events(pub Pool<Event>);

impl Events {
    pub(super) fn tell(&mut self, kind: EventKind, at: Vec2) {
        self.0.add(Event { kind, at });
    }
}
