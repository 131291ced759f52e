//! Writes CSV that stays text in a spreadsheet.
//!
//! The csv crate's writer brings a float parser with it, a fifteenth of all that a reader downloads.

/// A CSV file in the making.
#[derive(Debug)]
pub struct CsvWriter(String);

impl CsvWriter {
    /// A table with this header.
    pub fn new(header: &[&str]) -> Self {
        let mut table = Self(String::new());
        table.push(header);
        table
    }

    /// Adds a row. A cell that a spreadsheet would run as a formula gets an apostrophe in front.
    pub fn push(&mut self, row: &[&str]) {
        for (column, cell) in row.iter().enumerate() {
            let quote = if cell.contains([',', '"', '\r', '\n', ';', '\t']) { "\"" } else { "" };
            let comma = if column > 0 { "," } else { "" };
            let guard = if is_formula(cell) { "'" } else { "" };
            self.0.extend([comma, quote, guard, &cell.replace('"', "\"\""), quote]);
        }
        self.0.push('\n');
    }

    /// The CSV text. Unless it is all ASCII, it starts with the byte order mark by which Excel knows
    /// UTF-8.
    pub fn finish(self) -> String {
        if self.0.is_ascii() { self.0 } else { format!("\u{feff}{}", self.0) }
    }
}

fn is_formula(cell: &str) -> bool {
    let is_number = |digits: &str| digits.bytes().all(|it| it.is_ascii_digit() || it == b'.');
    let start = cell.trim_start();
    start.starts_with(['=', '+', '-', '@']) && !start.strip_prefix('-').is_some_and(is_number)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn formulas_become_text_and_negative_numbers_stay_numbers() {
        let mut table = CsvWriter::new(&["a", "b", "c", "d"]);
        table.push(&["=1+1", "\t@x", "-0.25", "-2+3, \"so\""]);
        assert_eq!(table.finish(), "a,b,c,d\n'=1+1,\"'\t@x\",-0.25,\"'-2+3, \"\"so\"\"\"\n");
    }
}
