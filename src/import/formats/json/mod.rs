//! JSON and JSON Lines. A nested field is named by its path, and a list becomes one value.

mod locate;
mod node;
mod relax;
mod rule;

use std::sync::Arc;

use rustc_hash::FxHashMap;
use serde::Deserialize;
use serde_json::error::Category;

use super::{Result, grid};
use crate::import::fields::names::Name;
use crate::import::table::{Field, Place, Record, Table};
use crate::import::{Note, TableFault, limits};
use locate::Item;
use node::Node;

pub fn read(name: &str, text: &str) -> Result<Table> {
    let parse = |bytes: &[u8]| -> serde_json::Result<Vec<Node>> {
        serde_json::Deserializer::from_slice(bytes).into_iter().collect()
    };
    let roots =
        parse(text.as_bytes()).or_else(|_| parse(&relax::relax(text))).map_err(|error| {
            let (line, column) = (error.line(), error.column());
            match error.classify() {
                Category::Eof => TableFault::JsonCutOff { line, column },
                _ if error.to_string().starts_with("recursion") => {
                    TableFault::JsonTooDeep { line, column }
                }
                _ => bad_syntax(error),
            }
        })?;
    if let [root] = &roots[..]
        && let Some(rows) = columns(root, &name.into())
    {
        return grid::table(name, rows, None);
    }
    let (items, passed) = locate::records(&roots);
    if items.len() > 1
        && items.iter().all(|item| !item.node.items().is_empty() && item.context.is_empty())
    {
        // Rows as lists, under a first row of names or beside a list of them.
        let names = roots[0]
            .entries()
            .iter()
            .find(|it| ["columns", "headers", "header", "fields"].contains(&&*it.0));
        let lists = names.map(|it| &it.1).into_iter().chain(items.iter().map(|item| item.node));
        let file = name.into();
        let rows = (1..).zip(lists).map(|(number, list)| row(&file, number, list.items().iter()));
        return grid::table(name, rows.collect(), None);
    }
    let mut table = table(name, &items)?;
    for key in passed {
        let reason = format!("the list {key:?} holds less text than the records and was left out");
        table.warnings.push(Note::new(name, reason));
    }
    Ok(table)
}

fn bad_syntax(error: serde_json::Error) -> TableFault {
    TableFault::BadSyntax { format: "JSON", cause: error.to_string() }
}

/// A table of records that are already parsed.
pub fn from_values(name: &str, values: Vec<serde_json::Value>) -> Result<Table> {
    let nodes = values.into_iter().map(Node::deserialize).collect::<serde_json::Result<Vec<_>>>();
    let nodes = nodes.map_err(bad_syntax)?;
    table(name, &Vec::from_iter(nodes.iter().map(|node| Item { node, context: Vec::new() })))
}

fn row<'a>(file: &Arc<str>, number: usize, cells: impl Iterator<Item = &'a Node>) -> Record {
    let mut row = Record::new(Place::new(file, "record", number));
    cells
        .enumerate()
        .take(limits::FIELDS)
        .for_each(|(column, cell)| row.push(column, &joined(cell, "; ")));
    row
}

/// The rows of an object that has a list or an index of values for each field, as data frames write.
fn columns(root: &Node, file: &Arc<str>) -> Option<Vec<Record>> {
    let fields = root.entries();
    let cell = |column: &'_ Node, i: usize| -> Option<Node> {
        column.items().get(i).or(column.entries().get(i).map(|it| &it.1)).cloned()
    };
    let length = |column: &Node| column.items().len() + column.entries().len();
    let rows = length(&fields.first()?.1);
    let is_column =
        |it: &Node| length(it) == rows && cell(it, 0).is_some_and(|it| it.entries().is_empty());
    let known = fields.iter().take(100).filter(|it| Name::new(&it.0).is_exact()).count();
    (rows > 1 && known >= fields.len().min(2) && fields.iter().all(|it| is_column(&it.1))).then(
        || {
            let names: Vec<Node> = fields.iter().map(|it| Node::Text(it.0.clone())).collect();
            let body = (0..rows).map(|i| {
                row(
                    file,
                    i + 1,
                    Vec::from_iter(fields.iter().filter_map(|it| cell(&it.1, i))).iter(),
                )
            });
            std::iter::once(row(file, 0, names.iter())).chain(body).collect()
        },
    )
}

