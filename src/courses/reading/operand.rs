//! Reads what stands between two joints: a course with the words around it, or words alone.

use super::joints::{is_equivalent, is_title, states_condition};
use super::part::{Count, Opening, Part, concurrent};
use super::statements::excludes;
use super::tokens::{Joint, Kind, Token, has_code, has_word, span};
use super::vocabulary::{
    self, ADVERBS, ADVICE, ANY_AFTER, CODE_LABELS, CONCURRENT, FILLER, GRADES, OUT_OF, UNITS,
    WAIVERS,
};
use crate::courses::Requirement;

/// Reads the tokens inside a bracket.
type Parse = fn(&[Token], &str) -> Option<Part>;

#[derive(Debug, Default)]
pub struct Operand {
    /// Words that only lead in or open a list have none.
    pub part: Option<Part>,
    pub opening: Option<Opening>,
    /// Whether any words come before its course.
    pub has_lead: bool,
    /// Whether they allow the same term, for the courses that follow as well.
    pub is_concurrent: bool,
}

/// Reads an operand. Unless it `is_last`, it may open a list that only starts in the next one.
pub fn read(tokens: &[Token], is_last: bool, text: &str, parse: Parse) -> Operand {
    let first = tokens.iter().position(is_course).unwrap_or(tokens.len());
    let (lead, rest) = tokens.split_at(first);
    let is_concurrent =
        has_word(lead, &CONCURRENT) || ends_with(lead, &["enrolled", "in"]) && !rest.is_empty();
    let opening = opening(lead, rest.first(), text)
        .filter(|it| !rest.is_empty() || !is_last && it.is_announced);
    let mut part = if !rest.is_empty() {
        courses(if opening.is_some() { &[] } else { lead }, rest, text, parse)
    } else if let [Token { kind: Kind::Group(inner), .. }] = lead
        && !is_concurrent
        && !has_code(inner)
    {
        parse(inner, text).map(Part::bracketed)
    } else if opening.is_some()
        || lead.len() == 2 && ends_with(lead, &["not", "required"])
        || lead.iter().all(|it| is_idle(it) || it.is(&CONCURRENT))
    {
        None
    } else {
        Some(words(lead, text))
    };
    if let Some(part) = &mut part {
        part.span = span(tokens);
        // "For majors: A" holds only for some students.
        part.has_inner_doubt |= !rest.is_empty()
            && matches!(lead, [first, .., last] if first.word() == "for" && last.kind == Kind::Colon);
        part.is_advice = has_word(tokens, &ADVICE);
        part.is_insisted = tokens.iter().any(|it| it.word() == "required")
            && !tokens.iter().any(|it| it.word() == "not");
        part.ends_choice = tokens.iter().any(|it| it.word().contains(ANY_AFTER));
    }
    Operand {
        is_concurrent: is_concurrent && (!rest.is_empty() || part.is_none()),
        part,
        opening,
        has_lead: !lead.is_empty(),
    }
}

/// Whether a token is a code, or a group of codes that are asked for.
fn is_course(token: &Token) -> bool {
    let Kind::Group(inner) = &token.kind else { return token.has_code() };
    let is_negated = |at: usize| {
        at == 0 && ["not", "except", "excluding"].contains(&inner[0].word())
            || excludes(&inner[at..], &inner[..at]) && inner[0].word() != "same"
    };
    let lead = inner.iter().take_while(|it| !it.has_code()).count();
    has_code(inner) && !(0..lead).any(is_negated)
}

/// Whether a token adds nothing to the courses near it.
fn is_idle(token: &Token) -> bool {
    match &token.kind {
        Kind::Word(word) => {
            FILLER.has(word) || ADVICE.has(word) || ADVERBS.has(word) || word.contains(ANY_AFTER)
        }
        Kind::Group(inner) => {
            matches!(&inner[..], [only] if only.word() == "s") || inner.is_empty()
        }
        Kind::Code(_) => false,
        Kind::Joint(_) | Kind::Colon => true,
    }
}

fn ends_with(tokens: &[Token], words: &[&str]) -> bool {
    tokens.len() >= words.len()
        && tokens[tokens.len() - words.len()..].iter().map(Token::word).eq(words.iter().copied())
}

fn quote(tokens: &[Token], text: &str) -> Requirement {
    Requirement::Other(text[span(tokens)].to_owned())
}

