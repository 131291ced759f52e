//! What is open to a student, plans, transcripts and suggestions, on a small catalog.

use std::sync::LazyLock;

use hexatlas::courses::Requirement::{self, *};
use hexatlas::courses::planning::{CourseState, OutlineLine, Plan, PlanOptions};
use hexatlas::ids::DocId;
use hexatlas::{Atlas, Collection, Document};

use super::{ALL, Filter, build, document};

/// Each course's id, title, text and terms.
const COURSES: [[&str; 4]; 14] = [
    ["MA 101", "Calculus 1", "Limits, derivatives and integrals of functions.", "Fall"],
    ["MA 105", "Calculus for Business", "Limits, derivatives and integrals for markets.", "Fall"],
    ["MA 102", "Calculus 2", "Integrals, series and polar functions.", "Spring"],
    ["MA 201", "Differential Equations", "Linear equations, series and oscillation.", "Fall"],
    ["MA 210", "Probability", "Random variables, expectation and integrals.", "Fall Spring"],
    ["ST 210", "Probability", "Random variables, expectation and integrals.", "Fall Spring"],
    ["MA 220", "Statistics", "Random samples, estimation and tests of markets.", "Spring"],
    ["PH 101", "Mechanics", "Forces, energy and oscillation.", "Fall"],
    ["PH 111", "Mechanics Laboratory", "Measuring forces and energy.", "Fall"],
    ["PH 301", "Statistical Physics", "Random particles, energy and entropy.", "Spring"],
    ["PH 401", "Entropy Seminar", "Readings on entropy and particles.", "Fall"],
    ["EC 250D1", "Markets", "Prices, markets and estimation of demand.", "Fall"],
    ["EC 250D2", "Markets", "Prices, markets and estimation of demand.", "Spring"],
    ["EC 300", "Demand", "Linear models of prices and demand.", "Fall"],
];

fn number(id: &str) -> DocId {
    DocId::at(COURSES.iter().position(|it| it[0] == id).unwrap())
}

fn numbers(ids: &str) -> Vec<DocId> {
    ids.split(", ").filter(|it| !it.is_empty()).map(number).collect()
}

fn id(course: DocId) -> &'static str {
    COURSES[course.index()][0]
}

static CATALOG: LazyLock<Atlas> = LazyLock::new(|| {
    let course = |[id, title, text, terms]: [&str; 4]| Document {
        facets: vec![terms.split(' ').map(String::from).collect()],
        ..document(id, title, text)
    };
    let mut documents = COURSES.map(course);
    let c = |id| Course(number(id));
    let trees: [(_, Requirement); 9] = [
        ("MA 102", Any(vec![c("MA 101"), c("MA 105")])),
        ("MA 201", c("MA 102")),
        ("MA 210", c("MA 102")),
        ("ST 210", c("MA 102")),
        ("MA 220", All(vec![c("MA 101"), Other("a mark of 60".into())])),
        ("PH 301", All(vec![c("PH 101"), Any(vec![c("MA 210"), c("MA 201")])])),
        ("PH 401", Any(vec![c("PH 301"), Other("permission".into())])),
        ("EC 250D2", c("EC 250D1")),
        ("EC 300", All(vec![c("EC 250D2"), Unlisted("EC 199".into())])),
    ];
    for (id, tree) in trees {
        documents[number(id).index()].requires = tree.courses().collect();
        documents[number(id).index()].rules.prerequisites = Some(tree);
    }
    for (id, other) in [("PH 101", "PH 111"), ("PH 111", "PH 101")] {
        documents[number(id).index()].rules.corequisites = Some(c(other));
    }
    documents[number("MA 105").index()].rules.exclusions = numbers("MA 101");
    // The catalog contradicts itself here, and the prerequisite wins.
    documents[number("MA 201").index()].rules.exclusions = numbers("MA 102");
    documents[number("ST 210").index()].same_as = Some(number("MA 210"));
    documents[number("EC 250D2").index()].same_as = Some(number("EC 250D1"));
    let facets = vec!["terms".into()];
    build(&Collection { documents: documents.into(), facets, ..Default::default() })
});

