//! Finds the smallest set of courses that reaches some targets, by branch and bound.
//!
//! The problem is NP-hard, so the search stops after a fixed amount of work and says so. It picks
//! *items*, which are courses and waivers. A *gap* is a list of items of which every solution that
//! extends the picked ones holds at least one. The search branches on the shortest gap, and gaps
//! that share no item give a lower bound.

use super::need::Need;
use super::schedule::{MOST_WORK, Pace, Problem};
use crate::ids::DocId;

/// What a waiver costs, where a course costs 1: a plan asks for one only if no courses will do.
const WAIVER: u64 = 100_000;
/// What it costs to hold two courses of which one excludes the other, in the order that is allowed.
/// They most likely teach the same, and a catalog often states an exclusion on one side only.
const OVERLAP: u64 = 100_000 * WAIVER;
/// The work after which a solution is good enough.
const PATIENCE: usize = 400_000;

/// A course's index, or the number of courses plus a waiver's.
type Item = usize;

/// Courses that can be put into terms, and for each waiver whether they rely on it.
#[derive(Debug, Clone)]
pub(super) struct Solution {
    pub courses: Vec<DocId>,
    pub waived: Vec<bool>,
}

pub(super) struct Search<'a> {
    problem: &'a Problem<'a>,
    /// For each item, whether it is taken, granted or picked.
    held: Vec<bool>,
    /// For each item, whether it is out of reach, or was tried in an earlier branch.
    banned: Vec<bool>,
    /// For each item, a guess at its cost with all that it needs, which orders the branches.
    guesses: Vec<u64>,
    /// For each course, those within reach that it overlaps.
    overlaps: Vec<Vec<Item>>,
    picked: Vec<Item>,
    cost: u64,
    best: Option<Solution>,
    best_cost: u64,
    /// Whether any search has stopped before it had tried everything.
    pub gave_up: bool,
}

impl<'a> Search<'a> {
    /// Prepares searches for any of `targets`. `granted` says which waivers the student has chosen.
    pub fn new(problem: &'a Problem<'a>, targets: &[DocId], granted: &[bool]) -> Self {
        let (planner, taken) = (problem.planner, &problem.taken);
        let is_closed = |it: DocId| taken[it.index()] || planner.bar(it, taken).is_some();
        let mut candidates = planner.ancestry(targets, &is_closed);
        candidates.retain(|&it| !is_closed(it));
        let reach = problem.schedule(&candidates, &vec![true; granted.len()], Pace::Unbarred);
        let mut search = Self {
            problem,
            held: [taken, granted].concat(),
            banned: [vec![true; taken.len()], vec![false; granted.len()]].concat(),
            guesses: vec![WAIVER; taken.len() + granted.len()],
            overlaps: overlaps(problem, &candidates),
            picked: Vec::new(),
            cost: 0,
            best: None,
            best_cost: u64::MAX,
            gave_up: problem.work.get() >= MOST_WORK,
        };
        for term in &reach.terms {
            // Corequisites have no guess yet, and count as one course.
            term.iter().for_each(|it| search.guesses[it.index()] = 10);
            for course in term.iter().map(|it| it.index()) {
                search.banned[course] = false;
                search.guesses[course] = search.guess(&problem.needs[course]).min(WAIVER - 11) + 10;
            }
        }
        search
    }

    /// Whether some order of courses leads to `course`, if none of them barred another.
    pub fn reaches(&self, course: DocId) -> bool {
        !self.banned[course.index()]
    }

    /// A guess at what meeting `need` costs, in tenths of a course. A condition counts as a tenth,
    /// so that it breaks a tie.
    fn guess(&self, need: &Need) -> u64 {
        match need {
            Need::Course { listings, .. } => {
                let guess = |at: usize| if self.held[at] { 0 } else { self.guesses[at] };
                listings.iter().map(|it| guess(it.index())).min().unwrap_or(0)
            }
            Need::Words { waiver, .. } => waiver.map_or(1, |_| WAIVER),
            Need::Group { count, parts } => {
                let mut guesses: Vec<u64> = parts.iter().map(|it| self.guess(it)).collect();
                guesses.sort_unstable();
                guesses[..*count].iter().fold(0, |sum, it| (sum + it).min(WAIVER))
            }
        }
    }

