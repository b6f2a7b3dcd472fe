//! Text tables of millions of numbers, read a row at a time and never held as cells.

use std::borrow::Cow;

use crate::grid::separator;
use crate::number::{self, is_missing};
use crate::units::words;

const MAX_TITLE_ROWS: usize = 200;

/// A text's lines, numbered from 1, whichever line ending it has.
pub fn lines(text: &str) -> impl Iterator<Item = (u32, &str)> {
    (1..).zip(text.lines().flat_map(|line| line.split('\r')))
}

/// A text table whose separator and header have been found, and whose rows are read on demand.
pub struct Stream<'a> {
    text: Cow<'a, str>,
    separator: Option<char>,
    /// The words of each cell of the last row before the numbers, in lower case.
    pub header: Vec<Vec<String>>,
    skipped_rows: usize,
}

impl<'a> Stream<'a> {
    /// Finds the separator, and passes over any title rows.
    pub fn new(bytes: &'a [u8]) -> Self {
        let text = encoding_rs::UTF_8.decode(bytes).0;
        let start = text[..text.floor_char_boundary(1 << 20)].replace('\r', "\n");
        // Where spaces part the numbers, any commas are decimal commas.
        let is_spaced = |line: &str| {
            line.split_whitespace().count() > 2 && line.split_whitespace().all(|word| Self::number(word).is_some())
        };
        let separator =
            separator(&start).filter(|&found| found != b',' || !start.lines().rev().skip(1).take(5).any(is_spaced));
        let mut stream = Self { text, separator: separator.map(char::from), header: Vec::new(), skipped_rows: 0 };
        let is_data = |row: &str| {
            let is_number = |word: &&str| fast_float2::parse::<f64, _>(word.replace(',', ".")).is_ok();
            let numbers = stream.cells(row).flat_map(str::split_whitespace).filter(is_number).count();
            let has_gaps = || {
                numbers > 0
                    && stream.cells(row).map(Self::number).collect::<Option<Vec<_>>>().is_some_and(|all| all.len() >= 3)
            };
            (numbers >= 3 || has_gaps()) && !row.starts_with(['#', '/'])
        };
        let named = |row: &str| -> Vec<Vec<String>> {
            stream.cells(row).map(words).filter(|name| !name.is_empty() || stream.separator.is_some()).collect()
        };
        let names_axes = |row: &str| {
            let has =
                |axis: &str| named(row).iter().position(|name| name.len() < 4 && name.iter().any(|word| word == axis));
            has("x").zip(has("z")).is_some_and(|(x, z)| x != z)
        };
        let mut titles: Vec<&str> =
            stream.rows().map(|row| row.1).take(MAX_TITLE_ROWS).take_while(|row| !is_data(row)).collect();
        // What follows the names of the axes is data, even if it is faulty, but for a row of units.
        let top = titles
            .iter()
            .rposition(|row| names_axes(row) && !row.starts_with(['#', '/']))
            .unwrap_or(titles.len().saturating_sub(1));
        let units = titles.get(top + 1).filter(|row| !row.contains(|c: char| c.is_numeric())).map(|row| named(row));
        titles.truncate(top + 1 + usize::from(units.is_some()));
        let mut header = titles.get(top).map(|row| named(row)).unwrap_or_default();
        header.iter_mut().zip(units.into_iter().flatten()).for_each(|(name, unit)| name.extend(unit));
        (stream.header, stream.skipped_rows) = (header, titles.len());
        stream
    }

    /// The length of the unit that a column's name ends in, such as 25.4 for `z (in)`.
    pub fn unit_mm(&self, column: usize) -> Option<f64> {
        crate::Quantity::Millimetres.factor(self.header[column].last()?)
    }

    /// The rows under the header that hold anything, each with its line.
    pub fn rows(&self) -> impl Iterator<Item = (u32, &str)> {
        lines(&self.text).filter(|line| line.1.bytes().any(|byte| byte.is_ascii_alphanumeric())).skip(self.skipped_rows)
    }

    /// Splits one of [`Stream::rows`] into cells, without their quotes and padding.
    pub fn cells<'r>(&self, row: &'r str) -> impl Iterator<Item = &'r str> + use<'r> {
        let (separator, mut is_quoted) = (self.separator, false);
        let cells = row.split(move |c: char| {
            is_quoted ^= c == '"';
            !is_quoted && separator.map_or(c.is_ascii_whitespace(), |separator| c == separator)
        });
        cells.filter(move |cell| separator.is_some() || !cell.is_empty()).map(|cell| cell.trim_matches([' ', '"']))
    }

    /// NaN for a cell that is empty or says so. A lone comma is a decimal one.
    pub fn number(cell: &str) -> Option<f64> {
        let is_pointed = || !cell.ends_with(',');
        fast_float2::parse(cell)
            .ok()
            .or_else(|| is_missing(cell).then_some(f64::NAN))
            .or_else(|| fast_float2::parse(cell.replace(',', ".")).ok().filter(|_| is_pointed()))
            .or_else(|| {
                number::split(cell)
                    .filter(|own| own.1.is_empty() && is_pointed() && !cell.contains(' '))
                    .and_then(|own| number::parse(&own.0, None).ok())
            })
    }
}
