//! Shells: courses that name a format and no subject, such as a thesis or an internship. They do not
//! shape the map, and each lies with its own department's courses.

mod departments;
mod formats;
mod homes;
mod listing;
mod recognition;

pub(crate) use listing::Listing;
pub(crate) use recognition::{FormatTerm, Recognition};
