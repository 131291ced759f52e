//! What each course requires, with its logic.

use serde::{Deserialize, Serialize};

use super::{OptionalSection, Shape};
use crate::courses::{Codes, Rules};
use crate::ids::DocId;
use crate::{Atlas, Result};

/// The rules of every course of an atlas.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Requirements(pub(crate) Vec<Rules>);

impl Requirements {
    /// The rules of one course.
    pub fn of(&self, course: DocId) -> &Rules {
        &self.0[course.index()]
    }

    /// The rules of every course, indexed by [`DocId`].
    pub fn all(&self) -> &[Rules] {
        &self.0
    }
}

impl OptionalSection for Requirements {
    const NAME: &str = "requirements";
    const AT_ONCE: bool = false;

    fn is_sound(&self, shape: Shape) -> bool {
        self.0.len() == shape.documents && self.0.iter().all(|it| it.is_sound(shape.documents))
    }
}

impl Atlas {
    /// What each course requires. A collection that states no rule has none, and neither has an
    /// atlas that stores only [`Atlas::links`].
    pub fn requirements(&self) -> Result<Option<&Requirements>> {
        self.optional()
    }

    /// Whether there are [`Atlas::requirements`], loaded or not.
    pub fn has_requirements(&self) -> bool {
        !matches!(self.requirements(), Ok(None))
    }

    /// The catalog's codes, former ones included, to find its courses in any text.
    pub fn codes(&self) -> Result<Codes> {
        let rules = self.requirements()?.map_or(&[][..], Requirements::all);
        let mut codes = self.current_codes();
        for (course, rules) in self.catalog.documents().zip(rules) {
            rules.former_ids.iter().for_each(|id| codes.add_former_id(id, course));
        }
        Ok(codes)
    }

    /// The same without the former ones, which needs no section beyond the map's.
    pub(crate) fn current_codes(&self) -> Codes {
        let courses = self.catalog.ids.iter().zip(&self.catalog.titles);
        Codes::new(courses.map(|(id, title)| (id.as_str(), title.as_str())))
    }
}
