//! Search as you type, by word, title or code.

use serde::Serialize;

use super::rank::best_of;
use super::spelling::respelt;
use super::typed::{Heading, Typed, Word};
use super::{Entry, Filter, Piece};
use crate::atlas::sections::Index;
use crate::courses::{Requirement, Rules, key};
use crate::ids::{DocId, TermId};
use crate::text::inverse_document_frequency;
use crate::{Atlas, Result};

/// What a perfect match of each kind adds to a score. The words alone add at most 1.
const NAMED_WEIGHT: f32 = 30.0;
const CODE_WEIGHT: f32 = 20.0;
const TITLE_WEIGHT: f32 = 2.0;
/// Codes are looked for in so many bytes of a query.
const LONGEST_CODES: usize = 200;
/// What a term counts for when the typed word is only a part of it.
const UNFINISHED: f32 = 0.6;
/// The same, for terms and titles, when that word is an acronym: "AI" seldom means "airport".
const PAST_ACRONYM: f32 = 0.1;

/// A document that a search found.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Hit {
    /// The document.
    pub entry: Entry,
    /// Its id, marked if the search matches it.
    pub id: Vec<Piece>,
    /// Its title with the matches marked.
    pub title: Vec<Piece>,
}

/// The answer to a search.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SearchResults {
    /// The best matches, best first.
    pub hits: Vec<Hit>,
    /// Every match, in input order, to count and to mark on the map.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Uint32Array"))]
    #[cfg_attr(target_arch = "wasm32", serde(serialize_with = "crate::typed_arrays::documents"))]
    pub documents: Vec<DocId>,
    /// Whether no document has all the words, so that these are the ones with most of them.
    pub partial: bool,
    /// The query with its unknown words respelt, if the collection has words that are nearly those.
    pub suggestion: Option<String>,
}

impl Atlas {
    /// The documents that have every word of `query`, or whose title or id it matches. The last
    /// word may be unfinished.
    pub fn search(&self, query: &str, filter: &Filter, limit: usize) -> Result<SearchResults> {
        let (index, allowed) = (self.index()?, self.allowed(filter)?);
        let typed = Typed::read(query, index, &self.about.analyzer);
        let (mut scores, mut found) = word_scores(index, &typed.words);
        let required = typed.words.iter().filter(|word| !word.optional).count() as u8;
        let complete = required.max(1);
        let (headings, by_heading) = (self.headings(), complete + 1);
        let (numbered, mut is_code) = (typed.heading.is_numbered(), false);
        let named = if numbered { self.named_by(query)? } else { Vec::new() };
        let acronym = typed.words.last().filter(|word| word.is_acronym);
        for (at, heading) in headings.iter().enumerate() {
            let (code, mut title) =
                (heading.code_match(&typed.heading), heading.title_match(&typed.heading));
            let lacks = |term: TermId| !index.counts().row(at).columns.contains(&term.0);
            if title > 0.0 && acronym.and_then(|word| word.exact).is_some_and(lacks) {
                title *= PAST_ACRONYM;
            }
            let is_named = f32::from(named.contains(&DocId::at(at)));
            let bonus = NAMED_WEIGHT * is_named + CODE_WEIGHT * code + TITLE_WEIGHT * title;
            scores[at] += bonus;
            if !allowed[at] {
                found[at] = 0;
            } else if bonus > 0.0 {
                // Words know nothing of numbers, so "CS 320" must not list every text with "CS".
                is_code |= numbered && code > 0.0;
                found[at] = by_heading;
            }
        }
        let most = found.iter().copied().max().unwrap_or(0);
        let needed = if is_code { by_heading } else { most.clamp(1, complete) };
        let mut documents = Vec::new();
        for (at, score) in scores.iter_mut().enumerate() {
            if found[at] >= needed {
                documents.push(DocId::at(at));
            } else {
                *score = 0.0;
            }
        }
        let hits = best_of(&scores, limit).into_iter().map(|(at, _)| {
            let entry = self.entry(DocId::at(at));
            let marked =
                headings[at].code_match(&typed.heading) > 0.0 || named.contains(&entry.document);
            let id = vec![Piece { text: entry.id.clone(), marked }];
            Hit { id, title: self.pieces(&entry.title, &typed, index), entry }
        });
        let suggestion = (most < complete).then(|| respelt(query, index, &self.about.analyzer));
        let (partial, suggestion) = (most > 0 && most < complete, suggestion.flatten());
        Ok(SearchResults { hits: hits.collect(), documents, partial, suggestion })
    }

    /// The courses whose whole codes are in `query`, or else those that used to have its code.
    fn named_by(&self, query: &str) -> Result<Vec<DocId>> {
        let query = &query[..query.floor_char_boundary(LONGEST_CODES)];
        let codes = self.cache.current_codes.get_or_init(|| self.current_codes());
        let mentions = codes.mentions(query);
        let current = Vec::from_iter(mentions.iter().flat_map(|it| it.meaning.courses()));
        // Former ids come with the rules, which a code that is half typed should not fetch.
        let is_current = mentions.iter().any(|it| matches!(it.meaning, Requirement::Course(_)));
        if is_current || query.bytes().filter(u8::is_ascii_digit).count() < 3 {
            return Ok(current);
        }
        let written = mentions.iter().map(|it| &query[it.span.clone()]);
        let keys = Vec::from_iter(written.chain([query]).map(key));
        let rules = self.requirements()?.map_or(&[][..], |it| it.all());
        let had_it = |rules: &Rules| rules.former_ids.iter().any(|it| keys.contains(&key(it)));
        let former = self.catalog.documents().zip(rules).filter(|it| had_it(it.1));
        Ok(former.map(|it| it.0).chain(current).collect())
    }

    fn headings(&self) -> &[Heading] {
        self.cache.headings.get_or_init(|| {
            let fields = self.catalog.ids.iter().zip(&self.catalog.titles);
            fields.map(|(id, title)| Heading::new(id, title)).collect()
        })
    }
}

/// Each document's BM25 score, scaled to at most 1, and how many of the required words it has.
fn word_scores(index: &Index, words: &[Word]) -> (Vec<f32>, Vec<u8>) {
    const K1: f32 = 1.2;
    const B: f32 = 0.5;
    let (counts, postings) = (index.counts(), index.postings());
    let documents = counts.height();
    let mean_length = counts.entries() as f32 / documents as f32;
    let (mut scores, mut found) = (vec![0.0; documents], vec![0; documents]);
    let mut total_weight = 0.0;
    for word in words {
        // All the terms that a word may mean count as one, or the rarest completion would lead.
        let mut uses = vec![0.0; documents];
        let unfinished = if word.is_acronym { PAST_ACRONYM } else { UNFINISHED };
        for term in word.terms() {
            let weight = if word.exact == Some(term) { 1.0 } else { unfinished };
            for (document, count) in postings.row(term.index()).iter() {
                // A use in boilerplate has a count of 0, and must still be found.
                uses[document] = f32::max(uses[document], weight * count.max(0.1));
            }
        }
        let containing = uses.iter().filter(|&&uses| uses > 0.0).count();
        let weight = inverse_document_frequency(containing, documents);
        total_weight += weight;
        for (at, &uses) in uses.iter().enumerate().filter(|(_, uses)| **uses > 0.0) {
            let length = counts.row(at).len() as f32 / mean_length;
            scores[at] += weight * uses / (uses + K1 * (1.0 - B + B * length));
            found[at] += u8::from(!word.optional);
        }
    }
    scores.iter_mut().for_each(|score| *score /= f32::max(total_weight, 1.0));
    (scores, found)
}
