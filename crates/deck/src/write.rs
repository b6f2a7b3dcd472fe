//! The deck's keywords, in SI units and °C.

use std::collections::{BTreeMap, HashSet};
use std::io::{Result, Write};

use glam::IVec3;
use interpass_materials::Material;
use rayon::prelude::*;

use crate::mesh::{Body, CONTACT_MM, CORNERS, FACES};
use crate::steps::Step;
use crate::{Deck, Solver};

/// CalculiX has no latent heat, and its steps would jump over a narrow peak of specific heat. So the specific heat is
/// smoothed by two moving averages of this half-width, which keeps its integral.
const SMOOTHING_K: f64 = 120.0;
/// CalculiX judges its residual against the mean flux, which is tiny where most of the part is cold. So these turn that
/// test off, ask for corrections under 2 %, and allow many iterations.
const CALCULIX_CONTROLS: &str = "*CONTROLS, PARAMETERS=FIELD\n1E30, 0.02, 0.01, , 1E30, 1E-5, 1E-3, 1E-8
*CONTROLS, PARAMETERS=TIME INCREMENTATION\n12, 20, 20, 24, 20, 12, , 10\n0.5, 0.5, 0.75, 0.85, , , 1.5";

/// The number of each corner of some bricks, with its place on the grid.
pub type Nodes = BTreeMap<usize, IVec3>;

/// One element, with its corners' places on the grid.
pub struct Brick {
    pub cell: IVec3,
    pub body: Body,
    pub corners: [IVec3; 8],
}

impl Deck {
    pub(crate) fn bricks(&self) -> impl Iterator<Item = Brick> {
        self.mesh.elements().map(|(cell, body)| Brick { cell, body, corners: CORNERS.map(|corner| cell + corner) })
    }

    /// Writes the whole `.inp` file, in SI units and °C.
    pub fn write(&self, out: &mut dyn Write) -> Result<()> {
        writeln!(out, "*HEADING\nInterpass thermal job, in m, kg, s and degrees Celsius")?;
        self.write_mesh("DC3D8", &self.bricks().collect::<Vec<_>>(), out)?;
        self.write_materials(out)?;
        writeln!(
            out,
            "*PHYSICAL CONSTANTS, ABSOLUTE ZERO=-273.15, STEFAN BOLTZMANN={:.6E}",
            interpass_thermal::STEFAN_BOLTZMANN
        )?;
        self.write_initial_temperatures(out)?;
        let mut inactive = self.deposit();
        let mut laid_by_s = f64::MIN;
        let sources = self
            .steps
            .chunks(64)
            .flat_map(|steps| steps.par_iter().map(|step| self.source_text(step)).collect::<Vec<_>>());
        for (rank, (step, source)) in self.steps.iter().zip(sources).enumerate() {
            laid_by_s = step.laid_by_s.unwrap_or(laid_by_s);
            let added = inactive.split_off(inactive.partition_point(|brick| brick.0 > laid_by_s));
            self.write_controls(step, out)?;
            let (changed, verb) = if rank == 0 { (&inactive, "REMOVE") } else { (&added, "ADD") };
            self.write_change(verb, changed, out)?;
            let is_present =
                |cell| self.mesh.body(cell).is_some_and(|body| body.laid_s().is_none_or(|laid_s| laid_s <= laid_by_s));
            let new: Vec<IVec3> = match rank {
                0 => self.mesh.elements().map(|(cell, _)| cell).filter(|cell| is_present(*cell)).collect(),
                _ => added.iter().map(|brick| brick.1).collect(),
            };
            self.write_cooling(&new, is_present, out)?;
            out.write_all(&source?)?;
            self.write_output(rank, out)?;
            writeln!(out, "*END STEP")?;
        }
        Ok(())
    }

    fn source_text(&self, step: &Step) -> Result<Vec<u8>> {
        let mut text = b"*CFLUX, OP=NEW\n".to_vec();
        let watts = if step.is_heated { step.source_w(&self.job, &self.mesh) } else { Vec::new() };
        watts.into_iter().try_for_each(|(node, watts)| writeln!(text, "{node}, 11, {:.4E}", watts as f32))?;
        Ok(text)
    }

    /// Its bricks, each with when it is laid. The last comes first.
    pub(crate) fn deposit(&self) -> Vec<(f64, IVec3)> {
        let mut bricks: Vec<_> = self.mesh.elements().filter_map(|(cell, body)| Some((body.laid_s()?, cell))).collect();
        bricks.sort_by(|a, b| b.0.total_cmp(&a.0));
        bricks
    }

    pub(crate) fn write_change(&self, verb: &str, bricks: &[(f64, IVec3)], out: &mut dyn Write) -> Result<()> {
        bricks.first().map_or(Ok(()), |_| writeln!(out, "*MODEL CHANGE, TYPE=ELEMENT, {verb}"))?;
        bricks.iter().try_for_each(|brick| writeln!(out, "{}", self.mesh.element(brick.1)))
    }

