//! The settings that a build was chosen from, and what each would take.

use interpass_build::{Basis, Candidate, Choice};
use interpass_fault::duration;
use interpass_report::{Block, Table};

use crate::{Fact, fact};

fn name(own: &Candidate) -> String {
    let feed = own.job.map_or(format!("{:.2} m/min", own.wfs_m_min), |number| format!("job {number}"));
    format!("{feed} at {:.2} mm/s", own.ws_mm_s)
}

fn basis(own: &Candidate) -> String {
    let word = match own.basis {
        Basis::Simulated => "simulated",
        Basis::Planned => "planned with fixed dwells",
        Basis::Estimated => "estimated",
    };
    format!("{word}{}", if own.is_chosen { ", and chosen" } else { "" })
}

pub fn facts(choice: &Choice) -> Vec<Fact> {
    let figures = |own: &Candidate| {
        format!("{}: {:.2} kWh in {}, {}", name(own), own.energy_wh / 1e3, duration(own.build_time_s), basis(own))
    };
    if let [only] = &choice.candidates[..] {
        return vec![fact("Least energy and time", format!("{}; there is no other candidate", figures(only)))];
    }
    if choice.least_energy == choice.least_time {
        return vec![fact("Least energy and time", figures(&choice.least_energy))];
    }
    vec![fact("Least energy", figures(&choice.least_energy)), fact("Least time", figures(&choice.least_time))]
}

/// `None` where there was nothing to choose.
pub fn table(choice: &Choice) -> Option<Block> {
    let columns = ["Setting", "Arc power (W)", "Build time (min)", "Energy (kWh)", "Figures"];
    let row = |own: &Candidate| {
        let (minutes, kwh) = (own.build_time_s / 60.0, own.energy_wh / 1e3);
        vec![name(own), format!("{:.0}", own.power_w), format!("{minutes:.1}"), format!("{kwh:.3}"), basis(own)]
    };
    let rows = choice.candidates.iter().map(row);
    (rows.len() > 1).then(|| Block::Table(Table::new("Candidate settings", &columns, rows)))
}
