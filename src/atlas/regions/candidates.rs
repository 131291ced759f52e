//! Ranks the phrases that could name one region.

use rustc_hash::FxHashMap;

use super::area::Area;
use super::background::Background;
use super::phrases::Reader;
use crate::courses::shells::FormatTerm;
use crate::ids::TermId;
use crate::parallel;
use crate::text::{Gap, Occurrence, fingerprint, lower_case};

/// A set of the sampled documents, a bit for each.
pub(super) type Sample = u128;

/// How much of a text is read. Its subject shows early.
const OPENING: usize = 120;
/// What a use in a text counts for, where one in a title counts 1.
const IN_TEXT: f32 = 0.3;
/// How much better a name is if it stands in the label of every document.
const LABELLED: f32 = 2.0;
/// A phrase that stands whole in this share of its uses is no fragment.
const WHOLE: f32 = 0.5;
/// A candidate must have one of this many most telling terms, in a coarsest region and in a part.
const KEY_TERMS: [usize; 2] = [30, 14];
const CANDIDATES: usize = 30;

/// A possible name.
pub(super) struct Candidate<'a> {
    /// Its commonest wording.
    pub words: &'a [Occurrence],
    /// Its terms, ascending.
    pub terms: Vec<TermId>,
    pub score: f32,
    /// How well it reads as the name of a subject, wherever it stands, up to 1.
    pub form: f32,
    /// The documents that it speaks for: those with its most telling term.
    pub covers: Sample,
}

/// How much of the sample has a term or a phrase.
#[derive(Clone, Copy, Default)]
struct Tally {
    holders: Sample,
    /// The sum over documents of the best use in each.
    support: f32,
    best_in_last: f32,
}

impl Tally {
    /// Documents must come in order.
    #[inline]
    fn add(&mut self, document: Sample, weight: f32) {
        if self.holders & document == 0 {
            self.best_in_last = 0.0;
        }
        self.holders |= document;
        self.support += (weight - self.best_in_last).max(0.0);
        self.best_in_last = self.best_in_last.max(weight);
    }
}

#[derive(Default)]
struct Term {
    id: TermId,
    tally: Tally,
    /// How telling it is.
    weight: f32,
    /// The share of the sample that has it in the name of its label.
    labelled: f32,
}

#[derive(Default)]
struct Uses<'a> {
    tally: Tally,
    /// Each wording, and how much it is used.
    wordings: Vec<(&'a [Occurrence], f32)>,
    /// How much it is used, and how much of that as a whole phrase.
    all: f32,
    whole: f32,
}

/// The best names for each of `areas`, best first.
pub(super) fn rank<'a>(
    reader: &'a Reader<'a>,
    background: &'a Background<'a>,
    areas: &[Area],
) -> Vec<Vec<Candidate<'a>>> {
    let ranked = parallel::map_ranges(areas.len(), 4, |range| {
        let mut ranker = Ranker::new(reader, background);
        areas[range].iter().map(|area| ranker.rank(area)).collect::<Vec<_>>()
    });
    ranked.into_iter().flatten().collect()
}

/// How many of an area's documents are read.
pub(super) fn sample_size(area: &Area) -> usize {
    area.documents.len().min(Sample::BITS as usize)
}

/// Ranks candidates for one region after another, reusing its tables.
struct Ranker<'a> {
    reader: &'a Reader<'a>,
    background: &'a Background<'a>,
    /// For each term, its position in `terms`, or 0.
    slots: Vec<u32>,
    /// After a blank, each term of the sample.
    terms: Vec<Term>,
}

impl<'a> Ranker<'a> {
    fn new(reader: &'a Reader<'a>, background: &'a Background<'a>) -> Self {
        Self { reader, background, slots: vec![0; background.containing.len()], terms: Vec::new() }
    }

