//! Cuts a wording into words, codes, joints and bracketed groups.

use std::ops::Range;

use super::vocabulary::{ABBREVIATIONS, AND, OR, SHORT_AND, SHORT_OR, UNSPACED, Words};
use crate::courses::{Mention, Requirement};

/// The most brackets that may be open at once.
pub const MOST_BRACKETS: usize = 10;

/// How far apart a joint holds its two sides. The loosest joint of a wording is its root.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Slash,
    Ampersand,
    Word,
    Comma,
    /// "... and have completed ..."
    Clause,
    /// "..., and have completed ...", and what comes before "(b)".
    CommaClause,
    Semicolon,
    Line,
    Sentence,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Operator {
    And,
    Or,
}

/// The punctuation and the joining word between two operands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Joint {
    pub level: Level,
    /// Punctuation alone has none.
    pub operator: Option<Operator>,
}

impl Joint {
    pub const fn bare(level: Level) -> Self {
        Self { level, operator: None }
    }

    pub const fn new(level: Level, operator: Operator) -> Self {
        Self { level, operator: Some(operator) }
    }

    /// This joint and the one straight after it as one, as in "; or" and "and/or".
    pub fn then(self, next: Self) -> Self {
        Self { level: self.level.max(next.level), operator: next.operator.or(self.operator) }
    }

    pub fn is_or(self) -> bool {
        self.operator == Some(Operator::Or)
    }

    pub fn is_and(self) -> bool {
        self.operator == Some(Operator::And)
    }
}

#[derive(Debug, Clone, PartialEq)]
pub enum Kind {
    /// A word in lower case, without the marks around it.
    Word(String),
    Code(Requirement),
    Group(Vec<Token>),
    Joint(Joint),
    Colon,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Token {
    pub kind: Kind,
    pub span: Range<usize>,
}

impl Token {
    /// The word, or nothing if it is not one.
    pub fn word(&self) -> &str {
        if let Kind::Word(word) = &self.kind { word } else { "" }
    }

    pub fn is(&self, words: &Words) -> bool {
        matches!(&self.kind, Kind::Word(word) if words.has(word))
    }

    pub fn joint(&self) -> Option<Joint> {
        if let Kind::Joint(joint) = self.kind { Some(joint) } else { None }
    }

    pub fn has_code(&self) -> bool {
        match &self.kind {
            Kind::Code(_) => true,
            Kind::Group(tokens) => has_code(tokens),
            _ => false,
        }
    }

    pub fn is_number(&self) -> bool {
        self.word().starts_with(|c: char| c.is_ascii_digit())
    }

