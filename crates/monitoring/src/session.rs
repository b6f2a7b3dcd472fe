//! A twin, with the tables and curves that it fills as the readings come.

use interpass_control::{Control, Error, Result};
use interpass_fault::{Diagnostic, Kind, duration};
use interpass_files::Origin;
use interpass_job::Job;
use interpass_thermal::{Resolution, Settings};
use interpass_twin::{Hold, Options, Phase, Reading, Status, Thermometer, Twin};

use crate::curves::{Curve, Curves, MOST_CURVES};
use crate::tables::{FORECAST_S, Tables};
use crate::wiring::{MOST_THERMOMETERS, Wiring};
use crate::{AsBuilt, Figures, TwinRequest, TwinSummary};

/// `status.csv` has a row at each change, and at least this often.
const STATUS_EVERY_S: f64 = 5.0;
/// The most rows that a table of probes may have, times its columns.
const MOST_VALUES: f64 = 5e8;
const MOST_DAYS: f64 = 90.0;

/// A build that is being followed.
pub struct Session {
    /// With every default filled in.
    pub job: Job,
    /// It has the temperature at any point.
    pub twin: Twin,
    limits_kj_mm: Option<[f64; 2]>,
    /// From the first reading on.
    tables: Option<Tables>,
    curves: Curves,
    first_s: f64,
    /// The last that was written.
    status: Option<Status>,
    last_arc_s: f64,
    is_power_measured: bool,
    /// The alarms that the user has been told of.
    told: usize,
    /// Whether to tell the user of each bead and alarm as it comes.
    pub(crate) narrates: bool,
    /// Without that, no leave to weld goes out.
    pub(crate) are_links_up: bool,
}

fn unwritable(source: std::io::Error) -> Error {
    Error::Write { path: std::env::temp_dir(), source }
}

impl Session {
    pub(crate) fn new(
        request: &TwinRequest,
        job: Job,
        wiring: &Wiring,
        mut thermometers: Vec<Thermometer>,
    ) -> Result<Self> {
        if thermometers.len() > MOST_THERMOMETERS {
            let message = format!(
                "there are {} thermometers, counting the probes that a table may have a column for, and the twin reads \
                 at most {MOST_THERMOMETERS}. Remove some probes from the job",
                thermometers.len()
            );
            return Err(Error::new(Kind::TooLarge, message));
        }
        for name in &request.ignore {
            let Some(own) = thermometers.iter_mut().find(|own| own.name.to_lowercase() == name.to_lowercase()) else {
                let names: Vec<_> = thermometers.iter().map(|own| own.name.as_str()).collect();
                let message = format!("{name:?} cannot be ignored; the thermometers are {:.400}", names.join(", "));
                return Err(Error::of_option(Kind::BadValue, "ignore", message));
            };
            own.is_used = false;
        }
        let settings = Settings {
            resolution: Resolution { accuracy: request.accuracy.unwrap_or(job.accuracy), ..Resolution::default() },
            interpass_limit_c: job.interpass_limit_c,
            rule: job.interpass_rule,
            ..Settings::default()
        };
        let members = request.members.unwrap_or(Options::default().members);
        let options = Options { members, seed: request.seed, stale_s: wiring.stale_s, is_obeyed: wiring.has_signal };
        let named = |name: &String| (name.clone(), Curve::default());
        let curves = Curves {
            probes: job.thermal.probes.iter().take(MOST_CURVES).map(|own| named(&own.name)).collect(),
            thermometers: thermometers.iter().take(MOST_CURVES).map(|own| named(&own.name)).collect(),
            ..Curves::default()
        };
        Ok(Self {
            twin: Twin::new(job.thermal.clone(), settings, thermometers, options)
                .map_err(|error| job.located(error))?,
            job,
            limits_kj_mm: request.heat_input_kj_mm,
            tables: None,
            curves,
            first_s: 0.0,
            status: None,
            last_arc_s: 0.0,
            is_power_measured: false,
            told: 0,
            narrates: false,
            are_links_up: true,
        })
    }

    /// Refuses a time that would take the tables past their size.
    pub(crate) fn check_span(&self, span_s: f64) -> Result<()> {
        let thermal = &self.job.thermal;
        if span_s > MOST_DAYS * 86_400.0 || span_s / thermal.sample_s * (thermal.probes.len() + 1) as f64 > MOST_VALUES
        {
            let problem =
                "the limits are 90 days, and 500 million values of probes. Check the times, or raise `sample_s`";
            return Err(Error::new(Kind::TooLarge, format!("the readings span {}; {problem}", duration(span_s))));
        }
        Ok(())
    }

    /// Writes the rows up to a time, with what the twin knows now.
    fn write_rows(&mut self, until_s: f64, control: &Control) -> Result<()> {
        let Some(tables) = &mut self.tables else { return Ok(()) };
        loop {
            let (row_s, forecast_s) = (tables.next_s(), tables.next_forecast_s());
            let is_forecast = forecast_s - FORECAST_S <= row_s.min(until_s);
            if !is_forecast && row_s > until_s {
                return Ok(());
            }
            control.check()?;
            let probes = self
                .twin
                .probes_at(if is_forecast { forecast_s } else { row_s })
                .map_err(|error| self.job.located(error))?;
            if is_forecast {
                tables.ahead.push_back((forecast_s, probes));
                continue;
            }
            tables.write_next(&probes).map_err(unwritable)?;
            let known = self.curves.probes.iter_mut().zip(probes).filter_map(|((_, curve), own)| Some((curve, own?)));
            known.for_each(|(curve, own)| curve.push(row_s, own.value));
        }
    }

