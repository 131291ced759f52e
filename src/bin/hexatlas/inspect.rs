//! `hexatlas inspect`: shows how the input would be read, and builds nothing.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::PathBuf;

use anyhow::Result;
use hexatlas::Collection;
use hexatlas::courses::{Findings, Recurring};
use hexatlas::import::Import;
use hexatlas::internal::text::Language;
use serde_json::{Value, json};

use crate::input::{self, InputOptions, printable};
use crate::terminal;

/// Show which fields would be used, and what becomes of every record
#[derive(clap::Args)]
#[command(after_help = "Example:\n  hexatlas inspect courses.xlsx --label Department")]
pub struct Arguments {
    /// Files, folders or archives
    #[arg(required = true, value_name = "INPUT")]
    inputs: Vec<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// List every label and every record that was merged or skipped; in JSON, add the documents
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    input: InputOptions,
}

pub fn run(arguments: Arguments) -> Result<()> {
    let import = input::read(&arguments.inputs, &arguments.input)?;
    let documents = &import.collection.documents;
    let texts = Vec::from_iter(documents.iter().flat_map(|it| [it.title.as_str(), &it.text]));
    let language = arguments.input.language.unwrap_or_else(|| Language::detect(&texts));
    let labels = import.collection.label_sizes();
    if !arguments.json {
        let most = if arguments.all { usize::MAX } else { 10 };
        return terminal::print(&describe(&import, language, &labels, most)?);
    }
    let report = &import.report;
    let mut json = json!({
        "documents": report.documents,
        "skipped": report.skipped.len(),
        "labels": BTreeMap::from_iter(labels),
        "language": language,
        "fields": report.fields,
        "records": report.records,
        "merged": report.merged.len(),
        "copies": report.copies,
        "available": report.available,
        "requirements": report.requirements,
        "account": {
            "merged": report.merged,
            "skipped": report.skipped,
            "unread": report.unread,
            "warnings": report.warnings,
        },
    });
    if arguments.all {
        json["collection"] = with_rules(&import.collection)?;
    }
    terminal::print(&format!("{json:#}\n"))
}

/// `collection` in JSON, with each document's rules beside its fields.
fn with_rules(collection: &Collection) -> Result<Value> {
    let mut json = serde_json::to_value(collection)?;
    for (at, document) in collection.documents.iter().enumerate() {
        let rules = document.rules.named(|it| &collection.documents[it.index()].id);
        if let (Value::Object(fields), Value::Object(rules)) =
            (&mut json["documents"][at], json!(rules))
        {
            fields.extend(rules);
        }
    }
    Ok(json)
}

/// What the owner can mend in the rules, with up to `most` entries of each kind.
fn findings(findings: &Findings, most: usize) -> String {
    let some = |ids: &[String]| {
        let shown = &ids[..ids.len().min(most.div_ceil(2))];
        shown.join(", ") + if shown.len() < ids.len() { ", …" } else { "" }
    };
    let uses =
        |it: &Recurring| format!("{:?}, for {}: {}", it.words, it.courses.len(), some(&it.courses));
    let kinds: [(&str, Vec<String>); 4] = [
        (
            "Phrases to tie to courses, under [input.phrases] in the settings",
            findings.phrases.iter().map(uses).collect(),
        ),
        (
            "Required codes that are not in the catalog",
            findings.unlisted.iter().map(uses).collect(),
        ),
        ("Circles of prerequisites", findings.cycles.iter().map(|it| some(it)).collect()),
        ("Wordings that can be read in two ways", findings.ambiguous.clone()),
    ];
    let mut text = String::new();
    for (heading, entries) in kinds.iter().filter(|it| !it.1.is_empty()) {
        text += &format!("{heading}: {}\n", entries.len());
        entries.iter().take(most).for_each(|it| text += &format!("  {}\n", printable(it)));
        if entries.len() > most {
            text += &format!(
                "  and {} more; `hexatlas inspect --all` lists them\n",
                entries.len() - most
            );
        }
    }
    text
}

fn describe(
    import: &Import,
    language: Language,
    labels: &[(&str, usize)],
    most: usize,
) -> Result<String> {
    let report = &import.report;
    let mut text = input::totals(report);
    writeln!(text, "Language: {} ({})", language.name(), language.code())?;
    let links: usize = import.collection.documents.iter().map(|it| it.requires.len()).sum();
    writeln!(text, "Prerequisite links: {links}\n\nFields that become public:")?;
    let roles = report.fields.roles();
    for (role, names) in roles {
        for field in
            names.iter().flat_map(|name| report.available.iter().find(|it| it.name == *name))
        {
            let option = hexatlas::error::Front::Command.option(role).to_string();
            writeln!(text, "  {option:<16}{:?}, e.g. {}", field.name, field.example)?;
        }
    }
    let is_used = |name| roles.iter().any(|(_, names)| names.contains(name));
    let unused = report.available.iter().filter(|it| !is_used(&it.name));
    let unused: Vec<String> = unused.map(|it| format!("{:?}", it.name)).collect();
    if !unused.is_empty() {
        writeln!(text, "Fields that stay private: {}", unused.join(", "))?;
    }
    writeln!(text, "\nLabels: {}", labels.len())?;
    for (label, count) in labels.iter().take(most) {
        writeln!(text, "{count:>7}  {}", printable(label))?;
    }
    if labels.len() > most {
        writeln!(text, "  and {} more", labels.len() - most)?;
    }
    Ok(text + &input::account(report, most) + &findings(&report.requirements, most))
}
