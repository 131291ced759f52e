//! Paints a scene's ground. Terraces take most of a frame where there is no GPU, so their pixels
//! are kept and used again.

use wasm_bindgen::prelude::*;
use web_sys::OffscreenCanvas;

use super::canvas::{Canvas, Traced};
use crate::draw::{Camera, Rect, Scene};
use crate::som::Point;

/// How much finer than the screen the snapshot of the whole map is.
const DETAIL: f32 = 1.5;
/// From this zoom on, that snapshot is too coarse, and few enough terraces are in sight.
const CLOSE: f32 = 3.0;

/// The ground as a camera saw it.
struct Snapshot {
    pixels: OffscreenCanvas,
    /// The part of the space that it shows.
    area: Rect,
}

impl Snapshot {
    fn new(shapes: &[Traced], camera: Camera, ratio: f32) -> Result<Self, JsValue> {
        let [width, height] = [camera.width, camera.height].map(|it| (it * ratio).round().max(1.0));
        let pixels = OffscreenCanvas::new(width as u32, height as u32)?;
        // An offscreen context has every method that is used here.
        let mut canvas =
            Canvas::new(pixels.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into());
        canvas.clear()?;
        canvas.look_through(camera, ratio)?;
        shapes.iter().try_for_each(|shape| canvas.paint(shape))?;
        let corner = Point { x: width / ratio, y: height / ratio };
        Ok(Self {
            pixels,
            area: Rect::between(camera.unproject(Point::default()), camera.unproject(corner)),
        })
    }
}

/// What is kept of one scene's ground.
#[derive(Default)]
pub struct Ground {
    shapes: Vec<Traced>,
    /// The whole map, which stands in while the camera moves.
    whole: Option<Snapshot>,
    /// The camera and pixel ratio of the last picture at rest.
    rest: Option<(Camera, f32)>,
    /// That picture, once it has been asked for a second time.
    still: Option<Snapshot>,
}

impl Ground {
    /// Wipes the canvas and paints the ground on it.
    pub fn paint(
        &mut self,
        canvas: &mut Canvas,
        scene: &Scene,
        camera: Camera,
        moving: bool,
    ) -> Result<(), JsValue> {
        if self.shapes.is_empty() {
            self.shapes = scene.ground.iter().map(Traced::new).collect::<Result<_, _>>()?;
        }
        let ratio = canvas.ratio(camera);
        let fit = Camera::fitting(scene.space, camera.width, camera.height).scale;
        canvas.clear()?;
        canvas.look_through(camera, ratio)?;
        let (kept, camera, ratio) = if self.rest == Some((camera, ratio)) {
            (&mut self.still, camera, ratio)
        } else if moving && camera.scale <= CLOSE * fit {
            let size = scene.space.size();
            let whole = Camera::fitting(scene.space, size.x * fit, size.y * fit);
            (&mut self.whole, whole, (DETAIL * ratio).min(2.0))
        } else {
            (self.rest, self.still) = (Some((camera, ratio)), None);
            return self.shapes.iter().try_for_each(|shape| canvas.paint(shape));
        };
        let snapshot = match kept {
            Some(snapshot) => snapshot,
            None => kept.insert(Snapshot::new(&self.shapes, camera, ratio)?),
        };
        canvas.stamp(&snapshot.pixels, snapshot.area)
    }
}
