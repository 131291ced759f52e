//! `build` replaces its own output whole or not at all, and touches nothing else.

use std::fs;
use std::process::Stdio;

use crate::workspace::{SAMPLE, Workspace};

#[test]
fn a_rebuild_clears_its_earlier_files_and_keeps_all_others() {
    let here = Workspace::new();
    for folder in ["site", "fresh"] {
        here.write(&format!("{folder}/CNAME"), "example.org");
        here.write(&format!("{folder}/hexatlas/notes.0123456789abcdef.bin"), "mine");
    }
    here.run(&["build", SAMPLE, "-o", "site"]);
    here.run(&["build", SAMPLE, "--seed", "1", "-o", "site"]);
    here.run(&["build", SAMPLE, "--seed", "1", "-o", "fresh"]);
    assert!(here.files("site") == here.files("fresh"));
    assert_eq!(here.read("site/hexatlas/notes.0123456789abcdef.bin"), b"mine");
}

#[test]
fn a_file_that_it_did_not_write_is_never_overwritten() {
    let here = Workspace::new();
    for (file, output) in
        [("site/index.html", "site"), ("a.html", "a.html"), ("a.atlas", "a.atlas"), ("a", "a")]
    {
        here.write(file, "mine");
        here.refuses(&["build", SAMPLE, "-o", output], &[output]);
        assert_eq!(here.read(file), b"mine");
    }
}

#[test]
fn a_page_that_the_owner_edited_is_kept() {
    let here = Workspace::new();
    here.run(&["build", SAMPLE, "-o", "site"]);
    let page = String::from_utf8(here.read("site/index.html")).unwrap();
    here.write("site/index.html", page.replace("<title>", "<title>Our "));
    let before = here.files("site");
    here.refuses(&["build", SAMPLE, "--seed", "1", "-o", "site"], &["index.html", "left alone"]);
    assert!(here.files("site") == before);
}

#[test]
fn two_builds_share_no_file_name_with_different_contents_but_the_page() {
    let here = Workspace::new();
    here.run(&["build", SAMPLE, "-o", "a"]);
    here.run(&["build", SAMPLE, "--seed", "1", "--show", "level", "-o", "b"]);
    let b = here.files("b");
    let differs = |(name, bytes): &(String, Vec<u8>)| b.get(name).is_some_and(|it| it != bytes);
    let changed: Vec<String> = here.files("a").into_iter().filter(differs).map(|it| it.0).collect();
    assert_eq!(changed, ["index.html"]);
}

#[cfg(unix)]
#[test]
fn a_full_disk_leaves_the_earlier_output_as_it_was() {
    let here = Workspace::new();
    for output in ["out/site", "out/map.html", "out/map.atlas"] {
        here.run(&["build", SAMPLE, "-o", output]);
        let before = here.files("out");
        // A limit on file size fails a write as a full disk does.
        let limited = std::process::Command::new("sh")
            .args(["-c", "trap '' XFSZ; ulimit -f 4; exec \"$@\"", "sh", crate::workspace::BINARY])
            .args(["build", SAMPLE, "--seed", "1", "-o"])
            .arg(here.path(output))
            .output()
            .unwrap();
        assert!(String::from_utf8_lossy(&limited.stderr).contains("cannot write"));
        assert!(here.files("out") == before);
    }
}

#[test]
fn a_build_killed_while_it_writes_leaves_a_whole_site() {
    let here = Workspace::new();
    let rebuild = |output| ["build", SAMPLE, "--seed", "1", "--show", "level", "-o", output];
    here.run(&rebuild("new"));
    here.run(&["build", SAMPLE, "-o", "old"]);
    let whole = [here.export("old"), here.export("new")];
    let count = || fs::read_dir(here.path("site/hexatlas")).unwrap().count();
    for written in 1..=6 {
        here.run(&["build", SAMPLE, "-o", "site"]);
        assert!(here.files("site") == here.files("old"), "the last kill left files behind");
        let before = count();
        let mut child = here.command(&rebuild("site")).stderr(Stdio::null()).spawn().unwrap();
        while count() < before + written && child.try_wait().unwrap().is_none() {}
        child.kill().unwrap();
        child.wait().unwrap();
        assert!(whole.contains(&here.export("site")));
    }
}

#[cfg(unix)]
#[test]
fn a_rebuild_keeps_the_permissions_that_the_owner_set() {
    use std::os::unix::fs::PermissionsExt;

    let here = Workspace::new();
    let paths = || here.files("out").into_keys().map(|name| here.path(&format!("out/{name}")));
    for seed in ["0", "1"] {
        for output in ["out/site", "out/map.html"] {
            here.run(&["build", SAMPLE, "--seed", seed, "-o", output]);
        }
        if seed == "0" {
            paths()
                .for_each(|it| fs::set_permissions(it, fs::Permissions::from_mode(0o600)).unwrap());
        }
    }
    for path in paths() {
        assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o600, "{path:?}");
    }
}

#[test]
fn a_site_whose_line_ends_git_changed_is_rebuilt() {
    let here = Workspace::new();
    here.run(&["build", SAMPLE, "-o", "site"]);
    for (name, bytes) in here.files("site").into_iter().filter(|it| !it.1.contains(&0)) {
        let Ok(text) = String::from_utf8(bytes) else { continue };
        here.write(&format!("site/{name}"), text.replace('\n', "\r\n"));
    }
    let before = here.export("site");
    here.run(&["build", SAMPLE, "--seed", "1", "-o", "site"]);
    assert_ne!(here.export("site"), before);
}