fn plan(targets: &str, taken: &str, options: PlanOptions) -> Plan {
    CATALOG.plan(&numbers(targets), &numbers(taken), &options).unwrap().unwrap()
}

fn terms(plan: &Plan) -> Vec<String> {
    let terms = plan.terms.iter().map(|term| {
        let mut ids: Vec<_> = term.steps.iter().map(|it| id(it.course)).collect();
        ids.sort_unstable();
        format!("{}: {}", term.name, ids.join(", "))
    });
    terms.collect()
}

#[test]
fn each_course_has_a_state_and_says_what_stands_in_the_way() {
    use CourseState::*;
    let standings = CATALOG.standings(&numbers("MA 101")).unwrap().unwrap();
    for (course, state, obstacle) in [
        ("MA 101", Taken, ""),
        ("MA 102", Open, ""),
        ("MA 105", Excluded, "MA 101"),
        ("MA 201", OneAway, "MA 102"),
        ("MA 220", Conditional, "a mark of 60"),
        ("PH 101", Conditional, "PH 111 (before or alongside)"),
        ("PH 301", Later, "PH 101 and (MA 210 or MA 201)"),
        ("PH 401", Conditional, "PH 301 or permission"),
        ("EC 300", Later, "EC 250D2; EC 199 (not in this catalog)"),
    ] {
        let at = number(course).index();
        assert_eq!(
            (standings.states[at], &*standings.obstacles[at]),
            (state, obstacle),
            "{course}"
        );
    }
    assert_eq!(standings.following, numbers("MA 102, MA 220"));
    let later = CATALOG.standings(&numbers("MA 102")).unwrap().unwrap();
    assert_eq!(later.states[number("MA 201").index()], Open);
}

#[test]
fn a_cross_listing_counts_as_the_course_and_a_first_part_does_not() {
    let states = CATALOG.standings(&numbers("ST 210, PH 101, EC 250D1")).unwrap().unwrap().states;
    let state = |id| states[number(id).index()];
    assert_eq!([state("PH 301"), state("EC 250D2")], [CourseState::Open; 2]);
    assert_eq!([state("MA 210"), state("EC 300")], [CourseState::Excluded, CourseState::OneAway]);
}

#[test]
fn a_plan_keeps_to_terms_and_corequisites_and_asks_no_permission_where_courses_will_do() {
    assert_eq!(
        terms(&plan("PH 401", "MA 102", PlanOptions::default())),
        ["Fall, year 1: MA 210, PH 101, PH 111", "Spring, year 1: PH 301", "Fall, year 2: PH 401"]
    );
    let slowly = PlanOptions { start: Some("Spring".into()), per_term: Some(1), swaps: vec![] };
    assert_eq!(
        terms(&plan("PH 301", "MA 102", slowly)),
        ["Spring, year 1: MA 210", "Fall, year 2: PH 101, PH 111", "Spring, year 2: PH 301"]
    );
    let never = PlanOptions { start: Some("Winter".into()), ..Default::default() };
    let error = CATALOG.plan(&[], &[], &never).unwrap_err().to_string();
    assert!(error.ends_with("choose from Fall, Spring"), "{error}");
}

#[test]
fn an_alternative_can_be_swapped_for_a_course_or_for_words() {
    let first = plan("PH 401", "MA 102", PlanOptions::default());
    let swapped = |term: usize, text: &str| {
        let other = &first.terms[term].steps[0].choices[0][1];
        assert_eq!(other.text, text);
        plan("PH 401", "MA 102", PlanOptions { swaps: other.swaps.clone(), ..Default::default() })
    };
    assert_eq!(terms(&swapped(1, "MA 201"))[0], "Fall, year 1: MA 201, PH 101, PH 111");
    let by_leave = swapped(2, "permission");
    assert_eq!(terms(&by_leave), ["Fall, year 1: PH 401"]);
    assert_eq!(by_leave.terms[0].steps[0].conditions, ["permission"]);
}

