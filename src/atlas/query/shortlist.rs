//! What goes with the documents that a reader has picked.

use super::keywords::cosine;
use super::rank::best;
use super::{Filter, Match};
use crate::atlas::sections::Facet;
use crate::csv_writer::CsvWriter;
use crate::ids::DocId;
use crate::{Atlas, Result};

impl Atlas {
    /// Documents like the `starred` and the `taken` ones, and none of those themselves. What follows
    /// a taken document counts for more, and what it required is left out. Each comes with the words
    /// that it shares with the pick that it is most like.
    pub fn suggestions(
        &self,
        starred: &[DocId],
        taken: &[DocId],
        filter: &Filter,
        limit: usize,
    ) -> Result<Vec<Match>> {
        /// A taken document says less about a reader's wishes than a starred one.
        const TAKEN: f32 = 0.7;
        const FOLLOW_UP: f32 = 0.25;
        let (index, links, catalog) = (self.index()?, self.links()?, &self.catalog);
        let (neighbours, stand_ins) = (self.model()?.neighbours(), self.stand_ins(filter)?);
        let original = |document: DocId| catalog.original(document).index();
        let mut is_taken = vec![false; stand_ins.len()];
        taken.iter().for_each(|&document| is_taken[original(document)] = true);
        let picks = [starred, taken].concat();
        // The picks' summed vector reaches any document, should a filter rule out all neighbours.
        let mut sum = vec![0.0; index.terms().len()];
        let mut scores = vec![0.0; stand_ins.len()];
        for &pick in &picks {
            let (own, weight) =
                (self.vector(index, pick), if is_taken[original(pick)] { TAKEN } else { 1.0 });
            own.iter().for_each(|(term, value)| sum[term] += weight * value / picks.len() as f32);
            for (other, _) in neighbours.row(original(pick)).iter() {
                scores[other] += weight * (0.1 + cosine(own, index.vectors().row(other)));
            }
        }
        for (document, likeness) in catalog.documents().zip(index.vectors().times(&sum)) {
            let follows = links.prerequisites(document).iter().any(|&it| is_taken[original(it)]);
            scores[document.index()] += likeness + if follows { FOLLOW_UP } else { 0.0 };
        }
        let behind = taken.iter().flat_map(|&document| links.prerequisites(document));
        picks.iter().chain(behind).for_each(|&document| scores[original(document)] = 0.0);
        let allowed =
            stand_ins.iter().zip(scores).filter_map(|(it, score)| Some(((*it)?.index(), score)));
        let suggest = |(at, _): (usize, f32)| {
            let own = self.vector(index, DocId::at(at));
            let likeness =
                picks.iter().map(|&it| (it.index(), 1.0 + cosine(own, self.vector(index, it))));
            let pick = DocId::at(best(likeness, 1).first()?.0);
            Some(self.compare(index, self.vector(index, pick), DocId::at(at)))
        };
        Ok(best(allowed, limit).into_iter().filter_map(suggest).collect())
    }

    /// A shortlist as CSV for a spreadsheet, with each document's facets and address. It starts with
    /// a byte order mark, without which Excel misreads any letter beyond ASCII.
    pub fn shortlist_csv(&self, starred: &[DocId], taken: &[DocId]) -> Result<String> {
        let facets = &self.catalog.facets;
        let mut header = vec!["id", "title", &self.about.label_noun[0], "status"];
        header.extend(facets.iter().map(|facet| facet.name.as_str()));
        header.extend(["prerequisites", "url"]);
        let mut table = CsvWriter::new(&header);
        let mut listed = vec![false; self.catalog.document_count()];
        for &document in starred.iter().chain(taken) {
            if std::mem::replace(&mut listed[document.index()], true) {
                continue;
            }
            let (entry, details) = (self.entry(document), self.details(document)?);
            let status = if taken.contains(&document) { "taken" } else { "starred" };
            let held = |facet: &Facet| {
                let values = facet.held[document.index()].iter();
                values.map(|&at| facet.values[at as usize].clone()).collect::<Vec<_>>().join("; ")
            };
            let values: Vec<String> = facets.iter().map(held).collect();
            let mut row = vec![entry.id.as_str(), &entry.title, &entry.label, status];
            row.extend(values.iter().map(String::as_str));
            row.extend([details.prerequisites.as_str(), &details.url]);
            table.push(&row);
        }
        Ok(format!("\u{feff}{}", table.finish()))
    }
}
