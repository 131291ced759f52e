//! The addresses behind cells whose text is something like "Course page".

use std::collections::BTreeMap;

use calamine::Dimensions;
use rustc_hash::FxHashSet;

use crate::import::fields::names::{Name, Role};
use crate::import::formats::Result;
use crate::import::formats::grid::Grid;
use crate::import::table::squash;
use crate::import::{Options, limits};

/// The web links of one sheet.
#[derive(Default)]
pub struct Hyperlinks(Vec<(Dimensions, String)>);

fn is_web_address(text: &str) -> bool {
    text.split_once("://").is_some_and(|it| ["http", "https"].contains(&&*it.0.to_lowercase()))
}

impl Hyperlinks {
    /// Adds the link of the cells in `area`. Files keep the part after `#` apart, as `location`.
    pub fn add(&mut self, area: Dimensions, target: &str, location: &str) {
        if is_web_address(target) {
            let mark = if location.is_empty() { "" } else { "#" };
            self.0.push((area, format!("{target}{mark}{location}")));
        }
    }

    /// Adds the link of a cell whose formula is `HYPERLINK("address", …)`.
    pub fn add_formula(&mut self, cell: (u32, u32), formula: &str) {
        let call = formula.trim_start_matches("of:").trim_start_matches('=');
        if let Some(arguments) = call.strip_prefix("HYPERLINK(\"")
            && let Some((target, rest)) = arguments.split_once('"')
            && rest.trim_start().starts_with([',', ';', ')'])
        {
            self.add(Dimensions::new(cell, cell), target, "");
        }
    }

    /// Puts the addresses in place of the cells' texts in a column of links. Any other column with
    /// links gets a second one for them, such as `Title link`.
    pub fn apply(&self, grid: &mut Grid, options: &Options) -> Result<()> {
        for (column, links) in self.by_column(grid)? {
            let (heading, rows) = (grid.headings[column].clone(), &mut grid.table.records);
            let name = Name::new(&heading);
            let names_record = name.fit(Role::Title) > 0 || name.fit(Role::Id) > 0;
            let is_chosen = options.url.as_ref().is_some_and(|it| squash(it) == squash(&heading));
            if name.fit(Role::Url) > 1 || is_chosen && !names_record {
                for (row, target) in links {
                    let cell = rows[row].cells.iter_mut().find(|cell| cell.0 == column);
                    // An address that the owner can see outranks a stale one behind it.
                    if let Some((_, text)) = cell.filter(|cell| !is_web_address(&cell.1)) {
                        target.clone_into(text);
                    }
                }
                continue;
            }
            // Behind a teacher's or a department's name is a page about them, not about the record.
            let texts = FxHashSet::from_iter(links.keys().map(|&row| rows[row].get(column))).len();
            let is_about_record =
                names_record || FxHashSet::from_iter(links.values()).len() > 2 * texts;
            let added = grid.headings.len();
            links.into_iter().for_each(|(row, target)| rows[row].push(added, target));
            grid.headings.push(format!("{heading} link"));
            if !is_about_record || grid.table.hidden.contains(&column) {
                grid.table.hidden.insert(added);
            }
        }
        Ok(())
    }

    /// For each column that is read, the link of each record that shows something there.
    fn by_column(&self, grid: &Grid) -> Result<BTreeMap<usize, BTreeMap<usize, &str>>> {
        let (rows, mut size) = (&grid.table.records, 0);
        let mut columns = BTreeMap::<_, BTreeMap<_, _>>::new();
        for (area, target) in &self.0 {
            let first = rows.partition_point(|it| it.place.number() <= area.start.0 as usize);
            let spanned = rows.iter().enumerate().skip(first);
            for (at, row) in spanned.take_while(|it| it.1.place.number() <= area.end.0 as usize + 1)
            {
                size += target.len() as u64;
                limits::check_cells(size)?;
                let column = area.start.1 as usize;
                if !row.get(column).is_empty() && !grid.dropped.contains(&column) {
                    columns.entry(column).or_default().insert(at, target.as_str());
                }
            }
        }
        Ok(columns)
    }
}
