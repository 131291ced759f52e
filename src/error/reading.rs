//! Errors in opening an atlas and in asking it questions.

use std::fmt;

use serde::Serialize;

use super::{Front, Wording};

/// A question that an atlas cannot answer.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(tag = "code", rename_all = "camelCase")]
#[non_exhaustive]
pub enum QueryError {
    /// A number is not that of any document, cell or region.
    NoSuchNumber {
        /// What was asked for.
        what: &'static str,
        /// How many there are.
        count: usize,
    },
    /// A filter names a label, facet or value that the atlas lacks.
    NoSuchName {
        /// What was asked for.
        what: String,
        /// The name that was given.
        name: String,
        /// The names that there are.
        choices: Vec<String>,
    },
    /// The values to draw are not one for each cell.
    PlaneSize,
    /// More words are to be drawn than there are colours for.
    TooManyPlanes {
        /// The limit.
        most: usize,
    },
}

super::part_of_error!(QueryError, Query);

impl Wording for QueryError {
    fn word(&self, f: &mut fmt::Formatter, _: Front) -> fmt::Result {
        match self {
            Self::NoSuchNumber { what, count } => {
                write!(f, "no such {what}: give a whole number from 0 to below {count}")
            }
            Self::NoSuchName { what, name, choices } => write!(
                f,
                "this atlas has no {what} \"{name}\"; {}",
                match &choices[..] {
                    [] => "it has none to choose from".into(),
                    all => format!("choose from {}", all.join(", ")),
                }
            ),
            Self::PlaneSize => f.write_str("a plane needs one value for each cell"),
            Self::TooManyPlanes { most } => write!(f, "at most {most} words can be shown together"),
        }
    }
}

/// What is wrong with a part of an atlas file.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Damage {
    /// It is not there.
    Missing,
    /// It ends too soon.
    CutOff,
    /// Its bytes have changed.
    Checksum,
    /// It cannot be unpacked or decoded.
    Unreadable,
    /// Its lengths, ids or numbers do not fit the other parts.
    Contradiction,
}

impl Damage {
    /// The error for this damage to `part`.
    pub(crate) fn to(self, part: &str) -> super::Error {
        super::Error::Damaged { part: part.into(), damage: self }
    }

    pub(super) fn word(self, f: &mut fmt::Formatter, part: &str) -> fmt::Result {
        f.write_str("this atlas is damaged: its ")?;
        match part {
            "table" => f.write_str("table of sections"),
            "page" => f.write_str(part),
            _ => write!(f, "section \"{part}\""),
        }?;
        let damage = match self {
            Self::Missing => "is missing",
            Self::CutOff => "is cut off",
            Self::Checksum => "fails its checksum",
            Self::Unreadable => "cannot be read",
            Self::Contradiction => "contradicts the rest",
        };
        write!(f, " {damage}; download or build it again")
    }
}
