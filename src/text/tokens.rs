//! Cuts a text into words, keeping their offsets.

use std::ops::Range;

/// A version of the rules that cut and stem words. An atlas records its own, and its queries must
/// be read by the same. So a released version never changes: new rules are a new variant.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tokenizer {
    /// The rules in this file, with `fold` and the stemmers of `Language`.
    First = 1,
}

impl Tokenizer {
    /// The rules by which new atlases are made.
    pub const CURRENT: Self = Self::First;

    /// The version with this number.
    pub fn numbered(number: u32) -> Option<Self> {
        [Self::First].into_iter().find(|&it| it as u32 == number)
    }

    /// The words of `text`: runs of two or more letters, names such as C++, C# and 3D, runs of
    /// katakana, and overlapping pairs of ideographs.
    pub fn tokens(self, text: &str) -> impl Iterator<Item = Token<'_>> {
        match self {
            Self::First => Tokens { text, at: 0, gap: Gap::Stop },
        }
    }
}

/// Longer runs of letters are encoded data and not words.
const MAX_WORD_BYTES: usize = 96;

/// What stands between a token and the one before it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    /// The two are pairs of ideographs that share a character.
    Overlap,
    /// Spaces or a hyphen: the two can belong to one phrase.
    Space,
    /// A comma, a number or the like: the phrase ends.
    Pause,
    /// The sentence ends, or the text begins.
    Stop,
}

/// A word and where it stands.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Token<'a> {
    /// The word as written.
    pub text: &'a str,
    /// Its bytes in the text.
    pub span: Range<usize>,
    /// What precedes it.
    pub gap: Gap,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Letter,
    Digit,
    Ideograph,
    Katakana,
    Between(Gap),
}

#[inline(always)]
fn ascii_kind(byte: u8) -> Kind {
    match byte {
        b'a'..=b'z' | b'A'..=b'Z' => Kind::Letter,
        b' ' | b'-' | b'\t' | b'\r' | b'\n' => Kind::Between(Gap::Space),
        b'0'..=b'9' => Kind::Digit,
        b'.' | b'!' | b'?' | b';' => Kind::Between(Gap::Stop),
        _ => Kind::Between(Gap::Pause),
    }
}

/// The kind of a character beyond ASCII.
fn kind(c: char) -> Kind {
    match c {
        '\u{a0}' | '‐' | '‑' | '־' | '\u{200e}' | '\u{200f}' => Kind::Between(Gap::Space),
        '。' | '．' | '！' | '？' | '；' | '؟' | '•' => Kind::Between(Gap::Stop),
        '々' | '\u{3400}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{20000}'..='\u{3134f}' => {
            Kind::Ideograph
        }
        'ァ'..='ヺ' | 'ー' | '\u{3099}' | '\u{309a}' | 'ｦ'..='ﾟ' => Kind::Katakana,
        // Hiragana spells the particles and endings of Japanese, so it serves as its stop list.
        'ぁ'..='ゟ' => Kind::Between(Gap::Pause),
        // Combining accents, the soft hyphen and the viramas of Indic scripts stand inside words.
        '\u{300}'..='\u{36f}' | '\u{ad}' | '\u{94d}' | '\u{9cd}' | '\u{bcd}' => Kind::Letter,
        _ if c.is_alphabetic() => Kind::Letter,
        _ => Kind::Between(Gap::Pause),
    }
}

/// The words of `text` by the current rules. A reader has no such function, since it must ask its
/// atlas's [`Analyzer`](super::Analyzer).
#[cfg(any(feature = "build", feature = "import", test))]
pub fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> {
    Tokenizer::CURRENT.tokens(text)
}

struct Tokens<'a> {
    text: &'a str,
    at: usize,
    gap: Gap,
}

