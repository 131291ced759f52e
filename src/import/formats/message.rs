//! Mail and news messages, singly or in a mailbox. Only the subject and the body are read.

use mailparse::{DispositionType, MailHeaderMap, MailParseError, ParsedMail};

use super::html::{self, Markup};
use super::{Page, Result, text};
use crate::import::DocumentFault;

/// Whether `bytes` start with a block of headers that names a sender or a route.
pub fn is_message(bytes: &[u8]) -> bool {
    /// Signatures and routes can fill many kilobytes before the sender is named.
    const HEADER_BYTES: usize = 1_000_000;
    let start = &bytes[..bytes.len().min(HEADER_BYTES)];
    let end = line_end(start);
    let mut lines = without_mark(start).split(|&byte| byte == end).peekable();
    lines.next_if(|line| line.starts_with(b"From "));
    let headers = lines.take_while(|line| !matches!(*line, b"" | b"\r") && !is_postmark(line));
    let mut names = headers
        .map(|line| memchr::memchr(b':', line).map_or(&b" "[..], |at| &line[..at]))
        .peekable();
    let (mut has_origin, mut has_other) = (false, false);
    names.peek().is_some_and(|name| !name.contains(&b' '))
        && names.any(|name| {
            let is = |any: &[&str]| any.iter().any(|it| name.eq_ignore_ascii_case(it.as_bytes()));
            has_origin |= is(&["from", "newsgroups", "message-id", "received", "mime-version"]);
            has_other |= is(&["subject", "date", "to", "received"]);
            has_origin && has_other
        })
}

/// The byte that ends lines, which was a carriage return on old Macintoshes.
fn line_end(bytes: &[u8]) -> u8 {
    if memchr::memchr(b'\n', bytes).is_some() { b'\n' } else { b'\r' }
}

fn without_mark(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)
}

/// Whether `line` is what a mailbox puts before each message: "From", a sender, and a weekday and time.
fn is_postmark(line: &[u8]) -> bool {
    const DAYS: [&[u8]; 7] = [b"Mon", b"Tue", b"Wed", b"Thu", b"Fri", b"Sat", b"Sun"];
    let words = || line.split(u8::is_ascii_whitespace);
    line.starts_with(b"From ")
        && words().any(|it| DAYS.contains(&it))
        && words().any(|it| matches!(it, [.., b':', _, _, b':', _, _]))
}

/// Whether `bytes` start as a mailbox does, even if its first message is damaged.
pub fn is_mailbox(bytes: &[u8]) -> bool {
    let bytes = without_mark(bytes);
    bytes.starts_with(b"From ") && is_postmark(first_line(bytes))
}

fn first_line(bytes: &[u8]) -> &[u8] {
    &bytes[..memchr::memchr(b'\n', bytes).unwrap_or(bytes.len())]
}

/// The message, or each message of a mailbox, or why it is left out.
pub fn read(bytes: &[u8], with_drafts: bool) -> Vec<Result<Page>> {
    if line_end(bytes) == b'\r' && bytes.contains(&b'\r') {
        let bytes = Vec::from_iter(bytes.iter().map(|&it| if it == b'\r' { b'\n' } else { it }));
        return read(&bytes, with_drafts);
    }
    let bytes = without_mark(bytes);
    let mut starts = vec![0];
    if bytes.starts_with(b"From ") {
        let separators = memchr::memmem::find_iter(bytes, b"\nFrom ").map(|at| at + 1);
        let separators = Vec::from_iter(separators.chain([bytes.len()]));
        let is_start = |part: &[u8]| is_mailbox(part) || is_message(part);
        starts.extend(
            separators
                .array_windows()
                .filter(|&&[at, end]| is_start(&bytes[at..end]))
                .map(|it| it[0]),
        );
    }
    starts.push(bytes.len());
    let with_drafts = with_drafts && starts.len() == 2;
    starts
        .array_windows()
        .map(|&[start, end]| Ok(message(&bytes[start..end], with_drafts)?))
        .collect()
}

fn damaged(error: MailParseError) -> DocumentFault {
    DocumentFault::DamagedMessage { cause: error.to_string() }
}

fn message(bytes: &[u8], with_drafts: bool) -> std::result::Result<Page, DocumentFault> {
    let mail = mailparse::parse_mail(bytes).map_err(damaged)?;
    if let Some(reason) = withheld(&mail).filter(|_| !with_drafts) {
        return Err(reason);
    }
    let mut attachments = 0;
    let mut page = body(&mail, &mut attachments)
        .map(read_part)
        .transpose()
        .map_err(damaged)?
        .unwrap_or_default();
    page.title = mail.headers.get_first_value("Subject").unwrap_or_default();
    page.omissions
        .extend((attachments > 0).then_some(DocumentFault::Attachments { count: attachments }));
    Ok(page)
}

