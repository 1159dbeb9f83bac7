//! The kinds of ant, and the ways that an army can pick its targets.

use crate::sim::{Choice, Text};
use crate::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caste {
    Worker,
    Scout,
    Soldier,
    Major,
}

impl Caste {
    pub const ALL: [Self; 4] = [Self::Worker, Self::Scout, Self::Soldier, Self::Major];

    /// Its place in [`ALL`](Self::ALL) names it.
    pub fn numbered(number: u8) -> Option<Self> {
        Self::ALL.get(usize::from(number)).copied()
    }

    pub fn id(self) -> &'static str {
        static IDS: [&str; 4] = ["worker", "scout", "soldier", "major"];
        IDS[self as usize]
    }

    /// The caste that beats this one at equal cost, with the default numbers.
    pub fn counter(self) -> Self {
        [Self::Major, Self::Major, Self::Worker, Self::Soldier][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tactic {
    Nearest,
    Intercept,
    Spread,
}

impl Tactic {
    pub const ALL: [Self; 3] = [Self::Nearest, Self::Intercept, Self::Spread];
    pub const IDS: [&'static str; 3] = ["nearest", "intercept", "spread"];

    /// Any number names one: they go round.
    pub fn numbered(number: u32) -> Self {
        Self::ALL[(number % 3) as usize]
    }
}

const fn choice(tactic: Tactic, name: Text, help: Text) -> Choice {
    Choice { id: Tactic::IDS[tactic as usize], name, help, icon: tactic as u8 }
}

pub static TACTICS: [Choice; 3] = [
    choice(Tactic::Nearest, text!("Nearest", "就近"), text!("Go for the nearest enemy", "扑向最近的敌人")),
    choice(
        Tactic::Intercept,
        text!("Intercept", "拦截"),
        text!("Aim where the target will be", "预判目标的去向"),
    ),
    choice(Tactic::Spread, text!("Spread", "分散"), text!("Share out the targets", "分头攻击不同的目标")),
];
