//! The path as steps, in each of which the source stands still.

use interpass_thermal::Job;

use crate::limits::{Error, MAX_STEPS};

const LONGEST_WELDING_STEP_S: f64 = 0.5;
/// Abaqus brings a new brick's conduction in over a step. So a bead's first bricks have their own, before the arc.
const OPENING_S: f64 = 1e-3;

#[derive(Debug, Clone, Copy)]
pub struct Step {
    pub start_s: f64,
    pub duration_s: f64,
    /// Both solvers are first order in time, so these set the accuracy.
    pub increments: u32,
    /// While welding, the metal that is laid by this time is present.
    pub laid_by_s: Option<f64>,
    pub is_heated: bool,
}

pub fn of(job: &Job, cell_mm: f64) -> Result<Vec<Step>, Error> {
    let (mut steps, mut now_s, metal) = (Vec::new(), 0.0, &job.material);
    let range_c = [job.cooling.ambient_c, metal.solidus_c.min(1500.0)];
    let diffusivity = 1e6 * metal.potential_w_m(range_c[0], range_c[1]) / metal.enthalpy_j_m3(range_c[0], range_c[1]);
    for burn in job.path.burns() {
        let has_opening = now_s > 0.0 && burn.start_s - now_s > OPENING_S;
        let opening_s = burn.start_s - if has_opening { OPENING_S } else { 0.0 };
        cool(&mut steps, now_s, opening_s);
        let length_mm: f64 = job.path.moves()[burn.moves].iter().map(|step| step.length_mm()).sum();
        let (burn_s, speed) = (burn.end_s - burn.start_s, (length_mm / (burn.end_s - burn.start_s)).max(1e-3));
        let count = (length_mm / cell_mm).max(burn_s / LONGEST_WELDING_STEP_S).round().max(1.0) as usize;
        if steps.len() + count > MAX_STEPS {
            return Err(Error::TooLarge { what: "steps", limit: MAX_STEPS });
        }
        // Bricks are added ahead of the heat, as one that joined the molten front would start half hot.
        let (lead_s, duration_s) = ((2.0 * cell_mm + 3.0 * diffusivity / speed) / speed, burn_s / count as f64);
        let laid_by_s = |start_s: f64| Some((start_s + duration_s + lead_s).min(burn.end_s + 1e-9));
        steps.extend(has_opening.then(|| Step {
            start_s: opening_s,
            duration_s: OPENING_S,
            increments: 1,
            laid_by_s: laid_by_s(burn.start_s),
            is_heated: false,
        }));
        steps.extend((0..count).map(|rank| burn.start_s + rank as f64 * duration_s).map(|start_s| Step {
            start_s,
            duration_s,
            // Droplets heat a brick right through its melting range within one step.
            increments: if job.pool.is_some() { 4 } else { 2 },
            laid_by_s: laid_by_s(start_s),
            is_heated: true,
        }));
        now_s = burn.end_s;
    }
    cool(&mut steps, now_s, job.path.duration_s());
    Ok(steps)
}

/// Adds the steps of a pause. Each is as long as the pause before it, so their lengths double.
fn cool(steps: &mut Vec<Step>, from_s: f64, to_s: f64) {
    let mut start_s = from_s;
    while to_s - start_s > 1e-4 {
        let duration_s = (start_s - from_s).max(1.0).min(to_s - start_s);
        steps.push(Step {
            start_s,
            duration_s,
            increments: (duration_s / 0.1).ceil().min(10.0) as u32,
            laid_by_s: None,
            is_heated: false,
        });
        start_s += duration_s;
    }
}
