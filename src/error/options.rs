//! Errors in the options of a map, a classifier or a plain SOM.

use std::fmt;

use serde::Serialize;

use super::{Front, Wording};

/// An option that cannot be used.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(tag = "code", rename_all = "camelCase")]
#[non_exhaustive]
pub enum OptionError {
    /// A number is too small or too large.
    OutOfRange {
        /// The option.
        option: &'static str,
        /// Its value.
        found: String,
        /// The least that it may be.
        least: String,
        /// The most that it may be.
        most: String,
    },
    /// The map would have no cells, or too many.
    MapSize {
        /// Its rows.
        rows: usize,
        /// Its columns.
        cols: usize,
        /// The most cells that a map may have.
        most: usize,
    },
    /// The chosen method would ignore an option.
    WrongMethod {
        /// The option.
        option: &'static str,
        /// The methods that use it.
        methods: &'static [&'static str],
    },
    /// Options were given as something other than an object.
    NotAnObject {
        /// What was given, as JSON.
        found: String,
    },
    /// An option is unknown, or its value is of the wrong kind.
    BadOption {
        /// Its key.
        option: String,
        /// What the parser found and expected.
        cause: String,
    },
}

super::part_of_error!(OptionError, Option);

impl Wording for OptionError {
    fn word(&self, f: &mut fmt::Formatter, _: Front) -> fmt::Result {
        match self {
            Self::OutOfRange { option, found, least, most } => {
                write!(f, "{option} is {found}; choose from {least} to {most}")
            }
            Self::MapSize { rows, cols, most } => write!(
                f,
                "a map of {rows} rows and {cols} columns is out of range; choose 1 to {most} \
                 cells in all"
            ),
            Self::WrongMethod { option, methods } => {
                write!(f, "to set {option}, choose the method {}", methods.join(" or "))
            }
            Self::NotAnObject { found } => write!(f, "options must be an object, and not {found}"),
            Self::BadOption { option, cause } => write!(f, "option \"{option}\": {cause}"),
        }
    }
}

#[cfg(feature = "build")]
impl OptionError {
    /// Refuses an option whose value is outside `range`.
    pub(crate) fn unless_within<T: PartialOrd + fmt::Display>(
        option: &'static str,
        value: T,
        range: std::ops::RangeInclusive<T>,
    ) -> super::Result<()> {
        if range.contains(&value) {
            return Ok(());
        }
        let [found, least, most] = [&value, range.start(), range.end()].map(T::to_string);
        Err(Self::OutOfRange { option, found, least, most }.into())
    }
}
