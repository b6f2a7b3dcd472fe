//! Bricks between the lines of three axes, each of one body.

use glam::{DVec3, IVec3, ivec3};
use interpass_thermal::{Job, arrival_s};

use crate::axis::Axis;
use crate::limits::{Error, MAX_ELEMENTS};

/// The table's top skin, whose conductivity stands for the contact.
pub const CONTACT_MM: f64 = 0.05;
/// A new brick takes on the heat of the nodes that it shares. A thin one under each layer makes that heat small.
const SKIN_CELLS: f64 = 0.05;

/// A brick's corners and its faces, in the order that both solvers number them.
pub const CORNERS: [IVec3; 8] = [
    ivec3(0, 0, 0),
    ivec3(1, 0, 0),
    ivec3(1, 1, 0),
    ivec3(0, 1, 0),
    ivec3(0, 0, 1),
    ivec3(1, 0, 1),
    ivec3(1, 1, 1),
    ivec3(0, 1, 1),
];
pub const FACES: [IVec3; 6] = [IVec3::NEG_Z, IVec3::Z, IVec3::NEG_Y, IVec3::X, IVec3::Y, IVec3::NEG_X];

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Body {
    Table,
    Contact,
    Plate,
    Deposit { laid_s: f64 },
}

impl Body {
    pub fn laid_s(self) -> Option<f64> {
        if let Self::Deposit { laid_s } = self { Some(laid_s) } else { None }
    }
}

#[derive(Debug)]
pub struct Mesh {
    pub cell_mm: f64,
    lines: [Vec<f64>; 3],
    bodies: Vec<Option<Body>>,
}

fn lines(job: &Job, cell_mm: f64) -> [Vec<f64>; 3] {
    let [low, high] = job.path.weld_bounds().unwrap_or([job.plate.max_mm; 2]);
    let beads = || job.path.welds().filter(|(_, weld)| weld.adds_metal());
    let level_beads = || beads().filter(|(step, _)| step.from.z == step.to.z);
    std::array::from_fn(|index| {
        let mut axis = Axis::default();
        for block in std::iter::once(&job.plate).chain(job.table.iter().map(|table| &table.block)) {
            axis.add([block.min_mm[index], block.max_mm[index]], 2e-3);
        }
        if index == 2 {
            axis.add(job.table.iter().map(|_| job.plate.min_mm.z - CONTACT_MM), 2e-3);
            axis.add(level_beads().map(|(step, _)| step.to.z), 0.2 * cell_mm);
            axis.add(
                level_beads()
                    .map(|(step, _)| step.to.z)
                    .filter(|z| *z < high.z)
                    .chain(beads().next().map(|_| job.plate.max_mm.z))
                    .map(|z| z + SKIN_CELLS * cell_mm),
                0.5 * SKIN_CELLS * cell_mm,
            );
        }
        axis.add(beads().next().into_iter().flat_map(|_| [low[index], high[index]]), 0.2 * cell_mm);
        axis.add(job.probes.iter().map(|probe| probe.at_mm[index]), 0.02 * cell_mm);
        let along = beads().filter(|(step, _)| index < 2 && step.from[index] == step.to[index]);
        axis.add(
            along.flat_map(|(step, weld)| [-0.5, 0.5].map(|side| step.to[index] + side * weld.width_mm)),
            0.4 * cell_mm,
        );
        let bare = beads().next().map_or(1.0, |_| 0.25) * job.source.half_width_mm;
        let margin = if index == 2 { 0.5 * job.source.depth_mm } else { bare };
        axis.lines([low[index] - margin, high[index] + margin], cell_mm)
    })
}

