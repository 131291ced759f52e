//! Maps whose vocabulary the labels have chosen, the 1999 report's among them.

use ndarray::Array2;

use super::options::{BuildOptions, Preset};
use crate::Result;
use crate::atlas::sections::{Catalog, Index, Method};
use crate::error::{BuildError, OptionError};
use crate::features::{Reduction, labelled_idf};
use crate::som::{Layout, Point, Training};
use crate::sparse::Sparse;
use crate::text::tf_idf;

/// The report found accuracy highest with 10 to 300 terms.
const REPORT_TERMS: usize = 300;
/// The online rule takes dense vectors.
const MAX_DENSE_TERMS: usize = 2000;

/// The documents in a vocabulary that was reduced by their labels.
pub struct Guide {
    counts: Sparse,
    idf: Vec<f32>,
    preset: Option<Preset>,
}

impl Guide {
    /// The reduced vocabulary that `options` ask for, if they ask for one.
    pub fn new(
        options: &BuildOptions,
        index: &Index,
        catalog: &Catalog,
        has_embeddings: bool,
    ) -> Result<Option<Self>> {
        let mut reduction = Reduction { select: options.select, clusters: options.clusters };
        if reduction == Reduction::default() {
            let Some(Preset::Report) = options.preset else { return Ok(None) };
            reduction.select = Some(REPORT_TERMS);
        }
        reduction.check()?;
        if has_embeddings {
            return Err(BuildError::NoTermsToChoose.into());
        }
        if options.preset.is_some() && reduction.clusters.is_none() {
            OptionError::unless_within(
                "select",
                reduction.select.unwrap_or(1),
                1..=MAX_DENSE_TERMS,
            )?;
        }
        if catalog.label_names.len() < 2 {
            return Err(BuildError::NoLabelsToChooseBy.into());
        }
        let labels: Vec<_> = catalog
            .labels
            .iter()
            .zip(&catalog.same_as)
            .map(|(label, copy)| label.filter(|_| copy.is_none()))
            .collect();
        let of_map =
            index.counts().rows().map(|row| row.iter().filter(|it| index.idf()[it.0] > 0.0));
        let counts = Sparse::from_rows(index.terms().len(), of_map);
        let counts = reduction.fit(&counts, &labels).apply(&counts);
        Ok(Some(Self { idf: labelled_idf(&counts, &labels), counts, preset: options.preset }))
    }

    /// Whether a document has any of the terms.
    pub fn covers(&self, document: usize) -> bool {
        !self.counts.row(document).is_empty()
    }

    /// What the map is trained on.
    pub fn method(&self) -> Method {
        if self.preset.is_some() { Method::Report } else { Method::ChosenWords }
    }

    /// Lays `documents` out. The vectors of `training` still give the word maps.
    pub fn lay_out(
        &self,
        training: Training,
        documents: &[usize],
        watch: &mut dyn FnMut(f32, &[Point]),
    ) -> Result<Layout> {
        let width = self.counts.width();
        let mut counts =
            Sparse::from_rows(width, documents.iter().map(|&it| self.counts.row(it).iter()));
        if self.preset.is_none() {
            let layout =
                Training { vectors: &tf_idf(&counts, &self.idf), ..training }.lay_out(watch);
            return Ok(layout.with_planes_of(training.vectors, training.lattice));
        }
        // The report picks winners by inner product; at unit length the nearest cell stands for that.
        counts.normalize_lengths();
        let mut rows = Array2::zeros((documents.len(), width));
        for (mut dense, row) in rows.rows_mut().into_iter().zip(counts.rows()) {
            row.iter().for_each(|(term, value)| dense[term] = value);
        }
        training.lay_out_online(rows, watch)
    }
}
