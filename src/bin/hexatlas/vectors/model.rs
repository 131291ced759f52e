//! Finds a model, in a folder or on the hub, and runs it.

use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Context, Result};
use hexatlas::Collection;
use hexatlas::internal::embed::Embedder;
use ndarray::Array2;

use super::hub::Repository;
use crate::progress::Meter;
use crate::terminal::say;

/// The model with this folder or name, and its embeddings of `collection`.
pub fn embed(name: &str, collection: &Collection) -> Result<(Embedder, Array2<f32>)> {
    let embedder = load(name)?;
    say!("Embedding with {name}");
    let mut meter = Meter::new();
    let rows = embedder.embed_documents(collection, |done| meter.show("Embedding texts", done))?;
    Ok((embedder, rows))
}

fn load(name: &str) -> Result<Embedder> {
    let folder = Path::new(name);
    if folder.is_dir() {
        return Embedder::load(|file| read(&folder.join(file)));
    }
    let repository = Repository::open(name)?;
    Embedder::load(|file| read(&repository.fetch(file)?))
}

fn read(path: &Path) -> Result<Option<Vec<u8>>> {
    match std::fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        bytes => bytes.map(Some).with_context(|| format!("cannot read {}", path.display())),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(serde::Deserialize)]
    struct Case {
        text: String,
        times: usize,
        start: Vec<f32>,
    }

    /// Downloads the model unless it is cached. tests/reference/minilm.py wrote the values.
    #[test]
    fn the_default_model_agrees_with_onnx_runtime_whatever_else_is_in_the_batch() {
        let reference = include_str!("../../../../tests/reference/minilm.json");
        let cases: Vec<Case> = serde_json::from_str(reference).unwrap();
        let texts: Vec<String> = cases.iter().map(|it| it.text.repeat(it.times)).collect();
        let embedder = load(super::super::DEFAULT_MODEL).unwrap();
        let vectors = embedder.embed(&texts, |_| ()).unwrap();
        assert_eq!(vectors.dim(), (4, 384));
        for (case, vector) in cases.iter().zip(vectors.rows()) {
            let errors = case.start.iter().zip(vector).map(|(a, b)| (a - b).abs());
            assert!(errors.sum::<f32>() < 1e-4 * case.start.len() as f32, "{}", case.text);
        }
        let others = embedder.embed(&[&texts[1], " ", &texts[1]], |_| ()).unwrap();
        assert!(others.row(0) == vectors.row(1) && others.row(2) == vectors.row(1));
        assert!(others.row(1).iter().all(|&it| it == 0.0));
    }
}
