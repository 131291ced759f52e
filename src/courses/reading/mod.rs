//! Reads the wording of a course's rules.
//!
//! A wording is cut into `tokens` around the codes in it, its `joints` are settled, and its
//! `statements` are sorted by role. `parse` reads each statement's `operand`s and `lists` into
//! `part`s, which `logic` combines. Nothing here knows any one catalog.

pub(crate) mod in_text;
mod joints;
mod lists;
mod logic;
mod operand;
mod parse;
mod part;
mod statements;
mod titles;
mod tokens;
mod vocabulary;

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use super::{Codes, Mention, Requirement, Rules};
use crate::ids::DocId;
use parse::parse;
use part::{Item, Part};
use statements::{Role, Statement, statements};
use titles::Titles;
use tokens::{Kind, Level, Operator, Token, has_code, has_word, span};
pub(crate) use vocabulary::is_none;
use vocabulary::{EQUIVALENTS, GRADES, HEDGES, NOT_COURSES, WAIVERS};

/// A longer wording is kept as its words, which bounds the time that one takes.
const LONGEST_WORDING: usize = 10_000;

/// What a catalog says of one course.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Course<'a> {
    pub title: &'a str,
    pub text: &'a str,
    pub prerequisites: &'a str,
    pub corequisites: &'a str,
    pub exclusions: &'a str,
}

/// Reads the rules of one catalog.
pub(crate) struct Reader<'a> {
    courses: &'a [Course<'a>],
    codes: &'a Codes,
    titles: Titles<'a>,
    /// The phrases that the owner tied to courses, in lower case, the longest first.
    phrases: Vec<(String, Requirement)>,
    /// Whether "A, B; A, C" lists alternatives in this catalog.
    lists_alternatives: bool,
}

impl<'a> Reader<'a> {
    /// A reader for `courses`. Each of `phrases` stands for the rule that is given with it, unless
    /// that names no course.
    pub fn new(
        courses: &'a [Course<'a>],
        codes: &'a Codes,
        phrases: &BTreeMap<String, String>,
    ) -> Self {
        let mut reader = Self {
            courses,
            codes,
            titles: Titles::new(courses),
            phrases: Vec::new(),
            lists_alternatives: lists_alternatives(courses),
        };
        let tie = |(phrase, rule): (&String, &String)| {
            let phrase = Some(phrase.trim().to_ascii_lowercase()).filter(|it| !it.is_empty())?;
            Some((phrase, reader.meaning(rule)?))
        };
        reader.phrases = phrases.iter().filter_map(tie).collect();
        reader.phrases.sort_by_key(|(phrase, _)| std::cmp::Reverse(phrase.len()));
        reader
    }

    /// The tree of a rule that an owner typed, if it names a course of the catalog.
    pub fn meaning(&self, rule: &str) -> Option<Requirement> {
        let mut reading = Reading::default();
        self.read_wording(rule, Role::Prerequisite, None, &mut reading);
        reading.rules.prerequisites.filter(|it| it.courses().next().is_some())
    }

    /// The rules of `course`, and the courses that its prerequisites name. `with_text` also looks
    /// for corequisites and exclusions in its description.
    pub fn read(&self, course: DocId, with_text: bool) -> (Rules, Vec<DocId>) {
        let (wordings, mut reading) = (self.courses[course.index()], Reading::default());
        for (wording, role) in [
            (wordings.prerequisites, Role::Prerequisite),
            (wordings.corequisites, Role::Corequisite),
            (wordings.exclusions, Role::Exclusion),
        ] {
            if !wording.is_empty() {
                self.read_wording(wording, role, Some(course), &mut reading);
            }
        }
        reading.rules.corequisite_wording = wordings.corequisites.to_owned();
        reading.rules.exclusion_wording = wordings.exclusions.to_owned();
        for remark in in_text::remarks(if with_text { wordings.text } else { "" }) {
            let mut read = Reading::default();
            self.read_wording(remark, Role::Prerequisite, Some(course), &mut read);
            reading.add_remark(remark, read.rules);
        }
        let Reading { mut rules, mut named } = reading;
        for list in [&mut named, &mut rules.exclusions] {
            let mut seen = FxHashSet::from_iter([course]);
            list.retain(|&it| seen.insert(it));
        }
        (rules, named)
    }

    fn read_wording(&self, text: &str, role: Role, own: Option<DocId>, reading: &mut Reading) {
        let mentions = self.mentions(text, own, role);
        let all: Vec<DocId> = mentions.iter().flat_map(|it| it.meaning.courses()).collect();
        let tokens = (text.len() <= LONGEST_WORDING).then(|| tokens::cut(text, mentions)).flatten();
        let Some(mut tokens) = tokens else {
            return reading.keep_as_words(text, role, all);
        };
        let is_own = |it: &Requirement| it.courses().any(|it| Some(it) == own);
        for_each_token(&mut tokens, &mut |token| match &token.kind {
            Kind::Code(meaning) if is_own(meaning) => token.kind = Kind::Word("course".into()),
            _ => {}
        });
        let mut tokens = joints::settle(tokens, text);
        if self.lists_alternatives && role == Role::Prerequisite && bare_lists(text).is_some() {
            for_each_token(&mut tokens, &mut |token| match &mut token.kind {
                Kind::Joint(joint) if joint.level >= Level::Semicolon => {
                    joint.operator = Some(Operator::Or)
                }
                _ => {}
            });
        }
        let mut read = Reading::default();
        if role == Role::Exclusion {
            read.add_restrictions(&tokens, text);
        } else {
            read.add_statements(&statements(&tokens, role), text);
        }
        // Two wordings may yet be joined, which takes a level.
        if read.rules.trees().any(|it| it.depth() >= Requirement::MAX_DEPTH - 1) {
            return reading.keep_as_words(text, role, all);
        }
        reading.absorb(read);
    }

    /// The codes and tied phrases of `text` with the titles after them, or else its titles.
    fn mentions(&self, text: &str, own: Option<DocId>, role: Role) -> Vec<Mention> {
        let mut mentions: Vec<Mention> = Vec::new();
        if !self.phrases.is_empty() && text.len() <= LONGEST_WORDING {
            let lower = text.to_ascii_lowercase();
            for (phrase, meaning) in &self.phrases {
                let spans =
                    lower.match_indices(phrase.as_str()).map(|(at, _)| at..at + phrase.len());
                let spans = spans.filter(|it| {
                    let is_letter = |c: char| c.is_ascii_alphanumeric();
                    !lower[..it.start].ends_with(is_letter)
                        && !lower[it.end..].starts_with(is_letter)
                });
                mentions.extend(spans.map(|span| Mention { span, meaning: meaning.clone() }));
            }
        }
        let mut codes = self.codes.mentions_by(text, own);
        for Mention { span, meaning } in &mut codes {
            let title =
                meaning.courses().find_map(|it| self.titles.length_at_start(it, &text[span.end..]));
            span.end += title.unwrap_or(0);
        }
        if codes.is_empty() && role != Role::Exclusion {
            codes = self.titles.mentions(text);
        }
        // The sort is stable, so a phrase comes before a code that starts with it, and hides it.
        mentions.extend(codes);
        mentions.sort_by_key(|it| it.span.start);
        mentions
    }
}

