//! Times each reading of a replay, from the one before until its rows are written: `answer_time JOB LOG`.

use std::path::PathBuf;
use std::time::Instant;

use interpass_control::{Control, Result};
use interpass_monitoring::{TwinRequest, follow};

fn main() -> Result<()> {
    let [job, log] =
        [1, 2].map(|index| PathBuf::from(std::env::args_os().nth(index).expect("a job and a log are given")));
    let (mut last, mut times_ms) = (None::<Instant>, Vec::new());
    let request = TwinRequest { job: job.into(), replay: Some(log.into()), ..TwinRequest::default() };
    follow(&request, &Control::default(), &mut |_| {
        times_ms.extend(last.replace(Instant::now()).map(|last| 1e3 * last.elapsed().as_secs_f64()));
    })?;
    times_ms.sort_by(f64::total_cmp);
    let [most, worst] = [times_ms.len() * 99 / 100, times_ms.len() - 1].map(|rank| times_ms[rank]);
    let over = times_ms.iter().filter(|own_ms| **own_ms > 200.0).count();
    println!("99 % within {most:.0} ms, at worst {worst:.0} ms; {over} of {} over 200 ms", times_ms.len());
    Ok(())
}
