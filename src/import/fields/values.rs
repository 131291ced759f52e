//! What one value looks like.

/// The ways to say yes or no.
const FLAGS: &str =
    "0 1 0.0 1.0 y n t f x yes no true false ja nein oui non si sí כן לא 有 無 あり なし";
/// Parts of the names of subjects and departments. A space stands for the start of a word.
const ACADEMIC: [&str; 44] = [
    "scien", "cienc", "wissen", "engin", "ingen", " art", "stud", "math", "matem", "school",
    "facul", "fakul", " law", "droit", "medic", "business", "olog", "ics", "ique", "istik", "educ",
    "human", "manage", "music", "langu", "health", "histor", "chemi", "design", "colleg", "depart",
    "philos", "nurs", "archit", "econom", "physi", "inform", "techn", "comput", "social",
    "wirtsch", "学", "מדע", "הנדס",
];

pub fn is_flag(value: &str) -> bool {
    value.len() <= 6 && {
        let value = value.to_lowercase();
        FLAGS.split(' ').any(|it| it == value)
    }
}

pub fn is_address(value: &str) -> bool {
    value.starts_with("http") || value.starts_with("www.")
}

pub fn is_email(value: &str) -> bool {
    value.split([';', ',']).next().is_some_and(|it| it.contains('@') && !it.contains(' '))
}

/// Whether it tells where a file is on someone's disk.
pub fn is_disk_path(value: &str) -> bool {
    let has_drive =
        value.as_bytes().array_windows().enumerate().any(|(at, [letter, colon, slash])| {
            (*colon == b':' && b"\\/".contains(slash) || [*colon, *slash] == *b"\\:")
                && letter.is_ascii_uppercase()
                && (at == 0 || value.as_bytes()[at - 1] == b':')
        });
    let path = value.trim_start_matches(':');
    has_drive
        || ["\\\\", "~/", "file:", "/Users/", "/home/", "/Volumes/"]
            .iter()
            .any(|it| path.starts_with(it))
        || [":/Users/", ":/home/"].iter().any(|it| value.contains(it))
        || path.starts_with('/') && is_file_name(path)
}

/// Whether it is a file's name or path, which may have as many spaces as a sentence.
pub fn is_file_name(value: &str) -> bool {
    let first = value.split(';').next().unwrap_or_default();
    let has_extension = |part: &str| {
        part.rsplit_once('.').is_some_and(|(_, it)| {
            (2..=4).contains(&it.len()) && it.bytes().all(|it| it.is_ascii_lowercase())
        })
    };
    // Reference managers write a description, a path and a type, with colons between them.
    !first.contains("://") && first.split(':').any(has_extension) && !first.ends_with('.')
}

/// Whether it is like `CS 101`, `ACCT*1220` or `CSC108H1F`: a subject's capitals, then a number.
pub fn is_lettered_code(value: &str) -> bool {
    let rest = value.trim_start_matches(char::is_uppercase);
    let number = rest.strip_prefix(|c: char| " *-_./".contains(c)).unwrap_or(rest);
    (2..=8).contains(&(value.len() - rest.len()))
        && (3..=16).contains(&number.len())
        && number.bytes().take(2).all(|it| it.is_ascii_digit())
        && !number.contains(|c: char| c.is_lowercase() || ",;".contains(c))
        && number.split(' ').skip(1).all(|it| it.len() <= 2)
}

/// Whether it is written as the names of one or more people are.
pub fn is_like_people(value: &str) -> bool {
    const PARTICLES: [&str; 8] = ["and", "&", "van", "von", "de", "der", "del", "bin"];
    let first = value.split([';', '|', '\n']).next().unwrap_or_default();
    let words = first.split([' ', ',']).filter(|it| !it.is_empty() && !PARTICLES.contains(it));
    let most = if first.contains(',') { usize::MAX } else { 4 };
    (2..=most).contains(&words.clone().count())
        && words.clone().all(|it| it.starts_with(char::is_uppercase))
}

/// Whether it has a person's title or initial in it.
pub fn has_honorific(value: &str) -> bool {
    let is_initial = |word: &str| word.ends_with('.') && word.chars().count() == 2;
    let is_title =
        |word: &str| ["Dr", "Prof", "Mr", "Ms", "Mrs"].contains(&word.trim_end_matches('.'));
    value.split([' ', ',', ';']).any(|it| is_initial(it) || is_title(it))
}

/// Whether it names a subject or a department.
pub fn is_academic(value: &str) -> bool {
    let value = format!(" {}", crate::text::without_accents(&value.to_lowercase()));
    ACADEMIC.iter().any(|it| value.contains(it))
}
