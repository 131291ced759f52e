//! Records with named fields: what every format is read into.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::preview::Preview;
use super::report::Note;

/// A field's position in [`Table::fields`].
pub type Field = usize;

/// Where a record stands in the input.
#[derive(Debug, Clone)]
pub struct Place {
    /// The file, and the sheet if there is one.
    pub file: Arc<str>,
    /// What the file is counted in, and the count; `None` if the whole file is the record.
    pub within: Option<(&'static str, usize)>,
}

impl Place {
    pub fn new(file: &Arc<str>, unit: &'static str, number: usize) -> Self {
        Self { file: Arc::clone(file), within: Some((unit, number)) }
    }

    /// The number of its line, row or record, or 0 if it is a whole file.
    pub fn number(&self) -> usize {
        self.within.map_or(0, |(_, number)| number)
    }

    pub fn note(&self, reason: impl Into<String>) -> Note {
        Note::new(self.to_string(), reason)
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.within {
            Some((unit, number)) => write!(f, "{}, {unit} {number}", self.file),
            None => f.write_str(&self.file),
        }
    }
}

/// One row, object or file.
#[derive(Debug, Clone)]
pub struct Record {
    pub place: Place,
    /// How many records come before it, once all files are one table.
    pub position: usize,
    /// Whether it is a row with one value, placed as a heading among the records would be.
    pub may_be_heading: bool,
    /// Its values, trimmed. Empty ones are absent, so a wide and sparse table stays small.
    pub cells: Vec<(Field, String)>,
}

impl Record {
    pub fn new(place: Place) -> Self {
        Self { place, position: 0, may_be_heading: false, cells: Vec::new() }
    }

    /// Gives a value to a field that has none.
    pub fn push(&mut self, field: Field, value: &str) {
        let value = value.trim_matches(|c: char| c.is_whitespace() || is_invisible(c));
        if !value.is_empty() {
            self.cells.push((field, value.to_owned()));
        }
    }

    /// Takes those of `cells` whose fields have no value yet.
    pub fn fill_from(&mut self, cells: &[(Field, String)]) {
        let new: Vec<_> = cells.iter().filter(|it| self.get(it.0).is_empty()).cloned().collect();
        self.cells.extend(new);
    }

    pub fn get(&self, field: Field) -> &str {
        self.cells.iter().find(|cell| cell.0 == field).map_or("", |cell| &cell.1)
    }

    pub fn values(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| cell.1.as_str())
    }
}

/// Marks that editors leave in text and that show as nothing.
pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}' | '\u{2060}' | '\u{feff}')
}

/// Fields that only say which file or sheet a record came from.
pub const PROVENANCE: [&str; 4] = ["file", "folder", "top folder", "sheet"];

/// The records of one or more files.
#[derive(Debug, Clone, Default)]
pub struct Table {
    /// What to call it in messages.
    pub name: String,
    pub fields: Vec<String>,
    pub records: Vec<Record>,
    /// Records that its reader left out.
    pub skipped: Vec<Note>,
    pub warnings: Vec<Note>,
    /// The fields that the owner's spreadsheet hides. No role is guessed for them.
    pub hidden: BTreeSet<Field>,
    /// The fields that some of the appended tables lack, each with the name of one of those.
    pub lacked_by: BTreeMap<Field, String>,
    positions: FxHashMap<String, Field>,
}

impl Table {
    pub fn new(name: &str) -> Self {
        Self { name: name.to_owned(), ..Self::default() }
    }

    /// The field called `name`, whatever the case, spacing and punctuation.
    pub fn find(&self, name: &str) -> Option<Field> {
        let exact = self.positions.get(name);
        exact.or_else(|| self.positions.get(&squash(name))).copied()
    }

    /// The field called `name`, added if there is none.
    pub fn field(&mut self, name: &str) -> Field {
        self.find(name).unwrap_or_else(|| self.add_field(name))
    }

