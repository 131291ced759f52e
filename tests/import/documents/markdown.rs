use super::*;

const OPTICS: &str = "# Optics\n\nLenses.";

#[test]
fn marks_addresses_and_comments_go() {
    let text = "# Optics\n\n**Lenses** %%SECRET%%and [mirrors](https://example.org).\n\n\
        {% comment %}\nSECRET\n{% endcomment %}<!-- SECRET -->\n\n- `a<b` `5 %% 2 %% 1`\n";
    assert_eq!(only(&read("a.md", text)), ["Optics", "Lenses and mirrors.\n\na<b 5 %% 2 %% 1"]);
}

#[test]
fn front_matter_gives_the_title_and_nothing_else() {
    for block in [
        "---\nstaff: SECRET\ntitle: \"Optics: rays\"\n---",
        "---\ntitle: >-\n  Optics:\n  rays\ndraft: false\n---",
        "\n---\r\n\r\ntitle: Optics: rays\r\nseo:\r\n  title: SECRET\r\n  hidden: true\r\n...",
        "---\rtitle: 'Optics: rays'\rstaff: SECRET\r---",
        "+++\ntitle = 'Optics: rays' # SECRET\n[extra]\ntitle = 'SECRET'\n+++",
    ] {
        assert_eq!(only(&read("a.md", format!("{block}\nLenses."))), ["Optics: rays", "Lenses."]);
    }
}

#[test]
fn a_draft_is_read_only_when_it_alone_is_named() {
    for block in [
        "---\ndraft: true\n---",
        "---\ntitle: [oops\npublished: No # not yet\n---",
        "---\nStatus: 'Draft'\n---",
        "+++\ndraft = true\n+++",
    ] {
        let draft = format!("{block}\n# Lasers\n\nBeams.");
        for [optics, lasers] in [["in/a.md", "in/b.md"], ["a.md", "b.md"]] {
            let import = folder(&[(optics, OPTICS), (lasers, &draft)]);
            assert_eq!(only(&import), ["Optics", "Lenses."]);
            let expected = format!("{lasers}: a draft, which is not published");
            assert_eq!(notes(&import.report.skipped), [expected]);
        }
        assert!(only(&read("b.md", draft))[1].contains("Beams."));
    }
}

#[test]
fn backups_and_folders_of_drafts_are_left_out_and_reported() {
    for name in [
        "a.md~",
        "in/a.md~",
        "in/a.md.BAK",
        "in/a.bak.md",
        "in/#a.md#",
        "in/a.md.orig",
        "in/a.md.~1~",
        "in/a.md.save.1",
        "in/_drafts/b.md",
        "in/Trash",
        "in/Drafts.mbox",
        "in/cur/17.host:2,ST",
    ] {
        let import = folder(&[("in/a.md", OPTICS), ("logo.png", ""), (name, "SECRET")]);
        assert_eq!(only(&import), ["Optics", "Lenses."], "{name}");
        assert!(import.report.unread.iter().any(|it| it.place == name), "{name}");
    }
    for name in ["a.txt.bak", "drafts/a.txt", "in/6.042", "in/old/a.txt", "in/Drafts.md"] {
        assert_eq!(only(&folder(&[(name, "Lenses.")]))[1], "Lenses.");
    }
}
