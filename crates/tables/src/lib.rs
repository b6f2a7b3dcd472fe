//! Tables as people save them, read into named columns in known units. This is the only table reader.
//!
//! - `grid` turns CSV or a workbook into rows of text, whatever the separator, encoding or line ending.
//! - [`Table`] finds the header under any title rows, and reads numbers with a decimal point or comma.
//! - [`log::Log`] adds what a data logger saves: clock times, dropouts and the arc's signal.
//! - [`Stream`] reads point clouds and other tables too large to hold as cells.
//! - A [`Column`] describes what a caller wants: the names that it goes by, and its [`Quantity`]'s units.

mod column;
mod grid;
pub mod log;
mod number;
mod stream;
mod table;
mod units;

pub use column::Column;
pub use stream::Stream;
pub use table::Table;
pub use units::Quantity;

/// Why a table was refused. The caller knows the file's name and adds it.
#[derive(Debug, thiserror::Error, PartialEq)]
#[error("{message}")]
pub struct Error {
    /// The line or the spreadsheet row, from 1.
    pub line: Option<u32>,
    pub message: String,
}

impl Error {
    pub fn whole(message: impl Into<String>) -> Self {
        Self { line: None, message: message.into() }
    }

    pub fn at(line: u32, message: impl Into<String>) -> Self {
        Self { line: Some(line), message: message.into() }
    }
}
