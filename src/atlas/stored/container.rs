//! The frame of an atlas file: a header, a table of named sections, and the sections, each
//! compressed and with a checksum of its own. docs/formats.md specifies it.

use miniz_oxide::inflate::decompress_to_vec_with_limit;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh64::xxh64;

use crate::error::Damage;
use crate::{Error, Result};

/// The version of the atlas format that this release writes.
pub const FORMAT_VERSION: u32 = 1;

pub const MAGIC: &[u8; 8] = b"HEXATLAS";
/// The most that one section may unpack to.
const MAX_SECTION_BYTES: usize = 512 << 20;

/// A line of the table of sections.
#[derive(Serialize, Deserialize)]
struct Entry {
    name: String,
    checksum: u64,
    /// The compressed length, or `None` for a section in a file of its own.
    length: Option<u32>,
}

/// A section as it is stored.
#[derive(Debug, Clone)]
pub struct Packed {
    pub name: String,
    /// XXH64 of the compressed bytes.
    checksum: u64,
    /// The compressed bytes, unless they are still in a file of their own.
    bytes: Option<Vec<u8>>,
}

impl Packed {
    /// Packs a record. What every visitor downloads is packed hard, and the rest fast.
    pub fn new(name: &str, record: &impl Serialize, in_head: bool) -> Result<Self> {
        let encoded = encode(record)?;
        let bytes = miniz_oxide::deflate::compress_to_vec(&encoded, if in_head { 5 } else { 1 });
        Ok(Self { name: name.into(), checksum: xxh64(&bytes, 0), bytes: Some(bytes) })
    }

    /// The name of the file that a site keeps the section in.
    pub fn file_name(&self) -> String {
        format!("{}.{:016x}.bin", self.name, self.checksum)
    }

    pub fn is_apart(&self) -> bool {
        self.bytes.is_none()
    }

    /// The same section with its bytes, if they are the right ones.
    pub fn filled(&self, bytes: &[u8]) -> Result<Self> {
        if xxh64(bytes, 0) != self.checksum {
            return Err(Damage::Checksum.to(&self.name));
        }
        Ok(Self { name: self.name.clone(), checksum: self.checksum, bytes: Some(bytes.into()) })
    }

    pub fn not_loaded(&self) -> Error {
        Error::NotLoaded { file: self.file_name() }
    }

    /// The encoded record. This is apart from `decode` so that it is compiled once.
    fn unpack(&self) -> Result<Vec<u8>> {
        let bytes = self.bytes.as_ref().ok_or_else(|| self.not_loaded())?;
        decompress_to_vec_with_limit(bytes, MAX_SECTION_BYTES)
            .map_err(|_| Damage::Unreadable.to(&self.name))
    }

    pub fn decode<T: DeserializeOwned>(&self) -> Result<T> {
        postcard::from_bytes(&self.unpack()?).map_err(|_| Damage::Unreadable.to(&self.name))
    }
}

fn encode(record: &impl Serialize) -> Result<Vec<u8>> {
    let bytes = postcard::to_allocvec(record).ok();
    bytes.filter(|it| it.len() <= MAX_SECTION_BYTES).ok_or(Error::TooLargeToSave)
}

/// Refuses a version of `what` that a later release wrote.
pub fn supported(what: &'static str, found: u32, supported: u32) -> Result<()> {
    if found > supported { Err(Error::Newer { what, found, supported }) } else { Ok(()) }
}

/// The sections of a file, in its order.
pub fn read(bytes: &[u8]) -> Result<Vec<Packed>> {
    let mut rest = bytes.strip_prefix(MAGIC).ok_or(Error::NotAnAtlas)?;
    let cut_off = || Damage::CutOff.to("table");
    let (version, length, checksum) = take_header(&mut rest).ok_or_else(cut_off)?;
    supported("format", version, FORMAT_VERSION)?;
    let table = rest.split_off(..length as usize).ok_or_else(cut_off)?;
    if xxh64(table, u64::from(version)) != checksum {
        return Err(Damage::Checksum.to("table"));
    }
    let entries: Vec<Entry> =
        postcard::from_bytes(table).map_err(|_| Damage::Unreadable.to("table"))?;
    let sections = entries.into_iter().map(|Entry { name, checksum, length }| {
        let apart = Packed { name, checksum, bytes: None };
        let Some(length) = length else { return Ok(apart) };
        let bytes = rest.split_off(..length as usize);
        apart.filled(bytes.ok_or_else(|| Damage::CutOff.to(&apart.name))?)
    });
    sections.collect()
}

fn take_header(bytes: &mut &[u8]) -> Option<(u32, u32, u64)> {
    let version = u32::from_le_bytes(bytes.split_off(..4)?.try_into().ok()?);
    let length = u32::from_le_bytes(bytes.split_off(..4)?.try_into().ok()?);
    Some((version, length, u64::from_le_bytes(bytes.split_off(..8)?.try_into().ok()?)))
}

/// An atlas as a site stores it, so that readers fetch only what they use.
#[derive(Debug, Clone, PartialEq)]
pub struct SplitAtlas {
    /// An atlas file with the sections that draw the map.
    pub head: Vec<u8>,
    /// Each other section's file name, which includes its checksum, and its bytes.
    pub sections: Vec<(String, Vec<u8>)>,
}

/// A file that holds the first `inside` of `sections`, and a file for each of the others.
pub fn write(sections: Vec<Packed>, inside: usize) -> Result<SplitAtlas> {
    let (mut entries, mut body, mut apart) = (Vec::new(), Vec::new(), Vec::new());
    for mut section in sections {
        let bytes = section.bytes.take().ok_or_else(|| section.not_loaded())?;
        let length = (entries.len() < inside).then_some(bytes.len() as u32);
        if length.is_some() {
            body.extend(bytes);
        } else {
            apart.push((section.file_name(), bytes));
        }
        entries.push(Entry { name: section.name, checksum: section.checksum, length });
    }
    let table = encode(&entries)?;
    let checksum = xxh64(&table, u64::from(FORMAT_VERSION)).to_le_bytes();
    let (version, length) = (FORMAT_VERSION.to_le_bytes(), (table.len() as u32).to_le_bytes());
    let head = [&MAGIC[..], &version, &length, &checksum, &table, &body].concat();
    Ok(SplitAtlas { head, sections: apart })
}
