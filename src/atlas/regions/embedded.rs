//! Cells and phrases as embeddings, less what all of their kind have in common.

use ndarray::Array2;

use super::sources::Sources;

/// Dense vectors of unit length or, where nothing was summed, of zeros.
pub(super) type Vectors = Vec<Vec<f32>>;

/// The mean of each cell's documents, given a row for each document.
pub(super) fn cells(sources: &Sources, rows: &Array2<f32>) -> Vectors {
    let cells = sources.map.lattice().cells();
    centred(rows, cells.map(|cell| sources.members(cell).map(|it| it.index()).collect()).collect())
}

/// Each of `rows`.
pub(super) fn each(rows: &Array2<f32>) -> Vectors {
    centred(rows, (0..rows.nrows()).map(|it| vec![it]).collect())
}

/// For each group of `rows`, the direction in which it differs from the mean of all the groups' rows.
pub(super) fn centred(rows: &Array2<f32>, groups: Vec<Vec<usize>>) -> Vectors {
    let sum = |members: &[usize]| {
        let mut sum = vec![0.0; rows.ncols()];
        members.iter().for_each(|&at| sum.iter_mut().zip(rows.row(at)).for_each(|(a, b)| *a += b));
        sum
    };
    let all = groups.concat();
    let total = sum(&all);
    let direction = |members: &Vec<usize>| {
        let (mut own, share) = (sum(members), members.len() as f32 / all.len().max(1) as f32);
        own.iter_mut().zip(&total).for_each(|(own, total)| *own -= share * total);
        let length = dot(&own, &own).sqrt().max(1e-6);
        own.into_iter().map(|it| it / length).collect()
    };
    groups.iter().map(direction).collect()
}

pub(super) fn dot(a: &[f32], b: &[f32]) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}
