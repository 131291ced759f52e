//! Checks the quotes of delimited text. The CSV parser accepts anything: after an unclosed quote it
//! would put the rest of the file into one cell and say nothing.

use std::borrow::Cow;

use memchr::{memchr, memchr2};

use super::Result;
use super::text::position_after;
use crate::import::TableFault;

/// `text` with its quotes as RFC 4180 wants them, where the writer's meaning is plain: spaces
/// before an opening quote go, and quotes that belong to a one-line value are escaped. A row
/// usually has `width` cells.
pub fn mend(text: &str, delimiter: u8, width: usize) -> Result<Cow<'_, str>> {
    let (bytes, cells) = (text.as_bytes(), Cells { text, delimiter, width });
    let (mut mended, mut copied, mut at) = (String::new(), 0, 0);
    // Tab-separated text often has no quoting at all, until a cell of several lines shows it.
    let mut quoting = delimiter != b'\t';
    while let Some(open) = memchr(b'"', &bytes[at..]).map(|it| at + it) {
        at = open + 1;
        let start = text[..open].trim_end_matches(' ').len();
        if !cells.is_edge(bytes[..start].last()) {
            continue;
        }
        let (end, value) = match closing_quote(bytes, at) {
            Some(close) if cells.ends_at(close) && cells.spans_rows(open, close) => {
                cells.literal(open)
            }
            Some(close) if cells.ends_at(close) && (quoting || !is_rows(&text[at..close])) => {
                quoting = quoting || has_line_end(&text[at..close]);
                at = close + 1;
                if start == open {
                    continue;
                }
                (at, text[open..at].to_owned())
            }
            _ if !quoting => cells.literal(open),
            stray => stray
                .and_then(|it| cells.around_stray(open, it))
                .ok_or_else(|| unclosed(text, open))?,
        };
        mended.push_str(&text[copied..start]);
        mended.push_str(&value);
        (copied, at) = (end, end);
    }
    Ok(if copied == 0 { Cow::Borrowed(text) } else { Cow::Owned(mended + &text[copied..]) })
}

struct Cells<'a> {
    text: &'a str,
    delimiter: u8,
    width: usize,
}

impl Cells<'_> {
    /// Whether a byte, or the lack of one, is between cells.
    fn is_edge(&self, byte: Option<&u8>) -> bool {
        byte.is_none_or(|it| [self.delimiter, b'\n', b'\r'].contains(it))
    }

    /// Whether a quote is the last thing in its cell.
    fn ends_at(&self, quote: usize) -> bool {
        self.is_edge(self.text.as_bytes()[quote + 1..].iter().find(|&&it| it != b' '))
    }

    /// Whether two quotes stand in different rows and pair up only by chance: every line from the one
    /// to the other has a whole row's cells, parted without the space that prose puts after a comma,
    /// and starts as the first does, with a code or without.
    fn spans_rows(&self, open: usize, close: usize) -> bool {
        if !has_line_end(&self.text[open..close]) {
            return false;
        }
        let start = self.text[..open].rfind(['\n', '\r']).map_or(0, |it| it + 1);
        let end = self.text[close..].find(['\n', '\r']).map_or(self.text.len(), |it| close + it);
        let delimiter = char::from(self.delimiter);
        let shape = |line: &str| {
            let cells = 1 + line.split(delimiter).skip(1).filter(|it| !it.starts_with(' ')).count();
            let first = line.split(delimiter).next().unwrap_or_default();
            (cells, first.len() < 30 && first.contains(|c: char| c.is_ascii_digit()))
        };
        let lines = self.text[start..end].split(['\n', '\r']).filter(|it| !it.trim().is_empty());
        let mut shapes = lines.map(shape);
        let Some(first @ (cells, has_code)) = shapes.next() else { return false };
        // With only two cells a row, one more line without a code is too little evidence.
        let least = if cells > 2 || has_code { 1 } else { 2 };
        cells == self.width
            && cells > 1
            && shapes.clone().nth(least - 1).is_some()
            && shapes.all(|it| it == first)
    }

    /// The end and the proper form of a cell whose opening quote is part of its value.
    fn literal(&self, open: usize) -> (usize, String) {
        let length = self.text[open..].bytes().take_while(|it| !self.is_edge(Some(it))).count();
        (open + length, quoted(&self.text[open..open + length]))
    }

    /// The same for a cell with a quote in its middle, if that can be told from an unclosed one.
    fn around_stray(&self, open: usize, stray: usize) -> Option<(usize, String)> {
        let (bytes, inside) = (self.text.as_bytes(), &self.text[open + 1..stray]);
        if has_line_end(inside) || self.is_edge(bytes.get(stray - 1)) {
            return None;
        }
        // `"Big" data` starts with a quotation.
        let (end, literal) = self.literal(open);
        if stray < end && !self.text[stray + 1..end].contains('"') && !inside.ends_with([' ', '\\'])
        {
            return Some((end, literal));
        }
        // `"the "big", old one"` has one inside; a comma and a space after a quote are prose.
        let line = (stray..bytes.len()).take_while(|&i| !b"\r\n".contains(&bytes[i]));
        let mut quotes = line.filter(|&i| bytes[i] == b'"' && bytes[i - 1] != b'\\');
        let last = quotes.find(|&i| self.ends_at(i) && !bytes[i + 1..].starts_with(b", "))?;
        Some((last + 1, quoted(&self.text[open + 1..last].replace("\\\"", "\""))))
    }
}

