//! Words that carry no subject.

use super::Language;

/// Function words that the NLTK list lacks. Longer stock lists also drop "system" and "ring".
const MORE_ENGLISH: &str = "across also although always among amongst another anyone anything around
    cannot could eg either else enough especially etc even ever every everyone everything hence however ie
    least less like made many may might much must neither never often one others otherwise per
    perhaps please rather really seem seems several shall since someone something sometimes still
    though three throughout thus together toward towards two unless upon us use used uses using
    various via well whether whose within without would yet";

/// The stop words of `language`. English ones are always among them, because catalogs in every
/// language hold some English.
pub(super) fn of(language: Language) -> impl Iterator<Item = &'static str> {
    let list = |code| stop_words::lookup(code).unwrap_or_default().iter().copied();
    list(language.code()).chain(list("en")).chain(MORE_ENGLISH.split_whitespace())
}
