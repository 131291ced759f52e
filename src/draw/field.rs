//! A label or a facet, as something that documents have values of.

use crate::Atlas;
use crate::error::QueryError;
use crate::ids::DocId;

/// A value as it is written on its own. A bare number or code would read as a count, so it follows
/// the name of its field: "15" becomes "Course 15".
pub fn as_name(field: &str, value: &str) -> String {
    let letters = value.chars().filter(|it| it.is_alphabetic());
    let weight: usize = letters.map(|letter| if letter >= '\u{2e80}' { 3 } else { 1 }).sum();
    if value.starts_with(|it: char| it.is_ascii_digit()) && weight < 3 {
        format!("{} {value}", capitalised(field))
    } else {
        value.into()
    }
}

/// A text with a capital at its start, if it starts with an ASCII letter.
pub(super) fn capitalised(text: &str) -> String {
    let mut text = String::from(text);
    text.get_mut(..1).map(str::make_ascii_uppercase);
    text
}

/// The labels, or one facet.
#[derive(Clone, Copy)]
pub(super) struct Field<'a> {
    atlas: &'a Atlas,
    /// Each document's values, for a facet.
    held: Option<&'a [Vec<u32>]>,
    /// What one value is called.
    pub name: &'a str,
    pub values: &'a [String],
}

impl<'a> Field<'a> {
    pub fn labels(atlas: &'a Atlas) -> Self {
        let (name, values) = (&atlas.about().label_noun[0], &atlas.catalog().label_names);
        Self { atlas, held: None, name, values }
    }

    pub fn facet(atlas: &'a Atlas, name: &str) -> crate::Result<Self> {
        let facets = &atlas.catalog().facets;
        let facet = facets.iter().find(|it| it.name == name).ok_or_else(|| {
            let choices = facets.iter().map(|it| it.name.clone()).collect();
            QueryError::NoSuchName { what: "facet".into(), name: name.into(), choices }
        })?;
        Ok(Self { atlas, held: Some(&facet.held), name: &facet.name, values: &facet.values })
    }

    pub fn is_facet(self) -> bool {
        self.held.is_some()
    }

    /// The positions in `values` of a document's own.
    pub fn of(self, document: DocId) -> &'a [u32] {
        match (self.held, &self.atlas.catalog().labels[document.index()]) {
            (Some(held), _) => &held[document.index()],
            (None, Some(label)) => std::slice::from_ref(&label.0),
            (None, None) => &[],
        }
    }

    /// A value as it is written on its own.
    pub fn name_of(self, value: usize) -> String {
        as_name(self.name, &self.values[value])
    }

    /// How many of some documents have each value.
    pub fn counts(self, documents: &mut dyn Iterator<Item = DocId>) -> Vec<u32> {
        let mut counts = vec![0; self.values.len()];
        documents.flat_map(|it| self.of(it)).for_each(|&value| counts[value as usize] += 1);
        counts
    }

    /// The commonest value among documents, and its share of all their values.
    pub fn commonest(self, documents: &mut dyn Iterator<Item = DocId>) -> Option<(usize, f32)> {
        let counts = self.counts(documents);
        // Of equals the last wins. Among labels that is the rarer, which has fewer chances to be seen.
        let (value, &most) =
            counts.iter().enumerate().max_by_key(|it| it.1).filter(|it| *it.1 > 0)?;
        Some((value, most as f32 / counts.iter().sum::<u32>() as f32))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bare_number_or_code_follows_the_name_of_its_field() {
        let names =
            ["15", "21G", "Physics", "3D Design", "1類", "CS"].map(|it| as_name("course", it));
        assert_eq!(names, ["Course 15", "Course 21G", "Physics", "3D Design", "1類", "CS"]);
    }
}
