//! The settings file: an owner's choices as TOML, shared by the studio and the command line.

use std::borrow::Cow;

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::Result;
use crate::atlas::build::BuildOptions;
use crate::error::{BuildError, FileError};
use crate::ids::DocId;
use crate::import::{self, Import, Report};

/// Words that say what a label is, where the name of its field holds one.
const LABEL_NOUNS: [&str; 14] = [
    "faculty",
    "department",
    "school",
    "college",
    "division",
    "institute",
    "subject",
    "discipline",
    "programme",
    "program",
    "category",
    "topic",
    "genre",
    "newsgroup",
];

/// Everything that decides what map some files become.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct Settings {
    /// The ids of the documents to map. With none, all are mapped.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub only: Vec<String>,
    /// How to read the files.
    #[serde(default)]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "ImportOptions"))]
    pub input: import::Options,
    /// How to make the atlas.
    #[serde(default)]
    pub map: BuildOptions,
}

impl Settings {
    /// Reads a settings file. An unknown key is an error that lists the known ones.
    pub fn parse(bytes: &[u8]) -> Result<Self> {
        let text = str::from_utf8(bytes).map_err(|_| FileError::SettingsEncoding)?;
        toml::from_str(text).map_err(|error| {
            let before = error.span().and_then(|it| text.get(..it.start)).unwrap_or_default();
            FileError::BadSettings {
                line: before.split('\n').count(),
                cause: error.message().into(),
            }
            .into()
        })
    }

    /// The text of a settings file.
    pub fn to_toml(&self) -> String {
        let body = toml::to_string_pretty(self).expect("settings are strings, numbers and tables");
        format!(
            "# Load these in the studio, or give them to `hexatlas build --settings`.\n\n{body}"
        )
    }

    /// These settings, with each option that `flags` gives in place of their own.
    pub fn overridden_by(self, flags: &Self) -> Self {
        let json = |settings: &Self| serde_json::to_value(settings).unwrap_or_default();
        let mut merged = json(&self);
        overlay(&mut merged, &json(flags), &json(&Self::default()));
        serde_json::from_value(merged).expect("every value comes from valid settings")
    }

    /// The part of an import that is to be mapped.
    pub fn select<'a>(&self, import: &'a Import) -> Result<Cow<'a, Import>> {
        if self.only.is_empty() {
            return Ok(Cow::Borrowed(import));
        }
        let wanted: FxHashSet<&String> = self.only.iter().collect();
        let documents = import.collection.documents.iter().enumerate();
        let kept: Vec<DocId> =
            documents.filter(|it| wanted.contains(&it.1.id)).map(|it| DocId::at(it.0)).collect();
        if kept.is_empty() {
            return Err(BuildError::NoneSelected { example: self.only[0].clone() }.into());
        }
        Ok(Cow::Owned(Import {
            collection: import.collection.subset(&kept),
            report: import.report.clone(),
            positions: import.positions.as_ref().map(|all| pick(all, &kept)),
            vectors: import.vectors.as_ref().map(|all| pick(all, &kept)),
        }))
    }

    /// The options for mapping what `report` describes, with nouns that suit it where the owner gave
    /// none.
    pub fn build_options(&self, report: &Report) -> BuildOptions {
        let mut options = self.map.clone();
        let noun = if report.running_text { "document" } else { "course" };
        let is_catalog = options.noun.get_or_insert_with(|| noun.into()).starts_with("course");
        let field = report.fields.label.as_deref().unwrap_or_default().to_lowercase();
        let field = field.replace("dept", "department");
        let named = LABEL_NOUNS.into_iter().find(|noun| field.contains(noun));
        let usual = if is_catalog { "faculty" } else { "group" };
        options.label_noun.get_or_insert_with(|| named.unwrap_or(usual).into());
        options
    }
}

fn pick<T: Clone>(all: &[T], kept: &[DocId]) -> Vec<T> {
    kept.iter().map(|it| all[it.index()].clone()).collect()
}

/// Copies into `base` every value of `over` that differs from `unset`.
fn overlay(base: &mut Value, over: &Value, unset: &Value) {
    match over {
        _ if over == unset => {}
        Value::Object(entries) => {
            entries.iter().for_each(|(key, it)| overlay(&mut base[key], it, &unset[key]));
        }
        _ => *base = over.clone(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TYPED: &str = "\u{feff}only = ['a']\r\n[input]\r\ntext = 'Summary'\r\nwhere = ['level<3']\r\n\
        [map]\r\nyear = 2027\r\nseed = 4\r\nlanguage = 'de'\r\n[map.regionNames]\r\n'C++ \"x\"' = 'Code'";

    fn typed() -> Settings {
        Settings::parse(TYPED.as_bytes()).unwrap()
    }

    #[test]
    fn a_file_as_people_type_it_survives_saving() {
        let settings = typed();
        assert_eq!(settings.input.text, ["Summary"]);
        assert_eq!(settings.map.year.as_deref(), Some("2027"));
        assert_eq!(Settings::parse(settings.to_toml().as_bytes()), Ok(settings));
        assert_eq!(Settings::parse(b""), Ok(Settings::default()));
    }

    #[test]
    fn a_misspelt_key_is_refused_with_its_line_and_the_choices() {
        for (text, line, choice) in [
            ("[imput]", "line 1", "`input`"),
            ("[input]\ntxt = 'a'", "line 2", "`text`"),
            ("[map]\n\nstop_words = []", "line 3", "`stopWords`"),
        ] {
            let error = Settings::parse(text.as_bytes()).unwrap_err().to_string();
            assert!(error.starts_with(line) && error.contains(choice), "{error}");
        }
    }

    #[test]
    fn flags_replace_only_what_they_give() {
        let mut flags = Settings::default();
        flags.input.text = vec!["Aims".into(), "Content".into()];
        flags.input.label = Some("School".into());
        flags.map.seed = Some(0);
        let mut expected = typed();
        (expected.input.text, expected.input.label) =
            (flags.input.text.clone(), flags.input.label.clone());
        expected.map.seed = Some(0);
        assert_eq!(typed().overridden_by(&flags), expected);
    }

    #[test]
    fn nouns_follow_the_input_unless_given() {
        let nouns = |running_text, label: &str, noun: Option<&str>| {
            let mut report = Report { running_text, ..Default::default() };
            report.fields.label = Some(label.into());
            let mut settings = Settings::default();
            settings.map.noun = noun.map(String::from);
            let options = settings.build_options(&report);
            format!("{} {}", options.noun.unwrap(), options.label_noun.unwrap())
        };
        assert_eq!(nouns(false, "ACAD_GROUP", None), "course faculty");
        assert_eq!(nouns(false, "Dept Code", None), "course department");
        assert_eq!(nouns(true, "folder", None), "document group");
        assert_eq!(nouns(false, "venue", Some("paper")), "paper group");
    }
}
