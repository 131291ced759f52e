//! Fonts: the letters and the width that each code in a string stands for.

use std::rc::Rc;

use hayro_cmap::{BfString, CMap, CMapName, CidFamily, WritingMode, load_embedded};
use lopdf::{Dictionary, Object};
use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;

use super::objects::Objects;
use super::simple_font::SimpleFont;
use crate::import::formats::Result;

/// About how many bytes a character map that is built into readers holds.
const PREDEFINED_MAP_BYTES: usize = 50_000;

/// What one code stands for.
#[derive(Clone)]
pub struct Character {
    pub letters: Rc<str>,
    /// Its advance, as a share of the font size.
    pub width: f32,
    /// The length of its code.
    pub bytes: usize,
}

pub struct Font {
    to_unicode: Option<CMap>,
    codes: Codes,
    known: FxHashMap<(u32, usize), Character>,
    pub is_vertical: bool,
    /// The height of its letters as a share of the font size, which is 1 for most fonts.
    pub scale: f32,
}

enum Codes {
    Simple(SimpleFont),
    Composite(Box<CompositeFont>),
}

/// A font whose codes have several bytes and lead to numbered characters, as CJK fonts' do.
struct CompositeFont {
    encoding: CMap,
    /// Whether the codes are UTF-16.
    is_unicode: bool,
    /// The letters of the numbered characters, if the font follows one of Adobe's collections.
    collection: Option<CMap>,
    /// The first and last character of each run with one width, in order.
    widths: Vec<(u32, u32, f32)>,
    default_width: f32,
}

impl Font {
    pub fn new<'a>(font: &'a Dictionary, objects: &Objects<'a>) -> Result<Self> {
        let to_unicode = character_map(objects.get(font, "ToUnicode"), objects)?;
        let descendant =
            objects.list(font, "DescendantFonts").first().and_then(|it| it.as_dict().ok());
        let (codes, is_vertical, scale) = match descendant {
            Some(glyphs) => {
                let font = CompositeFont::new(font, glyphs, objects)?;
                let mode = font.encoding.metadata().writing_mode;
                (Codes::Composite(Box::new(font)), mode == Some(WritingMode::Vertical), 1.0)
            }
            None => {
                let font = SimpleFont::new(font, objects)?;
                let scale = font.scale;
                (Codes::Simple(font), false, scale)
            }
        };
        Ok(Self { to_unicode, codes, known: FxHashMap::default(), is_vertical, scale })
    }

    /// The character that `string`, which is not empty, starts with.
    pub fn first(&mut self, string: &[u8]) -> &Character {
        let bytes = match &self.codes {
            Codes::Simple(_) => 1,
            Codes::Composite(font) => font.code_length(string),
        };
        let code = code_of(&string[..bytes]);
        self.known.entry((code, bytes)).or_insert_with(|| {
            let (implied, width) = match &self.codes {
                Codes::Simple(font) => font.character(string[0]),
                Codes::Composite(font) => font.character(&string[..bytes]),
            };
            let stated = self.to_unicode.as_ref().and_then(|it| letters(it, code));
            let stated = stated.map(|it| plain_letters(&it)).filter(|it| !it.is_empty());
            let letters = stated.unwrap_or_else(|| plain_letters(&implied));
            Character { letters, width: if self.is_vertical { 1.0 } else { width }, bytes }
        })
    }
}

