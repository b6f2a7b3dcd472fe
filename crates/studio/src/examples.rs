//! New projects, empty or from an example, and the example cells.

use std::path::{Path, PathBuf};

use interpass::{Error, Kind, Result};
use serde::Deserialize;

use crate::folder::{Choice, store, text_of, unused};

/// The app adds a part or a path.
const EMPTY_JOB: &str = "format = 1\nmaterial = \"steel\"\n\n[output]\nstress = true\n";

struct Example {
    name: &'static str,
    about: &'static str,
    /// The job first.
    files: &'static [(&'static str, &'static [u8])],
}

macro_rules! example {
    ($name:expr) => {
        include_bytes!(concat!("../../../examples/", $name))
    };
}

macro_rules! cells {
    ($($name:literal: $about:literal,)*) => {
        &[$(Example {
            name: $name,
            about: $about,
            files: &[(concat!($name, ".toml"), example!(concat!("cells/", $name, ".toml")))],
        }),*]
    };
}

const PROJECTS: &[Example] = &[
    Example {
        name: "housing",
        about: "A thin wall with a rib. The waits keep each pass under the interpass limit.",
        files: &[("job.toml", example!("housing.toml")), ("housing.stl", example!("housing.stl"))],
    },
    Example {
        name: "blocks",
        about: "Two solid blocks on one plate, with stock to machine, clamps and a probe.",
        files: &[("job.toml", example!("blocks.toml")), ("block.stl", example!("block.stl"))],
    },
    Example {
        name: "elbow",
        about: "A bent pipe in wedge layers, for an ABB arm with a positioner.",
        files: &[
            ("job.toml", example!("elbow.toml")),
            ("elbow.stl", example!("elbow.stl")),
            ("cells/abb-positioner.toml", example!("cells/abb-positioner.toml")),
        ],
    },
    Example {
        name: "wall",
        about: "The thermal history of G-code that was written elsewhere.",
        files: &[
            ("job.toml", example!("cases/short-wall/job.toml")),
            ("path.gcode", example!("cases/short-wall/path.gcode")),
        ],
    },
];

const CELLS: &[Example] = cells! {
    "linuxcnc": "LinuxCNC gantry",
    "linuxcnc-jet": "LinuxCNC gantry with a cooling jet",
    "linuxcnc-table": "LinuxCNC gantry with a tilting table",
    "abb-arc": "ABB arm with the Arc option",
    "abb-signals": "ABB arm with plain signals",
    "abb-jobs": "ABB arm, welder in job mode",
    "abb-positioner": "ABB arm with a positioner",
    "kuka": "KUKA arm",
};

fn choices(examples: &[Example]) -> Vec<Choice> {
    examples.iter().map(|&Example { name, about, .. }| Choice { name, about }).collect()
}

pub fn projects() -> Vec<Choice> {
    choices(PROJECTS)
}

pub fn cells() -> Vec<Choice> {
    choices(CELLS)
}

/// An example project's picture, by its file's name.
pub fn picture(name: &str) -> Option<&'static [u8]> {
    macro_rules! pictures {
        ($($name:literal),*) => { [$(($name, &include_bytes!(concat!("../assets/examples/", $name))[..])),*] };
    }
    let all = pictures!("housing.webp", "blocks.webp", "elbow.webp", "wall.webp");
    all.into_iter().find_map(|(own, bytes)| (own == name).then_some(bytes))
}

fn named(examples: &'static [Example], name: &str) -> Result<&'static Example> {
    let unknown = || Error::new(Kind::BadValue, format!("there is no example named {name:.40?}"));
    examples.iter().find(|own| own.name == name).ok_or_else(unknown)
}

#[derive(Deserialize)]
pub struct NewProject {
    folder: PathBuf,
    example: Option<String>,
}

/// Makes a folder, and gives the path of the job in it.
pub fn start(new: NewProject) -> Result<String> {
    let example = new.example.map(|name| named(PROJECTS, &name)).transpose()?;
    let empty = [("job.toml", EMPTY_JOB.as_bytes())];
    let (folder, files) = (unused(&new.folder)?, example.map_or(&empty[..], |own| own.files));
    files.iter().try_for_each(|(name, bytes)| store(&folder.join(name), bytes).map(drop))?;
    Ok(text_of(&folder.join(files[0].0)))
}

#[derive(Deserialize)]
pub struct NewCell {
    folder: PathBuf,
    example: String,
}

/// Gives the name of the copy.
pub fn copy_cell(new: NewCell) -> Result<String> {
    let (name, bytes) = named(CELLS, &new.example)?.files[0];
    store(&new.folder.join(Path::new(name)), &interpass::cell_to_fill_in(bytes))
}
