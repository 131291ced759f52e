//! The named areas of the map.

use serde::{Deserialize, Serialize};

use super::{Section, Shape};

/// The named areas of the map.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Regions {}

impl Section for Regions {
    fn is_sound(&self, _: Shape) -> bool {
        true
    }
}
