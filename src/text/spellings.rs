//! Numbers the distinct words of a collection, which takes a look-up for every word of every text.

use rustc_hash::FxHashMap;

use crate::ids::WordId;

/// Spellings, numbered in order of first use.
#[derive(Default)]
pub(super) struct Spellings<'a> {
    /// Nearly every word fits in its key, which spares a cache miss on the text that first had it.
    short: FxHashMap<(u64, u64), WordId>,
    long: FxHashMap<&'a str, WordId>,
    pub words: Vec<&'a str>,
}

impl<'a> Spellings<'a> {
    #[inline]
    pub fn id(&mut self, word: &'a str) -> WordId {
        let add = || {
            self.words.push(word);
            WordId::at(self.words.len() - 1)
        };
        match packed(word.as_bytes()) {
            Some(key) => *self.short.entry(key).or_insert_with(add),
            None => *self.long.entry(word).or_insert_with(add),
        }
    }
}

/// A word of 2 to 15 bytes as its first and last few, which overlap to cover it, and its length.
#[inline]
fn packed(word: &[u8]) -> Option<(u64, u64)> {
    let (first, last) = match word.len() {
        2..4 => (
            u16::from_le_bytes(*word.first_chunk()?).into(),
            u16::from_le_bytes(*word.last_chunk()?).into(),
        ),
        4..8 => (
            u32::from_le_bytes(*word.first_chunk()?).into(),
            u32::from_le_bytes(*word.last_chunk()?).into(),
        ),
        8..16 => {
            (u64::from_le_bytes(*word.first_chunk()?), u64::from_le_bytes(*word.last_chunk()?) >> 8)
        }
        _ => return None,
    };
    Some((first, last << 8 | word.len() as u64))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_that_differ_in_length_or_in_any_letter_get_different_numbers() {
        let word = |length, odd| {
            String::from_iter((0..length).map(|at| if at == odd { 'b' } else { 'a' }))
        };
        let words: Vec<String> =
            (1..20).flat_map(|length| (0..=length).map(move |odd| word(length, odd))).collect();
        let mut spellings = Spellings::default();
        for (at, word) in words.iter().enumerate().chain(words.iter().enumerate()) {
            assert_eq!(spellings.id(word), WordId::at(at));
        }
    }
}
