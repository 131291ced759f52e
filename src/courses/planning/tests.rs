//! Plans and states against brute force, on small random catalogs with cycles.

use super::calendar::Term;
use super::*;
use crate::courses::Requirement::{self, *};
use crate::courses::Rules;
use crate::ids::DocId;
use crate::random::Random;

struct Case {
    rules: Vec<Rules>,
    calendar: Calendar,
    taken: Vec<DocId>,
    targets: Vec<DocId>,
}

/// A set of courses, a bit for each.
type Set = u32;

fn set(courses: &[DocId]) -> Set {
    courses.iter().fold(0, |set, it| set | 1 << it.0)
}

fn members(set: Set) -> impl Iterator<Item = usize> {
    (0..32).filter(move |at| set >> at & 1 == 1)
}

fn ids(count: usize) -> Vec<String> {
    (0..count).map(|at| format!("C{at}")).collect()
}

fn planner(rules: &[Rules], calendar: Calendar) -> Planner {
    Planner::new(rules, &vec![Vec::new(); rules.len()], calendar)
}

/// A tree that names mostly courses below `own`, and now and then any of `count`.
fn tree(random: &mut Random, own: usize, count: usize, depth: usize) -> Requirement {
    let kind = random.below(if depth == 0 { 5 } else { 10 });
    let range = if own == 0 || random.below(6) == 0 { count } else { own };
    let (course, length) = (Course(DocId::at(random.below(range))), 2 + random.below(2));
    let mut parts = |length| {
        let mut parts = Vec::new();
        while parts.len() < length {
            let part = tree(random, own, count, depth - 1);
            if !parts.contains(&part) {
                parts.push(part);
            }
        }
        parts
    };
    match kind {
        0..4 => course,
        4 => Concurrent(course.into()),
        5 => All(parts(2)),
        6 | 7 => Any(parts(length)),
        8 => AtLeast(2, parts(3)),
        _ => All(vec![course, Other("a mark of 60".into())]),
    }
}

fn case(random: &mut Random) -> Case {
    let count = 4 + random.below(5);
    let some = |random: &mut Random, most: usize| -> Vec<DocId> {
        (0..random.below(most + 1)).map(|_| DocId::at(random.below(count))).collect()
    };
    let rules = |at: usize| {
        let mut prerequisites =
            (at > 1 || random.below(4) == 0).then(|| tree(random, at, count, 2));
        if random.below(6) == 0 {
            prerequisites = prerequisites.map(|it| Any(vec![it, Other(WAIVER.into())]));
        }
        let mut exclusions = if random.below(3) == 0 { some(random, 2) } else { Vec::new() };

        let corequisites = (random.below(6) == 0).then(|| tree(random, count, count, 0));
        let named = || prerequisites.iter().chain(&corequisites).flat_map(Requirement::courses);
        exclusions.retain(|&it| it.index() != at && !named().any(|named| named == it));
        Rules { prerequisites, corequisites, exclusions, ..Rules::default() }
    };
    let rules = (0..count).map(rules).collect();
    let term = |(name, is_short): (&str, bool)| Term { name: name.into(), is_short };
    let calendar = match random.below(2) {
        0 => Calendar::default(),
        _ => Calendar {
            terms: [("Fall", false), ("Spring", false), ("Summer", true)].map(term).into(),
            offers: (0..count).map(|_| random.below(8) as u8).collect(),
        },
    };
    let (taken, mut targets) = (some(random, 1), some(random, 1));
    targets.push(DocId::at(count - 1));
    targets.retain(|it| !taken.contains(it));
    Case { rules, calendar, taken, targets }
}

const WAIVER: &str = "permission";

fn holds(tree: &Requirement, before: Set, beside: Set, words: &dyn Fn(&str) -> bool) -> bool {
    let met = || tree.parts().iter().filter(|it| holds(it, before, beside, words)).count();
    match tree {
        Course(course) => before >> course.0 & 1 == 1,
        Other(text) | Unlisted(text) => words(text),
        All(parts) => met() == parts.len(),
        Any(_) => met() > 0,
        AtLeast(count, _) => met() >= *count as usize,
        Concurrent(part) => holds(part, before | beside, 0, words),
        Recommended(_) => true,
    }
}

impl Case {
    /// Whether the courses of `term` can be taken together after `done`.
    fn admits(&self, term: Set, done: Set, waived: Set) -> bool {
        members(term).all(|at| {
            let (rules, words) =
                (&self.rules[at], |it: &str| it != WAIVER || waived >> at & 1 == 1);
            set(&rules.exclusions) & (done | term) == 0
                && rules.prerequisites.iter().all(|it| holds(it, done, term, &words))
                && rules.corequisites.iter().all(|it| holds(it, done | term, 0, &words))
        })
    }

