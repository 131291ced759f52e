//! An SVG picture in the making.

use std::fmt::{Arguments, Write};

use crate::markup::Escaped;

/// The colours of series, which people with any colour blindness can tell apart (Okabe and Ito).
const COLOURS: [&str; 5] = ["#c24f00", "#0072b2", "#00875f", "#b5578f", "#8a6d00"];

/// Which point of a text stands at its position.
#[derive(Debug, Clone, Copy)]
pub enum Anchor {
    /// Its left end.
    Start,
    /// Its middle.
    Middle,
    /// Its right end.
    End,
}

/// An SVG picture in the making.
#[derive(Debug)]
pub struct Svg(String);

impl Svg {
    /// The width of every picture. At a phone's width its text is still legible.
    pub const WIDTH: f64 = 440.0;

    /// An empty picture, which `description` stands for where it cannot be seen.
    pub fn new(height: f64, description: &str) -> Self {
        let (width, description) = (Self::WIDTH, Escaped(description));
        Self(format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"plot\" viewBox=\"0 0 {width} {height}\" \
             width=\"{width}\" height=\"{height}\" role=\"img\" aria-label=\"{description}\" color=\"#22282e\" \
             fill=\"none\" font-family=\"sans-serif\" font-size=\"12\" stroke-linejoin=\"round\">\n\
             <rect class=\"paper\" width=\"100%\" height=\"100%\" fill=\"#fffefb\"/>\n"
        ))
    }

    /// Adds markup.
    pub fn add(&mut self, markup: Arguments) {
        // Writing to a string cannot fail.
        let _ = writeln!(self.0, "{markup}");
    }

    /// Adds whatever `draw` adds, in the colour of the series with this number.
    pub fn in_colour(&mut self, series: usize, draw: impl FnOnce(&mut Self)) {
        let series = series % COLOURS.len();
        self.add(format_args!("<g class=\"series-{series}\" color=\"{}\">", COLOURS[series]));
        draw(self);
        self.add(format_args!("</g>"));
    }

    /// Adds a text whose letters are centred on the height of `y`.
    pub fn text(&mut self, (x, y): (f64, f64), anchor: Anchor, text: &str) {
        let (anchor, y, text) =
            (["start", "middle", "end"][anchor as usize], y + 4.0, Escaped(text));
        self.add(format_args!("<text x=\"{x:.1}\" y=\"{y:.1}\" text-anchor=\"{anchor}\" fill=\"currentColor\">{text}</text>"));
    }

    /// Strokes a [`path`], with further `attributes`.
    pub fn stroke(&mut self, path: &str, attributes: &str) {
        self.add(format_args!("<path d=\"{path}\" stroke=\"currentColor\" {attributes}/>"));
    }

    /// Adds round dots of this diameter.
    pub fn dots(&mut self, points: impl IntoIterator<Item = (f64, f64)>, size: f64, opacity: f64) {
        let dots: String = points.into_iter().map(|point| path([point]) + "h0").collect();
        self.stroke(
            &dots,
            &format!("stroke-width=\"{size}\" stroke-linecap=\"round\" opacity=\"{opacity}\""),
        );
    }

    /// The SVG text.
    pub fn finish(self) -> String {
        self.0 + "</svg>\n"
    }
}

/// The path data of a line through `points`.
pub fn path(points: impl IntoIterator<Item = (f64, f64)>) -> String {
    let mut path = String::new();
    for (x, y) in points {
        let command = if path.is_empty() { 'M' } else { 'L' };
        let _ = write!(path, "{command}{x:.1} {y:.1}");
    }
    path
}
