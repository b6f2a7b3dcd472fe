//! The studio's folder: the projects in it, and the files that the user brings.

use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use interpass::{Control, Error, Input, Kind, Result};
use interpass_files::{Outputs, Retention, check_confined, name_of};
use interpass_materials::Alloy;
use serde::Serialize;
use walkdir::{DirEntry, WalkDir};

use crate::examples;

/// The folder may be someone's whole home, so the search for projects goes no deeper and no further than this.
const DEPTH: usize = 3;
const MOST_ENTRIES: usize = 50_000;

/// What the first page offers, and what the forms choose from.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Contents {
    folder: String,
    version: &'static str,
    /// The latest first.
    projects: Vec<Project>,
    examples: Vec<Choice>,
    cells: Vec<Choice>,
    alloys: Vec<Choice>,
    max_file_bytes: f64,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Project {
    path: String,
    /// Since 1970.
    changed_s: f64,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Choice {
    pub name: &'static str,
    pub about: &'static str,
}

pub fn contents() -> Contents {
    Contents {
        folder: std::env::current_dir().unwrap_or_default().display().to_string(),
        version: env!("CARGO_PKG_VERSION"),
        projects: projects(Path::new(".")),
        examples: examples::projects(),
        cells: examples::cells(),
        alloys: Alloy::all().iter().map(|own| Choice { name: own.name, about: own.description }).collect(),
        max_file_bytes: interpass_files::MAX_INPUT_BYTES as f64,
    }
}

/// A job with a mistake is listed too, so that it can be mended. A run's own copy of its job is not.
fn projects(folder: &Path) -> Vec<Project> {
    let is_searched = |entry: &DirEntry| {
        let is_output = || entry.file_type().is_dir() && entry.path().join("summary.json").exists();
        entry.depth() == 0 || !(name_of(entry.path()).starts_with('.') || is_output())
    };
    let project = |entry: DirEntry| {
        let file = Some(Input::from(entry.path())).filter(|file| file.has_extension("toml"))?;
        let text = file.text().ok()?;
        text.lines()
            .any(|line| ["[part]", "[path]"].iter().any(|table| line.trim().starts_with(table)))
            .then_some(())?;
        let changed = entry.metadata().ok()?.modified().ok()?.duration_since(UNIX_EPOCH).ok()?;
        Some(Project { path: text_of(entry.path().strip_prefix(folder).ok()?), changed_s: changed.as_secs_f64() })
    };
    let entries = WalkDir::new(folder).max_depth(DEPTH).into_iter().filter_entry(is_searched).take(MOST_ENTRIES);
    let mut all: Vec<Project> = entries.flatten().filter_map(project).collect();
    all.sort_by(|a, b| b.changed_s.total_cmp(&a.changed_s));
    all
}

/// The app joins paths with `/` on any system.
pub fn text_of(path: &Path) -> String {
    path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}

/// `path`, and then the same with -2, -3 and so on before its extension.
fn numbered(path: &Path) -> impl Iterator<Item = PathBuf> {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let extension = path.extension().map(|own| format!(".{}", own.display())).unwrap_or_default();
    std::iter::once(path.to_owned())
        .chain((2..).map(move |rank| path.with_file_name(format!("{stem}-{rank}{extension}"))))
}

fn check_name(path: &Path) -> Result<()> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    if name.is_empty() || name.starts_with('.') || name.contains(char::is_control) {
        return Err(Error::in_file(Kind::BadValue, path, "needs a name of one line that does not start with a dot"));
    }
    check_confined(path)
}

/// A name that nothing has yet.
pub fn unused(path: &Path) -> Result<PathBuf> {
    check_name(path)?;
    Ok(numbered(path).find(|own| own.symlink_metadata().is_err()).expect("there is no last number"))
}

/// Saves a file, and gives the name that it got. It replaces none, as other jobs and earlier steps may need those.
pub fn store(path: &Path, bytes: &[u8]) -> Result<String> {
    let free = unused(path)?;
    // Two jobs are two projects, even while they are alike.
    let is_shared = !Input::from(path).has_extension("toml");
    let is_same = |own: &PathBuf| {
        own.metadata().is_ok_and(|found| found.len() == bytes.len() as u64)
            && Input::from(own).bytes().is_ok_and(|old| old == bytes)
    };
    if let Some(same) = numbered(path).take_while(|own| is_shared && *own != free).find(is_same) {
        return Ok(name_of(&same));
    }
    let control = Control::default();
    let mut outputs = Outputs::open(Path::new(".").join(&free).parent().unwrap_or(Path::new(".")), &[], &control)?;
    outputs.write(&name_of(&free), |out| out.write_all(bytes))?;
    outputs.commit(Retention::UsersOwn).map(|()| name_of(&free))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_upload_replaces_nothing_and_is_kept_once() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("part.v1.stl");
        let names = ["one", "two", "one", "two"].map(|text| store(&path, text.as_bytes()).unwrap());
        assert_eq!(names, ["part.v1.stl", "part.v1-2.stl", "part.v1.stl", "part.v1-2.stl"]);
        assert_eq!(std::fs::read(&path).unwrap(), b"one");
        assert!(store(&folder.path().join(".interpass.json"), b"{}").is_err());
    }

    #[test]
    fn jobs_are_listed_and_cells_and_outputs_are_not() {
        let folder = tempfile::tempdir().unwrap();
        let files = [
            ("wall/job.toml", "[path]\nfile = "),
            ("wall/cell.toml", "[arc]"),
            ("wall/out/job.toml", "[path]"),
            ("wall/out/summary.json", "{}"),
        ];
        for (name, text) in files {
            store(&folder.path().join(name), text.as_bytes()).unwrap();
        }
        assert_eq!(projects(folder.path()).iter().map(|own| &own.path).collect::<Vec<_>>(), ["wall/job.toml"]);
    }
}
