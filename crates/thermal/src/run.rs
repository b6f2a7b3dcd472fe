//! Joins the planner to the stepper: in turn on one thread, or as a pipeline on two.

use std::ops::ControlFlow;
use std::sync::mpsc::{Receiver, Sender, SyncSender, channel, sync_channel};

use fearless_simd::Level;

use crate::grid::{Grid, Laws};
use crate::plan::{Epoch, Follower, Planner, Wait};
use crate::step::Stepper;
use crate::{Error, Job, Outcome, Settings, validate};

/// Is told the share of the run that is done, up to 20 times a second, and may stop it.
pub type Monitor<'a> = &'a (dyn Fn(f64) -> ControlFlow<()> + Sync);

/// Epochs go over in batches, as waking a thread takes as long as a small epoch.
const BATCH_EPOCHS: usize = 24;
const BATCHES_AHEAD: usize = 6;

/// Runs a job on the current rayon pool. The result is the same for any number of threads.
pub fn simulate(job: &Job, settings: &Settings, monitor: Monitor) -> Result<Outcome, Error> {
    simulate_with(job, settings, monitor, Level::new())
}

pub(crate) fn simulate_with(job: &Job, settings: &Settings, monitor: Monitor, simd: Level) -> Result<Outcome, Error> {
    validate::job(job, settings)?;
    let laws = Laws::new(job, settings.resolution.accuracy);
    let grid = Grid::new(job, &settings.resolution, &laws)?;
    let mut planner = Planner::new(job, settings, &grid, &laws, simd);
    let mut stepper = Stepper::new(job, settings, &grid, &laws, simd, monitor);
    if rayon::current_num_threads() == 1 {
        planner.run(&mut stepper)?;
    } else {
        // Inside the pool, the stepper hands work to other threads without going through a lock.
        rayon::scope(|_| pipeline(&mut planner, &mut stepper))?;
    }
    Ok(stepper.finish(&planner.mesh.solid))
}

fn pipeline(planner: &mut Planner, stepper: &mut Stepper) -> Result<(), Error> {
    let (batches, inbox) = sync_channel(BATCHES_AHEAD);
    let ((replies, answers), (returns, spent)) = (channel(), channel());
    std::thread::scope(|scope| {
        let planning = scope.spawn(move || {
            let mut outbox = Outbox { batch: Vec::new(), batches, answers, spent };
            planner.run(&mut outbox)?;
            outbox.flush()
        });
        let stepped = follow(stepper, inbox, replies, returns);
        let planned = planning.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        stepped.and(planned)
    })
}

/// Dropping the channels on return stops the planner too.
fn follow(
    stepper: &mut Stepper,
    inbox: Receiver<Vec<Epoch>>,
    replies: Sender<Option<f64>>,
    returns: Sender<Vec<Epoch>>,
) -> Result<(), Error> {
    for batch in inbox {
        for epoch in &batch {
            let ran_s = stepper.run(epoch)?;
            if epoch.strike.as_ref().is_some_and(|strike| strike.wait == Wait::UntilCool) {
                replies.send(ran_s).map_err(|_| Error::Cancelled)?;
            }
        }
        // Once the planner has finished, the batch is simply dropped here.
        let _ = returns.send(batch);
    }
    Ok(())
}

struct Outbox {
    batch: Vec<Epoch>,
    batches: SyncSender<Vec<Epoch>>,
    answers: Receiver<Option<f64>>,
    /// Memory is freed by the thread that allocated it, which takes no lock and spares the stepper.
    spent: Receiver<Vec<Epoch>>,
}

impl Outbox {
    fn flush(&mut self) -> Result<(), Error> {
        self.spent.try_iter().for_each(drop);
        self.batches.send(std::mem::take(&mut self.batch)).map_err(|_| Error::Cancelled)
    }
}

impl Follower for Outbox {
    fn follow(&mut self, epoch: Epoch) -> Result<(), Error> {
        self.batch.push(epoch);
        if self.batch.len() < BATCH_EPOCHS { Ok(()) } else { self.flush() }
    }

    fn follow_until_cool(&mut self, epoch: Epoch) -> Result<Option<f64>, Error> {
        self.batch.push(epoch);
        self.flush()?;
        self.answers.recv().map_err(|_| Error::Cancelled)
    }
}
