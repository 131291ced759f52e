//! Learns a catalog's codes from its ids, and finds them in any text.

mod runs;
mod scan;

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Requirement;
use crate::ids::DocId;
pub use runs::key;
use runs::{Run, key_of, number_at, runs, shape};

/// An id of more runs than this is no code, and is found only in a bare list.
const MOST_RUNS: usize = 12;
/// More ids than this that start alike are a department, unless they have one title.
const MOST_VARIANTS: usize = 12;

/// A code in a text.
#[derive(Debug, Clone, PartialEq)]
pub struct Mention {
    /// Its bytes in the text.
    pub span: Range<usize>,
    /// A course, any of a course's sections, all of its parts, or a code that the catalog lacks.
    pub meaning: Requirement,
}

/// How a key comes from an id. The first of these that a key is wins.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Source {
    Whole,
    Former,
    /// The id without its part, section, campus or term.
    Shortened,
}

/// The ways in which people write the ids of one catalog.
#[derive(Debug, Clone, Default)]
pub struct Codes {
    ids: Vec<String>,
    keys: FxHashMap<String, (Source, Vec<DocId>)>,
    /// The key of each id's first run.
    subjects: FxHashSet<String>,
    /// The shape of each id as far as its number.
    shapes: FxHashSet<String>,
    /// The marks inside ids, and those of them that stand between two digits.
    marks: FxHashSet<char>,
    marks_between_digits: FxHashSet<char>,
}

