//! Opens anything that `build` wrote: a site's folder, a page or an atlas file.

use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use hexatlas::site::{self, PageAtlas};
use hexatlas::{Atlas, Error};

fn main_file(path: &Path) -> PathBuf {
    if path.is_dir() { path.join(site::PAGE) } else { path.into() }
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

/// Whether `path` is a saved atlas and not a catalog, judging by its name and first bytes.
pub fn is_saved(path: &Path) -> bool {
    let mut start = Vec::new();
    let file = fs::File::open(main_file(path));
    let _ = file.and_then(|file| file.take(4096).read_to_end(&mut start));
    path.extension().is_some_and(|it| it == "atlas")
        || Atlas::is_atlas(&start)
        || site::is_page(&String::from_utf8_lossy(&start))
}

/// The atlas at `path`, with every section loaded.
pub fn open(path: &Path) -> Result<Atlas> {
    let mut file = main_file(path);
    let mut bytes = read(&file)?;
    let named = |error: Error| anyhow::Error::new(error).context(path.display().to_string());
    if !Atlas::is_atlas(&bytes) {
        bytes = match site::atlas_of_page(&String::from_utf8_lossy(&bytes)).map_err(named)? {
            PageAtlas::Inline(bytes) => bytes,
            PageAtlas::Linked(relative) => {
                file.set_file_name(relative);
                read(&file)?
            }
        };
    }
    let mut atlas = Atlas::open(&bytes).map_err(named)?;
    for name in atlas.missing_files() {
        atlas.add_section(&name, &read(&file.with_file_name(&name))?).map_err(named)?;
    }
    Ok(atlas)
}
