//! What the readers of text agree on.

pub use interpass_tables::lines;

/// A row with more numbers than a point with its colour and normal is a profile.
pub const MAX_POINT_COLUMNS: usize = 15;

/// Whether a row starts with `#`, other than as a spreadsheet's error such as `#DIV/0!` does.
pub fn is_comment(row: &str) -> bool {
    row.starts_with('#') && !["#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NUM!"].iter().any(|error| row.starts_with(error))
}
