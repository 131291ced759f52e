//! Makes one table of several, by appending their records or joining them on a key.

use rustc_hash::{FxHashMap, FxHashSet};

use super::fields::Roles;
use super::fields::names::{Name, Role};
use super::table::{Field, Record, Table, squash};
use super::{Error, Fault, FieldFault, Note, Options, Report, TableFault, limits};

/// Fields that only say which file a record came from.
const PROVENANCE: [&str; 3] = ["file", "folder", "sheet"];
/// Past this many kinds of table, they are all taken for one kind with many optional fields.
const KINDS: usize = 20;

/// One table from `tables`, of which there is at least one. Appended records keep their order.
pub fn combine(
    mut tables: Vec<Table>,
    options: &Options,
    report: &mut Report,
) -> Result<Table, Error> {
    let name = match tables.len() {
        1 => tables[0].name.clone(),
        2 => format!("{} and {}", tables[0].name, tables[1].name),
        count => format!("{} and {} more", tables[0].name, count - 1),
    };
    let records = tables.iter_mut().flat_map(|table| &mut table.records);
    records.enumerate().for_each(|(position, record)| record.position = position);
    let mut kinds: Vec<Table> = Vec::new();
    let mut singles: Option<Table> = None;
    for table in tables {
        let is_full = kinds.len() == KINDS;
        let kind = match kinds.iter_mut().find(|kind| is_full || kind.is_like(&table)) {
            None if table.records.len() == 1 => {
                singles.get_or_insert_with(|| Table::new(&table.name))
            }
            Some(kind) => kind,
            None => {
                kinds.push(table);
                continue;
            }
        };
        kind.append(table);
        limits::check_table(kind.records.len(), kind.fields.len())
            .map_err(|it| Error::file(&name, it))?;
    }
    kinds.extend(singles);
    // The kind with the most text leads: the others add fields or records to it.
    let size =
        |table: &Table| table.records.iter().flat_map(Record::values).map(str::len).sum::<usize>();
    if kinds.len() > 1 {
        kinds.sort_by_cached_key(|kind| {
            (Roles::choose(kind, &Options::default()).is_err(), std::cmp::Reverse(size(kind)))
        });
    }
    let mut main = kinds.remove(0);
    for other in kinds {
        if !options.join.is_empty() {
            let keys = (key_fields(&main, &options.join)?, key_fields(&other, &options.join)?);
            join(&mut main, other, &keys.0, &keys.1, report)?;
        } else if let Some((ours, theirs)) = evident_key(&main, &other) {
            let reason = format!("joined to {} on {:?}", main.name, other.fields[theirs]);
            report.warnings.push(Note::new(&other.name, reason));
            join(&mut main, other, &[ours], &[theirs], report)?;
        } else {
            append_unlike(&mut main, other, options, report);
        }
    }
    limits::check_table(main.records.len(), main.fields.len())
        .map_err(|it| Error::file(&name, it))?;
    main.records.sort_by_key(|record| record.position);
    main.name = name;
    Ok(main)
}

fn key_fields(table: &Table, names: &[String]) -> Result<Vec<Field>, Error> {
    let mut fields: Vec<Field> = names.iter().filter_map(|name| table.find(name)).collect();
    fields.dedup();
    if fields.is_empty() {
        fields.push(super::fields::require(table, "join", &names[0])?);
    }
    Ok(fields)
}

/// A record's key as it is written.
fn spelling(record: &Record, fields: &[Field]) -> String {
    Vec::from_iter(fields.iter().map(|&field| record.get(field))).join(" ")
}

/// A record's key, blind to case, punctuation and the leading zeros that a spreadsheet drops.
fn key(record: &Record, fields: &[Field]) -> String {
    loosened(&spelling(record, fields))
}

fn loosened(spelling: &str) -> String {
    // C, C++ and C# are different keys.
    let symbols = &spelling[spelling.trim_end_matches(['+', '#']).len()..];
    super::documents::codes::key(spelling) + symbols
}

/// The ids of two tables, if they are mostly the same ids and only `main` has a text.
fn evident_key(main: &Table, other: &Table) -> Option<(Field, Field)> {
    let roles = Roles::choose(main, &Options::default()).ok()?;
    let [ours] = roles.id[..] else { return None };
    let same_name = other.find(&main.fields[ours]);
    let named =
        (0..other.fields.len()).filter(|&it| Name::new(&other.fields[it]).fit(Role::Id) == 3);
    let ids: FxHashSet<String> = main.records.iter().map(|it| key(it, &[ours])).collect();
    let matches = |&theirs: &Field| {
        let shared = other.records.iter().filter(|it| ids.contains(&key(it, &[theirs]))).count();
        2 * shared > other.records.len().min(ids.len())
    };
    let theirs = same_name.into_iter().chain(named).find(matches)?;
    Roles::choose(other, &Options::default()).is_err().then_some((ours, theirs))
}

