//! XLSX, XLSB, XLS and ODS, read as their owner sees them.
//!
//! One file a format fills a `worksheet` with what each sheet shows and hides, and this file
//! chooses among the sheets. The workbook library gives the values; it does not tell which rows and
//! columns are hidden, nor most formats' links and number formats, so those are read here.

mod binary;
mod hyperlinks;
mod number_format;
mod ods;
mod package;
mod worksheet;
mod xls;
mod xlsb;
mod xlsx;

use super::{Contents, Result, Sheet, archive};
use crate::import::fields::Roles;
use crate::import::table::{Record, Table, excerpt};
use crate::import::{Fault, FieldFault, Note, Options, SheetPreview, TableFault};
use package::{Package, damaged};
use worksheet::Worksheet;

/// Whether the option `sheet` means `sheet` when it says `name`.
pub fn same_sheet(sheet: &str, name: &str) -> bool {
    name == Options::EVERY_SHEET || sheet.trim().to_lowercase() == name.trim().to_lowercase()
}

fn is_named(sheet: &str, options: &Options) -> bool {
    options.sheet.iter().any(|it| it != Options::EVERY_SHEET && same_sheet(sheet, it))
}

/// The sheets that `options` name, or else the only one that could be the catalog.
pub fn read(name: &str, bytes: &[u8], options: &Options) -> Result<Contents> {
    let takes_every = options.sheet.iter().any(|it| it == Options::EVERY_SHEET);
    let may_choose = options.sheet.is_empty() || takes_every;
    let is_wanted =
        |sheet: &Worksheet| is_named(&sheet.name, options) || may_choose && !sheet.is_hidden;
    let unread = |sheet: String, place: &str, fault: Fault| Sheet {
        name: sheet,
        table: Err(Note::of(place, fault)),
    };
    let (mut found, mut sheets) = (Vec::new(), Vec::new());
    for worksheet in worksheets(name, bytes, &is_wanted)? {
        let (sheet, place) = (worksheet.name.clone(), worksheet.place.clone());
        if !is_wanted(&worksheet) {
            let why =
                if worksheet.is_hidden { TableFault::HiddenSheet } else { TableFault::OtherSheet };
            sheets.push(unread(sheet, &place, why.into()));
        } else if !worksheet.is_empty() {
            match worksheet.into_table(options) {
                Ok((table, has_header)) => found.push(Found { sheet, table, has_header }),
                Err(fault @ Fault::Table(TableFault::PastLimit { .. })) => return Err(fault),
                Err(fault) => sheets.push(unread(sheet, &place, fault)),
            }
        }
    }
    // Sheets that are named may be in another workbook.
    if found.is_empty() && may_choose {
        return Err(TableFault::NoVisibleSheet.into());
    }
    let catalogs = if may_choose { possible_catalogs(&found, options) } else { Vec::new() };
    if catalogs.len() > 1 && !takes_every {
        let sheets = catalogs.iter().map(|&at| found[at].preview()).collect();
        return Err(TableFault::SeveralSheets { sheets }.into());
    }
    let is_used = |(at, it): (usize, &Found)| {
        catalogs.contains(&at) || is_named(&it.sheet, options) || !options.join.is_empty()
    };
    let used: Vec<bool> = found.iter().enumerate().map(is_used).collect();
    let are_appended = used.iter().filter(|&&it| it).count() > 1 && options.join.is_empty();
    for (Found { sheet, mut table, .. }, is_used) in found.into_iter().zip(used) {
        if are_appended {
            table.tag("sheet", &sheet);
        }
        sheets.push(match is_used {
            true => Sheet { name: sheet, table: Ok(table) },
            false => unread(sheet, &table.name, TableFault::OtherSheet.into()),
        });
    }
    Ok(Contents::Sheets(sheets))
}

/// Every worksheet of the file called `name`. Those that are not wanted may lack their cells.
fn worksheets(name: &str, bytes: &[u8], is_wanted: worksheet::Wanted) -> Result<Vec<Worksheet>> {
    if !bytes.starts_with(b"PK") {
        return xls::read(name, bytes, is_wanted);
    }
    archive::check_office_size(bytes)?;
    let mut package = Package::open(bytes)?;
    if package.has("content.xml") {
        return ods::read(name, &mut package, is_wanted);
    }
    let main = package.relations("")?.of_kind("officeDocument").map(str::to_owned);
    match main.ok_or_else(|| damaged("it has no main part"))? {
        main if main.ends_with(".bin") => xlsb::read(name, bytes, &mut package, &main, is_wanted),
        main => xlsx::read(name, bytes, &mut package, &main, is_wanted),
    }
}

/// A sheet that holds a table.
struct Found {
    sheet: String,
    table: Table,
    /// Whether its header has several usual names.
    has_header: bool,
}

impl Found {
    fn has_text(&self, options: &Options) -> bool {
        if options.text.iter().any(|it| self.table.find(it).is_some()) {
            return true;
        }
        let fault = Roles::choose(&self.table, &Options::default()).err().map(|it| *it.fault);
        !matches!(fault, Some(Fault::Field(FieldFault::NoText { .. })))
    }

    /// The bytes in its cells, which count ten times under a header that is plainly one.
    fn weight(&self) -> u64 {
        let values = self.table.records.iter().flat_map(Record::values);
        values.map(|it| it.len() as u64).sum::<u64>() * if self.has_header { 10 } else { 1 }
    }

    fn preview(&self) -> SheetPreview {
        let values = self.table.records.iter().take(1).flat_map(Record::values);
        SheetPreview {
            name: self.sheet.clone(),
            records: self.table.records.len(),
            example: excerpt(&Vec::from_iter(values).join(", ")),
        }
    }
}

/// The positions of the sheets that could be the catalog: the one with the most text, any with its
/// columns, and any other table of texts. A sheet's name is no evidence, in whatever language.
fn possible_catalogs(found: &[Found], options: &Options) -> Vec<usize> {
    if found.len() == 1 {
        return vec![0];
    }
    let ranks = Vec::from_iter(found.iter().map(|it| (it.has_text(options), it.weight())));
    let Some(best) = (0..found.len()).rev().max_by_key(|&at| ranks[at]) else { return Vec::new() };
    let is_rival = |&at: &usize| {
        let (Found { table, has_header, .. }, (has_text, weight)) = (&found[at], ranks[at]);
        // A page of instructions has one column, or is small and has no header.
        let is_table = *has_header || table.fields.len() > 1 && 20 * weight >= ranks[best].1;
        at == best || found[best].table.is_like(table) || has_text && is_table
    };
    (0..found.len()).filter(is_rival).collect()
}
