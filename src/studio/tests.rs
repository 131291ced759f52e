use std::ops::ControlFlow;

use super::*;
use crate::atlas::build::Progress;
use crate::error::{BuildError, Front};
use crate::import::{self, Import, Source};
use crate::pipeline::{Host, Pipeline};
use crate::settings::Settings;
use crate::site::{self, Reader, archive};
use crate::{Atlas, Collection, Error};

const SAMPLE: &[u8] = include_bytes!("../../www/sample/catalog.csv");
const READER: Reader = Reader { script: b"script", wasm: b"wasm" };

fn file(name: &str, bytes: impl Into<Vec<u8>>) -> Source {
    Source { name: name.into(), bytes: bytes.into() }
}

fn studio(files: Vec<Source>) -> Pipeline {
    Dropped::sort(files).unwrap().into_pipeline().unwrap().0
}

#[derive(Default)]
struct Page {
    stages: Vec<&'static str>,
    cancels: bool,
    declines: &'static str,
}

impl Host for Page {
    type Error = Box<dyn std::error::Error>;
    const FRONT: Front = Front::Page;

    fn read(
        &mut self,
        files: Vec<Source>,
        options: &import::Options,
    ) -> Result<Import, import::Error> {
        import::read_guarded(files, options, &|name, read| {
            (name != self.declines).then(read).unwrap_or(())
        })
    }

