//! The command line: the only place that touches files, clocks and sockets.
#![warn(clippy::print_stderr, clippy::print_stdout)]

mod assets;
mod build;
mod classify;
mod experiment;
mod export;
mod http;
mod input;
mod inspect;
mod matching;
mod output;
mod progress;
mod results;
mod saved;
mod serve;
mod som;
mod terminal;
mod vectors;

use std::io::ErrorKind;
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser};
use hexatlas::error::{Front, Wording};

use crate::terminal::say;

/// Building frees and takes many large buffers, which the system allocator would fault in anew.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Turns a catalog of texts into a shareable map of hexagons
#[derive(Parser)]
#[command(name = "hexatlas", version, max_term_width = 100, after_help = EXAMPLES)]
enum Command {
    Serve(serve::Arguments),
    Build(build::Arguments),
    Export(export::Arguments),
    Inspect(inspect::Arguments),
    Classify(classify::Arguments),
    Match(matching::Arguments),
    Experiment(experiment::Arguments),
    Som(som::Arguments),
    /// Print a script that completes commands in a shell
    #[command(after_help = "Example:\n  hexatlas completions bash >> ~/.bash_completion")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

const EXAMPLES: &str = "Examples:
  hexatlas serve --open                  look at the sample catalog
  hexatlas serve courses.xlsx --open     look at your own
  hexatlas build courses.xlsx -o site    make a site for any static host";

fn run(command: Command) -> Result<()> {
    match command {
        Command::Serve(arguments) => serve::run(arguments),
        Command::Build(arguments) => build::run(arguments),
        Command::Export(arguments) => export::run(arguments),
        Command::Inspect(arguments) => inspect::run(arguments),
        Command::Classify(arguments) => classify::run(arguments),
        Command::Match(arguments) => matching::run(arguments),
        Command::Experiment(arguments) => experiment::run(arguments),
        Command::Som(arguments) => som::run(arguments),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Command::command(), "hexatlas", &mut script);
            terminal::print(str::from_utf8(&script)?)
        }
    }
}

/// One of an error's causes, with options called by their flags.
fn worded(cause: &(dyn std::error::Error + 'static)) -> String {
    if let Some(error) = cause.downcast_ref::<hexatlas::Error>() {
        error.worded(Front::Command).to_string()
    } else if let Some(error) = cause.downcast_ref::<hexatlas::import::Error>() {
        error.worded(Front::Command).to_string()
    } else {
        cause.to_string()
    }
}

fn main() -> ExitCode {
    let command = match Command::try_parse() {
        Ok(command) => command,
        // A mistake in the usage quotes arguments, and a shell's pattern can bring any name into them.
        Err(mistake) if mistake.use_stderr() => {
            say!("{}", mistake.to_string().trim_end());
            return ExitCode::from(2);
        }
        Err(help) => help.exit(),
    };
    let Err(error) = run(command) else { return ExitCode::SUCCESS };
    // A reader such as `head` that has seen enough is no failure.
    if error.downcast_ref::<std::io::Error>().is_some_and(|it| it.kind() == ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    say!("error: {}", Vec::from_iter(error.chain().map(worded)).join(": "));
    ExitCode::FAILURE
}
