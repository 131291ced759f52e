//! The zip file that holds a workbook's parts, and the XML in them.

use std::borrow::Cow;
use std::io::{BufReader, Cursor, Read};

use quick_xml::events::{BytesStart, Event};
use rustc_hash::FxHashMap;
use zip::ZipArchive;

use crate::import::formats::Result;
use crate::import::{Fault, TableFault};

/// The fault of a workbook that cannot be parsed. Without all of its parts there is no telling what
/// it hides, so none of it is read.
pub fn damaged(cause: impl std::fmt::Display) -> Fault {
    TableFault::DamagedWorkbook { cause: cause.to_string() }.into()
}

pub struct Package<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    /// The position of each part, by its [`key`].
    parts: FxHashMap<String, usize>,
}

/// The names of parts are blind to case, and some programs write them with backslashes.
fn key(name: &str) -> String {
    name.to_ascii_lowercase().replace('\\', "/")
}

impl<'a> Package<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self> {
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        let name =
            |at| Some((key(&String::from_utf8_lossy(zip.by_index_raw(at).ok()?.name_raw())), at));
        let parts = (0..bytes.len()).map_while(name).collect();
        Ok(Self { zip, parts })
    }

    pub fn has(&self, part: &str) -> bool {
        self.parts.contains_key(&key(part))
    }

    fn part(&mut self, part: &str) -> Result<impl Read> {
        let at = self.parts.get(&key(part)).ok_or_else(|| damaged(format!("it lacks {part}")))?;
        let entry = self.zip.by_index(*at).map_err(damaged)?;
        let size = entry.size();
        Ok(entry.take(size))
    }

    pub fn bytes(&mut self, part: &str) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.part(part)?.read_to_end(&mut bytes).map_err(damaged)?;
        Ok(bytes)
    }

    /// Goes through an XML part without holding it in memory. An empty element has an end too.
    pub fn events(&mut self, part: &str, mut visit: impl FnMut(Event) -> Result<()>) -> Result<()> {
        let mut reader = quick_xml::Reader::from_reader(BufReader::new(self.part(part)?));
        reader.config_mut().expand_empty_elements = true;
        reader.config_mut().check_end_names = false;
        let mut buffer = Vec::new();
        loop {
            match reader.read_event_into(&mut buffer).map_err(damaged)? {
                Event::Eof => return Ok(()),
                event => visit(event)?,
            }
            buffer.clear();
        }
    }

    /// The attributes `names` of each element called `element` in an XML part.
    pub fn elements<const N: usize>(
        &mut self,
        part: &str,
        element: &str,
        names: [&str; N],
    ) -> Result<Vec<[String; N]>> {
        let mut found = Vec::new();
        self.events(part, |event| {
            if let Event::Start(tag) = event
                && tag.local_name().as_ref() == element
            {
                found.push(names.map(|it| attribute(&tag, it).unwrap_or_default().into_owned()));
            }
            Ok(())
        })?;
        Ok(found)
    }

    /// What `part` refers to. The package itself is the part with no name.
    pub fn relations(&mut self, part: &str) -> Result<Relations> {
        let (folder, name) = part.split_at(part.rfind('/').map_or(0, |at| at + 1));
        let (list, mut relations) = (format!("{folder}_rels/{name}.rels"), Relations::default());
        if self.has(&list) {
            let names = ["Id", "Type", "Target", "TargetMode"];
            for [id, kind, target, mode] in self.elements(&list, "Relationship", names)? {
                let target = match target.strip_prefix('/') {
                    _ if mode == "External" => target,
                    Some(whole) => whole.to_owned(),
                    None => format!("{folder}{}", target.trim_start_matches("./")),
                };
                let kind = kind.rsplit('/').next().unwrap_or_default().to_owned();
                relations.firsts.entry(kind).or_insert_with(|| id.clone());
                relations.targets.insert(id, target);
            }
        }
        Ok(relations)
    }
}

/// The parts and addresses that one part refers to.
#[derive(Default)]
pub struct Relations {
    targets: FxHashMap<String, String>,
    /// The id of the first relation of each kind.
    firsts: FxHashMap<String, String>,
}

impl Relations {
    pub fn target(&self, id: &str) -> Option<&str> {
        self.targets.get(id).map(String::as_str)
    }

    pub fn of_kind(&self, kind: &str) -> Option<&str> {
        self.target(self.firsts.get(kind)?)
    }
}

/// The value of the attribute `name`, whatever its namespace.
pub fn attribute<'a>(tag: &'a BytesStart, name: &str) -> Option<Cow<'a, str>> {
    let mut attributes = tag.attributes();
    let found =
        attributes.with_checks(false).flatten().find(|it| it.key.local_name().as_ref() == name)?;
    Some(match found.value.contains('&') {
        true => quick_xml::escape::unescape(&found.value).ok()?.into_owned().into(),
        false => found.value,
    })
}

/// The same for a number.
pub fn number<T: std::str::FromStr>(tag: &BytesStart, name: &str) -> Option<T> {
    attribute(tag, name)?.trim().parse().ok()
}

/// Adds the characters that an event stands for, if any, to `text`.
pub fn push_text(event: &Event, text: &mut String) {
    match event {
        Event::Text(run) => text.push_str(run),
        Event::CData(run) => text.push_str(run),
        Event::GeneralRef(name) => {
            text.push_str(
                &quick_xml::escape::unescape(&format!("&{};", &**name)).unwrap_or_default(),
            );
        }
        _ => {}
    }
}
