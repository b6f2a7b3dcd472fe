//! Curves for charts, in a memory that does not grow with the hours.

use interpass_twin::Estimate;

const MOST_POINTS: usize = 2000;
/// Only this many probes and thermometers have one.
pub const MOST_CURVES: usize = 12;

/// `(seconds, value)`. Once it is full, each stretch of time keeps only its lowest and its highest point.
#[derive(Debug, Clone, Default)]
pub struct Curve {
    points: Vec<(f64, f64)>,
}

impl Curve {
    pub(crate) fn push(&mut self, time_s: f64, value: f64) {
        self.points.push((time_s, value));
        if self.points.len() < MOST_POINTS {
            return;
        }
        let stretch_s = ((time_s - self.points[0].0) / (MOST_POINTS / 4) as f64).max(1e-3);
        let stretches = self.points.chunk_by(|a, b| (a.0 / stretch_s).floor() == (b.0 / stretch_s).floor());
        let extremes = |points: &[(f64, f64)]| {
            let by_value = |a: &usize, b: &usize| points[*a].1.total_cmp(&points[*b].1);
            let [low, high] =
                [(0..points.len()).min_by(by_value), (0..points.len()).max_by(by_value)].map(Option::unwrap_or_default);
            [points[low.min(high)], points[low.max(high)]]
        };
        self.points = stretches.flat_map(extremes).collect();
    }

    /// In the order of time.
    pub fn points(&self) -> impl Iterator<Item = (f64, f64)> {
        self.points.iter().copied()
    }
}

/// What a twin's charts show.
#[derive(Debug, Clone, Default)]
pub struct Curves {
    /// The first few probes, by name.
    pub probes: Vec<(String, Curve)>,
    /// The readings of the first few thermometers.
    pub thermometers: Vec<(String, Curve)>,
    /// The efficiency, convection, emissivity, underside and jet.
    pub conditions: [Curve; 5],
    /// The forecast rows that are still to come: each one's time, and its probes.
    pub forecast: Vec<(f64, Vec<Option<Estimate>>)>,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_week_of_readings_fits_and_keeps_its_peak() {
        let mut curve = Curve::default();
        (0..600_000).for_each(|second| curve.push(f64::from(second), if second == 1234 { 900.0 } else { 20.0 }));
        assert!(curve.points.len() <= MOST_POINTS && curve.points.is_sorted_by_key(|point| point.0));
        assert!(curve.points().any(|point| point == (1234.0, 900.0)));
    }
}
