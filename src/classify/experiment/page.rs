//! The findings as HTML that needs no script: the body of the lab page, and the static report.

use super::{Cloud, Figure, Findings, Unfolding, Verdict, WordCluster};
use crate::Result;
use crate::classify::{Evaluation, Prediction};
use crate::markup::Escaped;
use crate::plot::{grouped, percent};
use crate::som::Topology;

/// The labels that get a row and a column of the confusion matrix; the rest share one.
const MATRIX_LABELS: usize = 24;
/// The most documents that one of its cells lists.
const LISTED: usize = 100;
const CLUSTER_WORDS: usize = 14;

const STYLES: [&str; 3] = [
    include_str!("../../../www/theme/tokens.css"),
    include_str!("../../../www/theme/controls.css"),
    include_str!("../../../www/lab/findings.css"),
];

fn all<T>(items: impl IntoIterator<Item = T>, markup: impl FnMut(T) -> String) -> String {
    items.into_iter().map(markup).collect()
}

fn section(title: &str, introduction: &str, body: &str) -> String {
    if body.is_empty() {
        return String::new();
    }
    format!("<section><h2>{title}</h2><p class=\"lead\">{introduction}</p>\n{body}</section>\n")
}

impl Findings {
    /// The names of [`Self::files`] other than the figures'.
    pub const FILES: [&str; 5] =
        ["index.html", "report.css", "results.csv", "results.json", "predictions.csv"];

    /// The names and texts of the files of numbers.
    pub fn tables(&self) -> Vec<(String, String)> {
        let predictions = self.comparisons.iter().map(|it| it.evaluation.predictions_csv());
        let texts = [self.to_csv(), self.to_json()].into_iter().chain(predictions);
        Self::FILES.map(String::from).into_iter().skip(2).zip(texts).collect()
    }

    /// The names and texts of the static report, its numbers, and each figure.
    pub fn files(&self) -> Result<Vec<(String, String)>> {
        let page = Self::FILES.map(String::from).into_iter().zip([self.report()?, STYLES.concat()]);
        Ok(page.chain(self.tables()).chain(self.plots()).collect())
    }

    /// The names and texts of the figures' files.
    pub fn plots(&self) -> Vec<(String, String)> {
        self.figures().into_iter().map(|it| (format!("{}.svg", it.name), it.svg)).collect()
    }

    fn report(&self) -> Result<String> {
        Ok(format!(
            "<!doctype html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\
             <title>The 1999 experiments</title><link rel=\"icon\" href=\"data:,\"><link rel=\"stylesheet\" href=\"report.css\"></head>\n\
             <body><main class=\"sheet\"><h1>The 1999 experiments</h1>\
             <p class=\"lead\">Those of Guy Levanon and Shachar Beiser's report, run again by hexatlas. The numbers are in \
             <a href=\"results.csv\">results.csv</a> and <a href=\"results.json\">results.json</a>.</p>\n{}{}</main></body></html>\n",
            self.to_html(),
            learning()?,
        ))
    }

    /// The verdicts, plots, word clusters and confusion matrix, for a page with `findings.css`.
    pub fn to_html(&self) -> String {
        let (documents, tested) = (grouped(self.documents), grouped(self.tested));
        let (how, band) = match self.folds {
            1 => (format!("tested on {tested} that were set apart"), "one standard error"),
            folds => (
                format!("{tested} of them tested in {folds} folds"),
                "one standard deviation over the folds",
            ),
        };
        let claims = all(self.claims(), |it| {
            let class = ["holds", "close", "fails"][it.verdict as usize];
            format!(
                "<li><span class=\"verdict {class}\">{}</span><a href=\"#{}\">{}</a><span class=\"muted\">{}</span></li>\n",
                Verdict::text(it.verdict),
                it.figure,
                it.statement,
                it.evidence
            )
        });
        let figures = self.figures();
        let plots = |part| {
            let cards = all(
                figures.iter().filter(|it| it.part == part),
                |Figure { name, title, caption, svg, .. }| {
                    format!(
                        "<figure id=\"{name}\"><figcaption>\
                         <a class=\"save\" href=\"{name}.svg\" download aria-label=\"Save SVG: {title}\">Save SVG</a>\
                         <h3>{title}</h3><p>{caption}</p></figcaption>{svg}</figure>\n"
                    )
                },
            );
            format!("<div class=\"figures part-{part}\">{cards}</div>")
        };
        let more = self.comparisons.as_ref();
        [
            section(
                "Do the report's claims hold here?",
                &format!("{documents} documents with {} labels, {how}.", self.labels),
                &format!("<ul class=\"claims\">{claims}</ul>"),
            ),
            section(
                "Experiment 1: how many terms?",
                &format!("Each fold picks its terms from its own training documents. k-NN is Euclidean, with a majority vote. A band is {band} either way."),
                &plots(1),
            ),
            section("Experiment 2: how many neighbours?", "Every k from 1 to 70, at every vocabulary size.", &plots(2)),
            section("Experiment 2: which method?", "Other classifiers, and other ways of making vectors.", &plots(3)),
            section(
                "Word clusters",
                "The best 1,000 words, merged by how they spread over the labels. Each cluster shows the label that uses it most, and that label's share.",
                &more.map_or(String::new(), |it| clusters(&it.word_clusters)),
            ),
            more.map_or(String::new(), |it| confusion(&it.evaluation)),
        ]
        .concat()
    }
}

