//! Follows the drawing instructions of pages, as far as they place, color and cover text.

use lopdf::content::Content;
use lopdf::{Dictionary, Object, ObjectId, Stream};
use rustc_hash::FxHashMap;

use super::canvas::{Canvas, Color, Fill, Glyph, Ink};
use super::font::{self, Font};
use super::geometry::{Area, Matrix, Point, length};
use super::layers::Layers;
use super::objects::{self, Objects};
use crate::import::DocumentFault;
use crate::import::formats::Result;
use crate::import::limits::{PDF_PAGE_GLYPHS, PDF_STREAM_BYTES};

/// Forms may draw forms, and a damaged one itself.
const FORM_DEPTH: usize = 12;
/// Far more saved states than any program nests.
const SAVED_STATES: usize = 10_000;

/// The part of the graphics state that matters to text.
#[derive(Clone, Copy)]
struct State {
    transform: Matrix,
    clip: Area,
    color: Option<Color>,
    /// Whether the numbers of a color are gray, RGB or CMYK, and not a tint or an index.
    has_plain_colors: bool,
    has_pattern: bool,
    line_width: f32,
    opacity: f32,
    /// The opacity of the groups that enclose this drawing.
    group_opacity: f32,
    /// Whether a mask or a blend mode lets what lies below show through.
    is_blended: bool,
    font: Option<usize>,
    size: f32,
    leading: f32,
    letter_spacing: f32,
    word_spacing: f32,
    stretch: f32,
    render_mode: u8,
}

impl State {
    const START: Self = Self {
        transform: Matrix::IDENTITY,
        clip: Area::EVERYWHERE,
        color: Some([0.0; 3]),
        has_plain_colors: true,
        has_pattern: false,
        line_width: 1.0,
        opacity: 1.0,
        group_opacity: 1.0,
        is_blended: false,
        font: None,
        size: 1.0,
        leading: 0.0,
        letter_spacing: 0.0,
        word_spacing: 0.0,
        stretch: 1.0,
        render_mode: 0,
    };

    fn fill(&self) -> Fill {
        let is_solid =
            self.opacity * self.group_opacity >= 1.0 && !self.is_blended && !self.has_pattern;
        if is_solid { Fill::Solid(self.color) } else { Fill::Mixed }
    }

    fn ink(&self) -> Ink {
        match self.render_mode {
            1 | 2 | 5 | 6 if self.group_opacity > 0.0 => Ink::Painted(None),
            0 | 4 if self.opacity * self.group_opacity > 0.0 => {
                Ink::Painted(self.color.filter(|_| !self.is_blended))
            }
            _ => Ink::Clear,
        }
    }
}

fn color(numbers: &[f32]) -> Option<Color> {
    match *numbers {
        [gray] => Some([gray; 3]),
        [red, green, blue] => Some([red, green, blue]),
        [cyan, magenta, yellow, black] => {
            Some([cyan, magenta, yellow].map(|it| (1.0 - it) * (1.0 - black)))
        }
        _ => None,
    }
}

/// A stretch of marked content.
struct Mark {
    is_shown: bool,
    /// The text that its glyphs stand for, and the place of the first of them.
    replacement: Option<(String, usize)>,
}

pub struct Reader<'a> {
    objects: &'a Objects<'a>,
    layers: Layers<'a>,
    fonts: Vec<Font>,
    font_numbers: FxHashMap<*const Dictionary, usize>,
    canvas: Canvas,
    marks: Vec<Mark>,
}

impl<'a> Reader<'a> {
    pub fn new(objects: &'a Objects<'a>) -> Self {
        let (fonts, font_numbers, canvas, marks) = Default::default();
        Self { objects, layers: Layers::new(objects), fonts, font_numbers, canvas, marks }
    }

