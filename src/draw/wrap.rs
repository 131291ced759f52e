//! Breaks names and titles into lines.

/// The scripts between which Chinese and Japanese, which have no spaces, break best.
#[derive(Clone, Copy, PartialEq)]
enum Script {
    Spaced,
    /// Hiragana and punctuation, which belong to what comes before them.
    Trailing,
    Katakana,
    Han,
}

fn script(letter: char) -> Script {
    match letter {
        '\u{3000}'..'\u{30a0}' | '・' | '\u{ff00}'..'\u{fff0}' => Script::Trailing,
        '\u{30a0}'..'\u{3100}' => Script::Katakana,
        '\u{3400}'..'\u{a000}' => Script::Han,
        _ => Script::Spaced,
    }
}

/// The room that a text takes, in Latin letters.
fn length(text: &str) -> usize {
    text.chars().map(|letter| if letter >= '\u{2e80}' { 2 } else { 1 }).sum()
}

/// The pieces of a text that a line may start with, each with the space before it if it has one.
pub(super) fn pieces(text: &str) -> Vec<String> {
    /// A longer run of Han characters is several words.
    const RUN: usize = 12;
    let mut pieces: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        // An ampersand ends a line and never starts one.
        let mut piece =
            if word == "&" { pieces.pop().unwrap_or_default() + " " } else { " ".into() };
        let mut last = None;
        for letter in word.chars() {
            let own = script(letter);
            let starts_word = last.is_some_and(|last| last != own || length(&piece) >= RUN);
            if own == Script::Han && starts_word
                || own == Script::Katakana && last.is_some_and(|last| last != own)
            {
                pieces.push(std::mem::take(&mut piece));
            }
            piece.push(letter);
            last = Some(own);
        }
        pieces.push(piece);
    }
    pieces
}

/// Breaks a text into at most `most` lines of about `letters` letters and of like length, and cuts
/// off what does not fit.
pub(super) fn wrap(text: &str, letters: usize, most: usize) -> Vec<String> {
    let total = length(text);
    let aim = total.div_ceil(total.div_ceil(letters).clamp(1, most)).min(letters);
    let mut lines: Vec<String> = Vec::new();
    for piece in pieces(text) {
        let full = lines.len() == most;
        match lines.last_mut() {
            Some(line) if full || length(line) + length(piece.trim_start()) / 2 < aim => {
                line.push_str(&piece)
            }
            _ => lines.push(piece.trim_start().into()),
        }
    }
    for line in &mut lines {
        let mut ends = line.char_indices().map(|it| it.0);
        if let Some(end) = ends.find(|&end| length(&line[..end]) >= letters + letters / 2) {
            line.truncate(line[..end].rfind(' ').unwrap_or(end));
            line.push('…');
        }
        // Without a right-to-left mark, closing punctuation would jump to the start of the line.
        if line.contains(|letter| ('\u{590}'..'\u{900}').contains(&letter))
            && line.ends_with([',', '…', '&'])
        {
            line.push('\u{200f}');
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_names_break_into_lines_of_like_length() {
        assert_eq!(wrap("Logic", 14, 2), ["Logic"]);
        assert_eq!(
            wrap("Partial differential equations", 18, 2),
            ["Partial differential", "equations"]
        );
        assert_eq!(wrap("Water & Fluids", 8, 2), ["Water &", "Fluids"]);
        assert_eq!(wrap("", 14, 2), [""; 0]);
    }

    #[test]
    fn japanese_breaks_between_words_although_it_has_no_spaces() {
        assert_eq!(wrap("情報通信ネットワーク", 12, 2), ["情報通信", "ネットワーク"]);
        assert_eq!(wrap("材料の力学と設計", 10, 2), ["材料の", "力学と設計"]);
    }

    #[test]
    fn what_does_not_fit_is_cut_between_letters() {
        assert_eq!(wrap("one two three four five six", 6, 2), ["one two", "three…"]);
        assert_eq!(wrap(&"ש".repeat(50), 4, 2), ["שששששש…\u{200f}"]);
    }
}
