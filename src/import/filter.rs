//! Keeps the records that meet the owner's conditions.

use std::cmp::Ordering;

use rustc_hash::FxHashSet;

use super::documents::clean;
use super::fields::{Roles, require};
use super::table::{Field, Table, excerpt};
use super::{Error, Note, TableFault};

/// Longer operators come before those that they start with.
const OPERATORS: [&str; 9] = ["!=", "!~", "<=", ">=", "==", "=", "~", "<", ">"];

struct Condition<'a> {
    source: &'a str,
    field: Field,
    operator: &'static str,
    /// Alternatives, in lower case.
    values: Vec<String>,
}

impl<'a> Condition<'a> {
    fn parse(source: &'a str, table: &Table, roles: &Roles) -> Result<Self, Error> {
        let condition = || source.to_owned();
        let found = source.char_indices().find_map(|(at, _)| {
            OPERATORS.iter().find(|&it| source[at..].starts_with(it)).map(|&it| (at, it))
        });
        let (at, operator) = found.ok_or_else(|| {
            Error::fields(table, TableFault::NoOperator { condition: condition() })
        })?;
        let name = source[..at].trim().trim_matches(['"', '\'']);
        let role = ["id", "title", "text", "label"]
            .iter()
            .position(|&it| it == name)
            .and_then(|it| roles.singles()[it]);
        let field = table.find(name).or(role).map_or_else(|| require(table, "where", name), Ok)?;
        let values = source[at + operator.len()..].split('|');
        let values: Vec<String> =
            values.map(|it| it.trim().trim_matches(['"', '\'']).to_lowercase()).collect();
        if operator.starts_with(['<', '>']) && values[0].parse::<f64>().is_err() {
            return Err(Error::fields(
                table,
                TableFault::BoundNotANumber { condition: condition() },
            ));
        }
        Ok(Self { source, field, operator: if operator == "==" { "=" } else { operator }, values })
    }

    fn holds(&self, value: &str) -> bool {
        let value = value.to_lowercase();
        let equals = || self.values.iter().any(|it| is_or_lists(&value, it));
        let contains = || self.values.iter().any(|it| value.contains(it));
        let order = || number(&value)?.partial_cmp(&self.values[0].parse().ok()?);
        match self.operator {
            "=" => equals(),
            "!=" => !equals(),
            "~" => contains(),
            "!~" => !contains(),
            "<" => order().is_some_and(Ordering::is_lt),
            "<=" => order().is_some_and(Ordering::is_le),
            ">" => order().is_some_and(Ordering::is_gt),
            _ => order().is_some_and(Ordering::is_ge),
        }
    }
}

fn is_or_lists(value: &str, wanted: &str) -> bool {
    value == wanted || clean::list(value).any(|item| item == wanted)
}

/// The first number in a value such as `B225`, `1,200`, `.5` or `4,5 ECTS`.
fn number(value: &str) -> Option<f64> {
    let (before, _) = value.split_once(|c: char| c.is_ascii_digit())?;
    // The point of `No.5` belongs to the word.
    let before =
        before.strip_suffix('.').filter(|it| !it.ends_with(char::is_alphabetic)).unwrap_or(before);
    let rest = &value[before.len()..];
    let digits = rest.split(|c: char| !c.is_ascii_digit() && c != '.' && c != ',').next()?;
    let digits = digits.trim_end_matches(['.', ',']);
    let in_thousands = digits.split('.').next()?.split(',').skip(1).all(|group| group.len() == 3);
    let number: f64 = digits.replace(',', if in_thousands { "" } else { "." }).parse().ok()?;
    Some(if value.starts_with('-') { -number } else { number })
}

/// Moves the records that fail a condition to the table's skipped ones. All conditions must hold,
/// but several `=` on one field are alternatives.
pub fn apply(table: &mut Table, conditions: &[String], roles: &Roles) -> Result<(), Error> {
    let mut parsed: Vec<Condition> = Vec::new();
    for source in conditions {
        let condition = Condition::parse(source, table, roles)?;
        check_values(table, &condition)?;
        let is_twin = |it: &&mut Condition| {
            it.field == condition.field && (it.operator, condition.operator) == ("=", "=")
        };
        match parsed.iter_mut().find(is_twin) {
            Some(twin) => twin.values.extend(condition.values),
            None => parsed.push(condition),
        }
    }
    let failure =
        |record: &super::table::Record| parsed.iter().find(|it| !it.holds(record.get(it.field)));
    if !table.records.is_empty() && table.records.iter().all(|it| failure(it).is_some()) {
        return Err(Error::fields(
            table,
            TableFault::NoRecordMeets { conditions: conditions.to_vec() },
        ));
    }
    table.records.retain(|record| {
        let failed = failure(record);
        table.skipped.extend(
            failed
                .map(|it| record.place.note(format!("does not meet the condition {}", it.source))),
        );
        failed.is_none()
    });
    Ok(())
}

/// A value that no record has is most likely mistyped: an error if it is wanted, else a warning.
fn check_values(table: &mut Table, condition: &Condition) -> Result<(), Error> {
    if !["=", "!="].contains(&condition.operator) {
        return Ok(());
    }
    let mut seen = FxHashSet::default();
    let values: Vec<&str> = table
        .records
        .iter()
        .map(|it| it.get(condition.field))
        .filter(|&it| seen.insert(it))
        .collect();
    let is_absent =
        |wanted: &&String| !values.iter().any(|it| is_or_lists(&it.to_lowercase(), wanted));
    if let Some(absent) = condition.values.iter().find(is_absent) {
        let cause = TableFault::NoSuchValue {
            field: table.fields[condition.field].clone(),
            value: absent.clone(),
            choices: values.iter().take(25).map(|it| excerpt(it)).collect(),
        };
        if condition.operator == "=" {
            return Err(Error::fields(table, cause));
        }
        table.warnings.push(Note::of(&table.name, cause));
    }
    Ok(())
}
