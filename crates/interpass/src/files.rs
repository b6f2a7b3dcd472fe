//! Reading inputs, and writing a set of outputs so that all of them land or none does.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use interpass_report::Page;
use serde::Serialize;
use tempfile::TempDir;

use crate::{Control, Error, Result};

const MAX_INPUT_BYTES: u64 = 2 << 30;

pub(crate) fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    let fault = |error: io::Error| Error::in_file(path, None, format!("cannot be read: {error}"));
    if fs::metadata(path).map_err(fault)?.len() > MAX_INPUT_BYTES {
        return Err(Error::in_file(path, None, "is over the limit of 2 GiB"));
    }
    fs::read(path).map_err(fault)
}

/// Reads a file with a parser of ours, and names the file in its error.
pub(crate) fn parse<T>(
    path: &Path,
    parser: impl FnOnce(&[u8]) -> std::result::Result<T, interpass_tables::Error>,
) -> Result<T> {
    parser(&read_bytes(path)?).map_err(|error| Error::in_file(path, error.line, error))
}

pub(crate) fn read_text(path: &Path) -> Result<String> {
    Ok(encoding_rs::UTF_8.decode(&read_bytes(path)?).0.into_owned())
}

/// The paths, with each folder replaced by its files that have one of the extensions.
pub(crate) fn listed(paths: &[PathBuf], extensions: &[&str]) -> Result<Vec<PathBuf>> {
    let is_wanted = |path: &PathBuf| {
        extensions.iter().any(|known| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(known)))
    };
    let mut all = Vec::new();
    for path in paths {
        let first = all.len();
        match fs::read_dir(path) {
            Ok(entries) => all.extend(entries.flatten().map(|entry| entry.path()).filter(is_wanted)),
            Err(error) if path.is_dir() => return Err(Error::in_file(path, None, error)),
            Err(_) => all.push(path.clone()),
        }
        all[first..].sort();
    }
    Ok(all)
}

/// Writes one file, whole or not at all.
pub(crate) fn write_one(path: &Path, bytes: &[u8], inputs: &[PathBuf], control: &Control) -> Result<()> {
    if path.is_dir() {
        return Err(Error::in_file(path, None, "is a folder; --out names a file here"));
    }
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let mut outputs = Outputs::open(folder, inputs, control)?;
    outputs.write(&name_of(path), |out| out.write_all(bytes))?;
    outputs.commit()
}

/// A path's last part, for titles.
pub(crate) fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

/// Files are written to a hidden folder inside the output folder, and moved out of it together at the end.
pub(crate) struct Outputs<'a> {
    folder: PathBuf,
    inputs: Vec<PathBuf>,
    names: Vec<String>,
    staging: TempDir,
    /// After `staging`, so that it is dropped once that is gone.
    guard: Writing<'a>,
}

struct Writing<'a>(&'a Control);

impl Drop for Writing<'_> {
    fn drop(&mut self) {
        self.0.set_writing(false);
    }
}

impl<'a> Outputs<'a> {
    pub fn open(folder: &Path, inputs: &[PathBuf], control: &'a Control) -> Result<Self> {
        control.set_writing(true);
        let guard = Writing(control);
        control.check()?;
        let staging = fs::create_dir_all(folder).and_then(|()| TempDir::with_prefix_in(".interpass-", folder));
        let staging = staging.map_err(|source| Error::Write { path: folder.to_owned(), source })?;
        let inputs = inputs.iter().filter_map(|input| input.canonicalize().ok()).collect();
        Ok(Self { folder: folder.to_owned(), inputs, names: Vec::new(), staging, guard })
    }

    pub fn write(&mut self, name: &str, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        let path = self.folder.join(name);
        if path.canonicalize().is_ok_and(|path| self.inputs.contains(&path)) {
            return Err(Error::in_file(&path, None, "is an input, and would be overwritten; choose another --out"));
        }
        let written = File::create(self.staging.path().join(name)).and_then(|file| {
            let mut out = BufWriter::with_capacity(1 << 16, Stoppable { file, control: self.guard.0 });
            fill(&mut out)?;
            out.flush()
        });
        self.guard.0.check()?;
        written.map_err(|source| Error::Write { path, source })?;
        self.names.push(name.to_owned());
        Ok(())
    }

    pub fn write_text(&mut self, name: &str, text: &str) -> Result<()> {
        self.write(name, |out| out.write_all(text.as_bytes()))
    }

    /// Adds `report.html` and `summary.json`, and commits.
    pub fn finish(mut self, report: &Page, summary: &impl Serialize) -> Result<()> {
        self.write_text("report.html", &report.to_html())?;
        self.finish_without_report(summary)
    }

    pub fn finish_without_report(mut self, summary: &impl Serialize) -> Result<()> {
        self.write("summary.json", |out| {
            serde_json::to_writer_pretty(&mut *out, summary)?;
            writeln!(out)
        })?;
        self.commit()
    }

    pub fn commit(self) -> Result<()> {
        self.guard.0.check()?;
        for name in &self.names {
            let path = self.folder.join(name);
            fs::rename(self.staging.path().join(name), &path).map_err(|source| Error::Write { path, source })?;
        }
        Ok(())
    }
}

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
