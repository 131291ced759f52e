//! Faults of files of running text, and of the archives that hold them.

use std::fmt;

use serde::Serialize;

use crate::error::{Front, Wording};

/// Why a document or an archive is not read.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(tag = "code", rename_all = "camelCase")]
#[non_exhaustive]
pub enum DocumentFault {
    /// A document has neither a title nor a text.
    EmptyDocument,
    /// A few files of running text lie beside the tables that hold the collection.
    TextAmongTables,
    /// A file is the marker that Office keeps beside an open one.
    OfficeLockFile,
    /// A Word document cannot be parsed.
    DamagedDocx {
        /// What the parser says.
        cause: String,
    },
    /// A mail message cannot be parsed.
    DamagedMessage {
        /// What the parser says.
        cause: String,
    },
    /// A PDF cannot be parsed.
    DamagedPdf {
        /// What the parser says.
        cause: String,
    },
    /// A PDF is encrypted.
    PdfPassword,
    /// A PDF has only pictures.
    PdfWithoutText,
    /// A PDF's pages are past the limit.
    PdfTooLarge {
        /// The limit, in bytes.
        most: usize,
    },
    /// An archive cannot be parsed.
    DamagedArchive {
        /// What the parser says.
        cause: String,
    },
    /// One entry of an archive cannot be unpacked.
    DamagedEntry {
        /// What the parser says.
        cause: String,
    },
}

impl Wording for DocumentFault {
    fn word(&self, f: &mut fmt::Formatter, _: Front) -> fmt::Result {
        match self {
            Self::EmptyDocument => f.write_str("the file holds no text"),
            Self::TextAmongTables => f.write_str("running text, while the collection is in tables"),
            Self::OfficeLockFile => f.write_str(
                "this only marks that a file is open in Office; give the one without ~$",
            ),
            Self::DamagedDocx { cause } => write!(
                f,
                "the document is damaged or has a password ({cause}); save it again without one"
            ),
            Self::DamagedMessage { cause } => {
                write!(f, "the message is damaged ({cause}); save it again")
            }
            Self::DamagedPdf { cause } => {
                write!(f, "the PDF is cut off or damaged ({cause}); save it again")
            }
            Self::PdfPassword => f.write_str("the PDF has a password; save a copy without one"),
            Self::PdfWithoutText => {
                f.write_str("the PDF has no text, as with a scan; run text recognition (OCR) on it")
            }
            Self::PdfTooLarge { most } => write!(
                f,
                "the PDF's pages unpack to more than the limit of {} MB; split it",
                most / 1_000_000
            ),
            Self::DamagedArchive { cause } => {
                write!(f, "the archive is cut off or damaged ({cause}); pack or download it again")
            }
            Self::DamagedEntry { cause } => write!(
                f,
                "cannot unpack it ({cause}); pack it again as an ordinary zip, with no password"
            ),
        }
    }
}
