//! Labelled documents, made ready to be trained on and tested.

use std::ops::{Range, RangeInclusive};

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::{MAX_LABELS, Split, stratified_folds};
use crate::error::{ClassifyError, OptionError};
use crate::ids::LabelId;
use crate::sparse::Sparse;
use crate::text::{Analyzer, Corpus, Language, fold, ngram_counts, tokens};
use crate::{Collection, Document, Result};

/// How often a use of a word in a title counts, as cross-validation chose.
const TITLE_WEIGHT: u32 = 2;

/// Which documents to use, and how to hold some out.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(about = None, long_about = None))]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields)]
pub struct Protocol {
    /// Without a test set: cross-validate in N stratified folds (default: 10)
    #[cfg_attr(feature = "cli", arg(long, value_name = "N", conflicts_with = "test"))]
    pub folds: Option<usize>,
    /// The seed of the folds (default: 0)
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    pub seed: Option<u32>,
    /// Use only the documents with this label; repeat it for each
    #[cfg_attr(feature = "cli", arg(long, value_name = "LABEL"))]
    pub only: Vec<String>,
    /// The language of the texts (default: detected).
    #[cfg_attr(feature = "cli", arg(skip))]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
    pub language: Option<Language>,
}

/// Training documents, followed by any that are only to be tested or labelled.
#[derive(Debug, Clone)]
pub struct Dataset<'a> {
    pub(super) documents: Vec<&'a Document>,
    /// Each document's true label. Only one that is to be labelled has none.
    pub(super) labels: Vec<Option<LabelId>>,
    /// The training labels from the commonest down, and then those that only the test set has.
    pub(super) label_names: Vec<&'a str>,
    /// For each document, the first that has the same text or is marked as the same.
    pub(super) groups: Vec<usize>,
    /// The documents that are never trained on.
    pub(super) apart: Range<usize>,
    pub(super) seed: u32,
    folds: usize,
    language: Language,
}

impl<'a> Dataset<'a> {
    /// The labelled documents of `training`, to be evaluated on those of `test` or else by folds.
    pub fn new(
        training: &'a Collection,
        test: Option<&'a Collection>,
        protocol: &Protocol,
    ) -> Result<Self> {
        let mut dataset = Self::of_training(training, protocol, test.is_none())?;
        let Some(test) = test else { return Ok(dataset) };
        // A label is matched as it is written, or else to the commonest that differs only in case.
        let exact: FxHashMap<&str, usize> = dataset.label_names.iter().copied().zip(0..).collect();
        let names = dataset.label_names.iter().enumerate().rev();
        let mut folded: FxHashMap<String, usize> = names.map(|(at, it)| (fold(it), at)).collect();
        let known = dataset.label_names.len();
        let documents = test.documents.iter().filter(|it| is_chosen(&it.label, &protocol.only));
        let labelled: Vec<_> = documents
            .map(|document| {
                let label = exact.get(&*document.label).copied().unwrap_or_else(|| {
                    *folded.entry(fold(&document.label)).or_insert_with(|| {
                        dataset.label_names.push(&document.label);
                        dataset.label_names.len() - 1
                    })
                });
                (document, Some(LabelId::at(label)))
            })
            .collect();
        if !labelled.iter().filter_map(|it| it.1).any(|label| label.index() < known) {
            return Err(ClassifyError::NoSharedLabel {
                labels: owned(&dataset.label_names[..known]),
            }
            .into());
        }
        check_label_count(dataset.label_names.len())?;
        dataset.set_apart(labelled);
        Ok(dataset)
    }

    /// The labelled documents of `training`, and all of `new` to be labelled.
    pub(super) fn for_labelling(
        training: &'a Collection,
        new: &'a Collection,
        protocol: &Protocol,
    ) -> Result<Self> {
        let mut dataset = Self::of_training(training, protocol, true)?;
        dataset.set_apart(new.documents.iter().map(|it| (it, None)).collect());
        Ok(dataset)
    }

