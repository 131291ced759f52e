//! The block of YAML or TOML that site generators read at the top of a Markdown file.

use yaml_rust2::parser::{Event, Parser};

#[derive(Default)]
pub struct FrontMatter {
    pub title: Option<String>,
    pub is_draft: bool,
}

/// The front matter of `text`, and the rest.
pub fn split(text: &str) -> (FrontMatter, &str) {
    let Some((block, body)) = fenced(text.trim_start()) else {
        return (FrontMatter::default(), text);
    };
    let mut found = FrontMatter::default();
    for (key, value) in entries(block) {
        let word = value.to_lowercase();
        found.is_draft |= match &*key {
            "draft" | "hidden" | "private" | "unlisted" => {
                ["true", "yes", "on", "1"].contains(&&*word)
            }
            "published" | "publish" | "public" => ["false", "no", "off", "0"].contains(&&*word),
            "status" | "visibility" => {
                ["draft", "hidden", "private", "unpublished"].contains(&&*word)
            }
            _ => false,
        };
        if key == "title" && !value.is_empty() {
            found.title.get_or_insert(value);
        }
    }
    (found, body)
}

/// What stands between the fences at the start of `text`, and what follows them.
fn fenced(text: &str) -> Option<(&str, &str)> {
    let mut lines = text.split_inclusive('\n');
    let opening = lines.next()?;
    let fence = Some(opening.trim_end()).filter(|it| ["---", "+++"].contains(it))?;
    let closing = text.substr_range(lines.find(|it| [fence, "..."].contains(&it.trim_end()))?)?;
    let block = &text[opening.len()..closing.start];
    // Two rules with prose between them are no front matter.
    let first = block.lines().map(str::trim).find(|it| !it.is_empty() && !it.starts_with('#'))?;
    (fence == "+++" || first.contains(':')).then_some((block, &text[closing.end..]))
}

/// The keys at the top level, in lower case, and their values if those are single.
///
/// Each entry is parsed by itself, so that a slip in one does not lose the mark of a draft.
fn entries(block: &str) -> Vec<(String, String)> {
    let lines = Vec::from_iter(block.split_inclusive('\n'));
    let indent = |line: &str| line.len() - line.trim_start().len();
    let top = lines.iter().find(|it| !it.trim().is_empty()).map_or(0, |it| indent(it));
    let entries = lines.chunk_by(|_, next| indent(next) > top || next.trim().is_empty());
    let entry = |lines: &[&str]| {
        let text = lines.concat();
        let (key, written) = text.split_once([':', '='])?;
        let parsed = match text[key.len()..].starts_with('=') {
            true => toml_value(&text),
            false => yaml_value(&text),
        };
        let bare = |it: &str| it.trim().trim_matches(['"', '\'']).to_owned();
        let value = parsed.map_or_else(|| bare(written), |it| it.trim().to_owned());
        Some((bare(key).to_lowercase(), value))
    };
    entries.filter_map(entry).collect()
}

fn toml_value(entry: &str) -> Option<String> {
    Some(match entry.parse::<toml::Table>().ok()?.into_iter().next()?.1 {
        toml::Value::String(text) => text,
        other => other.to_string(),
    })
}

/// The value of one entry, which is empty for a list or a map. It is `None` if that is not YAML.
fn yaml_value(entry: &str) -> Option<String> {
    // Events are read, since a loaded document would expand aliases without limit.
    let (mut parser, mut scalars, mut collections) = (Parser::new_from_str(entry), Vec::new(), 0);
    loop {
        match parser.next_token().ok()?.0 {
            Event::Scalar(text, ..) => scalars.push(text),
            Event::MappingStart(..) | Event::SequenceStart(..) if collections > 0 => {
                return Some(String::new());
            }
            Event::MappingStart(..) => collections += 1,
            Event::StreamEnd => return scalars.into_iter().nth(1),
            _ => {}
        }
    }
}
