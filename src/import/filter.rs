//! Keeps the records that meet the owner's conditions.

use std::cmp::Ordering;

use rustc_hash::FxHashSet;

use super::documents::clean;
use super::fields::{Roles, require};
use super::table::{Field, PROVENANCE, Table, excerpt};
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
        let (name, operator, values) = split(source, table).ok_or_else(|| {
            Error::fields(table, TableFault::NoOperator { condition: condition() })
        })?;
        let role = ["id", "title", "text", "label"]
            .iter()
            .position(|&it| it == name)
            .and_then(|it| roles.singles()[it]);
        let field = table.find(name).or(role).map_or_else(|| require(table, "where", name), Ok)?;
        if let Some(other) = table.lacked_by.get(&field).filter(|_| !PROVENANCE.contains(&name)) {
            let (field, other) = (table.fields[field].clone(), other.clone());
            return Err(Error::fields(table, TableFault::UntestableTable { field, table: other }));
        }
        let values: Vec<String> = values.split('|').map(|it| plain(unquoted(it))).collect();
        if operator.starts_with(['<', '>']) && values[0].parse::<f64>().is_err() {
            return Err(Error::fields(
                table,
                TableFault::BoundNotANumber { condition: condition() },
            ));
        }
        Ok(Self { source, field, operator: if operator == "==" { "=" } else { operator }, values })
    }

    fn holds(&self, value: &str) -> bool {
        let value = plain(value);
        let equals = || self.values.iter().any(|it| is_or_lists(&value, it));
        let contains = || self.values.iter().any(|it| value.contains(it));
        let order = || number(&value)?.partial_cmp(&self.values[0].parse().ok()?);
        match self.operator {
            "=" => equals(),
            // In doubt a record is left out, so here commas part phrases too, as in "draft, in review".
            "!=" => {
                !equals()
                    && !value.split(',').any(|item| {
                        self.values.iter().any(|it| !it.is_empty() && it == item.trim())
                    })
            }
            "~" => contains(),
            "!~" => !contains(),
            "<" => order().is_some_and(Ordering::is_lt),
            "<=" => order().is_some_and(Ordering::is_le),
            ">" => order().is_some_and(Ordering::is_gt),
            _ => order().is_some_and(Ordering::is_ge),
        }
    }
}

fn unquoted(text: &str) -> &str {
    text.trim().trim_matches(['"', '\''])
}

/// A value as it would be published, in lower case. One such as "N/A" can still be told from none.
fn plain(value: &str) -> String {
    let cleaned = clean::text(value.to_owned());
    if cleaned.is_empty() { value } else { &cleaned }.to_lowercase()
}

/// A condition's field, operator and values. A field's name may hold an operator, as "Enrolment <10"
/// does, so the longest name that the table has is taken.
fn split<'a>(source: &'a str, table: &Table) -> Option<(&'a str, &'static str, &'a str)> {
    let (mut splits, mut next) = (Vec::new(), 0);
    for (at, _) in source.char_indices() {
        if let Some(&operator) =
            OPERATORS.iter().find(|&it| at >= next && source[at..].starts_with(it))
        {
            next = at + operator.len();
            splits.push((unquoted(&source[..at]), operator, &source[next..]));
        }
    }
    let is_spelt =
        |name: &str| table.fields.iter().any(|it| it.to_lowercase() == name.to_lowercase());
    let spelt = splits.iter().rfind(|it| is_spelt(it.0));
    spelt
        .or_else(|| splits.iter().find(|it| table.find(it.0).is_some()))
        .or(splits.first())
        .copied()
}

/// The fields of `table` that a condition tests in a way that a missing value would pass.
pub fn negated_fields(table: &Table, conditions: &[String]) -> Vec<Field> {
    let splits = conditions.iter().filter_map(|it| split(it, table));
    splits.filter(|it| it.1.starts_with('!')).filter_map(|it| table.find(it.0)).collect()
}

/// Whether `wanted`, which no record has, may be a slip for `value`, as "darft" is for "draft".
fn is_near(wanted: &str, value: &str) -> bool {
    let mut words = value.split(|c: char| !c.is_alphanumeric()).chain([value]);
    wanted.chars().count() > 3
        && !wanted.contains(|c: char| c.is_ascii_digit())
        && words.any(|it| {
            it.starts_with(wanted) || it.len() < 100 && strsim::osa_distance(it, wanted) <= 1
        })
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

/// A value that no record has is most likely mistyped. That is an error, unless the value is only to
/// be left out and no other is like it: this term there may be no drafts.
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
    let is_absent = |wanted: &&String| !values.iter().any(|it| is_or_lists(&plain(it), wanted));
    let mut warnings = Vec::new();
    for absent in condition.values.iter().filter(is_absent) {
        let cause = TableFault::NoSuchValue {
            field: table.fields[condition.field].clone(),
            value: absent.clone(),
            choices: values.iter().take(25).map(|it| excerpt(it)).collect(),
        };
        if condition.operator == "=" || values.iter().any(|it| is_near(absent, &plain(it))) {
            return Err(Error::fields(table, cause));
        }
        warnings.push(Note::of(&table.name, cause));
    }
    table.warnings.extend(warnings);
    Ok(())
}
