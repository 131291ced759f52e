//! The languages that have rules of their own.

use std::str::FromStr;

use pagefind_stem::Algorithm;
use serde::{Deserialize, Serialize};

/// The language of a collection, written as its ISO 639-1 code. `und` stands for any other one,
/// whose words are used as they are.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Language(usize);

/// Each language's code and English name.
const LANGUAGES: [(&str, &str); 24] = [
    ("und", "Other"),
    ("en", "English"),
    ("ar", "Arabic"),
    ("ca", "Catalan"),
    ("da", "Danish"),
    ("de", "German"),
    ("el", "Greek"),
    ("es", "Spanish"),
    ("fi", "Finnish"),
    ("fr", "French"),
    ("he", "Hebrew"),
    ("hu", "Hungarian"),
    ("id", "Indonesian"),
    ("it", "Italian"),
    ("ja", "Japanese"),
    ("nl", "Dutch"),
    ("no", "Norwegian"),
    ("pl", "Polish"),
    ("pt", "Portuguese"),
    ("ro", "Romanian"),
    ("ru", "Russian"),
    ("sv", "Swedish"),
    ("tr", "Turkish"),
    ("zh", "Chinese"),
];

impl Language {
    /// A language without rules of its own.
    pub const OTHER: Self = Self(0);
    /// English.
    pub const ENGLISH: Self = Self(1);

    /// Every language that can be named.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..LANGUAGES.len()).map(Self)
    }

    /// Its ISO 639-1 code.
    pub fn code(self) -> &'static str {
        LANGUAGES[self.0].0
    }

    /// Its English name.
    pub fn name(self) -> &'static str {
        LANGUAGES[self.0].1
    }

    /// The stemmer for a word. Latin letters amid another script are nearly always English.
    pub(super) fn stemmer(self, word: &str) -> Option<Algorithm> {
        let other_script = matches!(self.code(), "ar" | "el" | "he" | "ja" | "ru" | "zh");
        Some(match if other_script && word.is_ascii() { "en" } else { self.code() } {
            "en" => Algorithm::English,
            "ar" => Algorithm::Arabic,
            "da" => Algorithm::Danish,
            "de" => Algorithm::German,
            "es" => Algorithm::Spanish,
            "fi" => Algorithm::Finnish,
            "fr" => Algorithm::French,
            "hu" => Algorithm::Hungarian,
            "id" => Algorithm::Indonesian,
            "it" => Algorithm::Italian,
            "nl" => Algorithm::Dutch_porter,
            "no" => Algorithm::Norwegian,
            "pl" => Algorithm::Polish,
            "pt" => Algorithm::Portuguese,
            "ro" => Algorithm::Romanian,
            "ru" => Algorithm::Russian,
            "sv" => Algorithm::Swedish,
            _ => return None,
        })
    }

    /// The language that most of an even sample of `texts` is written in.
    #[cfg(feature = "build")]
    pub fn detect(texts: &[&str]) -> Self {
        const SAMPLES: usize = 25;
        const SAMPLE_CHARS: usize = 400;
        let mut votes = [0; LANGUAGES.len()];
        let texts: Vec<&str> = texts.iter().copied().filter(|text| !text.is_empty()).collect();
        // Lists of topics have few function words, so short texts are judged several at a time.
        for part in texts.chunks(texts.len().div_ceil(SAMPLES).max(10)) {
            let chars = part.iter().flat_map(|text| text.chars().chain([' ']));
            let sample: String = chars.take(SAMPLE_CHARS).collect();
            let Some(found) = whatlang::detect(&sample) else { continue };
            let name = match found.lang() {
                // A few words in plain Latin letters could be anything, and are most often English.
                _ if found.confidence() < 0.5 && sample.is_ascii() => "English",
                whatlang::Lang::Cmn => "Chinese",
                whatlang::Lang::Nob => "Norwegian",
                lang => lang.eng_name(),
            };
            votes[name.parse().unwrap_or(Self::OTHER).0] += if found.is_reliable() { 4 } else { 1 };
        }
        Self::all().max_by_key(|it| (votes[it.0], *it == Self::ENGLISH)).unwrap_or(Self::ENGLISH)
    }
}

impl FromStr for Language {
    type Err = String;

    /// Reads a code, a tag such as `en-GB` or an English name, in any letter case.
    fn from_str(text: &str) -> Result<Self, String> {
        let given = text.trim().split(['-', '_']).next().unwrap_or_default();
        Self::all()
            .find(|it| [it.code(), it.name()].iter().any(|name| name.eq_ignore_ascii_case(given)))
            .ok_or_else(|| {
                let codes: Vec<&str> = Self::all().map(Self::code).collect();
                format!("unknown language \"{text}\"; choose one of {}", codes.join(", "))
            })
    }
}

impl TryFrom<String> for Language {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Language> for String {
    fn from(language: Language) -> Self {
        language.code().to_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_language_is_named_by_code_tag_or_name() {
        for name in ["de", "DE-at", "German"] {
            assert_eq!(name.parse::<Language>().unwrap().code(), "de");
        }
        assert!("elvish".parse::<Language>().unwrap_err().contains("en, ar, ca"));
    }

    #[cfg(feature = "build")]
    #[test]
    fn the_language_of_most_texts_is_detected() {
        let detect = |text| Language::detect(&[text]).code();
        assert_eq!(detect("Die Studierenden lernen die Grundlagen der linearen Algebra."), "de");
        assert_eq!(detect("量子力学の基礎について学ぶ。"), "ja");
        assert_eq!(detect("介绍量子力学的基本原理"), "zh");
        assert_eq!(detect(""), "en");
    }
}
