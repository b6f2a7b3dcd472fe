//! Tables as people save them, read into named columns in known units.
//!
//! ```
//! use interpass_tables::{Column, Quantity, Table};
//!
//! let width = Column { quantity: Quantity::Millimetres, ..Column::plain("width_mm", "width breite") };
//! let table = Table::read(b"Trials of May\nNo;Width (cm)\n1;0,75\n2;n/a\n", &[&width])?;
//! assert_eq!(table.numbers(&width)?, Some(vec![Some(7.5), None]));
//! # Ok::<(), interpass_tables::Error>(())
//! ```
//!
//! - `grid` turns CSV or a workbook into rows of text, whatever the separator, encoding or line ending.
//! - [`Table`] finds the header under any title rows, and reads numbers with a decimal point or comma.
//! - [`log::Log`] adds what a data logger saves: dates and clock times, dropouts, spikes and the arc's signal.
//! - [`Stream`] reads point clouds and other tables too large to hold as cells.
//! - A [`Column`] describes what a caller wants: the names that it goes by, and its [`Quantity`]'s units.

#![deny(missing_docs)]

mod column;
mod grid;
pub mod log;
mod matrix;
mod number;
mod stream;
mod table;
mod units;

pub use column::Column;
pub use interpass_fault::Error;
pub use matrix::{MatrixRow, read_matrix};
pub use stream::{Stream, lines};
pub use table::Table;
pub use units::Quantity;
