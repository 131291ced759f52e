//! Faults of files as such, of tables and of their records.

use std::fmt;

use serde::Serialize;

use crate::error::{Front, Wording, listed};
use crate::import::preview::SheetPreview;

/// Why a file, a table or a record cannot be used.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(tag = "code", rename_all = "camelCase")]
#[non_exhaustive]
pub enum TableFault {
    /// The input holds no files.
    NoFiles,
    /// A file is of a kind that is not read.
    UnreadFormat {
        /// The formats to save it in.
        instead: &'static [&'static str],
    },
    /// The input is past a limit.
    PastLimit {
        /// Which limit.
        limit: Limit,
        /// Its value.
        most: u64,
    },
    /// A reader gave up on a file without saying why.
    DamagedFile,
    /// A file is empty.
    EmptyFile,
    /// A file that should be text is binary.
    NotText,
    /// The option `encoding` names no encoding.
    UnknownEncoding {
        /// The name that was given.
        label: String,
    },
    /// A file is UTF-8 but for a few bytes.
    StrayByte {
        /// The line, counted from 1.
        line: usize,
        /// The column, counted from 1.
        column: usize,
        /// The first of them.
        byte: u8,
    },
    /// A quote in delimited text is never closed.
    UnclosedQuote {
        /// The line, counted from 1.
        line: usize,
        /// The column, counted from 1.
        column: usize,
    },
    /// Delimited text or JSON cannot be parsed.
    BadSyntax {
        /// The format's name.
        format: &'static str,
        /// What the parser says, with the position.
        cause: String,
    },
    /// A table has only its header.
    NoRows,
    /// JSON ends too soon.
    JsonCutOff {
        /// The line, counted from 1.
        line: usize,
        /// The column, counted from 1.
        column: usize,
    },
    /// JSON is nested past the parser's limit.
    JsonTooDeep {
        /// The line, counted from 1.
        line: usize,
        /// The column, counted from 1.
        column: usize,
    },
    /// JSON holds nothing that could be a record.
    JsonWithoutRecords,
    /// A workbook cannot be parsed.
    DamagedWorkbook {
        /// What the parser says.
        cause: String,
    },
    /// A workbook is encrypted.
    WorkbookPassword,
    /// A column is hidden, and no option names it.
    HiddenColumn {
        /// Its heading.
        field: String,
    },
    /// No visible sheet has a table.
    NoVisibleSheet,
    /// The option `sheet` names a sheet that has no table.
    NoSuchSheet {
        /// The name that was given.
        sheet: String,
        /// The sheets that there are.
        choices: Vec<String>,
    },
    /// Several visible sheets could be the catalog.
    SeveralSheets {
        /// The sheets in question.
        sheets: Vec<SheetPreview>,
    },
    /// A sheet is hidden.
    HiddenSheet,
    /// A visible sheet is not the one with the catalog.
    OtherSheet,
    /// A condition has no operator.
    NoOperator {
        /// The condition.
        condition: String,
    },
    /// A condition orders by something other than a number.
    BoundNotANumber {
        /// The condition.
        condition: String,
    },
    /// A condition names a value that no record has.
    NoSuchValue {
        /// The field.
        field: String,
        /// The value.
        value: String,
        /// Some of the values that there are.
        choices: Vec<String>,
    },
    /// A condition tests a field that one of several tables lacks.
    UntestableTable {
        /// The field.
        field: String,
        /// The table that lacks it.
        table: String,
    },
    /// A field that is to be published holds nothing.
    EmptyField {
        /// The key of the option that names it.
        option: &'static str,
        /// The field.
        field: String,
    },
    /// The conditions leave no record.
    NoRecordMeets {
        /// The conditions.
        conditions: Vec<String>,
    },
    /// Two tables that are to be joined have no key in common.
    NoSharedKey {
        /// The second table.
        other: String,
    },
    /// A table can neither be appended nor joined.
    UnrelatedTable,
    /// Every record was left out.
    NoUsableRecord {
        /// The place of the first, and why it was.
        example: Option<String>,
    },
    /// A record has no embedding.
    NoVector,
    /// A record's embedding holds something other than a number.
    VectorHoldsText {
        /// The start of that item.
        found: String,
    },
    /// A record's embedding is not as long as the first.
    VectorLength {
        /// Its length.
        found: usize,
        /// That of the first.
        expected: usize,
    },
}

