//! The input of a pipeline, and the documents that were last read from it.

use std::cell::RefCell;

use serde_json::Value;

use super::choices::{Choices, FieldsByRole, is_stated, with_fields};
use super::host::Host;
use crate::error::FileError;
use crate::import::{self, Fields, Import, Note, Report, Source};
use crate::{Atlas, Document, Result};

/// What holds the documents.
#[derive(Debug, Clone)]
pub enum Input {
    /// Files of any of the formats.
    Files(Vec<Source>),
    /// Objects, or bare texts.
    Records(Vec<Value>),
}

impl Default for Input {
    fn default() -> Self {
        Self::Files(Vec::new())
    }
}

#[derive(Debug, Default)]
pub struct Reading {
    input: RefCell<Input>,
    /// Whether the input can be handed to the importer, which saves a copy of it.
    pub is_read_once: bool,
    /// Where the documents are those of a saved map, the choices that it records.
    pub of_map: Option<Choices>,
    last: Option<((import::Options, FieldsByRole), Import)>,
}

impl Reading {
    pub fn new(input: Input) -> Self {
        Self { input: input.into(), ..Self::default() }
    }

    /// The documents of an atlas, with fields that are named after their roles.
    pub fn of_map(atlas: &Atlas) -> Result<Self> {
        let collection = atlas.collection()?;
        let documents = &collection.documents;
        let field = |name: &str, value: fn(&Document) -> &String| {
            documents.iter().any(|it| !value(it).is_empty()).then(|| name.to_owned())
        };
        let fields = Fields {
            id: vec!["id".into()],
            title: Vec::from_iter(field("title", |it| &it.title)),
            text: Vec::from_iter(field("text", |it| &it.text)),
            label: field("label", |it| &it.label),
            url: field("url", |it| &it.url),
            prerequisites: field("prerequisites", |it| &it.prerequisites),
            facet: collection.facets.clone(),
            show: collection.shown.clone(),
            ..Fields::default()
        };
        let (records, copies) =
            (documents.len(), documents.iter().flat_map(|it| it.same_as).count());
        let report = Report { records, documents: records, copies, fields, ..Default::default() };
        let import = Import { collection, report, positions: None, vectors: None };
        let (last, of_map) = (Some((Default::default(), import)), Some(Choices::of(atlas)?));
        Ok(Self { last, of_map, ..Self::default() })
    }

    pub fn import(&self) -> Result<&Import> {
        Ok(&self.last.as_ref().ok_or(FileError::NothingRead)?.1)
    }

    /// The documents as `options` read them. A role that those leave open goes to the fields that an
    /// earlier map `published` in it, if the input still shows them.
    pub fn read(
        &mut self,
        options: &import::Options,
        published: FieldsByRole,
        host: &mut impl Host,
    ) -> Result<&Import, import::Error> {
        let key = (options.clone(), published);
        let last = match self.last.take().filter(|it| it.0 == key || self.of_map.is_some()) {
            Some(last) => last,
            None => {
                let mut outcome = self.read_afresh(options, host);
                let overruled = overruled(&outcome, options, &key.1);
                if !overruled.is_empty() {
                    let guessed = outcome.map(|it| it.report.fields).unwrap_or_default();
                    let mut import = self.read_afresh(&with_fields(options, &overruled), host)?;
                    note_passed_over(&guessed, &mut import.report);
                    outcome = Ok(import);
                }
                (key, outcome?)
            }
        };
        Ok(&self.last.insert(last).1)
    }

    pub fn read_afresh<H: Host>(
        &self,
        options: &import::Options,
        host: &mut H,
    ) -> Result<Import, import::Error> {
        let input = if self.is_read_once { self.input.take() } else { self.input.borrow().clone() };
        let mut import = match input {
            Input::Files(files) => host.read(files, options),
            Input::Records(records) => import::read_records(records, options),
        }?;
        import.report.word_for(H::FRONT);
        Ok(import)
    }
}

/// The roles in which the importer's guess must give way to the `published` fields. A field that the
/// owner has hidden since is not one of those, because naming it would publish it.
fn overruled(
    outcome: &Result<Import, import::Error>,
    options: &import::Options,
    published: &FieldsByRole,
) -> FieldsByRole {
    let (available, guessed) = match outcome {
        Ok(Import { report, .. }) => (&report.available, report.fields.roles().to_vec()),
        Err(error) => (&error.available, Vec::new()),
    };
    let is_shown = |field: &String| available.iter().any(|it| it.name == *field && !it.hidden);
    let mut roles = published.clone();
    roles.retain(|role, fields| {
        !is_stated(options, role)
            && !guessed.contains(&(role, fields))
            && fields.iter().all(is_shown)
    });
    roles
}

/// Notes each field that the importer `guessed` and that is not in use after all.
fn note_passed_over(guessed: &Fields, report: &mut Report) {
    const REASON: &str =
        "this field stays private, as on the earlier map; to publish it, name it for its role";
    let used = report.fields.roles();
    let fields = guessed.roles().into_iter().flat_map(|(_, fields)| fields);
    let unused = fields.filter(|field| !used.iter().any(|(_, it)| it.contains(field)));
    report.warnings.extend(unused.map(|field| Note::new(field, REASON)));
}
