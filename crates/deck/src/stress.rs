//! A second deck for distortion and residual stress, which reads its temperatures from the first one's results.
//!
//! It has the plate's and the deposit's bricks, as C3D8I, and a static step for each thermal one. Then it cools the part and releases it.

use std::io::{Result, Write};

use glam::{DVec3, IVec3};
use interpass_materials::Strength;
use interpass_stress::Mechanics;
use interpass_thermal::ClampKind;

use crate::mesh::{Body, CORNERS};
use crate::write::{Brick, Nodes};
use crate::{Deck, Solver};

/// Each static step starts with one increment, and may cut it.
const STATIC: &str = "*STEP, INC=1000\n*STATIC\n1., 1., 1E-5, 1.";
/// Both solvers give up early on plastic steps, unless they are allowed more iterations.
const CONTROLS: &str =
    "*CONTROLS, PARAMETERS=TIME INCREMENTATION\n12, 20, 20, 30, 20, 12, , 10\n0.5, 0.5, 0.75, 0.85, , , 1.5";
/// CalculiX lets go of a boundary at once, which yielding metal cannot follow. So the part springs back this far under
/// ambient, where its table of yield stress is far higher. Back at ambient it may yield again.
const ELASTIC_K: f64 = 0.5;
/// The table gives way like this depth of the plate's metal.
const TABLE_DEPTH_M: f64 = 0.1;

impl Deck {
    /// Writes the `.inp` file for stress. It runs after the thermal one, which must be named `job`.
    pub fn write_stress(&self, mechanics: &Mechanics, out: &mut dyn Write) -> Result<()> {
        let ambient_c = self.job.cooling.ambient_c;
        writeln!(out, "*HEADING\nInterpass stress job, in m, Pa and degrees Celsius. Run job.inp first")?;
        let has_probes = self.write_mesh("C3D8I", &self.stress_bricks(), out)?;
        let mut inactive = self.deposit();
        inactive.retain(|(_, cell)| !self.mesh.is_skin(cell.z));
        self.write_strength("PLATE", &mechanics.plate, out)?;
        inactive.first().map_or(Ok(()), |_| self.write_strength("DEPOSIT", &mechanics.wire, out))?;
        let plate = self.plate_nodes();
        let lies_on_table = mechanics.is_supported && !self.job.clamps.is_empty();
        lies_on_table.then(|| self.write_table(mechanics, &plate, out)).transpose()?;
        self.write_initial_temperatures(out)?;

        let mut laid_by_s = f64::MIN;
        for (number, step) in (1..).zip(&self.steps) {
            laid_by_s = step.laid_by_s.unwrap_or(laid_by_s);
            let added = inactive.split_off(inactive.partition_point(|brick| brick.0 > laid_by_s));
            writeln!(out, "{STATIC}\n{CONTROLS}")?;
            match number {
                1 => self.write_change("REMOVE", &inactive, out).and(self.write_clamps(mechanics, &plate, out))?,
                _ => self.write_change("ADD=STRAIN FREE", &added, out)?,
            }
            match self.solver {
                Solver::Calculix => writeln!(out, "*TEMPERATURE, FILE=job.frd, BSTEP={number}\n*END STEP")?,
                Solver::Abaqus => writeln!(
                    out,
                    "*TEMPERATURE, FILE=job.odb, BSTEP={number}, ESTEP={number}\n*OUTPUT, FIELD, FREQUENCY=0\n*END STEP"
                )?,
            }
        }
        writeln!(out, "** Cold and clamped\n{STATIC}\n{CONTROLS}\n*TEMPERATURE\nEVERYWHERE, {ambient_c:?}")?;
        if has_probes {
            writeln!(out, "*NODE PRINT, NSET=PROBES\nU")?;
        }
        match self.solver {
            Solver::Calculix => writeln!(out, "*NODE FILE\nU\n*EL FILE\nS, PEEQ\n*END STEP")?,
            Solver::Abaqus => {
                writeln!(out, "*OUTPUT, FIELD, FREQUENCY=1\n*NODE OUTPUT\nU\n*ELEMENT OUTPUT\nS, PEEQ\n*END STEP")?
            }
        }
        let elastic_c = ambient_c - ELASTIC_K;
        writeln!(out, "** Springing back\n{STATIC}\n{CONTROLS}\n*TEMPERATURE\nEVERYWHERE, {elastic_c:?}")?;
        writeln!(out, "*BOUNDARY, OP=NEW")?;
        self.write_datum(&plate, 3, out)?;
        if lies_on_table {
            // The table drops out of reach.
            writeln!(out, "GROUND, 1, 2\nGROUND, 3, 3, -0.1")?;
        }
        writeln!(
            out,
            "*END STEP\n** Released\n{STATIC}\n{CONTROLS}\n*TEMPERATURE\nEVERYWHERE, {ambient_c:?}\n*END STEP"
        )
    }

