//! Which tanks a stage has still to send.

use enum_map::EnumMap;
use pursuit_sim::{Rng, digest, steps};

use super::kind::Kind;

#[derive(Clone)]
pub struct Spawner {
    /// The tanks still to come. The next is last.
    pub roster: Vec<Kind>,
    pub sent: u32,
    /// Steps until the next may come.
    pub wait: u32,
    /// Which of the spawn points is next, and how far on the one after it is. These give all six orders.
    pub point: u32,
    pub stride: u32,
}

digest!(Spawner { roster, sent, wait, point, stride });

impl Spawner {
    /// The level's weights are scaled to `total` tanks by largest remainder.
    pub fn new(level: u32, total: u32, rng: &mut Rng) -> Self {
        let weights = EnumMap::from_fn(|kind: Kind| (kind.profile().weight)(level as i32));
        let all_weights: i32 = weights.values().sum();
        let (mut roster, mut given) = (Vec::new(), EnumMap::<Kind, i32>::default());
        for _ in 0..total {
            // Each place goes to the kind that is furthest short of its share.
            let surplus = |&kind: &Kind| given[kind] * all_weights - weights[kind] * total as i32;
            let neediest = Kind::enemies().min_by_key(surplus).expect("there are enemies");
            given[neediest] += 1;
            roster.push(neediest);
        }
        rng.shuffle(&mut roster);
        Self { roster, sent: 0, wait: steps(1.0), point: rng.below(3), stride: 1 + rng.below(2) }
    }
}
