//! A requirement as a student reads it: an outline, and the chain of courses behind it.

use serde::Serialize;

use super::planner::Planner;
use crate::courses::{Requirement, Rules};
use crate::ids::DocId;

/// A chain with more arrows than this is cut off at its far end, since no map could show it.
const MOST_ARROWS: usize = 120;

/// One line of an outline, with the lines below it.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum OutlineLine {
    /// A course of the catalog.
    Course {
        /// The course.
        course: DocId,
    },
    /// A code that is no course of the catalog.
    Unlisted {
        /// The code as it is written.
        text: String,
    },
    /// Something that is no course.
    Words {
        /// The catalog's words.
        text: String,
    },
    /// A heading such as "One of", and what it applies to.
    Group {
        /// The heading.
        text: String,
        /// The lines under it.
        lines: Vec<OutlineLine>,
    },
}

/// What one course requires, laid out to be read.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Outline {
    /// What comes before it. Every line is required.
    pub prerequisites: Vec<OutlineLine>,
    /// What comes before it or in the same term. Every line is required.
    pub corequisites: Vec<OutlineLine>,
    /// The courses after which it is not open.
    pub exclusions: Vec<DocId>,
    /// The catalog's wording of the corequisites, unless it is among the prerequisites.
    pub corequisite_wording: String,
    /// The catalog's wording of exclusions and restrictions, unless it is among the prerequisites.
    pub exclusion_wording: String,
    /// Whether the wording can be read in another way.
    pub ambiguous: bool,
    /// Each course that leads to it, however far back, with the one that it leads to directly.
    /// The nearest come first.
    pub chain: Vec<[DocId; 2]>,
}

impl Planner {
    /// The outline of `course`. `rules` holds every course's. The chain stops at `taken` courses.
    pub fn outline(&self, course: DocId, rules: &[Rules], taken: &[DocId]) -> Outline {
        let (own, taken) = (&rules[course.index()], self.flags(taken));
        let (mut chain, mut reached, mut next) = (Vec::new(), vec![course], 0);
        while let Some(&later) = reached.get(next) {
            let counted = self.of(later).need.courses();
            let named = rules[later.index()].trees().flat_map(Requirement::courses);
            for earlier in named.filter(|&it| it != later && counted.contains(&it)) {
                if chain.len() < MOST_ARROWS && !chain.contains(&[earlier, later]) {
                    chain.push([earlier, later]);
                    if !taken[earlier.index()] && !reached.contains(&earlier) {
                        reached.push(earlier);
                    }
                }
            }
            next += 1;
        }
        Outline {
            prerequisites: own.prerequisites.iter().flat_map(lines).collect(),
            corequisites: own.corequisites.iter().flat_map(lines).collect(),
            exclusions: own.exclusions.clone(),
            corequisite_wording: own.corequisite_wording.clone(),
            exclusion_wording: own.exclusion_wording.clone(),
            ambiguous: own.ambiguous,
            chain,
        }
    }
}

/// The lines of which `requirement` asks for every one.
fn lines(requirement: &Requirement) -> Vec<OutlineLine> {
    match requirement {
        Requirement::All(parts) => parts.iter().map(line).collect(),
        single => vec![line(single)],
    }
}

fn line(requirement: &Requirement) -> OutlineLine {
    let group = |text: &str, lines| OutlineLine::Group { text: text.into(), lines };
    let parts = || requirement.parts().iter().map(line).collect();
    match requirement {
        Requirement::Course(course) => OutlineLine::Course { course: *course },
        Requirement::Unlisted(code) => OutlineLine::Unlisted { text: code.clone() },
        Requirement::Other(words) => OutlineLine::Words { text: words.clone() },
        Requirement::All(all) => group(if all.len() == 2 { "Both of" } else { "All of" }, parts()),
        Requirement::Any(_) => group("One of", parts()),
        Requirement::AtLeast(count, _) => group(&format!("{count} of"), parts()),
        Requirement::Concurrent(part) => group("Before or in the same term", lines(part)),
        Requirement::Recommended(part) => group("Recommended", lines(part)),
    }
}
