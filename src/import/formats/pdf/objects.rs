//! Looks up a PDF's objects through their references, and unpacks its streams within the limits.

use std::cell::Cell;

use lopdf::{DecompressError, Dictionary, Document, Object, Stream};

use crate::import::DocumentFault;
use crate::import::formats::Result;
use crate::import::limits::{PDF_BYTES, PDF_STREAM_BYTES};

/// What each stream counts for besides its length, so that many empty ones reach the limit too.
const STREAM_COST: usize = 100;

pub fn fault(error: lopdf::Error) -> DocumentFault {
    match error {
        lopdf::Error::Decompress(DecompressError::MemoryLimitExceeded { .. }) => {
            DocumentFault::PdfStreamTooLarge { most: PDF_STREAM_BYTES }
        }
        error => DocumentFault::DamagedPdf { cause: error.to_string() },
    }
}

pub struct Objects<'a> {
    pub document: &'a Document,
    unpacked: Cell<usize>,
}

impl<'a> Objects<'a> {
    pub fn new(document: &'a Document) -> Self {
        Self { document, unpacked: Cell::new(0) }
    }

    pub fn resolve(&self, object: &'a Object) -> Option<&'a Object> {
        Some(self.document.dereference(object).ok()?.1)
    }

    pub fn get(&self, of: &'a Dictionary, key: &str) -> Option<&'a Object> {
        self.resolve(of.get(key.as_bytes()).ok()?)
    }

    pub fn dictionary(&self, of: &'a Dictionary, key: &str) -> Option<&'a Dictionary> {
        self.get(of, key)?.as_dict().ok()
    }

    /// The name under `key`, or "" if there is none.
    pub fn name(&self, of: &'a Dictionary, key: &str) -> &'a str {
        let name = self.get(of, key).and_then(|it| it.as_name().ok());
        name.and_then(|it| str::from_utf8(it).ok()).unwrap_or_default()
    }

    pub fn number(&self, of: &'a Dictionary, key: &str) -> Option<f32> {
        self.get(of, key)?.as_float().ok()
    }

    /// The items under `key`, where one object counts as a list of one.
    pub fn list(&self, of: &'a Dictionary, key: &str) -> Vec<&'a Object> {
        self.get(of, key).map(|it| self.items(it)).unwrap_or_default()
    }

    pub fn items(&self, list: &'a Object) -> Vec<&'a Object> {
        let items = list.as_array().map_or(std::slice::from_ref(list), Vec::as_slice);
        items.iter().filter_map(|it| self.resolve(it)).collect()
    }

    pub fn numbers(&self, of: &'a Dictionary, key: &str) -> Vec<f32> {
        self.list(of, key).into_iter().filter_map(|it| it.as_float().ok()).collect()
    }

    /// The title in the document's properties.
    pub fn title(&self) -> Option<String> {
        let properties = self.dictionary(&self.document.trailer, "Info")?;
        lopdf::decode_text_string(self.get(properties, "Title")?).ok()
    }

    /// A stream's content. One that is damaged counts as empty.
    pub fn unpack(&self, stream: &Stream) -> Result<Vec<u8>> {
        let content = match stream.get_plain_content_with_limit(PDF_STREAM_BYTES).map_err(fault) {
            Err(DocumentFault::DamagedPdf { .. }) => Vec::new(),
            outcome => outcome?,
        };
        self.spend(content.len())?;
        Ok(content)
    }

    /// Counts `bytes` toward the limit for the whole file.
    pub fn spend(&self, bytes: usize) -> Result<()> {
        self.unpacked.update(|it| it + bytes + STREAM_COST);
        match self.unpacked.get() > PDF_BYTES {
            true => Err(DocumentFault::PdfTooLarge { most: PDF_BYTES }.into()),
            false => Ok(()),
        }
    }
}
