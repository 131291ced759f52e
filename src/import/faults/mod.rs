//! What can be wrong with the input, as data: what was found and what would mend it.
//!
//! A fault either stops the import or explains a note in the report. A variant's name, in camel
//! case, is its `code` in JavaScript, so it must not change, and no two kinds may share one.

mod documents;
mod fields;
mod tables;

use std::fmt;

pub use documents::DocumentFault;
pub use fields::FieldFault;
use serde::Serialize;
pub use tables::{Limit, TableFault};

use crate::error::{Front, Wording};

/// A fault of any kind.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Fault {
    /// A fault of a file as such, or of a table or its records.
    Table(TableFault),
    /// A fault of a file of running text, or of an archive.
    Document(DocumentFault),
    /// A fault in the choice of fields.
    Field(FieldFault),
}

impl From<TableFault> for Fault {
    fn from(fault: TableFault) -> Self {
        Self::Table(fault)
    }
}

impl From<DocumentFault> for Fault {
    fn from(fault: DocumentFault) -> Self {
        Self::Document(fault)
    }
}

impl From<FieldFault> for Fault {
    fn from(fault: FieldFault) -> Self {
        Self::Field(fault)
    }
}

impl Wording for Fault {
    fn word(&self, f: &mut fmt::Formatter, front: Front) -> fmt::Result {
        match self {
            Self::Table(fault) => fault.word(f, front),
            Self::Document(fault) => fault.word(f, front),
            Self::Field(fault) => fault.word(f, front),
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.word(f, Front::Library)
    }
}
