//! Fonts with a byte a glyph, among them the 14 standard ones that a file need not describe.

use std::sync::OnceLock;

use lopdf::{Dictionary, Document, Object, dictionary};
use pdf_core_14_font_afms as standard;
use rustc_hash::FxHashMap;

use super::objects::Objects;
use crate::import::formats::Result;

pub struct SimpleFont {
    /// What each of the 256 codes stands for.
    letters: Vec<String>,
    first_code: usize,
    /// The widths that the file states, from the first code on, as shares of the font size.
    widths: Vec<f32>,
    /// The name that says which standard font's widths serve where the file states none.
    name: String,
    pub scale: f32,
}

impl SimpleFont {
    pub fn new<'a>(font: &'a Dictionary, objects: &Objects<'a>) -> Result<Self> {
        let name = objects.name(font, "BaseFont").to_ascii_lowercase();
        let changes = objects.dictionary(font, "Encoding");
        let base =
            changes.map_or(objects.name(font, "Encoding"), |it| objects.name(it, "BaseEncoding"));
        let mut letters = match base {
            _ if name.contains("dingbats") || name.contains("wingdings") => vec![" ".into(); 256],
            "" if name == "symbol" => by_code(metrics(standard::SYMBOL).map(|it| (it.0, it.2))),
            "" if let Some(letters) = own_encoding(font, objects)? => letters,
            "" if objects.name(font, "Subtype") == "TrueType" => {
                decoded("WinAnsiEncoding".into(), 256)
            }
            "" => decoded("StandardEncoding".into(), 256),
            base => decoded(base.into(), 256),
        };
        let mut code = 0;
        for item in changes.map(|it| objects.list(it, "Differences")).unwrap_or_default() {
            if let (Ok(name), Some(letters)) = (item.as_name(), letters.get_mut(code)) {
                *letters = named_letters(&String::from_utf8_lossy(name), code);
            }
            code = item.as_i64().map_or(code + 1, |it| it.clamp(0, 256) as usize);
        }
        objects.spend(letters.len() * size_of::<String>())?;
        let unit = objects.numbers(font, "FontMatrix").first().copied();
        let widths = objects.numbers(font, "Widths").into_iter().take(256);
        let widths = Vec::from_iter(widths.map(|it| it * unit.map_or(0.001, f32::abs)));
        // A Type 3 font has units of its own, and only its widths tell how large it looks.
        let widest = widths.iter().copied().fold(0.0, f32::max);
        let has_own_size = unit.is_some() && widest > 0.0 && !(0.2..2.0).contains(&widest);
        let first_code = objects.number(font, "FirstChar").unwrap_or_default() as usize;
        Ok(Self {
            letters,
            first_code,
            widths,
            name,
            scale: if has_own_size { widest } else { 1.0 },
        })
    }

    /// The letters and the width of a code.
    pub fn character(&self, code: u8) -> (String, f32) {
        let letters = self.letters[usize::from(code)].clone();
        let stated =
            usize::from(code).checked_sub(self.first_code).and_then(|it| self.widths.get(it));
        let width = stated.copied().unwrap_or_else(|| standard_width(&self.name, &letters));
        (letters, width)
    }
}

/// The first `count` codes of an encoding. The library offers its tables only by way of a font.
fn decoded(encoding: Object, count: usize) -> Vec<String> {
    let (font, document) =
        (dictionary! { "Type" => "Font", "Encoding" => encoding }, Document::new());
    let encoding = font.get_font_encoding(&document).ok();
    let letters = |code| encoding.as_ref()?.bytes_to_string(&[code as u8]).ok();
    (0..count).map(|code| letters(code).unwrap_or_default()).collect()
}

