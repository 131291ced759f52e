//! All that a catalog says about who may take one course.

use serde::{Deserialize, Serialize};

use super::Requirement;
use crate::ids::DocId;

/// One course's relations to others. It is stored field by field, so its fields are the format.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Rules {
    /// What comes before it. The wording is [`Document::prerequisites`](crate::Document).
    pub prerequisites: Option<Requirement>,
    /// What comes before it or in the same term.
    pub corequisites: Option<Requirement>,
    /// The courses that close it to whoever has taken any of them.
    pub exclusions: Vec<DocId>,
    /// The sentences among its exclusions that exclude no course, such as "Majors only".
    pub restrictions: Vec<String>,
    /// Whether the wording can be read in another way than the trees do.
    pub ambiguous: bool,
    /// The corequisites in the catalog's own words, unless they are among the prerequisites.
    pub corequisite_wording: String,
    /// The exclusions and restrictions in the catalog's own words, unless they are among the
    /// prerequisites.
    pub exclusion_wording: String,
    /// The ids that it used to have.
    pub former_ids: Vec<String>,
}

impl Rules {
    /// The prerequisites and the corequisites, where there are any.
    pub(crate) fn trees(&self) -> impl Iterator<Item = &Requirement> {
        self.prerequisites.iter().chain(&self.corequisites)
    }

    /// Whether it names only the first `documents` documents, in trees that can be stored.
    pub(crate) fn is_sound(&self, documents: usize) -> bool {
        let named = self.trees().flat_map(Requirement::courses);
        self.trees().all(|tree| tree.depth() <= Requirement::MAX_DEPTH)
            && named.chain(self.exclusions.iter().copied()).all(|it| it.index() < documents)
    }

    /// These rules in a part of the catalog. `moved` gives each course's new position, or else its
    /// id: a course that is left out is still required, as a code that the catalog lacks.
    pub(crate) fn in_subset<'a>(&self, moved: impl Fn(DocId) -> Result<DocId, &'a str>) -> Self {
        let replace = |course| match moved(course) {
            Ok(course) => Requirement::Course(course),
            Err(id) => Requirement::Unlisted(id.to_owned()),
        };
        Self {
            prerequisites: self.prerequisites.as_ref().map(|it| it.map_courses(&replace)),
            corequisites: self.corequisites.as_ref().map(|it| it.map_courses(&replace)),
            exclusions: self.exclusions.iter().filter_map(|&it| moved(it).ok()).collect(),
            ..self.clone()
        }
    }
}