    fn is_offered(&self, term: Set, season: usize) -> bool {
        members(term).all(|at| self.calendar.is_offered(DocId::at(at), season))
    }

    /// The pairs of `courses` of which one excludes the other and does not lead back to it.
    fn overlaps(&self, courses: Set) -> u32 {
        let named =
            |at: usize| set(&Vec::from_iter(self.rules[at].trees().flat_map(|it| it.courses())));
        let steps = |at: usize| {
            (0..8).fold(1 << at, |all: Set, _| members(all).fold(all, |all, it| all | named(it)))
        };
        let closes = |first: usize, later: usize| {
            set(&self.rules[first].exclusions) >> later & 1 == 1 && steps(later) >> first & 1 == 0
        };
        let pairs = members(courses)
            .flat_map(|a| members(courses).filter(move |&b| a < b).map(move |b| (a, b)));
        pairs.filter(|&(a, b)| closes(a, b) || closes(b, a)).count() as u32
    }

    /// The numbers of overlaps, waivers and courses of a plan that ends with `done`.
    fn size(&self, done: Set, waived: Set) -> [u32; 3] {
        let planned = done ^ set(&self.taken);
        [self.overlaps(planned), waived.count_ones(), planned.count_ones()]
    }

    /// The least size that reaches the targets, from every sequence of terms that there is.
    fn least(&self, waived: Set) -> Option<[u32; 3]> {
        let all: Set = (1 << self.rules.len()) - 1;
        let mut reached = vec![false; all as usize + 1];
        reached[set(&self.taken) as usize] = true;
        for done in 0..=all {
            let terms = (1..=all).filter(|it| it & done == 0);
            for term in terms.take(if reached[done as usize] { usize::MAX } else { 0 }) {
                let is_offered = (0..self.calendar.terms.len()).any(|it| self.is_offered(term, it));
                reached[(done | term) as usize] |= is_offered && self.admits(term, done, waived);
            }
        }
        let wanted = set(&self.targets);
        let enough = (0..=all).filter(|&it| reached[it as usize] && it & wanted == wanted);
        enough.map(|it| self.size(it, waived)).min()
    }

    /// The same over every choice of waivers.
    fn smallest(&self) -> Option<[u32; 3]> {
        let is_waiver = |it: &Requirement| *it == Other(WAIVER.into());
        let has_waiver =
            |at: &usize| self.rules[*at].trees().flat_map(|it| it.walk()).any(is_waiver);
        let all = (0..self.rules.len()).filter(has_waiver).fold(0, |set, at| set | 1 << at);
        let subsets = (0..=all).filter(|it: &Set| it & !all == 0);
        subsets.filter_map(|waived| self.least(waived)).min()
    }

    /// Checks that a student could follow `plan`, and gives its size.
    fn follow(&self, plan: &Plan) -> [u32; 3] {
        let (mut done, mut waived) = (set(&self.taken), 0);
        for term in &plan.terms {
            let courses = set(&Vec::from_iter(term.steps.iter().map(|it| it.course)));
            for step in &term.steps {
                waived |= Set::from(step.conditions.contains(&WAIVER.into())) << step.course.0;
                assert_eq!(set(&step.builds_on) & !(done | courses), 0);
            }
            let season = self.calendar.terms.iter().position(|it| term.name.starts_with(&it.name));
            assert!(courses & done == 0 && self.is_offered(courses, season.unwrap()), "{plan:?}");
            assert!(self.admits(courses, done, waived), "{plan:?}");
            done |= courses;
        }
        let left_out = set(&Vec::from_iter(plan.left_out.iter().map(|it| it.course)));
        assert_eq!(left_out, set(&self.targets) & !done);
        self.size(done, waived)
    }

    fn plan(&self, options: &PlanOptions) -> Plan {
        let planner = planner(&self.rules, self.calendar.clone());
        planner.plan(&self.targets, &self.taken, options, &ids(self.rules.len()))
    }
}

#[test]
fn plans_can_be_followed_and_are_as_small_as_brute_force_finds() {
    let (mut random, mut seen) = (Random::new(1), [0; 3]);
    for round in 0..3000 {
        let case = case(&mut random);
        let per_term = Some(1 + random.below(3));
        let plan = case.plan(&PlanOptions { per_term, ..PlanOptions::default() });
        let size = case.follow(&plan);
        assert!(plan.is_smallest);
        let found = plan.left_out.is_empty().then_some(size);
        assert_eq!(found, case.smallest(), "round {round}: {:?} {plan:?}", case.rules);
        seen[0] += usize::from(found.is_none());
        seen[1] += usize::from(found.is_some_and(|it| it[1] > 0));
        seen[2] += usize::from(found.is_some_and(|it| it[2] > 3));
    }
    assert!(seen.iter().all(|&it| it > 100), "impossible, waived and long plans: {seen:?}");
}

