//! `--vectors` and `--embed`: where the embeddings that lay out a map come from.

mod hub;
mod model;
mod npy;

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use anyhow::{Context, Result, bail, ensure};
use hexatlas::atlas::build::EmbedTexts;
use hexatlas::import::{Import, Report};
use hexatlas::internal::embed::Embedder;
use ndarray::{Array2, Axis};

const DEFAULT_MODEL: &str = "sentence-transformers/all-MiniLM-L6-v2";

/// The choice of embeddings. With neither option, documents are compared by their words.
#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct VectorOptions {
    /// Lay the map out by your own embeddings: a NumPy file with a row for each record, or a field
    #[arg(long, value_name = "FILE.npy | FIELD", help_heading = "Map")]
    vectors: Option<String>,
    /// Lay the map out by meaning, with a BERT model from Hugging Face or in a folder [default:
    /// sentence-transformers/all-MiniLM-L6-v2]
    #[arg(long, value_name = "MODEL", help_heading = "Map", conflicts_with = "vectors")]
    #[arg(num_args = 0..=1, default_missing_value = DEFAULT_MODEL, value_parser = model_name)]
    embed: Option<String>,
    /// The model, once it has embedded the documents.
    #[arg(skip)]
    model: OnceLock<Arc<Embedder>>,
}

impl VectorOptions {
    /// Whether either option was given.
    pub fn are_given(&self) -> bool {
        self.vectors.is_some() || self.embed.is_some()
    }

    /// The field of the input that holds the embeddings, if that is what `--vectors` names.
    pub fn field(&self) -> Option<String> {
        let is_file = |path: &Path| {
            let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
            extension == "npy" || extension == "npz" || path.is_file()
        };
        self.vectors.clone().filter(|name| !is_file(Path::new(name)))
    }

    /// A row for each document read from `inputs`, if embeddings were asked for.
    pub fn rows(&self, inputs: &[PathBuf], import: &Import) -> Result<Option<Array2<f32>>> {
        Ok(Some(match (import.vector_matrix(), &self.vectors, &self.embed) {
            (Some(rows), ..) => rows,
            (_, Some(file), _) => npy::read(Path::new(file))
                .and_then(|rows| line_up(rows, inputs, import))
                .with_context(|| file.clone())?,
            (.., Some(name)) => {
                let (model, rows) = model::embed(name, &import.collection)
                    .with_context(|| format!("cannot use the model {name}"))?;
                self.model.get_or_init(|| Arc::new(model));
                rows
            }
            _ => return Ok(None),
        }))
    }

    /// The model that made [`Self::rows`], if one did.
    pub fn model(&self) -> Option<Box<EmbedTexts<'static>>> {
        let model = Arc::clone(self.model.get()?);
        Some(Box::new(move |texts: &[String]| model.embed(texts, |_| ())))
    }
}

fn model_name(name: &str) -> Result<String> {
    // The value is optional, so `--embed courses.csv` would swallow an input.
    if Path::new(name).is_file() {
        bail!("this is a file, and a model is a name or a folder; put --embed after the inputs");
    }
    Ok(name.to_owned())
}

/// The rows of the documents, out of a row for each document or for each record that was read.
fn line_up(rows: Array2<f32>, inputs: &[PathBuf], import: &Import) -> Result<Array2<f32>> {
    ensure!(
        inputs.is_sorted(),
        "the inputs are read in the order of their names; list them and stack their rows in that \
         order, or keep the vectors in a field"
    );
    let Report { records, skipped, merged, .. } = &import.report;
    let (found, documents) = (rows.nrows(), &import.collection.documents.len());
    let expected = match &import.positions {
        _ if found == *documents => return Ok(rows),
        Some(positions) if found == *records => return Ok(rows.select(Axis(0), positions)),
        _ if records == documents => format!("{records} rows, one for each record"),
        positions => format!(
            "{}{documents} rows, one for each document that is left of the {records} records after \
             {} were skipped and {} merged (`hexatlas inspect --all` lists them)",
            positions
                .as_ref()
                .map_or(String::new(), |_| format!("{records} rows, one for each record, or ")),
            skipped.len(),
            merged.len(),
        ),
    };
    bail!("it has {found} rows; give {expected}, in the order of the input")
}
