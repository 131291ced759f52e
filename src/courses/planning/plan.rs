//! The way from the courses that a student has taken to those they want, term by term.

use std::cell::Cell;

use serde::{Deserialize, Serialize};

use super::need::{all_words, no_words};
use super::planner::Planner;
use super::schedule::{Pace, Problem};
use super::search::{Search, Solution};
use super::swaps::{Alternative, Swaps};
use crate::ids::DocId;

/// How many courses a term holds unless the student says otherwise.
const USUAL_LOAD: usize = 5;

/// What a student may choose about a plan.
#[derive(Debug, Clone, Default, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct PlanOptions {
    /// The [`Alternative::swaps`] of an earlier plan. Those that no longer apply are passed over.
    pub swaps: Vec<String>,
    /// The term in which to start, one of [`Plan::year`]. By default it is the first.
    pub start: Option<String>,
    /// The most courses in one term, 5 by default.
    pub per_term: Option<usize>,
}

/// Courses that lead to some targets.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Plan {
    /// The terms in order. One that the student has to wait out is empty.
    pub terms: Vec<PlanTerm>,
    /// The targets that are not in the plan.
    pub left_out: Vec<LeftOut>,
    /// Whether it is certain that no smaller plan exists. It is false if the search was cut short.
    pub is_smallest: bool,
    /// The names of a year's terms, or none if the catalog does not say when courses are offered.
    pub year: Vec<String>,
    /// The most courses in one term, apart from corequisites that cannot be parted.
    pub per_term: usize,
}

/// One term of a plan.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct PlanTerm {
    /// "Term 2", or where the catalog has terms of offer, "Spring, year 1".
    pub name: String,
    /// The courses to take in it.
    pub steps: Vec<PlanStep>,
}

/// One course of a plan.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PlanStep {
    /// The course.
    pub course: DocId,
    /// The taken and planned courses that meet its requirement.
    pub builds_on: Vec<DocId>,
    /// The planned courses that build on it.
    pub needed_for: Vec<DocId>,
    /// What it needs besides courses, in the catalog's words. The plan assumes that they are met.
    pub conditions: Vec<String>,
    /// What else the student should check, each as a sentence.
    pub cautions: Vec<String>,
    /// For each part of its requirement with several ways, the plan's way and then the others.
    pub choices: Vec<Vec<Alternative>>,
}

/// A target that a plan does not hold.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct LeftOut {
    /// The target.
    pub course: DocId,
    /// Why, as a sentence.
    pub reason: String,
}

impl Planner {
    /// The names of a year's terms, or none if the catalog has no terms of offer.
    pub fn year(&self) -> Vec<String> {
        self.calendar.terms.iter().map(|it| it.name.clone()).filter(|it| !it.is_empty()).collect()
    }

    /// The smallest plan for `targets`, by the costs in [`Search`]. If not all can be
    /// reached together, the earlier ones win. `ids` names the courses.
    pub fn plan(
        &self,
        targets: &[DocId],
        taken: &[DocId],
        options: &PlanOptions,
        ids: &[String],
    ) -> Plan {
        let swaps = Swaps { planner: self, ids, made: &options.swaps };
        let (needs, granted) = swaps.apply();
        let year = self.year();
        let start = year.iter().position(|it| Some(it) == options.start.as_ref()).unwrap_or(0);
        let problem =
            Problem { planner: self, needs, taken: self.flags(taken), start, work: Cell::new(0) };
        let mut search = Search::new(&problem, targets, &granted);

        let mut wanted = Vec::new();
        for &target in targets {
            if search.reaches(target) && !wanted.contains(&target) {
                wanted.push(target);
            }
        }
        let solution = search.solve(&wanted).unwrap_or_else(|| {
            problem.work.set(0);
            let (mut solution, mut kept) = (Solution { courses: vec![], waived: granted }, vec![]);
            for &target in &wanted {
                kept.push(target);
                match search.solve(&kept) {
                    Some(larger) => solution = larger,
                    None => drop(kept.pop()),
                }
            }
            solution
        });

        let per_term = options.per_term.unwrap_or(USUAL_LOAD).max(1);
        let terms = lay_out(&problem, &solution, per_term);
        let mut left_out: Vec<LeftOut> = Vec::new();
        for &course in targets.iter().filter(|it| !solution.courses.contains(it)) {
            if !left_out.iter().any(|it| it.course == course) {
                let reason = why_not(course, &problem, &search, &solution, ids);
                left_out.push(LeftOut { course, reason });
            }
        }
        let terms = explain(&terms, &problem, &search, &solution, swaps);
        Plan { terms, left_out, is_smallest: !search.gave_up, year, per_term }
    }
}

