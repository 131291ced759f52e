//! From an atlas and a view of it to plain shapes and labels, which a canvas or SVG then shows.
//!
//! A [`Scene`] holds what does not depend on the camera, so that a painter can keep it between
//! frames. A [`Frame`] holds the rest: dots, marks and names, for the part of the map in sight.
//! A [`plate`] is a frame with a title, a caption and its keys, for saving.

mod callouts;
mod camera;
mod colour;
mod composer;
mod corners;
mod dots;
mod field;
mod frame;
mod legend;
mod lettering;
mod marks;
mod names;
mod numbers;
mod outline;
mod palette;
mod places;
mod planes;
mod plate;
mod scale;
mod scene;
mod shape;
mod sign;
mod subjects;
mod svg;
mod terrain;
#[cfg(all(test, feature = "build"))]
mod tests;
mod tiles;
mod tinting;
mod values;
mod wrap;

pub use callouts::Callout;
pub use camera::{Camera, MapSpace};
pub use colour::Colour;
pub use field::as_name;
pub use frame::{Frame, Target};
pub use legend::{Key, Legend, Ramp, Swatch};
pub use lettering::{Measure, estimate_width};
pub use marks::Marks;
pub use palette::Palette;
pub use planes::{Plane, thumbnail};
pub use plate::{Caption, plate, svg};
pub use scene::{Colouring, Scene, View};
pub use shape::{Face, Figure, Label, Rect, Shape, Stroke};
pub use sign::Sign;
