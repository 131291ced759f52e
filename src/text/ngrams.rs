//! Counts runs of consecutive terms.

use std::ops::RangeInclusive;

use super::{Corpus, Gap};
use crate::ids::DocId;
use crate::sparse::{Accumulator, Sparse};

/// The most terms in one run.
pub const LONGEST_NGRAM: usize = 3;

/// Documents by n-grams of the given `lengths`, columns ascending. A run passes over stop words and
/// never crosses the end of a sentence or title. A use in a title counts `title_weight` times.
///
/// Columns are in the order of their terms, so no document's place in the corpus affects them.
pub fn ngram_counts(corpus: &Corpus, lengths: RangeInclusive<usize>, title_weight: u32) -> Sparse {
    if lengths == (1..=1) {
        return corpus.counts(title_weight as f32);
    }
    // Each use of a run: its terms, numbered from 1 and padded with 0, and its place in `weights`.
    let mut uses: Vec<([u32; LONGEST_NGRAM], u32)> = Vec::new();
    let (mut weights, mut bounds, mut terms) = (Vec::new(), vec![0], Vec::new());
    for document in (0..corpus.document_count()).map(DocId::at) {
        for (part, weight) in [(corpus.title(document), title_weight), (corpus.text(document), 1)] {
            for sentence in part.chunk_by(|_, next| next.gap() != Gap::Stop) {
                terms.clear();
                terms.extend(
                    sentence.iter().filter_map(|it| corpus.term(it.word())).map(|it| it.0 + 1),
                );
                for run in lengths.clone().flat_map(|length| terms.windows(length)) {
                    let key = std::array::from_fn(|at| run.get(at).copied().unwrap_or(0));
                    uses.push((key, weights.len() as u32));
                    weights.push(weight as f32);
                }
            }
        }
        bounds.push(weights.len());
    }
    uses.sort_unstable_by_key(|&([a, b, c], _)| {
        u128::from(a) << 64 | u128::from(b) << 32 | u128::from(c)
    });
    let (mut columns, mut width) = (vec![0; uses.len()], 0);
    for same in uses.chunk_by(|a, b| a.0 == b.0) {
        same.iter().for_each(|&(_, place)| columns[place as usize] = width as u32);
        width += 1;
    }
    Sparse::from_ranges(corpus.document_count(), width, |documents, counts| {
        let mut row = Accumulator::new(width);
        for document in documents {
            (bounds[document]..bounds[document + 1])
                .for_each(|at| row.add(columns[at] as usize, weights[at]));
            row.sort();
            counts.push_row(row.drain());
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::{Analyzer, Language};

    #[test]
    fn runs_skip_stop_words_and_end_with_the_sentence() {
        let documents = [["Graph theory", "Theory of graphs. Graph theories"], ["", "Graphs"]];
        let corpus = Corpus::new(&documents, &Analyzer::new(Language::ENGLISH));
        let pairs = Sparse::from_rows(2, [vec![(0, 3.0), (1, 1.0)], vec![]]);
        assert_eq!(ngram_counts(&corpus, 2..=2, 2), pairs);
        // graph, graph theory, theory, theory graph
        let both = ngram_counts(&corpus, 1..=2, 1);
        assert_eq!(
            (both.row(0).values, both.row(1).columns),
            (&[3.0, 2.0, 3.0, 1.0][..], &[0][..])
        );
    }
}
