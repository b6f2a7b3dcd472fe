//! A small table, held whole: finding its header, and reading its columns.

use crate::column::Unit;
use crate::grid::{self, Grid, Row};
use crate::number::{self, Decimal};
use crate::units::words;
use crate::{Column, Error, Quantity};

/// First cells of rows that sum a table up.
const FOOTERS: [&str; 8] = ["total", "totals", "sum", "mean", "average", "avg", "grandtotal", "subtotal"];

/// A header, and the rows under it.
#[derive(Debug, Clone)]
pub struct Table {
    header: Vec<String>,
    pub(crate) header_line: u32,
    pub(crate) rows: Vec<Row>,
    pub(crate) decimal: Option<Decimal>,
}

impl Table {
    /// Reads CSV-like text or a workbook. The header is the first row, in any sheet, that names the most of `wanted`.
    pub fn read(bytes: &[u8], wanted: &[&Column]) -> Result<Self, Error> {
        let score = |rows: &[Row]| {
            let header = header_of(rows).0;
            let named =
                wanted.iter().filter(|column| header.iter().any(|cell| column.match_header(cell).is_some())).count();
            (named, count_names(&header))
        };
        let (grid, first) = best_start(grid::read(bytes)?, score)?;
        Self::starting_at(grid, first)
    }

    /// The table whose header is the row `first`.
    pub(crate) fn starting_at(Grid { mut rows, has_semicolons }: Grid, first: usize) -> Result<Self, Error> {
        let (header, header_rows) = header_of(&rows[first..]);
        let top = rows[first].clone();
        rows.drain(..first + header_rows);
        rows.retain(|row| row.cells != top.cells && !is_remark(row, header.len()));
        let decimal = number::usual_mark(rows.iter().flat_map(|row| &row.cells), has_semicolons);
        if let Some(row) = rows
            .iter()
            .find(|row| row.cells.len() > header.len() && row.cells[header.len()..].iter().all(|cell| is_number(cell)))
        {
            let message = format!(
                "this row has {} values, but the header names {}. Do its numbers have decimal commas without quotes?",
                row.cells.len(),
                header.len()
            );
            return Err(Error::at(row.line, message));
        }
        Ok(Self { header, header_line: top.line, rows, decimal })
    }

    /// Each column's name as the file has it. Units from a row under the names are added in brackets.
    pub fn header(&self) -> &[String] {
        &self.header
    }

    /// Each row's line in the file.
    pub fn lines(&self) -> impl ExactSizeIterator<Item = u32> {
        self.rows.iter().map(|row| row.line)
    }

    pub(crate) fn find(&self, column: &Column) -> Result<Option<(usize, Unit)>, Error> {
        let mut fits: Vec<_> = self
            .header
            .iter()
            .enumerate()
            .filter_map(|(index, cell)| Some((column.match_header(cell)?, index)))
            .collect();
        fits.sort_by_key(|fit| fit.0.0);
        if let [((first, _), a), ((second, _), b), ..] = &fits[..]
            && first == second
        {
            let message = format!(
                "both {:?} and {:?} could be the {}; rename one",
                self.header[*a], self.header[*b], column.meaning
            );
            return Err(Error::at(self.header_line, message));
        }
        Ok(fits.into_iter().next().map(|((_, unit), index)| (index, unit)))
    }

    /// Fails with one message for all the columns that are missing or have no unit.
    pub fn require(&self, columns: &[&Column]) -> Result<(), Error> {
        let problem = |column: &&Column| match self.numbers(column) {
            Ok(Some(_)) => None,
            Ok(None) => Some(Ok(format!("no column gives the {}: name it `{}`", column.meaning, column.key))),
            Err(error) if error.line == Some(self.header_line) => Some(Ok(error.message)),
            Err(error) => Some(Err(error)),
        };
        let problems = columns.iter().filter_map(problem).collect::<Result<Vec<_>, _>>()?;
        if problems.is_empty() {
            return Ok(());
        }
        let found: Vec<&str> =
            self.header.iter().map(String::as_str).filter(|cell| !cell.is_empty()).take(30).collect();
        Err(Error::at(
            self.header_line,
            format!("{}\n  The header is: {:.400}", problems.join(";\n  "), found.join(" | ")),
        ))
    }

    /// A column's cells, if the table has it.
    pub fn texts(&self, column: &Column) -> Result<Option<Vec<&str>>, Error> {
        Ok(self
            .find(column)?
            .map(|(index, _)| self.rows.iter().map(|row| row.cells.get(index).map_or("", String::as_str)).collect()))
    }

    /// As [`Table::numbers`], where a column that the table lacks is all empty cells.
    pub fn numbers_or_empty(&self, column: &Column) -> Result<Vec<Option<f64>>, Error> {
        Ok(self.numbers(column)?.unwrap_or_else(|| vec![None; self.rows.len()]))
    }

