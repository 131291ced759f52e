//! Settles the coarsest regions, whose borders and names depend on each other.

use super::area::Area;
use super::background::Background;
use super::candidates::Candidate;
use super::content::Content;
use super::contest::{Contest, Entrant, MAX_CHARACTERS, Name};
use super::lettering::Lettering;
use super::meanings::Meanings;
use super::partition;
use super::sources::Sources;
use crate::Result;
use crate::ids::CellId;

/// A map starts with this many, and ends with at most that many once mixed ones are split.
const USUAL: usize = 12;
const MOST: usize = 18;
/// A phrase of no better form than this takes part only where there are few others.
const POOR_FORM: f32 = 0.3;
/// Two phrases that are less alike than this are unrelated subjects.
const RELATED: f32 = 0.015;
/// A split must leave each half one in this many of the documents.
const SMALLEST: usize = 50;
/// A phrase that this many documents use is trusted by half.
const DOUBT: f32 = 1.5;
/// How far a border follows the names, and not the regions' content.
const BY_NAME: f32 = 0.7;

/// The first division of the map, before it has any names.
pub(super) fn divide(sources: &Sources, content: &Content) -> Vec<Area> {
    let whole = Area::new(0, None, sources.map.lattice().cells().collect(), sources);
    let count = ((1.2 * (whole.cells.len() as f32).sqrt()) as usize).min(USUAL).min(whole.room());
    let parts = partition::split(sources.map, content, &whole.cells, count);
    parts.into_iter().map(|cells| Area::new(0, None, cells, sources)).collect()
}

/// The contest among the phrases that were `ranked` for any of the coarsest regions.
pub(super) fn contest<'a>(
    sources: &Sources,
    content: &'a Content,
    background: &Background,
    lettering: &Lettering,
    ranked: &[Vec<Candidate>],
) -> Result<Contest<'a>> {
    let mut candidates: Vec<&Candidate> = ranked.iter().flatten().collect();
    // Of the wordings of a phrase, the one that named some region best is kept.
    candidates.sort_by(|a, b| a.terms.cmp(&b.terms).then(b.score.total_cmp(&a.score)));
    candidates.dedup_by(|a, b| a.terms == b.terms);
    let is_printable = |it: &&Candidate| it.form > POOR_FORM;
    if candidates.iter().copied().filter(is_printable).count() >= 2 * MOST {
        candidates.retain(is_printable);
    }
    candidates.retain(|it| lettering.phrase(it.words).chars().count() <= MAX_CHARACTERS);
    let terms: Vec<_> = candidates.iter().map(|it| &it.terms[..]).collect();
    let written: Vec<String> = candidates.iter().map(|it| lettering.phrase(it.words)).collect();
    let meanings = Meanings::new(sources, background, &terms, &written)?;
    let entrant = |(at, (candidate, written)): (usize, (&Candidate, String))| {
        let evidence = meanings.users(at) / (meanings.users(at) + DOUBT);
        let quality = evidence * (0.35 + 0.65 * candidate.form);
        Entrant { terms: candidate.terms.clone(), written, quality, form: candidate.form }
    };
    let entrants = candidates.into_iter().zip(written).enumerate().map(entrant).collect();
    Ok(Contest { entrants, meanings, sizes: &content.sizes })
}

/// Splits each area that only unrelated subjects together could name, and then lets the borders
/// follow the names.
pub(super) fn revise(
    sources: &Sources,
    content: &Content,
    contest: &Contest,
    areas: &mut Vec<Area>,
) {
    let area = |cells| Area::new(0, None, cells, sources);
    let documents: usize = areas.iter().map(|it| it.documents.len()).sum();
    let mut names = contest.names(areas, f32::MIN);
    // A half may be mixed in its turn.
    for _ in 0..2 {
        let count = areas.len();
        for at in (0..count).filter(|&at| contest.unity(&names[at]) < RELATED) {
            if areas.len() < MOST && areas[at].room() > 1 {
                let halves = partition::split(sources.map, content, &areas[at].cells, 2);
                let mut halves: Vec<Area> = halves.into_iter().map(area).collect();
                if halves.iter().all(|it| SMALLEST * it.documents.len() >= documents) {
                    areas[at] = halves.swap_remove(0);
                    areas.append(&mut halves);
                }
            }
        }
        if areas.len() == count {
            break;
        }
        names = contest.names(areas, f32::MIN);
    }
    let subjects: Vec<_> = areas.iter().map(|it| content.of_all(&it.cells)).collect();
    let fit = |cell: CellId, part: usize| {
        let (by_name, by_content) =
            (names[part].affinities[cell.index()], content.of(cell).dot(&subjects[part]));
        // A cell of few documents says little, and goes with those around it.
        (by_content + BY_NAME * (by_name - by_content))
            * (content.sizes[cell.index()] / 3.0).min(1.0)
    };
    let parts = areas.drain(..).map(|it| it.cells).collect();
    areas.extend(partition::even_out(sources.map.lattice(), parts, fit).into_iter().map(area));
}

/// The names of settled areas, each made of related subjects only.
pub(super) fn names(contest: &Contest, areas: &[Area]) -> Vec<Name> {
    contest.names(areas, RELATED)
}
