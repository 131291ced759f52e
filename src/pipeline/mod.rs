//! The one way from an owner's files and settings to a saved map.
//!
//! A [`Pipeline`] takes the choices of an earlier map, reads the input, compares it with that map,
//! builds, gives the owner's names and saves. The command, the studio and the npm package differ
//! only in their [`Host`]. It keeps what each step made, so that a changed setting redoes only what
//! depends on it.

mod choices;
mod form;
mod host;
mod labels;
mod reading;
mod update;

use std::sync::atomic::{AtomicBool, Ordering};

use choices::Choices;
pub use form::Form;
pub use host::Host;
pub use reading::Input;
use reading::Reading;
pub use update::{Changes, Update, UpdateOptions};
use update::{Comparison, Earlier};

use crate::atlas::build::Builder;
use crate::atlas::regions::OwnNames;
use crate::error::{BuildError, FileError, Notice};
use crate::import::{self, Import};
use crate::settings::Settings;
use crate::site::{File, Reader};
use crate::{Atlas, Error, Result};

/// The work on one collection.
#[derive(Debug, Default)]
pub struct Pipeline {
    /// Whether the earlier map is followed, and what the owner has said about that.
    pub update: UpdateOptions,
    reading: Reading,
    earlier: Option<Earlier>,
    made: Option<(LayoutInputs, Atlas)>,
}

/// A finished map.
#[derive(Debug)]
pub struct Made<'a> {
    /// The map.
    pub atlas: &'a Atlas,
    /// All that was read, of which the settings may select a part.
    pub import: &'a Import,
    /// How it differs from the earlier map, if it follows one.
    pub changes: Option<Changes>,
    /// What the owner should know of it.
    pub notices: Vec<Notice>,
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

impl Pipeline {
    /// Starts on some files or records.
    pub fn new(input: Input) -> Self {
        Self { reading: Reading::new(input), ..Self::default() }
    }

    /// Starts on the documents of a saved map, which stands as made and is also the earlier map.
    /// Returns the settings that it records.
    pub fn reopen(atlas: Atlas) -> Result<(Self, Settings)> {
        let mut pipeline = Self { reading: Reading::of_map(&atlas)?, ..Self::default() };
        let mut settings = Settings { map: atlas.options(), ..Settings::default() };
        settings.map.stop_words = Choices::of(&atlas)?.stop_words;
        pipeline.follow(atlas.clone())?;
        pipeline.restore(atlas, &settings);
        Ok((pipeline, settings))
    }

    /// Takes `earlier` for the map to update. Every section of it must be loaded.
    pub fn follow(&mut self, earlier: Atlas) -> Result<()> {
        self.earlier = Some(Earlier::new(earlier)?);
        self.update.follows = true;
        if let Some((layout, _)) = &mut self.made {
            // Whatever was followed before, the next map that follows this one is another.
            layout.1 = false;
        }
        Ok(())
    }

    /// Takes `atlas` for the result of [`Self::make`] with these settings.
    pub fn restore(&mut self, atlas: Atlas, settings: &Settings) {
        self.made = Some((LayoutInputs::new(settings, self.update.follows), atlas));
    }

    /// The map that is being updated from new input, if any.
    fn updated(&self) -> Option<&Earlier> {
        self.earlier.as_ref().filter(|_| self.update.follows && self.reading.of_map.is_none())
    }

    /// The catalog year of the map that is being updated, if it has one.
    pub fn earlier_year(&self) -> Option<&String> {
        self.updated().map(|it| &it.atlas.about().year).filter(|it| !it.is_empty())
    }

    /// The settings to start from: the `given` ones, and the earlier map's where those are silent.
    pub fn starting_settings(&self, given: Settings) -> Settings {
        match self.updated() {
            Some(earlier) => earlier.settings(self.update).overridden_by(&given),
            None => given,
        }
    }

