//! An error or a warning as data, which each front end words for its own user.

use std::fmt::{self, Display};
use std::path::Path;

use serde::Serialize;

use crate::words::layer_list;
use crate::{BadValue, Error};

/// What an error or a warning is about. Programs should go by this, as messages may be reworded.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    /// A file cannot be opened.
    Unreadable,
    /// A file opens, but its content cannot be used.
    BadFile,
    /// A key that the format does not have.
    UnknownKey,
    /// A value is out of its range, or is not one of the choices.
    BadValue,
    /// Something that is needed was not given.
    Missing,
    /// Two values or files contradict each other.
    Conflict,
    /// The work is over a limit of size.
    TooLarge,
    /// A file that is not ours to replace stands where an output would go.
    InTheWay,
    /// What was asked for cannot be made or reached.
    Infeasible,
    /// A size suggests a wrong unit.
    Scale,
    /// Metal would be laid on air.
    Unsupported,
    /// The torch would run into metal.
    Collision,
    /// The part leans out so far that the pool may run off.
    Overhang,
    /// A wall does not suit the beads.
    ThinWall,
    /// The torch's distance from the part may drift too far.
    StickOut,
    /// Metal is over the interpass limit.
    TooHot,
    /// Metal is under the least interpass temperature.
    TooCold,
    /// A bead does not melt into the metal under it.
    LackOfFusion,
    /// A bead melts through the plate.
    BurnThrough,
    /// The program waits for a time that it does not state.
    Pause,
    /// A value that was not given has been guessed.
    Assumed,
    /// A part of the input, or of the usual work, is left out.
    LeftOut,
    /// The input was repaired.
    Mended,
    /// A model is used beyond its data.
    Extrapolated,
    /// A sensor's or a table's values are not believable.
    FaultyReading,
    /// A fit is poor, or leaves a value open.
    PoorFit,
    /// Something went wrong in a build that was followed.
    Alarm,
}

/// How a front end spells a request's option, such as `--width` for `width_mm`. `None` leaves it as it is.
pub type Spelling<'a> = &'a (dyn Fn(&str) -> Option<String> + Sync);

/// The spelling that leaves each option as the request names it.
pub const AS_KEYS: Spelling<'static> = &|_| None;

/// An error or a warning.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Diagnostic {
    /// What it is about.
    pub kind: Kind,
    /// The cause and any advice, without the file and the line. A request's option stands in it as `` `width_mm=` ``.
    pub message: String,
    /// The file's dotted key, or the request's option, whose value is at fault.
    pub key: Option<String>,
    /// The input that it is about.
    pub file: Option<String>,
    /// The line or the spreadsheet row, from 1.
    pub line: Option<u32>,
    /// X, Y and Z on the part, where it first shows or is worst.
    pub place_mm: Option<[f64; 3]>,
    /// The layers that have it, from 1.
    pub layers: Vec<usize>,
}

impl Diagnostic {
    /// One with no location yet.
    pub fn new(kind: Kind, message: impl Display) -> Self {
        let message = message.to_string();
        Self { kind, message, key: None, file: None, line: None, place_mm: None, layers: Vec::new() }
    }

    /// One about some layers, counted from 1, whose message starts "in layers 2-5".
    pub fn of_layers(kind: Kind, layers: Vec<usize>, what: impl Display) -> Self {
        Self::new(kind, format!("in {} {what}", layer_list(&layers))).in_layers(layers)
    }

    /// Names the key or the option at fault.
    pub fn of_key(self, key: &str) -> Self {
        Self { key: Some(key.trim_end_matches('=').to_owned()), ..self }
    }

    /// Names the input.
    pub fn in_file(self, file: impl AsRef<Path>) -> Self {
        Self { file: Some(file.as_ref().display().to_string()), ..self }
    }

    /// Names the line. A path that was never text has line 0, which means none.
    pub fn at_line(self, line: impl Into<Option<u32>>) -> Self {
        Self { line: line.into().filter(|line| *line > 0), ..self }
    }

    /// Names the place on the part.
    pub fn at_place(self, place_mm: impl Into<[f64; 3]>) -> Self {
        Self { place_mm: Some(place_mm.into()), ..self }
    }

    /// Names the layers.
    pub fn in_layers(self, layers: impl IntoIterator<Item = usize>) -> Self {
        Self { layers: layers.into_iter().collect(), ..self }
    }

    /// As an error: `job.toml:7: message`.
    pub fn error_text(&self, spelling: Spelling) -> String {
        match (&self.file, self.line) {
            (Some(file), Some(line)) => format!("{file}:{line}: {}", self.spelt(spelling)),
            _ => self.warning_text(spelling),
        }
    }

    /// As a warning: `path.ngc: line 7: message`.
    pub fn warning_text(&self, spelling: Spelling) -> String {
        let place = self.file.iter().cloned().chain(self.line.map(|line| format!("line {line}")));
        place.chain([self.spelt(spelling)]).collect::<Vec<_>>().join(": ")
    }

    fn spelt(&self, spelling: Spelling) -> String {
        let spell = |piece: &str| {
            let (before, key) = piece.strip_suffix("=`")?.rsplit_once('`')?;
            Some(format!("{before}{}", spelling(key)?))
        };
        self.message.split_inclusive("=`").map(|piece| spell(piece).unwrap_or_else(|| piece.to_owned())).collect()
    }
}

impl Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.error_text(AS_KEYS))
    }
}

impl From<Error> for Diagnostic {
    fn from(error: Error) -> Self {
        Self::new(Kind::BadFile, error.message).at_line(error.line)
    }
}

impl From<BadValue> for Diagnostic {
    fn from(value: BadValue) -> Self {
        Self::new(Kind::BadValue, &value).of_key(value.key)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_front_end_spells_options_and_leaves_keys_alone() {
        let said = Diagnostic::new(Kind::Scale, "check `units=`, `power_w` and `up=`").in_file("a.stl").at_line(3);
        let flag = |key: &str| (key != "up").then(|| format!("--{key}"));
        assert_eq!(said.error_text(&flag), "a.stl:3: check --units, `power_w` and `up=`");
        assert_eq!(said.warning_text(AS_KEYS), "a.stl: line 3: check `units=`, `power_w` and `up=`");
    }
}
