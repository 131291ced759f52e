//! A way from one document to another, in which every step shares a topic with the last.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use serde::Serialize;

use super::rank::best;
use super::related::cosines;
use super::topics::Topics;
use super::{Filter, Match};
use crate::ids::{CellId, DocId};
use crate::{Atlas, Result};

/// The weakest bond that still counts as a shared topic.
const LEAST_BOND: f32 = 0.004;
/// A stop is left out if those on either side of it have a bond this many times the route's weakest.
const SHORTCUT: f32 = 1.5;
/// How many of its most similar documents either end may step to, beside its neighbours.
const ENTRANCES: usize = 15;
/// What any move to the next cell costs. Crossing a border of mean height costs 1 more.
const MOVE: f32 = 1.0;

/// A way across the map.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Route {
    /// Whether there is a good route. If not, `steps` has only the two ends and `cells` is empty.
    pub found: bool,
    /// The cells on the way, each touching the next.
    pub cells: Vec<CellId>,
    /// The start, the documents on the way, and the goal. Each is compared with the one before it.
    pub steps: Vec<Match>,
}

impl Atlas {
    /// The route between two documents, or `None` if either has no place.
    pub fn route(&self, from: DocId, to: DocId, filter: &Filter) -> Result<Option<Route>> {
        let (index, stand_ins) = (self.index()?, self.stand_ins(filter)?);
        if self.map.spot(from).and(self.map.spot(to)).is_none() {
            return Ok(None);
        }
        let between = self.stops_between([from, to], &stand_ins)?;
        let found = between.is_some();
        let goal = (from != to).then_some(to);
        let mut steps = vec![Match { entry: self.entry(from), score: 1.0, words: Vec::new() }];
        let mut last = from;
        for stop in between.into_iter().flatten().chain(goal) {
            steps.push(self.compare(index, self.vector(index, last), stop));
            last = stop;
        }
        let mut cells = Vec::new();
        for cell in steps.iter().filter_map(|step| step.entry.cell).filter(|_| found) {
            let last = cells.pop().unwrap_or(cell);
            cells.extend(self.lowest_path(last, cell));
        }
        Ok(Some(Route { found, cells, steps }))
    }

    /// The documents that lead from one end to the other, unless some step would have no shared
    /// topic. A step costs the inverse square of its bond, so many small ones beat one leap.
    fn stops_between(
        &self,
        ends: [DocId; 2],
        stand_ins: &[Option<DocId>],
    ) -> Result<Option<Vec<DocId>>> {
        let (index, neighbours) = (self.index()?, self.model()?.neighbours());
        let [start, goal] = ends.map(|it| self.catalog.original(it).index());
        // Copies, shells and unplaced documents have no neighbours.
        let is_stop = |&it: &usize| stand_ins[it].is_some() && !neighbours.row(it).is_empty();
        let [entrances, exits] = [start, goal].map(|end| {
            let scores = cosines(index, index.vectors().row(end)).into_iter().enumerate();
            let ranked = best(scores.filter(|it| is_stop(&it.0)), ENTRANCES).into_iter();
            let tied = neighbours.row(end).iter().map(|it| it.0).filter(is_stop);
            Vec::from_iter(ranked.map(|it| it.0).chain(tied))
        });
        let mut topics = Topics::new(index.vectors(), neighbours);
        let path = cheapest_path(stand_ins.len(), start, goal, &mut |at, is_settled| {
            let tied = || neighbours.row(at).iter().map(|it| it.0).filter(is_stop).collect();
            let mut next = if at == start { entrances.clone() } else { tied() };
            next.retain(|&it| !is_settled(it));
            next.extend((at == start || exits.contains(&at)).then_some(goal));
            let bonds = topics.bonds(at, &next);
            let steps = next.into_iter().zip(bonds).filter(|it| it.1 >= LEAST_BOND);
            steps.map(|(other, bond)| (other, 1.0 / (bond * bond))).collect()
        });
        let Some(mut path) = path else { return Ok(None) };

        let mut bond = |a: usize, b: usize| topics.bonds(a, &[b])[0];
        let weakest = path.array_windows().map(|&[a, b]| bond(a, b)).fold(1.0, f32::min);
        let mut best_shortcut = |path: &[usize]| {
            let shortcuts = path.array_windows().map(|&[a, _, b]| bond(a, b)).enumerate();
            best(shortcuts.filter(|it| it.1 >= SHORTCUT * weakest), 1).pop()
        };
        while let Some((at, _)) = best_shortcut(&path) {
            path.remove(at + 1);
        }
        path.retain(|&it| it != start && it != goal);
        Ok(Some(path.into_iter().filter_map(|it| stand_ins[it]).collect()))
    }

    /// The cells from one to another. A border costs the cube of its height, so the way bends round
    /// a ridge where a pass is near.
    fn lowest_path(&self, start: CellId, goal: CellId) -> impl Iterator<Item = CellId> {
        let (lattice, terrain) = (self.lattice(), self.map.terrain());
        let heights = terrain.heights();
        let mean = (heights.iter().sum::<f32>() / heights.len() as f32).max(f32::MIN_POSITIVE);
        let path =
            cheapest_path(lattice.cell_count(), start.index(), goal.index(), &mut |at, _| {
                let cost = |other: CellId| {
                    let height = terrain.border(CellId::at(at), other) / mean;
                    (other.index(), MOVE + height * height * height)
                };
                lattice.neighbours(CellId::at(at)).map(cost).collect()
            });
        path.into_iter().flatten().map(CellId::at)
    }
}

/// Gives the nodes that one leads to, each with its cost. It may leave out those that are settled.
type Edges<'a> = &'a mut dyn FnMut(usize, &dyn Fn(usize) -> bool) -> Vec<(usize, f32)>;

/// Dijkstra's cheapest path among `count` nodes, both ends included.
fn cheapest_path(count: usize, start: usize, goal: usize, edges: Edges) -> Option<Vec<usize>> {
    let mut before: Vec<Option<usize>> = vec![None; count];
    // The bits of floats that are not negative sort as the floats do.
    let mut frontier = BinaryHeap::from([Reverse((0, start, start))]);
    while before[goal].is_none() {
        let Reverse((cost, at, from)) = frontier.pop()?;
        if before[at].is_none() {
            before[at] = Some(from);
            for (next, step) in edges(at, &|it| before[it].is_some()) {
                frontier.push(Reverse(((f32::from_bits(cost) + step).to_bits(), next, at)));
            }
        }
    }
    let back = std::iter::successors(Some(goal), |&at| before[at].filter(|_| at != start));
    let mut path = Vec::from_iter(back);
    path.reverse();
    Some(path)
}
