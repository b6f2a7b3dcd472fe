//! The quantities that a calibration fits, and their physical bounds.

use interpass_thermal::{Job, WorkTable};

#[derive(Debug, Clone, Copy)]
pub struct Unknown {
    pub name: &'static str,
    pub label: &'static str,
    pub unit: &'static str,
    pub bounds: [f64; 2],
    /// It is searched by ratios.
    is_scale: bool,
    pub start: f64,
    pub set: fn(&mut Job, f64),
}

pub const EFFICIENCY: &str = "efficiency";
pub const CLOCK: &str = "clock_offset_s";
const TABLE_THICKNESS_MM: [f64; 2] = [4.0, 300.0];

fn kg_per_mm(table: &WorkTable) -> f64 {
    table.block.size_mm().truncate().element_product() * table.material.density_kg_m3 * 1e-9
}

impl Unknown {
    pub fn all_of(job: &Job) -> Vec<Self> {
        let share =
            |name, label, bounds, start, set| Self { name, label, unit: "", bounds, is_scale: false, start, set };
        let transfer =
            |name, label, bounds, start, set| Self { name, label, unit: " W/m²K", bounds, is_scale: true, start, set };
        let cooling = job.cooling;
        let mut all = vec![
            share(EFFICIENCY, "Arc efficiency", [0.5, 1.0], job.source.efficiency, |job, value| {
                job.source.efficiency = value
            }),
            transfer("convection_w_m2k", "Convection", [2.0, 100.0], cooling.convection_w_m2k, |job, value| {
                job.cooling.convection_w_m2k = value
            }),
            share("emissivity", "Emissivity", [0.02, 0.98], cooling.emissivity, |job, value| {
                job.cooling.emissivity = value
            }),
        ];
        if let Some(jet) = job.blown_jet() {
            all.push(transfer("jet_w_m2k", "Jet", [5.0, 2000.0], jet.convection_w_m2k, |job, value| {
                job.jet.iter_mut().for_each(|jet| jet.convection_w_m2k = value);
            }));
        }
        if let Some(clamp) = job.clamps.iter().find(|clamp| clamp.contact_w_m2k > 0.0) {
            all.push(transfer("clamp_w_m2k", "Clamp contact", [50.0, 50_000.0], clamp.contact_w_m2k, |job, value| {
                let drawing = job.clamps.iter_mut().filter(|clamp| clamp.contact_w_m2k > 0.0);
                drawing.for_each(|clamp| clamp.contact_w_m2k = value);
            }));
        }
        if job.underside().is_none() {
            return all;
        }
        let Some(table) = &job.table else {
            all.push(transfer("underside_w_m2k", "Underside", [2.0, 5000.0], cooling.underside_w_m2k, |job, value| {
                job.cooling.underside_w_m2k = value
            }));
            return all;
        };
        all.push(transfer("contact_w_m2k", "Table contact", [10.0, 10_000.0], table.contact_w_m2k, |job, value| {
            job.table.iter_mut().for_each(|table| table.contact_w_m2k = value);
        }));
        if table.water_w_m2k > 0.0 {
            all.push(transfer("water_w_m2k", "Table water", [10.0, 20_000.0], table.water_w_m2k, |job, value| {
                job.table.iter_mut().for_each(|table| table.water_w_m2k = value);
            }));
        }
        all.push(Self {
            name: "table_mass_kg",
            label: "Table mass",
            unit: " kg",
            bounds: TABLE_THICKNESS_MM.map(|mm| mm * kg_per_mm(table)),
            is_scale: true,
            start: table.block.size_mm().z * kg_per_mm(table),
            set: |job, kg| {
                job.table
                    .iter_mut()
                    .for_each(|table| table.block.min_mm.z = table.block.max_mm.z - kg / kg_per_mm(table))
            },
        });
        all
    }

    /// The log's time at the job's time 0. It changes no run, only what a run is compared with.
    pub fn clock(start: f64, reach_s: f64) -> Self {
        let bounds = [start - reach_s, start + reach_s];
        Self { name: CLOCK, label: "Clock offset", unit: " s", bounds, is_scale: false, start, set: |_, _| () }
    }

    /// From a share of the way between the bounds.
    pub fn value(&self, share: f64) -> f64 {
        let [low, high] = self.bounds;
        if self.is_scale { low * (high / low).powf(share) } else { low + (high - low) * share }
    }

    pub fn start_share(&self) -> f64 {
        let [low, high] = self.bounds;
        let start = self.start.clamp(low, high);
        if self.is_scale { (start / low).ln() / (high / low).ln() } else { (start - low) / (high - low) }
    }
}
