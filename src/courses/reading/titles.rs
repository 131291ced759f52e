//! Finds the courses that a wording names by title, and the titles that follow codes.

use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use super::Course;
use super::vocabulary::{AND, BEFORE_TITLES, OR};
use crate::courses::{Mention, Requirement};
use crate::ids::DocId;

/// The courses of a catalog by title.
pub struct Titles<'a> {
    courses: &'a [Course<'a>],
    /// `None` for a title that different courses have.
    index: OnceLock<FxHashMap<String, Option<DocId>>>,
}

impl<'a> Titles<'a> {
    pub fn new(courses: &'a [Course<'a>]) -> Self {
        Self { courses, index: OnceLock::new() }
    }

    /// The whole titles that `text` quotes or lists.
    pub fn mentions(&self, text: &str) -> Vec<Mention> {
        let mention = |item: &str| {
            let item = item.trim_matches(|c: char| c.is_whitespace() || "-*.".contains(c));
            // In lower case it is a subject, and in capitals a code.
            let is_title = item.len() > 4
                && !item.starts_with(char::is_lowercase)
                && item.chars().any(|c| c.is_alphabetic() && !c.is_uppercase());
            let course =
                is_title.then(|| *self.index().get(&String::from_iter(letters(item)))?)??;
            Some(Mention {
                span: text.substr_range(item)?.into(),
                meaning: Requirement::Course(course),
            })
        };
        let mut found = Vec::new();
        for item in text.split(|c| ",;:/\n\"'“”„«»「」、".contains(c)).flat_map(|it| it.split("- "))
        {
            let after_lead = || {
                let lead = item.split(' ').rfind(|it| BEFORE_TITLES.has(&it.to_lowercase()))?;
                mention(&item[item.substr_range(lead)?.end..])
            };
            if let Some(whole) = mention(item).or_else(after_lead) {
                found.push(whole);
                continue;
            }
            let joints = item.split(' ').filter(|it| AND.has(it) || OR.has(it));
            let mut start = 0;
            let ends = joints.filter_map(|it| item.substr_range(it)).map(|it| (it.start, it.end));
            let parts = ends.chain([(item.len(), item.len())]);
            found.extend(
                parts.map_while(|(end, next)| {
                    mention(&item[std::mem::replace(&mut start, next)..end])
                }),
            );
        }
        found
    }

    fn index(&self) -> &FxHashMap<String, Option<DocId>> {
        self.index.get_or_init(|| {
            let mut titles = FxHashMap::<String, Option<DocId>>::default();
            for (at, course) in self.courses.iter().enumerate() {
                let first =
                    titles.entry(letters(course.title).collect()).or_insert(Some(DocId::at(at)));
                *first = first.filter(|it| self.courses[it.index()].text == course.text);
            }
            titles
        })
    }

    /// The length of the title of `course` at the start of `rest`, if it is there outside brackets.
    pub fn length_at_start(&self, course: DocId, rest: &str) -> Option<usize> {
        let mut title = letters(self.courses[course.index()].title).peekable();
        let first = rest.trim_start_matches([' ', '-', '–', '—', ':']);
        title
            .peek()
            .filter(|_| first.starts_with(|c: char| c.is_alphanumeric() && !c.is_lowercase()))?;
        let mut depth = 0;
        for (at, c) in rest.char_indices() {
            depth += i32::from(c == '(') - i32::from(c == ')');
            if c.is_alphanumeric() && !c.to_lowercase().all(|c| title.next() == Some(c))
                || depth < 0
            {
                return None;
            }
            let end = at + c.len_utf8();
            if title.peek().is_none() && depth == 0 {
                return (!rest[end..].starts_with(char::is_alphanumeric)).then_some(end);
            }
        }
        None
    }
}

fn letters(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase)
}
