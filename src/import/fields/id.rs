//! Guesses the field or pair of fields that identifies a document.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::names::Role;
use super::profile::Profile;
use crate::import::table::{Field, Table};

/// The id's fields. `content` is the title or text, which an id must nearly determine: the rows of
/// one course may share an id, and different courses may not.
pub fn guess(table: &Table, profiles: &[&Profile], content: Option<Field>) -> Vec<Field> {
    let identifies = |fields: &[Field]| {
        let key = |i: usize| {
            (table.records[i].get(fields[0]), fields.get(1).map(|&it| table.records[i].get(it)))
        };
        let rows = (0..table.records.len().min(3000)).filter(|&i| !key(i).0.is_empty());
        let ids: FxHashSet<_> = rows.clone().map(key).collect();
        let pairs: FxHashSet<_> =
            rows.map(|i| (key(i), content.map(|it| table.records[i].get(it)))).collect();
        4 * (ids.len() + 1) >= 3 * (pairs.len() + 1) && (ids.len() > 1 || pairs.len() == 1)
    };
    let filled = || profiles.iter().copied().filter(|it| it.filled >= 0.5);
    let is_plain_id = |it: &Profile| it.name.base == "id";
    let mut named: Vec<&Profile> = filled().filter(|it| it.fit(Role::Id) > 0).collect();
    named.retain(|it| it.is_codes() || it.fit(Role::Id) == 3 && it.length <= 200.0);
    named.sort_by_key(|it| {
        (
            it.depth,
            Reverse(it.fit(Role::Id)),
            table.fields[it.field].starts_with('_'),
            it.name.rank(Role::Id),
        )
    });

    // A database's own key gives way to the code that students know.
    let is_key = |it: &Profile| {
        it.length >= 20.0 && it.is_codes() || it.mostly(|it| it.parse::<f64>().is_ok())
    };
    if let Some(id) =
        named.iter().find(|it| is_plain_id(it) && !is_key(it) && identifies(&[it.field]))
    {
        return vec![id.field];
    }
    let is_number =
        |it: &Profile| it.length <= 5.5 && it.mostly(|it| it.contains(char::is_numeric));
    let whole = |it: &&&Profile| it.is_course_codes() && identifies(&[it.field]);
    if let Some(code) = named.iter().filter(|it| !is_number(it)).find(whole) {
        return vec![code.field];
    }
    let mut subjects: Vec<&Profile> =
        filled().filter(|it| it.fit(Role::Subject) > 0 && it.is_words()).collect();
    subjects.sort_by_key(|it| (it.length > 6.0, it.name.rank(Role::Subject)));
    if let Some(subject) = subjects.first() {
        let is_abbreviated =
            subject.length <= 6.0 && subject.mostly(|it| !it.contains(char::is_lowercase));
        let has_subject = |number: &str| subject.values.iter().any(|it| number.starts_with(it));
        let numbers = named.iter().filter(|it| {
            is_number(it)
                && (it.fit(Role::Id) > 1 || it.name.base == "course")
                && !it.mostly(has_subject)
        });
        let mut numbers: Vec<&Profile> = numbers.copied().collect();
        numbers.sort_by_key(|it| it.name.base.ends_with("id"));
        let needs_subject = |it: &Profile| {
            if is_plain_id(it) {
                !identifies(&[it.field])
            } else {
                is_abbreviated || it.variety() < 0.9
            }
        };
        if let Some(number) =
            numbers.iter().find(|it| needs_subject(it) && identifies(&[it.field, subject.field]))
        {
            return vec![subject.field, number.field];
        }
    }
    let is_likely =
        |it: &&&Profile| it.fit(Role::Id) > 1 || !it.is_words() || it.fit(Role::Title) == 0;
    let by_name = named
        .iter()
        .find(whole)
        .or(named.iter().filter(is_likely).find(|it| identifies(&[it.field])));
    let leading =
        filled().filter(|it| it.field < 3 && !it.name.is_known() && !it.name.is_against(Role::Id));
    let by_values = || {
        let is_first_number =
            |it: &Profile| it.field == 0 && it.mostly(|it| it.parse::<u64>().is_ok());
        let mut codes: Vec<&Profile> =
            leading.filter(|it| it.is_course_codes() || is_first_number(it)).collect();
        codes.sort_by_key(|it| !it.is_course_codes());
        codes.into_iter().find(|it| identifies(&[it.field]))
    };
    let stated = named.iter().copied().find(|it| is_plain_id(it));
    Vec::from_iter(by_name.copied().or(stated).or_else(by_values).map(|it| it.field))
}
