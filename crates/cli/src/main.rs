//! The `interpass` command: `commands` parses it and calls the library, and `terminal` shows the result.

mod commands;
mod terminal;

use std::process::ExitCode;

use clap::Parser;
use interpass::Error;

fn main() -> ExitCode {
    let cli = commands::Cli::parse();
    let threads = rayon::ThreadPoolBuilder::new().num_threads(cli.threads.map_or(0, usize::from));
    if let Err(error) = threads.build_global() {
        eprintln!("error: cannot start threads: {error}");
        return ExitCode::FAILURE;
    }
    let terminal = terminal::Terminal::new(cli.json);
    match cli.run(&terminal) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            terminal.fail(&error);
            ExitCode::from(if matches!(error, Error::Input(_)) { 2 } else { 1 })
        }
    }
}
