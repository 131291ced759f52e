//! What a folder on the command line gives.

#![cfg(unix)]

use std::os::unix::fs::symlink;

use crate::workspace::Workspace;

#[test]
fn a_symbolic_link_is_followed_only_to_what_was_named() {
    let here = Workspace::new();
    here.write("texts/optics.txt", "Optics\n\nLenses and mirrors.");
    here.write("private/marks.txt", "Marks\n\nSECRET");
    for (target, link) in [
        ("../private/marks.txt", "file.txt"),
        ("../private", "folder"),
        ("optics.txt", "inner.txt"),
    ] {
        symlink(target, here.path(&format!("texts/{link}"))).unwrap();
    }
    let found = here.run(&["inspect", "texts", "--json", "--all"]);
    assert!(!found.contains("SECRET") && found.contains("inner"), "{found}");
    assert_eq!(found.matches("a symbolic link that leads outside").count(), 2);
    assert!(here.run(&["inspect", "texts/file.txt", "--json", "--all"]).contains("SECRET"));
}
