//! Makes plain text of a field's value.

use memchr::memchr2_iter;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::import::formats::html;
use crate::import::table::is_invisible;

/// Elements that need no end tag to be recognised.
const UNCLOSED: [&str; 11] = ["br", "p", "li", "hr", "ul", "ol", "tr", "td", "div", "span", "font"];
/// Elements whose content a page does not show as text. One that is never closed would swallow the
/// rest of the value.
const SWALLOWING: &str = "textarea script style title select option datalist iframe noscript \
    noframes noembed template svg math plaintext xmp button object video audio canvas dialog details \
    head frameset";
/// The only markup that a one-line value loses. Any other stays, as text.
const FORMATTING: [&str; 12] =
    ["b", "i", "u", "em", "strong", "sub", "sup", "span", "font", "br", "p", "div"];
/// What databases and data frames write for a missing value.
const MISSING: [&str; 8] = ["NULL", "null", "\\N", "NaN", "nan", "N/A", "n/a", "#N/A"];

/// A body of text: markup out, spaces collapsed, paragraphs kept.
pub fn text(value: String) -> String {
    if MISSING.contains(&value.as_str()) {
        return String::new();
    }
    // Some systems escape their HTML once more on export.
    let escaped = value.len() < 100_000 && value.starts_with("&lt;") && value.contains("&lt;/");
    let value = without_markup(&value, |_| true).unwrap_or(value);
    let value = if escaped { without_markup(&value, |_| true).unwrap_or(value) } else { value };
    if is_tidy(value.as_bytes()) { value } else { tidy(&value) }
}

/// A title, label or other value on one line.
pub fn line(value: &str) -> String {
    if MISSING.contains(&value) {
        return String::new();
    }
    let plain = without_markup(value, |name| FORMATTING.contains(&name));
    let value = plain.as_deref().unwrap_or(value);
    if is_tidy(value.as_bytes()) && !value.contains('\n') {
        return value.to_owned();
    }
    tidy(&value.replace(['\n', '\r', '\u{b}', '\u{c}', '\u{2028}', '\u{2029}'], " "))
}

/// The items of a value such as `Autumn; Spring`. Commas separate only single words.
pub fn list(value: &str) -> impl Iterator<Item = &str> {
    let words =
        value.split(',').all(|it| !it.trim().contains(' ') && it.contains(char::is_alphabetic));
    let items = value.split(move |c| matches!(c, ';' | '|' | '\n') || words && c == ',');
    items.map(str::trim).filter(|it| !it.is_empty())
}

/// The address, if it is an http(s) one.
pub fn url(value: &str) -> Option<String> {
    let starts =
        |prefix: &str| value.get(..prefix.len()).is_some_and(|it| it.eq_ignore_ascii_case(prefix));
    let scheme = if starts("www.") { "https://" } else { "" };
    let rest = value.split_once("://").filter(|_| starts("http://") || starts("https://"));
    let is_sound = (starts("www.") || rest.is_some_and(|it| !it.1.is_empty()))
        && !value.contains(char::is_control);
    is_sound.then(|| format!("{scheme}{}", value.replace(' ', "%20")))
}

/// Whether [`tidy`] has nothing to do. It has no branches, so that it vectorises.
fn is_tidy(bytes: &[u8]) -> bool {
    let triples = bytes.iter().zip(bytes.iter().skip(1)).zip(bytes.iter().skip(2));
    let odd = triples.fold(false, |odd, ((&a, &b), &c)| {
        odd | ((b < b' ') & (b != b'\n'))
            | (b == 0x7f)
            | ((a <= b' ') & (b <= b' ') & ((a != b) | (a == b' ') | (c <= b' ')))
            | ((a == 0xc2) & (b <= 0xad))
            | (((a == 0xe2) & (b <= 0x81)) & !((b == 0x80) & (0x90..=0xa7).contains(&c)))
            | ((a == 0xef) & (b <= 0xbb))
            | ((a == 0xe3) & (b == 0x80) & (c == 0x80))
    });
    let is_plain = |byte: Option<&u8>| byte.is_none_or(|&it| it > b' ' && it != 0x7f);
    !odd && is_plain(bytes.first())
        && is_plain(bytes.last())
        && bytes.len().checked_sub(2).is_none_or(|at| bytes[at] != 0xc2)
}

