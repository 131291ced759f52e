//! The classifier of an atlas that has labels. It was trained on the index's counts.

use super::{Section, Shape};
use crate::classify::Classifier;

impl Section for Classifier {
    fn is_sound(&self, shape: Shape) -> bool {
        self.fits(shape.documents, shape.labels)
    }
}
