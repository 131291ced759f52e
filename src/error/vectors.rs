//! Errors in reading numbers for a plain SOM, and in training on them.

use std::fmt;

use serde::Serialize;

use super::{Front, Wording};

/// Why some numbers cannot be read or trained on.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(tag = "code", rename_all = "camelCase")]
#[non_exhaustive]
pub enum VectorError {
    /// A SOM_PAK file holds nothing but its header.
    NoVectors,
    /// A SOM_PAK file lacks its header.
    NoDimension {
        /// The line, counted from 1.
        line: usize,
    },
    /// A line of a SOM_PAK file has too few values.
    ShortVector {
        /// The line, counted from 1.
        line: usize,
        /// How many it has.
        found: usize,
        /// The dimension.
        expected: usize,
    },
    /// A word of a SOM_PAK file is no number.
    NotAValue {
        /// The line, counted from 1.
        line: usize,
        /// The start of the word.
        found: String,
    },
    /// A table cannot be parsed.
    BadTable {
        /// What the parser says.
        cause: String,
    },
    /// A row of a table is longer or shorter than the others.
    RowLength {
        /// The line, counted from 1.
        line: usize,
        /// How many cells it has.
        found: usize,
        /// How many the others have.
        expected: usize,
    },
    /// No column of a table holds numbers.
    NoNumberColumn,
    /// A cell in a column of numbers holds something else.
    NotANumber {
        /// The line, counted from 1.
        line: usize,
        /// The column, counted from 1.
        column: usize,
        /// The start of the cell.
        found: String,
    },
    /// Nothing in the table tells whether a mark in a number parts thousands or starts a fraction.
    AmbiguousNumber {
        /// The line, counted from 1.
        line: usize,
        /// The column, counted from 1.
        column: usize,
        /// The cell.
        found: String,
        /// Its value if the decimal mark is a point.
        point: f32,
        /// Its value if the decimal mark is a comma.
        comma: f32,
    },
    /// The numbers of a column are in different units.
    MixedUnits {
        /// The line, counted from 1.
        line: usize,
        /// The column, counted from 1.
        column: usize,
        /// The cell.
        found: String,
        /// A cell of the column with another unit.
        other: String,
    },
    /// Every value is missing.
    NoNumbers,
    /// A value is so large that distances would overflow.
    ValueTooLarge {
        /// Its vector, counted from 1.
        vector: usize,
        /// The value.
        found: f32,
        /// The limit.
        most: f32,
    },
    /// The arrays of a sparse matrix contradict each other.
    BadMatrix {
        /// The limit of its width.
        width: usize,
    },
}

super::part_of_error!(VectorError, Vectors);

impl Wording for VectorError {
    fn word(&self, f: &mut fmt::Formatter, front: Front) -> fmt::Result {
        match self {
            Self::NoVectors => f.write_str("the file has no vectors"),
            Self::NoDimension { line } => write!(
                f,
                "line {line}: a .dat file starts with a line that holds only the number of \
                 values in a vector"
            ),
            Self::ShortVector { line, found, expected } => write!(
                f,
                "line {line}: found {found} values and expected {expected}; write x for a \
                 missing one"
            ),
            Self::NotAValue { line, found } => {
                write!(f, "line {line}: found {found:?} and expected a number or x")
            }
            Self::BadTable { cause } => write!(f, "{cause}"),
            Self::RowLength { line, found, expected } => write!(
                f,
                "line {line} has {found} cells and others have {expected}; give every row a cell \
                 in each column"
            ),
            Self::NoNumberColumn => f.write_str(
                "found no column of numbers; give a CSV file, or a SOM_PAK file whose name ends \
                 in .dat",
            ),
            Self::NotANumber { line, column, found } => write!(
                f,
                "line {line}, column {column}: found {found:?} and expected a number or an empty \
                 cell"
            ),
            Self::AmbiguousNumber { line, column, found, point, comma } => write!(
                f,
                "line {line}, column {column}: {found:?} could be {point} or {comma}; give {} for \
                 the first, or {} for the second",
                front.choice("decimal", "point"),
                front.choice("decimal", "comma")
            ),
            Self::MixedUnits { line, column, found, other } => write!(
                f,
                "line {line}, column {column}: {found:?} and {other:?} have different units; write \
                 the column in one unit, or head it \"label\" if it holds names"
            ),
            Self::NoNumbers => f.write_str("there are no numbers to train on"),
            Self::ValueTooLarge { vector, found, most } => {
                write!(f, "vector {vector} holds {found:e}; scale values to within ±{most:e}")
            }
            Self::BadMatrix { width } => write!(
                f,
                "the matrix needs rising starts within its entries, finite values, and columns \
                 below {width}"
            ),
        }
    }
}
