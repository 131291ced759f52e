//! A picture that explains itself: a frame under its title and caption, and over its keys.

use serde::Deserialize;

use super::shape::point;
use super::svg::{Margins, write_picture};
use super::wrap::pieces;
use super::{
    Camera, Colour, Face, Figure, Frame, Key, Label, Legend, Marks, Measure, Palette, Scene, Sign,
    Target, View, estimate_width,
};
use crate::som::Point;
use crate::{Atlas, Result};

/// What a saved picture says besides the atlas's title and the view's own legend.
#[derive(Debug, Clone, Default, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default)]
pub struct Caption {
    /// Sentences that name the search, words, filters or route.
    pub text: String,
    /// What the marks mean.
    pub keys: Vec<Key>,
}

/// The subjects of a whole atlas, as SVG.
pub fn svg(atlas: &Atlas) -> Result<String> {
    const LONGER_SIDE: f32 = 1600.0;
    let scene = Scene::new(atlas, &View::default())?;
    let size = scene.space.size();
    let scale = LONGER_SIDE / size.x.max(size.y);
    let camera = Camera::fitting(scene.space, (size.x * scale).max(600.0), size.y * scale);
    let frame =
        scene.frame(atlas, camera, &Marks::default(), Target::default(), &mut estimate_width);
    let (count, [one, many]) = (atlas.catalog().document_count(), &atlas.about().noun);
    let noun = if count == 1 { one } else { many };
    let text = format!("{count} {noun}, by subject. Similar {many} lie close together.");
    let caption = Caption { text, ..Caption::default() };
    Ok(plate(atlas, &caption, &scene, &frame, &mut estimate_width))
}

/// What a frame shows as SVG, with the atlas's title, a caption and every key.
pub fn plate(
    atlas: &Atlas,
    caption: &Caption,
    scene: &Scene,
    frame: &Frame,
    measure: Measure<'_>,
) -> String {
    let (about, camera) = (atlas.about(), frame.camera);
    let title = format!("{} {}", about.title, about.year);
    let (palette, pen) = (scene.palette, point(EDGE, 14.0));
    let mut page = Page { measure, palette, width: camera.width, pen, margins: Margins::default() };
    page.paragraph(&title, Face::Name, if camera.width < 600.0 { 19.0 } else { 26.0 });
    page.paragraph(&caption.text, Face::Text, 14.0);
    page.margins.top = (page.pen.y + 4.0).round();
    page.pen.y = page.margins.top + camera.height + 16.0;
    page.legend(&scene.legend, &caption.keys);
    page.margins.height = page.pen.y + 22.0;

    let mut out = String::new();
    // Writing to a string cannot fail.
    let _ = write_picture(&mut out, title.trim(), scene, frame, &page.margins);
    out
}

/// The room at the left and right of all text, in pixels.
const EDGE: f32 = 20.0;
/// The font size of the keys.
const SMALL: f32 = 12.0;
/// The room between a key's picture and its words.
const SPACE: f32 = 6.0;

/// The margins of a plate, filled like lines of text.
struct Page<'a> {
    measure: Measure<'a>,
    palette: &'a Palette,
    width: f32,
    pen: Point,
    margins: Margins,
}

impl Page<'_> {
    /// Writes lines across the page, and leaves the pen under them.
    fn paragraph(&mut self, text: &str, face: Face, size: f32) {
        let mut lines: Vec<String> = Vec::new();
        let mut left = 0.0;
        for piece in pieces(text) {
            let width = (self.measure)(&piece, face) * size;
            match lines.last_mut() {
                Some(line) if width <= left => line.push_str(&piece),
                _ => {
                    lines.push(piece.trim_start().into());
                    left = self.width - 2.0 * EDGE;
                }
            }
            left -= width;
        }
        for text in lines {
            let (centre, colour) = (point(EDGE, self.pen.y + 0.7 * size), self.palette.ink);
            self.margins.labels.push(Label { text, centre, face, size, colour });
            self.pen.y += 1.4 * size;
        }
    }

    fn legend(&mut self, legend: &Legend, keys: &[Key]) {
        if !legend.title.is_empty() {
            self.start(&[&legend.title], 0.0);
            self.words(&legend.title, Face::Strong);
        }
        for swatch in legend.scale.iter().chain(&legend.swatches) {
            self.start(&[&swatch.text], 12.0);
            self.colours(&[swatch.colour], 12.0);
            self.words(&swatch.text, Face::Text);
        }
        if let Some(ramp) = &legend.ramp {
            self.start(&[&ramp.low, &ramp.high], 10.0 * ramp.colours.len() as f32);
            self.words(&ramp.low, Face::Text);
            self.colours(&ramp.colours, 10.0);
            self.words(&ramp.high, Face::Text);
        }
        for key in legend.keys.iter().chain(keys) {
            self.start(&[&key.text], Sign::SAMPLE.x);
            let centre = self.pen + point(Sign::SAMPLE.x / 2.0, 0.0);
            self.margins.shapes.extend(key.sign.sample(self.palette, centre));
            self.pen.x += Sign::SAMPLE.x + SPACE;
            self.words(&key.text, Face::Text);
        }
        for note in &legend.notes {
            self.start(&[note], 0.0);
            self.words(note, Face::Text);
        }
    }

    /// Moves the pen to where an entry with these texts and a picture of this width has room.
    fn start(&mut self, texts: &[&str], picture: f32) {
        let widths = texts.iter().map(|it| (self.measure)(it, Face::Text) * SMALL + SPACE);
        let width = widths.sum::<f32>() + picture;
        if self.pen.x > EDGE {
            self.pen.x += 12.0;
            if self.pen.x + width > self.width - EDGE {
                self.pen = point(EDGE, self.pen.y + 22.0);
            }
        }
    }

    fn words(&mut self, text: &str, face: Face) {
        if !text.is_empty() {
            let (centre, colour) = (self.pen, self.palette.ink);
            self.margins.labels.push(Label {
                text: text.into(),
                centre,
                face,
                size: SMALL,
                colour,
            });
            self.pen.x += (self.measure)(text, face) * SMALL + SPACE;
        }
    }

    fn colours(&mut self, colours: &[Colour], each: f32) {
        for &colour in colours {
            let corners = [(0.0, -6.0), (each, -6.0), (each, 6.0), (0.0, 6.0)];
            let square = corners.map(|(x, y)| self.pen + point(x, y)).to_vec();
            self.margins.shapes.push(Figure::Polygons(vec![square]).filled(colour));
            self.pen.x += each;
        }
        self.pen.x += SPACE;
    }
}
