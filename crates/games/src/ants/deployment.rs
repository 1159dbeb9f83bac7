//! Setting up a battle: painting armies within a budget, auto-fill and tactics.

use enum_map::EnumMap;
use pursuit_locale::Text;
use pursuit_sim::{Rect, Team, Vec2, digest};
use serde::{Deserialize, Serialize};

use super::battle::Battle;
use super::caste::Caste;
use super::command::Brush;
use super::params::Params;
use super::placement::{PLOT, Placement};
use super::rounds::{AUTO_FILL, Round, Squad, place};
use super::tactic::Tactic;

/// A budget is spent in this many dabs of the brush, however large it is.
const DABS: u32 = 40;
/// What auto-fill gives each of two equal sandbox armies, in sugar.
const SANDBOX_FILL: u32 = 300;

/// A deployment as a checkpoint carries it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Armies {
    pub red_tactic: Tactic,
    pub blue_tactic: Tactic,
    pub ants: Vec<PlacedAnt>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlacedAnt {
    pub plot: i32,
    pub caste: Caste,
}

#[derive(Clone)]
pub struct Deployment {
    /// The armies' tactics are among them.
    pub params: Params,
    /// None in the sandbox.
    pub round: Option<&'static Round>,
    /// Red's, in sugar. In the sandbox it only sizes the brush.
    pub budget: u32,
    pub placement: Placement,
}

digest!(Deployment { params, budget, placement } skip { round });

impl Deployment {
    /// A round's field and enemy. With no round, an open field with the workers that `red` and `blue`
    /// ask for, where one given alone is mirrored.
    pub fn new(params: &Params, round: Option<&'static Round>) -> Self {
        let red = params.red.or(params.blue).unwrap_or(0);
        let blue = params.blue.unwrap_or(red);
        let percent = params.difficulty.pick(130, 100, 88);
        let (budget, placement) = match round {
            Some(round) => (u32::from(round.budget) * percent / 100, round.field()),
            None => (red.max(DABS), Placement::of_workers(red, blue)),
        };
        let mut deployment = Self { params: *params, round, budget, placement };
        if let Some(round) = round {
            deployment.raise(round.enemy, round.budget.into(), false);
        }
        deployment
    }

    /// The armies, standing still.
    pub fn battle(&self) -> Battle {
        Battle::new(self.params, self.placement.terrain.clone(), self.placement.ants())
    }

    pub fn tactics(&self) -> EnumMap<Team, Tactic> {
        EnumMap::from_fn(|team| match team {
            Team::Red => self.params.red_tactic,
            Team::Blue => self.round.map_or(self.params.blue_tactic, |round| round.tactic),
        })
    }

    pub fn field(&self) -> Rect {
        Rect::sized(self.placement.terrain.size)
    }

    pub fn worth(&self, team: Team) -> u32 {
        self.placement.worth(team, &self.params)
    }

    /// What red has left to spend.
    pub fn sugar(&self) -> u32 {
        self.round.map_or(u32::MAX, |_| self.budget.saturating_sub(self.worth(Team::Red)))
    }

    /// About how far one dab of a brush reaches.
    pub fn reach(&self, brush: Brush) -> f32 {
        let plots = match brush {
            Brush::Caste(caste) if caste.profile().is_large => self.dab(caste) * 4,
            Brush::Caste(caste) => self.dab(caste),
            Brush::Eraser => self.dab(Caste::Worker) + 3,
        };
        (plots as f32 * (PLOT.x * PLOT.y / 3.0)).sqrt()
    }

    pub fn is_editable(&self, at: Vec2) -> bool {
        self.round.is_none() || at.x < self.placement.terrain.size.x * 0.5
    }

    /// One dab of a brush.
    pub fn paint(&mut self, brush: Brush, at: Vec2) -> Result<(), Text> {
        let Brush::Caste(caste) = brush else {
            self.erase(at, self.reach(brush));
            return Ok(());
        };
        let count = self.dab(caste).min(self.affordable(caste, at)?);
        self.placement.pour(caste, at, count);
        Ok(())
    }

