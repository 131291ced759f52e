//! Places a file of new documents and lists the nearest of the atlas's own.

use super::Atlas;
use super::query::Filter;
use crate::csv_writer::CsvWriter;
use crate::{Document, Result, parallel};

/// Where new documents landed.
#[derive(Debug, Clone, PartialEq)]
pub struct Matches {
    /// A row for each match, nearest first. A document without one has a row with its id and title.
    pub csv: String,
    /// How many documents have no word that the map knows.
    pub unplaced: usize,
}

const HEADER: [&str; 10] = [
    "id",
    "title",
    "row",
    "col",
    "rank",
    "match_id",
    "match_title",
    "match_label",
    "similarity",
    "shared_words",
];

impl Atlas {
    /// Each document's cell and its `limit` nearest documents.
    pub fn match_documents(&self, documents: &[Document], limit: usize) -> Result<Matches> {
        let placed = parallel::map(documents.len(), |at| {
            let text = format!("{}. {}", documents[at].title, documents[at].text);
            Ok(self.place(&text, &Filter::default(), limit)?.map(|it| (it.cell, it.nearest)))
        });
        let placed = placed.into_iter().collect::<Result<Vec<_>>>()?;
        let mut table = CsvWriter::new(&HEADER);
        for (Document { id, title, .. }, placed) in documents.iter().zip(&placed) {
            let Some((cell, nearest)) = placed.as_ref().filter(|it| !it.1.is_empty()) else {
                table.push(&[id, title, "", "", "", "", "", "", "", ""]);
                continue;
            };
            let (row, col) = self.lattice().row_col(*cell);
            for (found, rank) in nearest.iter().zip(1..) {
                let [row, col, rank] = [row, col, rank].map(|it| it.to_string());
                let entry = &found.entry;
                let label = &entry.label;
                let (score, words) = (format!("{:.3}", found.score), found.words.join("; "));
                table.push(&[
                    id,
                    title,
                    &row,
                    &col,
                    &rank,
                    &entry.id,
                    &entry.title,
                    label,
                    &score,
                    &words,
                ]);
            }
        }
        Ok(Matches {
            csv: table.finish(),
            unplaced: placed.iter().filter(|it| it.is_none()).count(),
        })
    }
}
