//! The headings, totals and closing remarks that a report prints among and below its records.

use super::columns::{self, is_figure};
use crate::import::table::{Record, Table, excerpt};

const TOTALS: &str = "total totals subtotal subtotals sum summe gesamt gesamtsumme gesamtergebnis \
    zwischensumme insgesamt totaal totale totalt totales totaux razem suma toplam итого всего 合計 \
    合计 总计 總計 小計 小计 합계 총계 סהכ المجموع count";
/// Words that may stand beside one of those and leave it a total.
const QUALIFIERS: &str = "grand sub overall général general geral of number record records row rows \
    course courses module modules credits";
/// How many rows of remarks may close a table.
const REMARK_ROWS: usize = 15;

/// Moves the totals and closing remarks among the records of `table` to its skipped ones.
pub fn leave_out(table: &mut Table) {
    let rows = &table.records;
    let (figures, usual) = (columns::of_figures(rows), columns::usual_count(rows));
    let lacks_code = |row: &Record| figures.first() == Some(&0) && !is_figure(row.get(0));
    let is_total = |row: &Record| is_total(row, lacks_code(row));
    let is_sentence = |row: &Record| {
        lacks_code(row)
            && (row.get(0).split(' ').nth(3).is_some() || row.get(0).contains(": "))
            && row.values().skip(1).all(|it| it.len() <= 60)
    };
    let could_be_remark = |row: &&Record| {
        is_total(row)
            || is_sentence(row)
            || row.cells.len() == 1
            || 2 * row.cells.len() <= usual && !is_figure(row.get(0))
    };
    let last_record =
        rows.len() - rows.iter().rev().take(REMARK_ROWS).take_while(could_be_remark).count();
    // Remarks start at a total, at a sentence in place of a code, or below an empty row.
    let is_set_apart = |&at: &usize| {
        is_total(&rows[at])
            || is_sentence(&rows[at])
            || at > 1
                && rows[at].cells.len() == 1
                && has_gap(&rows[at - 1], &rows[at])
                && !has_gap(&rows[at - 2], &rows[at - 1])
    };
    let end = (last_record.max(1)..rows.len()).find(is_set_apart).unwrap_or(rows.len());
    let remarks = table.records.split_off(end);
    for row in table.records.extract_if(.., |row| is_total(row)).chain(remarks) {
        let start = excerpt(row.values().next().unwrap_or_default());
        table.skipped.push(row.place.note(format!("a total or a closing remark: {start}")));
    }
}

/// Whether a row is a total: a caption such as "Grand total:" and figures, or "50 courses". Where
/// the caption stands in place of a code it may say more, as in "Total for Physics".
fn is_total(row: &Record, lacks_code: bool) -> bool {
    let Some(((_, caption), rest)) = row.cells.split_first() else { return false };
    let is_number = |cell: &str| {
        cell.len() <= 30 && cell.chars().find(|c| c.is_alphanumeric()).is_none_or(char::is_numeric)
    };
    if caption.len() > 60 || rest.iter().any(|cell| cell.1.len() > 30) {
        return false;
    }
    let is_count = rest.is_empty() && caption.starts_with(|c: char| c.is_ascii_digit());
    let has_figures =
        is_count || rest.iter().any(|cell| is_number(&cell.1)) || caption.contains([':', '：']);
    if !has_figures || !lacks_code && !rest.iter().all(|cell| is_number(&cell.1)) {
        return false;
    }
    let caption = caption.to_lowercase().replace('"', "");
    let words = || caption.split(|c: char| !c.is_alphabetic()).filter(|it| !it.is_empty());
    let among = |list: &str, word: &str| list.split(' ').any(|it| it == word);
    let says_no_more = words().all(|it| among(TOTALS, it) || among(QUALIFIERS, it));
    match words().any(|it| among(TOTALS, it)) {
        true => lacks_code || says_no_more,
        false => is_count && says_no_more && words().next().is_some(),
    }
}

/// Marks the rows with one value that may be headings and not records with only a title. Headings
/// start at the top, or name what the row below them has. The last row heads nothing, but may close.
pub fn mark_headings(rows: &mut [Record]) {
    // Some exports repeat a merged heading in each of its cells.
    let is_bare = |row: &Record| row.cells.array_windows().all(|[a, b]| a.1 == b.1);
    let starts_with_heading = rows.first().is_some_and(is_bare);
    for at in 0..rows.len() {
        let value = rows[at].values().next().unwrap_or_default();
        let heads = |below: &Record| below.values().any(|it| it.eq_ignore_ascii_case(value));
        rows[at].may_be_heading = is_bare(&rows[at])
            && (starts_with_heading
                || rows[at].cells.len() > 1
                || rows.get(at + 1).is_none_or(heads));
    }
}

/// Whether an empty row stands between two rows. In delimited text a cell may take several lines.
fn has_gap(upper: &Record, lower: &Record) -> bool {
    let lines = match upper.place.within {
        Some(("line", _)) => upper.values().map(|it| it.matches('\n').count()).sum(),
        _ => 0,
    };
    lower.place.number() > upper.place.number() + lines + 1
}