    /// A new field, numbered if the name is taken.
    pub fn add_field(&mut self, name: &str) -> Field {
        let field = self.fields.len();
        let taken = self.fields.get(self.positions.get(name).map_or(field, |&it| it));
        let name = match taken {
            Some(taken) if taken == name => format!("{name} ({})", field + 1),
            _ => name.to_owned(),
        };
        if !squash(&name).is_empty() {
            self.positions.entry(squash(&name)).or_insert(field);
        }
        self.positions.insert(name.clone(), field);
        self.fields.push(name);
        field
    }

    /// Gives every record `value` in a field called `name`, unless there is such a field.
    pub fn tag(&mut self, name: &str, value: &str) {
        if self.find(name).is_none() {
            let field = self.add_field(name);
            self.records.iter_mut().for_each(|record| record.push(field, value));
        }
    }

    /// Whether `other` has nearly the same fields.
    pub fn is_like(&self, other: &Self) -> bool {
        let shared = other.fields.iter().filter(|name| self.find(name).is_some()).count();
        4 * shared >= 3 * (self.fields.len() + other.fields.len() - shared)
    }

    /// Adds the records of `other`, matching fields by name.
    pub fn append(&mut self, other: Self) {
        let (own, mut fields, mut taken) = (self.fields.len(), Vec::new(), FxHashSet::default());
        for name in &other.fields {
            let free = self.find(name).filter(|field| !taken.contains(field));
            fields.push(free.unwrap_or_else(|| self.add_field(name)));
            taken.extend(fields.last().copied());
        }
        for field in (0..own).filter(|it| !taken.contains(it)) {
            self.lacked_by.entry(field).or_insert_with(|| other.name.clone());
        }
        if !self.records.is_empty() {
            self.lacked_by.extend((own..self.fields.len()).map(|it| (it, self.name.clone())));
        }
        self.inherit_marks(&other, &fields);
        for mut record in other.records {
            record.cells.iter_mut().for_each(|cell| cell.0 = fields[cell.0]);
            self.records.push(record);
        }
        self.skipped.extend(other.skipped);
        self.warnings.extend(other.warnings);
    }

    /// Takes over which fields of `other` are hidden or partly lacking. Here they are `fields`.
    pub fn inherit_marks(&mut self, other: &Self, fields: &[Field]) {
        self.hidden.extend(other.hidden.iter().map(|&it| fields[it]));
        self.lacked_by.extend(other.lacked_by.iter().map(|(&it, name)| (fields[it], name.clone())));
    }

    /// Every field with an example. The example is taken past the top, where junk rows gather.
    pub fn previews(&self) -> Vec<Preview> {
        const EXAMPLE: usize = 3;
        const MOST_VALUES: usize = 60;
        const VALUE_BYTES: usize = 100;
        let mut found = vec![(0, "", Some(BTreeSet::new())); self.fields.len()];
        for (field, value) in self.records.iter().flat_map(|record| &record.cells) {
            let (filled, example, values) = &mut found[*field];
            values.take_if(|it| {
                it.insert(&**value);
                it.len() > MOST_VALUES || value.len() > VALUE_BYTES
            });
            *filled += 1;
            if *filled <= EXAMPLE {
                *example = value;
            }
        }
        let preview =
            |(name, (filled, example, values)): (&String, (_, _, Option<BTreeSet<&str>>))| {
                Preview {
                    name: name.clone(),
                    example: excerpt(example),
                    filled,
                    hidden: self.find(name).is_some_and(|it| self.hidden.contains(&it)),
                    values: values.into_iter().flatten().map(String::from).collect(),
                }
            };
        self.fields.iter().zip(found).map(preview).collect()
    }
}

/// `text` in lower case, with only its letters and digits.
pub fn squash(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// The start of `text`, on one line and safe to print.
pub fn excerpt(text: &str) -> String {
    let mut chars = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    let start: String = chars.by_ref().take(70).collect();
    if chars.next().is_some() { start + "…" } else { start }
}