    /// The plate and the deposit. A layer takes in the skin under it, which is thinner than the plate may move.
    fn stress_bricks(&self) -> Vec<Brick> {
        let lowered = |corner: IVec3| corner - IVec3::Z * i32::from(self.mesh.is_skin(corner.z - 1));
        let kept = self.bricks().filter_map(|brick| match brick.body {
            Body::Plate => Some(brick),
            Body::Deposit { .. } if !self.mesh.is_skin(brick.cell.z) => {
                Some(Brick { corners: brick.corners.map(lowered), ..brick })
            }
            _ => None,
        });
        kept.collect()
    }

    /// Only Abaqus can anneal. In both, metal over that temperature is as weak as at it, and expands no further.
    fn write_strength(&self, name: &str, strength: &Strength, out: &mut dyn Write) -> Result<()> {
        let curves =
            [&strength.youngs_modulus_gpa, &strength.expansion_per_k, &strength.yield_mpa, &strength.hardening_mpa];
        let ambient_c = self.job.cooling.ambient_c;
        let kinks = curves.into_iter().flat_map(|curve| curve.points()).map(|point| point.0);
        let mut knots_c: Vec<f64> = kinks
            .filter(|own_c| (ambient_c..strength.anneal_c).contains(own_c))
            .chain([ambient_c, strength.anneal_c])
            .collect();
        knots_c.sort_by(f64::total_cmp);
        knots_c.dedup();
        writeln!(out, "*MATERIAL, NAME={name}\n*ELASTIC")?;
        for own_c in &knots_c {
            writeln!(out, "{:.6E}, {:?}, {own_c:.3}", 1e9 * strength.youngs_modulus_gpa.at(*own_c), strength.poisson)?;
        }
        writeln!(out, "*PLASTIC\n1E11, 0., {0:.9}\n2E11, 1., {0:.9}", ambient_c - ELASTIC_K)?;
        for own_c in &knots_c {
            let (yield_pa, slope_pa) = (1e6 * strength.yield_mpa.at(*own_c), 1e6 * strength.hardening_mpa.at(*own_c));
            writeln!(out, "{yield_pa:.6E}, 0., {own_c:.9}")?;
            // Abaqus allows no hardening at the annealing temperature.
            if self.solver == Solver::Calculix || *own_c < strength.anneal_c {
                writeln!(out, "{:.6E}, 1., {own_c:.9}", yield_pa + slope_pa)?;
            }
        }
        if self.solver == Solver::Abaqus {
            writeln!(out, "*ANNEAL TEMPERATURE\n{:?}", strength.anneal_c)?;
        }
        writeln!(out, "*EXPANSION, ZERO=20.")?;
        let beyond_c = (1..=20).map(|step| strength.anneal_c * 1.1_f64.powi(step));
        for own_c in knots_c.into_iter().chain(beyond_c) {
            let capped_c = own_c.min(strength.anneal_c);
            let share = if own_c > capped_c { (capped_c - 20.0) / (own_c - 20.0) } else { 1.0 };
            writeln!(out, "{:.6E}, {own_c:.3}", strength.expansion_per_k.at(capped_c) * share)?;
        }
        writeln!(out, "*SOLID SECTION, ELSET={name}, MATERIAL={name}")
    }