    /// A column's values in its quantity's own unit, if the table has it. A cell that is empty, or says so, is `None`.
    pub fn numbers(&self, column: &Column) -> Result<Option<Vec<Option<f64>>>, Error> {
        self.find(column)?.map(|(index, unit)| self.numbers_in(index, &unit, column)).transpose()
    }

    /// The cells of the column at a place in the header, each with its line.
    pub(crate) fn cells_at(&self, index: usize) -> impl Iterator<Item = (u32, &str)> {
        self.rows.iter().map(move |row| (row.line, row.cells.get(index).map_or("", String::as_str)))
    }

    fn numbers_in(&self, index: usize, unit: &Unit, column: &Column) -> Result<Vec<Option<f64>>, Error> {
        let header = &self.header[index];
        let needs_unit = |problem: &str| {
            let message = format!(
                "the column {header:?} {problem}: name it `{}`, or add one of {} in brackets",
                column.key,
                column.quantity.examples()
            );
            Error::at(self.header_line, message)
        };
        let value = |row: &Row| {
            let Some(cell) = row.cells.get(index).filter(|cell| !number::is_missing(cell)) else { return Ok(None) };
            let fault = |problem: &str| Error::at(row.line, format!("{cell:.40?} in the column {header:?} {problem}"));
            let (digits, rest) = number::split(cell).ok_or_else(|| fault("is not a number"))?;
            let factor = match unit {
                _ if !rest.is_empty() => {
                    column.quantity.factor(&words(rest).concat()).ok_or_else(|| fault("is not a number"))?
                }
                Unit::Factor(factor) => *factor,
                Unit::Unstated if column.quantity.has_usual_unit() => 1.0,
                Unit::Unstated => return Err(needs_unit("has no unit")),
                Unit::Unknown(text) => return Err(needs_unit(&format!("has the unknown unit {text}"))),
            };
            let value = factor * number::parse(&digits, self.decimal).map_err(|problem| fault(&problem))?;
            if column.plausible.contains(&value) {
                return Ok(Some(value));
            }
            let unit = column.quantity.examples().split(',').next().unwrap_or_default();
            Err(fault(&format!(
                "is {value:.4} {unit}, which is implausible for the {}; check the column's unit",
                column.meaning
            )))
        };
        self.rows.iter().map(value).collect()
    }
}

/// The first sheet and row of the highest score, which is given the rows from there on.
pub(crate) fn best_start<S: Ord>(mut grids: Vec<Grid>, score: impl Fn(&[Row]) -> S) -> Result<(Grid, usize), Error> {
    let starts =
        grids.iter().enumerate().flat_map(|(sheet, grid)| (0..grid.rows.len().min(200)).map(move |row| (sheet, row)));
    let best = starts.min_by_key(|&(sheet, row)| std::cmp::Reverse(score(&grids[sheet].rows[row..])));
    let (sheet, first) = best.ok_or_else(|| Error::whole("the table is empty"))?;
    Ok((grids.swap_remove(sheet), first))
}

pub(crate) fn count_names(header: &[String]) -> usize {
    header.iter().filter(|cell| !cell.is_empty() && !is_number(cell)).count()
}

fn is_number(cell: &str) -> bool {
    number::split(cell).is_some_and(|(_, rest)| rest.is_empty())
}

/// The header that starts at the first of `rows`, and how many rows it takes: two if units stand under the names.
pub(crate) fn header_of(rows: &[Row]) -> (Vec<String>, usize) {
    use Quantity::*;
    let is_unit = |cell: &String| {
        let quantities = [Millimetres, SquareMillimetres, MillimetresPerSecond, Volts, Amperes, Watts, WattHours];
        let unit = words(cell).concat();
        ["s", "sec", "min", "h", "c", "degc", "f", "degf", "k"].contains(&unit.as_str())
            || ["-", "[-]", "(-)"].contains(&cell.as_str())
            || quantities.iter().any(|quantity| quantity.factor(&unit).is_some())
    };
    let Some(units) = rows.get(1).filter(|row| {
        row.cells.iter().any(is_unit) && !row.cells.iter().any(|cell| is_number(cell) || cell.contains(':'))
    }) else {
        return (rows[0].cells.clone(), 1);
    };
    let joined = |(index, name): (usize, &String)| match units.cells.get(index).filter(|unit| !words(unit).is_empty()) {
        Some(unit) => format!("{name} ({})", unit.trim_matches(['(', ')', '[', ']'])),
        None => name.clone(),
    };
    (rows[0].cells.iter().enumerate().map(joined).collect(), 2)
}

/// A comment, a note under the table, or a row of totals.
fn is_remark(row: &Row, columns: usize) -> bool {
    let mut filled = row.cells.iter().filter(|cell| !cell.is_empty());
    let first = filled.next().map_or("", String::as_str);
    let is_note =
        columns > 1 && !row.cells.iter().any(|cell| number::split(cell).is_some()) && 2 * filled.count() < columns - 1;
    is_note || first.starts_with("# ") || FOOTERS.contains(&words(first).concat().as_str())
}
