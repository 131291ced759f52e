//! Reads vectors of numbers for a plain SOM, from a table or from SOM_PAK's `.dat`.

use csv::StringRecord;
use ndarray::Array2;

use super::Source;
use super::formats::text::decode;
use crate::Result;
use crate::error::VectorError;
use crate::som::{Samples, read_dat};

/// What programs write for a missing value.
const MISSING: [&str; 8] = ["", "x", "?", "na", "n/a", "#n/a", "nan", "null"];
/// How a last row begins that only sums up the others.
const TOTALS: [&str; 4] = ["total", "totals", "grand total", "sum"];
/// The headings of columns that say which row this is, or of which class, even in numbers.
const NAMING: [&str; 8] = ["", "id", "index", "unnamed: 0", "name", "label", "class", "target"];

/// The vectors of a file. In a table, columns of text and those headed `id`, `label` or the like
/// are left out of the vectors, and the last of them gives the labels.
pub fn read_numbers(source: &Source) -> Result<Samples> {
    let text = decode(&source.bytes, None);
    let name = source.name.to_lowercase();
    if name.ends_with(".dat") || name.ends_with(".cod") {
        read_dat(&text)
    } else {
        read_table(&text)
    }
}

fn line_of(row: &StringRecord) -> u64 {
    row.position().map_or(0, csv::Position::line)
}

/// Whether a heading is among [`NAMING`], or is like "CustomerID" or "customer_id".
fn is_naming(heading: &str) -> bool {
    let after =
        |id, ends: fn(char) -> bool| heading.strip_suffix(id).is_some_and(|it| it.ends_with(ends));
    NAMING.contains(&heading.to_lowercase().as_str())
        || ["ID", "Id"].into_iter().any(|id| after(id, |c| !c.is_uppercase()))
        || after("id", |c| !c.is_alphabetic())
}

/// Whether the first row counts through `columns`, in years or from 0, and the rows below do not.
fn is_headed_by_numbers(rows: &[StringRecord], columns: &[usize]) -> bool {
    let Some((first, below)) = rows.split_first() else { return false };
    let columns = columns.strip_prefix(&[0]).filter(|_| first[0].is_empty()).unwrap_or(columns);
    // pandas heads its row numbers with nothing, and counts columns of text too.
    let is_numbered = |&at: &usize| first[at].parse() == Ok(at - 1);
    if first[0].is_empty() && !columns.is_empty() && columns.iter().all(is_numbered) {
        return true;
    }
    let counts_from = |row: &StringRecord| {
        let start: u16 = row[*columns.first()?].parse().ok()?;
        let counts =
            columns.iter().zip(u32::from(start)..).all(|(&at, it)| row[at].parse() == Ok(it));
        counts.then_some(start)
    };
    matches!(counts_from(first), Some(0 | 1900..2100))
        && columns.len() > 1
        && below.iter().all(|it| counts_from(it).is_none())
}

