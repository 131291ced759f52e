//! Guesses the field or pair of fields that identifies a document.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::names::Role;
use super::profile::Profile;
use super::values::is_lettered_code;
use crate::import::table::{Field, Table};

/// How many records are looked at.
const RECORDS: usize = 3000;

/// How well some fields tell records apart.
struct Strength {
    /// The share of the records with a text that have an id.
    filled: f32,
    /// How many ids there are for each different document. The rows of one course may share an id,
    /// and different courses may not.
    distinct: f32,
}

impl Strength {
    fn of(table: &Table, id: &[Field], content: Option<Field>, text: Option<Field>) -> Self {
        let records = &table.records[..table.records.len().min(RECORDS)];
        let (mut ids, mut documents) = (FxHashSet::default(), FxHashSet::default());
        let (mut described, mut filled) = (0, 0);
        for record in records {
            let key = (record.get(id[0]), id.get(1).map(|&it| record.get(it)));
            let has_text = text.is_none_or(|it| !record.get(it).is_empty());
            described += usize::from(has_text);
            if !key.0.is_empty() {
                filled += usize::from(has_text);
                ids.insert(key);
                documents.insert((key, content.map(|it| record.get(it))));
            }
        }
        let share = |part: usize, whole: usize| (part + 1) as f32 / (whole + 1) as f32;
        let is_constant = ids.len() <= 1 && documents.len() != 1;
        let distinct = if is_constant { 0.0 } else { share(ids.len(), documents.len()) };
        Self { filled: share(filled, described), distinct }
    }
}

/// The id's fields.
pub fn guess(
    table: &Table,
    profiles: &[&Profile],
    title: Option<&Profile>,
    text: Option<&Profile>,
) -> Vec<Field> {
    // Many reviews share the title of the thing that they review, and each is a document.
    let is_review = text.is_some_and(|it| it.name.has(&[Role::Opinion]));
    let content = title.filter(|_| !is_review).or(text).map(|it| it.field);
    let strength = |id: &[Field]| Strength::of(table, id, content, text.map(|it| it.field));
    let identifies = |id: &[Field]| strength(id).distinct >= 0.75;
    let is_own = |it: &Profile| it.name.is_of_record(title.iter().chain(&text).map(|it| &it.name));
    // The less that the name vouches for a field, the more its values must.
    let is_id = |it: &Profile| {
        let (filled, distinct) = match it.fit(Role::Id) {
            2.. if is_own(it) && it.is_course_codes() => (0.5, 0.75),
            2.. if is_own(it) => (0.8, 0.75),
            _ if it.mostly(is_lettered_code) => (0.9, 0.75),
            _ if it.name.is_exact() && it.is_course_codes() => (0.8, 0.75),
            _ if it.name.is_exact() => (0.95, 0.75),
            _ => (0.99, 0.97),
        };
        let found = strength(&[it.field]);
        found.filled >= filled && found.distinct >= distinct
    };
    let filled = || profiles.iter().copied().filter(|it| it.filled >= 0.5);
    let is_plain_id = |it: &Profile| it.name.base == "id";
    let mut named: Vec<&Profile> = filled().filter(|it| it.fit(Role::Id) > 0).collect();
    named.retain(|it| it.is_codes() || it.fit(Role::Id) == 3 && it.length <= 200.0);
    named.sort_by_key(|it| {
        (
            !is_own(it) && !it.name.is_exact(),
            it.depth,
            Reverse(it.fit(Role::Id)),
            it.filled < 0.98,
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
    // A numeric "Course Code" is one that students know. A numeric "id" or "key" may not be.
    let is_own_code =
        |it: &Profile| it.fit(Role::Id) > 1 && it.name.rank(Role::Id) > 0 && is_own(it);
    let has_own_code = named.iter().any(|it| is_own_code(it) && !is_number(it) && is_id(it));
    let whole = |it: &&&Profile| {
        it.is_course_codes() && (is_own(it) || it.name.is_exact() || !has_own_code) && is_id(it)
    };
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
    let by_name = named.iter().find(whole).or(named.iter().filter(is_likely).find(|it| is_id(it)));
    // Codes such as `ACCT*1220` speak for themselves, unless the name says that they are another's.
    let is_unclaimed = |it: &Profile| {
        let others = [Role::Former, Role::Unrelated, Role::Aside, Role::Detail];
        !(it.name.is_relation() || it.name.has(&others))
    };
    let lettered = filled().find(|it| is_unclaimed(it) && it.mostly(is_lettered_code) && is_id(it));
    let is_known_code = |it: &&&Profile| it.is_course_codes() || is_own_code(it);
    if let Some(id) = by_name.filter(is_known_code).copied().or(lettered) {
        return vec![id.field];
    }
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
