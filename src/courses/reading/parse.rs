//! Turns the tokens of a statement, or of a bracket in it, into a tree.

use std::ops::Range;

use super::joints::is_equivalent;
use super::logic::combine;
use super::part::{Item, Part, concurrent};
use super::tokens::{Joint, Level, Token, has_code, has_word};
use super::vocabulary::{CONDITIONS, DETERMINERS, WAIVERS};
use super::{lists, operand};

/// The tree of `tokens`, unless they ask for nothing.
pub fn parse(tokens: &[Token], text: &str) -> Option<Part> {
    let mut items: Vec<Item> = Vec::new();
    let (mut waiting, mut opening, mut is_concurrent) = (None::<Joint>, None, false);
    let mut operands = operands(tokens, text).into_iter();
    while let Some((joint, tokens)) = operands.next() {
        let joint = waiting.take().map_or(joint, |it| it.then(joint));
        let operand = operand::read(tokens, operands.len() == 0, text, parse);
        is_concurrent &= !operand.has_lead && joint.level < Level::Clause;
        is_concurrent |= operand.is_concurrent && operand.part.is_some();
        let Some(mut part) = operand.part else {
            // "MATH 101 or concurrent enrolment" speaks of the course before.
            if let Some(last) = items.last_mut().filter(|_| operand.is_concurrent) {
                last.part = last.part.clone().map(concurrent);
            } else {
                waiting = Some(joint);
            }
            opening = operand.opening.or(opening);
            continue;
        };
        if is_concurrent {
            let members = part.members.iter().cloned().map(concurrent).collect();
            part = Part { members, ..part.map(concurrent) };
        }
        let announced = opening.take();
        items.push(Item { opening: operand.opening.or(announced), ..Item::new(joint, part) });
    }
    lists::close(&mut items, text);
    combine(&items, text)
}

/// The operands of `tokens`, each with the joint before it. Prose is not cut at its own joints.
fn operands<'a>(tokens: &'a [Token], text: &str) -> Vec<(Joint, &'a [Token])> {
    let mut ranges: Vec<(Joint, Range<usize>)> = Vec::new();
    let mut start = 0;
    for operand in tokens.split(|it| it.joint().is_some()) {
        let joint =
            tokens[..start].last().and_then(Token::joint).unwrap_or(Joint::bare(Level::Slash));
        let end = start + operand.len();
        match ranges.last_mut() {
            _ if operand.is_empty() => {}
            Some((_, last)) if continues_prose(&tokens[last.clone()], joint, operand, text) => {
                last.end = end
            }
            _ => ranges.push((joint, start..end)),
        }
        start = end + 1;
    }
    ranges.into_iter().map(|(joint, range)| (joint, &tokens[range])).collect()
}

/// Whether `next` goes on with the phrase `before`, as in "a course in science and technology".
fn continues_prose(before: &[Token], joint: Joint, next: &[Token], text: &str) -> bool {
    let (left, right) = (&before[before.len() - 1], &next[0]);
    let is_fragment = if right.is_capitalised(text) {
        joint.level == Level::Word && left.is_capitalised(text)
    } else {
        !right.word().is_empty() && !right.is_number() && !right.is(&DETERMINERS)
    };
    let starts_condition = has_word(next, &WAIVERS) && !has_word(before, &WAIVERS)
        || right.is(&CONDITIONS) && !left.is(&CONDITIONS);
    let is_complete = is_equivalent(&before[before.len() - 1..]) || is_equivalent(next);
    (Level::Word..=Level::Comma).contains(&joint.level)
        && is_fragment
        && !starts_condition
        && !is_complete
        && !has_code(before)
        && !has_code(next)
}
