//! The plate and the deposit, taken from one field of temperatures to the next.

use glam::DVec3;
use interpass_thermal::{Accuracy, Job};

use crate::brick::Eight;
use crate::deformation::Deformation;
use crate::equilibrium;
use crate::grid::Grid;
use crate::mesh::Mesh;
use crate::preconditioner::Preconditioner;
use crate::problem::{Error, Mechanics};
use crate::solid::Solid;
use crate::supports::Holder;
use crate::tuning::{MOST_CUTS, MOST_ITERATIONS, Tuning};

/// The states that are reported are this much nearer to equilibrium than the steps before them.
const FINAL_TOLERANCE: f64 = 0.02;

/// A clamped plate and the metal laid on it so far. [`simulate`](crate::simulate) heats one as the arc does.
pub struct Structure {
    pub(crate) solid: Solid,
    preconditioner: Preconditioner,
    pub(crate) tuning: Tuning,
    clamps: usize,
    time_s: f64,
    /// A step that takes more is halved.
    pub most_iterations: usize,
    /// How many steps have found their equilibrium.
    pub steps: usize,
    /// How many have been halved.
    pub cuts: usize,
}

impl Structure {
    /// At time 0, and free of stress at the plate's first temperature. The job's path gives the deposit's shape.
    pub fn new(job: &Job, mechanics: &Mechanics, accuracy: Accuracy) -> Result<Self, Error> {
        let tuning = Tuning::from(accuracy);
        let mesh = Mesh::new(job, Grid::new(job, &tuning)?);
        let solid = Solid::new(mesh, job, mechanics)?;
        let (preconditioner, clamps) = (Preconditioner::default(), job.clamps.len());
        Ok(Self {
            solid,
            preconditioner,
            tuning,
            clamps,
            time_s: 0.0,
            most_iterations: MOST_ITERATIONS,
            steps: 0,
            cuts: 0,
        })
    }

    /// One step, to a time of the path and to a temperature at each place. Metal that is new holds no stress in it.
    pub fn heat_to(&mut self, time_s: f64, temperature_c: impl Fn(DVec3) -> f64) -> Result<(), Error> {
        let mesh = &self.solid.mesh;
        let field =
            mesh.bricks.iter().map(|own| std::array::from_fn(|point| temperature_c(mesh.point_mm(own, point)) as f32));
        self.step(time_s, &field.collect::<Vec<_>>())
    }

    /// The same, with a temperature for each point of each brick.
    pub(crate) fn step(&mut self, time_s: f64, field_c: &[Eight]) -> Result<(), Error> {
        self.time_s = time_s;
        let new = self.solid.lay(time_s as f32);
        let capped = |(brick, (new, own_c)): (usize, (u8, &Eight))| {
            let given_c = |point: usize| if new >> point & 1 == 1 { f32::MAX } else { own_c[point] };
            std::array::from_fn(|point| self.solid.capped_c(brick, point, given_c(point)))
        };
        let field_c: Vec<Eight> = new.into_iter().zip(field_c).enumerate().map(capped).collect();
        self.reach(&field_c, self.tuning.strain_tolerance, MOST_CUTS)
    }

    fn reach(&mut self, field_c: &[Eight], tolerance: f64, cuts_left: u32) -> Result<(), Error> {
        self.solid.begin(field_c);
        if let Some(moved) =
            equilibrium::movement(&mut self.solid, &mut self.preconditioner, tolerance, self.most_iterations)
        {
            self.solid.commit(&moved);
            self.steps += 1;
            return Ok(());
        }
        let cuts_left = cuts_left.checked_sub(1).ok_or(Error::Diverged { time_s: self.time_s })?;
        self.cuts += 1;
        let halfway =
            self.solid.histories.iter().zip(field_c).map(|(before, after_c)| {
                std::array::from_fn(|point| before.temperature_c[point].midpoint(after_c[point]))
            });
        self.reach(&halfway.collect::<Vec<_>>(), tolerance, cuts_left)?;
        self.reach(field_c, tolerance, cuts_left)
    }

    /// The present state.
    pub fn deformation(&mut self) -> Result<Deformation, Error> {
        let field_c: Vec<Eight> = self.solid.histories.iter().map(|own| own.temperature_c).collect();
        // There is nothing to halve, so this step may take longer.
        self.solid.begin(&field_c);
        let (tolerance, most) = (FINAL_TOLERANCE * self.tuning.strain_tolerance, 5 * self.most_iterations);
        let moved = equilibrium::movement(&mut self.solid, &mut self.preconditioner, tolerance, most);
        self.solid.commit(&moved.ok_or(Error::Diverged { time_s: self.time_s })?);
        self.solid.begin(&field_c);
        Ok(Deformation::of(&self.solid, self.clamps))
    }

    /// Takes the clamps and the table away, and gives the state then. The metal may yield as it springs. The
    /// plate's rigid motion is left out.
    pub fn release(mut self) -> Result<Deformation, Error> {
        if self.solid.springs.iter().any(|spring| spring.holder != Holder::Datum) {
            self.solid.release();
            self.preconditioner.forget();
        }
        self.clamps = 0;
        self.deformation()
    }
}
