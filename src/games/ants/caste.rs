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

    pub fn id(self) -> &'static str {
        ["worker", "scout", "soldier", "major"][self as usize]
    }

    pub fn name(self) -> Text {
        [text!("Worker", "工蚁"), text!("Scout", "侦察蚁"), text!("Soldier", "兵蚁"), text!("Major", "巨蚁")]
            [self as usize]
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

    pub fn choice(self) -> Choice {
        let (name, help) = [
            (text!("Nearest", "就近"), text!("Go for the nearest enemy", "扑向最近的敌人")),
            (text!("Intercept", "拦截"), text!("Aim where the target will be", "预判目标的去向")),
            (text!("Spread", "分散"), text!("Share out the targets", "分头攻击不同的目标")),
        ][self as usize];
        Choice { id: Self::IDS[self as usize], name, help, icon: self as u8 }
    }
}
