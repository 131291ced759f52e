//! One use of a word in a text.

use super::Gap;
use crate::ids::WordId;

/// One use of a word, packed into 32 bits: the word, a boilerplate flag and the gap before it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Occurrence(u32);

impl Occurrence {
    const BOILERPLATE: u32 = 4;

    pub(super) fn new(word: WordId, gap: Gap) -> Self {
        Self(word.0 << 3 | gap as u32)
    }

    /// The word that is used.
    #[inline]
    pub fn word(self) -> WordId {
        WordId(self.0 >> 3)
    }

    /// What stands before it.
    #[inline]
    pub fn gap(self) -> Gap {
        [Gap::Overlap, Gap::Space, Gap::Pause, Gap::Stop][self.0 as usize & 3]
    }

    /// Whether [`Corpus::mark_boilerplate`](super::Corpus::mark_boilerplate) found it in a stock sentence.
    #[inline]
    pub fn is_boilerplate(self) -> bool {
        self.0 & Self::BOILERPLATE != 0
    }

    pub(super) fn mark_boilerplate(&mut self) {
        self.0 |= Self::BOILERPLATE;
    }
}
