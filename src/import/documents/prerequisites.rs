//! Prerequisites in prose: where a text states them, and which of the ids in them are required.

use std::sync::LazyLock;

use memchr::memmem::Finder;

use super::codes::Codes;
use crate::ids::DocId;

/// The middles of words that head a statement of prerequisites.
const HEADINGS: [&str; 8] =
    ["rereq", "REREQ", "re-req", "re-Req", "reReq", "rérequis", "oraussetzung", "rerrequisit"];
/// What follows one of these is excluded, or taken alongside, and not required.
const EXCLUSIONS: [&str; 21] = [
    "not ",
    "cannot",
    "no credit",
    "exclu",
    "antireq",
    "anti-req",
    "coreq",
    "co-req",
    "closed to",
    "credit for only",
    "only one of",
    "overlap",
    "incompatible",
    "equivalent to",
    "same as",
    "nicht ",
    "ne peu",
    "pas ouvert",
    "no pued",
    "preclu",
    "prohibit",
];
/// "Not" in these sets a grade.
const GRADES: [&str; 4] = ["not less", "not lower", "not below", "not only"];
const LONGEST: usize = 400;

/// Whether a value only says that there are none.
pub fn is_none(value: &str) -> bool {
    let none = [
        "",
        "none",
        "no",
        "nil",
        "na",
        "keine",
        "aucun",
        "ninguno",
        "なし",
        "特になし",
        "无",
        "אין",
    ];
    let word = value.trim_matches(|c: char| !c.is_alphanumeric());
    none.iter().any(|it| it.eq_ignore_ascii_case(word))
}

/// The length of the sentence that `text` starts with.
fn sentence_length(text: &str) -> usize {
    let ends = |&(at, mark): &(usize, &str)| {
        let next = text[at + 1..].strip_prefix(' ').and_then(|it| it.chars().next());
        let word = text[..at].rsplit([' ', '.']).next().unwrap_or_default();
        let is_initial = word.len() == 1 && text[..at - 1].ends_with('.');
        mark == "\n" || next.is_some_and(char::is_uppercase) && !is_initial
    };
    text.match_indices(['.', '\n']).find(ends).map_or(text.len(), |(at, _)| at + 1)
}

/// Takes a statement such as "(Prerequisite: MATH 101)" out of `text` and returns what it asks for.
pub fn take_from(text: &mut String) -> Option<String> {
    static FINDERS: LazyLock<[Finder; 8]> = LazyLock::new(|| HEADINGS.map(Finder::new));
    let mut places = FINDERS.iter().flat_map(|finder| finder.find_iter(text.as_bytes()).take(4));
    let (start, from) = places.find_map(|at| {
        let start = text[..at].trim_end_matches(char::is_alphabetic).len();
        let before = text[..start].trim_end_matches(' ');
        let leads = before.is_empty() || before.ends_with(['.', '(', '[', ')', '\n', ';']);
        let word = text.len()
            - text[at..].trim_start_matches(|c: char| c.is_alphabetic() || c == '-').len();
        let colon = text[at..]
            .bytes()
            .take(45)
            .take_while(|it| !b".\n".contains(it))
            .position(|it| it == b':');
        // A heading on a line of its own, or one that opens a bracket, needs no colon.
        let is_apart = text[word..].starts_with('\n')
            || before.ends_with('(')
                && text[word..].starts_with(' ')
                && !text[word..].starts_with(" for");
        leads.then_some((start, colon.map(|it| at + it + 1).or(is_apart.then_some(word))?))
    })?;
    let from = text.len() - text[from..].trim_start().len();
    let rest = &text[from..];
    let mut depth = 1;
    let closing = rest.bytes().take(LONGEST).position(|byte| {
        depth += i32::from(b"([".contains(&byte)) - i32::from(b")]".contains(&byte));
        depth == 0
    });
    let (cut, length) = match closing.filter(|_| text[..start].ends_with(['(', '['])) {
        Some(length) => (start - 1..from + length + 1, length),
        None => (start..from + sentence_length(rest), sentence_length(rest)),
    };
    if length > LONGEST {
        return None;
    }
    let stated = rest[..length].trim().trim_end_matches('.').to_owned();
    let (before, after) =
        (text[..cut.start].trim_end(), text[cut.end..].trim_start_matches(['.', ' ', '\n']));
    let gap = if text[..cut.start].ends_with('\n') { "\n\n" } else { " " };
    *text = format!("{before}{gap}{after}").trim().to_owned();
    Some(stated)
}

