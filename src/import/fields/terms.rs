//! Cuts a field's name into the terms of the vocabulary.

use std::cmp::Reverse;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::vocabulary::{FILLERS, PREPOSITIONS, RECORDS, Role, WORDS};

/// The most words in a phrase of the vocabulary.
const PHRASE_WORDS: usize = 3;
/// Each part of a compound has at least this many letters, so that `context` is no text.
const COMPOUND_PART: usize = 4;
/// Up to this many bytes after a stem are its ending, and more are another word.
const ENDING_BYTES: usize = 4;

/// What a term says about a role.
#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    /// With its place in the list.
    Usual(usize),
    Possible,
    Against,
}

/// The part that a term plays in a name.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Kind {
    #[default]
    Noun,
    /// A word for the record itself, such as "course".
    Record,
    Filler,
    Preposition,
    Number,
}

/// A word, a phrase or a part of a compound.
#[derive(Clone, Default)]
pub struct Term {
    pub text: String,
    pub kind: Kind,
    /// It is empty for a term that the vocabulary lacks.
    pub verdicts: Vec<(Role, Verdict)>,
}

impl Term {
    fn new(text: &str) -> Self {
        INDEX.terms.get(text).cloned().unwrap_or_else(|| {
            let kind = if text.starts_with(char::is_numeric) { Kind::Number } else { Kind::Noun };
            Self { text: text.to_owned(), kind, verdicts: Vec::new() }
        })
    }

    /// Whether it is a usual name for one of `roles`.
    pub fn is_usual(&self, roles: &[Role]) -> bool {
        self.verdicts.iter().any(|it| matches!(it.1, Verdict::Usual(_)) && roles.contains(&it.0))
    }

    /// Whether it speaks for any role.
    pub fn is_known(&self) -> bool {
        self.verdicts.iter().any(|it| it.1 != Verdict::Against)
    }
}

#[derive(Default)]
struct Index {
    terms: FxHashMap<&'static str, Term>,
    /// The terms that also count inside a longer word.
    stems: Vec<&'static str>,
}

impl Index {
    fn add(&mut self, listed: &'static str) -> &mut Term {
        self.stems.extend(listed.strip_prefix('*'));
        let text = listed.trim_start_matches('*');
        self.terms.entry(text).or_insert_with(|| Term { text: text.into(), ..Term::default() })
    }
}

static INDEX: LazyLock<Index> = LazyLock::new(|| {
    let mut index = Index::default();
    for words in &WORDS {
        let usual =
            words.usual.split_whitespace().enumerate().map(|(i, it)| (it, Verdict::Usual(i)));
        let possible = words.possible.split_whitespace().map(|it| (it, Verdict::Possible));
        let against = words.against.split_whitespace().map(|it| (it, Verdict::Against));
        for (word, verdict) in usual.chain(possible).chain(against) {
            index.add(word).verdicts.push((words.role, verdict));
        }
    }
    for (words, kind) in
        [(RECORDS, Kind::Record), (FILLERS, Kind::Filler), (PREPOSITIONS, Kind::Preposition)]
    {
        words.split_whitespace().for_each(|word| index.add(word).kind = kind);
    }
    index
});

/// The terms of some [`words`]. A phrase hides the words in it, so "Abstract Note" is no note.
pub fn terms(mut words: &[String]) -> Vec<Term> {
    let mut terms = Vec::new();
    while !words.is_empty() {
        let is_phrase = |&count: &usize| {
            let (phrase, last) = (words[..count].concat(), &words[count - 1]);
            let reaches_last = |stem: &str| stem.len() > phrase.len() - last.len();
            INDEX.terms.contains_key(&*phrase)
                || INDEX.stems.iter().any(|it| phrase.starts_with(it) && reaches_last(it))
        };
        let count = (2..=PHRASE_WORDS.min(words.len())).rfind(is_phrase).unwrap_or(1);
        push_parts(&words[..count].concat(), &mut terms);
        words = &words[count..];
    }
    terms
}

