//! A table of numbers with no names for its columns.

use crate::number;
use crate::{Error, grid};

/// A row's line, and its cells.
pub type MatrixRow = (u32, Vec<Option<f64>>);

/// Its rows, all as long as the longest. A cell that is empty, or says so, is `None`. Rows of
/// text before the first of numbers are left out.
pub fn read_matrix(bytes: &[u8]) -> Result<Vec<MatrixRow>, Error> {
    let grid = grid::read(bytes)?.into_iter().find(|grid| !grid.rows.is_empty());
    let grid = grid.ok_or_else(|| Error::whole("the table is empty"))?;
    let digits = |cell: &str| number::split(cell).filter(|(_, rest)| rest.is_empty()).map(|(digits, _)| digits);
    let is_text = |cell: &String| !number::is_missing(cell) && digits(cell).is_none();
    // A row that is nearly all numbers is data with a faulty cell, and no title.
    let is_title = |row: &&grid::Row| 4 * row.cells.iter().filter(|cell| is_text(cell)).count() >= row.cells.len();
    let rows = &grid.rows[grid.rows.iter().take_while(is_title).count()..];
    let decimal = number::usual_mark(rows.iter().flat_map(|row| &row.cells), grid.has_semicolons);
    let width = rows.iter().map(|row| row.cells.len()).max().ok_or_else(|| Error::whole("no row has only numbers"))?;
    if width.saturating_mul(rows.len()) > grid::MAX_CELLS {
        return Err(grid::too_large());
    }
    let values = |row: &grid::Row| {
        let value = |index: usize| {
            let Some(cell) = row.cells.get(index).filter(|cell| !number::is_missing(cell)) else { return Ok(None) };
            let parsed =
                digits(cell).map_or(Err("is not a number".to_owned()), |digits| number::parse(&digits, decimal));
            parsed.map(Some).map_err(|problem| Error::at(row.line, format!("{cell:.40?} {problem}")))
        };
        Ok((row.line, (0..width).map(value).collect::<Result<_, Error>>()?))
    };
    rows.iter().map(values).collect()
}
