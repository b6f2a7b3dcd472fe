//! What a live run has seen, written as it comes. Resuming is replaying it.
//!
//! It is CSV under one line of title. An empty cell is a signal that did not come.

use std::fs::File;
use std::io::{self, BufRead, Seek, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use interpass_control::{Error, Result};
use interpass_fault::{Diagnostic, Kind};
use interpass_files::{Input, check_confined};
use interpass_toolpath::Toolpath;
use interpass_twin::{Reading, Thermometer};

use crate::channel::{Quantity, Row};

/// The record's name in the output folder.
pub const RECORD_FILE: &str = "record.csv";
const TITLE: &str = "Interpass record";
const FORMAT: u32 = 1;
const SIGNALS: [&str; 7] = ["time_s", "arc_on", "current_a", "voltage_v", "x_mm", "y_mm", "z_mm"];

/// Tells one path from another, whatever its waits.
fn fingerprint(path: &Toolpath) -> String {
    let mut crc = flate2::Crc::new();
    path.welds()
        .flat_map(|(step, _)| step.to.to_array())
        .for_each(|own| crc.update(&((own * 100.0).round() as i64).to_le_bytes()));
    format!("{:08x}", crc.sum())
}

fn unix_s() -> f64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs_f64()
}

/// A record that is being read.
pub struct Recorded<R> {
    path: PathBuf,
    fingerprint: String,
    /// The computer's clock at its time 0.
    started_s: f64,
    pub names: Vec<String>,
    rows: csv::Reader<R>,
}

/// Whether it is one as we wrote it. One that a spreadsheet has saved in its own way is read as any other log.
pub fn is_record(bytes: &[u8]) -> bool {
    let header = bytes.split(|byte| *byte == b'\n').nth(1).unwrap_or_default();
    bytes.starts_with(TITLE.as_bytes()) && header.starts_with(SIGNALS.join(",").as_bytes())
}

/// Without a last line that a kill has cut short.
pub fn whole_lines(bytes: &[u8]) -> &[u8] {
    &bytes[..bytes.iter().rposition(|byte| *byte == b'\n').map_or(0, |last| last + 1)]
}

impl<R: BufRead> Recorded<R> {
    pub fn open(mut text: R, path: &Path) -> Result<Self> {
        let bad = |message: String| Error::from(Diagnostic::new(Kind::BadFile, message).in_file(path).at_line(1));
        let mut title = String::new();
        text.read_line(&mut title).map_err(|error| bad(error.to_string()))?;
        let words: Vec<&str> = title
            .strip_prefix(TITLE)
            .unwrap_or_default()
            .trim_end_matches([',', '\r', '\n'])
            .split_whitespace()
            .collect();
        let ["format", format, "path", fingerprint, "started", started] = words[..] else {
            return Err(bad("this is no record of a twin".to_owned()));
        };
        let (Ok(..=FORMAT), Ok(started_s)) = (format.parse(), started.parse()) else {
            return Err(bad(format!("this record has format {format}, and this release reads up to {FORMAT}")));
        };
        let mut rows = csv::Reader::from_reader(text);
        let names = rows
            .headers()
            .map_err(|error| bad(error.to_string()))?
            .iter()
            .skip(SIGNALS.len())
            .map(str::to_owned)
            .collect();
        Ok(Self { path: path.to_owned(), fingerprint: fingerprint.to_owned(), started_s, names, rows })
    }

