//! What an owner is asked before a map is updated, and told once it is made.

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;

use super::wording::listed;
use super::{Front, Wording};

/// A way in which an update may undo a choice that made the earlier map.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(tag = "code", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[non_exhaustive]
pub enum Question {
    /// The earlier map was made with an option that it could not record, and that is not given now.
    OptionWithheld {
        /// The option's key: `where`, `only` or `join`.
        option: String,
        /// How many values it had.
        earlier: usize,
        /// How many it has now.
        given: usize,
        /// How many documents are not on the earlier map.
        new: usize,
    },
    /// The filter lets many new documents in, and does not leave out what the earlier one did.
    FilterDiffers {
        /// How many documents are not on the earlier map.
        new: usize,
    },
    /// The earlier map does not say whether it left rows out, and many are new.
    ManyNewRows {
        /// How many documents are not on the earlier map.
        new: usize,
    },
    /// A field that the owner did not name would publish what the earlier map lacks.
    NewField {
        /// The field.
        field: String,
        /// The key of its role.
        role: &'static str,
    },
    /// The earlier map shows some labels under other names, and does not say who chose those.
    LabelsDiffer {
        /// Each such label of the input, with the name on the earlier map.
        names: BTreeMap<String, String>,
    },
}

impl Wording for Question {
    fn word(&self, f: &mut fmt::Formatter, front: Front) -> fmt::Result {
        let again = |key| {
            fmt::from_fn(move |f| match (front, key) {
                (Front::Library, _) => write!(f, "give {} again", front.option(key)),
                (Front::Command, "only") => f.write_str("give the settings file that selects them"),
                (Front::Command, _) => write!(f, "give --{key} again, or the settings file"),
                (Front::Page, "only") => f.write_str("load the settings that select them"),
                (Front::Page, _) => {
                    write!(f, "set {} again, or load your settings", front.option(key))
                }
            })
        };
        let are_new = |count: usize| match count {
            1 => "1 document is new".to_owned(),
            _ => format!("{count} documents are new"),
        };
        match self {
            Self::OptionWithheld { option, .. } if option == "join" => write!(
                f,
                "the earlier map joined its files on a private field, which it does not record; {}",
                again("join")
            ),
            Self::OptionWithheld { option, earlier, given, new } => {
                f.write_str("the earlier map kept only some rows")?;
                if *given > 0 {
                    write!(f, ", by {earlier} conditions where there are now {given}")?;
                }
                let key = if option == "only" { "only" } else { "where" };
                write!(f, ", and does not record which. {}; {}", are_new(*new), again(key))
            }
            Self::FilterDiffers { new } => write!(
                f,
                "{}, and {} does not leave out the rows that the earlier map left out; check that \
                 it is the same one",
                are_new(*new),
                front.option("where")
            ),
            Self::ManyNewRows { new } => write!(
                f,
                "{}, and the earlier map is too old to say whether it left rows out; if it did, \
                 {} or its settings file must leave them out again",
                are_new(*new),
                front.option("where")
            ),
            Self::NewField { field, role } => {
                write!(
                    f,
                    "the field {field:?} would be published, and the earlier map lacks what it holds"
                )?;
                let option = front.option(role);
                match front {
                    Front::Page => Ok(()),
                    _ => {
                        write!(f, "; to keep it private, set {option} to \"none\" or another field")
                    }
                }
            }
            Self::LabelsDiffer { names } => {
                let pairs = names.iter().map(|(label, name)| format!("{label:?} as {name:?}"));
                write!(f, "the earlier map shows {}", Vec::from_iter(pairs).join(", "))?;
                match front {
                    Front::Library => write!(f, "; {} keeps that", front.option("labelNames")),
                    Front::Command => {
                        f.write_str("; [map.labelNames] in a settings file keeps that")
                    }
                    Front::Page => Ok(()),
                }
            }
        }
    }
}

/// Says that `questions` stop an update, and how to go on.
pub(super) fn word_questions(
    f: &mut fmt::Formatter,
    questions: &[Question],
    front: Front,
) -> fmt::Result {
    writeln!(f, "this update may undo choices that made the earlier map:")?;
    questions.iter().try_for_each(|it| writeln!(f, "  - {}", it.worded(front)))?;
    match front {
        Front::Page => f.write_str("Answer that under Check"),
        _ => write!(f, "To publish it as it is, add {}", front.option("acceptChanges")),
    }
}

/// Something that the owner should know of a map that was made all the same.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(tag = "code", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[non_exhaustive]
pub enum Notice {
    /// A name is given for a label that no document has.
    UnknownLabelName {
        /// That label.
        label: String,
        /// The label of the input that is most like it.
        nearest: Option<String>,
    },
    /// A label that had the owner's name on the earlier map is not recognised in the input.
    LabelNameLost {
        /// The owner's name.
        name: String,
    },
    /// No region gets one of the owner's names.
    RegionNameLost {
        /// The owner's name.
        name: String,
        /// The generated name that it was to replace, if nothing else is known of its region.
        generated: Option<String>,
    },
    /// One of the owner's names is on a region that may hold other subjects than they named.
    RegionNamed {
        /// The owner's name.
        name: String,
        /// How many documents the region holds.
        documents: usize,
        /// The titles of a few.
        examples: Vec<String>,
        /// How much it has in common with the region that was named, if that is known.
        percent_shared: Option<u32>,
    },
    /// The earlier map published a field that the input no longer gives.
    FieldGone {
        /// The field.
        field: String,
    },
    /// Words that the earlier map ignored are not ignored now.
    WordsNotIgnored {
        /// Those words.
        words: Vec<String>,
    },
    /// The documents have changed, and the year is still that of the earlier map.
    SameYear {
        /// The year.
        year: String,
    },
}

impl Wording for Notice {
    fn word(&self, f: &mut fmt::Formatter, front: Front) -> fmt::Result {
        match self {
            Self::UnknownLabelName { label, nearest } => {
                write!(f, "No document has the label {label:?}, so your name for it is not used")?;
                nearest.iter().try_for_each(|it| write!(f, "; the nearest is {it:?}"))
            }
            Self::LabelNameLost { name } => write!(
                f,
                "A label that the earlier map showed as {name:?} has none of its documents any \
                 more; if it is still in use, name it again"
            ),
            Self::RegionNameLost { name, generated: Some(generated) } => {
                write!(f, "No region is called {generated:?}, so none is renamed to {name:?}")
            }
            Self::RegionNameLost { name, .. } => write!(
                f,
                "The region that you named {name:?} is not on this map: no region holds much the \
                 same documents"
            ),
            Self::RegionNamed { name, documents, examples, percent_shared } => {
                let examples = listed(examples);
                write!(f, "{name:?} names a region of {documents} documents, such as {examples}")?;
                percent_shared.iter().try_for_each(|it| {
                    write!(f, ". It has only {it}% in common with the region that you named")
                })
            }
            Self::FieldGone { field } => {
                write!(f, "The earlier map published the field {field:?}, and this one does not")
            }
            Self::WordsNotIgnored { words } => {
                write!(f, "The earlier map ignored {}, and this one does not", listed(words))
            }
            Self::SameYear { year } => write!(
                f,
                "The year is still {year:?}, as on the earlier map; {} changes it",
                front.option("year")
            ),
        }
    }
}
