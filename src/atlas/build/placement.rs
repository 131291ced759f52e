//! Turns the layout of the trained documents into sections that cover every document.

use std::sync::OnceLock;

use crate::atlas::sections::{Catalog, Map, Model, Spot};
use crate::som::Layout;
use crate::sparse::Sparse;

/// The map and model of `layout`, whose vectors are the documents at `trained`, in rising order.
pub fn sections(layout: Layout, trained: &[usize], catalog: &Catalog) -> (Map, Model) {
    let mut rows = vec![None; catalog.document_count()];
    for (row, &document) in trained.iter().enumerate() {
        rows[document] = Some(row);
    }
    let spot = |row: usize| Spot { cell: layout.fit.winners[row].cell, point: layout.points[row] };
    let spots =
        catalog.documents().map(|it| rows[catalog.original(it).index()].map(spot)).collect();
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
