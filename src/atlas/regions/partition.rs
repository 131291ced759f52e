//! Splits an area into parts of touching cells: merges its cells from the cheapest pair up, then
//! evens out the borders.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::content::{Content, Sketch};
use crate::atlas::sections::Map;
use crate::ids::CellId;
use crate::som::Lattice;

/// What one more side in common with a part is worth to a cell on a border, as a cosine.
const SIDE: f32 = 0.03;

/// A part's border with another.
#[derive(Clone, Copy)]
struct Border {
    other: usize,
    /// The number of cell sides in it, and the sum of their heights.
    sides: f32,
    height: f32,
}

struct Part {
    /// Positions in the area's list of cells. A part that has been merged into another has none.
    members: Vec<usize>,
    /// How much its cells count together.
    weight: f32,
    sum: Sketch,
    length: f32,
    borders: Vec<Border>,
}

/// The `count` parts of `cells`, which must be connected and ascending, as each part is.
pub(super) fn split(
    map: &Map,
    content: &Content,
    cells: &[CellId],
    count: usize,
) -> Vec<Vec<CellId>> {
    if count < 2 {
        return vec![cells.to_vec()];
    }
    let lattice = map.lattice();
    let position = |cell: Option<CellId>| cells.binary_search(&cell?).ok();
    let sides: Vec<[Option<usize>; 6]> =
        cells.iter().map(|&it| lattice.sides(it).map(position)).collect();
    let single = |at: usize| {
        let height = |other: usize| map.terrain().border(cells[at], cells[other]);
        let borders = sides[at].iter().flatten();
        let (weight, mut sum) = (content.weight(cells[at]), Sketch::zero());
        sum.add(content.of(cells[at]), weight);
        Part {
            members: vec![at],
            weight,
            length: sum.length(),
            sum,
            borders: borders
                .map(|&other| Border { other, sides: 1.0, height: height(other) })
                .collect(),
        }
    };
    let parts = agglomerate((0..cells.len()).map(single).collect(), count);
    let fit = |cell: CellId, at: usize| content.of(cell).dot(&parts[at].sum) / parts[at].length;
    let members = |part: &Part| part.members.iter().map(|&at| cells[at]).collect();
    even_out(lattice, parts.iter().map(members).collect(), fit)
}

/// Merges touching parts, the cheapest pair first, until `count` are left.
fn agglomerate(mut parts: Vec<Part>, count: usize) -> Vec<Part> {
    // A merged part goes to the end of the list, so an offer holds while both its parts have members.
    let offers = |parts: &[Part], at: usize| {
        let earlier = parts[at].borders.iter().filter(|border| border.other < at);
        let offer = |it: &Border| (cost(&parts[at], &parts[it.other], it).to_bits(), at, it.other);
        earlier.map(offer).map(Reverse).collect::<Vec<_>>()
    };
    let mut queue: BinaryHeap<_> = (0..parts.len()).flat_map(|at| offers(&parts, at)).collect();
    let mut left = parts.len();
    while left > count
        && let Some(Reverse((_, a, b))) = queue.pop()
    {
        if !parts[a].members.is_empty() && !parts[b].members.is_empty() {
            merge(&mut parts, a, b);
            queue.extend(offers(&parts, parts.len() - 1));
            left -= 1;
        }
    }
    parts.retain(|part| !part.members.is_empty());
    parts
}

/// Ward's cost of a merge, with distance measured both by content and by the ridge between the two.
/// It rises for a short border, which makes an ungainly shape.
fn cost(a: &Part, b: &Part, border: &Border) -> f32 {
    let (size_a, size_b) = (a.members.len() as f32, b.members.len() as f32);
    let ward = a.weight * b.weight / (a.weight + b.weight);
    let unlike = (1.0 - a.sum.dot(&b.sum) / (a.length * b.length)).max(0.01);
    let ridge = border.height / border.sides + 0.01;
    let narrowness = (size_a.min(size_b).sqrt() / border.sides).sqrt();
    ward * unlike * unlike * ridge * narrowness.sqrt()
}

fn merge(parts: &mut Vec<Part>, a: usize, b: usize) {
    let (merged, mut sum) = (parts.len(), parts[a].sum.clone());
    sum.add(&parts[b].sum, 1.0);
    let (mut members, mut borders) = (Vec::new(), Vec::<Border>::new());
    for part in [a, b] {
        members.append(&mut parts[part].members);
        for border in std::mem::take(&mut parts[part].borders) {
            if let Some(known) = borders.iter_mut().find(|it| it.other == border.other) {
                known.sides += border.sides;
                known.height += border.height;
            } else if ![a, b].contains(&border.other) {
                borders.push(border);
            }
        }
    }
    for border in &borders {
        let theirs = &mut parts[border.other].borders;
        theirs.retain(|it| ![a, b].contains(&it.other));
        theirs.push(Border { other: merged, ..*border });
    }
    let weight = parts[a].weight + parts[b].weight;
    parts.push(Part { members, weight, length: sum.length(), sum, borders });
}

/// Hands cells on a border to the part that surrounds and fits them best, never cutting one in two.
pub(super) fn even_out(
    lattice: Lattice,
    parts: Vec<Vec<CellId>>,
    fit: impl Fn(CellId, usize) -> f32,
) -> Vec<Vec<CellId>> {
    const PASSES: usize = 3;
    let mut owners = vec![None; lattice.cell_count()];
    for (owner, cells) in parts.iter().enumerate() {
        cells.iter().for_each(|cell| owners[cell.index()] = Some(owner));
    }
    let mut cells = parts.concat();
    cells.sort_unstable();
    for &cell in (0..PASSES).flat_map(|_| &cells) {
        let (own, around) =
            (owners[cell.index()], lattice.sides(cell).map(|it| owners[it?.index()]));
        // If its fellows form one arc around it, they stay in touch without it.
        let arcs = (0..6).filter(|&it| around[it] == own && around[(it + 1) % 6] != own);
        let Some(own) = own.filter(|_| arcs.count() == 1) else { continue };
        let merit = |owner: usize| {
            fit(cell, owner) + SIDE * around.iter().filter(|&&it| it == Some(owner)).count() as f32
        };
        let rivals = around.into_iter().flatten().filter(|&it| it != own).map(|it| (merit(it), it));
        if let Some((best, rival)) = rivals.max_by(|a, b| a.0.total_cmp(&b.0))
            && best > merit(own)
        {
            owners[cell.index()] = Some(rival);
        }
    }
    let owned =
        |owner| cells.iter().copied().filter(|it| owners[it.index()] == Some(owner)).collect();
    (0..parts.len()).map(owned).collect()
}
