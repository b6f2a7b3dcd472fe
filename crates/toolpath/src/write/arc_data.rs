//! The seam, weld and weave data of RAPID's Arc instructions: copies of the cell's own, changed by member name, as
//! their layout depends on the cell.

use std::collections::BTreeSet;
use std::fmt;

use interpass_units::INCH_MM;

use super::rapid::{name, speed_key};
use super::{Lines, put};
use crate::cell::WireFeedUnit;
use crate::{Leg, Weld, WeldingCell};

/// What one welddata holds. It prints as that data's name.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Setting {
    speed: u64,
    wfs_mm_min: Option<u64>,
    job: Option<u32>,
}

/// What one weavedata holds: its width and its length, in hundredths of a millimetre. It prints as that data's name.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Pattern([u64; 2]);

/// All the data that a program uses.
pub struct ArcData<'a> {
    cell: &'a WeldingCell,
    settings: BTreeSet<Setting>,
    patterns: BTreeSet<Pattern>,
}

impl Setting {
    fn of(leg: &Leg, cell: &WeldingCell) -> Self {
        // A job has its own wire feed.
        let job = cell.job_of(leg.weld).map(|job| job.number);
        let wfs_mm_min = leg.weld.wfs_m_min.filter(|_| job.is_none()).map(|wfs| (1e3 * wfs).round() as u64);
        Self { speed: speed_key(leg.ws_mm_s), wfs_mm_min, job }
    }
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "ipWeld{}", self.speed)?;
        self.wfs_mm_min.map_or(Ok(()), |wfs| write!(f, "_{wfs}"))?;
        self.job.map_or(Ok(()), |job| write!(f, "_job{job}"))
    }
}

impl Pattern {
    fn of(leg: &Leg) -> Option<Self> {
        leg.weave.map(|weave| Self([weave.width_mm, weave.length_mm].map(|mm| (100.0 * mm).round() as u64)))
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "ipWeave{}_{}", self.0[0], self.0[1])
    }
}

fn unit(cell: &WeldingCell) -> WireFeedUnit {
    cell.arc.wire_feed_unit.expect("a valid cell states the unit")
}

/// The data that an Arc instruction names for a leg.
pub fn arguments(leg: &Leg, cell: &WeldingCell) -> String {
    let weave = Pattern::of(leg).map_or(String::new(), |pattern| format!(" \\Weave:={pattern}"));
    format!("ipSeam, {}{weave}", Setting::of(leg, cell))
}

/// The controller has one wire feed for the start and one for the crater, so each gets the mean of its ramp.
pub fn set_ramps([first, last]: [Weld; 2], cell: &WeldingCell, out: &mut Lines) {
    let (arc, [start_s, crater_s]) = (&cell.arc, cell.arc.standing_s());
    let start = arc.start_percent.and(first.wfs_m_min).map(|wfs| ("ign_arc", start_s / arc.start_s, wfs));
    let crater = arc.crater_percent.and(last.wfs_m_min).map(|wfs| ("fill_arc", crater_s / arc.crater_s, wfs));
    for (member, share, wfs) in start.into_iter().chain(crater) {
        put!(out, "ipSeam.{member}.wirefeed := {:.2};", share * wfs * unit(cell).per_m_min());
    }
}

impl<'a> ArcData<'a> {
    pub fn of<'b>(legs: impl Iterator<Item = &'b Leg> + Clone, cell: &'a WeldingCell) -> Self {
        let patterns = legs.clone().filter_map(Pattern::of).collect();
        Self { cell, settings: legs.map(|leg| Setting::of(leg, cell)).collect(), patterns }
    }

    pub fn declare(&self, out: &mut Lines) {
        put!(out, "PERS seamdata ipSeam;");
        self.settings.iter().for_each(|setting| put!(out, "PERS welddata {setting};"));
        self.patterns.iter().for_each(|pattern| put!(out, "PERS weavedata {pattern};"));
    }

    pub fn assign(&self, out: &mut Lines) {
        let (arc, unit) = (&self.cell.arc, unit(self.cell));
        put!(out, "ipSeam := {};", name(&arc.seam));
        let times = [
            ("preflow_time", arc.preflow_s),
            ("postflow_time", arc.postflow_s),
            ("ign_move_delay", arc.start_s),
            ("fill_time", arc.crater_s),
        ];
        // Left at 0, the cell's own value stays.
        for (member, seconds) in times.into_iter().filter(|time| time.1 > 0.0) {
            put!(out, "ipSeam.{member} := {seconds:.3};");
        }
        // One controller setting gives all units: with inches per minute for the wire, the others have inches too.
        let (per_mm, per_mm_s) = if unit == WireFeedUnit::Ipm { (1.0 / INCH_MM, 60.0 / INCH_MM) } else { (1.0, 1.0) };
        for setting in &self.settings {
            put!(out, "{setting} := {};", name(&arc.weld));
            put!(out, "{setting}.weld_speed := {:.4};", setting.speed as f64 / 6e3 * per_mm_s);
            let wire_feed = setting.wfs_mm_min.map(|wfs| wfs as f64 / 1e3 * unit.per_m_min());
            wire_feed.into_iter().for_each(|value| put!(out, "{setting}.main_arc.wirefeed := {value:.2};"));
            setting.job.into_iter().for_each(|job| put!(out, "{setting}.main_arc.sched := {job};"));
        }
        for pattern in &self.patterns {
            let [width, length] = pattern.0.map(|hundredths| hundredths as f64 / 100.0 * per_mm);
            put!(out, "{pattern} := {};", name(&arc.weave));
            // A flat zigzag by all axes, whose length is a distance and not a frequency.
            put!(out, "{pattern}.weave_shape := 1;");
            put!(out, "{pattern}.weave_type := 0;");
            put!(out, "{pattern}.weave_length := {length:.4};");
            put!(out, "{pattern}.weave_width := {width:.4};");
        }
    }
}
