//! A political map: each cell in the colour of its commonest label or value, paler the more mixed
//! it is.

use super::field::{Field, capitalised};
use super::places::{Area, Tier};
use super::tinting::{Tinting, tell_apart};
use super::{Legend, MapSpace, Palette, Ramp, Swatch, outline};
use crate::Atlas;
use crate::ids::{CellId, DocId};
use crate::som::Lattice;

/// How strongly a cell is tinted when its commonest value has up to a quarter, a half, three
/// quarters and all of its documents.
const TINTS: [f32; 4] = [0.22, 0.42, 0.68, 1.0];

/// The colours of a field's values, and the areas in which the map names them. A facet with a swatch
/// for each value has no such areas, and leaves the regions their names.
pub(super) fn tinting(
    atlas: &Atlas,
    field: Field,
    space: MapSpace,
    members: &[Vec<DocId>],
    palette: &Palette,
) -> (Tinting, Option<Tier>) {
    let count = field.values.len();
    let shares: Vec<_> =
        members.iter().map(|it| field.commonest(&mut it.iter().copied())).collect();
    let owners: Vec<Option<usize>> = shares.iter().map(|it| it.map(|it| it.0)).collect();
    let colours = tell_apart(space.lattice, &owners, count, &palette.labels);
    let tint = |&(value, share): &(usize, f32)| {
        let step = ((share * 4.0).ceil() as usize).clamp(1, 4) - 1;
        palette.blank.towards(colours[value], TINTS[step])
    };
    let cells = shares.iter().map(|it| it.as_ref().map_or(palette.blank, tint)).collect();
    let own = |document| match field.of(document) {
        &[only] => Some(colours[only as usize]),
        _ => None,
    };
    let documents = atlas.catalog().documents().map(own).collect();

    let grey = palette.ink.towards(palette.paper, 0.45);
    let tints = TINTS.map(|tint| palette.blank.towards(grey, tint)).to_vec();
    let few = count <= palette.labels.len();
    let mut legend = Legend { named: !(few && field.is_facet()), ..Legend::default() };
    let [one, many] = if field.is_facet() {
        legend.title = capitalised(field.name);
        ["value", "values"]
    } else {
        atlas.about().label_noun.each_ref().map(String::as_str)
    };
    legend.ramp = Ramp::new("Mixed", tints, &format!("One {one}"));
    if few {
        let swatch = |value| Swatch { colour: colours[value], text: field.name_of(value) };
        legend.swatches = (0..count).map(swatch).collect();
    } else {
        legend.notes.push(format!("{count} {many} share these colours"));
    }
    legend.colours = colours;
    let tier = legend.named.then(|| named_stretches(field, space, &owners, !few));
    (Tinting { cells, documents, legend, ..Tinting::default() }, tier)
}

/// Each value's larger stretches, with borders around all stretches if colours must be `shared`.
fn named_stretches(field: Field, space: MapSpace, owners: &[Option<usize>], shared: bool) -> Tier {
    let stretches = stretches(space.lattice, owners);
    let mut largest = vec![0; field.values.len()];
    for (value, cells) in &stretches {
        largest[*value] = cells.len().max(largest[*value]);
    }
    let areas = stretches
        .iter()
        .filter(|(value, cells)| cells.len() >= largest[*value].min(4.max(largest[*value] / 2)))
        .map(|(value, cells)| Area::new(space, &field.name_of(*value), "", cells));
    let bordered = stretches.iter().filter(|_| shared).map(|it| &it.1[..]);
    Tier::new(areas.collect(), outline::between(space, bordered, &|_, _| true))
}

/// The groups of touching cells that have one owner.
fn stretches(lattice: Lattice, owners: &[Option<usize>]) -> Vec<(usize, Vec<CellId>)> {
    let mut unvisited = owners.to_vec();
    let grow = |first: CellId| {
        let value = unvisited[first.index()].take()?;
        let (mut cells, mut done) = (vec![first], 0);
        while let Some(&cell) = cells.get(done) {
            let joins = |it: &CellId| unvisited[it.index()].take_if(|it| *it == value).is_some();
            cells.extend(lattice.neighbours(cell).filter(joins));
            done += 1;
        }
        Some((value, cells))
    };
    lattice.cells().filter_map(grow).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_in_two_places_has_two_stretches() {
        let found =
            stretches(Lattice::new(1, 5).unwrap(), &[Some(0), Some(0), None, Some(0), Some(1)]);
        let sizes: Vec<_> = found.iter().map(|(value, cells)| (*value, cells.len())).collect();
        assert_eq!(sizes, [(0, 2), (0, 1), (1, 1)]);
    }
}
