//! Which listings are one course.

use crate::courses::Rules;
use crate::ids::DocId;

/// More listings of one text than this are a form that many departments use.
const MOST_LISTINGS: usize = 8;

/// One of the listings that share a text.
pub(crate) struct Listing<'a> {
    pub course: DocId,
    pub id: &'a str,
    pub title: &'a str,
    pub rules: &'a Rules,
}

/// The pairs among `listings` of which each counts as the other, in both orders.
///
/// A wrong pair would pass a student who lacks a prerequisite, so a shared text is not enough: the
/// title and the prerequisites must be the same too, and the subject must differ. Within a subject,
/// one text is that of a course's parts, or of courses that can each be taken.
pub(crate) fn cross_listed(listings: &[Listing]) -> Vec<(DocId, DocId)> {
    let mut pairs = Vec::new();
    if listings.len() <= MOST_LISTINGS {
        for first in listings {
            let is_same = |second: &&Listing| {
                first.title.eq_ignore_ascii_case(second.title)
                    && first.rules.prerequisites == second.rules.prerequisites
                    && subject(first.id) != subject(second.id)
            };
            pairs.extend(listings.iter().filter(is_same).map(|it| (first.course, it.course)));
        }
    }
    pairs
}

/// "ECON" of "ECON 250D1" and of "ECON250", and "21W" of "21W.011".
fn subject(id: &str) -> &str {
    let is_word = id.starts_with(char::is_alphabetic);
    let ends = |it: char| if is_word { !it.is_alphabetic() } else { !it.is_alphanumeric() };
    id.split(ends).next().unwrap_or(id)
}
