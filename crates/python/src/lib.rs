//! `interpass._native`. The package's functions, in `python/interpass`, turn their arguments into a command line.
//!
//! `worker` runs it without the GIL, and `answer` lends the result's arrays. `models` has what is called row by row.

mod answer;
mod models;
mod worker;

use pyo3::create_exception;
use pyo3::exceptions::{PyKeyboardInterrupt, PyOSError, PyValueError};
use pyo3::prelude::*;

create_exception!(interpass, InputError, PyValueError, "A file or a value is wrong. The message says where.");

fn exception(error: interpass::Error) -> PyErr {
    match &error {
        interpass::Error::Input(_) => InputError::new_err(error.to_string()),
        interpass::Error::Write { .. } => PyOSError::new_err(error.to_string()),
        interpass::Error::Cancelled => PyKeyboardInterrupt::new_err(error.to_string()),
    }
}

#[pymodule]
mod _native {
    use std::ffi::OsString;

    use clap::Parser;
    use interpass_cli::Cli;
    use pyo3::prelude::*;

    #[pymodule_export]
    use super::InputError;
    #[pymodule_export]
    use crate::answer::{Answer, read_histories};
    #[pymodule_export]
    use crate::models::{BeadModel, Fitted};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pyfunction]
    fn run(py: Python, words: Vec<OsString>, keeps_report: bool, progress: &Bound<PyAny>) -> PyResult<Answer> {
        let cli = Cli::try_parse_from(words).map_err(|error| {
            let text = error.to_string();
            InputError::new_err(text.trim_start_matches("error: ").split("\n\n").next().unwrap_or_default().to_owned())
        })?;
        let threads = cli.threads.map_or(0, usize::from);
        crate::worker::run(py, threads, Some(progress), move |control| cli.run(control, keeps_report)).map(Answer)
    }

    /// The `interpass` command.
    #[pyfunction]
    fn main(py: Python) -> PyResult<u8> {
        let words: Vec<OsString> = py.import("sys")?.getattr("argv")?.extract()?;
        Ok(py.detach(|| interpass_cli::main(words.into_iter())))
    }

    #[pyfunction]
    fn json_to_toml(json: &str) -> PyResult<String> {
        let table: toml::Table = serde_json::from_str(json).map_err(|error| InputError::new_err(error.to_string()))?;
        Ok(table.to_string())
    }
}
