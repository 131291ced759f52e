//! The formatting that decides whether text is seen, and the styles that pass it on.

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};
use rustc_hash::FxHashMap;

use super::{XmlResult, attribute};

/// Styles are based on others no deeper than this, unless they go round in a circle.
const INHERITANCE: usize = 50;

/// What a style, paragraph, run or table row states about itself.
#[derive(Debug, Clone, Default)]
pub struct Formatting {
    /// The style that it has, or that it is based on.
    pub style: Option<String>,
    pub is_hidden: Option<bool>,
    pub is_deleted: bool,
    /// In points.
    pub size: Option<f32>,
    pub color: Option<String>,
    /// The color behind the text.
    pub shading: Option<String>,
}

impl Formatting {
    /// Reads the element that `reader` has just entered.
    pub fn read(reader: &mut Reader<&[u8]>, element: &BytesStart) -> XmlResult<Self> {
        let (mut found, mut depth) = (Self::default(), 0);
        let is_paragraph = element.local_name().as_ref() == "pPr";
        loop {
            let tag = match reader.read_event()? {
                Event::Start(tag) => tag,
                Event::End(_) if depth > 0 => {
                    depth -= 1;
                    continue;
                }
                Event::End(_) | Event::Eof => return Ok(found),
                _ => continue,
            };
            let value = || attribute(&tag, "val");
            match tag.local_name().as_ref() {
                // Formatting from before a tracked change does not count. Nor does that of a
                // paragraph's end mark, or of one part of a table.
                name if name.ends_with("Change")
                    || name == "tblStylePr"
                    || name == "rPr" && is_paragraph =>
                {
                    reader.read_to_end(tag.name())?;
                    continue;
                }
                "pStyle" | "rStyle" | "tblStyle" | "basedOn" => found.style = value(),
                // In a style, `hidden` only keeps it out of menus.
                "hidden" if element.local_name().as_ref() == "style" => {}
                "vanish" | "hidden" => found.is_hidden = Some(is_on(value())),
                "del" | "cellDel" => found.is_deleted = true,
                "sz" => found.size = value().and_then(|it| Some(it.parse::<f32>().ok()? / 2.0)),
                "color" => found.color = value(),
                "shd" if value().as_deref() == Some("solid") => {
                    found.shading = attribute(&tag, "color")
                }
                "shd" => found.shading = attribute(&tag, "fill").filter(|it| it != "auto"),
                "highlight" => {
                    let color = value().filter(|it| it != "none");
                    found.shading =
                        color.map(|it| if it == "black" { "000000".into() } else { it });
                }
                _ => {}
            }
            depth += 1;
        }
    }

    /// This formatting, with what it leaves open taken from `base`.
    pub fn over(&self, base: &Self) -> Self {
        Self {
            style: base.style.clone(),
            is_hidden: self.is_hidden.or(base.is_hidden),
            is_deleted: false,
            size: self.size.or(base.size),
            color: self.color.clone().or_else(|| base.color.clone()),
            shading: self.shading.clone().or_else(|| base.shading.clone()),
        }
    }
}

fn is_on(value: Option<String>) -> bool {
    !matches!(value.as_deref(), Some("0" | "false" | "off"))
}

#[derive(Default)]
pub struct Styles {
    by_id: FxHashMap<String, Formatting>,
    /// The style of each kind that serves where none is named.
    default_ids: FxHashMap<String, String>,
    pub defaults: Formatting,
}

impl Styles {
    pub fn read(xml: &str) -> XmlResult<Self> {
        let (mut styles, mut reader) = (Self::default(), super::reader(xml));
        loop {
            match reader.read_event()? {
                Event::Start(tag) if tag.local_name().as_ref() == "docDefaults" => {
                    styles.defaults = Formatting::read(&mut reader, &tag)?;
                }
                Event::Start(tag) if tag.local_name().as_ref() == "style" => {
                    let id = attribute(&tag, "styleId").unwrap_or_default();
                    if attribute(&tag, "default").is_some_and(|it| is_on(Some(it))) {
                        styles
                            .default_ids
                            .insert(attribute(&tag, "type").unwrap_or_default(), id.clone());
                    }
                    styles.by_id.insert(id, Formatting::read(&mut reader, &tag)?);
                }
                Event::Eof => return Ok(styles),
                _ => {}
            }
        }
    }

    /// All that the `kind` of style called `id` states or inherits.
    pub fn resolve(&self, kind: &str, id: Option<&String>) -> Formatting {
        let find = |id: Option<&String>| self.by_id.get(id?);
        let first = find(id).or_else(|| find(self.default_ids.get(kind)));
        let chain = std::iter::successors(first, |it| find(it.style.as_ref())).take(INHERITANCE);
        chain.fold(Formatting::default(), |found, base| found.over(base))
    }
}
