//! The `interpass` command, as a library so that the Python package can install it.
//!
//! `commands` turns a command line into a request, and `terminal` shows its progress, its answer and the
//! `next_step`.
//!
//! ```
//! assert_eq!(interpass_cli::main(["interpass", "materials", "316l"].map(Into::into)), 0);
//! assert_eq!(interpass_cli::flag("width_mm").as_deref(), Some("--width"));
//! ```

#![deny(missing_docs)]

mod commands;
mod next_step;
mod terminal;

use std::ffi::OsString;
use std::mem::ManuallyDrop;

use clap::Parser;
use interpass::Error;

pub use commands::flag;
use commands::{Cli, Task};

/// The solver's planner allocates at every tick, and a run takes a tenth less time with this. Python gets it too.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Runs a command line, and returns the exit code. It sets up the process's threads, so it can be called only once.
pub fn main(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let cli = Cli::parse_from(arguments);
    let threads = rayon::ThreadPoolBuilder::new().num_threads(cli.threads.map_or(0, usize::from));
    if let Err(error) = threads.build_global() {
        eprintln!("error: cannot start threads: {error}");
        return 1;
    }
    let terminal = terminal::Terminal::new(cli.json);
    let shown = match cli.task() {
        // The process is about to end, so freeing a large answer would only waste time.
        Task::Run(request) => {
            let folder = next_step::program_folder(&request);
            let answer = request.run(&terminal.control).map(ManuallyDrop::new);
            answer.and_then(|answer| terminal.show(&**answer, next_step::of(&**answer, folder.as_deref())))
        }
        Task::Serve(studio) => studio.serve(&terminal),
        Task::Print(text) => terminal.show_text(&text),
    };
    let Err(error) = shown else { return 0 };
    terminal.fail(&error);
    if matches!(error, Error::Input(_)) { 2 } else { 1 }
}
