//! The tables of an HTML page, which is also what some systems save as `.xls`.

use std::collections::BTreeMap;

use html5gum::Token;

use super::Result;
use super::html::{Nesting, tokens};
use crate::import::limits;
use crate::import::table::{Place, Record};

/// Wider or taller spans are taken as this one.
const MAX_SPAN: usize = 256;

/// The rows of the page's tables, with a field a column. A cell that spans rows stands in each, and
/// what the page hides is left out.
pub fn rows(name: &str, html: &str) -> Result<Vec<Record>> {
    let (file, mut rows) = (name.into(), Vec::<Record>::new());
    let (mut column, mut cell) = (0, None::<(String, [usize; 2])>);
    // By column, a cell from an earlier row: its text, its width and the last row that it covers.
    let mut spanning = BTreeMap::<usize, (String, usize, usize)>::new();
    let (mut open, mut repeated) = (Nesting::default(), 0);
    // The last cell may lack every end tag.
    for token in tokens(html).chain(tokens("</table>")) {
        open.follow(&token);
        let (name, start) = match &token {
            Token::StartTag(tag) => (&tag.name[..], Some(tag)),
            Token::EndTag(tag) => (&tag.name[..], None),
            Token::String(text) if !open.is_unseen() => {
                cell.iter_mut().for_each(|cell| cell.0.push_str(&String::from_utf8_lossy(text)));
                continue;
            }
            _ => continue,
        };
        match name {
            b"td" | b"th" | b"tr" | b"table" => {
                let number = rows.len();
                if let (Some((text, [width, height])), Some(row)) = (cell.take(), rows.last_mut()) {
                    row.push(column, &text);
                    if height > 1 {
                        spanning.insert(column, (text, width, number + height - 1));
                    }
                    column += width;
                }
                if name == b"table" {
                    spanning.clear();
                } else if start.is_some() && name == b"tr" {
                    rows.push(Record::new(Place::new(&file, "row", number + 1)));
                    spanning.retain(|_, above| above.2 > number);
                    column = 0;
                }
                while let (Some((text, width, _)), Some(row)) =
                    (spanning.get(&column), rows.last_mut())
                {
                    row.push(column, text);
                    column += width;
                    repeated += text.len() as u64;
                }
                limits::check_table(number, column).and(limits::check_cells(repeated))?;
                cell = start.filter(|_| matches!(name, b"td" | b"th")).map(|tag| {
                    let span = |name: &str| {
                        let value = tag.attributes.get(name.as_bytes());
                        let number =
                            value.and_then(|it| str::from_utf8(it).ok()?.trim().parse().ok());
                        number.unwrap_or(1usize).clamp(1, MAX_SPAN)
                    };
                    (String::new(), [span("colspan"), span("rowspan")])
                });
            }
            b"br" | b"p" | b"li" | b"div" => cell.iter_mut().for_each(|cell| cell.0.push('\n')),
            _ => {}
        }
    }
    rows.retain(|row| !row.cells.is_empty());
    Ok(rows)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spanning_cells_keep_the_others_in_their_columns() {
        let html = "<table><tr><td rowspan=2>a<td colspan=2>b<td>c<tr><td>d<td>e<td>f<tr><td>g";
        let rows = rows("a", html).unwrap();
        let cells = |row: &Record| [0, 1, 2, 3].map(|column| row.get(column)).join("|");
        assert_eq!(Vec::from_iter(rows.iter().map(cells)), ["a|b||c", "a|d|e|f", "g|||"]);
    }

    #[test]
    fn hidden_rows_cells_and_scripts_are_left_out() {
        let html = "<table><tr><td>a<span hidden>draft</span><script>x()</script><td hidden><b>b<td>c\
            <tr style='display: none'><td>d<tr><td><button>e</button>";
        let cells = |row: &Record| [0, 1, 2].map(|column| row.get(column)).join("|");
        assert_eq!(Vec::from_iter(rows("a", html).unwrap().iter().map(cells)), ["a||c", "e||"]);
    }

    #[test]
    fn spans_cannot_take_a_table_past_the_limit_of_fields() {
        let error =
            rows("a", &format!("<tr>{}", "<td colspan=256>x".repeat(100))).unwrap_err().to_string();
        assert!(error.contains("fields, which is the limit"), "{error}");
    }
}
