//! Settles which of the tokens that look like joints are ones, and how loose each is.

use super::tokens::{Joint, Kind, Level, Token, has_word};
use super::vocabulary::{
    COMPARATIVES, CONCURRENT, CONDITIONS, EQUIVALENTS, FILLER, GRADES, IN_TITLES, TAKING, UNITS,
    VERBS, WAIVERS,
};

/// What the "or" of "completed or enrolled in" becomes.
pub const OR_CONCURRENTLY: &str = "concurrently";

/// `tokens` with each run of joints as one joint, or as a word where it joins nothing.
pub fn settle(tokens: Vec<Token>, text: &str) -> Vec<Token> {
    let mut tokens = merge(tokens, text);
    for at in 1..tokens.len().saturating_sub(1) {
        let Some(joint) = tokens[at].joint() else { continue };
        let (before, after) = (operand_before(&tokens[..at]), operand_after(&tokens[at + 1..]));
        tokens[at].kind = if joint.is_or() && offers_same_term(before, after) {
            Kind::Word(OR_CONCURRENTLY.into())
        } else if is_inside_phrase(joint, before, after, text) {
            Kind::Word("and".into())
        } else if joint.operator.is_some() && after.first().is_some_and(|it| it.is(&VERBS)) {
            let clause =
                if joint.level < Level::Comma { Level::Clause } else { Level::CommaClause };
            Kind::Joint(Joint { level: joint.level.max(clause), ..joint })
        } else if joint.level == Level::Word && joint.is_or() && is_equivalent(after) {
            Kind::Joint(Joint { level: Level::Slash, ..joint })
        } else {
            continue;
        };
    }
    tokens
}

/// Makes one joint of neighbouring ones, and drops the numbers of items and the joints that only
/// follow a colon.
fn merge(tokens: Vec<Token>, text: &str) -> Vec<Token> {
    let mut merged: Vec<Token> = Vec::with_capacity(tokens.len());
    let mut tokens = tokens.into_iter().peekable();
    while let Some(mut token) = tokens.next() {
        let last = merged.last_mut();
        let starts_item = last.as_ref().is_none_or(|it| {
            it.joint().is_some() || it.kind == Kind::Colon || ["either", "of"].contains(&it.word())
        });
        let starts_line = text[..token.span.start].chars().next_back().is_none_or(|c| c == '\n');
        match (token.kind, last) {
            (Kind::Group(inner), last) if starts_item && is_item_number(&inner) => match last {
                Some(Token { kind: Kind::Joint(joint), .. }) => {
                    joint.level = joint.level.max(Level::CommaClause);
                }
                Some(last) if last.word() == "either" => drop(merged.pop()),
                Some(last) if last.word() == "of" => {
                    merged.push(Token { kind: Kind::Colon, span: token.span })
                }
                _ => {}
            },
            (Kind::Word(word), _)
                if starts_line && word.len() == 1 && text[token.span.end..].starts_with(". ") =>
            {
                tokens.next_if(|it| it.joint().is_some());
            }
            (Kind::Joint(next), Some(Token { kind: Kind::Joint(joint), span })) => {
                (*joint, span.end) = (joint.then(next), token.span.end);
            }
            (Kind::Joint(joint), Some(last))
                if joint.operator.is_none()
                    && (last.kind == Kind::Colon || last.word() == "e.g") => {}
            (kind, _) => {
                token.kind = match kind {
                    Kind::Group(inner) => Kind::Group(settle(inner, text)),
                    kind => kind,
                };
                merged.push(token);
            }
        }
    }
    merged
}

/// Whether a group is like "(a)", "(2)" or "(iii)".
fn is_item_number(group: &[Token]) -> bool {
    matches!(group, [only] if only.word().len() == 1 || ["ii", "iii", "iv"].contains(&only.word()))
}

fn operand_before(tokens: &[Token]) -> &[Token] {
    tokens.rsplit(|it| it.joint().is_some()).next().unwrap_or_default()
}

fn operand_after(tokens: &[Token]) -> &[Token] {
    tokens.split(|it| it.joint().is_some()).next().unwrap_or_default()
}

/// Whether "or" stands between two ways to take one course: "credit or concurrent registration in".
fn offers_same_term(before: &[Token], after: &[Token]) -> bool {
    let is_way = |it: &Token| it.is(&TAKING) || it.is(&CONCURRENT);
    let mut left = before.iter().rev().skip_while(|it| ["in", "of", "for"].contains(&it.word()));
    let mut right = after.iter().take_while(|it| it.is(&FILLER) || is_way(it));
    left.next().is_some_and(is_way) && !before.iter().any(Token::has_code) && right.any(is_way)
}

/// Whether a joint is part of a mark, a level or a title: "C or better", "300 or 400-level",
/// "Honours/Major status", "LAW 101 Law and Society".
fn is_inside_phrase(joint: Joint, before: &[Token], after: &[Token], text: &str) -> bool {
    let (Some(left), Some(right)) = (before.last(), after.first()) else { return false };
    let are_words = !left.word().is_empty() && !right.word().is_empty();
    let continues_title = || {
        let title = before.iter().rposition(Token::has_code).map(|code| &before[code + 1..]);
        let rest = after.split(|it| matches!(it.kind, Kind::Group(_))).next().unwrap_or_default();
        title.is_some_and(|it| is_title(it, text))
            && is_title(rest, text)
            && !after.iter().any(Token::has_code)
    };
    match joint.level {
        Level::Slash | Level::Ampersand => {
            are_words
                && !has_word(after, &WAIVERS)
                && !after.iter().any(Token::has_code)
                && !has_word(before, &WAIVERS)
        }
        Level::Word if right.is(&COMPARATIVES) => !left.has_code(),
        Level::Word if left.is_number() && right.is_number() => !before.iter().any(Token::has_code),
        Level::Comma if right.word() == "e.g" || right.word() == "such" => true,
        Level::Word | Level::Comma => are_words && !joint.is_or() && continues_title(),
        _ => false,
    }
}

pub fn states_condition(word: &Token) -> bool {
    [&CONDITIONS, &GRADES, &UNITS, &WAIVERS].iter().any(|words| word.is(words))
}

/// Whether words are capitalised as a title is, and state no condition.
pub fn is_title(words: &[Token], text: &str) -> bool {
    let fits = |it: &Token| {
        it.is_capitalised(text)
            || it.is(&IN_TITLES)
            || it.is_number()
            || it.kind == Kind::Colon
            || it.joint().is_some_and(|it| !it.is_or())
    };
    words.iter().find(|it| it.kind != Kind::Colon).is_some_and(|it| it.is_capitalised(text))
        && words.iter().any(|it| it.word().len() > 2)
        && words.iter().all(|it| fits(it) && !states_condition(it))
}

/// Whether an operand is like "equivalent" or "an equivalent course".
pub fn is_equivalent(operand: &[Token]) -> bool {
    operand.iter().find(|it| !it.is(&FILLER)).is_some_and(|it| it.is(&EQUIVALENTS))
        && !operand.iter().any(Token::has_code)
}
