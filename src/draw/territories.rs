//! A political map: each cell in the colour of its commonest label, paler the more mixed it is.

use super::places::{Area, Tier};
use super::scene::Tinting;
use super::{Colour, Key, Legend, MapSpace, Palette, Ramp, outline};
use crate::Atlas;
use crate::ids::{CellId, DocId, LabelId};
use crate::som::Lattice;

/// How strongly a cell is tinted when its commonest label has up to a quarter, a half, three
/// quarters and all of its documents.
const TINTS: [f32; 4] = [0.22, 0.42, 0.68, 1.0];

/// The labels on the map.
pub(super) struct Territories {
    pub tinting: Tinting,
    /// The stretches of touching cells that have the same commonest label.
    pub tier: Tier,
}

/// The commonest label among documents, and its share of those that have a label.
pub(super) fn dominant(
    atlas: &Atlas,
    documents: &mut dyn Iterator<Item = &DocId>,
) -> Option<(LabelId, f32)> {
    let mut counts = vec![0u32; atlas.catalog().label_names.len()];
    for label in documents.filter_map(|document| atlas.catalog().labels[document.index()]) {
        counts[label.index()] += 1;
    }
    // Of equals the last wins, and that is the rarer label, which has fewer chances to be seen.
    let (label, &most) = counts.iter().enumerate().max_by_key(|it| it.1).filter(|it| *it.1 > 0)?;
    Some((LabelId::at(label), most as f32 / counts.iter().sum::<u32>() as f32))
}

pub(super) fn survey(
    atlas: &Atlas,
    space: MapSpace,
    members: &[Vec<DocId>],
    palette: &Palette,
) -> Territories {
    let names = &atlas.catalog().label_names;
    let shares: Vec<_> = members.iter().map(|it| dominant(atlas, &mut it.iter())).collect();
    let owners: Vec<Option<LabelId>> = shares.iter().map(|it| it.map(|it| it.0)).collect();
    let colours = assign_colours(space.lattice, &owners, names.len(), &palette.labels);
    let tint = |&(label, share): &(LabelId, f32)| {
        let step = ((share * 4.0).ceil() as usize).clamp(1, 4) - 1;
        palette.blank.towards(colours[label.index()], TINTS[step])
    };
    let cells = shares.iter().map(|it| it.as_ref().map_or(palette.blank, tint)).collect();

    let grey = palette.ink.towards(palette.paper, 0.45);
    let tints = TINTS.map(|tint| palette.blank.towards(grey, tint)).to_vec();
    let [one, many] = &atlas.about().label_noun;
    let ramp = Ramp::new("Mixed", tints, &format!("One {one}"));
    let mut legend = Legend { ramp, labels: colours.clone(), ..Legend::default() };
    let few = names.len() <= palette.labels.len();
    if few {
        let key = |(text, &colour): (&String, _)| Key { colour, text: text.clone() };
        legend.keys = names.iter().zip(&colours).map(key).collect();
    } else {
        legend.notes.push(format!("{} {many} share these colours", names.len()));
    }

    let stretches = stretches(space.lattice, &owners);
    let mut largest = vec![0; names.len()];
    for (label, cells) in &stretches {
        largest[label.index()] = cells.len().max(largest[label.index()]);
    }
    let areas = stretches
        .iter()
        .filter(|(label, cells)| {
            cells.len() >= largest[label.index()].min(4.max(largest[label.index()] / 2))
        })
        .map(|(label, cells)| Area::new(space, &names[label.index()], "", cells));
    let borders = outline::between(space, stretches.iter().map(|it| &it.1[..]));
    let tier = Tier::new(areas.collect(), if few { Vec::new() } else { borders });
    Territories { tinting: Tinting { cells, legend, lines: Vec::new() }, tier }
}

/// The groups of touching cells that have one owner.
fn stretches(lattice: Lattice, owners: &[Option<LabelId>]) -> Vec<(LabelId, Vec<CellId>)> {
    let mut unvisited = owners.to_vec();
    let grow = |first: CellId| {
        let label = unvisited[first.index()].take()?;
        let (mut cells, mut done) = (vec![first], 0);
        while let Some(&cell) = cells.get(done) {
            let joins = |it: &CellId| unvisited[it.index()].take_if(|it| *it == label).is_some();
            cells.extend(lattice.neighbours(cell).filter(joins));
            done += 1;
        }
        Some((label, cells))
    };
    lattice.cells().filter_map(grow).collect()
}

/// Gives each label, the commonest first, the colour that it borders least and, of those, the least
/// used. While colours last, each label thus has its own.
fn assign_colours(
    lattice: Lattice,
    owners: &[Option<LabelId>],
    labels: usize,
    choices: &[Colour],
) -> Vec<Colour> {
    let mut earlier_neighbours = vec![Vec::new(); labels];
    for (a, b) in lattice.edges() {
        if let Some((a, b)) = owners[a.index()].zip(owners[b.index()]).filter(|(a, b)| a != b) {
            earlier_neighbours[a.max(b).index()].push(a.min(b));
        }
    }
    let mut uses = vec![0u32; choices.len()];
    let mut chosen: Vec<usize> = Vec::with_capacity(labels);
    for neighbours in earlier_neighbours {
        let clashes = |choice| neighbours.iter().filter(|it| chosen[it.index()] == choice).count();
        let best = (0..choices.len()).min_by_key(|&it| (clashes(it), uses[it])).unwrap_or(0);
        uses[best] += 1;
        chosen.push(best);
    }
    chosen.into_iter().map(|choice| choices[choice]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn touching_labels_differ_in_colour_however_many_there_are() {
        let lattice = Lattice::new(14, 20).unwrap();
        let owners: Vec<_> = lattice.cells().map(|it| Some(LabelId(it.0 * 37 % 280))).collect();
        let colours = assign_colours(lattice, &owners, 280, &Palette::new(false).labels);
        let colour = |cell: CellId| colours[owners[cell.index()].unwrap().index()];
        assert!(lattice.edges().all(|(a, b)| colour(a) != colour(b)));
    }

    #[test]
    fn a_label_in_two_places_has_two_stretches() {
        let owners = [Some(0), Some(0), None, Some(0), Some(1)].map(|it| it.map(LabelId));
        let found = stretches(Lattice::new(1, 5).unwrap(), &owners);
        let sizes: Vec<_> = found.iter().map(|(label, cells)| (label.0, cells.len())).collect();
        assert_eq!(sizes, [(0, 2), (0, 1), (1, 1)]);
    }
}