    pub(crate) fn write_initial_temperatures(&self, out: &mut dyn Write) -> Result<()> {
        writeln!(out, "*INITIAL CONDITIONS, TYPE=TEMPERATURE\nEVERYWHERE, {:?}", self.job.cooling.ambient_c)?;
        self.job.preheat_c.into_iter().try_for_each(|preheat_c| writeln!(out, "INPLATE, {preheat_c:?}"))
    }

    pub(crate) fn plate_nodes(&self) -> Nodes {
        let plate = self.mesh.elements().filter(|brick| brick.1 == Body::Plate);
        plate.flat_map(|(cell, _)| CORNERS.map(|corner| (self.mesh.node(cell + corner), cell + corner))).collect()
    }

    /// As elements of this `kind`. Returns whether any probe has a node among them.
    pub(crate) fn write_mesh(&self, kind: &str, bricks: &[Brick], out: &mut dyn Write) -> Result<bool> {
        let mesh = &self.mesh;
        let nodes: Nodes =
            bricks.iter().flat_map(|own| own.corners).map(|corner| (mesh.node(corner), corner)).collect();
        writeln!(out, "*NODE, NSET=EVERYWHERE")?;
        for (node, &corner) in &nodes {
            let [x, y, z] = (mesh.place_mm(corner) / 1e3).to_array();
            writeln!(out, "{node}, {x:.9}, {y:.9}, {z:.9}")?;
        }
        let mut set = "";
        for &Brick { cell, body, corners } in bricks {
            if std::mem::replace(&mut set, set_of(body)) != set_of(body) {
                writeln!(out, "*ELEMENT, TYPE={kind}, ELSET={set}")?;
            }
            writeln!(
                out,
                "{}, {}",
                mesh.element(cell),
                corners.map(|corner| mesh.node(corner).to_string()).join(", ")
            )?;
        }
        if self.job.preheat_c.is_some() {
            writeln!(out, "*NSET, NSET=INPLATE")?;
            self.plate_nodes().keys().try_for_each(|node| writeln!(out, "{node}"))?;
        }
        let probes: Vec<_> = self.probe_nodes().filter(|(_, node)| nodes.contains_key(node)).collect();
        for (name, node) in &probes {
            writeln!(out, "** Probe {}\n*NSET, NSET=PROBES\n{node}", name.escape_default())?;
        }
        Ok(!probes.is_empty())
    }

    /// Each probe's name, and the node that stands for it.
    pub fn probe_nodes(&self) -> impl Iterator<Item = (&str, usize)> {
        self.job.probes.iter().filter_map(|probe| Some((probe.name.as_str(), self.mesh.node_near(probe.at_mm)?)))
    }

    fn write_materials(&self, out: &mut dyn Write) -> Result<()> {
        let (job, sets) = (&self.job, self.mesh.elements().map(|brick| set_of(brick.1)).collect::<HashSet<_>>());
        let stirred = |material: &Material| job.pool.map_or_else(|| material.clone(), |pool| pool.stirred(material));
        let mut materials = vec![
            ("DEPOSIT", stirred(&job.material)),
            ("PLATE", stirred(job.plate_material.as_ref().unwrap_or(&job.material))),
        ];
        if let Some(table) = &job.table {
            let conductivity_w_mk =
                interpass_materials::Curve::constant((table.contact_w_m2k * CONTACT_MM / 1e3).max(1e-9));
            materials.extend([
                ("TABLE", table.material.clone()),
                ("CONTACT", Material { conductivity_w_mk, ..table.material.clone() }),
            ]);
        }
        for (name, material) in materials.into_iter().filter(|material| sets.contains(material.0)) {
            let mut curve = |keyword: &str, points: &[(f64, f64)]| {
                writeln!(out, "{keyword}")?;
                points.iter().try_for_each(|(temperature_c, value)| writeln!(out, "{value:.6E}, {temperature_c:.3}"))
            };
            curve(
                &format!("*MATERIAL, NAME={name}\n*DENSITY\n{:?}\n*CONDUCTIVITY", material.density_kg_m3),
                material.conductivity_w_mk.points(),
            )?;
            if self.solver == Solver::Calculix {
                curve("*SPECIFIC HEAT", &smoothed_heat(&material, job.cooling.ambient_c))?;
            } else {
                curve("*SPECIFIC HEAT", material.specific_heat_j_kgk.points())?;
                let [solidus_c, liquidus_c] = material.melting_range_c();
                if material.latent_heat_j_kg > 0.0 {
                    writeln!(out, "*LATENT HEAT\n{:?}, {solidus_c:?}, {liquidus_c:?}", material.latent_heat_j_kg)?;
                }
            }
            writeln!(out, "*SOLID SECTION, ELSET={name}, MATERIAL={name}")?;
        }
        Ok(())
    }

