//! The campaign's twelve fields and the armies that hold them. Places are percentages of the field.

use super::caste::Caste::{self, Major, Scout, Soldier, Worker};
use super::caste::Tactic::{self, Intercept, Nearest, Spread};
use super::muster::Muster;
use super::terrain::Rock;
use crate::sim::{Text, Vec2, vec2};
use crate::text;

/// A caste, its x and y, and what it costs as a percentage of the round's budget.
pub struct Squad(pub Caste, pub u8, pub u8, pub u8);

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
    /// The x and y of each, and its radius as a percentage of the field's height.
    rocks: &'static [[u8; 3]],
    pub enemy: &'static [Squad],
}

impl Round {
    /// The field, with nobody on it.
    pub fn field(&self) -> Muster {
        let mut muster = Muster::new(i32::from(self.rows) * 3 / 4 * 2 + 2, self.rows.into());
        let size = muster.terrain.size;
        for &[x, y, radius] in self.rocks {
            muster.terrain.rocks.push(Rock { centre: place(size, x, y), radius: place(size, 0, radius).y });
        }
        muster
    }
}

pub fn place(size: Vec2, x: u8, y: u8) -> Vec2 {
    size * vec2(x.into(), y.into()) / 100.0
}

/// What auto-fill buys for red: some of everything, with no thought for the enemy.
pub static LEVY: &[Squad] = &[
    Squad(Major, 36, 50, 25),
    Squad(Soldier, 28, 50, 25),
    Squad(Scout, 24, 22, 8),
    Squad(Scout, 24, 78, 8),
    Squad(Worker, 33, 30, 17),
    Squad(Worker, 33, 70, 17),
];

