//! Turns the bytes of files into a collection of documents.

mod error;
mod options;
mod report;

pub use error::Error;
pub use options::Options;
pub use report::{Fields, Note, Preview, Report};

use crate::collection::{Collection, Document};
use crate::ids::DocId;

/// One file.
#[derive(Debug, Clone, PartialEq)]
pub struct Source {
    /// Its path with `/` between the parts, starting at the file or folder that the owner gave.
    pub name: String,
    /// Its content.
    pub bytes: Vec<u8>,
}

/// The outcome of reading files.
#[derive(Debug, Clone, PartialEq)]
pub struct Import {
    /// The documents, holding only the fields in use.
    pub collection: Collection,
    /// The choice of fields and the account of the records.
    pub report: Report,
    /// Each document's embedding, all of one length, if [`Options::vectors`] names a field.
    pub vectors: Option<Vec<Vec<f32>>>,
}

/// Reads tables whose columns have the usual names.
pub fn read(sources: Vec<Source>, options: &Options) -> Result<Import, Error> {
    let mut records = Vec::new();
    for Source { name, bytes } in sources {
        let delimiter = if name.ends_with(".tsv") { b'\t' } else { b',' };
        let mut reader = csv::ReaderBuilder::new().delimiter(delimiter).from_reader(&*bytes);
        for record in reader.deserialize::<std::collections::BTreeMap<String, String>>() {
            let record = record.map_err(|error| Error::file(&name, error.to_string()))?;
            records.push(serde_json::Value::from_iter(record));
        }
    }
    read_records(records, options)
}

/// Reads records that are already in memory.
pub fn read_records(records: Vec<serde_json::Value>, options: &Options) -> Result<Import, Error> {
    let find = |given: Option<&String>, usual: &[&str]| {
        let present = usual.iter().find(|name| records.iter().any(|it| it.get(name).is_some()));
        given.cloned().or(present.map(|name| (*name).to_owned()))
    };
    let fields = Fields {
        id: Vec::from_iter(find(options.id.first(), &["id"])),
        title: find(options.title.as_ref(), &["title"]),
        text: Vec::from_iter(find(options.text.first(), &["text", "description"])),
        label: find(options.label.as_ref(), &["label", "faculty"]),
        url: None,
        prerequisites: find(options.prerequisites.as_ref(), &["prerequisites"]),
        facet: options.facet.clone(),
        show: options.show.clone(),
    };
    let mut documents = Vec::new();
    for record in &records {
        let get = |name: Option<&String>| {
            name.and_then(|name| record[name].as_str()).unwrap_or_default().to_owned()
        };
        let values = |name| get(Some(name)).split("; ").map(str::to_owned).collect();
        documents.push(Document {
            id: get(fields.id.first()),
            title: get(fields.title.as_ref()),
            text: get(fields.text.first()),
            label: get(fields.label.as_ref()),
            prerequisites: get(fields.prerequisites.as_ref()),
            facets: fields.facet.iter().map(values).collect(),
            shown: fields.show.iter().map(|name| get(Some(name))).collect(),
            ..Document::default()
        });
    }
    let ids: rustc_hash::FxHashMap<String, DocId> =
        documents.iter().enumerate().map(|(i, it)| (it.id.clone(), DocId::at(i))).collect();
    for document in &mut documents {
        let words: Vec<&str> = document.prerequisites.split([' ', ',', ';']).collect();
        let pairs = words.windows(2).map(|pair| pair.join(" "));
        let names = words.iter().map(|word| (*word).to_owned()).chain(pairs);
        document.requires = names.filter_map(|name| ids.get(&name).copied()).collect();
    }
    let (facets, shown) = (fields.facet.clone(), fields.show.clone());
    let count = documents.len();
    let report = Report { records: count, documents: count, fields, ..Report::default() };
    Ok(Import { collection: Collection { documents, facets, shown }, report, vectors: None })
}
