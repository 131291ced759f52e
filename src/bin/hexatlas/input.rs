//! Reads the files and folders that the command line names.

use std::fmt::Write;
use std::fs;
use std::io::Read;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, bail};
use hexatlas::error::Front;
use hexatlas::import::limits::{Budget, FILE_BYTES};
use hexatlas::import::{self, DocumentFault, Import, Note, Report, Source};
use hexatlas::internal::text::Language;
use hexatlas::internal::{parallel, site};
use walkdir::WalkDir;

use crate::saved;
use crate::terminal::say;

/// How to read the input.
#[derive(Debug, Clone, Default, clap::Args)]
#[command(about = None, long_about = None, next_help_heading = "Input")]
pub struct InputOptions {
    #[command(flatten)]
    pub fields: import::Options,
    /// The language of the texts, as a code or an English name [default: detected]
    #[arg(long)]
    pub language: Option<Language>,
}

/// A file that is still to be read.
struct Listed {
    path: PathBuf,
    name: String,
    size: u64,
    /// Whether it was found in a folder, where one that cannot be read is only reported.
    found: bool,
}

/// The documents in `paths`.
pub fn read(paths: &[PathBuf], options: &InputOptions) -> Result<Import> {
    let (sources, unread) = sources(paths)?;
    let mut import = import::read(sources, &options.fields)?;
    import.report.unread.extend(unread);
    import.report.word_for(Front::Command);
    Ok(import)
}

/// The files in `paths`, and a note for each that cannot be read.
pub fn sources(paths: &[PathBuf]) -> Result<(Vec<Source>, Vec<Note>)> {
    let mut unread = Vec::new();
    let files = list(paths, &mut unread)?;
    let contents = parallel::map(files.len(), |i| content(&files[i]));
    let mut sources = Vec::new();
    for (file, content) in files.into_iter().zip(contents) {
        match content {
            Ok(bytes) if file.found && site::archive::is_map(&bytes) => {}
            Ok(bytes) => sources.push(Source { name: file.name, bytes }),
            Err(error) if file.found => unread.push(cannot_read(&file.path, error)),
            Err(error) => bail!("cannot read {}: {error}", file.path.display()),
        }
    }
    if let (true, Some(note)) = (sources.is_empty(), unread.first()) {
        bail!("{}: {}", note.place, note.reason);
    }
    Ok((sources, unread))
}

fn cannot_read(path: &Path, error: impl std::fmt::Display) -> Note {
    Note::new(path.display().to_string(), format!("cannot read it: {error}"))
}

fn content(file: &Listed) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(file.size as usize);
    if Source::needs_bytes(&file.name) {
        // A pipe has no size to check beforehand.
        fs::File::open(&file.path)?.take(FILE_BYTES + 1).read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}

