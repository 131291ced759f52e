//! What a field's name says about its role.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::vocabulary::{FILLERS, LANGUAGES, WORDS};

/// A part that a field can play.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Id,
    Title,
    Text,
    Label,
    Url,
    Prerequisites,
    /// The letters of a course code, where its number is a field of its own.
    Subject,
    /// The other ids of the same course.
    CrossListing,
    /// People, grades and notes: never published unless the owner names the field.
    Private,
    /// Prose that is not about the subject.
    Aside,
    /// Any other usual field. It only helps to recognise a header.
    Detail,
}

#[derive(Clone, Copy, PartialEq)]
enum Verdict {
    /// With its place in the list.
    Usual(usize),
    Possible,
    Against,
}

#[derive(Default)]
struct Index {
    whole: FxHashMap<&'static str, Vec<(Role, Verdict)>>,
    parts: Vec<&'static str>,
    fillers: Vec<&'static str>,
    languages: FxHashMap<&'static str, Translation>,
}

static INDEX: LazyLock<Index> = LazyLock::new(|| {
    let mut index = Index { fillers: FILLERS.split_whitespace().collect(), ..Index::default() };
    for words in &WORDS {
        let usual =
            words.usual.split_whitespace().enumerate().map(|(i, it)| (it, Verdict::Usual(i)));
        let possible = words.possible.split_whitespace().map(|it| (it, Verdict::Possible));
        let against = words.against.split_whitespace().map(|it| (it, Verdict::Against));
        for (word, verdict) in usual.chain(possible).chain(against) {
            index.parts.extend(word.strip_prefix('*'));
            index
                .whole
                .entry(word.trim_start_matches('*'))
                .or_default()
                .push((words.role, verdict));
        }
    }
    for (words, translation) in LANGUAGES.iter().zip([Translation::English, Translation::Other]) {
        index.languages.extend(words.split_whitespace().map(|word| (word, translation)));
    }
    index
});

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
    /// What its words say, and for each whether it is all that the name says.
    verdicts: Vec<(Role, Verdict, bool)>,
}

impl Name {
    pub fn new(name: &str) -> Self {
        let index = &*INDEX;
        let mut segments: Vec<Vec<String>> = name.split('.').map(words).collect();
        segments.retain(|it| !it.is_empty());
        let mut translation = Translation::Unmarked;
        let marked = segments.iter().flatten().nth(1).and(segments.last()).and_then(|it| it.last());
        if let Some(&language) = marked.and_then(|it| index.languages.get(it.as_str())) {
            translation = language;
            segments.last_mut().and_then(Vec::pop);
            segments.retain(|it| !it.is_empty());
        }
        let base = segments.concat().concat();
        let last = segments.last().map_or(&[][..], Vec::as_slice);
        let kept: Vec<&str> = last.iter().map(|word| without_filler(word)).collect();
        let core = if kept.concat().is_empty() { last.concat() } else { kept.concat() };

        let words = segments.iter().flatten();
        let words = words.map(|it| if kept.concat().is_empty() { it } else { without_filler(it) });
        let pairs: Vec<String> = last.windows(2).map(<[String]>::concat).collect();
        let parts = index.parts.iter().copied().filter(|part| base.contains(part));
        let mut verdicts = Vec::new();
        for word in
            words.chain(pairs.iter().map(String::as_str)).chain(parts).chain([&*core, &*base])
        {
            let found = index.whole.get(word).into_iter().flatten();
            verdicts.extend(found.map(|&(role, verdict)| (role, verdict, word == core)));
        }
        Self { base, translation, verdicts }
    }

    /// 3 if the name is a usual one for `role`, 2 if it has one in it, 1 if it may be one, else 0.
    pub fn fit(&self, role: Role) -> u8 {
        let verdicts = || self.verdicts.iter().filter(|it| it.0 == role);
        let fit = |&(_, verdict, exact): &(Role, Verdict, bool)| match verdict {
            Verdict::Usual(_) => 2 + u8::from(exact),
            _ => 1,
        };
        if self.is_against(role) { 0 } else { verdicts().map(fit).max().unwrap_or(0) }
    }

    /// Whether the name rules `role` out.
    pub fn is_against(&self, role: Role) -> bool {
        self.verdicts.iter().any(|it| it.0 == role && it.1 == Verdict::Against)
    }

    /// How early its best word stands among the usual names for `role`; less is better.
    pub fn rank(&self, role: Role) -> usize {
        let ranks = self.verdicts.iter().filter_map(|it| match it {
            (found, Verdict::Usual(rank), _) if *found == role => Some(*rank),
            _ => None,
        });
        ranks.min().unwrap_or(usize::MAX)
    }

    /// Whether it has a usual name of a field in it, or is nothing but a possible one.
    pub fn is_known(&self) -> bool {
        self.is_exact() || self.verdicts.iter().any(|it| matches!(it.1, Verdict::Usual(_)))
    }

    /// Whether it is a name of a field and nothing more.
    pub fn is_exact(&self) -> bool {
        self.verdicts.iter().any(|it| it.2 && it.1 != Verdict::Against)
    }
}

/// `word`, or what follows a filler in it: `modulname` is `name`, and `course` is nothing.
fn without_filler(word: &str) -> &str {
    let mut rests =
        INDEX.fillers.iter().filter_map(|filler| Some((filler, word.strip_prefix(filler)?)));
    let is_compound = |filler: &str, rest| filler.len() > 3 && INDEX.whole.contains_key(rest);
    rests
        .find(|(filler, rest)| rest.is_empty() || is_compound(filler, *rest))
        .map_or(word, |it| it.1)
}

/// The words of `CourseNameEN`, `course_name` or `Intitulé (fr)`, in lower case without accents.
fn words(name: &str) -> Vec<String> {
    let (mut words, mut previous) = (Vec::<String>::new(), ' ');
    for c in name.replace("(s)", "s").chars().filter(|c| !('\u{300}'..='\u{36f}').contains(c)) {
        if c.is_alphanumeric() {
            if !previous.is_alphanumeric() || c.is_uppercase() && previous.is_lowercase() {
                words.push(String::new());
            }
            let plain = match c.to_lowercase().next().unwrap_or(c) {
                'ı' => "i".into(),
                'ł' => "l".into(),
                'ø' => "o".into(),
                // In other scripts a mark makes another letter.
                latin @ ..'\u{250}' => crate::text::without_accents(&latin.to_string()),
                other => other.to_string(),
            };
            words.last_mut().into_iter().for_each(|word| word.push_str(&plain));
        } else if c == '#' {
            words.push("number".to_owned());
        }
        previous = c;
    }
    words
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
        assert_eq!(Name::new("department.name").fit(Role::Title), 0);
        assert_eq!(Name::new("Grid").fit(Role::Id), 0);
        assert_eq!(words("Żółć ÜBER"), ["zolc", "uber"]);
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
