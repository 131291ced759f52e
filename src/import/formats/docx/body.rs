//! The paragraphs of a Word document's main part.

use quick_xml::events::{BytesStart, Event};

use super::styles::{Formatting, Styles};
use super::{XmlResult, attribute};
use crate::import::DocumentFault;
use crate::import::formats::heading::Line;

/// Type smaller than this many points is a speck.
const SMALLEST_TYPE: f32 = 1.5;
/// The size of type where a document states none.
const DEFAULT_SIZE: f32 = 10.0;

/// What the open elements say about the text inside them.
#[derive(Clone, Default)]
struct Context {
    table: Formatting,
    paragraph: Formatting,
    run: Formatting,
    /// Whether it is in a table or a text box, whose background is not worked out.
    is_boxed: bool,
    /// Why none of it is shown.
    gone: Option<DocumentFault>,
}

/// The elements that start a context of their own.
fn is_container(name: &str) -> bool {
    matches!(name, "p" | "r" | "tbl" | "tr" | "tc" | "del" | "anchor" | "inline" | "txbxContent")
}

struct Body<'a> {
    styles: &'a Styles,
    /// The color of the page, unless something may lie between it and the text.
    paper: Option<String>,
    outer: Vec<Context>,
    context: Context,
    /// For each open field, whether its instruction is still being read.
    fields: Vec<bool>,
    lines: Vec<Line>,
    /// What parts the next text from the last line, if that has ended.
    separator: Option<&'static str>,
    omissions: Vec<DocumentFault>,
}

/// The lines that Word shows, and what kinds of text it does not.
pub fn read(xml: &str, styles: &Styles) -> XmlResult<(Vec<Line>, Vec<DocumentFault>)> {
    let (outer, context, fields, lines, omissions) = Default::default();
    let paper = (!xml.contains("behindDoc=\"1\"")).then(|| "FFFFFF".to_owned());
    let mut body =
        Body { styles, paper, outer, context, fields, lines, separator: Some("\n\n"), omissions };
    let (mut reader, mut in_text) = (super::reader(xml), false);
    loop {
        match reader.read_event()? {
            Event::Start(tag) => match tag.local_name().as_ref() {
                // The first two repeat text that stands elsewhere, and the last is a reading aid.
                "Fallback" | "moveFrom" | "rt" => _ = reader.read_to_end(tag.name())?,
                "pPr" | "rPr" | "tblPr" | "trPr" | "tcPr" => {
                    body.format(tag.local_name().as_ref(), Formatting::read(&mut reader, &tag)?);
                }
                "t" | "delText" => in_text = true,
                _ => body.start(&tag),
            },
            Event::End(tag) => match tag.local_name().as_ref() {
                "t" | "delText" => in_text = false,
                name if is_container(name) => {
                    body.context = body.outer.pop().unwrap_or_default();
                    if name == "p" {
                        body.separator = Some("\n\n");
                    }
                }
                _ => {}
            },
            Event::Text(text) if in_text => body.write(&text),
            Event::CData(text) if in_text => body.write(&text),
            Event::GeneralRef(name) if in_text => {
                body.write(&quick_xml::escape::unescape(&format!("&{};", &*name))?);
            }
            Event::Eof => break,
            _ => {}
        }
    }
    body.lines.iter_mut().for_each(|it| it.text.truncate(it.text.trim_end().len()));
    Ok((body.lines, body.omissions))
}

impl Body<'_> {
    fn start(&mut self, tag: &BytesStart) {
        let name = tag.local_name();
        if is_container(name.as_ref()) {
            self.outer.push(self.context.clone());
        }
        match name.as_ref() {
            "p" => self.format("pPr", Formatting::default()),
            "r" => self.format("rPr", Formatting::default()),
            "tbl" => self.context.is_boxed = true,
            "txbxContent" => {
                let gone = self.why_unseen(&self.formatting());
                self.context = Context { is_boxed: true, gone, ..Context::default() };
            }
            "del" => self.context.gone = Some(DocumentFault::DeletedText),
            "docPr" if matches!(attribute(tag, "hidden").as_deref(), Some("1" | "true")) => {
                self.context.gone = Some(DocumentFault::HiddenText);
            }
            "background" => self.paper = attribute(tag, "color"),
            "commentReference" => self.omit(DocumentFault::Comments),
            "fldChar" => match attribute(tag, "fldCharType").as_deref() {
                Some("begin") => self.fields.push(true),
                Some("separate") => self.fields.last_mut().into_iter().for_each(|it| *it = false),
                _ => _ = self.fields.pop(),
            },
            "tab" | "ptab" => self.write(" "),
            "br" | "cr" => self.separator = self.separator.or(Some("\n")),
            "noBreakHyphen" => self.write("-"),
            _ => {}
        }
    }

    /// Applies the formatting that the element called `name` holds.
    fn format(&mut self, name: &str, own: Formatting) {
        let style = |kind| self.styles.resolve(kind, own.style.as_ref());
        let context = &mut self.context;
        // A style can hide text, but only the text's own formatting shows it again.
        let hiding =
            |style: Formatting| Formatting { is_hidden: style.is_hidden.filter(|it| *it), ..style };
        match name {
            "rPr" => context.run = own.over(&hiding(style("character"))),
            "pPr" => context.paragraph = own.over(&style("paragraph")),
            "tblPr" => context.table = hiding(style("table")),
            _ if own.is_deleted => context.gone = Some(DocumentFault::DeletedText),
            _ if own.is_hidden == Some(true) => context.gone = Some(DocumentFault::HiddenText),
            _ => context.table.shading = own.shading,
        }
    }

    fn formatting(&self) -> Formatting {
        let Context { table, paragraph, run, .. } = &self.context;
        run.over(paragraph).over(table).over(&self.styles.defaults)
    }

    fn why_unseen(&self, formatting: &Formatting) -> Option<DocumentFault> {
        let paper = self.paper.as_ref().filter(|_| !self.context.is_boxed);
        let colors = formatting.color.as_ref().zip(formatting.shading.as_ref().or(paper));
        let is_hidden = formatting.is_hidden == Some(true)
            || formatting.size.is_some_and(|it| it < SMALLEST_TYPE)
            || colors
                .is_some_and(|(ink, backdrop)| ink != "auto" && ink.eq_ignore_ascii_case(backdrop));
        self.context.gone.clone().or(is_hidden.then_some(DocumentFault::HiddenText))
    }

    fn omit(&mut self, omission: DocumentFault) {
        if !self.omissions.contains(&omission) {
            self.omissions.push(omission);
        }
    }

    fn write(&mut self, text: &str) {
        let (formatting, is_blank) = (self.formatting(), text.trim().is_empty());
        if self.fields.last() == Some(&true) || is_blank && self.separator.is_some() {
            return;
        }
        if let Some(omission) = self.why_unseen(&formatting).filter(|_| !is_blank) {
            return self.omit(omission);
        }
        if let Some(separator) = self.separator.take() {
            let size = formatting.size.unwrap_or(DEFAULT_SIZE);
            self.lines.push(Line { text: text.trim_start().to_owned(), size, separator });
        } else if let Some(line) = self.lines.last_mut().filter(|_| self.context.gone.is_none()) {
            line.text.push_str(text);
        }
    }
}
