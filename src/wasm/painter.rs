//! A map on a canvas.

use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use super::atlas::RawAtlas;
use super::canvas::Canvas;
use super::ground::Ground;
use super::to_js;
use crate::draw::{self, Camera, Frame, MapSpace, Marks, Palette, Rect, Scene, Sign, Target, View};
use crate::ids::CellId;
use crate::som::Point;

fn from_js<T: DeserializeOwned>(value: JsValue) -> Result<T, JsValue> {
    Ok(serde_wasm_bindgen::from_value(value)?)
}

/// Paints views of one atlas on one canvas, and says what is where.
#[wasm_bindgen]
pub struct Painter {
    canvas: Canvas,
    scene: Scene,
    ground: Ground,
    marks: Marks,
    frame: Option<Frame>,
}

#[wasm_bindgen]
impl Painter {
    /// A painter that shows the subjects.
    #[wasm_bindgen(constructor)]
    pub fn new(atlas: &RawAtlas, context: CanvasRenderingContext2d) -> Result<Painter, JsValue> {
        let scene = Scene::new(&atlas.0, &View::default())?;
        let (canvas, marks) = (Canvas::new(context), Marks::default());
        Ok(Self { canvas, scene, ground: Ground::default(), marks, frame: None })
    }

    /// Changes the view, and returns its legend.
    #[wasm_bindgen(js_name = setView, unchecked_return_type = "Legend")]
    pub fn set_view(
        &mut self,
        atlas: &RawAtlas,
        #[wasm_bindgen(unchecked_param_type = "View")] view: JsValue,
    ) -> Result<JsValue, JsValue> {
        self.scene = self.scene.with_view(&atlas.0, &from_js(view)?)?;
        self.ground = Ground::default();
        to_js(&self.scene.legend)
    }

    /// Changes what stands out.
    #[wasm_bindgen(js_name = setMarks)]
    pub fn set_marks(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Marks")] marks: JsValue,
    ) -> Result<(), JsValue> {
        self.marks = from_js(marks)?;
        Ok(())
    }

    /// Paints what a camera sees. While it is `moving`, speed counts for more than sharpness.
    pub fn paint(
        &mut self,
        atlas: &RawAtlas,
        #[wasm_bindgen(unchecked_param_type = "Camera")] camera: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Target")] pointed: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Rect[]")] covered: JsValue,
        moving: bool,
    ) -> Result<(), JsValue> {
        let camera = from_js(camera)?;
        let ratio = self.canvas.ratio(camera);
        self.marks.covered = from_js(covered)?;
        self.ground.paint(&mut self.canvas, &self.scene, camera, moving)?;
        let canvas = &mut self.canvas;
        let measure = &mut |text: &str, face| canvas.measure(text, face);
        let frame = self.scene.frame(&atlas.0, camera, &self.marks, from_js(pointed)?, measure);

        canvas.use_pixels(ratio)?;
        frame.shapes.iter().try_for_each(|shape| canvas.paint_once(shape))?;
        canvas.write(&frame.labels, self.scene.palette.paper)?;
        self.frame = Some(frame);
        Ok(())
    }

    /// Paints a word map, small and bare, on another canvas.
    #[wasm_bindgen(js_name = paintThumbnail)]
    pub fn paint_thumbnail(
        &self,
        context: CanvasRenderingContext2d,
        #[wasm_bindgen(unchecked_param_type = "Plane")] plane: JsValue,
        dark: bool,
    ) -> Result<(), JsValue> {
        let (width, height) = context.canvas().map_or((0, 0), |it| (it.width(), it.height()));
        let mut canvas = Canvas::new(context);
        canvas.clear()?;
        canvas.look_through(Camera::fitting(self.scene.space, width as f32, height as f32), 1.0)?;
        let shapes = draw::thumbnail(self.scene.space, &from_js(plane)?, Palette::new(dark))?;
        shapes.iter().try_for_each(|shape| canvas.paint_once(shape))
    }

