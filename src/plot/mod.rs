//! Plots of numbers as SVG, for the lab page and the static report alike.
//!
//! Colours are attributes, so a plot stands alone as a file. Each part also has a class, through
//! which a page's style sheet adapts it to dark mode. There are no inline styles.

mod axes;
mod grid;
mod lines;
mod svg;

pub use axes::{Axes, Axis};
pub use grid::GridPlot;
pub use lines::{Series, accuracy_plot};
pub use svg::{Anchor, Svg, path};

/// A share as a whole percentage.
pub fn percent(share: f64) -> String {
    format!("{:.0}%", 100.0 * share)
}

/// A count with commas between its thousands.
pub fn grouped(count: usize) -> String {
    if count < 1000 {
        count.to_string()
    } else {
        format!("{},{:03}", grouped(count / 1000), count % 1000)
    }
}