impl CompositeFont {
    fn new<'a>(
        font: &'a Dictionary,
        glyphs: &'a Dictionary,
        objects: &Objects<'a>,
    ) -> Result<Self> {
        let name = objects.name(font, "Encoding");
        let encoding = character_map(objects.get(font, "Encoding"), objects)?;
        let family = objects.dictionary(glyphs, "CIDSystemInfo").and_then(|system| {
            let [registry, ordering] =
                ["Registry", "Ordering"].map(|key| objects.get(system, key)?.as_str().ok());
            CidFamily::from_registry_ordering(registry?, ordering?).ucs2_cmap()
        });
        let collection = family.map(|it| predefined(it, objects)).transpose()?.flatten();
        // Entries are `first [widths]` or `first last width`.
        let (mut items, mut widths) = (objects.list(glyphs, "W").into_iter(), Vec::new());
        let number = |it: &Object| it.as_float().unwrap_or_default();
        while let (Some(first), Some(second)) = (items.next().map(number), items.next()) {
            if let Ok(last) = second.as_float() {
                widths.extend(items.next().map(|width| (first as u32, last as u32, number(width))));
            } else {
                let run = (first as u32..=0xffff).zip(objects.items(second));
                widths.extend(run.map(|(id, width)| (id, id, number(width))));
            }
        }
        objects.spend(widths.len())?;
        widths.sort_by_key(|it| it.0);
        Ok(Self {
            encoding: encoding.unwrap_or_else(CMap::identity_h),
            is_unicode: name.contains("-UCS2-") || name.contains("-UTF16-"),
            collection,
            widths,
            default_width: objects.number(glyphs, "DW").unwrap_or(1000.0),
        })
    }

    fn id(&self, code: &[u8]) -> Option<u32> {
        self.encoding.lookup_cid_code(code_of(code), code.len() as u8)
    }

    fn code_length(&self, string: &[u8]) -> usize {
        let length = (1..=string.len().min(4)).find(|&it| self.id(&string[..it]).is_some());
        length.unwrap_or(string.len().min(2))
    }

    fn character(&self, code: &[u8]) -> (String, f32) {
        let id = self.id(code).unwrap_or_default();
        let letters = match &self.collection {
            _ if self.is_unicode => {
                encoding_rs::UTF_16BE.decode_without_bom_handling(code).0.into()
            }
            Some(collection) => letters(collection, id).unwrap_or_default(),
            None => String::new(),
        };
        let run = self.widths[..self.widths.partition_point(|it| it.0 <= id)].last();
        (letters, run.filter(|it| id <= it.1).map_or(self.default_width, |it| it.2) / 1000.0)
    }
}

fn code_of(bytes: &[u8]) -> u32 {
    bytes.iter().fold(0, |code, &byte| code << 8 | u32::from(byte))
}

/// The character map that is in a stream or is named.
fn character_map(map: Option<&Object>, objects: &Objects) -> Result<Option<CMap>> {
    match map {
        Some(Object::Stream(stream)) => Ok(CMap::parse(&objects.unpack(stream)?, load_embedded)),
        Some(Object::Name(name)) => predefined(CMapName::from_bytes(name), objects),
        _ => Ok(None),
    }
}

fn predefined(name: CMapName, objects: &Objects) -> Result<Option<CMap>> {
    Ok(match name {
        CMapName::IdentityH => Some(CMap::identity_h()),
        CMapName::IdentityV => Some(CMap::identity_v()),
        name => {
            objects.spend(PREDEFINED_MAP_BYTES)?;
            load_embedded(name).and_then(|it| CMap::parse(it, load_embedded))
        }
    })
}

fn letters(map: &CMap, code: u32) -> Option<String> {
    match map.lookup_bf_string(code) {
        Some(BfString::Char(letter)) => Some(letter.into()),
        Some(BfString::String(letters)) => Some(letters),
        // Some programs name the identity map, or write the letters as numbered characters.
        None => char::from_u32(map.lookup_cid_code(code, 2)?).map(String::from),
    }
}

/// `letters` as a person would type them: Arabic letters without their joined forms, and ideographs
/// in place of the radicals that share their glyphs.
pub fn plain_letters(letters: &str) -> Rc<str> {
    let mut plain = String::new();
    for c in letters.chars() {
        match c {
            '\u{2f00}'..='\u{2fdf}'
            | '\u{fb00}'..='\u{fdff}'
            | '\u{fe10}'..='\u{fe19}'
            | '\u{fe30}'..='\u{fe48}'
            | '\u{fe70}'..='\u{fefc}' => {
                plain.extend(std::iter::once(c).nfkc().filter(|it| *it != ' '));
            }
            _ if c.is_whitespace() => plain.push(' '),
            '\u{e000}'..='\u{f8ff}'
            | '\u{fe00}'..='\u{fe0f}'
            | '\u{fffd}'..='\u{ffff}'
            | '\u{e0100}'..='\u{e01ef}' => {}
            _ if c.is_control() => {}
            _ => plain.push(c),
        }
    }
    plain.into()
}