impl Mesh {
    pub fn new(job: &Job, cell_mm: f64) -> Result<Self, Error> {
        let too_large = Error::TooLarge { what: "elements", limit: MAX_ELEMENTS };
        let mut mesh = Self { cell_mm, lines: lines(job, cell_mm), bodies: Vec::new() };
        if mesh.counts().as_dvec3().element_product() > 10.0 * MAX_ELEMENTS as f64 {
            return Err(too_large);
        }
        let initial_body = |at: DVec3| match &job.table {
            _ if job.plate.contains(at) => Some(Body::Plate),
            Some(_) if job.plate.contains(at + DVec3::Z * CONTACT_MM) => Some(Body::Contact),
            // Beside the plate the skin is left out, as it would join the two at their shared edge.
            Some(table) if table.block.contains(at) && table.block.contains(at + DVec3::Z * CONTACT_MM) => {
                Some(Body::Table)
            }
            _ => None,
        };
        mesh.bodies = mesh.cells_in(DVec3::MIN, DVec3::MAX).map(|cell| initial_body(mesh.centre_mm(cell))).collect();
        for (step, weld) in job.path.welds() {
            let reach = DVec3::new(weld.width_mm / 2.0, weld.width_mm / 2.0, weld.height_mm);
            for cell in mesh.cells_in(step.from.min(step.to) - reach, step.from.max(step.to) + reach.with_z(0.0)) {
                let (index, laid_s) = (mesh.element(cell) - 1, arrival_s(step, weld, mesh.centre_mm(cell)));
                mesh.bodies[index] = mesh.bodies[index].or(laid_s.map(|laid_s| Body::Deposit { laid_s }));
            }
        }
        if mesh.elements().count() > MAX_ELEMENTS { Err(too_large) } else { Ok(mesh) }
    }

    fn counts(&self) -> IVec3 {
        IVec3::from_array(self.lines.each_ref().map(|lines| lines.len() as i32 - 1))
    }

    /// The first cell that a box overlaps, and one past the last along each axis.
    pub fn span(&self, low: DVec3, high: DVec3) -> [IVec3; 2] {
        let lines_below = |place: DVec3| {
            IVec3::from_array([0, 1, 2].map(|axis| self.lines[axis].partition_point(|line| *line < place[axis]) as i32))
        };
        [(lines_below(low) - 1).max(IVec3::ZERO), lines_below(high).min(self.counts())]
    }

    /// The cells that a box overlaps, in the order of their numbers.
    pub fn cells_in(&self, low: DVec3, high: DVec3) -> impl Iterator<Item = IVec3> + use<> {
        let [first, end] = self.span(low, high);
        (first.z..end.z)
            .flat_map(move |z| (first.y..end.y).flat_map(move |y| (first.x..end.x).map(move |x| ivec3(x, y, z))))
    }

    pub fn elements(&self) -> impl Iterator<Item = (IVec3, Body)> {
        self.cells_in(DVec3::MIN, DVec3::MAX).zip(&self.bodies).filter_map(|(cell, body)| Some((cell, (*body)?)))
    }

    pub fn body(&self, cell: IVec3) -> Option<Body> {
        (cell.min_element() >= 0 && cell.cmplt(self.counts()).all()).then(|| self.bodies[self.element(cell) - 1])?
    }

    /// A cell's element number, from 1.
    pub fn element(&self, cell: IVec3) -> usize {
        number(cell, self.counts())
    }

    pub fn node(&self, corner: IVec3) -> usize {
        number(corner, self.counts() + 1)
    }

    /// Whether a row of cells is the thin one under a layer.
    pub fn is_skin(&self, row: i32) -> bool {
        row >= 0 && self.size_mm(ivec3(0, 0, row)).z < 1.5 * SKIN_CELLS * self.cell_mm
    }

    /// No node or element has a higher number.
    pub fn numbers(&self) -> usize {
        self.node(self.counts())
    }

    pub fn place_mm(&self, corner: IVec3) -> DVec3 {
        DVec3::from_array([0, 1, 2].map(|axis| self.lines[axis][corner[axis] as usize]))
    }

    pub fn size_mm(&self, cell: IVec3) -> DVec3 {
        self.place_mm(cell + 1) - self.place_mm(cell)
    }

    fn centre_mm(&self, cell: IVec3) -> DVec3 {
        self.place_mm(cell).midpoint(self.place_mm(cell + 1))
    }

    /// The nearest corner of any brick close by.
    pub fn node_near(&self, at: DVec3) -> Option<usize> {
        let cells =
            self.cells_in(at - 2.0 * self.cell_mm, at + 2.0 * self.cell_mm).filter(|cell| self.body(*cell).is_some());
        let distance = |corner: &IVec3| self.place_mm(*corner).distance(at);
        let corners = cells.flat_map(|cell| CORNERS.map(|corner| cell + corner));
        corners.min_by(|a, b| distance(a).total_cmp(&distance(b))).map(|corner| self.node(corner))
    }
}

/// A place's number in a grid, from 1.
pub fn number(at: IVec3, counts: IVec3) -> usize {
    (at.x + counts.x * (at.y + counts.y * at.z)) as usize + 1
}