    /// The twin's answer to it is ready when `answered` is called. The rows that it completes come after that.
    pub(crate) fn take(
        &mut self,
        reading: Reading,
        control: &Control,
        answered: impl FnOnce(&Status),
    ) -> Result<Status> {
        let time_s = reading.time_s;
        if self.tables.is_none() {
            (self.tables, self.first_s) = (Some(Tables::new(&self.job.thermal, time_s).map_err(unwritable)?), time_s);
        }
        self.check_span(time_s - self.first_s)?;
        self.write_rows(time_s - 1e-7, control)?;
        self.is_power_measured |=
            reading.current_a.zip(reading.voltage_v).is_some_and(|(amperes, volts)| amperes * volts > 0.0);
        let read = self.curves.thermometers.iter_mut().zip(&reading.temperatures_c);
        read.filter_map(|((_, curve), own_c)| Some((curve, (*own_c)?)))
            .for_each(|(curve, own_c)| curve.push(time_s, own_c));
        self.twin.read(reading).map_err(|error| self.job.located(error))?;
        let status = self.status();
        answered(&status);
        self.write_rows(time_s, control)?;
        self.note(status, control)?;
        Ok(status)
    }

    fn note(&mut self, status: Status, control: &Control) -> Result<()> {
        let state = |own: &Status| (own.phase, own.bead, own.hold.filter(|_| own.phase != Phase::NotStarted));
        let has_changed = self.status.is_none_or(|last| state(&last) != state(&status));
        if status.phase == Phase::Welding || self.status.is_some_and(|last| last.phase == Phase::Welding) {
            self.last_arc_s = status.time_s;
        }
        let told = std::mem::replace(&mut self.told, self.twin.alarms().last().map_or(0, |last| last.number + 1));
        if self.narrates {
            let alarms =
                self.twin.alarms().iter().filter(|own| own.number >= told).map(|own| format!("Alarm: {}", own.message));
            let lines =
                alarms.chain(has_changed.then(|| format!("{}. {} left", headline(&status), duration(status.left_s))));
            lines.for_each(|line| control.notify(&format!("{:8.1} s  {line}", status.time_s)));
        }
        if let Some(tables) = self.tables.as_mut()
            && (has_changed || self.status.is_some_and(|last| status.time_s >= last.time_s + STATUS_EVERY_S))
        {
            let conditions = self.twin.conditions();
            tables.write_status(&status, conditions).map_err(unwritable)?;
            self.curves
                .conditions
                .iter_mut()
                .zip(conditions)
                .for_each(|(curve, own)| curve.push(status.time_s, own.value));
            self.status = Some(status);
        }
        Ok(())
    }

    /// The twin's, with the links taken into account.
    pub fn status(&self) -> Status {
        let status = self.twin.status();
        Status { hold: status.hold.or((!self.are_links_up).then_some(Hold::Link)), ..status }
    }

    /// As they stand.
    pub fn figures(&self) -> Figures {
        let ahead = self.tables.iter().flat_map(|own| &own.ahead).cloned();
        Figures {
            summary: TwinSummary::new(
                &self.job,
                &self.twin,
                self.status(),
                self.limits_kj_mm,
                self.last_arc_s,
                self.is_power_measured,
            ),
            curves: Curves { forecast: ahead.collect(), ..self.curves.clone() },
        }
    }

    pub(crate) fn finish(mut self, inputs: Vec<Origin>) -> Result<AsBuilt> {
        self.twin.catch_up().map_err(|error| self.job.located(error))?;
        let mut figures = self.figures();
        let TwinSummary { status, planned_beads, first_arc_s, warnings, .. } = &mut figures.summary;
        let unfinished = match first_arc_s {
            None => "no arc was seen".to_owned(),
            Some(_) => format!("the readings end at bead {} of {planned_beads}", status.bead),
        };
        warnings.extend((status.left_s > 0.0).then(|| Diagnostic::new(Kind::LeftOut, unfinished)));
        figures.curves.forecast.clear();
        let tables = self.tables.map_or_else(|| Tables::new(&self.job.thermal, 0.0), Ok).map_err(unwritable)?;
        Ok(AsBuilt { figures, inputs, tables })
    }
}

/// What the cell is doing, and whether it may go on.
pub fn headline(&Status { phase, bead, wait_s, hold, .. }: &Status) -> String {
    match (phase, hold) {
        (Phase::NotStarted, _) => "Waiting for the first arc".to_owned(),
        (Phase::Welding, _) => format!("Welding bead {bead}"),
        (Phase::Finished, _) => "The last bead has been welded".to_owned(),
        (_, None) => format!("Bead {bead} may start"),
        (_, Some(Hold::TooHot)) if let Some(wait_s) = wait_s => {
            format!("Bead {bead} may start in {}", duration(wait_s))
        }
        (_, Some(hold)) => format!("Bead {bead} must wait: {hold}"),
    }
}
