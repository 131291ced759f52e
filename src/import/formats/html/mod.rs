//! HTML: a page's content without its navigation, a fragment's text, or the rows of a table.
//!
//! `tree` parses as a browser does, `css` and `style` work out what a browser would show, and
//! `page` and `table` read that.

mod css;
mod page;
mod style;
mod table;
mod tree;
mod visible;

pub use css::StyleSheets;
pub use page::{plain, read, untitled};
pub use table::rows;
pub use tree::declared_encoding;
pub use visible::Markup;

/// Whether `text` starts as a whole page or a table does.
pub fn is_page(text: &str) -> bool {
    let start = text.chars().take(500).collect::<String>().to_ascii_lowercase();
    start.starts_with('<')
        && ["<!doctype html", "<html", "<table"].iter().any(|it| start.contains(it))
}
