//! The running text of a page, without what its site puts around it.

use scraper::ElementRef;
use scraper::node::Element;

use super::visible::{Markup, Step};
use crate::import::DocumentFault;
use crate::import::formats::Page;

const PARAGRAPHS: &[&str] = &[
    "p",
    "h1",
    "h2",
    "h3",
    "h4",
    "h5",
    "h6",
    "ul",
    "ol",
    "dl",
    "table",
    "blockquote",
    "pre",
    "section",
    "article",
    "main",
    "hr",
];
const LINES: &[&str] = &[
    "br",
    "div",
    "li",
    "tr",
    "dt",
    "dd",
    "caption",
    "figcaption",
    "summary",
    "address",
    "header",
    "footer",
    "nav",
    "aside",
    "body",
];
/// Elements, roles and words of a class or id that mark what a site puts around its content.
const SURROUNDINGS: &[&str] = &[
    "nav",
    "navbar",
    "navigation",
    "menu",
    "breadcrumb",
    "breadcrumbs",
    "sidebar",
    "aside",
    "footer",
    "banner",
    "masthead",
    "contentinfo",
    "complementary",
    "cookie",
    "cookies",
    "skip",
    "dialog",
];

/// What the open elements say about the text inside them.
#[derive(Clone, Copy, Default)]
struct Context {
    /// A button is no part of running text, while in a table it may hold a heading or a title.
    button: bool,
    surrounding: bool,
    main: bool,
    article: bool,
    link: bool,
    preformatted: bool,
    /// The level of the heading.
    heading: Option<u8>,
}

impl Context {
    fn enter(mut self, element: &Element) -> Self {
        let name = element.name();
        let attribute = |key| element.attrs().find(|it| it.0 == key).map(|it| it.1);
        let [role, id, class] =
            ["role", "id", "class"].map(|key| attribute(key).unwrap_or("").to_ascii_lowercase());
        let marks = || [name, &role, &id].into_iter().chain(class.split_whitespace());
        // `site-footer` and `nav-left` are surroundings, `has-sidebar` is a layout.
        let is_layout = |mark: &str| ["has-", "with-", "no-"].iter().any(|it| mark.contains(it));
        let mut words = marks().filter(|it| !is_layout(it)).flat_map(|it| it.split(['-', '_']));
        if name == "main"
            || role == "main"
            || matches!(&*id, "main" | "content" | "main-content" | "maincontent")
        {
            (self.main, self.surrounding) = (true, false);
        } else if !matches!(name, "html" | "body") {
            let site_header = marks().any(|it| matches!(it, "header" | "site-header"));
            self.surrounding |= words.any(|it| SURROUNDINGS.contains(&it))
                || site_header && !self.main && !self.article;
        }
        self.button |= name == "button";
        self.article |= name == "article";
        self.link |= name == "a" && attribute("href").is_some();
        self.preformatted |= name == "pre";
        if let [b'h', level @ b'1'..=b'6'] = name.as_bytes() {
            self.heading = Some(level - b'0');
        }
        self
    }
}

/// A line of text.
struct Block {
    text: String,
    context: Context,
    starts_paragraph: bool,
    /// Whether any of its words are outside links.
    unlinked: bool,
}

/// The lines that can be seen, and what kinds of text cannot.
fn blocks(markup: &Markup, keep_newlines: bool) -> (Vec<Block>, Vec<DocumentFault>) {
    let (mut blocks, mut open) = (Vec::<Block>::new(), Vec::<Context>::new());
    // Line breaks owed before the next text.
    let mut breaks = 2;
    let omissions = markup.walk(|step| {
        let context = open.last().copied().unwrap_or_default();
        let name = match step {
            Step::Start(_, style) if style.is_gone => return,
            Step::Start(element, _) => {
                open.push(context.enter(element));
                element.name()
            }
            Step::End(element) => {
                open.pop();
                if element.name() == "br" {
                    return;
                }
                element.name()
            }
            Step::Text(text) if context.button || breaks > 0 && text.trim().is_empty() => return,
            Step::Text(text) => {
                if breaks > 0 {
                    let starts_paragraph = std::mem::take(&mut breaks) > 1;
                    blocks.push(Block {
                        text: String::new(),
                        context,
                        starts_paragraph,
                        unlinked: false,
                    });
                }
                if let Some(block) = blocks.last_mut() {
                    block.unlinked |= !context.link && text.contains(char::is_alphanumeric);
                    match keep_newlines || context.preformatted {
                        true => block.text.push_str(text),
                        false => block.text.push_str(&text.replace(['\n', '\r'], " ")),
                    }
                }
                return;
            }
        };
        if PARAGRAPHS.contains(&name) || name == "br" && breaks > 0 {
            breaks = 2;
        } else if LINES.contains(&name) {
            breaks = breaks.max(1);
        } else if let ("td" | "th" | "img", Some(block)) = (name, blocks.last_mut()) {
            block.text.push(' ');
        }
    });
    (blocks, omissions)
}

