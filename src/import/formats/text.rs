//! Plain text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use super::Page;
use crate::import::TableFault;

/// The text in `bytes`, in the encoding of their byte-order mark, or else the `stated` one, or else
/// the one that their first accents suggest.
pub fn decode<'a>(bytes: &'a [u8], stated: Option<&'static Encoding>) -> Cow<'a, str> {
    stated.unwrap_or_else(|| detect(bytes)).decode(bytes).0
}

fn detect(bytes: &[u8]) -> &'static Encoding {
    if is_meant_as_utf8(bytes) {
        return encoding_rs::UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let telling = &bytes[Encoding::ascii_valid_up_to(bytes).saturating_sub(64)..];
    detector.feed(&telling[..telling.len().min(1 << 18)], false);
    detector.guess(None, Utf8Detection::Allow)
}

/// Whether `bytes` are UTF-8, but for fewer faults than they have sound accents. The detector rules
/// UTF-8 out at the first fault, while other encodings rarely make a sound sequence by chance.
fn is_meant_as_utf8(bytes: &[u8]) -> bool {
    let surplus = |chunk: std::str::Utf8Chunk| {
        let accents = chunk.valid().bytes().filter(|&it| it >= 0xc0).count();
        accents as isize - isize::from(!chunk.invalid().is_empty())
    };
    Encoding::utf8_valid_up_to(bytes) == bytes.len()
        || bytes.utf8_chunks().map(surplus).sum::<isize>() >= 0
}

/// Refuses UTF-8 with a stray byte, since there is no telling which character that stands for.
pub fn refuse_stray_bytes(bytes: &[u8]) -> Result<(), TableFault> {
    let (sound, rest) = bytes.split_at(Encoding::utf8_valid_up_to(bytes));
    let marked = Encoding::for_bom(bytes).map(|it| it.0 == encoding_rs::UTF_8);
    match rest.first() {
        Some(&byte) if marked.unwrap_or_else(|| is_meant_as_utf8(bytes)) => {
            let (line, column) = position_after(&String::from_utf8_lossy(sound));
            Err(TableFault::StrayByte { line, column, byte })
        }
        _ => Ok(()),
    }
}

/// The line and the column, counted from 1, of what follows `before`.
pub fn position_after(before: &str) -> (usize, usize) {
    let line = 1 + before.matches('\n').count().max(before.matches('\r').count());
    (line, 1 + before.chars().rev().take_while(|c| !['\n', '\r'].contains(c)).count())
}

/// A page whose title is its first line, if that stands apart as a heading does.
pub fn read(text: &str) -> Page {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let text = text.trim();
    let (first, rest) = text.split_once('\n').unwrap_or((text, ""));
    let (first, next) = (first.trim(), rest.lines().next().unwrap_or_default().trim());
    let is_rule = next.chars().all(|c| "=-_*~".contains(c));
    let longest = match is_rule {
        true => 150,
        false if next.starts_with(char::is_lowercase) => 0,
        false => 60,
    };
    if rest.is_empty() || first.chars().count() > longest || first.ends_with(['.', ',', '。']) {
        return Page { text: text.to_owned(), ..Page::default() };
    }
    let rest = if is_rule { &rest.trim_start()[next.len()..] } else { rest };
    Page { title: first.to_owned(), text: rest.trim().to_owned(), ..Page::default() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_first_line_is_a_title_only_when_it_stands_apart() {
        for text in ["Optics\n\nLenses.", "Optics\r\n======\r\nLenses.", "\nOptics\rLenses.\r"] {
            assert_eq!(
                read(text),
                Page { title: "Optics".into(), text: "Lenses.".into(), ..Page::default() }
            );
        }
        for text in ["A course on lenses and\nmirrors.", "Lenses.\n\nMirrors.", "Lenses"] {
            assert_eq!(read(text), Page { text: text.into(), ..Page::default() });
        }
    }

    #[test]
    fn usual_encodings_give_the_same_text() {
        let decode = |bytes: &[u8]| decode(bytes, None).into_owned();
        let french = "Théorie des probabilités, équations différentielles et géométrie";
        let japanese = "量子力学の基礎について学び、演習を通して理解を深める。";
        assert_eq!(decode(&encoding_rs::WINDOWS_1252.encode(french).0), french);
        assert_eq!(decode(&encoding_rs::SHIFT_JIS.encode(japanese).0), japanese);
        let marked = format!("\u{feff}{french}");
        assert_eq!(decode(marked.as_bytes()), french);
        assert_eq!(
            decode(&Vec::from_iter(marked.encode_utf16().flat_map(u16::to_le_bytes))),
            french
        );
    }
}
