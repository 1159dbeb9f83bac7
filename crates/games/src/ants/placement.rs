//! Both armies as they are deployed: the field divided into plots, each with an ant on it or not.
//! Red has the left half and blue the right. Plots are numbered row by row.

use enum_map::EnumMap;
use pursuit_sim::{Checksum, Id, Team, Vec2, digest, vec2};
use serde::{Deserialize, Serialize};

use super::ant::{Ant, forward};
use super::caste::Caste;
use super::params::Params;
use super::terrain::Terrain;

/// The size of a plot. A large ant takes a block of two by two.
pub const PLOT: Vec2 = vec2(24.0, 20.0);
/// Columns on each side of the middle that nobody may deploy on.
pub const NO_MANS_LAND: i32 = 2;

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Plot {
    caste: Option<Caste>,
    /// The number of the edit that left it so.
    edit: u32,
}

digest!(Plot { caste, edit });

/// What it takes to undo one edit.
#[derive(Clone, Serialize, Deserialize)]
struct Undo {
    stroke: u32,
    plot: i32,
    caste: Option<Caste>,
}

digest!(Undo { stroke, plot, caste });

/// All that has been done to a field, as a checkpoint holds it. The fields are those of [`Placement`].
#[derive(Serialize, Deserialize)]
pub struct History {
    plots: Vec<Plot>,
    edits: u32,
    ids_from: Id,
    stroke: u32,
    undos: Vec<Undo>,
}

#[derive(Clone)]
pub struct Placement {
    pub terrain: Terrain,
    columns: i32,
    rows: i32,
    /// A large ant is kept in the first plot of its block.
    plots: Vec<Plot>,
    counts: EnumMap<Team, EnumMap<Caste, u32>>,
    /// How many times a plot has changed.
    pub edits: u32,
    /// An ant's id is this plus the number of the edit that placed it.
    pub ids_from: Id,
    /// Edits of one stroke are undone together. Those before the first stroke are for good.
    stroke: u32,
    undos: Vec<Undo>,
}

digest!(Placement { terrain, columns, rows, plots, counts, edits, ids_from, stroke, undos });

impl Placement {
    /// An open field. `columns` is even, so that the halves mirror each other.
    pub fn new(columns: i32, rows: i32) -> Self {
        Self {
            terrain: Terrain { size: vec2(columns as f32, rows as f32) * PLOT, rocks: Vec::new() },
            columns,
            rows,
            plots: vec![Plot { caste: None, edit: 0 }; (columns * rows) as usize],
            counts: EnumMap::default(),
            edits: 0,
            ids_from: 0,
            stroke: 0,
            undos: Vec::new(),
        }
    }

    /// Two armies of workers that face each other, on a field that fits them.
    pub fn of_workers(red: u32, blue: u32) -> Self {
        /// Columns from the middle to a front rank.
        const FRONT: i32 = 10;
        let most = red.max(blue) as i32;
        let widest = Formation::of(most);
        let mut placement =
            Self::new((FRONT + widest.depth(most) + 4).max(25) * 2, (widest.width() + 4).max(35));
        for (count, is_red) in [(red as i32, true), (blue as i32, false)] {
            let formation = Formation::of(count);
            for place in 0..count {
                let row = (placement.rows - formation.width()) / 2 + formation.across(place);
                let depth = FRONT + formation.depth(place);
                let column = placement.columns / 2 + if is_red { -1 - depth } else { depth };
                placement.set(row * placement.columns + column, Some(Caste::Worker));
            }
        }
        placement
    }

    pub fn plots(&self) -> i32 {
        self.plots.len() as i32
    }

    pub fn caste_on(&self, plot: i32) -> Option<Caste> {
        self.plots.get(plot as usize)?.caste
    }

    pub fn side_of(&self, plot: i32) -> Team {
        if plot % self.columns < self.columns / 2 { Team::Red } else { Team::Blue }
    }

    /// The ants of both sides.
    pub fn count(&self) -> u32 {
        self.counts.values().flat_map(EnumMap::values).sum()
    }

    /// What a side's army costs, in sugar.
    pub fn worth(&self, team: Team, params: &Params) -> u32 {
        self.counts[team].iter().map(|(caste, count)| count * params.of(caste).cost).sum()
    }

    /// Where an ant on a plot stands: a little off centre, the same on both sides, so that ranks look alive.
    pub fn spot(&self, plot: i32, caste: Caste) -> Vec2 {
        let (column, row) = (plot % self.columns, plot / self.columns);
        let corner = vec2(column as f32, row as f32) * PLOT;
        if caste.profile().is_large {
            return corner + PLOT;
        }
        let inward = column.min(self.columns - 1 - column);
        let [x, y, ..] = Checksum::default().word(inward as u32).word(row as u32).short().to_be_bytes();
        let stagger = (row % 2 * 6 - 5) as f32;
        let jitter =
            vec2((f32::from(x) / 64.0 + stagger) * forward(self.side_of(plot)), f32::from(y) / 128.0 - 1.0);
        corner + PLOT * 0.5 + jitter
    }

    pub fn ants(&self) -> Vec<Ant> {
        let mut ants = Vec::with_capacity(self.count() as usize);
        for (plot, &Plot { caste, edit }) in (0..).zip(&self.plots) {
            if let Some(caste) = caste {
                let mut ant =
                    Ant::new(self.ids_from + edit, self.side_of(plot), caste, self.spot(plot, caste));
                // Each looks a little to one side, or a file of them would run together into a chain.
                ant.facing.y = f32::from(edit.wrapping_mul(157) as i8) / 280.0;
                ants.push(ant);
            }
        }
        ants
    }

