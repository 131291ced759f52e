//! Everything about a view that stays the same while the camera moves.

use std::sync::Arc;

use serde::Deserialize;

use super::places::{self, Tier, ascending};
use super::shape::batch;
use super::terrain::Relief;
use super::{
    Colour, Figure, Legend, MapSpace, Palette, Plane, Shape, outline, planes, territories,
};
use crate::error::QueryError;
use crate::ids::{CellId, DocId};
use crate::{Atlas, Result};

/// What the colour of a cell shows.
#[derive(Debug, Clone, Default, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Colouring {
    /// How much it differs from its neighbours.
    #[default]
    Terrain,
    /// Its commonest label, and how mixed it is.
    Labels,
    /// The strength of one to three words, or of the match with a text.
    Planes(Vec<Plane>),
}

/// A way of showing an atlas.
#[derive(Debug, Clone, Default, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct View {
    /// What colour shows.
    pub colouring: Colouring,
    /// Whether a hexagon's area shows its number of documents.
    pub density: bool,
    /// Whether each region's commonest label is written under its name.
    pub captions: bool,
    /// The documents that pass the reader's filters, if there are any.
    pub kept: Option<Vec<DocId>>,
    /// Whether the surroundings are dark.
    pub dark: bool,
    /// Whether the map is turned for an upright screen.
    pub turned: bool,
}

/// What a colouring yields.
pub(super) struct Tinting {
    /// Each cell's colour.
    pub cells: Vec<Colour>,
    /// What is drawn over the cells.
    pub lines: Vec<Shape>,
    pub legend: Legend,
}

/// The size of a hexagon that leaves a hairline between it and the next.
const TILE: f32 = 0.955;

/// An atlas as one view shows it.
#[derive(Debug, Clone)]
pub struct Scene {
    /// How the lattice is laid out.
    pub space: MapSpace,
    /// The inks.
    pub palette: &'static Palette,
    /// The coloured ground, in map space, from the bottom up.
    pub ground: Vec<Shape>,
    /// What the colours mean.
    pub legend: Legend,
    /// For each cell, the documents that get a dot: those that pass the filters, one for each spot.
    pub(super) dots: Vec<Vec<DocId>>,
    /// The mean distance between dots in the cells that have any, in lattice units.
    pub(super) spacing: f32,
    /// Whether hexagons have different sizes, among which small dots would be clutter.
    pub(super) density: bool,
    /// Named areas, from the coarsest to the finest.
    pub(super) tiers: Vec<Arc<Tier>>,
    regions: Regions,
}

/// The regions as they are drawn, and what they follow from. Tracing them takes longer than all the
/// rest of a word map.
#[derive(Debug, Clone)]
struct Regions {
    tiers: Vec<Arc<Tier>>,
    /// Whether the map is turned, whether there are captions, and which documents are kept.
    basis: (bool, bool, Option<Vec<DocId>>),
}

impl Scene {
    /// Lays out a view of an atlas.
    pub fn new(atlas: &Atlas, view: &View) -> Result<Self> {
        Self::lay_out(atlas, view, None)
    }

    /// Lays out another view of the same atlas, with whatever can be kept from this one.
    pub fn with_view(&self, atlas: &Atlas, view: &View) -> Result<Self> {
        Self::lay_out(atlas, view, Some(&self.regions))
    }

