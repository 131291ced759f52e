//! Finds the documents of a collection on an earlier map of it.

use std::collections::hash_map::Entry;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::ids::DocId;
use crate::{Atlas, Collection};

/// How many bytes at one end of a text identify it after an edit elsewhere.
const END_BYTES: usize = 60;

/// A document's title and text.
type Content<'a> = [&'a str; 2];

/// What two documents may have in common to be the same one, the strongest evidence first.
const LIKENESSES: [for<'a> fn(Content<'a>) -> Content<'a>; 5] = [
    |content| content,
    |[title, _]| [title, ""],
    |[_, text]| ["", text],
    |[_, text]| ["", &text[..text.floor_char_boundary(END_BYTES)]],
    |[_, text]| ["", &text[text.floor_char_boundary(text.len().saturating_sub(END_BYTES))..]],
];

/// Whether an id may only say where its row stood, so that an inserted row gives it to another.
pub(crate) fn may_be_row_number(id: &str) -> bool {
    id.len() <= 6 && id.parse::<u32>().is_ok() && (id == "0" || !id.starts_with('0'))
}

/// For each document of `collection`, the same document on the `earlier` map. Documents are matched
/// by id, unless the ids are row numbers or have changed their form: then by title and text.
pub(crate) fn counterparts(earlier: &Atlas, collection: &Collection) -> Vec<Option<DocId>> {
    let (catalog, documents) = (earlier.catalog(), &collection.documents);
    let text = |it| earlier.details(it).map_or("", |details| &details.text);
    let old: Vec<Content> =
        catalog.documents().map(|it| [&*catalog.titles[it.index()], text(it)]).collect();
    let new: Vec<Content> = documents.iter().map(|it| [&*it.title, &*it.text]).collect();
    let by_id: FxHashMap<&String, DocId> = catalog.ids.iter().zip(catalog.documents()).collect();

    let mut alike = vec![None; new.len()];
    match_contents(&old, &new, &mut alike, |_| true);
    let pairs = || {
        let ids = documents.iter().map(|it| &it.id).zip(&alike);
        ids.filter_map(|(id, old)| Some((id, &catalog.ids[old.as_ref()?.index()])))
    };
    let counts_rows = documents.iter().zip(1..).all(|(it, row): (_, u32)| it.id.parse() == Ok(row));
    let numbers_shift = counts_rows
        || pairs().any(|(new, old)| {
            new != old
                && may_be_row_number(new)
                && may_be_row_number(old)
                && by_id.contains_key(new)
        });
    let is_number = |id: &str| numbers_shift && may_be_row_number(id);
    let named = || pairs().filter(|(id, _)| !is_number(id));
    let ids_hold = 2 * named().filter(|(new, old)| new == old).count() >= named().count();
    let has_id = |document: usize| ids_hold && !is_number(&documents[document].id);

    let mut found: Vec<Option<DocId>> = (0..new.len())
        .map(|it| by_id.get(&documents[it].id).copied().filter(|_| has_id(it)))
        .collect();
    if !(0..new.len()).all(has_id) {
        match_contents(&old, &new, &mut found, |it| !has_id(it));
    }
    found
}

/// Fills the gaps in `found` for the `wanted` documents, using no old document twice. Identical
/// documents pair off in order; a weaker likeness counts only if no other document shares it.
fn match_contents(
    old: &[Content],
    new: &[Content],
    found: &mut [Option<DocId>],
    wanted: impl Fn(usize) -> bool,
) {
    let mut taken: FxHashSet<DocId> = found.iter().flatten().copied().collect();
    for (rank, likeness) in LIKENESSES.into_iter().enumerate() {
        let mut groups = FxHashMap::<Content, (Vec<DocId>, Vec<usize>)>::default();
        for at in (0..new.len()).filter(|&it| found[it].is_none() && wanted(it)) {
            groups.entry(likeness(new[at])).or_default().1.push(at);
        }
        groups.remove(&["", ""]);
        for at in (0..old.len()).map(DocId::at).filter(|it| !taken.contains(it)) {
            if let Entry::Occupied(group) = groups.entry(likeness(old[at.index()])) {
                group.into_mut().0.push(at);
            }
        }
        // The groups share no document, so their order makes no difference.
        for (old, new) in groups.into_values() {
            if rank == 0 || (old.len(), new.len()) == (1, 1) {
                for (old, new) in old.into_iter().zip(new) {
                    found[new] = Some(old);
                    taken.insert(old);
                }
            }
        }
    }
}
