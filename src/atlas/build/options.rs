//! The choices that an owner has in making an atlas.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::Result;
use crate::atlas::regions::{OwnNames, RegionDocuments};
use crate::som::Lattice;
use crate::text::Language;

/// A recipe other than the usual one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum Preset {
    /// The report's: counts of the 300 terms with most information gain, the online rule, no blending
    #[serde(rename = "1999")]
    #[cfg_attr(feature = "cli", value(name = "1999"))]
    Report,
}

/// How to make an atlas. The command line, settings files and JavaScript share these names.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args), group(skip))]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct BuildOptions {
    /// The heading of the page
    #[cfg_attr(feature = "cli", arg(long, value_name = "TEXT"))]
    pub heading: Option<String>,
    /// The catalog year, shown beside the heading
    #[cfg_attr(feature = "cli", arg(long, value_name = "TEXT"))]
    #[serde(deserialize_with = "text_or_number")]
    pub year: Option<String>,
    /// A sentence or two for readers
    #[cfg_attr(feature = "cli", arg(long, value_name = "TEXT"))]
    pub note: Option<String>,
    /// What a document is called, as "paper" or "thesis/theses" (default: course, or document)
    #[cfg_attr(feature = "cli", arg(long, value_name = "WORD"))]
    pub noun: Option<String>,
    /// What a label is called, as "department" or "category/categories" (default: from its field)
    #[cfg_attr(feature = "cli", arg(long, value_name = "WORD"))]
    pub label_noun: Option<String>,
    /// The language of the texts, as a code or an English name (default: detected)
    #[cfg_attr(feature = "cli", arg(long))]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
    pub language: Option<Language>,
    /// Words that neither shape the map nor name its regions; search still finds them
    #[cfg_attr(
        feature = "cli",
        arg(long = "stop-word", value_name = "WORD", value_delimiter = ',')
    )]
    pub stop_words: Vec<String>,
    /// The seed; the same input, options and seed give the same map (default: 0)
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    pub seed: Option<u32>,
    /// Rows of cells (default: about 7√N cells in all)
    #[cfg_attr(feature = "cli", arg(long, value_name = "R"))]
    pub rows: Option<u32>,
    /// Cells in a row
    #[cfg_attr(feature = "cli", arg(long, value_name = "C"))]
    pub cols: Option<u32>,
    /// Follow another recipe
    #[cfg_attr(feature = "cli", arg(long, value_enum))]
    pub preset: Option<Preset>,
    /// Map by only the N terms with most information gain about the labels
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    pub select: Option<usize>,
    /// Map by N clusters, each of terms that spread over the labels alike
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    pub clusters: Option<usize>,
    /// The name to show for each label of the input that should have another
    #[cfg_attr(feature = "cli", arg(skip))]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Record<string, string>"))]
    pub label_names: BTreeMap<String, String>,
    /// The name to show for each generated region name that should be another
    #[cfg_attr(feature = "cli", arg(skip))]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Record<string, string>"))]
    pub region_names: BTreeMap<String, String>,
    /// What the region behind each of those names held, so that the name follows its documents
    #[cfg_attr(feature = "cli", arg(skip))]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Record<string, RegionDocuments>"))]
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub region_documents: BTreeMap<String, RegionDocuments>,
}

impl BuildOptions {
    pub(crate) fn own_names(&self) -> OwnNames {
        OwnNames { names: self.region_names.clone(), documents: self.region_documents.clone() }
    }

    /// The lattice for `documents` documents. Where only one side is given, the other follows; where
    /// neither is, an `earlier` lattice is kept.
    pub(super) fn lattice(&self, documents: usize, earlier: Option<Lattice>) -> Result<Lattice> {
        match earlier {
            Some(lattice) if self.rows.is_none() && self.cols.is_none() => Ok(lattice),
            _ => Lattice::sized(self.rows, self.cols, Lattice::usual_cells(documents)),
        }
    }
}

/// A year is as often typed without quotes as with them.
fn text_or_number<'de, D: serde::Deserializer<'de>>(from: D) -> Result<Option<String>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "expected a string or a whole number")]
    enum Year {
        Text(String),
        Number(u32),
    }
    Ok(Option::deserialize(from)?.map(|year| match year {
        Year::Text(text) => text,
        Year::Number(number) => number.to_string(),
    }))
}

/// The singular and plural in "thesis/theses", or of a regular English noun.
pub(super) fn noun_forms(noun: &str) -> [String; 2] {
    let noun = noun.trim();
    match (noun.split_once('/'), noun.strip_suffix('y')) {
        (Some((one, many)), _) => [one.trim().into(), many.trim().into()],
        (_, Some(stem)) if !stem.ends_with(['a', 'e', 'o', 'u']) => {
            [noun.into(), format!("{stem}ies")]
        }
        _ if noun.ends_with(['s', 'x']) => [noun.into(), format!("{noun}es")],
        _ => [noun.into(), format!("{noun}s")],
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plurals_are_regular_unless_given() {
        let plurals =
            ["faculty", "essay", "class", "thesis / theses"].map(|it| noun_forms(it)[1].clone());
        assert_eq!(plurals, ["faculties", "essays", "classes", "theses"]);
    }

    #[test]
    fn one_side_of_the_lattice_is_enough() {
        let lattice =
            BuildOptions { rows: Some(10), ..Default::default() }.lattice(900, None).unwrap();
        assert_eq!((lattice.rows(), lattice.cols()), (10, 21));
        assert!(BuildOptions { cols: Some(0), ..Default::default() }.lattice(900, None).is_err());
    }
}
