//! A folder of result files. CSV has no room for a mark, so a list of checksums beside the files
//! tells an earlier run's from the user's own.

use std::fs;
use std::path::PathBuf;

use anyhow::Result;
use hexatlas::internal::site::as_written;
use xxhash_rust::xxh64::xxh64;

use crate::output;
use crate::terminal::say;

const LIST: &str = ".hexatlas-checksums";
const HEADING: &str = "Files that hexatlas wrote here, and may replace:\n";

/// A folder in which results may be written.
pub struct Folder {
    path: PathBuf,
    list: String,
}

fn line(name: &str, bytes: &[u8]) -> String {
    format!("{:016x} {name}\n", xxh64(as_written(bytes).as_bytes(), 0))
}

fn is_list(bytes: &[u8]) -> bool {
    as_written(bytes).starts_with(HEADING)
}

impl Folder {
    /// Fails if any of `names` is taken by a file that is not as an earlier run left it.
    pub fn claim<'a>(path: PathBuf, names: impl IntoIterator<Item = &'a str>) -> Result<Self> {
        output::claim(&path.join(LIST), is_list)?;
        let list = fs::read(path.join(LIST)).map_or_else(|_| HEADING.into(), |it| as_written(&it));
        let folder = Self { path, list };
        names.into_iter().try_for_each(|name| folder.check(name))?;
        Ok(folder)
    }

    fn check(&self, name: &str) -> Result<()> {
        output::claim(&self.path.join(name), |found| self.list.contains(&line(name, found)))
    }

    /// Writes each name's text. The list goes first and keeps its old lines, so that whenever the
    /// run is stopped, it vouches for every file.
    pub fn write(mut self, files: impl IntoIterator<Item = (String, String)>) -> Result<()> {
        let files = Vec::from_iter(files);
        for (name, text) in &files {
            self.check(name)?;
            let line = line(name, text.as_bytes());
            if !self.list.contains(&line) {
                self.list += &line;
            }
        }
        output::write_file(&self.path.join(LIST), self.list.as_bytes(), is_list)?;
        for (name, text) in &files {
            let is_ours = |found: &[u8]| self.list.contains(&line(name, found));
            output::write_file(&self.path.join(name), text.as_bytes(), is_ours)?;
        }
        say!("Wrote {}", self.path.display());
        Ok(())
    }
}
