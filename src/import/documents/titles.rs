//! Parts what exports glue together: a code and its title, and a title and its text.

use super::Draft;
use crate::collection::Document;

/// What stands between the parts.
const GLUE: [char; 7] = [' ', '\n', '.', ':', '-', '–', '—'];

/// The two parts of a title such as "CS 101A - Programming".
fn split_code(title: &str) -> Option<(&str, &str)> {
    let after_subject = title.trim_start_matches(|c: char| c.is_ascii_uppercase());
    let number = after_subject.strip_prefix([' ', '-', '*']).unwrap_or(after_subject);
    let rest = number.trim_start_matches(|c: char| c.is_ascii_digit() || c.is_ascii_uppercase());
    let is_code = title.len() - after_subject.len() >= 2
        && number.len() - rest.len() >= 2
        && number.starts_with(|c: char| c.is_ascii_digit())
        && rest.starts_with(GLUE);
    is_code.then(|| (&title[..title.len() - rest.len()], rest.trim_start_matches(GLUE)))
}

/// Makes ids of the codes that titles start with, if most do, and says whether it did.
pub fn take_codes(drafts: &mut [Draft]) -> bool {
    let coded = drafts.iter().filter(|it| split_code(&it.document.title).is_some()).count();
    let is_habit = 4 * coded > 3 * drafts.len();
    for Draft { document, .. } in drafts.iter_mut().filter(|_| is_habit) {
        if let Some((code, title)) = split_code(&document.title) {
            (document.id, document.title) = (code.to_owned(), title.to_owned());
        }
    }
    is_habit
}

/// The text after its title, if it starts with that title in whatever case and punctuation.
fn after_title(document: &Document) -> Option<&str> {
    let letters = |c: &char| c.is_alphanumeric();
    let mut text = document.text.chars();
    let mut title = document.title.chars().filter(letters).peekable();
    title.peek()?;
    for wanted in title {
        text.find(letters)
            .filter(|found| *found == wanted || found.to_lowercase().eq(wanted.to_lowercase()))?;
    }
    let ending = &document.title[document.title.trim_end_matches(|c| !letters(&c)).len()..];
    let rest = text.as_str().strip_prefix(ending).unwrap_or(text.as_str());
    (!rest.starts_with(|c: char| c.is_alphanumeric() || "'’-+#".contains(c))).then_some(rest)
}

/// Cuts a title from the start of its text where it is a line of its own, or where the whole
/// collection has the habit. Elsewhere it is the subject of the first sentence.
pub fn cut_from_texts(drafts: &mut [Draft]) {
    let is_glued = |rest: &str| {
        !rest.trim_start_matches(GLUE).starts_with(|c: char| c.is_lowercase() || c == ',')
    };
    let titled = || {
        drafts
            .iter()
            .map(|it| &it.document)
            .filter(|it| !it.title.is_empty() && !it.text.is_empty())
            .take(500)
    };
    let is_habit = 3 * titled().filter(|it| after_title(it).is_some_and(is_glued)).count()
        > 2 * titled().count().max(3);
    for Draft { document, .. } in drafts {
        let stands_alone = |rest: &str| {
            rest.trim_start_matches(['.', ':']).chars().next().is_none_or(|c| c == '\n')
        };
        if let Some(rest) =
            after_title(document).filter(|it| is_glued(it) && (is_habit || stands_alone(it)))
        {
            document.text = rest.trim_start_matches(GLUE).to_owned();
        }
    }
}