fn tidy(text: &str) -> String {
    let mut tidy = String::with_capacity(text.len());
    let (mut space, mut breaks, mut previous) = (false, 0, ' ');
    let mut chars = text.chars();
    while let Some(c) = chars.next() {
        match c {
            // A terminal's colour code.
            '\u{1b}' if chars.as_str().starts_with('[') => {
                let rest = chars.as_str()[1..]
                    .trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
                chars = rest.strip_prefix('m').unwrap_or(rest).chars();
            }
            '\n' if previous == '\r' => {}
            '\n' | '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => breaks += 1,
            _ if !c.is_ascii_graphic() && (c.is_whitespace() || c.is_control()) => space = true,
            _ if is_invisible(c) => {}
            _ => {
                if (space || breaks > 0) && !tidy.is_empty() {
                    tidy.push_str([" ", "\n", "\n\n"][breaks.min(2)]);
                }
                (space, breaks) = (false, 0);
                match c {
                    // The ligatures of typeset text.
                    'ﬀ'..='ﬄ' => {
                        tidy.push_str(["ff", "fi", "fl", "ffi", "ffl"][c as usize - 'ﬀ' as usize])
                    }
                    _ => tidy.push(c),
                }
            }
        }
        previous = c;
    }
    tidy
}

/// The tag that `text` starts with: its name in lower case, and all between the name and `>`.
fn tag(text: &str) -> Option<(String, &str)> {
    let body = text.strip_prefix("</").or(text.strip_prefix('<'))?;
    let end =
        memchr::memchr2(b'<', b'>', body.as_bytes()).filter(|&at| body[at..].starts_with('>'))?;
    let (name, rest) = body[..end].split_at(
        body[..end].find(|c: char| !c.is_ascii_alphanumeric() && c != ':').unwrap_or(end),
    );
    let has_attributes = rest.starts_with(char::is_whitespace) && rest.contains('=');
    let is_sound = name.starts_with(char::is_alphabetic)
        && (has_attributes || ["", "/"].contains(&rest.trim()));
    is_sound.then(|| (name.to_ascii_lowercase(), rest))
}

/// Whether what comes after `before` stands where a word would.
fn follows_word(before: &str) -> bool {
    before.strip_suffix(' ').is_some_and(|it| it.ends_with(char::is_alphanumeric))
}

fn is_entity(text: &str) -> bool {
    let name = text[1..].strip_prefix('#').unwrap_or(&text[1..]);
    let length = name.bytes().take(32).take_while(u8::is_ascii_alphanumeric).count();
    length > 0 && name[length..].starts_with(';')
}

