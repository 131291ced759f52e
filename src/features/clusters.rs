//! Distributional clustering: terms that spread over the labels alike become one term.

use crate::sparse::{Row, Sparse};

/// Joins the `ranked` terms into at most `count` clusters, as in Baker and McCallum (1998): start
/// with the first `count`, then merge the cheapest pair and add the next term until none is left.
///
/// `totals` is [`label_totals`](super::label_totals) of counts in wholes or halves. Each cluster lists its
/// terms in the order of `ranked`, and the clusters are in the order of their first terms.
pub fn distributional_clusters(totals: &Sparse, ranked: &[usize], count: usize) -> Vec<Vec<usize>> {
    if ranked.len() <= count {
        return ranked.iter().map(|&term| vec![term]).collect();
    }
    if count <= 1 {
        return vec![ranked.to_vec()];
    }
    let mut pool = Pool::new(count);
    for (rank, &term) in ranked.iter().enumerate() {
        let slot = if rank < count { rank } else { pool.merge_cheapest() };
        pool.place(slot, Cluster::new(rank, totals.row(term), totals.width()));
    }
    let mut clusters: Vec<Vec<usize>> =
        pool.slots.into_iter().flatten().map(|it| it.ranks).collect();
    clusters.iter_mut().for_each(|ranks| ranks.sort_unstable());
    clusters.sort_unstable();
    clusters.iter_mut().flatten().for_each(|rank| *rank = ranked[*rank]);
    clusters
}

struct Cluster {
    ranks: Vec<usize>,
    /// Its uses under each label, in halves.
    uses: Vec<u32>,
    /// The labels under which it is used.
    labels: Vec<usize>,
    total: u32,
}

impl Cluster {
    fn new(rank: usize, totals: Row<'_>, label_count: usize) -> Self {
        let mut uses = vec![0; label_count];
        totals.iter().for_each(|(label, total)| uses[label] = (2.0 * total) as u32);
        Self::of(vec![rank], uses)
    }

    fn of(ranks: Vec<usize>, uses: Vec<u32>) -> Self {
        let labels = (0..uses.len()).filter(|&label| uses[label] > 0).collect();
        Self { ranks, labels, total: uses.iter().sum(), uses }
    }

    fn join(mut self, other: Self) -> Self {
        self.ranks.extend(other.ranks);
        Self::of(self.ranks, self.uses.iter().zip(other.uses).map(|(a, b)| a + b).collect())
    }
}

/// The clusters so far, and what each merge would cost.
struct Pool {
    slots: Vec<Option<Cluster>>,
    /// Slots by slots; infinite on the diagonal and for an empty slot.
    costs: Vec<f64>,
    /// Each slot's cheapest partner among those that were there when it last looked. Of every pair
    /// the later one has looked at the earlier, so the cheapest pair of all is always listed.
    partners: Vec<usize>,
    n_log_n: Vec<f64>,
}

fn n_log_n(n: u32) -> f64 {
    f64::from(n) * libm::log2(f64::from(n.max(1)))
}

impl Pool {
    fn new(count: usize) -> Self {
        Self {
            slots: (0..count).map(|_| None).collect(),
            costs: vec![f64::INFINITY; count * count],
            partners: (0..count).collect(),
            n_log_n: (0..1 << 14).map(n_log_n).collect(),
        }
    }

    /// P(s)·KL(p_s‖q) + P(t)·KL(p_t‖q), times the number of all uses. Written out in counts, only
    /// the labels that both clusters have contribute.
    fn cost(&self, a: &Cluster, b: &Cluster) -> f64 {
        let f = |n: u32| self.n_log_n.get(n as usize).copied().unwrap_or_else(|| n_log_n(n));
        let mixing = |a: u32, b: u32| f(a + b) - f(a) - f(b);
        let labels = if a.labels.len() < b.labels.len() { &a.labels } else { &b.labels };
        mixing(a.total, b.total)
            - labels.iter().map(|&it| mixing(a.uses[it], b.uses[it])).sum::<f64>()
    }

    fn place(&mut self, slot: usize, cluster: Cluster) {
        let count = self.slots.len();
        for other in 0..count {
            let cost =
                self.slots[other].as_ref().map_or(f64::INFINITY, |it| self.cost(&cluster, it));
            self.costs[slot * count + other] = cost;
            self.costs[other * count + slot] = cost;
        }
        self.slots[slot] = Some(cluster);
        for row in 0..count {
            if row == slot || self.partners[row] == slot {
                self.partners[row] = cheapest(count, |other| self.costs[row * count + other]);
            }
        }
    }

    /// Returns the slot that the merge leaves empty.
    fn merge_cheapest(&mut self) -> usize {
        let count = self.slots.len();
        let kept = cheapest(count, |row| self.costs[row * count + self.partners[row]]);
        let freed = self.partners[kept];
        let pair = [self.slots[kept].take(), self.slots[freed].take()];
        if let Some(merged) = pair.into_iter().flatten().reduce(Cluster::join) {
            self.place(kept, merged);
        }
        freed
    }
}

fn cheapest(count: usize, cost: impl Fn(usize) -> f64) -> usize {
    let pick = |best: (usize, f64), at| if cost(at) < best.1 { (at, cost(at)) } else { best };
    (0..count).fold((0, f64::INFINITY), pick).0
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    /// The report's algorithm word for word, with the divergence as it is defined.
    fn plain(totals: &[Vec<f64>], count: usize) -> Vec<Vec<usize>> {
        let uses =
            |terms: &[usize], label: usize| terms.iter().map(|&it| totals[it][label]).sum::<f64>();
        let total = |terms: &[usize]| (0..4).map(|label| uses(terms, label)).sum::<f64>();
        let divergence = |part: &[usize], both: &[usize]| {
            let shares =
                (0..4).map(|it| (uses(part, it) / total(part), uses(both, it) / total(both)));
            total(part) * shares.filter(|it| it.0 > 0.0).map(|(p, q)| p * (p / q).ln()).sum::<f64>()
        };
        let mut clusters: Vec<Vec<usize>> = (0..count).map(|term| vec![term]).collect();
        for term in count..totals.len() {
            let cost = |&(a, b): &(usize, usize)| {
                let both = [&clusters[a][..], &clusters[b]].concat();
                divergence(&clusters[a], &both) + divergence(&clusters[b], &both)
            };
            let pairs = (0..count).flat_map(|b| (0..b).map(move |a| (a, b)));
            let (a, b) = pairs.min_by(|x, y| cost(x).total_cmp(&cost(y))).unwrap();
            let merged = clusters.remove(b);
            clusters[a].extend(merged);
            clusters[a].sort_unstable();
            clusters.push(vec![term]);
        }
        clusters
    }

    #[test]
    fn clusters_equal_those_of_the_plain_algorithm() {
        let mut random = Random::new(5);
        for count in [2, 3, 7, 12, 40] {
            let mut uses = |label| {
                if label == random.below(4) { 0.0 } else { 1.0 + random.below(30_000) as f64 }
            };
            let totals: Vec<Vec<f64>> = (0..40).map(|_| (0..4).map(&mut uses).collect()).collect();
            let rows = totals.iter().map(|row| row.iter().map(|&it| it as f32).enumerate());
            let ranked: Vec<usize> = (0..40).collect();
            let found = distributional_clusters(&Sparse::from_rows(4, rows), &ranked, count);
            assert_eq!(found, plain(&totals, count));
        }
    }
}
