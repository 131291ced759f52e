//! Gives every document an id of its own: sections of one course merge, and conflicts are numbered.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Draft;
use crate::collection::Document;
use crate::import::Report;
use crate::import::table::{excerpt, squash};

/// The drafts that remain, in order. Those without an id are numbered by their position.
pub fn merge(drafts: Vec<Draft>, report: &mut Report) -> Vec<Draft> {
    let given: FxHashSet<&str> = drafts.iter().map(|it| it.document.id.as_str()).collect();
    if given.len() == drafts.len() && !given.contains("") {
        return drafts;
    }
    let mut used: FxHashSet<String> = given.into_iter().map(str::to_owned).collect();
    let mut kept: Vec<Draft> = Vec::new();
    // For each given id, its first draft and the last number that a namesake got.
    let mut firsts = FxHashMap::<String, (usize, usize)>::default();
    let mut by_content = FxHashMap::<(String, u64), usize>::default();
    for (position, mut draft) in drafts.into_iter().enumerate() {
        let key = (draft.document.id.clone(), content(&draft.document));
        let first = firsts
            .get(&key.0)
            .map(|it| it.0)
            .filter(|&it| completes(&kept[it].document, &draft.document));
        if let Some(twin) = by_content.get(&key).copied().or(first) {
            by_content.insert(key, twin);
            let twin = &mut kept[twin];
            let detail = if absorb(&mut twin.document, draft.document) {
                ""
            } else {
                "; the longer text is kept"
            };
            report.merged.push(
                draft.place.note(format!("another row of {}{detail}", excerpt(&twin.document.id))),
            );
            continue;
        }
        let id = &mut draft.document.id;
        let is_namesake = firsts.contains_key(id);
        if id.is_empty() {
            *id = (position + 1).to_string();
        }
        if is_namesake || key.0.is_empty() {
            let (base, mut number) = (id.clone(), firsts.get(&key.0).map_or(1, |it| it.1));
            while !used.insert(id.clone()) {
                number += 1;
                *id = format!("{base} ({number})");
            }
            firsts.entry(key.0.clone()).and_modify(|it| it.1 = number);
        } else {
            firsts.insert(id.clone(), (kept.len(), 1));
        }
        if is_namesake {
            let reason = format!(
                "an earlier record has this id and differs, so this one is {}",
                excerpt(id)
            );
            report.warnings.push(draft.place.note(reason));
        }
        by_content.insert(key, kept.len());
        kept.push(draft);
    }
    kept
}

/// What rows with one id must share to be one document: the title, or failing that everything.
fn content(document: &Document) -> u64 {
    let hash = |text: &str, seed| xxhash_rust::xxh64::xxh64(text.as_bytes(), seed);
    if document.id.is_empty() || document.title.is_empty() {
        [&document.title, &document.text, &document.label].iter().fold(1, |seed, it| hash(it, seed))
    } else {
        // C, C++ and C# are different titles.
        hash(&squash(&document.title), document.title.matches(['+', '#']).count() as u64 + 2)
    }
}

/// Whether two rows with one id differ only in what one of them leaves blank.
fn completes(a: &Document, b: &Document) -> bool {
    (a.title.is_empty() || b.title.is_empty())
        && (a.text.is_empty() || b.text.is_empty() || a.text == b.text)
}

/// Adds what `other` knows to `document`, and says whether their texts agreed.
fn absorb(document: &mut Document, other: Document) -> bool {
    let agree = document.text == other.text || document.text.is_empty() || other.text.is_empty();
    if other.text.len() > document.text.len() {
        document.text = other.text;
    }
    let blanks =
        [&mut document.title, &mut document.label, &mut document.url, &mut document.prerequisites];
    let values = [other.title, other.label, other.url, other.prerequisites];
    if document.rules == Default::default() {
        document.rules = other.rules;
    }
    for (own, value) in blanks.into_iter().zip(values).filter(|(own, _)| own.is_empty()) {
        *own = value;
    }
    for (own, value) in document.shown.iter_mut().zip(other.shown) {
        if !value.is_empty()
            && own.len() < 1000
            && *own != value
            && !own.split("; ").any(|it| it == value)
        {
            *own = if own.is_empty() { value } else { format!("{own}; {value}") };
        }
    }
    for (own, values) in document.facets.iter_mut().zip(other.facets) {
        let new: Vec<String> = values.into_iter().filter(|it| !own.contains(it)).collect();
        own.extend(new);
    }
    agree
}
