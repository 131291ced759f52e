//! How surely two documents share a topic, and not just a word.

use super::keywords::products;
use super::rank::{Scored, best};
use crate::sparse::{Accumulator, Sparse};

/// The share of a document's topic that is its own words. The rest is its neighbours'.
const OWN_SHARE: f32 = 0.4;
/// How many terms describe a topic.
const TOPIC_TERMS: usize = 96;
/// How much of the one word that counts most is set aside, since it may have two senses.
const DOUBT: f32 = 0.7;

/// The topics of documents, each worked out when it is first needed.
pub(super) struct Topics<'a> {
    vectors: &'a Sparse,
    neighbours: &'a Sparse,
    /// Each document's vector blended with its neighbours', at unit length, or else empty.
    known: Vec<Vec<Scored>>,
    sum: Accumulator,
    /// Zeros, one for each term.
    scratch: Vec<f32>,
}

impl<'a> Topics<'a> {
    pub fn new(vectors: &'a Sparse, neighbours: &'a Sparse) -> Self {
        let (known, width) = (vec![Vec::new(); vectors.height()], vectors.width());
        Self { vectors, neighbours, known, sum: Accumulator::new(width), scratch: vec![0.0; width] }
    }

    fn learn(&mut self, document: usize) {
        if !self.known[document].is_empty() {
            return;
        }
        let ties = self.neighbours.row(document);
        let total: f32 = ties.values.iter().sum();
        self.sum.add_row(self.vectors.row(document), OWN_SHARE);
        for (other, tie) in ties.iter() {
            self.sum.add_row(self.vectors.row(other), (1.0 - OWN_SHARE) * tie / total);
        }
        let mut topic = best(self.sum.drain(), TOPIC_TERMS);
        let length = topic.iter().map(|it| it.1 * it.1).sum::<f32>().sqrt();
        topic.iter_mut().for_each(|it| it.1 /= length);
        self.known[document] = topic;
    }

    /// The bond between `document` and each of `others`, from 0 to 1. It is the cosine of their
    /// topics times that of their own words, so both they and their surroundings must agree.
    pub fn bonds(&mut self, document: usize, others: &[usize]) -> Vec<f32> {
        others.iter().chain([&document]).for_each(|&it| self.learn(it));
        self.known[document].iter().for_each(|&(term, weight)| self.scratch[term] = weight);
        let bond = |&other: &usize| {
            let topic: f32 = self.known[other].iter().map(|it| it.1 * self.scratch[it.0]).sum();
            let shared = products(self.vectors.row(document), self.vectors.row(other));
            let (sum, most) =
                shared.fold((0.0, 0.0), |(sum, most), it| (sum + it.1, it.1.max(most)));
            topic * (sum - DOUBT * most)
        };
        let bonds = others.iter().map(bond).collect();
        self.known[document].iter().for_each(|&(term, _)| self.scratch[term] = 0.0);
        bonds
    }
}
