//! Glimpses of fields and sheets, for an owner who must choose among them.

use serde::Serialize;

/// A glimpse of one field.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "FieldPreview"))]
pub struct Preview {
    /// Its name. A nested field's is its path, with dots.
    pub name: String,
    /// The start of a typical value.
    pub example: String,
    /// How many records have a value.
    pub filled: usize,
    /// Its distinct values in order, if they are few and short.
    pub values: Vec<String>,
    /// Whether the owner has hidden it, so that it is read only if an option names it.
    pub hidden: bool,
}

/// A glimpse of one sheet of a workbook.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SheetPreview {
    /// Its name.
    pub name: String,
    /// How many records it has.
    pub records: usize,
    /// The start of its first record.
    pub example: String,
}
