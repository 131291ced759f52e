//! Picks the best of many. Items are sorted as `u64`, as `draw` does, so a reader downloads one sort.

/// A position in some list, and how good that item is.
pub(crate) type Scored = (usize, f32);

/// The `limit` items with the highest positive scores, best first; among equals, the earliest.
pub(crate) fn best(items: impl IntoIterator<Item = Scored>, limit: usize) -> Vec<Scored> {
    select(&mut items.into_iter(), limit)
}

/// [`best`] of a dense list of scores.
pub(crate) fn best_of(scores: &[f32], limit: usize) -> Vec<Scored> {
    // Most are 0, and pass by faster here than through `select`.
    best((0..scores.len()).filter(|&at| scores[at] > 0.0).map(|at| (at, scores[at])), limit)
}

fn select(items: &mut dyn Iterator<Item = Scored>, limit: usize) -> Vec<Scored> {
    // Positive floats order as their bits do.
    let key = |(at, score): Scored| u64::from(!score.to_bits()) << 32 | at as u64;
    let item = |key: u64| (key as u32 as usize, f32::from_bits(!(key >> 32) as u32));
    let trim = |kept: &mut Vec<u64>| {
        kept.sort_unstable();
        kept.truncate(limit);
    };
    let (mut kept, mut floor) = (Vec::new(), f32::MIN_POSITIVE);
    for next in items {
        if next.1 >= floor {
            kept.push(key(next));
            if kept.len() / 4 > limit {
                trim(&mut kept);
                floor = kept.last().map_or(f32::INFINITY, |&last| item(last).1);
            }
        }
    }
    trim(&mut kept);
    kept.into_iter().map(item).collect()
}

/// Scales `scores` so that the highest is 1, unless none is positive.
pub(super) fn scale_to_one(scores: &mut [f32]) {
    let highest = scores.iter().copied().fold(0.0, f32::max);
    if highest > 0.0 {
        scores.iter_mut().for_each(|score| *score /= highest);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_best_are_the_head_of_the_whole_ranking() {
        let scores: Vec<f32> = (0..500).map(|at| (at * 37 % 101) as f32 - 20.0).collect();
        let all = best_of(&scores, usize::MAX);
        assert_eq!(all.len(), scores.iter().filter(|&&score| score > 0.0).count());
        assert!(all.is_sorted_by_key(|&(at, score)| (-score as i32, at)));
        for limit in [0, 1, 7, 90] {
            assert_eq!(best_of(&scores, limit), all[..limit]);
        }
    }
}
