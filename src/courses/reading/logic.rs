//! Builds the tree of a statement from its operands and the joints between them.

use std::ops::Range;

use super::joints::is_equivalent;
use super::lists;
use super::operand::{self, Opening};
use super::tokens::{Joint, Level, Operator, Token, has_code, has_word};
use super::vocabulary::{CONDITIONS, DETERMINERS, WAIVERS};
use crate::courses::Requirement;

/// A piece of a tree, with what its wording says about how it combines with others.
#[derive(Debug, Clone)]
pub struct Part {
    pub tree: Requirement,
    pub span: Range<usize>,
    /// The pieces that its loosest joints divide it into, for a count before its brackets.
    pub members: Vec<Requirement>,
    /// A mark that is not yet in `tree`, since it may hold for the alternatives as well.
    pub grade_before: Option<Requirement>,
    pub grade_after: Option<Requirement>,
    /// Whether its loosest joints can be read in another way, and whether any others can.
    pub is_doubtful: bool,
    pub has_inner_doubt: bool,
    pub is_bracketed: bool,
    pub is_waiver: bool,
    pub is_equivalent: bool,
    pub is_example: bool,
    pub is_advice: bool,
    /// Whether it says "required".
    pub is_insisted: bool,
    /// Whether it says "any of" about the list that it ends.
    pub ends_choice: bool,
}

impl Part {
    pub fn new(tree: Requirement) -> Self {
        Self {
            tree,
            span: 0..0,
            members: Vec::new(),
            grade_before: None,
            grade_after: None,
            is_doubtful: false,
            has_inner_doubt: false,
            is_bracketed: false,
            is_waiver: false,
            is_equivalent: false,
            is_example: false,
            is_advice: false,
            is_insisted: false,
            ends_choice: false,
        }
    }

    pub fn bracketed(self) -> Self {
        Self { is_bracketed: true, is_waiver: false, ..self }
    }

    /// The tree with its marks.
    pub fn whole(&self) -> Requirement {
        let parts = [Some(&self.tree), self.grade_before.as_ref(), self.grade_after.as_ref()];
        Requirement::all(parts.into_iter().flatten().cloned()).unwrap_or_else(|| self.tree.clone())
    }

    pub fn map(self, change: impl FnOnce(Requirement) -> Requirement) -> Self {
        Self { tree: change(self.tree), members: Vec::new(), ..self }
    }

    pub fn and(self, other: Requirement) -> Self {
        self.map(|tree| Requirement::all([tree, other.clone()]).unwrap_or(other))
    }

    pub fn or(self, other: Requirement) -> Self {
        self.map(|tree| Requirement::any([tree, other.clone()]).unwrap_or(other))
    }

    /// This part as advice.
    pub fn advised(self) -> Self {
        let tree = match self.whole() {
            advice @ Requirement::Recommended(_) => advice,
            tree => Requirement::Recommended(tree.into()),
        };
        Self { span: self.span, ..Self::new(tree) }
    }

    pub fn has_code(&self) -> bool {
        self.tree.walk().any(|it| matches!(it, Requirement::Course(_) | Requirement::Unlisted(_)))
    }

    pub fn has_doubt(&self) -> bool {
        self.is_doubtful || self.has_inner_doubt
    }
}

/// `tree`, earlier or in the same term.
pub fn concurrent(tree: Requirement) -> Requirement {
    match tree {
        Requirement::Concurrent(_) | Requirement::Other(_) => tree,
        _ => Requirement::Concurrent(tree.into()),
    }
}

/// A part, with the joint before it. That of the first in a list means nothing.
#[derive(Debug, Clone)]
pub struct Item {
    pub joint: Joint,
    pub part: Part,
    pub opening: Option<Opening>,
    /// Whether it was made of a list with an opening.
    pub is_list: bool,
}

impl Item {
    pub fn new(joint: Joint, part: Part) -> Self {
        Self { joint, part, opening: None, is_list: false }
    }
}