    /// Gives every ant an id that none has had.
    pub fn renumber(&mut self) {
        self.ids_from += self.edits;
    }

    /// Puts up to `count` ants on the free plots nearest to `at`, on its side. Returns how many fitted.
    pub fn pour(&mut self, caste: Caste, at: Vec2, count: u32) -> u32 {
        // Each side counts columns from its own end, so that mirrored orders give mirrored armies.
        let (last, is_red) = (self.columns - 1, at.x < self.terrain.size.x * 0.5);
        let from_own_end = |column: i32| if is_red { column } else { last - column };
        let (inward, row, mut placed) = (from_own_end((at.x / PLOT.x) as i32), (at.y / PLOT.y) as i32, 0);
        // The circle widens by half a plot at a time, so one ant lands on the very nearest.
        for ring in 1..2 * self.columns.max(self.rows) {
            let (reach, span) = (ring as f32 * PLOT.y * 0.5, ring / 2 + 2);
            for row in (row - span).max(0)..(row + span + 1).min(self.rows) {
                for inward in (inward - span).max(0)..(inward + span + 1).min(self.columns / 2) {
                    let plot = row * self.columns + from_own_end(inward);
                    if placed == count {
                        return placed;
                    }
                    if self.caste_on(plot).is_none() && self.spot(plot, caste).distance(at) <= reach {
                        placed += u32::from(self.put(plot, caste));
                    }
                }
            }
        }
        placed
    }

    /// Returns whether there was room.
    pub fn put(&mut self, plot: i32, caste: Caste) -> bool {
        let (spot, columns) = (self.spot(plot, caste), self.columns);
        let block = (plot & !1) - plot / columns % 2 * columns;
        let is_free = if caste.profile().is_large {
            plot == block
                && plot + columns < self.plots()
                && (0..4).all(|part| self.caste_on(block + part % 2 + part / 2 * columns).is_none())
        } else {
            self.caste_on(plot).is_none()
                && !self.caste_on(block).is_some_and(|other| other.profile().is_large)
        };
        let fits = is_free
            && (spot.x - self.terrain.size.x * 0.5).abs() > NO_MANS_LAND as f32 * PLOT.x
            && self.terrain.is_clear(spot, PLOT.y * 0.8);
        if fits {
            self.set(plot, Some(caste));
        }
        fits
    }

    /// Changes a plot, whether or not there is room.
    pub fn set(&mut self, plot: i32, caste: Option<Caste>) {
        let was = self.replace(plot, caste);
        if self.stroke > 0 {
            self.undos.push(Undo { stroke: self.stroke, plot, caste: was });
        }
    }

    /// Marks the point that [`undo`](Self::undo) goes back to.
    pub fn begin_stroke(&mut self) {
        self.stroke += 1;
    }

    pub fn can_undo(&self) -> bool {
        !self.undos.is_empty()
    }

    /// Takes back the last stroke that changed anything.
    pub fn undo(&mut self) {
        let Some(&Undo { stroke, .. }) = self.undos.last() else { return };
        while let Some(undo) = self.undos.pop_if(|undo| undo.stroke == stroke) {
            self.replace(undo.plot, undo.caste);
        }
    }

    pub fn history(&self) -> History {
        let Self { edits, ids_from, stroke, .. } = *self;
        History { plots: self.plots.clone(), edits, ids_from, stroke, undos: self.undos.clone() }
    }

    /// Ignores a history that could not be this field's.
    pub fn restore(&mut self, History { plots, edits, ids_from, stroke, undos }: History) {
        let mut counters = plots.iter().map(|plot| plot.edit).chain([edits, ids_from, stroke]);
        let is_possible = plots.len() == self.plots.len()
            && counters.all(|counter| counter < u32::MAX / 4)
            && undos.iter().all(|undo| (0..self.plots()).contains(&undo.plot));
        if is_possible {
            for (place, plot) in (0..).zip(&plots) {
                self.replace(place, plot.caste);
            }
            (self.plots, self.edits, self.ids_from) = (plots, edits, ids_from);
            (self.stroke, self.undos) = (stroke, undos);
        }
    }

    fn replace(&mut self, plot: i32, caste: Option<Caste>) -> Option<Caste> {
        self.edits += 1;
        let side = self.side_of(plot);
        let counts = &mut self.counts[side];
        let was = std::mem::replace(&mut self.plots[plot as usize], Plot { caste, edit: self.edits }).caste;
        if let Some(was) = was {
            counts[was] -= 1;
        }
        if let Some(caste) = caste {
            counts[caste] += 1;
        }
        was
    }
}

/// How an army of workers stands: in companies, up to six abreast, with aisles between them. In plots.
struct Formation {
    /// Of the whole army, and of one company.
    files: i32,
    company: i32,
    aisle: i32,
}

impl Formation {
    fn of(count: i32) -> Self {
        let files = (count as f32 * 1.6).sqrt() as i32;
        let abreast = (files / 12).clamp(1, 6);
        let company = files / abreast + 1;
        Self { files: company * abreast, company, aisle: if abreast > 1 { company / 8 + 1 } else { 0 } }
    }

    /// How far from its flank the ant in a place stands.
    fn across(&self, place: i32) -> i32 {
        let file = place % self.files;
        file + file / self.company * self.aisle
    }

    /// How far behind the front rank it stands. A company is about half as deep as it is wide.
    fn depth(&self, place: i32) -> i32 {
        let rank = place / self.files;
        rank + rank * 2 / self.company * self.aisle
    }

    fn width(&self) -> i32 {
        self.across(self.files - 1) + 1
    }
}
