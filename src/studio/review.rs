//! What the studio shows of an import and of a new atlas. Its size does not grow with the input.

use serde::Serialize;

use crate::atlas::build::BuildOptions;
use crate::atlas::query::Overview;
use crate::atlas::sections::Region;
use crate::csv_writer::CsvWriter;
use crate::error::{Front, Wording};
use crate::import::{Import, Note, Report};
use crate::pipeline::{Made, Update};
use crate::text::Language;
use crate::{Atlas, Document};

/// How many documents are shown, and how many characters of each text.
const SAMPLES: usize = 5;
const EXCERPT: usize = 320;
/// The most entries that are listed under a heading of the account, and the most labels.
const LISTED: usize = 100;
const LABELS: usize = 500;

/// An import, for its owner to check.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Review {
    /// The report, with its lists of notes moved to `account`.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "ImportReport"))]
    pub report: Report,
    /// What did not simply become a document.
    pub account: Vec<Listing>,
    /// A few documents from all over the collection, with their texts cut short.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "SourceDocument[]"))]
    pub samples: Vec<Document>,
    /// How the documents differ from those of the earlier map, if one is being updated.
    pub update: Option<UpdateReview>,
}

/// An update, for its owner to check.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct UpdateReview {
    /// The documents that are new, gone and changed.
    pub changes: [Listing; 3],
    /// How many are as they were.
    pub unchanged: usize,
    /// What the owner must answer first.
    pub questions: Vec<Remark>,
}

impl UpdateReview {
    fn new(Update { changes, questions, .. }: &Update) -> Self {
        let listing = |(outcome, documents): (&'static str, &Vec<(String, String)>)| {
            let first = documents.iter().take(LISTED).map(|(id, title)| Note::new(id, title));
            Listing { outcome, count: documents.len(), first: first.collect() }
        };
        let kinds = [("New", &changes.new), ("Gone", &changes.gone), ("Changed", &changes.changed)];
        Self {
            changes: kinds.map(listing),
            unchanged: changes.unchanged,
            questions: questions.iter().map(Remark::new).collect(),
        }
    }
}

/// A question or a notice, in the page's terms.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Remark {
    /// Its wording.
    pub message: String,
    /// Its `code` and other fields.
    #[cfg_attr(
        target_arch = "wasm32",
        tsify(
            type = "{ code: string; role?: string; option?: string; field?: string; name?: string; label?: string; \
            names?: Record<string, string> }"
        )
    )]
    pub about: serde_json::Value,
}

impl Remark {
    fn new(remark: &(impl Serialize + Wording)) -> Self {
        let about = serde_json::to_value(remark).unwrap_or_default();
        Self { message: remark.worded(Front::Page).to_string(), about }
    }
}

/// One heading of the account.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Listing {
    /// What became of its entries.
    pub outcome: &'static str,
    /// How many there are.
    pub count: usize,
    /// The first of them.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "ImportNote[]"))]
    pub first: Vec<Note>,
}

impl Listing {
    fn new((outcome, notes): (&'static str, &[Note])) -> Option<Self> {
        let first = notes.iter().take(LISTED).cloned().collect();
        (!notes.is_empty()).then_some(Self { outcome, count: notes.len(), first })
    }
}

fn outcomes(report: &Report) -> [(&'static str, &[Note]); 4] {
    [
        ("Merged", &report.merged),
        ("Left out", &report.skipped),
        ("Not read", &report.unread),
        ("Worth a look", &report.warnings),
    ]
}

const UNPLACED: &str = "Not on the map";

fn unplaced(atlas: &Atlas) -> Vec<Note> {
    let note = |document| {
        let entry = atlas.entry(document);
        let place = format!("{} {}", entry.id, entry.title);
        Note::new(place, "has no word that relates it to others")
    };
    atlas.map().unplaced().map(note).collect()
}

impl Review {
    /// The review of `import`.
    pub fn new(Import { collection, report, .. }: &Import, update: Option<&Update>) -> Self {
        let documents = &collection.documents;
        let samples = documents.iter().step_by(documents.len().div_ceil(SAMPLES).max(1));
        let cut = |it: &Document| Document {
            text: it.text.chars().take(EXCERPT).collect(),
            ..it.clone()
        };
        let [merged, skipped, unread, warnings] = Default::default();
        Self {
            report: Report { merged, skipped, unread, warnings, ..report.clone() },
            account: outcomes(report).into_iter().filter_map(Listing::new).collect(),
            samples: samples.map(cut).collect(),
            update: update.map(UpdateReview::new),
        }
    }
}

/// The whole account as CSV, with the documents that `atlas` could not place.
pub fn account_csv(report: &Report, atlas: Option<&Atlas>) -> String {
    let mut table = CsvWriter::new(&["outcome", "place", "reason"]);
    let unplaced = atlas.map(unplaced).unwrap_or_default();
    for (outcome, notes) in outcomes(report).into_iter().chain([(UNPLACED, &unplaced[..])]) {
        notes.iter().for_each(|note| table.push(&[outcome, &note.place, &note.reason]));
    }
    table.finish()
}

/// What an owner can name in an atlas.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Naming {
    /// The heading, the nouns and the size.
    pub overview: Overview,
    /// Every region, the coarsest first.
    pub regions: Vec<Region>,
    /// The commonest labels: the input's name for each, and the one that is shown.
    pub labels: Vec<(String, String)>,
    /// The documents that have no place, if any.
    pub unplaced: Option<Listing>,
    /// What the owner should know of the map.
    pub notices: Vec<Remark>,
    /// The code and English name of each language that can be chosen.
    pub languages: Vec<(String, String)>,
}

impl Naming {
    /// What can be named in a map that was `made` with these `options`.
    pub fn new(Made { atlas, import, notices, .. }: &Made, options: &BuildOptions) -> Self {
        let names = |(label, _): (&str, usize)| {
            let name = options.label_names.get(label).map_or(label, String::as_str);
            (label.to_owned(), name.to_owned())
        };
        Self {
            overview: atlas.overview(),
            regions: atlas.regions().all().to_vec(),
            labels: import.collection.label_sizes().into_iter().take(LABELS).map(names).collect(),
            unplaced: Listing::new((UNPLACED, &unplaced(atlas))),
            notices: notices.iter().map(Remark::new).collect(),
            languages: Language::all().map(|it| (it.code().into(), it.name().into())).collect(),
        }
    }
}