/// The tree of `tokens`, unless they ask for nothing.
pub fn parse(tokens: &[Token], text: &str) -> Option<Part> {
    let mut items: Vec<Item> = Vec::new();
    let (mut waiting, mut opening, mut is_concurrent) = (None::<Joint>, None, false);
    let mut operands = operands(tokens, text).into_iter();
    while let Some((joint, tokens)) = operands.next() {
        let joint = waiting.take().map_or(joint, |it| it.then(joint));
        let operand = operand::read(tokens, operands.len() == 0, text);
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

/// The tree of a list of items, divided at its loosest joints first.
pub fn combine(items: &[Item], text: &str) -> Option<Part> {
    let [first, rest @ ..] = items else { return None };
    let Some(level) = rest.iter().map(|it| it.joint.level).max() else {
        let part = first.part.clone();
        return Some(if part.is_advice && !part.is_insisted { part.advised() } else { part });
    };
    if let Some(waived) = with_waivers(items, level, text) {
        return Some(waived);
    }
    if level < Level::Semicolon && is_all_advice(items) {
        let plain =
            |it: &Item| Item { part: Part { is_advice: false, ..it.part.clone() }, ..it.clone() };
        return combine(&Vec::from_iter(items.iter().map(plain)), text).map(Part::advised);
    }
    let pieces: Vec<&[Item]> = items.chunk_by(|_, next| next.joint.level < level).collect();
    if level == Level::Comma && is_choice(&pieces) {
        let mut items = items.to_vec();
        let commas = items.iter_mut().filter(|it| it.joint.level == Level::Comma);
        commas.for_each(|it| it.joint = Joint::new(Level::Word, Operator::Or));
        let is_doubtful = !items[items.len() - 1].part.ends_choice;
        return combine(&items, text).map(|part| Part { is_doubtful, ..part });
    }
    let (operators, is_guess) = operators(&pieces, level);
    let parts: Vec<Part> = pieces.iter().filter_map(|it| combine(it, text)).collect();
    let mut part = mix(parts, &operators, level, text)?;
    part.is_doubtful |= is_guess || level == Level::Comma && has_second_reading(&pieces);
    Some(part)
}

/// "A, B and C or permission": a waiver at the end stands in for all that comes before.
fn with_waivers(items: &[Item], level: Level, text: &str) -> Option<Part> {
    let waives = |it: &&Item| {
        let is_loose =
            it.joint.level >= level || it.joint.level >= Level::Word && level < Level::Semicolon;
        it.part.is_waiver && it.joint.is_or() && is_loose
    };
    let (rule, waivers) =
        items.split_at(items.len() - items[1..].iter().rev().take_while(waives).count());
    waivers.first()?;
    let mut first = combine(rule, text)?;
    // "A, B, or permission" may be a list of three alternatives.
    first.is_doubtful |= rule.len() > 1
        && rule[1..].iter().all(|it| it.joint == Joint::bare(Level::Comma) && it.part.has_code());
    first = Part {
        span: first.span.clone(),
        has_inner_doubt: first.has_doubt(),
        ..Part::new(first.whole())
    };
    join(
        [first].into_iter().chain(waivers.iter().map(|it| it.part.clone())).collect(),
        Operator::Or,
    )
}

/// Whether "recommended" at either end of a clause covers all of it.
fn is_all_advice(items: &[Item]) -> bool {
    let (first, last) = (&items[0], &items[items.len() - 1]);
    let leads = first.part.is_advice
        && items[1..].iter().all(|it| it.joint.level < Level::Clause && it.part.has_code());
    let ends = last.part.is_advice
        && last.joint.operator.is_some()
        && items[1..].iter().all(|it| it.joint.level <= Level::Comma && !it.part.is_waiver);
    (leads || ends) && !items.iter().any(|it| it.part.is_insisted)
}

fn has_choice(piece: &[Item]) -> bool {
    piece[1..].iter().any(|it| it.joint.is_or() && it.joint.level >= Level::Word)
        || piece.iter().any(|it| it.is_list)
}

/// Whether pieces between commas are like "A, B or C", where the commas mean "or".
fn is_choice(pieces: &[&[Item]]) -> bool {
    let [simple @ .., last] = pieces else { return false };
    let is_simple = |piece: &&[Item]| {
        let is_course = |it: &Item| it.part.has_code() && !it.is_list && !it.part.is_bracketed;
        piece.iter().all(is_course) && piece[1..].iter().all(|it| it.joint.level == Level::Slash)
    };
    let joined = last[1..].iter().find(|it| it.joint.level == Level::Word);
    let ends_in_or = joined.is_some_and(|it| it.joint.is_or() && it.part.has_code());
    pieces[1..].iter().all(|it| it[0].joint.operator.is_none())
        && simple.iter().all(is_simple)
        && (ends_in_or && last[0].part.has_code() || last[last.len() - 1].part.ends_choice)
}

/// Whether pieces between commas are like "A, B or equivalent", which may be one list of
/// alternatives, or like "standing and A, or B", where B may need the standing too.
fn has_second_reading(pieces: &[&[Item]]) -> bool {
    match pieces {
        [[words, course], [next, ..], ..] if course.joint.is_and() && next.joint.is_or() => {
            !words.part.has_code() && course.part.has_code() && next.part.has_code()
        }
        [others @ .., [course, words]] if words.part.is_equivalent => {
            course.joint.operator.is_none()
                && others.iter().all(|it| matches!(it, [only] if only.part.has_code()))
        }
        _ => false,
    }
}

/// The operator before each piece but the first, and whether any is a guess. Bare punctuation means
/// "and", except in a list of like things that ends in "or".
fn operators(pieces: &[&[Item]], level: Level) -> (Vec<Operator>, bool) {
    let (mut operators, mut is_guess, mut start) = (Vec::new(), false, 0);
    for at in 1..pieces.len() {
        let Some(operator) = pieces[at][0].joint.operator else { continue };
        let list = &pieces[start..at];
        let names_course = |piece: &[Item]| piece.iter().any(|it| it.part.has_code());
        let is_alike =
            list.iter().all(|it| !has_choice(it) && names_course(it) == names_course(list[0]));
        let bare = if level < Level::Line && is_alike { operator } else { Operator::And };
        is_guess |= operator == Operator::Or
            && list.len() > 1
            && level < Level::Sentence
            && list.iter().any(|it| names_course(it))
            && (bare == Operator::And || level == Level::Semicolon || !names_course(pieces[at]));
        operators.resize(at - 1, bare);
        operators.push(operator);
        start = at;
    }
    operators.resize(pieces.len() - 1, Operator::And);
    (operators, is_guess)
}

/// Parts with `operators` between them. "A or B and C" is read as catalogs mostly mean it, with the
/// choice first, unless every alternative has an "and" or punctuation sets the last one apart.
fn mix(parts: Vec<Part>, operators: &[Operator], level: Level, text: &str) -> Option<Part> {
    use Operator::{And, Or};
    if operators.iter().all(|&it| it == operators[0]) {
        let is_prose = level == Level::Word
            && parts.iter().all(|it| matches!(it.tree, Requirement::Other(_)) && !it.is_waiver);
        let joined = join(parts, operators[0])?;
        let prose = || Requirement::Other(text[joined.span.clone()].to_owned());
        return Some(if is_prose {
            Part { span: joined.span.clone(), ..Part::new(prose()) }
        } else {
            joined
        });
    }
    let ends_apart = level >= Level::Comma
        && operators.iter().position(|&it| it == Or) == Some(operators.len() - 1);
    let are_pairs = operators.split(|&it| it == Or).all(|it| !it.is_empty());
    let (outer, inner) = if ends_apart || are_pairs { (Or, And) } else { (And, Or) };
    let is_doubtful =
        parts.iter().filter(|it| it.has_code()).count() > 1 && level < Level::Sentence;
    let mut parts = parts.into_iter();
    let groups = operators.split(|&it| it == outer);
    let groups = groups.filter_map(|it| join(parts.by_ref().take(it.len() + 1).collect(), inner));
    join(groups.collect(), outer).map(|part| Part { is_doubtful, ..part })
}

/// All or any of `parts`. A mark before the first alternative, or after the last, holds for each
/// where no other has one.
pub fn join(mut parts: Vec<Part>, operator: Operator) -> Option<Part> {
    if parts.len() <= 1 {
        return parts.pop();
    }
    let span = parts[0].span.start..parts[parts.len() - 1].span.end;
    let graded = parts.iter().filter(|it| it.grade_before.is_some() || it.grade_after.is_some());
    let (mut grade_before, mut grade_after) = (None, None);
    if operator == Operator::Or && graded.count() == 1 && parts.iter().all(Part::has_code) {
        grade_before = parts[0].grade_before.take();
        grade_after = parts.last_mut()?.grade_after.take();
    }
    let members: Vec<Requirement> = parts.iter().map(Part::whole).collect();
    let tree = match operator {
        Operator::And => Requirement::all(members.clone()),
        Operator::Or => Requirement::any(members.clone()),
    };
    let has_inner_doubt = parts.iter().any(Part::has_doubt);
    Some(Part { span, members, grade_before, grade_after, has_inner_doubt, ..Part::new(tree?) })
}
