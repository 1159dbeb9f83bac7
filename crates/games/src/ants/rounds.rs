//! The campaign's twelve fields and the armies that hold them. Places are percentages of the field.

use pursuit_locale::Text;
use pursuit_sim::{Vec2, vec2};

use super::caste::Caste::{self, Major, Scout, Soldier, Worker};
use super::params::LAST_ROUND;
use super::placement::Placement;
use super::tactic::Tactic::{self, Intercept, Nearest, Spread};
use super::terrain::Rock;

pub struct Squad {
    pub caste: Caste,
    pub x: u8,
    pub y: u8,
    /// What it costs, as a percentage of the round's budget.
    pub share: u8,
}

struct RockSite {
    x: u8,
    y: u8,
    /// As a percentage of the field's height.
    radius: u8,
}

pub struct Round {
    pub name: Text,
    pub advice: Text,
    /// The field's height in plots.
    rows: u8,
    /// Red's sugar at normal difficulty.
    pub budget: u16,
    /// The percentage of it that must survive for three stars. Half as much earns two.
    pub par: u8,
    pub tactic: Tactic,
    rocks: &'static [RockSite],
    pub enemy: &'static [Squad],
}

impl Round {
    /// The field, with nobody on it.
    pub fn field(&self) -> Placement {
        let mut placement = Placement::new(i32::from(self.rows) * 3 / 4 * 2 + 2, self.rows.into());
        let size = placement.terrain.size;
        for &RockSite { x, y, radius } in self.rocks {
            placement
                .terrain
                .rocks
                .push(Rock { centre: place(size, x, y), radius: place(size, 0, radius).y });
        }
        placement
    }
}

pub fn place(size: Vec2, x: u8, y: u8) -> Vec2 {
    size * vec2(x.into(), y.into()) / 100.0
}

/// What auto-fill buys for red: some of everything, with no thought for the enemy.
pub static AUTO_FILL: &[Squad] = &[
    Squad { caste: Major, x: 36, y: 50, share: 25 },
    Squad { caste: Soldier, x: 28, y: 50, share: 25 },
    Squad { caste: Scout, x: 24, y: 22, share: 8 },
    Squad { caste: Scout, x: 24, y: 78, share: 8 },
    Squad { caste: Worker, x: 33, y: 30, share: 17 },
    Squad { caste: Worker, x: 33, y: 70, share: 17 },
];