fn for_each_token(tokens: &mut [Token], visit: &mut impl FnMut(&mut Token)) {
    for token in tokens {
        match &mut token.kind {
            Kind::Group(inner) => for_each_token(inner, visit),
            _ => visit(token),
        }
    }
}

fn courses_in(tokens: &[Token]) -> Vec<DocId> {
    let courses = |token: &Token| match &token.kind {
        Kind::Code(meaning) => meaning.courses().collect(),
        Kind::Group(inner) => courses_in(inner),
        _ => Vec::new(),
    };
    tokens.iter().flat_map(courses).collect()
}

/// What has been read of a course's wordings so far.
#[derive(Default)]
struct Reading {
    rules: Rules,
    named: Vec<DocId>,
}

impl Reading {
    fn add_statements(&mut self, statements: &[Statement], text: &str) {
        let (mut before, mut alongside): (Vec<Item>, Vec<Item>) = (Vec::new(), Vec::new());
        for &Statement { role, joint, tokens } in statements {
            let items = if role == Role::Corequisite { &mut alongside } else { &mut before };
            // After the rule itself, "Students who took X may ..." is an aside for some.
            let is_aside = has_code(tokens)
                && has_word(tokens, &HEDGES)
                && !joint.is_or()
                && items.iter().any(|it| it.part.has_code());
            let part = match role {
                Role::Exclusion => {
                    self.rules.exclusions.extend(courses_in(tokens));
                    continue;
                }
                Role::Advice => parse(tokens, text).map(Part::advised),
                _ if is_aside => {
                    let words = Requirement::Other(text[span(tokens)].to_owned());
                    Some(Part { is_doubtful: true, span: span(tokens), ..Part::new(words) })
                }
                _ => parse(tokens, text),
            };
            items.extend(part.map(|part| Item::new(joint, part)));
        }
        let [before, alongside] = [before, alongside].map(|items| logic::combine(&items, text));
        self.rules.ambiguous = [&before, &alongside].into_iter().flatten().any(Part::has_doubt);
        self.rules.prerequisites = before.as_ref().map(Part::whole);
        self.rules.corequisites = alongside.as_ref().map(Part::whole);
        self.named = self.rules.prerequisites.iter().flat_map(Requirement::courses).collect();
    }

