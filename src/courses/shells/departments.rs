//! Groups courses as finely as their labels and codes allow.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::listing::Listing;

/// Numbers the distinct `keys` in order of first use. Returns each one's number, and their count.
fn number<K: Hash + Eq>(keys: impl Iterator<Item = K>) -> (Vec<usize>, usize) {
    let mut numbers = FxHashMap::default();
    let numbered = keys.map(|key| {
        let next = numbers.len();
        *numbers.entry(key).or_insert(next)
    });
    (numbered.collect(), numbers.len())
}

/// Each course's department: its label together with the start of its code, since a label may be a
/// whole faculty and many catalogs have none.
pub(crate) struct Departments {
    /// For each document, the number of its department.
    pub of_document: Vec<usize>,
    /// It is 1 where nothing tells departments apart.
    pub count: usize,
    /// For each document, the number of its label, which is below `count` too.
    pub labels: Vec<usize>,
}

impl Departments {
    pub fn new(documents: &[Listing]) -> Self {
        let (labels, _) = number(documents.iter().map(|it| it.label));
        let (mut prefixes, distinct) = number(documents.iter().map(|it| prefix(it.id)));
        // Ids that seldom start alike are not codes.
        if 3 * distinct > documents.len() {
            prefixes.fill(0);
        }
        let (of_document, count) = number(labels.iter().zip(prefixes));
        Self { of_document, count, labels }
    }
}

/// The part of a code that names a department: "BIOL" of "BIOL 200", or "21G" of "21G.101".
fn prefix(id: &str) -> &str {
    let end = if id.starts_with(char::is_alphabetic) {
        id.find(|c: char| !c.is_alphabetic())
    } else {
        id.find(|c: char| !c.is_alphanumeric())
    };
    &id[..end.unwrap_or(0)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_s_prefix_ends_where_its_number_begins() {
        let codes = ["BIOL 200", "CS101", "21G.101", "MATH-101(a)", "234123", "Optics"];
        assert_eq!(codes.map(prefix), ["BIOL", "CS", "21G", "MATH", "", ""]);
    }
}