pub static ROUNDS: [Round; LAST_ROUND as usize] = [
    Round {
        name: Text("ants.round.first_bite"),
        advice: Text("ants.round.first_bite.advice"),
        rows: 20,
        budget: 80,
        par: 70,
        tactic: Nearest,
        rocks: &[],
        enemy: &[
            Squad { caste: Major, x: 70, y: 50, share: 13 },
            Squad { caste: Soldier, x: 76, y: 30, share: 19 },
            Squad { caste: Soldier, x: 76, y: 70, share: 19 },
            Squad { caste: Worker, x: 84, y: 50, share: 13 },
        ],
    },
    Round {
        name: Text("ants.round.swarm"),
        advice: Text("ants.round.swarm.advice"),
        rows: 22,
        budget: 120,
        par: 65,
        tactic: Nearest,
        rocks: &[RockSite { x: 50, y: 14, radius: 7 }, RockSite { x: 52, y: 88, radius: 6 }],
        enemy: &[
            Squad { caste: Worker, x: 74, y: 32, share: 42 },
            Squad { caste: Worker, x: 74, y: 68, share: 42 },
        ],
    },
    Round {
        name: Text("ants.round.giants"),
        advice: Text("ants.round.giants.advice"),
        rows: 24,
        budget: 180,
        par: 60,
        tactic: Nearest,
        rocks: &[RockSite { x: 50, y: 50, radius: 9 }],
        enemy: &[
            Squad { caste: Major, x: 72, y: 28, share: 45 },
            Squad { caste: Major, x: 72, y: 72, share: 45 },
        ],
    },
    Round {
        name: Text("ants.round.two_fronts"),
        advice: Text("ants.round.two_fronts.advice"),
        rows: 28,
        budget: 280,
        par: 45,
        tactic: Nearest,
        rocks: &[
            RockSite { x: 50, y: 50, radius: 17 },
            RockSite { x: 30, y: 50, radius: 5 },
            RockSite { x: 70, y: 50, radius: 5 },
        ],
        enemy: &[
            Squad { caste: Soldier, x: 70, y: 20, share: 58 },
            Squad { caste: Major, x: 70, y: 80, share: 54 },
        ],
    },
    Round {
        name: Text("ants.round.pass"),
        advice: Text("ants.round.pass.advice"),
        rows: 32,
        budget: 420,
        par: 40,
        tactic: Nearest,
        rocks: &[RockSite { x: 52, y: 0, radius: 45 }, RockSite { x: 52, y: 100, radius: 45 }],
        enemy: &[
            Squad { caste: Soldier, x: 76, y: 50, share: 50 },
            Squad { caste: Worker, x: 84, y: 26, share: 33 },
            Squad { caste: Worker, x: 84, y: 74, share: 33 },
        ],
    },
    Round {
        name: Text("ants.round.raiders"),
        advice: Text("ants.round.raiders.advice"),
        rows: 36,
        budget: 600,
        par: 35,
        tactic: Intercept,
        rocks: &[
            RockSite { x: 44, y: 28, radius: 6 },
            RockSite { x: 57, y: 50, radius: 8 },
            RockSite { x: 44, y: 74, radius: 6 },
        ],
        enemy: &[
            Squad { caste: Scout, x: 66, y: 14, share: 28 },
            Squad { caste: Scout, x: 66, y: 86, share: 28 },
            Squad { caste: Soldier, x: 78, y: 50, share: 62 },
        ],
    },
    Round {
        name: Text("ants.round.boulder_field"),
        advice: Text("ants.round.boulder_field.advice"),
        rows: 40,
        budget: 800,
        par: 30,
        tactic: Spread,
        rocks: &[
            RockSite { x: 50, y: 34, radius: 10 },
            RockSite { x: 50, y: 68, radius: 10 },
            RockSite { x: 37, y: 33, radius: 5 },
            RockSite { x: 63, y: 67, radius: 5 },
            RockSite { x: 62, y: 33, radius: 4 },
            RockSite { x: 38, y: 68, radius: 4 },
        ],
        enemy: &[
            Squad { caste: Soldier, x: 68, y: 16, share: 50 },
            Squad { caste: Worker, x: 70, y: 50, share: 34 },
            Squad { caste: Major, x: 68, y: 84, share: 34 },
        ],
    },
    Round {
        name: Text("ants.round.decoy"),
        advice: Text("ants.round.decoy.advice"),
        rows: 44,
        budget: 1100,
        par: 40,
        tactic: Nearest,
        rocks: &[
            RockSite { x: 48, y: 0, radius: 16 },
            RockSite { x: 48, y: 100, radius: 16 },
            RockSite { x: 30, y: 50, radius: 5 },
        ],
        enemy: &[
            Squad { caste: Worker, x: 62, y: 30, share: 22 },
            Squad { caste: Worker, x: 62, y: 70, share: 22 },
            Squad { caste: Soldier, x: 80, y: 30, share: 36 },
            Squad { caste: Soldier, x: 80, y: 70, share: 36 },
        ],
    },
    Round {
        name: Text("ants.round.twin_gates"),
        advice: Text("ants.round.twin_gates.advice"),
        rows: 48,
        budget: 1500,
        par: 15,
        tactic: Intercept,
        rocks: &[
            RockSite { x: 50, y: 0, radius: 12 },
            RockSite { x: 50, y: 50, radius: 22 },
            RockSite { x: 50, y: 100, radius: 12 },
        ],
        enemy: &[
            Squad { caste: Soldier, x: 66, y: 20, share: 54 },
            Squad { caste: Scout, x: 82, y: 22, share: 14 },
            Squad { caste: Major, x: 68, y: 80, share: 34 },
            Squad { caste: Worker, x: 84, y: 76, share: 20 },
        ],
    },
    Round {
        name: Text("ants.round.pincer"),
        advice: Text("ants.round.pincer.advice"),
        rows: 52,
        budget: 2000,
        par: 20,
        tactic: Spread,
        rocks: &[
            RockSite { x: 60, y: 50, radius: 13 },
            RockSite { x: 42, y: 24, radius: 5 },
            RockSite { x: 42, y: 76, radius: 5 },
        ],
        enemy: &[
            Squad { caste: Major, x: 60, y: 12, share: 28 },
            Squad { caste: Soldier, x: 60, y: 88, share: 50 },
            Squad { caste: Scout, x: 76, y: 16, share: 14 },
            Squad { caste: Worker, x: 76, y: 66, share: 26 },
        ],
    },
    Round {
        name: Text("ants.round.gorge"),
        advice: Text("ants.round.gorge.advice"),
        rows: 58,
        budget: 2800,
        par: 15,
        tactic: Nearest,
        rocks: &[
            RockSite { x: 52, y: 0, radius: 35 },
            RockSite { x: 52, y: 100, radius: 35 },
            RockSite { x: 30, y: 20, radius: 4 },
            RockSite { x: 28, y: 76, radius: 5 },
        ],
        enemy: &[
            Squad { caste: Soldier, x: 68, y: 50, share: 46 },
            Squad { caste: Worker, x: 82, y: 26, share: 24 },
            Squad { caste: Worker, x: 82, y: 74, share: 24 },
            Squad { caste: Major, x: 88, y: 50, share: 20 },
        ],
    },
    Round {
        name: Text("ants.round.nest"),
        advice: Text("ants.round.nest.advice"),
        rows: 68,
        budget: 4600,
        par: 10,
        tactic: Spread,
        rocks: &[
            RockSite { x: 50, y: 31, radius: 8 },
            RockSite { x: 50, y: 69, radius: 8 },
            RockSite { x: 40, y: 50, radius: 3 },
            RockSite { x: 46, y: 0, radius: 7 },
            RockSite { x: 54, y: 100, radius: 7 },
        ],
        enemy: &[
            Squad { caste: Soldier, x: 63, y: 14, share: 26 },
            Squad { caste: Major, x: 62, y: 50, share: 28 },
            Squad { caste: Soldier, x: 62, y: 86, share: 26 },
            Squad { caste: Scout, x: 78, y: 28, share: 12 },
            Squad { caste: Worker, x: 78, y: 72, share: 22 },
        ],
    },
];
