//! `init`: files to start from.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use interpass_control::{Control, Error, Result};
use interpass_fault::{Diagnostic, Kind};
use interpass_files::{Outputs, Retention};
use interpass_presentation::{Fact, Summary, fact};

/// Whose example cell file to write.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Controller {
    /// G-code.
    #[default]
    #[serde(rename = "linuxcnc")]
    LinuxCnc,
    /// RAPID with the Arc option.
    AbbArc,
    /// RAPID with plain signals.
    AbbSignals,
    /// KRL.
    Kuka,
}

/// Asks for a commented job file and cell file, and an example part.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct InitRequest {
    /// The folder for them. Nothing is written if it has any of them already.
    pub out: PathBuf,
    /// Whose cell file.
    #[serde(default)]
    pub controller: Controller,
}

/// The answer of an [`InitRequest`].
#[derive(Debug, Clone, Serialize)]
pub struct Started {
    /// The job, the cell and the part.
    pub files: Vec<PathBuf>,
    /// What the user should know.
    #[serde(rename = "diagnostics")]
    pub warnings: Vec<Diagnostic>,
}

/// An example cell as a user's own. Only a cell's owner can say that it cuts the arc at a stop, so the copy does not.
pub fn cell_to_fill_in(example: &[u8]) -> Vec<u8> {
    String::from_utf8_lossy(example).replace("\ninterlocked = true", "\ninterlocked = false").into_bytes()
}

macro_rules! example {
    ($name:literal) => {
        &include_bytes!(concat!("../../../examples/", $name))[..]
    };
}

pub(crate) fn init(request: &InitRequest, control: &Control) -> Result<Started> {
    let (folder, controller) = (&request.out, request.controller);
    let cell = match controller {
        Controller::LinuxCnc => example!("cells/linuxcnc.toml"),
        Controller::AbbArc => example!("cells/abb-arc.toml"),
        Controller::AbbSignals => example!("cells/abb-signals.toml"),
        Controller::Kuka => example!("cells/kuka.toml"),
    };
    let cell = cell_to_fill_in(cell);
    let contents = [("job.toml", example!("job.toml")), ("cell.toml", &cell), ("housing.stl", example!("housing.stl"))];
    let files: Vec<PathBuf> = contents.iter().map(|(name, _)| folder.join(name)).collect();
    if let Some(file) = files.iter().find(|file| file.symlink_metadata().is_ok()) {
        return Err(Error::in_file(Kind::InTheWay, file, "is there already; give `init` another folder"));
    }
    let mut outputs = Outputs::open(folder, &[], control)?;
    contents.into_iter().try_for_each(|(name, bytes)| outputs.write(name, |out| out.write_all(bytes)))?;
    outputs.commit(Retention::UsersOwn)?;
    Ok(Started { files, warnings: Vec::new() })
}

impl Summary for Started {
    fn facts(&self) -> Vec<Fact> {
        let names: Vec<String> = self.files.iter().map(|file| file.display().to_string()).collect();
        vec![fact("Written", names.join(", "))]
    }

    fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }
}
