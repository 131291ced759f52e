//! Style sheets: the rules that bear on what is shown, and the elements that they apply to.

use cssparser::{Delimiter, ParseError, Parser, Token};
use rustc_hash::FxHashMap;
use scraper::ElementRef;
use scraper::selector::Simple;
use selectors::matching::{self, MatchingContext, SelectorCaches};
use selectors::parser::{Component, Selector};

use super::style::{self, Declaration};

/// Pages are judged as they look in a window this many pixels wide.
const WINDOW_WIDTH: f32 = 1280.0;
/// Selectors longer than this are passed over, since nested rules can double them at each level.
const SELECTOR_BYTES: usize = 2000;
/// The selector library knows no states. These are the states of a page that nobody has touched.
const STATES: [(&str, &str); 8] = [
    (":focus-within", ":not(*)"),
    (":focus-visible", ":not(*)"),
    (":focus", ":not(*)"),
    (":hover", ":not(*)"),
    (":active", ":not(*)"),
    (":target", ":not(*)"),
    (":checked", "[checked]"),
    (":disabled", "[disabled]"),
];

/// The style sheets among the files, for pages that link to them.
#[derive(Default)]
pub struct StyleSheets(FxHashMap<String, StyleSheet>);

impl StyleSheets {
    /// Adds the file called `name`.
    pub fn insert(&mut self, name: &str, css: &str) {
        self.0.insert(name.to_owned(), StyleSheet::parse(css));
    }

    /// The sheet that `address` leads to from the file called `from`, and its name.
    pub(super) fn find(&self, from: &str, address: &str) -> Option<(&str, &StyleSheet)> {
        let path = address.split(['?', '#']).next()?;
        let path = percent_encoding::percent_decode_str(path).decode_utf8_lossy();
        let below = |folder: &[&str]| {
            let mut parts = folder.to_vec();
            for part in path.split('/').filter(|it| !["", "."].contains(it)) {
                if part == ".." { _ = parts.pop() } else { parts.push(part) }
            }
            self.0.get_key_value(&parts.join("/")).map(|(name, sheet)| (name.as_str(), sheet))
        };
        let parts = Vec::from_iter(from.split('/'));
        // Any folder above the page may be the root of its site.
        let roots = if path.starts_with('/') { parts.len() } else { 1 };
        (0..parts.len()).rev().take(roots).find_map(|depth| below(&parts[..depth]))
    }
}

struct Rule {
    selector: Selector<Simple>,
    /// Its place in [`StyleSheet::blocks`], which is also its place in the cascade.
    block: usize,
}

#[derive(Default)]
pub(super) struct StyleSheet {
    /// The addresses of the sheets that come before this one.
    pub imports: Vec<String>,
    blocks: Vec<Vec<Declaration>>,
    /// Rules by an id, class or element name that their subject must have, or else under "".
    rules: FxHashMap<String, Vec<Rule>>,
}

impl StyleSheet {
    pub fn parse(css: &str) -> Self {
        let mut sheet = Self::default();
        sheet.read_rules(&mut Parser::new(css), None);
        sheet
    }

    /// Calls `found` with the specificity, position and declarations of each rule for `element`.
    pub fn apply<'a>(
        &'a self,
        element: ElementRef,
        caches: &mut SelectorCaches,
        mut found: impl FnMut(u32, usize, &'a [Declaration]),
    ) {
        let mut context = MatchingContext::new(
            matching::MatchingMode::Normal,
            None,
            caches,
            matching::QuirksMode::NoQuirks,
            matching::NeedsSelectorFlags::No,
            matching::MatchingForInvalidation::No,
        );
        let tag = element.value();
        let keys = ["", tag.name()].into_iter().chain(tag.id()).chain(tag.classes());
        for Rule { selector, block } in keys.filter_map(|key| self.rules.get(key)).flatten() {
            if matching::matches_selector(selector, 0, None, &element, &mut context) {
                found(selector.specificity(), *block, &self.blocks[*block]);
            }
        }
    }

    /// Reads rules, and inside the rule for `selectors` its declarations too.
    fn read_rules(&mut self, input: &mut Parser, selectors: Option<&str>) {
        let mut declarations = Vec::new();
        loop {
            let head = text_before(input, Delimiter::Semicolon | Delimiter::CurlyBracketBlock);
            let end = input.next().cloned();
            if matches!(end, Ok(Token::CurlyBracketBlock)) {
                self.add(selectors, std::mem::take(&mut declarations));
                _ = input.parse_nested_block(|block| {
                    self.read_block(&head, block, selectors);
                    Ok::<_, ParseError<()>>(())
                });
            } else if let Some(import) = head.strip_prefix("@import") {
                let mut import = Parser::new(import);
                if let Ok(address) = import.expect_url_or_string() {
                    self.imports.push(address.to_string());
                }
            } else {
                declarations.extend(style::declaration(&head));
            }
            if end.is_err() {
                return self.add(selectors, declarations);
            }
        }
    }

