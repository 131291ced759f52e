//! Writes shapes and labels as SVG, with only what every drawing program reads.

use std::fmt::{self, Display, Write};

use super::{Camera, Colour, Figure, Frame, Label, Scene, Shape};
use crate::markup::Escaped;
use crate::som::Point;

/// What is printed above and below a map, in the pixels of the whole picture.
#[derive(Default)]
pub(super) struct Margins {
    /// Where the map starts.
    pub top: f32,
    /// The height of the whole picture.
    pub height: f32,
    pub shapes: Vec<Shape>,
    /// Each starts at its `centre`, so that the lines stay flush in any font.
    pub labels: Vec<Label>,
}

pub(super) fn write_picture(
    out: &mut String,
    title: &str,
    scene: &Scene,
    frame: &Frame,
    margins: &Margins,
) -> fmt::Result {
    let (camera, paper) = (frame.camera, scene.palette.paper);
    let [width, map, top, height] =
        [camera.width, camera.height, margins.top, margins.height].map(|it| it as u32);
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" stroke-linejoin="round">
<title>{}</title>
<rect width="{width}" height="{height}" fill="{paper}"/>
<svg y="{top}" width="{width}" height="{map}" text-anchor="middle">"#,
        Escaped(title)
    )?;
    let (project, unmoved) = (&|at| camera.project(at), &|at| at);
    if let Some(clip) = &scene.clip {
        out.push_str("<clipPath id=\"cells\">");
        write_shape(out, clip, project)?;
        out.push_str("</clipPath><g clip-path=\"url(#cells)\">\n");
    }
    for shape in &scene.ground {
        if let Some(shadow) = shape.shadow {
            let cast = Shape::cast(camera.scale);
            let shifted = Camera { x: camera.x + cast.x, y: camera.y + cast.y, ..camera };
            write_shape(out, &shape.figure.clone().filled(shadow), &|at| shifted.project(at))?;
        }
        write_shape(out, shape, project)?;
    }
    out.extend(scene.clip.as_ref().map(|_| "</g>\n"));
    let stipple = if scene.is_stippled(camera.scale) { scene.stipple(camera) } else { Vec::new() };
    stipple.iter().chain(&frame.shapes).try_for_each(|shape| write_shape(out, shape, unmoved))?;
    frame.labels.iter().try_for_each(|label| write_label(out, label, Some(paper)))?;
    out.push_str("</svg>\n");
    margins.shapes.iter().try_for_each(|shape| write_shape(out, shape, unmoved))?;
    margins.labels.iter().try_for_each(|label| write_label(out, label, None))?;
    out.write_str("</svg>\n")
}

fn write_shape(out: &mut String, shape: &Shape, pixel: &dyn Fn(Point) -> Point) -> fmt::Result {
    if shape.figure.is_empty() {
        return Ok(());
    }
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
        Some(stroke) => {
            let (paint, width) = (Paint("stroke", shape.colour), Short(stroke.width));
            write!(out, r#"" fill="none" {paint} stroke-width="{width}""#)?;
            if stroke.dash > 0.0 {
                write!(out, r#" stroke-dasharray="{}""#, Short(stroke.dash))?;
            }
            out.write_str("/>\n")
        }
    }
}

fn write_label(out: &mut String, label: &Label, halo: Option<Colour>) -> fmt::Result {
    let (weight, families) = label.face.css();
    let [x, y, size] = [label.centre.x, label.baseline(), label.size].map(Short);
    let fill = Paint("fill", label.colour);
    write!(
        out,
        r#"<text x="{x}" y="{y}" font-family="{families}" font-weight="{weight}" font-size="{size}" {fill}"#
    )?;
    if let Some(halo) = halo {
        let (paint, width) = (Paint("stroke", halo.faded(Label::HALO_OPACITY)), Short(Label::HALO));
        write!(out, r#" {paint} stroke-width="{width}" paint-order="stroke""#)?;
    }
    writeln!(out, ">{}</text>", Escaped(&label.text))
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