    fn write_controls(&self, step: &Step, out: &mut dyn Write) -> Result<()> {
        let increment_s = step.duration_s / f64::from(step.increments) * (1.0 + 1e-6);
        writeln!(out, "*STEP, INC=10000")?;
        if self.solver == Solver::Calculix {
            writeln!(out, "{CALCULIX_CONTROLS}")?;
        }
        // Short steps make the matrix nearly diagonal, so iterating is several times faster than factoring it.
        let solver = if self.solver == Solver::Calculix { ", SOLVER=ITERATIVE CHOLESKY" } else { "" };
        writeln!(out, "*HEAT TRANSFER, DELTMX=5000.{solver}")?;
        writeln!(out, "{:.8E}, {:.8E}, 1E-9, {increment_s:.8E}", increment_s.min(step.duration_s), step.duration_s)
    }

    /// New bricks' open faces start to lose heat, and the faces that they cover stop.
    fn write_cooling(&self, new: &[IVec3], is_present: impl Fn(IVec3) -> bool, out: &mut dyn Write) -> Result<()> {
        let (cooling, is_new) = (self.job.cooling, new.iter().collect::<HashSet<_>>());
        // As `(element, face from 1, [convection, emissivity])`.
        let mut faces = Vec::new();
        for (&cell, (face, towards)) in
            new.iter().flat_map(|cell| FACES.into_iter().enumerate().map(move |face| (cell, face)))
        {
            if !is_present(cell + towards) {
                let is_underside = face == 0 && self.mesh.body(cell) == Some(Body::Plate);
                let losses = if is_underside {
                    [cooling.underside_w_m2k, 0.0]
                } else {
                    [cooling.convection_w_m2k, cooling.emissivity]
                };
                faces.push((self.mesh.element(cell), face + 1, losses.map(|loss| (loss > 0.0).then_some(loss))));
            } else if !is_new.contains(&(cell + towards)) {
                let facing = FACES.iter().position(|other| *other == -towards).unwrap_or(0);
                let losses = [cooling.convection_w_m2k, cooling.emissivity].map(|loss| (loss > 0.0).then_some(0.0));
                faces.push((self.mesh.element(cell + towards), facing + 1, losses));
            }
        }
        for (kind, (keyword, letter)) in [("FILM", 'F'), ("RADIATE", 'R')].into_iter().enumerate() {
            for (rank, (element, face, loss)) in
                faces.iter().filter_map(|face| Some((face.0, face.1, face.2[kind]?))).enumerate()
            {
                if rank == 0 {
                    writeln!(out, "*{keyword}")?;
                }
                writeln!(out, "{element}, {letter}{face}, {:?}, {loss:.5E}", cooling.ambient_c)?;
            }
        }
        Ok(())
    }

    /// Asks for output in the first step, as a request holds for all later ones.
    fn write_output(&self, rank: usize, out: &mut dyn Write) -> Result<()> {
        if rank > 0 {
            return Ok(());
        }
        if self.probe_nodes().next().is_some() {
            writeln!(out, "*NODE PRINT, NSET=PROBES, FREQUENCY=1\nNT")?;
        }
        // CalculiX would leave the deposit out of the mesh in its results, and a deck for stress would never heat that.
        writeln!(
            out,
            "{}\nNT",
            if self.solver == Solver::Calculix { "*NODE FILE, OUTPUT ALL" } else { "*OUTPUT, FIELD\n*NODE OUTPUT" }
        )
    }
}

fn set_of(body: Body) -> &'static str {
    match body {
        Body::Table => "TABLE",
        Body::Contact => "CONTACT",
        Body::Plate => "PLATE",
        Body::Deposit { .. } => "DEPOSIT",
    }
}

/// The apparent specific heat as `(°C, J/kg K)`, latent heat included.
fn smoothed_heat(material: &Material, from_c: f64) -> Vec<(f64, f64)> {
    let last_c = material.kinks_c().into_iter().filter(|kink| *kink < 5000.0).fold(from_c, f64::max);
    let temperatures =
        (0..).map(|rank| from_c + f64::from(rank) * SMOOTHING_K / 3.0).take_while(|t| *t < last_c + 2.5 * SMOOTHING_K);
    let mean = |t: f64| {
        let half_k = SMOOTHING_K.min((t - from_c) / 2.0 + 1.0);
        let middles = (0..8).map(|rank| t + half_k * (f64::from(rank) - 3.5) / 4.0);
        middles.map(|t| material.enthalpy_j_m3(t - half_k, t + half_k)).sum::<f64>()
            / (16.0 * half_k * material.density_kg_m3)
    };
    temperatures.map(|t| (t, mean(t))).collect()
}
