//! What people and Python put in JSON against its rules, where the meaning is plain.

/// `text` without comments, trailing commas, `NaN`, `Infinity` and halves of surrogate pairs. Each is
/// overwritten with as many bytes, so that the position of any other error holds.
pub fn relax(text: &str) -> Vec<u8> {
    const NO_NUMBERS: [&str; 3] = ["NaN", "Infinity", "-Infinity"];
    let mut bytes = text.as_bytes().to_vec();
    let (mut at, mut in_string, mut comma) = (0, false, None);
    while at < bytes.len() {
        let rest = &text.as_bytes()[at..];
        let mut length = 1;
        if let Some(0xd800..0xe000) = escaped_unit(rest).filter(|_| in_string) {
            // A program that cuts a text short may leave half of an emoji.
            let units = [rest, &rest[6..]].map(escaped_unit);
            let is_pair = matches!(units, [Some(..0xdc00), Some(0xdc00..0xe000)]);
            length = if is_pair { 12 } else { 6 };
            if !is_pair {
                bytes[at..at + length].copy_from_slice(br"\ufffd");
            }
        } else if in_string {
            in_string = rest[0] != b'"';
            length += usize::from(rest[0] == b'\\');
        } else if rest.starts_with(b"//") || rest.starts_with(b"/*") || rest[0] == b'#' {
            let end: &[u8] = if rest.starts_with(b"/*") { b"*/" } else { b"\n" };
            length = memchr::memmem::find(rest, end).map_or(rest.len(), |it| it + end.len());
            bytes[at..at + length].iter_mut().filter(|it| **it != b'\n').for_each(|it| *it = b' ');
        } else if !rest[0].is_ascii_whitespace() {
            if let Some(word) = NO_NUMBERS.iter().find(|it| rest.starts_with(it.as_bytes())) {
                length = word.len();
                bytes[at..at + length].copy_from_slice(format!("{:length$}", "\"\"").as_bytes());
            } else if let (b']' | b'}', Some(comma)) = (rest[0], comma) {
                bytes[comma] = b' ';
            }
            in_string = rest[0] == b'"';
            comma = (rest[0] == b',').then_some(at);
        }
        at += length;
    }
    bytes
}

/// The UTF-16 unit of the `\uXXXX` that `rest` starts with.
fn escaped_unit(rest: &[u8]) -> Option<u16> {
    u16::from_str_radix(str::from_utf8(rest.strip_prefix(br"\u")?.get(..4)?).ok()?, 16).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn liberties_are_overwritten_outside_strings_only() {
        let relaxed = relax("// a\n[NaN, \"NaN \\\" // ,]\", /* b */ ]");
        assert_eq!(relaxed, b"    \n[\"\" , \"NaN \\\" // ,]\"          ]");
    }
}
