use super::*;
use crate::site::{self, Reader, archive};

const SAMPLE: &[u8] = include_bytes!("../../www/sample/catalog.csv");
const READER: Reader = Reader { script: b"script", wasm: b"wasm" };

fn file(name: &str, bytes: impl Into<Vec<u8>>) -> Source {
    Source { name: name.into(), bytes: bytes.into() }
}

fn studio(files: Vec<Source>) -> Studio {
    Studio::new(Dropped::sort(files).unwrap()).unwrap()
}

/// The atlas, and whether it took training.
fn make(studio: &mut Studio, settings: &mut Settings, follows: bool) -> (Atlas, bool) {
    let mut trained = false;
    studio.read(&settings.input, &|_, read| read()).unwrap();
    let atlas = studio.make(settings, follows, |_, _| trained = true).unwrap().0.clone();
    (atlas, trained)
}

fn sample() -> (Studio, Settings, Atlas) {
    let mut studio = studio(vec![file("catalog.csv", SAMPLE)]);
    let mut settings = Settings::parse(b"input = { facet = 'term', show = 'credits' }").unwrap();
    let (atlas, _) = make(&mut studio, &mut settings, false);
    (studio, settings, atlas)
}

#[test]
fn new_wording_takes_no_training_and_gives_what_a_build_would() {
    let (mut first, mut settings, atlas) = sample();
    settings.map.heading = Some("Our courses".into());
    settings.map.noun = Some("thesis/theses".into());
    settings.map.region_names.insert(atlas.regions().all()[0].name.clone(), "Ours".into());
    let label = &atlas.catalog().label_names[0];
    settings.map.label_names.insert(label.clone(), format!("{label} and more"));
    let (reworded, trained) = make(&mut first, &mut settings, false);
    let (built, _) = make(&mut studio(vec![file("catalog.csv", SAMPLE)]), &mut settings, false);
    assert!(!trained);
    assert_eq!(reworded.regions().all()[0].name, "Ours");
    assert!(reworded.save() == built.save());
}

#[test]
fn labels_that_get_one_name_merge() {
    let (mut studio, mut settings, atlas) = sample();
    let labels = &atlas.catalog().label_names;
    settings.map.label_names.insert(labels[0].clone(), labels[1].clone());
    let (merged, _) = make(&mut studio, &mut settings, false);
    assert_eq!(merged.catalog().label_names.len(), labels.len() - 1);
    settings.map.label_names.clear();
    assert_eq!(make(&mut studio, &mut settings, false).0.catalog(), atlas.catalog());
}

#[test]
fn a_name_of_the_owners_outlives_the_word_that_named_its_region() {
    let (mut studio, mut settings, atlas) = sample();
    let generated = atlas.regions().all()[0].name.clone();
    settings.map.region_names.insert(generated.clone(), "Ours".into());
    settings.map.stop_words.push(generated);
    let (atlas, trained) = make(&mut studio, &mut settings, false);
    let ours = atlas.regions().all().iter().find(|it| it.name == "Ours").unwrap();
    assert!(trained);
    assert_eq!(settings.map.region_names[ours.generated_name.as_ref().unwrap()], "Ours");
}

#[test]
fn a_selection_gets_a_map_of_its_own() {
    let (mut studio, mut settings, atlas) = sample();
    settings.only = atlas.catalog().ids[100..160].to_vec();
    assert_eq!(make(&mut studio, &mut settings, false).0.catalog().ids, settings.only);
    settings.only = vec!["gone".into()];
    let error = studio.make(&mut settings, false, |_, _| ()).unwrap_err().to_string();
    assert!(error.contains("such as \"gone\""), "{error}");
}

#[test]
fn every_published_form_reopens_unchanged() {
    let (first, _, atlas) = sample();
    assert_eq!(
        atlas.collection().unwrap().documents.len(),
        first.import.unwrap().1.report.documents
    );
    let folder = site::folder(&atlas, READER).unwrap();
    let zip = archive::pack(&folder).unwrap();
    assert!(archive::is_untouched(&zip));
    for files in [
        vec![file("a.atlas", atlas.save().unwrap())],
        vec![file("a.html", site::single_file(&atlas, READER).unwrap())],
        vec![file("a.zip", zip)],
        folder.into_iter().map(|it| file(&format!("site/{}", it.path), it.bytes)).collect(),
    ] {
        let mut settings = Settings { map: atlas.options(), ..Default::default() };
        let (reopened, trained) = make(&mut studio(files), &mut settings, true);
        assert!(!trained && reopened.save() == atlas.save());
    }
}

#[test]
fn the_documents_of_an_atlas_make_the_same_atlas_again() {
    let (.., atlas) = sample();
    let again = Atlas::build(&atlas.collection().unwrap(), &atlas.options()).unwrap();
    assert!(again.save() == atlas.save());
}

#[test]
fn a_page_without_its_site_and_a_second_map_are_refused_by_name() {
    let (.., atlas) = sample();
    let error = |files| Dropped::sort(files).unwrap_err().to_string();
    let page = site::folder(&atlas, READER).unwrap().pop().unwrap();
    assert!(error(vec![file("index.html", page.bytes)]).starts_with("index.html: this is only"));
    let both = ["a.atlas", "b.atlas"].map(|name| file(name, atlas.save().unwrap()));
    assert!(error(both.into()).starts_with("a.atlas and b.atlas are both maps"));
}

#[test]
fn a_file_that_the_guard_declines_is_accounted_for() {
    let text = |n| file(&format!("texts/{n}.txt"), format!("Title {n}\n\nSome words, number {n}."));
    let mut studio = studio((0..4).map(text).collect());
    let guard =
        |name: &str, read: &mut dyn FnMut()| (name != "texts/2.txt").then(read).unwrap_or(());
    assert_eq!(studio.read(&Default::default(), &guard).unwrap().report.documents, 3);
    let account = studio.account().unwrap();
    let rows: Vec<_> = csv::Reader::from_reader(account.as_bytes()).records().flatten().collect();
    let reason = "the file is damaged; save or export it again";
    assert_eq!(rows, [csv::StringRecord::from(vec!["Left out", "texts/2.txt", reason])]);
}

#[test]
fn a_new_export_beside_the_old_map_starts_from_its_wording_and_fields() {
    let (mut first, mut settings, _) = sample();
    (settings.map.heading, settings.map.year) = (Some("Our courses".into()), Some("2027".into()));
    let old = make(&mut first, &mut settings, false).0.save().unwrap();
    let dropped = Dropped::sort(vec![file("catalog.csv", SAMPLE), file("old.atlas", old)]).unwrap();
    let Settings { input, map, .. } = dropped.starting_settings().unwrap();
    assert_eq!((input, map.heading, map.year), (settings.input, settings.map.heading, None));
}

#[test]
fn a_map_that_was_built_among_the_texts_is_not_one_of_them() {
    let (.., atlas) = sample();
    let page = file("texts/map.html", site::single_file(&atlas, READER).unwrap());
    let text = file("texts/a.txt", "Lenses");
    assert_eq!(Dropped::sort(vec![page, text.clone()]).unwrap().sources, [text]);
}