impl Tokens<'_> {
    /// The kind of the character at `at`, and where the next one starts.
    #[inline(always)]
    fn look(&self, at: usize) -> Option<(Kind, usize)> {
        match *self.text.as_bytes().get(at)? {
            byte @ ..0x80 => Some((ascii_kind(byte), at + 1)),
            _ => self.text[at..].chars().next().map(|c| (kind(c), at + c.len_utf8())),
        }
    }

    #[inline]
    fn end_of_run(&self, mut at: usize, of: Kind) -> usize {
        while let Some((_, next)) = self.look(at).filter(|&(kind, _)| kind == of) {
            at = next;
        }
        at
    }

    /// Where the letters from `at` end. Hebrew writes an acronym with a quote mark inside.
    #[inline]
    fn end_of_letters(&self, at: usize) -> usize {
        let ascii = self.text.as_bytes()[at..].iter().take_while(|b| b.is_ascii_alphabetic());
        let end = at + ascii.count();
        if self.text.as_bytes().get(end).is_none_or(|&byte| byte.is_ascii() && byte != b'"') {
            return end;
        }
        let end = self.end_of_run(end, Kind::Letter);
        let hebrew = |c: char| ('א'..='ת').contains(&c);
        match self.text[end..].strip_prefix(['"', '״']) {
            Some(rest) if rest.starts_with(hebrew) && self.text[..end].ends_with(hebrew) => {
                self.end_of_run(self.text.len() - rest.len(), Kind::Letter)
            }
            _ => end,
        }
    }

    /// The length of `suffix` if it stands at `at` and ends a word there.
    fn closing(&self, at: usize, suffixes: &[&str]) -> Option<usize> {
        let suffix = suffixes.iter().find(|suffix| self.text[at..].starts_with(**suffix))?;
        let end = at + suffix.len();
        (!matches!(self.look(end), Some((Kind::Letter, _)))).then_some(end)
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    #[inline]
    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            let start = self.at;
            let (kind, second) = self.look(start)?;
            let mut following = Gap::Space;
            let (end, is_word) = match kind {
                Kind::Between(gap) => {
                    self.gap = self.gap.max(gap);
                    self.at = second;
                    continue;
                }
                Kind::Letter => match self.end_of_letters(second) {
                    end if end > second => (end, end - start <= MAX_WORD_BYTES),
                    end => self.closing(end, &["++", "#"]).map_or((end, false), |end| (end, true)),
                },
                Kind::Digit => match self.closing(second, &["D", "d", "G"]) {
                    Some(end) => (end, true),
                    None => (self.end_of_run(second, kind), false),
                },
                Kind::Katakana => {
                    let end = self.end_of_run(second, kind);
                    (end, end > second && end - start <= MAX_WORD_BYTES)
                }
                Kind::Ideograph => match self.look(second) {
                    Some((Kind::Ideograph, end)) => {
                        if matches!(self.look(end), Some((Kind::Ideograph, _))) {
                            following = Gap::Overlap;
                        }
                        (end, true)
                    }
                    _ => (second, true),
                },
            };
            self.at = if following == Gap::Overlap { second } else { end };
            if is_word {
                let gap = std::mem::replace(&mut self.gap, following);
                return Some(Token { text: &self.text[start..end], span: start..end, gap });
            }
            self.gap = self.gap.max(Gap::Pause);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words(text: &str) -> Vec<&str> {
        tokens(text).map(|token| token.text).collect()
    }

    #[test]
    fn words_are_two_or_more_letters() {
        assert_eq!(words("A naïve x-ray, 101 times"), ["naïve", "ray", "times"]);
    }

    #[test]
    fn names_with_signs_and_digits_survive() {
        assert_eq!(words("C++, C# and 3D; 23D 3Days"), ["C++", "C#", "and", "3D", "Days"]);
    }

    #[test]
    fn ideographs_come_in_overlapping_pairs_and_hiragana_parts_them() {
        assert_eq!(words("量子力学とデータの熱"), ["量子", "子力", "力学", "データ", "熱"]);
    }

    #[test]
    fn a_hebrew_acronym_is_one_word() {
        assert_eq!(words("מבוא למדמ\"ח \"say\"so"), ["מבוא", "למדמ\"ח", "say", "so"]);
    }

    #[test]
    fn gaps_tell_phrases_and_sentences_apart() {
        let gaps: Vec<Gap> = tokens("Set theory, logic. 量子力").map(|token| token.gap).collect();
        assert_eq!(gaps, [Gap::Stop, Gap::Space, Gap::Pause, Gap::Stop, Gap::Overlap]);
    }
}
