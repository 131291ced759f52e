//! Walks through what a browser would show of a page.

use std::sync::LazyLock;

use scraper::node::Element;
use scraper::{ElementRef, Html, Node};
use selectors::matching::SelectorCaches;

use super::css::{self, StyleSheet, StyleSheets};
use super::style::{self, Declaration, Style};
use super::tree;
use crate::import::DocumentFault;

/// The classes that hide text in common frameworks. They stand in for sheets that are not at hand.
static USUAL_STYLES: LazyLock<StyleSheet> = LazyLock::new(|| {
    StyleSheet::parse(
        ".hidden:not([class*=':block'], [class*=':flex'], [class*=':inline'], [class*=':grid'], \
         [class*=':table']), .d-none:not([class*='d-sm-'], [class*='d-md-'], [class*='d-lg-'], \
         [class*='d-xl-']), .hide, .is-hidden, .invisible, .sr-only, .visually-hidden, \
         .visuallyhidden, .screen-reader-text, .element-invisible { display: none }",
    )
});

/// The most files that one page draws in, which bounds a chain of imports.
const SHEETS: usize = 200;

/// One step through a page.
pub(super) enum Step<'a> {
    /// An element starts, with its style. If nothing in it can be seen, it is passed over
    /// and has no end.
    Start(&'a Element, Style),
    End(&'a Element),
    Text(&'a str),
}

/// Parsed HTML, and the way to its style sheets.
pub struct Markup<'a> {
    pub(super) tree: Html,
    is_whole: bool,
    /// The file's name and the sheets beside it. A fragment has neither.
    site: Option<(&'a str, &'a StyleSheets)>,
}

impl<'a> Markup<'a> {
    /// The page in the file called `name`.
    pub fn page(name: &'a str, text: &str, sheets: &'a StyleSheets) -> Self {
        Self { site: Some((name, sheets)), ..Self::fragment(text) }
    }

    /// HTML that was written for a page that is not at hand.
    pub fn fragment(text: &str) -> Self {
        let (tree, is_whole) = tree::parse(text);
        Self { tree, is_whole, site: None }
    }

    /// Takes `step` through the page in order, and says what kinds of text it passed over.
    pub(super) fn walk(&self, mut step: impl FnMut(Step)) -> Vec<DocumentFault> {
        let inline = Vec::from_iter(
            self.style_elements()
                .map(|it| (it.value(), StyleSheet::parse(&String::from_iter(it.text())))),
        );
        let mut cascade = Cascade::new(&inline, self.site);
        let mut omissions =
            Vec::from_iter((!self.is_whole).then_some(DocumentFault::TangledMarkup));
        let mut omit = |omission, text: &str| {
            if !omissions.contains(&omission) && text.contains(char::is_alphanumeric) {
                omissions.push(omission);
            }
        };
        let page = Style::of_page(cascade.is_complete);
        // The open elements, each with its style, and the node that comes next inside the last.
        let (mut open, mut next) =
            (Vec::<(ElementRef, Style)>::new(), self.tree.tree.root().first_child());
        loop {
            let Some(node) = next else {
                let Some((element, _)) = open.pop() else { break };
                step(Step::End(element.value()));
                next = element.next_sibling();
                continue;
            };
            let outer = open.last().map_or(page, |it| it.1);
            next = node.next_sibling();
            match (node.value(), ElementRef::wrap(node)) {
                (Node::Text(text), _) if outer.shows_text() || text.trim().is_empty() => {
                    step(Step::Text(text));
                }
                (Node::Text(text), _) => omit(DocumentFault::HiddenText, text),
                (_, Some(element)) if !is_machinery(element.value()) => {
                    let style = cascade.style(element, outer);
                    step(Step::Start(element.value(), style));
                    if style.is_gone {
                        let is_deleted = element.value().name() == "del";
                        let kind = if is_deleted {
                            DocumentFault::DeletedText
                        } else {
                            DocumentFault::HiddenText
                        };
                        element.text().for_each(|text| omit(kind.clone(), text));
                    } else {
                        open.push((element, style));
                        next = node.first_child();
                    }
                }
                _ => {}
            }
        }
        omissions
    }

    /// The `<style>` and `<link>` elements that apply on a screen.
    fn style_elements(&self) -> impl Iterator<Item = ElementRef<'_>> {
        self.tree.tree.nodes().filter_map(ElementRef::wrap).filter(|it| {
            let is_sheet = |rel: &str| {
                let has = |word| rel.split(' ').any(|it| it.eq_ignore_ascii_case(word));
                has("stylesheet") && !has("alternate")
            };
            let name = it.value().name();
            (name == "style" || name == "link" && it.attr("rel").is_some_and(is_sheet))
                && it.attr("media").is_none_or(css::is_for_screen)
        })
    }
}

