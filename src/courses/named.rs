//! Requirements as programs get them: in JSON, with ids for courses.

use serde::Serialize;

use super::{Requirement, Rules};
use crate::ids::DocId;

/// A [`Requirement`] with each course as its id. The extra keys refine the four plain forms, so a
/// program that knows only those still reads a tree that asks for no less.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "Requirement"))]
#[serde(untagged, rename_all_fields = "camelCase")]
#[expect(missing_docs, reason = "each variant's comment covers its fields")]
pub enum Named {
    /// A course's id.
    Course(String),
    /// Every one of `all`. With `concurrent`, they may be taken in the same term.
    All {
        #[cfg_attr(target_arch = "wasm32", tsify(type = "Requirement[]"))]
        all: Vec<Named>,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(target_arch = "wasm32", tsify(optional))]
        concurrent: Option<bool>,
    },
    /// One or more of `any`.
    Any {
        #[cfg_attr(target_arch = "wasm32", tsify(type = "Requirement[]"))]
        any: Vec<Named>,
    },
    /// `at_least` so many `of` these.
    AtLeast {
        #[serde(rename = "atLeast")]
        at_least: u32,
        #[cfg_attr(target_arch = "wasm32", tsify(type = "Requirement[]"))]
        of: Vec<Named>,
    },
    /// Words that name no course. With `unlisted`, they are a code that the catalog lacks.
    Other {
        other: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(target_arch = "wasm32", tsify(optional))]
        unlisted: Option<bool>,
    },
    /// Advice.
    Recommended {
        #[cfg_attr(target_arch = "wasm32", tsify(type = "Requirement"))]
        recommended: Box<Named>,
    },
}

/// A course's [`Rules`] with each course as its id.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "Rules"))]
#[serde(rename_all = "camelCase")]
pub struct NamedRules {
    /// What comes before it.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Requirement | null"))]
    pub requirement: Option<Named>,
    /// What comes before it or in the same term.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Requirement | null"))]
    pub corequisite: Option<Named>,
    /// The ids of the courses that close it to whoever has taken any of them.
    pub excludes: Vec<String>,
    /// The sentences among its exclusions that exclude no course.
    pub restrictions: Vec<String>,
    /// Whether the wording can be read in another way.
    pub ambiguous: bool,
    /// The corequisites in the catalog's words, unless they are among the prerequisites.
    pub corequisite_wording: String,
    /// The same for the exclusions and restrictions.
    pub exclusion_wording: String,
    /// The ids that it used to have.
    pub former_ids: Vec<String>,
}

impl Rules {
    /// These rules with each course as the `id` that it has.
    pub fn named<'a>(&self, id: impl Fn(DocId) -> &'a str) -> NamedRules {
        NamedRules {
            requirement: self.prerequisites.as_ref().map(|it| name(it, &id)),
            corequisite: self.corequisites.as_ref().map(|it| name(it, &id)),
            excludes: self.exclusions.iter().map(|&it| id(it).to_owned()).collect(),
            restrictions: self.restrictions.clone(),
            ambiguous: self.ambiguous,
            corequisite_wording: self.corequisite_wording.clone(),
            exclusion_wording: self.exclusion_wording.clone(),
            former_ids: self.former_ids.clone(),
        }
    }
}

fn name<'a>(tree: &Requirement, id: &impl Fn(DocId) -> &'a str) -> Named {
    let parts = || tree.parts().iter().map(|it| name(it, id)).collect();
    match tree {
        Requirement::Course(course) => Named::Course(id(*course).to_owned()),
        Requirement::Unlisted(code) => Named::Other { other: code.clone(), unlisted: Some(true) },
        Requirement::Other(words) => Named::Other { other: words.clone(), unlisted: None },
        Requirement::All(_) => Named::All { all: parts(), concurrent: None },
        Requirement::Concurrent(_) => Named::All { all: parts(), concurrent: Some(true) },
        Requirement::Any(_) => Named::Any { any: parts() },
        Requirement::AtLeast(count, _) => Named::AtLeast { at_least: *count, of: parts() },
        Requirement::Recommended(part) => Named::Recommended { recommended: name(part, id).into() },
    }
}
