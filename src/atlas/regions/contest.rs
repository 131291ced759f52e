//! Names the coarsest regions together, so that a reader who knew only the names would look for
//! most documents in the right region.
//!
//! Such a reader picks a name with a chance that grows with its affinity for the document's cell.
//! Each region in turn takes the phrases that most raise the expected number of right picks.

use super::area::Area;
use super::meanings::Meanings;
use crate::ids::TermId;

/// How many phrases a region considers, and how many of its best names it tries to lengthen.
const SHORTLIST: usize = 16;
const BEAM: usize = 3;
const MAX_PHRASES: usize = 3;
pub(super) const MAX_CHARACTERS: usize = 40;
/// What joins two phrases takes at most this many characters.
const JOINT: usize = 3;
const LANES: usize = 8;
/// How surely the reader picks the name with the highest affinity.
const SHARPNESS: f32 = 12.0;
/// A phrase is considered if it suits a region this well, beside the best one.
const SUITED: f32 = 0.25;
/// The share of a region's documents that a phrase must gain, and how much more at the worst form.
const PRICE: f32 = 0.005;
const SURCHARGE: f32 = 0.06;
/// To a reader, phrases differ more than their documents do. This much of each is its own.
const DISTINCT: f32 = 0.6;

/// A phrase that may be part of a name.
pub(super) struct Entrant {
    pub terms: Vec<TermId>,
    pub written: String,
    /// How well it reads as the name of a subject, up to 1.
    pub form: f32,
    /// How far a reader would take it to mean what its documents do, up to 1.
    pub quality: f32,
}

impl Entrant {
    /// Whether two phrases share a term, or are spellings of one word, as "Theatre" and "Theater" are.
    fn repeats(&self, other: &Self) -> bool {
        let [own, theirs] = [self, other].map(|it| it.written.chars());
        let lengths = [own.clone().count(), theirs.clone().count()];
        self.terms.iter().any(|term| other.terms.contains(term))
            || lengths[0] == lengths[1]
                && lengths[0] > 5
                && own.zip(theirs).filter(|(a, b)| a != b).count() <= 2
    }
}

/// A name, as positions among the entrants, with its affinity for each cell.
#[derive(Clone, Default)]
pub(super) struct Name {
    pub phrases: Vec<usize>,
    pub affinities: Vec<f32>,
}

pub(super) struct Contest<'a> {
    pub entrants: Vec<Entrant>,
    pub meanings: Meanings,
    /// The number of documents in each cell.
    pub sizes: &'a [f32],
}

