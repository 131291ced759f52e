//! A linear support vector machine for each label against the rest.
//!
//! It minimises ½‖w‖² + C·Σ max(0, 1 − y·w·x)² by dual coordinate descent (Hsieh and others, 2008).
//! Each vector lane trains one label, so a pass over the documents serves a whole block of labels.

use multiversion::multiversion;

use crate::ids::LabelId;
use crate::parallel;
use crate::random::Random;
use crate::som::lanes::{Lanes, multiply};
use crate::sparse::Sparse;

/// The labels that are trained at once: a term's weights fill one cache line.
const LANES: usize = 16;
/// The bias is the weight of a constant term, whose square this is.
const BIAS: f32 = 0.25;
const MAX_PASSES: usize = 200;

/// A trained machine, as the documents that its weights are a sum of.
#[derive(Debug, Clone)]
pub struct Svm {
    blocks: Vec<Block>,
    label_count: usize,
}

#[derive(Debug, Clone)]
struct Block {
    /// y·α of each row.
    duals: Vec<Lanes<LANES>>,
    biases: Lanes<LANES>,
    /// w·x of each probe.
    scores: Vec<Lanes<LANES>>,
}

impl Svm {
    /// The usual tolerance: training ends once no document's gradient is steeper than this.
    pub const TOLERANCE: f32 = 0.1;

    /// Trains on the labelled rows of `vectors` and scores the rows of `probes`. The weights, a dense
    /// table of terms by labels, exist for one block at a time and are not kept.
    pub fn train(
        vectors: &Sparse,
        labels: &[Option<LabelId>],
        cost: f32,
        tolerance: f32,
        probes: &Sparse,
    ) -> Self {
        let label_count = labels.iter().flatten().map(|label| label.index() + 1).max().unwrap_or(0);
        let blocks = parallel::map(label_count.div_ceil(LANES), |block| {
            let mut weights = vec![Lanes::ZERO; vectors.width()];
            let lanes = block * LANES..label_count.min((block + 1) * LANES);
            let (duals, biases) = descend(vectors, labels, lanes, cost, tolerance, &mut weights);
            let mut scores = vec![Lanes::ZERO; probes.height()];
            multiply(probes, &weights, &mut scores);
            Block { duals, biases, scores }
        });
        Self { blocks, label_count }
    }

    fn by_label<'a>(
        &'a self,
        pick: impl Fn(&Block) -> Lanes<LANES> + 'a,
    ) -> impl Iterator<Item = f32> + 'a {
        self.blocks.iter().flat_map(move |block| pick(block).0).take(self.label_count)
    }

    /// A probe's score for each label.
    pub fn scores(&self, probe: usize) -> impl Iterator<Item = f32> {
        self.by_label(move |block| {
            let mut scores = block.biases;
            scores.add_scaled(&block.scores[probe], 1.0);
            scores
        })
    }

    /// The multiple of a row that is in each label's weights: above 0 only for its own label.
    pub fn duals(&self, row: usize) -> impl Iterator<Item = f32> {
        self.by_label(move |block| block.duals[row])
    }

    /// Each label's score for an empty vector.
    pub fn biases(&self) -> Vec<f32> {
        self.by_label(|block| block.biases).collect()
    }
}

/// Fills `weights` for the labels in `lanes`, and returns the duals and the biases.
#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn descend(
    vectors: &Sparse,
    labels: &[Option<LabelId>],
    lanes: std::ops::Range<usize>,
    cost: f32,
    tolerance: f32,
    weights: &mut [Lanes<LANES>],
) -> (Vec<Lanes<LANES>>, Lanes<LANES>) {
    let ridge = 0.5 / cost;
    // The signs for a row whose label is not in the block. A spare lane has 0, and never moves.
    let others: [f32; LANES] =
        std::array::from_fn(|lane| if lane < lanes.len() { -1.0 } else { 0.0 });
    let mut order = Vec::new();
    for (row, label) in labels.iter().enumerate() {
        if let Some(label) = label {
            let square: f32 = vectors.row(row).values.iter().map(|it| it * it).sum();
            order.push((row, label.index().wrapping_sub(lanes.start), square + BIAS + ridge));
        }
    }
    let (mut duals, mut biases) = (vec![Lanes::<LANES>::ZERO; labels.len()], Lanes::ZERO);
    let mut random = Random::new(0);
    for _ in 0..MAX_PASSES {
        random.shuffle(&mut order);
        let mut settled = true;
        for &(row, own, curvature) in &order {
            let (vector, dual) = (vectors.row(row), &mut duals[row]);
            let mut scores = biases;
            for (term, value) in vector.iter() {
                scores.add_scaled(&weights[term], value);
            }
            let mut signs = others;
            if own < LANES {
                signs[own] = 1.0;
            }
            let (mut steps, mut moves, mut steep) = (Lanes::<LANES>::ZERO, false, false);
            for (lane, &sign) in signs.iter().enumerate() {
                let old = dual.0[lane];
                let new = old + (sign - scores.0[lane] - ridge * old) / curvature;
                steps.0[lane] = if new * sign > 0.0 { new - old } else { -old };
                let gradient = steps.0[lane].abs() * curvature;
                moves |= gradient > 0.1 * tolerance;
                steep |= gradient > tolerance;
            }
            settled &= !steep;
            if moves {
                dual.add_scaled(&steps, 1.0);
                biases.add_scaled(&steps, BIAS);
                for (term, value) in vector.iter() {
                    weights[term].add_scaled(&steps, value);
                }
            }
        }
        if settled {
            break;
        }
    }
    (duals, biases)
}
