//! A workflow's inputs and its output folder.
//!
//! An [`Input`] is a file, or its content in memory. A [`Document`] is a TOML input, which may also come as its keys.
//! [`Outputs`] lands a run's files together, and never replaces one of the user's.
//!
//! ```
//! use interpass_control::Control;
//! use interpass_files::{Input, Outputs, Retention};
//!
//! let log = Input::in_memory("log.csv", "time_s,plate\n0,20\n");
//! let (folder, control) = (tempfile::tempdir()?, Control::default());
//!
//! let mut outputs = Outputs::open(folder.path(), &[log.origin()], &control)?;
//! outputs.write_text("copy.csv", &log.text()?)?;
//! assert!(!folder.path().join("copy.csv").exists());
//! outputs.commit(Retention::OneRun)?;
//! assert!(folder.path().join("copy.csv").exists());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![deny(missing_docs)]

mod document;
mod fence;
mod input;
mod keys;
mod outputs;
mod record;
mod toml_file;

pub use document::Document;
pub use fence::{check_confined, confine_to};
pub use input::{Input, MAX_INPUT_BYTES, Origin, expand_folders, name_of, origins};
pub use keys::deserialize;
pub use outputs::{Outputs, Retention, check_file, check_folder, files_of_last_run, write_one};
pub use toml_file::TomlFile;