impl Contest<'_> {
    /// A name for each of `areas`, which share the map among them. No phrase is used twice, and each
    /// is at least as like another of its name as `least_likeness`.
    pub fn names(&self, areas: &[Area], least_likeness: f32) -> Vec<Name> {
        let shortlists: Vec<Shortlist> = areas.iter().map(|it| self.shortlist(it)).collect();
        let mut owners = vec![0; self.sizes.len()];
        for (owner, area) in areas.iter().enumerate() {
            area.cells.iter().for_each(|cell| owners[cell.index()] = owner);
        }
        // Where two regions want one phrase, the one that it suits better gets it.
        let mut order: Vec<usize> = (0..areas.len()).collect();
        order.sort_by(|&a, &b| shortlists[b].best.total_cmp(&shortlists[a].best));
        let mut names = vec![Name::default(); areas.len()];
        let is_free =
            |names: &[Name], phrase: usize| !names.iter().any(|it| it.phrases.contains(&phrase));
        for &at in &order {
            let free = shortlists[at].phrases.iter().position(|&it| is_free(&names, it));
            self.compose(&shortlists[at], free.as_slice(), &mut names[at]);
        }
        let mut appeals: Vec<Vec<f32>> = names.iter().map(appeals).collect();
        for at in order {
            names[at].phrases.clear();
            let shortlist = &shortlists[at];
            let free =
                (0..shortlist.phrases.len()).filter(|&it| is_free(&names, shortlist.phrases[it]));
            let rivals = Rivals::new(at, &owners, &appeals, self.sizes);
            let size = areas[at].documents.len() as f32;
            let chosen =
                self.best_choice(shortlist, &Vec::from_iter(free), &rivals, size, least_likeness);
            self.compose(shortlist, &chosen, &mut names[at]);
            appeals[at] = self::appeals(&names[at]);
        }
        names
    }

    /// How like the others the odd one among a name's phrases is.
    pub fn unity(&self, name: &Name) -> f32 {
        let nearest = |&own: &usize| {
            let others = name.phrases.iter().filter(|&&it| it != own);
            others.map(|&it| self.meanings.likeness(own, it)).reduce(f32::max)
        };
        name.phrases.iter().filter_map(nearest).fold(1.0, f32::min)
    }

    fn shortlist(&self, area: &Area) -> Shortlist {
        let merit = |phrase: usize| {
            let (affinities, cells) = (self.meanings.affinities(phrase), area.cells.iter());
            let sum: f32 = cells.map(|it| affinities[it.index()] * self.sizes[it.index()]).sum();
            (phrase, self.entrants[phrase].quality * sum / area.documents.len().max(1) as f32)
        };
        let mut merits: Vec<(usize, f32)> = (0..self.entrants.len()).map(merit).collect();
        merits.sort_by(|a, b| b.1.total_cmp(&a.1));
        let best = merits.first().map_or(0.0, |it| it.1);
        let suited = merits.iter().take(SHORTLIST).filter(|it| it.1 >= SUITED * best);
        let phrases: Vec<usize> = suited.map(|it| it.0).collect();
        let row = |(at, &own): (usize, &usize)| {
            phrases[..at].iter().map(|&other| self.meanings.likeness(own, other)).collect()
        };
        Shortlist { likenesses: phrases.iter().enumerate().map(row).collect(), phrases, best }
    }

    /// The positions in `shortlist`, out of the `free` ones, that make the best name. Each phrase must
    /// pay its way in right picks, by the `size` of the region.
    fn best_choice(
        &self,
        shortlist: &Shortlist,
        free: &[usize],
        rivals: &Rivals,
        size: f32,
        least_likeness: f32,
    ) -> Vec<usize> {
        let entrant = |at: &usize| &self.entrants[shortlist.phrases[*at]];
        let may_join = |chosen: &[usize], next: &usize| {
            let all = chosen.iter().chain([next]).map(entrant);
            let length: usize = all.map(|it| it.written.chars().count() + JOINT).sum();
            let repeats = |it: &Entrant| it.repeats(entrant(next));
            chosen.is_empty()
                || length <= MAX_CHARACTERS + JOINT
                    && !chosen.iter().map(entrant).any(repeats)
                    && chosen.iter().any(|&it| shortlist.likeness(it, *next) >= least_likeness)
        };
        let price = |at: &usize| PRICE + SURCHARGE * (1.0 - entrant(at).form);
        let (mut beam, mut best) = (vec![Vec::new()], (f32::MIN, Vec::new()));
        let mut name = Name::default();
        for _ in 0..MAX_PHRASES {
            let mut tried: Vec<(f32, Vec<usize>)> = Vec::new();
            for (chosen, next) in beam.iter().flat_map(|it| free.iter().map(move |next| (it, next)))
            {
                let mut longer = [chosen, &[*next][..]].concat();
                longer.sort_unstable();
                if may_join(chosen, next) && !tried.iter().any(|it| it.1 == longer) {
                    self.compose(shortlist, &longer, &mut name);
                    tried.push((
                        rivals.right_picks(&name) - size * longer.iter().map(price).sum::<f32>(),
                        longer,
                    ));
                }
            }
            tried.sort_by(|a, b| b.0.total_cmp(&a.0));
            if let Some(leader) = tried.first().filter(|it| it.0 > best.0) {
                best = leader.clone();
            }
            beam = tried.into_iter().take(BEAM).map(|it| it.1).collect();
        }
        best.1
    }

    /// Makes `name` of the `chosen` positions in `shortlist`. It means the sum of its phrases.
    fn compose(&self, shortlist: &Shortlist, chosen: &[usize], name: &mut Name) {
        name.phrases.clear();
        name.phrases.extend(chosen.iter().map(|&it| shortlist.phrases[it]));
        name.affinities.clear();
        name.affinities.resize(self.sizes.len().next_multiple_of(LANES), 0.0);
        let pairs =
            chosen.iter().flat_map(|&a| chosen.iter().map(move |&b| shortlist.likeness(a, b)));
        let count = chosen.len() as f32;
        let length = ((pairs.sum::<f32>() + DISTINCT * count) / (1.0 + DISTINCT)).max(0.5).sqrt();
        let quality = name.phrases.iter().map(|&it| self.entrants[it].quality).sum::<f32>() / count;
        for &phrase in &name.phrases {
            let (scale, own) = (quality / length, self.meanings.affinities(phrase));
            name.affinities.iter_mut().zip(own).for_each(|(sum, own)| *sum += scale * own);
        }
    }
}

