//! Finds where a new text belongs on the map.
//!
//! The map was trained on documents blended with their neighbours, or on embeddings that a reader
//! cannot compute, so a bare text's cosine with the cells is only half of the evidence. The other
//! half is where its nearest documents stand, weighted by inverse distance as in Shepard's
//! interpolation: the nearer a text is to one document, the more that one decides.

use serde::Serialize;

use super::keywords::all_shown;
use super::rank::{best, best_of, scale_to_one};
use super::related::cosines;
use super::{Filter, Match};
use crate::ids::{CellId, DocId};
use crate::som::{Point, gaussian};
use crate::sparse::Sparse;
use crate::text::{subject_tokens, tf_idf};
use crate::{Atlas, Result};

/// How many documents vote, and how far over the lattice a vote reaches.
const VOTERS: usize = 15;
const VOTE_RADIUS: f32 = 0.8;
/// The votes' share of a cell's score.
const VOTE_SHARE: f32 = 0.5;
const KEYWORDS: usize = 8;

/// Where a text lands.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Placement {
    /// The cell that matches it best.
    pub cell: CellId,
    /// A point in that cell, towards its nearest documents.
    pub point: Point,
    /// How well each cell matches, scaled so that the best has 1.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Float32Array"))]
    #[cfg_attr(target_arch = "wasm32", serde(serialize_with = "crate::typed_arrays::floats"))]
    pub scores: Vec<f32>,
    /// The documents most like it.
    pub nearest: Vec<Match>,
    /// Its words that count most.
    pub words: Vec<String>,
}

impl Atlas {
    /// Where `text` lands, with its `limit` nearest documents, or `None` if the map knows none of
    /// its words. The filter narrows that list and does not move the text.
    pub fn place(&self, text: &str, filter: &Filter, limit: usize) -> Result<Option<Placement>> {
        let (index, model, lattice) = (self.index()?, self.model()?, self.lattice());
        let vector = self.text_vector(text)?;
        let vector = vector.row(0);
        let mut cosines = cosines(index, vector);
        for document in self.catalog.documents().filter(|&it| self.catalog.original(it) != it) {
            cosines[document.index()] = 0.0;
        }
        let voters: Vec<(Point, f32)> = best_of(&cosines, VOTERS)
            .into_iter()
            .filter_map(|(at, cosine)| Some((self.map.spot(DocId::at(at))?.point, vote(cosine))))
            .collect();
        let heard = |cell| {
            let centre = lattice.centre(cell);
            voters.iter().map(move |&(at, vote)| (at, vote * gaussian(at, centre, VOTE_RADIUS)))
        };
        let mut votes: Vec<f32> =
            lattice.cells().map(|it| heard(it).map(|it| it.1).sum()).collect();
        let mut scores = model.cell_scores(lattice, &cosines);
        scale_to_one(&mut votes);
        scale_to_one(&mut scores);
        for (score, votes) in scores.iter_mut().zip(votes) {
            *score += VOTE_SHARE * (votes - *score);
        }
        scale_to_one(&mut scores);
        let Some(cell) = best_of(&scores, 1).first().map(|it| CellId::at(it.0)) else {
            return Ok(None);
        };
        Ok(Some(Placement {
            cell,
            point: pulled(lattice.centre(cell), heard(cell)),
            scores,
            nearest: self.matches(vector, &cosines, filter, limit)?,
            words: all_shown(index, &best(vector.iter(), KEYWORDS)),
        }))
    }

    /// A matrix whose one row is the text's tf-idf vector.
    fn text_vector(&self, text: &str) -> Result<Sparse> {
        let index = self.index()?;
        let mut counts = vec![0.0; index.terms().len()];
        for term in subject_tokens(text, self.about.analyzer.tokenizer)
            .filter_map(|it| index.find(it.text, &self.about.analyzer))
        {
            counts[term.index()] += 1.0;
        }
        let used = counts.iter().copied().enumerate().filter(|it| it.1 > 0.0);
        Ok(tf_idf(&Sparse::from_rows(counts.len(), [used]), index.idf()))
    }
}

/// 1 − cosine is half the squared distance of two vectors of unit length.
fn vote(cosine: f32) -> f32 {
    let odds = cosine / (1.01 - cosine);
    odds * odds
}

/// The weighted mean of `pulls`, held inside the hexagon around `centre`.
fn pulled(centre: Point, pulls: impl Iterator<Item = (Point, f32)>) -> Point {
    const MAX_OFFSET: f32 = 0.4;
    let (mut x, mut y, mut total) = (0.0, 0.0, f32::MIN_POSITIVE);
    for (point, weight) in pulls {
        x += weight * (point.x - centre.x);
        y += weight * (point.y - centre.y);
        total += weight;
    }
    let divisor = f32::max(total, (x * x + y * y).sqrt() / MAX_OFFSET);
    Point { x: centre.x + x / divisor, y: centre.y + y / divisor }
}
