//! Finds the documents that stand for another: cross-listed copies, and "See X".

use std::borrow::Cow;
use std::sync::LazyLock;

use memchr::memmem::Finder;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::collection::Document;
use crate::courses::Codes;
use crate::ids::DocId;
use crate::import::table::squash;
use crate::parallel;

/// A text of a few words that has one of these and an id only refers to that id.
const REFERRALS: [&str; 14] = [
    "see ",
    "same as",
    "same course as",
    "same subject as",
    "cross-listed",
    "crosslisted",
    "cross listed",
    "identical to",
    "refer to",
    "voir ",
    "siehe ",
    "véase ",
    "ראה ",
    "参照",
];
/// Remarks by which the copies of one description differ, without their first letter.
const REMARKS: [&str; 6] = [
    "ame as ",
    "ame subject as ",
    "ross-listed ",
    "rosslisted ",
    "ross listed ",
    "lso offered as ",
];
/// A shorter text is a placeholder, and sharing it means nothing.
const SHORTEST: usize = 40;
/// A title over this many different texts is a generic one, such as "Independent Study".
const GENERIC_TEXTS: usize = 4;
/// A text under this many different titles is a stock blurb.
const STOCK_TITLES: usize = 3;
/// No course is cross-listed more often than this without the catalog's saying so.
const MOST_COPIES: usize = 8;

/// The original of each document that has one. `stated` holds each document's other ids.
pub fn originals(documents: &[Document], stated: &[String], codes: &Codes) -> Vec<Option<DocId>> {
    let texts = parallel::map(documents.len(), |i| without_remark(&documents[i].text));
    let hashes = parallel::map(texts.len(), |i| xxhash_rust::xxh64::xxh64(texts[i].as_bytes(), 0));
    let mut links: Vec<Option<DocId>> = vec![None; documents.len()];
    let mut order: Vec<usize> =
        (0..documents.len()).filter(|&i| texts[i].len() >= SHORTEST).collect();
    order.sort_unstable_by_key(|&i| (hashes[i], i));
    let groups: Vec<&[usize]> =
        order.chunk_by(|&a, &b| hashes[a] == hashes[b]).filter(|it| it.len() > 1).collect();

    let mut texts_of = FxHashMap::<&str, FxHashSet<u64>>::default();
    for &i in groups.iter().copied().flatten().filter(|&&i| !documents[i].title.is_empty()) {
        texts_of.entry(&documents[i].title).or_default();
    }
    for &i in &order {
        if let Some(texts) = texts_of.get_mut(documents[i].title.as_str()) {
            texts.insert(hashes[i]);
        }
    }
    for group in groups {
        let mut by_title = FxHashMap::<String, Vec<usize>>::default();
        for &i in group {
            by_title.entry(title_key(&documents[i].title)).or_default().push(i);
        }
        // Each set of twins is disjoint from the others, so their order does not matter.
        for twins in
            by_title.values().filter(|it| by_title.len() < STOCK_TITLES && it.len() <= MOST_COPIES)
        {
            if texts_of
                .get(documents[twins[0]].title.as_str())
                .is_none_or(|it| it.len() < GENERIC_TEXTS)
            {
                twins[1..].iter().for_each(|&i| links[i] = Some(DocId::at(twins[0])));
            }
        }
    }

    for (i, document) in documents.iter().enumerate() {
        let has_text = |other: &DocId| other.index() != i && !texts[other.index()].is_empty();
        if is_referral(&document.text)
            && let Some(target) = codes
                .find(&document.text)
                .into_iter()
                .find(|it| it.index() != i && !documents[it.index()].text.is_empty())
        {
            links[i] = Some(target);
        } else if links[i].is_none()
            && (!stated[i].is_empty() || texts[i].len() < document.text.len())
        {
            let remark = if texts[i].len() < document.text.len() { &document.text } else { "" };
            let others =
                codes.find(&stated[i]).into_iter().chain(codes.find(remark)).filter(has_text);
            links[i] = others
                .filter(|it| {
                    texts[i].is_empty() || it.index() < i && hashes[it.index()] == hashes[i]
                })
                .min();
        }
    }
    flatten(&mut links);
    links
}

/// A title without the letter that tells sections of one class apart, as in "Laboratory B".
fn title_key(title: &str) -> String {
    let is_section = |letter: &str| {
        letter.len() == 1 && letter.chars().all(|c| c.is_alphabetic() && !"IVX".contains(c))
    };
    squash(title.rsplit_once(' ').filter(|it| is_section(it.1)).map_or(title, |it| it.0))
}

