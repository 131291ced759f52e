//! What can go wrong between documents and an open atlas.

/// A result whose error is this crate's [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A failure, worded for the person who has to mend it.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The bytes do not start as an atlas does.
    #[error("this is not an atlas file; make one with `hexatlas build`")]
    NotAnAtlas,
    /// The file was written by a later release.
    #[error(
        "this atlas has {what} version {found} and this release reads up to version {supported}; update hexatlas"
    )]
    Newer {
        /// The thing that is versioned.
        what: &'static str,
        /// The version in the file.
        found: u32,
        /// The highest version that this release knows.
        supported: u32,
    },
    /// A part of the file is cut off, fails its checksum or contradicts another.
    #[error("this atlas is damaged: its {0}; download or build it again")]
    Damaged(String),
    /// The answer needs a section that is still in a file of its own. Pass that file's bytes to
    /// [`Atlas::add_section`](crate::Atlas::add_section) and ask again.
    #[error("the atlas section in {file} is not loaded")]
    NotLoaded {
        /// The file's name, relative to the atlas file.
        file: String,
    },
    /// An option or an input cannot be used. The text names the cause and the remedy.
    #[error("{0}")]
    Invalid(String),
}

#[cfg(feature = "build")]
impl Error {
    /// Refuses an option whose value is outside `range`.
    pub(crate) fn unless_within<T: PartialOrd + std::fmt::Display>(
        option: &str,
        value: T,
        range: std::ops::RangeInclusive<T>,
    ) -> Result<()> {
        if range.contains(&value) {
            return Ok(());
        }
        let (least, most) = range.into_inner();
        Err(Self::Invalid(format!("{option} is {value}; choose from {least} to {most}")))
    }
}
