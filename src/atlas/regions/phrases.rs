//! Finds the words and phrases in a text that could stand alone as a name.

use std::ops::Range;

use super::lettering::Lettering;
use super::usage::Usage;
use crate::ids::{TermId, WordId};
use crate::text::{Corpus, Gap, Occurrence};

/// The most words in a phrase, not counting connectors, and the most pairs in a compound.
const MAX_WORDS: usize = 3;
const MAX_PAIRS: usize = 7;

/// The stop words that may stand inside a name, as in "History of Art".
const CONNECTORS: [&str; 14] =
    ["of", "and", "der", "des", "und", "de", "du", "et", "del", "di", "y", "van", "och", "של"];
const ARTICLES: [&str; 8] = ["the", "The", "an", "my", "My", "your", "this", "This"];
/// The languages in which a noun comes before what describes it.
const NOUN_FIRST: [&str; 9] = ["ar", "ca", "es", "fr", "he", "id", "it", "pt", "ro"];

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
    wanted: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// One of the map's terms.
    Subject,
    /// A term that takes no part in the map.
    Unused,
    Connector,
    Article,
    /// Any other stop word, or boilerplate.
    Break,
}

/// What naming needs to know of a word, worked out once.
#[derive(Clone, Copy)]
struct Lexeme {
    /// Its term, if that may name a region.
    subject: Option<TermId>,
    kind: Kind,
    edges: [f32; 2],
}

pub(super) struct Reader<'a> {
    pub corpus: &'a Corpus<'a>,
    pub lettering: &'a Lettering<'a>,
    lexemes: Vec<Lexeme>,
    noun_first: bool,
}

impl<'a> Reader<'a> {
    pub fn new(
        corpus: &'a Corpus<'a>,
        idf: &[f32],
        lettering: &'a Lettering<'a>,
        usage: &Usage,
    ) -> Self {
        let lexeme = |id: WordId| {
            let (word, term) = (corpus.word(id), corpus.term(id));
            // Two letters are an acronym, or else a scrap of "19th" or "Ph.D.".
            let fits = |&it: &TermId| {
                idf[it.index()] > 0.0 && (word.len() > 2 || lettering.is_acronym(it))
            };
            let subject = term.filter(fits);
            let kind = match (subject, term) {
                // A lone ideograph is the root of a verb more often than a word.
                (Some(_), _) if word.chars().nth(1).is_some() => Kind::Subject,
                (_, Some(_)) => Kind::Unused,
                _ if CONNECTORS.iter().any(|it| it.eq_ignore_ascii_case(word)) => Kind::Connector,
                _ if ARTICLES.contains(&word) => Kind::Article,
                _ => Kind::Break,
            };
            Lexeme { subject, kind, edges: usage.edges(id) }
        };
        let lexemes = (0..corpus.word_count()).map(WordId::at).map(lexeme).collect();
        Self {
            corpus,
            lettering,
            lexemes,
            noun_first: NOUN_FIRST.contains(&lettering.language.code()),
        }
    }

    /// The term of a word that may name a region.
    #[inline]
    pub fn subject(&self, word: Occurrence) -> Option<TermId> {
        self.lexemes[word.word().index()].subject.filter(|_| !word.is_boilerplate())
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
        // No phrase reaches over a pause, or over a word that can have no part in one.
        let parts = |word: &Occurrence| self.lexemes[word.word().index()].kind == Kind::Break;
        let mut end = 0;
        while let Some(at) = (end..text.len()).find(|&it| wanted(text[it])) {
            let breaks = |&it: &usize| text[it].gap() > Gap::Space || parts(&text[it - 1]);
            let start = (end + 1..=at).rev().find(breaks).unwrap_or(end);
            end = (at + 1..text.len()).find(breaks).unwrap_or(text.len());
            let clause = &text[start..end];
            self.cut(clause, &wanted, units);
            for first in (0..units.len()).filter(|&it| units[it].kind == Kind::Subject) {
                let (mut subjects, mut connectors, mut is_wanted) = (0, 0, false);
                for (last, unit) in units.iter().enumerate().skip(first) {
                    match unit.kind {
                        _ if last > first && !unit.joined => break,
                        Kind::Subject if subjects < MAX_WORDS => subjects += 1,
                        Kind::Connector if connectors == 0 => connectors += 1,
                        _ => break,
                    }
                    is_wanted |= unit.wanted;
                    if is_wanted && unit.kind == Kind::Subject {
                        let words = &clause[units[first].span.start..unit.span.end];
                        found(Phrase {
                            words,
                            wholeness: self.wholeness(clause, units, first, last),
                        });
                    }
                }
            }
        }
    }

    /// A phrase without its noun is no name, while one without a word that describes it may be.
    fn wholeness(&self, clause: &[Occurrence], units: &[Unit], first: usize, last: usize) -> f32 {
        let term = |unit: &Unit| matches!(unit.kind, Kind::Subject | Kind::Unused);
        let before = first > 0 && units[first].joined && term(&units[first - 1]);
        let after = units.get(last + 1).is_some_and(|next| next.joined && term(next));
        let (start, end) = (clause[units[first].span.start], clause[units[last].span.end - 1]);
        let (noun_cut, rest_cut) = if self.noun_first { (before, after) } else { (after, before) };
        let edges = |word: Occurrence| self.lexemes[word.word().index()].edges;
        let fit = edges(end)[1] * if self.noun_first { edges(start)[0] } else { edges(end)[1] };
        // "My car" is one car, and "cars" is a subject.
        let particular = first == last && first > 0 && units[first - 1].kind == Kind::Article;
        let faults = [(noun_cut, 0.08), (rest_cut, 0.4), (particular, 0.3)];
        faults.iter().filter(|it| it.0).map(|it| it.1).product::<f32>() * fit
    }

    fn cut(
        &self,
        clause: &[Occurrence],
        wanted: impl Fn(Occurrence) -> bool,
        units: &mut Vec<Unit>,
    ) {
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
            let wanted = clause[span.clone()].iter().any(|&word| wanted(word));
            units.push(Unit { span, kind, wanted, joined: joined && kept.start == 0 });
            (start, joined) = (start + run.len(), kept.end == run.len());
        }
    }

    #[inline]
    fn kind(&self, run: &[Occurrence]) -> Kind {
        match run {
            _ if run[0].is_boilerplate() => Kind::Break,
            [word] => self.lexemes[word.word().index()].kind,
            _ if run.len() <= MAX_PAIRS && run.iter().all(|&it| self.subject(it).is_some()) => {
                Kind::Subject
            }
            _ => Kind::Unused,
        }
    }
}
