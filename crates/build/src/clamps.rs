//! The clamps of a build whose job states none.

use glam::{DVec2, DVec3};
use interpass_job::{ClampKind, Job};
use interpass_thermal::{Block, Clamp};
use interpass_toolpath::{WeldingCell, cell};

/// A usual nozzle clears a toe of this size.
const TOE_MM: DVec3 = DVec3::new(20.0, 20.0, 10.0);
/// The most that two lie apart along an edge, and the least that one keeps from a bead.
const PITCH_MM: f64 = 200.0;
const CLEAR_MM: f64 = 5.0;
/// A chuck holds this share of a substrate's length.
const CHUCK_SHARE: f64 = 0.1;

/// It draws no heat, as no wait may be shorter for a clamp that the job did not state.
fn unstated(kind: ClampKind, corners: [DVec3; 2]) -> Clamp {
    let [min_mm, max_mm] = corners.map(|corner| (corner * 10.0).round() / 10.0);
    Clamp { kind, block: Block { min_mm, max_mm }, contact_w_m2k: 0.0 }
}

/// Makes the torch and its travel keep clear of the job's toes, as of the cell's own clamps.
pub fn show_to_cell(clamps: &[Clamp], cell: &mut WeldingCell) {
    for Block { min_mm, max_mm } in clamps.iter().filter(|own| own.kind == ClampKind::Toe).map(|own| own.block) {
        let is_same = |own: &cell::Clamp| {
            min_mm.abs_diff_eq(own.min_mm.into(), 0.1) && max_mm.abs_diff_eq(own.max_mm.into(), 0.1)
        };
        if !cell.clamps.iter().any(is_same) {
            cell.clamps.push(cell::Clamp { min_mm: min_mm.into(), max_mm: max_mm.into() });
        }
    }
}

/// Gives the job the cell's clamps that stand on its plate, or else usual ones.
pub fn place(job: &mut Job, cell: &WeldingCell) {
    if !job.thermal.clamps.is_empty() {
        return;
    }
    let (plate, is_box) = (job.thermal.plate, job.thermal.substrate.is_none());
    let touches =
        |[low, high]: &[DVec3; 2]| (*low - DVec3::Z).cmplt(plate.max_mm).all() && high.cmpgt(plate.min_mm).all();
    let stated = cell.clamps.iter().map(|own| [own.min_mm, own.max_mm].map(DVec3::from)).filter(touches);
    let clamps = match stated.map(|own| unstated(ClampKind::Toe, own)).collect::<Vec<_>>() {
        _ if !is_box => vec![chuck(job)],
        none if none.is_empty() => toes(job),
        stated => stated,
    };
    let lies_flat = is_box && job.thermal.underside().is_some();
    let entries = &mut job.stated.entries;
    entries.plate.supported = entries.plate.supported.or(lies_flat.then_some(true));
    job.thermal.clamps = clamps;
}

/// At the plate's corners and along its edges, wherever the beads leave room.
fn toes(job: &Job) -> Vec<Clamp> {
    let plate = job.thermal.plate;
    let size = TOE_MM.min((plate.size_mm() / 4.0).with_z(TOE_MM.z));
    let span = (plate.size_mm() - size).truncate();
    let gaps = (span / PITCH_MM).ceil().as_uvec2();
    let places = (0..=gaps.y).flat_map(|y| (0..=gaps.x).map(move |x| glam::UVec2::new(x, y)));
    let on_edges = places.filter(|at| at.min_element() == 0 || at.cmpeq(gaps).any());
    let corners = on_edges.map(|at| plate.min_mm.truncate() + at.as_dvec2() / gaps.as_dvec2() * span);
    let is_clear = |low: &DVec2| {
        job.thermal.path.welds().all(|(step, weld)| {
            let (from, along) = (step.from.truncate(), (step.to - step.from).truncate());
            let share = (*low + size.truncate() / 2.0 - from).dot(along) / along.length_squared().max(1e-12);
            let nearest = from + share.clamp(0.0, 1.0) * along;
            nearest.clamp(*low, *low + size.truncate()).distance(nearest) > weld.width_mm / 2.0 + CLEAR_MM
        })
    };
    let lows = corners.filter(is_clear).map(|low| low.extend(plate.max_mm.z));
    lows.map(|low| unstated(ClampKind::Toe, [low, low + size])).collect()
}

/// It holds the end of a substrate that lies furthest from the beads.
fn chuck(job: &Job) -> Clamp {
    let plate = job.thermal.plate;
    let [low, high] = job.thermal.path.weld_bounds().unwrap_or_default();
    let (before, after) = (low - plate.min_mm, plate.max_mm - high);
    let axis = before.max(after).max_position();
    let (mut held, length_mm) = ([plate.min_mm - 1.0, plate.max_mm + 1.0], CHUCK_SHARE * plate.size_mm()[axis]);
    match before[axis] >= after[axis] {
        true => held[1][axis] = plate.min_mm[axis] + length_mm,
        false => held[0][axis] = plate.max_mm[axis] - length_mm,
    }
    unstated(ClampKind::Bolted, held)
}