    fn read_block(&mut self, head: &str, block: &mut Parser, outer: Option<&str>) {
        let at_rule = head.strip_prefix('@').map(str::to_ascii_lowercase);
        match (at_rule, outer) {
            (Some(rule), _) => {
                let applies = rule.strip_prefix("media").is_some_and(is_for_screen)
                    || rule.starts_with("layer")
                    || rule.starts_with("supports") && !rule.starts_with("supports not");
                if applies {
                    self.read_rules(block, outer);
                }
            }
            (None, None) => self.read_rules(block, Some(head)),
            (None, Some(outer)) if outer.len() < SELECTOR_BYTES && head.len() < SELECTOR_BYTES => {
                let nested = |it: &str| match it.contains('&') {
                    true => it.replacen('&', &format!(":is({outer})"), 1),
                    false => format!(":is({outer}) {it}"),
                };
                self.read_rules(block, Some(&Vec::from_iter(list(head).map(nested)).join(",")));
            }
            _ => {}
        }
    }

    fn add(&mut self, selectors: Option<&str>, declarations: Vec<Declaration>) {
        let Some(selectors) = selectors.filter(|_| !declarations.is_empty()) else { return };
        for text in list(selectors).filter(|it| it.len() < SELECTOR_BYTES) {
            let text = STATES.iter().fold(text.to_owned(), |it, (from, to)| it.replace(from, to));
            let Ok(selector) = Selector::parse(&scraper::selector::Parser, &mut Parser::new(&text))
            else {
                continue;
            };
            let keys = selector.iter().filter_map(|part| match part {
                Component::ID(name) | Component::Class(name) => Some((1, &name.0)),
                Component::LocalName(element) => Some((0, &element.lower_name.0)),
                _ => None,
            });
            let key = keys.max_by_key(|it| it.0).map(|it| it.1.to_string()).unwrap_or_default();
            self.rules.entry(key).or_default().push(Rule { selector, block: self.blocks.len() });
        }
        self.blocks.push(declarations);
    }
}

/// The declarations in a `style` attribute.
pub(super) fn declarations(css: &str) -> Vec<Declaration> {
    let (mut input, mut found) = (Parser::new(css), Vec::new());
    loop {
        found.extend(style::declaration(&text_before(&mut input, Delimiter::Semicolon)));
        if input.next().is_err() {
            return found;
        }
    }
}

/// The source up to the next of `ends`, without comments.
fn text_before(input: &mut Parser, ends: cssparser::Delimiters) -> String {
    let mut text = String::new();
    _ = input.parse_until_before(ends, |input| {
        loop {
            let start = input.position();
            match input.next_including_whitespace_and_comments() {
                Ok(Token::Comment(_) | Token::CDO | Token::CDC) => continue,
                Ok(Token::Function(_) | Token::ParenthesisBlock | Token::SquareBracketBlock) => {
                    _ = input.parse_nested_block(|_| Ok::<_, ParseError<()>>(()));
                }
                Ok(_) => {}
                Err(_) => return Ok::<_, ParseError<()>>(()),
            }
            text.push_str(input.slice_from(start));
        }
    });
    text.trim().to_owned()
}

/// The items of a list with commas, where those inside brackets do not count.
fn list(text: &str) -> impl Iterator<Item = &str> {
    let mut depth = 0;
    text.split(move |c| {
        depth += i32::from(matches!(c, '(' | '[')) - i32::from(matches!(c, ')' | ']'));
        c == ',' && depth == 0
    })
}

/// Whether a list of media queries holds on a desktop screen.
pub(super) fn is_for_screen(queries: &str) -> bool {
    let holds = |term: &str| {
        let term = term.replace(|c: char| c.is_whitespace() || "()".contains(c), "");
        let term = term.strip_prefix("only").unwrap_or(&term).replace("device-", "");
        let limit =
            |names: [&str; 3]| style::pixels(names.iter().find_map(|it| term.strip_prefix(it))?);
        if let Some(least) = limit(["min-width:", "width>=", "width>"]) {
            return least <= WINDOW_WIDTH;
        }
        let others = ["", "all", "screen", "hover:hover", "pointer:fine", "orientation:landscape"];
        limit(["max-width:", "width<=", "width<"])
            .map_or(others.contains(&&*term), |most| WINDOW_WIDTH <= most)
    };
    queries.to_ascii_lowercase().split(',').any(|query| {
        let negated = query.trim_start().strip_prefix("not ");
        negated.unwrap_or(query).split(" and").all(holds) != negated.is_some()
    })
}
