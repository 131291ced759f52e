//! Makes one table of several, by appending their records or joining them on a key.

use rustc_hash::{FxHashMap, FxHashSet};

use super::fields::Roles;
use super::fields::names::{Name, Role};
use super::table::{Field, PROVENANCE, Record, Table, squash};
use super::{Error, Fault, FieldFault, Note, Options, Report, TableFault, filter, limits};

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
            let keys = named_keys(&main, &other, &options.join)?;
            join(&mut main, other, &keys.0, &keys.1, options, report)?;
        } else if let Some((ours, theirs)) = evident_key(&main, &other) {
            let reason = format!("joined to {} on {:?}", main.name, other.fields[theirs]);
            report.warnings.push(Note::new(&other.name, reason));
            join(&mut main, other, &[ours], &[theirs], options, report)?;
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

/// The key of each table. Where `names` give only one table's, the other's is found by its values.
fn named_keys(
    main: &Table,
    other: &Table,
    names: &[String],
) -> Result<(Vec<Field>, Vec<Field>), Error> {
    let [mut ours, mut theirs] = [main, other].map(|table| {
        let mut fields: Vec<Field> = names.iter().filter_map(|name| table.find(name)).collect();
        fields.dedup();
        fields
    });
    if ours.is_empty() && !theirs.is_empty() {
        ours.extend(field_with_keys(main, &keys(other, &theirs)));
    } else if theirs.is_empty() && !ours.is_empty() {
        theirs.extend(field_with_keys(other, &keys(main, &ours)));
    }
    for (table, fields) in [(main, &mut ours), (other, &mut theirs)] {
        if fields.is_empty() {
            fields.push(super::fields::require(table, "join", &names[0])?);
        }
    }
    Ok((ours, theirs))
}

fn keys(table: &Table, fields: &[Field]) -> FxHashSet<String> {
    table.records.iter().map(|it| key(it, fields)).filter(|it| !it.is_empty()).collect()
}

/// The field of `table` that holds the most of `keys`, if its values are mostly those.
fn field_with_keys(table: &Table, keys: &FxHashSet<String>) -> Option<Field> {
    const KEY_BYTES: usize = 200;
    let mut shared = vec![FxHashSet::default(); table.fields.len()];
    for (field, value) in
        table.records.iter().flat_map(|it| &it.cells).filter(|it| it.1.len() <= KEY_BYTES)
    {
        shared[*field].extend(keys.get(&loosened(value)));
    }
    let best = (0..shared.len()).rev().max_by_key(|&it| shared[it].len())?;
    (2 * shared[best].len() > keys.len().min(table.records.len())).then_some(best)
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
    crate::courses::key(spelling) + symbols
}

/// The ids of two tables, if they are mostly the same ids and only `main` has a text.
fn evident_key(main: &Table, other: &Table) -> Option<(Field, Field)> {
    let roles = Roles::choose(main, &Options::default()).ok()?;
    let [ours] = roles.id[..] else { return None };
    let same_name = other.find(&main.fields[ours]);
    let named =
        (0..other.fields.len()).filter(|&it| Name::new(&other.fields[it]).fit(Role::Id) == 3);
    let ids = keys(main, &[ours]);
    let matches = |&theirs: &Field| {
        let shared = other.records.iter().filter(|it| ids.contains(&key(it, &[theirs]))).count();
        2 * shared > other.records.len().min(ids.len())
    };
    Roles::choose(other, &Options::default()).err()?;
    // Any column that counts rows has the same values as ids that only count rows.
    let by_values =
        || field_with_keys(other, &ids).filter(|_| !ids.contains("1") && !ids.contains("2"));
    Some((ours, same_name.into_iter().chain(named).find(matches).or_else(by_values)?))
}

/// Adds the fields of `other` to the records of `main` that have the same key. A further record with
/// that key gets a copy of its partner, and one with no partner stands alone.
fn join(
    main: &mut Table,
    mut other: Table,
    ours: &[Field],
    theirs: &[Field],
    options: &Options,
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
    let own_fields = main.fields.len();
    let mut fields: Vec<Field> = other.fields.iter().map(|name| main.field(name)).collect();
    if ours.len() == theirs.len() {
        theirs.iter().zip(ours).for_each(|(&from, &to)| fields[from] = to);
    }
    // A key that one table hides stays in sight if the other shows it.
    other.hidden.retain(|it| !theirs.contains(it));
    main.inherit_marks(&other, &fields);
    // A record with no partner cannot be tested on its partner's fields, and must not pass untested.
    let negated = filter::negated_fields(main, &options.conditions);
    let ours_need_partners = negated.iter().any(|&it| it >= own_fields);
    let theirs_need_partners = negated.iter().any(|it| !fields.contains(it));
    let untested =
        |it: Record| it.place.note("it has no partner with the field that a condition tests");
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
        if partners.is_empty() && theirs_need_partners {
            main.skipped.push(untested(record));
        } else if partners.is_empty() {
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
    if ours_need_partners {
        let mut partnered = own_cells.iter();
        let alone = main.records.extract_if(..before, |_| partnered.next() == Some(&None));
        main.skipped.extend(alone.map(untested));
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