    /// Does all the work once, from [`Self::starting_settings`] to the finished map.
    pub fn run<H: Host>(&mut self, given: Settings, host: &mut H) -> Result<Made<'_>, H::Error> {
        self.reading.is_read_once = self.earlier.is_none();
        self.make(&mut self.starting_settings(given), host)
    }

    /// The documents of the input, which is read again only if `options` have changed.
    pub fn read(
        &mut self,
        options: &import::Options,
        host: &mut impl Host,
    ) -> Result<&Import, import::Error> {
        let published = self.updated().map(|it| it.published(self.update));
        self.reading.read(options, published.unwrap_or_default(), host)
    }

    /// Reads the input and compares it with the earlier map, if that is being updated. The names
    /// that it had for labels are written into `settings`.
    pub fn check<H: Host>(
        &mut self,
        settings: &mut Settings,
        host: &mut H,
    ) -> Result<Option<Update>, H::Error> {
        self.read(&settings.input, host)?;
        let Some(earlier) = self.updated() else { return Ok(None) };
        let import = settings.select(self.reading.import()?)?;
        let unfiltered = import::Options { conditions: Vec::new(), ..settings.input.clone() };
        let read_unfiltered = || self.reading.read_afresh(&unfiltered, host).ok();
        let old = earlier.atlas.collection()?;
        Ok(Some(Comparison::new(earlier, &old, &import).update(
            settings,
            self.update,
            read_unfiltered,
        )))
    }

    /// Makes the map. Where only the wording has changed since the last one, nothing is trained. The
    /// owner's names, as the new map has them, are written back into `settings`.
    pub fn make<H: Host>(
        &mut self,
        settings: &mut Settings,
        host: &mut H,
    ) -> Result<Made<'_>, H::Error> {
        let update = self.check(settings, host)?;
        let whole = self.reading.import()?;
        let import = settings.select(whole)?;
        host.checked(&import, update.as_ref());
        let (changes, mut notices) = match update {
            Some(Update { questions, .. })
                if !questions.is_empty() && !self.update.accepts_changes =>
            {
                return Err(Error::from(BuildError::Unconfirmed { questions }).into());
            }
            Some(update) => (Some(update.changes), update.notices),
            None => (None, Vec::new()),
        };
        let (collection, options) = (&import.collection, settings.build_options(&import.report));
        let earlier = self.earlier.as_ref().filter(|_| self.update.follows).map(|it| &it.atlas);
        let mut names = options.own_names();
        self.made.iter().for_each(|(_, seen)| names.tie_to(seen));

        let layout = LayoutInputs::new(settings, self.update.follows);
        let is_current = |it: &mut (_, Atlas)| it.0 == layout && it.1.reword(collection, &options);
        let made = match self.made.take_if(is_current) {
            Some(made) => made,
            None => {
                let (vectors, cancelled) = (host.vectors(&import)?, AtomicBool::new(false));
                let model = host.model();
                let builder = Builder::new(collection, &options)
                    .with_vectors(&vectors)
                    .naming_by(model.as_deref())
                    .following(earlier)
                    .cancelled_by(&cancelled)
                    .on_progress(|it| {
                        cancelled
                            .fetch_or(host.progress(collection, it).is_break(), Ordering::Relaxed);
                    });
                (layout, builder.build()?)
            }
        };
        let atlas = &mut self.made.insert(made).1;
        notices.extend(labels::unknown(&options.label_names, &whole.collection));
        notices.extend(names.give(atlas, collection, earlier));
        OwnNames { names: settings.map.region_names, documents: settings.map.region_documents } =
            names;
        Choices::new(settings, &import, atlas, self.reading.of_map.as_ref())?.store(atlas)?;
        Ok(Made { atlas, import: whole, changes, notices })
    }

    /// What was read last.
    pub fn import(&self) -> Result<&Import> {
        self.reading.import()
    }

    /// The map that was made last.
    pub fn atlas(&self) -> Result<&Atlas> {
        Ok(&self.made.as_ref().ok_or(FileError::NothingRead)?.1)
    }

    /// The map that was made last, for keeps.
    pub fn into_atlas(self) -> Result<Atlas> {
        Ok(self.made.ok_or(FileError::NothingRead)?.1)
    }

    /// The files of the map that was made last.
    pub fn save(&self, form: Form, reader: Reader) -> Result<Vec<File>> {
        form.files(self.atlas()?, reader)
    }
}
