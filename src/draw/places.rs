//! Named areas: their borders, and where their names may stand.

use super::lettering::wrap;
use super::{MapSpace, Rect, outline, territories};
use crate::Atlas;
use crate::ids::{CellId, DocId};
use crate::som::Point;

/// A named set of cells.
#[derive(Debug, Clone)]
pub(super) struct Area {
    /// The name, in lines.
    pub name: Vec<String>,
    /// Lines to write under the name.
    pub caption: Vec<String>,
    /// Where the name may stand in map space, the best place first.
    pub seats: Vec<Point>,
}

impl Area {
    /// An area of one cell or more.
    pub fn new(space: MapSpace, name: &str, caption: &str, cells: &[CellId]) -> Self {
        let centres: Vec<Point> = cells.iter().map(|&cell| space.centre(cell)).collect();
        let mean = |of: fn(&Point) -> f32| centres.iter().map(of).sum::<f32>() / cells.len() as f32;
        let middle = Point { x: mean(|it| it.x), y: mean(|it| it.y) };
        let distances = centres.iter().map(|centre| centre.distance_squared(middle));
        let mut seats: Vec<Point> = ascending(distances).map(|at| centres[at]).collect();
        // The middle of a crescent lies outside it.
        if seats.first().is_some_and(|nearest| nearest.distance_squared(middle) < 0.34) {
            seats.insert(0, middle);
        }
        Self { name: wrap(name, 16, 3), caption: wrap(caption, 24, 2), seats }
    }
}

/// The positions of numbers that are not negative, from that of the least up.
pub(super) fn ascending(keys: impl Iterator<Item = f32>) -> impl DoubleEndedIterator<Item = usize> {
    let pack = |(at, key): (usize, f32)| u64::from(key.to_bits()) << 32 | at as u64;
    let mut packed: Vec<u64> = keys.enumerate().map(pack).collect();
    packed.sort_unstable();
    packed.into_iter().map(|it| it as u32 as usize)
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
        let order = ascending(areas.iter().map(|area| area.seats.len() as f32)).rev();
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

/// The atlas's regions, from the coarsest to the finest.
pub(super) fn regions(
    atlas: &Atlas,
    space: MapSpace,
    members: &[Vec<DocId>],
    captions: bool,
) -> Vec<Tier> {
    let regions = atlas.regions();
    let tier = |level| {
        let mut cells = vec![Vec::new(); regions.all().len()];
        for cell in space.lattice.cells() {
            if let Some(region) = regions.at(cell, level) {
                cells[region.index()].push(cell);
            }
        }
        let areas = regions.all().iter().zip(&cells).filter_map(|(region, cells)| {
            let mut documents = cells.iter().flat_map(|cell| &members[cell.index()]).peekable();
            documents.peek()?;
            let label = captions.then(|| territories::dominant(atlas, &mut documents)).flatten();
            let caption = label.map_or("", |it| &atlas.catalog().label_names[it.0.index()]);
            Some(Area::new(space, &region.name, caption, cells))
        });
        let borders = outline::between(space, cells.iter().map(Vec::as_slice));
        Tier::new(areas.collect(), borders.iter().map(|line| outline::smooth(line)).collect())
    };
    (0..regions.levels()).map(tier).collect()
}
