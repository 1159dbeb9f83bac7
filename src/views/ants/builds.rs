//! The proportions of each caste, in units of about its radius.

use pursuit_games::ants::caste::Caste;

pub struct Build {
    pub gaster: Segment,
    pub thorax: Segment,
    pub head: Segment,
    pub leg: f32,
    pub jaw: f32,
    pub feeler: f32,
    pub has_helmet: bool,
    pub has_spikes: bool,
    /// How far its picture and its shadow reach from its centre.
    pub reach: f32,
    /// Poses of its walk to a world unit covered.
    pub pace: f32,
}

#[derive(Clone, Copy)]
pub struct Segment {
    pub x: f32,
    pub half_length: f32,
    pub half_width: f32,
}

pub fn build_of(caste: Caste) -> Build {
    match caste {
        Caste::Worker => Build {
            gaster: Segment { x: -1.1, half_length: 0.58, half_width: 0.47 },
            thorax: Segment { x: 0.03, half_length: 0.36, half_width: 0.19 },
            head: Segment { x: 0.84, half_length: 0.36, half_width: 0.36 },
            leg: 1.0,
            jaw: 0.36,
            feeler: 0.9,
            has_helmet: false,
            has_spikes: false,
            reach: 2.1,
            pace: 0.5,
        },
        Caste::Scout => Build {
            gaster: Segment { x: -1.2, half_length: 0.68, half_width: 0.3 },
            thorax: Segment { x: 0.06, half_length: 0.42, half_width: 0.15 },
            head: Segment { x: 0.9, half_length: 0.36, half_width: 0.25 },
            leg: 1.36,
            jaw: 0.24,
            feeler: 1.5,
            has_helmet: false,
            has_spikes: false,
            reach: 2.6,
            pace: 0.36,
        },
        Caste::Soldier => Build {
            gaster: Segment { x: -1.14, half_length: 0.58, half_width: 0.45 },
            thorax: Segment { x: -0.02, half_length: 0.36, half_width: 0.21 },
            head: Segment { x: 0.88, half_length: 0.47, half_width: 0.5 },
            leg: 1.08,
            jaw: 0.68,
            feeler: 0.9,
            has_helmet: true,
            has_spikes: false,
            reach: 2.3,
            pace: 0.4,
        },
        Caste::Major => Build {
            gaster: Segment { x: -1.36, half_length: 0.72, half_width: 0.58 },
            thorax: Segment { x: -0.03, half_length: 0.38, half_width: 0.25 },
            head: Segment { x: 0.94, half_length: 0.52, half_width: 0.62 },
            leg: 1.3,
            jaw: 0.9,
            feeler: 1.3,
            has_helmet: true,
            has_spikes: true,
            reach: 2.7,
            pace: 0.28,
        },
    }
}
