//! Tells shells from ordinary courses.
//!
//! Titles and texts that recur across departments, and titles with a usual name of a format, give a
//! first guess. The catalog's own words for formats are learned from that guess. A course is then a
//! shell if its title suggests one and its text is written in those words more than in a subject's.

use rustc_hash::{FxHashMap, FxHashSet};

use super::departments::Departments;
use super::formats::{Formats, Sign};
use super::listing::Listing;
use crate::ids::{DocId, TermId};
use crate::sparse::Sparse;
use crate::text::{Analyzer, Corpus, Occurrence, fingerprint};

/// A format is common to a tenth of the departments, and to no fewer or more than these. The few
/// departments of languages share "Beginning" and its text, and that is no format.
const WIDESPREAD: [usize; 2] = [4, 12];
/// A text is slight if it has less than this share of the usual number of terms.
const SLIGHT: f32 = 0.6;
/// How many times the words are learned, each time from the last guess.
const ROUNDS: usize = 2;
/// The mean log-odds that a text's terms must reach, under a strong sign and under a weak one.
const STRONG_BAR: f32 = -0.45;
const WEAK_BAR: f32 = 0.0;
/// A term below these log-odds speaks of a subject, and a real description has more than a few.
const SUBJECT: f32 = -0.3;
const FEW_SUBJECTS: usize = 4;

/// What a term says of a course's format.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum FormatTerm {
    /// Nothing.
    No,
    /// It is mostly a format's, but can be part of a subject's name, as "research" can.
    Mostly,
    /// It names a format and nothing else, as "thesis" does.
    Only,
}

/// The shells of a collection, and the words by which they were known.
pub(crate) struct Recognition {
    /// For each document, whether it is a shell. A copy is whatever its original is.
    pub is_shell: Vec<bool>,
    /// For each document, whether it is a shell or has the title of one.
    pub has_format: Vec<bool>,
    /// What each term says.
    pub terms: Vec<FormatTerm>,
    pub departments: Departments,
    /// For each document, its original or else itself.
    pub(super) originals: Vec<usize>,
}

/// An original, with the terms of its title and the present guess about it.
struct Course {
    document: DocId,
    department: u32,
    title: Vec<TermId>,
    sign: Sign,
    is_shell: bool,
}

impl Recognition {
    pub fn new(
        listings: &[Listing],
        corpus: &Corpus,
        counts: &Sparse,
        analyzer: &Analyzer,
    ) -> Self {
        let (formats, departments) = (Formats::new(corpus, analyzer), Departments::new(listings));
        let course = |document| {
            let mut title: Vec<TermId> = terms(corpus, corpus.title(document)).collect();
            title.sort_unstable();
            title.dedup();
            let (department, sign) = (
                departments.of_document[DocId::index(document)] as u32,
                formats.sign(corpus, document),
            );
            Course { document, department, title, sign, is_shell: sign >= Sign::Strong }
        };
        let documents = listings.iter().enumerate();
        let originals: Vec<usize> =
            documents.map(|(at, it)| it.same_as.map_or(at, DocId::index)).collect();
        let own = (0..originals.len()).filter(|&at| originals[at] == at);
        let mut courses: Vec<Course> = own.map(DocId::at).map(course).collect();
        let mut found = Self {
            is_shell: vec![false; originals.len()],
            has_format: vec![false; originals.len()],
            terms: vec![FormatTerm::No; corpus.terms().len()],
            departments,
            originals,
        };
        if !is_catalog(listings, corpus, &courses) {
            return found;
        }
        // Tallies count departments as they change.
        courses.sort_by_key(|it| it.department);
        let departments = found.departments.count;
        let widespread = (departments / 10).clamp(WIDESPREAD[0], WIDESPREAD[1]).min(departments);
        mark_stock(&mut courses, corpus, counts, widespread);
        for _ in 0..ROUNDS {
            found.terms = reconsider(&mut courses, counts, widespread as u32);
        }
        for (term, sign) in formats.single_terms() {
            let kind = if sign == Sign::Weak { FormatTerm::Mostly } else { FormatTerm::Only };
            found.terms[term.index()] = kind.max(found.terms[term.index()]);
        }
        for course in &courses {
            found.is_shell[course.document.index()] = course.is_shell;
            found.has_format[course.document.index()] =
                course.is_shell || course.sign >= Sign::Strong;
        }
        for (at, &original) in found.originals.iter().enumerate() {
            (found.is_shell[at], found.has_format[at]) =
                (found.is_shell[original], found.has_format[original]);
        }
        found
    }
}

fn terms<'a>(corpus: &'a Corpus, words: &'a [Occurrence]) -> impl Iterator<Item = TermId> + 'a {
    words.iter().filter_map(|it| corpus.term(it.word()))
}

