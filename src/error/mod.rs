//! What can go wrong, as data: the place, what was found and what would mend it.
//!
//! Each file here holds the errors of one job and their English wording. A variant's name, in camel
//! case, is its `code` in JavaScript, so it must not change.

#[cfg(feature = "build")]
mod building;
#[cfg(feature = "build")]
mod classifying;
#[cfg(all(feature = "build", feature = "import"))]
mod files;
#[cfg(feature = "embed")]
mod model;
mod options;
mod reading;
#[cfg(feature = "build")]
mod updating;
#[cfg(feature = "build")]
mod vectors;
mod wording;

use std::fmt;

#[cfg(feature = "build")]
pub use building::BuildError;
#[cfg(feature = "build")]
pub use classifying::ClassifyError;
#[cfg(all(feature = "build", feature = "import"))]
pub use files::FileError;
#[cfg(feature = "embed")]
pub use model::ModelError;
pub use options::OptionError;
pub use reading::{Damage, QueryError};
use serde::Serialize;
#[cfg(feature = "build")]
pub use updating::{Notice, Question};
#[cfg(feature = "build")]
pub use vectors::VectorError;
#[cfg(feature = "import")]
pub(crate) use wording::listed;
pub use wording::{Front, Wording};

/// A result whose error is this crate's [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A failure. It displays in a programmer's terms; [`Wording`] gives it in another front's.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(tag = "code", rename_all = "camelCase")]
#[non_exhaustive]
pub enum Error {
    /// The bytes do not start as an atlas does.
    NotAnAtlas,
    /// The file was written by a later release.
    Newer {
        /// The thing that is versioned.
        what: &'static str,
        /// The version in the file.
        found: u32,
        /// The highest version that this release knows.
        supported: u32,
    },
    /// A part of the file cannot be used.
    Damaged {
        /// The section's name, or `table` for the table of sections, or `page`.
        part: String,
        /// What is wrong with it.
        damage: Damage,
    },
    /// The answer needs a section that is still in a file of its own. Pass that file's bytes to
    /// [`Atlas::add_section`](crate::Atlas::add_section) and ask again.
    NotLoaded {
        /// The file's name, relative to the atlas file.
        file: String,
    },
    /// A section would be larger than a reader accepts.
    TooLargeToSave,
    /// A question names something that the atlas lacks.
    #[serde(untagged)]
    Query(QueryError),
    /// An option cannot be used.
    #[serde(untagged)]
    Option(OptionError),
    /// The documents make no map.
    #[cfg(feature = "build")]
    #[serde(untagged)]
    Build(BuildError),
    /// The documents make no classifier, or cannot test one.
    #[cfg(feature = "build")]
    #[serde(untagged)]
    Classify(ClassifyError),
    /// Numbers for a plain SOM cannot be read or trained on.
    #[cfg(feature = "build")]
    #[serde(untagged)]
    Vectors(VectorError),
    /// A settings file or a saved map cannot be used.
    #[cfg(all(feature = "build", feature = "import"))]
    #[serde(untagged)]
    File(FileError),
    /// An embedding model cannot be run.
    #[cfg(feature = "embed")]
    #[serde(untagged)]
    Model(ModelError),
}

impl Wording for Error {
    fn word(&self, f: &mut fmt::Formatter, front: Front) -> fmt::Result {
        match self {
            Self::NotAnAtlas => {
                f.write_str("this is not an atlas file; make one with `hexatlas build`")
            }
            Self::Newer { what, found, supported } => write!(
                f,
                "this atlas has {what} version {found} and this release reads up to version \
                 {supported}; update hexatlas"
            ),
            Self::Damaged { part, damage } => damage.word(f, part),
            Self::NotLoaded { file } => write!(f, "the atlas section in {file} is not loaded"),
            Self::TooLargeToSave => {
                f.write_str("the collection is too large to save; map a part of it")
            }
            Self::Query(error) => error.word(f, front),
            Self::Option(error) => error.word(f, front),
            #[cfg(feature = "build")]
            Self::Build(error) => error.word(f, front),
            #[cfg(feature = "build")]
            Self::Classify(error) => error.word(f, front),
            #[cfg(feature = "build")]
            Self::Vectors(error) => error.word(f, front),
            #[cfg(all(feature = "build", feature = "import"))]
            Self::File(error) => error.word(f, front),
            #[cfg(feature = "embed")]
            Self::Model(error) => error.word(f, front),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.word(f, Front::Library)
    }
}

impl std::error::Error for Error {}

/// Lets `?` and `into` turn the error of one job into an [`Error`].
macro_rules! part_of_error {
    ($kind:ty, $variant:ident) => {
        impl From<$kind> for $crate::Error {
            fn from(error: $kind) -> Self {
                Self::$variant(error)
            }
        }
    };
}
use part_of_error;
