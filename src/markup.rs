//! Keeps text text in HTML and SVG.

use std::fmt::{self, Display, Write};

/// Text that is safe between tags and inside double quotes.
pub struct Escaped<'a>(pub &'a str);

impl Display for Escaped<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|letter| match letter {
            '&' => out.write_str("&amp;"),
            '<' => out.write_str("&lt;"),
            '>' => out.write_str("&gt;"),
            '"' => out.write_str("&quot;"),
            // XML has no way to write most of these.
            '\0'..' ' | '\u{fffe}' | '\u{ffff}' => out.write_char(' '),
            _ => out.write_char(letter),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_and_control_characters_stay_text() {
        let escaped = Escaped("</text><script>\"a&b\u{1}").to_string();
        assert_eq!(escaped, "&lt;/text&gt;&lt;script&gt;&quot;a&amp;b ");
    }
}
