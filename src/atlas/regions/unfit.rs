//! Finds the terms that group documents well enough and must not name a region: formats, pieces of
//! garbled words, codes, dates and people.

use super::sources::Sources;
use crate::courses::shells::FormatTerm;
use crate::ids::{DocId, TermId, WordId};
use crate::parallel;
use crate::text::Gap;

const GARBLED: char = char::REPLACEMENT_CHARACTER;
/// Words of timetables and forms, which no subject is called.
const CALENDAR: &str = "spring summer autumn fall winter january february april june july august
    september october november december monday tuesday wednesday thursday friday saturday sunday week
    weekly hour office email phone room textbook exam midterm quiz homework grade grading attendance
    dr prof professor department faculty university Sommersemester Wintersemester הפקולטה המחלקה אביב חורף";
/// A person's name follows one of these, in any letter case.
const BEFORE_NAME: [&str; 13] = [
    "dr",
    "prof",
    "professor",
    "mr",
    "mrs",
    "ms",
    "instructor",
    "lecturer",
    "teacher",
    "author",
    "dozent",
    "פרופ",
    "ד\"ר",
];
/// A term is unfit if it is caught in one of this many of its uses.
const ONE_IN: u32 = 3;

/// The index's idf, with 0 for each term that is unfit for a name.
pub(super) fn idf_of_fit_terms(sources: &Sources) -> Vec<f32> {
    let Sources { index, analyzer, corpus, shells, .. } = sources;
    let (codes, people) = parallel::join(|| in_codes(sources), || in_people(sources));
    let mut balance = vec![0i64; index.idf().len()];
    codes.into_iter().chain(people).for_each(|term| balance[term.index()] += i64::from(ONE_IN));
    corpus.words().for_each(|(_, uses, term)| balance[term.index()] -= i64::from(uses));
    for term in CALENDAR.split_whitespace().filter_map(|word| index.find(word, analyzer)) {
        balance[term.index()] = 0;
    }
    let is_fit = |term: usize| balance[term] < 0 && shells.terms[term] != FormatTerm::Only;
    index
        .idf()
        .iter()
        .enumerate()
        .map(|(term, &idf)| if is_fit(term) { idf } else { 0.0 })
        .collect()
}

/// The term of each word that touches a garbled letter, as "litt" and "rature" do where an export
/// has lost the accent, or is short and leads a long number, as in "FIN 301" and "CRN: 20417".
fn in_codes(sources: &Sources) -> Vec<TermId> {
    let last_word = |text: &'_ str| text.len() - text.trim_end_matches(char::is_alphabetic).len();
    let mut words: Vec<&str> = Vec::new();
    for text in sources.texts {
        for (at, _) in text.match_indices(GARBLED) {
            words.push(&text[at - last_word(&text[..at])..at]);
            words
                .extend(text[at + GARBLED.len_utf8()..].split(|c: char| !c.is_alphabetic()).next());
        }
        let (bytes, mut at) = (text.as_bytes(), 0);
        while let Some(skipped) = bytes[at..].iter().position(u8::is_ascii_digit) {
            let digits = bytes[at + skipped..].iter().take_while(|it| it.is_ascii_digit()).count();
            if digits >= 3 {
                let before = text[at..at + skipped].trim_end_matches([' ', '-', ':', '#']);
                let word = &before[before.len() - last_word(before)..];
                // "Economics 101" is a code too, but its word is the name of a subject.
                if word.len() <= if word.contains(char::is_lowercase) { 4 } else { 6 } {
                    words.push(word);
                }
            }
            at += skipped + digits;
        }
    }
    // Each word is stemmed once.
    words.sort_unstable();
    let runs = words.chunk_by(|a, b| a == b);
    let terms =
        runs.filter_map(|run| Some((sources.index.find(run[0], sources.analyzer)?, run.len())));
    terms.flat_map(|(term, count)| std::iter::repeat_n(term, count)).collect()
}

/// The term of each capitalised word in the two after a title such as "Dr.", or before "writes".
fn in_people(sources: &Sources) -> Vec<TermId> {
    let corpus = sources.corpus;
    let side = |id: usize| match corpus.word(WordId::at(id)) {
        "writes" | "wrote" => Some(-2),
        word => BEFORE_NAME.iter().any(|it| it.eq_ignore_ascii_case(word)).then_some(1),
    };
    let sides: Vec<Option<isize>> = (0..corpus.word_count()).map(side).collect();
    let mut found = Vec::new();
    let documents = (0..corpus.document_count()).map(DocId::at);
    for part in documents.flat_map(|it| [corpus.title(it), corpus.text(it)]) {
        for (at, word) in part.iter().enumerate() {
            if let Some(start) = sides[word.word().index()].and_then(|it| at.checked_add_signed(it))
            {
                let name = part[start..].iter().take(2).enumerate();
                let name = name.take_while(|(at, it)| {
                    (*at == 0 || it.gap() <= Gap::Pause)
                        && !corpus.word(it.word()).starts_with(char::is_lowercase)
                });
                found.extend(name.filter_map(|(_, it)| corpus.term(it.word())));
            }
        }
    }
    found
}