/// An operand that names no course, without a lead-in such as "To enrol you must".
fn words(tokens: &[Token], text: &str) -> Part {
    let idle = tokens.iter().take_while(|it| is_idle(it)).count();
    let leads_in = |it: &Token| it.word() == "must" || it.kind == Kind::Colon;
    let start = tokens[..idle].iter().rposition(leads_in).map_or(0, |at| at + 1);
    let end =
        tokens.iter().rposition(|it| it.kind != Kind::Colon).map_or(tokens.len(), |at| at + 1);
    Part {
        is_waiver: has_word(tokens, &WAIVERS),
        is_equivalent: is_equivalent(tokens),
        ..Part::new(quote(&tokens[start..end], text))
    }
}

/// The condition in the words next to a course, unless they are idle or its title.
fn condition(tokens: &[Token], text: &str) -> Option<Requirement> {
    let tells = |it: &Token| {
        !is_idle(it) && !it.is(&CONCURRENT) && !it.is(&CODE_LABELS)
            || &text[it.span.clone()] == "A" && it.span.start > span(tokens).start
    };
    let (start, end) = (tokens.iter().position(tells)?, tokens.iter().rposition(tells)? + 1);
    let title = (start + 1..=end).rev().find(|&end| is_title(&tokens[start..end], text));
    match title {
        // What follows a title in lower case, as "with a grade of C" does, is the condition.
        Some(after)
            if after == end
                || has_word(&tokens[after..], &GRADES) && !tokens[after].is_capitalised(text) =>
        {
            condition(&tokens[after..end], text)
        }
        _ => {
            let article = start > 0 && ["a", "an"].contains(&tokens[start - 1].word());
            let end = end
                + tokens[end..]
                    .iter()
                    .take_while(|it| it.is(&UNITS) || it.is(&CODE_LABELS))
                    .count();
            Some(quote(&tokens[start - usize::from(article)..end], text))
        }
    }
}

/// The opening of a list in the `lead` of an operand, whose first `course` follows if it has one.
fn opening(lead: &[Token], course: Option<&Token>, text: &str) -> Option<Opening> {
    let is_announced = lead.iter().any(|it| it.kind == Kind::Colon || it.word() == "following");
    let is_group = course.is_some_and(|it| matches!(it.kind, Kind::Group(_)));
    let count_at = |at: usize| {
        let (word, after) = (lead[at].word(), &lead[at + 1..]);
        let out_of = after.iter().take(3).position(|it| it.is(&OUT_OF));
        let is_list = |rest: &[Token]| {
            is_group || is_announced || rest.iter().all(|it| is_idle(it) || it.is(&CODE_LABELS))
        };
        let is_counted =
            out_of.is_some_and(|of| after[..of].iter().all(is_idle) && is_list(&after[of..]));
        Some(match word {
            "such" | "for"
                if after.first().is_some_and(|it| ["as", "example"].contains(&it.word())) =>
            {
                Count::Examples(None)
            }
            "e.g" | "z.b" => Count::Examples(None),
            "either" | "soit" | "entweder" if is_list(after) => Count::Either,
            "all" | "each" | "both" if after.iter().all(is_idle) => Count::All,
            _ if lead[at].is_number() && after.first().is_some_and(|it| it.is(&UNITS)) => {
                let of = after.iter().rposition(|it| it.is(&OUT_OF) || it.word() == "in")?;
                (is_list(&after[of..]) && word.parse::<f32>().is_ok()).then_some(Count::Credits)?
            }
            "a" | "an" if is_group && at == 0 && !is_grade(after) => Count::Of(1),
            _ if at > 0 && lead[at - 1].is(&GRADES) => return None,
            _ if is_counted || is_group && !lead[at].is_number() => {
                Count::Of(vocabulary::count(word)?)
            }
            _ => return None,
        })
    };
    // "One of either" is "one of", but "one course such as" gives examples.
    let counts = || (0..lead.len()).filter_map(|at| Some((at, count_at(at)?)));
    let (at, count) =
        counts().find(|it| matches!(it.1, Count::Examples(_))).or_else(|| counts().next())?;
    if course.is_none()
        && !lead[at + 1..]
            .iter()
            .all(|it| is_idle(it) || it.is(&OUT_OF) || it.is(&UNITS) || it.is(&CODE_LABELS))
    {
        return None;
    }
    let before = condition(&lead[..at - usize::from(ends_with(&lead[..at], &["any"]))], text);
    let (count, condition) = match count {
        Count::Examples(_) if course.is_none() => return None,
        Count::Examples(_) => {
            let end = lead[..at].iter().rposition(|it| !is_idle(it) && it.word() != "and");
            (Count::Examples(end.map(|end| words(&lead[..=end], text).tree)), None)
        }
        Count::Credits => (count, condition(lead, text)),
        _ if has_word(&lead[at..], &GRADES) => {
            (count, Requirement::all(before.into_iter().chain(condition(&lead[at + 1..], text))))
        }
        _ => (count, before),
    };
    Some(Opening { count, condition, is_announced })
}

