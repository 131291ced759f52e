//! Guesses the fields that name other courses, or a course's former ids.

use std::cell::LazyCell;
use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::names::Role;
use super::profile::{Profile, sample};
use crate::courses::Codes;
use crate::import::table::{Field, Record, Table};

/// Whether a value has a number as long as a course's in it, unlike a count or a mark.
fn has_code(value: &str) -> bool {
    let is_number = |piece: &str| piece.bytes().filter(u8::is_ascii_digit).count() >= 3;
    value.split([' ', ',', ';']).any(is_number)
}

/// The field that is named for `role`, which is prerequisites, corequisites or exclusions.
pub fn named(role: Role, profiles: &[&Profile]) -> Option<Field> {
    let forbids = |it: &str| {
        let lower = it.to_lowercase();
        has_code(it) && ["not ", "cannot", "exclu", "no credit"].iter().any(|it| lower.contains(it))
    };
    let is_other_relation = |it: &Profile| match role {
        // One field may hold several kinds, which are told apart in its wording.
        Role::Prerequisites => {
            !it.name.has(&[role]) && it.name.has(&[Role::Corequisites, Role::Exclusions])
        }
        _ => it.name.has(&[Role::Prerequisites]),
    };
    let fits = |it: &&&Profile| match it.fit(role) {
        0 => false,
        // Most restrictions say who may enrol. They are of use if many name courses that rule one out.
        1 if it.name.has(&[Role::Aside]) => it.share(forbids) >= 0.2,
        1 if role == Role::Prerequisites => {
            it.mostly(|it| it.len() > 2 && it.contains(char::is_numeric))
        }
        1 => it.mostly(has_code),
        _ if it.filled == 0.0 => it.fit(role) == 3 && role == Role::Prerequisites,
        _ => !it.is_flag(),
    };
    let fitting = profiles.iter().filter(|it| !is_other_relation(it)).filter(fits);
    fitting.min_by_key(|it| (it.filled == 0.0, Reverse(it.fit(role)))).map(|it| it.field)
}

/// The field with the ids that courses used to have.
pub fn former_ids(profiles: &[&Profile]) -> Option<Field> {
    let fits = |it: &&&Profile| {
        it.name.has(&[Role::Former])
            && (it.name.has(&[Role::Id]) || it.name.is_exact())
            && !(it.name.is_relation() || it.name.has(&[Role::Label, Role::Detail]))
            && it.length <= 40.0
            && it.mostly(has_code)
    };
    profiles.iter().find(fits).map(|it| it.field)
}

/// A field whose name says nothing, and whose values are the codes of courses that come earlier.
pub fn prerequisites_by_values(
    table: &Table,
    profiles: &[&Profile],
    id: &[Field],
) -> Option<Field> {
    let codes = LazyCell::new(|| {
        let ids = Vec::from_iter(table.records.iter().map(|it| id_of(it, id)));
        Codes::new(ids.iter().map(|it| (it.as_str(), it.as_str())))
    });
    let is_unclaimed = |it: &Profile| {
        let others = [Role::Former, Role::Unrelated, Role::Aside, Role::Detail, Role::Label];
        !(it.name.is_relation() || it.name.has(&others))
            && it.name.base != "parent"
            && it.share(has_code) > 0.1
    };
    let fits = |it: &&&Profile| {
        is_unclaimed(it)
            && is_mostly_codes(table, it.field, &codes)
            && leads_back(table, it.field, id, &codes)
    };
    profiles.iter().filter(|_| !id.is_empty()).find(fits).map(|it| it.field)
}

fn id_of(record: &Record, id: &[Field]) -> String {
    Vec::from_iter(id.iter().map(|&it| record.get(it))).join(" ")
}

/// Whether codes make up much of most values. A remark that happens to name a course is no rule, and
/// must not be published as one.
fn is_mostly_codes(table: &Table, field: Field, codes: &Codes) -> bool {
    // A short word, such as "None", says nothing either way.
    let values = sample(&table.records).map(|it| it.get(field));
    let values = values.filter(|it| it.len() > 12 || it.contains(char::is_numeric));
    let is_rule = |value: &&str| {
        let in_tags: usize =
            value.split('<').skip(1).filter_map(|it| Some(it.find('>')? + 2)).sum();
        let mentions = codes.mentions(value);
        let in_codes: usize = mentions.iter().map(|it| it.span.len()).sum();
        mentions.iter().any(|it| it.meaning.courses().next().is_some())
            && 4 * in_codes >= value.len() - in_tags
    };
    2 * values.clone().filter(is_rule).count() > values.count()
}

/// Whether the courses that a field names come before those that name them. Cross-listings and
/// exclusions name each other, and the courses that one leads to have higher numbers.
fn leads_back(table: &Table, field: Field, id: &[Field], codes: &Codes) -> bool {
    let ids = Vec::from_iter(table.records.iter().map(|it| id_of(it, id)));
    let mut links = FxHashSet::default();
    for (record, own) in table.records.iter().zip(&ids) {
        links.extend(codes.find(record.get(field)).iter().map(|it| (own, &ids[it.index()])));
    }
    let digits = |id: &str| String::from_iter(id.chars().filter(char::is_ascii_digit));
    let mutual = links.iter().filter(|&&(own, other)| links.contains(&(other, own))).count();
    let lower = links.iter().filter(|(own, other)| digits(other) < digits(own)).count();
    // Where ids are row numbers, any column of counts would seem to name some.
    let are_codes = links.iter().any(|it| it.1.len() > 4 || it.1.parse::<u32>().is_err());
    are_codes && 3 * mutual < links.len() && 2 * lower > links.len()
}
