//! Divides a map into nested regions and names them.

mod area;
mod background;
mod candidates;
mod coarsest;
mod content;
mod contest;
mod disciplines;
mod embedded;
mod lettering;
mod meanings;
mod naming;
mod partition;
mod phrases;
mod renaming;
mod sources;
mod unfit;
mod usage;
mod usual_names;

pub(crate) use renaming::OwnNames;
pub use renaming::RegionDocuments;
pub use sources::EmbedTexts;
pub(super) use sources::Sources;

use super::sections::{Catalog, Region, Regions};
use crate::ids::{CellId, DocId, LabelId, RegionId};
use crate::som::{Lattice, Point};
use crate::{Result, parallel};
use area::Area;
use background::Background;
use content::Content;
use lettering::Lettering;
use naming::Namer;
use phrases::Reader;
use usage::Usage;

/// The most parts of any one region.
const MAX_PARTS: usize = 4;

/// The named regions of a map. Given the `earlier` regions of the same lattice, it keeps their
/// borders, and their names as far as those still fit.
pub(super) fn find(sources: &Sources, earlier: Option<&Regions>) -> Result<Regions> {
    let Sources { corpus, catalog, map, analyzer, .. } = sources;
    let inherited = earlier.and_then(|it| inherit(it, sources));
    let is_new = inherited.is_none();
    let ((content, mut areas), (idf, (background, usage))) = parallel::join(
        || {
            let content = Content::new(sources);
            let areas = inherited.unwrap_or_else(|| coarsest::divide(sources, &content));
            (content, areas)
        },
        || {
            let tables = parallel::join(|| Background::new(sources), || Usage::new(corpus));
            (unfit::idf_of_fit_terms(sources), tables)
        },
    );
    let lettering = Lettering::new(corpus, &idf, analyzer.language());
    let reader = Reader::new(corpus, &idf, &lettering, &usage);
    let count = |areas: &[Area]| areas.partition_point(|it| it.level == 0);
    let ranked = candidates::rank(&reader, &background, &areas[..count(&areas)]);
    let contest = coarsest::contest(sources, &content, &background, &lettering, &ranked)?;
    if is_new {
        coarsest::revise(sources, &content, &contest, &mut areas);
        subdivide(&mut areas, sources, &content);
    }
    let (broad, fine) = areas.split_at(count(&areas));
    let (broad, mut ranked) = parallel::join(
        || coarsest::names(&contest, broad),
        || candidates::rank(&reader, &background, fine),
    );
    naming::favour_subjects_of_parts(&mut ranked, fine, broad.len());
    naming::favour_by_meaning(&mut ranked, fine, sources, &lettering)?;

    let mut namer = Namer::new(&lettering, areas.len());
    namer.keep_former(&areas, sources, &idf);
    let own = |at: usize| candidates::rank(&reader, &background, &areas[at..=at]).swap_remove(0);
    // Sections of one course, or messages of one thread, need no better name than their title.
    for (at, area) in areas[..broad.len()].iter().enumerate() {
        if let Some(title) = area.shared_title(sources) {
            let mut phrases = own(at);
            phrases.retain(|it| it.terms.iter().all(|term| title.contains(term)));
            namer.give_best(at, area, phrases);
        }
    }
    for (at, name) in broad.iter().enumerate() {
        let entrants = name.phrases.iter().map(|&it| &contest.entrants[it]);
        let phrases = Vec::from_iter(entrants.map(|it| (&it.terms[..], it.written.clone())));
        // Other regions may have won every phrase that suits this one.
        if !namer.give(at, 0, &phrases) {
            namer.give_best(at, &areas[at], own(at));
        }
    }
    let names = namer.name_parts(ranked, &areas);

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
    Ok(Regions { all: all.collect(), finest })
}

/// The tree of `earlier`, with this map's documents in it, unless one of its coarsest is left empty.
fn inherit(earlier: &Regions, sources: &Sources) -> Option<Vec<Area>> {
    let mut cells = vec![Vec::new(); earlier.all.len()];
    for cell in sources.map.lattice().cells() {
        earlier.around(cell).for_each(|region| cells[region.index()].push(cell));
    }
    let area = |(region, cells): (&Region, _)| Area {
        former: region.generated().to_owned(),
        ..Area::new(region.level, region.parent, cells, sources)
    };
    let areas: Vec<Area> = earlier.all.iter().zip(cells).map(area).collect();
    let is_void = |it: &Area| it.cells.is_empty() || it.level == 0 && it.documents.is_empty();
    (!areas.is_empty() && !areas.iter().any(is_void)).then_some(areas)
}

/// Adds the parts of the coarsest `areas`, and their parts, level by level.
fn subdivide(areas: &mut Vec<Area>, sources: &Sources, content: &Content) {
    let parts =
        |it: &Area| partition::split(sources.map, content, &it.cells, it.room().min(MAX_PARTS));
    let mut start = 0;
    while start < areas.len() {
        let splits = parallel::map(areas.len() - start, |at| parts(&areas[start + at]));
        for (parent, split) in (start..).zip(splits) {
            let level = areas[parent].level + 1;
            let part = |cells| Area::new(level, Some(RegionId::at(parent)), cells, sources);
            if split.len() > 1 {
                areas.extend(split.into_iter().map(part));
            }
            start = parent + 1;
        }
    }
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
