//! From an atlas and a view of it to plain shapes and labels, which a canvas or SVG then shows.
//!
//! A [`Scene`] holds what does not depend on the camera, so that a painter can keep it between
//! frames. A [`Frame`] holds the rest: dots, marks and names, for the part of the map in sight.

mod camera;
mod colour;
mod frame;
mod legend;
mod lettering;
mod marks;
mod outline;
mod palette;
mod places;
mod planes;
mod scene;
mod shape;
mod svg;
mod terrain;
mod territories;
#[cfg(all(test, feature = "build"))]
mod tests;

pub use camera::{Camera, MapSpace};
pub use colour::Colour;
pub use frame::{Frame, Target};
pub use legend::{Key, Legend, Ramp};
pub use lettering::{Measure, estimate_width};
pub use marks::{Callout, Marks};
pub use palette::Palette;
pub use planes::{Plane, thumbnail};
pub use scene::{Colouring, Scene, View};
pub use shape::{Face, Figure, Label, Rect, Shape, Stroke};
pub use svg::{plate, svg};
