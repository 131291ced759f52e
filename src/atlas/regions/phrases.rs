//! Finds the words and phrases in a text that could stand alone as a name.

use std::ops::Range;

use crate::ids::TermId;
use crate::text::{Corpus, Gap, Language, Occurrence};

/// The most words in a phrase, not counting connectors, and the most pairs in a compound.
const MAX_WORDS: usize = 3;
const MAX_PAIRS: usize = 7;

/// The stop words that may stand inside a name, as in "History of Art".
const CONNECTORS: [&str; 14] =
    ["of", "and", "der", "des", "und", "de", "du", "et", "del", "di", "y", "van", "och", "של"];

/// A stretch of a text that could be a name.
pub(super) struct Phrase<'a> {
    pub words: &'a [Occurrence],
    /// How likely it is to be complete, from 0 to 1: "quantum" before "mechanics" is not.
    pub wholeness: f32,
}

/// A word, or the overlapping pairs of one compound of ideographs.
pub(super) struct Unit {
    span: Range<usize>,
    kind: Kind,
    /// Whether nothing but a space parts it from the one before.
    joined: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// One of the map's terms.
    Subject,
    /// A term that takes no part in the map.
    Unused,
    Connector,
    /// Any other stop word, or boilerplate.
    Break,
}

pub(super) struct Reader<'a> {
    pub corpus: &'a Corpus<'a>,
    pub idf: &'a [f32],
    /// Whether a noun comes before what describes it, as in French and Hebrew.
    noun_first: bool,
}

impl<'a> Reader<'a> {
    pub fn new(corpus: &'a Corpus<'a>, idf: &'a [f32], language: Language) -> Self {
        let noun_first = ["ar", "ca", "es", "fr", "he", "id", "it", "pt", "ro"];
        Self { corpus, idf, noun_first: noun_first.contains(&language.code()) }
    }

    /// The term of a word that may name a region.
    #[inline]
    pub fn subject(&self, word: Occurrence) -> Option<TermId> {
        self.corpus
            .term(word.word())
            .filter(|it| self.idf[it.index()] > 0.0 && !word.is_boilerplate())
    }

    /// Calls `found` with each phrase of `text` that has a word for which `wanted` holds. `units` is
    /// scratch space.
    pub fn read<'t>(
        &self,
        text: &'t [Occurrence],
        wanted: impl Fn(Occurrence) -> bool,
        units: &mut Vec<Unit>,
        mut found: impl FnMut(Phrase<'t>),
    ) {
        let clauses = text.chunk_by(|_, next| next.gap() <= Gap::Space);
        for clause in clauses.filter(|clause| clause.iter().any(|&word| wanted(word))) {
            self.cut(clause, units);
            for first in (0..units.len()).filter(|&it| units[it].kind == Kind::Subject) {
                let (mut subjects, mut connectors) = (0, 0);
                for (last, unit) in units.iter().enumerate().skip(first) {
                    match unit.kind {
                        _ if last > first && !unit.joined => break,
                        Kind::Subject if subjects < MAX_WORDS => subjects += 1,
                        Kind::Connector if connectors == 0 => connectors += 1,
                        _ => break,
                    }
                    let words = &clause[units[first].span.start..unit.span.end];
                    if unit.kind == Kind::Subject && words.iter().any(|&word| wanted(word)) {
                        found(Phrase { words, wholeness: self.wholeness(units, first, last) });
                    }
                }
            }
        }
    }

    /// A phrase without its noun is no name, while one without a word that describes it may be.
    fn wholeness(&self, units: &[Unit], first: usize, last: usize) -> f32 {
        let term = |unit: &Unit| matches!(unit.kind, Kind::Subject | Kind::Unused);
        let before = first > 0 && units[first].joined && term(&units[first - 1]);
        let after = units.get(last + 1).is_some_and(|next| next.joined && term(next));
        let (noun_cut, rest_cut) = if self.noun_first { (before, after) } else { (after, before) };
        (if noun_cut { 0.08 } else { 1.0 }) * if rest_cut { 0.4 } else { 1.0 }
    }

    fn cut(&self, clause: &[Occurrence], units: &mut Vec<Unit>) {
        units.clear();
        let (mut start, mut joined) = (0, true);
        for run in clause.chunk_by(|_, next| next.gap() == Gap::Overlap) {
            // Filler is glued to a compound, and leaves with the pair that straddles the seam.
            let mut kept = 0..run.len();
            while kept.len() > 2 && self.subject(run[kept.end - 1]).is_none() {
                kept.end -= 2;
            }
            while kept.len() > 2 && self.subject(run[kept.start]).is_none() {
                kept.start += 2;
            }
            let span = start + kept.start..start + kept.end;
            let kind = self.kind(&run[kept.clone()]);
            units.push(Unit { span, kind, joined: joined && kept.start == 0 });
            (start, joined) = (start + run.len(), kept.end == run.len());
        }
    }

    fn kind(&self, run: &[Occurrence]) -> Kind {
        let word = || self.corpus.word(run[0].word());
        if run.iter().all(|&it| self.subject(it).is_some()) {
            // A lone ideograph is the root of a verb more often than a word.
            let lone = word().len() <= 4 && word().chars().count() == 1;
            if lone || run.len() > MAX_PAIRS { Kind::Unused } else { Kind::Subject }
        } else if run[0].is_boilerplate() {
            Kind::Break
        } else if self.corpus.term(run[0].word()).is_some() {
            Kind::Unused
        } else if CONNECTORS.iter().any(|it| it.eq_ignore_ascii_case(word())) {
            Kind::Connector
        } else {
            Kind::Break
        }
    }
}