impl Wording for TableFault {
    fn word(&self, f: &mut fmt::Formatter, front: Front) -> fmt::Result {
        const SAME_LENGTH: &str = "give every record a list of as many numbers";
        let (sheet, filter) = (front.option("sheet"), front.option("where"));
        match self {
            Self::NoFiles => f.write_str("it holds no files; give a table or a folder of texts"),
            Self::UnreadFormat { instead } => {
                write!(f, "this kind of file is not read; save it as {}", instead.join(" or "))
            }
            Self::PastLimit { limit, most } => limit.word(f, *most),
            Self::DamagedFile => f.write_str("the file is damaged; save or export it again"),
            Self::EmptyFile => f.write_str("the file is empty; save or export it again"),
            Self::NotText => write!(
                f,
                "this is not text in a known encoding; save it as UTF-8, or name its encoding \
                 with {}",
                front.option("encoding")
            ),
            Self::UnknownEncoding { label } => write!(
                f,
                "there is no encoding {label:?}; give {} a name such as utf-8, utf-16le, \
                 windows-1252, macintosh or shift_jis",
                front.option("encoding")
            ),
            Self::StrayByte { line, column, byte } => write!(
                f,
                "the file is UTF-8 except for the byte {byte:#04X} at line {line}, column \
                 {column}; mend it there, or set {} to utf-8 to read such bytes as \u{fffd}",
                front.option("encoding")
            ),
            Self::UnclosedQuote { line, column } => write!(
                f,
                "the quote that opens at line {line}, column {column} is never closed; close \
                 it, or export the file again if it is cut off"
            ),
            Self::BadSyntax { format, cause } => {
                write!(f, "this is not valid {format}: {cause}; mend it there or export it again")
            }
            Self::NoRows => {
                f.write_str("there are no rows below the header; export the table with its records")
            }
            Self::JsonCutOff { line, column } => write!(
                f,
                "the JSON is cut off at line {line}, column {column}; download or export it \
                 again"
            ),
            Self::JsonTooDeep { line, column } => write!(
                f,
                "the JSON is nested deeper than the limit of 128 levels at line {line}, column \
                 {column}; flatten it"
            ),
            Self::JsonWithoutRecords => f.write_str(
                "the JSON holds no records; it needs a list of objects with a text each",
            ),
            Self::DamagedWorkbook { cause } => {
                write!(f, "the workbook is cut off or damaged ({cause}); save or download it again")
            }
            Self::WorkbookPassword => {
                f.write_str("the workbook has a password; save a copy without one")
            }
            Self::HiddenColumn { field } => {
                write!(f, "the hidden column {field:?} was left out; to read it, unhide or name it")
            }
            Self::UntestableTable { field, table } => write!(
                f,
                "{table} has no field {field:?}, so {filter} cannot tell which of its records to \
                 leave out; give that field the same name in every file"
            ),
            Self::EmptyField { option, field } => write!(
                f,
                "the field {field:?} is empty in every record, so {} adds nothing; choose another",
                front.option(option)
            ),
            Self::NoVisibleSheet => write!(
                f,
                "no visible sheet has a table; fill one, or name a hidden one with {sheet}"
            ),
            Self::NoSuchSheet { sheet, choices } => write!(
                f,
                "there is no sheet {sheet:?} with a table; choose among {}",
                listed(choices)
            ),
            Self::SeveralSheets { sheets } => {
                let every = front.choice("sheet", "*");
                write!(f, "several sheets could be the catalog; name one or more with {sheet}")?;
                if front != Front::Page {
                    write!(f, ", or take them all with {every}")?;
                }
                f.write_str(":")?;
                sheets.iter().try_for_each(|SheetPreview { name, records, example }| {
                    let noun = if *records == 1 { "record" } else { "records" };
                    write!(f, "\n  {}  ({records} {noun}: {example})", front.choice("sheet", name))
                })
            }
            Self::HiddenSheet => write!(f, "a hidden sheet; to read it, name it with {sheet}"),
            Self::OtherSheet => {
                write!(f, "not among the sheets in use; to read it, name it with {sheet}")
            }
            Self::NoOperator { condition } => write!(
                f,
                "the condition {condition:?} of {filter} needs one of = != ~ !~ < <= > >=, as \
                 in faculty=Physics"
            ),
            Self::BoundNotANumber { condition } => write!(
                f,
                "the condition {condition:?} of {filter} compares with something that is not a \
                 number"
            ),
            Self::NoSuchValue { field, value, choices } => write!(
                f,
                "no record has {value:?} as its {field:?}; values include {}, and | separates \
                 alternatives",
                listed(choices)
            ),
            Self::NoRecordMeets { conditions } => {
                write!(f, "no record meets {filter} {}; loosen it", conditions.join(" and "))
            }
            Self::NoSharedKey { other } => write!(
                f,
                "no record of {other} has the same key; give {} a field that both share",
                front.option("join")
            ),
            Self::UnrelatedTable => write!(
                f,
                "it has no text and no ids in common with the rest; to join it, name a shared \
                 field with {}",
                front.option("join")
            ),
            Self::NoUsableRecord { example } => write!(
                f,
                "no record can be used{}; check the file and the choice of fields",
                example.as_ref().map(|it| format!(" ({it})")).unwrap_or_default()
            ),
            Self::NoVector => write!(f, "it has no vector; {SAME_LENGTH}"),
            Self::VectorHoldsText { found } => {
                write!(f, "its vector holds {found:?}; {SAME_LENGTH}")
            }
            Self::VectorLength { found, expected } => write!(
                f,
                "its vector has {found} numbers and the first has {expected}; {SAME_LENGTH}"
            ),
        }
    }
}

