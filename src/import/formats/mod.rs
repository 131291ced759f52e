//! One reader a format, and the choice among them. Among the formats that are read, content decides
//! before the name does.

pub mod archive;
pub mod delimited;
mod docx;
mod grid;
mod heading;
pub mod html;
pub mod json;
mod markdown;
mod message;
mod pdf;
pub mod quotes;
pub mod text;
mod workbook;

pub use workbook::same_sheet;

use super::table::Table;
use super::{DocumentFault, Fault, Note, Options, Source, TableFault};

/// A reader's result. The caller adds the file's name to a fault.
type Result<T> = std::result::Result<T, Fault>;

/// A file of running text, or one message in a mailbox.
#[derive(Debug, Default, PartialEq)]
pub struct Page {
    pub title: String,
    pub text: String,
    /// What the file holds besides, which is not published.
    pub omissions: Vec<DocumentFault>,
}

/// What the other files mean for the reading of one.
#[derive(Clone, Copy)]
pub struct Company<'a> {
    /// A file that comes alone is more likely a table than a text.
    pub is_alone: bool,
    /// Whether the owner named this file and no other, and so wants it even if it is a draft.
    pub is_singled_out: bool,
    pub style_sheets: &'a html::StyleSheets,
}

/// A sheet of a workbook.
pub struct Sheet {
    pub name: String,
    /// Its table, or why it was not read.
    pub table: std::result::Result<Table, Note>,
}

/// What a file holds.
pub enum Contents {
    Table(Table),
    Sheets(Vec<Sheet>),
    /// Each page, or why it is left out.
    Pages(Vec<Result<Page>>),
}

/// A kind of file, as far as its first bytes and its name tell.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Format {
    Archive(archive::Kind),
    Workbook,
    Docx,
    Pdf,
    Delimited,
    Json,
    Html,
    Markdown,
    /// Plain text, a message, or any of the text formats under an unusual name.
    Text,
    /// Something that is not read, and the formats to save it in.
    Other(&'static [&'static str]),
}

impl Format {
    pub fn of(source: &Source) -> Self {
        let (bytes, named) = (&source.bytes, Self::named(&source.name));
        match named {
            Some(other @ Self::Other(_)) => other,
            _ if bytes.starts_with(b"%PDF-") => Self::Pdf,
            _ if bytes.starts_with(b"\x1f\x8b") => Self::Archive(archive::Kind::Gzip),
            _ if bytes.get(257..262) == Some(b"ustar") && bytes[..257].contains(&0) => {
                Self::Archive(archive::Kind::Tar)
            }
            _ if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06") => {
                let office = named.filter(|it| matches!(it, Self::Workbook | Self::Docx));
                archive::office_format(bytes)
                    .or(office)
                    .unwrap_or(Self::Archive(archive::Kind::Zip))
            }
            Some(Self::Docx) => Self::Docx,
            _ if bytes.starts_with(b"\xd0\xcf\x11\xe0") => Self::Workbook,
            // Student systems save HTML and tab-separated text under a workbook's name.
            Some(Self::Workbook) => Self::Delimited,
            _ => named.unwrap_or(Self::Text),
        }
    }

    /// The format that a name's extension stands for.
    pub fn named(name: &str) -> Option<Self> {
        Some(match name.rsplit_once('.')?.1.to_ascii_lowercase().as_str() {
            "csv" | "tsv" | "tab" | "psv" => Self::Delimited,
            "json" | "jsonl" | "ndjson" => Self::Json,
            "xlsx" | "xlsm" | "xlsb" | "xls" | "ods" => Self::Workbook,
            "html" | "htm" | "xhtml" => Self::Html,
            "md" | "markdown" | "mdown" | "mdx" | "qmd" | "rmd" => Self::Markdown,
            "txt" | "text" | "eml" | "mbox" => Self::Text,
            "docx" => Self::Docx,
            "pdf" => Self::Pdf,
            "zip" => Self::Archive(archive::Kind::Zip),
            "tar" => Self::Archive(archive::Kind::Tar),
            "gz" | "tgz" => Self::Archive(archive::Kind::Gzip),
            "doc" | "rtf" | "odt" | "pages" | "ppt" | "pptx" => Self::Other(&["DOCX", "PDF"]),
            "xml" | "yaml" | "yml" | "numbers" | "parquet" | "sqlite" | "db" => {
                Self::Other(&["CSV", "XLSX", "JSON"])
            }
            "7z" | "rar" | "bz2" | "xz" | "zst" => Self::Other(&["a folder", "zip", "tar.gz"]),
            "png" | "jpg" | "jpeg" | "gif" | "svg" | "webp" | "ico" | "tif" | "tiff" | "mp3"
            | "mp4" | "mov" | "wav" | "css" | "woff" | "woff2" | "ttf" | "wasm" | "exe" | "js"
            | "toml" | "atlas" => Self::Other(&["a table", "a document"]),
            _ => return None,
        })
    }

    pub fn holds_tables(self) -> bool {
        matches!(self, Self::Workbook | Self::Delimited | Self::Json)
    }
}

