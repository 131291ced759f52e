//! The atlas file: a header, a table of named sections, and the sections, each compressed and with
//! a checksum of its own. docs/formats.md specifies it.

use miniz_oxide::inflate::decompress_to_vec_with_limit;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh64::xxh64;

use super::Atlas;
use super::sections::{About, Catalog, Map, Regions, Section, Shape, Texts};
use crate::error::Damage;
use crate::text::TOKENIZER_VERSION;
use crate::{Error, Result, parallel};

/// The version of the atlas format that this release writes.
pub const FORMAT_VERSION: u32 = 1;

const MAGIC: &[u8; 8] = b"HEXATLAS";
/// The most that one section may unpack to.
const MAX_SECTION_BYTES: usize = 512 << 20;

/// A line of the table of sections.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Entry {
    name: String,
    /// XXH64 of the compressed bytes.
    checksum: u64,
    /// The compressed length, or `None` for a section in a file of its own.
    length: Option<u32>,
}

impl Entry {
    fn file_name(&self) -> String {
        format!("{}.{:016x}.bin", self.name, self.checksum)
    }

    fn damaged(&self, damage: Damage) -> Error {
        damage.to(&self.name)
    }

    /// The section's encoded value. This is apart from `decode` so that it is compiled once.
    fn unpack(&self, bytes: &[u8]) -> Result<Vec<u8>> {
        if xxh64(bytes, 0) != self.checksum {
            return Err(self.damaged(Damage::Checksum));
        }
        decompress_to_vec_with_limit(bytes, MAX_SECTION_BYTES)
            .map_err(|_| self.damaged(Damage::Unreadable))
    }

    fn decode<T: DeserializeOwned>(&self, bytes: &[u8]) -> Result<T> {
        postcard::from_bytes(&self.unpack(bytes)?).map_err(|_| self.damaged(Damage::Unreadable))
    }

    fn check<T: Section>(&self, section: T, shape: Shape) -> Result<T> {
        if section.is_sound(shape) { Ok(section) } else { Err(self.damaged(Damage::Contradiction)) }
    }
}

/// A section that may still be in a file of its own.
#[derive(Debug, Clone)]
pub(super) enum Slot<T> {
    Loaded(T),
    Apart(Entry),
}

impl<T: Section> Slot<T> {
    pub fn get(&self) -> Result<&T> {
        match self {
            Self::Loaded(section) => Ok(section),
            Self::Apart(entry) => Err(Error::NotLoaded { file: entry.file_name() }),
        }
    }
}

/// A slot, whatever it holds.
trait AnySlot: Sync {
    fn apart(&self) -> Option<&Entry>;
    fn load(&mut self, bytes: &[u8], shape: Shape) -> Result<()>;
    fn encode(&self) -> Result<Vec<u8>>;
}

impl<T: Section + Sync> AnySlot for Slot<T> {
    fn apart(&self) -> Option<&Entry> {
        if let Self::Apart(entry) = self { Some(entry) } else { None }
    }

    fn load(&mut self, bytes: &[u8], shape: Shape) -> Result<()> {
        if let Self::Apart(entry) = self {
            *self = Self::Loaded(entry.check(entry.decode(bytes)?, shape)?);
        }
        Ok(())
    }

    fn encode(&self) -> Result<Vec<u8>> {
        encode(self.get()?)
    }
}

/// The sections of a file, each with its bytes unless it is apart.
struct SectionTable<'a>(Vec<(Entry, Option<&'a [u8]>)>);

impl<'a> SectionTable<'a> {
    fn read(bytes: &'a [u8]) -> Result<Self> {
        let mut rest = bytes.strip_prefix(MAGIC).ok_or(Error::NotAnAtlas)?;
        let damaged = |damage: Damage| damage.to("table");
        let (version, length, checksum) = take_header(&mut rest).ok_or(damaged(Damage::CutOff))?;
        supported("format", version, FORMAT_VERSION)?;
        let table = rest.split_off(..length as usize).ok_or(damaged(Damage::CutOff))?;
        if xxh64(table, u64::from(version)) != checksum {
            return Err(damaged(Damage::Checksum));
        }
        let entries: Vec<Entry> =
            postcard::from_bytes(table).map_err(|_| damaged(Damage::Unreadable))?;
        let sections = entries.into_iter().map(|entry| {
            let Some(length) = entry.length else { return Ok((entry, None)) };
            let bytes = rest.split_off(..length as usize).ok_or(entry.damaged(Damage::CutOff))?;
            Ok((entry, Some(bytes)))
        });
        sections.collect::<Result<_>>().map(Self)
    }

