//! The progress bar, Ctrl-C, and printing.

use std::io::{self, Write};
use std::sync::Arc;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use interpass::presentation::{Fact, table};
use interpass::{Answer, Control, Error, Result};

use crate::commands::flag;

const BAR_STEPS: u64 = 10_000;

pub struct Terminal {
    pub control: Arc<Control>,
    bar: ProgressBar,
    json: bool,
}

impl Terminal {
    pub fn new(json: bool) -> Self {
        let style =
            ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}%, {eta} left").expect("a valid template");
        let bar = ProgressBar::new(BAR_STEPS).with_style(style);
        let shown = bar.clone();
        let control = Control::with_progress(move |stage, share| {
            if shown.message() != stage {
                shown.reset();
                shown.set_message(stage.to_owned());
            }
            shown.set_position((share * BAR_STEPS as f64) as u64);
        });
        let over = bar.clone();
        let control = control.with_news(move |line| over.suspend(|| drop(writeln!(io::stderr(), "{line}"))));
        let control = Arc::new(control.with_spelling(&flag));
        let (stopped, cleared) = (control.clone(), bar.clone());
        // Without a handler Ctrl-C still ends the process, so failing to set one is no reason to stop.
        let _ = ctrlc::set_handler(move || {
            stopped.cancel();
            while stopped.is_writing() {
                std::thread::sleep(Duration::from_millis(5));
            }
            cleared.finish_and_clear();
            let _ = writeln!(io::stderr(), "stopped");
            std::process::exit(1);
        });
        Self { control, bar, json }
    }

    pub fn show(&self, answer: &dyn Answer, next_step: Option<Fact>) -> Result<()> {
        self.bar.finish_and_clear();
        let summary = answer.summary();
        for warning in summary.warning_texts(&flag) {
            let _ = writeln!(io::stderr(), "warning: {warning}");
        }
        if self.json {
            return print(&summary.json(&flag));
        }
        let mut facts = summary.facts();
        facts.extend(next_step);
        print(&table(&facts))
    }

    pub fn show_text(&self, text: &str) -> Result<()> {
        if self.json {
            print(&format!("{}\n", serde_json::json!({ "text": text, "diagnostics": [], "warnings": [] })))
        } else {
            print(text)
        }
    }

    pub fn show_address(&self, address: &str) -> Result<()> {
        let object = serde_json::json!({ "address": address, "diagnostics": [], "warnings": [] });
        print(&if self.json { format!("{object}\n") } else { format!("{address}\n") })
    }

    pub fn note(&self, text: &str) {
        let _ = writeln!(io::stderr(), "{text}");
    }

    pub fn fail(&self, error: &Error) {
        self.bar.finish_and_clear();
        let _ = writeln!(io::stderr(), "error: {}", error.text(&flag));
    }
}

/// A reader such as `head` may close the pipe early, which is no failure.
fn print(text: &str) -> Result<()> {
    match io::stdout().write_all(text.as_bytes()) {
        Err(source) if source.kind() != io::ErrorKind::BrokenPipe => {
            Err(Error::Write { path: "the output".into(), source })
        }
        _ => Ok(()),
    }
}