    /// Draws a page. Its annotations are comments, and are read only for what they black out.
    pub fn draw(&mut self, id: ObjectId) -> Result<Canvas> {
        let (objects, document) = (self.objects, self.objects.document);
        let content =
            document.get_page_content_with_limit(id, PDF_STREAM_BYTES).map_err(objects::fault)?;
        objects.spend(content.len())?;
        let page = document.get_dictionary(id).map_err(objects::fault)?;
        let ancestry =
            || std::iter::successors(Some(page), |it| objects.dictionary(it, "Parent")).take(64);
        let resources =
            Vec::from_iter(ancestry().filter_map(|it| objects.dictionary(it, "Resources")));
        let area = |of, key| Area::of_rectangle(&objects.numbers(of, key), Matrix::IDENTITY);
        let boxes = ["MediaBox", "CropBox"].map(|key| ancestry().find_map(|it| area(it, key)));
        let boxes = boxes.into_iter().flatten().filter(|it| it.thickness() > 0.0);
        let clip = boxes.fold(Area::EVERYWHERE, Area::within);
        self.marks.clear();
        self.run(&content, &resources, State { clip, ..State::START }, 0)?;
        for note in objects.list(page, "Annots").into_iter().filter_map(|it| it.as_dict().ok()) {
            let is_filled = !objects.numbers(note, "IC").is_empty()
                && objects.number(note, "CA").is_none_or(|it| it >= 1.0);
            let kind = objects.name(note, "Subtype");
            if let Some(area) =
                area(note, "Rect").filter(|_| kind == "Redact" || kind == "Square" && is_filled)
            {
                self.canvas.fill(area, Fill::Solid(None));
            }
        }
        Ok(std::mem::take(&mut self.canvas))
    }

