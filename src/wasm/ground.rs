//! Paints a scene's ground. It takes most of a frame where there is no GPU, so its pixels are kept
//! and used again.

use wasm_bindgen::prelude::*;
use web_sys::OffscreenCanvas;

use super::canvas::{Canvas, Traced};
use crate::draw::{Camera, Rect, Scene};
use crate::som::Point;

/// How much finer than the screen the snapshot of the whole map is.
const DETAIL: f32 = 1.5;
/// From this zoom on, that snapshot is too coarse, and little enough of the ground is in sight.
const CLOSE: f32 = 3.0;

/// A scene's ground, as paths that the browser holds.
struct Paths {
    shapes: Vec<Traced>,
    clip: Option<Traced>,
}

/// One way of looking at the ground.
#[derive(Clone, Copy, PartialEq)]
struct Shot {
    camera: Camera,
    /// The canvas's pixels for each CSS pixel.
    ratio: f32,
    stippled: bool,
}

impl Paths {
    fn new(scene: &Scene) -> Result<Self, JsValue> {
        let shapes = scene.ground.iter().map(Traced::new).collect::<Result<_, _>>()?;
        Ok(Self { shapes, clip: scene.clip.as_ref().map(Traced::new).transpose()? })
    }

    fn paint(&self, canvas: &mut Canvas, scene: &Scene, shot: Shot) -> Result<(), JsValue> {
        canvas.look_through(shot.camera, shot.ratio)?;
        canvas.paint_all(&self.shapes, self.clip.as_ref())?;
        canvas.use_pixels(shot.ratio)?;
        let stipple = shot.stippled.then(|| scene.stipple(shot.camera));
        stipple.iter().flatten().try_for_each(|shape| canvas.paint_once(shape))
    }
}

/// The ground as a camera saw it.
struct Snapshot {
    pixels: OffscreenCanvas,
    /// The part of the space that it shows.
    area: Rect,
}

impl Snapshot {
    fn new(paths: &Paths, scene: &Scene, shot: Shot) -> Result<Self, JsValue> {
        let Shot { camera, ratio, .. } = shot;
        let [width, height] = [camera.width, camera.height].map(|it| (it * ratio).round().max(1.0));
        let pixels = OffscreenCanvas::new(width as u32, height as u32)?;
        // An offscreen context has every method that is used here.
        let mut canvas =
            Canvas::new(pixels.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into());
        canvas.clear()?;
        paths.paint(&mut canvas, scene, shot)?;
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
    paths: Option<Paths>,
    /// The whole map without its stipple and with it, which stands in while the camera moves.
    whole: [Option<Snapshot>; 2],
    /// The last picture that was painted anew.
    rest: Option<Shot>,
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
        let paths = match &mut self.paths {
            Some(paths) => paths,
            none => none.insert(Paths::new(scene)?),
        };
        let (ratio, stippled) = (canvas.ratio(camera), scene.is_stippled(camera.scale));
        let shot = Shot { camera, ratio, stippled };
        let fit = Camera::fitting(scene.space, camera.width, camera.height).scale;
        canvas.clear()?;
        let (kept, shot) = if self.rest == Some(shot) {
            (&mut self.still, shot)
        } else if moving && camera.scale <= CLOSE * fit {
            let size = scene.space.size();
            let camera = Camera::fitting(scene.space, size.x * fit, size.y * fit);
            let ratio = (DETAIL * ratio).min(2.0);
            (&mut self.whole[usize::from(stippled)], Shot { camera, ratio, stippled })
        } else {
            (self.rest, self.still) = (Some(shot), None);
            return paths.paint(canvas, scene, shot);
        };
        let snapshot = match kept {
            Some(snapshot) => snapshot,
            None => kept.insert(Snapshot::new(paths, scene, shot)?),
        };
        canvas.look_through(camera, ratio)?;
        canvas.stamp(&snapshot.pixels, snapshot.area)
    }
}
