//! The tables that grow with the build. They wait in temporary files until they are saved.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, BufWriter, Seek, Write};
use std::sync::{Mutex, PoisonError};

use interpass_thermal::Job;
use interpass_twin::{Estimate, Status};

/// How far ahead of the readings `forecast.csv` is.
pub const FORECAST_S: f64 = 60.0;
const STATUS: [&str; 12] = [
    "time_s",
    "phase",
    "bead",
    "layer",
    "may_weld",
    "wait_s",
    "left_s",
    "efficiency",
    "convection_w_m2k",
    "emissivity",
    "underside_w_m2k",
    "jet_w_m2k",
];

pub type Probes = Vec<Option<Estimate>>;

/// The tables of the probes, their intervals, the forecast and the status.
#[derive(Debug)]
pub struct Tables {
    files: Mutex<[BufWriter<File>; 4]>,
    sample_s: f64,
    /// The next row of the probes, counted in samples from time 0.
    next: i64,
    /// The forecasts from that row on.
    pub ahead: VecDeque<(f64, Probes)>,
}

fn write_row(out: &mut impl Write, time_s: f64, values: impl Iterator<Item = Option<f64>>) -> io::Result<()> {
    write!(out, "{time_s}")?;
    for value in values {
        out.write_all(b",")?;
        value.iter().try_for_each(|own| write!(out, "{own:.3}"))?;
    }
    writeln!(out)
}

impl Tables {
    /// Its rows begin at `start_s`, but have none at time 0, as those of a simulation have not.
    pub fn new(job: &Job, start_s: f64) -> io::Result<Self> {
        let names = || std::iter::once("time_s").chain(job.probes.iter().map(|probe| probe.name.as_str())).collect();
        let spool = |header: Vec<&str>| {
            let mut table = csv::Writer::from_writer(tempfile::tempfile()?);
            table.write_record(header)?;
            table.into_inner().map(BufWriter::new).map_err(|error| error.into_error())
        };
        let files = Mutex::new([spool(names())?, spool(names())?, spool(names())?, spool(STATUS.into())?]);
        Ok(Self {
            files,
            sample_s: job.sample_s,
            next: (start_s / job.sample_s - 1e-9).ceil() as i64 + i64::from(start_s == 0.0),
            ahead: VecDeque::new(),
        })
    }

    fn files(&mut self) -> &mut [BufWriter<File>; 4] {
        self.files.get_mut().unwrap_or_else(PoisonError::into_inner)
    }

    fn time_s(&self, row: i64) -> f64 {
        (row as f64 * self.sample_s * 1e6).round() / 1e6
    }

    pub fn next_s(&self) -> f64 {
        self.time_s(self.next)
    }

    pub fn next_forecast_s(&self) -> f64 {
        self.time_s(self.next + self.ahead.len() as i64)
    }

    /// The row's forecast must have been made.
    pub fn write_next(&mut self, probes: &Probes) -> io::Result<()> {
        let (time_s, forecast) = self.ahead.pop_front().expect("a forecast comes a minute before its row");
        let [values, intervals, forecasts, _] = self.files();
        write_row(values, time_s, probes.iter().map(|own| Some(own.as_ref()?.value)))?;
        write_row(intervals, time_s, probes.iter().map(|own| Some(own.as_ref()?.within)))?;
        write_row(forecasts, time_s, forecast.iter().map(|own| Some(own.as_ref()?.value)))?;
        self.next += 1;
        Ok(())
    }

    pub fn write_status(&mut self, status: &Status, conditions: [Estimate; 5]) -> io::Result<()> {
        let tenths = |own_s: f64| (own_s * 10.0).round() / 10.0;
        let Status { time_s, phase, bead, layer, wait_s, left_s, hold, .. } = *status;
        let row = (time_s, phase, bead, layer, u8::from(hold.is_none()), wait_s.map(tenths), tenths(left_s));
        let mut table = csv::WriterBuilder::new().buffer_capacity(256).from_writer(Vec::new());
        table.serialize((row, conditions.map(|own| (own.value * 1e3).round() / 1e3)))?;
        self.files()[3].write_all(&table.into_inner().map_err(|error| error.into_error())?)
    }

    pub fn copy(&self, table: usize, out: &mut dyn Write) -> io::Result<()> {
        let file = &mut self.files.lock().unwrap_or_else(PoisonError::into_inner)[table];
        file.rewind()?;
        io::copy(file.get_mut(), out).map(drop)
    }
}
