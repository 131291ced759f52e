//! What a course asks of a student, as a tree.

use serde::{Deserialize, Serialize};

use crate::ids::DocId;

/// A condition on the courses that a student has taken.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Vec<Node>", try_from = "Vec<Node>")]
pub enum Requirement {
    /// A course of the catalog.
    Course(DocId),
    /// A code, as written, that has the catalog's shape and is none of its courses.
    Unlisted(String),
    /// Words that name no course, such as a permission or a mark. Only a person can judge them.
    Other(String),
    /// Every one of these.
    All(Vec<Requirement>),
    /// One or more of these.
    Any(Vec<Requirement>),
    /// So many or more of these.
    AtLeast(u32, Vec<Requirement>),
    /// This, earlier or in the same term.
    Concurrent(Box<Requirement>),
    /// Advice, which a student is free to ignore.
    Recommended(Box<Requirement>),
}

impl Requirement {
    /// No tree that is parsed or stored has more levels, so code may recurse over one.
    pub const MAX_DEPTH: usize = 32;

    /// Every one of `parts` in the simplest form, or `None` if there are none.
    pub(crate) fn all(parts: impl IntoIterator<Item = Self>) -> Option<Self> {
        let parts =
            parts.into_iter().flat_map(|it| if let Self::All(all) = it { all } else { vec![it] });
        Self::list(parts, Self::All)
    }

    /// Any of `parts` in the simplest form, or `None` if there are none.
    pub(crate) fn any(parts: impl IntoIterator<Item = Self>) -> Option<Self> {
        let parts =
            parts.into_iter().flat_map(|it| if let Self::Any(any) = it { any } else { vec![it] });
        Self::list(parts, Self::Any)
    }

    fn list(parts: impl Iterator<Item = Self>, join: fn(Vec<Self>) -> Self) -> Option<Self> {
        let mut distinct = Vec::new();
        for part in parts {
            if !distinct.contains(&part) {
                distinct.push(part);
            }
        }
        if distinct.len() > 1 { Some(join(distinct)) } else { distinct.pop() }
    }

    /// The requirements directly below this one.
    pub fn parts(&self) -> &[Self] {
        match self {
            Self::Course(_) | Self::Unlisted(_) | Self::Other(_) => &[],
            Self::All(parts) | Self::Any(parts) | Self::AtLeast(_, parts) => parts,
            Self::Concurrent(part) | Self::Recommended(part) => std::slice::from_ref(part),
        }
    }

    /// This requirement and all below it, in the order of the wording.
    pub fn walk(&self) -> impl Iterator<Item = &Self> {
        let mut waiting = vec![self];
        std::iter::from_fn(move || {
            let next = waiting.pop()?;
            waiting.extend(next.parts().iter().rev());
            Some(next)
        })
    }

    /// The courses that it names, in the order of the wording. One may come more than once.
    pub fn courses(&self) -> impl Iterator<Item = DocId> {
        self.walk()
            .filter_map(|it| if let Self::Course(course) = it { Some(*course) } else { None })
    }

    /// Its number of levels.
    pub fn depth(&self) -> usize {
        1 + self.parts().iter().map(Self::depth).max().unwrap_or(0)
    }

    /// The same tree with each course replaced by what `replace` makes of it.
    pub(crate) fn map_courses(&self, replace: &impl Fn(DocId) -> Self) -> Self {
        let map = |parts: &[Self]| parts.iter().map(|it| it.map_courses(replace)).collect();
        match self {
            Self::Course(course) => replace(*course),
            Self::Unlisted(_) | Self::Other(_) => self.clone(),
            Self::All(parts) => Self::All(map(parts)),
            Self::Any(parts) => Self::Any(map(parts)),
            Self::AtLeast(count, parts) => Self::AtLeast(*count, map(parts)),
            Self::Concurrent(part) => Self::Concurrent(part.map_courses(replace).into()),
            Self::Recommended(part) => Self::Recommended(part.map_courses(replace).into()),
        }
    }
}

/// A tree is stored as its nodes in the order of [`Requirement::walk`], each list with its length,
/// so that decoding a damaged file cannot overflow the stack. The variants' order is the format.
#[derive(Serialize, Deserialize)]
enum Node {
    Course(DocId),
    Unlisted(String),
    Other(String),
    All(u32),
    Any(u32),
    AtLeast(u32, u32),
    Concurrent,
    Recommended,
}

impl From<Requirement> for Vec<Node> {
    fn from(tree: Requirement) -> Self {
        let node = |it: &Requirement| match it {
            Requirement::Course(course) => Node::Course(*course),
            Requirement::Unlisted(code) => Node::Unlisted(code.clone()),
            Requirement::Other(words) => Node::Other(words.clone()),
            Requirement::All(parts) => Node::All(parts.len() as u32),
            Requirement::Any(parts) => Node::Any(parts.len() as u32),
            Requirement::AtLeast(count, parts) => Node::AtLeast(*count, parts.len() as u32),
            Requirement::Concurrent(_) => Node::Concurrent,
            Requirement::Recommended(_) => Node::Recommended,
        };
        tree.walk().map(node).collect()
    }
}

impl TryFrom<Vec<Node>> for Requirement {
    type Error = &'static str;

    fn try_from(nodes: Vec<Node>) -> Result<Self, Self::Error> {
        let mut nodes = nodes.into_iter();
        let tree = decode(&mut nodes, Self::MAX_DEPTH);
        tree.filter(|_| nodes.next().is_none()).ok_or("the nodes are not a requirement")
    }
}

fn decode(nodes: &mut std::vec::IntoIter<Node>, levels: usize) -> Option<Requirement> {
    let (node, below) = (nodes.next()?, levels.checked_sub(1)?);
    let mut list = |length: u32| {
        let parts: Option<Vec<_>> = (0..length).map(|_| decode(nodes, below)).collect();
        parts.filter(|it| !it.is_empty())
    };
    Some(match node {
        Node::Course(course) => Requirement::Course(course),
        Node::Unlisted(code) => Requirement::Unlisted(code),
        Node::Other(words) => Requirement::Other(words),
        Node::All(length) => Requirement::All(list(length)?),
        Node::Any(length) => Requirement::Any(list(length)?),
        Node::AtLeast(count, length) => {
            Requirement::AtLeast(count, list(length).filter(|_| (1..=length).contains(&count))?)
        }
        Node::Concurrent => Requirement::Concurrent(decode(nodes, below)?.into()),
        Node::Recommended => Requirement::Recommended(decode(nodes, below)?.into()),
    })
}

#[cfg(test)]
mod tests {
    use super::Requirement::*;
    use super::*;

    fn reopened(tree: &Requirement) -> Option<Requirement> {
        postcard::from_bytes(&postcard::to_allocvec(tree).unwrap()).ok()
    }

    #[test]
    fn a_tree_survives_storage_unless_it_is_too_deep_or_cannot_be_met() {
        let choice = vec![Course(DocId(1)), Unlisted("CS 9".into()), Other("consent".into())];
        let mut tree =
            All(vec![AtLeast(2, choice.clone()), Recommended(Any(choice.clone()).into())]);
        while tree.depth() < Requirement::MAX_DEPTH {
            tree = Concurrent(tree.into());
        }
        assert_eq!(reopened(&tree).as_ref(), Some(&tree));
        assert_eq!(reopened(&Concurrent(tree.into())), None);
        assert_eq!(reopened(&AtLeast(4, choice)), None);
    }
}
