//! Sentence embeddings from a BERT model, in the files that sentence-transformers saves.
//!
//! The matrix kernels are chosen for the processor, so the last digits vary between machines. They
//! do not vary with the number of threads.

mod bert;
#[cfg(target_arch = "x86_64")]
mod fixed;
mod layers;
mod settings;
mod weights;

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;

use ndarray::{Array1, Array2, ArrayView2, Axis, s};
use rustc_hash::FxHashMap;
use tokenizers::{EncodeOptions, Tokenizer, TruncationParams};

use crate::error::ModelError;
use crate::{Collection, Document, Error, Result, parallel};
use bert::{Bert, Scratch};
use settings::{Pooling, Settings};

/// The tokens that go through the model together: enough to repay fetching each weight from
/// memory, and few enough for their states to stay in the cache.
const BATCH_TOKENS: usize = 384;

/// Turns texts into vectors of unit length whose cosine says how close they are in meaning.
pub struct Embedder {
    settings: Settings,
    tokenizer: Tokenizer,
    bert: Bert,
}

impl Embedder {
    /// Loads a model. `read` gives the content of one of its files, or `None` if it has no such
    /// file. The weights are asked for last, so an unusable model is refused before they are fetched.
    pub fn load<E: From<Error>>(
        mut read: impl FnMut(&str) -> Result<Option<Vec<u8>>, E>,
    ) -> Result<Self, E> {
        let settings = Settings::read(&mut read)?;
        let tokenizer = tokenizers::from_bytes(required(&mut read, "tokenizer.json")?)
            .map_err(|cause| unreadable("tokenizer.json", cause))?;
        let bert = Bert::new(&settings.shape, &required(&mut read, weights::FILE)?)?;
        Ok(Self { settings, tokenizer, bert })
    }

    /// A row for each document, from its title and text. A copy shares its original's row.
    pub fn embed_documents(
        &self,
        collection: &Collection,
        progress: impl FnMut(f32),
    ) -> Result<Array2<f32>> {
        let documents = &collection.documents;
        let text = |document: &Document| {
            let original = document.same_as.and_then(|it| documents.get(it.index()));
            let Document { title, text, .. } = original.unwrap_or(document);
            let glue = if title.is_empty() || text.is_empty() { "" } else { ". " };
            format!("{title}{glue}{text}")
        };
        self.embed(&Vec::from_iter(documents.iter().map(text)), progress)
    }

    /// A row for each text, which is cut at the model's maximum length; zeros for a blank one.
    /// `progress` hears the share of the work that is done.
    pub fn embed(
        &self,
        texts: &[impl AsRef<str> + Sync],
        mut progress: impl FnMut(f32),
    ) -> Result<Array2<f32>> {
        let tokens = parallel::map(texts.len(), |it| self.tokens(texts[it].as_ref()));
        let tokens = tokens.into_iter().collect::<Result<Vec<_>>>()?;
        let mut rows: FxHashMap<&[u32], Vec<usize>> = FxHashMap::default();
        for (row, tokens) in tokens.iter().enumerate().filter(|it| !it.1.is_empty()) {
            rows.entry(tokens).or_default().push(row);
        }
        let mut distinct: Vec<&[u32]> = rows.keys().copied().collect();
        distinct.sort_by_key(|tokens| rows[tokens][0]);

        let mut vectors = Array2::zeros((texts.len(), self.settings.shape.hidden_size));
        let (mut done, total) = (0, distinct.iter().map(|it| it.len()).sum::<usize>());
        self.run(&batches(&distinct), |tokens, vector| {
            rows[tokens].iter().for_each(|&row| vectors.row_mut(row).assign(&vector));
            done += tokens.len();
            progress(done as f32 / total as f32);
        });
        Ok(vectors)
    }

