//! What a field's name says about its role.
//!
//! A name is a property of a thing, and either may go unsaid: "Department Name", "Title",
//! "Department". A property counts only if its thing can be the record, so "Department Name" is no
//! title. Of several things only the head noun counts, so "Department Chair" is no department.

use super::terms::{Kind, Term, Verdict, terms, words};
use super::vocabulary::LANGUAGES;
pub use super::vocabulary::Role;

/// The roles whose usual names are properties that anything can have.
const PROPERTIES: [Role; 4] = [Role::Id, Role::Title, Role::Text, Role::Url];
/// The roles whose fields name other courses.
const RELATIONS: [Role; 4] =
    [Role::Prerequisites, Role::Corequisites, Role::Exclusions, Role::CrossListing];
/// The longest name that is looked up, in bytes. A longer one is a question or a sentence.
const NAME_BYTES: usize = 400;

/// The language that a name ends with.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Translation {
    Other,
    English,
    Unmarked,
}

/// A field's name, looked up.
pub struct Name {
    /// The name without its language, which all translations of a field share.
    pub base: String,
    pub translation: Translation,
    /// The thing that it speaks of, as in "Conference code". It is empty for the record itself.
    pub thing: String,
    /// Whether an unknown word follows the head noun, and may be the true head.
    pub is_doubtful: bool,
    /// With the head noun after the words that qualify it.
    terms: Vec<Term>,
    /// The position of the last thing that the vocabulary knows.
    head: Option<usize>,
    /// The term that is all that the name says, leaving aside the objects that it is nested in.
    sole: Option<String>,
}

impl Name {
    pub fn new(name: &str) -> Self {
        let name = &name[..name.floor_char_boundary(NAME_BYTES)];
        let mut segments: Vec<Vec<String>> = name.split('.').map(words).collect();
        segments.retain(|it| !it.is_empty());
        let translation = take_language(&mut segments);
        let base = segments.concat().concat();
        let segments: Vec<Vec<Term>> = segments.iter().map(|it| terms(it)).collect();
        let sole = segments.last().and_then(|it| sole(it));
        let mut terms = segments.concat();
        terms.retain(|it| it.kind != Kind::Filler);
        // Hebrew and Arabic put the head noun first.
        if base.starts_with(|c| ('\u{590}'..'\u{700}').contains(&c)) {
            terms.reverse();
        }

        let is_thing = |it: &Term| it.kind == Kind::Noun && !it.is_usual(&PROPERTIES);
        // In "Head of Department" the words after the preposition only qualify.
        let first = terms.iter().position(is_thing).unwrap_or(terms.len());
        let end =
            first + terms[first..].iter().take_while(|it| it.kind != Kind::Preposition).count();
        let head = terms[..end].iter().rposition(|it| is_thing(it) && it.is_known());
        let is_doubtful = head.is_some_and(|at| {
            terms[at + 1..end].iter().any(|it| is_thing(it) || it.kind == Kind::Record)
        });
        // A "School Course Code" is a course's.
        let is_of_record =
            terms.array_windows().any(|[a, b]| a.kind == Kind::Record && b.is_usual(&PROPERTIES));
        let things = terms.iter().filter(|it| is_thing(it) && !is_of_record);
        let thing = things.map(|it| it.text.as_str()).collect();
        Self { base, translation, thing, is_doubtful, terms, head, sole }
    }

    /// 3 if the name is a usual one for `role`, 2 if its head noun is, 1 if it may be one, else 0.
    pub fn fit(&self, role: Role) -> u8 {
        if self.is_against(role) || PROPERTIES.contains(&role) && self.is_of_another_thing() {
            return 0;
        }
        if role == Role::Private && self.has(&[Role::Opinion]) {
            return 2;
        }
        (0..self.terms.len()).map(|at| self.fit_of(at, role)).max().unwrap_or(0)
    }

    /// What one term adds to [`Self::fit`].
    fn fit_of(&self, at: usize, role: Role) -> u8 {
        let (term, later) = (&self.terms[at], &self.terms[at + 1..]);
        let is_sole = self.sole.as_ref() == Some(&term.text);
        let fit = match term.verdicts.iter().find(|it| it.0 == role) {
            Some((_, Verdict::Usual(_))) => 2 + u8::from(is_sole),
            Some((_, Verdict::Possible)) => 1,
            _ => return 0,
        };
        let is_head = self.head == Some(at) || self.head.is_none() && is_sole;
        // A "Text ID" is an id, while a "Title Description" may be a title.
        let outranks =
            |it: &Term| !it.is_usual(&[role]) && it.is_usual(&[Role::Id, Role::Title, Role::Url]);
        match role {
            Role::Label | Role::Subject if !is_head || self.has(&[Role::Url]) => 0,
            _ if RELATIONS.contains(&role) && !is_head => 1,
            _ if !PROPERTIES.contains(&role) => fit,
            _ if fit == 1 => u8::from(!later.iter().any(Term::is_known)),
            _ if later.first().is_some_and(outranks) => 0,
            _ => fit,
        }
    }

