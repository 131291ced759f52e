//! Zip, tar and gzip. Entries go to memory, so their names are only ever names.

use std::io::{Cursor, Read};

use zip::ZipArchive;

use super::Format;
use crate::import::limits::{Budget, FILE_BYTES};
use crate::import::{DocumentFault, Error, Limit, Note, Source};

/// A way of packing.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Kind {
    Zip,
    Tar,
    Gzip,
}

/// Why an archive gave no entries.
pub enum Failure {
    Limit(Error),
    Damaged(DocumentFault),
}

fn damaged(error: impl std::fmt::Display) -> Failure {
    Failure::Damaged(DocumentFault::DamagedArchive { cause: error.to_string() })
}

/// The files in an archive, named as if it were a folder.
pub fn entries(
    source: &Source,
    kind: Kind,
    budget: &mut Budget,
    unread: &mut Vec<Note>,
) -> Result<Vec<Source>, Failure> {
    match kind {
        Kind::Zip => zip_entries(source, budget, unread),
        Kind::Tar => tar_entries(source, budget),
        Kind::Gzip => gunzip(source, budget).map(|entry| vec![entry]),
    }
}

fn entry_name(archive: &str, path: &str) -> String {
    let parts = path.split(['/', '\\']).filter(|part| !["", ".", ".."].contains(part));
    parts.fold(archive.to_owned(), |name, part| name + "/" + part)
}

/// Up to `size` bytes of an entry, or none if its name shows that they would not be used.
fn content(name: &str, entry: impl Read, size: u64) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if Source::needs_bytes(name) {
        bytes.reserve(size.min(1 << 20) as usize);
        // Asking for a byte more reaches the end, where the checksum is tested.
        if entry.take(size + 1).read_to_end(&mut bytes)? as u64 != size {
            return Err(std::io::Error::other(format!("{name} is not of its stated size")));
        }
    }
    Ok(bytes)
}

fn admit(budget: &mut Budget, name: &str, size: u64) -> Result<(), Failure> {
    budget.admit(name, if Source::needs_bytes(name) { size } else { 0 }).map_err(Failure::Limit)
}

fn zip_entries(
    source: &Source,
    budget: &mut Budget,
    unread: &mut Vec<Note>,
) -> Result<Vec<Source>, Failure> {
    let mut zip = ZipArchive::new(Cursor::new(&source.bytes)).map_err(damaged)?;
    let mut listed = Vec::new();
    for index in 0..zip.len() {
        let entry = zip.by_index_raw(index).map_err(damaged)?;
        // macOS writes UTF-8 names without saying so.
        let path = str::from_utf8(entry.name_raw()).map(Into::into).or_else(|_| entry.name());
        let name = entry_name(&source.name, &path.map_err(damaged)?);
        if entry.is_file() {
            admit(budget, &name, entry.size())?;
            listed.push((index, name, entry.size()));
        }
    }
    let mut entries = Vec::new();
    for (index, name, size) in listed {
        match zip.by_index(index).and_then(|entry| Ok(content(&name, entry, size)?)) {
            Ok(bytes) => entries.push(Source { name, bytes }),
            Err(error) => {
                unread
                    .push(Note::of(name, DocumentFault::DamagedEntry { cause: error.to_string() }));
            }
        }
    }
    Ok(entries)
}

fn tar_entries(source: &Source, budget: &mut Budget) -> Result<Vec<Source>, Failure> {
    let mut entries = Vec::new();
    for entry in tar::Archive::new(&source.bytes[..]).entries().map_err(damaged)? {
        let entry = entry.map_err(damaged)?;
        if entry.header().entry_type().is_file() {
            let name = entry_name(&source.name, &String::from_utf8_lossy(&entry.path_bytes()));
            let size = entry.size();
            admit(budget, &name, size)?;
            entries.push(Source { bytes: content(&name, entry, size).map_err(damaged)?, name });
        }
    }
    Ok(entries)
}

fn gunzip(source: &Source, budget: &mut Budget) -> Result<Source, Failure> {
    /// Larger contents are measured before they are kept, since gzip states no size to trust.
    const UNMEASURED: u64 = 64_000_000;
    let decoder = || flate2::read::MultiGzDecoder::new(&source.bytes[..]);
    let (mut stream, mut bytes) = (decoder(), Vec::new());
    stream.by_ref().take(UNMEASURED).read_to_end(&mut bytes).map_err(damaged)?;
    let rest =
        std::io::copy(&mut stream.take(FILE_BYTES), &mut std::io::sink()).map_err(damaged)?;
    let unpacked = format!("{} (unpacked)", source.name);
    budget.admit(&unpacked, bytes.len() as u64 + rest).map_err(Failure::Limit)?;
    if rest > 0 {
        bytes.clear();
        decoder().read_to_end(&mut bytes).map_err(damaged)?;
    }
    let inner = source.name.rsplit_once('.').filter(|it| it.1.eq_ignore_ascii_case("gz"));
    Ok(Source { name: inner.map_or(&*source.name, |it| it.0).to_owned(), bytes })
}

/// The office format of a zip file, if it has one.
pub fn office_format(bytes: &[u8]) -> Option<Format> {
    let zip = ZipArchive::new(Cursor::new(bytes)).ok()?;
    let has = |name| zip.index_for_name(name).is_some();
    let is_docx = has("word/document.xml")
        || has("[Content_Types].xml")
            && office_part(bytes, "[Content_Types].xml")
                .is_ok_and(|it| it.contains("wordprocessingml.document.main"));
    if is_docx {
        Some(Format::Docx)
    } else {
        let is_ods = has("content.xml") && has("mimetype");
        (is_ods || has("xl/workbook.xml") || has("xl/workbook.bin")).then_some(Format::Workbook)
    }
}

/// Refuses an office file whose parts unpack to more than a file may hold.
pub fn check_office_size(bytes: &[u8]) -> super::Result<()> {
    let size = ZipArchive::new(Cursor::new(bytes)).ok().map(|mut zip| {
        let sizes = (0..zip.len()).filter_map(|i| Some(zip.by_index_raw(i).ok()?.size()));
        sizes.fold(0, u64::saturating_add)
    });
    if size.is_some_and(|size| size > FILE_BYTES) {
        return Err(Limit::UnpackedBytes.passed(FILE_BYTES).into());
    }
    Ok(())
}

/// One XML part of an office file.
pub fn office_part(bytes: &[u8], name: &str) -> std::io::Result<String> {
    let mut zip = ZipArchive::new(Cursor::new(bytes))?;
    let part = zip.by_name(name)?;
    let size = part.size().min(FILE_BYTES);
    std::io::read_to_string(part.take(size))
}
