//! Links documents to those that they require, exclude or copy.

use std::collections::BTreeMap;

use super::{clean, copies};
use crate::collection::Document;
use crate::courses::reading::{Course, Reader, in_text, is_none};
use crate::courses::{Codes, Findings, Rules};
use crate::ids::DocId;
use crate::import::{Note, Report};
use crate::parallel;

/// Where links may come from, besides each document's own wordings.
pub struct Sources<'a> {
    /// Without ids of their own, documents have numbers that no text mentions.
    pub has_ids: bool,
    /// Whether rules may be looked for in the texts.
    pub texts: bool,
    /// Each document's other ids.
    pub cross_listings: &'a [String],
    /// The rule that each of the owner's phrases stands for.
    pub phrases: &'a BTreeMap<String, String>,
}

/// Fills in the links and the rules of `documents`, and reports on the rules.
pub fn link(documents: &mut [Document], sources: &Sources, report: &mut Report) {
    let named = if sources.has_ids { &*documents } else { &[] };
    let mut codes = Codes::new(named.iter().map(|it| (it.id.as_str(), it.title.as_str())));
    let reads_texts = sources.texts && sources.has_ids;
    let former_ids = parallel::map(documents.len(), |at| {
        let Document { rules, text, .. } = &documents[at];
        let stated = reads_texts.then(|| in_text::former_id(text, &codes)).flatten();
        Vec::from_iter(rules.former_ids.iter().cloned().chain(stated))
    });
    for (at, ids) in former_ids.iter().enumerate().take(named.len()) {
        ids.iter().for_each(|id| codes.add_former_id(id, DocId::at(at)));
    }
    let courses = Vec::from_iter(documents.iter().map(|it| Course {
        title: &it.title,
        text: &it.text,
        prerequisites: &it.prerequisites,
        corequisites: &it.rules.corequisite_wording,
        exclusions: &it.rules.exclusion_wording,
    }));
    let reader = Reader::new(&courses, &codes, sources.phrases);
    for (phrase, rule) in sources.phrases.iter().filter(|it| reader.meaning(it.1).is_none()) {
        let reason =
            format!("{rule:?} names no course of the catalog, so the phrase stays as words");
        report.warnings.push(Note::new(format!("the phrase {phrase:?}"), reason));
    }
    let (readings, originals) = parallel::join(
        || parallel::map(courses.len(), |at| reader.read(DocId::at(at), reads_texts)),
        || copies::originals(documents, sources.cross_listings, &codes),
    );
    let links = readings.into_iter().zip(former_ids).zip(originals);
    for (document, (((rules, requires), former_ids), same_as)) in documents.iter_mut().zip(links) {
        (document.requires, document.same_as) = (requires, same_as);
        document.rules = Rules { former_ids, ..rules };
    }
    let rules = Vec::from_iter(documents.iter().map(|it| (it.id.as_str(), &it.rules)));
    report.requirements = Findings::new(&rules);
}

/// The plain wording of a field that holds a rule, or nothing if it says that there is none.
pub fn wording(value: &str) -> String {
    let wording = clean::text(lists_as_brackets(value));
    if is_none(&wording) { String::new() } else { wording }
}

/// The ids in a field that lists those a course used to have.
pub fn former_ids(value: &str) -> Vec<String> {
    let ids = value.split([',', ';', '|', '\n']).map(clean::line);
    ids.filter(|it| !is_none(it)).collect()
}

/// `value` with each HTML list as "(a; b)", since plain text would lose their nesting. A list that
/// is the whole value needs no brackets.
fn lists_as_brackets(value: &str) -> String {
    if !value.contains("<li") && !value.contains("<LI") {
        return value.to_owned();
    }
    let mut pieces = value.split('<');
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    let (mut has_text, mut is_first_item) = (!plain.trim().is_empty(), true);
    let mut closings = Vec::new();
    for piece in pieces {
        let (tag, text) = piece.split_once('>').unwrap_or(("", piece));
        let name = tag.split_whitespace().next().unwrap_or_default().to_ascii_lowercase();
        let mark = match name.as_str() {
            "ul" | "ol" => {
                closings.push(if has_text { ")" } else { "" });
                is_first_item = true;
                if has_text { " (" } else { "" }
            }
            "/ul" | "/ol" => closings.pop().unwrap_or_default(),
            "li" if std::mem::take(&mut is_first_item) => "",
            "li" => "; ",
            "/li" | "div" | "/div" | "p" | "/p" if !closings.is_empty() || !has_text => " ",
            _ => {
                plain.extend(["<", &piece.replace('\n', " ")]);
                has_text |= !text.trim().is_empty();
                continue;
            }
        };
        if mark != " " {
            plain.truncate(plain.trim_end().len());
        }
        has_text |= !text.trim().is_empty();
        let is_spaced = mark != " " || plain.ends_with('(');
        plain.push_str(if mark == " " && is_spaced { "" } else { mark });
        let text = if is_spaced && mark != ")" { text.trim_start() } else { text };
        plain.push_str(&text.replace('\n', " "));
    }
    plain
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nested_lists_become_brackets() {
        let html = "<div><ul>\n<li><div>Complete 1 of: <div><ul><li><a href='#'>A 1</a></li>\n\
            <li><span>A 2</span></li></ul></div></div></li><li>A 3 &amp; A 4</li></ul></div>";
        assert_eq!(wording(html), "Complete 1 of: (A 1; A 2); A 3 & A 4");
    }
}