/// Adds the parts of a word such as `lecturename`, `Modulkürzel` or `開講学部`, found from its end.
fn push_parts(word: &str, terms: &mut Vec<Term>) {
    let (first, mut rest) = (terms.len(), word);
    while !rest.is_empty() {
        let (start, end) = last_part(rest).unwrap_or((0, rest.len()));
        terms.extend((rest.len() - end > ENDING_BYTES).then(|| Term::new(&rest[end..])));
        terms.push(Term::new(&rest[start..end]));
        rest = &rest[..start];
    }
    terms[first..].reverse();
}

/// Where the last term of the vocabulary starts and ends in a word that is not itself one.
fn last_part(word: &str) -> Option<(usize, usize)> {
    if INDEX.terms.contains_key(word) {
        return None;
    }
    let is_cut = |&at: &usize| {
        let Some((head, last)) = word.split_at_checked(at) else { return false };
        let is_long = last.chars().nth(COMPOUND_PART - 1).is_some();
        INDEX.terms.get(last).is_some_and(Term::is_known)
            && (is_long || last.len() > 1 && INDEX.terms.contains_key(head))
    };
    let stems = INDEX.stems.iter().filter_map(|it| word.rfind(it).map(|at| (at, at + it.len())));
    let stems: Vec<(usize, usize)> = stems.collect();
    let cuts = word.char_indices().skip(COMPOUND_PART).map(|it| it.0);
    let cuts = cuts.filter(|&at| stems.iter().all(|it| at <= it.0 || at >= it.1)).filter(is_cut);
    // The longest known head wins, so `courseid` is no `cours` and `eid`; or else the longest ending.
    let ending =
        cuts.min_by_key(|&at| Reverse(INDEX.terms.contains_key(&word[..at]).then_some(at)));
    let parts = stems.into_iter().chain(ending.map(|at| (at, word.len())));
    parts.max_by_key(|&(start, end)| (end, end - start))
}

/// The words of `CourseNameEN`, `course_name` or `Intitulé (fr)`, in lower case without accents.
pub fn words(name: &str) -> Vec<String> {
    // The Japanese particle joins two nouns, as a space does in English.
    let is_in_word = |c: char| c.is_alphanumeric() && c != 'の';
    let (mut words, mut previous) = (Vec::<String>::new(), ' ');
    for c in name.replace("(s)", "s").chars().filter(|c| !('\u{300}'..='\u{36f}').contains(c)) {
        if is_in_word(c) {
            let is_new = c.is_uppercase() && previous.is_lowercase()
                || c.is_ascii_digit() != previous.is_ascii_digit();
            if is_new || !is_in_word(previous) {
                words.push(String::new());
            }
            let plain = match c.to_lowercase().next().unwrap_or(c) {
                'ı' => "i".into(),
                'ł' => "l".into(),
                'ø' => "o".into(),
                // In other scripts a mark makes another letter.
                latin @ ..'\u{250}' => crate::text::without_accents(&latin.to_string()),
                other => other.to_string(),
            };
            words.last_mut().into_iter().for_each(|word| word.push_str(&plain));
        } else if c == '#' {
            words.push("number".to_owned());
        }
        previous = c;
    }
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn phrases_are_joined_and_compounds_are_parted() {
        let cut =
            |name| Vec::from_iter(terms(&words(name)).into_iter().map(|it| it.text)).join(" ");
        assert_eq!(cut("Żółć ÜBER2"), "zolc uber 2");
        assert_eq!(cut("Abstract Note"), "abstractnote");
        assert_eq!(cut("Cross-listed courses"), "crosslist courses");
        assert_eq!(cut("reviewtext courseid context"), "review text course id context");
        assert_eq!(cut("Vorlesungstitel"), "vorlesung titel");
        assert_eq!(cut("授業の概要"), "授業 概要");
    }
}
