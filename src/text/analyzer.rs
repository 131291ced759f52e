//! Turns a word into its term, the same way for a collection's texts and for later queries.

use pagefind_stem::Stemmer;

use super::{Language, Token, Tokenizer, fold, without_accents};

/// The rules by which a collection's words become terms.
#[derive(Debug, Clone, PartialEq)]
pub struct Analyzer {
    pub(crate) tokenizer: Tokenizer,
    pub(crate) language: Language,
    /// Folded and sorted.
    pub(crate) stop_words: Vec<String>,
    pub(crate) stemming: bool,
}

impl Analyzer {
    /// The rules of `language`, with its stop words and with stemming.
    #[cfg(feature = "build")]
    pub fn new(language: Language) -> Self {
        let mut stop_words: Vec<String> = super::stop_words::of(language).map(fold).collect();
        stop_words.sort_unstable();
        stop_words.dedup();
        Self { tokenizer: Tokenizer::CURRENT, language, stop_words, stemming: true }
    }

    /// The same rules with stemming on or off.
    pub fn with_stemming(self, stemming: bool) -> Self {
        Self { stemming, ..self }
    }

    /// The language whose rules these are.
    pub fn language(&self) -> Language {
        self.language
    }

    /// The words of `text`.
    pub fn tokens<'a>(&self, text: &'a str) -> impl Iterator<Item = Token<'a>> + use<'a> {
        self.tokenizer.tokens(text)
    }

    /// The stem of a token's text, or `None` for a stop word.
    pub fn stem(&self, word: &str) -> Option<String> {
        let word = fold(word);
        if word.is_empty() || self.stop_words.binary_search(&word).is_ok() {
            return None;
        }
        Some(match self.language.stemmer(&word).filter(|_| self.stemming) {
            Some(algorithm) => without_accents(&Stemmer::create(algorithm).stem(&word)),
            None => without_accents(&word),
        })
    }

    /// What `stem` may stand for once the prefixes that Hebrew glues to a word (and, the, in, to,
    /// from, that, as) are taken off, longest first. Spelling alone cannot tell a prefix from a
    /// first letter, so the caller picks the form that its vocabulary has.
    pub fn bare_forms<'a>(&self, stem: &'a str) -> impl Iterator<Item = &'a str> + use<'a> {
        const PREFIXES: [&str; 17] = [
            "ו", "ה", "ב", "ל", "מ", "ש", "כ", "וה", "וב", "ול", "ומ", "וש", "וכ", "שה", "שב",
            "של", "מה",
        ];
        let prefixes = if self.stemming && !stem.is_ascii() { &PREFIXES[..] } else { &[] };
        prefixes
            .iter()
            .filter_map(move |prefix| stem.strip_prefix(prefix))
            .filter(|bare| bare.chars().count() >= 3)
    }

    /// Finds a token's term with `look_up`, which searches a vocabulary made by these rules.
    pub fn find<T>(&self, word: &str, look_up: impl Fn(&str) -> Option<T>) -> Option<T> {
        let stem = self.stem(word)?;
        look_up(&stem).or_else(|| self.bare_forms(&stem).find_map(look_up))
    }
}

#[cfg(all(test, feature = "build"))]
mod tests {
    use super::*;

    #[test]
    fn forms_of_a_word_share_a_stem_and_stop_words_have_none() {
        let english = Analyzer::new(Language::ENGLISH);
        assert_eq!(english.stem("Computers").as_deref(), Some("comput"));
        assert_eq!(english.stem("computing").as_deref(), Some("comput"));
        assert_eq!(english.stem("The"), None);
        assert_eq!(english.with_stemming(false).stem("Rings").as_deref(), Some("rings"));
    }

    #[test]
    fn a_hebrew_word_is_found_behind_its_prefix() {
        let hebrew = Analyzer::new("he".parse().unwrap());
        assert_eq!(hebrew.find("והאלגברה", |stem| (stem == "אלגברה").then_some(1)), Some(1));
    }
}