    fn progress(&mut self, _: &Collection, progress: Progress) -> ControlFlow<()> {
        self.stages.push(progress.stage());
        if self.cancels { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

/// The atlas, and whether it took training.
fn make(studio: &mut Pipeline, settings: &mut Settings) -> (Atlas, bool) {
    let mut page = Page::default();
    (studio.make(settings, &mut page).unwrap().atlas.clone(), !page.stages.is_empty())
}

fn sample() -> (Pipeline, Settings, Atlas) {
    let mut studio = studio(vec![file("catalog.csv", SAMPLE)]);
    let mut settings = Settings::parse(b"input = { facet = 'term', show = 'credits' }").unwrap();
    let (atlas, _) = make(&mut studio, &mut settings);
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
    let (reworded, trained) = make(&mut first, &mut settings);
    let (built, _) = make(&mut studio(vec![file("catalog.csv", SAMPLE)]), &mut settings);
    assert!(!trained);
    assert_eq!(reworded.regions().all()[0].name, "Ours");
    assert!(reworded.save() == built.save());
}

#[test]
fn labels_that_get_one_name_merge() {
    let (mut studio, mut settings, atlas) = sample();
    let labels = &atlas.catalog().label_names;
    settings.map.label_names.insert(labels[0].clone(), labels[1].clone());
    let (merged, _) = make(&mut studio, &mut settings);
    assert_eq!(merged.catalog().label_names.len(), labels.len() - 1);
    settings.map.label_names.clear();
    assert_eq!(make(&mut studio, &mut settings).0.catalog(), atlas.catalog());
}

#[test]
fn a_name_of_the_owners_stays_with_its_documents_when_its_word_is_ignored() {
    let members = |atlas: &Atlas, name: &str| -> Vec<_> {
        let is_in =
            |cell| atlas.regions().around(cell).any(|it| atlas.regions().get(it).name == name);
        atlas.catalog().documents().filter(|&it| atlas.entry(it).cell.is_some_and(is_in)).collect()
    };
    let (mut studio, mut settings, first) = sample();
    let coarsest = Vec::from_iter(first.regions().all().iter().filter(|it| it.level == 0));
    settings.map.region_names =
        coarsest.iter().map(|it| (it.name.clone(), format!("My {}", it.name))).collect();
    settings.map.stop_words.push(coarsest[0].name.clone());
    settings.map.seed = Some(3);
    let made = studio.make(&mut settings, &mut Page::default()).unwrap();
    let notices = serde_json::to_string(&made.notices).unwrap();
    let mut kept = 0;
    for region in &coarsest {
        let own = format!("My {}", region.name);
        let (before, now) = (members(&first, &region.name), members(made.atlas, &own));
        let shared = now.iter().filter(|it| before.contains(it)).count();
        let overlap = 2.0 * shared as f32 / (before.len() + now.len()) as f32;
        assert!(now.is_empty() || overlap > 0.4, "{own}: {overlap}");
        assert!(overlap > 0.65 || notices.contains(&own), "{own}: {overlap}");
        kept += usize::from(!now.is_empty());
    }
    assert!(2 * kept > coarsest.len());

    // Names that found no region wait, and all return with the first layout.
    (settings.map.stop_words, settings.map.seed) = (Vec::new(), None);
    let (again, _) = make(&mut studio, &mut settings);
    for region in coarsest {
        assert_eq!(members(&again, &format!("My {}", region.name)), members(&first, &region.name));
    }
}

#[test]
fn a_cancelled_build_stops_before_training_and_keeps_the_last_map() {
    let (mut studio, mut settings, atlas) = sample();
    settings.map.seed = Some(1);
    let mut page = Page { cancels: true, ..Page::default() };
    let error = studio.make(&mut settings, &mut page).unwrap_err();
    assert_eq!(error.downcast_ref(), Some(&Error::from(BuildError::Cancelled)));
    assert_eq!(page.stages, ["reading"]);
    assert!(studio.atlas().unwrap().save() == atlas.save());
}

#[test]
fn a_selection_gets_a_map_of_its_own() {
    let (mut studio, mut settings, atlas) = sample();
    settings.only = atlas.catalog().ids[100..160].to_vec();
    assert_eq!(make(&mut studio, &mut settings).0.catalog().ids, settings.only);
    settings.only = vec!["gone".into()];
    let error = studio.make(&mut settings, &mut Page::default()).unwrap_err().to_string();
    assert!(error.contains("such as \"gone\""), "{error}");
}

#[test]
fn every_published_form_reopens_unchanged() {
    let (first, _, atlas) = sample();
    assert_eq!(
        atlas.collection().unwrap().documents.len(),
        first.import().unwrap().report.documents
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
        let (mut studio, settings) = Dropped::sort(files).unwrap().into_pipeline().unwrap();
        let (reopened, trained) = make(&mut studio, &mut settings.unwrap());
        assert!(!trained && reopened.save() == atlas.save());
    }
}

#[test]
fn the_documents_of_an_atlas_make_the_same_atlas_again() {
    let (.., atlas) = sample();
    let (mut studio, mut settings) = Pipeline::reopen(atlas.clone()).unwrap();
    studio.update.follows = false;
    let (again, trained) = make(&mut studio, &mut settings);
    assert!(trained && again.save() == atlas.save());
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
    let mut page = Page { declines: "texts/2.txt", ..Page::default() };
    let report = &studio.read(&Default::default(), &mut page).unwrap().report;
    assert_eq!(report.documents, 3);
    let account = account_csv(report, None);
    let rows: Vec<_> = csv::Reader::from_reader(account.as_bytes()).records().flatten().collect();
    let reason = "the file is damaged; save or export it again";
    assert_eq!(rows, [csv::StringRecord::from(vec!["Left out", "texts/2.txt", reason])]);
}

#[test]
fn a_new_export_beside_the_old_map_starts_from_its_wording_and_fields() {
    let (mut first, mut settings, _) = sample();
    (settings.map.heading, settings.map.year) = (Some("Our courses".into()), Some("2027".into()));
    let old = make(&mut first, &mut settings).0.save().unwrap();
    let next = studio(vec![file("catalog.csv", SAMPLE), file("old.atlas", old)]);
    let Settings { input, map, .. } = next.starting_settings(Settings::default());
    assert_eq!((input, map.heading, map.year), (settings.input, settings.map.heading, None));
}

#[test]
fn a_map_that_was_built_among_the_texts_is_not_one_of_them() {
    let (.., atlas) = sample();
    let page = file("texts/map.html", site::single_file(&atlas, READER).unwrap());
    let text = file("texts/a.txt", "Lenses");
    assert_eq!(Dropped::sort(vec![page, text.clone()]).unwrap().sources, [text]);
}
