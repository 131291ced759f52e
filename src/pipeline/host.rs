//! What a front gives to a pipeline.

use std::ops::ControlFlow;

use ndarray::Array2;

use super::update::Update;
use crate::atlas::build::Progress;
use crate::atlas::regions::EmbedTexts;
use crate::error::Front;
use crate::import::{self, Import, Source};
use crate::{Collection, Error, Result};

/// What runs a pipeline, and is told how the work goes.
pub trait Host {
    /// What stops the work.
    type Error: From<Error> + From<import::Error>;
    /// The terms in which the report's notes are worded.
    const FRONT: Front;

    /// Reads files. A host may guard the reading, or add to the report.
    fn read(
        &mut self,
        files: Vec<Source>,
        options: &import::Options,
    ) -> Result<Import, import::Error> {
        import::read(files, options)
    }

    /// Is shown what is about to be mapped, and how it differs from the earlier map.
    fn checked(&mut self, _: &Import, _: Option<&Update>) {}

    /// An embedding for each document, if the map is to be laid out by them.
    fn vectors(&mut self, import: &Import) -> Result<Option<Array2<f32>>, Self::Error> {
        Ok(import.vector_matrix())
    }

    /// The model that made [`Self::vectors`], if it is at hand to choose the regions' names.
    fn model(&self) -> Option<Box<EmbedTexts<'static>>> {
        None
    }

    /// Is told how far the build has come. A break cancels it at the end of the present stage.
    fn progress(&mut self, _: &Collection, _: Progress) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }
}
