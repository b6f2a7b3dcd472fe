//! Follows a log as if it were being written.

use std::time::{Duration, Instant};

use interpass_control::{Control, Result};
use interpass_files::Input;
use interpass_job::Job;
use interpass_tables::log::Log;
use interpass_twin::Reading;

use crate::channel::Row;
use crate::columns::Columns;
use crate::record::{Recorded, is_record, whole_lines};
use crate::wiring::Wiring;
use crate::{Session, TwinRequest, Watcher};

/// A slow replay looks this often at whether it has been stopped.
const NAP: Duration = Duration::from_millis(50);

pub fn run(
    request: &TwinRequest,
    input: &Input,
    job: Job,
    wiring: &Wiring,
    control: &Control,
    watcher: Watcher,
) -> Result<Session> {
    let bytes = input.bytes()?;
    let (thermometers, readings): (_, Vec<Reading>) = if is_record(&bytes) {
        let recorded = Recorded::open(whole_lines(&bytes), input.path())?;
        let thermometers = wiring.with_probes(&job, |name| recorded.names.iter().any(|own| own == name));
        let readings = recorded.readings(&thermometers).collect::<Result<_>>()?;
        (thermometers, readings)
    } else {
        let read = || {
            let log = Log::read(&bytes)?;
            let thermometers = wiring.with_probes(&job, |name| !matches!(log.column(name), Ok(None)));
            let (columns, all) =
                (Columns::of(&log, &wiring.channels, &[], &thermometers)?, wiring.with_probes(&job, |_| true));
            columns.require(&log, &[], &all.iter().map(|own| own.name.as_str()).collect::<Vec<_>>())?;
            let reading =
                |(row, time_s): (usize, &f64)| Row::of(time_s - log.zero_s(), thermometers.len(), columns.row(row));
            let readings = log.times_s.iter().enumerate().map(reading).collect();
            Ok((thermometers, readings))
        };
        read().map_err(|error: interpass_tables::Error| input.refusal(error))?
    };
    let mut session = Session::new(request, job, wiring, thermometers)?;
    let [first_s, last_s] = [readings.first(), readings.last()].map(|own| own.map_or(0.0, |own| own.time_s));
    session.check_span(last_s - first_s)?;
    session.narrates = request.speed.is_some();
    let began = Instant::now();
    for reading in readings {
        let passed_s = reading.time_s - first_s;
        while request.speed.is_some_and(|speed| began.elapsed().as_secs_f64() < passed_s / speed) {
            control.check()?;
            std::thread::sleep(NAP);
        }
        session.take(reading, control, |_| ())?;
        watcher(&session);
        let _ = control.report("Replaying", passed_s / (last_s - first_s).max(1e-9));
    }
    Ok(session)
}
