//! Makes an atlas from documents.

mod fields;
mod options;
mod placement;
mod vocabulary;

pub use options::BuildOptions;
use options::noun_forms;

use super::sections::{About, Method, Regions};
use super::{Atlas, Slot};
use crate::som::{Lattice, Point, Quality, lay_out};
use crate::text::{Analyzer, Corpus, Language, TOKENIZER_VERSION};
use crate::{Collection, Error, Result};

/// The fewest documents that make a map.
pub const MIN_DOCUMENTS: usize = 5;

/// How far a build has come.
#[derive(Debug, Clone, Copy)]
pub enum Progress<'a> {
    /// Texts are becoming vectors.
    Reading,
    /// The map is organising itself.
    Training {
        /// The share of training that is done.
        done: f32,
        /// The lattice.
        lattice: Lattice,
        /// The documents that take part.
        documents: &'a [usize],
        /// Where each of them stands for now.
        points: &'a [Point],
    },
    /// Regions are being found and named.
    Naming,
}

/// A build with more than options to it. [`Atlas::build`] is the short way.
pub struct Builder<'a> {
    collection: &'a Collection,
    options: &'a BuildOptions,
    progress: Box<dyn FnMut(Progress) + 'a>,
}

impl Atlas {
    /// Maps a collection.
    pub fn build(collection: &Collection, options: &BuildOptions) -> Result<Self> {
        Builder::new(collection, options).build()
    }
}

impl<'a> Builder<'a> {
    /// A build of `collection`.
    pub fn new(collection: &'a Collection, options: &'a BuildOptions) -> Self {
        Self { collection, options, progress: Box::new(|_| ()) }
    }

    /// Calls `progress` as the work goes on.
    pub fn on_progress(self, progress: impl FnMut(Progress) + 'a) -> Self {
        Self { progress: Box::new(progress), ..self }
    }

    /// Does the work.
    pub fn build(self) -> Result<Atlas> {
        let Self { collection, options, mut progress } = self;
        fields::check(collection)?;
        progress(Progress::Reading);
        let catalog = fields::catalog(collection, &options.label_names);
        let texts: Vec<[&str; 2]> =
            collection.documents.iter().map(|it| [it.title.as_str(), it.text.as_str()]).collect();
        let language = options.language.unwrap_or_else(|| Language::detect(texts.as_flattened()));
        let analyzer = Analyzer::new(language);
        let mut corpus = Corpus::new(&texts, &analyzer);
        corpus.mark_boilerplate(|document| catalog.original(document) == document);
        let index = vocabulary::index(&corpus, &catalog, &analyzer, &options.stop_words);

        let trained: Vec<usize> = (0..texts.len())
            .filter(|&it| catalog.same_as[it].is_none() && !index.vectors().row(it).is_empty())
            .collect();
        if trained.len() < MIN_DOCUMENTS {
            return Err(too_few(texts.len(), trained.len()));
        }
        let lattice = options.lattice(trained.len())?;
        let seed = options.seed.unwrap_or_default();
        let vectors = vocabulary::training_vectors(&index, &trained);
        let layout = lay_out(&vectors, lattice, seed, &mut |done, points| {
            progress(Progress::Training { done, lattice, documents: &trained, points });
        });
        let quality = Quality::measure(lattice, &layout.fit.winners);
        let (map, model) = placement::sections(layout, &trained, &catalog);

        progress(Progress::Naming);
        let regions = Regions::default();
        let noun = noun_forms(options.noun.as_deref().unwrap_or("course"));
        let about = About {
            tokenizer_version: TOKENIZER_VERSION,
            title: options.heading.clone().unwrap_or_else(|| format!("Map of {}", noun[1])),
            year: options.year.clone().unwrap_or_default(),
            note: options.note.clone().unwrap_or_default(),
            noun,
            label_noun: noun_forms(options.label_noun.as_deref().unwrap_or("faculty")),
            shown: collection.shown.clone(),
            analyzer,
            method: Method::Words,
            seed,
            quality,
        };
        Ok(Atlas {
            about,
            catalog,
            map,
            regions,
            index: Slot::Loaded(index),
            model: Slot::Loaded(model),
            links: Slot::Loaded(fields::links(collection)),
            texts: fields::texts(collection).map(Slot::Loaded).collect(),
            cache: Default::default(),
        })
    }
}

fn too_few(documents: usize, usable: usize) -> Error {
    Error::Invalid(if documents < MIN_DOCUMENTS {
        format!("too few documents: found {documents}, and a map needs {MIN_DOCUMENTS}; add more")
    } else {
        format!(
            "too few documents: {usable} of {documents} are distinct and have a word that relates \
             them to others, and a map needs {MIN_DOCUMENTS}; check that the text field is the one \
             with the descriptions"
        )
    })
}
