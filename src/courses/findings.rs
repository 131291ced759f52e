//! What a catalog's owner should know about its rules.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;

use super::reading::could_name_courses;
use super::{Requirement, Rules};
use crate::ids::DocId;

/// A phrase recurs when this many courses require it.
const LEAST_USES: usize = 3;
/// Longer words are a sentence, and no name for a course.
const LONGEST_PHRASE: usize = 60;

/// What the owner can mend in the rules of a catalog.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "RequirementFindings"))]
pub struct Findings {
    /// The recurring phrases that could be tied to courses and are not, the commonest first.
    pub phrases: Vec<Recurring>,
    /// The codes that are required and are not in the catalog, the commonest first.
    pub unlisted: Vec<Recurring>,
    /// The ids of each set of courses that come before one another in a circle.
    pub cycles: Vec<Vec<String>>,
    /// The ids of the courses whose wording can be read in more than one way.
    pub ambiguous: Vec<String>,
}

/// A phrase or a code, and where it is required.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Recurring {
    /// The words, as the first of the courses has them.
    pub words: String,
    /// The ids of the courses that require them.
    pub courses: Vec<String>,
}

impl Findings {
    /// The findings for `courses`, each given as its id and its rules.
    pub(crate) fn new(courses: &[(&str, &Rules)]) -> Self {
        let mut phrases = recurring(courses, |it| match it {
            Requirement::Other(words) if words.len() <= LONGEST_PHRASE => Some(words),
            _ => None,
        });
        phrases.retain(|it| it.courses.len() >= LEAST_USES && could_name_courses(&it.words));
        let unlisted = recurring(courses, |it| match it {
            Requirement::Unlisted(code) => Some(code),
            _ => None,
        });
        let earlier = |(_, rules): &(&str, &Rules)| {
            rules.prerequisites.iter().flat_map(strictly_before).collect()
        };
        let ids =
            |cycle: Vec<usize>| cycle.into_iter().map(|at| courses[at].0.to_owned()).collect();
        Self {
            phrases,
            unlisted,
            cycles: cycles(&Vec::from_iter(courses.iter().map(earlier)))
                .into_iter()
                .map(ids)
                .collect(),
            ambiguous: courses
                .iter()
                .filter(|it| it.1.ambiguous)
                .map(|it| it.0.to_owned())
                .collect(),
        }
    }
}

fn recurring(
    courses: &[(&str, &Rules)],
    words: fn(&Requirement) -> Option<&String>,
) -> Vec<Recurring> {
    let mut found = BTreeMap::<String, Recurring>::new();
    for &(id, rules) in courses {
        for words in rules.trees().flat_map(Requirement::walk).filter_map(words) {
            let new = || Recurring { words: words.clone(), courses: Vec::new() };
            let entry = found.entry(words.to_ascii_lowercase()).or_insert_with(new);
            if entry.courses.last().is_none_or(|last| last != id) {
                entry.courses.push(id.to_owned());
            }
        }
    }
    let mut found = Vec::from_iter(found.into_values());
    found.sort_by_key(|it| Reverse(it.courses.len()));
    found
}

/// The courses that `tree` wants in an earlier term. Two courses may well be taken together.
fn strictly_before(tree: &Requirement) -> Vec<DocId> {
    match tree {
        Requirement::Course(course) => vec![*course],
        Requirement::Concurrent(_) | Requirement::Recommended(_) => Vec::new(),
        _ => tree.parts().iter().flat_map(strictly_before).collect(),
    }
}

/// The strongly connected components of more than one course, by Kosaraju's two searches. They use
/// no recursion, since a chain may be as long as the catalog.
fn cycles(earlier: &[Vec<DocId>]) -> Vec<Vec<usize>> {
    let (mut finished, mut is_seen) = (Vec::new(), vec![false; earlier.len()]);
    let mut later = vec![Vec::new(); earlier.len()];
    for start in 0..earlier.len() {
        earlier[start].iter().for_each(|it| later[it.index()].push(start));
        let mut path = Vec::new();
        if !std::mem::replace(&mut is_seen[start], true) {
            path.push((start, earlier[start].iter()));
        }
        while let Some((course, next)) = path.last_mut() {
            match next.find(|it| !std::mem::replace(&mut is_seen[it.index()], true)) {
                Some(next) => path.push((next.index(), earlier[next.index()].iter())),
                None => {
                    finished.push(*course);
                    path.pop();
                }
            }
        }
    }
    let (mut cycles, mut is_free) = (Vec::new(), is_seen);
    for start in finished.into_iter().rev() {
        let (mut component, mut waiting) = (Vec::new(), vec![start]);
        while let Some(course) = waiting.pop() {
            if std::mem::take(&mut is_free[course]) {
                component.push(course);
                waiting.extend(&later[course]);
            }
        }
        if component.len() > 1 {
            component.sort_unstable();
            cycles.push(component);
        }
    }
    cycles.sort_unstable();
    cycles
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cycle_holds_only_the_courses_that_lead_back_to_themselves() {
        let earlier = [&[1][..], &[2], &[0, 3], &[], &[0, 5], &[4]];
        let earlier = earlier.map(|it| Vec::from_iter(it.iter().copied().map(DocId)));
        assert_eq!(cycles(&earlier), [vec![0, 1, 2], vec![4, 5]]);
    }
}
