//! A data logger's file: times, temperatures, and perhaps the arc's signal.
//!
//! `names` knows the usual columns. `layout` finds the header and the time column,
//! with `labview` for that program's files. `times` reads that column,
//! by way of `clock` and `calendar`. [`readings`] tells a thermocouple's faults from its temperatures.
//! A [`Tail`] reads a log that is still being written.

mod calendar;
mod clock;
mod labview;
mod layout;
mod names;
pub mod readings;
mod tail;
mod times;

pub use self::names::{ARC_ON, CURRENT, POSITION, VOLTAGE};
use self::names::{TIME, without_unit};
pub use self::tail::Tail;
use crate::units::words;
use crate::{Column, Error, Table, number};

/// What loggers write for a thermocouple that is open.
const DROPOUTS: [&str; 9] = ["", "open", "ol", "over", "overflow", "err", "error", "burnout", "inf"];
/// Words in the name of a column that is no temperature.
const OTHER_SIGNALS: [&str; 7] = ["voltage", "current", "position", "speed", "wfs", "power", "date"];
/// Whole names of columns that count rows or hold remarks.
const BOOKKEEPING: &str = "no number index row sample scan sweep ms layer remark remarks comment comments note notes";
/// A log that starts later than this has a clock of its own.
const LATEST_START_S: f64 = 3600.0;
/// With less than this, no arc burns.
const LEAST_CURRENT_A: f64 = 10.0;
/// A current that does not change for this long is the last value, held.
const HELD_S: f64 = 3.0;

/// A table with a time for each row.
pub struct Log {
    table: Table,
    time_column: usize,
    /// Each row's time, which never falls. Clock times count from the first row, and numbers keep their own zero.
    pub times_s: Vec<f64>,
    /// The lines of rows that are left out, as their time is missing.
    pub untimed_lines: Vec<u32>,
}

/// `T` and `Ts` may name a time or a temperature.
fn is_named_t(header: &str) -> bool {
    words(header).first().is_some_and(|word| word == "t" || word == "ts")
}

/// The number in a cell that holds a temperature.
fn digits_of(cell: &str) -> Option<String> {
    number::split(cell).filter(|(_, rest)| rest.is_empty() || *rest == "°C").map(|(digits, _)| digits)
}

/// A signal whose empty cells repeat the last value.
pub fn held(signal: Vec<Option<bool>>) -> Vec<bool> {
    let repeat = |was_on: &mut bool, is_on: Option<bool>| {
        *was_on = is_on.unwrap_or(*was_on);
        Some(*was_on)
    };
    signal.into_iter().scan(false, repeat).collect()
}

fn switch(cell: &str) -> Option<bool> {
    let is_any = |words: [&str; 3]| words.iter().any(|word| cell.eq_ignore_ascii_case(word));
    (is_any(["true", "on", "yes"]) || is_any(["false", "off", "no"])).then(|| is_any(["true", "on", "yes"]))
}

fn is_dropout(cell: &str) -> bool {
    number::is_missing(cell) || DROPOUTS.contains(&words(cell).concat().as_str())
}

impl Log {
    /// Reads text, a workbook or a LabVIEW file. It needs a time column, and at least two rows.
    pub fn read(bytes: &[u8]) -> Result<Self, Error> {
        let mut table = layout::table(bytes)?;
        let time_column = layout::time_column(&table)?;
        let untimed =
            table.rows.extract_if(.., |row| row.cells.get(time_column).is_none_or(|cell| number::is_missing(cell)));
        let untimed_lines = untimed.map(|row| row.line).collect();
        let times_s = times::seconds(&table, time_column)?;
        if times_s.len() < 2 {
            return Err(Error::whole("the table needs rows at several times"));
        }
        Ok(Self { table, time_column, times_s, untimed_lines })
    }

    /// Every column's header, the time's included. Columns are known by their index in this list.
    pub fn names(&self) -> &[String] {
        self.table.header()
    }

    /// The first and the last time.
    pub fn span_s(&self) -> [f64; 2] {
        [self.times_s[0], self.times_s[self.times_s.len() - 1]]
    }

    /// The time to count from. That is 0, unless the times are far from it, as a computer's clock is.
    pub fn zero_s(&self) -> f64 {
        if self.times_s[0].abs() > LATEST_START_S { self.times_s[0] } else { 0.0 }
    }

    /// The mean time from one row to the next.
    pub fn step_s(&self) -> f64 {
        let [first_s, last_s] = self.span_s();
        (last_s - first_s) / (self.times_s.len() - 1) as f64
    }

    /// The column of a name, whatever its letter case, punctuation and unit.
    pub fn column(&self, name: &str) -> Result<Option<usize>, Error> {
        let plain = |name: &str| without_unit(name).0.concat();
        let alike: Vec<usize> = (0..self.names().len())
            .filter(|&index| {
                index != self.time_column && [plain(name), plain(name) + "c"].contains(&plain(&self.names()[index]))
            })
            .collect();
        let same: Vec<usize> = alike.iter().copied().filter(|&index| self.names()[index] == name).collect();
        match (&same[..], &alike[..]) {
            ([index], _) | (_, [index]) => Ok(Some(*index)),
            (_, []) => Ok(None),
            _ => {
                Err(Error::at(self.table.header_line, format!("several columns could be {name:?}; rename all but one")))
            }
        }
    }

    /// The error for a missing column, which lists those that the log has.
    pub fn lacks(&self, what: &str) -> Error {
        Error::at(
            self.table.header_line,
            format!("there is no column {what}; the header is: {:.400}", self.names().join(" | ")),
        )
    }

