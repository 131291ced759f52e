//! The terms of a year, and which courses each offers, read from a facet's values.

use crate::ids::DocId;

/// The seasons in the order of an academic year: a name, whether it is a short term that most
/// students sit out, and the words that catalogs have for it.
const SEASONS: [(&str, bool, &str); 5] = [
    ("Fall", false, "fa fall autumn michaelmas automne herbst herbstsemester otoño"),
    ("January", true, "ja iap intersession"),
    ("Winter", false, "wi winter hilary lent hiver wintersemester wise ws invierno חורף"),
    ("Spring", false, "sp spring easter trinity printemps frühjahrssemester primavera אביב"),
    ("Summer", true, "su summer été sommer sommersemester sose ss verano קיץ"),
];

/// Words that say that a number beside them, or under them as a heading, is a term's.
const TERM_WORDS: [&str; 7] =
    ["term", "mester", "semestre", "quarter", "session", "クォーター", "学期"];

/// A year has no more numbered terms than this. Higher numbers count through a whole degree.
const MOST_NUMBERED: usize = 4;

/// One term of the year.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Term {
    /// Its name, which is empty if the catalog does not tell terms apart.
    pub name: String,
    /// Whether a plan uses it only for courses that no other term offers.
    pub is_short: bool,
}

/// When courses are offered.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Calendar {
    /// The terms of one year. There is at least one that is not short.
    pub terms: Vec<Term>,
    /// For each course, a bit for each term that offers it. A course may be missing or have none.
    pub offers: Vec<u8>,
}

impl Default for Calendar {
    fn default() -> Self {
        Self { terms: vec![Term { name: String::new(), is_short: false }], offers: Vec::new() }
    }
}

impl Calendar {
    /// The calendar that a facet holds, if most of its `values` name terms. `held` gives the
    /// positions of each course's values.
    pub fn read(name: &str, values: &[String], held: &[Vec<u32>]) -> Option<Self> {
        let most = |slots: &Vec<u8>| {
            2 * slots.iter().filter(|&&it| it != 0).count() > slots.len()
                && slots.iter().fold(0, |all, it| all | it).count_ones() > 1
        };
        let by_season = Some(values.iter().map(|it| seasons(it)).collect()).filter(most);
        let is_numbered = by_season.is_none();
        let slots = by_season
            .or_else(|| values.iter().map(|it| numbers(name, it)).collect::<Option<_>>())
            .filter(most)?;

        let used: Vec<usize> =
            (0..SEASONS.len()).filter(|at| slots.iter().any(|it| it >> at & 1 == 1)).collect();
        let has_long_terms = used.iter().filter(|&&at| !SEASONS[at].1).count() > 1;
        let term = |&at: &usize| {
            // The catalog's own name serves unless it is a code or holds a date.
            let is_plain = |value: &&String| {
                value.chars().count() > 3 && value.matches(char::is_numeric).count() < 2
            };
            let alone = values.iter().zip(&slots).filter(|it| *it.1 == 1 << at).map(|it| it.0);
            let own = alone.filter(is_plain).min_by_key(|it| it.len()).cloned();
            let usual = if is_numbered { format!("Term {}", at + 1) } else { SEASONS[at].0.into() };
            let is_short = !is_numbered && has_long_terms && SEASONS[at].1;
            Term { name: own.unwrap_or(usual), is_short }
        };
        let offer = |held: &Vec<u32>| {
            let slots = held.iter().fold(0, |all, &at| all | slots[at as usize]);
            used.iter().enumerate().fold(0, |all, (term, at)| all | (slots >> at & 1) << term)
        };
        Some(Self {
            terms: used.iter().map(term).collect(),
            offers: held.iter().map(offer).collect(),
        })
    }

    /// Whether the catalog says in which terms `course` is offered.
    pub fn states(&self, course: DocId) -> bool {
        self.offers.get(course.index()).is_some_and(|&it| it != 0)
    }

    /// Whether `course` can be taken in `term`. One with no stated term can in any full term.
    pub fn is_offered(&self, course: DocId, term: usize) -> bool {
        match self.states(course) {
            true => self.offers[course.index()] >> term & 1 == 1,
            false => !self.terms[term].is_short,
        }
    }

    /// Whether only short terms offer `course`.
    pub fn needs_short_term(&self, course: DocId) -> bool {
        (0..self.terms.len()).all(|it| self.terms[it].is_short || !self.is_offered(course, it))
    }
}

/// A bit for each season that `value` names.
fn seasons(value: &str) -> u8 {
    let value = crate::text::lower_case(value);
    let season = |word: &str| SEASONS.iter().position(|it| it.2.split(' ').any(|it| it == word));
    value.split(|it: char| !it.is_alphabetic()).filter_map(season).fold(0, |all, at| all | 1 << at)
}

/// A bit for each numbered term that `value` names, or `None` if it counts beyond one year.
fn numbers(facet: &str, value: &str) -> Option<u8> {
    let words = crate::text::lower_case(&format!("{facet} {value}"));
    if !TERM_WORDS.iter().any(|it| words.contains(it)) {
        return Some(0);
    }
    // A longer number is a year.
    let mut digits = value.split(|it: char| !it.is_ascii_digit()).filter(|it| it.len() == 1);
    digits.try_fold(0, |all, digit| {
        let number = usize::from(digit.as_bytes()[0] - b'0');
        (1..=MOST_NUMBERED).contains(&number).then(|| all | 1 << (number - 1))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The terms that a facet gives, a short one in brackets, and the offers of one course a value.
    fn read(name: &str, values: &[&str]) -> Option<(String, Vec<u8>)> {
        let held: Vec<_> = (0..values.len() as u32).map(|it| vec![it]).collect();
        let values: Vec<_> = values.iter().map(|it| it.to_string()).collect();
        let Calendar { terms, offers } = Calendar::read(name, &values, &held)?;
        let name = |it: Term| if it.is_short { format!("({})", it.name) } else { it.name };
        Some((terms.into_iter().map(name).collect::<Vec<_>>().join(" "), offers))
    }

    #[test]
    fn terms_are_read_as_catalogs_write_them_and_put_in_order() {
        for (name, values, terms, offers) in [
            (
                "terms",
                &["FA", "JA", "SP", "SU"][..],
                "Fall (January) Spring (Summer)",
                &[1, 2, 4, 8][..],
            ),
            ("when", &["Spring", "Autumn", "Autumn and Spring"], "Autumn Spring", &[2, 1, 3]),
            ("terms", &["Winter 2027", "Fall 2026", "Not scheduled"], "Fall Winter", &[2, 1, 0]),
            (
                "Turnus",
                &["Sommersemester", "Wintersemester"],
                "Wintersemester Sommersemester",
                &[2, 1],
            ),
            ("offered", &["Semester 2", "Semester 1"], "Semester 1 Semester 2", &[2, 1]),
            ("Quarter", &["1Q", "3-4Q"], "Term 1 Term 3 Term 4", &[1, 6]),
        ] {
            assert_eq!(read(name, values), Some((terms.into(), offers.into())));
        }
    }

    #[test]
    fn other_facets_are_no_calendar() {
        assert_eq!(read("credits", &["1", "2", "3"]), None);
        assert_eq!(read("semester", &["1", "2", "5", "6"]), None);
        assert_eq!(read("campus", &["Spring Hill", "Winter Park", "Downtown", "Online"]), None);
        assert_eq!(read("term", &["Fall"]), None);
    }
}