    /// Paints a kind of mark as a key shows it, on a canvas of its own.
    #[wasm_bindgen(js_name = paintSign)]
    pub fn paint_sign(
        &self,
        context: CanvasRenderingContext2d,
        #[wasm_bindgen(unchecked_param_type = "Sign")] sign: JsValue,
    ) -> Result<(), JsValue> {
        let width = context.canvas().map_or(0, |it| it.width());
        let mut canvas = Canvas::new(context);
        canvas.clear()?;
        canvas.use_pixels(width as f32 / Sign::SAMPLE.x)?;
        let shapes = from_js::<Sign>(sign)?.sample(self.scene.palette, Sign::SAMPLE * 0.5);
        shapes.iter().try_for_each(|shape| canvas.paint_once(shape))
    }

    /// A label or a facet's value as the map writes it: "15" becomes "Course 15".
    #[wasm_bindgen(js_name = asName)]
    pub fn as_name(&self, field: &str, value: &str) -> String {
        draw::as_name(field, value)
    }

    /// What was painted last, as SVG with a title, a caption and the keys.
    pub fn svg(
        &mut self,
        atlas: &RawAtlas,
        #[wasm_bindgen(unchecked_param_type = "Caption")] caption: JsValue,
    ) -> Result<Option<String>, JsValue> {
        let measure = &mut |text: &str, face| self.canvas.measure(text, face);
        let Some(Frame { camera, .. }) = self.frame else { return Ok(None) };
        let camera = camera.trimmed(self.scene.space);
        self.marks.covered.clear();
        let frame = self.scene.frame(&atlas.0, camera, &self.marks, Target::default(), measure);
        Ok(Some(draw::plate(&atlas.0, &from_js(caption)?, &self.scene, &frame, measure)))
    }

    /// What was painted last at a pixel.
    #[wasm_bindgen(unchecked_return_type = "Target")]
    pub fn hit(&self, x: f32, y: f32) -> Result<JsValue, JsValue> {
        let hit = self.frame.as_ref().map(|frame| self.scene.hit(frame, Point { x, y }));
        to_js(&hit.unwrap_or_default())
    }

    /// The cells that were painted last between two pixels.
    #[wasm_bindgen(js_name = cellsBetween)]
    pub fn cells_between(&self, x0: f32, y0: f32, x1: f32, y1: f32) -> Vec<u32> {
        let area = Rect::between(Point { x: x0, y: y0 }, Point { x: x1, y: y1 });
        let cells = self.frame.iter().flat_map(|it| it.camera.cells_in(self.scene.space, area));
        cells.map(|cell| cell.0).collect()
    }

    /// Whether the map should be turned to fill a space of this size.
    #[wasm_bindgen(js_name = turnsIn)]
    pub fn turns_in(&self, width: f32, height: f32) -> bool {
        MapSpace::fitting(self.scene.space.lattice, width, height).turned
    }

    /// The space's width and height.
    #[wasm_bindgen(unchecked_return_type = "Point")]
    pub fn size(&self) -> Result<JsValue, JsValue> {
        to_js(&self.scene.space.size())
    }

    /// The scale at which documents get their titles.
    #[wasm_bindgen(js_name = titleScale)]
    pub fn title_scale(&self) -> f32 {
        self.scene.title_scale()
    }

    /// Where a point in lattice units lies in map space.
    #[wasm_bindgen(unchecked_return_type = "Point")]
    pub fn place(&self, x: f32, y: f32) -> Result<JsValue, JsValue> {
        to_js(&self.scene.space.place(Point { x, y }))
    }

    /// A point of the space in lattice units.
    #[wasm_bindgen(unchecked_return_type = "Point")]
    pub fn locate(&self, x: f32, y: f32) -> Result<JsValue, JsValue> {
        to_js(&self.scene.space.locate(Point { x, y }))
    }

    /// A cell's centre in lattice units.
    #[wasm_bindgen(unchecked_return_type = "Point")]
    pub fn centre(&self, cell: u32) -> Result<JsValue, JsValue> {
        to_js(&self.scene.space.lattice.centre(CellId(cell)))
    }

    /// The cell nearest to a point in lattice units.
    #[wasm_bindgen(js_name = nearestCell)]
    pub fn nearest_cell(&self, x: f32, y: f32) -> u32 {
        self.scene.space.lattice.nearest_cell(Point { x, y }).0
    }

    /// The neighbour that an arrow key leads to.
    pub fn step(&self, cell: u32, right: i32, down: i32) -> Option<u32> {
        self.scene.space.step(CellId(cell), right, down).map(|cell| cell.0)
    }
}
