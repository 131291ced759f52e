//! The named areas of the map.

use serde::Serialize;

use super::{Section, Shape};
use crate::ids::{CellId, LabelId, RegionId};
use crate::som::Point;

/// A named area of touching cells.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Region {
    /// What readers see: the owner's name for it, or else the generated one. It is empty where the
    /// documents have no word to name it by.
    pub name: String,
    /// The generated name, if the owner has replaced it.
    pub generated_name: Option<String>,
    /// 0 for the coarsest regions, 1 for their parts, and so on.
    pub level: u8,
    /// The region that it is a part of.
    pub parent: Option<RegionId>,
    /// A point well inside it, for its name.
    pub anchor: Point,
    /// The commonest label of its documents.
    pub label: Option<LabelId>,
}

/// A tree of regions. The coarsest share the whole map among them, and the parts of a region share
/// its cells. A region too small to divide has no parts and stands for itself at finer levels.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Regions {
    /// By ascending level.
    pub(crate) all: Vec<Region>,
    /// Each cell's finest region.
    pub(crate) finest: Vec<RegionId>,
}

impl Regions {
    /// Every region, indexed by [`RegionId`], the coarsest first.
    pub fn all(&self) -> &[Region] {
        &self.all
    }

    /// One region.
    pub fn get(&self, region: RegionId) -> &Region {
        &self.all[region.index()]
    }

    /// The number of levels.
    pub fn levels(&self) -> u8 {
        self.all.last().map_or(0, |region| region.level + 1)
    }

    /// The regions that hold `cell`, from the finest to the coarsest.
    pub fn around(&self, cell: CellId) -> impl Iterator<Item = RegionId> {
        let finest = self.finest.get(cell.index()).copied();
        std::iter::successors(finest, |&region| self.get(region).parent)
    }

    /// The region that stands for `cell` at `level`.
    pub fn at(&self, cell: CellId, level: u8) -> Option<RegionId> {
        self.around(cell).find(|&region| self.get(region).level <= level)
    }

    /// The cells of a region.
    pub fn cells(&self, region: RegionId) -> impl Iterator<Item = CellId> {
        let cells = (0..self.finest.len()).map(CellId::at);
        cells.filter(move |&cell| self.around(cell).any(|it| it == region))
    }
}

impl Section for Regions {
    fn is_sound(&self, shape: Shape) -> bool {
        let fits = |region: &Region| {
            let level = match region.parent {
                Some(parent) => self.all.get(parent.index()).and_then(|it| it.level.checked_add(1)),
                None => Some(0),
            };
            level == Some(region.level)
                && region.level < u8::MAX
                && region.anchor.x.is_finite()
                && region.anchor.y.is_finite()
                && region.label.is_none_or(|label| label.index() < shape.labels)
        };
        self.all.iter().all(fits)
            && self.all.is_sorted_by_key(|region| region.level)
            && self.finest.len() == if self.all.is_empty() { 0 } else { shape.cells }
            && self.finest.iter().all(|region| region.index() < self.all.len())
    }
}
