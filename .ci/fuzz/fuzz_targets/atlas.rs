//! Opens a changed atlas and asks it a question. Checksums would turn nearly every change away, so
//! the input is a list of edits to the unpacked sections of a sound file, which is sealed again.
#![no_main]

use std::sync::LazyLock;

use hexatlas::atlas::build::{BuildOptions, Builder};
use hexatlas::atlas::query::Filter;
use hexatlas::internal::draw;
use hexatlas::{Atlas, Collection};
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec;
use xxhash_rust::xxh64::xxh64;

type Entry = (String, u64, Option<u32>);
/// A section, an offset in it, how many bytes to take out there, and what to put in.
type Edit = (u8, u16, u8, Vec<u8>);

const FILE: &[u8] = include_bytes!("../../../tests/fixtures/version-1.atlas");

static COURSES: LazyLock<Collection> =
    LazyLock::new(|| Atlas::open(FILE).unwrap().collection().unwrap());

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

/// One question to an input keeps the runs short.
fn ask(atlas: &Atlas, question: u8, typed: &str) -> Option<()> {
    let all = &Filter::default();
    let documents: Vec<_> = atlas.catalog().documents().collect();
    let first = *documents.first()?;
    let texts = ["logic circuits", "wave", typed].into_iter();
    let some = documents.iter().copied().step_by(5);
    match question % 12 {
        // Next term's map starts from an earlier one's spots and regions. It is slow, and so rare.
        _ if question == u8::MAX => {
            let built = Builder::new(&COURSES, &BuildOptions::default()).following(atlas).build();
            Atlas::open(&built.ok()?.save().unwrap()).unwrap();
        }
        0 => drop((atlas.overview(), atlas.to_csv(), atlas.shortlist_csv(&documents, &[]))),
        1 => drop(atlas.codebook()),
        2 => drop(draw::svg(atlas)),
        3 => drop(atlas.summary(&Vec::from_iter(atlas.lattice().cells()), all)),
        4 => drop((atlas.gallery(8), atlas.overlaps(all, 8))),
        5 => texts.for_each(|it| drop((atlas.search(it, all, 8), atlas.complete(it, 8)))),
        6 => texts.for_each(|it| drop((atlas.place(it, all, 8), atlas.classify(it)))),
        7 => texts.for_each(|it| drop(atlas.hot_areas(it, all, Some(first)))),
        8 => some.for_each(|it| drop((atlas.snippet(it, typed), atlas.connections(it)))),
        9 => some.for_each(|it| drop((atlas.similar(it, all, 8), atlas.route(first, it, all)))),
        10 => {
            let plan = atlas.plan(&Vec::from_iter(some), &[first], &Default::default());
            drop((plan, atlas.standings(&[first]), atlas.transcript(typed)));
        }
        _ => some.for_each(|it| drop(atlas.suggestions(&[it], &[first], all, 8))),
    }
    None
}

libfuzzer_sys::fuzz_target!(|input: (u8, Vec<Edit>, &str, &[u8])| {
    let (question, edits, typed, after_header) = input;
    let _ = Atlas::open(&[&FILE[..12], after_header].concat());
    Atlas::open(&edited(&edits)).ok().and_then(|atlas| ask(&atlas, question, typed));
});
