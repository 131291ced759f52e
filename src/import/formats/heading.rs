//! Finds the title among the lines of a typeset document.

use std::cmp::Reverse;

use super::Page;

/// The title is among this many first lines.
const OPENING_LINES: usize = 20;
const LONGEST_TITLE: usize = 150;
/// What stands before the colon in a line that states the title.
const LABELS: &[&str] = &[
    "title",
    "course",
    "course title",
    "course name",
    "name of course",
    "course number and title",
    "module",
    "module title",
    "module name",
    "unit title",
    "titel",
    "modulname",
    "modulbezeichnung",
    "titre",
    "intitulé",
    "título",
    "asignatura",
    "titolo",
    "שם הקורס",
    "اسم المقرر",
    "科目名",
    "授業科目名",
    "课程名称",
];
/// A line of only these words and numbers could head any document.
const STOCK_WORDS: &[&str] = &[
    "page",
    "p",
    "of",
    "and",
    "the",
    "for",
    "seite",
    "von",
    "página",
    "de",
    "sur",
    "עמוד",
    "מתוך",
    "صفحة",
    "من",
    "syllabus",
    "סילבוס",
    "シラバス",
    "course",
    "class",
    "outline",
    "description",
    "information",
    "overview",
    "objectives",
    "general",
    "title",
    "name",
    "number",
    "code",
    "contents",
    "table",
    "draft",
    "tentative",
    "revised",
    "updated",
    "version",
    "untitled",
    "document",
    "section",
    "semester",
    "term",
    "quarter",
    "session",
    "academic",
    "year",
    "spring",
    "summer",
    "fall",
    "autumn",
    "winter",
    "credits",
    "instructor",
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];
/// Words before a colon that show a line to give some other fact about a course.
const FIELDS: &[&str] = &[
    "instructor",
    "instructors",
    "professor",
    "lecturer",
    "teacher",
    "office",
    "phone",
    "email",
    "room",
    "location",
    "time",
    "date",
    "term",
    "semester",
    "credits",
    "credit",
    "units",
    "hours",
    "prerequisite",
    "prerequisites",
    "revised",
    "updated",
];
/// Words that make a line the name of an institution, unless it goes on with a subject.
const INSTITUTIONS: &[&str] = &[
    "university",
    "college",
    "institute",
    "department",
    "faculty",
    "school",
    "universität",
    "université",
    "universidad",
    "università",
    "hochschule",
    "אוניברסיטת",
    "הפקולטה",
    "جامعة",
    "كلية",
];

/// A line of a PDF, or a paragraph of a word processor's document.
#[derive(Debug, Clone, Default)]
pub struct Line {
    pub text: String,
    /// The size of its type, in points.
    pub size: f32,
    /// What stands between it and the line before.
    pub separator: &'static str,
}

/// The document made of `lines`. Its title is the one that it states after a label, else the one in
/// its properties if that is also printed, else the largest heading near the top, else its first
/// line of any substance.
pub fn page(mut lines: Vec<Line>, stated_title: &str) -> Page {
    let mut title = String::new();
    if let Some((found, at)) = labelled(&lines) {
        title = found;
        lines.drain(at);
    } else if let Some(at) = heading(&lines, stated_title).filter(|it| it.len() < lines.len()) {
        title = joined(&lines[at.clone()]).replace('\n', " ");
        lines.drain(at);
    }
    Page { title, text: joined(&lines), omissions: Vec::new() }
}

type Span = std::ops::Range<usize>;

fn joined(lines: &[Line]) -> String {
    let parts = lines.iter().flat_map(|it| [it.separator, &it.text]);
    parts.skip(1).collect()
}

fn words(text: &str) -> Vec<String> {
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty());
    words.map(str::to_lowercase).collect()
}

/// Whether `text` says nothing of its own, as "Page 1 of 12", "Course Syllabus" and "iv" do.
pub fn is_stock(text: &str) -> bool {
    let is_number = |word: &str| {
        word.starts_with(char::is_numeric) && word.is_ascii()
            || !word.contains(char::is_alphabetic)
            || word.chars().all(|c| "ivx".contains(c))
    };
    words(text).iter().all(|it| is_number(it) || STOCK_WORDS.contains(&it.as_str()))
}

fn could_be_title(text: &str) -> bool {
    text.chars().count() <= LONGEST_TITLE
        && !text.ends_with(['.', ',', ':', '：', '。'])
        && !["@", "://", "www."].iter().any(|it| text.contains(it))
        && !is_stock(text)
        && !text.split_once(':').is_some_and(|it| names_field(it.0))
        && !["Dr.", "Dr ", "Prof.", "Professor "].iter().any(|it| text.starts_with(it))
}

/// Whether `text` is only a course's code, such as "PHYS 210A".
fn is_code(text: &str) -> bool {
    let mut letters =
        text.split(|c: char| !c.is_alphabetic()).filter(|it| it.len() > 1 && !is_stock(it));
    text.contains(char::is_numeric)
        && letters.next().is_some_and(|it| it.len() <= 5 && !it.contains(char::is_lowercase))
        && letters.next().is_none()
}