fn is_referral(text: &str) -> bool {
    text.len() <= 120
        && text.split(' ').nth(11).is_none()
        && text.contains(|c: char| c.is_ascii_digit())
        && {
            let lower = text.to_lowercase();
            // What comes first may point to the description, but may not be one.
            let leads = |at: usize| {
                let before = &lower[..at];
                !before.ends_with(|c: char| c.is_ascii_alphabetic())
                    && !before.contains(". ")
                    && before.split(' ').count() <= 6
            };
            REFERRALS.iter().any(|cue| lower.find(cue).is_some_and(leads))
                && !lower.contains("see also")
        }
}

/// `text` without a sentence or bracket such as "(Same as PHIL 210.)".
fn without_remark(text: &str) -> Cow<'_, str> {
    static FINDERS: LazyLock<[Finder; 6]> = LazyLock::new(|| REMARKS.map(Finder::new));
    let starts =
        FINDERS.iter().filter(|_| text.len() < 4000).filter_map(|it| it.find(text.as_bytes()));
    let mut remarks = starts.filter_map(|at| {
        let before = text[..at]
            .strip_suffix(|c: char| c.is_ascii_uppercase())
            .or(text[..at].strip_suffix(['s', 'c', 'a']).filter(|it| it.ends_with('(')))?;
        let rest = &text[at..];
        let ends = [". ", ")", "]", "\n"].map(|it| rest.find(it).unwrap_or(rest.len()));
        let (remark, after) = rest.split_at(ends.into_iter().min()?);
        remark.contains(|c: char| c.is_ascii_digit()).then_some((before, after))
    });
    match remarks.next() {
        Some((before, after)) => {
            let (before, after) = (
                before.trim_end_matches(['(', '[', ' ', '\n']),
                after.trim_start_matches(['.', ')', ']', ' ', '\n']),
            );
            format!("{before} {after}").trim().to_owned().into()
        }
        None => text.into(),
    }
}

/// Points every copy at the end of its chain, so that no original is itself a copy.
fn flatten(links: &mut [Option<DocId>]) {
    let mut walked_by = vec![usize::MAX; links.len()];
    for start in 0..links.len() {
        let (mut chain, mut at) = (Vec::new(), start);
        while let Some(next) = links[at] {
            if std::mem::replace(&mut walked_by[at], start) == start {
                // A circle of referrals: this one becomes the original.
                links[at] = None;
                break;
            }
            chain.push(at);
            at = next.index();
        }
        chain.into_iter().filter(|&it| it != at).for_each(|it| links[it] = Some(DocId::at(at)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LOGIC: &str = "Propositions, quantifiers, proofs and the completeness theorem.";

    fn originals_of(rows: &[(&str, &str)]) -> Vec<Option<u32>> {
        let document = |(i, &(title, text)): (usize, &(&str, &str))| Document {
            id: format!("CS 10{i}"),
            title: title.into(),
            text: text.into(),
            ..Default::default()
        };
        let documents: Vec<Document> = rows.iter().enumerate().map(document).collect();
        let codes = Codes::new(documents.iter().map(|it| (it.id.as_str(), it.title.as_str())));
        let links = originals(&documents, &vec![String::new(); rows.len()], &codes);
        links.iter().map(|it| it.map(|it| it.0)).collect()
    }

    #[test]
    fn the_same_title_and_text_is_a_cross_listing() {
        let remarked = format!("(Same as CS 100.) {LOGIC}");
        let rows = [("Logic", LOGIC), ("LOGIC", LOGIC), ("Symbolic Logic", &remarked)];
        assert_eq!(originals_of(&rows), [None, Some(0), Some(0)]);
    }

    #[test]
    fn a_stock_blurb_is_not_a_cross_listing() {
        let blurb = "Supervised study of a topic agreed with a member of staff.";
        assert_eq!(originals_of(&[("Optics", blurb), ("Logic", blurb)]), [None; 2]);
        assert_eq!(
            originals_of(&[
                ("Optics", blurb),
                ("Logic", blurb),
                ("Study", blurb),
                ("Study", blurb)
            ]),
            [None; 4]
        );
    }

    #[test]
    fn a_referral_leads_to_the_end_of_its_chain() {
        let rows = [
            ("A", "See CS 101 for the description."),
            ("B", "Same as CS102"),
            ("C", LOGIC),
            ("D", "See CS 999."),
        ];
        assert_eq!(originals_of(&rows), [Some(2), Some(2), None, None]);
        assert_eq!(originals_of(&[("A", "See CS 101"), ("B", "See CS 100")]), [None, Some(0)]);
        assert_eq!(originals_of(&[("A", LOGIC), ("B", "Lenses and rays. See CS 100.")]), [None; 2]);
    }
}
