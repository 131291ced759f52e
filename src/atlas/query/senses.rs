//! Groups the documents that have a word by the sense in which they use it.
//!
//! The height of the word's plane cannot do this: documents that share a word are drawn together, so
//! two senses often glow as one hill. Groups must be near each other on the map and keep the word in
//! the same company, and are merged by average linkage.

use super::keywords::cosine;
use super::rank::{Scored, best_of};
use crate::ids::{DocId, TermId};
use crate::{Atlas, Result};

/// The documents that the word matters most to form the groups, and the others join them.
const LEADING: usize = 160;
/// Groups merge if their other words are this alike, where 1 is as alike as graph neighbours are.
const SAME_COMPANY: f32 = 0.32;
/// Documents are near each other within this squared distance, in cells.
const NEAR: f32 = 6.0;

impl Atlas {
    /// Shares out `uses`: placed originals, each with the weight of `terms` in it, heaviest first.
    /// A light use that fits no group is left out.
    pub(super) fn senses(&self, uses: &[Scored], terms: &[TermId]) -> Result<Vec<Vec<Scored>>> {
        let (index, count) = (self.index()?, uses.len().min(LEADING));
        let (leading, threshold) = (&uses[..count], SAME_COMPANY * self.usual_likeness(uses)?);
        let vector = |document: usize| index.vectors().row(document);
        let point =
            |document: usize| self.map.spots()[document].map(|it| it.point).unwrap_or_default();
        let near = |a: usize, b: usize| point(a).distance_squared(point(b)) < NEAR;
        let mut dense = vec![0.0; index.terms().len()];
        // How far above the threshold a document's likeness to each wanted leading one is.
        let mut margins = |document: usize, wanted: &dyn Fn(usize) -> bool| -> Vec<f32> {
            vector(document).iter().for_each(|(term, weight)| dense[term] = weight);
            terms.iter().for_each(|term| dense[term.index()] = 0.0);
            let margin =
                |it: &Scored| if wanted(it.0) { vector(it.0).dot(&dense) - threshold } else { 0.0 };
            let margins = leading.iter().map(margin).collect();
            vector(document).iter().for_each(|(term, _)| dense[term] = 0.0);
            margins
        };
        let mut links = vec![Link { margin: 0.0, near: false }; count * count];
        for (row, &(a, _)) in leading.iter().enumerate() {
            let margins = margins(a, &|b| b < a).into_iter().zip(leading).enumerate();
            for (column, (margin, &(b, _))) in margins.filter(|it| it.1.1.0 < a) {
                links[row * count + column] = Link { margin, near: near(a, b) };
                links[column * count + row] = links[row * count + column];
            }
        }
        let heads = agglomerate(links, leading.iter().map(|it| it.1).collect());
        let mut groups = vec![Vec::new(); count];
        for (at, &(document, weight)) in uses.iter().enumerate() {
            let fellow = (at < count).then_some(at).or_else(|| {
                Some(best_of(&margins(document, &|other| near(document, other)), 1).first()?.0)
            });
            if let Some(fellow) = fellow {
                groups[heads[fellow]].push((document, weight));
            }
        }
        groups.retain(|group| !group.is_empty());
        Ok(groups)
    }

    /// The mean cosine of the first few of `uses` with their neighbours in the graph.
    fn usual_likeness(&self, uses: &[Scored]) -> Result<f32> {
        let (index, neighbours) = (self.index()?, self.model()?.neighbours());
        let (mut sum, mut count) = (0.0, 0);
        for &(document, _) in uses.iter().take(32) {
            for (other, _) in neighbours.row(document).iter() {
                sum += cosine(self.vector(index, DocId::at(document)), index.vectors().row(other));
                count += 1;
            }
        }
        Ok(sum / count.max(1) as f32)
    }
}

/// What stands between two groups.
#[derive(Clone, Copy)]
struct Link {
    /// Their weighted mean likeness, less the threshold.
    margin: f32,
    near: bool,
}

/// Merges the likest near pair until none is left. `links` is a symmetric matrix. Returns, for each
/// item, the first of its group.
fn agglomerate(mut links: Vec<Link>, mut weights: Vec<f32>) -> Vec<usize> {
    let count = weights.len();
    let mut heads: Vec<usize> = (0..count).collect();
    let mut alive = heads.clone();
    // A group's likest near fellow. It changes only when that fellow or the group itself merges.
    let likest = |links: &[Link], alive: &[usize], own: usize| {
        let mut best = (0.0, own);
        for &other in alive {
            let link = links[own * count + other];
            if link.near && link.margin > best.0 && other != own {
                best = (link.margin, other);
            }
        }
        best
    };
    let mut offers: Vec<(f32, usize)> = (0..count).map(|own| likest(&links, &alive, own)).collect();
    loop {
        let best = alive.iter().max_by(|&&a, &&b| offers[a].0.total_cmp(&offers[b].0));
        let Some(&own) = best.filter(|&&own| offers[own].0 > 0.0) else { return heads };
        let (a, b) = (own.min(offers[own].1), own.max(offers[own].1));
        weights[a] += weights[b];
        for &other in &alive {
            let (own, joined) = (links[a * count + other], links[b * count + other]);
            let margin = own.margin + (joined.margin - own.margin) * weights[b] / weights[a];
            links[a * count + other] = Link { margin, near: own.near || joined.near };
            links[other * count + a] = links[a * count + other];
        }
        alive.retain(|&it| it != b);
        for &own in &alive {
            if own == a || offers[own].1 == a || offers[own].1 == b {
                offers[own] = likest(&links, &alive, own);
            }
        }
        heads.iter_mut().filter(|head| **head == b).for_each(|head| *head = a);
    }
}
