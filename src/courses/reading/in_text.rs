//! Finds the rules that a catalog states inside its descriptions.

use std::ops::Range;
use std::sync::LazyLock;

use memchr::memmem::Finder;

use crate::courses::{Codes, Requirement};

/// The middles of the words that head a statement of prerequisites.
const HEADINGS: [&str; 8] =
    ["rereq", "REREQ", "re-req", "re-Req", "reReq", "rérequis", "oraussetzung", "rerrequisit"];
/// The middles of words without which a sentence states no corequisite and no exclusion.
const CUES: [&str; 10] = [
    "oreq",
    "o-req",
    "o-Req",
    "OREQ",
    "ntireq",
    "nti-req",
    "xclusion",
    "ncompatible",
    "ot open",
    "redit",
];
/// A longer statement is prose that happens to start like one.
const LONGEST: usize = 600;

/// The length of the sentence that `text` starts with.
fn sentence_length(text: &str) -> usize {
    let ends = |&(at, mark): &(usize, &str)| {
        let next = text[at + 1..].strip_prefix(' ').and_then(|it| it.chars().next());
        let word = text[..at].rsplit([' ', '.']).next().unwrap_or_default();
        let is_initial = word.len() == 1 && text[..at - 1].ends_with('.');
        mark == "\n" || next.is_some_and(|c| c.is_uppercase() || c == '(') && !is_initial
    };
    text.match_indices(['.', '\n']).find(ends).map_or(text.len(), |(at, _)| at + 1)
}

/// The length of `text` up to the bracket that closes one that was opened before it.
fn bracket_length(text: &str) -> Option<usize> {
    let mut depth = 1;
    text.bytes().take(LONGEST).position(|byte| {
        depth += i32::from(b"([".contains(&byte)) - i32::from(b")]".contains(&byte));
        depth == 0
    })
}

/// The heading of a statement of prerequisites, if the word around the byte `at` starts one.
fn heading(text: &str, at: usize) -> Option<Range<usize>> {
    let start = text[..at].trim_end_matches(char::is_alphabetic).len();
    let before = text[..start].trim_end_matches(' ');
    let leads = before.is_empty() || before.ends_with(['.', '(', '[', ')', '\n', ';']);
    let after = text[at..].trim_start_matches(|c: char| c.is_alphabetic() || c == '-');
    let line = text[at..].bytes().take(45).take_while(|it| !b".\n".contains(it));
    let colon = line.into_iter().position(|it| it == b':').map(|it| at + it + 1);
    // A heading on a line of its own, or one that opens a bracket, needs no colon.
    let is_apart = after.starts_with('\n')
        || before.ends_with('(') && after.starts_with([' ', '.']) && !after.starts_with(" for");
    let end = colon.or(is_apart.then(|| text.len() - after.trim_start_matches('.').len()))?;
    leads.then_some(start..end)
}

/// Takes a statement such as "(Prerequisite: MATH 101)" out of `text` and returns what it asks for.
pub fn take_prerequisites(text: &mut String) -> Option<String> {
    static FINDERS: LazyLock<[Finder; 8]> = LazyLock::new(|| HEADINGS.map(Finder::new));
    let mut places = FINDERS.iter().flat_map(|finder| finder.find_iter(text.as_bytes()).take(4));
    let Range { start, end } = places.find_map(|at| heading(text, at))?;
    let rest = text[end..].trim_start();
    let from = text.len() - rest.len();
    let (cut, length) = match bracket_length(rest).filter(|_| text[..start].ends_with(['(', '['])) {
        Some(length) => (start - 1..from + length + 1, length),
        None => (start..from + sentence_length(rest), sentence_length(rest)),
    };
    if length > LONGEST {
        return None;
    }
    // "Prerequisite or corequisite:" is part of the rule.
    let allows_same_term = text[start..end].to_ascii_lowercase().contains("co");
    let stated = &text[if allows_same_term { start } else { from }..from + length];
    let stated = stated.trim().trim_end_matches('.').to_owned();
    let (before, after) =
        (text[..cut.start].trim_end(), text[cut.end..].trim_start_matches(['.', ' ', '\n']));
    let gap = if text[..cut.start].ends_with('\n') { "\n\n" } else { " " };
    *text = format!("{before}{gap}{after}").trim().to_owned();
    Some(stated)
}

/// The sentences and brackets of `text` that may state a corequisite or an exclusion.
pub(super) fn remarks(text: &str) -> Vec<&str> {
    static FINDERS: LazyLock<[Finder; 10]> = LazyLock::new(|| CUES.map(Finder::new));
    let has_cue = |text: &str| FINDERS.iter().any(|it| it.find(text.as_bytes()).is_some());
    let (mut remarks, mut rest) = (Vec::new(), if has_cue(text) { text } else { "" });
    while !rest.is_empty() {
        let inside = rest.strip_prefix('(').and_then(|it| Some(&it[..bracket_length(it)?]));
        let length = inside.map_or_else(|| sentence_length(rest), |it| it.len() + 2);
        let remark = inside.unwrap_or(&rest[..length]).trim();
        if remark.len() <= LONGEST
            && remark.contains(|c: char| c.is_ascii_digit())
            && has_cue(remark)
        {
            remarks.push(remark);
        }
        rest = rest[length..].trim_start_matches(['.', ' ', '\n']);
    }
    remarks
}

/// The code after "formerly" in `text`, unless a course has it now.
pub fn former_id(text: &str, codes: &Codes) -> Option<String> {
    static FINDER: LazyLock<Finder> = LazyLock::new(|| Finder::new("ormerly"));
    let rest = &text[FINDER.find(text.as_bytes())? + FINDER.needle().len()..];
    let mention = codes.mentions(&rest[..rest.floor_char_boundary(40)]).into_iter().next()?;
    match mention.meaning {
        Requirement::Unlisted(code) if mention.span.start <= " numbered as ".len() => Some(code),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_statement_moves_out_of_the_text() {
        for (whole, rest, stated) in [
            ("(Prerequisite: A 1 (or B 2)) Lenses.", "Lenses.", Some("A 1 (or B 2)")),
            (
                "Lenses. Prereq: 8.01 or 8.02. Offered yearly.",
                "Lenses. Offered yearly.",
                Some("8.01 or 8.02"),
            ),
            ("Lenses. Prereq or coreq: A 1.", "Lenses.", Some("Prereq or coreq: A 1")),
            ("(Prerequisite A 1) Lenses.", "Lenses.", Some("A 1")),
            ("Lenses.\n\nPrerequisites\n\nA 1", "Lenses.", Some("A 1")),
            ("It is a prerequisite for: optics.", "It is a prerequisite for: optics.", None),
        ] {
            let mut text = whole.to_owned();
            assert_eq!((take_prerequisites(&mut text).as_deref(), text.as_str()), (stated, rest));
        }
    }
}