/// Puts a solution into terms of at most `per_term` courses. Where a term is too full, the courses
/// with the longest chain after them go first.
fn lay_out(problem: &Problem, solution: &Solution, per_term: usize) -> Vec<Vec<DocId>> {
    let schedule = |courses: &[DocId], pace| {
        problem.work.set(0);
        problem.schedule(courses, &solution.waived, pace)
    };
    let fastest = schedule(&solution.courses, Pace::Fastest).terms;
    let mut courses = fastest.concat();
    let mut chains = vec![0usize; problem.taken.len()];
    for course in courses.iter().rev() {
        for earlier in problem.needs[course.index()].courses() {
            chains[earlier.index()] = chains[earlier.index()].max(chains[course.index()] + 1);
        }
    }
    courses.sort_by_key(|it| usize::MAX - chains[it.index()]);
    let limited = schedule(&courses, Pace::Limited(per_term));
    // Only a plan of a thousand courses or so takes too long to thin out.
    if limited.stuck.is_empty() { limited.terms } else { fastest }
}

/// Names the terms, and says of each course what it rests on.
fn explain(
    terms: &[Vec<DocId>],
    problem: &Problem,
    search: &Search,
    solution: &Solution,
    swaps: Swaps,
) -> Vec<PlanTerm> {
    let (planner, ids, calendar) = (problem.planner, swaps.ids, &problem.planner.calendar);
    let is_taken = |it: DocId, _| problem.taken[it.index()];
    let is_possible = |it: DocId, _| problem.taken[it.index()] || search.reaches(it);
    let grants = |waiver: Option<usize>| waiver.is_none_or(|it| solution.waived[it]);
    let (mut done, mut explained) = (problem.taken.clone(), Vec::<PlanTerm>::new());
    for (at, courses) in terms.iter().enumerate() {
        let has = |it: DocId, alongside| done[it.index()] || (alongside && courses.contains(&it));
        let step = |&course: &DocId| {
            let grounds = swaps.grounds(
                course,
                [&(is_taken, no_words), &(has, grants), &(is_possible, all_words)],
            );
            let mut cautions = Vec::new();
            if planner.of(course).is_ambiguous {
                cautions.push("Its requirement can be read in more than one way.".into());
            }
            for later in planner.of(course).bars().filter(|it| solution.courses.contains(it)) {
                cautions.push(format!("It is not open after {}.", ids[later.index()]));
            }
            if calendar.terms.len() > 1 && !calendar.states(course) {
                cautions.push("The catalog does not say when it is offered.".into());
            }
            PlanStep {
                course,
                builds_on: grounds.courses,
                needed_for: Vec::new(),
                conditions: grounds.conditions,
                cautions,
                choices: grounds.choices,
            }
        };
        let steps: Vec<_> = courses.iter().map(step).collect();
        courses.iter().for_each(|it| done[it.index()] = true);
        let term = &calendar.terms[(problem.start + at) % calendar.terms.len()];
        let name = match term.name.as_str() {
            "" => format!("Term {}", at + 1),
            name => format!("{name}, year {}", (problem.start + at) / calendar.terms.len() + 1),
        };
        if !(steps.is_empty() && term.is_short) {
            explained.push(PlanTerm { name, steps });
        }
    }
    let mut needed_for = vec![Vec::new(); done.len()];
    for step in explained.iter().flat_map(|it| &it.steps) {
        step.builds_on.iter().for_each(|it| needed_for[it.index()].push(step.course));
    }
    for step in explained.iter_mut().flat_map(|it| &mut it.steps) {
        step.needed_for = std::mem::take(&mut needed_for[step.course.index()]);
    }
    explained
}

/// Why `course`, a target, is not in `solution`.
fn why_not(
    course: DocId,
    problem: &Problem,
    search: &Search,
    solution: &Solution,
    ids: &[String],
) -> String {
    let (planner, taken) = (problem.planner, &problem.taken);
    let is_possible = |it: DocId, _| taken[it.index()] || search.reaches(it);
    let id = |it: DocId| &ids[it.index()];
    if taken[course.index()] {
        "You have taken it.".into()
    } else if let Some(other) = planner.bar(course, taken) {
        format!("It is not open after {}, which you have taken.", id(other))
    } else if let Some(other) = planner.of(course).bars().find(|it| solution.courses.contains(it)) {
        format!("It cannot be combined with {}.", id(other))
    } else if search.gave_up {
        "The search found no way to it in time. Try it with fewer targets.".into()
    } else if let Some(left) = problem.needs[course.index()].remainder(&(is_possible, all_words)) {
        let ancestry = planner.ancestry(&left.courses(), &|it| is_possible(it, false));
        let lost = ancestry.into_iter().filter(|&it| !is_possible(it, false));
        match lost.filter_map(|it| Some((it, planner.bar(it, taken)?))).next() {
            Some((lost, by)) => format!(
                "The way to it leads through {}, which is not open after {}.",
                id(lost),
                id(by)
            ),
            None => format!(
                "It needs {}, and the catalog’s requirements for that go in a circle.",
                left.describe(ids)
            ),
        }
    } else if search.reaches(course) {
        "Every way to it needs courses that exclude each other or the rest of the plan.".into()
    } else {
        "It is never offered in the same term as its corequisites.".into()
    }
}