    fn rank(&mut self, area: &Area) -> Vec<Candidate<'a>> {
        let (documents, size) = (&area.documents, sample_size(area));
        let key_terms = KEY_TERMS[usize::from(area.level > 0)];
        let corpus = self.reader.corpus;
        let mut parts = Vec::with_capacity(2 * size);
        let sample = (0..size).map(|at| documents[at * documents.len() / size]);
        for (at, document) in sample.clone().enumerate() {
            let (text, bit) = (corpus.text(document), 1 << at);
            // A compound must not be cut short.
            let end = (OPENING..text.len()).find(|&it| text[it].gap() != Gap::Overlap);
            parts.push((corpus.title(document), bit, self.background.title_weight(document)));
            parts.push((&text[..end.unwrap_or(text.len())], bit, IN_TEXT));
        }
        let floor = self.weigh_terms(&parts, size, documents.len(), key_terms);
        for (terms, label_size) in sample.filter_map(|document| self.background.label(document)) {
            // A label is a fair name only for a region that has room for most of it.
            let room = (documents.len() as f32 / label_size as f32).min(1.0);
            for term in terms {
                self.terms[self.slots[term.index()] as usize].labelled += room / size as f32;
            }
        }
        let wanted = |word: Occurrence| {
            corpus.term(word.word()).is_some_and(|term| self.term(term).weight >= floor)
        };
        let (mut positions, mut phrases) = (FxHashMap::<u64, usize>::default(), Vec::<Uses>::new());
        let mut units = Vec::new();
        for &(text, bit, weight) in &parts {
            self.reader.read(text, wanted, &mut units, |phrase| {
                let at = *positions.entry(self.key(phrase.words)).or_insert(phrases.len());
                if at == phrases.len() {
                    phrases.push(Uses::default());
                }
                phrases[at].add(phrase.words, bit, weight, phrase.wholeness);
            });
        }
        // A phrase of one document names a region only if nothing is shared.
        let shared = |uses: &Uses| uses.tally.holders.count_ones() > 1;
        if phrases.iter().any(shared) {
            phrases.retain(shared);
        }
        let mut candidates: Vec<Candidate> =
            phrases.iter().map(|it| self.candidate(it, size)).collect();
        candidates.sort_by(|a, b| b.score.total_cmp(&a.score));
        candidates.truncate(CANDIDATES);
        candidates
    }

    #[inline]
    fn term(&self, term: TermId) -> &Term {
        &self.terms[self.slots[term.index()] as usize]
    }

    /// Weighs each term by how much of the region has it and how much of its use is in the region,
    /// as Lagus and Kaski do. Returns the weight that makes a term a key one.
    fn weigh_terms(
        &mut self,
        parts: &[(&[Occurrence], Sample, f32)],
        size: usize,
        all: usize,
        key_terms: usize,
    ) -> f32 {
        self.terms.drain(..).for_each(|it| self.slots[it.id.index()] = 0);
        self.terms.push(Default::default());
        for &(text, bit, weight) in parts {
            for term in text.iter().filter_map(|&word| self.reader.subject(word)) {
                let slot = &mut self.slots[term.index()];
                if *slot == 0 {
                    *slot = self.terms.len() as u32;
                    self.terms.push(Term { id: term, ..Term::default() });
                }
                self.terms[*slot as usize].tally.add(bit, weight);
            }
        }
        let chance = all as f32 / self.background.documents.max(1) as f32;
        for Term { id, tally, weight, .. } in &mut self.terms[1..] {
            let here = (tally.holders.count_ones() as f32 - 0.8) * all as f32 / size as f32;
            let purity = (here / self.background.containing[id.index()].max(1) as f32).min(1.0);
            // A word that is everywhere has that share in any region of this size.
            let purity = (purity - chance).max(0.02 * purity);
            *weight = tally.support / size as f32 * purity.sqrt() * purity.sqrt().sqrt();
        }
        let mut weights: Vec<f32> = self.terms.iter().map(|it| it.weight).collect();
        let last = key_terms.min(weights.len()) - 1;
        weights.select_nth_unstable_by(last, |a, b| b.total_cmp(a)).1.max(f32::MIN_POSITIVE)
    }

    /// A hash that all the wordings of a phrase share.
    fn key(&self, words: &[Occurrence]) -> u64 {
        fingerprint(words.iter().map(|it| self.reader.corpus.term(it.word())))
    }

    fn candidate(&self, uses: &Uses<'a>, size: usize) -> Candidate<'a> {
        let Background { disciplines, formats, is_vague, in_titles, .. } = self.background;
        let commonest = uses.wordings.iter().rev().max_by(|a, b| a.1.total_cmp(&b.1));
        let (mut words, most) = commonest.copied().unwrap_or_default();
        let mut terms: Vec<TermId> =
            words.iter().filter_map(|&it| self.reader.subject(it)).collect();
        // "Statistics" and "statistical" are one term, and only the first is a field. A Hebrew
        // word may have a prefix.
        let is_usual = |words: &[Occurrence]| {
            let spells = |name: &[&str]| {
                let mut pairs = name.iter().zip(words);
                pairs.all(|(own, it)| {
                    lower_case(self.reader.corpus.word(it.word())).ends_with(&lower_case(own))
                })
            };
            disciplines.usual(&terms).iter().any(|name| spells(name))
        };
        let usual = uses.wordings.iter().filter(|it| 4.0 * it.1 >= most && is_usual(it.0));
        let usual = usual.max_by(|a, b| a.1.total_cmp(&b.1));
        words = usual.map_or(words, |it| it.0);
        let is_own = disciplines.is_own(&terms);
        terms.sort_unstable();

        let wholeness = (uses.whole / uses.all / WHOLE).min(1.0);
        let form = match terms.len() {
            _ if terms.array_windows().any(|[a, b]| a == b) => 0.01,
            _ if usual.is_some() => 1.0,
            _ if terms.iter().all(|it| is_vague[it.index()]) => 0.1,
            _ if terms.iter().any(|it| formats[it.index()] != FormatTerm::No) => 0.25 * wholeness,
            // On its own, an acronym is as likely to be the code of a department.
            1 if self.reader.lettering.is_acronym(terms[0]) => 0.3 * wholeness,
            // Two proper names together are most often a person's, and one is seldom a subject.
            2 if terms.iter().all(|&it| self.reader.lettering.is_proper(it)) => 0.15,
            1 if !is_own && self.reader.lettering.is_proper(terms[0]) => 0.3 * wholeness,
            // A word that is in no title is seldom a subject.
            _ if !terms.iter().all(|it| in_titles[it.index()]) => 0.3 * wholeness,
            1 if is_own => 0.7 * wholeness,
            _ if is_own => 0.85 * wholeness,
            1 => 0.45 * wholeness,
            _ => 0.7 * wholeness,
        };
        let weighed = || terms.iter().map(|&term| self.term(term));
        let head = weighed().max_by(|a, b| a.weight.total_cmp(&b.weight)).unwrap_or(&self.terms[0]);
        let mean = weighed().map(|it| it.weight).sum::<f32>() / terms.len() as f32;
        let telling = (0.7 * head.weight + 0.3 * mean) / head.weight.sqrt().sqrt().max(1e-6);
        let support = (uses.tally.support / size as f32).sqrt();
        // A phrase is rarer than its words and says more, but only of the documents that have it.
        let share = uses.tally.holders.count_ones() as f32 / head.tally.holders.count_ones() as f32;
        let length = if words.len() == 1 { 1.0 } else { (0.7 + 3.5 * share).min(1.5) };
        let labelled = 1.0 + LABELLED * weighed().map(|it| it.labelled).fold(1.0, f32::min);
        let score = telling * support * length * form * labelled;
        Candidate { words, covers: head.tally.holders, score, form, terms }
    }
}

impl<'a> Uses<'a> {
    fn add(&mut self, words: &'a [Occurrence], document: Sample, weight: f32, wholeness: f32) {
        self.all += weight;
        let weight = weight * wholeness;
        self.whole += weight;
        self.tally.add(document, weight);
        let same = |other: &[Occurrence]| {
            other.iter().map(|it| it.word()).eq(words.iter().map(|it| it.word()))
        };
        match self.wordings.iter_mut().find(|it| same(it.0)) {
            Some(known) => known.1 += weight,
            None => self.wordings.push((words, weight)),
        }
    }
}