    /// The columns that may be temperatures: all that hold mostly numbers, and are not named as something else.
    pub fn temperature_columns(&self) -> Vec<usize> {
        let is_other = |name: &String| {
            let words = words(name);
            name.is_empty()
                || [ARC_ON, TIME].iter().any(|column| column.match_header(name).is_some()) && !is_named_t(name)
                || words.iter().any(|word| OTHER_SIGNALS.contains(&word.as_str()))
                || BOOKKEEPING.split(' ').any(|known| known == words.concat())
        };
        let is_text = |index: usize| {
            // A sample of the filled cells is enough, and keeps a long log quick.
            let filled = self.table.cells_at(index).map(|(_, cell)| cell).filter(|cell| !cell.is_empty());
            let (numbers, others): (Vec<_>, Vec<_>) = filled.take(200).partition(|cell| digits_of(cell).is_some());
            others.into_iter().filter(|cell| !is_dropout(cell)).count() > numbers.len()
        };
        (0..self.names().len())
            .filter(|&index| index != self.time_column && !is_other(&self.names()[index]) && !is_text(index))
            .collect()
    }

    /// A column's numbers as they are written, with `None` for an empty cell or a word for a dropout.
    /// A switch's "on" and "off" are 1 and 0.
    pub fn raw_numbers(&self, index: usize, may_be_switch: bool) -> Result<Vec<Option<f64>>, Error> {
        let header = &self.names()[index];
        let value = |(line, cell): (u32, &str)| {
            let fault = |problem: &str| Error::at(line, format!("{cell:.40?} in the column {header:?} {problem}"));
            match (digits_of(cell), switch(cell).filter(|_| may_be_switch)) {
                (Some(digits), _) => {
                    number::parse(&digits, self.table.decimal).map(Some).map_err(|problem| fault(&problem))
                }
                (None, _) if is_dropout(cell) => Ok(None),
                (None, is_on) => is_on.map(|is_on| Some(f64::from(is_on))).ok_or_else(|| fault("is not a number")),
            }
        };
        self.table.cells_at(index).map(value).collect()
    }

    /// A column in °C, with `None` for a dropout: an empty cell, a word for it, a marker such as -9999, or an exact 0.
    pub fn temperatures_c(&self, index: usize) -> Result<Vec<Option<f64>>, Error> {
        let convert = without_unit(&self.names()[index]).1;
        let believed =
            |value: f64| Some(convert(value)).filter(|value_c| value != 0.0 && (-90.0..9000.0).contains(value_c));
        Ok(self.raw_numbers(index, false)?.into_iter().map(|value| believed(value?)).collect())
    }

    /// As [`Table::numbers`].
    pub fn numbers(&self, column: &Column) -> Result<Option<Vec<Option<f64>>>, Error> {
        self.table.numbers(column)
    }

    /// The welder's own signal in each row, if the log has it.
    pub fn arc_signal(&self) -> Result<Option<Vec<Option<bool>>>, Error> {
        let Some(cells) = self.table.texts(&ARC_ON)? else { return Ok(None) };
        let state = |(cell, line): (&str, u32)| {
            let by_number = || Some(cell.replace(',', ".").replace("+ ", "").parse::<f64>().ok()? > 0.5);
            let read = || {
                switch(cell)
                    .or_else(by_number)
                    .ok_or_else(|| Error::at(line, format!("{cell:.40?} is neither on nor off")))
            };
            (!number::is_missing(cell)).then(read).transpose()
        };
        cells.into_iter().zip(self.table.lines()).map(state).collect::<Result<_, _>>().map(Some)
    }

    /// Whether the arc burns in each row: by its own signal, or else by a current that is high and still changes.
    /// `None` if the log has neither column.
    pub fn arc(&self) -> Result<Option<Vec<bool>>, Error> {
        if let Some(signal) = self.arc_signal()? {
            return Ok(Some(held(signal)));
        }
        let Some(mut currents) = self.table.numbers(&CURRENT)? else { return Ok(None) };
        (1..currents.len()).for_each(|row| currents[row] = currents[row].or(currents[row - 1]));
        let is_high = |current: &Option<f64>| current.is_some_and(|current| current > LEAST_CURRENT_A);
        // A set value is as steady as a held one, but falls to 0 between welds.
        let is_measured =
            currents.windows(2).filter(|pair| pair[0] != pair[1] && pair.iter().all(is_high)).count() > 20;
        let mut burning = Vec::with_capacity(currents.len());
        for run in currents.chunk_by(|a, b| a == b) {
            let is_held = is_measured
                && run.len() > 4
                && self.times_s[burning.len() + run.len() - 1] - self.times_s[burning.len()] > HELD_S;
            let is_first = burning.is_empty();
            burning.extend((0..run.len()).map(|rank| is_high(&run[0]) && (!is_held || rank == 0 && !is_first)));
        }
        Ok(Some(burning))
    }

    /// The mean of voltage times current over some rows, if it has both.
    pub fn mean_power_w(&self, rows: &[bool]) -> Result<Option<f64>, Error> {
        let (volts, amps) = (self.table.numbers_or_empty(&VOLTAGE)?, self.table.numbers_or_empty(&CURRENT)?);
        let watts: Vec<f64> =
            (0..rows.len()).filter(|&row| rows[row]).filter_map(|row| Some(volts[row]? * amps[row]?)).collect();
        Ok((!watts.is_empty()).then(|| watts.iter().sum::<f64>() / watts.len() as f64))
    }
}
