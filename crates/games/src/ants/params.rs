//! Every number that a player may change.

use enum_map::EnumMap;
use pursuit_locale::Text;
use pursuit_sim::Team;
use pursuit_sim::params::{Difficulty, Param, Spec, choice, difficulty, level, number, optional_whole};

use super::caste::{Caste, Profile, Stats};
use super::tactic::Tactic;

// The ids of the modes.
pub const CAMPAIGN: &str = "campaign";
pub const SANDBOX: &str = "sandbox";

fn workers(help: Text) -> Spec<Option<u32>> {
    optional_whole(1..=100_000, help).shapes_field().only_in(SANDBOX).under(ARMIES)
}

fn table_of(caste: Caste) -> Vec<Param> {
    let Profile { name, stats, .. } = caste.profile();
    Stats::table(stats).into_iter().map(|param| Param { heading: name, ..param }).collect()
}

pub const LAST_ROUND: u32 = 12;

// The lab's headings.
const ARMIES: Text = Text("heading.armies");
const BEHAVIOUR: Text = Text("heading.behaviour");

pursuit_sim::params! {
    pub struct Params {
        level: u32 = level(LAST_ROUND),
        difficulty: Difficulty = difficulty(),
        red: Option<u32> = workers(Text("ants.param.red")),
        blue: Option<u32> = workers(Text("ants.param.blue")),
        red_tactic: Tactic = choice(Tactic::Nearest, Text("ants.param.red_tactic")).under(ARMIES),
        blue_tactic: Tactic = choice(Tactic::Nearest, Text("ants.param.blue_tactic")).only_in(SANDBOX)
            .under(ARMIES),
        march_speed: f32 = number(72.0, 20.0..=200.0, Text("ants.param.march_speed")).under(BEHAVIOUR),
        charge_distance: f32 = number(540.0, 0.0..=2000.0, Text("ants.param.charge_distance"))
            .under(BEHAVIOUR),
        sight: f32 = number(150.0, 30.0..=300.0, Text("ants.param.sight")).under(BEHAVIOUR),
        attack_range: f32 = number(3.0, 2.0..=5.0, Text("ants.param.attack_range")).under(BEHAVIOUR),
        close_speed: f32 = number(0.9, 0.7..=1.0, Text("ants.param.close_speed")).under(BEHAVIOUR),
        wander: f32 = number(1.15, 0.0..=10.0, Text("ants.param.wander")).under(BEHAVIOUR),
        rally_reach: f32 = number(0.45, 0.1..=1.0, Text("ants.param.rally_reach")).under(BEHAVIOUR),
        castes: EnumMap<Caste, Stats> = EnumMap::from_fn(table_of),
    }
}

impl Params {
    pub fn of(&self, caste: Caste) -> &Stats {
        &self.castes[caste]
    }

    pub fn tactic_mut(&mut self, team: Team) -> &mut Tactic {
        match team {
            Team::Red => &mut self.red_tactic,
            Team::Blue => &mut self.blue_tactic,
        }
    }
}
