//! The upgrades offered between waves. Each can be taken once.

use crate::sim::{Choice, Rng, Text};
use crate::text;

/// Checkpoints store these as bits, so new ones go at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Upgrade {
    Wide,
    Chain,
    Echo,
    Frost,
    Gates,
    Ram,
    Mines,
    Battery,
    Swift,
    Magnet,
    Lucky,
    Bait,
    Daredevil,
    Mire,
    Spare,
}

const fn card(upgrade: Upgrade, id: &'static str, name: Text, help: Text) -> (Upgrade, Choice) {
    (upgrade, Choice { id, name, help, icon: upgrade as u8 })
}

#[rustfmt::skip]
pub static CARDS: [(Upgrade, Choice); 15] = [
    card(Upgrade::Wide, "wide", text!("Big Bang", "大爆炸"), text!("Gates blast a fifth further.", "光门爆炸范围扩大两成。")),
    card(Upgrade::Chain, "chain", text!("Chain", "连锁"), text!("Gates set off the nearest other gate.", "光门会引爆最近的光门。")),
    card(Upgrade::Echo, "echo", text!("Echo", "回响"), text!("Gates blast again a second later.", "光门一秒后再次爆炸。")),
    card(Upgrade::Frost, "frost", text!("Frost", "寒霜"), text!("Gates freeze chasers just beyond the blast.", "光门会冻结爆炸外围的追兵。")),
    card(Upgrade::Gates, "gates", text!("Gatekeeper", "守门人"), text!("Two more gates.", "多两道光门。")),
    card(Upgrade::Ram, "ram", text!("Ram", "冲撞"), text!("A dash destroys the chasers in its way.", "冲刺会撞毁沿途的追兵。")),
    card(Upgrade::Mines, "mines", text!("Mines", "地雷"), text!("A dash leaves a mine behind.", "冲刺会留下地雷。")),
    card(Upgrade::Battery, "battery", text!("Battery", "电池"), text!("Dashes recharge twice as fast.", "冲刺恢复速度加倍。")),
    card(Upgrade::Swift, "swift", text!("Swift", "疾速"), text!("Fly 15% faster.", "飞行速度提高 15%。")),
    card(Upgrade::Magnet, "magnet", text!("Magnet", "磁铁"), text!("Gems and pickups fly to you.", "宝石和道具会飞向你。")),
    card(Upgrade::Lucky, "lucky", text!("Lucky", "幸运"), text!("Pickups come twice as often.", "道具出现速度加倍。")),
    card(Upgrade::Bait, "bait", text!("Bait", "诱爆"), text!("Decoys explode, and each wave starts with one.", "诱饵会爆炸，每波开始时送一个。")),
    card(Upgrade::Daredevil, "daredevil", text!("Daredevil", "亡命徒"), text!("A close call sets off a small blast.", "擦身而过会引发小爆炸。")),
    card(Upgrade::Mire, "mire", text!("Mire", "泥沼"), text!("Chasers slow down near you.", "追兵靠近你时会减速。")),
    card(Upgrade::Spare, "spare", text!("Spare", "备用"), text!("One more life.", "多一条命。")),
];

/// The upgrades that the hero has, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Upgrades(pub u32);

impl Upgrades {
    pub fn has(self, upgrade: Upgrade) -> bool {
        self.0 >> upgrade as u32 & 1 == 1
    }

    pub fn add(&mut self, upgrade: Upgrade) {
        self.0 |= 1 << upgrade as u32;
    }

    /// `factor` with the upgrade, and 1 without.
    pub fn scale(self, upgrade: Upgrade, factor: f32) -> f32 {
        if self.has(upgrade) { factor } else { 1.0 }
    }

    /// Three that the hero lacks, for as long as there are three.
    pub fn offer(mut self, rng: &mut Rng) -> Option<[Upgrade; 3]> {
        if CARDS.iter().filter(|card| !self.has(card.0)).count() < 3 {
            return None;
        }
        let mut offer = [Upgrade::Wide; 3];
        for place in &mut offer {
            *place = loop {
                let upgrade = CARDS[rng.below(CARDS.len() as u32) as usize].0;
                if !self.has(upgrade) {
                    break upgrade;
                }
            };
            self.add(*place);
        }
        Some(offer)
    }
}
