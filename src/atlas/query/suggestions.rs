//! What to look at next, given the documents that a reader has starred or taken.

use serde::Serialize;

use super::keywords::cosine;
use super::rank::{Scored, best};
use super::{Entry, Filter};
use crate::atlas::sections::{Index, Links};
use crate::courses::planning::{CourseState, Planner};
use crate::ids::DocId;
use crate::{Atlas, Result};

/// How many candidates are compared with each pick, beyond those that are asked for.
const POOL: usize = 240;
/// A taken course that a candidate merely resembles says little about where the student is going.
const LIKE_TAKEN: f32 = 0.35;
/// What it adds that a candidate builds on a taken course.
const FOLLOWS: f32 = 0.45;
/// A text this like a taken course's, whose course does not build on that, covers the same ground.
const SAME_GROUND: f32 = 0.33;
/// Below these cosines, with the same label and with another, two texts share a word by chance.
const LEAST_LIKENESS: f32 = 0.12;
const LEAST_FOREIGN_LIKENESS: f32 = 0.24;
/// What a candidate counts for whose label is not the pick's.
const FOREIGN: f32 = 0.7;
/// What is left of a pick's weight once a suggestion has been made for it.
const USED: f32 = 0.55;

/// A document that goes with a shortlist.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Suggested {
    /// The document.
    pub entry: Entry,
    /// How like `because` it is, from 0 to 1.
    pub score: f32,
    /// The words that the two share, the most telling first.
    pub words: Vec<String>,
    /// The starred or taken document that it is suggested for.
    pub because: DocId,
    /// Why, such as "Builds on Calculus 2".
    pub reason: String,
}

/// A reader's picks, and what follows from them for every document.
struct Picks<'a> {
    atlas: &'a Atlas,
    index: &'a Index,
    links: &'a Links,
    planner: Option<&'a Planner>,
    /// The starred documents and then the taken ones.
    all: Vec<DocId>,
    taken: &'a [DocId],
    /// Each course's state, if the catalog has requirements.
    states: Vec<CourseState>,
    /// For each original, whether it or a copy is taken.
    is_taken: Vec<bool>,
    /// For each original, whether it is taken or leads to one that is, however far back.
    is_behind: Vec<bool>,
    /// For each original, how many documents name it as a prerequisite.
    follow_ups: Vec<u32>,
}

/// A document that may be suggested, with how well it goes with each pick.
struct Candidate {
    document: DocId,
    fits: Vec<f32>,
    /// What is left of its worth after the suggestions that resemble it.
    novelty: f32,
}

impl Atlas {
    /// Documents that lead onward from the `starred` and the `taken` ones, spread over them, each
    /// with its reason. None is a pick, a copy of another, a shell, or a course that is excluded,
    /// comes before a taken one or covers the same ground.
    pub fn suggestions(
        &self,
        starred: &[DocId],
        taken: &[DocId],
        filter: &Filter,
        limit: usize,
    ) -> Result<Vec<Suggested>> {
        let picks = Picks::new(self, starred, taken)?;
        let pool = best(picks.rough_scores(filter)?, limit.saturating_add(POOL));
        let pool = pool.into_iter().map(|it| DocId::at(it.0)).filter(|&it| !picks.repeats(it));
        let mut candidates: Vec<Candidate> = pool.map(|it| picks.candidate(it)).collect();
        // Of Calculus 1 and 2, the way leads on from the second.
        let is_passed = |pick| taken.iter().any(|&it| picks.follows(it, pick));
        let mut weights: Vec<f32> =
            picks.all.iter().map(|&it| if is_passed(it) { USED } else { 1.0 }).collect();
        let mut suggested = Vec::new();
        while suggested.len() < limit {
            let best_pick = |it: &Candidate| {
                let fits = it.fits.iter().zip(&weights).map(|(fit, weight)| fit * weight);
                fits.enumerate().fold((0, 0.0), |most, it| if it.1 > most.1 { it } else { most })
            };
            let worth = candidates.iter().map(|it| it.novelty * best_pick(it).1);
            let Some(&(at, _)) = best(worth.enumerate(), 1).first() else { break };
            let (pick, document) = (best_pick(&candidates[at]).0, candidates[at].document);
            suggested.push(picks.explain(document, picks.all[pick]));
            // An interest that several picks share is served once for all of them.
            for (weight, &other) in weights.iter_mut().zip(&picks.all) {
                let shared = (2.0 * picks.likeness(other, picks.all[pick])).min(1.0);
                *weight = (*weight * (1.0 - shared * (1.0 - USED))).max(1e-9);
            }
            candidates.retain_mut(|it| {
                let apart = 1.0 - picks.likeness(it.document, document);
                it.novelty = it.novelty.min(apart);
                !picks.are_rivals(it.document, document)
            });
        }
        Ok(suggested)
    }
}

