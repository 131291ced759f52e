//! Mail and news messages, singly or in a mailbox. Only the subject and the body are read.

use mailparse::{DispositionType, MailHeaderMap, ParsedMail};

use super::{Page, Result, html, text};
use crate::import::DocumentFault;

/// Whether `bytes` start with a block of headers that names a sender or a route.
pub fn is_message(bytes: &[u8]) -> bool {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(16_384)]);
    let mut lines = start.trim_start_matches('\u{feff}').lines().peekable();
    lines.next_if(|line| line.starts_with("From "));
    let names: Vec<&str> = lines
        .take_while(|line| !line.is_empty())
        .map(|line| line.split_once(':').map_or(" ", |(name, _)| name))
        .collect();
    let has = |any: &[&str]| names.iter().any(|it| any.iter().any(|n| n.eq_ignore_ascii_case(it)));
    names.first().is_some_and(|name| !name.contains(' '))
        && has(&["from", "newsgroups", "message-id", "received", "mime-version"])
        && has(&["subject", "date", "to", "received"])
}

/// The message, or each message of a mailbox.
pub fn read(bytes: &[u8]) -> Result<Vec<Page>> {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let mut starts = vec![0];
    if bytes.starts_with(b"From ") {
        let separators = memchr::memmem::find_iter(bytes, b"\nFrom ").map(|at| at + 1);
        starts.extend(separators.filter(|&at| is_message(&bytes[at..])));
    }
    starts.push(bytes.len());
    let page = |span: &[usize]| {
        let mail = mailparse::parse_mail(&bytes[span[0]..span[1]])?;
        let title = mail.headers.get_first_value("Subject").unwrap_or_default();
        Ok(Page { title, text: body(&mail)? })
    };
    let pages: std::result::Result<_, mailparse::MailParseError> =
        starts.windows(2).map(page).collect();
    pages.map_err(|error| DocumentFault::DamagedMessage { cause: error.to_string() }.into())
}

/// The first plain part that is no attachment, or else the first HTML one.
fn body(mail: &ParsedMail) -> std::result::Result<String, mailparse::MailParseError> {
    let first = |kind: &str| {
        mail.parts().find(|part| {
            part.ctype.mimetype == kind
                && part.get_content_disposition().disposition != DispositionType::Attachment
        })
    };
    // Old messages say just `text`, or claim to have parts and have none.
    let bare = mail.subparts.is_empty()
        && ["text", "multipart"].iter().any(|it| mail.ctype.mimetype.starts_with(it));
    let part = first("text/plain").or_else(|| first("text/html")).or(bare.then_some(mail));
    let Some(part) = part else { return Ok(String::new()) };
    let body = match part.ctype.params.contains_key("charset") {
        true => part.get_body()?,
        false => text::decode(&part.get_body_raw()?, None).into_owned(),
    };
    Ok(if part.ctype.mimetype == "text/html" { html::plain(&body, false) } else { body })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn headers_and_attachments_stay_out() {
        let mail = "From: a@example.org\nNewsgroups: sci.optics\nSubject: =?utf-8?q?Caf=C3=A9?=\n\
            Content-Type: multipart/mixed; boundary=b\n\n--b\nContent-Disposition: attachment\n\n\
            grades\n--b\nContent-Type: text/html\n\n<p>Lenses</p>\n--b--\n";
        assert!(is_message(mail.as_bytes()));
        let pages = read(mail.as_bytes()).unwrap();
        assert_eq!(pages, [Page { title: "Café".into(), text: "Lenses".into() }]);
    }

    #[test]
    fn a_mailbox_splits_only_where_a_message_starts() {
        let one = "From a Mon\nFrom: a@example.org\nSubject: Rays\n\nText.\nFrom here on.\n\n";
        let pages = read(one.repeat(2).as_bytes()).unwrap();
        assert_eq!(pages.len(), 2);
        assert_eq!(pages[1].text.trim(), "Text.\nFrom here on.");
    }

    #[test]
    fn a_syllabus_with_a_subject_line_is_not_a_message() {
        assert!(!is_message(b"Subject: Physics\nDate: Autumn\n\nLenses."));
    }
}
