//! The forms in which a map is saved.

use crate::site::{self, File, Reader, archive};
use crate::{Atlas, Result};

/// A form of a saved map.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// A folder for a static host.
    Site,
    /// One HTML file.
    Page,
    /// A site in a zip file.
    Zip,
    /// The map alone.
    Atlas,
}

impl Form {
    /// The form that a name with this extension asks for.
    pub fn of_extension(extension: &str) -> Self {
        match extension.to_lowercase().as_str() {
            "html" | "htm" => Self::Page,
            "zip" => Self::Zip,
            "atlas" => Self::Atlas,
            _ => Self::Site,
        }
    }

    /// The files of `atlas` in this form. Only a site has more than one.
    pub fn files(self, atlas: &Atlas, reader: Reader) -> Result<Vec<File>> {
        let (path, bytes) = match self {
            Self::Site => return site::folder(atlas, reader),
            Self::Page => (site::PAGE, site::single_file(atlas, reader)?.into_bytes()),
            Self::Zip => ("site.zip", archive::pack(&site::folder(atlas, reader)?)?),
            Self::Atlas => ("map.atlas", atlas.save()?),
        };
        Ok(vec![File { path: path.into(), bytes }])
    }

    /// Whether a file, or a site's page, is as this form wrote it, and so may be replaced.
    pub fn wrote(self, bytes: &[u8]) -> bool {
        match self {
            Self::Site | Self::Page => site::is_untouched_page(bytes),
            Self::Zip => archive::is_untouched(bytes),
            Self::Atlas => Atlas::is_atlas(bytes),
        }
    }
}
