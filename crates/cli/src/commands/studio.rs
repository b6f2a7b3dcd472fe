use std::path::PathBuf;

use interpass::Result;
use interpass_studio::Studio;

use crate::terminal::Terminal;

#[derive(clap::Args)]
pub struct Args {
    /// The folder for your projects; nothing outside it is read or written
    #[arg(default_value = ".", value_name = "DIR")]
    folder: PathBuf,
    /// The port on this computer, or 0 for any [default: 8421 if it is free]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Do not open a browser
    #[arg(long)]
    no_open: bool,
}

impl Args {
    pub fn serve(self, terminal: &Terminal) -> Result<()> {
        let studio = Studio::open(&self.folder, self.port)?;
        terminal.show_address(&studio.address())?;
        let is_open = !self.no_open && open::that_detached(studio.address()).is_ok();
        terminal.note(if is_open {
            "Ctrl-C stops the studio."
        } else {
            "Open this in a browser. Ctrl-C stops the studio."
        });
        studio.serve(terminal.control.clone())
    }
}
