//! Setting up a battle: painting armies within a budget, undo, auto-fill and tactics.

use super::ant::Ant;
use super::battle::Battle;
use super::caste::{Caste, Tactic};
use super::muster::{Muster, PLOT};
use super::params::Params;
use super::rounds::{LEVY, ROUNDS, Round, Squad, place};
use super::terrain::Terrain;
use crate::sim::{Difficulty, Ids, Message, Team, Vec2};
use crate::text;

/// A budget is spent in this many dabs of the brush, however large it is.
pub const DABS: u32 = 40;
const MOST_UNDOS: usize = 40;
/// What auto-fill gives each of two equal sandbox armies, in sugar.
const SANDBOX_LEVY: u32 = 300;

pub struct Deployment {
    pub params: Params,
    /// None in the sandbox.
    pub round: Option<&'static Round>,
    /// Red's, in sugar. In the sandbox it only sizes the brush.
    pub budget: u32,
    /// Red's, then blue's.
    pub tactics: [Tactic; 2],
    pub terrain: Terrain,
    pub muster: Muster,
    history: Vec<Muster>,
}

impl Deployment {
    /// A round's field and enemy, from level 1.
    pub fn campaign(params: Params, level: u32) -> Self {
        let round = &ROUNDS[level as usize - 1];
        let (muster, terrain) = round.field();
        let budget = u32::from(round.budget) * Difficulty::of(params.difficulty).pick(130, 100, 88) / 100;
        let tactics = [Tactic::numbered(params.red_tactic as u32), round.tactic];
        let mut deployment =
            Self { params, round: Some(round), budget, tactics, terrain, muster, history: Vec::new() };
        deployment.raise(round.enemy, round.budget.into(), false);
        deployment
    }

    /// An open field, with the workers that `red` and `blue` ask for. One given alone is mirrored.
    pub fn sandbox(params: Params) -> Self {
        let or = |count: f32, other: f32| if count > 0.0 { count } else { other } as u32;
        let counts = [or(params.red, params.blue), or(params.blue, params.red)];
        let muster = Muster::of_workers(counts);
        let terrain = Terrain { size: muster.size(), rocks: Vec::new() };
        let tactics = [params.red_tactic, params.blue_tactic].map(|number| Tactic::numbered(number as u32));
        Self {
            params,
            round: None,
            budget: counts[0].max(DABS),
            tactics,
            terrain,
            muster,
            history: Vec::new(),
        }
    }

    /// A battle of new ants.
    pub fn battle(&self, ids: &mut Ids) -> Battle {
        self.line_up(ids, &[])
    }

    /// A battle in which the ants that stay, of those `standing` as they were last lined up, keep their ids.
    pub fn line_up(&self, ids: &mut Ids, standing: &[Ant]) -> Battle {
        Battle::new(self.params, self.terrain.clone(), self.muster.ants(ids, standing))
    }

    /// What red has left to spend.
    pub fn sugar(&self) -> u32 {
        self.round.map_or(u32::MAX, |_| self.budget.saturating_sub(self.muster.worth(&self.params)[0]))
    }

    /// How many ants one dab of the brush puts down.
    pub fn dab(&self, caste: Caste) -> u32 {
        (self.budget / DABS / self.cost(caste)).max(1)
    }

    /// About how far one dab spreads, or with None how far the eraser reaches.
    pub fn brush(&self, caste: Option<Caste>) -> f32 {
        let plots = match caste {
            Some(Caste::Major) => self.dab(Caste::Major) * 4,
            Some(caste) => self.dab(caste),
            None => self.dab(Caste::Worker) + 3,
        };
        (plots as f32 * PLOT.x * PLOT.y / 3.0).sqrt()
    }

    pub fn paint(&mut self, caste: Caste, at: Vec2) -> Result<(), Message> {
        if !self.is_editable(at) {
            return Err(text!("Place your ants on your own half.", "请把蚂蚁放在己方半场。").into());
        }
        let count = self.dab(caste).min(self.sugar() / self.cost(caste));
        if count == 0 {
            return Err(text!(
                "Not enough sugar. Erase some ants, or fight!",
                "糖不够了。擦掉一些蚂蚁，或者开战！"
            )
            .into());
        }
        self.muster.pour(&self.terrain, caste, at, count);
        Ok(())
    }

    pub fn erase(&mut self, at: Vec2) {
        self.remove_within(at, self.brush(None));
    }

