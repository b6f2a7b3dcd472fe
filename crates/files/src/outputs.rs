//! The output folder. It holds one run, a run's files land together or not at all, and no file of the user's is lost.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use flate2::CrcWriter;
use interpass_fault::Kind;
use tempfile::TempDir;

use crate::record::{self, Record, Written};
use crate::{Origin, check_confined, name_of};
use interpass_control::{Control, Error, Result};

const STAGING_PREFIX: &str = ".interpass-";

/// Refuses a folder that cannot be written, or where one of `names` is the user's file. It changes nothing, so call
/// it before the work starts. A `*` in a name stands for any digits.
pub fn check_folder(folder: &Path, names: &[&str], inputs: &[Origin]) -> Result<()> {
    check_reach(folder)?;
    let existing = folder.ancestors().find(|path| path.symlink_metadata().is_ok()).unwrap_or(Path::new("."));
    tempfile::tempfile_in(existing).map_err(unwritable(folder))?;
    let record =
        File::open(folder.join(record::NAME)).and_then(|file| file.lock_shared().map(|()| Record::read(&file)));
    Folder::new(folder, record.unwrap_or_default(), inputs).check(names)
}

/// As [`check_folder`], for a workflow that saves one file.
pub fn check_file(path: &Path, inputs: &[Origin]) -> Result<()> {
    if path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator) {
        return Err(Error::in_file(Kind::InTheWay, path, "is a folder; `out=` names a file here"));
    }
    check_folder(folder_of(path), &[&name_of(path)], inputs)
}

/// Writes one lasting file, whole or not at all.
pub fn write_one(path: &Path, bytes: &[u8], inputs: &[Origin], control: &Control) -> Result<()> {
    check_file(path, inputs)?;
    let mut outputs = Outputs::open(folder_of(path), inputs, control)?;
    outputs.write(&name_of(path), |out| out.write_all(bytes))?;
    outputs.commit(Retention::Lasting)
}

/// The names of what the last run saved in a folder, without anything of the user's that lies beside them.
pub fn files_of_last_run(folder: &Path) -> Vec<String> {
    let record = File::open(folder.join(record::NAME)).map(|file| Record::read(&file)).unwrap_or_default();
    record.files.into_iter().filter(|file| !file.is_lasting).map(|file| file.name).collect()
}

/// Outputs replace links, but the record is written through one.
fn check_reach(folder: &Path) -> Result<()> {
    check_confined(folder).and_then(|()| check_confined(&folder.join(record::NAME)))
}

/// `TempDir` adds six letters or digits.
fn is_staging(name: &str) -> bool {
    name.strip_prefix(STAGING_PREFIX).is_some_and(|rest| rest.len() == 6 && rest.chars().all(char::is_alphanumeric))
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn unwritable(path: &Path) -> impl Fn(io::Error) -> Error {
    move |source| Error::Write { path: path.to_owned(), source }
}

/// What later runs in the same folder do with a set of files.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Retention {
    /// The next run removes them.
    OneRun,
    /// They stay until a file of the same name is written.
    Lasting,
    /// They are the user's from the start.
    UsersOwn,
}

/// A folder as a run finds it.
struct Folder {
    path: PathBuf,
    record: Record,
    inputs: Vec<PathBuf>,
}

impl Folder {
    fn new(path: &Path, record: Record, inputs: &[Origin]) -> Self {
        Self { path: path.to_owned(), record, inputs: inputs.iter().filter_map(Origin::canonical).collect() }
    }

    fn names(&self) -> impl Iterator<Item = String> {
        fs::read_dir(&self.path).into_iter().flatten().flatten().map(|entry| name_of(&entry.path()))
    }

    fn is_input(&self, name: &str) -> bool {
        self.path.join(name).canonicalize().is_ok_and(|path| self.inputs.contains(&path))
    }

    fn check(&self, names: &[&str]) -> Result<()> {
        names.iter().try_for_each(|name| match name.split_once('*') {
            Some((head, tail)) => {
                let is_match = |found: &String| {
                    let middle = found.strip_prefix(head).and_then(|rest| rest.strip_suffix(tail));
                    middle.is_some_and(|middle| middle.parse::<u32>().is_ok())
                };
                self.names().filter(is_match).try_for_each(|found| self.check_one(&found))
            }
            None => self.check_one(name),
        })
    }

    fn check_one(&self, name: &str) -> Result<()> {
        let path = self.path.join(name);
        let problem = match path.symlink_metadata() {
            Err(_) => return Ok(()),
            Ok(_) if self.is_input(name) => "is an input, and would be overwritten",
            // An empty file has nothing to lose. Scripts make one to reserve a name.
            Ok(found) if found.is_file() && found.len() == 0 || self.record.owns(&self.path, name) => return Ok(()),
            Ok(_) if self.record.lists(name) => "has been changed since Interpass wrote it",
            Ok(_) => "is in the way, and Interpass has no record of writing it",
        };
        Err(Error::in_file(Kind::InTheWay, &path, format!("{problem}; move it, or choose another `out=`")))
    }

    /// The last run's files that this run makes out of date.
    fn outdated(&self, writes_a_job: bool) -> Vec<String> {
        let is_of_a_run = |name: &String| self.record.files.iter().any(|file| file.name == *name && !file.is_lasting);
        let mut names: Vec<String> = self.names().filter(is_of_a_run).collect();
        // Files are kept where this run reads one of them, or where the user has edited the job, which needs its path.
        let is_adopted =
            |name: &String| self.is_input(name) || name == "job.toml" && !self.record.owns(&self.path, name);
        let keeps_last_run = !writes_a_job && names.iter().any(is_adopted);
        let is_field = |name: &str| name.ends_with(".vtu") || name.ends_with(".pvd");
        names.retain(|name| !self.is_input(name) && (!keeps_last_run || is_field(name)));
        names
    }
}

