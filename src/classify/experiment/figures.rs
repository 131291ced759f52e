//! The plots of the experiments.

use super::{CLUSTERED_TERMS, Findings, Results};
use crate::plot::{GridPlot, Series, accuracy_plot};

/// The values of k that get a line of their own.
const SHOWN_K: [(usize, &str); 4] = [(1, "1-NN"), (5, "5-NN"), (15, "15-NN"), (70, "70-NN")];
const ALL: usize = usize::MAX;

/// One plot.
#[derive(Debug, Clone, PartialEq)]
pub struct Figure {
    /// A name for its file.
    pub name: &'static str,
    /// Its part of the page: 1 for the first part, 2 for the second's grid, 3 for the rest.
    pub part: u8,
    /// Its heading.
    pub title: &'static str,
    /// How to read it.
    pub caption: &'static str,
    /// The picture. It holds no text from the collection.
    pub svg: String,
}

impl Figure {
    /// The name of every figure.
    pub const NAMES: [&str; 10] = [
        "words",
        "pairs",
        "ngrams",
        "grid",
        "smoothed",
        "surface",
        "bayes-against-knn",
        "clusters",
        "binary",
        "knee",
    ];
}

fn classifiers(results: &Results) -> Vec<Series<'_>> {
    let knn = SHOWN_K.iter().map(|&(k, name)| results.knn.of(k).series(name, ALL));
    [results.bayes.series("Naive Bayes", ALL)].into_iter().chain(knn).collect()
}

/// Naive Bayes and 1-NN on two kinds of vector.
fn versus<'a>(
    first: &'a Results,
    second: &'a Results,
    names: [&'a str; 4],
    size: usize,
) -> Vec<Series<'a>> {
    let curves = [first.knn.of(1), second.knn.of(1), &first.bayes, &second.bayes];
    curves.into_iter().zip(names).map(|(curve, name)| curve.series(name, size)).collect()
}

impl Findings {
    /// The plots of the experiments that were run, in the report's order.
    pub fn figures(&self) -> Vec<Figure> {
        Figure::NAMES.into_iter().filter_map(|name| self.figure(name)).collect()
    }

    fn figure(&self, name: &'static str) -> Option<Figure> {
        let (words, more) = (&self.words, self.comparisons.as_ref());
        let figure = |part, title, caption, svg: &dyn Fn(&str) -> String| {
            Some(Figure { name, part, title, caption, svg: svg(&format!("{title}. {caption}")) })
        };
        let lines = |part, title, caption, series: &[Series]| {
            figure(part, title, caption, &|text| accuracy_plot(text, series, self.baseline))
        };
        let (table, curves) = (words.knn.table(), self.knee_curves());
        let grid =
            GridPlot { sizes: &words.bayes.sizes, values: table.view(), baseline: self.baseline };
        let leading = curves.iter().map(|(name, curve)| curve.series(name, ALL));
        match name {
            "words" => lines(
                1,
                "Single words",
                "Counts of the words with most information gain.",
                &classifiers(words),
            ),
            "pairs" => lines(
                1,
                "Pairs of words",
                "The same, with each two consecutive words as a term.",
                &classifiers(&more?.pairs),
            ),
            "ngrams" => lines(
                1,
                "Longer terms",
                "Naive Bayes on runs of one, two and three words.",
                &[
                    words.bayes.series("Words", ALL),
                    more?.words_and_pairs.bayes.series("Words and pairs", ALL),
                    more?.pairs.bayes.series("Pairs", ALL),
                    more?.triples.bayes.series("Triples", ALL),
                ],
            ),
            "grid" => figure(
                2,
                "Size and neighbours",
                "The accuracy of k-NN for each k. The arrow marks the commonest label's.",
                &|text| grid.heat_map(text, false),
            ),
            "smoothed" => {
                figure(2, "Smoothed", "The same grid, by bilinear interpolation.", &|text| {
                    grid.heat_map(text, true)
                })
            }
            "surface" => figure(
                2,
                "As a surface",
                "The same grid, with accuracy as height. The dashes mark the commonest label's.",
                &|text| grid.surface(text),
            ),
            "bayes-against-knn" => lines(
                3,
                "Naive Bayes against k-NN",
                "The best k is picked with hindsight, which favours k-NN.",
                &leading.take(2).collect::<Vec<_>>(),
            ),
            "clusters" => {
                let names =
                    ["1-NN, clusters", "1-NN, selection", "Bayes, clusters", "Bayes, selection"];
                let series = versus(&more?.clusters, words, names, CLUSTERED_TERMS);
                lines(
                    3,
                    "Clustering against selection",
                    "From the best 1,000 words: merging them, or dropping the worst.",
                    &series,
                )
            }
            "binary" => {
                let names = ["1-NN, binary", "1-NN, counts", "Bayes, binary", "Bayes, counts"];
                lines(
                    3,
                    "Binary against counts",
                    "Whether a word is there, or how often.",
                    &versus(&more?.binary, words, names, ALL),
                )
            }
            _ => {
                let ringed = leading.zip(&curves).map(|(series, it)| Series {
                    ringed: Some(it.1.knee(self.baseline)),
                    ..series
                });
                lines(
                    3,
                    "The knee",
                    "A ring marks where nine tenths of the rise from the baseline is done.",
                    &ringed.collect::<Vec<_>>(),
                )
            }
        }
    }
}
