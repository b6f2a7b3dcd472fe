//! A program whose every move the cell is known to make.

use interpass_fault::{BadValue, Diagnostic, place, require};

use super::files::files;
use super::path::trace;
use super::pilot::Course;
use super::sequence::{self, Span};
use super::{File, Run, path_of};
use crate::route::{Fault, Route};
use crate::{Leg, Program, WeldingCell};

/// The torch's poses and the machine's joints for one program in one cell. It holds for any waits between the beads.
#[derive(Debug, Clone)]
pub struct Plan {
    /// `None` for level layers under a torch that only moves in X, Y and Z.
    route: Option<Route>,
    notes: Vec<String>,
}

impl Plan {
    /// Refuses the first move that is out of reach, past a joint's limit or speed, or at a singularity, with its place.
    /// The cell must have passed [`WeldingCell::validate`].
    pub fn new(program: &Program, cell: &WeldingCell) -> Result<Self, Box<Diagnostic>> {
        Self::checked(program, cell).map_err(|fault| {
            let (refusal, layer) = worded(&fault, program);
            Box::new(Diagnostic { kind: fault.kind, ..refusal.into() }.at_place(fault.at).in_layers([layer]))
        })
    }

    pub(super) fn checked(program: &Program, cell: &WeldingCell) -> Result<Self, Fault> {
        if !Route::is_needed(program, cell) {
            return Ok(Self { route: None, notes: Vec::new() });
        }
        let mut route = Route::new(program, cell)?;
        route.check_torch(cell)?;
        if let Some(arm) = cell.robot.as_ref().and_then(|robot| robot.arm().ok()) {
            route.plan_joints(arm, |route| {
                let course = Course { route, growth: None, is_plain: false };
                sequence::of(program, cell, Some(course), &Span { has_welds: false, ..Span::WHOLE })
                    .1
                    .map_or(Ok(()), Err)
            })?;
        }
        Ok(Self { route: Some(route), notes: Vec::new() })
    }

    /// For plain G-code, which moves no joints.
    pub(super) fn unchecked(program: &Program, cell: &WeldingCell) -> Self {
        Self { route: Route::unchecked(program, cell), notes: Vec::new() }
    }

    /// Each note becomes a comment under the program's title, of up to 60 plain characters.
    pub fn with_notes(self, notes: Vec<String>) -> Self {
        Self { notes, ..self }
    }

    pub(super) fn course(&self, is_plain: bool) -> Option<Course<'_>> {
        self.route.as_ref().map(|route| Course { route, growth: None, is_plain })
    }

    /// As [`write()`](crate::write()), for the program and the cell that it was made from.
    pub fn write(&self, program: &Program, cell: &WeldingCell, run: Run) -> Result<Vec<File>, BadValue> {
        check_settings(program, cell)?;
        if !run.is_dry {
            cell.validate_stops()?;
        }
        files(program, cell, self.course(false), run, &self.notes)
    }

    /// As [`write_plain`](crate::write_plain), likewise.
    pub fn write_plain(&self, program: &Program, cell: &WeldingCell, run: Run) -> String {
        let files = files(program, &cell.plain(), self.course(true), run, &self.notes);
        files.expect("plain G-code has no size limit, and moves no joints").remove(0).text
    }

    /// With a known robot, its six joints and the positioner's tilt and turn: at the start of [`path_of`], and at the end
    /// of each move.
    pub fn joints_deg(&self, program: &Program, cell: &WeldingCell) -> Option<Vec<[f64; 8]>> {
        self.route.as_ref()?.arm.as_ref()?;
        Some(trace(program, cell, self.course(true)).1)
    }

    /// How the part is held on the positioner, as sentences without their full stops. It is empty without one.
    pub fn mounting(&self) -> Vec<String> {
        self.route.as_ref().map_or(Vec::new(), |route| route.rig.mounting_lines())
    }
}

/// A program must not pass over a setting that the cell cannot make.
fn check_settings(program: &Program, cell: &WeldingCell) -> Result<(), BadValue> {
    let feed = |leg: &Leg| leg.weld.wfs_m_min;
    let is_one_feed = program.wfs_m_min().is_some() || program.legs().all(|leg| feed(leg).is_none());
    require(
        is_one_feed || cell.sets_each_bead(),
        "arc.wire_feed",
        "is needed, as the wire feed changes along the path",
    )?;
    if let Some(leg) = program.legs().find(|leg| cell.selects_jobs() && cell.job_of(leg.weld).is_none()) {
        let feed = feed(leg).map_or("the path's wire feed, as it states none".to_owned(), |wfs| format!("{wfs} m/min"));
        return require(false, "job", &format!("has no entry with {feed}, so the program cannot select one"));
    }
    let is_set_between_beads = program.beads().all(|bead| bead.legs.iter().all(|leg| feed(leg) == feed(&bead.legs[0])));
    let problem = "is set between beads, but the wire feed changes within one";
    require(is_set_between_beads || cell.uses_arc_option(), "arc.wire_feed", problem)
}

/// A fault as a refusal of the cell, and its layer, counted from 1.
pub(super) fn worded(fault: &Fault, program: &Program) -> (BadValue, usize) {
    // A bead may climb through many layers.
    let path = path_of(program, &WeldingCell::default());
    let moves = &path.moves()[path.burn(fault.bead as u32).moves];
    let off_mm = |step: &&crate::Move| step.to.distance(fault.at);
    let nearest = moves.iter().min_by(|a, b| off_mm(a).total_cmp(&off_mm(b))).filter(|_| !fault.is_travel);
    let layer = nearest.unwrap_or(&moves[0]).layer as usize + 1;
    let (what, bead) = (if fault.is_travel { "the travel for bead" } else { "bead" }, fault.bead + 1);
    let problem = format!("rules out {what} {bead}, in layer {layer} at {}: {}", place(fault.at), fault.reason);
    (BadValue { key: fault.key, problem }, layer)
}
