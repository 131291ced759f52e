//! Writes CSV that stays text in a spreadsheet.

use std::borrow::Cow;

/// A CSV file in the making.
#[derive(Debug)]
pub struct Table(csv::Writer<Vec<u8>>);

impl Table {
    /// A table with this header.
    pub fn new(header: &[&str]) -> Self {
        let mut table = Self(csv::WriterBuilder::new().flexible(true).from_writer(Vec::new()));
        table.push(header);
        table
    }

    /// Adds a row. A cell that a spreadsheet would run as a formula gets an apostrophe in front.
    pub fn push(&mut self, row: &[&str]) {
        let cells: Vec<Cow<str>> = row.iter().map(|cell| defuse(cell)).collect();
        self.0.write_record(cells.iter().map(|it| it.as_bytes())).expect("memory takes any write");
    }

    /// The CSV text.
    pub fn finish(self) -> String {
        let bytes = self.0.into_inner().unwrap_or_default();
        String::from_utf8(bytes).unwrap_or_default()
    }
}

fn defuse(cell: &str) -> Cow<'_, str> {
    let is_number = |digits: &str| digits.bytes().all(|it| it.is_ascii_digit() || it == b'.');
    let start = cell.trim_start();
    if start.starts_with(['=', '+', '-', '@']) && !start.strip_prefix('-').is_some_and(is_number) {
        Cow::Owned(format!("'{cell}"))
    } else {
        Cow::Borrowed(cell)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn formulas_become_text_and_negative_numbers_stay_numbers() {
        let mut table = Table::new(&["a", "b", "c", "d"]);
        table.push(&["=1+1", "\t@x", "-0.25", "-2+3, \"so\""]);
        assert_eq!(table.finish(), "a,b,c,d\n'=1+1,'\t@x,-0.25,\"'-2+3, \"\"so\"\"\"\n");
    }
}
