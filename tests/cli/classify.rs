//! `classify`, `match`, `experiment` and `som`.

use serde_json::Value;

use crate::workspace::{SAMPLE, Workspace};

const NEW: &str = "id,title,description
007,=Bridges,Reinforced concrete beams and foundations
008,Qqq,zzzyx qwfp
";

#[test]
fn an_evaluation_has_the_promised_keys_and_is_the_same_on_any_number_of_threads() {
    let here = Workspace::new();
    let run = |threads| {
        let mut command = here.command(&["classify", SAMPLE, "--folds", "5", "--json"]);
        command.env("RAYON_NUM_THREADS", threads).output().unwrap().stdout
    };
    let json: Value = serde_json::from_slice(&run("1")).unwrap();
    assert!(json["accuracy"].as_f64() > Some(0.7) && json["macro_f1"].as_f64() > Some(0.7));
    assert_eq!(json["folds"].as_array().unwrap().len(), 5);
    assert_eq!(run("1"), run("3"));
}

#[test]
fn new_documents_are_labelled_or_declined() {
    let here = Workspace::new();
    here.write("new.csv", NEW);
    let csv = here.run(&["classify", SAMPLE, "--predict", "new.csv"]);
    assert!(
        csv.starts_with("id,title,label,confidence\n007,'=Bridges,Civil Engineering,"),
        "{csv}"
    );
    assert!(csv.ends_with("\n008,Qqq,,\n"), "{csv}");
    here.refuses(&["classify", SAMPLE, "--test", "new.csv"], &["no labels", "--predict"]);
    here.refuses(&["classify", "new.csv"], &["two or more labels"]);
}

#[test]
fn every_new_row_is_answered_without_the_training_files_label_or_filter() {
    let here = Workspace::new();
    let options = ["--label", "faculty", "--where", "faculty!=Mathematics"];
    let answers = |new: &str| {
        here.write("new.csv", new);
        let csv = here.run(&[&["classify", SAMPLE, "--predict", "new.csv"][..], &options].concat());
        let answer = |line: &str| line.rsplit_once(',').unwrap().0.to_owned();
        Vec::from_iter(csv.lines().skip(1).map(answer))
    };
    let (beams, light) = ("Reinforced concrete beams", "Quantum states of photons and electrons");
    assert_eq!(
        answers(&format!("id,title,text\n7,A,{beams}\n7,A,{beams}\n7,A,{light}\n")),
        ["7,A,Civil Engineering", "7,A,Civil Engineering", "7,A,Physics"]
    );
    assert_eq!(
        answers(&format!("text,faculty\n{beams},Mathematics\n,Physics\n{beams},Mathematics\n")),
        ["1,,Civil Engineering", "2,,", "3,,Civil Engineering"]
    );
}

#[test]
fn options_that_cannot_work_are_refused_with_the_choices() {
    let here = Workspace::new();
    here.refuses(&["classify", SAMPLE, "-k", "5"], &["method knn"]);
    here.refuses(&["classify", SAMPLE, "--folds", "1"], &["2 to 100"]);
    here.refuses(&["classify", SAMPLE, "--only", "Law"], &["\"Law\"", "\"Physics\""]);
    here.refuses(
        &["build", SAMPLE, "--label", "none", "--preset", "1999", "-o", "a.atlas"],
        &["labels"],
    );
    assert!(here.exits(2, &["classify", SAMPLE, "--method", "tree"]).1.contains("naive-bayes"));
}

#[test]
fn each_new_document_gets_a_cell_and_its_nearest_or_an_empty_row() {
    let here = Workspace::new();
    here.write("new.csv", NEW);
    here.run(&["build", SAMPLE, "-o", "site"]);
    let csv = here.run(&["match", "site", "new.csv", "--limit", "2"]);
    let lines: Vec<&str> = csv.lines().collect();
    assert!(
        lines[1..3]
            .iter()
            .all(|it| it.starts_with("007,'=Bridges,") && it.contains("Civil Engineering"))
    );
    assert_eq!(lines[3..], ["008,Qqq,,,,,,,,"]);
}

#[test]
fn an_experiment_replaces_its_own_report_and_nothing_else() {
    let here = Workspace::new();
    let arguments = [
        "experiment",
        SAMPLE,
        "--folds",
        "2",
        "--only",
        "physics",
        "--only",
        "Mathematics",
        "-o",
        "out",
    ];
    assert!(here.run(&arguments).contains("Naive Bayes beats"));
    let first = here.files("out");
    assert!(
        ["index.html", "results.csv", "results.json", "surface.svg"]
            .iter()
            .all(|it| first.contains_key(*it))
    );
    here.run(&arguments);
    assert_eq!(here.files("out"), first);
    here.write("out/results.csv", "my notes");
    here.refuses(&arguments, &["results.csv", "left alone"]);
    assert_eq!(here.read("out/results.csv"), b"my notes");
}

#[test]
fn a_dat_file_and_a_csv_file_of_the_same_numbers_train_the_same_map() {
    let here = Workspace::new();
    here.write("a.dat", "2\n# corners\n0 0 low\n0 1 left\n1 x right\n1 1 high\n");
    here.write("a.csv", "across,up,name\n0,0,low\n0,1,left\n1,,right\n1,1,high\n");
    for (input, output) in [("a.dat", "one"), ("a.csv", "two")] {
        here.run(&[
            "som",
            input,
            "--rows",
            "2",
            "--cols",
            "3",
            "--topology",
            "square",
            "-o",
            output,
        ]);
    }
    assert_eq!(here.files("one"), here.files("two"));
    let text = |name| String::from_utf8(here.read(name)).unwrap();
    assert!(text("one/codebook.cod").starts_with("2 rect 3 2 gaussian\n"));
    assert_eq!(
        Vec::from_iter(text("one/umatrix.csv").lines().map(|it| it.split(',').count())),
        [5; 3]
    );
    let said = here.exits(0, &["som", "a.csv", "-o", "named"]).1;
    assert!(said.contains("not in the vectors: name"), "{said}");
    here.write("c.tsv", "sales\tage\n3,842\t26\n2,685\t56\n");
    here.refuses(&["som", "c.tsv", "-o", "sales"], &["line 2", "3,842", "--decimal"]);
    here.run(&["som", "c.tsv", "--decimal", "point", "-o", "sales"]);
    here.write("b.dat", "2\n0 0\n1\n");
    here.refuses(&["som", "b.dat", "-o", "three"], &["b.dat", "line 3"]);
}
