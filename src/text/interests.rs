//! Reads a text in which someone says what they would like to study.

use super::{Token, Tokenizer};

/// Words of wishing. A catalog seldom has them, so they would count for more than the subjects.
const LIKING_VERBS: &str =
    "want wanted wish hope enjoy enjoyed love loved prefer need interested interests
    keen curious passionate fascinated looking seeking learn study know understand become get take
    work";
/// The words after which those are verbs of liking: in "I love music", and not in "the philosophy of love".
const LEADS: &str = "i we my m d am are re would really also very and but to";

/// The words of `text`, without those that only say that the writer wants something.
pub fn subject_tokens(text: &str, tokenizer: Tokenizer) -> impl Iterator<Item = Token<'_>> {
    let among = |list: &str, word: &str| {
        list.split_ascii_whitespace().any(|it| it.eq_ignore_ascii_case(word))
    };
    let is_between = |c: char| !c.is_ascii_alphabetic();
    let is_personal = text.split(is_between).any(|word| ["I", "i", "We", "My"].contains(&word));
    tokenizer.tokens(text).filter(move |token| {
        let before = || text[..token.span.start].trim_ascii_end().rsplit(is_between).next();
        !(is_personal
            && among(LIKING_VERBS, token.text)
            && before().is_some_and(|it| among(LEADS, it)))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> String {
        Vec::from_iter(subject_tokens(text, Tokenizer::CURRENT).map(|it| it.text)).join(" ")
    }

    #[test]
    fn a_wish_goes_and_the_same_word_as_a_subject_stays() {
        assert_eq!(read("I want to learn machine learning"), "to machine learning");
        assert_eq!(read("I’m interested in social work and enjoy jazz"), "in social work and jazz");
        assert_eq!(read("I love the philosophy of love"), "the philosophy of love");
        assert_eq!(read("Family and work"), "Family and work");
    }
}