/// Adds the fields of `other` to the records of `main` that have the same key. A further record with
/// that key gets a copy of its partner, and one with no partner stands alone.
fn join(
    main: &mut Table,
    other: Table,
    ours: &[Field],
    theirs: &[Field],
    report: &mut Report,
) -> Result<(), Error> {
    let spellings = |table: &Table, fields| -> FxHashSet<String> {
        table.records.iter().map(|it| spelling(it, fields)).collect()
    };
    // Where both tables tell two spellings of a key apart, as `1-11` and `11-1`, they must be exact.
    let mut shared = FxHashMap::<String, usize>::default();
    for spelling in spellings(main, ours).intersection(&spellings(&other, theirs)) {
        *shared.entry(loosened(spelling)).or_default() += 1;
    }
    let key = |record: &Record, fields| match key(record, fields) {
        loose if shared.get(&loose).is_some_and(|&count| count > 1) => {
            (true, spelling(record, fields))
        }
        loose => (false, loose),
    };
    let mut rows = FxHashMap::<_, Vec<usize>>::default();
    for (row, record) in main.records.iter().enumerate() {
        rows.entry(key(record, ours)).or_default().push(row);
    }
    rows.retain(|key, _| !key.1.is_empty());
    let mut fields: Vec<Field> = other.fields.iter().map(|name| main.field(name)).collect();
    if ours.len() == theirs.len() {
        theirs.iter().zip(ours).for_each(|(&from, &to)| fields[from] = to);
    }
    let before = main.records.len();
    // For each record that has been joined, how many cells it had before.
    let mut own_cells = vec![None; before];
    let (mut matched, mut copied) = (0, 0);
    for mut record in other.records {
        let partners = rows.get(&key(&record, theirs)).map_or(&[][..], Vec::as_slice);
        record.cells.iter_mut().for_each(|cell| cell.0 = fields[cell.0]);
        record.position = usize::MAX;
        for &row in partners {
            if let Some(count) = own_cells[row] {
                let cells = main.records[row].cells[..count].to_vec();
                let mut copy = Record { cells, place: record.place.clone(), ..record };
                copy.fill_from(&record.cells);
                copied += copy.values().map(|it| it.len() as u64).sum::<u64>();
                main.records.push(copy);
                let fits =
                    limits::check_cells(copied).and(limits::check_table(main.records.len(), 0));
                fits.map_err(|it| Error::file(&other.name, it))?;
            } else {
                own_cells[row] = Some(main.records[row].cells.len());
                main.records[row].fill_from(&record.cells);
                matched += 1;
            }
        }
        if partners.is_empty() {
            main.records.push(record);
        }
    }
    if matched == 0 {
        return Err(Error::fields(main, TableFault::NoSharedKey { other: other.name }));
    }
    if matched < before {
        let reason = format!(
            "has no partner for {} of the {before} records of {}",
            before - matched,
            main.name
        );
        report.warnings.push(Note::new(&other.name, reason));
    }
    main.skipped.extend(other.skipped);
    main.warnings.extend(other.warnings);
    Ok(())
}

/// Appends a table whose fields have other names, role to role, or leaves out one that has no text.
fn append_unlike(main: &mut Table, mut other: Table, options: &Options, report: &mut Report) {
    let guess = |table: &Table| Roles::choose(table, &Options::default());
    let is_named = |name: &str| options.text.iter().any(|it| squash(it) == squash(name));
    match (guess(main), guess(&other)) {
        (Ok(ours), Ok(theirs)) => {
            for pair in ours.singles().into_iter().zip(theirs.singles()) {
                if let (Some(ours), Some(theirs)) = pair {
                    let (name, own) = (&main.fields[ours], &other.fields[theirs]);
                    if other.find(name).is_none()
                        && !is_named(own)
                        && !PROVENANCE.contains(&own.as_str())
                    {
                        let reason = format!("its field {own:?} is read as {name:?}");
                        report.warnings.push(Note::new(&other.name, reason));
                        other.fields[theirs] = name.clone();
                    }
                }
            }
        }
        (Ok(_), Err(error))
            if matches!(*error.fault, Fault::Field(FieldFault::NoText { .. }))
                && !other.fields.iter().any(|it| is_named(it)) =>
        {
            return report.unread.push(Note::of(other.name, TableFault::UnrelatedTable));
        }
        _ => {}
    }
    main.append(other);
}