/// The letters of a glyph called `eacute`, `f_i`, `a.sc` or `uni05D0`, which has this code.
fn named_letters(name: &str, code: usize) -> String {
    let letters = |part: &str| {
        let digits = part.strip_prefix("uni").or(part.strip_prefix('u')).filter(|it| it.len() >= 4);
        match digits.and_then(|it| char::from_u32(u32::from_str_radix(it, 16).ok()?)) {
            Some(letter) => letter.into(),
            None => decoded(dictionary! { "Differences" => vec![0.into(), part.into()] }.into(), 1)
                .concat(),
        }
    };
    let found =
        String::from_iter(name.split('.').next().unwrap_or_default().split('_').map(letters));
    // TeX's bitmap fonts name each glyph after its code, as in `a65`.
    let is_numbered = name.trim_start_matches(['a', 'c', 'C']).parse() == Ok(code);
    match u8::try_from(code) {
        Ok(code) if is_numbered && code.is_ascii_graphic() => char::from(code).into(),
        _ => found,
    }
}

fn by_code<'a>(glyphs: impl Iterator<Item = (Option<u8>, &'a str)>) -> Vec<String> {
    let mut letters = vec![String::new(); 256];
    for (code, name) in glyphs.filter_map(|(code, name)| Some((usize::from(code?), name))) {
        letters[code] = named_letters(name, code);
    }
    letters
}

/// The encoding inside an embedded Type 1 font, which is the only one that older TeX files have.
fn own_encoding<'a>(font: &'a Dictionary, objects: &Objects<'a>) -> Result<Option<Vec<String>>> {
    let program =
        objects.dictionary(font, "FontDescriptor").and_then(|it| objects.get(it, "FontFile"));
    let Some(Object::Stream(program)) = program else { return Ok(None) };
    let program = objects.unpack(program)?;
    let readable = &program[..memchr::memmem::find(&program, b"eexec").unwrap_or_default()];
    let readable = String::from_utf8_lossy(readable);
    // Each entry reads `dup 12 /fi put`.
    let entries = Vec::from_iter(readable.split("dup ").take(300).filter_map(|entry| {
        let (code, name) = entry.split_once(" put")?.0.split_once('/')?;
        Some((Some(code.trim().parse().ok()?), name.trim()))
    }));
    Ok((!entries.is_empty()).then(|| by_code(entries.into_iter())))
}

/// The code, width and name of each glyph in one of Adobe's files of font metrics.
fn metrics(file: &str) -> impl Iterator<Item = (Option<u8>, f32, &str)> {
    // A glyph's line starts `C 32 ; WX 278 ; N space ;`.
    file.lines().filter(|it| it.starts_with("C ")).filter_map(|line| {
        let words = Vec::from_iter(line.split(' '));
        Some((words[1].parse().ok(), words.get(4)?.parse::<f32>().ok()? / 1000.0, *words.get(7)?))
    })
}

/// The width of `letters` in the standard font that a reader shows for the font called `name`.
fn standard_width(name: &str, letters: &str) -> f32 {
    static WIDTHS: [OnceLock<FxHashMap<String, f32>>; 7] = [const { OnceLock::new() }; 7];
    let is_bold = name.contains("bold");
    // Helvetica's slanted forms have the widths of its upright ones.
    let (index, file) = match (name.contains("times"), is_bold, name.contains("italic")) {
        _ if name.contains("courier") => return 0.6,
        _ if name == "symbol" => (0, standard::SYMBOL),
        (true, false, false) => (1, standard::TIMES_ROMAN),
        (true, false, true) => (2, standard::TIMES_ITALIC),
        (true, true, false) => (3, standard::TIMES_BOLD),
        (true, true, true) => (4, standard::TIMES_BOLD_ITALIC),
        (false, false, _) => (5, standard::HELVETICA),
        (false, true, _) => (6, standard::HELVETICA_BOLD),
    };
    let widths = WIDTHS[index].get_or_init(|| {
        metrics(file).map(|(_, width, name)| (named_letters(name, 0), width)).collect()
    });
    widths.get(letters).copied().unwrap_or(0.5)
}
