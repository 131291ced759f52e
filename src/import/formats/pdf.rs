//! PDF. The library parses and decodes; words and lines are recovered here from where glyphs stand,
//! because many programs write no spaces at all.

use lopdf::content::Content;
use lopdf::{Dictionary, Document, Encoding, LoadOptions, Object};
use rustc_hash::FxHashMap;

use super::{Page, Result, text};
use crate::import::DocumentFault;

/// The most that the drawing instructions of one file may unpack to.
const CONTENT_BYTES: usize = 100_000_000;
/// The most that one page, form or font table may unpack to.
const STREAM_BYTES: usize = 20_000_000;
/// Forms may draw forms, and a damaged one itself.
const FORM_DEPTH: usize = 4;

pub fn read(bytes: &[u8]) -> Result<Page> {
    let damaged = |error: lopdf::Error| DocumentFault::DamagedPdf { cause: error.to_string() };
    let options = LoadOptions { max_decompressed_size: Some(STREAM_BYTES), ..Default::default() };
    let document = Document::load_mem_with_options(bytes, options).map_err(damaged)?;
    if document.is_encrypted() {
        return Err(DocumentFault::PdfPassword.into());
    }
    let mut reader =
        Reader { document: &document, fonts: Vec::new(), text: Text::default(), spent: 0 };
    for page in document.page_iter() {
        let content = document.get_page_content_with_limit(page, STREAM_BYTES).map_err(damaged)?;
        let (own, inherited) = document.get_page_resources(page).map_err(damaged)?;
        let inherited = inherited.iter().filter_map(|&id| document.get_dictionary(id).ok());
        reader.run(
            &content,
            &Vec::from_iter(own.into_iter().chain(inherited)),
            State::default(),
            0,
        )?;
    }
    if !reader.text.body.contains(char::is_alphabetic) {
        return Err(DocumentFault::PdfWithoutText.into());
    }
    Ok(text::read(&reader.text.body))
}

/// An affine map, in the order of PDF's `cm`.
type Matrix = [f32; 6];
const IDENTITY: Matrix = [1.0, 0.0, 0.0, 1.0, 0.0, 0.0];

fn product([a, b, c, d, e, f]: Matrix, m: Matrix) -> Matrix {
    let row = |x: f32, y: f32| (x * m[0] + y * m[2], x * m[1] + y * m[3]);
    let (first, second, shift) = (row(a, b), row(c, d), row(e, f));
    [first.0, first.1, second.0, second.1, shift.0 + m[4], shift.1 + m[5]]
}

fn moved(matrix: Matrix, x: f32, y: f32) -> Matrix {
    product([1.0, 0.0, 0.0, 1.0, x, y], matrix)
}

struct Font<'a> {
    dictionary: &'a Dictionary,
    encoding: Encoding<'a>,
    /// Bytes in a glyph's code.
    code_bytes: usize,
    /// Advances as a share of the font size.
    widths: FxHashMap<u32, f32>,
    default_width: f32,
}

