//! Reads what a reader has typed so far: as terms, as a title and as a code.

use std::ops::Range;

use crate::atlas::sections::Index;
use crate::ids::TermId;
use crate::text::{Analyzer, Gap, fold, without_accents};

/// A search reads no more words than this, which bounds its time.
pub(super) const MAX_WORDS: usize = 32;

/// One typed word and the terms that it may mean.
pub(super) struct Word {
    /// The term of the word as it stands.
    pub exact: Option<TermId>,
    /// The terms that start with it, if it may be unfinished.
    pub longer: Range<usize>,
    /// The term of its beginning: halfway through "computation" one has typed more than the stem.
    pub shorter: Option<TermId>,
    /// Whether a document can match without it. A last "the" may or may not become "theory".
    pub optional: bool,
    /// Whether the collection writes it as "AI" or "DNA".
    pub is_acronym: bool,
}

impl Word {
    pub fn read(text: &str, unfinished: bool, index: &Index, analyzer: &Analyzer) -> Self {
        const MIN_STEM: usize = 4;
        const MAX_ENDING: usize = 7;
        let exact = index.find(text, analyzer);
        let optional = analyzer.stem(text).is_none();
        let is_acronym = exact.map(|it| index.spelling(it)).is_some_and(|spelling| {
            (2..=3).contains(&spelling.len()) && spelling.bytes().all(|it| it.is_ascii_uppercase())
        });
        let mut word = Self { exact, longer: 0..0, shorter: None, optional, is_acronym };
        if unfinished || (exact.is_none() && !optional) {
            word.longer = starting_with(index, &plain(text));
        }
        if unfinished && exact.is_none() && !optional {
            let length = text.chars().count();
            let cuts = length.saturating_sub(MIN_STEM).min(MAX_ENDING).min(length / 2);
            let mut ends = text.char_indices().rev().take(cuts);
            word.shorter = ends.find_map(|(end, _)| index.find(&text[..end], analyzer));
        }
        word
    }

    /// Every term that it may mean, once each.
    pub fn terms(&self) -> impl Iterator<Item = TermId> {
        let apart = self.exact.or(self.shorter).filter(|it| !self.longer.contains(&it.index()));
        apart.into_iter().chain(self.longer.clone().map(TermId::at))
    }

    pub fn means(&self, term: TermId) -> bool {
        self.exact.or(self.shorter) == Some(term) || self.longer.contains(&term.index())
    }
}

/// An id and a title in the form in which they are compared with what is typed.
#[derive(Debug, Clone)]
pub(super) struct Heading {
    /// Letters and digits alone, so that "CS 101", "cs101" and "cs-101" are one.
    pub code: String,
    /// How many bytes of `code` come before a point between digits, since 1.050 is not 10.50.
    point: Option<usize>,
    /// Runs of letters and digits, each after one space.
    pub title: String,
}

impl Heading {
    pub fn new(id: &str, title: &str) -> Self {
        let mut spaced = String::with_capacity(title.len() + 1);
        for run in plain(title).split(is_separator).filter(|run| !run.is_empty()) {
            spaced.push(' ');
            spaced.push_str(run);
        }
        let mut code = plain(id);
        let is_point = |[a, b, c]: &[u8; 3]| a.is_ascii_digit() && *b == b'.' && c.is_ascii_digit();
        let before = code.as_bytes().array_windows().position(is_point).map(|at| &code[..=at]);
        let point = before.map(|it| it.split(is_separator).map(str::len).sum());
        code.retain(|c| !is_separator(c));
        Self { code, point, title: spaced }
    }

    pub fn is_numbered(&self) -> bool {
        self.code.bytes().any(|it| it.is_ascii_digit())
    }

    /// How well this code matches the `typed` one, from 0 to 1. Spreadsheets and people drop
    /// leading zeros.
    pub fn code_match(&self, typed: &Self) -> f32 {
        if typed.point.is_some()
            && self.point.is_some()
            && typed.point != self.point
            && self.code.starts_with(&typed.code)
        {
            return 0.0;
        }
        let numbered = typed.is_numbered();
        let (code, typed) = (self.code.trim_start_matches('0'), typed.code.trim_start_matches('0'));
        match code.strip_prefix(typed) {
            _ if typed.is_empty() => 0.0,
            Some("") => 1.0,
            Some(_) if numbered => 0.2,
            // A department's letters, which are often a word too.
            Some(rest) if rest.starts_with(|c: char| c.is_ascii_digit()) => 0.03,
            None if numbered && typed.len() >= 3 && code.contains(typed) => 0.1,
            _ => 0.0,
        }
    }

    /// How well this title matches the `typed` one, from 0 to 1.
    pub fn title_match(&self, typed: &Self) -> f32 {
        let (title, typed) = (self.title.as_str(), typed.title.as_str());
        let Some(bare) = typed.strip_prefix(' ') else { return 0.0 };
        // Japanese and Chinese have no spaces, so their words start anywhere.
        let phrase = if bare.starts_with(|c| c >= '\u{3040}') { bare } else { typed };
        let covered = typed.len() as f32 / title.len().max(typed.len()) as f32;
        if title.contains(phrase) {
            // Two or three letters start many words, and are most likely meant as one.
            let is_scrap =
                bare.len() <= 3 && bare.is_ascii() && !title.split(' ').any(|it| it == bare);
            let score = 0.4 + 0.5 * covered + if title.starts_with(typed) { 0.1 } else { 0.0 };
            if is_scrap { 0.5 * score } else { score }
        } else if bare.contains(' ')
            && bare.split(' ').all(|run| title.split(' ').any(|it| it.starts_with(run)))
        {
            0.2 + 0.4 * covered
        } else {
            0.0
        }
    }
}

/// The text of a search box.
pub(super) struct Typed {
    pub words: Vec<Word>,
    pub heading: Heading,
}

impl Typed {
    pub fn read(query: &str, index: &Index, analyzer: &Analyzer) -> Self {
        let mut words: Vec<Word> = analyzer
            .tokens(query)
            .take(MAX_WORDS)
            .map(|token| {
                let unfinished = token.span.end == query.len() && token.gap != Gap::Overlap;
                Word::read(token.text, unfinished, index, analyzer)
            })
            .filter(|word| !word.optional || !word.longer.is_empty())
            .collect();
        if let [only] = &mut words[..] {
            only.optional = false;
        }
        Self { words, heading: Heading::new(query, query) }
    }
}

/// The terms that start with `prefix`.
pub(super) fn starting_with(index: &Index, prefix: &str) -> Range<usize> {
    let start = index.terms().partition_point(|term| term.as_str() < prefix);
    start..start + index.terms()[start..].partition_point(|term| term.starts_with(prefix))
}

/// `text` without case or accents, as terms are.
pub(super) fn plain(text: &str) -> String {
    without_accents(&fold(text))
}

pub(super) fn is_separator(c: char) -> bool {
    !(c.is_alphabetic() || c.is_ascii_digit() || c == '+' || c == '#')
}
