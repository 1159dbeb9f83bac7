//! The upgrades offered between waves. Each can be taken once.

use pursuit_locale::Text;
use pursuit_sim::{Checksum, Digest, Rng, digest};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::Choice;

/// Checkpoints store these as bits, so new ones go at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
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

digest!(enum Upgrade);

impl Upgrade {
    pub fn choice(self) -> Choice {
        let (name, help) = match self {
            Self::Wide => (Text("chase.upgrade.wide"), Text("chase.upgrade.wide.help")),
            Self::Chain => (Text("chase.upgrade.chain"), Text("chase.upgrade.chain.help")),
            Self::Echo => (Text("chase.upgrade.echo"), Text("chase.upgrade.echo.help")),
            Self::Frost => (Text("chase.upgrade.frost"), Text("chase.upgrade.frost.help")),
            Self::Gates => (Text("chase.upgrade.gates"), Text("chase.upgrade.gates.help")),
            Self::Ram => (Text("chase.upgrade.ram"), Text("chase.upgrade.ram.help")),
            Self::Mines => (Text("chase.upgrade.mines"), Text("chase.upgrade.mines.help")),
            Self::Battery => (Text("chase.upgrade.battery"), Text("chase.upgrade.battery.help")),
            Self::Swift => (Text("chase.upgrade.swift"), Text("chase.upgrade.swift.help")),
            Self::Magnet => (Text("chase.upgrade.magnet"), Text("chase.upgrade.magnet.help")),
            Self::Lucky => (Text("chase.upgrade.lucky"), Text("chase.upgrade.lucky.help")),
            Self::Bait => (Text("chase.upgrade.bait"), Text("chase.upgrade.bait.help")),
            Self::Daredevil => (Text("chase.upgrade.daredevil"), Text("chase.upgrade.daredevil.help")),
            Self::Mire => (Text("chase.upgrade.mire"), Text("chase.upgrade.mire.help")),
            Self::Spare => (Text("chase.upgrade.spare"), Text("chase.upgrade.spare.help")),
        };
        Choice { id: self.into(), name, help }
    }
}

/// The upgrades that the hero has, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Upgrades(pub u32);

impl Digest for Upgrades {
    fn digest(&self, sum: &mut Checksum) {
        sum.word(self.0);
    }
}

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
        if Upgrade::VARIANTS.iter().filter(|&&upgrade| !self.has(upgrade)).count() < 3 {
            return None;
        }
        let mut offer = [Upgrade::Wide; 3];
        for place in &mut offer {
            *place = loop {
                let upgrade = rng.pick(Upgrade::VARIANTS);
                if !self.has(upgrade) {
                    break upgrade;
                }
            };
            self.add(*place);
        }
        Some(offer)
    }
}
