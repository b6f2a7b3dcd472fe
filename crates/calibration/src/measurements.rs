//! What a log says about a job: its probes' temperatures, and when the arc burned.

use interpass_fault::{Diagnostic, Kind};
use interpass_tables::Error;
use interpass_tables::log::Log;
use interpass_tables::log::readings::{Reading, Screened};
use interpass_thermal::Job;
use interpass_toolpath::ArcLog;

const LEAST_READINGS: usize = 10;

/// A column of the log, with the probe of its name.
#[derive(Debug, Clone, Default)]
pub struct Channel {
    pub probe: usize,
    /// On the log's clock, without faults, and without molten metal, which the solver has only roughly.
    pub readings: Vec<Reading>,
    /// Those after the thermocouple came off.
    pub detached: Vec<Reading>,
    pub spikes_s: Vec<f64>,
    /// The first and last time of each stretch of erratic readings, and the start of one that lasts to the end.
    pub erratic_s: Vec<[f64; 2]>,
    pub erratic_from_s: Option<f64>,
}

impl Channel {
    pub fn came_off_s(&self) -> Option<f64> {
        self.detached.first().map(|reading| reading.0).or(self.erratic_from_s)
    }
}

#[derive(Debug)]
pub struct Measurements {
    pub channels: Vec<Channel>,
    pub span_s: [f64; 2],
    pub step_s: f64,
    /// Rows are missing for long enough to hide a weld.
    pub has_hole: bool,
    pub arc: Option<ArcLog>,
    pub power_w: Option<f64>,
    /// Columns that may be temperatures, and that no probe is named after.
    pub unused: Vec<String>,
    pub warnings: Vec<Diagnostic>,
}

impl Measurements {
    pub fn read(bytes: &[u8], job: &Job) -> Result<Self, Error> {
        let log = Log::read(bytes)?;
        let [first_s, last_s] = log.span_s();
        let zero_s = log.zero_s();
        let times_s: Vec<f64> = log.times_s.iter().map(|time_s| time_s - zero_s).collect();
        let (mut channels, mut unused, mut warnings) = (Vec::new(), log.temperature_columns(), Vec::new());
        for (probe, name) in job.probes.iter().map(|probe| &probe.name).enumerate() {
            let Some(column) = log.column(name)? else { continue };
            unused.retain(|other| *other != column);
            let readings = times_s.iter().zip(log.temperatures_c(column)?);
            let readings: Vec<_> = readings
                .filter_map(|(time_s, value_c)| {
                    Some((*time_s, value_c.filter(|value_c| *value_c < job.material.solidus_c)?))
                })
                .collect();
            let Screened { readings, spikes_s, frozen_s } = Screened::of(readings);
            warnings.extend(frozen_s.first().map(|[from_s, to_s]| {
                let more = if frozen_s.len() > 1 { " and again later" } else { "" };
                faulty(format!(
                    "{name:?} repeats one value from {from_s:.0} to {to_s:.0} s{more}, and is left out there"
                ))
            }));
            if readings.len() < LEAST_READINGS || readings.iter().all(|reading| reading.1 == readings[0].1) {
                warnings.push(faulty(format!(
                    "{name:?} is left out, as it has under {LEAST_READINGS} readings or never changes"
                )));
            } else {
                channels.push(Channel { probe, readings, spikes_s, ..Channel::default() });
            }
        }
        if channels.is_empty() {
            let names: Vec<&str> = job.probes.iter().map(|probe| probe.name.as_str()).collect();
            return Err(log.lacks(&format!("of readings named after a probe of the job ({:.200})", names.join(", "))));
        }
        warnings.extend(log.untimed_lines.first().map(|line| {
            let count = log.untimed_lines.len();
            Diagnostic::new(
                Kind::LeftOut,
                format!("rows without a time are left out: {count} in all, from line {line}"),
            )
        }));
        let (is_on, span_s, step_s) = (log.arc()?, [first_s - zero_s, last_s - zero_s], log.step_s());
        Ok(Self {
            channels,
            span_s,
            step_s,
            has_hole: times_s.array_windows().any(|&[before, after]| after - before > 2.0 + 3.0 * step_s),
            arc: is_on.as_ref().and_then(|is_on| ArcLog::new(&times_s, is_on, span_s, step_s)),
            power_w: is_on.map(|is_on| log.mean_power_w(&is_on)).transpose()?.flatten(),
            unused: unused.into_iter().map(|column| log.names()[column].clone()).collect(),
            warnings,
        })
    }

