//! Each command: call the library, save, show.

use interpass::{Job, Result, SimulateOptions};

use crate::args::{Command, SimulateArgs};
use crate::terminal::Terminal;

pub fn run(command: Command, terminal: &Terminal) -> Result<()> {
    match command {
        Command::Simulate(args) => simulate(args, terminal),
    }
}

fn simulate(args: SimulateArgs, terminal: &Terminal) -> Result<()> {
    let options = SimulateOptions { solver: args.solver.into(), check: args.check };
    let simulation = interpass::simulate(Job::read(&args.job)?, &options, &terminal.control)?;
    args.out.map_or(Ok(()), |out| simulation.save(&out, &terminal.control))?;
    terminal.show(&simulation.summary)
}