fn has_line_end(text: &str) -> bool {
    memchr2(b'\n', b'\r', text.as_bytes()).is_some()
}

/// The first quote from `at` on that is not doubled.
fn closing_quote(bytes: &[u8], mut at: usize) -> Option<usize> {
    loop {
        at += memchr(b'"', &bytes[at..])?;
        if bytes.get(at + 1) != Some(&b'"') {
            return Some(at);
        }
        at += 2;
    }
}

/// Whether the text between two quotes runs from one tab-separated row into another.
fn is_rows(inside: &str) -> bool {
    inside.contains('\n') && inside.lines().skip(1).all(|line| line.trim_start().contains('\t'))
}

fn quoted(value: &str) -> String {
    format!("\"{}\"", value.replace('"', "\"\""))
}

fn unclosed(text: &str, open: usize) -> TableFault {
    let (line, column) = position_after(&text[..open]);
    TableFault::UnclosedQuote { line, column }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sound_quotes_are_left_alone() {
        let text = "\"a\",\"b \"\"c\"\",\nd\",5\" disk,\"\"\n";
        std::assert_matches!(mend(text, b',', 2), Ok(Cow::Borrowed(_)));
    }

    #[test]
    fn quotes_with_a_plain_meaning_are_mended() {
        let mended = |text| mend(text, b',', 2).unwrap();
        assert_eq!(mended("a, \"b, c\"\n"), "a,\"b, c\"\n");
        assert_eq!(mended("\"Big\" data,\"x\"\n"), "\"\"\"Big\"\" data\",\"x\"\n");
        assert_eq!(mended("\"the \"big\", old one\",x"), "\"the \"\"big\"\", old one\",x");
        assert_eq!(mended("\"the \\\"big\\\" one\",x"), "\"the \"\"big\"\" one\",x");
        assert_eq!(mend("\"a\tb\nc\t5\"\n", b'\t', 2).unwrap(), "\"\"\"a\"\tb\nc\t5\"\n");
    }

    #[test]
    fn an_unclosed_quote_is_placed() {
        for text in
            ["id,text\n1,\"cut", "id,text\n1,\"open\n2,\"next\"\n", "id,text\n1,\"a,\"b\"\n"]
        {
            assert!(
                mend(text, b',', 2).unwrap_err().to_string().contains("line 2, column 3"),
                "{text}"
            );
        }
    }
}
