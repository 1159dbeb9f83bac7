//! Both armies as they are deployed: the field divided into plots, each with an ant on it or not.
//! Red has the left half and blue the right.

use super::ant::{Ant, forward};
use super::caste::Caste;
use super::params::Params;
use super::terrain::Terrain;
use crate::sim::{Checksum, Ids, Team, Vec2, vec2};

/// The size of a plot. A major takes a block of two by two.
pub const PLOT: Vec2 = vec2(24.0, 20.0);
/// Columns on each side of the middle that nobody may deploy on.
pub const NO_MANS_LAND: i32 = 2;
/// Three bits each.
const PLOTS_A_WORD: usize = 10;

#[derive(Clone, PartialEq)]
pub struct Muster {
    columns: i32,
    rows: i32,
    count: u32,
    /// Row by row. A major is kept in the first plot of its block.
    plots: Vec<Option<Caste>>,
}

impl Muster {
    /// `columns` is even, so that the halves mirror each other.
    pub fn new(columns: i32, rows: i32) -> Self {
        Self { columns, rows, count: 0, plots: vec![None; (columns * rows) as usize] }
    }

    /// Two blocks of workers that face each other, on a field that fits them.
    pub fn of_workers(counts: [u32; 2]) -> Self {
        /// Columns from the middle to a front rank.
        const FRONT: i32 = 10;
        let files_for = |count: u32| ((count as f32 * 1.6).sqrt() as i32).max(1);
        let most = counts[0].max(counts[1]);
        let half = FRONT + most as i32 / files_for(most) + 4;
        let mut muster = Self::new(half.max(25) * 2, (files_for(most) + 4).max(35));
        for (team, count) in [Team::Red, Team::Blue].into_iter().zip(counts) {
            let files = files_for(count);
            muster.count += count;
            for place in 0..count as i32 {
                let (depth, row) = (FRONT + place / files, (muster.rows - files) / 2 + place % files);
                let column = muster.columns / 2 + if team == Team::Red { -1 - depth } else { depth };
                *muster.plot(column, row) = Some(Caste::Worker);
            }
        }
        muster
    }

    pub fn size(&self) -> Vec2 {
        vec2(self.columns as f32, self.rows as f32) * PLOT
    }

    pub fn count(&self) -> u32 {
        self.count
    }

    pub fn side_of(&self, at: Vec2) -> Team {
        if at.x < self.size().x * 0.5 { Team::Red } else { Team::Blue }
    }

    /// Puts up to `count` ants on the free plots nearest to `at`, on its side. Returns how many fitted.
    pub fn pour(&mut self, terrain: &Terrain, caste: Caste, at: Vec2, count: u32) -> u32 {
        let (team, mut placed) = (self.side_of(at), 0);
        // Each side counts columns from its own end, so that mirrored orders give mirrored armies.
        let last = self.columns - 1;
        let from_own_end = |column: i32| if team == Team::Red { column } else { last - column };
        let (inward, row) = (from_own_end((at.x / PLOT.x) as i32), (at.y / PLOT.y) as i32);
        // The circle widens by half a plot at a time, so one ant lands on the very nearest.
        for ring in 1..2 * self.columns.max(self.rows) {
            let (reach, span) = (ring as f32 * PLOT.y * 0.5, ring / 2 + 2);
            for row in (row - span).max(0)..(row + span + 1).min(self.rows) {
                for inward in (inward - span).max(0)..(inward + span + 1).min(self.columns / 2) {
                    let column = from_own_end(inward);
                    if placed == count {
                        return placed;
                    }
                    if self.spot(column, row, caste).distance(at) <= reach {
                        placed += u32::from(self.put(terrain, column, row, caste));
                    }
                }
            }
        }
        placed
    }

    /// Removes the ants whose positions `goes` accepts.
    pub fn remove(&mut self, goes: &dyn Fn(Vec2) -> bool) {
        for (column, row) in self.places() {
            if self.plot(column, row).is_some_and(|caste| goes(self.spot(column, row, caste))) {
                *self.plot(column, row) = None;
                self.count -= 1;
            }
        }
    }

    /// Visits each ant's caste and position.
    pub fn visit(&self, visit: &mut dyn FnMut(Caste, Vec2)) {
        for ((column, row), plot) in self.places().zip(&self.plots) {
            if let Some(caste) = *plot {
                visit(caste, self.spot(column, row, caste));
            }
        }
    }

