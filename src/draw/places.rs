//! Named areas: their borders, and where their names may stand.

use super::field::Field;
use super::numbers::ascending;
use super::wrap::wrap;
use super::{MapSpace, Rect, outline};
use crate::Atlas;
use crate::ids::{CellId, DocId};
use crate::som::Point;

/// An area of up to this many cells also offers its name the places between them.
const SMALL: usize = 40;

/// A named set of cells.
#[derive(Debug, Clone)]
pub(super) struct Area {
    /// The name in long lines, and in short ones for where those do not fit.
    pub name: [Vec<String>; 2],
    /// Lines to write under the name.
    pub caption: Vec<String>,
    /// In ascending order.
    pub cells: Vec<CellId>,
    /// Where the name may stand in map space, the best place first.
    pub seats: Vec<Point>,
}

impl Area {
    /// An area of one cell or more.
    pub fn new(space: MapSpace, name: &str, caption: &str, cells: &[CellId]) -> Self {
        let cells: Vec<CellId> =
            ascending(cells.iter().map(|it| it.0 as f32)).map(|at| cells[at]).collect();
        let mut places: Vec<Point> = cells.iter().map(|&cell| space.centre(cell)).collect();
        let sum = places.iter().fold(Point::default(), |sum, &it| sum + it);
        let middle = sum * (cells.len() as f32).recip();
        for &cell in cells.iter().filter(|_| cells.len() <= SMALL) {
            let later =
                space.lattice.neighbours(cell).filter(|it| *it > cell && cells.contains(it));
            places.extend(later.map(|other| (space.centre(cell) + space.centre(other)) * 0.5));
        }
        let distances = places.iter().map(|place| place.distance_squared(middle));
        let mut seats: Vec<Point> = ascending(distances).map(|at| places[at]).collect();
        // The middle of a crescent lies outside it.
        if seats.first().is_some_and(|nearest| nearest.distance_squared(middle) < 0.25) {
            seats.insert(0, middle);
        }
        let name = [wrap(name, 17, 3), wrap(name, 12, 4)];
        Self { name, caption: wrap(caption, 24, 2), cells, seats }
    }
}

/// A line in map space, with the box that holds it.
#[derive(Debug, Clone)]
pub(super) struct Border {
    pub line: Vec<Point>,
    pub bounds: Rect,
}

/// Areas that are shown at the same zoom.
#[derive(Debug, Clone)]
pub(super) struct Tier {
    /// The largest first.
    pub areas: Vec<Area>,
    pub borders: Vec<Border>,
}

impl Tier {
    pub fn new(areas: Vec<Area>, lines: Vec<Vec<Point>>) -> Self {
        let order = ascending(areas.iter().map(|area| area.cells.len() as f32)).rev();
        let border = |line: Vec<Point>| {
            let bounds = line.iter().fold(Rect::between(line[0], line[0]), |it, &at| Rect {
                min: Rect::between(it.min, at).min,
                max: Rect::between(it.max, at).max,
            });
            Border { line, bounds }
        };
        Self {
            areas: order.map(|at| areas[at].clone()).collect(),
            borders: lines.into_iter().map(border).collect(),
        }
    }
}

/// The atlas's regions, from the coarsest to the finest. The finer ones have borders only inside the
/// coarsest.
pub(super) fn regions(
    atlas: &Atlas,
    space: MapSpace,
    members: &[Vec<DocId>],
    captions: bool,
) -> Vec<Tier> {
    let (regions, labels) = (atlas.regions(), Field::labels(atlas));
    let tier = |level| {
        let mut cells = vec![Vec::new(); regions.all().len()];
        for cell in space.lattice.cells() {
            if let Some(region) = regions.at(cell, level) {
                cells[region.index()].push(cell);
            }
        }
        let areas = regions.all().iter().zip(&cells).filter_map(|(region, cells)| {
            let held = cells.iter().flat_map(|cell| &members[cell.index()]);
            let mut documents = held.copied().peekable();
            documents.peek()?;
            let label = captions.then(|| labels.commonest(&mut documents)).flatten();
            let caption = label.map(|it| labels.name_of(it.0)).unwrap_or_default();
            Some(Area::new(space, &region.name, &caption, cells))
        });
        let divides = |a, b| level == 0 || regions.at(a, 0) == regions.at(b, 0);
        Tier::new(
            areas.collect(),
            outline::between(space, cells.iter().map(Vec::as_slice), &divides),
        )
    };
    (0..regions.levels()).map(tier).collect()
}
