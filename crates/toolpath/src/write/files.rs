//! A run's steps as one file or, past the cell's size for one, as several.

use interpass_fault::{BadValue, require};

use super::listing::comment_text;
use super::pilot::Course;
use super::sequence::{self, Span, Step};
use super::{File, Lines, Listing, Run, krl, layer_count, linuxcnc, plan, rapid, split};
use crate::cell::Controller;
use crate::route::Growth;
use crate::{Program, WeldingCell};

pub fn files(
    program: &Program,
    cell: &WeldingCell,
    course: Option<Course>,
    run: Run,
    notes: &[String],
) -> Result<Vec<File>, BadValue> {
    let (whole_program, layers) = (program, layer_count(program));
    let growth = program.tilts().then(|| Growth::of(program, layers));
    let course = course.map(|course| Course { growth: growth.as_ref(), ..course });
    let resumed = (run.resumes_at.is_some() || run.mid_bead.is_some()).then(|| {
        let mut rest = program.clone();
        if let Some(bead) = rest.beads_mut().nth(run.skipped_beads) {
            bead.start = bead
                .legs
                .drain(..run.mid_bead.map_or(0, |built| built.legs))
                .next_back()
                .map_or(bead.start, |leg| leg.to);
            run.resumes_at.into_iter().for_each(|place| *bead = bead.rest_from(place, run.resumes_z_mm));
        }
        rest
    });
    let restart = run
        .is_restart()
        .then(|| format!("RESTART from bead {}, on a part that is built up to it", run.skipped_beads + 1));
    let notes: Vec<String> = restart.into_iter().chain(notes.iter().map(|note| comment_text(note))).collect();
    let program = resumed.as_ref().unwrap_or(program);
    let listing = |beads: std::ops::Range<usize>, measures_first, stem, next| {
        let is_cut = resumed.is_some() && beads.start == run.skipped_beads;
        // RAPID's parts share one offset.
        let continues = (cell.controller == Controller::Rapid).then_some((run.skipped_beads, !run.is_measured));
        let mid_bead = run.mid_bead.filter(|_| beads.start == run.skipped_beads);
        let (steps, fault) = sequence::of(
            program,
            cell,
            course,
            &Span { beads, mid_bead, is_cut, is_dry: run.is_dry, has_welds: true, continues, measures_first },
        );
        // No instruction would end such a weld, so the arc would stay on.
        let stands = cell.uses_arc_option() && steps.iter().any(|step| matches!(step, Step::Hold(..)));
        let problem = "is for the Arc instructions, which cannot stand still with the arc on as this path does; use \
                       `on` and `off` commands";
        require(!stands, "arc.seam", problem)?;
        // A restart makes moves that the whole build does not.
        match fault.filter(|_| course.is_some_and(|course| !course.is_plain)) {
            Some(fault) => Err(plan::worded(&fault, whole_program).0),
            None => Ok(Listing {
                program,
                layers,
                cell,
                route: course.map(|own| own.route),
                is_dry: run.is_dry,
                notes: &notes,
                steps,
                stem,
                next,
            }),
        }
    };
    let (extension, write): (_, fn(&Listing) -> Lines) = match cell.controller {
        Controller::LinuxCnc => ("ngc", linuxcnc::write),
        Controller::Rapid => ("mod", rapid::write),
        Controller::Krl => ("src", krl::write),
    };
    let file = |stem: &str, lines: Lines| File { name: format!("{stem}.{extension}"), text: lines.text };
    let stem = |number: usize| format!("program_{number:03}");
    let whole = listing(run.skipped_beads..usize::MAX, !run.is_measured, "program".to_owned(), None)?;
    if course.is_some_and(|course| !course.is_plain) {
        linuxcnc::check_offset(&whole)?;
    }
    let (lines, max_bytes) = (write(&whole), cell.max_file_bytes());
    if lines.text.len() <= max_bytes {
        return Ok(vec![file(&whole.stem, lines)]);
    }
    let files: Vec<File> = if cell.controller == Controller::Rapid {
        // The main module loads each part in turn, and keeps the correction of Z.
        let spans = (1..).zip(split::spans(&lines, 0, max_bytes)?);
        let parts: Vec<_> = spans
            .map(|(number, beads)| listing(beads, number == 1 && !run.is_measured, stem(number), None))
            .collect::<Result<_, _>>()?;
        let stamp = rapid::stamp(&lines);
        let main = file(&whole.stem, rapid::write_main(&whole, &parts, &stamp));
        std::iter::once(main)
            .chain(parts.iter().map(|part| file(&part.stem, rapid::write_part(part, &stamp))))
            .collect()
    } else {
        // A KR C4 must hold all that a program calls, so each file is a whole program, which the operator loads in turn.
        let spans = split::spans(&lines, lines.shared_bytes(), max_bytes)?;
        let (count, first_measured) = (spans.len(), whole.first_measured_bead());
        let part = |(number, beads): (usize, std::ops::Range<usize>)| {
            let (own, next) = (if number == 1 { whole.stem.clone() } else { stem(number) }, stem(number + 1));
            let measures_first =
                number == 1 && !run.is_measured || first_measured.is_some_and(|bead| bead < beads.start);
            let part = listing(beads, measures_first, own, (number < count).then_some(next))?;
            Ok(file(&part.stem, write(&part)))
        };
        (1..).zip(spans).map(part).collect::<Result<_, BadValue>>()?
    };
    match files.iter().find(|file| file.text.len() > max_bytes) {
        Some(file) => Err(split::too_large(&file.name, file.text.len())),
        None => Ok(files),
    }
}
