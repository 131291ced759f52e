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
pub mod classify;
pub mod collection;
pub mod courses;
pub mod csv_writer;
pub mod draw;
#[cfg(feature = "embed")]
pub mod embed;
pub mod error;
pub mod features;
pub mod ids;
#[cfg(feature = "import")]
pub mod import;
mod markup;
#[doc(hidden)]
pub mod parallel;
#[cfg(all(feature = "build", feature = "import"))]
pub mod pipeline;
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
pub mod text;
#[cfg(target_arch = "wasm32")]
mod typed_arrays;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use atlas::Atlas;
pub use collection::{Collection, Document};
pub use error::{Error, Result};

/// The Rust example of the manual runs as a test.
#[cfg(all(doctest, feature = "build", feature = "import"))]
#[doc = include_str!("../docs/api.md")]
struct Manual;