/// Whether the documents are courses. A paper's title is long, and mail has replies. A catalog has
/// codes, prerequisites, numbered courses such as "Physics 2", or titles that name formats.
fn is_catalog(listings: &[Listing], corpus: &Corpus, courses: &[Course]) -> bool {
    let share = |holds: &dyn Fn(&Course) -> bool| {
        courses.iter().filter(|it| holds(it)).count() as f32 / courses.len().max(1) as f32
    };
    let source = |it: &Course| &listings[it.document.index()];
    let is_reply = |title: &str| {
        let replies = ["re", "fw", "fwd", "aw", "sv"];
        title
            .split_once(':')
            .is_some_and(|it| replies.iter().any(|re| it.0.eq_ignore_ascii_case(re)))
    };
    let is_numbered = |title: &str| {
        title.rsplit_once(' ').is_some_and(|it| ["1", "2", "3", "I", "II", "III"].contains(&it.1))
    };
    let is_code = |id: &str| {
        let digits = id.bytes().filter(u8::is_ascii_digit).count();
        id.len() <= 12
            && (2..=5).contains(&digits)
            && id.bytes().take(2).all(|it| it.is_ascii_uppercase())
    };
    let is_long = |it: &Course| source(it).title.split(' ').count() > 7;
    share(&is_long) < 0.4
        && share(&|it| corpus.text(it.document).len() > 1500) < 0.5
        && share(&|it| is_reply(source(it).title)) < 0.02
        && (share(&|it| is_code(source(it).id)) >= 0.5
            || share(&|it| source(it).has_prerequisites) >= 0.05
            || share(&|it| is_numbered(source(it).title)) >= 0.03
            || share(&|it| it.sign >= Sign::Strong) >= 0.02)
}

/// Guesses that a course is a shell if its text recurs across departments, or if its title does and
/// its text is slight. Several departments teach "Thermodynamics" too, but they describe it.
fn mark_stock(courses: &mut [Course], corpus: &Corpus, counts: &Sparse, widespread: usize) {
    let are_stock = |part: &dyn Fn(DocId) -> u64| -> Vec<bool> {
        let keys: Vec<u64> = courses.iter().map(|it| part(it.document)).collect();
        let uses = keys.iter().zip(&*courses).map(|(&key, it)| (key, it.department));
        let mut users = FxHashMap::<u64, usize>::default();
        for (key, _) in FxHashSet::from_iter(uses) {
            *users.entry(key).or_default() += 1;
        }
        // An empty title or text has the key 0.
        keys.iter().map(|key| *key != 0 && users[key] >= widespread.max(3)).collect()
    };
    let titles = are_stock(&|it| fingerprint(terms(corpus, corpus.title(it)).map(Some)));
    let texts = are_stock(&|it| fingerprint(terms(corpus, corpus.text(it)).map(Some)));
    let length = |it: &Course| counts.row(it.document.index()).len() as f32;
    let usual = courses.iter().map(length).sum::<f32>() / courses.len() as f32;
    for ((course, title), text) in courses.iter_mut().zip(titles).zip(texts) {
        course.is_shell |= text || title && length(course) < SLIGHT * usual;
        course.sign = course.sign.max(if title { Sign::Weak } else { Sign::None });
    }
}

/// Who uses a term.
#[derive(Clone, Copy, Default)]
struct Tally {
    shells: u32,
    others: u32,
    /// The number of departments among the shells, and the last of them.
    departments: u32,
    last: Option<u32>,
}

impl Tally {
    fn add(&mut self, course: &Course) {
        if course.is_shell {
            self.shells += 1;
            self.departments +=
                u32::from(self.last.replace(course.department) != Some(course.department));
        } else {
            self.others += 1;
        }
    }
}

/// Learns the words of shells from the present guess and guesses again. Returns the words that
/// their titles have.
fn reconsider(courses: &mut [Course], counts: &Sparse, widespread: u32) -> Vec<FormatTerm> {
    fn text<'a>(counts: &'a Sparse, course: &'a Course) -> impl Iterator<Item = usize> + 'a {
        let used = counts.row(course.document.index()).iter().map(|it| it.0);
        used.filter(|&it| !course.title.contains(&TermId::at(it)))
    }
    let [mut in_titles, mut in_texts] = [(); 2].map(|()| vec![Tally::default(); counts.width()]);
    for course in &*courses {
        course.title.iter().for_each(|term| in_titles[term.index()].add(course));
        text(counts, course).for_each(|term| in_texts[term].add(course));
    }
    let is_format = |it: &Tally| it.departments >= widespread && it.shells >= it.others.max(3);
    let shells = courses.iter().filter(|it| it.is_shell).count().max(1) as f32;
    let (prior, odds) = (shells / courses.len() as f32, (courses.len() as f32 - shells) / shells);
    for course in courses {
        let formats = course.title.iter().filter(|it| is_format(&in_titles[it.index()])).count();
        let sign = course.sign.max(if formats > 0 { Sign::Weak } else { Sign::None });
        if matches!(sign, Sign::None | Sign::Certain) {
            course.is_shell = sign == Sign::Certain;
            continue;
        }
        // A course is left out of its own evidence. A term that few use leans to a subject.
        let own = u32::from(course.is_shell);
        let log_odds = |term: usize| {
            let Tally { shells, others, departments, .. } = in_texts[term];
            let shells = if departments < widespread.min(2) { 0 } else { shells - own };
            let ratio = (shells as f32 + prior) / ((others + own - 1) as f32 + 2.0 - prior);
            libm::logf((ratio * odds).clamp(0.22, 7.4))
        };
        let (mut sum, mut count, mut subjects) = (0.0, 0, 0);
        for evidence in text(counts, course).map(log_odds) {
            (sum, count) = (sum + evidence, count + 1);
            subjects += usize::from(evidence < SUBJECT);
        }
        let mean = sum / (count + 2) as f32;
        course.is_shell = match sign {
            Sign::Strong => mean > STRONG_BAR || subjects <= FEW_SUBJECTS,
            _ if formats == course.title.len() => mean > STRONG_BAR || subjects <= FEW_SUBJECTS,
            _ => mean > WEAK_BAR,
        };
    }
    let kind = |it: &Tally| if is_format(it) { FormatTerm::Mostly } else { FormatTerm::No };
    in_titles.iter().map(kind).collect()
}
