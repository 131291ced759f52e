//! Splits an area into parts of touching cells: merges its cells from the cheapest pair up, then
//! evens out the borders.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::content::{Content, Sketch};
use crate::atlas::sections::Map;
use crate::ids::CellId;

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
        Part {
            members: vec![at],
            sum: content.of(cells[at]).clone(),
            length: 1.0,
            borders: borders
                .map(|&other| Border { other, sides: 1.0, height: height(other) })
                .collect(),
        }
    };
    let parts = agglomerate((0..cells.len()).map(single).collect(), count);
    let mut owners = vec![0; cells.len()];
    for (owner, part) in parts.iter().enumerate() {
        part.members.iter().for_each(|&at| owners[at] = owner);
    }
    let fit = |at: usize, owner: usize| {
        content.of(cells[at]).dot(&parts[owner].sum) / parts[owner].length
    };
    even_out(&mut owners, &sides, fit);
    let mut split = vec![Vec::new(); parts.len()];
    cells.iter().zip(owners).for_each(|(&cell, owner)| split[owner].push(cell));
    split
}

/// Merges touching parts, the cheapest pair first, until `count` are left.
fn agglomerate(mut parts: Vec<Part>, count: usize) -> Vec<Part> {
    let usual_size = parts.len() as f32 / count as f32;
    // A merged part goes to the end of the list, so an offer holds while both its parts have members.
    let offers = |parts: &[Part], at: usize| {
        let earlier = parts[at].borders.iter().filter(|border| border.other < at);
        let offer = |it: &Border| {
            (cost(&parts[at], &parts[it.other], it, usual_size).to_bits(), at, it.other)
        };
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
/// It rises for a short border, which makes an ungainly shape, and for an outsize result.
fn cost(a: &Part, b: &Part, border: &Border, usual_size: f32) -> f32 {
    let (size_a, size_b) = (a.members.len() as f32, b.members.len() as f32);
    let ward = size_a * size_b / (size_a + size_b);
    let unlike = (1.0 - a.sum.dot(&b.sum) / (a.length * b.length)).max(0.01);
    let ridge = border.height / border.sides + 0.01;
    let narrowness = (size_a.min(size_b).sqrt() / border.sides).sqrt();
    let outsize = ((size_a + size_b) / (1.5 * usual_size)).max(1.0);
    ward * unlike * unlike * ridge * ridge * narrowness * outsize * outsize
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
    parts.push(Part { members, length: sum.length(), sum, borders });
}

/// Hands cells on a border to the part that surrounds and fits them best, never cutting one in two.
fn even_out(owners: &mut [usize], sides: &[[Option<usize>; 6]], fit: impl Fn(usize, usize) -> f32) {
    /// What one more side in common is worth, as a cosine.
    const SIDE: f32 = 0.07;
    const PASSES: usize = 3;
    for at in (0..PASSES).flat_map(|_| 0..sides.len()) {
        let (own, around) = (owners[at], sides[at].map(|side| side.map(|other| owners[other])));
        // If its fellows form one arc around it, they stay in touch without it.
        let arcs =
            (0..6).filter(|&it| around[it] == Some(own) && around[(it + 1) % 6] != Some(own));
        if arcs.count() != 1 {
            continue;
        }
        let merit = |owner: usize| {
            fit(at, owner) + SIDE * around.iter().filter(|&&it| it == Some(owner)).count() as f32
        };
        let rivals = around.into_iter().flatten().filter(|&it| it != own).map(|it| (merit(it), it));
        if let Some((best, rival)) = rivals.max_by(|a, b| a.0.total_cmp(&b.0))
            && best > merit(own)
        {
            owners[at] = rival;
        }
    }
}
