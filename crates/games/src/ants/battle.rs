//! One battle, from the charge to the last bite. The same rules serve two ants and two hundred thousand.

use enum_map::EnumMap;
use pursuit_sim::{Input, Outcome, Pool, Rect, Rng, STEP, Team, Vec2, digest, math, steps};

use super::ant::{Ant, ELBOW_ROOM, LOOK_EVERY, forward};
use super::caste::Caste;
use super::flag::Flag;
use super::index::AntIndex;
use super::params::Params;
use super::tactic::Tactic;
use super::terrain::Terrain;

/// The front ranks start no farther apart than this.
const WIDEST_GAP: f32 = 800.0;
/// How far off its line an ant may start, in radians: 27°.
const STRAY: f32 = 0.471;
/// After this many steps without a death everyone chases, flag or no flag.
pub const RESTLESS: u32 = steps(20.0);
/// After this many it is a draw.
pub const STALEMATE: u32 = steps(60.0);

/// A bite that landed in the last step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wound {
    /// Where the two touch.
    pub at: Vec2,
    pub damage: f32,
    /// The victim's.
    pub team: Team,
    pub caste: Caste,
    pub is_fatal: bool,
}

/// By slot.
#[derive(Clone, Copy)]
pub(super) struct Bite {
    pub biter: u32,
    pub victim: u32,
}

#[derive(Clone)]
pub struct Battle {
    pub params: Params,
    pub terrain: Terrain,
    pub tactics: EnumMap<Team, Tactic>,
    /// The living, in cell order.
    pub ants: Vec<Ant>,
    pub flag: Flag,
    /// The first few hundred of the last step's.
    pub wounds: Pool<Wound>,
    pub step: u32,
    /// Steps since the last death.
    pub quiet: u32,
    /// Whether ants are answering the flag.
    pub is_rallying: bool,
    pub(super) all_chase: bool,
    /// How far the charge has gone.
    pub(super) marched: f32,
    pub(super) index: AntIndex,
    /// How many ants are after the one in each slot. Kept only while an army uses `spread`.
    pub(super) claims: Vec<u32>,
    pub(super) bites: Pool<Bite>,
    pub(super) rng: Rng,
}

digest!(Battle {
    params, terrain, tactics, ants, flag, step, quiet, is_rallying, all_chase, marched, rng,
} skip { wounds, index, claims, bites });

impl Battle {
    /// Two armies standing at full health, waiting for [`begin`](Self::begin).
    pub fn new(params: Params, terrain: Terrain, mut ants: Vec<Ant>) -> Self {
        let (count, mut smallest, mut largest) = (ants.len(), 24f32, 0f32);
        for ant in &mut ants {
            let stats = params.of(ant.caste);
            ant.health = stats.health;
            (smallest, largest) = (smallest.min(stats.radius), largest.max(stats.radius));
        }
        let mut index = AntIndex::new(terrain.size, smallest + largest + ELBOW_ROOM * 0.75, &ants);
        index.rebuild(&mut ants, &params);
        Self {
            params,
            terrain,
            tactics: EnumMap::from_fn(|_| Tactic::Nearest),
            ants,
            flag: Flag::default(),
            wounds: Pool::new(256),
            step: 0,
            quiet: 0,
            is_rallying: false,
            all_chase: false,
            marched: 0.0,
            index,
            claims: vec![0; count],
            bites: Pool::new(count),
            rng: Rng::new(0),
        }
    }

    /// Starts the charge.
    pub fn begin(&mut self, tactics: EnumMap<Team, Tactic>, rng: Rng) {
        (self.tactics, self.rng) = (tactics, rng);
        let mut fronts = EnumMap::from_fn(|_| -self.terrain.size.x);
        for ant in &self.ants {
            fronts[ant.team] = fronts[ant.team].max(ant.at.x * forward(ant.team));
        }
        let advance = (-fronts[Team::Blue] - fronts[Team::Red] - WIDEST_GAP).max(0.0) * 0.5;
        for slot in 0..self.ants.len() {
            let mut ant = self.ants[slot];
            let radius = self.params.of(ant.caste).radius;
            let advanced = self.terrain.off_rocks(ant.at + Vec2::X * advance * forward(ant.team), radius);
            ant.at = self.terrain.within_walls(advanced, radius);
            ant.lane = self.terrain.size.y * 0.25 + ant.at.y * 0.5;
            ant.beat = self.rng.below(LOOK_EVERY) as u8;
            let stray = math::direction(self.rng.range(-STRAY, STRAY));
            ant.velocity = (self.charge_point(&ant) - ant.at).normalize_or_zero().rotate(stray)
                * self.params.march_speed;
            self.ants[slot] = Ant { before: ant.at, facing: ant.facing * self.params.march_speed, ..ant };
        }
        self.reindex();
    }

