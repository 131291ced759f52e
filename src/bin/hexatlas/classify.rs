//! `hexatlas classify`: evaluates a classifier, or labels new documents.

use std::fmt::Write;
use std::path::PathBuf;

use anyhow::Result;
use hexatlas::internal::classify::{self, ClassifierOptions, Dataset, Evaluation, Protocol};
use hexatlas::internal::csv_writer::CsvWriter;
use hexatlas::{Collection, import};

use crate::input::{self, InputOptions, printable};
use crate::progress::Meter;
use crate::terminal::{self, say};

/// Measure how well texts tell their labels, or label new documents
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hexatlas classify courses.csv --folds 10
  hexatlas classify train.csv --test test.csv --method knn -k 15 --json
  hexatlas classify courses.csv --predict new.csv > labelled.csv")]
pub struct Arguments {
    #[command(flatten)]
    data: Data,
    /// Label these documents instead, and print CSV
    #[arg(long, value_name = "INPUT", conflicts_with_all = ["test", "folds", "json"])]
    predict: Vec<PathBuf>,
    /// Print JSON, with the confusion matrix and every prediction
    #[arg(long)]
    json: bool,
    #[command(flatten, next_help_heading = "Method")]
    recipe: ClassifierOptions,
    #[command(flatten)]
    input: InputOptions,
}

/// What to train and test on.
#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct Data {
    /// Labelled documents: files, folders or archives
    #[arg(required = true, value_name = "TRAIN")]
    training: Vec<PathBuf>,
    /// Labelled documents to test on, instead of folds
    #[arg(long, value_name = "INPUT")]
    test: Vec<PathBuf>,
    #[command(flatten)]
    protocol: Protocol,
}

impl Data {
    /// The training documents, the test documents if there are any, and the protocol.
    pub fn read(
        self,
        options: &InputOptions,
    ) -> Result<(Collection, Option<Collection>, Protocol)> {
        self.read_with(options, options)
    }

    /// The same, where the test documents have options of their own.
    fn read_with(
        self,
        options: &InputOptions,
        for_test: &InputOptions,
    ) -> Result<(Collection, Option<Collection>, Protocol)> {
        let test =
            || (!self.test.is_empty()).then(|| input::read(&self.test, for_test)).transpose();
        let (training, test) =
            hexatlas::internal::parallel::join(|| input::read(&self.training, options), test);
        let (training, test) = (training?, test?);
        [&training].into_iter().chain(&test).for_each(|it| input::print_report(&it.report));
        let protocol = Protocol { language: options.language, ..self.protocol };
        Ok((training.collection, test.map(|it| it.collection), protocol))
    }
}

pub fn run(Arguments { mut data, predict, json, recipe, input }: Arguments) -> Result<()> {
    recipe.check()?;
    let labelling = !predict.is_empty();
    data.test.extend(predict);
    let for_other = if labelling { &for_new_documents(&input) } else { &input };
    let (training, other, protocol) = data.read_with(&input, for_other)?;
    if let Some(new) = other.as_ref().filter(|_| labelling) {
        return terminal::print(&label(&training, new, &recipe, &protocol)?);
    }
    if other.iter().any(|test| test.documents.iter().all(|it| it.label.is_empty())) {
        anyhow::bail!(
            "the test documents have no labels; to label them, use --predict instead of --test"
        );
    }
    let mut meter = Meter::new();
    let evaluation = Dataset::new(&training, other.as_ref(), &protocol)?
        .evaluate(&recipe, &mut move |done| meter.show("Classifying", done))?;
    if evaluation.seen_in_training > 0 {
        let count = evaluation.seen_in_training;
        say!(
            "{count} test documents have the text of a training document, which flatters the result"
        );
    }
    let text =
        if json { serde_json::to_string(&evaluation)? + "\n" } else { summary(&evaluation)? };
    terminal::print(&text)
}

/// New documents are named and read as the training ones are. The options that choose and label
/// those do not apply, because every row must get an answer.
fn for_new_documents(training: &InputOptions) -> InputOptions {
    let import::Options { id, title, text, join, sheet, encoding, .. } = training.fields.clone();
    let named = import::Options { id, title, text, join, sheet, encoding, ..Default::default() };
    InputOptions { fields: import::Options { keep_repeats: true, ..named }, ..training.clone() }
}

fn label(
    training: &Collection,
    new: &Collection,
    recipe: &ClassifierOptions,
    protocol: &Protocol,
) -> Result<String> {
    let labelled = classify::label(training, new, recipe, protocol)?;
    let mut table = CsvWriter::new(&["id", "title", "label", "confidence"]);
    for (document, found) in new.documents.iter().zip(&labelled) {
        let confidence = found.and_then(|it| it.confidence).map(|it| format!("{it:.3}"));
        let label = found.map_or("", |it| it.label);
        table.push(&[&document.id, &document.title, label, &confidence.unwrap_or_default()]);
    }
    let declined = labelled.iter().filter(|it| it.is_none()).count();
    if declined > 0 {
        say!("{declined} left without a label, having no word of the training documents");
    }
    Ok(table.finish())
}

fn summary(evaluation: &Evaluation) -> Result<String> {
    let Evaluation { accuracy, macro_f1, baseline, tested, folds, classes, .. } = evaluation;
    let mut text = format!("accuracy  {accuracy:.3}  on {tested} documents");
    if folds.len() > 1 {
        let (least, most) = folds.iter().fold((1.0, 0.0), |(a, b), it| (it.min(a), it.max(b)));
        write!(text, ", {least:.3} to {most:.3} in {} folds", folds.len())?;
    }
    writeln!(
        text,
        "\nmacro-F1  {macro_f1:.3}\nbaseline  {baseline:.3}  by naming the commonest label"
    )?;
    writeln!(text, "\nprecision  recall     F1  documents  label")?;
    for it in classes {
        let (precision, recall, f1, support) = (it.precision, it.recall, it.f1, it.support);
        writeln!(
            text,
            "{precision:9.3} {recall:7.3} {f1:6.3} {support:10}  {}",
            printable(&it.label)
        )?;
    }
    for (rank, (had, got, count)) in evaluation.mistakes().into_iter().take(10).enumerate() {
        let heading = if rank == 0 { "\nCommonest mistakes\n" } else { "" };
        writeln!(text, "{heading}{count:9}  {} taken for {}", printable(had), printable(got))?;
    }
    Ok(text)
}
