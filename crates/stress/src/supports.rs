//! Clamps, the table and props, as stiff springs on nodes.

use glam::{DVec3, IVec2, Vec3Swizzles};
use interpass_thermal::{Block, Clamp, ClampKind, Job};
use rustc_hash::FxHashMap;

use crate::mesh::{Brick, Mesh, POINTS};
use crate::problem::{Error, Mechanics};
use crate::rigid::RigidMotion;
use crate::tuning::{CLAMP_DEPTH_MM, MOST_OVERHANG_WIDTHS, TABLE_DEPTH_MM};

/// A brick is held if a clamp covers this share of as much as it covers of any.
const HELD_SHARE: f64 = 0.5;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Holder {
    Clamp(usize),
    /// It can only push.
    Table,
    /// What a bead that is laid over air must be lying on.
    Prop,
    /// It only keeps a free body in place, so it carries no force.
    Datum,
}

#[derive(Debug, Clone, Copy)]
pub struct Spring {
    pub node: u32,
    pub holder: Holder,
    pub stiffness_n_mm: DVec3,
    pub rest_mm: DVec3,
}

impl Spring {
    /// Along each axis, where its node has moved by so much.
    pub fn stiffness_n_mm(&self, displacement_mm: DVec3) -> DVec3 {
        if self.holder == Holder::Table && displacement_mm.z > 0.0 { DVec3::ZERO } else { self.stiffness_n_mm }
    }

    /// On the plate.
    pub fn force_n(&self, displacement_mm: DVec3) -> DVec3 {
        self.stiffness_n_mm(displacement_mm) * (self.rest_mm - displacement_mm)
    }
}

/// At a brick's first so many nodes. They are as stiff as the plate's metal, 1 / `per_mm` deep.
fn springs_of(
    brick: &Brick,
    mechanics: &Mechanics,
    holder: Holder,
    points: usize,
    per_mm: DVec3,
) -> impl Iterator<Item = Spring> + use<> {
    let youngs_mpa = 1e3 * mechanics.plate.youngs_modulus_gpa.at(20.0);
    let stiffness_n_mm = per_mm * youngs_mpa * f64::from(brick.size_mm.x * brick.size_mm.y) / 4.0;
    brick.nodes.into_iter().take(points).map(move |node| Spring { node, holder, stiffness_n_mm, rest_mm: DVec3::ZERO })
}

/// The springs that hold the plate while it is welded.
pub fn holding(mesh: &Mesh, job: &Job, mechanics: &Mechanics) -> Result<Vec<Spring>, Error> {
    let mut springs = Vec::new();
    for (index, clamp) in job.clamps.iter().enumerate() {
        let (points, axes, problem) = match clamp.kind {
            ClampKind::Bolted => (POINTS, DVec3::ONE, "a bolted clamp's box must hold some of the plate"),
            ClampKind::Toe => (POINTS / 2, DVec3::Z, "a toe clamp's box must reach down onto the plate"),
        };
        let held = clamp.grip(&job.plate).map_or_default(|grip| held(mesh, clamp, grip));
        if held.is_empty() {
            return Err(Error::Clamp { index, problem });
        }
        springs.extend(
            held.iter().flat_map(|own| springs_of(own, mechanics, Holder::Clamp(index), points, axes / CLAMP_DEPTH_MM)),
        );
    }
    // A plate that nothing holds down only rests on its table.
    if mechanics.is_supported && !springs.is_empty() {
        let lowest = plate(mesh).map(|brick| brick.cell.z).min();
        let lying = plate(mesh).filter(|brick| Some(brick.cell.z) == lowest);
        springs.extend(
            lying.flat_map(|brick| springs_of(brick, mechanics, Holder::Table, POINTS / 2, DVec3::Z / TABLE_DEPTH_MM)),
        );
    }
    if job.clamps.iter().all(|clamp| clamp.kind == ClampKind::Toe) {
        springs.extend(datum(mesh, !springs.is_empty(), |_| DVec3::ZERO));
    }
    Ok(springs)
}

/// Those under upright beads that hang far over air, each with its brick. They hardly hold sideways.
pub fn props(mesh: &Mesh, job: &Job, mechanics: &Mechanics) -> Vec<(usize, Spring)> {
    let reach_mm = MOST_OVERHANG_WIDTHS * job.path.quantile(0.5, |_, weld| Some(weld.width_mm)).unwrap_or(0.0);
    let hangs = |brick: &Brick| {
        let [low, high] = [brick.cell, brick.cell + 1].map(|at| mesh.grid.corner(at));
        let under = [(low - reach_mm).with_z(low.z - 0.01), (high + reach_mm).with_z(low.z)];
        brick.axis.z > 0.99 && !brick.has_plate() && mesh.grid.cells_in(under).all(|cell| mesh.brick_at(cell).is_none())
    };
    let per_mm = DVec3::new(1e-5, 1e-5, 1.0) / TABLE_DEPTH_MM;
    let hanging = mesh.bricks.iter().enumerate().filter(|(_, brick)| hangs(brick));
    hanging
        .flat_map(|(index, brick)| {
            springs_of(brick, mechanics, Holder::Prop, POINTS / 2, per_mm).map(move |own| (index, own))
        })
        .collect()
}