    /// The ants, in their places. One that is among those already `standing` in theirs keeps its id.
    pub fn ants(&self, ids: &mut Ids, standing: &[Ant]) -> Vec<Ant> {
        let plot_under = |at: Vec2| ((at.y / PLOT.y) as i32 * self.columns + (at.x / PLOT.x) as i32) as usize;
        let mut holders = vec![None; self.plots.len()];
        for ant in standing {
            holders[plot_under(ant.at)] = Some(ant);
        }
        let mut ants = Vec::with_capacity(self.count as usize);
        self.visit(&mut |caste, at| {
            let same = holders[plot_under(at)].filter(|holder| holder.caste == caste);
            let id = same.map_or_else(|| ids.issue(), |same| same.id);
            let mut ant = Ant::new(id, self.side_of(at), caste, at);
            // Each looks a little to one side, or a file of them would run together into a chain.
            ant.facing.y = f32::from(Checksum::default().vector(at).short() as i8) / 280.0;
            ants.push(ant);
        });
        ants
    }

    /// What each side's army costs, in sugar.
    pub fn worth(&self, params: &Params) -> [u32; 2] {
        let mut worth = [0; 2];
        self.visit(&mut |caste, at| worth[self.side_of(at) as usize] += params.of(caste).cost as u32);
        worth
    }

    pub fn pack(&self) -> impl Iterator<Item = u32> {
        let code = |plot: &Option<Caste>| plot.map_or(0, |caste| caste as u32 + 1);
        self.plots
            .chunks(PLOTS_A_WORD)
            .map(move |plots| plots.iter().rfold(0, |word, plot| word << 3 | code(plot)))
    }

    /// Adds the ants of a [`pack`](Self::pack) that fit, and that `allow` accepts. Any words are safe.
    pub fn unpack(&mut self, terrain: &Terrain, words: &[u32], allow: &mut dyn FnMut(Team, Caste) -> bool) {
        for (index, (column, row)) in self.places().enumerate().take(words.len() * PLOTS_A_WORD) {
            let code = words[index / PLOTS_A_WORD] >> (index % PLOTS_A_WORD * 3) & 7;
            if let Some(&caste) = Caste::ALL.get((code as usize).wrapping_sub(1))
                && allow(self.side_of(self.spot(column, row, caste)), caste)
            {
                self.put(terrain, column, row, caste);
            }
        }
    }

    fn places(&self) -> impl Iterator<Item = (i32, i32)> + use<> {
        let columns = self.columns;
        (0..columns * self.rows).map(move |index| (index % columns, index / columns))
    }

    fn plot(&mut self, column: i32, row: i32) -> &mut Option<Caste> {
        &mut self.plots[(row * self.columns + column) as usize]
    }

    /// Where an ant on a plot stands: a little off centre, the same on both sides, so that ranks look alive.
    fn spot(&self, column: i32, row: i32, caste: Caste) -> Vec2 {
        let corner = vec2(column as f32, row as f32) * PLOT;
        if caste == Caste::Major {
            return corner + PLOT;
        }
        let noise =
            Checksum::default().words(&[column.min(self.columns - 1 - column) as u32, row as u32]).short();
        let jitter = vec2(
            (noise >> 24) as f32 / 64.0 + (row % 2 * 6 - 5) as f32,
            (noise >> 16 & 255) as f32 / 128.0 - 1.0,
        );
        corner + PLOT * 0.5 + jitter * vec2(forward(self.side_of(corner)), 1.0)
    }

    /// Returns whether there was room.
    fn put(&mut self, terrain: &Terrain, column: i32, row: i32, caste: Caste) -> bool {
        let (spot, (left, top)) = (self.spot(column, row, caste), (column & !1, row & !1));
        let is_free = if caste == Caste::Major {
            (column, row) == (left, top)
                && row + 1 < self.rows
                && (0..4).all(|part| self.plot(left + part % 2, top + part / 2).is_none())
        } else {
            self.plot(column, row).is_none() && *self.plot(left, top) != Some(Caste::Major)
        };
        let fits = is_free
            && (spot.x - self.size().x * 0.5).abs() > NO_MANS_LAND as f32 * PLOT.x
            && terrain.is_clear(spot, PLOT.y * 0.8);
        if fits {
            *self.plot(column, row) = Some(caste);
            self.count += 1;
        }
        fits
    }
}
