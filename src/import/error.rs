//! Why an import gave no collection.

use serde::Serialize;

use super::Preview;
use super::table::Table;

/// A failed import, worded for the owner of the files.
#[derive(Debug, Clone, PartialEq, Serialize, thiserror::Error)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "ImportError"))]
pub enum Error {
    /// A file cannot be read, or is past a limit.
    #[error("{file}: {cause}")]
    File {
        /// Its name.
        file: String,
        /// What is wrong and where, and the remedy.
        cause: String,
    },
    /// The files were read, but the fields or records asked for are not in them.
    #[error("{cause}")]
    Fields {
        /// What is wrong, and the remedy.
        cause: String,
        /// The fields that there are.
        #[cfg_attr(target_arch = "wasm32", tsify(type = "FieldPreview[]"))]
        available: Vec<Preview>,
    },
    /// Several fields could equally be the text. Name one or more in the options and read again.
    #[error("{files}: cannot tell which field holds the text; name one or more with --text:{}", list(.candidates))]
    TossUp {
        /// The input's name.
        files: String,
        /// The fields in question.
        #[cfg_attr(target_arch = "wasm32", tsify(type = "FieldPreview[]"))]
        candidates: Vec<Preview>,
        /// The fields that there are.
        #[cfg_attr(target_arch = "wasm32", tsify(type = "FieldPreview[]"))]
        available: Vec<Preview>,
    },
}

impl Error {
    pub(super) fn file(file: &str, cause: impl Into<String>) -> Self {
        Self::File { file: file.to_owned(), cause: cause.into() }
    }

    pub(super) fn fields(table: &Table, cause: String) -> Self {
        Self::Fields { cause: format!("{}: {cause}", table.name), available: table.previews() }
    }
}

fn list(fields: &[Preview]) -> String {
    fields.iter().map(|it| format!("\n  --text {:?}  ({})", it.name, it.example)).collect()
}
