//! What the colours mean, in plain words.

use serde::Serialize;

use super::Colour;

/// A run of colours with a word at each end.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Ramp {
    /// What the first colour means.
    pub low: String,
    /// The steps.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string[]"))]
    pub colours: Vec<Colour>,
    /// What the last colour means.
    pub high: String,
}

impl Ramp {
    pub(super) fn new(low: &str, colours: Vec<Colour>, high: &str) -> Option<Self> {
        Some(Self { low: low.into(), colours, high: high.into() })
    }
}

/// One colour and its meaning.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Key {
    /// The colour.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
    pub colour: Colour,
    /// What it stands for.
    pub text: String,
}

/// What the colours of a scene mean.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Legend {
    /// Colours that stand for one thing each.
    pub keys: Vec<Key>,
    /// Colours that stand for more or less of something.
    pub ramp: Option<Ramp>,
    /// Whatever else the picture needs said.
    pub notes: Vec<String>,
    /// The colour of each label, where colour shows labels. There may be too many for keys.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string[]"))]
    pub labels: Vec<Colour>,
}
