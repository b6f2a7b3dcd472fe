//! Times a clone of a job in mid-build, beside its whole run: `clone_cost JOB`.

use std::error::Error;
use std::time::Instant;

use interpass_job::Job;
use interpass_thermal::{Settings, Simulation};

fn main() -> Result<(), Box<dyn Error>> {
    let file = std::env::args().nth(1).ok_or("name a job file")?;
    let job = Job::new(file.as_str())?.thermal;
    let (middle_s, start) = (job.path.duration_s() / 2.0, Instant::now());
    let mut simulation = Simulation::new(job, &Settings::default())?;
    simulation.advance_to(middle_s, &mut ())?;
    let half = start.elapsed();

    // They are all kept, so that none is given the memory of the last.
    let start = Instant::now();
    let clones = [(); 10].map(|()| simulation.clone());
    let clone = start.elapsed() / 10;
    drop(clones);

    let start = Instant::now();
    simulation.advance_to(f64::INFINITY, &mut ())?;
    let run = half + start.elapsed();
    println!("{clone:.1?} for a clone, which is {:.2} % of the run's {run:.2?}", 100.0 * clone.div_duration_f64(run));
    Ok(())
}
