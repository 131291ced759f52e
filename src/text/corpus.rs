//! A whole collection as numbered words and terms.

use rustc_hash::FxHashMap;

use super::spellings::Spellings;
use super::{Analyzer, Occurrence, boilerplate, tokens};
use crate::ids::{DocId, TermId, WordId};
use crate::parallel;
use crate::sparse::{Accumulator, Sparse};

/// Titles and texts, tokenised once. Each distinct spelling is folded and stemmed once too.
#[derive(Debug, Clone)]
pub struct Corpus<'a> {
    words: Vec<&'a str>,
    word_uses: Vec<u32>,
    word_terms: Vec<Option<TermId>>,
    terms: Vec<String>,
    occurrences: Vec<Occurrence>,
    /// Document `d`'s title is `bounds[2d]..bounds[2d + 1]`; its text runs on to `bounds[2d + 2]`.
    bounds: Vec<u32>,
}

impl<'a> Corpus<'a> {
    /// Reads each document's `[title, text]`.
    pub fn new(documents: &[[&'a str; 2]], analyzer: &Analyzer) -> Self {
        Self::with_held_out(documents, analyzer, 0)
    }

    /// As [`Self::new`], but the last `held_out` documents have no say in which words share a term.
    pub fn with_held_out(documents: &[[&'a str; 2]], analyzer: &Analyzer, held_out: usize) -> Self {
        let (words, occurrences, bounds) = tokenize(documents);
        let mut word_uses = vec![0; words.len()];
        for occurrence in &occurrences[..bounds[2 * (documents.len() - held_out)] as usize] {
            word_uses[occurrence.word().index()] += 1;
        }
        let (terms, word_terms) = number_terms(&words, &word_uses, analyzer);
        Self { words, word_uses, word_terms, terms, occurrences, bounds }
    }

    /// Flags the sentences that so many texts repeat that they say nothing of any one's subject.
    /// Only the documents for which `counted` holds add to a sentence's tally.
    pub fn mark_boilerplate(&mut self, counted: impl Fn(DocId) -> bool) {
        let texts =
            self.bounds[1..].as_chunks().0.iter().map(|&[from, to]| from as usize..to as usize);
        boilerplate::mark(&mut self.occurrences, texts.collect(), &self.word_terms, counted);
    }

    /// The number of documents.
    pub fn document_count(&self) -> usize {
        self.bounds.len() / 2
    }

    /// The number of distinct words.
    pub fn word_count(&self) -> usize {
        self.words.len()
    }

    /// Every term, in byte order.
    pub fn terms(&self) -> &[String] {
        &self.terms
    }

    /// A word as it is written, letter case included.
    pub fn word(&self, word: WordId) -> &'a str {
        self.words[word.index()]
    }

    /// A word's term, or `None` for a stop word.
    #[inline]
    pub fn term(&self, word: WordId) -> Option<TermId> {
        self.word_terms[word.index()]
    }

    /// The words of a document's title.
    pub fn title(&self, document: DocId) -> &[Occurrence] {
        self.part(2 * document.index())
    }

    /// The words of a document's text.
    pub fn text(&self, document: DocId) -> &[Occurrence] {
        self.part(2 * document.index() + 1)
    }

    fn part(&self, part: usize) -> &[Occurrence] {
        &self.occurrences[self.bounds[part] as usize..self.bounds[part + 1] as usize]
    }

    /// Each word that is no stop word, with the number of its uses and its term.
    pub fn words(&self) -> impl Iterator<Item = (&'a str, u32, TermId)> {
        let words = self.words.iter().zip(&self.word_uses).zip(&self.word_terms);
        words.filter_map(|((&word, &uses), &term)| Some((word, uses, term?)))
    }

    /// Each term's commonest spelling.
    pub fn spellings(&self) -> Vec<&'a str> {
        let mut best = vec![(0, ""); self.terms.len()];
        for (word, uses, term) in self.words() {
            if uses > best[term.index()].0 {
                best[term.index()] = (uses, word);
            }
        }
        best.into_iter().map(|(_, word)| word).collect()
    }

    /// Documents by terms, columns ascending. A use in a title counts `title_weight` times. A term
    /// that a document has only in boilerplate is stored with a count of 0, so search can find it.
    pub fn counts(&self, title_weight: f32) -> Sparse {
        // Too small to change a count, and all its uses together stay below `LEAST`.
        const TRACE: f32 = 1e-20;
        const LEAST: f32 = 1e-6;
        Sparse::from_ranges(self.document_count(), self.terms.len(), |documents, counts| {
            let mut row = Accumulator::new(self.terms.len());
            for document in documents.map(DocId::at) {
                let parts = [(self.title(document), title_weight), (self.text(document), 1.0)];
                for (occurrences, weight) in parts {
                    for occurrence in occurrences {
                        if let Some(term) = self.term(occurrence.word()) {
                            let weight = if occurrence.is_boilerplate() { TRACE } else { weight };
                            row.add(term.index(), weight);
                        }
                    }
                }
                row.sort();
                counts.push_row(
                    row.drain()
                        .map(|(term, count)| (term, if count < LEAST { 0.0 } else { count })),
                );
            }
        })
    }
}

/// The distinct words, their uses and the bounds of each title and text. Words are numbered in order
/// of first use, which does not depend on how the documents are shared among threads.
fn tokenize<'a>(documents: &[[&'a str; 2]]) -> (Vec<&'a str>, Vec<Occurrence>, Vec<u32>) {
    let share = documents.len().div_ceil(parallel::threads()).max(1);
    let mut pieces = parallel::map_ranges(documents.len(), share, |range| {
        let (mut spellings, mut occurrences, mut ends) = (Spellings::default(), vec![], vec![]);
        for part in documents[range].as_flattened() {
            let uses =
                tokens(part).map(|token| Occurrence::new(spellings.id(token.text), token.gap));
            occurrences.extend(uses);
            ends.push(occurrences.len() as u32);
        }
        (spellings, occurrences, ends)
    })
    .into_iter();
    let (mut spellings, mut occurrences, mut bounds) = pieces.next().unwrap_or_default();
    bounds.insert(0, 0);
    for (local, uses, ends) in pieces {
        let ids: Vec<WordId> = local.words.iter().map(|word| spellings.id(word)).collect();
        let offset = occurrences.len() as u32;
        bounds.extend(ends.iter().map(|end| end + offset));
        occurrences.extend(uses.iter().map(|it| Occurrence::new(ids[it.word().index()], it.gap())));
    }
    (spellings.words, occurrences, bounds)
}

