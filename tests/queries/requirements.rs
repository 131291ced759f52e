use serde_json::json;

use super::*;

/// A catalog whose courses have these ids and these further fields.
fn catalog(courses: serde_json::Value, options: &import::Options) -> import::Import {
    let described = courses.as_array().unwrap().iter().zip(&COURSES.documents);
    let records = described.map(|(course, sample)| {
        let mut record = json!({"title": sample.title, "description": sample.text});
        record.as_object_mut().unwrap().extend(course.as_object().unwrap().clone());
        record
    });
    import::read_records(records.collect(), options).unwrap()
}

#[test]
fn rules_come_from_nested_json_and_html_lists_and_survive_the_atlas() {
    let courses = json!([
        {"id": "CS 101"},
        {"id": "CS 102", "antirequisites": "CS 101"},
        {"id": "CS 103", "corequisites": "CS 101 or CS 102"},
        {"id": "CS 201", "prerequisites": {"and": ["CS 103", {"or": ["CS 101", "CS 999"]}]}},
        {"id": "CS 202", "prerequisites":
            "<ul><li>2 of<ul><li>CS101</li><li>CS102</li><li>CS103</li></ul></li><li>An essay</li></ul>"},
    ]);
    let atlas = build(&catalog(courses, &Default::default()).collection);
    let rules = |at| json!(atlas.rules(DocId(at)).unwrap());
    assert_eq!(rules(0)["requirement"], json!(null));
    assert_eq!(rules(1)["excludes"], json!(["CS 101"]));
    assert_eq!(rules(2)["corequisite"], json!({"any": ["CS 101", "CS 102"]}));
    assert_eq!(
        rules(3)["requirement"],
        json!({"all": ["CS 103", {"any": ["CS 101", {"other": "CS 999", "unlisted": true}]}]})
    );
    assert_eq!(
        rules(4)["requirement"],
        json!({"all": [{"atLeast": 2, "of": ["CS 101", "CS 102", "CS 103"]}, {"other": "An essay"}]})
    );
}

#[test]
fn the_owner_learns_of_phrases_dead_codes_and_circles_and_can_tie_a_phrase() {
    let courses = json!([
        {"id": "CS 101", "prerequisites": "CS 102"},
        {"id": "CS 102", "prerequisites": "CS 101 or CS 999"},
        {"id": "CS 201", "prerequisites": "Calculus (core) or consent"},
        {"id": "CS 202", "prerequisites": "(Calculus (core), Biology (core)) or consent"},
        {"id": "CS 203", "prerequisites": "CS 101, Calculus (core) or consent"},
    ]);
    let findings = catalog(courses.clone(), &Default::default()).report.requirements;
    assert_eq!(
        json!(findings),
        json!({
            "phrases": [{"words": "Calculus (core)", "courses": ["CS 201", "CS 202", "CS 203"]}],
            "unlisted": [{"words": "CS 999", "courses": ["CS 102"]}],
            "cycles": [["CS 101", "CS 102"]],
            "ambiguous": [],
        })
    );
    let phrases = [("Calculus (core)".into(), "CS 102".into())].into();
    let tied = catalog(courses, &import::Options { phrases, ..Default::default() });
    assert_eq!(tied.collection.documents[2].requires, [DocId(1)]);
    assert_eq!(tied.report.requirements.phrases, []);
}

#[test]
fn search_puts_the_code_as_typed_first_and_knows_former_ones() {
    let courses = json!([
        {"id": "10.50"},
        {"id": "1.050"},
        {"id": "18.061", "title": "Linear Algebra"},
        {"id": "18.06", "title": "Matrices"},
        {"id": "6.1210", "oldNumber": "6.006"},
    ]);
    let options = import::Options { former_ids: Some("oldNumber".into()), ..Default::default() };
    let atlas = build(&catalog(courses, &options).collection);
    let first = |query| atlas.search(query, ALL, 1).unwrap().hits[0].entry.id.clone();
    for (query, id) in [
        ("1.050", "1.050"),
        ("10.50", "10.50"),
        ("18.06 linear algebra", "18.06"),
        ("6.006", "6.1210"),
    ] {
        assert_eq!(first(query), id, "{query}");
    }
}