impl Codes {
    /// The codes of a catalog, given each course's id and title in order.
    pub fn new<'a>(courses: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        let (ids, titles): (Vec<&str>, Vec<&str>) = courses.into_iter().unzip();
        let cut: Vec<Vec<Run>> = ids.iter().map(|id| runs(id)).collect();
        let campus = campus_letters(&cut);
        let mut codes = Self { ids: ids.iter().map(|&it| it.into()).collect(), ..Self::default() };
        codes.keys.reserve(ids.len());
        for (at, id) in cut.iter().enumerate() {
            let course = DocId::at(at);
            codes.learn(id, Source::Whole, course);
            let Some(number) = number_at(id).filter(|_| id.len() <= MOST_RUNS) else { continue };
            // `CHEM 331L` is the laboratory of another course, and no form of it.
            let is_laboratory = matches!(&id[number + 1..], [only] if only.text == "L");
            for end in (number + 1..id.len()).filter(|_| !is_laboratory) {
                codes.add(key_of(&id[..end]), Source::Shortened, course);
            }
            if number >= 2 && Some(id[number - 1].text) == campus {
                let without = [&id[..number - 1], &id[number..]].concat();
                codes.learn(&without, Source::Shortened, course);
            }
        }
        codes.keys.retain(|_, (_, courses)| {
            courses.len() <= MOST_VARIANTS
                || courses.iter().all(|it| titles[it.index()] == titles[courses[0].index()])
        });
        codes
    }

    /// Lets an id that `course` used to have stand for it, unless another course has it now.
    pub fn add_former_id(&mut self, id: &str, course: DocId) {
        self.learn(&runs(id), Source::Former, course);
    }

    fn learn(&mut self, id: &[Run], source: Source, course: DocId) {
        self.add(key_of(id), source, course);
        if id.len() > MOST_RUNS || id.is_empty() {
            return;
        }
        self.subjects.insert(key_of(&id[..1]));
        if id.iter().any(Run::is_digits) {
            self.shapes.insert(shape(&id[..number_at(id).map_or(id.len(), |at| at + 1)]));
        }
        for [before, run] in id.array_windows() {
            // Brackets hold the number that tells two records of one id apart.
            let marks = run.gap.chars().filter(|_| !run.gap.contains(['(', ',', ';']));
            self.marks.extend(marks.clone());
            self.marks_between_digits
                .extend(marks.filter(|_| before.is_digits() && run.is_digits()));
        }
    }

    fn add(&mut self, key: String, source: Source, course: DocId) {
        let entry = self.keys.entry(key).or_insert((source, Vec::new()));
        if source < entry.0 {
            *entry = (source, Vec::new());
        }
        if source == entry.0 && entry.1.last() != Some(&course) {
            entry.1.push(course);
        }
    }

    /// The courses that `text` names, in order. One may come more than once.
    pub fn find(&self, text: &str) -> Vec<DocId> {
        self.mentions(text).iter().flat_map(|it| it.meaning.courses()).collect()
    }

    /// The codes in `text`, in order, with those that only have the catalog's shape.
    pub fn mentions(&self, text: &str) -> Vec<Mention> {
        self.mentions_by(text, None)
    }

    /// The same for what the catalog says of `course`, where a bare number has that one's subject.
    pub(crate) fn mentions_by(&self, text: &str, course: Option<DocId>) -> Vec<Mention> {
        if self.ids.is_empty() {
            return Vec::new();
        }
        let own = course.and_then(|it| self.ids.get(it.index()));
        self.bare_list(text).unwrap_or_else(|| scan::scan(self, text, own.map_or("", |it| it)))
    }

    /// In a list of nothing but ids any id counts. In prose a word or a small number does not.
    fn bare_list(&self, text: &str) -> Option<Vec<Mention>> {
        let mention = |item: &str| {
            let (_, courses) = self.keys.get(&key(item))?;
            let course = courses.iter().find(|it| self.ids[it.index()] == item)?;
            Some(Mention {
                span: text.substr_range(item)?.into(),
                meaning: Requirement::Course(*course),
            })
        };
        let items =
            text.split([',', ';', '|', '&', '\n']).map(str::trim).filter(|it| !it.is_empty());
        let words = items.clone().flat_map(str::split_whitespace);
        let words = words.filter(|it| !["and", "or"].contains(it));
        items.map(mention).collect::<Option<_>>().or_else(|| words.map(mention).collect())
    }

    /// What the code with this key stands for, if it is `written` so.
    fn meaning(&self, key: &str, written: &str) -> Option<Requirement> {
        let (source, courses) = self.keys.get(key)?;
        if *source == Source::Whole {
            let exact = courses.iter().find(|it| self.ids[it.index()] == written);
            return exact.or(courses.first()).copied().map(Requirement::Course);
        }
        if courses.len() > MOST_VARIANTS {
            return Some(Requirement::Any(
                courses.iter().copied().map(Requirement::Course).collect(),
            ));
        }
        Requirement::any(courses.iter().filter_map(|&course| {
            let parts = self.parts(course);
            let is_whole = parts.iter().all(|it| courses.contains(it));
            let parts = if is_whole { parts } else { vec![course] };
            Requirement::all(parts.into_iter().map(Requirement::Course))
        }))
    }

    /// All the parts of the course that `course` is a part of, as `ECON 250D1` and `ECON 250D2`
    /// are. A course that is whole is its only part.
    pub fn parts(&self, course: DocId) -> Vec<DocId> {
        let id = runs(&self.ids[course.index()]);
        let mut parts = Vec::new();
        if let [.., letter, digit] = id[..]
            && number_at(&id) == id.len().checked_sub(3)
            && letter.is_one_letter()
            && digit.text.len() == 1
        {
            let start = key_of(&id[..id.len() - 1]);
            let part = |number| self.keys.get(&format!("{start}{number}"));
            let whole = |number| part(number).filter(|it| it.0 == Source::Whole);
            parts.extend((1..=9).map_while(whole).map(|it| it.1[0]));
        }
        if parts.contains(&course) { parts } else { vec![course] }
    }
}

/// The letters that most ids have between subject and number, as in `ACCT B325` or `CPSC_V 110`.
/// They tell no two courses apart, so people leave them out.
fn campus_letters<'a>(ids: &[Vec<Run<'a>>]) -> Option<&'a str> {
    let letters = |id: &Vec<Run<'a>>| {
        let run = id[number_at(id).filter(|&at| at >= 2)? - 1];
        run.is_one_letter().then_some(run.text)
    };
    let mut all: Vec<&str> = ids.iter().filter_map(letters).collect();
    all.sort_unstable();
    all.chunk_by(|a, b| a == b).find(|same| 2 * same.len() > ids.len()).map(|same| same[0])
}
