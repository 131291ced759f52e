use hexatlas::atlas::query::{FacetValues, Piece};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

fn found(atlas: &Atlas, query: &str) -> Vec<String> {
    atlas.search(query, ALL, 1000).unwrap().hits.into_iter().map(|hit| hit.entry.id).collect()
}

fn bracketed(pieces: &[Piece]) -> String {
    pieces
        .iter()
        .map(|it| if it.marked { format!("[{}]", it.text) } else { it.text.clone() })
        .collect()
}

#[test]
fn a_code_is_found_however_it_is_typed() {
    for query in ["CS 320", "cs320", "cs-320", " Cs.320 ", "ＣＳ　３２０"] {
        assert_eq!(found(&SAMPLE, query), ["CS 320"], "{query}");
    }
    assert!(found(&SAMPLE, "320").contains(&"EE 320".into()));
    assert!(found(&SAMPLE, "ma 2").iter().take(5).all(|id| id.starts_with("MA 2")));
    let atlas = sample_with([document("014003", "Statistics", "Probability and samples.")]);
    assert_eq!(found(&atlas, "14003"), ["014003"]);
}

#[test]
fn every_title_finds_its_course_first() {
    for document in &COURSES.documents {
        let hits = SAMPLE.search(&document.title, ALL, 1).unwrap().hits;
        assert_eq!(hits[0].entry.title, document.title);
    }
}

#[test]
fn no_keystroke_of_a_word_loses_its_course() {
    let atlas =
        sample_with([document("X 1", "Sundries", "Generalizations of Schrödinger's zither.")]);
    for word in ["generalizations", "schrodinger", "Schrödinger", "zither"] {
        for (end, _) in word.char_indices().skip(2).chain([(word.len(), ' ')]) {
            assert!(found(&atlas, &word[..end]).contains(&"X 1".into()), "{}", &word[..end]);
        }
    }
    assert_eq!(found(&atlas, "zither"), ["X 1"]);
}

#[test]
fn all_words_must_match_unless_no_course_has_them_all() {
    let both = SAMPLE.search("quantum algorithms ", ALL, 5).unwrap();
    assert!(!both.partial && !both.hits.is_empty());
    assert!(both.documents.len() < found(&SAMPLE, "quantum ").len());
    let either = SAMPLE.search("quantum xylophones", ALL, 5).unwrap();
    assert!(either.partial);
    assert_eq!(either.documents.len(), found(&SAMPLE, "quantum ").len());
    for nothing in ["", "  ", "?!", "xylophones"] {
        assert!(found(&SAMPLE, nothing).is_empty());
    }
}

#[test]
fn a_last_stop_word_rules_nothing_out() {
    assert_eq!(found(&SAMPLE, "entropy of").len(), found(&SAMPLE, "entropy ").len());
}

#[test]
fn matches_are_marked_in_titles_and_snippets() {
    let marked = SAMPLE.highlight("Logical Circuits 2, part 22", "circuit 2 logi").unwrap();
    assert_eq!(bracketed(&marked), "[Logical] [Circuits] [2], part 22");
    let snippet = bracketed(&SAMPLE.snippet(course("CS 105"), "debate").unwrap());
    assert!(snippet.starts_with('…') && snippet.contains("public [debate] on"), "{snippet}");
}

#[test]
fn ideographs_match_inside_a_compound() {
    let atlas = sample_with([document("J 1", "応用量子力学", "波動関数を学ぶ。")]);
    let hits = atlas.search("量子力学", ALL, 5).unwrap().hits;
    assert_eq!(bracketed(&hits[0].title), "応用[量子力学]");
    assert_eq!(found(&atlas, "波"), ["J 1"]);
}

#[test]
fn a_filter_narrows_by_label_and_by_any_value_of_each_facet() {
    let term = FacetValues { name: "term".into(), values: vec!["Spring".into()] };
    let filter = Filter { facets: vec![term], ..only("Physics") };
    let fits = |it: &Document| it.label == "Physics" && it.facets[1].contains(&"Spring".into());
    let expected: Vec<bool> = COURSES.documents.iter().map(fits).collect();
    assert_eq!(SAMPLE.allowed(&filter).unwrap(), expected);
    let results = SAMPLE.search("quantum", &filter, 100).unwrap();
    assert!(!results.hits.is_empty() && results.documents.iter().all(|it| expected[it.index()]));
    let error = SAMPLE.allowed(&only("Fisics")).unwrap_err().to_string();
    assert!(error.contains("Fisics") && error.contains("Physics"), "{error}");
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn whatever_is_typed_the_pieces_make_up_the_text(
        text in "(logic|Design|量子|力|אלגברה|é|İ|[0-9]|[ .,+#\"-]|\\PC){0,30}",
        query in "(logi|design|量子|é|İ|[0-9]|[ .+]|\\PC){0,6}",
    ) {
        let pieces = SAMPLE.highlight(&text, &query).unwrap();
        prop_assert_eq!(&pieces.iter().map(|it| it.text.as_str()).collect::<String>(), &text);
        let results = SAMPLE.search(&query, ALL, usize::MAX).unwrap();
        prop_assert_eq!(results.hits.len(), results.documents.len());
        prop_assert!(SAMPLE.complete(&query, 3).unwrap().len() <= 3);
    }
}

#[test]
fn a_mistyped_word_gets_a_suggestion_and_a_known_one_none() {
    let suggestion = |query| SAMPLE.search(query, &Filter::default(), 1).unwrap().suggestion;
    assert_eq!(suggestion("machne lerning").as_deref(), Some("machine learning"));
    assert_eq!(suggestion("Linear algerba 2").as_deref(), Some("Linear algebra 2"));
    assert_eq!(
        [suggestion("algebra"), suggestion("algeb"), suggestion("zzzzzz")],
        [None, None, None]
    );
}

#[test]
fn an_acronym_outranks_the_words_that_start_like_it() {
    let mut courses = COURSES.clone();
    courses.documents.push(document("X 1", "Airport Planning", "Airports, airlines and aircraft."));
    courses.documents.push(document("X 2", "Agents", "Search, planning and games in AI."));
    let found = build(&courses).search("ai", &Filter::default(), 200).unwrap().hits;
    let rank = |id| found.iter().position(|hit| hit.entry.id == id).unwrap();
    assert!(rank("X 2") < rank("X 1"));
}
