//! What the colours and marks mean, in plain words.

use serde::{Deserialize, Serialize};

use super::{Colour, Sign};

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
pub struct Swatch {
    /// The colour.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
    pub colour: Colour,
    /// What it stands for.
    pub text: String,
}

/// One kind of mark and its meaning.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Key {
    /// The kind of mark.
    pub sign: Sign,
    /// What it stands for.
    pub text: String,
}

/// What the colours of a scene mean.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Legend {
    /// The facet that the colours show, or empty.
    pub title: String,
    /// Colours that stand for one thing each.
    pub swatches: Vec<Swatch>,
    /// Whether the map bears the names in `swatches`, so that a small screen can leave them out.
    pub named: bool,
    /// The steps of a scale of numbers, from the lowest up.
    pub scale: Vec<Swatch>,
    /// Colours that stand for more or less of something.
    pub ramp: Option<Ramp>,
    /// The marks that belong to the view itself.
    pub keys: Vec<Key>,
    /// Whatever else the picture needs said.
    pub notes: Vec<String>,
    /// The colour of each label or value that colour shows, or else of each of the coarsest regions.
    /// There may be too many for swatches.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string[]"))]
    pub colours: Vec<Colour>,
    /// The colours that callouts get in turn.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string[]"))]
    pub callouts: Vec<Colour>,
}
