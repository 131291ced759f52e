//! Faults in the choice of fields.

use std::fmt;

use serde::Serialize;

use crate::error::{Front, Wording, listed};
use crate::import::preview::Preview;

/// Why the fields cannot be given their roles.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(tag = "code", rename_all = "camelCase")]
#[non_exhaustive]
pub enum FieldFault {
    /// An option names a field that the input lacks.
    NoSuchField {
        /// The option's key.
        option: &'static str,
        /// The name that was given.
        field: String,
        /// The names that there are.
        choices: Vec<String>,
    },
    /// No field looks like a text.
    NoText {
        /// The names that there are.
        choices: Vec<String>,
    },
    /// Several fields could equally be the text.
    TossUp {
        /// The fields in question.
        candidates: Vec<Preview>,
    },
}

impl Wording for FieldFault {
    fn word(&self, f: &mut fmt::Formatter, front: Front) -> fmt::Result {
        let text = front.option("text");
        match self {
            Self::NoSuchField { option, field, choices } => write!(
                f,
                "there is no field {field:?} for {}; choose among {}",
                front.option(option),
                listed(choices)
            ),
            Self::NoText { choices } => write!(
                f,
                "found no field with descriptions or other text; add one, or name one with {text} \
                 among {}",
                listed(choices)
            ),
            Self::TossUp { candidates } => {
                write!(f, "cannot tell which field holds the text; name one or more with {text}:")?;
                candidates.iter().try_for_each(|it| {
                    write!(f, "\n  {}  ({})", front.choice("text", &it.name), it.example)
                })
            }
        }
    }
}
