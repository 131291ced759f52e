//! Writes results whole or not at all, and never over a file that is not ours.

use std::collections::HashSet;
use std::ffi::OsStr;
use std::fs;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use hexatlas::site::{self, File};

/// Starts the name of a file that is still being written.
const UNFINISHED: &str = ".hexatlas-unfinished-";

/// Writes to standard output.
pub fn print(bytes: &[u8]) -> Result<()> {
    let mut stdout = std::io::stdout().lock();
    stdout.write_all(bytes)?;
    Ok(stdout.flush()?)
}

/// Fails unless `path` is free, or holds a file that `is_ours` recognises as our earlier output.
pub fn claim(path: &Path, is_ours: impl Fn(&[u8]) -> bool) -> Result<()> {
    match fs::symlink_metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        Err(error) => Err(error).with_context(|| format!("cannot write {}", path.display())),
        Ok(found) if found.is_file() && fs::read(path).is_ok_and(|it| is_ours(&it)) => Ok(()),
        Ok(_) => bail!(
            "{} exists and is not as hexatlas wrote it, so it is left alone; move it away or \
             choose another output",
            path.display()
        ),
    }
}

/// Writes a file in one step, if [`claim`] allows it.
pub fn write_file(path: &Path, bytes: &[u8], is_ours: impl Fn(&[u8]) -> bool) -> Result<()> {
    claim(path, is_ours)?;
    let folder = path.parent().filter(|it| it != &Path::new("")).unwrap_or(Path::new("."));
    fs::create_dir_all(folder)
        .and_then(|()| replace(path, bytes, folder))
        .with_context(|| format!("cannot write {}", path.display()))
}

/// Writes in `workshop`, which is on the same file system, and then moves the file to `path`.
fn replace(path: &Path, bytes: &[u8], workshop: &Path) -> std::io::Result<()> {
    let mut builder = tempfile::Builder::new();
    // As for any new file, the umask decides who may read it.
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    let mut file = builder.prefix(UNFINISHED).tempfile_in(workshop)?;
    file.as_file_mut().write_all(bytes)?;
    file.persist(path)?;
    Ok(())
}

/// Puts a site in `folder` beside whatever else is there. The page comes last and is the only file
/// that is replaced, so until that one step the earlier site is whole. Its files go afterwards.
pub fn write_site(folder: &Path, files: &[File]) -> Result<()> {
    let assets = folder.join(site::ASSETS);
    fs::create_dir_all(&assets).with_context(|| format!("cannot write {}", assets.display()))?;
    // Two builds at once would clear away each other's files. Not every system can lock a folder.
    let _lock = fs::File::open(&assets).and_then(|lock| lock.lock().map(|()| lock));

    let mut added = Vec::new();
    let written = files.iter().try_for_each(|file| {
        let path = folder.join(&file.path);
        let is_page = file.path == site::PAGE;
        claim(
            &path,
            |found| if is_page { site::is_untouched_page(found) } else { found == file.bytes },
        )?;
        if is_page || !path.exists() {
            replace(&path, &file.bytes, &assets)
                .with_context(|| format!("cannot write {}", path.display()))?;
            added.push(path);
        }
        Ok(())
    });
    // A file that cannot be removed does no harm, and the next build tries again.
    for path in if written.is_ok() { outdated(&assets, files) } else { added } {
        let _ = fs::remove_file(path);
    }
    written
}

/// The files that earlier builds left in `assets`.
fn outdated(assets: &Path, files: &[File]) -> Vec<PathBuf> {
    let current: HashSet<&OsStr> =
        files.iter().filter_map(|it| Path::new(&it.path).file_name()).collect();
    let is_ours = |entry: &fs::DirEntry| {
        let name = entry.file_name();
        let name = name.to_string_lossy();
        entry.file_type().is_ok_and(|it| it.is_file())
            && (name.starts_with(UNFINISHED)
                || fs::read(entry.path())
                    .is_ok_and(|bytes| site::is_untouched_asset(&name, &bytes)))
    };
    let entries = fs::read_dir(assets).into_iter().flatten().flatten();
    entries
        .filter(|entry| !current.contains(entry.file_name().as_os_str()) && is_ours(entry))
        .map(|entry| entry.path())
        .collect()
}
