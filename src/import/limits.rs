//! Sizes past which input is refused, all well above any real catalog.

use super::error::Error;
use super::faults::{Limit, TableFault};

/// The most bytes in one file, packed or unpacked.
pub const FILE_BYTES: u64 = 500_000_000;
/// The most bytes in all files together, and the most that archives may unpack to.
pub const TOTAL_BYTES: u64 = 1_000_000_000;
/// The most files, those in archives included.
pub const FILES: usize = 500_000;
/// The most layers of packing around a file; a `.tar.gz` has two.
pub const NESTING: usize = 4;
/// The most rows or records, before they are filtered and merged.
pub const RECORDS: usize = 1_000_000;
/// The most columns or distinct keys.
pub const FIELDS: usize = 20_000;
/// The most that the pages, forms and fonts of one PDF may unpack to.
pub const PDF_BYTES: usize = 100_000_000;
/// The most that any one of them may unpack to.
pub const PDF_STREAM_BYTES: usize = 20_000_000;
/// The most glyphs on one page of a PDF.
pub const PDF_PAGE_GLYPHS: usize = 1_000_000;

/// A running count of files and bytes. Ask it before reading a file into memory.
#[derive(Debug, Default)]
pub struct Budget {
    files: usize,
    bytes: u64,
}

impl Budget {
    /// Counts one more file, or refuses it.
    pub fn admit(&mut self, name: &str, bytes: u64) -> Result<(), Error> {
        self.files += 1;
        self.bytes = self.bytes.saturating_add(bytes);
        let excess = if bytes > FILE_BYTES {
            Limit::FileBytes.passed(FILE_BYTES)
        } else if self.bytes > TOTAL_BYTES {
            Limit::TotalBytes.passed(TOTAL_BYTES)
        } else if self.files > FILES {
            Limit::Files.passed(FILES as u64)
        } else {
            return Ok(());
        };
        Err(Error::file(name, excess))
    }
}

/// Refuses a table that has grown too long or too wide.
pub(super) fn check_table(records: usize, fields: usize) -> Result<(), TableFault> {
    if records > RECORDS {
        Err(Limit::Records.passed(RECORDS as u64))
    } else if fields > FIELDS {
        Err(Limit::Fields.passed(FIELDS as u64))
    } else {
        Ok(())
    }
}

/// Refuses a table whose cells hold too many bytes. Shared, spanning and joined cells let a small
/// file hold a great deal of text.
pub(super) fn check_cells(bytes: u64) -> Result<(), TableFault> {
    if bytes > FILE_BYTES {
        return Err(Limit::CellBytes.passed(FILE_BYTES));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_large_file_or_too_many_bytes_in_all_are_refused() {
        let error = Budget::default().admit("big.csv", FILE_BYTES + 1).unwrap_err().to_string();
        assert!(error.starts_with("big.csv: it is larger than the limit of 500 MB"), "{error}");
        let mut budget = Budget::default();
        assert!(budget.admit("a", FILE_BYTES).is_ok() && budget.admit("b", FILE_BYTES).is_ok());
        assert!(budget.admit("c", 1).unwrap_err().to_string().contains("1000 MB"));
    }
}
