//! A course's rules in the form that `inspect` prints.

use crate::courses::NamedRules;
use crate::ids::DocId;
use crate::{Atlas, Result};

impl Atlas {
    /// What a course requires and excludes, with ids for courses. It is all empty in an atlas that
    /// has no [`Atlas::requirements`].
    pub fn rules(&self, course: DocId) -> Result<NamedRules> {
        let id = |it: DocId| self.catalog.ids[it.index()].as_str();
        Ok(self.requirements()?.map(|it| it.of(course).named(id)).unwrap_or_default())
    }
}
