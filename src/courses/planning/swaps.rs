//! The alternatives in a plan, and those that the student insists on.
//!
//! A *swap* names one part of one group of a course's need, as `ID/GROUP/PART`: the course's id,
//! the group's place in the need, and the part in words. So it outlives a rebuild, and lapses when
//! the catalog changes the rule.

use std::borrow::Cow;

use serde::Serialize;

use super::need::{Need, Record, conditions, no_words};
use super::planner::Planner;
use crate::ids::DocId;

/// One way to meet a part of a course's requirement.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Alternative {
    /// The courses or words, in one line.
    pub text: String,
    /// The course, if it is just one.
    pub course: Option<DocId>,
    /// The swaps with which to ask for the plan that goes this way.
    pub swaps: Vec<String>,
}

/// How a plan meets one course's need.
#[derive(Debug, Default)]
pub(super) struct Grounds {
    /// The courses that it relies on, taken or planned.
    pub courses: Vec<DocId>,
    /// The words that it relies on.
    pub conditions: Vec<String>,
    /// Where there are other ways: the one that the plan takes, and then the others.
    pub choices: Vec<Vec<Alternative>>,
}

/// The swaps that a student has made.
#[derive(Clone, Copy)]
pub(super) struct Swaps<'a> {
    pub planner: &'a Planner,
    pub ids: &'a [String],
    pub made: &'a [String],
}

impl<'a> Swaps<'a> {
    /// Every part of `course`'s need that is an alternative, with the swap that names it.
    fn alternatives(self, course: DocId) -> Vec<(&'a Need, String)> {
        let (mut found, mut groups) = (Vec::new(), 0);
        self.planner.of(course).need.walk(&mut |need| {
            if let Need::Group { count, parts } = need
                && *count < parts.len()
            {
                groups += 1;
                let id = &self.ids[course.index()];
                let name = |part: &Need| format!("{id}/{groups}/{}", part.describe(self.ids));
                found.extend(parts.iter().map(|it| (it, name(it))));
            }
        });
        found
    }

    /// Each course's need with the swaps added to it, and for each waiver whether a swap grants it.
    pub fn apply(self) -> (Vec<Cow<'a, Need>>, Vec<bool>) {
        let mut granted = vec![false; self.planner.waiver_count];
        let need = |course: DocId| {
            let (own, id) = (&self.planner.of(course).need, &self.ids[course.index()]);
            if !self.made.iter().any(|it| it.starts_with(id)) {
                return Cow::Borrowed(own);
            }
            let mut parts = vec![own.clone()];
            for (part, _) in self.alternatives(course).iter().filter(|it| self.made.contains(&it.1))
            {
                parts.push((*part).clone());
                if !part.names_a_course() {
                    part.walk(&mut |need| {
                        if let Need::Words { waiver: Some(waiver), .. } = need {
                            granted[*waiver] = true;
                        }
                    });
                }
            }
            Cow::Owned(Need::all(parts))
        };
        let needs = (0..self.planner.course_count()).map(DocId::at).map(need).collect();
        (needs, granted)
    }

    /// How `course`'s need is met by `planned`, the student's record in its term. `taken` is the
    /// record before the plan, and `possible` has all that any plan could.
    pub fn grounds(self, course: DocId, [taken, planned, possible]: [&dyn Record; 3]) -> Grounds {
        let names = self.alternatives(course);
        let mut reading =
            Reading { swaps: self, names, taken, planned, possible, grounds: Grounds::default() };
        reading.read(&self.planner.of(course).need, &[]);
        reading.grounds
    }
}

/// A walk through the parts of one need that a plan relies on.
struct Reading<'a> {
    swaps: Swaps<'a>,
    names: Vec<(&'a Need, String)>,
    taken: &'a dyn Record,
    planned: &'a dyn Record,
    possible: &'a dyn Record,
    grounds: Grounds,
}

impl<'a> Reading<'a> {
    fn name(&self, part: &Need) -> Option<&String> {
        self.names.iter().find(|it| std::ptr::eq(it.0, part)).map(|it| &it.1)
    }

    /// `around` holds the alternatives that `need` lies in.
    fn read(&mut self, need: &'a Need, around: &[&'a Need]) {
        match need {
            Need::Course { listings, alongside } => {
                let held = listings.iter().find(|&&it| self.planned.has(it, *alongside));
                self.grounds.courses.extend(held.filter(|it| !self.grounds.courses.contains(it)));
            }
            Need::Words { text, .. } => self.grounds.conditions.push(text.clone()),
            Need::Group { count, parts } if *count == parts.len() => {
                parts.iter().for_each(|it| self.read(it, around));
            }
            Need::Group { count, parts } => {
                let mut used: Vec<_> = parts.iter().filter(|it| it.is_met(self.planned)).collect();
                used.sort_by_key(|it| self.rank(it));
                used.truncate(*count);
                for &part in &used {
                    self.offer(need, &used, part, around);
                    self.read(part, &[around, &[part]].concat());
                }
            }
        }
    }

    /// Of the parts that are met, the plan is said to rely on those with the lowest rank.
    fn rank(&self, part: &Need) -> [bool; 4] {
        let has = |course, alongside| self.planned.has(course, alongside);
        [
            self.name(part).is_some_and(|it| self.swaps.made.contains(it)),
            part.is_met(self.taken),
            part.is_met(&(has, no_words)),
            part.is_met(&(has, conditions)),
        ]
        .map(|it| !it)
    }

    /// Lists what could take the place of `part` among the `used` parts of `group`.
    fn offer(&mut self, group: &'a Need, used: &[&'a Need], part: &'a Need, around: &[&'a Need]) {
        let Need::Group { parts, .. } = group else { return };
        // Nobody wants to swap what is behind them, or words for other words.
        if part.is_met(self.taken) || !group.names_a_course() {
            return;
        }
        let mut others = self.swaps.made.to_vec();
        for inner in parts {
            inner.walk(&mut |need| others.retain(|it| self.name(need) != Some(it)));
        }
        let alternative = |instead: &Need| {
            let beside = used.iter().copied().filter(|&it| !std::ptr::eq(it, part));
            let mut swaps = others.clone();
            for kept in around.iter().copied().chain(beside).chain([instead]) {
                swaps.extend(self.name(kept).filter(|it| !swaps.contains(it)).cloned());
            }
            let course = match instead {
                Need::Course { listings, .. } => listings.first().copied(),
                _ => None,
            };
            Alternative { text: instead.describe(self.swaps.ids), course, swaps }
        };
        let is_other = |it: &&Need| !used.iter().any(|&used| std::ptr::eq(used, *it));
        let rivals = parts.iter().filter(is_other).filter(|it| it.is_met(self.possible));
        let choice: Vec<_> = [part].into_iter().chain(rivals).map(alternative).collect();
        if choice.len() > 1 {
            self.grounds.choices.push(choice);
        }
    }
}
