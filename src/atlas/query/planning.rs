//! A student's questions: what have I taken, what is open to me, and how do I reach that course?
//!
//! An atlas with no requirements answers each with `None`.

use crate::courses::planning::{
    Calendar, Listing, Outline, Plan, PlanOptions, Planner, Standings, Transcript, cross_listed,
};
use crate::csv_writer::CsvWriter;
use crate::error::QueryError;
use crate::ids::DocId;
use crate::{Atlas, Result};

/// What a downloaded plan ends with.
const LAST_WORD: &str =
    "This plan is read from the catalog's wording. The catalog has the last word.";

impl Atlas {
    /// The courses that a transcript or any other text names.
    pub fn transcript(&self, text: &str) -> Result<Transcript> {
        let codes = match self.cache.codes.get() {
            Some(codes) => codes,
            None => {
                let codes = self.codes()?;
                self.cache.codes.get_or_init(|| codes)
            }
        };
        Ok(Transcript::read(text, codes))
    }

    /// What `course` requires, as an outline and as a chain that goes back to the `taken` courses.
    pub fn outline(&self, course: DocId, taken: &[DocId]) -> Result<Option<Outline>> {
        let both = self.planner()?.zip(self.requirements()?);
        Ok(both.map(|(planner, rules)| planner.outline(course, rules.all(), taken)))
    }

    /// Where every course stands for a student who has `taken` some.
    pub fn standings(&self, taken: &[DocId]) -> Result<Option<Standings>> {
        Ok(self.planner()?.map(|it| it.standings(taken, &self.catalog.ids)))
    }

    /// The smallest plan that leads from the `taken` courses to the `targets`. It relies on an
    /// alternative such as "or permission" only where no courses will do, or a swap asks for it.
    /// Of targets that cannot be combined, the earlier is kept.
    pub fn plan(
        &self,
        targets: &[DocId],
        taken: &[DocId],
        options: &PlanOptions,
    ) -> Result<Option<Plan>> {
        let Some(planner) = self.planner()? else { return Ok(None) };
        let choices = planner.year();
        if let Some(name) = options.start.clone().filter(|it| !choices.contains(it)) {
            return Err(QueryError::NoSuchName { what: "term".into(), name, choices }.into());
        }
        Ok(Some(planner.plan(targets, taken, options, &self.catalog.ids)))
    }

    /// A plan as CSV for a spreadsheet, with each course's facets and the catalog's own wording.
    pub fn plan_csv(&self, plan: &Plan) -> Result<String> {
        let mut header = vec!["planned for", "id", "title", "needed for", "to check"];
        header.extend(self.fact_names());
        let mut table = CsvWriter::new(&header);
        let mut push = |term: &str, course: DocId, needed_for: &[DocId], notes: &[String]| {
            let (entry, facts) = (self.entry(course), self.facts(course)?);
            let later: Vec<&str> =
                needed_for.iter().map(|it| &*self.catalog.ids[it.index()]).collect();
            let (later, notes) = (later.join("; "), notes.join("; "));
            let mut row = vec![term, &entry.id, &entry.title, &later, &notes];
            row.extend(facts.iter().map(String::as_str));
            table.push(&row);
            Result::<()>::Ok(())
        };
        for term in &plan.terms {
            for step in &term.steps {
                let notes = [&step.conditions[..], &step.cautions].concat();
                push(&term.name, step.course, &step.needed_for, &notes)?;
            }
        }
        for target in &plan.left_out {
            push("Not planned", target.course, &[], std::slice::from_ref(&target.reason))?;
        }
        let mut last = vec![""; header.len()];
        last[4] = LAST_WORD;
        table.push(&last);
        Ok(table.finish())
    }

    pub(super) fn planner(&self) -> Result<Option<&Planner>> {
        let Some(requirements) = self.requirements()? else { return Ok(None) };
        let (catalog, rules) = (&self.catalog, requirements.all());
        let prepare = || {
            let mut texts = vec![Vec::new(); rules.len()];
            // Two departments' theses may share every word, and neither counts as the other.
            let is_copy = |&it: &DocId| catalog.original(it) != it && !self.is_shell(it);
            for copy in catalog.documents().filter(is_copy) {
                texts[catalog.original(copy).index()].push(copy);
            }
            let listing = |course: DocId| {
                let at = course.index();
                Listing {
                    course,
                    id: &catalog.ids[at],
                    title: &catalog.titles[at],
                    rules: &rules[at],
                }
            };
            let mut equivalents = vec![Vec::new(); rules.len()];
            for (original, copies) in catalog.documents().zip(texts).filter(|it| !it.1.is_empty()) {
                let listings: Vec<_> = [original].into_iter().chain(copies).map(listing).collect();
                for (course, other) in cross_listed(&listings) {
                    equivalents[course.index()].push(other);
                }
            }
            let mut facets = catalog.facets.iter();
            let calendar = facets.find_map(|it| Calendar::read(&it.name, &it.values, &it.held));
            Planner::new(rules, &equivalents, calendar.unwrap_or_default())
        };
        Ok(Some(self.cache.planner.get_or_init(prepare)))
    }
}
