//! Finds each shell a cell among its own department's courses.

use std::cell::LazyCell;

use super::departments::Departments;
use super::recognition::{FormatTerm, Recognition};
use crate::ids::{CellId, DocId};
use crate::som::Lattice;
use crate::sparse::{Accumulator, Sparse};

/// The most courses of one department that are compared with each of its shells.
const MAX_HOSTS: usize = 100;
/// What lying in the heart of the department is worth, as a cosine.
const HEART: f32 = 0.25;
/// How much each shell that a cell has taken lowers its claim to the next.
const CROWDING: f32 = 0.12;

/// An ordinary course beside which a shell may lie.
#[derive(Clone, Copy)]
struct Host {
    original: usize,
    cell: CellId,
    /// How many of its group lie in and around its cell, where the most is 1.
    company: f32,
}

impl Recognition {
    /// Whether a document is a shell that takes no part in training. Where nothing tells departments
    /// apart, a shell has none to lie with, and lies where its words put it.
    pub fn stands_aside(&self, document: usize) -> bool {
        self.is_shell[document] && self.departments.count > 1
    }

    /// A cell for each shell that was not trained, given the `cells` of the documents that were. A
    /// shell goes to the course of its department that is most like it, and otherwise to where most
    /// of them lie. Failing such courses it looks among those of its label, and then among all.
    pub fn homes(
        &self,
        cells: &[Option<CellId>],
        lattice: Lattice,
        vectors: &Sparse,
    ) -> Vec<(DocId, CellId)> {
        let Departments { of_document: departments, labels, count } = &self.departments;
        // A copy shares its original's spot, unless that is with another department.
        let needs_home = |&at: &usize| {
            let original = self.originals[at];
            self.stands_aside(at)
                && cells[original].is_none()
                && (original == at || departments[original] != departments[at])
        };
        let shells: Vec<usize> = (0..cells.len()).filter(needs_home).collect();
        if shells.is_empty() {
            return Vec::new();
        }
        let groups = |at: usize| [departments[at], count + labels[at]];
        let mut hosts = vec![Vec::new(); 2 * count];
        for (at, &original) in self.originals.iter().enumerate().filter(|it| !self.has_format[it.0])
        {
            if let Some(cell) = cells[original] {
                let host = Host { original, cell, company: 0.0 };
                groups(at).into_iter().for_each(|group| hosts[group].push(host));
            }
        }
        let mut taken = vec![0.0; lattice.cell_count()];
        hosts.iter_mut().for_each(|group| keep_central(group, lattice, &mut taken));

        let postings = LazyCell::new(|| vectors.transpose());
        let (mut subject, mut overlaps) =
            (vec![0.0; vectors.width()], Accumulator::new(cells.len()));
        let home = |shell: usize| {
            let row = vectors.row(self.originals[shell]);
            let words = || row.iter().filter(|it| self.terms[it.0] == FormatTerm::No);
            let mut merits = Vec::new();
            if let Some(group) = groups(shell).into_iter().find(|&it| !hosts[it].is_empty()) {
                words().for_each(|(term, weight)| subject[term] = weight);
                let merit = |it: &Host| vectors.row(it.original).dot(&subject) + HEART * it.company;
                merits.extend(hosts[group].iter().map(|it| (it.cell, merit(it))));
                words().for_each(|(term, _)| subject[term] = 0.0);
            } else {
                row.iter().for_each(|(term, weight)| overlaps.add_row(postings.row(term), weight));
                merits.extend(overlaps.drain().filter_map(|(other, it)| Some((cells[other]?, it))));
            }
            let claim = |(cell, merit): (CellId, f32)| {
                (cell, merit / (1.0 + CROWDING * taken[cell.index()]))
            };
            let (cell, _) = merits.into_iter().map(claim).max_by(|a, b| a.1.total_cmp(&b.1))?;
            taken[cell.index()] += 1.0;
            Some((DocId::at(shell), cell))
        };
        shells.into_iter().filter_map(home).collect()
    }
}

/// Measures the company of each of a group's `hosts`, and keeps those with most. `counts` is scratch
/// space with a zero for each cell.
fn keep_central(hosts: &mut Vec<Host>, lattice: Lattice, counts: &mut [f32]) {
    hosts.iter().for_each(|it| counts[it.cell.index()] += 1.0);
    for host in hosts.iter_mut() {
        let around: f32 = lattice.neighbours(host.cell).map(|it| counts[it.index()]).sum();
        host.company = counts[host.cell.index()] + 0.5 * around;
    }
    hosts.iter().for_each(|it| counts[it.cell.index()] = 0.0);
    hosts.sort_by(|a, b| b.company.total_cmp(&a.company));
    hosts.truncate(MAX_HOSTS);
    let most = hosts.first().map_or(1.0, |it| it.company);
    hosts.iter_mut().for_each(|it| it.company /= most);
}
