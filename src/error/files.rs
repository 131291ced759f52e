//! Errors in the files that come with a catalog: settings and saved maps.

use std::fmt;

use serde::Serialize;

use super::{Error, Front, Wording};

/// Why a settings file or a saved map cannot be used.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(tag = "code", rename_all = "camelCase")]
#[non_exhaustive]
pub enum FileError {
    /// One of several files is at fault.
    InFile {
        /// The file's name.
        file: String,
        /// What is wrong with it.
        cause: Box<Error>,
    },
    /// A file of a site cannot be read.
    CannotRead {
        /// The file's name.
        file: String,
        /// What the system says.
        cause: String,
    },
    /// A file of a site is not in its folder or zip file.
    MissingFromSite {
        /// The file's name.
        file: String,
    },
    /// A settings file is not UTF-8.
    SettingsEncoding,
    /// A settings file is not TOML, or has an unknown key or a wrong value.
    BadSettings {
        /// The line, counted from 1.
        line: usize,
        /// What the parser found and expected.
        cause: String,
    },
    /// A site's page came without its other files.
    PartOfSite,
    /// Two saved maps were given together.
    TwoMaps {
        /// Their names.
        files: [String; 2],
    },
    /// A saved map was expected, and none was given.
    NoMap,
    /// A map is asked for before any file was read.
    NothingRead,
    /// A site cannot be packed.
    CannotZip {
        /// What the library says.
        cause: String,
    },
}

super::part_of_error!(FileError, File);

impl Wording for FileError {
    fn word(&self, f: &mut fmt::Formatter, front: Front) -> fmt::Result {
        match self {
            Self::InFile { file, cause } => write!(f, "{file}: {}", cause.worded(front)),
            Self::CannotRead { file, cause } => write!(f, "cannot read {file}: {cause}"),
            Self::MissingFromSite { file } => write!(
                f,
                "this atlas is damaged: its {file} is missing; download or build it again"
            ),
            Self::SettingsEncoding => {
                f.write_str("these settings are not UTF-8; save them as that")
            }
            Self::BadSettings { line, cause } => write!(f, "line {line}: {cause}"),
            Self::PartOfSite => {
                f.write_str("this is only a part of a site; give its whole folder or zip file")
            }
            Self::TwoMaps { files } => {
                write!(f, "{} and {} are both maps; give one of them", files[0], files[1])
            }
            Self::NoMap => f.write_str(
                "this is no map that hexatlas made; choose its .atlas, .html or .zip file",
            ),
            Self::NothingRead => f.write_str("no files have been read"),
            Self::CannotZip { cause } => write!(f, "cannot make the zip file: {cause}"),
        }
    }
}
