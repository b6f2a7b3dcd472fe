//! Reads temperature histories.

use interpass_control::{Error, Result};
use interpass_fault::Kind;
use interpass_files::{Input, Origin, expand_folders, origins};
use interpass_surrogate::Histories;

/// Of a dataset's files.
pub const EXTENSION: &str = "iph";

/// Reads a dataset, or a table shaped like `probes.csv`. A table that is sampled faster than `step_s` is resampled.
pub fn read(input: &Input, step_s: Option<f64>) -> Result<Histories> {
    input.parse(|bytes| {
        if Histories::is_saved_in(bytes) {
            Histories::from_saved(bytes)
        } else {
            Histories::from_table(bytes, &[], step_s)
        }
    })
}

/// As [`read`], where an input may also be a folder of datasets.
pub fn load(inputs: &[Input], step_s: Option<f64>) -> Result<(Vec<Origin>, Vec<Histories>)> {
    let files = expand_folders(inputs, &[EXTENSION])?;
    if files.is_empty() {
        let message = "there are no histories there; a dataset's files end in .iph";
        return Err(Error::of_option(Kind::Missing, "histories", message));
    }
    let all = files.iter().map(|file| read(file, step_s)).collect::<Result<_>>()?;
    Ok((origins(&files), all))
}
