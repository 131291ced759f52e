use super::*;

fn message(subject: &str, headers: &str, body: &str) -> String {
    let postmark = "From - Mon Jan  4 10:00:00 2027";
    format!("{postmark}\nFrom: a@example.org\nSubject: {subject}\n{headers}\n{body}\n\n")
}

#[test]
fn attachments_are_left_out_wherever_they_stand() {
    let text = "--b\nContent-Type: text/html\n\n<p>Lenses.\n";
    for attachment in [
        "Content-Disposition: inline; filename=marks.txt\n\nSECRET",
        "Content-Type: text/plain; name*=utf-8''marks.txt\n\nSECRET",
        "Content-Type: message/rfc822\n\nSubject: SECRET\n\nSECRET",
        "Content-Type: multipart/mixed; boundary=c\nContent-Disposition: attachment\n\n--c\n\nSECRET\n--c--",
    ] {
        let attachment = format!("--b\n{attachment}\n");
        for parts in [format!("{text}{attachment}--b--"), format!("{attachment}{text}--b--")] {
            let headers = "Content-Type: multipart/mixed; boundary=b\n";
            let import = read("a.eml", message("Optics", headers, &parts));
            assert_eq!(only(&import), ["Optics", "Lenses."]);
            assert_eq!(notes(&import.report.warnings), ["a.eml: an attachment is left out"]);
        }
    }
}

#[test]
fn deleted_draft_and_damaged_messages_are_skipped_alone() {
    for (header, reason) in [
        ("X-Mozilla-Status: 0009", "deleted"),
        ("X-Mozilla-Status2: 00200000", "deleted"),
        ("X-Status: AD", "deleted"),
        ("X-Evolution: 0000001a-0012", "deleted"),
        ("X-Gmail-Labels: Opened,Trash", "deleted"),
        ("X-Gmail-Labels: Drafts", "a draft"),
        ("X-Unsent: 1", "a draft"),
        ("Content-Transfer-Encoding: base64", "the message is damaged"),
    ] {
        let mailbox = message("SECRET", &format!("{header}\n"), "SECRET ___")
            + &message("Optics", "X-Mozilla-Status: 0001\n", "Lenses.");
        let import = read("a.mbox", mailbox);
        assert_eq!(rows(&import), [["a/2", "Optics", "Lenses."]]);
        let skipped = notes(&import.report.skipped);
        assert!(skipped[0].starts_with(&format!("a.mbox, message 1: {reason}")), "{skipped:?}");
    }
}

#[test]
fn a_long_route_is_still_a_header() {
    let route = "Received-SPF: pass SECRET\n".repeat(2000);
    let mail = format!("{route}From: a@example.org\nSubject: Optics\n\nLenses.");
    assert_eq!(only(&read("a.eml", mail)), ["Optics", "Lenses."]);
}

#[test]
fn lines_may_end_in_carriage_returns() {
    let mail = "From: SECRET@example.org\rSubject: Optics\r\rLenses.\r";
    assert_eq!(only(&read("a.eml", mail)), ["Optics", "Lenses."]);
}