    fn find(&self, name: &str) -> Result<&(Entry, Option<&'a [u8]>)> {
        let found = self.0.iter().find(|(entry, _)| entry.name == name);
        found.ok_or_else(|| Damage::Missing.to(name))
    }

    fn core<T: DeserializeOwned>(&self, name: &str) -> Result<(T, &Entry)> {
        let (entry, bytes) = self.find(name)?;
        Ok((entry.decode(bytes.ok_or_else(|| entry.damaged(Damage::Missing))?)?, entry))
    }

    fn slot<T: Section + Sync>(&self, name: &str, shape: Shape) -> Result<Slot<T>> {
        let (entry, bytes) = self.find(name)?;
        let mut slot = Slot::Apart(entry.clone());
        if let Some(bytes) = bytes {
            slot.load(bytes, shape)?;
        }
        Ok(slot)
    }
}

fn take_header(bytes: &mut &[u8]) -> Option<(u32, u32, u64)> {
    let version = u32::from_le_bytes(bytes.split_off(..4)?.try_into().ok()?);
    let length = u32::from_le_bytes(bytes.split_off(..4)?.try_into().ok()?);
    Some((version, length, u64::from_le_bytes(bytes.split_off(..8)?.try_into().ok()?)))
}

fn supported(what: &'static str, found: u32, supported: u32) -> Result<()> {
    if found > supported { Err(Error::Newer { what, found, supported }) } else { Ok(()) }
}

fn encode(value: &impl Serialize) -> Result<Vec<u8>> {
    match postcard::to_allocvec(value) {
        Ok(bytes) if bytes.len() <= MAX_SECTION_BYTES => Ok(bytes),
        _ => Err(Error::TooLargeToSave),
    }
}

fn texts_name(run: usize) -> String {
    format!("texts-{run}")
}

impl Shape {
    fn of(catalog: &Catalog, map: &Map) -> Self {
        let lattice = map.lattice();
        let cells = lattice.rows().saturating_mul(lattice.cols());
        Self { documents: catalog.document_count(), cells, labels: catalog.label_names.len() }
    }

    fn of_texts(self, run: usize) -> Self {
        Self { documents: (self.documents - run * Texts::DOCUMENTS).min(Texts::DOCUMENTS), ..self }
    }
}

/// An atlas as a site stores it, so that readers fetch only what they use.
#[derive(Debug, Clone, PartialEq)]
pub struct SplitAtlas {
    /// An atlas file with the sections that draw the map.
    pub head: Vec<u8>,
    /// Each other section's file name, which includes its checksum, and its bytes.
    pub sections: Vec<(String, Vec<u8>)>,
}

impl Atlas {
    /// Whether `bytes` start as an atlas file of any version does.
    pub fn is_atlas(bytes: &[u8]) -> bool {
        bytes.starts_with(MAGIC)
    }

    /// Opens an atlas file: a whole one, or the head of a [`SplitAtlas`].
    pub fn open(bytes: &[u8]) -> Result<Self> {
        let table = SectionTable::read(bytes)?;
        supported("tokeniser", table.core::<u32>("about")?.0, TOKENIZER_VERSION)?;
        let (about, _) = table.core::<About>("about")?;
        let (catalog, catalog_entry) = table.core::<Catalog>("catalog")?;
        let (map, map_entry) = table.core::<Map>("map")?;
        let (regions, regions_entry) = table.core::<Regions>("regions")?;
        let shape = Shape::of(&catalog, &map);
        let runs = 0..shape.documents.div_ceil(Texts::DOCUMENTS);
        Ok(Self {
            about,
            catalog: catalog_entry.check(catalog, shape)?,
            map: map_entry.check(map, shape)?,
            regions: regions_entry.check(regions, shape)?,
            index: table.slot("index", shape)?,
            model: table.slot("model", shape)?,
            links: table.slot("links", shape)?,
            classifier: (table.find("classifier").ok())
                .map(|_| table.slot("classifier", shape))
                .transpose()?,
            texts: runs
                .map(|run| table.slot(&texts_name(run), shape.of_texts(run)))
                .collect::<Result<_>>()?,
            cache: Default::default(),
        })
    }