/// Whether an element holds code, controls or a stand-in for media, and so no running text.
fn is_machinery(element: &Element) -> bool {
    matches!(
        element.name(),
        "head"
            | "title"
            | "script"
            | "style"
            | "noscript"
            | "template"
            | "svg"
            | "iframe"
            | "select"
            | "textarea"
            | "datalist"
            | "noembed"
            | "noframes"
            | "audio"
            | "video"
            | "canvas"
            | "rp"
            | "annotation"
    )
}

/// The style sheets of one page, in order.
struct Cascade<'a> {
    sheets: Vec<&'a StyleSheet>,
    /// Whether every sheet that the page names is among them.
    is_complete: bool,
    site: Option<(&'a str, &'a StyleSheets)>,
    /// The names of the files among them.
    files: Vec<&'a str>,
    caches: SelectorCaches,
}

impl<'a> Cascade<'a> {
    fn new(inline: &'a [(&Element, StyleSheet)], site: Option<(&'a str, &'a StyleSheets)>) -> Self {
        let (sheets, caches) = (Vec::new(), SelectorCaches::default());
        let mut cascade =
            Self { sheets, is_complete: site.is_some(), site, files: Vec::new(), caches };
        let name = site.map_or("", |it| it.0);
        for (element, sheet) in inline {
            match element.attr("href") {
                Some(address) if element.name() == "link" => cascade.follow(name, address),
                _ => cascade.add(name, sheet),
            }
        }
        if !cascade.is_complete {
            cascade.sheets.insert(0, &USUAL_STYLES);
        }
        cascade
    }

    fn add(&mut self, file: &str, sheet: &'a StyleSheet) {
        sheet.imports.iter().for_each(|address| self.follow(file, address));
        self.sheets.push(sheet);
    }

    fn follow(&mut self, from: &str, address: &str) {
        let site = self.site.filter(|_| self.files.len() < SHEETS);
        match site.and_then(|(_, sheets)| sheets.find(from, address)) {
            Some((name, _)) if self.files.contains(&name) => {}
            Some((name, sheet)) => {
                self.files.push(name);
                self.add(name, sheet);
            }
            None => self.is_complete = false,
        }
    }

    fn style(&mut self, element: ElementRef, outer: Style) -> Style {
        let tag = element.value();
        let mut found = Vec::<((bool, u32, usize, usize), Declaration)>::new();
        let mut add = |specificity, sheet, position, declarations: &[Declaration]| {
            let rank = |it: &Declaration| (it.is_important, specificity, sheet, position);
            found.extend(declarations.iter().map(|it| (rank(it), *it)));
        };
        let mut is_hidden =
            tag.name() == "del" || tag.name() == "dialog" && tag.attr("open").is_none();
        for (name, value) in tag.attrs() {
            let old_style = |property| style::declaration(&format!("{property}:{value}"));
            match (tag.name(), name) {
                // A browser's search opens such a section, so it is only folded.
                (_, "hidden") => is_hidden |= value != "until-found",
                (_, "style") => add(u32::MAX, 0, 0, &css::declarations(value)),
                (_, "bgcolor" | "background") => add(0, 0, 0, old_style("background").as_slice()),
                ("font", "color") | ("body", "text") => add(0, 0, 0, old_style("color").as_slice()),
                _ => {}
            }
        }
        for (number, sheet) in (1..).zip(&self.sheets) {
            sheet.apply(element, &mut self.caches, |specificity, position, declarations| {
                add(specificity, number, position, declarations);
            });
        }
        found.sort_by_key(|it| it.0);
        let mut style = outer.child(found.into_iter().map(|it| it.1));
        style.is_gone |= is_hidden;
        // A page that hides its whole self does so only until its scripts have run.
        if matches!(tag.name(), "html" | "body") { style.revealed() } else { style }
    }
}
