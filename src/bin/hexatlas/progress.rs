//! Progress on standard error, for work that takes long enough to need it.

use std::io::IsTerminal;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::terminal::say;

/// A bar in a terminal, and a line now and then in a log.
pub struct Meter {
    bar: ProgressBar,
    last_line: Instant,
}

impl Meter {
    const LINE_INTERVAL: Duration = Duration::from_secs(2);

    pub fn new() -> Self {
        let style = ProgressStyle::with_template("{msg:20} {bar:30} {percent:>3}%");
        let bar = ProgressBar::new(100)
            .with_style(style.expect("the template is valid"))
            .with_finish(ProgressFinish::AndClear);
        Self { bar, last_line: Instant::now() }
    }

    /// Shows that `stage` is under way and this share of the work is done.
    pub fn show(&mut self, stage: &'static str, done: f32) {
        let percent = (100.0 * done) as u64;
        if std::io::stderr().is_terminal() {
            self.bar.set_message(stage);
            self.bar.set_position(percent);
        } else if self.last_line.elapsed() >= Self::LINE_INTERVAL {
            self.last_line = Instant::now();
            say!("{stage}: {percent}%");
        }
    }
}
