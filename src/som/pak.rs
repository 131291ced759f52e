//! The files of SOM_PAK: `.dat` for vectors and `.cod` for a codebook.

use std::fmt::Write;

use ndarray::Array2;

use super::{Codebook, Neighbourhood, Topology};
use crate::Result;
use crate::error::VectorError;

/// Numeric vectors and their labels.
#[derive(Debug, Clone, PartialEq)]
pub struct Samples {
    /// A row for each vector. NaN marks a missing value.
    pub vectors: Array2<f32>,
    /// Each vector's label, or an empty one.
    pub labels: Vec<String>,
}

/// Reads a `.dat` file: the dimension, and then a line for each vector, with any labels after its
/// values. `x` is a missing value and `#` starts a comment.
pub fn read_dat(text: &str) -> Result<Samples> {
    let lines = text.trim_start_matches('\u{feff}').lines().zip(1..).map(|(line, number)| {
        (
            number,
            line.split_whitespace().take_while(|word| !word.starts_with('#')).collect::<Vec<_>>(),
        )
    });
    let mut lines = lines.filter(|(_, words)| !words.is_empty());
    let (first, header) = lines.next().ok_or(VectorError::NoVectors)?;
    // A codebook's header goes on with a word. Another number means that the header is missing.
    let goes_on_with_number = header.get(1).is_some_and(|word| word.parse::<f32>().is_ok());
    let dimensions = header[0].parse().ok().filter(|&it: &usize| it > 0 && !goes_on_with_number);
    let dimensions = dimensions.ok_or(VectorError::NoDimension { line: first })?;
    let (mut values, mut labels) = (Vec::new(), Vec::new());
    for (line, words) in lines {
        let short = VectorError::ShortVector { line, found: words.len(), expected: dimensions };
        let (numbers, rest) = words.split_at_checked(dimensions).ok_or(short)?;
        for &word in numbers {
            let value =
                if word.eq_ignore_ascii_case("x") { Some(f32::NAN) } else { word.parse().ok() };
            values.push(
                value
                    .ok_or_else(|| VectorError::NotAValue { line, found: format!("{word:.30}") })?,
            );
        }
        labels.push(rest.join(" "));
    }
    let vectors = Array2::from_shape_vec((labels.len(), dimensions), values).ok();
    let vectors = vectors.filter(|it| !it.is_empty()).ok_or(VectorError::NoVectors)?;
    Ok(Samples { vectors, labels })
}

/// A `.cod` file: `dimension hexa|rect columns rows bubble|gaussian`, and then a line for each cell,
/// columns changing fastest. A cell's entry in `labels`, if it has one, follows its weights.
pub fn write_cod(codebook: &Codebook, labels: &[&str]) -> String {
    let topology = match codebook.grid.topology {
        Topology::Hexagonal => "hexa",
        Topology::Square => "rect",
    };
    let neighbourhood = match codebook.neighbourhood {
        Neighbourhood::Gaussian => "gaussian",
        Neighbourhood::Bubble => "bubble",
    };
    let (lattice, dimensions) = (codebook.grid.lattice, codebook.weights.ncols());
    let mut text =
        format!("{dimensions} {topology} {} {} {neighbourhood}\n", lattice.cols(), lattice.rows());
    for (cell, weights) in codebook.weights.rows().into_iter().enumerate() {
        for weight in weights {
            // Writing to a string cannot fail.
            let _ = write!(text, "{weight} ");
        }
        // A label is one word: a space would start another.
        text += &labels.get(cell).map_or(String::new(), |it| it.replace(char::is_whitespace, "_"));
        text.truncate(text.trim_end().len());
        text.push('\n');
    }
    text
}

#[cfg(test)]
mod tests {
    use ndarray::array;

    use super::*;
    use crate::som::{Grid, Lattice};

    #[test]
    fn comments_labels_and_missing_values_are_read() {
        let samples =
            read_dat("\u{feff}# made by hand\r\n2\r\n\r\n1 -2e1 C# major\r\nx\t.5 # odd\r\n")
                .unwrap();
        assert_eq!(samples.labels, ["C# major", ""]);
        assert_eq!(
            samples.vectors.mapv(|it| if it.is_nan() { 9.0 } else { it }),
            array![[1.0, -20.0], [9.0, 0.5]]
        );
    }

    #[test]
    fn a_fault_is_named_with_its_line() {
        let fault = |text| read_dat(text).unwrap_err().to_string();
        assert!(fault("3\n1 2 3\n1 2\n").starts_with("line 3: found 2 values and expected 3"));
        assert!(fault("2\n1 1,5\n").starts_with("line 2: found \"1,5\""));
        assert!(fault("1 2\n3 4\n").starts_with("line 1: a .dat file starts"));
        assert_eq!(fault("18446744073709551615\n"), "the file has no vectors");
    }

    #[test]
    fn a_codebook_is_written_with_columns_first_and_reads_back() {
        let grid = Grid { lattice: Lattice::new(1, 2).unwrap(), topology: Topology::Square };
        let codebook = Codebook {
            grid,
            neighbourhood: Neighbourhood::Bubble,
            weights: array![[0.1, -3.0], [1e-3, 4.0]],
        };
        let text = write_cod(&codebook, &["two words"]);
        assert_eq!(text, "2 rect 2 1 bubble\n0.1 -3 two_words\n0.001 4\n");
        assert_eq!(read_dat(&text).unwrap().vectors, codebook.weights);
    }
}