#[test]
fn a_swap_gives_a_plan_that_can_be_followed_and_goes_that_way() {
    let (mut random, mut swapped) = (Random::new(2), 0);
    for _ in 0..1500 {
        let case = case(&mut random);
        let plan = case.plan(&PlanOptions::default());
        let steps = plan.terms.iter().flat_map(|it| &it.steps);
        for step in steps.filter(|it| case.targets.contains(&it.course)) {
            for other in step.choices.iter().flat_map(|it| &it[1..]) {
                let swaps = other.swaps.clone();
                let plan = case.plan(&PlanOptions { swaps, ..PlanOptions::default() });
                case.follow(&plan);
                let mut steps = plan.terms.iter().flat_map(|it| &it.steps);
                if let Some((step, course)) =
                    steps.find(|it| it.course == step.course).zip(other.course)
                {
                    assert!(step.builds_on.contains(&course), "{other:?} {plan:?}");
                    swapped += 1;
                }
            }
        }
    }
    assert!(swapped > 100, "{swapped}");
}

#[test]
fn states_agree_with_the_rules_read_plainly() {
    let mut random = Random::new(3);
    for _ in 0..2000 {
        let case = case(&mut random);
        let planner = planner(&case.rules, Calendar::default());
        let done = set(&case.taken);
        for (at, state) in planner.states(&case.taken).into_iter().enumerate() {
            let rules = &case.rules[at];
            let expected = match () {
                () if done >> at & 1 == 1 => Some(CourseState::Taken),
                () if set(&rules.exclusions) & done != 0 => Some(CourseState::Excluded),
                () if rules.trees().all(|it| holds(it, done, 0, &|_| false)) => {
                    Some(CourseState::Open)
                }
                () => None,
            };
            let is_plain = [CourseState::Taken, CourseState::Excluded, CourseState::Open];
            assert_eq!(expected, is_plain.contains(&state).then_some(state));
            if expected.is_none() && case.admits(1 << at, done, 0) {
                assert_eq!(state, CourseState::Conditional);
            }
            let is_next = |next: usize| {
                case.admits(1 << next, done, 0) && case.admits(1 << at, done | 1 << next, 0)
            };
            assert!(state != CourseState::Later || !(0..case.rules.len()).any(is_next));
        }
    }
}

/// The plan for a course that needs one end of each of `edges` random pairs among `count` courses.
fn vertex_cover(count: usize, edges: usize) -> (Plan, Requirement) {
    let mut random = Random::new(4);
    let mut edge = |_| Any((0..2).map(|_| Course(DocId::at(random.below(count)))).collect());
    let tree = All((0..edges).map(&mut edge).collect());
    let mut rules = vec![Rules::default(); count];
    rules.push(Rules { prerequisites: Some(tree.clone()), ..Rules::default() });
    let planner = planner(&rules, Calendar::default());
    (planner.plan(&[DocId::at(count)], &[], &PlanOptions::default(), &ids(count + 1)), tree)
}

#[test]
fn a_hard_catalog_gets_a_sound_plan_that_is_not_called_the_smallest() {
    let (plan, tree) = vertex_cover(150, 600);
    let planned = Vec::from_iter(plan.terms.iter().flat_map(|it| &it.steps).map(|it| it.course));
    assert!(!plan.is_smallest && plan.left_out.is_empty());
    assert!(tree.parts().iter().all(|edge| edge.courses().any(|it| planned.contains(&it))));
    assert!(plan.terms.iter().all(|it| it.steps.len() <= 5));
    assert!(vertex_cover(12, 20).0.is_smallest);
}

#[test]
fn an_endless_chain_is_given_up_and_said_to_be() {
    let after = |at: usize| at.checked_sub(1).map(|it| Course(DocId::at(it)));
    let rules = Vec::from_iter(
        (0..20_000).map(|at| Rules { prerequisites: after(at), ..Rules::default() }),
    );
    let planner = planner(&rules, Calendar::default());
    let plan = planner.plan(&[DocId(19_999)], &[], &PlanOptions::default(), &ids(20_000));
    assert!(!plan.is_smallest && plan.left_out[0].reason.contains("in time"));
}