/// The phrases that suit one region best, best first.
struct Shortlist {
    phrases: Vec<usize>,
    /// For each, its likeness to those before it.
    likenesses: Vec<Vec<f32>>,
    /// How well the first suits.
    best: f32,
}

impl Shortlist {
    fn likeness(&self, a: usize, b: usize) -> f32 {
        self.likenesses[a.max(b)].get(a.min(b)).copied().unwrap_or(1.0)
    }
}

/// About exp(SHARPNESS · affinity), from multiplications alone.
#[inline(always)]
fn appeal(affinity: f32) -> f32 {
    (0..4).fold((1.0 + SHARPNESS / 16.0 * affinity).max(0.05), |it: f32, _| it * it)
}

fn appeals(name: &Name) -> Vec<f32> {
    name.affinities.iter().map(|&it| appeal(it)).collect()
}

/// What one region's name is up against. Each list has an entry for each cell.
struct Rivals {
    /// The sum of the other names' appeals.
    appeal: Vec<f32>,
    /// The region's own documents.
    own: Vec<f32>,
    /// The other regions' documents, times the appeal of their own names.
    others: Vec<f32>,
}

impl Rivals {
    fn new(region: usize, owners: &[usize], appeals: &[Vec<f32>], sizes: &[f32]) -> Self {
        let zeros = vec![0.0; appeals[region].len()];
        let mut rivals = Self { appeal: zeros.clone(), own: zeros.clone(), others: zeros };
        for (_, appeals) in appeals.iter().enumerate().filter(|it| it.0 != region) {
            rivals.appeal.iter_mut().zip(appeals).for_each(|(sum, it)| *sum += it);
        }
        for (cell, (&owner, &size)) in owners.iter().zip(sizes).enumerate() {
            if owner == region {
                rivals.own[cell] = size;
            } else {
                rivals.others[cell] = size * appeals[owner][cell];
            }
        }
        rivals
    }

    /// The expected number of documents that are sought in their own regions.
    fn right_picks(&self, name: &Name) -> f32 {
        let lists = [&name.affinities, &self.appeal, &self.own, &self.others];
        let [affinities, rivals, own, others] = lists.map(|it| it.as_chunks::<LANES>().0);
        let mut sums = [0.0; LANES];
        for (((affinity, rivals), own), others) in
            affinities.iter().zip(rivals).zip(own).zip(others)
        {
            for lane in 0..LANES {
                let appeal = appeal(affinity[lane]);
                sums[lane] += (own[lane] * appeal + others[lane]) / (rivals[lane] + appeal);
            }
        }
        sums.iter().sum()
    }
}
