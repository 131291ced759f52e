//! Brings the ways of typing one word to one form.

/// `text` in lower case and Unicode form NFKC, without the marks that writers are free to leave
/// out: soft hyphens, Hebrew and Arabic vowel points, and the quote inside a Hebrew acronym.
pub fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let mut folded = lower_case(&normalize(text, Form::Composed));
    folded.retain(|c| {
        !matches!(c, '\u{ad}' | '"' | '״' | '\u{591}'..='\u{5bd}' | '\u{5bf}'..='\u{5c7}' | '\u{640}' | '\u{64b}'..='\u{652}')
    });
    folded
}

/// `text` without accents, so that "schrodinger" finds "schrödinger".
pub fn without_accents(text: &str) -> String {
    if text.is_ascii() {
        return text.to_owned();
    }
    let mut bare = normalize(text, Form::Decomposed);
    bare.retain(|c| !('\u{300}'..='\u{36f}').contains(&c));
    normalize(&bare, Form::Composed)
}

/// `text` in lower case. In WebAssembly the browser's tables serve, as for [`fold`].
pub fn lower_case(text: &str) -> String {
    #[cfg(not(target_arch = "wasm32"))]
    return text.to_lowercase();
    #[cfg(target_arch = "wasm32")]
    js_sys::JsString::from(text).to_lower_case().into()
}

#[derive(PartialEq)]
enum Form {
    Composed,
    Decomposed,
}

#[cfg(not(target_arch = "wasm32"))]
fn normalize(text: &str, form: Form) -> String {
    use unicode_normalization::UnicodeNormalization;
    if form == Form::Composed { text.nfkc().collect() } else { text.nfkd().collect() }
}

/// The browser already has the tables, which would be a quarter of a reader's download, and
/// Unicode guarantees that its answers are the same.
#[cfg(target_arch = "wasm32")]
fn normalize(text: &str, form: Form) -> String {
    let form = if form == Form::Composed { "NFKC" } else { "NFKD" };
    js_sys::JsString::from(text).normalize(form).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_width_and_composition_do_not_matter() {
        assert_eq!(fold("ＤＮＡ"), "dna");
        assert_eq!(fold("E\u{301}tude"), "étude");
        assert_eq!(fold("ﬁ\u{ad}nite"), "finite");
    }

    #[test]
    fn accents_go_and_kana_keep_their_voicing() {
        assert_eq!(without_accents("schrödinger データ"), "schrodinger データ");
    }
}
