//! PDF. Libraries parse the file and map codes to letters; `content` follows the drawing, `canvas`
//! keeps the glyphs that can be seen, and `lines` recovers words and lines from where they stand.

mod bidi;
mod canvas;
mod content;
mod font;
mod furniture;
mod geometry;
mod layers;
mod lines;
mod objects;
mod simple_font;

use lopdf::{Document, LoadOptions};

use super::{Page, Result, heading};
use crate::import::DocumentFault;
use crate::import::limits::PDF_STREAM_BYTES;
use objects::Objects;

pub fn read(bytes: &[u8]) -> Result<Page> {
    let options =
        LoadOptions { max_decompressed_size: Some(PDF_STREAM_BYTES), ..Default::default() };
    let document = Document::load_mem_with_options(bytes, options).map_err(objects::fault)?;
    if document.is_encrypted() {
        return Err(DocumentFault::PdfPassword.into());
    }
    let objects = Objects::new(&document);
    let mut reader = content::Reader::new(&objects);
    let (mut pages, mut has_hidden_text, mut known, mut unknown) = (Vec::new(), false, 0, 0);
    for page in document.page_iter() {
        let canvas = reader.draw(page)?;
        let (glyphs, is_some_hidden) = canvas.visible_glyphs();
        has_hidden_text |= is_some_hidden;
        let blank = glyphs.iter().filter(|it| it.letters.is_empty()).count();
        (known, unknown) = (known + glyphs.len() - blank, unknown + blank);
        pages.push(lines::of_page(glyphs));
    }
    if unknown > known {
        return Err(DocumentFault::PdfWithoutLetters.into());
    }
    let lines = furniture::body(pages);
    if !lines.iter().any(|it| it.text.contains(char::is_alphabetic)) {
        return Err(DocumentFault::PdfWithoutText.into());
    }
    let mut page = heading::page(lines, &objects.title().unwrap_or_default());
    page.omissions.extend(has_hidden_text.then_some(DocumentFault::HiddenText));
    // A few bullets or mathematical signs without letters are not worth a warning.
    page.omissions.extend((20 * unknown > known).then_some(DocumentFault::UnknownGlyphs));
    Ok(page)
}
