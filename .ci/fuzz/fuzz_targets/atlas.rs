//! Opens a changed atlas and asks it everything. Checksums would turn nearly every change away, so
//! the input is a list of edits to the unpacked sections of a sound file, which is sealed again.
#![no_main]

use std::sync::LazyLock;

use hexatlas::atlas::query::Filter;
use hexatlas::{Atlas, Result, draw};
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec;
use xxhash_rust::xxh64::xxh64;

type Entry = (String, u64, Option<u32>);
/// A section, an offset in it, how many bytes to take out there, and what to put in.
type Edit = (u8, u16, u8, Vec<u8>);

const FILE: &[u8] = include_bytes!("../../../tests/fixtures/version-1.atlas");

static SECTIONS: LazyLock<Vec<(String, Vec<u8>)>> = LazyLock::new(|| {
    let (entries, mut rest) = postcard::take_from_bytes::<Vec<Entry>>(&FILE[24..]).unwrap();
    let mut next = |length: u32| decompress_to_vec(rest.split_off(..length as usize).unwrap());
    entries.into_iter().map(|(name, _, length)| (name, next(length.unwrap()).unwrap())).collect()
});

fn edited(edits: &[Edit]) -> Vec<u8> {
    let mut sections = SECTIONS.clone();
    for (section, offset, removed, added) in edits {
        let bytes = &mut sections[usize::from(*section) % SECTIONS.len()].1;
        let start = usize::from(*offset) % (bytes.len() + 1);
        // Mostly the length stays as it was, which keeps the rest of the section readable.
        let removed = if *removed < 16 { usize::from(*removed) } else { added.len() };
        bytes.splice(start..bytes.len().min(start + removed), added.iter().copied());
    }
    let (mut entries, mut body) = (Vec::<Entry>::new(), Vec::new());
    for (name, bytes) in sections {
        let packed = compress_to_vec(&bytes, 0);
        entries.push((name, xxh64(&packed, 0), Some(packed.len() as u32)));
        body.extend(packed);
    }
    let table = postcard::to_allocvec(&entries).unwrap();
    let (length, checksum) = ((table.len() as u32).to_le_bytes(), xxh64(&table, 1).to_le_bytes());
    [&FILE[..12], &length, &checksum, &table, &body].concat()
}

fn ask(atlas: &Atlas, typed: &str) -> Result<()> {
    let all = &Filter::default();
    let documents: Vec<_> = atlas.catalog().documents().collect();
    let cells: Vec<_> = atlas.lattice().cells().collect();
    let _ = (atlas.overview(), atlas.to_csv(), atlas.codebook(), draw::svg(atlas));
    let _ = (atlas.summary(&cells, all), atlas.gallery(8), atlas.overlaps(all, 8));
    for text in ["logic circuits", "wave", typed] {
        let _ = (atlas.search(text, all, 8), atlas.complete(text, 8), atlas.place(text, all, 8));
        let _ = (atlas.hot_areas(text, all, documents.first().copied()), atlas.classify(text));
    }
    for &document in documents.iter().step_by(5) {
        let _ =
            (atlas.entry(document), atlas.snippet(document, typed), atlas.connections(document));
        let _ = (atlas.similar(document, all, 8), atlas.route(documents[0], document, all));
        let _ = atlas.suggestions(&[document], &documents[..1], all, 8);
    }
    atlas.shortlist_csv(&documents, &[]).map(drop)
}

libfuzzer_sys::fuzz_target!(|input: (Vec<Edit>, &str, &[u8])| {
    let (edits, typed, after_header) = input;
    let _ = Atlas::open(&[&FILE[..12], after_header].concat());
    let _ = Atlas::open(&edited(&edits)).and_then(|atlas| ask(&atlas, typed));
});
