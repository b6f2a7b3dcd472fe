use std::path::PathBuf;

use interpass::{ExportFormat, Job, Result};

use crate::terminal::Terminal;

#[derive(clap::Args)]
pub struct Args {
    /// A job file
    job: PathBuf,
    #[arg(long, value_enum)]
    format: Format,
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// The path as an Abaqus event series of power, in SI units
    AbaqusEvents,
    /// The path as an adamantine event series
    AdamantineEvents,
    /// The path as an adamantine list of segments
    AdamantineSegments,
}

impl Args {
    pub fn run(self, terminal: &Terminal) -> Result<()> {
        let format = match self.format {
            Format::AbaqusEvents => ExportFormat::AbaqusEvents,
            Format::AdamantineEvents => ExportFormat::AdamantineEvents,
            Format::AdamantineSegments => ExportFormat::AdamantineSegments,
        };
        let export = interpass::export(&Job::read(&self.job)?, format)?;
        export.save(&self.out, &terminal.control)?;
        terminal.show(&export.summary)
    }
}
