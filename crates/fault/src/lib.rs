//! Errors and warnings as data.
//!
//! A reader returns an [`Error`], and [`within`] a [`BadValue`]. Either becomes a [`Diagnostic`], which has a [`Kind`]
//! and a location. Its message names a request's option as `` `width_mm=` ``, and each front end respells that.
//!
//! ```
//! use interpass_fault::{Diagnostic, Kind, within};
//!
//! let refusal = Diagnostic::from(within("width_mm=", 700.0, 0.5..=100.0).unwrap_err());
//! assert_eq!((refusal.kind, refusal.key.as_deref()), (Kind::BadValue, Some("width_mm")));
//!
//! let as_label = |key: &str| (key == "width_mm").then(|| "Width".to_owned());
//! assert_eq!(refusal.error_text(&as_label), "Width is 700, but must be from 0.5 to 100 mm");
//! ```

#![deny(missing_docs)]

mod diagnostic;
mod range;
mod words;

pub use diagnostic::{AS_KEYS, Diagnostic, Kind, Spelling};
pub use range::{BadValue, require, within};
pub use words::{duration, place, starts_as_formula};

/// Why an input was refused. The caller knows the file's name and adds it.
#[derive(Debug, thiserror::Error, PartialEq)]
#[error("{message}")]
pub struct Error {
    /// The line or the spreadsheet row, from 1.
    pub line: Option<u32>,
    /// The cause, without the file and the line.
    pub message: String,
}

impl Error {
    /// About the input as a whole.
    pub fn whole(message: impl Into<String>) -> Self {
        Self { line: None, message: message.into() }
    }

    /// About one line.
    pub fn at(line: u32, message: impl Into<String>) -> Self {
        Self { line: Some(line), message: message.into() }
    }
}
