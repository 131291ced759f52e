//! An atlas as a web site: a folder of static files, or one HTML file.

#[cfg(feature = "import")]
pub mod archive;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use xxhash_rust::xxh64::xxh64;

use crate::error::Damage;
use crate::markup::Escaped;
use crate::{Atlas, Error, Result};

/// The page of a site folder.
pub const PAGE: &str = "index.html";
/// The sub-folder that holds every other file of a site.
pub const ASSETS: &str = "hexatlas";

/// The Content-Security-Policy of a site folder.
pub const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; \
    connect-src 'self'; img-src 'self' data: blob:; style-src 'self'; base-uri 'none'; \
    form-action 'none'";
/// The policy of a single file, which can reach nothing outside itself.
const SINGLE_POLICY: &str = "default-src 'none'; script-src data: 'wasm-unsafe-eval'; \
    connect-src data:; img-src data: blob:; base-uri 'none'; form-action 'none'";

const ATLAS_ATTRIBUTE: &str = "<hex-atlas fullpage src=\"";
const ATLAS_DATA: &str = "data:application/octet-stream;base64,";
const ICON: &str = "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'%3E\
    %3Cpath d='M8 0l7 4v8l-7 4-7-4V4z' fill='%232f6f8f'/%3E%3C/svg%3E";

/// The code that shows an atlas: `pkg/hex-atlas.js` and `pkg/reader.wasm`.
#[derive(Debug, Clone, Copy)]
pub struct Reader<'a> {
    /// The script.
    pub script: &'a [u8],
    /// The WebAssembly module.
    pub wasm: &'a [u8],
}

/// A file of a site.
#[derive(Debug, Clone, PartialEq)]
pub struct File {
    /// Its path from the site's root, with forward slashes.
    pub path: String,
    /// What it holds.
    pub bytes: Vec<u8>,
}

/// The files of a site, with [`PAGE`] last. All others are named after their contents, so a cache
/// can never mix two builds, and an earlier site stays whole until its page is replaced.
pub fn folder(atlas: &Atlas, reader: Reader) -> Result<Vec<File>> {
    let split = atlas.split()?;
    let named = |stem: &str, extension: &str, bytes: &[u8]| File {
        path: format!("{ASSETS}/{stem}.{:016x}.{extension}", xxh64(bytes, 0)),
        bytes: bytes.to_vec(),
    };
    let mut files = vec![
        named("head", "bin", &split.head),
        named("reader", "js", reader.script),
        named("reader", "wasm", reader.wasm),
    ];
    let page = page(atlas, POLICY, [&files[0].path, &files[1].path, &files[2].path]);
    let sections = split.sections.into_iter();
    files.extend(sections.map(|(name, bytes)| File { path: format!("{ASSETS}/{name}"), bytes }));
    files.push(File { path: PAGE.into(), bytes: page.into_bytes() });
    Ok(files)
}

/// One HTML file that holds the atlas and its reader, and works offline and from `file://`.
pub fn single_file(atlas: &Atlas, reader: Reader) -> Result<String> {
    let data = format!("{ATLAS_DATA}{}", BASE64.encode(atlas.save()?));
    let script = format!("data:text/javascript;base64,{}", BASE64.encode(reader.script));
    let wasm = format!("data:application/wasm;base64,{}", BASE64.encode(reader.wasm));
    Ok(page(atlas, SINGLE_POLICY, [&data, &script, &wasm]))
}

fn page(atlas: &Atlas, policy: &str, [data, script, wasm]: [&str; 3]) -> String {
    let title = Escaped(&atlas.about().title);
    let needs = match policy {
        SINGLE_POLICY => "This map needs JavaScript.",
        _ => {
            "This map needs JavaScript, and must be opened from a web server. To open a map from a \
             disk, save it as one HTML file."
        }
    };
    let html = format!(
        r#"<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<meta name="color-scheme" content="light dark">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<title>{title}</title>
<link rel="icon" href="{ICON}">
<script type="module" src="{script}"></script>
{ATLAS_ATTRIBUTE}{data}" wasm="{wasm}">{needs}</hex-atlas>
"#
    );
    let seal = seal(&html);
    html + &seal
}

/// The line that ends a page. It lets a later build tell that nobody has edited the page.
fn seal(html: &str) -> String {
    format!("<!-- hexatlas {:016x} -->\n", xxh64(html.as_bytes(), 0))
}

/// Whether `bytes` are a page exactly as a build wrote it, line ends aside.
pub fn is_untouched_page(bytes: &[u8]) -> bool {
    let text = as_written(bytes);
    text.rfind("<!-- hexatlas ").is_some_and(|at| text[at..] == seal(&text[..at]))
}

/// Whether the file of a site at `path` is as a build wrote it, line ends aside. The name of any file
/// but the page holds its checksum.
pub fn is_untouched(path: &str, bytes: &[u8]) -> bool {
    let is_named_after =
        |bytes: &[u8]| path.split('.').nth(1) == Some(&format!("{:016x}", xxh64(bytes, 0)));
    match path {
        PAGE => is_untouched_page(bytes),
        _ if path.ends_with(".js") => is_named_after(as_written(bytes).as_bytes()),
        _ => is_named_after(bytes),
    }
}

/// A text with the line ends that we write, which git changes in a clone on Windows.
pub fn as_written(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).replace("\r\n", "\n")
}

/// The atlas in an atlas file, or in a page that [`folder`] or [`single_file`] made, with every
/// section loaded. `read` gives the other files of a site, by their paths from that one's folder.
pub fn reopen(bytes: &[u8], mut read: impl FnMut(&str) -> Result<Vec<u8>>) -> Result<Atlas> {
    let (mut atlas, folder) = if Atlas::is_atlas(bytes) {
        (Atlas::open(bytes)?, String::new())
    } else {
        let html = String::from_utf8_lossy(bytes);
        let (_, rest) = html.split_once(ATLAS_ATTRIBUTE).ok_or(Error::NotAnAtlas)?;
        let cut_off = || Damage::CutOff.to("page");
        let (source, _) = rest.split_once('"').ok_or_else(cut_off)?;
        let head = match source.strip_prefix(ATLAS_DATA) {
            Some(data) => BASE64.decode(data).map_err(|_| cut_off())?,
            None => read(source)?,
        };
        (Atlas::open(&head)?, format!("{ASSETS}/"))
    };
    for name in atlas.missing_files() {
        atlas.add_section(&name, &read(&format!("{folder}{name}"))?)?;
    }
    Ok(atlas)
}

/// Whether `bytes` start as a page that [`folder`] or [`single_file`] made.
pub fn is_page(bytes: impl AsRef<[u8]>) -> bool {
    const START: usize = 4096;
    let bytes = bytes.as_ref();
    let html = String::from_utf8_lossy(&bytes[..bytes.len().min(START)]);
    [POLICY, SINGLE_POLICY].iter().any(|policy| html.contains(policy))
}