fn table(name: &str, items: &[Item]) -> Result<Table> {
    let (file, mut flattener) =
        (name.into(), Flattener { table: Table::new(name), ..Default::default() });
    for (number, item) in (1..).zip(items) {
        for (name, value) in &item.context {
            flattener.add(name, value);
        }
        let mut path =
            if matches!(item.node, Node::Map(_)) { String::new() } else { "text".to_owned() };
        flattener.visit(item.node, &mut path);
        let mut record = Record::new(Place::new(&file, "record", number));
        flattener.slots.clear();
        flattener.values.drain(..).for_each(|(field, value)| record.push(field, &value));
        flattener.table.records.push(record);
        limits::check_table(number, flattener.table.fields.len())?;
    }
    if flattener.table.fields.is_empty() {
        return Err(TableFault::JsonWithoutRecords.into());
    }
    Ok(flattener.table)
}

/// Turns nested objects into fields.
#[derive(Default)]
struct Flattener {
    table: Table,
    /// The current record's values, and where each field's is among them.
    values: Vec<(Field, String)>,
    slots: FxHashMap<Field, usize>,
    fields: FxHashMap<String, Field>,
}

impl Flattener {
    fn visit(&mut self, node: &Node, path: &mut String) {
        match node {
            _ if !path.is_empty()
                && let Some(wording) = rule::wording(node) =>
            {
                self.add(path, &wording)
            }
            Node::Map(entries) => {
                for (key, value) in entries {
                    let length = path.len();
                    // An inner object keyed by numbers, such as sections, is a list.
                    if length == 0 || key.bytes().filter(u8::is_ascii_digit).count() * 2 < key.len()
                    {
                        path.push_str(if length == 0 { "" } else { "." });
                        path.push_str(key.trim());
                    }
                    self.visit(value, path);
                    path.truncate(length);
                }
            }
            Node::List(items) if items.iter().any(|it| matches!(it, Node::Map(_))) => {
                items.iter().for_each(|item| self.visit(item, path));
            }
            Node::List(_) => self.add(path, &joined(node, "; ")),
            Node::Text(text) => self.add(path, text),
        }
    }

    fn add(&mut self, name: &str, value: &str) {
        let field = self.fields.get(name).copied().unwrap_or_else(|| {
            // Keys that differ in case alone are one field, but `_id` is not `id`.
            let twin = self
                .table
                .find(name)
                .filter(|&it| self.table.fields[it].eq_ignore_ascii_case(name));
            let field = twin.unwrap_or_else(|| self.table.add_field(name));
            self.fields.insert(name.to_owned(), field);
            field
        });
        if !value.is_empty() {
            let slot = *self.slots.entry(field).or_insert(self.values.len());
            match self.values.get_mut(slot) {
                Some((_, list)) => extend(list, "; ", value),
                None => self.values.push((field, value.to_owned())),
            }
        }
    }
}

/// Adds an item to a list. Long items are paragraphs.
fn extend(list: &mut String, separator: &str, item: &str) {
    if !list.is_empty() && !item.is_empty() {
        list.push_str(if item.len() > 80 || list.ends_with('.') { "\n" } else { separator });
    }
    list.push_str(item);
}

/// All the text in `node`. Inner lists take commas.
fn joined(node: &Node, separator: &str) -> String {
    let mut list = node.text().unwrap_or_default().to_owned();
    for item in node.items().iter().chain(node.entries().iter().map(|it| &it.1)) {
        extend(&mut list, separator, &joined(item, ", "));
    }
    list
}