    /// The solution for `targets` with the fewest overlaps, then waivers, then courses, or the best
    /// that was found in time. The targets must be distinct and within reach.
    pub fn solve(&mut self, targets: &[DocId]) -> Option<Solution> {
        self.best_cost = u64::MAX;
        let mut is_possible = true;
        for target in targets {
            is_possible &= self.is_usable(target.index());
            self.pick(target.index());
        }
        if is_possible {
            self.branch();
        }
        self.unpick(0);
        self.best.take()
    }

    fn course(&self, item: Item) -> Option<DocId> {
        (item < self.problem.taken.len()).then(|| DocId::at(item))
    }

    /// What adding `item` to the picked ones costs.
    fn price(&self, item: Item) -> u64 {
        let Some(others) = self.overlaps.get(item) else { return WAIVER };
        self.problem.spend(others.len());
        1 + OVERLAP * others.iter().filter(|&&it| self.held[it]).count() as u64
    }

    fn pick(&mut self, item: Item) {
        self.held[item] = true;
        self.cost += self.price(item);
        self.picked.push(item);
    }

    /// Puts back all but the first `kept` items.
    fn unpick(&mut self, kept: usize) {
        for item in self.picked.split_off(kept).into_iter().rev() {
            self.held[item] = false;
            self.cost -= self.price(item);
        }
    }

    /// Whether `item` could be part of a better solution that extends the picked items.
    fn is_usable(&self, item: Item) -> bool {
        let planner = self.problem.planner;
        let clashes = |course: DocId| {
            planner.of(course).bars().any(|other| {
                self.problem.spend(1);
                self.held[other.index()] && planner.of(other).bars().any(|it| it == course)
            })
        };
        !self.banned[item]
            && self.cost + self.price(item) < self.best_cost
            && !self.course(item).is_some_and(clashes)
    }

    /// The gap that `need` leaves if the student has the items in `held`, or `None` if it is met.
    fn gap(&self, need: &Need, held: &[bool]) -> Option<Vec<Item>> {
        self.problem.spend(1);
        let of = |items: &mut dyn Iterator<Item = Item>| {
            let mut gap = Vec::new();
            for item in items {
                if held[item] {
                    return None;
                }
                gap.extend(self.is_usable(item).then_some(item));
            }
            Some(gap)
        };
        match need {
            Need::Course { listings, .. } => of(&mut listings.iter().map(|it| it.index())),
            Need::Words { waiver, .. } => {
                of(&mut [self.problem.taken.len() + (*waiver)?].into_iter())
            }
            Need::Group { count, parts } => {
                let mut gaps: Vec<_> = parts.iter().filter_map(|it| self.gap(it, held)).collect();
                let missing = count.checked_sub(parts.len() - gaps.len()).filter(|&it| it > 0)?;
                gaps.retain(|it| !it.is_empty());
                match gaps.len().checked_sub(missing) {
                    None => Some(Vec::new()),
                    Some(0) => gaps.into_iter().min_by_key(Vec::len),
                    Some(_) => Some(gaps.concat()),
                }
            }
        }
    }

    fn gap_of(&self, item: Item, held: &[bool]) -> Option<Vec<Item>> {
        self.gap(self.problem.needs.get(item)?, held)
    }

    fn is_out_of_time(&mut self) -> bool {
        let limit = if self.best.is_some() { PATIENCE } else { MOST_WORK };
        let is_out = self.problem.work.get() >= limit;
        self.gave_up |= is_out;
        is_out
    }

    /// Tries every way to extend the picked items that may beat the best solution.
    fn branch(&mut self) {
        let kept = self.picked.len();
        let mut gap = self.next_gap();
        gap.sort_by_key(|&it| self.guesses[it]);
        let mut tried = Vec::new();
        for item in gap {
            if self.is_usable(item) && !self.is_out_of_time() {
                let kept = self.picked.len();
                self.pick(item);
                self.branch();
                self.unpick(kept);
                self.banned[item] = true;
                tried.push(item);
            }
        }
        tried.into_iter().for_each(|it| self.banned[it] = false);
        self.unpick(kept);
    }

