//! Times each reader on an input and on one ten times as large: `cargo bench --bench import`.
//! It fails if the larger costs more than twelve times as much. Files named after `--` are timed
//! instead.

#[path = "../tests/import/samples.rs"]
mod samples;

use std::process::ExitCode;
use std::time::Instant;

use hexatlas::import::{self, Options, Source};
use samples::source;

/// The allocator of the command line.
#[cfg(feature = "cli")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const SMALL: usize = 4_000;
const RUNS: usize = 7;
const MOST: f64 = 12.0;

/// `count` made-up courses in each format.
fn inputs(count: usize) -> Vec<(String, Vec<Source>)> {
    let mut random = fastrand::Rng::with_seed(1);
    let mut words = |count: usize| {
        let mut word = || String::from_iter((0..random.u32(3..10)).map(|_| random.lowercase()));
        Vec::from_iter((0..count).map(|_| word())).join(" ")
    };
    let courses = Vec::from_iter((0..count).map(|i| [format!("C {i}"), words(3), words(60)]));
    let lines = |line: fn(&[String; 3]) -> String| Vec::from_iter(courses.iter().map(line));
    let table = format!("id|title|text\n{}\n", lines(|it| it.join("|")).join("\n"));
    let objects =
        lines(|[id, title, text]| format!(r#"{{"id":"{id}","title":"{title}","text":"{text}"}}"#));
    let mut folders = vec![Vec::new(); 6];
    for (i, [id, title, text]) in courses.iter().enumerate() {
        for (folder, (extension, bytes)) in folders.iter_mut().zip(samples::pages(title, text)) {
            folder.push(source(&format!("in/{}/{id}.{extension}", i % 10), bytes));
        }
    }
    let files = [
        source("a.csv", table.replace('|', ",")),
        source("a.tsv", table.replace('|', "\t")),
        source("a.json", format!("[{}]", objects.join(","))),
        source("a.jsonl", objects.join("\n")),
        source("a.xlsx", samples::xlsx(&[("Courses", &table)])),
        source("a.ods", samples::ods(&table)),
        source("a.zip", samples::zip(&folders[0])),
        source("a.tgz", samples::tar_gz(&folders[0])),
    ];
    let named = |files: Vec<Source>| (files[0].name.rsplit('.').next().unwrap().to_owned(), files);
    files.into_iter().map(|file| vec![file]).chain(folders).map(named).collect()
}

/// The time of one import, in milliseconds.
fn time(sources: &[Source]) -> f64 {
    let (sources, start) = (sources.to_vec(), Instant::now());
    let import = import::read(sources, &Options::default()).unwrap();
    let elapsed = start.elapsed();
    assert_eq!(import.report.skipped, []);
    elapsed.as_secs_f64() * 1e3
}

fn median(mut run: impl FnMut() -> f64) -> f64 {
    let mut times = [(); RUNS].map(|()| run());
    times.sort_by(f64::total_cmp);
    times[RUNS / 2]
}

fn main() -> ExitCode {
    let paths: Vec<String> = std::env::args().skip(1).filter(|it| !it.starts_with('-')).collect();
    for path in &paths {
        let sources = [source(path.rsplit('/').next().unwrap(), std::fs::read(path).unwrap())];
        println!("{path}: {:.1} ms", median(|| time(&sources)));
    }
    let mut is_linear = true;
    if paths.is_empty() {
        println!("format {SMALL:>9} {:>9} documents, median of {RUNS} runs in ms", 10 * SMALL);
        for ((format, small), (_, large)) in inputs(SMALL).iter().zip(&inputs(10 * SMALL)) {
            let (small, large) = (median(|| time(small)), median(|| time(large)));
            println!("{format:<6} {small:>9.1} {large:>9.1}  x{:.1}", large / small);
            is_linear &= large <= MOST * small;
        }
    }
    if is_linear { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
