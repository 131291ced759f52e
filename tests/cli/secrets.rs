//! Nothing that a workbook hides is in any published form, however that is encoded.

use std::io::{Cursor, Read};

use base64::prelude::{BASE64_STANDARD, Engine};
use miniz_oxide::inflate::decompress_to_vec;

use crate::workspace::Workspace;

/// `bytes` and all that is packed in them, in lower case: the entries of a zip file, the atlas in a
/// page, and the sections of an atlas, which are found as docs/formats.md describes.
fn decoded(bytes: &[u8]) -> String {
    let text = String::from_utf8_lossy(bytes);
    let mut inner = Vec::new();
    if bytes.starts_with(b"PK") {
        let mut zip = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
        for at in 0..zip.len() {
            let (mut entry, mut content) = (zip.by_index(at).unwrap(), Vec::new());
            if !is_reader(&String::from_utf8_lossy(entry.name_raw())) {
                entry.read_to_end(&mut content).unwrap();
                inner.push(content);
            }
        }
    } else if bytes.starts_with(b"HEXATLAS") {
        let (table, mut rest): (Vec<(String, u64, Option<u32>)>, _) =
            postcard::take_from_bytes(&bytes[24..]).unwrap();
        for length in table.into_iter().filter_map(|it| it.2) {
            inner.push(decompress_to_vec(rest.split_off(..length as usize).unwrap()).unwrap());
        }
    } else if let Some((_, rest)) = text.split_once("<hex-atlas fullpage src=\"data:") {
        let data = rest.split_once(',').unwrap().1.split('"').next().unwrap();
        inner.push(BASE64_STANDARD.decode(data).unwrap());
    } else {
        inner.extend(decompress_to_vec(bytes));
    }
    text.to_lowercase() + &String::from_iter(inner.iter().map(|it| decoded(it)))
}

/// Whether a site's file is code that is the same in every site.
fn is_reader(name: &str) -> bool {
    name.ends_with(".js") || name.ends_with(".wasm")
}

/// Every published form of the map of `input`, decoded.
fn published(here: &Workspace, input: &[&str]) -> Vec<(&'static str, String)> {
    let build = |output| here.run(&[&["build", "-o", output], input].concat());
    build("site");
    let site = here.files("site").into_iter().filter(|it| !is_reader(&it.0));
    let mut forms = vec![("site", site.map(|it| decoded(&it.1)).collect())];
    for file in ["map.atlas", "map.zip", "map.html"] {
        build(file);
        forms.push((file, decoded(&here.read(file))));
    }
    for format in ["csv", "json", "svg", "cod"] {
        forms.push((format, here.run(&["export", "map.atlas", "--format", format]).to_lowercase()));
    }
    forms
}

fn fixture(extension: &str) -> String {
    format!("{}/tests/import/files/hidden.{extension}", env!("CARGO_MANIFEST_DIR"))
}

#[test]
fn no_published_form_holds_what_a_workbook_hides() {
    let planted = [
        "column", "narrow", "token", "format", "password", "comment", "covered", "row", "flat",
        "sheet",
    ];
    for extension in ["xlsx", "xls", "ods"] {
        let input = [&fixture(extension), "--show", "Room", "--where", "Status!=draft"];
        for (form, text) in published(&Workspace::new(), &input) {
            let found = planted.iter().find(|it| text.contains(&format!("secret{it}")));
            assert_eq!(found, None, "in the {form} of the {extension}");
        }
    }
}

#[test]
fn the_search_finds_a_hidden_column_that_is_published_on_request() {
    let forms = published(&Workspace::new(), &[&fixture("xlsx"), "--show", "Summary"]);
    for (form, text) in &forms[..4] {
        assert!(text.contains("secretnarrow"), "{form}");
    }
}