/// The documents that `statement` requires of `document`.
pub fn required(statement: &str, document: DocId, codes: &Codes) -> Vec<DocId> {
    let mut sentences = Vec::new();
    let mut rest = statement;
    while !rest.is_empty() {
        let (sentence, next) = rest.split_at(sentence_length(rest));
        sentences.push(without_exclusions(sentence));
        rest = next;
    }
    let mut found: Vec<DocId> = sentences.iter().flat_map(|it| codes.find(it)).collect();
    if found.is_empty() {
        found.extend(sentences.iter().flat_map(|it| codes.find_titles(it)));
    }
    let mut seen = rustc_hash::FxHashSet::from_iter([document]);
    found.retain(|&it| seen.insert(it));
    found
}

/// A sentence without the parts that exclude courses or only ask for them alongside.
fn without_exclusions(sentence: &str) -> String {
    let lower = sentence.to_ascii_lowercase();
    let is_cue = |&at: &usize| {
        let starts = |cue: &&str| lower.as_bytes()[at..].starts_with(cue.as_bytes());
        (at == 0 || !lower.as_bytes()[at - 1].is_ascii_alphabetic())
            && EXCLUSIONS.iter().any(starts)
            && !GRADES.iter().any(starts)
            // "Prerequisite or corequisite" does require.
            && !["requisite or ", "requisites or ", "pre- or ", "pre or ", "pre/", "requisite/"].iter().any(|it| lower[..at].ends_with(it))
    };
    let (mut kept, mut from) = (String::new(), 0);
    while let Some(cue) = (from..lower.len()).find(is_cue) {
        // In "Students who took X may not enrol" the excluded course comes first.
        let clause = lower[from..cue].rfind([';', '(']).map_or(from, |at| from + at);
        let start = lower[clause..cue].find("who ").map_or(cue, |at| clause + at);
        kept.push_str(&sentence[from..start]);
        kept.push(';');
        let in_brackets = lower[clause..].starts_with('(') && !lower[clause..cue].contains(')');
        let end = if in_brackets { lower[cue..].find(')') } else { lower[cue..].find("prereq") };
        from = end.map_or(lower.len(), |at| cue + at);
    }
    kept + &sentence[from..]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::collection::Document;

    #[test]
    fn an_exclusion_is_not_a_prerequisite() {
        let documents = ["CS 100", "CS 101", "CS 102"]
            .map(|id| Document { id: id.into(), ..Default::default() });
        let codes = Codes::new(&documents, true);
        for statement in [
            "CS 101. Not open to students who took CS 102.",
            "Students who have taken CS 102 may not enrol. Requires CS 101",
            "A grade not lower than C in CS 101; Coreq: CS 102",
            "Programming (not CS 102) and CS 101, before CS 100",
            "Prerequisite or corequisite: CS 101 or CS 101",
        ] {
            assert_eq!(required(statement, DocId(0), &codes), [DocId(1)], "{statement}");
        }
    }

    #[test]
    fn a_statement_moves_out_of_the_text() {
        for (whole, rest, stated) in [
            ("(Prerequisite: A 1 (or B 2)) Lenses.", "Lenses.", Some("A 1 (or B 2)")),
            (
                "Lenses. Prereq: 8.01 or 8.02. Offered yearly.",
                "Lenses. Offered yearly.",
                Some("8.01 or 8.02"),
            ),
            ("(Prerequisite A 1) Lenses.", "Lenses.", Some("A 1")),
            ("Lenses.\n\nPrerequisites\n\nA 1", "Lenses.", Some("A 1")),
            ("It is a prerequisite for: optics.", "It is a prerequisite for: optics.", None),
        ] {
            let mut text = whole.to_owned();
            assert_eq!((take_from(&mut text).as_deref(), text.as_str()), (stated, rest));
        }
    }
}
