//! Combines the parts of a statement by the joints between them.

use super::part::{Item, Part};
use super::tokens::{Joint, Level, Operator};
use crate::courses::Requirement;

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
