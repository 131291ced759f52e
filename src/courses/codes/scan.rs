//! Walks through prose and tells codes from levels, marks and counts of credits.

use super::runs::{Run, key_of, number_at, runs, shape, span};
use super::{Codes, MOST_RUNS, Mention, Source};
use crate::courses::Requirement;

/// The words that join the items of a list.
const JOINERS: [&str; 11] =
    ["or", "and", "ou", "et", "oder", "und", "o", "y", "either", "both", "plus"];
/// Words of prose that some catalog has as a subject.
const SMALL_WORDS: [&str; 14] =
    ["a", "an", "and", "any", "as", "at", "by", "for", "in", "is", "of", "on", "or", "to"];
/// The starts of the words that make the number before them an amount.
const UNITS: [&str; 13] = [
    "credit", "crédit", "unit", "hour", "point", "uoc", "ects", "gpa", "cgpa", "year", "semester",
    "term", "fce",
];

/// The mentions in `text`. A number with no subject before it has that of the id `own`.
pub fn scan(codes: &Codes, text: &str, own: &str) -> Vec<Mention> {
    let all = runs(text);
    let mut scanner = Scanner { codes, text, runs: &all, subject: runs(own), last_end: None };
    let (mut mentions, mut at) = (Vec::new(), 0);
    while at < all.len() {
        let found = all[at].starts_word.then(|| scanner.code_at(at)).flatten();
        let Some(Found { code, end, meaning }) = found else {
            // Another subject has come between, so "BIOL 102" is not "MATH 102".
            if all[at].text.len() > 1 && all[at].is_capitals() && !all[at].is_among(&JOINERS) {
                scanner.subject.clear();
            }
            at += 1;
            continue;
        };
        let mut mention = Mention { span: span(&all[at..end]), meaning };
        if mentions.last().is_none_or(|it: &Mention| it.span.end < all[at.max(1) - 1].start) {
            mentions.extend(scanner.other_subject(at, &code));
        }
        at = end;
        while let Some((end, meaning)) = scanner.other_ending(at, &code, &mention.meaning) {
            (mention.span.end, mention.meaning, at) = (span(&all[..end]).end, meaning, end);
        }
        mentions.push(mention);
        (scanner.subject, scanner.last_end) = (code, Some(at));
    }
    mentions
}

struct Found<'a> {
    /// The code in full, with any subject that it took over.
    code: Vec<Run<'a>>,
    /// The position of the first run after it.
    end: usize,
    meaning: Requirement,
}

struct Scanner<'a> {
    codes: &'a Codes,
    text: &'a str,
    runs: &'a [Run<'a>],
    /// The last code, whose subject a bare number takes.
    subject: Vec<Run<'a>>,
    last_end: Option<usize>,
}