impl<'a> Picks<'a> {
    fn new(atlas: &'a Atlas, starred: &[DocId], taken: &'a [DocId]) -> Result<Self> {
        let (index, links, planner) = (atlas.index()?, atlas.links()?, atlas.planner()?);
        let (catalog, count) = (&atlas.catalog, atlas.catalog.document_count());
        let original = |it: DocId| catalog.original(it).index();
        let (mut is_taken, mut follow_ups) = (vec![false; count], vec![0; count]);
        taken.iter().for_each(|&it| is_taken[original(it)] = true);
        for &earlier in catalog.documents().flat_map(|it| links.prerequisites(it)) {
            follow_ups[original(earlier)] += 1;
        }
        let (mut is_behind, mut seen) = (vec![false; count], vec![false; count]);
        let mut waiting = taken.to_vec();
        while let Some(course) = waiting.pop() {
            if !std::mem::replace(&mut seen[course.index()], true) {
                is_behind[original(course)] = true;
                waiting.extend(links.prerequisites(course));
            }
        }
        let states = planner.map(|it| it.states(taken)).unwrap_or_default();
        let all = starred.iter().filter(|it| !taken.contains(it)).chain(taken).copied().collect();
        Ok(Self {
            atlas,
            index,
            links,
            planner,
            all,
            taken,
            states,
            is_taken,
            is_behind,
            follow_ups,
        })
    }

    fn original(&self, document: DocId) -> usize {
        self.atlas.catalog.original(document).index()
    }

    fn likeness(&self, first: DocId, second: DocId) -> f32 {
        cosine(self.atlas.vector(self.index, first), self.atlas.vector(self.index, second))
    }

    /// Whether `course` names a course that `is_it` among its prerequisites.
    fn builds_on(&self, course: DocId, is_it: &dyn Fn(usize) -> bool) -> bool {
        self.links.prerequisites(course).iter().any(|&it| is_it(self.original(it)))
    }

    fn follows(&self, course: DocId, pick: DocId) -> bool {
        self.builds_on(course, &|it| it == self.original(pick))
    }

    /// Whether nobody would take both: they have one text or one title, or one excludes the other
    /// and is not a step towards it.
    fn are_rivals(&self, first: DocId, second: DocId) -> bool {
        let titles = &self.atlas.catalog.titles;
        let (title, other) = (&titles[first.index()], &titles[second.index()]);
        let bars = |earlier: DocId, later: DocId| {
            self.planner.is_some_and(|it| it.of(earlier).bars().any(|it| it == later))
                && !self.follows(later, earlier)
        };
        self.original(first) == self.original(second)
            || (!title.is_empty() && title.eq_ignore_ascii_case(other))
            || bars(first, second)
            || bars(second, first)
    }

    /// Whether `document` would repeat a pick instead of leading on from it.
    fn repeats(&self, document: DocId) -> bool {
        let is_sequel = self.builds_on(document, &|it| self.is_taken[it]);
        // What builds on the same course as a taken one, and resembles that, stands beside it.
        let covers = |&taken: &DocId| {
            self.likeness(document, taken) >= SAME_GROUND
                && !self.follows(document, taken)
                && (!is_sequel || self.are_siblings(document, taken))
        };
        self.all.iter().any(|&it| self.are_rivals(document, it))
            || (self.planner.is_some() && self.taken.iter().any(covers))
    }

