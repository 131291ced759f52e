//! What some phrases mean: how well each describes each cell, and how alike two of them are.
//!
//! A phrase stands for the sum of the documents that use it anywhere in the collection. "Physics"
//! thus describes a cell of optics that never says the word, and "design", which is used all over,
//! describes nothing well. Where a model is at hand, its embedding of the phrase has a say too.

use super::background::Background;
use super::embedded::{self, Vectors};
use super::sources::Sources;
use crate::atlas::sections::Index;
use crate::ids::{CellId, DocId, TermId};
use crate::sparse::{Accumulator, Row, Sparse};
use crate::{Result, parallel};

/// About how many of a phrase's users are summed, and how many terms of the sum are kept.
const USERS: usize = 100;
const TERMS: usize = 128;
/// The model's share of an affinity or a likeness.
const BY_MODEL: f32 = 0.75;
/// How much a document is about the name of its label.
const UNDER_LABEL: f32 = 0.2;
/// The count at which a document is wholly about a term: one use in its title and one in its text.
const FULL_COUNT: f32 = 2.5;

struct Meaning {
    /// The heaviest terms of its users, ascending, scaled to unit length without `common`.
    terms: Vec<(usize, f32)>,
    /// How far that goes in the direction that all cells share.
    common: f32,
    /// How many documents use it, each counting by how much it does.
    users: f32,
    /// Its cosine with each cell.
    affinities: Vec<f32>,
}

pub(super) struct Meanings {
    phrases: Vec<Meaning>,
    embeddings: Option<Vectors>,
}

impl Meanings {
    /// The meanings of some phrases, given as their terms and as they are written.
    pub fn new(
        sources: &Sources,
        background: &Background,
        terms: &[&[TermId]],
        written: &[String],
    ) -> Result<Self> {
        let (cells, postings) = parallel::join(|| Cells::new(sources), || sources.index.postings());
        let phrases = parallel::map_ranges(terms.len(), 32, |range| {
            let mut sum = Accumulator::new(postings.height());
            let meaning = |terms: &&[TermId]| {
                cells.meaning(sources.index, &users(sources, background, terms), &mut sum)
            };
            terms[range].iter().map(meaning).collect::<Vec<_>>()
        });
        let mut meanings =
            Self { phrases: phrases.into_iter().flatten().collect(), embeddings: None };
        if let (Some(embed), Some(rows)) = (sources.embed, sources.embeddings) {
            let cells = embedded::cells(sources, rows);
            let own = embedded::each(&embed(written)?);
            for (meaning, own) in meanings.phrases.iter_mut().zip(&own) {
                for (affinity, cell) in meaning.affinities.iter_mut().zip(&cells) {
                    *affinity += BY_MODEL * (embedded::dot(own, cell) - *affinity);
                }
            }
            meanings.embeddings = Some(own);
        }
        Ok(meanings)
    }

    /// A phrase's cosine with each cell.
    pub fn affinities(&self, phrase: usize) -> &[f32] {
        &self.phrases[phrase].affinities
    }

    /// How many documents use a phrase.
    pub fn users(&self, phrase: usize) -> f32 {
        self.phrases[phrase].users
    }

    /// The cosine of two phrases.
    pub fn likeness(&self, first: usize, second: usize) -> f32 {
        let (a, b) = (&self.phrases[first], &self.phrases[second]);
        let mut theirs = b.terms.iter().peekable();
        let product = |&(term, weight): &(usize, f32)| {
            while theirs.next_if(|it| it.0 < term).is_some() {}
            theirs.next_if(|it| it.0 == term).map(|it| weight * it.1)
        };
        let by_words = a.terms.iter().filter_map(product).sum::<f32>() - a.common * b.common;
        match &self.embeddings {
            Some(rows) => {
                by_words + BY_MODEL * (embedded::dot(&rows[first], &rows[second]) - by_words)
            }
            None => by_words,
        }
    }
}