    /// Copies are only looked for if there will be folds to keep them together in.
    fn of_training(collection: &'a Collection, protocol: &Protocol, folded: bool) -> Result<Self> {
        let folds = protocol.folds.unwrap_or(10);
        OptionError::unless_within("folds", folds, 2..=100)?;
        let mut label_names: Vec<&str> =
            collection.label_sizes().into_iter().map(|it| it.0).collect();
        if let Some(unknown) = protocol
            .only
            .iter()
            .find(|name| !label_names.iter().any(|it| fold(it) == fold(name.trim())))
        {
            let (label, labels) = (unknown.clone(), owned(&label_names));
            return Err(ClassifyError::UnknownLabel { label, labels }.into());
        }
        label_names.retain(|name| is_chosen(name, &protocol.only));
        if label_names.len() < 2 {
            return Err(ClassifyError::TooFewLabels { labels: owned(&label_names) }.into());
        }
        check_label_count(label_names.len())?;
        let ids: FxHashMap<&str, LabelId> =
            label_names.iter().copied().zip((0..).map(LabelId)).collect();
        let groups =
            if folded { copies(collection) } else { (0..collection.documents.len()).collect() };
        let (mut firsts, mut dataset) = (FxHashMap::default(), Vec::new());
        for (document, group) in collection.documents.iter().zip(groups) {
            if let Some(&label) = ids.get(document.label.as_str()) {
                dataset
                    .push((document, (Some(label), *firsts.entry(group).or_insert(dataset.len()))));
            }
        }
        let (documents, (labels, groups)): (Vec<&Document>, (Vec<_>, Vec<_>)) =
            dataset.into_iter().unzip();
        let texts: Vec<&str> =
            documents.iter().flat_map(|it| [it.title.as_str(), &it.text]).collect();
        let language = protocol.language.unwrap_or_else(|| Language::detect(&texts));
        let (apart, seed) = (documents.len()..documents.len(), protocol.seed.unwrap_or_default());
        Ok(Self { documents, labels, label_names, groups, apart, seed, folds, language })
    }

    fn set_apart(&mut self, documents: Vec<(&'a Document, Option<LabelId>)>) {
        self.apart.end += documents.len();
        self.groups.extend(self.apart.clone());
        self.documents.extend(documents.iter().map(|it| it.0));
        self.labels.extend(documents.iter().map(|it| it.1));
    }

    /// The test set against the rest, or else the folds.
    pub fn splits(&self) -> Result<Vec<Split>> {
        if !self.apart.is_empty() {
            return Ok(vec![Split::new(&self.labels, self.apart.clone().collect())]);
        }
        let splits = stratified_folds(&self.labels, &self.groups, self.folds, self.seed);
        if splits.len() < self.folds {
            let (folds, texts) = (self.folds, splits.len());
            return Err(ClassifyError::TooFewForFolds { folds, texts }.into());
        }
        Ok(splits)
    }

    /// The documents as words. Which words are stems of which is settled by the training documents.
    pub(super) fn corpus(&self, stemming: bool) -> Corpus<'a> {
        let texts: Vec<[&str; 2]> =
            self.documents.iter().map(|it| [it.title.as_str(), &it.text]).collect();
        let analyzer = Analyzer::new(self.language).with_stemming(stemming);
        Corpus::with_held_out(&texts, &analyzer, self.apart.len())
    }

    /// How many test documents have the text of a training document.
    pub(super) fn seen_in_training(&self) -> usize {
        let (training, test) = self.documents.split_at(self.apart.start);
        let texts: rustc_hash::FxHashSet<&str> = training.iter().map(|it| body(it)).collect();
        test.iter().filter(|it| texts.contains(body(it))).count()
    }
}

/// The counts of the runs of terms of these `lengths`.
pub(super) fn counts(corpus: &Corpus, lengths: RangeInclusive<usize>) -> Sparse {
    ngram_counts(corpus, lengths, TITLE_WEIGHT)
}

fn is_chosen(label: &str, only: &[String]) -> bool {
    !label.is_empty() && (only.is_empty() || only.iter().any(|it| fold(it.trim()) == fold(label)))
}

fn body(document: &Document) -> &str {
    if document.text.is_empty() { &document.title } else { &document.text }
}

/// For each document, the first that has its text or whose text its original has. Texts are the
/// same if their words are, whatever their case, spacing and punctuation.
fn copies(collection: &Collection) -> Vec<usize> {
    let documents = &collection.documents;
    let keys = crate::parallel::map(documents.len(), |at| {
        let original = documents[at].same_as.and_then(|it| documents.get(it.index()));
        let mut words = String::new();
        tokens(body(original.unwrap_or(&documents[at]))).for_each(|it| words.push_str(it.text));
        xxhash_rust::xxh64::xxh64(words.to_lowercase().as_bytes(), 0)
    });
    let mut firsts = FxHashMap::default();
    keys.into_iter().enumerate().map(|(at, key)| *firsts.entry(key).or_insert(at)).collect()
}

fn check_label_count(count: usize) -> Result<()> {
    if count <= MAX_LABELS {
        return Ok(());
    }
    Err(ClassifyError::TooManyLabels { found: count, most: MAX_LABELS }.into())
}

fn owned(names: &[&str]) -> Vec<String> {
    names.iter().map(|&it| it.into()).collect()
}
