//! What the two binary formats, XLS and XLSB, have in common.

use rustc_hash::FxHashMap;

use super::number_format::CellFormat;
use super::worksheet::{LEAST_HEIGHT, LEAST_WIDTH};

/// What is still unread of a record. Each method gives `None` if the record ends too soon.
pub struct Body<'a>(pub &'a [u8]);

impl<'a> Body<'a> {
    pub fn bytes(&mut self, count: usize) -> Option<&'a [u8]> {
        self.0.split_off(..count)
    }

    /// A little-endian number of up to four bytes.
    pub fn number(&mut self, bytes: usize) -> Option<u32> {
        Some(self.bytes(bytes)?.iter().rfold(0, |sum, &it| sum << 8 | u32::from(it)))
    }

    /// Several numbers of one size.
    pub fn numbers<const N: usize>(&mut self, bytes: usize) -> Option<[u32; N]> {
        let mut numbers = [0; N];
        for number in &mut numbers {
            *number = self.number(bytes)?;
        }
        Some(numbers)
    }

    /// A text of `units` UTF-16 units, up to its first NUL.
    pub fn text(&mut self, units: u32) -> Option<String> {
        let text = String::from_utf16le_lossy(self.bytes((units as usize).checked_mul(2)?)?);
        text.split('\0').next().map(str::to_owned)
    }

    /// A text after its length in four bytes.
    pub fn counted_text(&mut self) -> Option<String> {
        self.number(4).and_then(|units| self.text(units))
    }
}

/// The number formats of a workbook.
#[derive(Default)]
pub struct Styles {
    /// The code of each format that the file defines, by its number.
    pub codes: FxHashMap<u32, String>,
    /// The number of each style's format.
    pub styles: Vec<u32>,
    parsed: FxHashMap<u32, CellFormat>,
}

impl Styles {
    pub fn format(&mut self, style: Option<&u32>) -> &CellFormat {
        let id = style.and_then(|&it| self.styles.get(it as usize)).copied().unwrap_or(0);
        let code = self.codes.get(&id).map(String::as_str);
        self.parsed.entry(id).or_insert_with(|| CellFormat::new(id, code))
    }
}

/// The style of each cell, by its row and column.
pub type CellStyles = FxHashMap<(u32, u32), u32>;

/// Whether a row's height, in twentieths of a point, is too small to show anything.
pub fn is_flat(height: u32) -> bool {
    f64::from(height) < 20.0 * LEAST_HEIGHT
}

/// Whether a column's width, in 256ths of a character, is too small to show anything.
pub fn is_narrow(width: u32) -> bool {
    f64::from(width) < 256.0 * LEAST_WIDTH
}