    /// Picks the items that have no alternative, and gives the gap to branch on. That is empty at a
    /// dead end, and at a solution, which is recorded.
    fn next_gap(&mut self) -> Vec<Item> {
        let mut next = 0;
        while let Some(&item) = self.picked.get(next) {
            match self.gap_of(item, &self.held).as_deref() {
                _ if self.is_out_of_time() => return Vec::new(),
                Some(&[]) => return Vec::new(),
                Some(&[only]) => self.pick(only),
                _ => next += 1,
            }
        }
        let gaps = self.picked.iter().filter_map(|&it| self.gap_of(it, &self.held));
        match gaps.min_by_key(Vec::len) {
            Some(_) if self.best.is_some() && self.bound() >= self.best_cost => Vec::new(),
            Some(gap) => gap,
            None => self.settle(),
        }
    }

    /// The least that a solution can cost that extends the picked items.
    fn bound(&self) -> u64 {
        let (mut held, mut bound) = (self.held.clone(), self.cost);
        self.problem.spend(held.len() / 256);
        for &item in &self.picked {
            while let Some(mut gap) = self.gap_of(item, &held) {
                loop {
                    let Some(price) = gap.iter().map(|&it| self.price(it)).min() else {
                        return u64::MAX;
                    };
                    bound = bound.saturating_add(price);
                    gap.iter().for_each(|&it| held[it] = true);
                    // If each item of a gap leaves a gap of its own, those together are one more.
                    let deeper: Option<Vec<_>> =
                        gap.iter().map(|&it| self.gap_of(it, &held)).collect();
                    let Some(deeper) = deeper else { break };
                    gap = deeper.concat();
                    gap.sort_unstable();
                    gap.dedup();
                }
            }
        }
        bound
    }

    /// Records the picked items, whose needs they meet themselves, if they can be put into terms.
    /// If they wait for each other in a circle, gives the items that could break it.
    fn settle(&mut self) -> Vec<Item> {
        let course_count = self.problem.taken.len();
        let courses: Vec<DocId> = self.picked.iter().filter_map(|&it| self.course(it)).collect();
        let waived = &self.held[course_count..];
        let stuck = self.problem.schedule(&courses, waived, Pace::Fastest).stuck;
        self.gave_up |= self.problem.work.get() >= MOST_WORK;
        if stuck.is_empty() && self.cost < self.best_cost {
            self.best = Some(Solution { courses, waived: waived.to_vec() });
            self.best_cost = self.cost;
        }
        let mut gap = Vec::new();
        for course in stuck {
            self.problem.needs[course.index()].walk(&mut |need| match need {
                Need::Course { listings, .. } => gap.extend(listings.iter().map(|it| it.index())),
                Need::Words { waiver, .. } => gap.extend(waiver.map(|it| course_count + it)),
                Need::Group { .. } => {}
            });
        }
        gap.retain(|&it| !self.held[it]);
        gap
    }
}

/// For each of `courses`, the others that it excludes or is excluded by. A course that closes one of
/// the steps towards it is a sequel, and does not overlap that.
fn overlaps(problem: &Problem, courses: &[DocId]) -> Vec<Vec<Item>> {
    let planner = problem.planner;
    let (is_among, mut overlaps) = (planner.flags(courses), vec![Vec::new(); problem.taken.len()]);
    for &course in courses {
        for later in planner.of(course).bars().filter(|it| is_among[it.index()]) {
            if problem.work.get() >= MOST_WORK || overlaps[course.index()].contains(&later.index())
            {
                continue;
            }
            let steps = planner.ancestry(&[later], &|_| false);
            problem.spend(steps.len() + is_among.len() / 256);
            if !steps.contains(&course) {
                overlaps[course.index()].push(later.index());
                overlaps[later.index()].push(course.index());
            }
        }
    }
    overlaps
}
