//! Turns sources into tables: unpacks them, reads each by its format, and accounts for failures.

use super::formats::html::StyleSheets;
use super::formats::{self, Company, Contents, Format, Page, Sheet, archive};
use super::limits::{Budget, NESTING};
use super::table::{Place, Record, Table};
use super::{
    DocumentFault, Error, Fault, Guard, Limit, Note, Options, Report, Source, TableFault, withheld,
};
use crate::parallel;

/// The tables in `sources`. All files of running text together make one table, a record a file.
pub fn read(
    sources: Vec<Source>,
    options: &Options,
    guard: Guard,
    report: &mut Report,
) -> Result<Vec<Table>, Error> {
    let mut budget = Budget::default();
    for source in &sources {
        budget.admit(&source.name, source.bytes.len() as u64)?;
    }
    let (mut files, mut unpacked) = (Vec::new(), Budget::default());
    // A list of files may come from a pattern such as `*.md`, which drafts and backups match too.
    let named = Vec::from_iter(sources.iter().map(|it| &it.name).filter(|it| !it.contains('/')));
    let singled_out = if let [name] = named[..] { name.clone() } else { String::new() };
    for source in sources {
        match withheld::reason(&source.name) {
            Some(reason) if !source.name.contains('/') && source.name != singled_out => {
                report.unread.push(Note::of(source.name, reason))
            }
            _ => unpack(source, 0, &mut unpacked, &mut files, report)?,
        }
    }
    // File systems, browsers and archivers all list files in an order of their own.
    files.sort_by(|a, b| (&a.name, &a.bytes).cmp(&(&b.name, &b.bytes)));
    report.unread.sort_by(|a, b| a.place.cmp(&b.place));

    let mut style_sheets = StyleSheets::default();
    for file in files.iter().filter(|it| formats::is_style_sheet(&it.name)) {
        style_sheets.insert(&file.name, &formats::text::decode(&file.bytes, None));
    }
    let is_alone = files.iter().filter(|it| !formats::is_style_sheet(&it.name)).count() == 1;

    let outcomes = parallel::map(files.len(), |i| {
        let (file, mut outcome) = (&files[i], None);
        let company = Company {
            is_alone,
            is_singled_out: file.name == singled_out,
            style_sheets: &style_sheets,
        };
        guard(&file.name, &mut || outcome = Some(formats::read(file, company, options)));
        outcome.unwrap_or_else(|| Err(TableFault::DamagedFile.into()))
    });
    let (mut tables, mut pages, mut failed) = (Vec::new(), Vec::new(), Vec::new());
    for (file, outcome) in files.iter().zip(outcomes) {
        match outcome {
            Ok(Contents::Table(table)) => tables.push((file, table)),
            Ok(Contents::Sheets(sheets)) => {
                for Sheet { name, table } in sheets {
                    if table.is_ok() { &mut report.sheets } else { &mut report.other_sheets }
                        .push(name);
                    match table {
                        Ok(table) => tables.push((file, table)),
                        Err(note) => report.unread.push(note),
                    }
                }
            }
            Ok(Contents::Pages(found)) => {
                let found = placed(&file.name, found, &mut failed);
                pages.extend((!found.is_empty()).then_some((file.name.as_str(), found)));
            }
            Err(question @ Fault::Table(TableFault::SeveralSheets { .. })) => {
                return Err(Error::file(&file.name, question));
            }
            Err(cause) => match Format::of(file) {
                // A table that was named outright is no stray: a map without it would mislead.
                it if it.holds_tables() && !file.name.contains('/') => {
                    return Err(Error::file(&file.name, cause));
                }
                it if it.holds_tables() || matches!(it, Format::Other(_)) => {
                    report.unread.push(Note::of(&file.name, cause));
                }
                _ => failed.push(Note::of(&file.name, cause)),
            },
        }
    }
    let sheets = [&report.sheets[..], &report.other_sheets].concat();
    let is_missing = |name: &&String| !sheets.iter().any(|it| formats::same_sheet(it, name));
    if let Some(missing) = options.sheet.iter().find(is_missing)
        && let Some(workbook) = files.iter().find(|it| Format::of(it) == Format::Workbook)
    {
        let cause = TableFault::NoSuchSheet { sheet: missing.clone(), choices: sheets.clone() };
        return Err(Error::file(&workbook.name, cause));
    }
    if tables.is_empty() && pages.is_empty() {
        return Err(nothing_read(failed.first().or(report.unread.first())));
    }

    let in_tables: usize = tables.iter().map(|(_, table)| table.records.len()).sum();
    let in_pages: usize = pages.iter().map(|(_, found)| found.len()).sum();
    if in_pages <= 2 && in_tables > in_pages || in_pages * 10 < in_tables {
        let stray = |(name, _)| Note::of(name, DocumentFault::TextAmongTables);
        report.unread.extend(pages.drain(..).map(stray));
    }
    let mut tables = tag_tables(tables);
    if pages.is_empty() {
        report.unread.extend(failed);
    } else {
        report.running_text = in_pages > in_tables;
        let mut table = table_of_pages(pages);
        table.skipped = failed;
        tables.push(table);
    }
    Ok(tables)
}