    pub fn is_capitalised(&self, text: &str) -> bool {
        !self.word().is_empty() && text[self.span.clone()].starts_with(char::is_uppercase)
    }
}

pub fn has_code(tokens: &[Token]) -> bool {
    tokens.iter().any(Token::has_code)
}

pub fn has_word(tokens: &[Token], words: &Words) -> bool {
    tokens.iter().any(|it| it.is(words))
}

/// Where `tokens` stand in their text.
pub fn span(tokens: &[Token]) -> Range<usize> {
    tokens.first().zip(tokens.last()).map_or(0..0, |(first, last)| first.span.start..last.span.end)
}

/// The tokens of `text`, whose codes are `mentions`, or `None` past [`MOST_BRACKETS`]. A bracket
/// that is never closed runs to the end, and one that was never opened is passed over.
pub fn cut(text: &str, mentions: Vec<Mention>) -> Option<Vec<Token>> {
    let mut open: Vec<(usize, Vec<Token>)> = Vec::new();
    let (mut tokens, mut at) = (Vec::new(), 0);
    let mut mentions = mentions.into_iter().peekable();
    // Exports put a bar between the notes of one cell. A wording with "or" has no other use for it.
    let has_worded_joints = text.contains(" or ") || text.contains(" and ");
    let close = |tokens: &mut Vec<Token>, (start, outer): (usize, Vec<Token>), end| {
        let inner = std::mem::replace(tokens, outer);
        tokens.push(Token { kind: Kind::Group(inner), span: start..end });
    };
    while let Some(c) = text[at..].chars().next() {
        if let Some(Mention { span, meaning }) = mentions.next_if(|it| it.span.start <= at) {
            if span.start == at {
                at = span.end;
                tokens.push(Token { kind: Kind::Code(meaning), span });
            }
            continue;
        }
        let next_code = mentions.peek().map_or(text.len(), |it| it.span.start);
        let mut end = at + c.len_utf8();
        match c {
            '(' | '[' | '{' | '（' if open.len() == MOST_BRACKETS => return None,
            '(' | '[' | '{' | '（' => open.push((at, std::mem::take(&mut tokens))),
            ')' | ']' | '}' | '）' => match open.pop() {
                Some(outer) => close(&mut tokens, outer, end),
                // "a)" numbers an item as "(a)" does.
                None if tokens.last().is_some_and(|it| it.word().len() == 1) => {
                    let word = tokens.split_off(tokens.len() - 1);
                    tokens.push(Token { span: span(&word).start..end, kind: Kind::Group(word) });
                }
                None => {}
            },
            '|' if has_worded_joints => {
                tokens
                    .push(Token { kind: Kind::Joint(Joint::bare(Level::Sentence)), span: at..end });
            }
            _ if c.is_alphanumeric() => {
                end = at + word_length(&text[at..next_code]);
                let is_before_code = next_code < text.len()
                    && text[end..next_code].trim_matches([' ', '(']).is_empty();
                tokens.push(Token { kind: word(&text[at..end], is_before_code), span: at..end });
            }
            _ => {
                let kind = mark(c, &text[end..], &tokens, &text[end..next_code]);
                tokens.extend(kind.map(|kind| Token { kind, span: at..end }));
            }
        }
        at = end;
    }
    while let Some(outer) = open.pop() {
        close(&mut tokens, outer, text.len());
    }
    Some(tokens)
}

/// The length of the word that `text` starts with, such as "C+", "3.0", "60%" or "co-requisite".
fn word_length(text: &str) -> usize {
    let unspaced =
        |rest: &str| UNSPACED.iter().find(|it| rest.starts_with(**it)).map(|it| it.len());
    let ends = |&(at, c): &(usize, char)| {
        let rest = &text[at + c.len_utf8()..];
        match c {
            '.' | '\'' | '’' => !rest.starts_with(char::is_alphanumeric),
            '-' | '+' | '%' | '#' => false,
            _ => !c.is_alphanumeric() || !c.is_ascii() && unspaced(&text[at..]).is_some(),
        }
    };
    unspaced(text).unwrap_or_else(|| text.char_indices().find(ends).map_or(text.len(), |it| it.0))
}

fn word(written: &str, is_before_code: bool) -> Kind {
    let word = written.trim_end_matches('-').to_lowercase();
    let is = |long: &Words, short: &Words| long.has(&word) || is_before_code && short.has(written);
    if is(&AND, &SHORT_AND) {
        Kind::Joint(Joint::new(Level::Word, Operator::And))
    } else if is(&OR, &SHORT_OR) {
        Kind::Joint(Joint::new(Level::Word, Operator::Or))
    } else {
        Kind::Word(word)
    }
}

/// What a mark of punctuation is, given the `rest` of the text and the text up to the next code.
fn mark(c: char, rest: &str, before: &[Token], up_to_code: &str) -> Option<Kind> {
    let last = before.last();
    let goes_on = rest.trim_start_matches(' ').starts_with(char::is_lowercase)
        && !up_to_code.trim().is_empty();
    let joint = match c {
        ':' | '：' => return Some(Kind::Colon),
        ',' | '，' | '、' | '､' => Joint::bare(Level::Comma),
        ';' | '；' => Joint::bare(Level::Semicolon),
        '/' | '／' => Joint::new(Level::Slash, Operator::Or),
        '&' | '+' | '＆' => Joint::new(Level::Ampersand, Operator::And),
        '|' if up_to_code.split_whitespace().count() > 3 => Joint::bare(Level::Sentence),
        '|' if last.and_then(Token::joint).is_some_and(|it| it.level == Level::Sentence) => {
            return None;
        }
        '|' => Joint::new(Level::Word, Operator::Or),
        '\n' if rest.starts_with('\n') => Joint::bare(Level::Sentence),
        // A line that was wrapped goes on in lower case.
        '\n' if goes_on && last.is_some_and(|it| !it.word().is_empty()) => return None,
        '\n' | '•' => Joint::bare(Level::Line),
        '.' if last.is_some_and(is_abbreviation) || goes_on && !rest.starts_with(" or ") => {
            return None;
        }
        '.' | '。' | '．' => Joint::bare(Level::Sentence),
        _ => return None,
    };
    Some(Kind::Joint(joint))
}

fn is_abbreviation(token: &Token) -> bool {
    token.is(&ABBREVIATIONS) || token.word().contains('.') && !token.is_number()
}
