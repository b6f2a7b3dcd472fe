//! `probes.csv` and `layers.csv`.

use core::fmt::NumBuffer;
use std::io::{self, Write};

use interpass_thermal::Job;

use crate::LayerRow;

/// The histories of a job's probes.
#[derive(Debug, Clone)]
pub struct ProbeTable<'a> {
    /// It has the probes' names, and the time between rows.
    pub job: &'a Job,
    /// For each probe, a temperature in each row. It is NaN while the probe has no metal.
    pub columns_c: Vec<&'a [f32]>,
}

impl ProbeTable<'_> {
    /// The time of each row.
    pub fn times_s(&self) -> impl Iterator<Item = f64> + use<> {
        let (rows, sample_s) = (self.columns_c.first().map_or(0, |own| own.len()), self.job.sample_s);
        (1..=rows).map(move |row| (row as f64 * sample_s * 1e6).round() / 1e6)
    }

    /// The content of `probes.csv`.
    pub fn to_csv(&self) -> Vec<u8> {
        let mut csv = Vec::new();
        self.write(&mut csv).expect("a Vec accepts any bytes");
        csv
    }

    /// Writes `probes.csv`.
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut header = csv::Writer::from_writer(&mut *out);
        header
            .write_record(std::iter::once("time_s").chain(self.job.probes.iter().map(|probe| probe.name.as_str())))?;
        header.flush()?;
        drop(header);
        let (mut line, mut digits) = (Vec::new(), NumBuffer::new());
        for (row, time_s) in self.times_s().enumerate() {
            line.clear();
            write!(line, "{time_s}")?;
            for value in self.columns_c.iter().map(|column| column[row]) {
                line.push(b',');
                // Whole numbers are written many times as fast.
                match (1000.0 * f64::from(value)).round_ties_even() as i64 {
                    _ if value.is_nan() => {}
                    milli @ 1000.. => {
                        let (whole, decimals) = milli
                            .format_into(&mut digits)
                            .as_bytes()
                            .split_last_chunk::<3>()
                            .expect("it has four digits");
                        line.extend_from_slice(whole);
                        line.extend([b'.', decimals[0], decimals[1], decimals[2]]);
                    }
                    _ => write!(line, "{value:.3}")?,
                }
            }
            line.push(b'\n');
            out.write_all(&line)?;
        }
        Ok(())
    }
}

pub fn layers(rows: &[LayerRow], out: &mut dyn Write) -> io::Result<()> {
    let mut writer = csv::Writer::from_writer(out);
    rows.iter().try_for_each(|row| writer.serialize(row))?;
    writer.flush()
}