    /// A spring that can only push stands under each node of the underside, on a node of the ground.
    fn write_table(&self, mechanics: &Mechanics, plate: &Nodes, out: &mut dyn Write) -> Result<()> {
        let lowest = plate.values().map(|corner| corner.z).min();
        let underside: Vec<_> = plate.iter().filter(|(_, corner)| Some(corner.z) == lowest).collect();
        let beyond = self.mesh.numbers();
        writeln!(out, "*NODE, NSET=GROUND")?;
        for (node, corner) in &underside {
            let [x, y, z] = (self.mesh.place_mm(**corner) / 1e3).to_array();
            writeln!(out, "{}, {x:.9}, {y:.9}, {:.9}", beyond + *node, z - 1.0)?;
        }
        writeln!(out, "*ELEMENT, TYPE=SPRINGA, ELSET=SUPPORT")?;
        underside.iter().try_for_each(|(node, _)| writeln!(out, "{0}, {0}, {node}", beyond + *node))?;
        let area_m2 = self.job.plate.size_mm().truncate().element_product() / 1e6 / underside.len() as f64;
        let n_m = 1e9 * mechanics.plate.youngs_modulus_gpa.at(20.0) * area_m2 / TABLE_DEPTH_M;
        writeln!(out, "*SPRING, ELSET=SUPPORT, NONLINEAR\n\n{:.6E}, -0.5\n0., 0.\n1E-3, 0.5", -0.5 * n_m)
    }

    fn write_clamps(&self, mechanics: &Mechanics, plate: &Nodes, out: &mut dyn Write) -> Result<()> {
        writeln!(out, "*BOUNDARY")?;
        let lowest = plate.values().map(|corner| corner.z).min();
        for clamp in &self.job.clamps {
            let (is_toe, [low, high]) = (clamp.kind == ClampKind::Toe, [clamp.block.min_mm, clamp.block.max_mm]);
            let [low, high] = if is_toe { [low.with_z(f64::MIN), high.with_z(f64::MAX)] } else { [low, high] };
            // A brick that the clamp only grazes is left free.
            let margin = (self.mesh.cell_mm / 4.0 * DVec3::ONE).min(clamp.block.size_mm() / 4.0);
            let cells = self
                .mesh
                .cells_in(low + margin, high - margin)
                .filter(|cell| self.mesh.body(*cell) == Some(Body::Plate));
            let corners = cells.flat_map(|cell| CORNERS.map(|corner| cell + corner));
            let held: Nodes =
                corners.filter(|own| !is_toe || Some(own.z) == lowest).map(|own| (self.mesh.node(own), own)).collect();
            held.keys().try_for_each(|node| writeln!(out, "{node}, {}, 3", if is_toe { 3 } else { 1 }))?;
        }
        if mechanics.is_supported && !self.job.clamps.is_empty() {
            writeln!(out, "GROUND, 1, 3")?;
        }
        match self.job.clamps.iter().map(|clamp| clamp.kind == ClampKind::Toe).reduce(|all, own| all && own) {
            None => self.write_datum(plate, 3, out),
            Some(true) => self.write_datum(plate, 2, out),
            Some(false) => Ok(()),
        }
    }

    /// Three corners of the underside keep a free plate in place, along its first so many axes.
    fn write_datum(&self, plate: &Nodes, axes: usize, out: &mut dyn Write) -> Result<()> {
        let (low, high) =
            plate.values().fold((IVec3::MAX, IVec3::MIN), |ends, own| (ends.0.min(*own), ends.1.max(*own)));
        let corners = (1..=axes).zip([low, low.with_x(high.x), low.with_y(high.y)]);
        corners.into_iter().try_for_each(|(first, corner)| writeln!(out, "{}, {first}, {axes}", self.mesh.node(corner)))
    }
}