impl<'a> Scanner<'a> {
    fn code_at(&self, at: usize) -> Option<Found<'a>> {
        let found = self.in_full(at).or_else(|| self.by_number(at));
        let found = found.or_else(|| self.by_subject_name(at)).or_else(|| self.unlisted(&[], at));
        found.filter(|it| !self.is_level(it.end, false))
    }

    /// A code that is written with its subject.
    fn in_full(&self, at: usize) -> Option<Found<'a>> {
        let first = self.runs[at];
        let is_prose = first.is_among(&SMALL_WORDS)
            && !first.is_capitals()
            && self.runs.get(at + 1).is_some_and(|it| it.gap == " ");
        let found = self.listed(&[], at).filter(|_| !is_prose)?;
        let counts = match &found.code[..] {
            code if !code.iter().any(Run::is_digits) => {
                code.len() > 1 && code.iter().all(Run::is_capitals)
            }
            [number] if number.text.len() < 3 => false,
            code => !code.iter().all(Run::is_digits) || !self.is_amount(at, found.end),
        };
        counts.then_some(found)
    }

    /// In "MATH 101 or 102" the subject carries over.
    fn by_number(&self, at: usize) -> Option<Found<'a>> {
        let (run, next) = (self.runs[at], self.runs.get(at + 1));
        let is_lettered = run.is_one_letter() && next.is_some_and(|it| it.gap.is_empty());
        if !run.is_digits() && !(is_lettered && run.is_capitals()) {
            return None;
        }
        let number = number_at(&self.subject).filter(|_| !self.subject[0].is_digits())?;
        let follows_code = self.last_end.is_some_and(|end| {
            self.runs[end..at].iter().take(4).all(|it| it.is_among(&JOINERS))
                && !run.gap.contains(['.', '\n'])
        });
        let is_joined = at == 0
            || run.gap.contains([',', ';', '/', '&', '|', '(', ':', '+'])
            || self.runs[at - 1].is_among(&JOINERS)
            || at >= 2
                && self.runs[at - 1].text == "of"
                && self.runs[at - 2].is_among(&["one", "two"])
            || follows_code && ["-", "–"].contains(&run.gap);
        let has_letter = number >= 2 && self.subject[number - 1].is_one_letter();
        let subjects = [number - usize::from(has_letter), number].map(|end| &self.subject[..end]);
        let listed = subjects.iter().filter(|_| is_joined).find_map(|it| self.listed(it, at));
        let unlisted = || subjects.iter().find_map(|it| self.unlisted(it, at));
        let found = listed.or_else(|| (is_joined && follows_code).then(unlisted)?)?;
        // "(3)" after a code is its credits, and "2 of" starts a list.
        let digits = self.runs[at + usize::from(is_lettered)].text.len();
        let is_short = digits < 3 && found.end == at + 1;
        let stands_alone = self
            .runs
            .get(found.end)
            .is_none_or(|it| it.gap != " " || it.is_among(&JOINERS) || it.text == "with");
        let is_sure = if is_short {
            stands_alone && !run.gap.contains('(')
        } else {
            stands_alone || follows_code
        };
        let is_amount = self.is_amount(at, found.end) || self.is_level(found.end, true);
        (is_sure && !is_amount).then_some(found)
    }

    /// "Mathematics 53" for `MATH 53`.
    fn by_subject_name(&self, at: usize) -> Option<Found<'a>> {
        let name = self.runs[at];
        self.runs.get(at + 1).filter(|it| it.gap == " " && it.is_digits())?;
        if !name.text.starts_with(char::is_uppercase) || name.is_capitals() {
            return None;
        }
        let starts = (3..name.text.len().min(9)).rev().filter_map(|end| name.text.get(..end));
        let found =
            starts.into_iter().find_map(|text| self.listed(&[name.cut_to(text)], at + 1))?;
        let is_short = self.runs[at + 1].text.len() == 1 && found.end == at + 2;
        (!is_short && !self.is_amount(at + 1, found.end)).then_some(found)
    }

    /// The longest code of the catalog that is `subject` and then the runs from `at`.
    fn listed(&self, subject: &[Run<'a>], at: usize) -> Option<Found<'a>> {
        let first = subject.first().unwrap_or(&self.runs[at]);
        if !self.codes.subjects.contains(&key_of(&[*first])) {
            return None;
        }
        self.ends(at).rev().find_map(|end| {
            let code = [subject, &self.runs[at..end]].concat();
            let written = &self.text[span(&self.runs[at..end])];
            let meaning = self.codes.meaning(&key_of(&code), written).or_else(|| {
                // The catalog may list whole a course that the text names a part or a campus of.
                let [whole @ .., letter, digit] = &code[..] else { return None };
                let is_ending = letter.is_one_letter() && digit.text.len() == 1;
                let key = key_of(whole);
                let is_whole = self.codes.keys.get(&key)?.0 == Source::Whole;
                (is_ending && is_whole && !letter.starts_word && !digit.starts_word)
                    .then(|| self.codes.meaning(&key, ""))?
            })?;
            Some(Found { code, end, meaning })
        })
    }

    /// What has the shape of the catalog's codes, with `subject` before it.
    fn unlisted(&self, subject: &[Run<'a>], at: usize) -> Option<Found<'a>> {
        let first = *subject.first().unwrap_or(&self.runs[at]);
        let is_subject = || {
            first.is_capitals() && !first.is_among(&SMALL_WORDS)
                || first.text.starts_with(char::is_uppercase)
                    && self.codes.subjects.contains(&key_of(&[first]))
        };
        if !first.is_digits() && !is_subject() {
            return None;
        }
        self.ends(at).find_map(|end| {
            let code = [subject, &self.runs[at..end]].concat();
            let shape = shape(&code[..number_at(&code).map_or(code.len(), |at| at + 1)]);
            let is_long =
                shape.matches('9').count() >= if shape.contains(['A', '.']) { 3 } else { 5 };
            let is_known = || !first.is_digits() && self.codes.subjects.contains(&key_of(&[first]));
            let is_code = self.codes.shapes.contains(&shape)
                && (is_long || subject.is_empty() && is_known())
                && code.iter().skip(1).all(|it| it.is_digits() || it.is_capitals())
                && !self.is_amount(at, end);
            is_code.then(|| {
                let mut written: String = subject.iter().map(|it| it.text).collect();
                written.push_str(
                    self.subject
                        .get(subject.len())
                        .filter(|_| !subject.is_empty())
                        .map_or("", |it| it.gap),
                );
                written.push_str(&self.text[span(&self.runs[at..end])]);
                Found { code, end, meaning: Requirement::Unlisted(written) }
            })
        })
    }

    /// Where a code that starts at `at` can end, nearest first.
    fn ends(&self, at: usize) -> impl DoubleEndedIterator<Item = usize> {
        let inside = (at + 1..self.runs.len()).take(MOST_RUNS - 1);
        let last = at + 1 + inside.take_while(|&next| self.continues_at(next)).count();
        (at + 1..=last).filter(|&end| self.runs.get(end).is_none_or(|it| it.starts_word))
    }

    /// Whether the run at `at` can be of one code with the run before it.
    fn continues_at(&self, at: usize) -> bool {
        let (before, run) = (self.runs[at - 1], self.runs[at]);
        let is_made_of =
            |allowed: &dyn Fn(char) -> bool| run.gap.len() <= 3 && run.gap.chars().all(allowed);
        match (before.is_digits(), run.is_digits()) {
            _ if run.gap.is_empty() => true,
            (true, true) => {
                let marks = &self.codes.marks_between_digits;
                run.gap == "." || run.gap.len() == 1 && is_made_of(&|c| marks.contains(&c))
            }
            // In "MATH 101 A grade of" and "MATH 101. B or better" the letter starts something new.
            (true, false) if run.gap.contains(' ') => {
                let next = self.runs.get(at + 1);
                let starts_prose = run.text == "A"
                    && next.is_some_and(|it| it.gap == " " && !it.is_among(&JOINERS));
                run.gap == " " && run.is_capitals() && !starts_prose
            }
            _ => is_made_of(&|c| " .-–*_".contains(c) || self.codes.marks.contains(&c)),
        }
    }

    /// Whether the runs from `at` to `end` are a count of something or a mark.
    fn is_amount(&self, at: usize, end: usize) -> bool {
        let has_unit = self.runs.get(end).is_some_and(|next| {
            let word = next.text.to_lowercase();
            next.gap.len() <= 1
                && UNITS.iter().any(|unit| word.strip_prefix(unit).is_some_and(|it| it.len() <= 1))
        });
        let is_average = self.runs[at].text.len() == 1
            && self.runs[at.saturating_sub(4)..at].iter().any(|it| it.is_among(&["gpa", "cgpa"]));
        has_unit || is_average || self.text[span(&self.runs[at..end]).end..].starts_with('%')
    }

    /// Whether "level" comes at `end`, or with `in_list` after more numbers: "300 or 400-level".
    fn is_level(&self, end: usize, in_list: bool) -> bool {
        let is_passed = |it: &&Run| {
            in_list && (it.is_digits() || it.is_among(&JOINERS) || it.is_among(&["to", "higher"]))
        };
        let next = self.runs[end..].iter().take(8).find(|it| !is_passed(it));
        next.is_some_and(|it| {
            [" ", "-", "- "].contains(&it.gap) && it.text.starts_with("level")
                || it.gap == "-" && it.text.starts_with("Level")
        })
    }

    /// The first course of "CSCI/MATH 280", where `code` is the second and starts at `at`.
    fn other_subject(&self, at: usize, code: &[Run<'a>]) -> Option<Mention> {
        let other = self.runs[at.checked_sub(1)?];
        if self.runs[at].gap != "/"
            || !other.starts_word
            || other.is_digits()
            || code[0].is_digits()
        {
            return None;
        }
        let meaning = self.codes.meaning(&key_of(&[&[other], &code[1..]].concat()), "")?;
        Some(Mention { span: span(&[other]), meaning })
    }

    /// Where "/D2" ends after "ECON 250D1", or "/B" after "CS 61A", and what both mean together
    /// with what is meant `so_far`.
    fn other_ending(
        &self,
        at: usize,
        code: &[Run<'a>],
        so_far: &Requirement,
    ) -> Option<(usize, Requirement)> {
        let slash = self.runs.get(at)?.gap.trim();
        let number = number_at(code).filter(|&number| slash == "/" && number + 1 < code.len())?;
        let ending =
            self.runs[at].is_one_letter().then(|| self.listed(&code[..=number], at)).flatten();
        let is_short = ending.is_some();
        let Some(Found { end, meaning, .. }) = ending.or_else(|| self.in_full(at)) else {
            // The other part of a course that the catalog lacks is no news.
            let end = self
                .ends(at)
                .next()
                .filter(|&end| end == at + 2 && self.runs[at].is_one_letter())?;
            return (self.runs[at + 1].text.len() == 1).then(|| (end, so_far.clone()));
        };
        let parts = self.codes.parts(meaning.courses().next()?);
        let both = [so_far.clone(), meaning];
        if so_far.courses().next().is_some_and(|it| parts.contains(&it)) {
            Some((end, Requirement::all(both)?))
        } else {
            Some((end, Requirement::any(both).filter(|_| is_short)?))
        }
    }
}
