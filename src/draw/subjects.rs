//! The Subjects view: each region in a wash whose hue follows from its place, so that neighbouring
//! subjects look related.
//!
//! Colour tells nothing here that the gaps, rims and names do not, and the hue runs from blue to
//! yellow along the map's length, which readers with red-green colour blindness see too.

use super::shape::point;
use super::tiles::region_margin;
use super::tinting::{Inks, Tinting, tell_apart};
use super::{Colour, Figure, Key, Legend, MapSpace, Palette, Ramp, Sign, outline};
use crate::Atlas;
use crate::ids::{CellId, DocId};
use crate::som::{Lattice, Point};

/// How far a cell's hue moves from its region's towards that of its own part of the region.
const DRIFT: f32 = 0.9;
/// Every hue is moved this far towards yellow, as a wash is on cream paper.
const WARMTH: f32 = 0.14;
/// The width of the band of deeper colour inside a region's rim, in the region's margins.
const BAND: f32 = 2.0;

pub(super) fn tinting(
    atlas: &Atlas,
    space: MapSpace,
    members: &[Vec<DocId>],
    palette: &Palette,
) -> Tinting {
    let (lattice, regions, wash) = (space.lattice, atlas.regions(), &palette.wash);
    // An atlas with no regions is drawn as one.
    let owner = |cell, level| regions.at(cell, level).map_or(0, |it| it.index());
    let count = regions.all().iter().filter(|it| it.level == 0).count().max(1);
    let cells_at = |level| {
        let mut cells = vec![Vec::new(); regions.all().len().max(1)];
        lattice.cells().for_each(|cell| cells[owner(cell, level)].push(cell));
        cells
    };
    let [coarse, fine] = [0, 1].map(cells_at);
    let [places, parts] =
        [&coarse, &fine].map(|all| Vec::from_iter(all.iter().map(|it| place(lattice, it))));
    let owners: Vec<_> = lattice.cells().map(|cell| Some(owner(cell, 0))).collect();
    let hues: Vec<Point> = places[..count].iter().map(|&it| hue(it)).collect();
    let tones = tell_apart(lattice, &owners, count, &wash.tones);

    let usual = atlas.catalog().document_count().div_ceil(lattice.cell_count());
    let tint = |cell: CellId| {
        let (region, held) = (owner(cell, 0), members[cell.index()].len());
        let hue = hues[region] + (parts[owner(cell, 1)] - places[region]) * DRIFT;
        let fading = match held {
            0 => 0.5,
            _ if 2 * held <= usual => 0.18,
            _ => 0.0,
        };
        let lightness = tones[region] + (wash.faint - tones[region]) * fading;
        colour(hue, [lightness, wash.chroma * (1.0 - 0.8 * fading)])
    };
    let inks: Vec<Inks> = (hues.iter())
        .map(|&hue| Inks { dot: colour(hue, wash.line), name: colour(hue, wash.text) })
        .collect();

    let mut lines = Vec::new();
    for (cells, ink) in coarse.iter().zip(&inks) {
        let (rings, margin) = (outline::around(space, cells), region_margin(lattice));
        let inset = |distance| Vec::from_iter(rings.iter().map(|it| outline::inset(it, distance)));
        let (rim, mut band) = (inset(margin), inset(margin * (1.0 + BAND)));
        band.iter_mut().for_each(|ring| ring.reverse());
        band.extend_from_slice(&rim);
        lines.push(Figure::Polygons(band).filled(ink.dot.faded(0.13)));
        lines.push(Figure::Polygons(rim).stroked(ink.dot.faded(0.6), 0.7));
    }

    let along = |step| hue(point((step as f32 - 3.0) / 3.0, -0.5));
    let ramp = (0..7).map(|step| colour(along(step), [wash.tones[2], wash.chroma])).collect();
    let key = |sign, text: &str| Key { sign, text: text.into() };
    let legend = Legend {
        ramp: Ramp::new("", ramp, "Like colours, related subjects"),
        keys: vec![
            key(Sign::Dot, &format!("One {}", atlas.about().noun[0])),
            key(Sign::Gap, "Wider gap, bigger change"),
        ],
        colours: (0..count).map(|it| colour(hues[it], [tones[it], wash.chroma])).collect(),
        ..Legend::default()
    };
    Tinting {
        cells: lattice.cells().map(tint).collect(),
        inks: lattice.cells().map(|cell| inks[owner(cell, 0)]).collect(),
        lines,
        legend,
        ..Tinting::default()
    }
}

/// The middle of some cells, from −1 to 1 along each side of the lattice. It is the same on a turned
/// map, so a region has one colour on every screen.
fn place(lattice: Lattice, cells: &[CellId]) -> Point {
    let sum = cells.iter().fold(Point::default(), |sum, &cell| sum + lattice.centre(cell));
    let (mean, far) =
        (sum * (cells.len().max(1) as f32).recip(), lattice.point_at_fraction(1.0, 1.0));
    let middle = lattice.point_at_fraction(0.5, 0.5);
    point((mean.x - middle.x) / (far.x - middle.x), (mean.y - middle.y) / (far.y - middle.y))
}

/// The hue of a place, as its direction from the map's middle. Near the middle, where all hues meet,
/// it is shorter than 1 and so greyer.
fn hue(place: Point) -> Point {
    let distance = place.distance_squared(Point::default()).sqrt().max(0.01);
    place * ((0.6 + 0.6 * distance).min(1.0) / distance)
}

fn colour(hue: Point, [lightness, chroma]: [f32; 2]) -> Colour {
    Colour::oklab(lightness, chroma * hue.y, chroma * (hue.x + WARMTH))
}
