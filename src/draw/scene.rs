//! Everything about a view that stays the same while the camera moves.

use std::sync::Arc;

use serde::Deserialize;

use super::dots::Dots;
use super::field::Field;
use super::numbers::sorted;
use super::places::{self, Tier};
use super::shape::batch;
use super::terrain::Relief;
use super::tiles::tiles;
use super::tinting::{Inks, Tinting};
use super::{
    Camera, Figure, Legend, MapSpace, Palette, Plane, Shape, outline, planes, scale, subjects,
    values,
};
use crate::error::QueryError;
use crate::ids::{CellId, DocId};
use crate::som::Point;
use crate::{Atlas, Result};

/// What the colour of a cell shows.
#[derive(Debug, Clone, Default, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Colouring {
    /// The region that it is in.
    #[default]
    Subjects,
    /// How much it differs from its neighbours.
    Terrain,
    /// Its commonest label, and how mixed it is.
    Labels,
    /// The facet of this name: the mean if its values are numbers, and else as for labels.
    Facet(String),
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

/// The size of a hexagon that leaves a hairline between it and the next.
const PLAIN: f32 = 0.955;

/// An atlas as one view shows it.
#[derive(Debug, Clone)]
pub struct Scene {
    /// How the lattice is laid out.
    pub space: MapSpace,
    /// The inks.
    pub palette: &'static Palette,
    /// The coloured ground, in map space, from the bottom up.
    pub ground: Vec<Shape>,
    /// The outline that the ground must be clipped to, if it reaches beyond the cells.
    pub clip: Option<Shape>,
    /// What the colours mean.
    pub legend: Legend,
    pub(super) dots: Dots,
    /// The colours of what is drawn on each cell.
    pub(super) inks: Vec<Inks>,
    /// Named areas, from the coarsest to the finest.
    pub(super) tiers: Vec<Arc<Tier>>,
    /// Whether gaps in the ground set the first tier's areas apart, so that they need no borders.
    pub(super) gapped: bool,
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

    /// Whether dots are so small at this scale that they belong to the ground, where a painter can
    /// keep them between frames. Larger ones are part of each frame.
    pub fn is_stippled(&self, scale: f32) -> bool {
        self.dots.are_stipple(scale)
    }

    /// Those small dots as a camera sees them, in pixels.
    pub fn stipple(&self, camera: Camera) -> Vec<Shape> {
        self.dots.shapes(&self.dots.in_sight(self.space, camera), camera.scale, self.palette)
    }

    /// The scale at which documents get their titles.
    pub fn title_scale(&self) -> f32 {
        self.dots.title_scale()
    }

    fn lay_out(atlas: &Atlas, view: &View, earlier: Option<&Regions>) -> Result<Self> {
        let space = MapSpace { lattice: atlas.lattice(), turned: view.turned };
        let palette = Palette::new(view.dark);
        let members = members(atlas, view.kept.as_deref())?;
        let captions = view.captions || view.colouring == Colouring::Labels;
        let basis = (view.turned, captions, view.kept.clone());
        let regions = earlier.filter(|it| it.basis == basis).cloned().unwrap_or_else(|| {
            let tiers = places::regions(atlas, space, &members, captions);
            Regions { tiers: tiers.into_iter().map(Arc::new).collect(), basis }
        });

        let mut terraces = None;
        let by_value = |field| values::tinting(atlas, field, space, &members, palette);
        let (tinting, own_tier) = match &view.colouring {
            Colouring::Subjects => (subjects::tinting(atlas, space, &members, palette), None),
            Colouring::Terrain => {
                let relief = Relief::new(space, atlas.map().terrain());
                terraces = (!view.density).then(|| relief.shapes(palette));
                (relief.tinting(palette), None)
            }
            Colouring::Labels => by_value(Field::labels(atlas)),
            Colouring::Facet(name) => {
                let field = Field::facet(atlas, name)?;
                let scaled = scale::tinting(atlas, field, &members, palette);
                scaled.map_or_else(|| by_value(field), |it| (it, None))
            }
            Colouring::Planes(planes) => (planes::tinting(space, planes, palette)?, None),
        };
        let Tinting { cells: colours, mut inks, documents, lines, mut legend } = tinting;
        inks.resize(colours.len(), Inks { dot: palette.ink, name: palette.ink });
        legend.callouts = palette.areas.to_vec();

        let gapped = terraces.is_none() && own_tier.is_none();
        let mut tiers = regions.tiers.clone();
        if let Some(own) = own_tier {
            // The values' own names come first; finer regions follow as the reader zooms in.
            tiers.retain(|tier| tier.areas.len() > 2 * own.areas.len());
            tiers.insert(0, Arc::new(own));
        }

        let all: Vec<CellId> = space.lattice.cells().collect();
        let clip = terraces
            .is_some()
            .then(|| Figure::Polygons(outline::around(space, &all)).filled(palette.paper));
        let mut ground = terraces.unwrap_or_else(|| {
            let plain = || all.iter().map(|&cell| space.hexagon(cell, PLAIN)).collect();
            let tiles: Vec<Vec<Point>> = if gapped { tiles(atlas, space) } else { plain() };
            if !view.density {
                return batch(colours.iter().copied().zip(tiles));
            }
            legend.notes.push(format!("Larger hexagons hold more {}", atlas.about().noun[1]));
            // The whole tile stays in sight under the sized one, since it is what a click picks.
            let mut ground = vec![Figure::Polygons(tiles).filled(palette.blank)];
            let sized = all.iter().zip(sizes(&members)).filter(|it| it.1 > 0.0);
            for shape in
                batch(sized.map(|(&it, size)| (colours[it.index()], space.hexagon(it, size))))
            {
                let edge = shape.figure.clone().stroked(palette.ink.faded(0.3), 0.5);
                ground.extend([shape, edge]);
            }
            ground
        });
        ground.extend(lines);
        if view.kept.is_some() && !view.density {
            let emptied: Vec<_> =
                all.into_iter().filter(|it| members[it.index()].is_empty()).collect();
            let veil = Figure::Polygons(outline::around(space, &emptied));
            ground.push(veil.filled(palette.paper.faded(0.74)));
        }

        let mut dots = Dots::new(atlas, space, &members, &inks, &documents);
        if view.density {
            dots.show_only_with_titles();
            legend.keys.clear();
        } else if view.colouring == Colouring::Subjects {
            dots.show_from_afar();
        }
        Ok(Self { space, palette, ground, clip, legend, dots, inks, tiers, gapped, regions })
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

/// Hexagon sizes whose areas follow the counts. The fullest few are capped, or one crowd of
/// near-copies would shrink all the rest.
fn sizes(members: &[Vec<DocId>]) -> Vec<f32> {
    const LARGEST: f32 = 0.88;
    let counts = members.iter().filter(|it| !it.is_empty()).map(|it| it.len() as f32);
    let counts = sorted(&Vec::from_iter(counts));
    let full = counts.get(counts.len() * 97 / 100).unwrap_or(&1.0);
    members.iter().map(|it| LARGEST * (it.len() as f32 / full).min(1.0).sqrt()).collect()
}