/// Whether a mail program has marked the message as deleted or as a draft.
fn withheld(mail: &ParsedMail) -> Option<DocumentFault> {
    let marks =
        mail.headers.iter().filter(|it| matches!(it.get_key_raw(), [b'X' | b'x', b'-', ..]));
    marks.into_iter().find_map(|header| {
        let has_bit = |bit: u32| {
            let value = header.get_value();
            // Evolution writes the flags after the message's number.
            let flags = value.split(' ').next().and_then(|it| it.rsplit('-').next());
            flags.and_then(|it| u32::from_str_radix(it, 16).ok()).is_some_and(|it| it & bit != 0)
        };
        let has_label =
            |labels: &[&str]| header.get_value().split(',').any(|it| labels.contains(&it.trim()));
        let has_flag = |flag| {
            let flags = header.get_value();
            flags.contains(flag) && !flags.contains(char::is_lowercase)
        };
        let (is_deleted, is_draft) = match &*header.get_key_ref().to_ascii_lowercase() {
            "x-mozilla-status" => (has_bit(0x8), false),
            "x-mozilla-status2" => (has_bit(0x20_0000), false),
            "x-evolution" => (has_bit(0x2), has_bit(0x4)),
            "x-status" => (has_flag('D'), has_flag('T')),
            "x-gmail-labels" => {
                (has_label(&["Trash", "Bin", "Spam"]), has_label(&["Draft", "Drafts"]))
            }
            "x-unsent" => (false, has_bit(0x1)),
            "x-mozilla-draft-info" => (false, true),
            _ => return None,
        };
        is_deleted.then_some(DocumentFault::Deleted).or(is_draft.then_some(DocumentFault::Draft))
    })
}

/// The part that a mail program shows as the text. Anything with a file's name is an attachment,
/// even if it is shown inline, and so is all inside it.
fn body<'a>(part: &'a ParsedMail<'a>, attachments: &mut usize) -> Option<&'a ParsedMail<'a>> {
    let (kind, disposition) = (&*part.ctype.mimetype, part.get_content_disposition());
    let keys = disposition.params.keys().chain(part.ctype.params.keys());
    let is_file = disposition.disposition != DispositionType::Inline
        || keys.into_iter().any(|it| it.starts_with("filename") || it.starts_with("name"));
    // Old messages say just `text`, or claim to have parts and have none.
    let has_lost_parts =
        || memchr::memmem::find_iter(part.raw_bytes, b"\nContent-Type").nth(1).is_some();
    let is_text = kind.starts_with("text")
        && !["text/calendar", "text/vcard", "text/x-vcard"].contains(&kind)
        || kind.starts_with("multipart") && !has_lost_parts();
    if is_file || part.subparts.is_empty() && !is_text {
        *attachments += 1;
        return None;
    }
    let texts = Vec::from_iter(part.subparts.iter().filter_map(|it| body(it, attachments)));
    let is_plain =
        |it: &&&ParsedMail| kind == "multipart/alternative" && it.ctype.mimetype == "text/plain";
    texts
        .iter()
        .find(is_plain)
        .or(texts.first())
        .copied()
        .or(part.subparts.is_empty().then_some(part))
}

fn read_part(part: &ParsedMail) -> std::result::Result<Page, MailParseError> {
    let text = match part.ctype.params.contains_key("charset") {
        true => part.get_body()?,
        false => text::decode(&part.get_body_raw()?, None).into_owned(),
    };
    Ok(match &*part.ctype.mimetype {
        "text/html" => html::untitled(&Markup::fragment(&text), false),
        _ => Page { text, ..Page::default() },
    })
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
        let omissions = vec![DocumentFault::Attachments { count: 1 }];
        let page = Page { title: "Café".into(), text: "Lenses".into(), omissions };
        assert_eq!(read(mail.as_bytes(), false), [Ok(page)]);
    }

    #[test]
    fn a_mailbox_splits_only_where_a_message_starts() {
        let one = "From a Mon\nFrom: a@example.org\nSubject: Rays\n\nText.\nFrom here on.\n\n";
        let pages = read(one.repeat(2).as_bytes(), false);
        assert_eq!(pages.len(), 2);
        assert_eq!(pages[1].as_ref().unwrap().text.trim(), "Text.\nFrom here on.");
    }

    #[test]
    fn a_syllabus_with_a_subject_line_is_not_a_message() {
        assert!(!is_message(b"Subject: Physics\nDate: Autumn\n\nLenses."));
    }
}
