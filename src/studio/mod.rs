//! An owner's way from dropped files to a published map, one step at a time.
//!
//! [`Studio`] keeps what each step made, so that a changed setting redoes only what depends on it.

mod dropped;
mod review;
pub mod sketch;
#[cfg(test)]
mod tests;

pub use dropped::{Dropped, needs_bytes};
pub use review::{Naming, Review, account_csv};

use crate::atlas::build::{Builder, Progress};
use crate::atlas::regions;
use crate::error::FileError;
use crate::import::{self, Guard, Import, Source};
use crate::settings::Settings;
use crate::{Atlas, Collection, Result};

/// The work on one collection.
#[derive(Debug, Default)]
pub struct Studio {
    /// Empty where the documents come from a reopened atlas.
    sources: Vec<Source>,
    import: Option<(import::Options, Import)>,
    earlier: Option<Atlas>,
    made: Option<(LayoutInputs, Atlas)>,
}

/// What decides where documents stand: settings less their wording, and whether an earlier map is
/// followed.
#[derive(Debug, PartialEq)]
struct LayoutInputs(Settings, bool);

impl LayoutInputs {
    fn new(settings: &Settings, follows: bool) -> Self {
        Self(Settings { map: settings.map.without_wording(), ..settings.clone() }, follows)
    }
}

impl Studio {
    /// Starts on some files. A saved map among them is the earlier map; one that comes alone also
    /// gives the documents, and stands as made with its own [`Atlas::options`].
    pub fn new(Dropped { sources, saved, .. }: Dropped) -> Result<Self> {
        let mut studio = Self { sources, earlier: saved.map(|it| it.1), ..Default::default() };
        if let (Some(atlas), []) = (&studio.earlier, &studio.sources[..]) {
            studio.import = Some((Default::default(), review::reopened(atlas.collection()?)));
            let settings = Settings { map: atlas.options(), ..Default::default() };
            studio.restore(atlas.clone(), &settings, true);
        }
        Ok(studio)
    }

    /// Takes `atlas` for the result of [`Self::make`] with these arguments.
    pub fn restore(&mut self, atlas: Atlas, settings: &Settings, follows: bool) {
        self.made = Some((LayoutInputs::new(settings, follows), atlas));
    }

    /// Replaces the earlier map.
    pub fn follow(&mut self, earlier: Atlas) {
        self.earlier = Some(earlier);
        if let Some((layout, _)) = &mut self.made {
            // Whatever was followed before, the next map that follows this one is another.
            layout.1 = false;
        }
    }

    /// The documents in the files, which are read again only if `options` have changed.
    pub fn read(
        &mut self,
        options: &import::Options,
        guard: Guard,
    ) -> Result<&Import, import::Error> {
        let is_fresh = |it: &(_, _)| it.0 == *options || self.sources.is_empty();
        let import = match self.import.take().filter(is_fresh) {
            Some(import) => import,
            None => {
                let mut import = import::read_guarded(self.sources.clone(), options, guard)?;
                import.report.word_for(crate::error::Front::Page);
                (options.clone(), import)
            }
        };
        Ok(&self.import.insert(import).1)
    }

    /// Maps what was [read](Self::read) last, keeping the earlier map's geography if `follows`. Where
    /// only the wording has changed, nothing is trained and `progress` is not called. The owner's
    /// names for regions move to a new map, and are written back into `settings`.
    pub fn make(
        &mut self,
        settings: &mut Settings,
        follows: bool,
        mut progress: impl FnMut(&Collection, Progress),
    ) -> Result<(&Atlas, Naming)> {
        let import = settings.select(&self.import.as_ref().ok_or(FileError::NothingRead)?.1)?;
        let (collection, options) = (&import.collection, settings.build_options(&import.report));
        let layout = LayoutInputs::new(settings, follows);
        let is_current = self
            .made
            .as_mut()
            .is_some_and(|it| it.1.reword(collection, &options) && it.0 == layout);
        let made = match self.made.take_if(|_| is_current) {
            Some(made) => made,
            None => {
                let earlier = self.earlier.as_ref().filter(|_| follows);
                let mut atlas = Builder::new(collection, &options)
                    .with_vectors(&import.vector_matrix())
                    .following(earlier)
                    .on_progress(|it| progress(collection, it))
                    .build()?;
                // A part of a map has regions of its own.
                if let Some((_, old)) = self.made.as_ref().filter(|it| it.0.0.only == settings.only)
                {
                    regions::carry_names(old, &mut atlas);
                }
                (layout, atlas)
            }
        };
        let atlas = &self.made.insert(made).1;
        settings.map.region_names.extend(atlas.options().region_names);
        Ok((atlas, Naming::new(atlas, collection, &options)))
    }

    /// What became of every record that is not on the map as a document of its own, as CSV.
    pub fn account(&self) -> Option<String> {
        Some(account_csv(&self.import.as_ref()?.1.report, self.made.as_ref().map(|it| &it.1)))
    }
}
