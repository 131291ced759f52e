//! Where each course stands for a student who has taken some.

use serde::Serialize;

use super::need::{all_words, conditions, no_words};
use super::planner::Planner;
use crate::ids::DocId;

/// Whether a student can take a course.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum CourseState {
    /// The student has taken it.
    Taken,
    /// The taken courses meet all that it requires.
    Open,
    /// It needs no further course first, but something that the student must see to: a permission,
    /// a mark, a corequisite in the same term, or a look at an ambiguous wording.
    Conditional,
    /// It opens after one more course, which the student can take now.
    OneAway,
    /// It is further away.
    Later,
    /// A taken course rules it out, or is another listing of it.
    Excluded,
}

/// Where every course stands for one student.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Standings {
    /// Each course's state.
    pub states: Vec<CourseState>,
    /// For each course, what it still needs or the id of the course that excludes it, or nothing.
    pub obstacles: Vec<String>,
    /// The courses that are not taken and whose requirement names one that is.
    pub following: Vec<DocId>,
}

const AMBIGUOUS: &str = "a look at the wording, which can be read in more than one way";

impl Planner {
    /// Where every course stands after `taken`. `ids` names the courses.
    pub fn standings(&self, taken: &[DocId], ids: &[String]) -> Standings {
        let (states, taken) = (self.states(taken), self.flags(taken));
        let has = |course: DocId, _| taken[course.index()];
        let courses = || (0..states.len()).map(DocId::at);
        let obstacle = |course: DocId| match states[course.index()] {
            CourseState::Taken | CourseState::Open => None,
            CourseState::Excluded => self.bar(course, &taken).map(|it| ids[it.index()].clone()),
            _ => Some(match self.of(course).need.remainder(&(has, no_words)) {
                Some(left) => left.describe(ids),
                None => AMBIGUOUS.into(),
            }),
        };
        let follows = |&course: &DocId| {
            !taken[course.index()]
                && self.of(course).need.courses().iter().any(|it| taken[it.index()])
        };
        Standings {
            obstacles: courses().map(|it| obstacle(it).unwrap_or_default()).collect(),
            following: courses().filter(follows).collect(),
            states,
        }
    }

    /// Each course's state after `taken`.
    pub fn states(&self, taken: &[DocId]) -> Vec<CourseState> {
        let taken = self.flags(taken);
        let ready = self.ready(&taken);
        let has = |course: DocId, _| taken[course.index()];
        let has_or_joins = |course: DocId, alongside: bool| {
            taken[course.index()] || (alongside && ready[course.index()])
        };
        let state = |course: DocId| {
            let rule = self.of(course);
            let opens_it = |&next: &DocId| {
                let is_done = |it: DocId| it == next || taken[it.index()];
                // A corequisite may be waiting for the same course.
                let can_join = |it: DocId| {
                    let has = |it, alongside| alongside || is_done(it);
                    self.bar(it, &taken).is_none() && self.of(it).need.is_met(&(has, conditions))
                };
                let has = |it, alongside| is_done(it) || (alongside && can_join(it));
                ready[next.index()]
                    && !rule.bars().any(|it| it == next)
                    && rule.need.is_met(&(has, conditions))
            };
            if taken[course.index()] {
                CourseState::Taken
            } else if self.bar(course, &taken).is_some() {
                CourseState::Excluded
            } else if rule.need.is_met(&(has, no_words)) {
                // With every named course taken, no reading of the wording asks for another.
                let is_certain = !rule.is_ambiguous
                    || rule.need.courses().iter().all(|&it| {
                        has(it, false) || self.of(it).equivalents.iter().any(|&it| has(it, false))
                    });
                if is_certain { CourseState::Open } else { CourseState::Conditional }
            } else if ready[course.index()] {
                CourseState::Conditional
            } else if rule.need.courses().iter().any(opens_it) {
                CourseState::OneAway
            } else if rule.need.is_met(&(has_or_joins, all_words)) {
                CourseState::Conditional
            } else {
                CourseState::Later
            }
        };
        (0..taken.len()).map(DocId::at).map(state).collect()
    }

    /// For each course, whether it can be taken now with no waiver, if need be beside corequisites
    /// that can too. Courses that are each other's corequisites are ready together.
    fn ready(&self, taken: &[bool]) -> Vec<bool> {
        let is_free = |at: usize| !taken[at] && self.bar(DocId::at(at), taken).is_none();
        let mut ready: Vec<bool> = (0..taken.len()).map(is_free).collect();
        let mut doubtful: Vec<DocId> = (0..taken.len()).map(DocId::at).collect();
        // For each course, those that were found ready while it was.
        let mut dependents = vec![Vec::new(); taken.len()];
        while let Some(course) = doubtful.pop() {
            let (need, at) = (&self.of(course).need, course.index());
            let has = |it: DocId, alongside| taken[it.index()] || (alongside && ready[it.index()]);
            if !ready[at] || need.is_met(&(|it, _| has(it, false), conditions)) {
                continue;
            }
            if need.is_met(&(has, conditions)) {
                for other in need.courses() {
                    let known: &mut Vec<DocId> = &mut dependents[other.index()];
                    if !known.contains(&course) {
                        known.push(course);
                    }
                }
            } else {
                ready[at] = false;
                doubtful.append(&mut dependents[at]);
            }
        }
        ready
    }
}
