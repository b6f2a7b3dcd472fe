//! A clamp, and the strap through which it draws heat.
//!
//! Its box is the toe of a steel strap, which points away from the plate's nearest edge. The strap's heel stands on the
//! table. It is a chain of lumps:
//!
//! ```text
//! plate ── contact ── toe ── lump ── lump ── lump ── heel ── table
//! ```

use glam::{DVec2, DVec3};

use crate::job::{Block, Job};

/// Of a usual strap clamp, toe included.
const STRAP_MM: f64 = 100.0;
/// Of mild steel, at about 100 °C.
const STEEL_W_MMK: f64 = 0.05;
const STEEL_J_MM3K: f64 = 3.8e-3;
pub const LUMPS: usize = 4;
/// A toe is often drawn a little above the plate, so it reaches down this far.
pub const TOE_SLACK_MM: f64 = 1.0;

/// How a clamp holds the plate.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ClampKind {
    /// The plate inside its box cannot move.
    Bolted,
    /// The plate under its box is pressed onto its support, so it cannot rise. It slides freely.
    Toe,
}

/// It holds from the start until all is cold.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Clamp {
    /// How it holds.
    pub kind: ClampKind,
    /// Where.
    pub block: Block,
    /// Where it touches the plate. With 0 it draws no heat.
    pub contact_w_m2k: f64,
}

impl Clamp {
    /// The part of the plate's box that it holds.
    pub fn grip(&self, plate: &Block) -> Option<Block> {
        let slack = if self.kind == ClampKind::Toe { TOE_SLACK_MM * DVec3::Z } else { DVec3::ZERO };
        Block { min_mm: self.block.min_mm - slack, ..self.block }.shared_with(plate)
    }
}

/// The lumps of one clamp.
#[derive(Debug, Clone)]
pub struct Strap {
    /// The clamp's.
    pub kind: ClampKind,
    /// The part of the plate that it holds.
    pub grip: Block,
    /// From the plate's surface to the toe's mean temperature.
    pub contact_mm2k_w: f64,
    /// The table's top under the heel, if that stands on it.
    pub heel: Option<Block>,
    /// From the last lump to there, or else to ambient.
    pub heel_mm2k_w: f64,
    /// The area of that joint.
    pub heel_mm2: f64,
    /// From the toe to the heel.
    pub capacities_j_k: [f64; LUMPS],
    /// Of each lump, to the air.
    pub exposed_mm2: [f64; LUMPS],
    /// From each lump to the next.
    pub links_w_k: [f64; LUMPS - 1],
}

impl Strap {
    /// `None` for a clamp that draws no heat.
    pub fn new(clamp: &Clamp, job: &Job) -> Option<Self> {
        let grip = clamp.grip(&job.plate).filter(|_| clamp.contact_w_m2k > 0.0)?;
        let (size, outward) = (grip.size_mm().truncate(), outward(&grip, &job.plate));
        let (toe_mm, width_mm) = (size.dot(outward.abs()), size.dot(outward.perp().abs()));
        let height_mm = clamp.block.size_mm().z;
        let lump_mm = ((STRAP_MM - toe_mm) / (LUMPS - 1) as f64).max(height_mm / 2.0);
        let lengths_mm: [f64; LUMPS] = std::array::from_fn(|lump| if lump == 0 { toe_mm } else { lump_mm });
        let (section_mm2, joint_mm2k_w) = (width_mm * height_mm, 1e6 / clamp.contact_w_m2k);
        let to_heel = (outward * (LUMPS - 1) as f64 * lump_mm).extend(0.0);
        let heel = job.table.as_ref().and_then(|table| {
            let top_mm = table.block.max_mm.z;
            let [min_mm, max_mm] =
                [grip.min_mm.with_z(top_mm - TOE_SLACK_MM), grip.max_mm.with_z(top_mm)].map(|at| at + to_heel);
            Block { min_mm, max_mm }.shared_with(&table.block)
        });
        // The mean of a block that is heated through one face lies a third of the way in.
        let contact_mm2k_w = joint_mm2k_w + height_mm / 3.0 / STEEL_W_MMK;
        Some(Self {
            kind: clamp.kind,
            grip,
            contact_mm2k_w,
            heel,
            // The heel is a block as high as the plate, with a joint at each end.
            heel_mm2k_w: contact_mm2k_w + job.plate.size_mm().z / STEEL_W_MMK + joint_mm2k_w,
            heel_mm2: size.element_product(),
            capacities_j_k: lengths_mm.map(|mm| mm * section_mm2 * STEEL_J_MM3K),
            // The plate still counts the face that the toe covers, which stands for the toe's top.
            exposed_mm2: std::array::from_fn(|lump| {
                2.0 * lengths_mm[lump] * (height_mm + if lump == 0 { 0.0 } else { width_mm })
            }),
            links_w_k: std::array::from_fn(|lump| {
                STEEL_W_MMK * section_mm2 / lengths_mm[lump].midpoint(lengths_mm[lump + 1])
            }),
        })
    }
}

/// Towards the plate's nearest edge. At a corner, the strap is as wide as it can be.
fn outward(grip: &Block, plate: &Block) -> DVec2 {
    let distance_mm = |way: &DVec2| {
        let gaps = if way.max_element() > 0.0 { plate.max_mm - grip.max_mm } else { grip.min_mm - plate.min_mm };
        (gaps + 1e-3 * grip.size_mm()).truncate().dot(way.abs())
    };
    let ways = [DVec2::X, DVec2::NEG_X, DVec2::Y, DVec2::NEG_Y];
    ways.into_iter().min_by(|a, b| distance_mm(a).total_cmp(&distance_mm(b))).unwrap_or(DVec2::X)
}