    /// With the columns that are named after these.
    pub fn readings(self, thermometers: &[Thermometer]) -> impl Iterator<Item = Result<Reading>> + use<R> {
        let Self { path, names, rows, .. } = self;
        let signals = Quantity::signals();
        let named =
            names.iter().map(|name| thermometers.iter().position(|own| own.name == *name).map(Quantity::Thermometer));
        let (quantities, count): (Vec<_>, _) = (signals.map(Some).chain(named).collect(), thermometers.len());
        (3..).zip(rows.into_deserialize()).map(move |(line, row)| {
            let problem = "this row of the record needs a time, and a number or nothing in each other column";
            let damaged = || Diagnostic::new(Kind::BadFile, problem).in_file(&path).at_line(line);
            let (time_s, values): (f64, Vec<Option<f64>>) = row.map_err(|_| damaged())?;
            let values = quantities.iter().zip(values).filter_map(|(quantity, value)| quantity.zip(value));
            Ok((time_s.abs() < 1e9).then(|| Row::of(time_s, count, values)).ok_or_else(damaged)?)
        })
    }
}

/// A record that is being written. No other twin can open it meanwhile.
pub struct Recorder {
    path: PathBuf,
    file: File,
    started_s: f64,
}

type Earlier = Recorded<io::Cursor<Vec<u8>>>;

impl Recorder {
    /// Also gives what it holds already, if it is resumed.
    pub fn open(
        folder: &Path,
        path: &Toolpath,
        thermometers: &[Thermometer],
        resumes: bool,
    ) -> Result<(Self, Option<Earlier>)> {
        let (own, names) = (folder.join(RECORD_FILE), || thermometers.iter().map(|own| own.name.as_str()));
        check_confined(&own)?;
        let unwritable = |source| Error::Write { path: own.clone(), source };
        let in_the_way = |problem: &str| Error::in_file(Kind::InTheWay, &own, problem);
        let opened =
            std::fs::create_dir_all(folder).and_then(|()| File::options().append(true).create(true).open(&own));
        let mut file = opened.map_err(unwritable)?;
        let mut bytes = Input::from(&own).bytes()?.into_owned();
        file.try_lock().map_err(|_| in_the_way("is being written by another twin"))?;
        if bytes.is_empty() {
            let started_s = unix_s();
            writeln!(file, "{TITLE} format {FORMAT} path {} started {started_s:.3}", fingerprint(path))
                .map_err(unwritable)?;
            let mut header = csv::Writer::from_writer(&file);
            header
                .write_record(SIGNALS.into_iter().chain(names()))
                .map_err(io::Error::from)
                .and_then(|()| header.flush())
                .map_err(unwritable)?;
            drop(header);
            return Ok((Self { path: own, file, started_s }, None));
        }
        if !resumes {
            return Err(in_the_way(
                "holds an earlier run. Give `resume=` to go on with the same part, or choose another `out=`",
            ));
        }
        bytes.truncate(whole_lines(&bytes).len());
        let (length, earlier) = (bytes.len() as u64, Recorded::open(io::Cursor::new(bytes), &own)?);
        if earlier.fingerprint != fingerprint(path) || !earlier.names.iter().eq(names()) {
            return Err(in_the_way("is of another path, or of other thermometers; choose another `out=`"));
        }
        file.set_len(length).and_then(|()| file.seek(io::SeekFrom::End(0))).map_err(unwritable)?;
        Ok((Self { path: own, file, started_s: earlier.started_s }, Some(earlier)))
    }

    /// The time on its clock.
    pub fn now_s(&self) -> f64 {
        unix_s() - self.started_s
    }

    /// Each row is one write, with every digit, so that a replay gives the same numbers.
    pub fn write(&mut self, reading: &Reading) -> Result<()> {
        let Reading { time_s, arc, current_a, voltage_v, position_mm, .. } = *reading;
        let signals = [Some(time_s), arc.map(f64::from), current_a, voltage_v].into_iter();
        let values = signals
            .chain([0, 1, 2].map(|axis| position_mm.map(|own| own[axis])))
            .chain(reading.temperatures_c.iter().copied());
        let cells: Vec<String> = values.map(|value| value.map_or_default(|own| own.to_string())).collect();
        self.file
            .write_all((cells.join(",") + "\n").as_bytes())
            .map_err(|source| Error::Write { path: self.path.clone(), source })
    }
}