    fn lay_out(atlas: &Atlas, view: &View, earlier: Option<&Regions>) -> Result<Self> {
        let space = MapSpace { lattice: atlas.lattice(), turned: view.turned };
        let palette = Palette::new(view.dark);
        let members = members(atlas, view.kept.as_deref())?;
        let captions = view.captions || view.colouring == Colouring::Labels;
        let basis = (view.turned, captions, view.kept.clone());
        let regions = earlier.filter(|it| it.basis == basis).cloned().unwrap_or_else(|| {
            let tiers = places::regions(atlas, space, &members, captions)
                .into_iter()
                .map(Arc::new)
                .collect();
            Regions { tiers, basis }
        });
        let mut tiers = regions.tiers.clone();
        let mut ground = None;
        let Tinting { cells, lines, mut legend } = match &view.colouring {
            Colouring::Terrain => {
                let relief = Relief::new(space, atlas.map().terrain());
                ground = (!view.density).then(|| relief.shapes(palette));
                relief.tinting(palette)
            }
            Colouring::Labels => {
                let found = territories::survey(atlas, space, &members, palette);
                // The labels' own names come first; finer regions follow as the reader zooms in.
                tiers.retain(|tier| tier.areas.len() > 2 * found.tier.areas.len());
                tiers.insert(0, Arc::new(found.tier));

                found.tinting
            }
            Colouring::Planes(planes) => planes::tinting(space, planes, palette)?,
        };

        let mut ground = ground.unwrap_or_else(|| {
            let sizes = if view.density { sizes(&members) } else { vec![TILE; members.len()] };
            let drawn = space.lattice.cells().filter(|cell| sizes[cell.index()] > 0.0);
            batch(drawn.map(|it| (cells[it.index()], space.hexagon(it, sizes[it.index()]))))
        });
        let all: Vec<CellId> = space.lattice.cells().collect();
        if view.density {
            let land = Figure::Polygons(outline::around(space, &all));
            let edges =
                ground.iter().map(|it| it.figure.clone().stroked(palette.ink.faded(0.3), 0.5));
            ground.extend(edges.collect::<Vec<_>>());
            ground.insert(0, land.filled(palette.blank.faded(0.5)));
            legend.notes.push(format!("Larger hexagons hold more {}", atlas.about().noun[1]));
        } else if view.kept.is_some() {
            // The lowest terrace reaches further out than the cells do.
            let mut veil = match &ground[0] {
                Shape { figure: Figure::Polygons(land), shadow: Some(_), .. } => land.clone(),
                _ => outline::around(space, &all),
            };
            // Its shadow falls further out still.
            ground.push(Figure::Polygons(veil.clone()).stroked(palette.paper.faded(0.74), 4.0));
            let held: Vec<_> =
                all.into_iter().filter(|it| !members[it.index()].is_empty()).collect();
            let holes = outline::around(space, &held).into_iter();
            veil.extend(holes.map(|ring| ring.into_iter().rev().collect()));
            ground.push(Figure::Polygons(veil).filled(palette.paper.faded(0.74)));
        }
        ground.extend(lines);

        let dots: Vec<_> = members.iter().map(|it| one_for_each_spot(atlas, it)).collect();
        let count = dots.iter().map(Vec::len).sum::<usize>().max(1);
        let occupied = dots.iter().filter(|it| !it.is_empty()).count().max(1);
        let spacing = (occupied as f32 / count as f32).sqrt();
        Ok(Self {
            space,
            palette,
            ground,
            legend,
            dots,
            spacing,
            density: view.density,
            tiers,
            regions,
        })
    }
}

/// Each cell's documents among those that are kept.
fn members(atlas: &Atlas, kept: Option<&[DocId]>) -> Result<Vec<Vec<DocId>>> {
    let count = atlas.catalog().document_count();
    let mut is_kept = vec![kept.is_none(); count];
    for document in kept.unwrap_or_default() {
        let unknown = || QueryError::NoSuchNumber { what: "document", count };
        *is_kept.get_mut(document.index()).ok_or_else(unknown)? = true;
    }
    let of = |cell| atlas.map().members(cell).iter().copied().filter(|it| is_kept[it.index()]);
    Ok(atlas.lattice().cells().map(|cell| of(cell).collect()).collect())
}

/// Leaves out each copy whose original is in the list, which is in input order.
fn one_for_each_spot(atlas: &Atlas, documents: &[DocId]) -> Vec<DocId> {
    let same_as = |document: &DocId| atlas.catalog().same_as[document.index()];
    let covered = |it: &DocId| same_as(it).is_some_and(|it| documents.binary_search(&it).is_ok());
    documents.iter().copied().filter(|it| !covered(it)).collect()
}

/// Hexagon sizes whose areas follow the counts. The fullest few are capped, or one crowd of
/// near-copies would shrink all the rest.
fn sizes(members: &[Vec<DocId>]) -> Vec<f32> {
    let mut counts: Vec<f32> = members.iter().map(|it| it.len() as f32).collect();
    counts.retain(|&count| count > 0.0);
    let full = ascending(counts.iter().copied()).nth(counts.len() * 97 / 100);
    let full = full.map_or(1.0, |at| counts[at]);
    members.iter().map(|it| TILE * (it.len() as f32 / full).min(1.0).sqrt()).collect()
}
