//! `build --vectors`.

use hexatlas::Atlas;
use hexatlas::atlas::query::Filter;
use hexatlas::internal::random::Random;
use ndarray::{Array2, Axis};
use npyz::half::f16;

use crate::workspace::Workspace;

const COUNT: usize = 60;
const TOPICS: [&str; 3] = ["lenses", "graphs", "bridges"];
const BUILD: [&str; 6] = ["build", "in.csv", "-o", "map.atlas", "--vectors", "in.npy"];

/// Document `i` has the word of topic `i % 3`, in a sentence too short to count as boilerplate.
fn record(i: usize) -> String {
    format!("c{i},Course{i},On {}. Remark {i}", TOPICS[i % 3])
}

/// Vectors that even 16 bits hold exactly, in which document `i` is of group `i % groups`.
fn vectors(groups: usize) -> Array2<f32> {
    let mut random = Random::new(1);
    Array2::from_shape_fn((COUNT, 8), |(row, column)| {
        f32::from(row % groups == column) * 4.0 + random.below(16) as f32 / 16.0
    })
}

fn npy(kind: &str, fortran: &str, shape: &str, data: impl IntoIterator<Item = u8>) -> Vec<u8> {
    let header = format!("{{'descr': '{kind}', 'fortran_order': {fortran}, 'shape': ({shape}), }}");
    let mut bytes = b"\x93NUMPY\x01\x00\x76\x00".to_vec();
    bytes.extend(format!("{header:117}\n").bytes().chain(data));
    bytes
}

fn plain(rows: &Array2<f32>) -> Vec<u8> {
    let shape = format!("{}, {}", rows.nrows(), rows.ncols());
    npy("<f4", "False", &shape, rows.iter().flat_map(|it| it.to_le_bytes()))
}

fn table(header: &str, records: impl Iterator<Item = String>) -> String {
    records.fold(format!("{header}\n"), |all, record| all + &record + "\n")
}

/// A folder with a catalog and its vectors, and the map that they make.
fn mapped(groups: usize) -> (Workspace, Vec<Vec<String>>) {
    let here = Workspace::new();
    here.write("in.csv", table("id,title,text", (0..COUNT).map(record)));
    here.write("in.npy", plain(&vectors(groups)));
    here.run(&BUILD);
    let map = here.export("map.atlas");
    (here, map)
}

#[test]
fn the_vectors_and_not_the_words_decide_who_is_next_to_whom() {
    let (_, map) = mapped(2);
    let at = |i: usize, axis: usize| map[i][5 + axis].parse::<f32>().unwrap();
    let distance = |a, b| (at(a, 0) - at(b, 0)).hypot(at(a, 1) - at(b, 1));
    let has_kin_nearest = |&a: &usize| {
        let others = (0..COUNT).filter(|&b| b != a);
        others.min_by(|&b, &c| distance(a, b).total_cmp(&distance(a, c))).unwrap() % 2 == a % 2
    };
    assert!((0..COUNT).filter(has_kin_nearest).count() >= COUNT - 3);
}

#[test]
fn search_word_maps_and_placing_work_from_the_words() {
    let (here, map) = mapped(3);
    let (atlas, all) = (Atlas::open(&here.read("map.atlas")).unwrap(), Filter::default());
    let is_about_graphs = |cell: usize| {
        let cols = atlas.lattice().cols();
        let spot = [cell / cols, cell % cols].map(|it| it.to_string());
        map.iter().skip(1).step_by(3).any(|row| row[3..5] == spot)
    };
    let found = atlas.search("graphs", &all, 5).unwrap().documents;
    assert!(found.iter().map(|it| it.index()).eq((1..COUNT).step_by(3)));
    let scores = atlas.word_map("graphs", &all).unwrap().unwrap().scores;
    for cell in atlas.lattice().cells().filter(|&it| !atlas.map().members(it).is_empty()) {
        assert_eq!(scores[cell.index()] > 0.99, is_about_graphs(cell.index()), "{scores:?}");
    }
    let placed = atlas.place("Colouring graphs", &all, 5).unwrap().unwrap();
    assert!(is_about_graphs(placed.cell.index()));
}

