//! A frame as an SVG plate, with the atlas's title and the legend under it.

use std::fmt::{self, Display, Write};

use super::shape::point;
use super::{
    Camera, Colour, Face, Figure, Frame, Label, Marks, Measure, Scene, Shape, Target, View,
    estimate_width,
};
use crate::markup::Escaped;
use crate::som::Point;
use crate::{Atlas, Result};

/// The terrain of a whole atlas, with its regions named.
pub fn svg(atlas: &Atlas) -> Result<String> {
    const LONGER_SIDE: f32 = 1600.0;
    let scene = Scene::new(atlas, &View::default())?;
    let size = scene.space.size();
    let scale = LONGER_SIDE / size.x.max(size.y);
    let camera = Camera::fitting(scene.space, (size.x * scale).max(600.0), size.y * scale);
    let frame =
        scene.frame(atlas, camera, &Marks::default(), Target::default(), &mut estimate_width);
    Ok(plate(&atlas.about().title, &scene, &frame, &mut estimate_width))
}

/// What a frame shows, with a title and the legend.
pub fn plate(title: &str, scene: &Scene, frame: &Frame, measure: Measure<'_>) -> String {
    let camera = frame.camera;
    let mut foot = Foot {
        measure,
        ink: scene.palette.ink,
        width: camera.width,
        pen: point(Foot::MARGIN, camera.height + 26.0),
        shapes: Vec::new(),
        labels: Vec::new(),
    };
    foot.entry(title, &[], "", Face::Name);
    for key in &scene.legend.keys {
        foot.entry("", &[key.colour], &key.text, Face::Text);
    }
    if let Some(ramp) = &scene.legend.ramp {
        foot.entry(&ramp.low, &ramp.colours, &ramp.high, Face::Text);
    }
    for note in &scene.legend.notes {
        foot.entry(note, &[], "", Face::Text);
    }
    let mut out = String::new();
    // Writing to a string cannot fail.
    let _ = write_plate(&mut out, title, scene, frame, &foot);
    out
}

/// The strip under the map, filled like lines of text.
struct Foot<'a> {
    measure: Measure<'a>,
    ink: Colour,
    width: f32,
    pen: Point,
    shapes: Vec<Shape>,
    labels: Vec<Label>,
}

impl Foot<'_> {
    const MARGIN: f32 = 20.0;
    const SWATCH: f32 = 11.0;

    /// Swatches between two texts, kept on one line.
    fn entry(&mut self, before: &str, swatches: &[Colour], after: &str, face: Face) {
        let size = if face == Face::Name { 18.0 } else { 12.0 };
        let widths = [before, after].map(|text| (self.measure)(text, face) * size + 12.0);
        let width = widths[0] + widths[1] + swatches.len() as f32 * Self::SWATCH;
        if self.pen.x > Self::MARGIN && self.pen.x + width > self.width {
            self.pen = point(Self::MARGIN, self.pen.y + 24.0);
        }
        let Point { x, y } = self.pen;
        for (text, x) in [(before, x + widths[0] / 2.0), (after, x + width - widths[1] / 2.0)] {
            if !text.is_empty() {
                let (text, centre) = (text.into(), point(x, y));
                self.labels.push(Label { text, centre, face, size, colour: self.ink });
            }
        }
        for (at, &colour) in swatches.iter().enumerate() {
            let left = x + widths[0] + at as f32 * Self::SWATCH;
            let corners = [(0.0, -0.5), (1.0, -0.5), (1.0, 0.5), (0.0, 0.5)];
            let square =
                corners.map(|it| point(left + it.0 * Self::SWATCH, y + it.1 * Self::SWATCH));
            self.shapes.push(Figure::Polygons(vec![square.to_vec()]).filled(colour));
        }
        self.pen.x += width + 8.0;
    }
}

