//! Texts to sparse vectors: tokens, stems, counts and weights.

mod analyzer;
#[cfg(feature = "build")]
mod boilerplate;
#[cfg(feature = "build")]
mod corpus;
mod fold;
mod interests;
mod language;
#[cfg(feature = "lab")]
mod ngrams;
#[cfg(feature = "build")]
mod occurrence;
#[cfg(feature = "lab")]
mod representation;
#[cfg(feature = "build")]
mod spellings;
#[cfg(feature = "build")]
mod stop_words;
mod tokens;
mod weighting;

pub use analyzer::Analyzer;
#[cfg(feature = "build")]
pub(crate) use boilerplate::fingerprint;
#[cfg(feature = "build")]
pub use corpus::Corpus;
pub use fold::{fold, lower_case, without_accents};
pub(crate) use interests::subject_tokens;
pub use language::Language;
#[cfg(feature = "lab")]
pub use ngrams::{LONGEST_NGRAM, ngram_counts};
#[cfg(feature = "build")]
pub use occurrence::Occurrence;
#[cfg(feature = "lab")]
pub use representation::Representation;
#[cfg(feature = "build")]
pub use stop_words::filler;
#[cfg(any(feature = "build", feature = "import", test))]
pub use tokens::tokens;
pub use tokens::{Gap, Token, Tokenizer};
pub use weighting::{inverse_document_frequency, sublinear, tf_idf};