    pub fn step(&mut self, input: Input) {
        self.keep_time();
        self.carry_flag(input);
        self.move_ants();
        self.land_bites();
        self.reindex();
        self.look_round();
    }

    /// For red, once the battle has ended.
    pub fn outcome(&self) -> Option<Outcome> {
        let counts = self.counts();
        match (counts[Team::Red], counts[Team::Blue]) {
            (0, 0) => Some(Outcome::Draw),
            (_, 0) => Some(Outcome::Won),
            (0, _) => Some(Outcome::Lost),
            _ => (self.quiet >= STALEMATE).then_some(Outcome::Draw),
        }
    }

    /// How many ants of each side live.
    pub fn counts(&self) -> EnumMap<Team, u32> {
        self.index.counts()
    }

    /// Whether any ant of a caste lives.
    pub fn has(&self, caste: Caste) -> bool {
        self.index.castes[caste]
    }

    /// What each side's living ants cost, in sugar.
    pub fn worth(&self) -> EnumMap<Team, u32> {
        let mut worth = EnumMap::default();
        for ant in &self.ants {
            worth[ant.team] += self.params.of(ant.caste).cost;
        }
        worth
    }

    /// The mean position of a team's ants, or the middle of the field if it has none.
    pub fn centre_of(&self, team: Team) -> Vec2 {
        let (middle, count) = (self.terrain.size * 0.5, self.counts()[team].max(1));
        let members = self.ants.iter().filter(|ant| ant.team == team);
        middle + members.fold(Vec2::ZERO, |sum, ant| sum + (ant.at - middle)) / count as f32
    }

    pub fn field(&self) -> Rect {
        Rect::sized(self.terrain.size)
    }

    pub fn cell(&self) -> f32 {
        self.index.grid.cell()
    }

    /// The memory that it holds, apart from a few kilobytes that do not grow with the armies.
    pub fn bytes(&self) -> usize {
        self.claims.len() * (size_of::<Ant>() + size_of::<u32>() + size_of::<Bite>()) + self.index.bytes()
    }

    /// Takes up new numbers. The hurt keep the same share of their health.
    pub fn retune(&mut self, params: Params) {
        for ant in &mut self.ants {
            ant.health *= params.of(ant.caste).health / self.params.of(ant.caste).health;
        }
        self.params = params;
        self.reindex();
    }

    /// Call it after changing `ants` by hand.
    pub fn reindex(&mut self) {
        self.index.rebuild(&mut self.ants, &self.params);
    }

    fn keep_time(&mut self) {
        self.step += 1;
        self.quiet += 1;
        self.marched += self.params.march_speed * STEP;
        self.all_chase |= self.quiet >= RESTLESS;
    }

    fn carry_flag(&mut self, input: Input) {
        let mut flag = self.flag;
        flag.carry(input, self.field(), || self.centre_of(Team::Red));
        (self.flag, self.is_rallying) = (flag, flag.is_up() && self.quiet < RESTLESS);
    }

    /// All the damage lands before anyone is found dead, so two ants can kill each other.
    fn land_bites(&mut self) {
        self.wounds.clear();
        for bite in self.bites.iter() {
            let biter = &mut self.ants[bite.biter as usize];
            let stats = self.params.of(biter.caste);
            biter.ready = self.step + steps(stats.cooldown * self.rng.range(0.9, 1.1));
            let (from, victim) = (biter.at, &mut self.ants[bite.victim as usize]);
            let is_fatal = victim.health > 0.0 && victim.health <= stats.bite;
            victim.health -= stats.bite;
            let at =
                from.lerp(victim.at, stats.radius / (stats.radius + self.params.of(victim.caste).radius));
            self.wounds.add(Wound {
                at,
                damage: stats.bite,
                team: victim.team,
                caste: victim.caste,
                is_fatal,
            });
        }
        for bite in self.bites.iter() {
            if self.ants[bite.victim as usize].health <= 0.0 {
                self.quiet = 0;
                let killer = &mut self.ants[bite.biter as usize];
                if killer.health > 0.0 {
                    killer.health = self.params.of(killer.caste).health;
                }
            }
        }
        self.bites.clear();
    }
}
