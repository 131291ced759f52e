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
    /// One page, font or other stream of a PDF is past the limit.
    PdfStreamTooLarge {
        /// The limit, in bytes.
        most: usize,
    },
    /// One page of a PDF has more glyphs than the limit.
    PdfPageTooLong {
        /// The limit.
        most: usize,
    },
    /// A PDF's fonts do not say which letters most of its glyphs are.
    PdfWithoutLetters,
    /// A PDF's fonts do not say which letters some of its glyphs are.
    UnknownGlyphs,
    /// A page's unclosed tags would make far more elements than it has bytes.
    TangledMarkup,
    /// A document has text that its readers do not see.
    HiddenText,
    /// A document has text that is marked as deleted.
    DeletedText,
    /// A document has its authors' comments.
    Comments,
    /// A message has attachments.
    Attachments {
        /// How many.
        count: usize,
    },
    /// A file or a message is a draft.
    Draft,
    /// A file or a message has been deleted.
    Deleted,
    /// A file is an editor's copy of an earlier version.
    Backup,
    /// A symbolic link in a folder leads outside what was given.
    LinkOutside,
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
            Self::PdfStreamTooLarge { most } => write!(
                f,
                "one page or font of the PDF unpacks to more than the limit of {} MB; save a copy \
                 without its detailed drawings",
                most / 1_000_000
            ),
            Self::PdfPageTooLong { most } => write!(
                f,
                "one page of the PDF has more than the limit of {most} characters; save it with \
                 smaller pages"
            ),
            Self::PdfWithoutLetters => f.write_str(
                "the PDF's fonts do not say which letters they draw; export it again or run text \
                 recognition (OCR) on it",
            ),
            Self::UnknownGlyphs => f.write_str(
                "some text is left out, since its font does not say which letters it draws",
            ),
            Self::TangledMarkup => {
                f.write_str("the end of the page is left out, since it has too many unclosed tags")
            }
            Self::HiddenText => f.write_str("hidden text is left out"),
            Self::DeletedText => f.write_str("deleted text is left out"),
            Self::Comments => f.write_str("comments are left out"),
            Self::Attachments { count: 1 } => f.write_str("an attachment is left out"),
            Self::Attachments { count } => write!(f, "{count} attachments are left out"),
            Self::Draft => f.write_str("a draft, which is not published"),
            Self::Deleted => f.write_str("deleted, and so not published"),
            Self::Backup => f.write_str("a backup copy, which is not published"),
            Self::LinkOutside => f.write_str(
                "a symbolic link that leads outside the folder; name its target too if it belongs \
                 on the map",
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
