//! Shows where a text matches a search.

use std::ops::Range;

use serde::Serialize;

use super::typed::{Typed, is_separator};
use crate::atlas::sections::Index;
use crate::ids::DocId;
use crate::{Atlas, Result};

/// The bytes of a snippet, and how many of them precede its first match.
const SNIPPET: usize = 160;
const LEAD: usize = 40;

/// A stretch of a text. The pieces of a text, put together, are that text.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Piece {
    /// Plain text, never markup.
    pub text: String,
    /// Whether it matches.
    pub marked: bool,
}

impl Atlas {
    /// `text` cut into the pieces that match `query` and those between them.
    pub fn highlight(&self, text: &str, query: &str) -> Result<Vec<Piece>> {
        let index = self.index()?;
        Ok(self.pieces(text, &Typed::read(query, index, &self.about.analyzer), index))
    }

    /// A line or two of a document's text, from where it matches `query` most.
    pub fn snippet(&self, document: DocId, query: &str) -> Result<Vec<Piece>> {
        let (index, text) = (self.index()?, &self.details(document)?.text);
        let spans = self.spans(text, &Typed::read(query, index, &self.about.analyzer), index);
        let window = window(text, &spans);
        let mut pieces = cut(text, window.clone(), &spans);
        let ellipsis = || Piece { text: "…".into(), marked: false };
        if window.start > 0 {
            pieces.insert(0, ellipsis());
        }
        if window.end < text.len() {
            pieces.push(ellipsis());
        }
        Ok(pieces)
    }

    pub(super) fn pieces(&self, text: &str, typed: &Typed, index: &Index) -> Vec<Piece> {
        cut(text, 0..text.len(), &self.spans(text, typed, index))
    }

    /// The bytes that match, in order and apart from one another.
    fn spans(&self, text: &str, typed: &Typed, index: &Index) -> Vec<Range<usize>> {
        let mut marked = vec![false; text.len()];
        for token in self.about.analyzer.tokens(text) {
            let term = index.find(token.text, &self.about.analyzer);
            if term.is_some_and(|term| typed.words.iter().any(|word| word.means(term))) {
                marked[token.span].fill(true);
            }
        }
        // Numbers are no terms, but they tell "Physics 1" from "Physics 2".
        let mut start = 0;
        for piece in text.split_inclusive(is_separator) {
            let run = piece.trim_end_matches(is_separator);
            if run.starts_with(|c: char| c.is_ascii_digit())
                && typed.heading.title.split(' ').any(|it| it.eq_ignore_ascii_case(run))
            {
                marked[start..start + run.len()].fill(true);
            }
            start += piece.len();
        }
        let (mut spans, mut start) = (Vec::new(), 0);
        for run in marked.chunk_by(|a, b| a == b) {
            if run[0] {
                spans.push(start..start + run.len());
            }
            start += run.len();
        }
        spans
    }
}

/// The first stretch of about [`SNIPPET`] bytes with the most matches, cut between words if it can be.
fn window(text: &str, spans: &[Range<usize>]) -> Range<usize> {
    let (mut first, mut most) = (0, 0);
    for (at, span) in spans.iter().enumerate() {
        let within = spans[at..].partition_point(|it| it.start < span.start + SNIPPET - LEAD);
        if within > most {
            (first, most) = (span.start, within);
        }
    }
    let boundary = |at: usize| (at..text.len()).find(|&at| text.is_char_boundary(at));
    let space = |range: Range<usize>| range.into_iter().find(|&at| text.as_bytes()[at] == b' ');
    let start = match first.checked_sub(LEAD) {
        Some(from) => space(from..first).map(|at| at + 1).or(boundary(from)).unwrap_or(first),
        None => 0,
    };
    let end = start + SNIPPET;
    start..space(end..text.len().min(end + LEAD)).or(boundary(end)).unwrap_or(text.len())
}

fn cut(text: &str, window: Range<usize>, spans: &[Range<usize>]) -> Vec<Piece> {
    let (mut pieces, mut at) = (Vec::new(), window.start);
    let ends = spans.iter().flat_map(|span| [(span.start, false), (span.end, true)]);
    for (end, marked) in ends.chain([(window.end, false)]) {
        let end = end.min(window.end);
        if end > at {
            pieces.push(Piece { text: text[at..end].into(), marked });
            at = end;
        }
    }
    pieces
}