#[test]
fn a_target_that_cannot_be_planned_is_named_with_the_reason_and_downloaded_too() {
    let made = plan("MA 105, MA 220, MA 101", "MA 101", PlanOptions::default());
    assert_eq!(terms(&made), ["Fall, year 1: ", "Spring, year 1: MA 220"]);
    let csv = CATALOG.plan_csv(&made).unwrap();
    assert_eq!(
        csv.lines().take(4).collect::<Vec<_>>(),
        [
            "planned for,id,title,needed for,to check,terms,prerequisites,url",
            "\"Spring, year 1\",MA 220,Statistics,,a mark of 60,Spring,,",
            "Not planned,MA 105,Calculus for Business,,\"It is not open after MA 101, which you have taken.\",Fall,,",
            "Not planned,MA 101,Calculus 1,,You have taken it.,Fall,,",
        ]
    );
    assert!(csv.contains("The catalog has the last word."));
}

#[test]
fn an_outline_keeps_the_logic_and_its_chain_stops_at_what_is_taken() {
    let outline = CATALOG.outline(number("PH 301"), &numbers("MA 102")).unwrap().unwrap();
    let line = |id| OutlineLine::Course { course: number(id) };
    let lines = vec![line("MA 210"), line("MA 201")];
    assert_eq!(
        outline.prerequisites,
        [line("PH 101"), OutlineLine::Group { text: "One of".into(), lines }]
    );
    assert!(outline.chain.contains(&[number("MA 102"), number("MA 201")]));
    assert!(outline.chain.iter().all(|it| it[1] != number("MA 102")));
}

#[test]
fn a_transcript_gives_its_courses_and_doubts_those_that_were_not_passed() {
    let text = "Fall 2025\nMA 101  Calculus 1  3.00  F  0.00\nph101\tMechanics\t4\tW\n\
        Spring 2026\nMA-101 Calculus 1 3.00 B+\nEC 250 Markets A, MA 999 Magic A\nMA 102 F 2026";
    let transcript = CATALOG.transcript(text).unwrap();
    assert_eq!(
        Vec::from_iter(transcript.courses.iter().map(|it| (id(it.course), &*it.doubt))),
        [
            ("MA 101", ""),
            ("PH 101", "Your text says “W”"),
            ("EC 250D1", ""),
            ("EC 250D2", ""),
            ("MA 102", "")
        ]
    );
    assert_eq!(transcript.unlisted, ["MA 999"]);
}

#[test]
fn suggestions_lead_onward_and_list_a_cross_listed_course_once() {
    let suggested = CATALOG.suggestions(&[], &numbers("MA 102"), ALL, 20).unwrap();
    let ids = Vec::from_iter(suggested.iter().map(|it| &*it.entry.id));
    assert!(!ids.iter().any(|it| ["MA 101", "MA 105", "MA 102", "ST 210"].contains(it)), "{ids:?}");
    assert!(suggested[..2].iter().all(|it| it.reason == "Builds on Calculus 2"), "{suggested:?}");

    let filter = Filter { except: numbers("MA 201"), ..Filter::default() };
    let suggested = CATALOG.suggestions(&[], &numbers("MA 102"), &filter, 20).unwrap();
    assert!(suggested.iter().all(|it| it.entry.id != "MA 201"));
}

#[test]
fn a_collection_with_no_requirements_has_no_states_or_plans() {
    let documents = COURSES.map(|[id, title, text, _]| document(id, title, text)).into();
    let atlas = build(&Collection { documents, ..Default::default() });
    assert!(!atlas.overview().has_requirements && CATALOG.overview().has_requirements);
    assert_eq!(atlas.standings(&[]), Ok(None));
    assert_eq!(atlas.plan(&[DocId(0)], &[], &PlanOptions::default()), Ok(None));
}
