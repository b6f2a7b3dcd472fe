//! Joins the planner, the stepper and the recorder: in turn on one thread, or as a pipeline on two.

use std::ops::ControlFlow;
use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};

use fearless_simd::Level;

use crate::grid::{Grid, Laws};
use crate::plan::{Epoch, Follower, Planner};
use crate::record::{Backlog, Recorder};
use crate::step::Stepper;
use crate::{Error, Job, Outcome, Settings, validate};

/// Is told the share of the run that is done, up to 20 times a second, and may stop it.
pub type Monitor<'a> = &'a (dyn Fn(f64) -> ControlFlow<()> + Sync);

/// Epochs go over in batches, as waking a thread takes as long as a small epoch.
const BATCH_EPOCHS: usize = 16;
const BATCH_BYTES: usize = 2 << 20;
const BATCHES_AHEAD: usize = 8;

/// Runs a job on the current rayon pool. The result is the same for any number of threads.
pub fn simulate(job: &Job, settings: &Settings, monitor: Monitor) -> Result<Outcome, Error> {
    validate::job(job, settings)?;
    let (simd, laws) = (Level::new(), Laws::new(job, settings.resolution.accuracy));
    let grid = Grid::new(job, &settings.resolution, &laws)?;
    let mut planner = Planner::new(job, settings, &grid, &laws, simd);
    let backlog = Backlog::new(Recorder::new(job, settings, &grid, &laws.part, simd));
    let mut stepper = Stepper::new(job, settings, &grid, &laws, simd, &backlog, monitor);
    if grid.sharing.threads == 1 {
        planner.run(&mut stepper)?;
    } else {
        // Inside the pool, the stepper hands work to other threads without going through a lock.
        rayon::scope(|_| pipeline(&mut planner, &mut stepper, &backlog))?;
    }
    Ok(stepper.finish(&planner.mesh.solid))
}

/// A batch goes back to the planner, as memory that is freed by the thread that allocated it takes no lock.
struct Spent {
    _batch: Vec<Epoch>,
    /// What the stepper said of its last epoch.
    ran_s: Option<f64>,
}

fn pipeline(planner: &mut Planner, stepper: &mut Stepper, backlog: &Backlog) -> Result<(), Error> {
    let ((batches, inbox), (returns, spent)) = (channel(), channel());
    std::thread::scope(|scope| {
        let planning = scope.spawn(move || {
            let mut outbox = Outbox { batch: Vec::new(), bytes: 0, batches, spent, ahead: 0, backlog };
            planner.run(&mut outbox)?;
            outbox.flush(0).map(drop)
        });
        let stepped = follow(stepper, inbox, returns, backlog);
        let planned = planning.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        stepped.and(planned)
    })
}

/// Waits for a message, and records in the meantime. Gives none once the other thread has stopped.
fn receive<T>(receiver: &Receiver<T>, backlog: &Backlog) -> Option<T> {
    loop {
        match receiver.try_recv() {
            Err(TryRecvError::Empty) if backlog.work() => {}
            Err(_) => return receiver.recv().ok(),
            Ok(message) => return Some(message),
        }
    }
}

/// Dropping the channels on return stops the planner too.
fn follow(
    stepper: &mut Stepper,
    inbox: Receiver<Vec<Epoch>>,
    returns: Sender<Spent>,
    backlog: &Backlog,
) -> Result<(), Error> {
    while let Some(mut batch) = receive(&inbox, backlog) {
        let ran_s = batch.iter_mut().try_fold(None, |_, epoch| stepper.run(epoch))?;
        // If the planner has failed, the batch is simply dropped here.
        let _ = returns.send(Spent { _batch: batch, ran_s });
    }
    Ok(())
}

struct Outbox<'a, 'b> {
    batch: Vec<Epoch>,
    bytes: usize,
    batches: Sender<Vec<Epoch>>,
    spent: Receiver<Spent>,
    ahead: usize,
    backlog: &'b Backlog<'a>,
}

impl Outbox<'_, '_> {
    /// Sends the batch, and waits until the stepper has at most `ahead` left. Gives its last answer.
    fn flush(&mut self, ahead: usize) -> Result<Option<f64>, Error> {
        self.batches.send(std::mem::take(&mut self.batch)).map_err(|_| Error::Cancelled)?;
        (self.bytes, self.ahead) = (0, self.ahead + 1);
        let mut ran_s = None;
        while self.ahead > ahead {
            ran_s = receive(&self.spent, self.backlog).ok_or(Error::Cancelled)?.ran_s;
            self.ahead -= 1;
        }
        Ok(ran_s)
    }
}

impl Follower for Outbox<'_, '_> {
    fn follow(&mut self, epoch: Epoch) -> Result<(), Error> {
        self.bytes += epoch.bytes();
        self.batch.push(epoch);
        // After a wait the stepper has nothing, so the first batches are small.
        let is_full = self.batch.len() >= BATCH_EPOCHS.min(1 << (self.ahead / 2)) || self.bytes >= BATCH_BYTES;
        if is_full { self.flush(BATCHES_AHEAD).map(drop) } else { Ok(()) }
    }

    fn follow_until_cool(&mut self, epoch: Epoch) -> Result<Option<f64>, Error> {
        self.batch.push(epoch);
        self.flush(0)
    }
}
