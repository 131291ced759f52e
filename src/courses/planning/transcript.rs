//! The courses in a transcript, or in any text with codes in it.

use serde::Serialize;

use crate::courses::{Codes, Requirement};
use crate::ids::DocId;

/// The grades, and in any case the words, with which transcripts say that a course was not passed.
const FAILING_GRADES: [&str; 9] = ["F", "W", "WF", "WD", "WDR", "NC", "NCR", "DR", "IP"];
const FAILING_WORDS: [&str; 7] =
    ["fail", "failed", "withdrawn", "withdrew", "dropped", "incomplete", "audit"];

/// Of a code that stands for more sections or campuses than this, only the first is listed.
const MOST_VERSIONS: usize = 4;

/// What a text says that a student has taken.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Transcript {
    /// The courses that it names, each once, in its order.
    pub courses: Vec<FoundCourse>,
    /// The codes in it that are no course of the catalog, each once.
    pub unlisted: Vec<String>,
}

/// A course that a text names.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct FoundCourse {
    /// The course.
    pub course: DocId,
    /// Why the student may not have passed it, or nothing.
    pub doubt: String,
}

impl Transcript {
    /// Finds the courses in `text`.
    pub(crate) fn read(text: &str, codes: &Codes) -> Self {
        let mut transcript = Self::default();
        for line in text.lines() {
            let mentions = codes.mentions(line);
            for (at, mention) in mentions.iter().enumerate() {
                let written = &line[mention.span.clone()];
                let before = &line[at.checked_sub(1).map_or(0, |it| mentions[it].span.end)..];
                let before = before.split(written).next().unwrap_or_default();
                // A figure such as "12.00" may pass for a code, and does not end the course's entry.
                let later = mentions[at + 1..].iter().find(|it| !is_round(&line[it.span.clone()]));
                let after =
                    line.get(mention.span.end..later.map_or(line.len(), |it| it.span.start));
                let is_figure = before.to_ascii_lowercase().contains("gpa")
                    || (at > 0 && is_round(written) && before.contains(char::is_alphabetic));
                let doubt = match failing_grade(after.unwrap_or_default()) {
                    _ if is_figure => "This may be a grade or a number of credits".into(),
                    Some(grade) => format!("Your text says “{grade}”"),
                    None => String::new(),
                };
                transcript.add(&mention.meaning, written, &doubt);
            }
        }
        transcript
    }

    fn add(&mut self, meaning: &Requirement, written: &str, doubt: &str) {
        match meaning {
            Requirement::Course(course) => {
                match self.courses.iter_mut().find(|it| it.course == *course) {
                    // A course that was failed and then passed is passed.
                    Some(known) if doubt.is_empty() => known.doubt.clear(),
                    Some(_) => {}
                    None => self.courses.push(FoundCourse { course: *course, doubt: doubt.into() }),
                }
            }
            Requirement::Unlisted(code) => {
                if !self.unlisted.contains(code) && !is_round(code) {
                    self.unlisted.push(code.clone());
                }
            }
            Requirement::Any(versions) => {
                let other = format!("Another version of {written}");
                let listed = if versions.len() > MOST_VERSIONS { 1 } else { versions.len() };
                for (at, version) in versions[..listed].iter().enumerate() {
                    self.add(version, written, if at == 0 { doubt } else { &other });
                }
            }
            parts => parts.parts().iter().for_each(|it| self.add(it, written, doubt)),
        }
    }
}

/// Whether `code` looks like "3.00".
fn is_round(code: &str) -> bool {
    code.split_once('.').is_some_and(|(whole, rest)| {
        whole.bytes().all(|it| it.is_ascii_digit()) && rest.bytes().all(|it| it == b'0')
    })
}

/// The word in `entry`, the text after a code, that says that the course was not passed.
fn failing_grade(entry: &str) -> Option<&str> {
    let words = entry.split(|it: char| it.is_whitespace() || ",;:|()[]\"".contains(it));
    // A grade comes after the title, with only figures behind it. "F 2026" is a term.
    let mut behind = words.rev().filter(|it| !it.is_empty());
    let is_year = |word: &str| word.len() == 4 && word.bytes().all(|it| it.is_ascii_digit());
    let last = behind.find(|it| is_year(it) || it.contains(char::is_alphabetic))?;
    let is_failing = FAILING_GRADES.contains(&last)
        || FAILING_WORDS.iter().any(|it| it.eq_ignore_ascii_case(last));
    is_failing.then_some(last)
}