    /// Whether it speaks of something that is known not to be the record.
    fn is_of_another_thing(&self) -> bool {
        let head = self.head.map(|at| &self.terms[at]).filter(|_| !self.thing.is_empty());
        head.is_some_and(|it| it.is_usual(&[Role::Label, Role::Detail]))
            || self.is_relation()
            || self.has(&[Role::Aside])
    }

    /// Whether it names other courses, as prerequisites do.
    pub fn is_relation(&self) -> bool {
        self.has(&RELATIONS)
    }

    /// Whether any of its terms is a usual name for one of `roles`.
    pub fn has(&self, roles: &[Role]) -> bool {
        self.terms.iter().any(|it| it.is_usual(roles))
    }

    /// Whether the name rules `role` out.
    pub fn is_against(&self, role: Role) -> bool {
        let is_current = PROPERTIES.contains(&role) || role == Role::Label;
        is_current && self.has(&[Role::Former, Role::Unrelated])
            || self.terms.iter().any(|it| it.verdicts.contains(&(role, Verdict::Against)))
    }

    /// Whether it speaks of the record: it names no thing, or one that `others` name as well.
    pub fn is_of_record<'a>(&self, others: impl IntoIterator<Item = &'a Self>) -> bool {
        self.thing.is_empty() || others.into_iter().any(|it| it.thing == self.thing)
    }

    /// How early its best word stands among the usual names for `role`; less is better.
    pub fn rank(&self, role: Role) -> usize {
        let ranks = self.terms.iter().flat_map(|it| &it.verdicts).filter_map(|it| match it {
            (found, Verdict::Usual(rank)) if *found == role => Some(*rank),
            _ => None,
        });
        ranks.min().unwrap_or(usize::MAX)
    }

    /// Whether it has a usual name of a field in it, or is nothing but a possible one.
    pub fn is_known(&self) -> bool {
        let is_usual = |&(role, verdict): &(Role, Verdict)| {
            matches!(verdict, Verdict::Usual(_)) && ![Role::Former, Role::Unrelated].contains(&role)
        };
        self.is_exact() || self.terms.iter().flat_map(|it| &it.verdicts).any(is_usual)
    }

    /// Whether it is a name of a field and nothing more.
    pub fn is_exact(&self) -> bool {
        self.terms.iter().any(|it| self.sole.as_ref() == Some(&it.text) && it.is_known())
    }
}

/// Takes the language off the end of a name that has other words too.
fn take_language(segments: &mut Vec<Vec<String>>) -> Translation {
    let last = segments.iter().flatten().skip(1).last();
    let is_in = |list: &&str| last.is_some_and(|word| list.split(' ').any(|it| it == word));
    let Some(list) = LANGUAGES.iter().position(is_in) else { return Translation::Unmarked };
    segments.last_mut().and_then(Vec::pop);
    segments.retain(|it| !it.is_empty());
    [Translation::English, Translation::Other][list]
}

/// The one term that says anything: the title in "Long Course Title", or the course in "Course".
fn sole(terms: &[Term]) -> Option<String> {
    let mut telling = terms.iter().filter(|it| matches!(it.kind, Kind::Noun | Kind::Number));
    let only = match (telling.next(), telling.next()) {
        (None, _) => terms.iter().rfind(|it| it.kind == Kind::Record),
        (first, second) => first.filter(|_| second.is_none()),
    };
    only.map(|it| it.text.clone())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_read_in_any_style() {
        for name in
            ["Title", "COURSE_TITLE_LONG", "CourseNameEN", "Modulname", "Intitulé", "講義名.英語"]
        {
            assert_eq!(Name::new(name).fit(Role::Title), 3, "{name}");
        }
        assert_eq!(Name::new("Pre-requisite(s)").fit(Role::Prerequisites), 3);
        assert_eq!(Name::new("Subject Description").fit(Role::Text), 2);
        assert_eq!(Name::new("Course").fit(Role::Id), 1);
        assert_eq!(Name::new("Grid").fit(Role::Id), 0);
    }

    #[test]
    fn the_head_noun_decides() {
        for name in ["Department Name", "department.name", "Nom du département", "שם הפקולטה"]
        {
            let name = Name::new(name);
            assert_eq!((name.fit(Role::Title), name.fit(Role::Label)), (0, 2), "{}", name.base);
        }
        for name in ["School Year", "Steward of Department", "Faculty URL", "Tipo de departamento"]
        {
            assert_eq!(Name::new(name).fit(Role::Label), 0, "{name}");
        }
        for name in ["Content Type", "Text ID", "Description URL"] {
            assert_eq!(Name::new(name).fit(Role::Text), 0, "{name}");
        }
        assert!(Name::new("Department Steward").is_doubtful);
        assert_eq!(Name::new("Conference code").thing, "conference");
    }

    #[test]
    fn translations_share_a_base() {
        let [english, french] = ["SummaryEN", "Summary (fr)"].map(Name::new);
        assert_eq!(english.base, french.base);
        assert_eq!(
            (english.translation, french.translation),
            (Translation::English, Translation::Other)
        );
    }
}
