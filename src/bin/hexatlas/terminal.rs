//! Everything that the command writes to standard output and standard error.

use std::fmt::Arguments;
use std::io::{IsTerminal, Write};

/// Says a line on standard error, as `eprintln!` does. The work goes on even if nobody listens.
macro_rules! say {
    ($($parts:tt)*) => { $crate::terminal::say_line(format_args!($($parts)*)) };
}
pub(crate) use say;

pub fn say_line(line: Arguments) {
    let _ = writeln!(std::io::stderr(), "{}", harmless(&line.to_string()));
}

/// Writes a result to standard output. A file or a pipe gets it exactly.
pub fn print(text: &str) -> anyhow::Result<()> {
    let mut stdout = std::io::stdout().lock();
    if stdout.is_terminal() {
        stdout.write_all(harmless(text).as_bytes())?;
    } else {
        stdout.write_all(text.as_bytes())?;
    }
    Ok(stdout.flush()?)
}

/// `text` without the control characters that a terminal would obey, line ends and tabs aside.
fn harmless(text: &str) -> String {
    text.replace(|it: char| it.is_control() && !matches!(it, '\n' | '\t'), "\u{fffd}")
}
