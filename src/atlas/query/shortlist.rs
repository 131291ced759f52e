//! The documents that a reader has picked, as a table.

use super::FacetValues;
use crate::csv_writer::CsvWriter;
use crate::ids::DocId;
use crate::{Atlas, Result};

impl Atlas {
    /// A document's values for each facet.
    pub fn facets(&self, document: DocId) -> Vec<FacetValues> {
        let held = self.catalog.facets.iter().map(|facet| {
            let values = facet.held[document.index()].iter();
            let values = values.map(|&at| facet.values[at as usize].clone()).collect();
            FacetValues { name: facet.name.clone(), values }
        });
        held.collect()
    }

    /// A shortlist as CSV for a spreadsheet, with each document's facets and address.
    pub fn shortlist_csv(&self, starred: &[DocId], taken: &[DocId]) -> Result<String> {
        let mut header = vec!["id", "title", &self.about.label_noun[0], "status"];
        header.extend(self.fact_names());
        let mut table = CsvWriter::new(&header);
        let mut listed = vec![false; self.catalog.document_count()];
        for &document in starred.iter().chain(taken) {
            if std::mem::replace(&mut listed[document.index()], true) {
                continue;
            }
            let (entry, facts) = (self.entry(document), self.facts(document)?);
            let status = if taken.contains(&document) { "taken" } else { "starred" };
            let mut row = vec![entry.id.as_str(), &entry.title, &entry.label, status];
            row.extend(facts.iter().map(String::as_str));
            table.push(&row);
        }
        Ok(table.finish())
    }

    /// The headings of [`Self::facts`].
    pub(super) fn fact_names(&self) -> impl Iterator<Item = &str> {
        self.catalog.facets.iter().map(|it| it.name.as_str()).chain(["prerequisites", "url"])
    }

    /// The last columns of a document's row in a table that a reader downloads.
    pub(super) fn facts(&self, document: DocId) -> Result<Vec<String>> {
        let details = self.details(document)?;
        let facets = self.facets(document).into_iter().map(|it| it.values.join("; "));
        Ok(facets.chain([details.prerequisites.clone(), details.url.clone()]).collect())
    }
}
