//! Parses HTML into a tree, in time and memory that grow only with its length.

use std::cell::{Cell, RefCell};

use encoding_rs::Encoding;
use html5ever::tokenizer::{
    BufferQueue, Tag, TagKind, Token, TokenSink, TokenSinkResult, Tokenizer,
};
use html5ever::tree_builder::{Tracer, TreeBuilder, TreeSink};
use html5ever::{LocalName, TokenizerResult};
use scraper::{Html, HtmlTreeSink};

/// Past this many open elements a new one becomes its parent's sibling, as it does in browsers. The
/// parser searches the open elements at most tags, so it would otherwise take quadratic time.
const DEPTH: usize = 512;
/// How far into a file its encoding may be declared.
const DECLARATION_BYTES: usize = 4096;

type Handle = <HtmlTreeSink as TreeSink>::Handle;

/// The tree of `text`, and whether it holds all of it.
pub fn parse(text: &str) -> (Html, bool) {
    let (tokenizer, input) = start(text);
    while !matches!(tokenizer.feed(&input), TokenizerResult::Done) {}
    tokenizer.end();
    let is_whole = !tokenizer.sink.is_overgrown();
    (tokenizer.sink.builder.sink.finish(), is_whole)
}

/// The legacy encoding that a page names in a `<meta>` element or an XML declaration. A page that an editor
/// has saved again as UTF-8 keeps its old declaration, which then does not count.
pub fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let head = String::from_utf8_lossy(&bytes[..bytes.len().min(DECLARATION_BYTES)]);
    if !head.trim_start().starts_with('<') || !bytes.is_ascii() && str::from_utf8(bytes).is_ok() {
        return None;
    }
    let (tokenizer, input) = start(&head);
    let encoding = loop {
        match tokenizer.feed(&input) {
            TokenizerResult::EncodingIndicator(label) => {
                break Encoding::for_label(label.as_bytes());
            }
            TokenizerResult::Script(_) => {}
            TokenizerResult::Done => match quick_xml::Reader::from_str(&head).read_event() {
                Ok(quick_xml::events::Event::Decl(xml)) => {
                    break Encoding::for_label(xml.encoding()?.ok()?.as_bytes());
                }
                _ => break None,
            },
        }
    };
    // A declaration that could be read as ASCII is not in UTF-16, whatever it says.
    encoding.map(Encoding::output_encoding).filter(|&it| it != encoding_rs::UTF_8)
}

fn start(text: &str) -> (Tokenizer<BoundedBuilder>, BufferQueue) {
    let builder = BoundedBuilder {
        builder: TreeBuilder::new(HtmlTreeSink::new(Html::new_document()), Default::default()),
        most_nodes: text.len() + DEPTH,
        is_xml: text.trim_start().starts_with("<?xml"),
        safe_nodes: Cell::new(DEPTH),
        last_opened: RefCell::default(),
    };
    let input = BufferQueue::default();
    input.push_back(text.into());
    (Tokenizer::new(builder, Default::default()), input)
}

/// Passes tokens to the library's tree builder, and keeps the tree's depth and size in bounds.
struct BoundedBuilder {
    builder: TreeBuilder<Handle, HtmlTreeSink>,
    /// Unclosed formatting is reopened in every paragraph, so a tree can outgrow its source.
    most_nodes: usize,
    /// In XHTML, `<script/>` and `<div/>` are empty elements.
    is_xml: bool,
    /// The tree cannot be too deep until it has this many nodes.
    safe_nodes: Cell<usize>,
    last_opened: RefCell<Option<LocalName>>,
}

#[derive(Default)]
struct Counter(Cell<usize>);

impl Tracer for Counter {
    type Handle = Handle;

    fn trace_handle(&self, _: &Handle) {
        self.0.update(|count| count + 1);
    }
}

impl BoundedBuilder {
    fn nodes(&self) -> usize {
        self.builder.sink.0.borrow().tree.values().len()
    }

    fn is_overgrown(&self) -> bool {
        self.nodes() > self.most_nodes
    }

    fn depth(&self) -> usize {
        let counter = Counter::default();
        self.builder.trace_handles(&counter);
        counter.0.get()
    }

    fn close(&self, name: LocalName, line: u64) {
        let tag = Tag {
            kind: TagKind::EndTag,
            name,
            self_closing: false,
            attrs: Vec::new(),
            had_duplicate_attributes: false,
        };
        _ = self.builder.process_token(Token::TagToken(tag), line);
    }

    fn open(&self, tag: Tag, line: u64) -> TokenSinkResult<Handle> {
        if self.nodes() < self.safe_nodes.get() {
            return self.builder.process_token(Token::TagToken(tag), line);
        }
        if self.depth() >= DEPTH
            && let Some(parent) = self.last_opened.take()
        {
            self.close(parent, line);
        }
        let (depth, name) = (self.depth(), tag.name.clone());
        self.safe_nodes.set(self.nodes() + DEPTH.saturating_sub(depth));
        if depth > 2 * DEPTH {
            return TokenSinkResult::Continue;
        }
        let outcome = self.builder.process_token(Token::TagToken(tag), line);
        self.last_opened.replace((depth >= DEPTH - 1 && self.depth() > depth).then_some(name));
        outcome
    }
}

impl TokenSink for BoundedBuilder {
    type Handle = Handle;

    fn process_token(&self, token: Token, line: u64) -> TokenSinkResult<Handle> {
        match token {
            _ if self.is_overgrown() => TokenSinkResult::Continue,
            Token::TagToken(tag) if tag.kind == TagKind::StartTag => {
                let is_empty = self.is_xml
                    && tag.self_closing
                    && &*tag.name != "br"
                    && !self.adjusted_current_node_present_but_not_in_html_namespace();
                let empty = is_empty.then(|| tag.name.clone());
                let outcome = self.open(tag, line);
                match (empty, outcome) {
                    (Some(name), TokenSinkResult::Continue | TokenSinkResult::RawData(_)) => {
                        self.close(name, line);
                        TokenSinkResult::Continue
                    }
                    (_, outcome) => outcome,
                }
            }
            token => self.builder.process_token(token, line),
        }
    }

    fn end(&self) {
        self.builder.end();
    }

    fn adjusted_current_node_present_but_not_in_html_namespace(&self) -> bool {
        self.builder.adjusted_current_node_present_but_not_in_html_namespace()
    }
}