/// The cells' word vectors, each of unit length.
struct Cells {
    /// Terms by cells.
    postings: Sparse,
    /// The direction of their sum, which is what all texts of the collection have in common.
    common: Vec<f32>,
    /// How far each cell goes in that direction.
    shares: Vec<f32>,
}

impl Cells {
    fn new(sources: &Sources) -> Self {
        let (vectors, count) = (sources.index.vectors(), sources.map.lattice().cell_count());
        let (mut cells, mut sum) =
            (Sparse::new(vectors.width()), Accumulator::new(vectors.width()));
        let mut common = vec![0.0; vectors.width()];
        for cell in (0..count).map(CellId::at) {
            sources.members(cell).for_each(|it| sum.add_row(vectors.row(it.index()), 1.0));
            cells.push_row(sum.drain().inspect(|&(term, weight)| common[term] += weight));
        }
        cells.normalize_lengths();
        let length = embedded::dot(&common, &common).sqrt().max(1e-6);
        common.iter_mut().for_each(|it| *it /= length);
        Self { shares: cells.times(&common), postings: cells.transpose(), common }
    }

    fn meaning(&self, index: &Index, users: &[(usize, f32)], sum: &mut Accumulator) -> Meaning {
        for &(user, weight) in users.iter().step_by(users.len().div_ceil(USERS).max(1)) {
            sum.add_row(index.vectors().row(user), weight);
        }
        let mut terms: Vec<(usize, f32)> = sum.drain().collect();
        if terms.len() > TERMS {
            terms.select_nth_unstable_by(TERMS, |a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));
            terms.truncate(TERMS);
        }
        terms.sort_unstable_by_key(|it| it.0);
        let common: f32 = terms.iter().map(|&(term, weight)| weight * self.common[term]).sum();
        let square: f32 = terms.iter().map(|it| it.1 * it.1).sum();
        let scale = 1.0 / (square - common * common).max(0.05 * square).max(1e-12).sqrt();
        terms.iter_mut().for_each(|it| it.1 *= scale);
        let common = common * scale;

        let mut affinities = vec![0.0; self.shares.len()];
        for &(term, weight) in &terms {
            self.postings.row(term).iter().for_each(|(cell, it)| affinities[cell] += weight * it);
        }
        for (affinity, share) in affinities.iter_mut().zip(&self.shares) {
            *affinity = (*affinity - common * share) / (1.0 - share * share).max(0.05).sqrt();
        }
        Meaning { terms, common, users: users.iter().map(|it| it.1).sum(), affinities }
    }
}

/// The documents that have all of a phrase's terms, and how much each is about them, up to 1; then
/// those of the labels that it names.
fn users(sources: &Sources, background: &Background, phrase: &[TermId]) -> Vec<(usize, f32)> {
    let postings = |term: &TermId| sources.index.postings().row(term.index());
    let count = |row: Row, document: usize| {
        row.columns.binary_search(&(document as u32)).map_or(0.0, |at| row.values[at])
    };
    let rarest = phrase.iter().map(postings).min_by_key(|it| it.len());
    let holders =
        rarest.into_iter().flat_map(Row::iter).filter(|it| sources.has_say(DocId::at(it.0)));
    let weighed = holders.map(|(document, _)| {
        let counts = phrase.iter().map(|term| count(postings(term), document));
        (document, counts.fold(FULL_COUNT, f32::min) / FULL_COUNT)
    });
    let mut users: Vec<(usize, f32)> = weighed.filter(|it| it.1 > 0.0).collect();
    let labels = background.labels_named(phrase);
    if !labels.is_empty() {
        let is_under =
            |it: &DocId| sources.catalog.labels[it.index()].is_some_and(|it| labels.contains(&it));
        let under = sources.catalog.documents().filter(is_under).filter(|&it| sources.has_say(it));
        users.extend(under.map(|it| (it.index(), UNDER_LABEL)));
    }
    users
}