/// A file's name without the extensions of formats. `alt.atheism` and `6.042` have none.
pub fn stem(name: &str) -> &str {
    match name.rsplit_once('.') {
        Some((rest, _)) if !rest.is_empty() && Format::named(name).is_some() => {
            rest.strip_suffix(".tar").unwrap_or(rest)
        }
        _ => name,
    }
}

pub fn is_style_sheet(name: &str) -> bool {
    name.rsplit_once('.').is_some_and(|it| it.1.eq_ignore_ascii_case("css"))
}

/// Reads a file that is not an archive.
pub fn read(source: &Source, company: Company, options: &Options) -> Result<Contents> {
    let Source { name, bytes } = source;
    let page = match Format::of(source) {
        Format::Other(instead) => return Err(TableFault::UnreadFormat { instead }.into()),
        Format::Workbook => return workbook::read(name, bytes, options),
        Format::Docx => docx::read(bytes)?,
        Format::Pdf => pdf::read(bytes)?,
        Format::Text if message::is_message(bytes) || message::is_mailbox(bytes) => {
            return Ok(Contents::Pages(message::read(bytes, company.is_singled_out)));
        }
        format => {
            let encoding = options.stated_encoding()?.or_else(|| html::declared_encoding(bytes));
            // One text among many is not lost for a stray byte, which then shows as U+FFFD.
            if encoding.is_none() && (company.is_alone || format.holds_tables()) {
                text::refuse_stray_bytes(bytes)?;
            }
            return read_text(name, &text::decode(bytes, encoding), format, company);
        }
    };
    contents(page)
}

fn read_text(name: &str, text: &str, format: Format, company: Company) -> Result<Contents> {
    // Old systems pad or end a file with these.
    let text = text.trim_end_matches(['\0', '\x1a']);
    let text = if format == Format::Markdown { text } else { without_fence(text) };
    let start = text.trim_start();
    if start.is_empty() {
        return Err(TableFault::EmptyFile.into());
    }
    if text.bytes().take(4096).filter(|&byte| byte == 0).count() > 2 {
        return Err(match Format::named(name) {
            Some(Format::Workbook) => {
                TableFault::DamagedWorkbook { cause: "it does not start as one does".into() }
            }
            _ => TableFault::NotText,
        }
        .into());
    }
    if format == Format::Json || start.starts_with(['{', '[']) {
        let opening = start.trim_start_matches(|c: char| c == '[' || c.is_whitespace());
        let object = opening.strip_prefix('{').is_some_and(|it| it.trim_start().starts_with('"'));
        match json::read(name, text) {
            Err(_) if format != Format::Json && !object => {}
            outcome => return outcome.map(Contents::Table),
        }
    }
    if format == Format::Html || format != Format::Markdown && html::is_page(start) {
        return read_html(name, text, format == Format::Delimited, company);
    }
    match format {
        Format::Markdown => contents(markdown::read(text, company.is_singled_out)?),
        Format::Text if !delimited::is_table(text, company.is_alone) => contents(text::read(text)),
        _ => delimited::read(name, text).map(Contents::Table),
    }
}

/// Reads a page's table if it is named as one, or if it comes alone and has one, and else its text.
fn read_html(name: &str, text: &str, is_table: bool, company: Company) -> Result<Contents> {
    let markup = html::Markup::page(name, text, company.style_sheets);
    if is_table || company.is_alone {
        let (rows, omissions) = html::rows(name, &markup)?;
        if is_table || grid::has_header(&rows) {
            let mut table = grid::table(name, rows, None)?;
            table.warnings.extend(omissions.into_iter().map(|it| Note::of(name, it)));
            return Ok(Contents::Table(table));
        }
    }
    contents(html::read(&markup))
}

/// `text` without the code fence that it was copied with. The first line stays, blank, to be counted.
fn without_fence(text: &str) -> &str {
    let inside = text.strip_prefix("```").and_then(|it| it.trim_end().strip_suffix("```"));
    inside.map_or(text, |it| it.trim_start_matches(char::is_alphanumeric))
}

fn contents(page: Page) -> Result<Contents> {
    if page.title.is_empty() && page.text.trim().is_empty() {
        return Err(DocumentFault::EmptyDocument.into());
    }
    Ok(Contents::Pages(vec![Ok(page)]))
}