/// Files are written to a hidden folder inside the output folder, and moved out of it together at the end.
/// One run writes to a folder at a time, and others wait here.
pub struct Outputs<'a> {
    folder: Folder,
    written: Vec<Written>,
    staging: TempDir,
    /// After `staging`, so that it is dropped once that is gone.
    lock: Lock<'a>,
}

/// The folder's record, locked against other runs.
struct Lock<'a> {
    file: File,
    path: PathBuf,
    writing: Writing<'a>,
}

/// While it lives, [`Control::is_writing`] is true.
struct Writing<'a>(&'a Control);

impl Drop for Writing<'_> {
    fn drop(&mut self) {
        self.0.set_writing(false);
    }
}

impl<'a> Lock<'a> {
    fn take(folder: &Path, writing: Writing<'a>) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        let path = folder.join(record::NAME);
        let file = File::options().read(true).write(true).create(true).truncate(false).open(&path)?;
        file.lock()?;
        Ok(Self { file, path, writing })
    }
}

impl Drop for Lock<'_> {
    fn drop(&mut self) {
        if self.file.metadata().is_ok_and(|record| record.len() == 0) {
            let _ = fs::remove_file(&self.path);
        }
    }
}

impl<'a> Outputs<'a> {
    /// Creates the folder if need be, and waits for any other run in it. No output will replace one of `inputs`.
    pub fn open(path: &Path, inputs: &[Origin], control: &'a Control) -> Result<Self> {
        check_reach(path)?;
        control.set_writing(true);
        let writing = Writing(control);
        control.check()?;
        let lock = Lock::take(path, writing).map_err(unwritable(path))?;
        let folder = Folder::new(path, Record::read(&lock.file), inputs);
        // Nobody else holds the lock, so these were left by a run that was killed.
        for dead in folder.names().filter(|name| is_staging(name)).map(|name| path.join(name)) {
            if dead.symlink_metadata().is_ok_and(|found| found.is_dir()) {
                fs::remove_dir_all(&dead).map_err(unwritable(&dead))?;
            }
        }
        let staging = TempDir::with_prefix_in(STAGING_PREFIX, path).map_err(unwritable(path))?;
        Ok(Self { folder, written: Vec::new(), staging, lock })
    }

    /// The control that it was opened with.
    pub fn control(&self) -> &'a Control {
        self.lock.writing.0
    }

    /// Refuses if any of these is the user's, though this run may not write it.
    pub fn claim(&self, names: &[&str]) -> Result<()> {
        self.folder.check(names)
    }

    /// Removes a file of ours that no longer opens, in a format that nobody edits by hand.
    pub fn remove_damaged(&self, name: &str) -> Result<()> {
        let path = self.folder.path.join(name);
        if self.folder.record.lists(name) { fs::remove_file(&path).map_err(unwritable(&path)) } else { Ok(()) }
    }

    /// Writes one file to the hidden folder.
    pub fn write(&mut self, name: &str, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        let checksum = File::create(self.staging.path().join(name)).and_then(|file| {
            let mut out =
                BufWriter::with_capacity(1 << 16, CrcWriter::new(Stoppable { file, control: self.control() }));
            fill(&mut out)?;
            out.flush()?;
            Ok(record::checksum(out.get_ref().crc()))
        });
        self.control().check()?;
        let checksum = checksum.map_err(unwritable(&self.folder.path.join(name)))?;
        self.written.push(Written { name: name.to_owned(), checksum, is_lasting: false });
        Ok(())
    }

    /// As [`Outputs::write`], for text that is ready.
    pub fn write_text(&mut self, name: &str, text: &str) -> Result<()> {
        self.write(name, |out| out.write_all(text.as_bytes()))
    }

    /// Moves the files into place. Dropping it without this leaves the folder's files as they were.
    pub fn commit(mut self, retention: Retention) -> Result<()> {
        self.control().check()?;
        self.written.iter_mut().for_each(|file| file.is_lasting = retention == Retention::Lasting);
        let (folder, written) = (&self.folder, &self.written);
        written.iter().try_for_each(|file| folder.check_one(&file.name))?;
        let is_written = |name: &str| written.iter().any(|file| file.name == name);
        let mut stale =
            if retention == Retention::OneRun { folder.outdated(is_written("job.toml")) } else { Vec::new() };
        stale.retain(|name| !is_written(name) && folder.record.owns(&folder.path, name));
        let keep_record = |earlier: Vec<Written>| match retention {
            Retention::UsersOwn => Ok(()),
            _ => Record::new([&earlier[..], written].concat())
                .write(&self.lock.file)
                .map_err(unwritable(&self.lock.path)),
        };
        // Until all have moved, the record lists the old files and the new, so that a kill disowns neither.
        let mut earlier = folder.record.files.clone();
        keep_record(earlier.clone())?;
        for path in stale.iter().map(|name| folder.path.join(name)) {
            fs::remove_file(&path).map_err(unwritable(&path))?;
        }
        for Written { name, .. } in written {
            let path = folder.path.join(name);
            fs::rename(self.staging.path().join(name), &path).map_err(unwritable(&path))?;
        }
        earlier.retain(|file| !is_written(&file.name) && !stale.contains(&file.name));
        keep_record(earlier)
    }
}

/// A file whose writing fails once the run is cancelled.
struct Stoppable<'a> {
    file: File,
    control: &'a Control,
}

impl Write for Stoppable<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.control.check().map_err(io::Error::other)?;
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}