/// The files in `paths`, named as a browser names them when they are dropped together.
fn list(paths: &[PathBuf], unread: &mut Vec<Note>) -> Result<Vec<Listed>> {
    let mut roots = Vec::new();
    for path in paths {
        let failure = || format!("cannot read {}; check the path", path.display());
        let is_folder = fs::metadata(path).with_context(failure)?.is_dir();
        let whole = if is_folder { fs::canonicalize(path) } else { std::path::absolute(path) };
        roots.push((whole.with_context(failure)?, is_folder));
    }
    let holds_all = |folder: &&Path| roots.iter().all(|(root, _)| root.starts_with(folder));
    let base = roots.first().and_then(|(first, _)| first.ancestors().skip(1).find(holds_all));
    let (mut files, mut budget) = (Vec::new(), Budget::default());
    let targets = Vec::from_iter(paths.iter().filter_map(|it| fs::canonicalize(it).ok()));
    let leads_outside = |entry: &walkdir::DirEntry| {
        entry.depth() > 0
            && entry.path_is_symlink()
            && !fs::canonicalize(entry.path())
                .is_ok_and(|it| targets.iter().any(|given| it.starts_with(given)))
    };
    for ((root, is_folder), given) in roots.iter().zip(paths) {
        // Files from several folders keep those in their names, to serve as labels.
        let from = if *is_folder { root.parent() } else { base };
        let name = |path: &Path| {
            let parts =
                path.strip_prefix(from.unwrap_or(Path::new(""))).unwrap_or(path).components();
            let parts = parts.filter(|it| matches!(it, Component::Normal(_)));
            Vec::from_iter(parts.map(|it| it.as_os_str().to_string_lossy())).join("/")
        };
        let is_wanted = |entry: &walkdir::DirEntry| {
            // A site that was built among the texts is passed over; other files beside it are not.
            let is_of_site = || {
                [site::PAGE, site::ASSETS].iter().any(|&it| entry.file_name() == it)
                    && fs::read(entry.path().with_file_name(site::PAGE))
                        .is_ok_and(|it| site::is_untouched_page(&it))
            };
            entry.depth() == 0 || !(Source::is_clutter(&name(entry.path())) || is_of_site())
        };
        let before = files.len() + unread.len();
        let walk = WalkDir::new(root).follow_links(true).sort_by_file_name();
        let mut entries = walk.into_iter().filter_entry(is_wanted);
        while let Some(entry) = entries.next() {
            if let Some(link) = entry.as_ref().ok().filter(|it| leads_outside(it)) {
                if link.file_type().is_dir() {
                    entries.skip_current_dir();
                }
                unread.push(Note::of(name(link.path()), DocumentFault::LinkOutside));
                continue;
            }
            match entry.and_then(|entry| Ok((entry.metadata()?, entry.into_path()))) {
                Ok((metadata, path)) if metadata.is_file() || !is_folder => {
                    let mut name = name(&path);
                    // The owner asked for this file, whatever its folders are called.
                    if Source::is_clutter(&name) {
                        name = name.rsplit('/').next().unwrap_or_default().to_owned();
                    }
                    let size = if Source::needs_bytes(&name) { metadata.len() } else { 0 };
                    budget.admit(&name, size)?;
                    files.push(Listed { path, name, size, found: *is_folder });
                }
                Ok(_) => {}
                Err(error) => unread.push(cannot_read(error.path().unwrap_or(root), &error)),
            }
        }
        let is_empty = files.len() + unread.len() == before;
        if (is_empty || !is_folder) && saved::is_saved(root) {
            let remedy = "to keep its geography, give it to `build --from`";
            bail!("{} is a finished map and no catalog; {remedy}", given.display());
        } else if is_empty {
            bail!("{} holds no files; give a table or a folder of texts", given.display());
        }
    }
    Ok(files)
}

/// Says on standard error what was read and which fields are in use.
pub fn print_report(report: &Report) {
    const EXAMPLES: usize = 3;
    say!("{}", format!("{}{}", totals(report), account(report, EXAMPLES)).trim_end());
    let rules = &report.requirements;
    let [codes, circles, phrases] = [rules.unlisted.len(), rules.cycles.len(), rules.phrases.len()];
    if codes + circles + phrases > 0 {
        say!(
            "In the requirements: unknown codes {codes}, circles {circles}, phrases to tie to \
             courses {phrases}; `hexatlas inspect` lists them"
        );
    }
    let roles = report.fields.roles().into_iter().filter(|(_, fields)| !fields.is_empty());
    let roles: Vec<_> = roles.map(|(role, it)| format!("{} ({role})", it.join(" + "))).collect();
    say!("Fields that become public: {}", printable(&roles.join(", ")));
}

/// How many records became how many documents, and from which of several sheets.
pub fn totals(report: &Report) -> String {
    let copies = match report.copies {
        0 => String::new(),
        count => format!(", {count} of them sharing another's spot"),
    };
    let sheets = match report.sheets.len() + report.other_sheets.len() {
        0 | 1 => String::new(),
        _ => format!("Sheets in use: {}\n", printable(&report.sheets.join(", "))),
    };
    format!("Read {} records: {} documents{copies}\n{sheets}", report.records, report.documents)
}

/// What did not simply become a document, with up to `most` entries of each kind.
pub fn account(report: &Report, most: usize) -> String {
    let kinds = [
        ("Merged", &report.merged),
        ("Skipped", &report.skipped),
        ("Not read", &report.unread),
        ("Warnings", &report.warnings),
    ];
    let mut text = String::new();
    for (heading, notes) in kinds.into_iter().filter(|(_, notes)| !notes.is_empty()) {
        let _ = writeln!(text, "{heading}: {}", notes.len());
        for note in notes.iter().take(most) {
            let _ = writeln!(text, "  {}: {}", printable(&note.place), printable(&note.reason));
        }
        if notes.len() > most {
            let _ = writeln!(
                text,
                "  and {} more; `hexatlas inspect --all` lists them",
                notes.len() - most
            );
        }
    }
    text
}

/// `text` without the control characters that a terminal would obey.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}
