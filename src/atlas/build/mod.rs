//! Makes an atlas from documents.