    /// Whether `course` builds on no taken course but those that `taken` builds on too.
    fn are_siblings(&self, course: DocId, taken: DocId) -> bool {
        let is_shared = |at: usize| self.builds_on(taken, &|it| it == at);
        self.builds_on(course, &|it| self.is_taken[it] && is_shared(it))
            && !self.builds_on(course, &|it| self.is_taken[it] && !is_shared(it))
    }

    /// How much a course's state is worth to a student who wants something to take.
    fn nearness(&self, course: DocId) -> f32 {
        match self.states.get(course.index()) {
            None | Some(CourseState::Open) => 1.0,
            Some(CourseState::Taken | CourseState::Excluded) => 0.0,
            // With nothing marked as taken, the states say nothing about this student.
            Some(_) if self.taken.is_empty() => 1.0,
            Some(CourseState::Conditional) => 0.75,
            Some(CourseState::OneAway) => 0.55,
            Some(CourseState::Later) => 0.3,
        }
    }

    /// A first score for each document that may be suggested, from one pass over the index.
    fn rough_scores(&self, filter: &Filter) -> Result<Vec<Scored>> {
        let (neighbours, stand_ins) =
            (self.atlas.model()?.neighbours(), self.atlas.stand_ins(filter)?);
        let vectors = self.index.vectors();
        // The picks' summed vector reaches any document, should a filter rule out all neighbours.
        let (mut sum, mut scores) = (vec![0.0; vectors.width()], vec![0.0; stand_ins.len()]);
        for &pick in &self.all {
            let own = self.atlas.vector(self.index, pick);
            let weight = if self.taken.contains(&pick) { LIKE_TAKEN } else { 1.0 };
            own.iter()
                .for_each(|(term, value)| sum[term] += weight * value / self.all.len() as f32);
            for (other, _) in neighbours.row(self.original(pick)).iter() {
                scores[other] += weight * (0.1 + cosine(own, vectors.row(other)));
            }
        }
        let likeness = vectors.times(&sum);
        let score = |&course: &DocId| {
            let at = self.original(course);
            let follows =
                if self.builds_on(course, &|it| self.is_taken[it]) { FOLLOWS } else { 0.0 };
            (course.index(), (scores[at] + likeness[at] + follows) * self.nearness(course))
        };
        let is_ahead = |&&it: &&DocId| !self.is_behind[self.original(it)];
        Ok(stand_ins.iter().flatten().filter(is_ahead).map(score).collect())
    }

    fn candidate(&self, document: DocId) -> Candidate {
        // A course that opens others leads further than one that ends a line.
        let onward = (self.follow_ups[self.original(document)] as f32).sqrt().min(4.0) / 4.0;
        let fit = |&pick: &DocId| {
            let labels = &self.atlas.catalog.labels;
            let is_akin = labels[document.index()] == labels[pick.index()];
            let likeness = self.likeness(document, pick);
            let fit = match self.taken.contains(&pick) {
                _ if self.follows(document, pick) => FOLLOWS * (0.5 + onward) + likeness / 2.0,
                _ if likeness < if is_akin { LEAST_LIKENESS } else { LEAST_FOREIGN_LIKENESS } => {
                    0.0
                }
                true => LIKE_TAKEN * likeness,
                false => 2.0 * likeness,
            };
            fit * self.nearness(document) * if is_akin { 1.0 } else { FOREIGN }
        };
        Candidate { document, fits: self.all.iter().map(fit).collect(), novelty: 1.0 }
    }

    fn explain(&self, document: DocId, pick: DocId) -> Suggested {
        let found = self.atlas.compare(self.index, self.atlas.vector(self.index, pick), document);
        let Entry { id, title, .. } = self.atlas.entry(pick);
        let name = if title.is_empty() { id } else { title };
        let reason = if self.follows(document, pick) {
            format!("Builds on {name}")
        } else if self.follows(pick, document) {
            format!("Leads to {name}")
        } else {
            format!("Like {name}")
        };
        Suggested {
            entry: found.entry,
            score: found.score,
            words: found.words,
            because: pick,
            reason,
        }
    }
}
