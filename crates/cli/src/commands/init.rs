use std::path::PathBuf;

use interpass::{Controller, InitRequest};

use super::choices::one_of;

const CONTROLLERS: [(&str, &str); 4] = [
    ("linuxcnc", ""),
    ("abb-arc", "RAPID with the Arc option"),
    ("abb-signals", "RAPID with plain signals"),
    ("kuka", ""),
];

#[derive(clap::Args)]
pub struct Args {
    /// The folder for job.toml, cell.toml and an example part
    #[arg(default_value = ".", value_name = "DIR")]
    folder: PathBuf,
    #[arg(long, value_parser = one_of::<Controller>(&CONTROLLERS), default_value = "linuxcnc")]
    controller: Controller,
}

impl Args {
    pub fn request(self) -> InitRequest {
        InitRequest { out: self.folder, controller: self.controller }
    }
}
