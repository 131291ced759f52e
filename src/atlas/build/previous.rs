//! What next term's map takes from this term's.

use crate::atlas::counterparts::counterparts;
use crate::atlas::sections::Regions;
use crate::error::BuildError;
use crate::som::{Lattice, Point};
use crate::{Atlas, Collection, Result};

/// The earlier lattice, unless the collection has since more than doubled or halved.
pub fn lattice(previous: &Atlas, documents: usize) -> Option<Lattice> {
    let placed = |&it: &_| {
        previous.catalog.original(it) == it
            && !previous.is_shell(it)
            && previous.map.spot(it).is_some()
    };
    let before = previous.catalog.documents().filter(placed).count();
    (before / 2..=2 * before).contains(&documents).then(|| previous.lattice())
}

/// Where each of the `trained` documents stood, stretched onto `lattice`.
pub fn anchors(
    previous: &Atlas,
    collection: &Collection,
    trained: &[usize],
    lattice: Lattice,
) -> Result<Vec<Option<Point>>> {
    let counterparts = counterparts(previous, collection);
    let anchor = |&document: &usize| {
        let spot = previous.map.spot(counterparts[document]?)?;
        Some(lattice.stretched_from(previous.lattice(), spot.point))
    };
    let anchors: Vec<Option<Point>> = trained.iter().map(anchor).collect();
    let kept = anchors.iter().flatten().count();
    if 10 * kept < trained.len() {
        return Err(BuildError::TooFewShared { shared: kept, documents: trained.len() }.into());
    }
    Ok(anchors)
}

/// The earlier regions, if the lattice is the same and three quarters of the documents were on it.
pub fn regions<'a>(
    previous: &'a Atlas,
    anchors: &[Option<Point>],
    lattice: Lattice,
) -> Option<&'a Regions> {
    let is_much_the_same = 4 * anchors.iter().flatten().count() >= 3 * anchors.len();
    (previous.lattice() == lattice && is_much_the_same).then_some(&previous.regions)
}