    /// Each channel's readings in use, and its spikes.
    pub fn counts(&self) -> Vec<[usize; 2]> {
        self.channels.iter().map(|channel| [channel.readings.len(), channel.spikes_s.len()]).collect()
    }

    /// Warns of each channel's spikes, and of each thermocouple that came off.
    pub fn note_faults(&mut self, job: &Job) {
        let mut faults = Vec::new();
        for channel @ Channel { probe, readings, spikes_s, erratic_s, .. } in &self.channels {
            let name = &job.probes[*probe].name;
            faults.extend(spikes_s.iter().copied().reduce(f64::min).map(|first_s| match spikes_s.len() {
                1 => format!("{name:?} has a spike at {first_s:.1} s, which is left out"),
                count => format!("{name:?} has {count} spikes, which are left out; the first is at {first_s:.1} s"),
            }));
            faults.extend(erratic_s.iter().min_by(|a, b| a[0].total_cmp(&b[0])).map(|[from_s, to_s]| {
                let more = if erratic_s.len() > 1 { " and again later" } else { "" };
                format!("{name:?} loses contact from {from_s:.0} to {to_s:.0} s{more}, and is left out there")
            }));
            faults.extend(channel.came_off_s().map(|time_s| {
                if readings.is_empty() {
                    format!(
                        "{name:?} shows little of the heat, and is left out; it came off, or its probe is misplaced"
                    )
                } else {
                    format!("{name:?} seems to have come off at {time_s:.0} s, and is left out from then on")
                }
            }));
        }
        self.warnings.extend(faults.into_iter().map(faulty));
    }

    pub fn warn(&mut self, kind: Kind, message: impl std::fmt::Display) {
        self.warnings.push(Diagnostic::new(kind, message));
    }

    /// The mean of the first readings of the channels that have any by a time.
    pub fn starting_c(&self, by_s: f64) -> Option<f64> {
        let early = self
            .channels
            .iter()
            .flat_map(|channel| channel.readings.iter().take(30).filter(|reading| reading.0 <= by_s));
        let (sum, count) = early.fold((0.0, 0.0), |(sum, count), reading| (sum + reading.1, count + 1.0));
        (count > 0.0).then(|| sum / count)
    }
}

fn faulty(message: String) -> Diagnostic {
    Diagnostic::new(Kind::FaultyReading, message)
}

/// A run's histories, for the channels in their order.
pub struct Prediction {
    pub rows_c: Vec<Vec<f32>>,
    pub sample_s: f64,
    pub start_c: f64,
}

impl Prediction {
    /// NaN where the probe has no metal, and beyond the run.
    pub fn at(&self, channel: usize, time_s: f64) -> f64 {
        let (rows, place) = (&self.rows_c[channel], (time_s / self.sample_s).max(0.0));
        let first = if rows.first().is_some_and(|first| !first.is_nan()) { self.start_c } else { f64::NAN };
        let row = |row: usize| {
            row.checked_sub(1).map_or(first, |row| rows.get(row).map_or(f64::NAN, |value| f64::from(*value)))
        };
        let (before, after) = (row(place as usize), row(place.ceil() as usize));
        before + (after - before) * place.fract()
    }

    /// Predicted less measured. NaN where there is nothing to compare.
    pub fn residuals(&self, channels: &[Channel], offset_s: f64) -> Vec<Vec<f64>> {
        let of_channel = |(rank, channel): (usize, &Channel)| {
            channel.readings.iter().map(|(time_s, value_c)| self.at(rank, time_s - offset_s) - value_c).collect()
        };
        channels.iter().enumerate().map(of_channel).collect()
    }
}