/// A size that is limited.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Limit {
    /// The bytes of one file.
    FileBytes,
    /// The bytes of all files.
    TotalBytes,
    /// The bytes that the parts of an office file unpack to.
    UnpackedBytes,
    /// The bytes in the cells of one table.
    CellBytes,
    /// The number of files.
    Files,
    /// The layers of packing around a file.
    Nesting,
    /// The number of records.
    Records,
    /// The number of fields.
    Fields,
}

impl Limit {
    /// The fault of being past this limit, whose value is `most`.
    pub(crate) fn passed(self, most: u64) -> TableFault {
        TableFault::PastLimit { limit: self, most }
    }

    fn word(self, f: &mut fmt::Formatter, most: u64) -> fmt::Result {
        let (size, part) = (most / 1_000_000, "map a part of the collection");
        match self {
            Self::FileBytes => {
                write!(f, "it is larger than the limit of {size} MB for one file; {part}")
            }
            Self::TotalBytes => write!(f, "it takes the input past the limit of {size} MB; {part}"),
            Self::UnpackedBytes => {
                write!(f, "it unpacks to more than the limit of {size} MB; save a part of it")
            }
            Self::CellBytes => {
                write!(f, "its cells hold more than the limit of {size} MB; save a part")
            }
            Self::Files => write!(f, "it takes the input past the limit of {most} files; {part}"),
            Self::Nesting => {
                write!(f, "it is packed more than {most} times, which is the limit; unpack it")
            }
            Self::Records => {
                write!(f, "there are more than {most} records, which is the limit; {part}")
            }
            Self::Fields => {
                write!(f, "there are more than {most} fields, which is the limit; export fewer")
            }
        }
    }
}
