//! Finds the phrase that a word stands in, such as "Logic Design", in some documents' titles.

use super::rank::{Scored, best};
use crate::Atlas;
use crate::atlas::sections::Index;
use crate::ids::{DocId, TermId};
use crate::text::Gap;

const TITLES: usize = 30;
const MAX_TOKENS: usize = 5;
/// A phrase's other words must weigh this much together, where the best keyword weighs 1.
const TELLING: f32 = 0.2;

impl Atlas {
    /// Phrases from the titles of `documents` that have all of `terms` and some of the keywords in
    /// `company`, the most telling first.
    pub(super) fn title_phrases(
        &self,
        index: &Index,
        documents: &[DocId],
        terms: &[TermId],
        company: &[Scored],
    ) -> Vec<String> {
        let weight = |term: TermId| {
            let keyword = company.iter().find(|it| it.0 == term.index());
            keyword.map_or(0.0, |it| it.1 / company[0].1)
        };
        let mut phrases: Vec<(&str, f32)> = Vec::new();
        for (rank, document) in (1u8..).zip(documents.iter().take(TITLES)) {
            let title = &self.catalog.titles[document.index()];
            let words: Vec<_> = self
                .about
                .analyzer
                .tokens(title)
                .map(|token| {
                    let term = index.find(token.text, &self.about.analyzer);
                    (term.filter(|it| index.idf()[it.index()] > 0.0 || terms.contains(it)), token)
                })
                .collect();
            for clause in words.chunk_by(|_, next| next.1.gap <= Gap::Space) {
                // The noun comes last, so a phrase may lose its first words and never its last.
                let is_end = |&end: &usize| {
                    clause[end - 1].0.is_some() && clause.get(end).is_none_or(|it| it.0.is_none())
                };
                for end in (1..=clause.len()).filter(is_end) {
                    for phrase in
                        (end.saturating_sub(MAX_TOKENS)..end).map(|start| &clause[start..end])
                    {
                        let fillers = phrase.iter().filter(|it| it.0.is_none()).count();
                        let telling: f32 = phrase.iter().filter_map(|it| it.0).map(weight).sum();
                        if phrase[0].0.is_some()
                            && phrase[0].1.gap != Gap::Overlap
                            && fillers <= 1
                            && telling >= TELLING
                            && terms.iter().all(|&term| phrase.iter().any(|it| it.0 == Some(term)))
                        {
                            let text = &title[phrase[0].1.span.start..clause[end - 1].1.span.end];
                            let score = (1.0 + 1.0 / f32::from(rank)) * telling.sqrt()
                                / phrase.len() as f32;
                            match phrases.iter_mut().find(|it| it.0.eq_ignore_ascii_case(text)) {
                                Some(known) => known.1 += score,
                                None => phrases.push((text, score)),
                            }
                        }
                    }
                }
            }
        }
        // The more documents there are, the less one title can speak for them.
        let needed = 0.13 * (documents.len().min(TITLES) as f32).sqrt();
        let ranked = best(phrases.iter().map(|it| it.1 - needed).enumerate(), 3);
        ranked.into_iter().map(|(at, _)| phrases[at].0.into()).collect()
    }
}