impl<'a> Font<'a> {
    fn new(dictionary: &'a Dictionary, document: &'a Document) -> Option<Self> {
        let encoding = dictionary.get_font_encoding_with_limit(document, STREAM_BYTES).ok()?;
        let resolve = |it: &'a Object| Some(document.dereference(it).ok()?.1);
        let number = |it: &'a Object| resolve(it)?.as_float().ok();
        let list = |of: &'a Dictionary, key: &[u8]| resolve(of.get(key).ok()?)?.as_array().ok();
        let unit =
            list(dictionary, b"FontMatrix").and_then(|it| number(it.first()?)).unwrap_or(0.001);
        let run = |first: f32, widths: &'a [Object]| {
            (first as u32..=0xffff).zip(widths.iter().filter_map(number).map(move |it| it * unit))
        };
        let mut font = Self {
            dictionary,
            encoding,
            code_bytes: 1,
            widths: FxHashMap::default(),
            default_width: 0.5,
        };
        if let Some(descendants) = list(dictionary, b"DescendantFonts") {
            let glyphs = resolve(descendants.first()?)?.as_dict().ok()?;
            font.code_bytes = 2;
            font.default_width = glyphs.get(b"DW").ok().and_then(number).unwrap_or(1000.0) * unit;
            // Entries are `first [widths]` or `first last width`.
            let mut items = list(glyphs, b"W").into_iter().flatten().filter_map(resolve);
            while let (Some(first), Some(second)) = (items.next().and_then(number), items.next()) {
                if let Ok(widths) = second.as_array() {
                    font.widths.extend(run(first, widths));
                } else {
                    let (last, width) =
                        (number(second)?.min(65535.0), number(items.next()?)? * unit);
                    font.widths.extend((first as u32..=last as u32).map(|code| (code, width)));
                }
            }
        } else if let Some(widths) = list(dictionary, b"Widths") {
            font.widths.extend(run(number(dictionary.get(b"FirstChar").ok()?)?, widths));
        }
        Some(font)
    }
}

/// The part of the graphics state that places text.
#[derive(Clone, Copy)]
struct State {
    transform: Matrix,
    font: Option<usize>,
    size: f32,
    leading: f32,
    letter_spacing: f32,
    word_spacing: f32,
}

impl Default for State {
    fn default() -> Self {
        let (size, leading, letter_spacing, word_spacing) = (1.0, 0.0, 0.0, 0.0);
        Self { transform: IDENTITY, font: None, size, leading, letter_spacing, word_spacing }
    }
}

/// The text so far, and where its last glyph ended.
#[derive(Default)]
struct Text {
    body: String,
    end: (f32, f32),
    size: f32,
}

impl Text {
    /// Adds a glyph drawn from `start` to `end`, after whatever break its distance stands for.
    fn push(&mut self, letters: &str, start: Matrix, end: Matrix, font_size: f32) {
        let size = font_size.abs() * (start[2] * start[2] + start[3] * start[3]).sqrt();
        let (dx, dy) = (start[4] - self.end.0, start[5] - self.end.1);
        let (along, across) = if start[0].abs() >= start[1].abs() { (dx, dy) } else { (dy, dx) };
        if across.abs() > 0.7 * size.max(self.size) {
            let new_size = (size - self.size).abs() > 0.1 * size;
            let word = self.body.strip_suffix('-').filter(|it| it.ends_with(char::is_lowercase));
            if word.is_some() && letters.starts_with(char::is_lowercase) {
                self.body.pop();
            } else if new_size || across.abs() > 1.7 * size {
                self.body.push_str("\n\n");
            } else {
                self.body.push('\n');
            }
        } else if along > 0.15 * size || along < -2.0 * size {
            self.body.push(' ');
        }
        self.body.push_str(letters);
        (self.end, self.size) = ((end[4], end[5]), size);
    }
}

struct Reader<'a> {
    document: &'a Document,
    fonts: Vec<Font<'a>>,
    text: Text,
    spent: usize,
}

