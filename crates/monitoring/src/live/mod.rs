//! Follows a cell as it welds.
//!
//! Each link has a thread, which stamps what it reads. So the twin may take its time over one reading, and loses none.
//! The leave to weld runs from the stamps, and lapses by itself if the twin falls behind.

mod inbox;

use std::sync::Arc;
use std::sync::mpsc::{SyncSender, sync_channel};
use std::time::{Duration, Instant};

use interpass_control::{Control, Error, Result};
use interpass_fault::Kind;
use interpass_files::check_confined;
use interpass_job::Job;
use interpass_links::Links;
use interpass_twin::{Phase, Reading, Status, Thermometer};

use crate::channel::Quantity;
use crate::record::Recorder;
use crate::tail::Follower;
use crate::wiring::{Source, Wiring};
use crate::{Session, TwinRequest, Watcher};
use inbox::{Inbox, Message};

/// The links are looked at this often.
const TICK: Duration = Duration::from_millis(40);
/// So many messages may wait. Then the links stop, and the heartbeat with them.
const MOST_WAITING: usize = 20_000;
/// The twin goes on for at least this long after the last bead.
const LINGER_S: f64 = 5.0;

/// Refuses a cell that cannot tell a twin what it needs.
fn check(wiring: &Wiring, has_table: bool) -> Result<()> {
    let has = |wanted: fn(Quantity) -> bool| has_table || wiring.channels.iter().any(|own| wanted(own.quantity));
    let Some(file) = &wiring.file else {
        return Err(Error::new(
            Kind::Missing,
            "give `machine=`, a cell file with a [twin] table, or `replay=` and a log",
        ));
    };
    let missing = match () {
        () if wiring.sources.is_empty() => {
            "no [twin.link] says where the readings come from; add one, or give `replay=` and a log"
        }
        () if !has(|own| matches!(own, Quantity::Arc | Quantity::Current)) => "[twin] needs `arc` or `current`",
        () if !has(|own| matches!(own, Quantity::Thermometer(_))) => "[twin] needs a thermometer with `from`",
        () => return Ok(()),
    };
    Err(file.error_at(Kind::Missing, "twin", missing))
}

/// Tables stop being followed once `is_wanted` is dropped.
fn open(
    wiring: Wiring,
    thermometers: &[Thermometer],
    is_wanted: &Arc<()>,
    sender: SyncSender<Message>,
) -> std::io::Result<Links> {
    let tables = wiring.sources.iter().filter(|(_, source)| matches!(source, Source::Table(_))).count();
    let (mut servers, mut indices) = (Vec::new(), Vec::new());
    for (link, (_, source)) in wiring.sources.into_iter().enumerate() {
        match source {
            Source::Server(server) => {
                servers.push(*server);
                indices.push(link);
            }
            Source::Table(path) => {
                let (channels, others): (Vec<_>, Vec<_>) =
                    wiring.channels.iter().cloned().partition(|own| own.link == link);
                let follower = Follower {
                    channels,
                    elsewhere: others.iter().map(|own| own.quantity).collect(),
                    thermometers: thermometers.to_vec(),
                    is_only_table: tables == 1,
                    is_wanted: Arc::downgrade(is_wanted),
                };
                let sender = sender.clone();
                std::thread::spawn(move || {
                    follower.run(path.as_deref(), &|line| drop(sender.send(Message::Table(link, line))))
                });
            }
        }
    }
    Links::open(servers, wiring.stale_s / 2.0, move |event| {
        drop(sender.send(Message::Server(indices[event.link], event)))
    })
}

pub fn run(request: &TwinRequest, job: Job, wiring: Wiring, control: &Control, watcher: Watcher) -> Result<Session> {
    let tables: Vec<_> = wiring
        .sources
        .iter()
        .filter_map(|(_, own)| if let Source::Table(path) = own { Some(path) } else { None })
        .collect();
    check(&wiring, !tables.is_empty())?;
    tables.iter().copied().flatten().try_for_each(|path| check_confined(path))?;
    let folder = request
        .out
        .as_ref()
        .ok_or_else(|| Error::new(Kind::Missing, "give `out=`, a folder for the record of the build"))?;
    let thermometers = wiring.with_probes(&job, |_| !tables.is_empty());
    let path = job.thermal.path.clone();
    let mut session = Session::new(request, job, &wiring, thermometers.clone())?;
    let (mut recorder, earlier) = Recorder::open(folder, &path, &thermometers, request.resume)?;

    let mut inbox = Inbox::new(&wiring, thermometers.len(), recorder.now_s());
    let (is_wanted, (sender, messages)) = (Arc::new(()), sync_channel(MOST_WAITING));
    let links = open(wiring, &thermometers, &is_wanted, sender)
        .map_err(|source| Error::Write { path: "the links".into(), source })?;
    // It goes before the links do, as they may be waiting to send.
    let messages = messages;
    let mut finished_s = None;
    let mut note_end = |status: &Status| {
        finished_s = (status.phase == Phase::Finished).then(|| finished_s.unwrap_or(status.time_s));
        finished_s.map(|since_s| status.time_s - since_s)
    };
    for reading in earlier.into_iter().flat_map(|own| own.readings(&thermometers)) {
        let status = session.take(reading?, control, |_| ())?;
        inbox.go_on_from(status.time_s);
        note_end(&status);
        watcher(&session);
        let _ = control.report("Catching up", status.path_s / path.duration_s());
    }

    session.narrates = true;
    let linger_s = LINGER_S.max(path.duration_s() - path.welds().last().map_or(0.0, |(step, _)| step.end_s()));
    // A stop ends the loop, and must not break off a row.
    let unstopped = control.unstoppable();
    while !inbox.has_ended && control.check().is_ok() {
        let began = Instant::now();
        let readings = inbox.take(messages.try_iter().take(MOST_WAITING), &mut session.twin)?;
        let count = readings.len();
        session.are_links_up = inbox.are_links_up(session.twin.hole_s());
        for (rank, reading) in (1..).zip(readings) {
            if reading
                != (Reading {
                    time_s: reading.time_s,
                    temperatures_c: vec![None; thermometers.len()],
                    ..Reading::default()
                })
            {
                recorder.write(&reading)?;
            }
            // Only the newest reading may give leave, but any may take it back.
            let status = session.take(reading, &unstopped, |status| {
                let is_allowed = status.hold.is_none();
                if !is_allowed || rank == count {
                    links.allow_until(is_allowed.then(|| inbox.instant_of(status.fresh_until_s)));
                }
            })?;
            inbox.has_ended |= note_end(&status).is_some_and(|since_s| since_s >= linger_s) && !inbox.is_piped;
            watcher(&session);
            if control.report("Following", status.path_s / path.duration_s()).is_break() {
                break;
            }
        }
        watcher(&session);
        std::thread::sleep(TICK.saturating_sub(began.elapsed()));
    }
    Ok(session)
}
