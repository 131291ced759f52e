//! A site as one zip file, which many static hosts take as it is.

use std::io::{Cursor, Read, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::{File, PAGE, is_page, reopen};
use crate::error::FileError;
use crate::import::limits::TOTAL_BYTES;
use crate::{Atlas, Error, Result};

/// More than the page of a site folder ever holds.
const PAGE_BYTES: u64 = 1 << 16;

/// `files` as a zip file. It records no time, so the same site gives the same bytes.
pub fn pack(files: &[File]) -> Result<Vec<u8>> {
    let write = || -> zip::result::ZipResult<Vec<u8>> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for File { path, bytes } in files {
            let is_packed = path.ends_with(".bin");
            let method =
                if is_packed { CompressionMethod::Stored } else { CompressionMethod::Deflated };
            zip.start_file(path, SimpleFileOptions::default().compression_method(method))?;
            zip.write_all(bytes)?;
        }
        Ok(zip.finish()?.into_inner())
    };
    write().map_err(|error| FileError::CannotZip { cause: error.to_string() }.into())
}

/// A zip file that is being read, and how many more bytes may be unpacked from it.
struct Unpacker<'a>(ZipArchive<Cursor<&'a [u8]>>, u64);

impl<'a> Unpacker<'a> {
    fn new(bytes: &'a [u8], limit: u64) -> Result<Self> {
        Ok(Self(ZipArchive::new(Cursor::new(bytes)).map_err(|_| Error::NotAnAtlas)?, limit))
    }

    fn read(&mut self, path: &str) -> Result<Vec<u8>> {
        let (mut bytes, damaged) =
            (Vec::new(), || Error::from(FileError::MissingFromSite { file: path.into() }));
        let entry = self.0.by_name(path).map_err(|_| damaged())?;
        self.1 -= entry.take(self.1).read_to_end(&mut bytes).map_err(|_| damaged())? as u64;
        Ok(bytes)
    }
}

/// Whether `bytes` are a zip file with a site in it.
pub fn holds_site(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK")
        && Unpacker::new(bytes, PAGE_BYTES)
            .and_then(|mut zip| zip.read(PAGE))
            .is_ok_and(|page| is_page(&page))
}

/// Whether a file is a whole map, as one page or zipped. Found in a folder of texts, it was built
/// there and is not one of them.
pub fn is_map(bytes: &[u8]) -> bool {
    bytes.starts_with(b"<!doctype") && is_page(bytes) || holds_site(bytes)
}

/// Whether `bytes` are a zip file that holds a site exactly as a build wrote it, and nothing else.
pub fn is_untouched(bytes: &[u8]) -> bool {
    let Ok(mut zip) = Unpacker::new(bytes, TOTAL_BYTES) else { return false };
    let paths: Vec<String> = zip.0.file_names().map(|it| it.unwrap_or_default().into()).collect();
    let is_ours = |path: &String| zip.read(path).is_ok_and(|it| super::is_untouched(path, &it));
    holds_site(bytes) && paths.iter().all(is_ours)
}

/// The atlas of a zipped site.
pub fn open(bytes: &[u8]) -> Result<Atlas> {
    let mut zip = Unpacker::new(bytes, TOTAL_BYTES)?;
    reopen(&zip.read(PAGE)?, |path| zip.read(path))
}
