//! All that a catalog says about the order of its courses.

use super::calendar::Calendar;
use super::need::Need;
use crate::courses::{Requirement, Rules};
use crate::ids::DocId;

/// What decides whether a student may take one course.
#[derive(Debug, Clone, Default)]
pub(crate) struct Admission {
    pub need: Need,
    /// The courses after or beside which it may not be taken. They need not say the same of it: a
    /// first course is often closed to those who have taken the second.
    pub barred_by: Vec<DocId>,
    /// Its other listings, each of which counts as it and so bars it.
    pub equivalents: Vec<DocId>,
    /// Whether the wording can be read in another way than `need`.
    pub is_ambiguous: bool,
}

impl Admission {
    /// The courses that bar it, its other listings among them.
    pub fn bars(&self) -> impl Iterator<Item = DocId> {
        self.equivalents.iter().chain(&self.barred_by).copied()
    }
}

/// Who is admitted to each course, and when it is offered.
#[derive(Debug, Clone)]
pub(crate) struct Planner {
    admissions: Vec<Admission>,
    pub(super) calendar: Calendar,
    pub(super) waiver_count: usize,
}

impl Planner {
    /// `rules` and `equivalents`, each course's other listings, are indexed by [`DocId`].
    pub fn new(rules: &[Rules], equivalents: &[Vec<DocId>], calendar: Calendar) -> Self {
        let listings = |course: DocId| [&[course], &equivalents[course.index()][..]].concat();
        let mut waiver_count = 0;
        let admission = |(at, rules): (usize, &Rules)| {
            let before = rules.prerequisites.iter().map(|it| need(it, false, &listings));
            let alongside = rules.corequisites.iter().map(|it| need(it, true, &listings));
            let restrictions = rules.restrictions.iter().map(|it| Need::words(it));
            let mut need = Need::all(before.chain(alongside).chain(restrictions).collect());
            need.number_waivers(false, &mut waiver_count);
            // A course that is both asked for and excluded was misread or misprinted.
            let named = if rules.exclusions.is_empty() { Vec::new() } else { need.courses() };
            let excluded = rules.exclusions.iter().flat_map(|&it| listings(it));
            let (contradicted, barred_by): (Vec<_>, _) =
                excluded.filter(|it| it.index() != at).partition(|it| named.contains(it));
            Admission {
                need,
                barred_by,
                equivalents: equivalents[at].clone(),
                is_ambiguous: rules.ambiguous || !contradicted.is_empty(),
            }
        };
        let admissions = rules.iter().enumerate().map(admission).collect();
        Self { admissions, calendar, waiver_count }
    }

    pub fn of(&self, course: DocId) -> &Admission {
        &self.admissions[course.index()]
    }

    pub(super) fn course_count(&self) -> usize {
        self.admissions.len()
    }

    /// For each course, whether it is among `courses`.
    pub(super) fn flags(&self, courses: &[DocId]) -> Vec<bool> {
        let mut flags = vec![false; self.course_count()];
        courses.iter().for_each(|it| flags[it.index()] = true);
        flags
    }

    /// The taken course that bars `course`, if one does.
    pub(super) fn bar(&self, course: DocId, taken: &[bool]) -> Option<DocId> {
        self.of(course).bars().find(|it| taken[it.index()])
    }

    /// `courses` and all that they lead back to, the nearest first. It goes no further back than a
    /// course that `stops`.
    pub(super) fn ancestry(&self, courses: &[DocId], stops: &dyn Fn(DocId) -> bool) -> Vec<DocId> {
        let mut seen = vec![false; self.course_count()];
        let mut is_new = |it: &DocId| !std::mem::replace(&mut seen[it.index()], true);
        let mut found: Vec<DocId> = courses.iter().copied().filter(&mut is_new).collect();
        let mut next = 0;
        while let Some(&course) = found.get(next) {
            if !stops(course) {
                found.extend(self.of(course).need.courses().into_iter().filter(&mut is_new));
            }
            next += 1;
        }
        found
    }
}

/// What `requirement` asks for. `listings` gives a course and those that count as it.
fn need(
    requirement: &Requirement,
    alongside: bool,
    listings: &dyn Fn(DocId) -> Vec<DocId>,
) -> Need {
    let parts = || requirement.parts().iter().map(|it| need(it, alongside, listings)).collect();
    match requirement {
        Requirement::Course(course) => Need::Course { listings: listings(*course), alongside },
        Requirement::Unlisted(code) => Need::words(&format!("{code} (not in this catalog)")),
        Requirement::Other(words) => Need::words(words),
        Requirement::All(_) => Need::all(parts()),
        Requirement::Any(_) => Need::at_least(1, parts()),
        Requirement::AtLeast(count, _) => Need::at_least(*count as usize, parts()),
        Requirement::Concurrent(part) => need(part, true, listings),
        Requirement::Recommended(_) => Need::default(),
    }
}