fn read_table(text: &str) -> Result<Samples> {
    // Any title is above the table, so the last lines show how it is written.
    let last = text.lines().rev().filter(|line| !line.trim().is_empty()).take(3);
    let parts_all = |&it: &u8| last.clone().all(|line| line.contains(char::from(it)));
    let delimiter = b"\t;|".iter().copied().find(parts_all).unwrap_or(b',');
    // Where commas do not part the cells, they are decimal commas.
    let number = |cell: &str| match MISSING.iter().any(|it| it.eq_ignore_ascii_case(cell)) {
        true => Some(f32::NAN),
        false if delimiter == b',' => cell.parse().ok(),
        false => cell.replace(',', ".").parse::<f32>().ok(),
    };
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(delimiter).has_headers(false).flexible(true).trim(csv::Trim::All);
    let rows = reader
        .from_reader(text.as_bytes())
        .into_records()
        .collect::<Result<Vec<StringRecord>, _>>();
    let mut rows = rows.map_err(|error| VectorError::BadTable { cause: error.to_string() })?;
    rows.retain(|row| row.iter().any(|cell| !cell.is_empty()));
    rows.pop_if(|last| TOTALS.contains(&last[0].trim_end_matches(':').to_lowercase().as_str()));
    let mut widths: Vec<usize> = rows.iter().rev().take(5).map(StringRecord::len).collect();
    widths.sort_unstable();
    let width = widths.get(widths.len() / 2).copied().unwrap_or(0);
    let is_title = |row: &&StringRecord| {
        number(&row[0]).is_none()
            && (row.len() < width || row.iter().skip(1).all(str::is_empty) && width > 2)
    };
    rows.drain(..rows.iter().take_while(is_title).count());
    if let Some(row) = rows.iter().find(|row| row.len() != width) {
        let (line, found) = (line_of(row), row.len());
        return Err(VectorError::RowLength { line: line as usize, found, expected: width }.into());
    }

    let is_numeric = |column: &usize| {
        let cells = rows.iter().skip(usize::from(rows.len() > 1)).map(|row| number(&row[*column]));
        let (numbers, texts) = cells.fold((0, 0), |(numbers, texts), cell| {
            (
                numbers + usize::from(cell.is_some_and(|it| !it.is_nan())),
                texts + usize::from(cell.is_none()),
            )
        });
        numbers > texts
    };
    let mut columns: Vec<usize> = (0..width).filter(is_numeric).collect();
    let is_heading = |cell: &str| number(cell).is_none();
    if columns.iter().any(|&it| is_heading(&rows[0][it])) || is_headed_by_numbers(&rows, &columns) {
        let header = rows.remove(0);
        columns.retain(|&it| !is_naming(&header[it]));
    }
    if columns.is_empty() {
        return Err(VectorError::NoNumberColumn.into());
    }
    let mut vectors = Array2::zeros((rows.len(), columns.len()));
    for ((row, at), value) in vectors.indexed_iter_mut() {
        let (cell, line) = (&rows[row][columns[at]], line_of(&rows[row]));
        *value = number(cell).ok_or_else(|| {
            let (column, found) = (columns[at] + 1, cell.chars().take(30).collect::<String>());
            VectorError::NotANumber { line: line as usize, column, found }
        })?;
    }
    let is_label = |it: &usize| {
        columns.binary_search(it).is_err() && rows.iter().any(|row| !row[*it].is_empty())
    };
    let label = (0..width).rfind(is_label);
    let labels = rows.iter().map(|row| label.map_or("", |it| &row[it]).to_owned()).collect();
    Ok(Samples { vectors, labels })
}

#[cfg(test)]
mod tests {
    use ndarray::array;

    use super::*;

    #[test]
    fn tables_as_people_save_them_give_the_same_vectors() {
        let expected = Samples {
            vectors: array![[1.5, 2.0], [3.0, 4.0]],
            labels: vec!["a".into(), "b".into()],
        };
        for text in [
            "1.5,2,a\n3,4,b",
            "x,y,kind\r\n1.5, 2,a\r\n\r\n3,4,b\r\n,,\r\n",
            "sep=|\nSizes, measured\nExported|2027\nx|y|kind\n1.5|2|a\n  \n3|4|b",
            "2019,2020,kind\n1.5,2,a\n3,4.0,b",
            "CustomerID,acid,grid,kind\n7,1.5,2,a\n8,3,4,b",
            ",0,1,label\n0,1.5,2,a\n1,3,4,b",
            "kind,x,y\na,1.5,2\nb,3,4\nTotal,4.5,6",
            ",0,1,2\n0,a,1.5,2\n1,b,3,4",
            "Sizes,,\nx,y,kind\n1.5,2,a\n3,4,b",
            "ID;x;y;kind;\n7;1,5;2;a;\n8;3;4;b;\n",
            "\twidth\theight\tlabel\n0\t1.5\t2\ta\n1\t3\t4\tb\n",
        ] {
            assert_eq!(read_table(text).as_ref(), Ok(&expected), "{text}");
        }
    }

    #[test]
    fn a_first_row_that_counts_is_a_header_unless_others_count_too() {
        let vectors = |text| read_table(text).unwrap().vectors.nrows();
        assert_eq!([vectors("0,1,2\n5,3,1\n2,2,7"), vectors("0,1,2\n3,4,5\n2,2,7")], [2, 3]);
    }

    #[test]
    fn a_word_among_numbers_is_named_with_its_place() {
        let fault = read_table("a,b\n1,2\n3,four\n5,6\n7,NA\n8,9").unwrap_err().to_string();
        assert!(fault.starts_with("line 3, column 2: found \"four\""), "{fault}");
        assert!(read_table("").unwrap_err().to_string().contains("no column of numbers"));
    }
}
