//! Maps a collection of texts as a landscape of hexagons, with a self-organizing map.
//!
//! Start with [`Atlas`]: `Atlas::build` makes one from a [`Collection`], [`Atlas::open`] reads a
//! saved one, and its methods search, place and classify. With no cargo feature the crate only reads;
//! `build` makes atlases, `import` reads catalog files, and `parallel` uses every core.
//!
//! ```
//! # #[cfg(feature = "build")] {
//! use hexatlas::{Atlas, Collection, Document};
//!
//! let texts = ["light waves", "sound waves", "light and lenses", "graph paths", "graph flows"];
//! let document = |text: &str| Document { id: text.into(), text: text.into(), ..Default::default() };
//! let collection = Collection { documents: texts.map(document).into(), ..Default::default() };
//! let atlas = Atlas::build(&collection, &Default::default())?;
//!
//! let found = atlas.search("lens", &Default::default(), 10)?;
//! assert_eq!(found.hits[0].entry.id, "light and lenses");
//! # }
//! # Ok::<(), hexatlas::Error>(())
//! ```

pub mod atlas;
mod classify;
mod collection;
pub mod courses;
mod csv_writer;
mod draw;
#[cfg(feature = "embed")]
mod embed;
pub mod error;
mod features;
pub mod ids;
#[cfg(feature = "import")]
pub mod import;
#[doc(hidden)]
pub mod internal;
mod markup;
mod parallel;
#[cfg(all(feature = "build", feature = "import"))]
mod pipeline;
#[cfg(feature = "lab")]
mod plot;
mod random;
#[cfg(all(feature = "build", feature = "import"))]
mod settings;
#[cfg(feature = "build")]
mod site;
pub mod som;
mod sparse;
#[cfg(all(feature = "build", feature = "import"))]
mod studio;
mod text;
#[cfg(target_arch = "wasm32")]
mod typed_arrays;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use atlas::Atlas;
pub use collection::{Collection, Document};
pub use error::{Error, Result};
pub use text::Language;

/// The Rust example of the manual runs as a test.
#[cfg(all(doctest, feature = "build", feature = "import"))]
#[doc = include_str!("../docs/api.md")]
struct Manual;
