//! What an atlas records of the choices that made it, so that an update can keep them.
//!
//! The record is public. It therefore holds only names and words that the atlas publishes anyway,
//! and of every other choice only that it was made. A hash would not do, because anyone can hash
//! `status=draft` and compare.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::atlas::sections::{OptionalSection, Shape};
use crate::import::{self, Import};
use crate::settings::Settings;
use crate::{Atlas, Result};

/// The fields in each role that has any, by the key of the role's option.
pub type FieldsByRole = BTreeMap<String, Vec<String>>;

/// The section `choices`. Its fields are frozen.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Choices {
    /// How the input was read, unless the map descends from one that did not record that.
    pub input: Option<InputChoices>,
    /// The ignored words that occur in the published texts.
    pub stop_words: Vec<String>,
    /// Each of the owner's names for labels, with the number of labels that it replaces.
    pub label_names: BTreeMap<String, u32>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct InputChoices {
    /// The published fields.
    pub fields: FieldsByRole,
    /// The options that the owner gave and that reveal nothing, as a JSON object.
    stated: String,
    /// The key of each option that may name something private, and how many values it had.
    pub withheld: BTreeMap<String, u32>,
}

impl OptionalSection for Choices {
    const NAME: &str = "choices";
    const AT_ONCE: bool = false;

    fn is_sound(&self, _: Shape) -> bool {
        true
    }
}

impl Choices {
    /// What `atlas` records. The first release recorded nothing.
    pub fn of(atlas: &Atlas) -> Result<Self> {
        Ok(atlas.optional::<Self>()?.cloned().unwrap_or_default())
    }

    /// The choices that made `atlas`. Where its documents are those of a `reopened` map, the choices
    /// that made that one still stand behind them.
    pub fn new(
        settings: &Settings,
        import: &Import,
        atlas: &Atlas,
        reopened: Option<&Self>,
    ) -> Result<Self> {
        let mut input = match reopened {
            Some(reopened) => reopened.input.clone(),
            None => Some(InputChoices::new(&settings.input, import)),
        };
        if let (Some(input), [_, ..]) = (&mut input, &settings.only[..]) {
            input.withheld.insert("only".into(), 1);
        }
        let (index, analyzer) = (atlas.index()?, &atlas.about().analyzer);
        let mut stop_words = settings.map.stop_words.clone();
        stop_words.retain(|words| {
            let is_public =
                |word| analyzer.stem(word).is_none() || index.find(word, analyzer).is_some();
            !words.is_empty() && analyzer.tokens(words).all(|token| is_public(token.text))
        });
        let mut label_names = BTreeMap::new();
        let labels = import.collection.label_sizes().into_iter().map(|it| it.0);
        for label in labels.chain([""]) {
            let name = settings.map.label_names.get(label).map_or(label, String::as_str);
            let before = reopened.and_then(|it| it.label_names.get(label)).copied().unwrap_or(0);
            if name != label || before > 0 {
                *label_names.entry(name.to_owned()).or_default() +=
                    before + u32::from(name != label);
            }
        }
        Ok(Self { input, stop_words, label_names })
    }

    /// Puts the record in `atlas`, unless it says no more than the atlas does already.
    pub fn store(self, atlas: &mut Atlas) -> Result<()> {
        if self == Self::of(atlas)? { Ok(()) } else { atlas.set_optional(self) }
    }
}

impl InputChoices {
    fn new(options: &import::Options, Import { report, collection, .. }: &Import) -> Self {
        let mut fields = FieldsByRole::new();
        let mut stated = Map::new();
        for (role, names) in report.fields.roles() {
            if is_stated(options, role) {
                stated.insert(role.into(), as_option(names));
            }
            if !names.is_empty() {
                fields.insert(role.into(), names.into());
            }
        }
        let mut withheld = BTreeMap::from([("where".to_owned(), options.conditions.len() as u32)]);
        let is_public =
            |key: &String| fields.values().flatten().any(|it| it.eq_ignore_ascii_case(key));
        if !options.join.iter().all(is_public) {
            withheld.insert("join".into(), 1);
        } else if !options.join.is_empty() {
            stated.insert("join".into(), as_option(&options.join));
        }
        withheld.retain(|_, count| *count > 0);
        if !options.sheet.is_empty() && !report.sheets.is_empty() {
            // These are the sheets that were read, so a wildcard lets no further one in next term.
            let sheets = Vec::from_iter(BTreeSet::from_iter(report.sheets.iter().cloned()));
            stated.insert("sheet".into(), as_option(&sheets));
        }
        let mut phrases = options.phrases.clone();
        phrases.retain(|phrase, _| {
            let phrase = phrase.to_lowercase();
            collection.documents.iter().any(|it| it.prerequisites.to_lowercase().contains(&phrase))
        });
        if !phrases.is_empty() {
            stated.insert("phrases".into(), Value::from_iter(phrases));
        }
        Self { fields, stated: Value::from(stated).to_string(), withheld }
    }

    /// The options that the owner gave. One that only a later release knows is passed over.
    pub fn stated(&self) -> import::Options {
        let stated: Map<String, Value> = serde_json::from_str(&self.stated).unwrap_or_default();
        stated.into_iter().fold(Default::default(), |options, (key, it)| with(options, &key, it))
    }
}

/// Some fields as the value of an option.
fn as_option(names: &[String]) -> Value {
    match names {
        [] => import::Options::NONE.into(),
        [name] => name.as_str().into(),
        _ => names.into(),
    }
}

fn with(options: import::Options, key: &str, value: Value) -> import::Options {
    let mut json = serde_json::to_value(&options).unwrap_or_default();
    json[key] = value;
    serde_json::from_value(json).unwrap_or(options)
}

/// `options`, with these fields in their roles.
pub fn with_fields(options: &import::Options, fields: &FieldsByRole) -> import::Options {
    fields.iter().fold(options.clone(), |options, (role, it)| with(options, role, as_option(it)))
}

/// Whether the owner gave the option with this key.
pub fn is_stated(options: &import::Options, key: &str) -> bool {
    serde_json::to_value(options).is_ok_and(|it| !it[key].is_null())
}