fn write_plate(
    out: &mut String,
    title: &str,
    scene: &Scene,
    frame: &Frame,
    foot: &Foot,
) -> fmt::Result {
    let (camera, paper) = (frame.camera, scene.palette.paper);
    let [width, map, height] = [camera.width, camera.height, foot.pen.y + 26.0].map(|it| it as u32);
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" stroke-linejoin="round" text-anchor="middle">
<title>{}</title>
<rect width="100%" height="100%" fill="{paper}"/>
<svg width="{width}" height="{map}">"#,
        Escaped(title)
    )?;
    for shape in scene.ground.iter().filter(|shape| !shape.figure.is_empty()) {
        if let Some(shadow) = shape.shadow {
            let cast = Shape::cast(camera.scale);
            let shifted = Camera { x: camera.x + cast.x, y: camera.y + cast.y, ..camera };
            write_shape(out, &shape.figure.clone().filled(shadow), &|at| shifted.project(at))?;
        }
        write_shape(out, shape, &|at| camera.project(at))?;
    }
    for (shapes, labels) in [(&frame.shapes, &frame.labels), (&foot.shapes, &foot.labels)] {
        shapes.iter().try_for_each(|shape| write_shape(out, shape, &|at| at))?;
        labels.iter().try_for_each(|label| write_label(out, label, paper))?;
        out.push_str("</svg>\n");
    }
    Ok(())
}

fn write_shape(out: &mut String, shape: &Shape, pixel: &dyn Fn(Point) -> Point) -> fmt::Result {
    out.push_str("<path d=\"");
    match &shape.figure {
        Figure::Polygons(lines) | Figure::Lines(lines) => {
            for line in lines.iter().filter(|line| !line.is_empty()) {
                for (index, at) in line.iter().map(|&at| pixel(at)).enumerate() {
                    let command = if index == 0 { 'M' } else { ' ' };
                    write!(out, "{command}{},{}", Short(at.x), Short(at.y))?;
                }
                out.extend(matches!(shape.figure, Figure::Polygons(_)).then_some('Z'));
            }
        }
        Figure::Discs(centres, radius) => {
            let (r, across) = (Short(*radius), Short(2.0 * radius));
            for at in centres.iter().map(|&at| pixel(at)) {
                let (x, y) = (Short(at.x - radius), Short(at.y));
                write!(out, "M{x},{y}a{r},{r} 0 1 0 {across},0a{r},{r} 0 1 0 -{across},0")?;
            }
        }
    }
    match shape.stroke {
        None => writeln!(out, "\" {}/>", Paint("fill", shape.colour)),
        Some(stroke) => writeln!(
            out,
            r#"" fill="none" {} stroke-width="{}" stroke-dasharray="{}"/>"#,
            Paint("stroke", shape.colour),
            Short(stroke.width),
            Short(stroke.dash)
        ),
    }
}

fn write_label(out: &mut String, label: &Label, paper: Colour) -> fmt::Result {
    let (weight, families) = label.face.css();
    writeln!(
        out,
        r#"<text x="{}" y="{}" font-family="{families}" font-weight="{weight}" font-size="{}" {} {} stroke-width="{}" paint-order="stroke">{}</text>"#,
        Short(label.centre.x),
        Short(label.baseline()),
        Short(label.size),
        Paint("fill", label.colour),
        Paint("stroke", paper.faded(Label::HALO_OPACITY)),
        Short(Label::HALO),
        Escaped(&label.text)
    )
}

/// A number to two decimals. Rust's own float printing would add tens of kilobytes to a reader.
struct Short(f32);

impl Display for Short {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let hundredths = (self.0.abs() * 100.0).round() as u32;
        let sign = if self.0 < 0.0 { "-" } else { "" };
        write!(out, "{sign}{}.{:02}", hundredths / 100, hundredths % 100)
    }
}

/// A fill or a stroke, with its opacity apart, as drawing programs need it.
struct Paint(&'static str, Colour);

impl Display for Paint {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(name, colour) = *self;
        write!(out, r#"{name}="{}""#, colour.faded(1.0))?;
        match colour.0[3] {
            u8::MAX => Ok(()),
            alpha => write!(out, r#" {name}-opacity="{}""#, Short(f32::from(alpha) / 255.0)),
        }
    }
}