pub static ROUNDS: [Round; 12] = [
    Round {
        name: text!("First bite", "初次交锋"),
        advice: text!("Workers swarm soldiers", "工蚁能围攻兵蚁"),
        rows: 20,
        budget: 80,
        par: 70,
        tactic: Nearest,
        rocks: &[],
        enemy: &[
            Squad(Major, 70, 50, 13),
            Squad(Soldier, 76, 30, 19),
            Squad(Soldier, 76, 70, 19),
            Squad(Worker, 84, 50, 13),
        ],
    },
    Round {
        name: text!("The swarm", "蚁潮"),
        advice: text!("Majors crush workers", "巨蚁能碾压工蚁"),
        rows: 22,
        budget: 120,
        par: 65,
        tactic: Nearest,
        rocks: &[[50, 14, 7], [52, 88, 6]],
        enemy: &[Squad(Worker, 74, 32, 42), Squad(Worker, 74, 68, 42)],
    },
    Round {
        name: text!("Giants", "巨兽"),
        advice: text!("Soldiers fell majors", "兵蚁能击倒巨蚁"),
        rows: 24,
        budget: 180,
        par: 60,
        tactic: Nearest,
        rocks: &[[50, 50, 9]],
        enemy: &[Squad(Major, 72, 28, 45), Squad(Major, 72, 72, 45)],
    },
    Round {
        name: text!("Two fronts", "两线作战"),
        advice: text!("Face each wing with its counter", "用克制的兵种迎战每一翼"),
        rows: 28,
        budget: 280,
        par: 45,
        tactic: Nearest,
        rocks: &[[50, 50, 17], [30, 50, 5], [70, 50, 5]],
        enemy: &[Squad(Soldier, 70, 20, 58), Squad(Major, 70, 80, 54)],
    },
    Round {
        name: text!("The pass", "隘口"),
        advice: text!("Hold your ants back and let them come through", "用旗帜按兵不动，等敌人钻出隘口"),
        rows: 32,
        budget: 420,
        par: 40,
        tactic: Nearest,
        rocks: &[[52, 0, 45], [52, 100, 45]],
        enemy: &[Squad(Soldier, 76, 50, 50), Squad(Worker, 84, 26, 33), Squad(Worker, 84, 74, 33)],
    },
    Round {
        name: text!("Raiders", "突袭"),
        advice: text!("Scouts outrun their army: catch them alone", "侦察蚁跑得太快，趁其落单时歼灭"),
        rows: 36,
        budget: 600,
        par: 35,
        tactic: Intercept,
        rocks: &[[44, 28, 6], [57, 50, 8], [44, 74, 6]],
        enemy: &[Squad(Scout, 66, 14, 28), Squad(Scout, 66, 86, 28), Squad(Soldier, 78, 50, 62)],
    },
    Round {
        name: text!("Boulder field", "乱石滩"),
        advice: text!("Three columns, three answers", "三路敌军，三种对策"),
        rows: 40,
        budget: 800,
        par: 30,
        tactic: Spread,
        rocks: &[[50, 34, 10], [50, 68, 10], [37, 33, 5], [63, 67, 5], [62, 33, 4], [38, 68, 4]],
        enemy: &[Squad(Soldier, 68, 16, 50), Squad(Worker, 70, 50, 34), Squad(Major, 68, 84, 34)],
    },
    Round {
        name: text!("Decoy", "诱饵"),
        advice: text!("Mind what marches behind the workers", "当心工蚁身后的部队"),
        rows: 44,
        budget: 1100,
        par: 40,
        tactic: Nearest,
        rocks: &[[48, 0, 16], [48, 100, 16], [30, 50, 5]],
        enemy: &[
            Squad(Worker, 62, 30, 22),
            Squad(Worker, 62, 70, 22),
            Squad(Soldier, 80, 30, 36),
            Squad(Soldier, 80, 70, 36),
        ],
    },
    Round {
        name: text!("Twin gates", "双门"),
        advice: text!("Win one gate, then turn on the other", "先拿下一道门，再回头收拾另一道"),
        rows: 48,
        budget: 1500,
        par: 15,
        tactic: Intercept,
        rocks: &[[50, 0, 12], [50, 50, 22], [50, 100, 12]],
        enemy: &[
            Squad(Soldier, 66, 20, 54),
            Squad(Scout, 82, 22, 14),
            Squad(Major, 68, 80, 34),
            Squad(Worker, 84, 76, 20),
        ],
    },
    Round {
        name: text!("Pincer", "钳形攻势"),
        advice: text!("Do not be caught between the jaws", "别被两翼夹在中间"),
        rows: 52,
        budget: 2000,
        par: 20,
        tactic: Spread,
        rocks: &[[60, 50, 13], [42, 24, 5], [42, 76, 5]],
        enemy: &[
            Squad(Major, 60, 12, 28),
            Squad(Soldier, 60, 88, 50),
            Squad(Scout, 76, 16, 14),
            Squad(Worker, 76, 66, 26),
        ],
    },
    Round {
        name: text!("The gorge", "峡谷"),
        advice: text!("Numbers count for little in a narrow place", "狭路之中，数量不是优势"),
        rows: 58,
        budget: 2800,
        par: 15,
        tactic: Nearest,
        rocks: &[[52, 0, 35], [52, 100, 35], [30, 20, 4], [28, 76, 5]],
        enemy: &[
            Squad(Soldier, 68, 50, 46),
            Squad(Worker, 82, 26, 24),
            Squad(Worker, 82, 74, 24),
            Squad(Major, 88, 50, 20),
        ],
    },
    Round {
        name: text!("The nest", "蚁巢决战"),
        advice: text!("Everything they have", "敌军倾巢而出"),
        rows: 68,
        budget: 4600,
        par: 10,
        tactic: Spread,
        rocks: &[[50, 31, 8], [50, 69, 8], [40, 50, 3], [46, 0, 7], [54, 100, 7]],
        enemy: &[
            Squad(Soldier, 63, 14, 26),
            Squad(Major, 62, 50, 28),
            Squad(Soldier, 62, 86, 26),
            Squad(Scout, 78, 28, 12),
            Squad(Worker, 78, 72, 22),
        ],
    },
];
