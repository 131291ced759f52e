//! Markdown, read as the page that it renders to.

mod front_matter;

use std::borrow::Cow;

use pulldown_cmark::{Event, Options, Parser, Tag};

use super::html::{self, Markup};
use super::{Page, Result};
use crate::import::DocumentFault;

/// The comments of Obsidian, Liquid, Hugo and MDX, which plain Markdown would print.
const COMMENTS: [(&str, &str); 6] = [
    ("%%", "%%"),
    ("{% comment", "endcomment"),
    ("{%- comment", "endcomment"),
    ("{%comment", "endcomment"),
    ("{{/*", "*/}}"),
    ("{/*", "*/}"),
];

/// The title is the front matter's, or else the first heading. Other front matter is left out.
pub fn read(text: &str, with_drafts: bool) -> Result<Page> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let (front_matter, body) = front_matter::split(&text);
    if front_matter.is_draft && !with_drafts {
        return Err(DocumentFault::Draft.into());
    }
    let options = Options::ENABLE_TABLES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_YAML_STYLE_METADATA_BLOCKS;
    let (shown, mut rendered) = (without_comments(body), String::new());
    pulldown_cmark::html::push_html(&mut rendered, Parser::new_ext(&shown, options));
    let markup = Markup::fragment(&rendered);
    let mut page = match front_matter.title {
        Some(title) => Page { title, ..html::untitled(&markup, false) },
        None => html::read(&markup),
    };
    page.omissions.extend((shown.len() < body.len()).then_some(DocumentFault::Comments));
    Ok(page)
}

/// `text` without the comments that are outside code.
fn without_comments(text: &str) -> Cow<'_, str> {
    let mut starts = Vec::from_iter(COMMENTS.iter().flat_map(|&(opening, closing)| {
        let last_closing = text.rfind(closing);
        let starts =
            text.match_indices(opening).map(move |(at, _)| (at, at + opening.len(), closing));
        starts.filter(move |it| last_closing >= Some(it.1))
    }));
    if starts.is_empty() {
        return text.into();
    }
    starts.sort_unstable();
    let events = Parser::new(text).into_offset_iter();
    let code = events.filter(|it| matches!(it.0, Event::Code(_) | Event::Start(Tag::CodeBlock(_))));
    let mut code = code.map(|it| it.1).peekable();
    let (mut kept, mut copied) = (String::new(), 0);
    for (start, inside, closing) in starts {
        while code.next_if(|it| it.end <= start).is_some() {}
        if start >= copied
            && !code.peek().is_some_and(|it| it.contains(&start))
            && let Some((_, rest)) = text[inside..].split_once(closing)
        {
            kept.push_str(&text[copied..start]);
            // Liquid's closing word stands inside a tag, which may have spaces and a dash.
            let after_tag = rest.trim_start_matches([' ', '-']).strip_prefix("%}");
            copied = text.len() - after_tag.unwrap_or(rest).len();
        }
    }
    (kept + &text[copied..]).into()
}