/// An operand whose `rest` starts with a course, after the words of its `lead`.
fn courses(lead: &[Token], rest: &[Token], text: &str, parse: Parse) -> Option<Part> {
    let course = |token: &Token| match &token.kind {
        Kind::Code(meaning) => Some(Part::new(meaning.clone())),
        Kind::Group(inner) => parse(inner, text).map(Part::bracketed),
        _ => None,
    };
    let mut part = course(&rest[0])?;
    let mut chunks = rest[1..]
        .chunk_by(|a, b| ![a, b].iter().any(|it| matches!(it.kind, Kind::Code(_) | Kind::Group(_))))
        .peekable();
    match condition(lead, text) {
        Some(words) if part.is_example => part = part.or(words),
        Some(words) if is_grade(lead) => part.grade_before = Some(words),
        // Other words before a bracket of courses only name them, as "Statistics (A or B)" does.
        Some(words) if !part.is_bracketed || lead.iter().any(states_condition) => {
            part = part.and(words)
        }
        _ => {}
    }
    while let Some(chunk) = chunks.next() {
        let (words, is_bracketed) = match &chunk[0].kind {
            Kind::Group(inner) if !is_course(&chunk[0]) => (&inner[..], true),
            _ => (chunk, false),
        };
        let is_alternative = words.first().and_then(Token::joint).is_some_and(Joint::is_or);
        if is_course(&chunk[0]) {
            let Some(next) = course(&chunk[0]) else { continue };
            part = beside(part, next, &chunk[0]);
        } else if has_word(words, &CONCURRENT)
            && !words.iter().any(|it| ["not", "cannot"].contains(&it.word()))
        {
            part = part.map(concurrent);
            if has_word(words, &GRADES) {
                part.grade_after = condition(words, text);
            }
        } else if is_bracketed && is_alternative && words.len() > 1 {
            part = part.or(quote(&words[1..], text));
        } else if is_bracketed && has_word(words, &ADVICE) && words.iter().all(is_idle) {
            part = part.map(|it| Requirement::Recommended(it.into()));
        } else if is_bracketed && is_credits(words) {
            continue;
        } else if let Some(condition) = condition(words, text) {
            part.is_doubtful |= chunks.peek().is_some_and(|it| matches!(it[0].kind, Kind::Code(_)));
            if is_grade(words) && part.grade_after.is_none() {
                part.grade_after = Some(condition);
            } else {
                part = part.and(condition);
            }
        }
    }
    Some(part)
}

/// Two courses with no joint between them. The second one is `token`.
fn beside(first: Part, second: Part, token: &Token) -> Part {
    let lead = if let Kind::Group(inner) = &token.kind { inner.first() } else { None };
    let is_alternative = lead.is_some_and(|it| {
        it.joint().is_some_and(Joint::is_or)
            || ["formerly", "previously", "same", "was", "now"].contains(&it.word())
    });
    // "MATH 101 (MATH 102)" most often gives another number of the same course.
    let is_guess = lead.is_some_and(Token::has_code)
        && !first.is_bracketed
        && matches!(second.tree, Requirement::Course(_) | Requirement::Unlisted(_));
    let is_doubtful = is_guess || first.has_doubt() || second.has_doubt();
    let second = match lead {
        Some(it) if is_alternative && it.joint().is_none() => Requirement::any(
            second
                .tree
                .walk()
                .filter(|it| matches!(it, Requirement::Course(_) | Requirement::Unlisted(_)))
                .cloned(),
        ),
        _ => Some(second.whole()),
    };
    let part = match second {
        Some(second) if is_alternative || is_guess => first.or(second),
        Some(second) => first.and(second),
        None => first,
    };
    Part { is_doubtful, ..part }
}

fn is_grade(words: &[Token]) -> bool {
    words.iter().any(|it| it.is(&GRADES) || it.word().ends_with('%'))
}

/// Whether words are like the "3 credits" or "0.50" that some catalogs print after each code.
fn is_credits(words: &[Token]) -> bool {
    let is_small = |it: &Token| it.word().parse::<f32>().is_ok_and(|it| it <= 30.0);
    words.first().is_some_and(is_small) && words.iter().all(|it| is_small(it) || it.is(&UNITS))
}
