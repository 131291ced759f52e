//! Writes results whole or not at all, and never over a file that is not ours.

use std::collections::HashSet;
use std::ffi::OsStr;
use std::fs;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use hexatlas::internal::site::{self, File};

/// Starts the name of a file that is still being written.
const UNFINISHED: &str = ".hexatlas-unfinished-";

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
        .and_then(|()| replace(path, bytes, folder, path))
        .with_context(|| format!("cannot write {}", path.display()))
}

/// Writes in `folder`, which is on the same file system, and then moves the file to `path`. It gets
/// the permissions and the group of the file `like`, if that exists.
fn replace(path: &Path, bytes: &[u8], folder: &Path, like: &Path) -> std::io::Result<()> {
    let earlier = fs::metadata(like).ok();
    let mut builder = tempfile::Builder::new();
    // As for any new file, the umask decides who may read it.
    #[cfg(unix)]
    if earlier.is_none() {
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    }
    let mut file = builder.prefix(UNFINISHED).tempfile_in(folder)?;
    file.as_file_mut().write_all(bytes)?;
    if let Some(earlier) = earlier {
        // Someone who is not in the group cannot give a file to it, and then it stays in their own.
        #[cfg(unix)]
        let _ = std::os::unix::fs::fchown(
            &file,
            None,
            Some(std::os::unix::fs::MetadataExt::gid(&earlier)),
        );
        file.as_file().set_permissions(earlier.permissions())?;
    }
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

    let (page, outdated) = (folder.join(site::PAGE), outdated(&assets, files));
    // A new asset takes the place of an old one, and so takes its permissions.
    let earlier_asset = outdated.iter().find(|it| !is_unfinished(it)).unwrap_or(&page);
    let mut added = Vec::new();
    let written = files.iter().try_for_each(|file| {
        let path = folder.join(&file.path);
        let is_page = file.path == site::PAGE;
        claim(&path, |found| site::is_untouched(&file.path, found))?;
        if is_page || !path.exists() {
            replace(&path, &file.bytes, &assets, if is_page { &page } else { earlier_asset })
                .with_context(|| format!("cannot write {}", path.display()))?;
            added.push(path);
        }
        Ok(())
    });
    // A file that cannot be removed does no harm, and the next build tries again.
    for path in if written.is_ok() { outdated } else { added } {
        let _ = fs::remove_file(path);
    }
    written
}

fn is_unfinished(path: &Path) -> bool {
    path.file_name().is_some_and(|it| it.to_string_lossy().starts_with(UNFINISHED))
}

/// The files that earlier builds left in `assets`.
fn outdated(assets: &Path, files: &[File]) -> Vec<PathBuf> {
    let current: HashSet<&OsStr> =
        files.iter().filter_map(|it| Path::new(&it.path).file_name()).collect();
    let is_ours = |entry: &fs::DirEntry| {
        let name = entry.file_name();
        let name = name.to_string_lossy();
        entry.file_type().is_ok_and(|it| it.is_file())
            && (is_unfinished(&entry.path())
                || fs::read(entry.path()).is_ok_and(|bytes| site::is_untouched(&name, &bytes)))
    };
    let entries = fs::read_dir(assets).into_iter().flatten().flatten();
    entries
        .filter(|entry| !current.contains(entry.file_name().as_os_str()) && is_ours(entry))
        .map(|entry| entry.path())
        .collect()
}