    fn tokens(&self, text: &str) -> Result<Vec<u32>> {
        let Settings { shape, max_tokens, lower_case, .. } = &self.settings;
        let text = if *lower_case { &text.trim().to_lowercase() } else { text.trim() };
        if text.is_empty() {
            return Ok(Vec::new());
        }
        let options = EncodeOptions::default()
            .without_padding()
            .with_truncation(TruncationParams::new(*max_tokens));
        let encodings = self.tokenizer.encode(text, &options).wait();
        let encodings = encodings.map_err(|cause| unreadable("tokenizer.json", cause))?;
        let tokens: Vec<u32> = encodings.iter().flat_map(|it| it.ids()).copied().collect();
        if tokens.len() > *max_tokens || tokens.iter().any(|&it| it as usize >= shape.vocab_size) {
            return Err(unreadable("tokenizer.json", "it does not fit config.json"));
        }
        Ok(tokens)
    }

    /// Embeds `batches` on every core, and calls `finished` on this thread with each text's vector.
    fn run(&self, batches: &[&[&[u32]]], mut finished: impl FnMut(&[u32], Array1<f32>)) {
        let next = AtomicUsize::new(0);
        let work = |sender: mpsc::Sender<_>| {
            let mut scratch = Scratch::default();
            while let Some(batch) = batches.get(next.fetch_add(1, Ordering::Relaxed)) {
                let mut states = self.bert.states(batch, &mut scratch);
                for &tokens in *batch {
                    let vector = pool(self.settings.pooling, states.slice(s![..tokens.len(), ..]));
                    states.slice_collapse(s![tokens.len().., ..]);
                    if sender.send((tokens, vector)).is_err() {
                        return;
                    }
                }
            }
        };
        std::thread::scope(|scope| {
            let (sender, receiver) = mpsc::channel();
            for sender in std::iter::repeat_n(sender, parallel::threads().min(batches.len())) {
                // A core to each batch never waits. In a pool of one, a product is not split again.
                let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build();
                scope.spawn(|| pool.expect("a thread can be started").install(|| work(sender)));
            }
            receiver.into_iter().for_each(|(tokens, vector)| finished(tokens, vector));
        });
    }
}

/// Cuts `texts` into runs that each just reach [`BATCH_TOKENS`].
fn batches<'a>(texts: &'a [&'a [u32]]) -> Vec<&'a [&'a [u32]]> {
    let mut tokens = 0;
    let is_last = |text: &&[u32]| {
        tokens += text.len();
        let is_full = tokens >= BATCH_TOKENS;
        if is_full {
            tokens = 0;
        }
        is_full
    };
    texts.split_inclusive(is_last).collect()
}

/// One vector of unit length from the states of a text's tokens.
fn pool(pooling: Pooling, states: ArrayView2<f32>) -> Array1<f32> {
    let vector = match pooling {
        Pooling::First => states.row(0).to_owned(),
        Pooling::Mean => states.sum_axis(Axis(0)),
        Pooling::Max => states.fold_axis(Axis(0), f32::MIN, |most, &value| most.max(value)),
    };
    let length = vector.dot(&vector).sqrt();
    vector / length.max(f32::MIN_POSITIVE)
}

fn required<E: From<Error>>(
    read: &mut impl FnMut(&str) -> Result<Option<Vec<u8>>, E>,
    file: &str,
) -> Result<Vec<u8>, E> {
    Ok(read(file)?
        .ok_or_else(|| Error::from(ModelError::ModelFileMissing { file: file.into() }))?)
}

fn unreadable(file: &str, cause: impl std::fmt::Display) -> Error {
    ModelError::ModelFileUnusable { file: file.into(), cause: cause.to_string() }.into()
}

#[cfg(test)]
mod tests {
    use ndarray::array;

    use super::*;

    #[test]
    fn each_kind_of_pooling_gives_its_direction_at_unit_length() {
        let states = array![[0.0, 4.0], [3.0, -4.0]];
        assert_eq!(pool(Pooling::First, states.view()), array![0.0, 1.0]);
        assert_eq!(pool(Pooling::Mean, states.view()), array![1.0, 0.0]);
        assert_eq!(pool(Pooling::Max, states.view()), array![0.6, 0.8]);
    }
}
