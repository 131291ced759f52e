//! Paints shapes and labels on a canvas.

use std::f64::consts::TAU;

use js_sys::Array;
use rustc_hash::FxHashMap;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, OffscreenCanvas, Path2d};

use crate::draw::{Camera, Colour, Face, Figure, Label, Rect, Shape};

/// The font size at which text is measured.
const MEASURED_SIZE: f32 = 100.0;
/// The most widths that are remembered for one face.
const REMEMBERED: usize = 4096;
/// Discs up to this radius look like squares, which are quicker to paint. In a throng, so do those
/// up to the second.
const SPECK: [f32; 2] = [0.9, 1.5];
const THRONG: usize = 600;

/// A shape whose path the browser holds, so that it is sent once however often it is painted.
pub struct Traced {
    path: Path2d,
    shape: Shape,
}

impl Traced {
    pub fn new(shape: &Shape) -> Result<Self, JsValue> {
        let path = Path2d::new()?;
        match &shape.figure {
            Figure::Polygons(lines) | Figure::Lines(lines) => {
                for (first, rest) in lines.iter().filter_map(|line| line.split_first()) {
                    path.move_to(first.x.into(), first.y.into());
                    rest.iter().for_each(|at| path.line_to(at.x.into(), at.y.into()));
                    // `closePath` takes time in proportion to the whole path in Chromium.
                    if matches!(shape.figure, Figure::Polygons(_)) {
                        let closing = [first].into_iter().chain(rest.first());
                        closing.for_each(|at| path.line_to(at.x.into(), at.y.into()));
                    }
                }
            }
            Figure::Discs(centres, radius) => {
                for at in centres {
                    path.move_to((at.x + radius).into(), at.y.into());
                    path.arc(at.x.into(), at.y.into(), (*radius).into(), 0.0, TAU)?;
                }
            }
        }
        Ok(Self { path, shape: Shape { figure: Figure::Lines(Vec::new()), ..*shape } })
    }
}

/// A canvas, and the widths of the texts that were measured on it.
pub struct Canvas {
    context: CanvasRenderingContext2d,
    widths: [FxHashMap<String, f32>; 3],
    /// The size in CSS pixels of one unit of the present transform.
    unit: f32,
}

impl Canvas {
    pub fn new(context: CanvasRenderingContext2d) -> Self {
        Self { context, widths: Default::default(), unit: 1.0 }
    }

    pub fn clear(&self) -> Result<(), JsValue> {
        self.context.reset_transform()?;
        self.context.clear_rect(0.0, 0.0, 1e5, 1e5);
        self.context.set_line_join("round");
        self.context.set_text_align("center");
        Ok(())
    }

    /// Takes the units of what is painted next from `camera`, at `ratio` pixels to a CSS pixel.
    pub fn look_through(&mut self, camera: Camera, ratio: f32) -> Result<(), JsValue> {
        let [scale, x, y] = [camera.scale, camera.x, camera.y].map(|it| f64::from(ratio * it));
        self.unit = camera.scale;
        self.context.set_transform(scale, 0.0, 0.0, scale, x, y)
    }

    fn paint(&self, Traced { path, shape }: &Traced) -> Result<(), JsValue> {
        if let Some(shadow) = shape.shadow {
            let cast = Shape::cast(self.unit);
            self.context.save();
            self.context.translate((cast.x / self.unit).into(), (cast.y / self.unit).into())?;
            self.context.set_fill_style_str(&shadow.to_string());
            self.context.fill_with_path_2d(path);
            self.context.restore();
        }
        let colour = shape.colour.to_string();
        if let Some(stroke) = shape.stroke {
            self.pen(&colour, stroke.width, stroke.dash)?;
            self.context.stroke_with_path(path);
        } else {
            self.context.set_fill_style_str(&colour);
            self.context.fill_with_path_2d(path);
        }
        Ok(())
    }

    /// Paints shapes, and of each only what lies inside `clip` if there is one.
    pub fn paint_all(&self, shapes: &[Traced], clip: Option<&Traced>) -> Result<(), JsValue> {
        self.context.save();
        clip.inspect(|it| self.context.clip_with_path_2d(&it.path));
        let painted = shapes.iter().try_for_each(|shape| self.paint(shape));
        self.context.restore();
        painted
    }

