//! HTML: a page's content without its navigation, a fragment's text, or the rows of a table.

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

use super::Page;

/// Elements nested deeper than this count as part of their parent.
const DEPTH: usize = 200;
const VOID: &str = "area base br col embed hr img input link meta source track wbr";
const UNSEEN: &str = "script style noscript template svg iframe select textarea title";
const PARAGRAPHS: &str =
    "p h1 h2 h3 h4 h5 h6 ul ol dl table blockquote pre section article main hr";
const LINES: &str =
    "br div li tr dt dd caption figcaption summary address header footer nav aside body";
/// Elements, roles and words of a class or id that mark what a site puts around its content.
const SURROUNDINGS: &str = "nav navbar navigation menu breadcrumb breadcrumbs sidebar aside footer \
    banner masthead contentinfo complementary cookie cookies skip dialog";

fn among(list: &str, name: &str) -> bool {
    list.split(' ').any(|it| it == name)
}

pub(super) fn tokens(html: &str) -> impl Iterator<Item = Token> {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    Tokenizer::new_with_emitter(html, emitter).flatten()
}

/// Whether `text` starts as a whole page or a table does.
pub fn is_page(text: &str) -> bool {
    let start = text.chars().take(500).collect::<String>().to_ascii_lowercase();
    start.starts_with('<')
        && ["<!doctype html", "<html", "<table"].iter().any(|it| start.contains(it))
}

/// What the open elements say about the text inside them.
#[derive(Clone, Copy, Default)]
struct Context {
    unseen: bool,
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
    fn enter(mut self, name: &str, tag: &StartTag<()>) -> Self {
        let attribute = |key: &str| {
            let value = tag.attributes.get(key.as_bytes())?;
            Some(String::from_utf8_lossy(value).to_ascii_lowercase())
        };
        let [role, id, class, style] =
            ["role", "id", "class", "style"].map(|key| attribute(key).unwrap_or_default());
        self.unseen |= among(UNSEEN, name)
            || attribute("hidden").is_some()
            || style.replace(' ', "").contains("display:none");
        let marks = || [name, &role, &id].into_iter().chain(class.split_whitespace());
        // `site-footer` and `nav-left` are surroundings, `has-sidebar` is a layout.
        let marked = |list| {
            let marks =
                marks().filter(|it| !["has-", "with-", "no-"].iter().any(|p| it.contains(p)));
            marks.flat_map(|it| it.split(['-', '_'])).any(|word| among(list, word))
        };
        if name == "main" || role == "main" || among("main content main-content maincontent", &id) {
            (self.main, self.surrounding) = (true, false);
        } else if !among("html body", name) {
            let site_header = marks().any(|it| among("header site-header", it));
            self.surrounding |= marked(SURROUNDINGS) || site_header && !self.main && !self.article;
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

/// The elements that are open at some point of a page.
#[derive(Default)]
pub(super) struct Nesting(Vec<(String, Context)>);

impl Nesting {
    fn context(&self) -> Context {
        self.0.last().map_or_else(Context::default, |it| it.1)
    }

    /// Whether text at this point is hidden from the page's readers.
    pub fn is_unseen(&self) -> bool {
        self.context().unseen
    }

    /// Moves past a token.
    pub fn follow(&mut self, token: &Token) {
        match token {
            Token::StartTag(tag) => {
                let name = String::from_utf8_lossy(&tag.name);
                self.0.truncate(self.ended_by(&name).unwrap_or(DEPTH));
                if !tag.self_closing && !among(VOID, &name) && self.0.len() < DEPTH {
                    self.0.push((name.to_string(), self.context().enter(&name, tag)));
                }
            }
            Token::EndTag(tag) => {
                let at = self.0.iter().rposition(|it| it.0.as_bytes() == &tag.name[..]);
                self.0.truncate(at.unwrap_or(DEPTH));
            }
            _ => {}
        }
    }

    /// The open element that needs no end tag, and ends where one called `name` starts.
    fn ended_by(&self, name: &str) -> Option<usize> {
        let in_table = |kin| {
            let at = self.0.iter().rposition(|it| it.0 == "table" || among(kin, &it.0))?;
            (self.0[at].0 != "table").then_some(at)
        };
        match name {
            "td" | "th" => in_table("td th"),
            "tr" => in_table("tr"),
            "p" | "li" | "dt" | "dd" | "a" => (self.0.last()?.0 == name).then(|| self.0.len() - 1),
            _ => None,
        }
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

/// The page's `<title>` and its lines.
fn blocks(html: &str, keep_newlines: bool) -> (String, Vec<Block>) {
    let (mut title, mut blocks) = (String::new(), Vec::<Block>::new());
    let mut open = Nesting::default();
    // Line breaks owed before the next text.
    let mut breaks = 2;
    for token in tokens(html) {
        let context = open.context();
        let name = match &token {
            Token::StartTag(tag) => String::from_utf8_lossy(&tag.name),
            Token::EndTag(tag) => String::from_utf8_lossy(&tag.name),
            Token::String(text) => {
                let text = String::from_utf8_lossy(text);
                if title.is_empty() && open.0.last().is_some_and(|it| it.0 == "title") {
                    title = text.to_string();
                }
                if context.unseen || context.button || breaks > 0 && text.trim().is_empty() {
                    continue;
                }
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
                        true => block.text.push_str(&text),
                        false => block.text.push_str(&text.replace(['\n', '\r'], " ")),
                    }
                }
                continue;
            }
            _ => continue,
        };
        if among(PARAGRAPHS, &name) || name == "br" && breaks > 0 {
            breaks = 2;
        } else if among(LINES, &name) {
            breaks = breaks.max(1);
        } else if among("td th", &name) || matches!(&token, Token::StartTag(it) if it.self_closing)
        {
            blocks.last_mut().into_iter().for_each(|block| block.text.push(' '));
        }
        open.follow(&token);
    }
    (title, blocks)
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

/// All the text of a fragment.
pub fn plain(html: &str, keep_newlines: bool) -> String {
    joined(&blocks(html, keep_newlines).1)
}

/// A page's own heading and content.
pub fn read(html: &str) -> Page {
    let (mut title, mut blocks) = blocks(html, false);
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
    Page { title: title.trim().to_owned(), text: joined(&blocks) }
}

#[cfg(test)]
mod tests {
    use super::*;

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
