//! Cuts an id or a text into runs of letters and runs of digits, which is how codes are compared.

use std::ops::Range;

#[derive(Clone, Copy, PartialEq)]
enum Class {
    Digits,
    Latin,
    /// Letters of other scripts, many of which put no space between a word and a code.
    OtherLetters,
}

impl Class {
    fn of(c: char) -> Option<Self> {
        match c {
            '0'..='9' => Some(Self::Digits),
            _ if !c.is_alphabetic() => None,
            ..'\u{250}' => Some(Self::Latin),
            _ => Some(Self::OtherLetters),
        }
    }
}

/// Letters alone, or digits alone.
#[derive(Clone, Copy)]
pub struct Run<'a> {
    pub text: &'a str,
    /// What stands between it and the run before.
    pub gap: &'a str,
    pub start: usize,
    /// Whether a code can start here. None starts inside a word or a decimal number.
    pub starts_word: bool,
    class: Class,
}

impl<'a> Run<'a> {
    /// This run with only `start` of its text.
    pub fn cut_to(self, start: &'a str) -> Self {
        Self { text: start, ..self }
    }

    pub fn is_digits(&self) -> bool {
        self.class == Class::Digits
    }

    pub fn is_capitals(&self) -> bool {
        self.text.chars().all(char::is_uppercase)
    }

    pub fn is_one_letter(&self) -> bool {
        self.text.len() == 1 && !self.is_digits()
    }

    pub fn is_among(&self, words: &[&str]) -> bool {
        words.iter().any(|word| word.eq_ignore_ascii_case(self.text))
    }

    /// Adds the run to a [`key`].
    pub fn push_to(&self, key: &mut String) {
        if !self.is_digits() {
            key.extend(self.text.chars().flat_map(char::to_lowercase));
        } else if key.ends_with(|c: char| c.is_ascii_digit()) {
            key.push_str(if self.gap == "." { "." } else { "" });
            key.push_str(self.text);
        } else {
            let zeros = self.text.len() - self.text.trim_start_matches('0').len();
            key.push_str(&self.text[zeros.min(self.text.len() - 1)..]);
        }
    }
}

pub fn runs(text: &str) -> Vec<Run<'_>> {
    let (mut runs, mut end) = (Vec::<Run>::new(), 0);
    while let Some((start, class)) =
        text[end..].char_indices().find_map(|(at, c)| Some((end + at, Class::of(c)?)))
    {
        let (gap, rest) = (&text[end..start], &text[start..]);
        let word = &rest[..rest.find(|c| Class::of(c) != Some(class)).unwrap_or(rest.len())];
        let starts_word = runs.last().is_none_or(|last| match gap {
            "" => {
                [last.class, class].contains(&Class::OtherLetters) || ["and", "or"].contains(&word)
            }
            "." => !last.is_digits() || class != Class::Digits,
            _ => true,
        });
        runs.push(Run { text: word, gap, start, starts_word, class });
        end = start + word.len();
    }
    runs
}

/// Where `runs`, of which there is at least one, stand in their text.
pub fn span(runs: &[Run]) -> Range<usize> {
    let last = runs[runs.len() - 1];
    runs[0].start..last.start + last.text.len()
}

/// An id without what varies between mentions: case, spaces, punctuation and leading zeros. A point
/// between digits stays, since 1.01 is not 10.1.
pub fn key(id: &str) -> String {
    key_of(&runs(id))
}

pub fn key_of(runs: &[Run]) -> String {
    let mut key = String::with_capacity(12);
    runs.iter().for_each(|run| run.push_to(&mut key));
    key
}

/// The position of a code's number, which follows its subject and precedes any part or section.
pub fn number_at(code: &[Run]) -> Option<usize> {
    let numbers = || (0..code.len()).filter(|&at| code[at].is_digits());
    let long = numbers().find(|&at| code[at].text.len() >= if at == 0 { 4 } else { 3 });
    long.or_else(|| numbers().find(|&at| at > 0 && !code[at - 1].is_digits()))
}

/// A code with every letter as `A` and every digit as `9`.
pub fn shape(code: &[Run]) -> String {
    let mut shape = String::with_capacity(12);
    for run in code {
        if run.is_digits() && shape.ends_with('9') && run.gap == "." {
            shape.push('.');
        }
        shape.extend(run.text.chars().map(|_| if run.is_digits() { '9' } else { 'A' }));
    }
    shape
}
