//! What the end of a log shows: how fast the point has cooled over ever longer stretches, which tells how the cooling
//! slows, and the cycles before, which tell how much heat the part holds.

use interpass_tables::log::readings::noise_k;

use crate::inputs::signed_log;
use crate::trend::cooling_start;

/// The longest past that is looked at.
pub const MEMORY_S: f64 = 1500.0;
/// The ends of the stretches of the present cooling, as shares of it back from now.
const SHARES: [f64; 12] = [0.0, 0.05, 0.1, 0.18, 0.28, 0.4, 0.52, 0.64, 0.76, 0.86, 0.94, 1.0];
/// The same for the time before its peak, in seconds.
const BEFORE_S: [f64; 9] = [0.0, 3.0, 8.0, 20.0, 45.0, 100.0, 220.0, 500.0, 1000.0];
pub const INPUTS: usize = SHARES.len() + 3 * (BEFORE_S.len() - 1) + 9;
const ROOM_C: std::ops::Range<f32> = 5.0..36.0;
/// A log that begins at a room's temperature shows the ambient. For any other it is taken as 20 °C. Some loggers begin
/// with a row of zeros.
pub fn ambient_c(values_c: &[f32]) -> f32 {
    values_c.iter().copied().take(2).find(|own_c| ROOM_C.contains(own_c)).unwrap_or(20.0)
}

/// The end of a log, as the network sees it.
pub struct Past {
    pub inputs: Vec<f32>,
    pub ambient_c: f32,
    pub now_c: f32,
    pub cooled_s: f64,
}

impl Past {
    pub fn of(values_c: &[f32], step_s: f64, ambient_c: f32) -> Self {
        let values_c = &values_c[values_c.len().saturating_sub((MEMORY_S / step_s) as usize)..];
        let (last, peak) = (values_c.len() - 1, cooling_start(values_c).min(values_c.len() - 2));
        let level = |value_c: f64| (value_c - f64::from(ambient_c)).max(1.0).ln();
        // The middle and the mean level of a stretch, whose ends are in samples back from the last.
        let stretch = |ends: [f64; 2]| {
            let [near, far] = ends.map(|back| last - (back.round() as usize).min(last));
            let sum: f64 = values_c[far..=near].iter().copied().map(f64::from).sum();
            ((last as f64 - (near + far) as f64 / 2.0) * step_s, level(sum / (near - far + 1) as f64))
        };
        let cooled = (last - peak) as f64;
        let stretches: Vec<_> = SHARES.array_windows().map(|ends| stretch(ends.map(|share| share * cooled))).collect();
        let (first_s, first) = stretches[0];
        let rates = stretches[1..].iter().map(|(back_s, own)| (own - first) / (back_s - first_s).max(step_s));
        let now = first - rates.clone().nth(1).unwrap_or(0.0).max(0.0) * first_s;
        let rates: Vec<f32> = rates.map(|rate| signed_log((3e3 * rate) as f32)).collect();
        // The rates are nearly alike, and what matters is how they differ.
        let mut inputs = vec![rates[rates.len() - 1], rates[2], rates[0]];
        inputs.extend(rates.array_windows().map(|[later, earlier]| signed_log(30.0 * (earlier - later))));
        for ends_s in BEFORE_S.array_windows() {
            let [near, far] = ends_s.map(|back_s| (cooled + back_s / step_s).min(last as f64));
            let is_known = f64::from(near < last as f64);
            let lowest_c =
                values_c[last - far as usize..=last - near as usize].iter().copied().fold(f32::MAX, f32::min);
            let levels = [stretch([near, far]).1, level(lowest_c.into())].map(|own| is_known * (own - now));
            inputs.extend([levels[0], levels[1], is_known].map(|own| own as f32));
        }
        let recent: Vec<f64> = values_c[last.saturating_sub(100).max(peak)..].iter().copied().map(f64::from).collect();
        let noise = (noise_k(&recent).max(1e-3) / now.exp()).ln();
        let own = [now, level(values_c[peak].into()) - now, (cooled * step_s).ln(), step_s.ln(), noise];
        inputs.extend(own.map(|own| own as f32));
        inputs.push(f32::from(peak == 0));
        Self { inputs, ambient_c, now_c: ambient_c + now.exp() as f32, cooled_s: cooled * step_s }
    }

    /// The mean difference of two pasts' levels, over the stretches before the peak that both have.
    pub fn unlike(&self, other: &Self) -> f32 {
        let [own, other] =
            [self, other].map(|past| past.inputs[SHARES.len()..][..3 * (BEFORE_S.len() - 1)].as_chunks::<3>().0);
        let shared = own.iter().zip(other).filter(|(a, b)| a[2] * b[2] > 0.0);
        shared.clone().map(|(a, b)| (a[0] - b[0]).abs()).sum::<f32>() / shared.count().max(1) as f32
    }

    /// Whether it is falling, by its mean rate since the peak.
    pub fn is_cooling(&self) -> bool {
        self.inputs[0] > 0.0
    }

    /// The row of inputs for a limit, and the e-foldings of the rise down to it.
    pub fn towards(&self, limit_c: f32) -> (Vec<f32>, f32) {
        let rise_k = (limit_c - self.ambient_c).max(1.0);
        let foldings = ((self.now_c - self.ambient_c) / rise_k).ln().max(1e-4);
        ([&self.inputs[..], &[foldings, foldings.max(0.01).ln(), rise_k.ln()]].concat(), foldings)
    }
}
