//! What release 0.1.0 wrote goes on working. Its files must never be made again.

use hexatlas::Atlas;

use crate::workspace::Workspace;

fn fixture(name: &str) -> String {
    format!("{}/tests/fixtures/0.1.0/{name}", env!("CARGO_MANIFEST_DIR"))
}

#[test]
fn every_form_opens_whole_and_can_be_followed() {
    let here = Workspace::new();
    let positions = csv::Reader::from_path(fixture("positions.csv")).unwrap().into_deserialize();
    let positions: Vec<Vec<String>> = positions.map(Result::unwrap).collect();
    let (catalog, settings) = (fixture("catalog.csv"), fixture("settings.toml"));
    for form in ["map.atlas", "map.html", "map.zip", "site"].map(fixture) {
        let exported = here.export(&form);
        assert!(exported.iter().map(|row| &row[..7]).eq(&positions), "{form}");

        here.run(&[
            "build",
            &catalog,
            "--settings",
            &settings,
            "--from",
            &form,
            "-o",
            "next.atlas",
        ]);
        let next = here.export("next.atlas");
        assert!(next.iter().map(|row| &row[0]).eq(positions.iter().map(|row| &row[0])));
        let is_near = |(new, old): &(&Vec<String>, &Vec<String>)| {
            let moved =
                |at: usize| new[at].parse::<f32>().unwrap() - old[at].parse::<f32>().unwrap();
            moved(5).hypot(moved(6)) < 1.5
        };
        assert!(10 * next.iter().zip(&positions).filter(is_near).count() >= 9 * next.len());
    }
}

#[test]
fn a_released_site_is_replaced_by_a_rebuild() {
    let here = Workspace::new();
    for (name, bytes) in here.files(&fixture("site")) {
        here.write(&format!("site/{name}"), bytes);
    }
    for output in ["site", "fresh"] {
        here.run(&["build", &fixture("catalog.csv"), "-o", output]);
    }
    assert!(here.files("site") == here.files("fresh"));
}

/// These fail if the first tokeniser, or a stemmer that it uses, comes to read a word differently.
#[test]
fn searches_find_what_they_found() {
    #[derive(serde::Deserialize)]
    struct Search {
        atlas: String,
        query: String,
        ids: Vec<String>,
    }
    let read = |name: &str| std::fs::read(fixture(name)).unwrap();
    let searches: Vec<Search> = serde_json::from_slice(&read("searches.json")).unwrap();
    for Search { atlas, query, ids } in searches {
        let atlas = Atlas::open(&read(&atlas)).unwrap();
        let hits = atlas.search(&query, &Default::default(), usize::MAX).unwrap().hits;
        let mut found = Vec::from_iter(hits.into_iter().map(|it| it.entry.id));
        found.sort();
        assert_eq!(found, ids, "{query}");
    }
}
