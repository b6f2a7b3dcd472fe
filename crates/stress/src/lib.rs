//! Distortion and residual stress: small-strain plasticity, driven one way by the heat solver.
//!
//! [`simulate`] welds a job, lets it cool and releases it. A [`Structure`] is the same solver in the caller's hands.
//!
//! ```
//! use interpass_materials::Alloy;
//! use interpass_stress::{Mechanics, simulate};
//! use interpass_thermal::Accuracy;
//!
//! let job = interpass_job::Job::new("../../examples/cases/short-wall/job.toml")?.thermal;
//! let steel = Alloy::named("steel")?.strength;
//! let free = Mechanics { wire: steel.clone(), plate: steel, is_supported: false };
//! let outcome = simulate(&job, &free, Accuracy::Draft, &|_| std::ops::ControlFlow::Continue(()))?;
//! // The wall shrinks, so the plate's corners rise.
//! assert!(outcome.released.at(job.plate.min_mm).unwrap().displacement_mm.z > 0.0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Inside, each module uses only those before it:
//!
//! - `problem` has the metals, and `tuning` the constants that trade time for accuracy.
//! - `grid` places planes, `mesh` finds the bricks between them that hold metal, and `supports` holds those.
//! - `brick` has the equations of one, and `solid` the state of all. `placing` says where new metal starts.
//! - `factor` solves with a stiffness, in the order of `dissection` and by `sweeps`. The `preconditioner` joins two
//!   factors, with which `equilibrium` balances a step.
//! - `structure` takes steps, and cuts those that fail. A `deformation` is what it shows.
//! - `schedule` says when steps end, and `loading` feeds them with the temperatures that `sampling` finds.

#![deny(missing_docs)]

mod brick;
mod deformation;
mod dissection;
mod equilibrium;
mod factor;
mod grid;
mod loading;
mod mesh;
mod placing;
mod preconditioner;
mod problem;
mod properties;
mod rigid;
mod sampling;
mod schedule;
mod solid;
mod structure;
mod supports;
mod sweeps;
mod tuning;

use std::sync::atomic::{AtomicUsize, Ordering};

use interpass_thermal::{Accuracy, Job, Monitor, Resolution, Settings, Simulation};

pub use deformation::{Deformation, Element, Reading, Stress, SurfacePoint};
pub use problem::{Error, Mechanics};
pub use rigid::RigidMotion;
pub use structure::Structure;

use loading::{Load, Loading};

/// The heat solver hands over so many steps at a time.
const BATCH_STEPS: usize = 8;

/// The cold part.
#[derive(Debug, Clone)]
pub struct Outcome {
    /// While it is still held.
    pub clamped: Deformation,
    /// Once it is free, less the rigid motion that best fits the plate.
    pub released: Deformation,
    /// The number of load steps.
    pub steps: usize,
    /// How much of a bead on the plate was heated at once, in its widths.
    pub segment_widths: f64,
    /// How wide a brick is across a usual bead, in its widths.
    pub brick_widths: f64,
    /// Whether beads over air were taken to lie on a support until the release.
    pub is_propped: bool,
}

/// Runs a job, whose path has its waits, on the current rayon pool. The result is the same for any number of threads.
pub fn simulate(job: &Job, mechanics: &Mechanics, accuracy: Accuracy, monitor: Monitor) -> Result<Outcome, Error> {
    job.validate()?;
    let mut structure = Structure::new(job, mechanics, accuracy)?;
    let is_propped = !structure.solid.props.is_empty();
    let schedule = schedule::Schedule::new(job, &structure.tuning);
    let end_s = schedule.times_s.last().copied().unwrap_or_default();
    let mut cooled = Job { probes: Vec::new(), ..job.clone() };
    cooled.path.dwell((end_s - job.path.duration_s()).max(1.0));
    let settings = Settings {
        resolution: Resolution { accuracy, ..Resolution::default() },
        skips_fields: true,
        ..Settings::default()
    };

    let (mut simulation, mut loads) = (Simulation::new(cooled, &settings)?, Vec::<Load>::new());
    let done = AtomicUsize::new(0);
    let progress = |_| monitor(done.load(Ordering::Relaxed) as f64 / schedule.times_s.len() as f64);
    let mut loading = Loading::new(job, structure.solid.mesh.clone(), &schedule.times_s, &progress);
    // The heat solver is one batch ahead of the structure, so the last round only takes steps.
    let ends_s = schedule.times_s.chunks(BATCH_STEPS).map(|batch| batch[batch.len() - 1]);
    for until_s in ends_s.chain([end_s]) {
        let take_steps = || {
            loads.iter().try_for_each(|(time_s, field_c)| {
                done.fetch_add(1, Ordering::Relaxed);
                progress(0.0).continue_value().ok_or(interpass_thermal::Error::Cancelled)?;
                structure.step(*time_s, field_c)
            })
        };
        let (stepped, ran) = rayon::join(take_steps, || simulation.advance_to(until_s, &mut loading));
        stepped.and(ran.map_err(Error::from))?;
        loads = std::mem::take(&mut loading.loads);
    }
    structure.heat_to(end_s, |_| job.cooling.ambient_c)?;
    let (segment_widths, brick_widths) = (schedule.segment_widths, structure.solid.mesh.grid.brick_widths);
    let (steps, clamped) = (structure.steps, structure.deformation()?);
    Ok(Outcome { clamped, released: structure.release()?, steps, segment_widths, brick_widths, is_propped })
}
