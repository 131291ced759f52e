//! Which courses name a format and no subject.

use serde::{Deserialize, Serialize};

use super::{OptionalSection, Shape};
use crate::ids::DocId;

/// The shells, copies included, in ascending order. An atlas without shells has no such section.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Shells(pub Vec<DocId>);

impl OptionalSection for Shells {
    const NAME: &str = "shells";
    const AT_ONCE: bool = true;

    fn is_sound(&self, shape: Shape) -> bool {
        self.0.is_sorted() && self.0.last().is_none_or(|it| it.index() < shape.documents)
    }
}
