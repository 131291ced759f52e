//! The owner's choices, declared once for the command line, settings files and JavaScript.

use std::collections::BTreeMap;

use encoding_rs::Encoding;
use serde::{Deserialize, Serialize};

use super::faults::TableFault;
use super::table::squash;

/// Which fields and records to use. A role that is not named here is worked out from the input.
///
/// Fields are named as in the input, in any letter case. [`Options::NONE`] leaves a role empty.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(feature = "cli", derive(clap::Args), group(id = "import"))]
#[cfg_attr(feature = "cli", command(about = None, long_about = None))]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "ImportOptions"))]
pub struct Options {
    /// The field that identifies a document; give two for a subject and a number
    #[cfg_attr(feature = "cli", arg(long, value_name = "FIELD"))]
    #[serde(deserialize_with = "one_or_many", skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string | string[]"))]
    pub id: Vec<String>,
    /// The field with the title, or "none"; of several, the first that has a value
    #[cfg_attr(feature = "cli", arg(long, value_name = "FIELD"))]
    #[serde(deserialize_with = "one_or_many", skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string | string[]"))]
    pub title: Vec<String>,
    /// The field with the text to map; several are put together
    #[cfg_attr(feature = "cli", arg(long, value_name = "FIELD"))]
    #[serde(deserialize_with = "one_or_many", skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string | string[]"))]
    pub text: Vec<String>,
    /// The field with the faculty or other class, "id prefix" or "none"
    #[cfg_attr(feature = "cli", arg(long, value_name = "FIELD"))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    /// The field with a link, or "none"
    #[cfg_attr(feature = "cli", arg(long, value_name = "FIELD"))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub url: Option<String>,
    /// The field with the prerequisites, or "none"
    #[cfg_attr(feature = "cli", arg(long, value_name = "FIELD"))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub prerequisites: Option<String>,
    /// The field with the courses to take alongside, or "none"
    #[cfg_attr(feature = "cli", arg(long, value_name = "FIELD"))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub corequisites: Option<String>,
    /// The field with the courses that rule this one out, or "none"
    #[cfg_attr(feature = "cli", arg(long, value_name = "FIELD"))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub exclusions: Option<String>,
    /// The field with the ids that a course used to have, or "none"
    #[cfg_attr(feature = "cli", arg(long, value_name = "FIELD"))]
    #[serde(rename = "formerIds", skip_serializing_if = "Option::is_none")]
    pub former_ids: Option<String>,
    /// Publish a field for readers to filter by, such as the level or the term
    #[cfg_attr(feature = "cli", arg(long, value_name = "FIELD"))]
    #[serde(deserialize_with = "one_or_many", skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string | string[]"))]
    pub facet: Vec<String>,
    /// Publish a field beside each document's text, such as the credits
    #[cfg_attr(feature = "cli", arg(long, value_name = "FIELD"))]
    #[serde(deserialize_with = "one_or_many", skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string | string[]"))]
    pub show: Vec<String>,
    /// Keep only some records: FIELD=A|B, FIELD!=A, FIELD~PART, FIELD!~PART, `FIELD<N` or `FIELD>=N`
    #[cfg_attr(feature = "cli", arg(long = "where", value_name = "CONDITION"))]
    #[serde(
        rename = "where",
        deserialize_with = "one_or_many",
        skip_serializing_if = "Vec::is_empty"
    )]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string | string[]"))]
    pub conditions: Vec<String>,
    /// Join the files on this field instead of appending them; repeat it if its name varies
    #[cfg_attr(feature = "cli", arg(long, value_name = "FIELD"))]
    #[serde(deserialize_with = "one_or_many", skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string | string[]"))]
    pub join: Vec<String>,
    /// The sheet of a workbook to read, or "*" for all that could be the catalog; several are appended
    #[cfg_attr(feature = "cli", arg(long, value_name = "NAME"))]
    #[serde(deserialize_with = "one_or_many", skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string | string[]"))]
    pub sheet: Vec<String>,
    /// The encoding of text files, such as windows-1252 or macintosh, if it is detected wrongly
    #[cfg_attr(feature = "cli", arg(long, value_name = "LABEL"))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub encoding: Option<String>,
    /// The field that holds each document's embedding, to be returned as numbers.
    #[cfg_attr(feature = "cli", arg(skip))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub vectors: Option<String>,
    /// Whether every row is a document of its own, even where it repeats another.
    #[cfg_attr(feature = "cli", arg(skip))]
    #[serde(skip)]
    pub keep_repeats: bool,
    /// Phrases of the prerequisites, each with the rule that it stands for, such as "18.02 or 18.022".
    #[cfg_attr(feature = "cli", arg(skip))]
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Record<string, string>"))]
    pub phrases: BTreeMap<String, String>,
}

impl Options {
    /// In place of a field's name: there is no such field. An empty name says the same.
    pub const NONE: &str = "none";
    /// In place of a sheet's name: every visible sheet that could be the catalog.
    pub const EVERY_SHEET: &str = "*";

    /// Whether an option may be naming `field`. It errs towards yes, and is no ground to publish.
    pub(super) fn may_name(&self, field: &str) -> bool {
        let options = serde_json::to_value(self).unwrap_or_default();
        let values = options.as_object().into_iter().flat_map(|it| it.values());
        let mut names =
            values.flat_map(|it| it.as_array().map_or(std::slice::from_ref(it), Vec::as_slice));
        names.any(|it| it.as_str().is_some_and(|it| squash(it) == squash(field)))
            || self.may_test(field)
    }

    /// Whether a condition may be testing `field`.
    pub(super) fn may_test(&self, field: &str) -> bool {
        self.conditions.iter().any(|condition| {
            let mut operators = condition.match_indices(['=', '~', '<', '>']);
            operators.any(|(at, _)| squash(&condition[..at]) == squash(field))
        })
    }

    /// The encoding that the owner named, if any.
    pub(super) fn stated_encoding(&self) -> Result<Option<&'static Encoding>, TableFault> {
        let find = |label: &String| {
            Encoding::for_label_no_replacement(label.as_bytes())
                .ok_or_else(|| TableFault::UnknownEncoding { label: label.clone() })
        };
        self.encoding.as_ref().filter(|it| !it.is_empty()).map(find).transpose()
    }
}

/// A list, or a single name in place of a list of one.
fn one_or_many<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "expected a string or a list of strings")]
    enum Names {
        One(String),
        Many(Vec<String>),
    }
    Ok(match Names::deserialize(deserializer)? {
        Names::One(name) => vec![name],
        Names::Many(names) => names,
    })
}
