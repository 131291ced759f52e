//! Why an import gave no collection.

use std::fmt;

use serde::Serialize;

use super::faults::Fault;
use super::preview::Preview;
use super::table::Table;
use crate::error::{Front, Wording};

/// A failed import. It displays in a programmer's terms; [`Wording`] gives it in another front's.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Error {
    /// The file or files, and the sheet or row if only one is at fault.
    pub place: String,
    /// What was found there.
    #[serde(flatten)]
    pub fault: Box<Fault>,
    /// The fields that there are, if the files could be read.
    pub available: Vec<Preview>,
}

impl Error {
    /// A fault that keeps a file from being read.
    pub fn file(place: &str, fault: impl Into<Fault>) -> Self {
        Self { place: place.to_owned(), fault: Box::new(fault.into()), available: Vec::new() }
    }

    /// A fault that the owner may mend by choosing among the fields of `table`.
    pub(super) fn fields(table: &Table, fault: impl Into<Fault>) -> Self {
        Self { available: table.previews(), ..Self::file(&table.name, fault) }
    }
}

impl Wording for Error {
    fn word(&self, f: &mut fmt::Formatter, front: Front) -> fmt::Result {
        write!(f, "{}: {}", self.place, self.fault.worded(front))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.word(f, Front::Library)
    }
}

impl std::error::Error for Error {}
