//! The map is a real SOM, and a readable one.

use hexatlas::atlas::build::BuildOptions;
use hexatlas::error::BuildError::{TooFewDocuments, TooFewUsable};
use hexatlas::ids::{CellId, DocId};
use hexatlas::som::blend;
use hexatlas::{Atlas, Error};
use ndarray::{Array2, Axis};
use proptest::prelude::*;

use crate::{build, of_texts, sample, seeded};

/// Z = B·X over the map's terms, written out in full.
fn blended_vectors(atlas: &Atlas) -> Array2<f32> {
    let dense = |matrix: &hexatlas::internal::sparse::Sparse| {
        let mut dense = Array2::zeros((matrix.height(), matrix.width()));
        for (at, row) in matrix.rows().enumerate() {
            row.iter().for_each(|(column, value)| dense[(at, column)] += value);
        }
        dense
    };
    let (index, model) = (atlas.index().unwrap(), atlas.model().unwrap());
    let terms: Vec<usize> = index.map_terms().map(|term| term.index()).collect();
    let blend = dense(&blend(model.neighbours(), model.keep()));
    blend.dot(&dense(index.vectors()).select(Axis(1), &terms))
}

#[test]
fn each_document_is_in_the_cell_that_wins_it_and_the_terrain_is_the_weights_distances() {
    let atlas = build(&sample());
    let (weights, lattice) = (atlas.codebook().unwrap(), atlas.lattice());
    let scores = blended_vectors(&atlas).dot(&weights.t());
    for document in atlas.catalog().documents().filter(|&it| !atlas.is_shell(it)) {
        let (scores, spot) = (scores.row(document.index()), atlas.map().spot(document).unwrap());
        assert!(scores.iter().all(|&score| score <= scores[spot.cell.index()] + 1e-6));
        assert_eq!(lattice.cell_at(spot.point), Some(spot.cell));
    }
    for (a, b) in lattice.edges() {
        let difference = &weights.row(a.index()) - &weights.row(b.index());
        assert!(
            (atlas.map().terrain().border(a, b) - difference.dot(&difference).sqrt()).abs() < 1e-3
        );
    }
}

#[test]
fn a_component_plane_is_a_column_of_the_codebook() {
    let atlas = build(&sample());
    let (index, weights) = (atlas.index().unwrap(), atlas.codebook().unwrap());
    let term = index.find("logic", &atlas.about().analyzer).unwrap();
    let mut query = vec![0.0; index.terms().len()];
    query[term.index()] = 1.0;
    let plane = atlas.model().unwrap().cell_scores(atlas.lattice(), &index.vectors().times(&query));
    let column = weights.column(index.map_terms().position(|it| it == term).unwrap());
    assert!(column.iter().any(|&weight| weight > 0.1));
    assert!(plane.iter().zip(column).all(|(a, b)| (a - b).abs() < 1e-5));
}

#[test]
fn the_map_has_enough_cells_few_empty_ones_and_no_hidden_dots() {
    let atlas = build(&sample());
    let (cells, map) = (atlas.lattice().cell_count(), atlas.map());
    assert!(cells >= 5 * 20);
    assert!(5 * (0..cells).filter(|&it| map.members(CellId::at(it)).is_empty()).count() <= cells);
    let points: Vec<_> = map.spots().iter().map(|spot| spot.unwrap().point).collect();
    let close = |a: &&_| {
        points.iter().filter(|b| b.distance_squared(**a) < 0.01 * cells as f32 / 400.0).count() > 1
    };
    assert!(points.iter().filter(close).count() <= 20);
}

#[test]
fn a_small_collection_spreads_over_its_map() {
    for stride in [3, 6, 12, 25] {
        let texts = sample().documents.into_iter().step_by(stride).map(|it| it.text);
        let atlas = build(&of_texts(texts));
        let empty = atlas.lattice().cells().filter(|&it| atlas.map().members(it).is_empty());
        assert!(5 * empty.count() <= atlas.lattice().cell_count(), "one in {stride}");
    }
}

#[test]
fn the_layout_never_sees_labels() {
    let mut unlabelled = sample();
    unlabelled.documents.iter_mut().for_each(|document| document.label.clear());
    assert_eq!(build(&unlabelled).map().spots(), build(&sample()).map().spots());
}

#[test]
fn a_copy_shares_its_originals_spot_and_does_not_move_the_map() {
    let mut collection = sample();
    let mut copy = collection.documents[7].clone();
    (copy.id, copy.same_as) = ("copy".into(), Some(DocId(7)));
    collection.documents.push(copy);
    let (with, without) = (build(&collection), build(&sample()));
    assert_eq!(&with.map().spots()[..400], without.map().spots());
    assert_eq!(with.map().spots()[400], without.map().spots()[7]);
}

#[test]
fn identical_documents_make_a_map() {
    let atlas = build(&of_texts(["waves and optics"; 6]));
    assert_eq!(atlas.map().unplaced().count(), 0);
    assert!(atlas.codebook().unwrap().iter().all(|weight| weight.is_finite()));
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn weights_stay_finite_on_identical_empty_and_one_word_documents(
        texts in prop::collection::vec("|the|ring|field|ring field|wave optics|[a-c]{2}", 0..60),
        sides in prop::option::of((1..12u32, 1..12u32)),
    ) {
        let (rows, cols) = sides.unzip();
        match Atlas::build(&of_texts(texts), &BuildOptions { rows, cols, ..Default::default() }) {
            Ok(atlas) => {
                prop_assert!(atlas.codebook().unwrap().iter().all(|weight| weight.is_finite()));
                for spot in atlas.map().spots().iter().flatten() {
                    prop_assert_eq!(atlas.lattice().cell_at(spot.point), Some(spot.cell));
                }
                // Opening checks that every stored number is finite.
                prop_assert!(Atlas::open(&atlas.save().unwrap()).is_ok());
            }
            Err(error) => prop_assert!(matches!(error, Error::Build(TooFewDocuments { .. } | TooFewUsable { .. })), "{error}"),
        }
    }
}
