//! A result in words: the same facts lead the terminal's summary and the report.

use std::path::PathBuf;

pub use interpass_report::Fact;
use interpass_report::{Block, Page};
use serde::Serialize;

/// What every workflow's summary can do. Its serialised form is the JSON that `--json` prints.
pub trait Summary: Serialize {
    fn facts(&self) -> Vec<Fact>;

    fn warnings(&self) -> &[String];
}

/// A report that leads with a summary.
pub(crate) fn page(title: String, inputs: &[PathBuf], summary: &impl Summary, blocks: Vec<Block>) -> Page {
    let names = inputs.iter().map(|path| crate::files::name_of(path));
    let inputs = names.chain(inputs.is_empty().then(|| "its built-in data".to_owned())).collect();
    Page { title, inputs, facts: summary.facts(), warnings: summary.warnings().to_vec(), scene: None, blocks }
}

pub(crate) fn fact(label: &str, value: impl ToString) -> Fact {
    Fact { label: label.to_owned(), value: value.to_string() }
}

/// A user's number, refused by name if it is out of range or no number.
pub fn within(name: &str, value: Option<f64>, range: std::ops::RangeInclusive<f64>) -> crate::Result<()> {
    match value.filter(|value| !range.contains(value)) {
        Some(value) => Err(crate::Error::input(format!(
            "{name} is {value}, but must be from {} to {}",
            range.start(),
            range.end()
        ))),
        None => Ok(()),
    }
}

pub(crate) fn duration(seconds: f64) -> String {
    let whole = seconds.round() as u64;
    match whole {
        0..100 => format!("{seconds:.1} s"),
        100..3600 => format!("{} min {} s", whole / 60, whole % 60),
        _ => format!("{} h {} min", (whole + 30) / 3600, (whole + 30) % 3600 / 60),
    }
}

/// Rising numbers as "layer 3" or "layers 1-4, 7".
pub(crate) fn layer_list(numbers: impl Iterator<Item = usize>) -> String {
    const MOST_RUNS: usize = 8;
    let numbers: Vec<usize> = numbers.collect();
    let runs = numbers.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    });
    let runs: Vec<String> = runs.collect();
    let more = if runs.len() > MOST_RUNS { format!(" and more ({} in all)", numbers.len()) } else { String::new() };
    format!("layer{} {}{more}", if numbers.len() == 1 { "" } else { "s" }, runs[..runs.len().min(MOST_RUNS)].join(", "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_and_layers_read_naturally() {
        assert_eq!([12.34, 125.0, 7190.0].map(duration), ["12.3 s", "2 min 5 s", "2 h 0 min"]);
        assert_eq!(layer_list([3].into_iter()), "layer 3");
        assert_eq!(layer_list([1, 2, 3, 4, 7].into_iter()), "layers 1-4, 7");
    }
}