/// Takes out how far a plate has drifted on its datum. That holds one corner, but a real plate swells about the middle
/// of its toes, or about its own if it is free.
pub struct Centring {
    /// Each with its place and its weight. There are none where a bolt holds the plate.
    nodes: Vec<(usize, DVec3, f64)>,
    axes: DVec3,
}

impl Centring {
    pub fn new(mesh: &Mesh, springs: &[Spring]) -> Self {
        let clamps = springs.iter().filter(|spring| matches!(spring.holder, Holder::Clamp(_)));
        let (is_free, mut weights) = (clamps.clone().next().is_none(), vec![0.0; mesh.nodes.len()]);
        if is_free {
            for brick in plate(mesh) {
                brick.nodes.iter().for_each(|&node| weights[node as usize] += f64::from(brick.volume_mm3()));
            }
        } else if springs.iter().any(|spring| spring.holder == Holder::Datum) {
            clamps.for_each(|spring| weights[spring.node as usize] += spring.stiffness_n_mm.z);
        }
        let axes = DVec3::ONE.with_z(f64::from(is_free));
        let weighted = weights.into_iter().enumerate().filter(|own| own.1 > 0.0);
        Self { nodes: weighted.map(|(node, weight)| (node, mesh.node_mm(node as u32) * axes, weight)).collect(), axes }
    }

    pub fn apply(&self, mesh: &Mesh, springs: &mut [Spring], displacements_mm: &mut [DVec3]) {
        let points = self.nodes.iter().map(|&(node, at, weight)| (at, displacements_mm[node] * self.axes, weight));
        let drift = RigidMotion::fit(points);
        (0..).zip(displacements_mm).for_each(|(node, own)| *own -= drift.at(mesh.node_mm(node)));
        for spring in springs.iter_mut().filter(|spring| matches!(spring.holder, Holder::Datum | Holder::Prop)) {
            spring.rest_mm -= drift.at(mesh.node_mm(spring.node));
        }
    }
}

fn plate(mesh: &Mesh) -> impl Iterator<Item = &Brick> + Clone {
    mesh.bricks.iter().take_while(|brick| brick.has_plate())
}

/// A toe holds the lowest brick of each column that it touches.
fn held<'a>(mesh: &'a Mesh, clamp: &Clamp, grip: Block) -> Vec<&'a Brick> {
    let covered = |brick: &&Brick| {
        let (low, high) = (mesh.grid.corner(brick.cell), mesh.grid.corner(brick.cell + 1));
        let shared = high.min(grip.max_mm) - low.max(grip.min_mm);
        ((shared - 1e-6) / (high - low)).max(DVec3::ZERO).element_product()
    };
    let most = plate(mesh).map(|brick| covered(&brick)).fold(1e-12, f64::max);
    let touched = plate(mesh).filter(|brick| covered(brick) >= HELD_SHARE * most);
    if clamp.kind == ClampKind::Bolted {
        return touched.collect();
    }
    let mut lowest: FxHashMap<IVec2, Option<&Brick>> = touched.map(|brick| (brick.cell.xy(), None)).collect();
    let is_lowest =
        |brick: &&'a Brick| lowest.get_mut(&brick.cell.xy()).is_some_and(|own| own.replace(brick).is_none());
    plate(mesh).filter(is_lowest).collect()
}

/// Just enough to keep the plate where it is: three directions at one far node, two at a second and one at a third.
/// If it `is_level` already, only those in its plane.
pub fn datum(mesh: &Mesh, is_level: bool, displacement_mm: impl Fn(u32) -> DVec3) -> Vec<Spring> {
    let fullest = plate(mesh).map(|brick| brick.fill.iter().sum::<f32>()).fold(0.0, f32::max);
    let nodes =
        plate(mesh).filter(|brick| brick.fill.iter().sum::<f32>() > 0.5 * fullest).flat_map(|brick| brick.nodes);
    let furthest = |by: &dyn Fn(DVec3) -> f64| {
        nodes.clone().max_by(|a, b| by(mesh.node_mm(*a)).total_cmp(&by(mesh.node_mm(*b)))).expect("there is a plate")
    };
    let seen = if is_level { DVec3::new(1.0, 1.0, 0.0) } else { DVec3::ONE };
    let first = furthest(&|at| -at.element_sum());
    let from_first = |at: DVec3| (at - mesh.node_mm(first)) * seen;
    let second = furthest(&|at| from_first(at).length());
    let line = from_first(mesh.node_mm(second));
    let third = furthest(&|at| from_first(at).cross(line).length());
    let main_axis = |along: DVec3| DVec3::AXES[along.abs().max_position()];
    let last = if is_level { DVec3::ZERO } else { main_axis(line.cross(from_first(mesh.node_mm(third)))) };
    let spring = |(node, axes): (u32, DVec3)| Spring {
        node,
        holder: Holder::Datum,
        stiffness_n_mm: axes * 1e5,
        rest_mm: displacement_mm(node),
    };
    [(first, seen), (second, seen - main_axis(line)), (third, last)].map(spring).to_vec()
}
