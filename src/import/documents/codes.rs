//! Finds the documents that prose mentions, by id or by title.

use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use crate::collection::Document;
use crate::ids::DocId;
use crate::import::table::squash;

/// The most pieces that an id is written in, as in `20-00-0004-iv`.
const PIECES: usize = 4;

/// An id without what varies between mentions: case, spaces, punctuation and leading zeros. A point
/// between digits stays, since 1.01 is not 10.1.
pub fn key(id: &str) -> String {
    let mut key = String::with_capacity(id.len());
    push_key(&mut key, id);
    key
}

fn push_key(key: &mut String, id: &str) {
    let mut chars = id.chars().peekable();
    while let Some(c) = chars.next() {
        let before_digit = chars.peek().is_some_and(char::is_ascii_digit);
        if c.is_ascii_alphanumeric() {
            if c != '0' || !key.is_empty() || !before_digit {
                key.push(c.to_ascii_lowercase());
            }
        } else if c.is_alphanumeric() {
            key.extend(c.to_lowercase());
        } else if c == '.' && before_digit && key.ends_with(|c: char| c.is_ascii_digit()) {
            key.push(c);
        }
    }
}

/// The documents by id.
pub struct Codes<'a> {
    exact: FxHashMap<&'a str, DocId>,
    keys: FxHashMap<String, DocId>,
    documents: &'a [Document],
    /// `None` for a title that different courses have.
    titles: OnceLock<FxHashMap<String, Option<DocId>>>,
}

impl<'a> Codes<'a> {
    /// Without `has_ids`, the ids are numbers that the import gave and no text mentions.
    pub fn new(documents: &'a [Document], has_ids: bool) -> Self {
        let named = if has_ids { documents } else { &[] };
        let ids = || named.iter().enumerate().rev().map(|(i, it)| (it.id.as_str(), DocId::at(i)));
        Self {
            exact: ids().collect(),
            keys: ids().map(|(id, doc)| (key(id), doc)).collect(),
            documents,
            titles: OnceLock::new(),
        }
    }

    /// The documents whose whole titles `text` quotes or lists.
    pub fn find_titles(&self, text: &str) -> Vec<DocId> {
        let index = || {
            let mut titles = FxHashMap::<String, Option<DocId>>::default();
            for (i, document) in self.documents.iter().enumerate() {
                let first = titles.entry(squash(&document.title)).or_insert(Some(DocId::at(i)));
                *first = first.filter(|it| self.documents[it.index()].text == document.text);
            }
            titles
        };
        let look_up = |item: &str| {
            // In lower case it is a subject, and in capitals a code.
            let is_words = item.len() > 4
                && !item.trim_start().starts_with(char::is_lowercase)
                && item.chars().any(|c| c.is_alphabetic() && !c.is_uppercase());
            is_words.then(|| *self.titles.get_or_init(index).get(&squash(item))?).flatten()
        };
        let mut found = Vec::new();
        for item in text.split(|c| ",;:/\n\"'“”„«»「」、".contains(c)) {
            match look_up(item) {
                Some(document) => found.push(document),
                None => {
                    let parts = item.split(" and ").flat_map(|it| it.split(" or "));
                    found.extend(parts.map_while(look_up));
                }
            }
        }
        found
    }

    /// The documents that `text` names, in order.
    pub fn find(&self, text: &str) -> Vec<DocId> {
        // In a bare list any id counts. In prose, a word or a small number is not a mention.
        let items =
            || text.split([',', ';', '|', '&', '\n']).map(str::trim).filter(|it| !it.is_empty());
        let listed = |items: &mut dyn Iterator<Item = &str>| {
            items.map(|it| self.exact.get(it).copied()).collect::<Option<Vec<_>>>()
        };
        if let Some(found) =
            listed(&mut items()).or_else(|| listed(&mut items().flat_map(str::split_whitespace)))
        {
            return found;
        }
        let (mut found, mut subject, mut key) = (Vec::new(), "", String::new());
        for item in items() {
            let pieces =
                item.split(|c: char| c != '.' && (!c.is_alphanumeric() || c >= '\u{3000}'));
            let pieces: Vec<&str> =
                pieces.map(|it| it.trim_matches('.')).filter(|it| !it.is_empty()).collect();
            let mut look_up = |pieces: &[&str]| {
                let has_digit = pieces.iter().any(|it| it.bytes().any(|it| it.is_ascii_digit()));
                if !has_digit
                    || pieces.len() == 1 && pieces[0].len() < 3 && pieces[0].parse::<u8>().is_ok()
                {
                    return None;
                }
                key.clear();
                pieces.iter().for_each(|piece| push_key(&mut key, piece));
                self.keys.get(&key).copied()
            };
            let mut at = 0;
            while at < pieces.len() {
                let piece = pieces[at];
                let most = PIECES.min(pieces.len() - at);
                let longest = (1..=most)
                    .rev()
                    .find_map(|count| Some((count, look_up(&pieces[at..at + count])?)));
                if let Some((count, document)) = longest {
                    found.push(document);
                    subject = piece.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
                    at += count;
                    continue;
                }
                // In "MATH 101 or 102" the subject carries over, unless another has come between.
                let is_level = pieces
                    .get(at + 1)
                    .is_some_and(|it| it.starts_with("level") || it.starts_with("credit"));
                if piece.len() > 1
                    && piece.chars().all(char::is_uppercase)
                    && !["OR", "AND"].contains(&piece)
                {
                    subject = piece;
                } else if !subject.is_empty() && piece.len() >= 3 && !is_level {
                    found.extend(look_up(&[subject, piece]));
                }
                at += 1;
            }
        }
        found
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(ids: &[&str], text: &str) -> Vec<String> {
        let documents =
            Vec::from_iter(ids.iter().map(|&id| Document { id: id.into(), ..Default::default() }));
        Codes::new(&documents, true)
            .find(text)
            .iter()
            .map(|it| ids[it.index()].to_owned())
            .collect()
    }

    #[test]
    fn an_id_is_found_however_it_is_spaced() {
        assert_eq!(found(&["CS 101", "CS 10"], "cs101, or CS-101."), ["CS 101", "CS 101"]);
        assert_eq!(found(&["1.01", "10.1"], "(10.1 or equivalent)"), ["10.1"]);
        assert_eq!(found(&["014003"], "14003&999999"), ["014003"]);
    }

    #[test]
    fn a_subject_carries_over_until_another_comes() {
        let ids = ["MATH 101", "MATH 102", "MATH 200"];
        assert_eq!(found(&ids, "MATH 101, 102 or a 200-level course"), ids[..2]);
        assert_eq!(found(&ids, "MATH 101 and BIOL 102"), ids[..1]);
    }

    #[test]
    fn words_and_small_numbers_are_ids_only_in_a_bare_list() {
        assert_eq!(found(&["2", "algebra"], "2; algebra"), ["2", "algebra"]);
        assert!(found(&["2", "algebra"], "2 years of algebra").is_empty());
    }
}