    /// Reads a field of exclusions, which may also say who else cannot enrol.
    fn add_restrictions(&mut self, tokens: &[Token], text: &str) {
        let ends = |it: &Token| it.joint().is_some_and(|it| it.level == Level::Sentence);
        for sentence in tokens.split(ends).filter(|it| !it.is_empty()) {
            let first = sentence.iter().position(Token::has_code);
            let has_cue = (0..sentence.len())
                .any(|at| statements::excludes(&sentence[at..], &sentence[..at]));
            let is_list = first.is_some_and(|at| at <= 2)
                && !has_word(sentence, &HEDGES)
                && !sentence.iter().any(|it| ["must", "required"].contains(&it.word()));
            if first.is_some() && (has_cue || is_list) {
                self.rules.exclusions.extend(courses_in(sentence));
            } else {
                self.rules.restrictions.push(text[span(sentence)].to_owned());
            }
        }
    }

    /// Takes what is new among the corequisites and exclusions that a `remark` in the text states.
    fn add_remark(&mut self, remark: &str, stated: Rules) {
        let rules = &mut self.rules;
        let quote = |wording: &mut String| {
            wording.extend([if wording.is_empty() { "" } else { "\n" }, remark]);
        };
        let corequisites = stated.corequisites.filter(|it| Part::new(it.clone()).has_code());
        if rules.corequisites.is_none() && corequisites.is_some() {
            (rules.corequisites, rules.ambiguous) =
                (corequisites, rules.ambiguous || stated.ambiguous);
            quote(&mut rules.corequisite_wording);
        }
        if stated.exclusions.iter().any(|it| !rules.exclusions.contains(it)) {
            rules.exclusions.extend(stated.exclusions);
            quote(&mut rules.exclusion_wording);
        }
    }

    /// Takes a wording that is past the limits as one condition, which names `courses`.
    fn keep_as_words(&mut self, text: &str, role: Role, courses: Vec<DocId>) {
        let words = Some(Requirement::Other(text.to_owned()));
        let mut read = Self::default();
        read.rules.ambiguous = true;
        match role {
            Role::Exclusion => read.rules.restrictions.push(text.to_owned()),
            Role::Corequisite => read.rules.corequisites = words,
            _ => (read.rules.prerequisites, read.named) = (words, courses),
        }
        self.absorb(read);
    }

    fn absorb(&mut self, other: Self) {
        let both = |own: &mut Option<Requirement>, other: Option<Requirement>| {
            *own = Requirement::all(own.take().into_iter().chain(other));
        };
        both(&mut self.rules.prerequisites, other.rules.prerequisites);
        both(&mut self.rules.corequisites, other.rules.corequisites);
        self.rules.exclusions.extend(other.rules.exclusions);
        self.rules.restrictions.extend(other.rules.restrictions);
        self.rules.ambiguous |= other.rules.ambiguous;
        self.named.extend(other.named);
    }
}

/// The lists of a wording such as "A, B; A, C", which is how a list of lists is read from JSON.
fn bare_lists(wording: &str) -> Option<Vec<Vec<&str>>> {
    let is_code = |it: &str| {
        it.len() <= 16 && it.matches(' ').count() <= 1 && it.contains(|c: char| c.is_ascii_digit())
    };
    let list =
        |list| str::split(list, ',').map(|it| Some(it.trim()).filter(|it| is_code(it))).collect();
    wording.split([';', '\n']).map(list).collect()
}

/// Whether a catalog's lists of lists are alternatives. Those often share a course, which a list of
/// things that are all required has no reason to repeat.
fn lists_alternatives(courses: &[Course]) -> bool {
    let wordings = courses.iter().map(|it| it.prerequisites).filter(|it| it.contains(';'));
    let (mut all, mut repeating) = (0, 0);
    for lists in wordings.filter_map(bare_lists) {
        let mut seen = FxHashSet::default();
        all += 1;
        repeating += usize::from(!lists.iter().flatten().all(|it| seen.insert(it)));
    }
    repeating >= 2 && 10 * repeating >= all
}

/// Whether words could stand for courses, as a permission or a mark cannot.
pub(crate) fn could_name_courses(words: &str) -> bool {
    let tokens = tokens::cut(words, Vec::new()).unwrap_or_default();
    let lists = [&WAIVERS, &GRADES, &EQUIVALENTS, &NOT_COURSES];
    !tokens.is_empty() && !lists.iter().any(|it| has_word(&tokens, it))
}

#[cfg(test)]
mod tests;
