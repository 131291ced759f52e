//! Makes an atlas from documents.

mod classifier;
mod fields;
mod guided;
mod options;
mod placement;
mod previous;
mod revise;
mod vocabulary;

use std::sync::atomic::{AtomicBool, Ordering};

use guided::Guide;
use ndarray::{Array2, Axis};
pub use options::{BuildOptions, Preset};

pub use super::regions::EmbedTexts;
use super::regions::Sources;
use super::sections::{About, Method, Shells};
use super::{Atlas, Slot, regions};
use crate::courses::shells::Recognition;
use crate::error::BuildError;
use crate::som::{Lattice, Point, Quality, Training};
use crate::text::{Analyzer, Corpus, Language};
use crate::{Collection, Result, parallel};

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

impl Progress<'_> {
    /// The name of the stage: `reading`, `training` or `naming`.
    pub fn stage(self) -> &'static str {
        match self {
            Self::Reading => "reading",
            Self::Training { .. } => "training",
            Self::Naming => "naming",
        }
    }

    /// Roughly the share of the whole build that is done.
    pub fn done(self) -> f32 {
        match self {
            Self::Reading => 0.1,
            Self::Training { done, .. } => 0.3 + 0.6 * done,
            Self::Naming => 0.9,
        }
    }
}

/// A build with more than options to it. [`Atlas::build`] is the short way.
pub struct Builder<'a> {
    collection: &'a Collection,
    options: &'a BuildOptions,
    vectors: Option<&'a Array2<f32>>,
    embed: Option<&'a EmbedTexts<'a>>,
    previous: Option<&'a Atlas>,
    progress: Box<dyn FnMut(Progress) + 'a>,
    cancelled: Option<&'a AtomicBool>,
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
        Self {
            collection,
            options,
            vectors: None,
            embed: None,
            previous: None,
            progress: Box::new(|_| ()),
            cancelled: None,
        }
    }

    /// Lays the map out by embeddings, a row for each document. Search and word maps still come
    /// from the words. A document whose row is all zero is left unplaced.
    pub fn with_vectors(self, vectors: impl Into<Option<&'a Array2<f32>>>) -> Self {
        Self { vectors: vectors.into(), ..self }
    }

    /// Chooses among the regions' possible names by their meaning. `embed` must be the model that
    /// made the vectors.
    pub fn naming_by(self, embed: Option<&'a EmbedTexts<'a>>) -> Self {
        Self { embed, ..self }
    }

    /// Keeps the geography of an earlier atlas, and the owner's names for its regions.
    pub fn following(self, previous: impl Into<Option<&'a Atlas>>) -> Self {
        Self { previous: previous.into(), ..self }
    }

    /// Calls `progress` as the work goes on.
    pub fn on_progress(self, progress: impl FnMut(Progress) + 'a) -> Self {
        Self { progress: Box::new(progress), ..self }
    }

    /// Gives up at the end of the present stage once `flag` is set.
    pub fn cancelled_by(self, flag: &'a AtomicBool) -> Self {
        Self { cancelled: Some(flag), ..self }
    }

    /// Does the work.
    pub fn build(self) -> Result<Atlas> {
        let Self {
            collection,
            options,
            vectors: embeddings,
            embed,
            previous,
            mut progress,
            cancelled,
        } = self;
        let go_on = || match cancelled {
            Some(flag) if flag.load(Ordering::Relaxed) => Err(BuildError::Cancelled),
            _ => Ok(()),
        };
        fields::check(collection)?;
        embeddings.map_or(Ok(()), |rows| check_embeddings(rows, collection))?;
        progress(Progress::Reading);
        let catalog = fields::catalog(collection, &options.label_names);
        let texts: Vec<[&str; 2]> =
            collection.documents.iter().map(|it| [it.title.as_str(), it.text.as_str()]).collect();
        let language = options.language.unwrap_or_else(|| Language::detect(texts.as_flattened()));
        let analyzer = Analyzer::new(language);
        let mut corpus = Corpus::new(&texts, &analyzer);
        corpus.mark_boilerplate(|document| catalog.original(document) == document);
        let index = vocabulary::index(&corpus, &catalog, &analyzer, &options.stop_words);
        let guide = Guide::new(options, &index, &catalog, embeddings.is_some())?;

        let has_vector = |document: usize| match (embeddings, &guide) {
            (Some(rows), _) => rows.row(document).iter().any(|&value| value != 0.0),
            (_, Some(guide)) => guide.covers(document),
            _ => !index.vectors().row(document).is_empty(),
        };
        let mut trained: Vec<usize> = (0..texts.len())
            .filter(|&it| catalog.same_as[it].is_none() && has_vector(it))
            .collect();
        let shells =
            Recognition::new(&fields::listings(collection), &corpus, index.counts(), &analyzer);
        // The report's recipe trains on every document, as must a map of hardly anything but shells.
        let is_ordinary = |it: &usize| !shells.stands_aside(*it);
        if options.preset.is_none()
            && trained.iter().copied().filter(is_ordinary).count() >= MIN_DOCUMENTS
        {
            trained.retain(is_ordinary);
        }
        if trained.len() < MIN_DOCUMENTS {
            return Err(too_few(texts.len(), trained.len()).into());
        }
        let lattice = options
            .lattice(trained.len(), previous.and_then(|it| previous::lattice(it, trained.len())))?;
        let anchors =
            previous.map(|it| previous::anchors(it, collection, &trained, lattice)).transpose()?;
        go_on()?;
        let seed = options.seed.unwrap_or_default();
        let embedded = embeddings.map(|rows| rows.select(Axis(0), &trained));
        let training = Training {
            vectors: &index.map_vectors(&trained),
            embeddings: embedded.as_ref().map(|it| it.view()),
            anchors: anchors.as_deref(),
            lattice,
            seed,
        };
        let watch = &mut |done, points: &[Point]| {
            progress(Progress::Training { done, lattice, documents: &trained, points });
        };
        let (layout, method) = match &guide {
            Some(guide) => (guide.lay_out(training, &trained, watch)?, guide.method()),
            None if embeddings.is_some() => (training.lay_out(watch), Method::Embeddings),
            None => (training.lay_out(watch), Method::Words),
        };
        let quality = Quality::measure(lattice, &layout.fit.winners);
        let (map, model) = placement::sections(layout, &trained, &catalog, &index, &shells, seed);

        progress(Progress::Naming);
        go_on()?;
        let earlier = previous.zip(anchors.as_deref());
        let earlier =
            earlier.and_then(|(atlas, anchors)| previous::regions(atlas, anchors, lattice));
        let sources = Sources {
            texts: texts.as_flattened(),
            corpus: &corpus,
            index: &index,
            catalog: &catalog,
            map: &map,
            analyzer: &analyzer,
            shells: &shells,
            embeddings,
            embed,
        };
        let (regions, classifier) = parallel::join(
            || regions::find(&sources, earlier),
            || classifier::train(&index, &catalog, seed),
        );
        let regions = regions?;
        let mut about = About {
            title: String::new(),
            year: String::new(),
            note: String::new(),
            noun: Default::default(),
            label_noun: Default::default(),
            shown: collection.shown.clone(),
            analyzer,
            method,
            seed,
            quality,
        };
        about.word(options);
        let mut atlas = Atlas {
            about,
            catalog,
            map,
            regions,
            index: Slot::Loaded(index),
            model: Slot::Loaded(model),
            links: Slot::Loaded(fields::links(collection)),
            classifier: classifier.map(Slot::Loaded),
            texts: fields::texts(collection).map(Slot::Loaded).collect(),
            optional: Vec::new(),
            cache: Default::default(),
        };
        if let Some(requirements) = fields::requirements(collection) {
            atlas.set_optional(requirements)?;
        }
        let shells =
            Vec::from_iter(atlas.catalog.documents().filter(|it| shells.is_shell[it.index()]));
        if !shells.is_empty() {
            atlas.set_optional(Shells(shells))?;
        }
        options.own_names().give(&mut atlas, collection, previous);
        Ok(atlas)
    }
}

fn too_few(documents: usize, usable: usize) -> BuildError {
    let least = MIN_DOCUMENTS;
    if documents < least {
        BuildError::TooFewDocuments { found: documents, least }
    } else {
        BuildError::TooFewUsable { usable, documents, least }
    }
}

fn check_embeddings(rows: &Array2<f32>, collection: &Collection) -> Result<()> {
    let (found, expected) = (rows.nrows(), collection.documents.len());
    if found != expected {
        return Err(BuildError::VectorCount { found, documents: expected }.into());
    }
    let mut pairs = collection.documents.iter().zip(rows.rows());
    match pairs.find(|(_, row)| !row.iter().all(|value| (value * value).is_finite())) {
        Some((document, _)) => Err(BuildError::VectorNotFinite { id: document.id.clone() }.into()),
        None => Ok(()),
    }
}