/// Whether `text` is a letterhead: "Department of Physics" or "Northfield College", while "College
/// Algebra" is not.
fn is_institution(text: &str) -> bool {
    let words = words(text);
    let is_named = |at: usize| match words.get(at + 1) {
        Some(next) => {
            ["of", "at", "for"].contains(&next.as_str())
                || !["university", "college", "school"].contains(&words[at].as_str())
        }
        None => true,
    };
    !text.contains(char::is_numeric)
        && (text.ends_with(['学', '部']) && (text.ends_with("大学") || text.ends_with("学部"))
            || (0..words.len())
                .any(|at| INSTITUTIONS.contains(&words[at].as_str()) && is_named(at)))
}

/// The value of a label such as "Course title:", on its line or the next, and the lines they fill.
fn labelled(lines: &[Line]) -> Option<(String, Span)> {
    lines.iter().take(OPENING_LINES).enumerate().find_map(|(at, line)| {
        let (label, value) = split_label(&line.text)?;
        // Further down, a bare "Title:" is that of a teacher or a textbook.
        (label != "title" || at < OPENING_LINES / 4).then_some(())?;
        let (value, end) = match value.trim() {
            "" => (lines.get(at + 1)?.text.as_str(), at + 2),
            value => (value, at + 1),
        };
        // The lines stay in the text if another field shares them.
        let title = before_next_field(value);
        let filled = if title == value { at..end } else { at..at };
        (could_be_title(title) && !is_code(title)).then(|| (title.to_owned(), filled))
    })
}

/// The label that `text` starts with, and the rest. A table needs no colon after a longer label.
fn split_label(text: &str) -> Option<(&'static str, &str)> {
    LABELS.iter().find_map(|&label| {
        let (start, rest) = text.split_at_checked(label.len())?;
        let value = match rest.trim_start().strip_prefix([':', '：']) {
            Some(value) => value,
            None if rest.is_empty() || label.contains(' ') && rest.starts_with(' ') => rest,
            None => return None,
        };
        (start.to_lowercase() == label).then_some((label, value))
    })
}

/// "Optics" from "Optics Credit hours: 3", while "Optics: Rays" stays whole.
fn before_next_field(value: &str) -> &str {
    let Some((mut title, _)) = value.split_once(':') else { return value };
    let whole = title.len();
    while let Some((rest, word)) = title.trim_end().rsplit_once(' ')
        && word.starts_with(char::is_alphabetic)
        && (is_stock(word) || names_field(word))
        && !word.chars().all(|c| "IVX".contains(c))
    {
        title = rest;
    }
    if title.len() < whole { title.trim_end() } else { value }
}

fn names_field(text: &str) -> bool {
    words(text).iter().any(|it| FIELDS.contains(&it.as_str()))
}

/// The lines of the heading.
fn heading(lines: &[Line], stated_title: &str) -> Option<Span> {
    let body_size = usual_size(lines);
    let is_large = |line: &Line| line.size > 1.08 * body_size;
    let (mut candidates, mut start, mut is_past_prose) = (Vec::new(), 0, false);
    while start < lines.len().min(OPENING_LINES) {
        let first = &lines[start];
        // A large heading may wrap. In the body's size, only a small letter shows that a line does.
        let stands_apart = |it: &Line| is_stock(&it.text) || is_institution(&it.text);
        let wraps = |line: &&Line| match is_large(first) {
            true => line.separator != "\n\n" && !stands_apart(first) && !stands_apart(line),
            false => {
                line.separator.is_empty()
                    || line.separator == "\n" && line.text.starts_with(char::is_lowercase)
            }
        };
        let end = start + 1 + lines[start + 1..].iter().take_while(wraps).count();
        let text = joined(&lines[start..end]).replace('\n', " ");
        let is_long = text.chars().count() > LONGEST_TITLE;
        if is_long && !candidates.is_empty() {
            break;
        }
        is_past_prose |= is_long || text.len() > 40 && text.ends_with(['.', '。']);
        let is_full_line = !is_large(first)
            && text.chars().count() > 70
            && lines.get(end).is_some_and(|it| it.separator == "\n");
        if could_be_title(&text) && !is_full_line && (is_large(first) || !is_past_prose) {
            candidates.push((start..end, text, first.size));
        }
        start = end;
    }
    let prominence = |(at, _, size): &(Span, String, f32)| {
        // A size that recurs further down is that of the sections' headings.
        let later = lines.iter().skip(at.end + 3);
        let recurs = later.filter(|it| (it.size - size).abs() < 0.1).nth(2).is_some();
        (if recurs { body_size } else { size.max(body_size) } * 2.0) as i32
    };
    let stated = words(stated_title);
    let rank = |candidate: &&(Span, String, f32)| {
        let (at, text, _) = candidate;
        // The line below a course's code is its title, even in smaller type.
        let code = candidates.iter().find(|it| it.0.end == at.start && is_code(&it.1));
        let size = prominence(candidate).max(code.map_or(0, prominence));
        (!is_institution(text), words(text) == stated, size, !is_code(text), Reverse(at.start))
    };
    candidates.iter().max_by_key(rank).map(|it| it.0.clone())
}

/// The size in which most of the text is set.
fn usual_size(lines: &[Line]) -> f32 {
    let mut sizes = Vec::from_iter(lines.iter().map(|it| (it.size, it.text.len())));
    sizes.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut rest = sizes.iter().map(|it| it.1).sum::<usize>() / 2;
    let middle = sizes.into_iter().find(|&(_, length)| {
        rest = rest.saturating_sub(length);
        rest == 0
    });
    middle.map_or(0.0, |it| it.0)
}