/// The pages of a file with their places in it. Those that are left out go to `failed`.
fn placed(
    name: &str,
    pages: Vec<Result<Page, Fault>>,
    failed: &mut Vec<Note>,
) -> Vec<(Place, Page)> {
    let (file, is_mailbox, mut kept) = (name.into(), pages.len() > 1, Vec::new());
    for (number, page) in (1..).zip(pages) {
        let mut place = Place::new(&file, "message", number);
        place.within.take_if(|_| !is_mailbox);
        match page {
            Ok(page) => kept.push((place, page)),
            Err(fault) => failed.push(Note::of(place.to_string(), fault)),
        }
    }
    kept
}

fn nothing_read(first_failure: Option<&Note>) -> Error {
    match first_failure {
        Some(Note { place, fault: Some(fault), .. }) => Error::file(place, Fault::clone(fault)),
        _ => Error::file("the input", TableFault::NoFiles),
    }
}

fn unpack(
    source: Source,
    depth: usize,
    budget: &mut Budget,
    files: &mut Vec<Source>,
    report: &mut Report,
) -> Result<(), Error> {
    if source.name.starts_with("~$") && !source.name.contains('/') {
        report.unread.push(Note::of(source.name, DocumentFault::OfficeLockFile));
        return Ok(());
    }
    if Source::is_clutter(&source.name) {
        return Ok(());
    }
    if let Some(reason) = withheld::reason(&source.name).filter(|_| source.name.contains('/')) {
        report.unread.push(Note::of(source.name, reason));
        return Ok(());
    }
    let Format::Archive(kind) = Format::of(&source) else {
        files.push(source);
        return Ok(());
    };
    if depth == NESTING {
        return Err(Error::file(&source.name, Limit::Nesting.passed(NESTING as u64)));
    }
    match archive::entries(&source, kind, budget, &mut report.unread) {
        Ok(entries) => {
            drop(source);
            entries.into_iter().try_for_each(|it| unpack(it, depth + 1, budget, files, report))
        }
        Err(archive::Failure::Limit(error)) => Err(error),
        Err(archive::Failure::Damaged(cause)) if source.name.contains('/') => {
            report.unread.push(Note::of(source.name, cause));
            Ok(())
        }
        Err(archive::Failure::Damaged(cause)) => Err(Error::file(&source.name, cause)),
    }
}

/// Gives the records of several files the fields `file` and `folder`.
fn tag_tables(mut tables: Vec<(&Source, Table)>) -> Vec<Table> {
    if tables.iter().any(|(file, _)| file.name != tables[0].0.name) {
        let paths = paths(tables.iter().map(|(file, _)| file.name.as_str()));
        let in_folders = paths.iter().any(|path| path.len() > 1);
        for ((_, table), path) in tables.iter_mut().zip(paths) {
            table.tag("file", path[path.len() - 1]);
            if in_folders {
                table.tag("folder", path.iter().rev().nth(1).unwrap_or(&""));
            }
        }
    }
    tables.into_iter().map(|(_, table)| table).collect()
}

fn table_of_pages(files: Vec<(&str, Vec<(Place, Page)>)>) -> Table {
    let mut table = Table::new(files[0].0.split('/').next().unwrap_or_default());
    let [id, title, text] = ["id", "title", "text"].map(|name| table.add_field(name));
    let paths = paths(files.iter().map(|(name, _)| *name));
    let mut names = rustc_hash::FxHashSet::default();
    let names_differ = paths.iter().all(|path| names.insert(path.last()));
    for ((_, pages), path) in files.iter().zip(&paths) {
        let stem = if names_differ { path[path.len() - 1].to_owned() } else { path.join("/") };
        for (place, page) in pages {
            let mut record = Record::new(place.clone());
            table
                .warnings
                .extend(page.omissions.iter().map(|it| Note::of(place.to_string(), it.clone())));
            // A mailbox is a folder of messages.
            let folders = if let Some((_, number)) = place.within {
                record.push(id, &format!("{stem}/{number}"));
                &path[..]
            } else {
                record.push(id, &stem);
                &path[..path.len() - 1]
            };
            record.push(title, &page.title);
            record.push(text, &page.text);
            if let Some(folder) = folders.last() {
                record.push(table.field("folder"), folder);
                record.push(table.field("top folder"), folders[0]);
            }
            table.records.push(record);
        }
    }
    table
}

/// The parts of each name below the folder that all share, without the extensions of formats.
fn paths<'a>(names: impl Iterator<Item = &'a str>) -> Vec<Vec<&'a str>> {
    let mut paths: Vec<Vec<&str>> = names.map(|name| name.split('/').collect()).collect();
    for path in &mut paths {
        path.iter_mut().for_each(|part| *part = formats::stem(part));
        // A saved web page is named after its folder.
        if path.len() > 2 && path.last() == Some(&"index") {
            path.pop();
        }
    }
    let shared = |depth: &usize| {
        paths.iter().all(|path| path.len() > depth + 1 && path[*depth] == paths[0][*depth])
    };
    let root = (0..paths[0].len()).take_while(shared).count();
    paths.iter().map(|path| path[root..].to_vec()).collect()
}
