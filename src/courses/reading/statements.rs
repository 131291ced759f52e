//! Sorts the sentences and clauses of a wording into what is required, taken alongside, advised
//! or excluded.

use super::joints::OR_CONCURRENTLY;
use super::tokens::{Joint, Kind, Level, Token, has_code};
use super::vocabulary::{
    ADVERBS, ADVICE, CONCURRENT, COREQUISITE_HEADINGS, EXCLUDING, NEGATIONS, OPENNESS,
    PREREQUISITE_HEADINGS,
};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Role {
    Prerequisite,
    Corequisite,
    Advice,
    Exclusion,
}

#[derive(Debug)]
pub struct Statement<'a> {
    pub role: Role,
    /// What joins it to the statement before.
    pub joint: Joint,
    pub tokens: &'a [Token],
}

/// The statements of a wording. Those without a heading have the `usual` role.
pub fn statements(tokens: &[Token], mut usual: Role) -> Vec<Statement<'_>> {
    let mut all = Vec::new();
    let (mut role, mut joint, mut start) = (usual, Joint::bare(Level::Sentence), 0);
    for at in 0..=tokens.len() {
        let current = &tokens[start.min(at)..at];
        // Where the current statement ends, where the next starts, and the next one's role.
        let (end, next, next_role) = match tokens.get(at).map(Token::joint) {
            _ if at < start => continue,
            None => (at, at, usual),
            Some(Some(joint)) if ends_statement(joint, role != usual, &tokens[at + 1..]) => {
                (at, at + 1, usual)
            }
            Some(Some(_)) => continue,
            Some(None) if let Some((role, length)) = heading(current, &tokens[at..]) => {
                // "Recommended:" at the very start governs every sentence.
                if at == 0 && role == Role::Advice
                    || usual == Role::Advice && role == Role::Prerequisite
                {
                    usual = role;
                }
                (at, at + length, role)
            }
            Some(None) if role != Role::Exclusion && excludes(&tokens[at..], current) => {
                let from = start + exclusion_start(current);
                if !has_code(&tokens[from..at]) && !has_code(clause(&tokens[at..])) {
                    continue;
                }
                (from, from, Role::Exclusion)
            }
            Some(None) => continue,
        };
        let mut ended = &tokens[start..end];
        while let [rest @ .., last] = ended
            && last.joint().is_some()
        {
            ended = rest;
        }
        if !ended.is_empty() {
            all.push(Statement { role, joint, tokens: ended });
            joint = Joint::bare(Level::Sentence);
        }
        let between = tokens[start + ended.len()..next].iter().filter_map(Token::joint);
        (role, joint, start) = (next_role, between.fold(joint, Joint::then), next);
    }
    all
}

/// A statement with a heading of its own also ends where a new line or clause starts in words.
fn ends_statement(joint: Joint, has_heading: bool, rest: &[Token]) -> bool {
    let starts_anew = joint.level >= Level::Semicolon
        && !joint.is_or()
        && rest.first().is_some_and(|it| !it.has_code());
    joint.level == Level::Sentence || has_heading && starts_anew
}

/// The role that a heading such as "Corequisite(s):" gives, and its length in tokens.
fn heading(before: &[Token], rest: &[Token]) -> Option<(Role, usize)> {
    let word = rest.iter().take(2).find(|it| !it.is(&ADVERBS))?;
    // "Recommended, but not required:" is one heading.
    let is_long = before.is_empty() && word.is(&ADVICE);
    let words = rest.iter().take(if is_long { 7 } else { 4 });
    let words = words.take_while(|it| (is_long || it.joint().is_none()) && !it.has_code());
    let colon = words.clone().position(|it| it.kind == Kind::Colon);
    let last = before.last();
    let starts_operand =
        last.is_none_or(|it| it.joint().is_some() || it.has_code() && colon.is_some());
    let is_alternative = last.and_then(Token::joint).is_some_and(Joint::is_or)
        || words.clone().any(|it| it.word() == OR_CONCURRENTLY);
    let role = match word {
        _ if !starts_operand || is_alternative => return None,
        _ if word.is(&COREQUISITE_HEADINGS) => Role::Corequisite,
        _ if word.is(&PREREQUISITE_HEADINGS) && colon.is_some() => Role::Prerequisite,
        _ if word.is(&ADVICE) && colon.is_some() => Role::Advice,
        _ => return None,
    };
    Some((role, colon.map_or(1, |at| at + 1)))
}

fn clause(tokens: &[Token]) -> &[Token] {
    let ends = |it: &Token| it.joint().is_some_and(|it| it.level == Level::Sentence);
    tokens.split(ends).next().unwrap_or_default()
}

/// Whether `rest` starts with words that shut out those who took some course, after `before`.
pub fn excludes(rest: &[Token], before: &[Token]) -> bool {
    let [first, after @ ..] = rest else { return false };
    let second = after.first().map_or("", Token::word);
    let is_cue = match first.word() {
        "same" | "equivalent" => before.is_empty() && ["as", "to"].contains(&second),
        "only" if before.iter().any(|it| it.word() == "credit") => {
            after.iter().take(5).any(|it| it.word() == "one")
        }
        "only" => {
            second == "one"
                || second.starts_with("enrol") && before.iter().any(|it| it.word() == "if")
        }
        _ if first.is(&NEGATIONS) => {
            !before.last().is_some_and(|it| ["have", "has", "do", "need"].contains(&it.word()))
                && after.iter().take(2).any(|it| it.is(&OPENNESS))
                && !after.iter().take(3).any(|it| ["less", "lower"].contains(&it.word()))
                && !after
                    .array_windows()
                    .take(3)
                    .any(|[a, b]| a.word() == "taken" && b.is(&CONCURRENT))
        }
        _ => first.is(&EXCLUDING),
    };
    // "Not open to students who have not taken X" requires X, and so does "... unless X is taken".
    let is_reversed = || {
        let mut lead = clause(after).iter().take_while(|it| !it.has_code());
        lead.any(|it| ["not", "unless", "without", "until", "before"].contains(&it.word()))
    };
    is_cue && !is_reversed()
}

/// Where an exclusion starts among the tokens `before` its cue. In "Students who took X or Y may
/// not enrol" the courses come first.
fn exclusion_start(before: &[Token]) -> usize {
    let after_last = |tokens: &[Token], level| {
        let is_joint = |it: &Token| it.joint().is_some_and(|it| it.level >= level);
        tokens.iter().rposition(is_joint).map_or(0, |at| at + 1)
    };
    let clause = after_last(before, Level::Semicolon);
    let subject =
        before[clause..].iter().position(|it| ["who", "if", "students"].contains(&it.word()));
    let start = after_last(&before[..subject.map_or(before.len(), |at| clause + at)], Level::Slash);
    // In "CS 101 Antireq: CS 102" a full stop is missing.
    let ends_in_code = subject.is_none() && start > 0 && before.last().is_some_and(Token::has_code);
    let is_bare = subject.is_none() && matches!(before, [only] if only.has_code());
    if ends_in_code || is_bare { before.len() } else { start }
}
