//! Writes a phrase as a map prints it, whatever the letter case of the catalog.

use crate::ids::TermId;
use crate::text::{Corpus, Gap, Language, Occurrence};

/// A longer word in capitals is shouted, and no acronym.
const MAX_ACRONYM: usize = 5;

/// How often a term is written in each way.
#[derive(Clone, Copy, Default)]
struct Cases<'a> {
    lower: u32,
    capitalised: u32,
    /// As "DNA" or "iOS" is, with the commonest such spelling and its uses.
    special: u32,
    spelling: (u32, &'a str),
}

pub(super) struct Lettering<'a> {
    corpus: &'a Corpus<'a>,
    pub language: Language,
    cases: Vec<Cases<'a>>,
    /// Whether the catalog is written in capitals, which then tell nothing.
    shouts: bool,
    /// Whether it is English with ordinary words in lower case, where a capital marks a proper name.
    marks_names: bool,
}

impl<'a> Lettering<'a> {
    pub fn new(corpus: &'a Corpus<'a>, idf: &[f32], language: Language) -> Self {
        let mut cases = vec![Cases::default(); idf.len()];
        let mut balance = 0;
        for (word, uses, term) in corpus.words().filter(|it| idf[it.2.index()] > 0.0) {
            let cases = &mut cases[term.index()];
            let special = word.chars().skip(1).any(char::is_uppercase);
            balance += if special { i64::from(uses) } else { -i64::from(uses) };
            if special {
                cases.special += uses;
                cases.spelling = cases.spelling.max((uses, word));
            } else if word.starts_with(char::is_uppercase) {
                cases.capitalised += uses;
            } else {
                cases.lower += uses;
            }
        }
        let lead = |it: &Cases| i64::from(it.lower) - i64::from(it.capitalised + it.special);
        let marks_names = language == Language::ENGLISH && cases.iter().map(lead).sum::<i64>() > 0;
        Self { corpus, language, cases, shouts: balance > 0, marks_names }
    }

    pub fn phrase(&self, words: &[Occurrence]) -> String {
        let mut phrase = String::new();
        for (at, &word) in words.iter().enumerate() {
            let written = self.word(word, at == 0);
            if word.gap() == Gap::Overlap && at > 0 {
                phrase.extend(written.chars().skip(1));
            } else {
                let spaced =
                    at > 0 && !phrase.ends_with(is_spaceless) && !written.starts_with(is_spaceless);
                phrase.extend(spaced.then_some(' ').into_iter().chain(written.chars()));
            }
        }
        // This is what is left of 第1 or 第一, "part one".
        phrase.trim_end_matches('第').into()
    }

    /// One name from its phrases.
    pub fn join(&self, phrases: &[String]) -> String {
        let Some((last, others @ [_, ..])) = phrases.split_last() else { return phrases.concat() };
        let has_and = |it: &String| {
            [" and ", " und ", " et ", " y ", " ו"].iter().any(|and| it.contains(and))
        };
        let [comma, and] = match self.language.code() {
            "ja" | "zh" => ["・"; 2],
            "ar" => ["، "; 2],
            _ if phrases.iter().any(has_and) => [", "; 2],
            "he" if last.starts_with(is_hebrew) => [", ", " ו"],
            "he" => [", "; 2],
            _ => [", ", " & "],
        };
        format!("{}{and}{last}", others.join(comma))
    }

    /// Whether a term has capitals of its own, as "DNA" and "JavaScript" do.
    pub fn is_acronym(&self, term: TermId) -> bool {
        let Cases { lower, capitalised, special, spelling: (_, spelling) } =
            self.cases[term.index()];
        let believable = spelling.contains(char::is_lowercase)
            || (spelling.chars().count() <= MAX_ACRONYM && !self.shouts);
        believable && special > 5 * lower && 2 * special > capitalised
    }

    /// Whether a term is written only as a proper name.
    pub fn is_proper(&self, term: TermId) -> bool {
        let Cases { lower, capitalised, .. } = self.cases[term.index()];
        self.marks_names && capitalised > 2 && capitalised > 10 * lower
    }

    fn word(&self, word: Occurrence, first: bool) -> String {
        let written = self.corpus.word(word.word());
        let Some(term) = self.corpus.term(word.word()) else { return written.to_lowercase() };
        let (cases, stem) = (self.cases[term.index()], &self.corpus.terms()[term.index()]);
        // A name cannot start with a Hebrew "and" or "in", which the stem is without.
        if first && written.starts_with(is_hebrew) && written.ends_with(stem) {
            return stem.clone();
        }
        if self.is_acronym(term) {
            return cases.spelling.1.into();
        }
        if written.is_ascii() && !written.contains(|c| "aeiouyAEIOUY".contains(c)) {
            return written.to_uppercase();
        }
        let lower = written.to_lowercase();
        // Only English capitalises every word of a name; elsewhere a word keeps its own capital.
        let capital = first
            || self.language == Language::ENGLISH
            || cases.capitalised > 2 * cases.lower
            || written.starts_with(char::is_uppercase) && written.contains(char::is_lowercase);
        let mut letters = lower.chars();
        match letters.next().filter(|_| capital) {
            Some(initial) => initial.to_uppercase().chain(letters).collect(),
            None => lower,
        }
    }
}

fn is_hebrew(c: char) -> bool {
    ('א'..='ת').contains(&c)
}

/// Whether `c` is of a script that puts no spaces between words.
fn is_spaceless(c: char) -> bool {
    matches!(c, '\u{3005}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | 'ｦ'..='ﾟ' | '\u{20000}'..)
}
