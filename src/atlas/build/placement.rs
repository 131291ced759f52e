//! Turns the layout of the trained documents into sections that cover every document.

use std::sync::OnceLock;

use crate::atlas::sections::{Catalog, Index, Map, Model, Spot};
use crate::courses::shells::Recognition;
use crate::ids::{CellId, DocId};
use crate::random::Random;
use crate::som::{Lattice, Layout, Point};
use crate::sparse::Sparse;

/// How many points are tried for a shell's spot, and how many of a cell's spots it keeps clear of.
const TRIES: usize = 24;
const MAX_CROWD: usize = 256;
/// How far from its cell's centre a shell may lie. The sides are at 0.5.
const MAX_OFFSET: f32 = 0.42;

/// The map and model of `layout`, whose vectors are the documents at `trained`, in rising order.
pub fn sections(
    layout: Layout,
    trained: &[usize],
    catalog: &Catalog,
    index: &Index,
    shells: &Recognition,
    seed: u32,
) -> (Map, Model) {
    let mut rows = vec![None; catalog.document_count()];
    for (row, &document) in trained.iter().enumerate() {
        rows[document] = Some(row);
    }
    let spot = |row: usize| Spot { cell: layout.fit.winners[row].cell, point: layout.points[row] };
    let mut spots: Vec<Option<Spot>> = rows.iter().map(|row| row.map(spot)).collect();
    let cells: Vec<Option<CellId>> = spots.iter().map(|it| Some((*it)?.cell)).collect();
    let lattice = layout.fit.terrain.lattice();
    add_spots(&mut spots, &shells.homes(&cells, lattice, index.vectors()), lattice, seed);
    for document in catalog.documents() {
        spots[document.index()] =
            spots[document.index()].or(spots[catalog.original(document).index()]);
    }
    let ties =
        |row: usize| layout.neighbours.row(row).iter().map(|(other, tie)| (trained[other], tie));
    let model = Model {
        neighbours: Sparse::from_rows(
            rows.len(),
            rows.iter().map(|row| row.iter().flat_map(|&it| ties(it))),
        ),
        keep: layout.keep,
        trained: rows.iter().map(|row| row.map(|row| layout.trained[row])).collect(),
        radius: layout.radius,
        cell_scales: layout.fit.cell_scales,
        factors: OnceLock::new(),
    };
    (Map::new(layout.fit.terrain, spots), model)
}

/// Gives each of `homes` the roomiest of some random points in its cell.
fn add_spots(spots: &mut [Option<Spot>], homes: &[(DocId, CellId)], lattice: Lattice, seed: u32) {
    let mut crowds = vec![Vec::new(); lattice.cell_count()];
    spots.iter().flatten().for_each(|it| crowds[it.cell.index()].push(it.point));
    let mut random = Random::new(seed);
    for &(document, cell) in homes {
        let crowd = &mut crowds[cell.index()];
        let offsets =
            std::iter::repeat_with(|| Point { x: random.unit() - 0.5, y: random.unit() - 0.5 });
        let inside = offsets.filter(|&it| Lattice::reach(it) <= MAX_OFFSET).take(TRIES);
        let room = |point: Point| {
            let others = crowd.iter().rev().take(MAX_CROWD);
            (others.map(|it| it.distance_squared(point)).fold(f32::MAX, f32::min), point)
        };
        let centre = lattice.centre(cell);
        let roomiest = inside.map(|it| room(centre + it)).max_by(|a, b| a.0.total_cmp(&b.0));
        let point = roomiest.map_or(centre, |it| it.1);
        crowd.push(point);
        spots[document.index()] = Some(Spot { cell, point });
    }
}
