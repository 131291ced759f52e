//! What a course needs, in the form that the planner works on.

use crate::ids::DocId;

/// A course's prerequisites and corequisites as one tree.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Need {
    /// One course.
    Course {
        /// The listing that the catalog names, and then those that count as it.
        listings: Vec<DocId>,
        /// Whether it may be taken in the same term.
        alongside: bool,
    },
    /// Something that is no course of the catalog, which only the student can judge.
    Words {
        text: String,
        /// Words that stand in for courses, as in "or permission", are a waiver, and have a number
        /// that is unique in the catalog. Other words are a condition that no course would lift.
        waiver: Option<usize>,
    },
    /// At least `count` of `parts`.
    Group { count: usize, parts: Vec<Need> },
}

/// What a [`Need`] is checked against.
pub(super) trait Record {
    /// Whether the student has this course, or with `alongside` has it or is taking it.
    fn has(&self, course: DocId, alongside: bool) -> bool;
    /// Whether these words are taken as met.
    fn grants(&self, waiver: Option<usize>) -> bool;
}

impl<H: Fn(DocId, bool) -> bool, G: Fn(Option<usize>) -> bool> Record for (H, G) {
    fn has(&self, course: DocId, alongside: bool) -> bool {
        self.0(course, alongside)
    }

    fn grants(&self, waiver: Option<usize>) -> bool {
        self.1(waiver)
    }
}

/// Takes no words as met.
pub(super) fn no_words(_: Option<usize>) -> bool {
    false
}

/// Takes conditions as met, and no waiver.
pub(super) fn conditions(waiver: Option<usize>) -> bool {
    waiver.is_none()
}

/// Takes conditions and waivers as met.
pub(super) fn all_words(_: Option<usize>) -> bool {
    true
}

impl Default for Need {
    fn default() -> Self {
        Self::all(Vec::new())
    }
}

impl Need {
    /// Every one of `parts`. With no parts, it is always met.
    pub fn all(mut parts: Vec<Need>) -> Self {
        parts.retain(|it| !matches!(it, Self::Group { count: 0, .. }));
        Self::at_least(parts.len(), parts)
    }

    /// At least `count` of `parts`, or all of them if there are fewer.
    pub fn at_least(count: usize, mut parts: Vec<Need>) -> Self {
        match parts.len() {
            1 if count > 0 => parts.swap_remove(0),
            length => Self::Group { count: count.min(length), parts },
        }
    }

    /// Words that are a condition until [`Self::number_waivers`] finds otherwise.
    pub fn words(text: &str) -> Self {
        Self::Words { text: text.into(), waiver: None }
    }

    pub(super) fn is_met(&self, record: &dyn Record) -> bool {
        match self {
            Self::Course { listings, alongside } => {
                listings.iter().any(|&it| record.has(it, *alongside))
            }
            Self::Words { waiver, .. } => record.grants(*waiver),
            Self::Group { count, parts } => {
                parts.iter().filter(|it| it.is_met(record)).take(*count).count() == *count
            }
        }
    }

    /// Calls `visit` on this need and on every one inside it, a group before its parts.
    pub(super) fn walk<'a>(&'a self, visit: &mut dyn FnMut(&'a Need)) {
        visit(self);
        if let Self::Group { parts, .. } = self {
            parts.iter().for_each(|it| it.walk(visit));
        }
    }

    /// Every course that would count towards it.
    pub fn courses(&self) -> Vec<DocId> {
        let mut courses = Vec::new();
        self.walk(&mut |need| {
            if let Self::Course { listings, .. } = need {
                courses.extend(listings);
            }
        });
        courses
    }

    pub(super) fn names_a_course(&self) -> bool {
        match self {
            Self::Course { .. } => true,
            Self::Words { .. } => false,
            Self::Group { parts, .. } => parts.iter().any(Self::names_a_course),
        }
    }

    /// Numbers the words that are an alternative to courses, counting on from `next`.
    pub(super) fn number_waivers(&mut self, stands_in: bool, next: &mut usize) {
        match self {
            Self::Words { waiver, .. } if stands_in => {
                *waiver = Some(*next);
                *next += 1;
            }
            Self::Group { count, parts } => {
                let courses_suffice =
                    parts.iter().filter(|it| it.names_a_course()).count() >= *count;
                for part in parts {
                    let stands_in = stands_in || (courses_suffice && !part.names_a_course());
                    part.number_waivers(stands_in, next);
                }
            }
            _ => {}
        }
    }

    /// What is left of it once the parts that `record` meets are struck out.
    pub(super) fn remainder(&self, record: &dyn Record) -> Option<Need> {
        match self {
            _ if self.is_met(record) => None,
            Self::Group { count, parts } => {
                let left: Vec<Need> = parts.iter().filter_map(|it| it.remainder(record)).collect();
                Some(Self::at_least(count - (parts.len() - left.len()), left))
            }
            leaf => Some(leaf.clone()),
        }
    }

    /// The need in one line, such as "CS 101 and (MA 105 or MA 110)".
    pub(super) fn describe(&self, ids: &[String]) -> String {
        match self {
            Self::Course { listings, alongside } => {
                let id = &ids[listings[0].index()];
                if *alongside { format!("{id} (before or alongside)") } else { id.clone() }
            }
            Self::Words { text, .. } => text.clone(),
            Self::Group { count, parts } => {
                let is_all = *count == parts.len();
                let part = |part: &Need| match part {
                    Self::Group { count, parts } if !(is_all && *count == parts.len()) => {
                        format!("({})", part.describe(ids))
                    }
                    _ => part.describe(ids),
                };
                let has_words = parts.iter().any(|it| matches!(it, Self::Words { .. }));
                let parts: Vec<String> = parts.iter().map(part).collect();
                match count {
                    _ if is_all && has_words => parts.join("; "),
                    _ if is_all => parts.join(" and "),
                    1 => parts.join(" or "),
                    _ => format!("{count} of {}", parts.join(", ")),
                }
            }
        }
    }
}
