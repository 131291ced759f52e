//! Errors in loading an embedding model.

use std::fmt;

use serde::Serialize;

use super::{Front, Wording};

/// Why an embedding model cannot be run.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(tag = "code", rename_all = "camelCase")]
#[non_exhaustive]
pub enum ModelError {
    /// The model lacks a file.
    ModelFileMissing {
        /// The file's name.
        file: String,
    },
    /// One of the model's files cannot be parsed.
    ModelFileUnusable {
        /// The file's name.
        file: String,
        /// What the parser says.
        cause: String,
    },
    /// The model is of a kind that hexatlas does not run.
    UnsupportedModel {
        /// The setting that shows it.
        setting: &'static str,
        /// That setting's value.
        found: String,
    },
}

super::part_of_error!(ModelError, Model);

impl Wording for ModelError {
    fn word(&self, f: &mut fmt::Formatter, front: Front) -> fmt::Result {
        match self {
            Self::ModelFileMissing { file } => write!(
                f,
                "it has no {file}; choose a model with config.json, tokenizer.json and \
                 model.safetensors"
            ),
            Self::ModelFileUnusable { file, cause } => {
                write!(f, "its {file} cannot be used ({cause}); get the file again")
            }
            Self::UnsupportedModel { setting, found } => write!(
                f,
                "it has the {setting} {found}, and hexatlas runs only plain BERT models, such as \
                 the MiniLM ones; choose one of those, or compute the embeddings with another \
                 tool and pass them to {}",
                front.option("vectors")
            ),
        }
    }
}