    /// One ant, on the nearest plot with room.
    pub fn place(&mut self, caste: Caste, at: Vec2) -> Result<(), Text> {
        self.affordable(caste, at)?;
        if !self.field().contains(at) || self.placement.pour(caste, at, 1) == 0 {
            return Err(Text("ants.refusal.no_room"));
        }
        Ok(())
    }

    pub fn clear(&mut self) {
        self.erase(Vec2::ZERO, f32::MAX);
    }

    /// Spends the rest of the budget. In the sandbox it brings the weaker side level, or adds to both.
    pub fn fill(&mut self) {
        let (red, blue) = (self.worth(Team::Red), self.worth(Team::Blue));
        let level = if red == blue { red + SANDBOX_FILL } else { red.max(blue) };
        if self.round.is_some() {
            self.buy_mixed_army(self.sugar(), false);
        } else {
            self.buy_mixed_army(level - red, false);
            self.buy_mixed_army(level - blue, true);
        }
    }

    pub fn armies(&self) -> Armies {
        let placed = |plot| Some(PlacedAnt { plot, caste: self.placement.caste_on(plot)? });
        let ants = (0..self.placement.plots()).filter_map(placed).collect();
        Armies { red_tactic: self.params.red_tactic, blue_tactic: self.params.blue_tactic, ants }
    }

    /// Takes back what a checkpoint carried, as far as the rules allow it.
    pub fn restore(&mut self, armies: &Armies) {
        (self.params.red_tactic, self.params.blue_tactic) = (armies.red_tactic, armies.blue_tactic);
        self.clear();
        for &PlacedAnt { plot, caste } in &armies.ants {
            if (0..self.placement.plots()).contains(&plot)
                && self.is_editable(self.placement.spot(plot, caste))
                && self.params.of(caste).cost <= self.sugar()
            {
                self.placement.put(plot, caste);
            }
        }
    }

    /// How many of a caste may be put down at a point: at least one.
    fn affordable(&self, caste: Caste, at: Vec2) -> Result<u32, Text> {
        if !self.is_editable(at) {
            return Err(Text("ants.refusal.own_half"));
        }
        Some(self.sugar() / self.params.of(caste).cost)
            .filter(|&count| count > 0)
            .ok_or(Text("ants.refusal.no_sugar"))
    }

    /// How many ants one dab of the brush puts down.
    fn dab(&self, caste: Caste) -> u32 {
        (self.budget / DABS / self.params.of(caste).cost).max(1)
    }

    fn erase(&mut self, centre: Vec2, reach: f32) {
        for plot in 0..self.placement.plots() {
            let spot = self.placement.caste_on(plot).map(|caste| self.placement.spot(plot, caste));
            if spot.is_some_and(|at| self.is_editable(at) && at.distance(centre) <= reach) {
                self.placement.set(plot, None);
            }
        }
    }

    /// Buys some of everything, and workers with the change.
    fn buy_mixed_army(&mut self, sugar: u32, is_mirrored: bool) {
        let change = sugar - self.raise(AUTO_FILL, sugar, is_mirrored);
        self.raise(&[Squad { caste: Caste::Worker, x: 20, y: 50, share: 100 }], change, is_mirrored);
    }

    /// Buys each squad its share of `sugar`. Returns what that cost.
    fn raise(&mut self, squads: &[Squad], sugar: u32, is_mirrored: bool) -> u32 {
        let mut spent = 0;
        for &Squad { caste, x, y, share } in squads {
            let at = place(self.placement.terrain.size, if is_mirrored { 100 - x } else { x }, y);
            let cost = self.params.of(caste).cost;
            spent += self.placement.pour(caste, at, sugar * u32::from(share) / 100 / cost) * cost;
        }
        spent
    }
}
