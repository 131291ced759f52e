//! Markdown, read as the page that it renders to.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use super::{Page, html};

/// The title is the front matter's, or else the first heading. Other front matter is left out.
pub fn read(text: &str) -> Page {
    let options = Options::ENABLE_TABLES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_YAML_STYLE_METADATA_BLOCKS
        | Options::ENABLE_PLUSES_DELIMITED_METADATA_BLOCKS;
    let (mut in_front_matter, mut title) = (false, None);
    let events = Parser::new_ext(text, options).inspect(|event| match event {
        Event::Start(Tag::MetadataBlock(_)) => in_front_matter = true,
        Event::End(TagEnd::MetadataBlock(_)) => in_front_matter = false,
        Event::Text(lines) if in_front_matter => {
            let mut pairs = lines.lines().filter_map(|line| line.split_once([':', '=']));
            if let Some((_, value)) = pairs.find(|(key, _)| key.trim_end() == "title") {
                title = Some(value.trim().trim_matches(['"', '\'']).to_owned());
            }
        }
        _ => {}
    });
    let mut rendered = String::new();
    pulldown_cmark::html::push_html(&mut rendered, events);
    match title {
        Some(title) => Page { title, text: html::plain(&rendered, false) },
        None => html::read(&rendered),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marks_addresses_and_front_matter_go() {
        let page = read("# Optics\n\n**Lenses** and [mirrors](https://example.org).\n\n- `a<b`\n");
        assert_eq!((&*page.title, &*page.text), ("Optics", "Lenses and mirrors.\n\na<b"));
        let page = read("---\nstaff: someone\ntitle: \"Optics: rays\"\n---\nLenses.");
        assert_eq!((&*page.title, &*page.text), ("Optics: rays", "Lenses."));
    }
}
