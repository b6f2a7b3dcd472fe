//! Puts the job on the log's clock: by the arc's signal, or else by the shape of the curves.

use std::path::Path;

use interpass_control::{Error, Result};
use interpass_fault::{Kind, duration};
use interpass_job::Accuracy;
use interpass_toolpath::{Burn, Toolpath};

use crate::{Problem, measurements};

/// A plate that is this far above ambient has been welded on.
const WARM_K: f64 = 10.0;
/// Pauses with a jet that are longer than planned by this share would sway its fit.
const LONGER_PAUSES: f64 = 0.1;

impl Problem<'_> {
    /// Gives the path the timing of the log's arc signal. Returns whether there is such a signal to go by.
    pub fn retime(&mut self, log: &Path) -> Result<bool> {
        let (job, measured) = (&mut self.job.thermal, &mut self.measured);
        let Some(arc) = &measured.arc else { return Ok(false) };
        // A preheated plate would cool while it waited.
        let retimed = arc.retime(&job.path, job.preheat_c.is_none()).map_err(|error| {
            Error::in_file(Kind::Conflict, log, format!("{error}. To keep the path's own timing, give `offset_s=`"))
        })?;
        let burns = job.path.burns().len();
        let starts_warm = measured.starting_c(retimed.offset_s + retimed.path.burns()[0].start_s + measured.step_s);
        let starts_warm =
            job.preheat_c.is_none() && starts_warm.is_some_and(|start_c| start_c > job.cooling.ambient_c + WARM_K);
        if retimed.logged_burns < burns && (starts_warm || measured.has_hole) {
            measured.warn(
                Kind::Assumed,
                "the log starts late or lacks rows, and shows only some of the welds, so the path keeps its own timing",
            );
            return Ok(false);
        }
        if retimed.logged_burns < burns {
            measured.warn(Kind::LeftOut, format!("the log shows {} of the path's {burns} welds", retimed.logged_burns));
        }
        if retimed.until_s < measured.span_s[1] {
            measured.warn(
                Kind::LeftOut,
                format!("the log is cut at {:.0} s, where an arc strikes that the path lacks", retimed.until_s),
            );
            measured.span_s[1] = retimed.until_s;
            measured
                .channels
                .iter_mut()
                .for_each(|channel| channel.readings.retain(|reading| reading.0 < retimed.until_s));
        }
        let added_s = jet_pauses_s(&retimed.path) - jet_pauses_s(&job.path);
        if job.jet.is_some() && added_s > LONGER_PAUSES * jet_pauses_s(&job.path) {
            let message = format!(
                "the pauses with a jet are {} longer in the log than in the path, and the jet is taken to be off in \
                 that time. If it blew, lengthen the path's waits, or it is fitted too strong",
                duration(added_s)
            );
            measured.warn(Kind::Assumed, message);
        }
        // The signal gives the clock only to within a row, which shows beside short welds.
        let is_coarse = measured.step_s > 0.002 * job.path.arc_time_s() / burns as f64;
        (job.path, self.offset_s, self.reach_s) =
            (retimed.path, retimed.offset_s, if is_coarse { measured.step_s } else { 0.0 });
        Ok(true)
    }

    /// Finds the clock's offset, by sliding one run along the log to where their changes correlate best.
    pub fn find_clock(&mut self) -> Result<()> {
        const TRIES: u32 = 2000;
        let ([first_s, last_s], row_s, job) = (self.measured.span_s, self.measured.step_s, &self.job.thermal);
        let offsets_s = [first_s - job.path.burns().last().map_or(0.0, |burn| burn.start_s) - row_s, last_s];
        let prediction = self.predict(job.clone(), last_s - offsets_s[0], Accuracy::Draft)?;
        let mismatch = |offset_s: f64| {
            let of_channel = |(rank, channel): (usize, &measurements::Channel)| {
                let readings = channel.readings.iter().step_by(channel.readings.len() / 1000 + 1);
                let pairs: Vec<_> =
                    readings.map(|(time_s, value_c)| [prediction.at(rank, time_s - offset_s), *value_c]).collect();
                // Layers look alike, but a log that starts cold did not start in the middle of the build.
                let [predicted_k, measured_k] = pairs[0].map(|value_c| value_c - prediction.start_c);
                let starts_too_cold = predicted_k > 3.0 * WARM_K && measured_k < 0.1 * predicted_k;
                1.0 - correlation_of_changes(&pairs) + f64::from(starts_too_cold)
            };
            self.measured.channels.iter().enumerate().map(of_channel).sum::<f64>()
        };
        let step_s = (offsets_s[1] - offsets_s[0]) / f64::from(TRIES);
        let tried = (0..TRIES)
            .map(|rank| offsets_s[0] + f64::from(rank) * step_s)
            .map(|offset_s| (offset_s, mismatch(offset_s)));
        self.offset_s = tried.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(0.0, |best| best.0);
        self.reach_s = 5.0 + 30.0 * step_s + 2.0 * self.measured.step_s;
        Ok(())
    }
}

/// The time between welds, in those pauses in which a jet blows.
fn jet_pauses_s(path: &Toolpath) -> f64 {
    let burns = path.burns();
    let blows = |[before, after]: &&[Burn; 2]| {
        path.moves()[before.moves.end..after.moves.start].iter().any(|step| step.has_jet)
    };
    burns.array_windows().filter(blows).map(|[before, after]| after.start_s - before.end_s).sum()
}

/// The correlation of the two series' changes over a few rows. A wrong efficiency or cooling hardly lowers it.
fn correlation_of_changes(pairs: &[[f64; 2]]) -> f64 {
    let changes = pairs.iter().zip(pairs.iter().skip(pairs.len() / 100 + 1)).map(|(a, b)| [b[0] - a[0], b[1] - a[1]]);
    let [both, first, second] = changes.fold([0.0; 3], |[both, first, second], [a, b]| {
        let a = if a.is_nan() { 0.0 } else { a };
        [both + a * b, first + a * a, second + b * b]
    });
    both / (first * second).sqrt().max(1e-12)
}