/// The sorted terms, and the one that each word belongs to.
fn number_terms(
    words: &[&str],
    uses: &[u32],
    analyzer: &Analyzer,
) -> (Vec<String>, Vec<Option<TermId>>) {
    let stems = parallel::map(words.len(), |word| analyzer.stem(words[word]));
    let mut stem_uses = FxHashMap::<&str, u32>::default();
    for (stem, uses) in stems.iter().zip(uses) {
        if let Some(stem) = stem {
            *stem_uses.entry(stem).or_default() += uses;
        }
    }
    // A prefix is taken off where the bare word is in use about as much as the prefixed one.
    let bare = |mut stem| {
        while let Some(form) = analyzer.bare_forms(stem).find(|form| {
            stem_uses.get(form).is_some_and(|&uses| 4 * uses >= stem_uses[stem].max(1))
        }) {
            stem = form;
        }
        stem
    };
    let stems: Vec<Option<&str>> = stems.iter().map(|stem| stem.as_deref().map(bare)).collect();
    let mut ids: FxHashMap<&str, TermId> =
        stems.iter().flatten().map(|&stem| (stem, TermId(0))).collect();
    let mut terms: Vec<&str> = ids.keys().copied().collect();
    terms.sort_unstable();
    ids.extend(terms.iter().enumerate().map(|(index, &term)| (term, TermId::at(index))));
    let word_terms = stems.iter().map(|stem| stem.map(|stem| ids[stem])).collect();
    (terms.into_iter().map(String::from).collect(), word_terms)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Language;

    #[test]
    fn counts_are_by_stem_with_titles_weighted() {
        let documents = [["Graphs", "A graph of the graphs"], ["", "Trees and graphs"]];
        let corpus = Corpus::new(&documents, &Analyzer::new(Language::ENGLISH));
        assert_eq!(corpus.terms(), ["graph", "tree"]);
        assert_eq!(corpus.spellings(), ["graphs", "Trees"]);
        let expected = Sparse::from_rows(2, [vec![(0, 4.0)], vec![(0, 1.0), (1, 1.0)]]);
        assert_eq!(corpus.counts(2.0), expected);
    }

    #[test]
    fn a_hebrew_prefix_goes_only_where_the_bare_word_is_used() {
        let documents = [["אלגברה והאלגברה", "מערכות"]];
        let corpus = Corpus::new(&documents, &Analyzer::new("he".parse().unwrap()));
        assert_eq!(corpus.terms(), ["אלגברה", "מערכות"]);
    }

    #[test]
    fn a_stock_sentence_counts_for_nothing_but_stays_findable() {
        let texts: Vec<String> =
            ('a'..='z').map(|c| format!("Topic x{c}x. May be repeated with consent.")).collect();
        let documents: Vec<[&str; 2]> = texts.iter().map(|text| ["", text.as_str()]).collect();
        let mut corpus = Corpus::new(&documents, &Analyzer::new(Language::ENGLISH));
        corpus.mark_boilerplate(|_| true);
        assert_eq!(corpus.terms()[..4], ["consent", "repeat", "topic", "xax"]);
        assert_eq!(corpus.counts(1.0).row(0).values, [0.0, 0.0, 1.0, 1.0]);
    }
}
