//! Puts a set of courses into terms.

use std::borrow::Cow;
use std::cell::Cell;

use super::need::Need;
use super::planner::Planner;
use crate::ids::DocId;

/// What one student's plans start from.
pub(super) struct Problem<'a> {
    pub planner: &'a Planner,
    /// Each course's need, with the alternatives that the student insists on.
    pub needs: Vec<Cow<'a, Need>>,
    /// For each course, whether it is taken.
    pub taken: Vec<bool>,
    /// The term of the year in which the plan starts.
    pub start: usize,
    /// How many parts of needs have been looked at. It stands in for a clock, which would give
    /// different plans on different devices.
    pub work: Cell<usize>,
}

/// How strictly courses are put into terms.
#[derive(Clone, Copy)]
pub(super) enum Pace {
    /// As early as their needs allow, as if no course barred another.
    Unbarred,
    /// As early as their needs allow, and after any course of the set that they would bar.
    Fastest,
    /// The same with at most so many in a term, the first of the set first, and in a short term
    /// only those that need it. Courses that must be taken together are, however many they are.
    Limited(usize),
}

/// Courses in terms.
pub(super) struct Schedule {
    /// Every term from the start, empty ones too.
    pub terms: Vec<Vec<DocId>>,
    /// The courses that no term can hold.
    pub stuck: Vec<DocId>,
}

/// The work after which a schedule is left unfinished.
pub(super) const MOST_WORK: usize = 4_000_000;

impl Problem<'_> {
    pub fn spend(&self, work: usize) {
        self.work.set(self.work.get() + work);
    }

    /// Puts `courses` into terms. `waived` says which waivers are granted.
    pub fn schedule(&self, courses: &[DocId], waived: &[bool], pace: Pace) -> Schedule {
        let calendar = &self.planner.calendar;
        let mut board = Board { problem: self, waived, done: self.taken.clone(), current: vec![] };
        board.current.resize(self.taken.len(), false);
        self.spend(self.taken.len() / 256);
        let (mut terms, mut left, mut idle) = (Vec::new(), courses.to_vec(), 0);
        // For each course, how many of those that it would bar have yet to be taken.
        let mut must_wait = vec![0u32; self.taken.len()];
        let bars = |course: DocId| {
            self.planner.of(course).bars().filter(move |_| !matches!(pace, Pace::Unbarred))
        };
        courses.iter().flat_map(|&it| bars(it)).for_each(|it| must_wait[it.index()] += 1);
        // Short terms are sat out until a whole year has passed in which nothing else was possible.
        let year = calendar.terms.len();
        while !left.is_empty() && idle < 2 * year && self.work.get() < MOST_WORK {
            let term = (self.start + terms.len()) % year;
            let is_due = |&it: &DocId| calendar.is_offered(it, term) && must_wait[it.index()] == 0;
            let mut chosen = board.closed(left.iter().copied().filter(is_due).collect());
            if let Pace::Limited(most) = pace {
                if calendar.terms[term].is_short && idle < year {
                    chosen = board.only_needed(chosen);
                }
                chosen = board.at_most(chosen, most);
            }
            self.spend(left.len());
            for &course in &chosen {
                board.done[course.index()] = true;
                bars(course).for_each(|it| must_wait[it.index()] -= 1);
            }
            left.retain(|it| !board.done[it.index()]);
            idle = if chosen.is_empty() { idle + 1 } else { 0 };
            terms.push(chosen);
        }
        Schedule { terms, stuck: left }
    }
}

/// A schedule in the making.
struct Board<'a> {
    problem: &'a Problem<'a>,
    waived: &'a [bool],
    done: Vec<bool>,
    /// Which courses are on trial for this term. All are false between trials.
    current: Vec<bool>,
}

impl Board<'_> {
    /// The largest part of `courses` that can be taken in one term.
    fn closed(&mut self, mut courses: Vec<DocId>) -> Vec<DocId> {
        courses.iter().for_each(|it| self.current[it.index()] = true);
        loop {
            let before = courses.len();
            courses.retain(|course| {
                let has = |it: DocId, alongside| {
                    self.problem.spend(1);
                    self.done[it.index()] || (alongside && self.current[it.index()])
                };
                let grants = |waiver: Option<usize>| waiver.is_none_or(|it| self.waived[it]);
                let is_met = self.problem.work.get() < MOST_WORK
                    && self.problem.needs[course.index()].is_met(&(has, grants));
                self.current[course.index()] = is_met;
                is_met
            });
            self.problem.spend(before);
            if courses.len() == before {
                courses.iter().for_each(|it| self.current[it.index()] = false);
                return courses;
            }
        }
    }

    /// Leaves out courses from the last to the first, each with those that need it alongside, as
    /// long as `allows` the step from one list to the next.
    fn thinned(
        &mut self,
        mut courses: Vec<DocId>,
        allows: &dyn Fn(&[DocId], &[DocId]) -> bool,
    ) -> Vec<DocId> {
        for last in courses.clone().into_iter().rev() {
            let rest = self.closed(courses.iter().copied().filter(|&it| it != last).collect());
            if allows(&courses, &rest) {
                courses = rest;
            }
        }
        courses
    }

    fn at_most(&mut self, courses: Vec<DocId>, most: usize) -> Vec<DocId> {
        if courses.len() <= most {
            return courses;
        }
        self.thinned(courses, &|all, rest| all.len() > most && !rest.is_empty())
    }

    /// Those of `courses` that only a short term offers, and their corequisites.
    fn only_needed(&mut self, courses: Vec<DocId>) -> Vec<DocId> {
        let calendar = &self.problem.planner.calendar;
        let needed =
            |all: &[DocId]| all.iter().filter(|&&it| calendar.needs_short_term(it)).count();
        self.thinned(courses, &|all, rest| needed(all) == needed(rest))
    }
}