/// `value` without its HTML, or `None` if it has none. A `<` is markup only on the evidence of an
/// end tag, a quoted attribute or a tag such as `<br>`, so `a < b` and `vector<int>` stay.
fn without_markup(value: &str, wanted: fn(&str) -> bool) -> Option<String> {
    let marks = || memchr2_iter(b'<', b'&', value.as_bytes()).map(|at| (at, &value[at..]));
    let ends = marks().filter(|(_, rest)| rest.starts_with("</"));
    let ended: FxHashSet<String> = ends.filter_map(|(_, rest)| Some(tag(rest)?.0)).collect();
    let swallows = |name: &str| SWALLOWING.split(' ').any(|it| it == name);
    // Those of them that the text speaks of: it leaves one open, or sets both its tags as words.
    let (mut open, mut mentioned) = (FxHashMap::default(), FxHashSet::default());
    for (at, rest) in marks() {
        let Some((name, _)) = tag(rest).filter(|it| swallows(&it.0)) else { continue };
        let follows_word = follows_word(&value[..at]);
        if !rest.starts_with("</") {
            open.insert(name, follows_word);
        } else if open.remove(&name) == Some(true) && follows_word {
            mentioned.insert(name);
        }
    }
    mentioned.extend(open.into_keys());
    let comments_end = marks().next().and_then(|_| memchr::memmem::rfind(value.as_bytes(), b"-->"));
    let (mut literal, mut found, mut has_lines) = (Vec::new(), false, false);
    for (at, rest) in marks() {
        let is_markup = match tag(rest) {
            Some((name, inside)) => {
                // In "the mean <p>" it stands where a word would.
                let as_word = follows_word(&value[..at]);
                let is_unclosed = UNCLOSED.contains(&name.as_str())
                    && (!as_word || ["br", "li"].contains(&&*name));
                let is_tag = ended.contains(&name)
                    || is_unclosed
                    || inside.ends_with('/')
                    || inside.contains("=\"");
                has_lines |= is_tag && ["p", "br", "li", "div"].contains(&name.as_str());
                is_tag && wanted(&name) && !mentioned.contains(&name)
            }
            None if rest.starts_with('&') => is_entity(rest),
            None => rest.starts_with("<!--") && comments_end > Some(at),
        };
        found |= is_markup;
        literal.extend((!is_markup).then_some(at));
    }
    found.then(|| {
        let (mut escaped, mut copied) = (String::new(), 0);
        for at in literal {
            escaped.push_str(&value[copied..at]);
            escaped.push_str(if value[at..].starts_with('<') { "&lt;" } else { "&amp;" });
            copied = at + 1;
        }
        // Exports put a tag of their own for a sign, as in `l<squote/>art`, and it parts words.
        html::plain(&(escaped + &value[copied..]).replace("/>", "/> "), !has_lines)
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn markup_goes_and_paragraphs_stay() {
        let cleaned = |value: &str| text(value.to_owned());
        assert_eq!(cleaned("<p>Sets &amp; <b>maps</b></p>\n<p>a<br>b</p>"), "Sets & maps\n\na\nb");
        assert_eq!(
            cleaned("<p>Use <title lang=\"en\"> <b>well</b><style>p {}</style></p>"),
            "Use <title lang=\"en\"> well"
        );
        assert_eq!(cleaned("l<squote/>art"), "l art");
        assert_eq!(cleaned("&lt;p&gt;Sets&lt;/p&gt;"), "Sets");
        assert_eq!(cleaned("<i>Use</i> vector<int> if a < b"), "Use vector<int> if a < b");
        assert_eq!(cleaned("One  \r\n\r\n\r\n two\u{a0}\u{200b}three"), "One\n\ntwo three");
    }

    #[test]
    fn angle_brackets_and_ampersands_in_plain_text_stay() {
        for value in [
            "a<b and c>d",
            "vector<int>",
            "<ann@example.org>",
            "R&D; ?a=1&copy=2",
            "the mean <p>",
            "the <script> tag",
            "Write <textarea rows=\"3\"> and go on",
            "A <select/> or <iframe src=\"a\">, then more",
            "Code goes between <script> and </script> in a page",
        ] {
            assert_eq!(text(value.to_owned()), value);
        }
    }

    #[test]
    fn a_line_loses_formatting_only() {
        assert_eq!(line("CO<sub>2</sub>\ncapture"), "CO2 capture");
        assert_eq!(line("<script>alert(1)</script>"), "<script>alert(1)</script>");
    }

    #[test]
    fn only_web_addresses_are_links() {
        assert_eq!(url("www.example.org/a b").as_deref(), Some("https://www.example.org/a%20b"));
        assert_eq!(
            [url("javascript:alert(1)//http://"), url("/courses/1"), url("http://")],
            [None, None, None]
        );
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 3000, ..Default::default() })]

        #[test]
        fn the_quick_check_misses_nothing(value in "[ab \n\r\t\u{a0}\u{ad}\u{200b}\u{2003}\u{2028}\u{3000}\u{feff}ﬁé’]{0,6}") {
            prop_assert!(!is_tidy(value.as_bytes()) || tidy(&value) == value);
        }
    }
}
