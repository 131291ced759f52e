//! Tables of numbers for a plain SOM.

use hexatlas::import::{DecimalMark, Numbers, read_numbers};
use hexatlas::som::Samples;
use ndarray::array;

use super::source;

fn read_table(text: &str, decimal: Option<DecimalMark>) -> hexatlas::Result<Numbers> {
    read_numbers(&source("a.csv", text), decimal)
}

#[track_caller]
fn values(text: &str, decimal: Option<DecimalMark>) -> Vec<f32> {
    read_table(text, decimal).unwrap().samples.vectors.into_iter().collect()
}

#[test]
fn tables_as_people_save_them_give_the_same_vectors() {
    let expected =
        Samples { vectors: array![[1.5, 2.0], [3.0, 4.0]], labels: vec!["a".into(), "b".into()] };
    for text in [
        "1.5,2,a\n3,4,b",
        "x,y,kind\r\n1.5, 2,a\r\n\r\n3,4,b\r\n,,\r\n",
        "sep=|\nSizes, measured\nExported|2027\nx|y|kind\n1.5|2|a\n  \n3|4|b",
        "2019,2020,kind\n1.5,2,a\n3,4.0,b",
        "CustomerID,acid,grid,kind\n7,1.5,2,a\n8,3,4,b",
        ",0,1,label\n0,1.5,2,a\n1,3,4,b",
        "kind,x,y\na,1.5,2\nb,3,4\nTotal,4.5,6",
        ",0,1,2\n0,a,1.5,2\n1,b,3,4",
        "Sizes,,\nx,y,kind\n1.5,2,a\n3,4,b",
        "ID;x;y;kind;\n7;1,5;2;a;\n8;3;4;b;\n",
        "\twidth\theight\tlabel\n0\t1.5\t2\ta\n1\t3\t4\tb\n",
    ] {
        assert_eq!(read_table(text, None).unwrap().samples, expected, "{text}");
    }
}

#[test]
fn a_first_row_that_counts_is_a_header_unless_others_count_too() {
    let vectors = |text| read_table(text, None).unwrap().samples.vectors.nrows();
    assert_eq!([vectors("0,1,2\n5,3,1\n2,2,7"), vectors("0,1,2\n3,4,5\n2,2,7")], [2, 3]);
}

#[test]
fn a_word_among_numbers_is_named_with_its_place() {
    let fault = read_table("a,b\n1,2\n3,four\n5,6\n7,NA\n8,9", None).unwrap_err().to_string();
    assert!(fault.starts_with("line 3, column 2: found \"four\""), "{fault}");
    assert!(read_table("", None).unwrap_err().to_string().contains("no column of numbers"));
}

#[test]
fn numbers_are_read_as_they_are_shown() {
    for (text, expected) in [
        ("income,share\n\"37,611\",72%\n950,-1.5 %", [37611.0, 72.0, 950.0, -1.5]),
        ("cost\tgain\n$950\t($5)\n$1,200\t-$0.50", [950.0, -5.0, 1200.0, -0.5]),
        ("Preis;Zahl\n1.200,50 €;1.200\n3,00 €;7", [1200.5, 1200.0, 3.0, 7.0]),
        ("a\tb\n1,200\t1\u{a0}200\n1,200,000\t1'500", [1200.0, 1200.0, 1_200_000.0, 1500.0]),
        ("a\tb\n1,200\t−2\n0,125\t1e3", [1.2, -2.0, 0.125, 1000.0]),
        ("a\tb\n1.200\t12 kg\n3.125\t7 kg", [1.2, 12.0, 3.125, 7.0]),
        ("400nm,410nm\n1,2\n3,4", [1.0, 2.0, 3.0, 4.0]),
        ("1,5;2\r1,250;4\r", [1.5, 2.0, 1.25, 4.0]),
        ("5%,$2\n3%,4", [5.0, 2.0, 3.0, 4.0]),
    ] {
        assert_eq!(values(text, None), expected, "{text}");
    }
}

#[test]
fn a_number_with_two_readings_is_refused_until_the_mark_is_named() {
    let text = "sales\tage\r\n\r\n950\t26\r\n3,842\t56\r\n";
    assert_eq!(values(text, Some(DecimalMark::Point)), [950.0, 26.0, 3842.0, 56.0]);
    assert_eq!(values(text, Some(DecimalMark::Comma)), [950.0, 26.0, 3.842, 56.0]);
    for (text, start) in [
        (text, "line 4, column 1: \"3,842\" could be 3842 or 3.842"),
        ("a,b\n1,\"x\n2,y\n3,z\n", "the quote that opens at line 2"),
        ("a;b\n1;1.200", "line 2, column 2: \"1.200\" could be 1.2 or 1200"),
        ("a;b\n1,5;1\n2.5;1", "line 3, column 1: found \"2.5\""),
        ("a,b\n950k,1\n1.2M,1", "line 3, column 1: \"1.2M\" and \"950k\""),
        ("a,b\n$5,1\n€5,1", "line 3, column 1: \"€5\" and \"$5\""),
        ("a,b\n5%,1\n0.5,1", "line 3, column 1: \"0.5\" and \"5%\""),
    ] {
        let fault = read_table(text, None).unwrap_err().to_string();
        assert!(fault.starts_with(start), "{fault}");
    }
}

#[test]
fn every_column_that_is_left_out_is_named() {
    let text = "id,day,size,,kind\n1,2024-01-31,5,S1,a\n2,2024-02-01,6,S2,b";
    assert_eq!(read_table(text, None).unwrap().left_out, ["id", "day", "column 4", "kind"]);
}
