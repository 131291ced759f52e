//! Maps a collection of texts as a landscape of hexagons.

pub mod atlas;
pub mod classify;
pub mod collection;
pub mod draw;
#[cfg(feature = "embed")]
pub mod embed;
mod error;
pub mod features;
pub mod ids;
#[cfg(feature = "import")]
pub mod import;
mod markup;
mod packed;
#[doc(hidden)]
pub mod parallel;
#[cfg(feature = "lab")]
mod plot;
pub mod random;
#[cfg(all(feature = "build", feature = "import"))]
pub mod settings;
#[cfg(feature = "build")]
pub mod site;
pub mod som;
pub mod sparse;
#[cfg(all(feature = "build", feature = "import"))]
#[doc(hidden)]
pub mod studio;
pub mod table;
pub mod text;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use atlas::Atlas;
pub use collection::{Collection, Document};
pub use error::{Error, Result};

/// The Rust example of the manual runs as a test.
#[cfg(all(doctest, feature = "build", feature = "import"))]
#[doc = include_str!("../docs/api.md")]
struct Manual;