fn joined(blocks: &[Block]) -> String {
    let mut text = String::new();
    for block in blocks {
        if !text.is_empty() {
            text.push_str(if block.starts_paragraph { "\n\n" } else { "\n" });
        }
        text.push_str(block.text.trim());
    }
    text
}

/// All the text of a fragment that can be seen.
pub fn plain(html: &str, keep_newlines: bool) -> String {
    untitled(&Markup::fragment(html), keep_newlines).text
}

/// All the text that can be seen, headings included.
pub fn untitled(markup: &Markup, keep_newlines: bool) -> Page {
    let (blocks, omissions) = blocks(markup, keep_newlines);
    Page { title: String::new(), text: joined(&blocks), omissions }
}

/// A page's own heading and content.
pub fn read(markup: &Markup) -> Page {
    let (mut blocks, omissions) = blocks(markup, false);
    let mut elements = markup.tree.tree.nodes().filter_map(ElementRef::wrap);
    let title = elements
        .find(|it| it.value().name() == "title" && it.value().name.ns == html5ever::ns!(html));
    let mut title = String::from_iter(title.iter().flat_map(ElementRef::text));
    let any_heading = blocks.iter().find(|it| it.context.heading == Some(1));
    if let Some(heading) = any_heading.filter(|_| title.trim().is_empty()) {
        title.clone_from(&heading.text);
    }
    let narrowings: [fn(&Block) -> bool; 4] = [
        |it| !it.context.surrounding,
        |it| it.context.main,
        |it| it.context.article,
        |it| it.unlinked || it.context.heading.is_some(),
    ];
    for (step, keep) in narrowings.into_iter().enumerate() {
        let size = |it: &Block| it.text.len();
        let kept: usize = blocks.iter().filter(|it| keep(it)).map(size).sum();
        // A teaser in an `<article>` is not the content.
        if kept > 0 && (step != 2 || 2 * kept > blocks.iter().map(size).sum()) {
            blocks.retain(keep);
        }
    }
    let top = blocks.iter().position(|it| it.context.heading == Some(1));
    let leads = blocks.first().is_some_and(|first| {
        first.context.heading.is_some() && (title.is_empty() || title.contains(first.text.trim()))
    });
    if let Some(at) = top.or(leads.then_some(0)) {
        title = blocks.remove(at).text;
    }
    Page { title: title.trim().to_owned(), text: joined(&blocks), omissions }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(html: &str) -> Page {
        super::read(&Markup::fragment(html))
    }

    #[test]
    fn a_page_gives_its_heading_and_content_only() {
        let page = read(
            "<title>Optics | Institute</title><style>p{}</style><body class=nav-open>\
             <header><h1>Institute</h1></header><div class=site-menu>Apply now</div>\
             <div class=has-sidebar><h1>Optics</h1><p>Lenses &amp;\n<a href=x>mir<b>rors</b></a>.\
             <p hidden>Draft<p>Rays.<ul><li><a href=y>Next course</a></ul></div><footer>Legal</footer>",
        );
        assert_eq!((&*page.title, &*page.text), ("Optics", "Lenses & mirrors.\n\nRays."));
    }

    #[test]
    fn main_outranks_the_rest_of_the_page() {
        let page = read("<title>Optics</title><p>Welcome</p><main>Lenses<br>Rays</main>");
        assert_eq!((&*page.title, &*page.text), ("Optics", "Lenses\nRays"));
    }
}