#[test]
fn every_width_and_order_of_floats_gives_the_same_map() {
    let ((here, map), rows) = (mapped(2), vectors(2));
    for file in [
        npy("<f2", "False", "60, 8", rows.iter().flat_map(|&it| f16::from_f32(it).to_le_bytes())),
        npy(">f8", "False", "60, 8", rows.iter().flat_map(|&it| f64::from(it).to_be_bytes())),
        npy("<f4", "True", "60, 8", rows.t().iter().flat_map(|it| it.to_le_bytes())),
    ] {
        here.write("in.npy", file);
        here.run(&BUILD);
        assert_eq!(here.export("map.atlas"), map);
    }
}

#[test]
fn a_field_gives_the_same_atlas_as_a_file_and_so_is_not_published() {
    let ((here, _), rows) = (mapped(2), vectors(2));
    let with_field = |i| format!("{},\"{:?}\"", record(i), rows.row(i).to_vec());
    let records = table("id,title,text,embedding", (0..COUNT).map(with_field));
    here.write("in.csv", &records);
    let build = ["build", "in.csv", "-o", "field.atlas", "--vectors", "embedding"];
    here.run(&build);
    assert!(here.read("field.atlas") == here.read("map.atlas"));

    here.write("in.csv", records + "c60,Short,More graphs,\"[1, 2]\"\n");
    here.refuses(&build, &["line 62", "has 2 numbers"]);
    here.refuses(&["build", "in.csv", "-o", "field.atlas", "--vectors", "typo"], &["typo"]);
}

#[test]
fn rows_line_up_when_records_are_skipped_and_merged() {
    let ((here, map), rows) = (mapped(2), vectors(2));
    // The third record repeats the first, and the sixth is filtered out.
    let mut order: Vec<usize> = (0..COUNT).collect();
    order.insert(2, 0);
    order.insert(5, 7);
    let mut records: Vec<String> = order.iter().map(|&i| record(i)).collect();
    records[5] = "old,Withdrawn,About nothing".to_owned();
    here.write("in.csv", table("id,title,text", records.into_iter()));
    let build = [&BUILD[..], &["--where", "id!=old"]].concat();
    for rows in [&rows.select(Axis(0), &order), &rows] {
        here.write("in.npy", plain(rows));
        here.run(&build);
        assert_eq!(here.export("map.atlas"), map);
    }
    here.write("in.npy", plain(&rows.select(Axis(0), &order[1..])));
    here.refuses(&build, &["has 61 rows", "give 62 rows", "or 60 rows", "1 were skipped and 1"]);
}

#[test]
fn inputs_out_of_order_are_refused_since_their_rows_would_be_swapped() {
    let (here, map) = mapped(2);
    here.write("a.csv", table("id,title,text", (0..20).map(record)));
    here.write("b.csv", table("id,title,text", (20..COUNT).map(record)));
    here.refuses(&[&["build", "b.csv", "a.csv"], &BUILD[2..]].concat(), &["order of their names"]);
    here.run(&[&["build", "a.csv", "b.csv", "--label", "none"], &BUILD[2..]].concat());
    assert_eq!(here.export("map.atlas"), map);
}

#[test]
fn a_file_that_is_no_matrix_of_finite_floats_is_refused_with_the_cause() {
    let ((here, _), mut rows) = (mapped(2), vectors(2));
    let (before, whole) = (here.read("map.atlas"), plain(&rows));
    rows[(17, 3)] = f32::NAN;
    for (file, cause) in [
        (plain(&rows), "\"c17\""),
        (plain(&Array2::ones((59, 8))), "has 59 rows; give 60 rows"),
        (plain(&Array2::ones((60, 0))), "empty"),
        (plain(&Array2::zeros((60, 8))), "all zeros"),
        (whole[..whole.len() - 1].to_vec(), "ends before"),
        (npy("<f4", "False", "1000000000, 1000000", [0; 8]), "ends before"),
        (npy("<f4", "False", "60,", [0; 240]), "shape [60]"),
        (npy("<i8", "False", "60, 1", [0; 480]), "<i8"),
        (npy("|O", "False", "60,", []), "rows of one length"),
        (b"0.5,0.25\n".to_vec(), "not a .npy file"),
        (Vec::new(), "not a .npy file"),
    ] {
        here.write("in.npy", file);
        here.refuses(&BUILD, &[cause]);
    }
    here.refuses(&[&BUILD[..5], &["absent.npy"]].concat(), &["absent.npy: cannot be read"]);
    assert!(here.read("map.atlas") == before);
}
