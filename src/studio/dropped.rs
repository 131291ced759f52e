//! Tells apart the things that an owner may drop together.

use crate::error::FileError;
use crate::import::Source;
use crate::pipeline::{Input, Pipeline};
use crate::settings::Settings;
use crate::site::{self, archive, is_page};
use crate::{Atlas, Error, Result};

/// Some files, sorted by what they are for.
#[derive(Debug, Default)]
pub struct Dropped {
    /// The files that hold documents.
    pub sources: Vec<Source>,
    /// A map in any of its published forms, and the name of its file or folder.
    pub saved: Option<(String, Atlas)>,
    /// A settings file.
    pub settings: Option<Settings>,
}

/// Whether a file of this name must be read for [`Dropped::sort`].
pub fn needs_bytes(name: &str) -> bool {
    Source::needs_bytes(name) || is_given_as(name, ".toml") || is_given_as(name, ".atlas")
}

/// Whether a file has this extension and was dropped itself, not found in a folder.
fn is_given_as(name: &str, extension: &str) -> bool {
    !name.contains('/') && name.to_lowercase().ends_with(extension)
}

fn in_file(name: &str) -> impl Fn(Error) -> Error {
    move |error| FileError::InFile { file: name.into(), cause: error.into() }.into()
}

impl Dropped {
    /// Sorts `files`, and opens the saved map and the settings among them.
    pub fn sort(mut files: Vec<Source>) -> Result<Self> {
        let mut dropped = Self::default();
        let site_folder = |file: &Source| {
            let folder = file.name.strip_suffix(site::PAGE).filter(|it| it.ends_with('/'))?;
            is_page(&file.bytes).then(|| folder.to_owned())
        };
        for folder in Vec::from_iter(files.iter().filter_map(site_folder)) {
            let is_of_site = |file: &mut Source| {
                let top = file.name.strip_prefix(&folder).and_then(|it| it.split('/').next());
                matches!(top, Some(site::PAGE | site::ASSETS))
            };
            let site: Vec<Source> = files.extract_if(.., is_of_site).collect();
            // A site deeper down was built into the folder of texts, and is passed over.
            if folder.matches('/').count() == 1 {
                let read = |path: &str| {
                    let file = site.iter().find(|it| it.name[folder.len()..] == *path);
                    file.map(|it| it.bytes.clone())
                        .ok_or(FileError::MissingFromSite { file: path.into() }.into())
                };
                dropped.add_saved(
                    &folder[..folder.len() - 1],
                    site::reopen(&read(site::PAGE)?, read),
                )?;
            }
        }
        for file in files {
            let Source { name, bytes } = &file;
            if name.contains('/') {
                dropped.sources.extend((!archive::is_map(bytes)).then_some(file));
            } else if is_given_as(name, ".toml") {
                dropped.settings = Some(Settings::parse(bytes).map_err(in_file(name))?);
            } else if is_given_as(name, ".atlas") || Atlas::is_atlas(bytes) || is_page(bytes) {
                dropped
                    .add_saved(name, site::reopen(bytes, |_| Err(FileError::PartOfSite.into())))?;
            } else if archive::holds_site(bytes) {
                dropped.add_saved(name, archive::open(bytes))?;
            } else {
                dropped.sources.push(file);
            }
        }
        Ok(dropped)
    }

    /// The work on these files. A saved map among them is the earlier map. If it comes alone it
    /// gives the documents too, and the settings that it records are returned.
    pub fn into_pipeline(self) -> Result<(Pipeline, Option<Settings>)> {
        match self.saved {
            Some((_, atlas)) if self.sources.is_empty() => {
                Pipeline::reopen(atlas).map(|(pipeline, settings)| (pipeline, Some(settings)))
            }
            saved => {
                let mut pipeline = Pipeline::new(Input::Files(self.sources));
                saved.into_iter().try_for_each(|(_, atlas)| pipeline.follow(atlas))?;
                Ok((pipeline, None))
            }
        }
    }

    fn add_saved(&mut self, name: &str, atlas: Result<Atlas>) -> Result<()> {
        match self.saved.replace((name.into(), atlas.map_err(in_file(name))?)) {
            Some((other, _)) => Err(FileError::TwoMaps { files: [other, name.into()] }.into()),
            None => Ok(()),
        }
    }
}