impl<'a> Reader<'a> {
    fn run(
        &mut self,
        content: &[u8],
        resources: &[&'a Dictionary],
        mut state: State,
        depth: usize,
    ) -> Result<()> {
        self.spent += content.len() + 100;
        if self.spent > CONTENT_BYTES {
            return Err(DocumentFault::PdfTooLarge { most: CONTENT_BYTES }.into());
        }
        let Ok(content) = Content::decode(content) else { return Ok(()) };
        let document = self.document;
        let resource = |kind: &[u8], name: Option<&Object>| {
            let name = name?.as_name().ok()?;
            let mut tables =
                resources.iter().filter_map(|it| document.get_dict_in_dict(it, kind).ok());
            tables.find_map(|table| table.get_deref(name, document).ok())
        };
        let (mut saved, mut line, mut pen) = (Vec::new(), IDENTITY, IDENTITY);
        for operation in &content.operations {
            let (operator, operands) = (operation.operator.as_str(), &operation.operands);
            let number =
                |i: usize| operands.get(i).and_then(|it| it.as_float().ok()).unwrap_or(0.0);
            match operator {
                "q" => saved.push(state),
                "Q" => state = saved.pop().unwrap_or(state),
                "cm" => state.transform = product(std::array::from_fn(number), state.transform),
                "TL" => state.leading = number(0),
                "TD" => state.leading = -number(1),
                "Tc" => state.letter_spacing = number(0),
                "Tw" => state.word_spacing = number(0),
                "Tf" => {
                    state.font = resource(b"Font", operands.first()).and_then(|it| self.font(it));
                    state.size = number(1);
                }
                "Do" if depth < FORM_DEPTH => {
                    if let Some(form) = resource(b"XObject", operands.first()) {
                        self.form(form, resources, state, depth + 1)?;
                    }
                }
                _ => {}
            }
            let next_line = match operator {
                "BT" => Some(IDENTITY),
                "Tm" => Some(std::array::from_fn(number)),
                "Td" | "TD" => Some(moved(line, number(0), number(1))),
                "T*" | "'" | "\"" => Some(moved(line, 0.0, -state.leading)),
                _ => None,
            };
            if let Some(next_line) = next_line {
                (line, pen) = (next_line, next_line);
            }
            if let ("Tj" | "TJ" | "'" | "\"", Some(shown)) = (operator, operands.last()) {
                for item in shown.as_array().map_or(std::slice::from_ref(shown), Vec::as_slice) {
                    self.show(item, &state, &mut pen);
                }
            }
        }
        Ok(())
    }

    fn form(
        &mut self,
        form: &'a Object,
        outer: &[&'a Dictionary],
        state: State,
        depth: usize,
    ) -> Result<()> {
        let is_form = |it: &Dictionary| {
            it.get(b"Subtype").and_then(Object::as_name).is_ok_and(|it| it == b"Form")
        };
        let Some(form) = form.as_stream().ok().filter(|it| is_form(&it.dict)) else {
            return Ok(());
        };
        let content = form.get_plain_content_with_limit(STREAM_BYTES).unwrap_or_default();
        let own = self.document.get_dict_in_dict(&form.dict, b"Resources").ok();
        self.run(
            &content,
            &Vec::from_iter(own.into_iter().chain(outer.iter().copied())),
            state,
            depth,
        )
    }

    fn font(&mut self, font: &'a Object) -> Option<usize> {
        let dictionary = font.as_dict().ok()?;
        self.fonts.iter().rposition(|it| std::ptr::eq(it.dictionary, dictionary)).or_else(|| {
            self.fonts.push(Font::new(dictionary, self.document)?);
            Some(self.fonts.len() - 1)
        })
    }

    /// Draws a string, or moves the pen back by a number of thousandths of the font size.
    fn show(&mut self, item: &Object, state: &State, pen: &mut Matrix) {
        if let Ok(back) = item.as_float() {
            *pen = moved(*pen, -back * 0.001 * state.size, 0.0);
        }
        let (Ok(codes), Some(font)) = (item.as_str(), state.font) else { return };
        let font = &self.fonts[font];
        for bytes in codes.chunks(font.code_bytes) {
            let code = bytes.iter().fold(0, |code, &byte| code << 8 | u32::from(byte));
            let width = font.widths.get(&code).unwrap_or(&font.default_width) * state.size;
            let [start, end] =
                [*pen, moved(*pen, width, 0.0)].map(|it| product(it, state.transform));
            let letters = font.encoding.bytes_to_string(bytes).unwrap_or_default();
            self.text.push(&letters, start, end, state.size);
            let spacing =
                state.letter_spacing + if bytes == b" " { state.word_spacing } else { 0.0 };
            *pen = moved(*pen, width + spacing, 0.0);
        }
    }
}
