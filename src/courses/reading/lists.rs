//! Finds where a list that opens with "one of", "both" or "either" ends, and makes one item of it.

use super::logic::{combine, join};
use super::part::{Count, Item, Opening, Part};
use super::tokens::{Joint, Level, Operator};
use crate::courses::Requirement;

/// Replaces each list among `items` by one item, the later lists first since they may be members.
pub fn close(items: &mut Vec<Item>, text: &str) {
    for start in (0..items.len()).rev() {
        let Some(opening) = items[start].opening.take() else { continue };
        let (length, level) = extent(&items[start..], &opening);
        let list = &items[start..start + length];
        let is_inside_member = |next: &Item| {
            next.joint.level < level || opening.count == Count::Either && next.joint.is_and()
        };
        let members = list.chunk_by(|_, next| is_inside_member(next));
        let part = match list {
            [only] => Some(only.part.clone()),
            _ => join(members.filter_map(|it| combine(it, text)).collect(), Operator::Or),
        };
        let Some(mut part) = part else { continue };
        let last = &list[length - 1];
        // "One of A, B and C" may be C and one of the others.
        part.is_doubtful = length > 1 && last.joint.is_and() && opening.count == Count::Of(1);
        let part = Part { is_advice: last.part.is_advice, ..counted(part, opening) };
        let item = Item { is_list: true, ..Item::new(list[0].joint, part) };
        items.splice(start..start + length, [item]);
    }
}

/// How many of `items` are in the list, and the tightest joints that divide its members.
fn extent(items: &[Item], opening: &Opening) -> (usize, Level) {
    let [first, rest @ ..] = items else { return (0, Level::Word) };
    let goes_on = rest
        .first()
        .is_some_and(|it| it.joint.is_or() && it.joint.level <= Level::Comma && it.part.has_code());
    if first.part.is_bracketed && (opening.is_announced || first.part.members.len() > 1) && !goes_on
    {
        let next_is_bracketed = rest
            .first()
            .is_some_and(|it| it.part.is_bracketed && it.joint == Joint::bare(Level::Comma));
        if !next_is_bracketed {
            return (1, Level::Word);
        }
    }
    // An announced list whose members are on lines, or numbered, runs as far as those do.
    let loose = rest.iter().map(|it| it.joint.level).find(|&it| it >= Level::Comma);
    if let Some(level) = loose.filter(|&it| opening.is_announced && it >= Level::CommaClause) {
        let is_member = |it: &&Item| {
            it.joint.level < level
                || it.joint.level == level && (!it.joint.is_and() || opening.count == Count::All)
        };
        let length = rest.iter().take_while(is_member).count();
        let is_chosen = rest
            .iter()
            .take_while(|it| it.joint.level < level)
            .any(|it| it.joint.is_or() && it.joint.level == Level::Word);
        if !is_chosen || opening.count == Count::All {
            return (1 + length, level);
        }
    }
    let (mut has_or, mut has_and, mut length) = (false, false, 1);
    for (at, item) in rest.iter().enumerate() {
        let Joint { level, operator } = item.joint;
        let is_member = match (operator, &opening.count) {
            _ if level < Level::Word => true,
            _ if level > Level::Comma || item.part.is_waiver => false,
            (Some(Operator::Or), Count::All) => false,
            (_, Count::All) => true,
            (Some(Operator::And), Count::Either) => has_and == has_or || has_and,
            (Some(Operator::Or), Count::Either) => true,
            _ if item.is_list => false,
            (Some(Operator::Or), _) => !has_and,
            (Some(Operator::And), _) => {
                let starts_choice =
                    rest.get(at + 1).is_some_and(|it| it.joint.is_or() && it.part.has_code());
                !has_or && !has_and && item.part.has_code() && !starts_choice
            }
            (None, _) => !has_or && !has_and && (item.part.has_code() || opening.is_announced),
        };
        if !is_member {
            break;
        }
        has_or |= level >= Level::Word && item.joint.is_or();
        has_and |= level >= Level::Word && item.joint.is_and();
        length += 1;
    }
    let has_commas = rest[..length - 1].iter().any(|it| it.joint.level >= Level::Word);
    (length, if has_commas { Level::Word } else { Level::Slash })
}

/// What `opening` asks of the members of `list`.
fn counted(list: Part, opening: Opening) -> Part {
    let members =
        if list.members.is_empty() { vec![list.tree.clone()] } else { list.members.clone() };
    let mut part = list.clone();
    let tree = match opening.count {
        Count::All => Requirement::all(members),
        Count::Of(count) if count as usize > members.len() => {
            // Some of the list is in words, or the count is of something else.
            part.is_doubtful = true;
            Requirement::all(members)
        }
        Count::Of(count) if count as usize == members.len() => Requirement::all(members),
        Count::Of(count @ 2..) => Some(Requirement::AtLeast(count, members)),
        Count::Of(_) | Count::Either | Count::Credits => Requirement::any(members),
        Count::Examples(words) => {
            (part.is_example, part.is_doubtful) = (words.is_none(), true);
            Requirement::any(members.into_iter().chain(words))
        }
    };
    let part = part.map(|_| tree.unwrap_or(list.tree));
    opening.condition.into_iter().fold(part, Part::and)
}
