//! Setting up a battle: painting armies within a budget, auto-fill and tactics.

use super::battle::Battle;
use super::caste::{Caste, Tactic};
use super::muster::{Muster, PLOT};
use super::params::Params;
use super::rounds::{LEVY, Round, Squad, place};
use crate::sim::{Team, Text, Vec2};
use crate::text;

/// A budget is spent in this many dabs of the brush, however large it is.
const DABS: u32 = 40;
/// What auto-fill gives each of two equal sandbox armies, in sugar.
const SANDBOX_LEVY: u32 = 300;
/// In a checkpoint, a plot is 0 if it is empty, or else its caste counted from 1.
const PLOT_BITS: i32 = 3;
const PLOTS_A_WORD: i32 = 10;

pub struct Deployment {
    /// The armies' tactics are among them.
    pub params: Params,
    /// None in the sandbox.
    pub round: Option<&'static Round>,
    /// Red's, in sugar. In the sandbox it only sizes the brush.
    pub budget: u32,
    pub muster: Muster,
}

impl Deployment {
    /// A round's field and enemy. With no round, an open field with the workers that `red` and `blue`
    /// ask for, where one given alone is mirrored.
    pub fn new(params: &Params, round: Option<&'static Round>) -> Self {
        let or = |count: f32, other: f32| if count > 0.0 { count } else { other } as u32;
        let (red, blue) = (or(params.red, params.blue), or(params.blue, params.red));
        let percent = params.difficulty().pick(130, 100, 88);
        let (budget, muster) = match round {
            Some(round) => (u32::from(round.budget) * percent / 100, round.field()),
            None => (red.max(DABS), Muster::of_workers(red, blue)),
        };
        let mut deployment = Self { params: *params, round, budget, muster };
        if let Some(round) = round {
            deployment.raise(round.enemy, round.budget.into(), false);
        }
        deployment
    }

    /// The armies, standing still.
    pub fn battle(&self) -> Battle {
        Battle::new(self.params, self.muster.terrain.clone(), self.muster.ants())
    }

    /// Red's, then blue's.
    pub fn tactics(&self) -> [Tactic; 2] {
        let blue = self.round.map_or(Tactic::numbered(self.params.blue_tactic as u32), |round| round.tactic);
        [Tactic::numbered(self.params.red_tactic as u32), blue]
    }

    pub fn worth(&self, team: Team) -> u32 {
        self.muster.worth(team, &self.params)
    }

    /// What red has left to spend.
    pub fn sugar(&self) -> u32 {
        self.round.map_or(u32::MAX, |_| self.budget.saturating_sub(self.worth(Team::Red)))
    }

    /// About how far one dab spreads, or with None how far the eraser reaches.
    pub fn brush(&self, caste: Option<Caste>) -> f32 {
        let dab = self.dab(caste.unwrap_or(Caste::Worker));
        let plots = match caste {
            Some(Caste::Major) => dab * 4,
            Some(_) => dab,
            None => dab + 3,
        };
        (plots as f32 * (PLOT.x * PLOT.y / 3.0)).sqrt()
    }

    pub fn is_editable(&self, at: Vec2) -> bool {
        self.round.is_none() || at.x < self.muster.terrain.size.x * 0.5
    }

    /// One dab of the brush, or with None of the eraser.
    pub fn paint(&mut self, caste: Option<Caste>, at: Vec2) -> Result<(), Text> {
        let Some(caste) = caste else {
            self.erase(at, self.brush(None));
            return Ok(());
        };
        if !self.is_editable(at) {
            return Err(text!("Place your ants on your own half.", "请把蚂蚁放在己方半场。"));
        }
        let count = self.dab(caste).min(self.sugar() / self.params.cost(caste));
        if count == 0 {
            return Err(text!(
                "Not enough sugar. Erase some ants, or fight!",
                "糖不够了。擦掉一些蚂蚁，或者开战！"
            ));
        }
        self.muster.pour(caste, at, count);
        Ok(())
    }

    pub fn clear(&mut self) {
        self.erase(Vec2::ZERO, f32::MAX);
    }

    /// Spends the rest of the budget. In the sandbox it brings the weaker side level, or adds to both.
    pub fn fill(&mut self) {
        let (red, blue) = (self.worth(Team::Red), self.worth(Team::Blue));
        let level = if red == blue { red + SANDBOX_LEVY } else { red.max(blue) };
        if self.round.is_some() {
            self.levy(self.sugar(), false);
        } else {
            self.levy(level - red, false);
            self.levy(level - blue, true);
        }
    }

    /// For a checkpoint's `extra`: red's tactic, blue's, and then the plots.
    pub fn keep(&self) -> Vec<u32> {
        let [red, blue] = self.tactics();
        let (mut kept, mut word) = (vec![red as u32, blue as u32], 0);
        for plot in 0..self.muster.plots() {
            let place = plot % PLOTS_A_WORD;
            word |= self.muster.caste_on(plot).map_or(0, |caste| caste as u32 + 1) << (place * PLOT_BITS);
            if place + 1 == PLOTS_A_WORD || plot + 1 == self.muster.plots() {
                kept.push(std::mem::take(&mut word));
            }
        }
        kept
    }

    /// Takes back what was [kept](Self::keep), as far as the rules allow it. Any words are safe.
    pub fn restore(&mut self, kept: &[u32]) {
        let [red, blue, words @ ..] = kept else { return };
        (self.params.red_tactic, self.params.blue_tactic) = ((red % 3) as f32, (blue % 3) as f32);
        self.clear();
        for plot in 0..self.muster.plots() {
            let Some(word) = words.get((plot / PLOTS_A_WORD) as usize) else { return };
            let code = word >> (plot % PLOTS_A_WORD * PLOT_BITS) & ((1 << PLOT_BITS) - 1);
            if let Some(caste) = Caste::numbered((code as u8).wrapping_sub(1))
                && self.is_editable(self.muster.spot(plot, caste))
                && self.params.cost(caste) <= self.sugar()
            {
                self.muster.put(plot, caste);
            }
        }
    }

    /// How many ants one dab of the brush puts down.
    fn dab(&self, caste: Caste) -> u32 {
        (self.budget / DABS / self.params.cost(caste)).max(1)
    }

    fn erase(&mut self, centre: Vec2, reach: f32) {
        for plot in 0..self.muster.plots() {
            let spot = self.muster.caste_on(plot).map(|caste| self.muster.spot(plot, caste));
            if spot.is_some_and(|at| self.is_editable(at) && at.distance(centre) <= reach) {
                self.muster.set(plot, None);
            }
        }
    }

    /// Buys some of everything, and workers with the change.
    fn levy(&mut self, sugar: u32, is_mirrored: bool) {
        let change = sugar - self.raise(LEVY, sugar, is_mirrored);
        self.raise(&[Squad(Caste::Worker, 20, 50, 100)], change, is_mirrored);
    }

    /// Buys each squad its share of `sugar`. Returns what that cost.
    fn raise(&mut self, squads: &[Squad], sugar: u32, is_mirrored: bool) -> u32 {
        let mut spent = 0;
        for &Squad(caste, x, y, share) in squads {
            let at = place(self.muster.terrain.size, if is_mirrored { 100 - x } else { x }, y);
            let cost = self.params.cost(caste);
            spent += self.muster.pour(caste, at, sugar * u32::from(share) / 100 / cost) * cost;
        }
        spent
    }
}