    fn run(
        &mut self,
        content: &[u8],
        resources: &[&'a Dictionary],
        mut state: State,
        depth: usize,
    ) -> Result<()> {
        let objects = self.objects;
        let resource = |kind: &str, name: Option<&Object>| {
            let name = name?.as_name().ok()?;
            let mut tables = resources.iter().filter_map(|it| objects.dictionary(it, kind));
            tables.find_map(|table| objects.resolve(table.get(name).ok()?))
        };
        let dictionary = |kind, name: Option<&Object>| resource(kind, name)?.as_dict().ok();
        let (mut saved, mut line, mut pen) = (Vec::new(), Matrix::IDENTITY, Matrix::IDENTITY);
        let (mut path, mut clips, mut numbers) = (Vec::<Point>::new(), false, Vec::new());
        for operation in Content::decode_iter(content).map_while(|it| it.ok()) {
            let (operator, operands) = (operation.operator.as_str(), &operation.operands);
            numbers.clear();
            numbers.extend(operands.iter().filter_map(|it| it.as_float().ok()));
            let number = |i: usize| numbers.get(i).copied().unwrap_or_default();
            match operator {
                "q" if saved.len() < SAVED_STATES => saved.push(state),
                "Q" => state = saved.pop().unwrap_or(state),
                "cm" => state.transform = Matrix(std::array::from_fn(number)).then(state.transform),
                "gs" if let Some(changes) = dictionary("ExtGState", operands.first()) => {
                    state.opacity = objects.number(changes, "ca").unwrap_or(state.opacity);
                    state.is_blended |= objects.dictionary(changes, "SMask").is_some()
                        || !matches!(objects.name(changes, "BM"), "" | "Normal" | "Compatible");
                }
                "g" | "rg" | "k" => {
                    (state.color, state.has_plain_colors, state.has_pattern) =
                        (color(&numbers), true, false);
                }
                "cs" if let Some(name) = operands.first() => {
                    let space = resource("ColorSpace", Some(name)).map(|it| objects.items(it));
                    let family = space.and_then(|it| it.first().copied()).unwrap_or(name).as_name();
                    let family = family.unwrap_or_default();
                    state.has_plain_colors = matches!(
                        family,
                        b"DeviceGray"
                            | b"DeviceRGB"
                            | b"DeviceCMYK"
                            | b"ICCBased"
                            | b"CalGray"
                            | b"CalRGB"
                    );
                    (state.color, state.has_pattern) = (None, family == b"Pattern");
                }
                "sc" | "scn" => state.color = color(&numbers).filter(|_| state.has_plain_colors),
                "m" | "l" | "c" | "v" | "y" => {
                    path.extend(numbers.as_chunks().0.iter().map(|&it| state.transform.point(it)));
                }
                "re" => {
                    let [x, y, width, height] = std::array::from_fn(number);
                    let corners =
                        [[x, y], [x + width, y], [x + width, y + height], [x, y + height]];
                    path.extend(corners.map(|it| state.transform.point(it)));
                }
                "w" => state.line_width = number(0),
                "W" | "W*" => clips = true,
                "f" | "F" | "f*" | "B" | "B*" | "b" | "b*" | "S" | "s" | "n" => {
                    let area = Area::around(&path).within(state.clip);
                    match operator {
                        "n" => {}
                        // A broad stroke can be the band that a white heading stands on.
                        "S" | "s" => {
                            let width = length(state.transform.vector([0.0, state.line_width]));
                            self.canvas.stroke(area, width);
                        }
                        _ => self.fill(area, state.fill()),
                    }
                    if std::mem::take(&mut clips) && !path.is_empty() {
                        state.clip = area;
                    }
                    path.clear();
                }
                "sh" => self.fill(state.clip, Fill::Mixed),
                "BI" => self.picture(&state),
                "Do" if let Some(Object::Stream(object)) =
                    resource("XObject", operands.first()) =>
                {
                    self.mark(objects.dictionary(&object.dict, "OC"), None);
                    match objects.name(&object.dict, "Subtype") {
                        "Form" if depth < FORM_DEPTH => {
                            self.form(object, resources, state, depth + 1)?
                        }
                        "Image" => self.picture(&state),
                        _ => {}
                    }
                    self.end_mark();
                }
                "BMC" | "BDC" => {
                    let named = dictionary("Properties", operands.get(1));
                    let properties = named.or(operands.get(1).and_then(|it| it.as_dict().ok()));
                    let text = properties
                        .and_then(|it| lopdf::decode_text_string(it.get(b"ActualText").ok()?).ok());
                    self.mark(named, text);
                }
                "EMC" => self.end_mark(),
                "TL" => state.leading = number(0),
                "TD" => state.leading = -number(1),
                "Tc" => state.letter_spacing = number(0),
                "Tw" => state.word_spacing = number(0),
                "\"" => (state.word_spacing, state.letter_spacing) = (number(0), number(1)),
                "Tz" => state.stretch = number(0) / 100.0,
                "Tr" => state.render_mode = number(0) as u8,
                "Tf" => {
                    let font = dictionary("Font", operands.first()).map(|it| self.font(it));
                    (state.font, state.size) = (font.transpose()?, number(0));
                }
                _ => {}
            }
            let next_line = match operator {
                "BT" => Some(Matrix::IDENTITY),
                "Tm" => Some(Matrix(std::array::from_fn(number))),
                "Td" | "TD" => Some(line.moved([number(0), number(1)])),
                "T*" | "'" | "\"" => Some(line.moved([0.0, -state.leading])),
                _ => None,
            };
            if let Some(next_line) = next_line {
                (line, pen) = (next_line, next_line);
            }
            if let ("Tj" | "TJ" | "'" | "\"", Some(shown)) = (operator, operands.last()) {
                for item in shown.as_array().map_or(std::slice::from_ref(shown), Vec::as_slice) {
                    self.show(item, &state, &mut pen)?;
                }
            }
        }
        Ok(())
    }

    fn is_shown(&self) -> bool {
        self.marks.last().is_none_or(|it| it.is_shown)
    }

    fn mark(&mut self, layer: Option<&'a Dictionary>, text: Option<String>) {
        let is_shown = self.is_shown() && layer.is_none_or(|it| self.layers.shows(it));
        self.marks
            .push(Mark { is_shown, replacement: text.map(|it| (it, self.canvas.glyphs.len())) });
    }

    /// Ends a stretch of marked content. If it states its text, that replaces its glyphs.
    fn end_mark(&mut self) {
        let Some((text, start)) = self.marks.pop().and_then(|it| it.replacement) else { return };
        self.canvas.merge_from(start, font::plain_letters(&text));
    }

    fn fill(&mut self, area: Area, fill: Fill) {
        if self.is_shown() {
            self.canvas.fill(area, fill);
        }
    }

    fn picture(&mut self, state: &State) {
        if let Some(area) = Area::of_rectangle(&[0.0, 0.0, 1.0, 1.0], state.transform) {
            self.fill(area.within(state.clip), Fill::Picture);
        }
    }

    fn form(
        &mut self,
        form: &'a Stream,
        outer: &[&'a Dictionary],
        mut state: State,
        depth: usize,
    ) -> Result<()> {
        let objects = self.objects;
        if let Ok(matrix) = objects.numbers(&form.dict, "Matrix").try_into() {
            state.transform = Matrix(matrix).then(state.transform);
        }
        let bounds = Area::of_rectangle(&objects.numbers(&form.dict, "BBox"), state.transform);
        state.clip = bounds.map_or(state.clip, |it| it.within(state.clip));
        if form.dict.has(b"Group") {
            state.group_opacity *= std::mem::replace(&mut state.opacity, 1.0);
        }
        let own = objects.dictionary(&form.dict, "Resources");
        let resources = Vec::from_iter(own.into_iter().chain(outer.iter().copied()));
        let marks = self.marks.len();
        self.run(&objects.unpack(form)?, &resources, state, depth)?;
        self.marks.truncate(marks);
        Ok(())
    }

    fn font(&mut self, font: &'a Dictionary) -> Result<usize> {
        let number = *self.font_numbers.entry(std::ptr::from_ref(font)).or_insert(self.fonts.len());
        if number == self.fonts.len() {
            self.fonts.push(Font::new(font, self.objects)?);
        }
        Ok(number)
    }

    /// Draws a string, or moves the pen back by a number of thousandths of the font size.
    fn show(&mut self, item: &Object, state: &State, pen: &mut Matrix) -> Result<()> {
        let is_shown = self.is_shown();
        let Some(font) = state.font.map(|it| &mut self.fonts[it]) else { return Ok(()) };
        let is_vertical = font.is_vertical;
        let step = |it: f32| if is_vertical { [0.0, -it] } else { [it * state.stretch, 0.0] };
        if let Ok(back) = item.as_float() {
            *pen = pen.moved(step(back * state.size * if is_vertical { 0.001 } else { -0.001 }));
        }
        let (map, height) = (pen.then(state.transform), state.size * font.scale);
        let (forward, up) = (map.vector(step(state.size)), map.vector([0.0, height]));
        let (em, size) = (length(forward).max(f32::MIN_POSITIVE), length(up));
        let raise = if is_vertical { 0.0 } else { 0.3 };
        let mut string = item.as_str().unwrap_or_default();
        if self.canvas.glyphs.len() + string.len() / 2 > PDF_PAGE_GLYPHS {
            return Err(DocumentFault::PdfPageTooLong { most: PDF_PAGE_GLYPHS }.into());
        }
        while !string.is_empty() {
            let character = font.first(string);
            let start = state.transform.point(pen.point([0.0; 2]));
            let middle =
                [0, 1].map(|i| start[i] + forward[i] * character.width / 2.0 + up[i] * raise);
            self.canvas.glyphs.push(Glyph {
                letters: character.letters.clone(),
                start,
                direction: forward.map(|it| it / em),
                width: character.width * em,
                size,
                middle,
                ink: if is_shown && state.clip.contains(middle) {
                    state.ink()
                } else {
                    Ink::Absent
                },
            });
            let (code, rest) = string.split_at(character.bytes);
            let spacing =
                state.letter_spacing + if code == b" " { state.word_spacing } else { 0.0 };
            *pen = pen.moved(step(character.width * state.size + spacing));
            string = rest;
        }
        Ok(())
    }
}