fn clusters(clusters: &[WordCluster]) -> String {
    let groups = all(clusters.chunk_by(|a, b| a.label == b.label), |group| {
        let items = all(group, |WordCluster { share, words, .. }| {
            let (shown, rest) = words.split_at(words.len().min(CLUSTER_WORDS));
            let rest = if rest.is_empty() {
                String::new()
            } else {
                format!(" <span class=\"muted\">+{}</span>", rest.len())
            };
            format!(
                "<li><b>{}</b><span dir=\"auto\">{}{rest}</span></li>",
                percent(*share),
                Escaped(&shown.join(", "))
            )
        });
        format!("<div><h3 dir=\"auto\">{}</h3><ul>{items}</ul></div>\n", Escaped(&group[0].label))
    });
    format!("<div class=\"clusters\">{groups}</div>")
}

fn confusion(evaluation: &Evaluation) -> String {
    let Evaluation { accuracy, macro_f1, baseline, classes, predictions, .. } = evaluation;
    let side = classes.len().min(MATRIX_LABELS + 1);
    let is_pooled = |at: usize| at == MATRIX_LABELS && classes.len() > side;
    let name = |at: usize| {
        if is_pooled(at) { "Other labels".into() } else { Escaped(&classes[at].label).to_string() }
    };
    let mut cells = vec![Vec::new(); side * side];
    predictions
        .iter()
        .for_each(|it| cells[it.label.min(side - 1) * side + it.predicted.min(side - 1)].push(it));
    let mut lists = String::new();
    let rows = all(cells.chunks(side).enumerate(), |(row, cells)| {
        let support: usize = cells.iter().map(Vec::len).sum();
        let counts = all(cells.iter().enumerate(), |(column, held)| {
            if held.is_empty() {
                return "<td></td>".into();
            }
            let (id, count) = (format!("cell-{row}-{column}"), held.len());
            let title = format!("<bdi>{}</bdi> taken for <bdi>{}</bdi>", name(row), name(column));
            lists += &list(&id, &title, held);
            let (kind, level) = (
                if held.iter().all(|it| it.label == it.predicted) { "right" } else { "wrong" },
                1 + (4.99 * (count as f64 / support as f64).sqrt()) as u8,
            );
            format!(
                "<td><button type=\"button\" class=\"{kind} level-{level}\" popovertarget=\"{id}\" aria-label=\"{count} of {} taken for {}\">{count}</button></td>",
                name(row),
                name(column)
            )
        });
        let class = &classes[row];
        let figures = all([class.precision, class.recall, class.f1], |it| {
            format!(
                "<td class=\"figure\">{}</td>",
                if is_pooled(row) { String::new() } else { percent(it) }
            )
        });
        format!(
            "<tr><th scope=\"row\"><span><b>{}</b> <bdi>{}</bdi></span></th>{counts}{figures}</tr>\n",
            row + 1,
            name(row)
        )
    });
    let numbers =
        all(0..side, |at| format!("<th scope=\"col\" title=\"{}\">{}</th>", name(at), at + 1));
    let measures = all(["Precision", "Recall", "F1"], |it| {
        format!("<th scope=\"col\" class=\"figure\">{it}</th>")
    });
    let scores = all(
        [("Accuracy", accuracy), ("Macro-F1", macro_f1), ("Commonest label", baseline)],
        |(name, value)| format!("<div><dt>{name}</dt><dd>{:.1}%</dd></div>", 100.0 * value),
    );
    section(
        "Where the classifier goes wrong",
        "A row holds the documents of one label, and a column those that were taken for it. Choose a cell to list its documents.",
        &format!(
            "<dl class=\"scores\">{scores}</dl><div class=\"matrix\" role=\"region\" aria-label=\"Confusion matrix\" tabindex=\"0\"><table>\
             <thead><tr><th scope=\"col\">Label</th>{numbers}{measures}</tr></thead><tbody>{rows}</tbody></table></div>{lists}"
        ),
    )
}

fn list(id: &str, title: &str, held: &[&Prediction]) -> String {
    let items = all(held.iter().take(LISTED), |it| {
        format!(
            "<li><bdi class=\"muted\">{}</bdi> <bdi>{}</bdi></li>",
            Escaped(&it.id),
            Escaped(&it.title)
        )
    });
    let rest = match held.len().saturating_sub(LISTED) {
        0 => String::new(),
        rest => format!("<li class=\"muted\">{} more are in predictions.csv.</li>", grouped(rest)),
    };
    format!(
        "<div popover id=\"{id}\" class=\"documents\" role=\"dialog\" aria-labelledby=\"{id}-title\"><div><h3 id=\"{id}-title\">{title}</h3>\
         <button type=\"button\" class=\"button\" popovertarget=\"{id}\" popovertargetaction=\"hide\" autofocus>Close</button></div>\
         <ul tabindex=\"0\">{items}{rest}</ul></div>\n"
    )
}

/// Stills of what the lab shows live.
fn learning() -> Result<String> {
    let mut stills = String::new();
    for (cloud, name) in [(Cloud::Uniform, "Uniform"), (Cloud::Clustered, "Clustered")] {
        let mut unfolding = Unfolding::new(cloud, Topology::Hexagonal, 0)?;
        for samples in [20, 5000, usize::MAX] {
            unfolding.som.step(samples);
            let (samples, svg) = (grouped(unfolding.som.samples()), unfolding.picture());
            stills += &format!(
                "<figure><figcaption><h3>{name} points</h3><p>After {samples} samples.</p></figcaption>{svg}</figure>\n"
            );
        }
    }
    let introduction = "Each sample pulls the nearest cell and its neighbours towards it, until the lattice settles.";
    Ok(section(
        "How the map learns",
        introduction,
        &format!("<div class=\"figures\">{stills}</div>"),
    ))
}