    pub fn clear(&mut self) {
        self.remember();
        self.remove_within(Vec2::ZERO, f32::MAX);
    }

    /// Spends the rest of the budget. In the sandbox it brings the weaker side level, or adds to both.
    pub fn fill(&mut self) {
        self.remember();
        let [red, blue] = self.muster.worth(&self.params);
        let level = if red == blue { red + SANDBOX_LEVY } else { red.max(blue) };
        let owed = if self.round.is_some() { [self.sugar(), 0] } else { [level - red, level - blue] };
        for (sugar, is_mirrored) in owed.into_iter().zip([false, true]) {
            let change = sugar - self.raise(LEVY, sugar, is_mirrored);
            self.raise(&[Squad(Caste::Worker, 20, 50, 100)], change, is_mirrored);
        }
    }

    /// A copy with no side empty, as a battle would begin from it.
    pub fn filled(&self) -> Self {
        let mut copy =
            Self { terrain: self.terrain.clone(), muster: self.muster.clone(), history: Vec::new(), ..*self };
        if self.muster.worth(&self.params).contains(&0) {
            copy.fill();
        }
        copy
    }

    /// Marks the point that [`undo`](Self::undo) goes back to.
    pub fn remember(&mut self) {
        if self.history.len() == MOST_UNDOS {
            self.history.remove(0);
        }
        self.history.push(self.muster.clone());
    }

    pub fn can_undo(&self) -> bool {
        self.history.iter().any(|earlier| *earlier != self.muster)
    }

    /// Goes back past any strokes that changed nothing, and then one more.
    pub fn undo(&mut self) {
        while let Some(earlier) = self.history.pop() {
            if std::mem::replace(&mut self.muster, earlier) != self.muster {
                return;
            }
        }
    }

    pub fn next_tactic(&mut self, side: usize) {
        if side == 0 || self.round.is_none() {
            self.tactics[side] = Tactic::numbered(self.tactics[side] as u32 + 1);
        }
    }

    pub fn tune(&mut self, row: usize, value: f32) {
        let before = self.params;
        self.params.set(row, value);
        if self.params.red_tactic != before.red_tactic {
            self.tactics[0] = Tactic::numbered(value as u32);
        }
        if self.params.blue_tactic != before.blue_tactic && self.round.is_none() {
            self.tactics[1] = Tactic::numbered(value as u32);
        }
    }

    /// For a checkpoint's `extra`: red's tactic, blue's, and then the plots.
    pub fn keep(&self) -> Vec<u32> {
        let mut kept = vec![self.tactics[0] as u32, self.tactics[1] as u32];
        self.muster.pack().for_each(|word| kept.push(word));
        kept
    }

    /// Takes back what was [kept](Self::keep), as far as the rules allow it.
    pub fn restore(&mut self, kept: &[u32]) {
        let [red, blue, plots @ ..] = kept else { return };
        self.remove_within(Vec2::ZERO, f32::MAX);
        let (mut sugar, params, round) = (self.sugar(), self.params, self.round);
        self.tactics = [Tactic::numbered(*red), round.map_or(Tactic::numbered(*blue), |round| round.tactic)];
        self.muster.unpack(&self.terrain, plots, &mut |team, caste| {
            let cost = params.of(caste).cost as u32;
            let is_allowed = (team == Team::Red || round.is_none()) && cost <= sugar;
            sugar -= if is_allowed { cost } else { 0 };
            is_allowed
        });
    }

    fn cost(&self, caste: Caste) -> u32 {
        self.params.of(caste).cost as u32
    }

    pub fn is_editable(&self, at: Vec2) -> bool {
        self.round.is_none() || self.muster.side_of(at) == Team::Red
    }

    fn remove_within(&mut self, centre: Vec2, reach: f32) {
        let limit = if self.round.is_some() { self.terrain.size.x * 0.5 } else { f32::MAX };
        self.muster.remove(&|at| at.x < limit && at.distance(centre) <= reach);
    }

    /// Buys each squad its share of `sugar`. Returns what that cost.
    fn raise(&mut self, squads: &[Squad], sugar: u32, is_mirrored: bool) -> u32 {
        let mut spent = 0;
        for &Squad(caste, x, y, share) in squads {
            let at = place(self.terrain.size, if is_mirrored { 100 - x } else { x }, y);
            let count = sugar * u32::from(share) / 100 / self.cost(caste);
            spent += self.muster.pour(&self.terrain, caste, at, count) * self.cost(caste);
        }
        spent
    }
}
