//! Opens anything that `build` wrote: a site's folder or zip file, a page or an atlas file.

use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use hexatlas::Atlas;
use hexatlas::error::FileError;
use hexatlas::internal::site::{self, archive};

fn main_file(path: &Path) -> PathBuf {
    if path.is_dir() { path.join(site::PAGE) } else { path.into() }
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

/// Whether `path` is a saved atlas and not a catalog, judging by its name and first bytes.
pub fn is_saved(path: &Path) -> bool {
    // A look into a pipe would take bytes out of it.
    if !main_file(path).is_file() {
        return false;
    }
    let mut start = Vec::new();
    let file = fs::File::open(main_file(path));
    let _ = file.and_then(|file| file.take(4096).read_to_end(&mut start));
    path.extension().is_some_and(|it| it == "atlas")
        || Atlas::is_atlas(&start)
        || start.starts_with(b"PK") && fs::read(path).is_ok_and(|it| archive::holds_site(&it))
        || site::is_page(&start)
}

/// The atlas at `path`, with every section loaded.
pub fn open(path: &Path) -> Result<Atlas> {
    let file = main_file(path);
    let bytes = read(&file)?;
    let beside = |name: &str| {
        let path = file.with_file_name(name);
        fs::read(&path).map_err(|error| {
            FileError::CannotRead { file: path.display().to_string(), cause: error.to_string() }
                .into()
        })
    };
    let atlas = if archive::holds_site(&bytes) {
        archive::open(&bytes)
    } else {
        site::reopen(&bytes, beside)
    };
    atlas.with_context(|| path.display().to_string())
}