    /// The files that hold the sections which are not loaded yet.
    pub fn missing_files(&mut self) -> Vec<String> {
        self.slots_mut().filter_map(|(slot, _)| slot.apart().map(Entry::file_name)).collect()
    }

    /// Loads the section that `file` holds. Adding one that is already loaded does nothing.
    pub fn add_section(&mut self, file: &str, bytes: &[u8]) -> Result<()> {
        self.slots_mut()
            .find(|(slot, _)| slot.apart().is_some_and(|entry| entry.file_name() == file))
            .map_or(Ok(()), |(slot, shape)| slot.load(bytes, shape))
    }

    fn slots_mut(&mut self) -> impl Iterator<Item = (&mut dyn AnySlot, Shape)> {
        let shape = Shape::of(&self.catalog, &self.map);
        let single: [&mut dyn AnySlot; 3] = [&mut self.index, &mut self.model, &mut self.links];
        let texts = self.texts.iter_mut().enumerate();
        single
            .into_iter()
            .chain(self.classifier.as_mut().map(|slot| slot as &mut dyn AnySlot))
            .map(move |slot| (slot, shape))
            .chain(texts.map(move |(run, slot)| (slot as &mut dyn AnySlot, shape.of_texts(run))))
    }

    /// The whole atlas as one file.
    pub fn save(&self) -> Result<Vec<u8>> {
        Ok(self.write(false)?.head)
    }

    /// The atlas as the files of a site.
    pub fn split(&self) -> Result<SplitAtlas> {
        self.write(true)
    }

    fn write(&self, split: bool) -> Result<SplitAtlas> {
        type Encode<'a> = Box<dyn Fn() -> Result<Vec<u8>> + Sync + 'a>;
        const CORE_SECTIONS: usize = 4;
        let mut parts: Vec<(String, Encode)> = vec![
            ("about".into(), Box::new(|| encode(&self.about))),
            ("catalog".into(), Box::new(|| encode(&self.catalog))),
            ("map".into(), Box::new(|| encode(&self.map))),
            ("regions".into(), Box::new(|| encode(&self.regions))),
            ("index".into(), Box::new(|| self.index.encode())),
            ("model".into(), Box::new(|| self.model.encode())),
            ("links".into(), Box::new(|| self.links.encode())),
        ];
        if let Some(slot) = &self.classifier {
            parts.push(("classifier".into(), Box::new(|| slot.encode())));
        }
        for (run, slot) in self.texts.iter().enumerate() {
            parts.push((texts_name(run), Box::new(|| slot.encode())));
        }
        // What every visitor downloads is packed hard; the bulk, which few fetch, is packed fast.
        let packed = parallel::map(parts.len(), |part| {
            let level = if part < CORE_SECTIONS { 5 } else { 1 };
            parts[part].1().map(|bytes| miniz_oxide::deflate::compress_to_vec(&bytes, level))
        });
        let (mut entries, mut body, mut sections) = (Vec::new(), Vec::new(), Vec::new());
        for ((name, _), bytes) in parts.into_iter().zip(packed) {
            let bytes = bytes?;
            let apart = split && entries.len() >= CORE_SECTIONS;
            let length = (!apart).then_some(bytes.len() as u32);
            let entry = Entry { name, checksum: xxh64(&bytes, 0), length };
            if apart {
                sections.push((entry.file_name(), bytes));
            } else {
                body.extend(bytes);
            }
            entries.push(entry);
        }
        let table = encode(&entries)?;
        let checksum = xxh64(&table, u64::from(FORMAT_VERSION)).to_le_bytes();
        let (version, length) = (FORMAT_VERSION.to_le_bytes(), (table.len() as u32).to_le_bytes());
        let head = [&MAGIC[..], &version, &length, &checksum, &table, &body].concat();
        Ok(SplitAtlas { head, sections })
    }
}
