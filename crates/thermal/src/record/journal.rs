//! What the stepper leaves for the archive, so that whichever thread would otherwise wait can record it.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{ThreadId, current};

use super::archive::Archive;
use super::snapshot::LevelSnapshot;
use crate::grid::Grid;
use crate::lanes::Lanes;
use crate::mesh::Change;
use crate::sharing::Sharing;

/// A journal is passed on when it holds this many bytes. It is small, so that a thread which records while it waits is
/// soon free again. The stepper gets at most this many ahead.
const JOURNAL_BYTES: usize = 1 << 18;
const JOURNALS_AHEAD: usize = 64;
/// Moving the archive to another core's cache costs as much as reading a few journals. So that waits until so many are unread.
const JOURNALS_BEHIND: usize = 8;

#[derive(Clone)]
enum Note {
    Change { change: Arc<Change>, now_s: f64 },
    Snapshot { level: usize, now_s: f64, slots: usize, is_for_traces: bool },
}

#[derive(Clone, Default)]
struct Journal {
    notes: Vec<Note>,
    /// The potentials of each snapshot in turn.
    potentials: Vec<Lanes>,
    bytes: usize,
}

#[derive(Default)]
struct Journals {
    written: VecDeque<Journal>,
    blank: Vec<Journal>,
    /// The last to record, in whose cache the archive is.
    reader: Option<ThreadId>,
}

/// The archive, and the journals that it has yet to read.
pub struct Backlog {
    archive: Mutex<Archive>,
    journals: Mutex<Journals>,
}

/// A panic is passed on where its thread is joined.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Backlog {
    /// The same as [`Backlog::work`], unless another thread is recording and keeps up.
    pub fn help(&self) -> bool {
        let journals = lock(&self.journals);
        let is_reader = journals.reader == Some(current().id());
        let is_wanted = journals.written.len() > if is_reader { 0 } else { JOURNALS_BEHIND };
        drop(journals);
        is_wanted && self.work()
    }

    /// Records the oldest journal. Returns false if there is none.
    pub fn work(&self) -> bool {
        // The archive is locked first, so that journals are read in order.
        let mut archive = lock(&self.archive);
        let mut journals = lock(&self.journals);
        let Some(mut journal) = journals.written.pop_front() else { return false };
        journals.reader = Some(current().id());
        drop(journals);
        journal.read_to(&mut archive);
        lock(&self.journals).blank.push(journal);
        true
    }
}

impl Journal {
    /// Leaves it blank.
    fn read_to(&mut self, archive: &mut Archive) {
        let mut first = 0;
        for note in self.notes.drain(..) {
            match note {
                Note::Change { change, now_s } => archive.apply(&change, now_s),
                Note::Snapshot { level, now_s, slots, is_for_traces } => {
                    archive.record(LevelSnapshot {
                        level,
                        now_s,
                        potential: &self.potentials[first..][..slots],
                        is_for_traces,
                    });
                    first += slots;
                }
            }
        }
        self.potentials.clear();
        self.bytes = 0;
    }
}

/// The stepper's end of the backlog.
pub struct JournalWriter {
    pub backlog: Arc<Backlog>,
    journal: Journal,
    finest: usize,
    sharing: Sharing,
}

/// A clone has a backlog of its own.
impl Clone for JournalWriter {
    fn clone(&self) -> Self {
        let (archive, written) = (lock(&self.backlog.archive).clone(), lock(&self.backlog.journals).written.clone());
        let backlog = Backlog { archive: archive.into(), journals: Journals { written, ..Journals::default() }.into() };
        Self { backlog: backlog.into(), journal: self.journal.clone(), ..*self }
    }
}

impl JournalWriter {
    pub fn new(archive: Archive, grid: &Grid) -> Self {
        let backlog = Arc::new(Backlog { archive: archive.into(), journals: Mutex::default() });
        Self { backlog, journal: Journal::default(), finest: grid.finest, sharing: grid.sharing }
    }

    pub fn change(&mut self, change: Arc<Change>, now_s: f64) {
        let bytes = change.bytes();
        self.note(Note::Change { change, now_s }, bytes);
    }

    pub fn snapshot(&mut self, snapshot: LevelSnapshot) {
        let (LevelSnapshot { level, now_s, potential, is_for_traces }, sharing) = (snapshot, self.sharing);
        // No thread is idle where there is but one, or where all step this level. So a copy would gain nothing.
        if sharing.threads == 1 || (level == self.finest && sharing.part_size(potential.len()).is_some()) {
            return self.catch_up().record(snapshot);
        }
        self.journal.potentials.extend_from_slice(potential);
        self.note(
            Note::Snapshot { level, now_s, slots: potential.len(), is_for_traces },
            size_of::<Note>() + size_of_val(potential),
        );
    }

    fn note(&mut self, note: Note, bytes: usize) {
        self.journal.notes.push(note);
        self.journal.bytes += bytes;
        if self.journal.bytes < JOURNAL_BYTES {
            return;
        }
        let mut journals = lock(&self.backlog.journals);
        let written = std::mem::replace(&mut self.journal, journals.blank.pop().unwrap_or_default());
        journals.written.push_back(written);
        let is_far_ahead = journals.written.len() > JOURNALS_AHEAD;
        drop(journals);
        if is_far_ahead {
            self.backlog.work();
        }
    }

    /// Records all that has been noted.
    pub fn catch_up(&mut self) -> MutexGuard<'_, Archive> {
        while self.backlog.work() {}
        let mut archive = lock(&self.backlog.archive);
        self.journal.read_to(&mut archive);
        archive
    }
}
