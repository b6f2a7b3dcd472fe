//! A log that is still being written.

use super::Log;
use crate::Error;

const MOST_TITLE_ROWS: u32 = 200;
/// A longer step is believed only if the next row bears it out, as one wild time would put all later rows in the past.
const LONGEST_STEP_S: f64 = 120.0;

/// Reads a text log line by line. Each row is read under the file's head and the row before it, and so by the rules
/// of a whole log.
#[derive(Debug, Default)]
pub struct Tail {
    /// All lines until the header is known, and then those above the first row.
    head: Vec<u8>,
    /// The last good row, and its time.
    last: Option<(Vec<u8>, f64)>,
    lines: u32,
    /// Whether the last row was refused for its jump in time.
    has_jumped: bool,
}

impl Tail {
    /// Whether the header has been found. Until then, an error is of the whole file.
    pub fn has_header(&self) -> bool {
        self.last.is_some()
    }

    /// Takes a line with its ending, and shows `reader` a short log that has it. Gives the new rows of that, each with
    /// its time as the whole file would count it. A row that either refuses changes nothing.
    pub fn push(
        &mut self,
        line: &[u8],
        reader: impl FnOnce(&Log) -> Result<(), Error>,
    ) -> Result<Vec<(usize, f64)>, Error> {
        self.lines += 1;
        let Some((last, last_s)) = &self.last else { return self.find_header(line, reader) };
        if !line.iter().any(u8::is_ascii_digit) || line == last || self.head.ends_with(line) {
            return Ok(Vec::new());
        }
        let here = |error: Error| Error::at(self.lines, error.message);
        let log = Log::read(&[&self.head[..], last, line].concat()).map_err(here)?;
        let stamps: Vec<&str> = log.table.cells_at(log.time_column).map(|(_, cell)| cell).collect();
        let (&[before_s, own_s], [before, own]) = (&log.times_s[..], &stamps[..]) else {
            return Err(Error::at(self.lines, "this is no row of the table"));
        };
        // Rows that share a clock time would be spread over it.
        let passed_s = if before == own { 0.0 } else { own_s - before_s };
        if passed_s > LONGEST_STEP_S && !std::mem::replace(&mut self.has_jumped, true) {
            return Err(Error::at(self.lines, "the time jumps here"));
        }
        reader(&log).map_err(here)?;
        let time_s = ((last_s + passed_s) * 1e6).round() / 1e6;
        (self.last, self.has_jumped) = (Some((line.to_owned(), time_s)), false);
        Ok(vec![(1, time_s)])
    }

    fn find_header(
        &mut self,
        line: &[u8],
        reader: impl FnOnce(&Log) -> Result<(), Error>,
    ) -> Result<Vec<(usize, f64)>, Error> {
        self.head.extend(line);
        let log = match Log::read(&self.head) {
            Ok(log) if log.table.lines().last() == Some(self.lines) => log,
            Err(error) if self.lines > MOST_TITLE_ROWS => return Err(error),
            _ => return Ok(Vec::new()),
        };
        reader(&log)?;
        let titles = self.head.split_inclusive(|byte| *byte == b'\n').take(log.table.rows[0].line as usize - 1);
        self.head.truncate(titles.map(<[u8]>::len).sum());
        self.last = Some((line.to_owned(), log.span_s()[1] - log.zero_s()));
        Ok(log.times_s.iter().map(|time_s| time_s - log.zero_s()).enumerate().collect())
    }
}
