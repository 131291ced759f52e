//! The web files that the binary carries.

use hexatlas::internal::site::{File, Reader};
use include_dir::{Dir, include_dir};

static PKG: Dir = include_dir!("$CARGO_MANIFEST_DIR/pkg");

/// The project's own pages, each at the root of the repository.
const PAGES: [(&str, &[u8]); 3] = [
    ("index.html", include_bytes!("../../../index.html")),
    ("lab.html", include_bytes!("../../../lab.html")),
    ("studio.html", include_bytes!("../../../studio.html")),
];

/// The code that a published site needs.
pub fn reader() -> Reader<'static> {
    let file = |name| PKG.get_file(name).expect("pkg/ holds the reader").contents();
    Reader { script: file("hex-atlas.js"), wasm: file("reader.wasm") }
}

/// The sample's page with the studio and the lab, as a plain clone serves them.
pub fn project_site() -> Vec<File> {
    let pages = PAGES.map(|(name, bytes)| File { path: name.into(), bytes: bytes.into() });
    let generated = PKG.files().map(|file| File {
        path: format!("pkg/{}", file.path().display()),
        bytes: file.contents().into(),
    });
    generated.chain(pages).collect()
}
