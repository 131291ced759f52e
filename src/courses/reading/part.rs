//! The pieces that a statement's tree is put together from.

use std::ops::Range;

use super::tokens::Joint;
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

/// How many of a list are asked for.
#[derive(Debug, Clone, PartialEq)]
pub enum Count {
    All,
    Of(u32),
    /// One, of alternatives that may each have an "and".
    Either,
    /// "12 units of": one or more, and a person must add them up.
    Credits,
    /// "A course in logic, such as": one, or whatever else fits these words.
    Examples(Option<Requirement>),
}

/// The words that open a list.
#[derive(Debug, Clone)]
pub struct Opening {
    pub count: Count,
    /// A condition on the whole list.
    pub condition: Option<Requirement>,
    /// Whether a colon or "the following" lets the list run over semicolons and lines.
    pub is_announced: bool,
}
