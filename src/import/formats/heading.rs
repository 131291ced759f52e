//! Finds the title among the lines of a typeset document.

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
    "subject",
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
    } else if let Some(at) = heading(&lines, stated_title) {
        let rest = at.end < lines.len() || at.start > 0;
        if rest {
            title = joined(&lines[at.clone()]).replace('\n', " ");
            lines.drain(at);
        }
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
        let (label, value) = line.text.split_once([':', '：']).unwrap_or((&line.text, ""));
        let label = label.trim().to_lowercase();
        LABELS.contains(&label.as_str()).then_some(())?;
        let (value, end) = match value.trim() {
            "" => (lines.get(at + 1)?.text.as_str(), at + 2),
            value => (value, at + 1),
        };
        // A second colon after a word shows that another field shares the line.
        let is_alone = value.split_once(':').is_none_or(|it| it.0.ends_with(char::is_numeric));
        (could_be_title(value) && is_alone && !is_code(value)).then(|| (value.to_owned(), at..end))
    })
}

/// The lines of the heading.
fn heading(lines: &[Line], stated_title: &str) -> Option<Span> {
    let body_size = usual_size(lines);
    let is_large = |line: &Line| line.size > 1.08 * body_size;
    let (mut candidates, mut start) = (Vec::new(), 0);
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
        if text.chars().count() > LONGEST_TITLE && !candidates.is_empty() {
            break;
        }
        let is_full_line = !is_large(first)
            && text.chars().count() > 70
            && lines.get(end).is_some_and(|it| it.separator == "\n");
        if could_be_title(&text) && !is_full_line && (is_large(first) || start < OPENING_LINES / 3)
        {
            candidates.push((start..end, text, first.size));
        }
        start = end;
    }
    let stated = words(stated_title);
    let rank = |(at, text, size): &(Span, String, f32)| {
        // A size that recurs further down is that of the sections' headings.
        let recurrences = lines[at.end..].iter().filter(|it| (it.size - size).abs() < 0.1).take(3);
        let size = if recurrences.count() == 3 { size.min(body_size) } else { *size };
        let points = (size.max(body_size) * 2.0) as i32;
        (
            words(text) == stated,
            !is_institution(text),
            !is_code(text),
            points,
            std::cmp::Reverse(at.start),
        )
    };
    candidates.into_iter().max_by_key(rank).map(|it| it.0)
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
