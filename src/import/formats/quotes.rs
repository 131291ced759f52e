//! Checks the quotes of delimited text. The CSV parser accepts anything: after an unclosed quote it
//! would put the rest of the file into one cell and say nothing.

use std::borrow::Cow;

use memchr::{memchr, memchr2};

use super::Result;

/// `text` with its quotes as RFC 4180 wants them, where the writer's meaning is plain: spaces
/// before an opening quote go, and quotes that belong to a one-line value are escaped.
pub fn mend(text: &str, delimiter: u8) -> Result<Cow<'_, str>> {
    let bytes = text.as_bytes();
    let ends_cell =
        |byte: Option<&u8>| byte.is_none_or(|it| [delimiter, b'\n', b'\r'].contains(it));
    let closes = |quote: usize| ends_cell(bytes[quote + 1..].iter().find(|&&it| it != b' '));
    let (mut mended, mut copied, mut at) = (String::new(), 0, 0);
    // Whether some cell needed its quotes, which shows that the writer uses them.
    let mut quoting = delimiter != b'\t';
    while let Some(open) = memchr(b'"', &bytes[at..]).map(|it| at + it) {
        at = open + 1;
        let start = text[..open].trim_end_matches(' ').len();
        if !ends_cell(bytes[..start].last()) {
            continue;
        }
        let close = closing_quote(bytes, at);
        let (end, value) = match close {
            Some(close) if closes(close) && (quoting || !is_rows(&text[at..close])) => {
                quoting = quoting || memchr2(b'\n', b'\r', &bytes[at..close]).is_some();
                at = close + 1;
                if start == open {
                    continue;
                }
                (at, text[open..at].to_owned())
            }
            _ => {
                let in_cell = bytes[at..].iter().take_while(|it| !ends_cell(Some(it))).count();
                let cell = &text[open..at + in_cell];
                let stray = close.filter(|&it| {
                    !ends_cell(bytes.get(it - 1)) && memchr2(b'\n', b'\r', &bytes[at..it]).is_none()
                });
                // `"Big" data` starts with a quotation; `"the "big" one"` is a value with one inside.
                let is_literal = !quoting
                    || stray.is_some_and(|it| {
                        it < at + in_cell
                            && !cell.ends_with('"')
                            && cell.matches('"').count() == 2
                            && !text[at..it].ends_with([' ', '\\'])
                    });
                let last = stray.filter(|_| !is_literal).and_then(|stray| {
                    let line = (stray..bytes.len()).take_while(|&i| !b"\r\n".contains(&bytes[i]));
                    let quotes = line.filter(|&i| bytes[i] == b'"' && bytes[i - 1] != b'\\');
                    let mut ends = quotes.filter(|&i| closes(i));
                    // A comma and a space after a quote are prose.
                    ends.find(|&i| bytes.get(i + 1..i + 3) != Some(b", "))
                });
                match last {
                    Some(last) => (last + 1, quoted(&text[at..last].replace("\\\"", "\""))),
                    None if is_literal => (at + in_cell, quoted(cell)),
                    None => return Err(unclosed(text, open)),
                }
            }
        };
        mended.push_str(&text[copied..start]);
        mended.push_str(&value);
        (copied, at) = (end, end);
    }
    Ok(if copied == 0 { Cow::Borrowed(text) } else { Cow::Owned(mended + &text[copied..]) })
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

/// Whether the text between two quotes is the end of one tab-separated row and the start of another.
fn is_rows(inside: &str) -> bool {
    inside.contains('\n') && inside.lines().skip(1).all(|line| line.trim_start().contains('\t'))
}

fn quoted(value: &str) -> String {
    format!("\"{}\"", value.replace('"', "\"\""))
}

fn unclosed(text: &str, open: usize) -> String {
    let before = &text[..open];
    let line = 1 + before.matches('\n').count().max(before.matches('\r').count());
    let column = 1 + before.chars().rev().take_while(|c| !['\n', '\r'].contains(c)).count();
    format!(
        "the quote that opens at line {line}, column {column} is never closed; \
         close it, or export the file again if it is cut off"
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sound_quotes_are_left_alone() {
        let text = "\"a\",\"b \"\"c\"\",\nd\",5\" disk,\"\"\n";
        assert!(matches!(mend(text, b','), Ok(Cow::Borrowed(_))));
    }

    #[test]
    fn quotes_with_a_plain_meaning_are_mended() {
        let mended = |text| mend(text, b',').unwrap();
        assert_eq!(mended("a, \"b, c\"\n"), "a,\"b, c\"\n");
        assert_eq!(mended("\"Big\" data,\"x\"\n"), "\"\"\"Big\"\" data\",\"x\"\n");
        assert_eq!(mended("\"the \"big\", old one\",x"), "\"the \"\"big\"\", old one\",x");
        assert_eq!(mended("\"the \\\"big\\\" one\",x"), "\"the \"\"big\"\" one\",x");
        assert_eq!(mend("\"a\tb\nc\t5\"\n", b'\t').unwrap(), "\"\"\"a\"\tb\nc\t5\"\n");
    }

    #[test]
    fn an_unclosed_quote_is_placed() {
        for text in
            ["id,text\n1,\"cut", "id,text\n1,\"open\n2,\"next\"\n", "id,text\n1,\"a,\"b\"\n"]
        {
            assert!(mend(text, b',').unwrap_err().contains("line 2, column 3"), "{text}");
        }
    }
}
