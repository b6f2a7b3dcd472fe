//! What an engineer should know about a run, one warning for each kind of thing.

use interpass_fault::{Diagnostic, Kind, place};
use interpass_thermal::{InterpassRule, LayerHeat, Stretch};

use crate::Heat;

/// A simulation of a planned build may be this far beyond a limit: in kelvin, or as a share of the rise if that is more.
const SLACK_K: f64 = 2.0;
const SLACK: f64 = 0.02;
/// Shorter stretches that do not fuse come from where a bead starts.
const NOTABLE_MM: f64 = 40.0;
/// The share of a plate's thickness that may melt. A real arc digs deeper than the model's.
const DEEPEST_MELT: f64 = 0.7;

/// The warning of a probe whose column is empty.
pub fn never_in_metal(probe: &interpass_thermal::Probe) -> Diagnostic {
    let message = format!("the probe {:?} is never in metal, so its column is empty", probe.name);
    Diagnostic::new(Kind::LeftOut, message).of_key("probe").at_place(probe.at_mm)
}

impl Heat<'_> {
    /// The job's own warnings, and then the run's.
    pub fn warnings(&self) -> Vec<Diagnostic> {
        let histories = self.job.thermal.probes.iter().zip(&self.outcome.probes_c);
        let empty = histories
            .filter(|(_, rows)| rows.last().is_some_and(|last| last.is_nan()))
            .map(|own| never_in_metal(own.0));
        let of_layers =
            [self.hot_strikes(), self.hot_stretches(), self.cold_strikes(), self.lack_of_fusion(), self.burn_through()];
        self.job.warnings.iter().cloned().chain(empty).chain(of_layers.into_iter().flatten()).collect()
    }

    fn is_over(&self, temperature_c: f64, limit_c: f64) -> bool {
        temperature_c > limit_c + SLACK_K.max(SLACK * (limit_c - self.job.thermal.cooling.ambient_c))
    }

    fn hot_strikes(&self) -> Option<Diagnostic> {
        let limit_c = self.job.interpass_limit_c?;
        let (layers, hottest, hottest_c) =
            self.worst(|layer| layer.hottest_strike_c().filter(|c| self.is_over(*c, limit_c)))?;
        let at_mm = hottest.hottest_strike_at_mm?;
        let what = format!(
            "the arc strikes on metal over the interpass limit of {limit_c} °C, up to {hottest_c:.0} °C at {}",
            place(at_mm)
        );
        Some(Diagnostic::of_layers(Kind::TooHot, layers, what).at_place(at_mm))
    }

    fn hot_stretches(&self) -> Option<Diagnostic> {
        let limit_c = self.job.interpass_limit_c.filter(|_| self.outcome.rule == InterpassRule::Pass)?;
        let hottest_c = |layer: &LayerHeat| layer.overheated.and(layer.ahead_c).filter(|c| self.is_over(*c, limit_c));
        let (layers, hottest, hottest_c) = self.worst(hottest_c)?;
        let at_mm = hottest.overheated?.at_mm;
        let what = format!(
            "the torch runs onto metal over {limit_c} °C with no break to wait at; the hottest is {hottest_c:.0} °C at {}",
            place(at_mm)
        );
        Some(Diagnostic::of_layers(Kind::TooHot, layers, what).at_place(at_mm))
    }

    fn cold_strikes(&self) -> Option<Diagnostic> {
        let min_c = self.job.interpass_min_c?;
        let (layers, coldest, _) = self.worst(|layer| layer.coldest_c.filter(|c| *c < min_c - SLACK_K).map(|c| -c))?;
        let what = format!(
            "the arc strikes on metal under the minimum of {min_c} °C, down to {:.0} °C; heat the part",
            coldest.coldest_c?
        );
        Some(Diagnostic::of_layers(Kind::TooCold, layers, what).at_place(coldest.coldest_at_mm?))
    }

    fn lack_of_fusion(&self) -> Option<Diagnostic> {
        let unfused_mm = |layer: &LayerHeat| Some(notable(layer, layer.unfused)?.length_mm);
        let (layers, worst, length_mm) = self.worst(unfused_mm).filter(|_| self.job.metal.melts())?;
        let at_mm = worst.unfused?.at_mm;
        let what = format!(
            "the bead does not fuse: the metal under it stays far below the solidus, for {length_mm:.0} mm from {}",
            place(at_mm)
        );
        Some(Diagnostic::of_layers(Kind::LackOfFusion, layers, what).at_place(at_mm))
    }

    fn burn_through(&self) -> Option<Diagnostic> {
        let (depth_mm, (at_mm, thickness_mm)) = (self.outcome.layers.first()?.remelt_mm?, self.job.first_footing()?);
        let what = format!(
            "the arc may burn through: it melts {depth_mm:.1} mm of the {thickness_mm:.1} mm under it, at {}. Use a \
             thicker plate, a backing or less power",
            place(at_mm)
        );
        (depth_mm > DEEPEST_MELT * thickness_mm)
            .then(|| Diagnostic::of_layers(Kind::BurnThrough, vec![1], what).of_key("plate").at_place(at_mm))
    }

    /// The numbers of the layers that have a score, then the layer with the highest, and that score.
    fn worst(&self, score: impl Fn(&LayerHeat) -> Option<f64>) -> Option<(Vec<usize>, &LayerHeat, f64)> {
        let scored: Vec<_> = (1..)
            .zip(&self.outcome.layers)
            .filter_map(|(number, layer)| Some((number, layer, score(layer)?)))
            .collect();
        let &(_, worst, highest) = scored.iter().max_by(|a, b| a.2.total_cmp(&b.2))?;
        Some((scored.iter().map(|entry| entry.0).collect(), worst, highest))
    }
}

fn notable(layer: &LayerHeat, stretch: Option<Stretch>) -> Option<Stretch> {
    stretch.filter(|stretch| stretch.length_mm >= NOTABLE_MM.min(0.3 * layer.welded_mm))
}
