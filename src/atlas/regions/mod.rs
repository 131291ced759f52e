//! Divides a map into nested regions and names them.

mod background;
mod candidates;
mod content;
mod garbled;
mod lettering;
mod naming;
mod partition;
mod phrases;
mod renaming;
mod usage;

pub(crate) use renaming::OwnNames;
pub use renaming::RegionDocuments;

use super::sections::{Catalog, Index, Map, Region, Regions};
use crate::ids::{CellId, DocId, LabelId, RegionId};
use crate::parallel;
use crate::som::{Lattice, Point};
use crate::text::{Analyzer, Corpus};
use content::Content;

/// The most regions at the coarsest level, and the most parts of any one.
const MAX_COARSEST: usize = 20;
const MAX_PARTS: usize = 4;
/// The finest regions have about this many cells, and at least about this many documents.
const FEWEST_CELLS: usize = 4;
const FEWEST_DOCUMENTS: usize = 6;

/// A region before it has a name.
struct Area {
    level: u8,
    parent: Option<RegionId>,
    cells: Vec<CellId>,
    /// Its originals, cell by cell.
    documents: Vec<DocId>,
    /// The name that was generated for it on an earlier map, or empty.
    former: String,
}

impl Area {
    fn new(
        level: u8,
        parent: Option<RegionId>,
        cells: Vec<CellId>,
        catalog: &Catalog,
        map: &Map,
    ) -> Self {
        let members = cells.iter().flat_map(|&cell| map.members(cell)).copied();
        let documents = members.filter(|&it| catalog.original(it) == it).collect();
        Self { level, parent, cells, documents, former: String::new() }
    }
}

/// The named regions of a map. Given the `earlier` regions of the same lattice, it keeps their
/// borders, and their names as far as those still fit.
pub(super) fn find(
    texts: &[&str],
    corpus: &Corpus,
    index: &Index,
    catalog: &Catalog,
    map: &Map,
    analyzer: &Analyzer,
    earlier: Option<&Regions>,
) -> Regions {
    let inherited = earlier.and_then(|it| inherit(it, catalog, map));
    let areas = inherited.unwrap_or_else(|| divide(index, catalog, map));
    let idf = garbled::idf_without_garbled(texts, corpus, index, analyzer);
    let names = naming::names(corpus, index, &idf, catalog, analyzer, &areas);
    let mut finest = vec![RegionId(0); map.lattice().cell_count()];
    for (region, area) in areas.iter().enumerate() {
        area.cells.iter().for_each(|cell| finest[cell.index()] = RegionId::at(region));
    }
    let all = areas.iter().zip(names).map(|(area, name)| Region {
        name,
        generated_name: None,
        level: area.level,
        parent: area.parent,
        anchor: anchor(map.lattice(), &area.cells),
        label: commonest_label(catalog, &area.documents),
    });
    Regions { all: all.collect(), finest }
}

/// The tree of `earlier`, with this map's documents in it, unless one of its coarsest is left empty.
fn inherit(earlier: &Regions, catalog: &Catalog, map: &Map) -> Option<Vec<Area>> {
    let mut cells = vec![Vec::new(); earlier.all.len()];
    for cell in map.lattice().cells() {
        earlier.around(cell).for_each(|region| cells[region.index()].push(cell));
    }
    let area = |(region, cells): (&Region, _)| Area {
        former: region.generated().to_owned(),
        ..Area::new(region.level, region.parent, cells, catalog, map)
    };
    let areas: Vec<Area> = earlier.all.iter().zip(cells).map(area).collect();
    let is_void = |it: &Area| it.cells.is_empty() || it.level == 0 && it.documents.is_empty();
    (!areas.is_empty() && !areas.iter().any(is_void)).then_some(areas)
}

/// The tree of areas, level by level.
fn divide(index: &Index, catalog: &Catalog, map: &Map) -> Vec<Area> {
    let content = Content::new(index, catalog, map);
    let area = |level, parent, cells| Area::new(level, parent, cells, catalog, map);
    let parts = |whole: &Area, most: usize| {
        let room = (whole.cells.len() / FEWEST_CELLS).min(whole.documents.len() / FEWEST_DOCUMENTS);
        partition::split(map, &content, &whole.cells, room.clamp(1, most))
    };
    let whole = area(0, None, map.lattice().cells().collect());
    let coarsest = (0.85 * (whole.cells.len() as f32).sqrt()).ceil() as usize;
    let mut areas: Vec<Area> =
        parts(&whole, coarsest.min(MAX_COARSEST)).into_iter().map(|it| area(0, None, it)).collect();
    let mut start = 0;
    while start < areas.len() {
        let splits = parallel::map(areas.len() - start, |at| parts(&areas[start + at], MAX_PARTS));
        for (parent, split) in (start..).zip(splits) {
            let level = areas[parent].level + 1;
            if split.len() > 1 {
                areas.extend(
                    split.into_iter().map(|it| area(level, Some(RegionId::at(parent)), it)),
                );
            }
            start = parent + 1;
        }
    }
    areas
}

/// The point of an area that has most room around it, and among those is nearest its middle.
fn anchor(lattice: Lattice, cells: &[CellId]) -> Point {
    let inside = |cell: &CellId| cells.binary_search(cell).is_ok();
    let centres = || cells.iter().map(|&cell| lattice.centre(cell));
    let middle = Point {
        x: centres().map(|it| it.x).sum::<f32>() / cells.len() as f32,
        y: centres().map(|it| it.y).sum::<f32>() / cells.len() as f32,
    };
    let is_rim =
        |cell: CellId| lattice.sides(cell).iter().any(|it| !it.as_ref().is_some_and(inside));
    let rim: Vec<Point> =
        cells.iter().filter(|&&it| is_rim(it)).map(|&it| lattice.centre(it)).collect();
    let merit = |point: &Point| {
        let room = rim.iter().map(|it| it.distance_squared(*point)).fold(f32::MAX, f32::min);
        room.sqrt() - 0.6 * middle.distance_squared(*point).sqrt()
    };
    let own_middle = lattice.cell_at(middle).filter(inside).map(|_| middle);
    let merits = centres().chain(own_middle).map(|point| (merit(&point), point));
    merits.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(middle, |it| it.1)
}

fn commonest_label(catalog: &Catalog, documents: &[DocId]) -> Option<LabelId> {
    let mut labels: Vec<LabelId> =
        documents.iter().filter_map(|it| catalog.labels[it.index()]).collect();
    labels.sort_unstable();
    labels.chunk_by(|a, b| a == b).rev().max_by_key(|run| run.len()).map(|run| run[0])
}
