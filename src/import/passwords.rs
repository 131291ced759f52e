//! Takes passwords out of links, wherever in a record a link stands.

use std::sync::LazyLock;

use memchr::memmem::Finder;

use super::table::{Field, Place, Table, squash};

/// How the name of a link's parameter ends when its value lets anyone in.
const SECRETS: [&str; 8] =
    ["password", "passwd", "passwort", "pwd", "passcode", "token", "secret", "apikey"];

/// Removes the passwords from the links in `table`, and says where they were.
pub fn remove(table: &mut Table) -> Vec<(Place, Field)> {
    let mut found = Vec::new();
    for record in &mut table.records {
        for (field, value) in &mut record.cells {
            if let Some(safe) = without_passwords(value) {
                *value = safe;
                found.push((record.place.clone(), *field));
            }
        }
    }
    found
}

/// `text` without the passwords in its links, or `None` if they have none.
fn without_passwords(text: &str) -> Option<String> {
    static MARKS: LazyLock<[Finder; 2]> = LazyLock::new(|| ["://", "www."].map(Finder::new));
    let has_link = |text: &str| MARKS.iter().any(|it| it.find(text.as_bytes()).is_some());
    if !has_link(text) {
        return None;
    }
    let is_edge = |c: char| c.is_whitespace() || "\"<>".contains(c);
    let mut safe = String::with_capacity(text.len());
    for piece in text.split_inclusive(is_edge) {
        if has_link(piece) {
            let link = piece.trim_end_matches(is_edge);
            let parts = Vec::from_iter(
                link.split("://")
                    .enumerate()
                    .map(|(at, part)| if at == 0 { part } else { without_login(part) }),
            );
            safe.push_str(&without_secret_parameters(&parts.join("://")));
            safe.push_str(&piece[link.len()..]);
        } else {
            safe.push_str(piece);
        }
    }
    (safe.len() < text.len()).then_some(safe)
}

/// What follows a link's `://`, without the `name:password@` that it may start with.
fn without_login(rest: &str) -> &str {
    let host_end =
        |from: usize| rest[from..].find(['/', '?', '#']).map_or(rest.len(), |it| from + it);
    let mut end = host_end(0);
    // People paste passwords with a `/` or a `#` in them. What looks like a port is then no number.
    if let Some((name, port)) = rest[..end].split_once(':')
        && !name.starts_with('[')
        && !rest[..end].contains('@')
        && !port.bytes().all(|it| it.is_ascii_digit())
        && let Some(at) = rest.find('@')
    {
        end = host_end(at);
    }
    match rest[..end].rsplit_once('@') {
        // In `example.org,ann@example.org` a mail address follows the link.
        Some((login, _)) if login.contains(':') || !login.contains([',', ';', '(']) => {
            &rest[login.len() + 1..]
        }
        _ => rest,
    }
}

fn without_secret_parameters(link: &str) -> String {
    let Some(start) = link.find(['?', '#']) else { return link.to_owned() };
    // Punctuation at the end belongs to the sentence.
    let end = link.trim_end_matches(['.', ',', ')', ']', '\'']).len();
    let is_secret = |parameter: &str| {
        let name = parameter.split_once('=').map(|it| squash(it.0.trim_start_matches("&amp;")));
        name.is_some_and(|name| {
            ["pass", "pw"].contains(&&*name) || SECRETS.iter().any(|it| name.ends_with(it))
        })
    };
    let marks = link[start..end].match_indices(['?', '&', '#']).map(|it| start + it.0);
    let edges = Vec::from_iter(marks.chain([end]));
    // The `?` of a parameter that goes passes to the next one.
    let (mut safe, mut opener) = (link[..start].to_owned(), None);
    for parameter in edges.array_windows().map(|&[from, to]| &link[from..to]) {
        if is_secret(parameter) {
            opener = opener
                .filter(|_| parameter.starts_with('&'))
                .or(parameter.get(..1).filter(|&it| it != "&"));
        } else if let Some((opener, rest)) = opener.take().zip(parameter.strip_prefix('&')) {
            safe.extend([opener, rest.trim_start_matches("amp;")]);
        } else {
            safe.push_str(parameter);
        }
    }
    safe + &link[end..]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_login_or_a_secret_parameter_goes_and_the_link_stays() {
        for (text, safe) in [
            ("https://ann:s3cret@example.org/a", "https://example.org/a"),
            ("https://ann:p@ss@example.org", "https://example.org"),
            ("See <ftp://ann:a/b#c@example.org:21/@x>.", "See <ftp://example.org:21/@x>."),
            ("https://key@example.org", "https://example.org"),
            ("https://a.org/?to=https://u:p@b.org", "https://a.org/?to=https://b.org"),
            ("Join (https://a.org/j/1?pwd=Ab.1).", "Join (https://a.org/j/1)."),
            ("www.a.org?Password=x&amp;id=1&access_token=y#top", "www.a.org?id=1#top"),
        ] {
            assert_eq!(without_passwords(text).as_deref(), Some(safe));
        }
    }

    #[test]
    fn other_links_and_text_are_left_alone() {
        for text in [
            "https://example.org:8080/@ann?id=1&passage=2#token",
            "https://example.org,ann@example.org",
            "http://[::1]/a@b",
            "Write to ann@example.org; password=sesame?",
        ] {
            assert_eq!(without_passwords(text), None, "{text}");
        }
    }
}