    /// Takes CSS pixels as the units of what is painted next, at `ratio` pixels to each.
    pub fn use_pixels(&mut self, ratio: f32) -> Result<(), JsValue> {
        self.look_through(Camera { width: 0.0, height: 0.0, scale: 1.0, x: 0.0, y: 0.0 }, ratio)
    }

    /// The canvas's pixels for each CSS pixel of a picture that fills it.
    pub fn ratio(&self, camera: Camera) -> f32 {
        self.context.canvas().map_or(0, |canvas| canvas.width()) as f32 / camera.width
    }

    /// Paints an image over an area, given in the present units.
    pub fn stamp(&self, image: &OffscreenCanvas, Rect { min, max }: Rect) -> Result<(), JsValue> {
        let [x, y, width, height] = [min.x, min.y, max.x - min.x, max.y - min.y].map(f64::from);
        self.context.draw_image_with_offscreen_canvas_and_dw_and_dh(image, x, y, width, height)
    }

    /// Paints a shape that will not be needed again.
    pub fn paint_once(&self, shape: &Shape) -> Result<(), JsValue> {
        let (Figure::Discs(centres, radius), None) = (&shape.figure, shape.stroke) else {
            return self.paint(&Traced::new(shape)?);
        };
        // Browsers fill many lone circles much faster than one path of them all.
        self.context.set_fill_style_str(&shape.colour.to_string());
        let specks = *radius <= SPECK[usize::from(centres.len() > THRONG)];
        let side = f64::from(1.77 * radius);
        for (x, y) in centres.iter().map(|at| (f64::from(at.x), f64::from(at.y))) {
            if specks {
                self.context.fill_rect(x - side / 2.0, y - side / 2.0, side, side);
            } else {
                self.context.begin_path();
                self.context.arc(x, y, (*radius).into(), 0.0, TAU)?;
                self.context.fill();
            }
        }
        Ok(())
    }

    fn pen(&self, colour: &str, width: f32, dash: f32) -> Result<(), JsValue> {
        self.context.set_stroke_style_str(colour);
        self.context.set_line_width((width / self.unit).into());
        let dashes = if dash > 0.0 { Array::of1(&(dash / self.unit).into()) } else { Array::new() };
        self.context.set_line_dash(&dashes)
    }

    pub fn write(&self, labels: &[Label], paper: Colour) -> Result<(), JsValue> {
        self.pen(&paper.faded(Label::HALO_OPACITY).to_string(), Label::HALO, 0.0)?;
        for run in labels.chunk_by(|a, b| (a.face, a.size, a.colour) == (b.face, b.size, b.colour))
        {
            self.set_font(run[0].face, run[0].size);
            self.context.set_fill_style_str(&run[0].colour.to_string());
            // All halos first, or a line's halo would cut into the line above.
            for paint in
                [CanvasRenderingContext2d::stroke_text, CanvasRenderingContext2d::fill_text]
            {
                for label in run {
                    paint(
                        &self.context,
                        &label.text,
                        label.centre.x.into(),
                        label.baseline().into(),
                    )?;
                }
            }
        }
        Ok(())
    }

    fn set_font(&self, face: Face, size: f32) {
        let ((weight, families), tenths) = (face.css(), (size * 10.0) as u32);
        self.context.set_font(&format!("{weight} {}.{}px {families}", tenths / 10, tenths % 10));
    }

    /// The width of a line of text at a font size of 1.
    pub fn measure(&mut self, text: &str, face: Face) -> f32 {
        if let Some(&width) = self.widths[face as usize].get(text) {
            return width;
        }
        self.set_font(face, MEASURED_SIZE);
        let width = self.context.measure_text(text).map_or(0.0, |it| it.width() as f32);
        let widths = &mut self.widths[face as usize];
        if widths.len() == REMEMBERED {
            widths.clear();
        }
        *widths.entry(text.into()).or_insert(width / MEASURED_SIZE)
    }
}
