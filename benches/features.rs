//! Times each feature natively: `cargo bench --bench features -- CATALOG`. Prints the median
//! milliseconds as JSON. `chromium.js` times the same calls in WebAssembly.

use std::hint::black_box;
use std::time::Instant;

use hexatlas::Atlas;
use hexatlas::atlas::build::{BuildOptions, Builder, Progress};
use hexatlas::atlas::query::Filter;
use hexatlas::import::{self, Source};
use hexatlas::internal::draw;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn median(runs: usize, mut time: impl FnMut(usize) -> f64) -> f64 {
    let mut times: Vec<f64> = (0..runs).map(&mut time).collect();
    times.sort_by(f64::total_cmp);
    times[runs / 2]
}

fn since(start: Instant) -> f64 {
    1000.0 * start.elapsed().as_secs_f64()
}

fn time<T, E: std::fmt::Debug>(runs: usize, work: impl Fn(usize) -> Result<T, E>) -> f64 {
    median(runs, |run| {
        let start = Instant::now();
        black_box(work(run).expect("the feature works"));
        since(start)
    })
}

fn main() -> anyhow::Result<()> {
    let Some(name) = std::env::args().nth(1).filter(|it| !it.starts_with('-')) else {
        anyhow::bail!("name a catalog file");
    };
    let source = Source { bytes: std::fs::read(&name)?, name };
    let read = |_| import::read(vec![source.clone()], &import::Options::default());
    let (collection, options) = (read(0)?.collection, BuildOptions::default());
    let atlas = Atlas::build(&collection, &options)?;
    let (saved, all, words) = (atlas.save()?, &Filter::default(), atlas.gallery(21)?);
    let placed: Vec<_> =
        atlas.catalog().documents().filter(|&it| atlas.map().spot(it).is_some()).collect();
    let document = |run: usize| placed[run * 7919 % placed.len()];
    let text = |run| &collection.documents[document(run).index()].text;
    let word = |run: usize| &words[run % words.len()];
    let regions = median(3, |_| {
        let mut start = Instant::now();
        let note = |progress: Progress| {
            if matches!(progress, Progress::Naming) {
                start = Instant::now();
            }
        };
        let mut unlabelled = collection.clone();
        unlabelled.documents.iter_mut().for_each(|it| it.label.clear());
        let built = Builder::new(&unlabelled, &options).on_progress(note).build();
        black_box(built.and_then(|it| it.save()).ok());
        since(start)
    });
    let times = serde_json::json!({
        "import": time(5, read),
        "build with classifier": time(3, |_| Atlas::build(&collection, &options)),
        "regions and save": regions,
        "save": time(5, |_| atlas.save()),
        "open": time(5, |_| Atlas::open(&saved)),
        "open and first search": time(5, |run| Atlas::open(&saved)?.search(word(run), all, 20)),
        "open and first place": time(5, |run| Atlas::open(&saved)?.place(text(run), all, 20)),
        "search": time(21, |run| atlas.search(word(run), all, 20)),
        "word map": time(21, |run| atlas.word_map(word(run), all)),
        "hot areas": time(21, |run| atlas.hot_areas(word(run), all, None)),
        "gallery": time(5, |_| atlas.gallery(21)),
        "place": time(21, |run| atlas.place(text(run), all, 20)),
        "classify": time(21, |run| atlas.classify(text(run))),
        "similar": time(21, |run| atlas.similar(document(run), all, 20)),
        "route": time(21, |run| atlas.route(document(run), document(run + 1), all)),
        "overlaps": time(5, |_| atlas.overlaps(all, 20)),
        "SVG": time(5, |_| draw::svg(&atlas)),
    });
    println!("{times}");
    Ok(())
}
