//! Turns the bytes of files into a collection of documents.
//!
//! Each file is read into a table by its format (`files`, `formats`), the tables become one
//! (`combine`), its fields get their roles (`fields`), and the records that pass the `filter` become
//! `documents`. Nothing here touches a file system, so a browser and the command line agree.

mod combine;
mod documents;
mod error;
mod faults;
mod fields;
mod files;
mod filter;
mod formats;
pub mod limits;
#[cfg(feature = "build")]
mod numbers;
mod options;
mod passwords;
mod preview;
mod report;
mod table;
mod withheld;

use std::panic::{AssertUnwindSafe, catch_unwind};

pub use error::Error;
pub use faults::{DocumentFault, Fault, FieldFault, Limit, TableFault};
#[cfg(feature = "build")]
pub use numbers::{DecimalMark, Numbers, read_numbers};
pub use options::Options;
pub use preview::{Preview, SheetPreview};
pub use report::{Fields, Note, Report};

use crate::collection::Collection;
use fields::Roles;
use formats::Format;
use table::{Field, Place, Table};

/// One file.
#[derive(Debug, Clone, PartialEq)]
pub struct Source {
    /// Its path with `/` between the parts, starting at the file or folder that the owner gave.
    pub name: String,
    /// Its content.
    pub bytes: Vec<u8>,
}

impl Source {
    /// Whether a name is that of something a system or an editor leaves in a folder, such as
    /// `.git/config` or `Thumbs.db`. These are passed over without a word.
    pub fn is_clutter(name: &str) -> bool {
        const NAMES: [&str; 4] = ["__MACOSX", "Thumbs.db", "desktop.ini", ".DS_Store"];
        let is_hidden = |part: &str| part.starts_with('.') || part.starts_with("~$");
        name.split('/').skip(1).any(is_hidden) || name.split('/').any(|part| NAMES.contains(&part))
    }

    /// Whether a file's content matters. A picture or a video is reported by its name alone, so its
    /// source may have no bytes.
    pub fn needs_bytes(name: &str) -> bool {
        let is_unread =
            matches!(Format::named(name), Some(Format::Other(_))) && !formats::is_style_sheet(name);
        let is_withheld = name.contains('/') && withheld::reason(name).is_some();
        !(Self::is_clutter(name) || is_unread || is_withheld)
    }
}

/// The outcome of reading files.
#[derive(Debug, Clone, PartialEq)]
pub struct Import {
    /// The documents, holding only the fields in use.
    pub collection: Collection,
    /// The choice of fields and the account of the records.
    pub report: Report,
    /// The position of each document's first record among all that were read. It is unknown where
    /// rows were hidden, repeated the header or could not be read.
    pub positions: Option<Vec<usize>>,
    /// Each document's embedding, all of one length, if [`Options::vectors`] names a field.
    pub vectors: Option<Vec<Vec<f32>>>,
}

impl Import {
    /// [`Self::vectors`] as a matrix with a row for each document.
    pub fn vector_matrix(&self) -> Option<ndarray::Array2<f32>> {
        let rows = self.vectors.as_ref()?;
        let shape = (rows.len(), rows.first().map_or(0, Vec::len));
        Some(ndarray::Array2::from_shape_fn(shape, |(row, column)| rows[row][column]))
    }
}

/// Reads files of any of the formats. Their order makes no difference.
pub fn read(sources: Vec<Source>, options: &Options) -> Result<Import, Error> {
    read_guarded(sources, options, &|_, read| drop(catch_unwind(AssertUnwindSafe(read))))
}

/// Runs the reading of one file, given its name. A file whose reading it declines, or cuts short, is
/// reported as damaged.
pub type Guard<'a> = &'a (dyn Fn(&str, &mut dyn FnMut()) + Sync);

/// As [`read`], for where a library's panic over a damaged file cannot be caught.
pub fn read_guarded(
    sources: Vec<Source>,
    options: &Options,
    guard: Guard,
) -> Result<Import, Error> {
    options.stated_encoding().map_err(|it| Error::file("the input", it))?;
    let mut report = Report::default();
    let tables = files::read(sources, options, guard, &mut report)?;
    finish(combine::combine(tables, options, &mut report)?, options, report)
}

/// Reads records that are already in memory: objects, or bare texts.
pub fn read_records(records: Vec<serde_json::Value>, options: &Options) -> Result<Import, Error> {
    const NAME: &str = "the records";
    let table = formats::json::from_values(NAME, records).map_err(|it| Error::file(NAME, it))?;
    finish(table, options, Report::default())
}

fn finish(mut table: Table, options: &Options, mut report: Report) -> Result<Import, Error> {
    let had_passwords = passwords::remove(&mut table);
    fields::add_id_prefix(&mut table, options)?;
    let roles = Roles::choose(&table, options)?;
    report.records = table.records.len() + table.skipped.len();
    report.fields = roles.names(&table);
    report.available = table.previews();
    let is_whole = table.skipped.is_empty();
    table.records.iter_mut().enumerate().for_each(|(position, it)| it.position = position);
    filter::apply(&mut table, &options.conditions, &roles)?;
    warn_of_published_fields(&table, had_passwords, &mut report);
    report.skipped = table.skipped;
    report.warnings.extend(table.warnings);

    let (documents, positions, vectors) =
        documents::assemble(table.records, &roles, &options.phrases, &mut report)?;
    if documents.is_empty() {
        let example = report.skipped.first().map(|it| format!("{}: {}", it.place, it.reason));
        let error = Error::file(&table.name, TableFault::NoUsableRecord { example });
        return Err(Error { available: report.available, ..error });
    }
    report.documents = documents.len();
    report.copies = documents.iter().filter(|it| it.same_as.is_some()).count();
    let (facets, shown) = (report.fields.facet.clone(), report.fields.show.clone());
    let collection = Collection { documents, facets, shown };
    Ok(Import { collection, report, positions: is_whole.then_some(positions), vectors })
}

/// Notes the fields that were named in vain, and the published ones whose links lost a password.
fn warn_of_published_fields(
    table: &Table,
    had_passwords: Vec<(Place, Field)>,
    report: &mut Report,
) {
    for (option, names) in [("facet", &report.fields.facet), ("show", &report.fields.show)] {
        let is_empty = |name: &&String| {
            table
                .find(name)
                .is_some_and(|field| table.records.iter().all(|it| it.get(field).is_empty()))
        };
        let empty = names.iter().filter(is_empty).cloned();
        report.warnings.extend(
            empty.map(|field| Note::of(&table.name, TableFault::EmptyField { option, field })),
        );
    }
    for (place, field) in had_passwords {
        let name = &table.fields[field];
        if report.fields.roles().iter().any(|(_, names)| names.contains(name)) {
            report
                .warnings
                .push(place.note(format!("a password was taken out of a link in {name:?}")));
        }
    }
}
