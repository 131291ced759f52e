//! What a field's values look like, judged on an even sample of the records.

use rustc_hash::FxHashSet;

use super::names::{Name, Role};
use super::values;
use crate::import::table::{Field, Record, Table};

const SAMPLE: usize = 300;
/// Only the start of a long value is looked at.
const VALUE_BYTES: usize = 200;

/// Records from all over the table.
pub fn sample(records: &[Record]) -> impl Iterator<Item = &Record> + Clone {
    records.iter().step_by(records.len().div_ceil(SAMPLE).max(1))
}

/// One field's name and sampled values.
pub struct Profile<'a> {
    pub field: Field,
    pub name: Name,
    /// How many objects it is nested in.
    pub depth: usize,
    /// The starts of the values that are not empty.
    pub values: Vec<&'a str>,
    /// The share of records with a value.
    pub filled: f32,
    /// The mean length of a value, in bytes.
    pub length: f32,
    /// The number of different values.
    pub distinct: usize,
}

impl<'a> Profile<'a> {
    /// A profile of each field.
    pub fn all(table: &'a Table) -> Vec<Self> {
        let mut columns = vec![Vec::new(); table.fields.len()];
        for (field, value) in sample(&table.records).flat_map(|record| &record.cells) {
            columns[*field].push(value.as_str());
        }
        let records = sample(&table.records).count().max(1);
        let start = |it: &'a str| &it[..it.floor_char_boundary(VALUE_BYTES)];
        let profile = |(field, (name, values)): (Field, (&String, Vec<&'a str>))| Self {
            field,
            name: Name::new(name),
            depth: name.trim_end_matches('.').matches('.').count(),
            filled: values.len() as f32 / records as f32,
            length: values.iter().map(|it| it.len()).sum::<usize>() as f32
                / values.len().max(1) as f32,
            distinct: values.iter().collect::<FxHashSet<_>>().len(),
            values: values.into_iter().map(start).collect(),
        };
        table.fields.iter().zip(columns).enumerate().map(profile).collect()
    }

    pub fn fit(&self, role: Role) -> u8 {
        self.name.fit(role)
    }

    /// Whether `test` holds for more than half the values.
    pub fn mostly(&self, test: impl Fn(&str) -> bool) -> bool {
        self.share(test) > 0.5
    }

    /// The share of the values for which `test` holds.
    pub fn share(&self, test: impl Fn(&str) -> bool) -> f32 {
        let some = || self.values.iter().step_by(self.values.len().div_ceil(60).max(1));
        some().filter(|it| test(it)).count() as f32 / some().count().max(1) as f32
    }

    /// The share of values that differ.
    pub fn variety(&self) -> f32 {
        self.distinct as f32 / self.values.len().max(1) as f32
    }

    /// Bytes of unrepeated text for each record.
    pub fn mass(&self) -> f32 {
        self.length * self.filled * self.variety()
    }

    /// Whether the values are words, rather than numbers, codes or addresses.
    pub fn is_words(&self) -> bool {
        self.mostly(|value| {
            let count = |test: fn(char) -> bool| value.chars().filter(|&c| test(c)).count();
            count(char::is_alphabetic) > 3 * count(char::is_numeric)
                && (value.contains(' ') || !value.contains(['@', '/']))
        })
    }

    /// Whether the values are sentences or lists of topics.
    pub fn is_prose(&self) -> bool {
        self.length >= 30.0
            && (self.variety() >= 0.15 || self.distinct > 1 && self.length >= 100.0)
            && self.is_words()
            && self.mostly(|it| it.split_whitespace().nth(3).is_some() || !it.is_ascii())
            && !self.is_files()
    }

    /// Whether the values are the names or paths of files.
    pub fn is_files(&self) -> bool {
        self.mostly(|it| values::is_disk_path(it) || values::is_file_name(it))
    }

    /// Whether the values say only yes or no.
    pub fn is_flag(&self) -> bool {
        self.share(values::is_flag) > 0.9
    }

    /// Whether the values are short and in one or two pieces, as ids are.
    pub fn is_codes(&self) -> bool {
        self.length <= 64.0
            && self.mostly(|it| !it.contains([',', ';']) && it.split_whitespace().nth(2).is_none())
    }

    /// Whether the values are like `CS 101`, `6.042` or `20-00-0004`, and not a database's keys.
    pub fn is_course_codes(&self) -> bool {
        self.is_codes()
            && self.length <= 16.0
            && self.mostly(|it| {
                it.len() >= 3
                    && it.contains(|c: char| c.is_numeric())
                    && !it.chars().all(char::is_numeric)
            })
    }

    /// Whether it may be published without the owner's naming it.
    pub fn is_public(&self) -> bool {
        self.fit(Role::Private) == 0 && !self.is_private()
    }

    /// Whether it is about people, internal matters or the owner's disk.
    pub fn is_private(&self) -> bool {
        self.name.has(&[Role::Private])
            || self.mostly(|it| values::is_email(it) || values::is_disk_path(it))
    }

    /// Whether the values could be people, as they are under "Faculty" in many schedules.
    pub fn is_like_people(&self) -> bool {
        self.mostly(values::is_like_people) && !self.is_academic()
    }

    /// Whether many of the values name subjects or departments.
    pub fn is_academic(&self) -> bool {
        self.share(values::is_academic) > 0.34
    }
}
