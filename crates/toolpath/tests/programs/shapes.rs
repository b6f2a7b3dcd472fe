//! Builds that tilt the torch, and cells that can make them.

use std::f64::consts::TAU;

use glam::{DQuat, DVec3, dvec3};
use interpass_toolpath::cell::Workpiece;
use interpass_toolpath::{Bead, Layer, Leg, Program, Weld, WeldingCell};

pub const ABB: &str = include_str!("../../../../examples/cells/abb-positioner.toml");
pub const TABLE: &str = include_str!("../../../../examples/cells/linuxcnc-table.toml");
const PLATE: [DVec3; 2] = [dvec3(-100.0, -80.0, -10.0), dvec3(100.0, 80.0, 0.0)];
const WELD: Weld = Weld { power_w: 3000.0, width_mm: 6.0, height_mm: 2.0, wfs_m_min: Some(6.0) };

pub struct Shape {
    pub program: Program,
    pub layers: usize,
    /// The box that it is built on.
    pub work: [DVec3; 2],
}

impl Shape {
    pub fn cell(&self, text: &str) -> WeldingCell {
        let cell: WeldingCell = toml::from_str(text).unwrap();
        cell.validate(3.0).unwrap();
        WeldingCell { workpiece: Some(Workpiece { bounds: self.work, is_plate: false }), ..cell }
    }
}

/// A KUKA arm beside the ABB cell's positioner.
pub fn kuka() -> String {
    let machine = &ABB[ABB.find("[robot]").unwrap()..ABB.find("[torch]").unwrap()];
    let machine = machine.replace("IRB 2600ID-8/2.00", "KR 8 R2100-2 arc HW").replace("\"STN1\"", "2");
    include_str!("../../../../examples/cells/kuka.toml").replace("[0, 0, 180]", "[180, 0, 180]")
        + &machine.replace("[2, 3]", "[1, 2]")
}

/// The table's cell with its head in place of the table.
pub fn head() -> String {
    let [table, head, mounting, torch] =
        ["\n[positioner]", "# [head]", "\n[mounting]", "\n[torch]"].map(|key| TABLE.find(key).unwrap());
    [&TABLE[..table], &TABLE[head..mounting].replace("\n# ", "\n")[2..], &TABLE[torch..]].concat()
}

/// `pose` gives the tip and the torch's axis at a share of the way.
fn bead(legs: u32, ws_mm_s: f64, pose: impl Fn(f64) -> (DVec3, DVec3)) -> Bead {
    let leg = |index: u32| {
        let (to, axis) = pose(f64::from(index) / f64::from(legs));
        Leg { torch_axis: axis.normalize().as_vec3(), ..Leg::new(to, ws_mm_s, WELD) }
    };
    Bead { wait_s: 2.0, start: pose(0.0).0, legs: (1..=legs).map(leg).collect() }
}

fn shape(name: &str, work: [DVec3; 2], layers: usize, beads: impl Fn(f64) -> Vec<Bead>) -> Shape {
    let layer = |number: usize| Layer { number, beads: beads(number as f64), is_measured: number == 4 };
    Shape { program: Program { name: name.to_owned(), layers: (1..=layers).map(layer).collect() }, layers, work }
}

/// A ring about Z, whose start moves on with each layer.
fn ring(layer: f64, ws_mm_s: f64, at: DVec3, axis: DVec3) -> Bead {
    bead(40, ws_mm_s, |share| {
        let turn = DQuat::from_rotation_z(TAU * (share + 0.382 * layer));
        (turn * at, turn * axis)
    })
}

/// It closes to a ring of 3 mm radius.
pub fn dome(ws_mm_s: impl Fn(f64) -> f64) -> Shape {
    shape("dome", PLATE, 22, |layer| {
        let (sine, cosine) = (layer / 15.0).sin_cos();
        vec![ring(layer, ws_mm_s(30.0 * cosine), 30.0 * dvec3(cosine, 0.0, sine), dvec3(-sine, 0.0, cosine))]
    })
}

/// One bead that climbs a cone of 30°.
pub fn helix(turns: u32, legs_per_turn: u32, pitch_mm: f64) -> Shape {
    let axis = dvec3(0.5, 0.0, 0.75_f64.sqrt());
    let pose = |share: f64| {
        let (turns, turn) = (share * f64::from(turns), DQuat::from_rotation_z(TAU * share * f64::from(turns)));
        (turn * (dvec3(40.0, 0.0, 0.0) + axis * (2.0 + pitch_mm * turns)), turn * axis)
    };
    let mut bead = bead(turns * legs_per_turn, 8.0, pose);
    (1..)
        .zip(bead.legs.chunks_mut(legs_per_turn as usize))
        .skip(1)
        .for_each(|(layer, legs)| legs[0].opens_layer = Some(layer));
    Shape { layers: turns as usize, ..shape("helix", PLATE, 1, |_| vec![bead.clone()]) }
}

pub fn elbow() -> Shape {
    shape("elbow", PLATE, 39, |layer| {
        let (bend, centre) = (DQuat::from_rotation_y(layer / 25.0), dvec3(50.0, 0.0, 0.0));
        let at = |share: f64| DQuat::from_rotation_z(TAU * share) * dvec3(15.0, 0.0, 0.0) - centre;
        vec![bead(20, 8.0, |share| (centre + bend * at(share), bend * DVec3::Z))]
    })
}

/// Two rings in each layer, round a bar that lies along a line.
pub fn collar(line: DVec3) -> Shape {
    let (lay, half) = (DQuat::from_rotation_arc(DVec3::Z, line), 20.0 * DVec3::ONE + 60.0 * line.abs());
    shape("collar", [-half, half], 5, |layer| {
        let mut rings = [0.0, 4.5].map(|z| ring(layer, 8.0, dvec3(30.0 + 2.0 * layer, 0.0, z), DVec3::X));
        for ring in &mut rings {
            ring.start = lay * ring.start;
            ring.legs
                .iter_mut()
                .for_each(|leg| (leg.to, leg.torch_axis) = (lay * leg.to, lay.as_quat() * leg.torch_axis));
        }
        rings.to_vec()
    })
}

/// Four layers on a plate, and then four under it.
pub fn ribs() -> Shape {
    shape("ribs", PLATE, 8, |layer| {
        let (z, axis) = if layer < 5.0 { (2.0 * layer, DVec3::Z) } else { (-2.0 - 2.0 * layer, DVec3::NEG_Z) };
        [-70.0, 70.0].map(|y| bead(1, 8.0, |share| (dvec3(160.0 * share - 80.0, y, z), axis))).to_vec()
    })
}

/// Upright, with beads at different heights in each layer.
pub fn saddle() -> Shape {
    shape("saddle", [dvec3(-50.0, -50.0, -60.0), dvec3(50.0, 50.0, -12.0)], 5, |layer| {
        let at = |radius: f64, share: f64| {
            let at = DQuat::from_rotation_z(TAU * share) * dvec3(radius, 0.0, 0.0);
            (at.with_z(2.0 * layer - at.x * at.x / 100.0), DVec3::Z)
        };
        [18.0, 25.0].map(|radius| bead(40, 8.0, |share| at(radius, share))).to_vec()
    })
}

pub fn shapes() -> Vec<Shape> {
    // Half of the table's 180°/s.
    let dome = dome(|radius_mm| (TAU / 4.0 * radius_mm).min(12.0));
    vec![dome, helix(6, 50, 2.0), elbow(), saddle(), ribs(), collar(DVec3::X), collar(DVec3::Z)]
}
