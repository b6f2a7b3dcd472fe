//! What to simulate, and how finely.

use glam::DVec3;
use interpass_body::Body;
use interpass_materials::Material;
use interpass_toolpath::{Toolpath, Weld};

use crate::clamp::Clamp;

/// A box with its sides along the axes.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Block {
    /// The corner with the least X, Y and Z.
    pub min_mm: DVec3,
    /// The opposite one.
    pub max_mm: DVec3,
}

impl Block {
    /// Its edges.
    pub fn size_mm(&self) -> DVec3 {
        self.max_mm - self.min_mm
    }

    /// The part that is also in another, unless they only touch.
    pub fn shared_with(&self, other: &Self) -> Option<Self> {
        let shared = Self { min_mm: self.min_mm.max(other.min_mm), max_mm: self.max_mm.min(other.max_mm) };
        (shared.size_mm().min_element() > 1e-6).then_some(shared)
    }

    /// Points on the surface count, even after rounding.
    pub fn contains(&self, point: DVec3) -> bool {
        (point + 1e-6).cmpge(self.min_mm).all() && (point - 1e-6).cmple(self.max_mm).all()
    }
}

/// A body under the whole plate that takes heat through its contact with it.
#[derive(Debug, Clone, PartialEq)]
pub struct WorkTable {
    /// Its top is the plate's flat bottom.
    pub block: Block,
    /// Between the plate and the table.
    pub contact_w_m2k: f64,
    /// Often the plate's.
    pub material: Material,
    /// From the table to water at the ambient temperature, for each m² of its top. 0 for a dry table.
    pub water_w_m2k: f64,
}

/// Air or gas that is blown on the part, in the moves that have it and in planned waits.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Jet {
    /// What it adds to [`Cooling::convection_w_m2k`].
    pub convection_w_m2k: f64,
    /// It cools the metal down to this far under the last bead, along the torch's axis. By default, all of the part.
    pub reach_mm: Option<f64>,
}

/// Goldak's double ellipsoid: exp(−3(x²/c² + y²/a² + z²/b²)).
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Goldak {
    /// The share of the arc's power that enters the metal.
    pub efficiency: f64,
    /// c ahead of the torch.
    pub front_mm: f64,
    /// c behind it.
    pub rear_mm: f64,
    /// a, across the path.
    pub half_width_mm: f64,
    /// b, down the torch's axis.
    pub depth_mm: f64,
    /// The front's and the rear's share of the heat. Without them the two halves meet continuously.
    pub fractions: Option<[f64; 2]>,
}

/// What an arc does besides conduction.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Pool {
    /// New metal arrives this hot, and its heat is taken out of the source's.
    pub droplet_c: f64,
    /// Flow spreads heat through the liquid at least as fast as this diffusivity would.
    pub stirring_mm2_s: f64,
    /// No metal gets hotter.
    pub boiling_c: f64,
}

/// How the part loses heat to its surroundings.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Cooling {
    /// Of the air, and of all metal at the start unless it is preheated.
    pub ambient_c: f64,
    /// From every exposed face.
    pub convection_w_m2k: f64,
    /// Of those faces, from 0 to 1.
    pub emissivity: f64,
    /// From the plate's [underside](Job::underside) to ambient, where there is no table.
    pub underside_w_m2k: f64,
}

/// A point whose temperature is kept.
#[derive(Debug, Clone, PartialEq)]
pub struct Probe {
    /// For its column in a table.
    pub name: String,
    /// In the plate, the table or the deposit.
    pub at_mm: DVec3,
}

/// The physical problem.
#[derive(Debug, Clone, PartialEq)]
pub struct Job {
    /// It sets the time, and lays the metal from the wire's tip down the torch's axis.
    pub path: Toolpath,
    /// The wire's.
    pub material: Material,
    /// What the first layer is laid on.
    pub plate: Block,
    /// The plate's own shape, such as a pipe, if it is no box. `plate` is then the box round it.
    pub substrate: Option<Body>,
    /// If it is not the wire's.
    pub plate_material: Option<Material>,
    /// The plate's temperature at time 0, if not ambient.
    pub preheat_c: Option<f64>,
    /// Without one, the plate's underside loses heat to ambient.
    pub table: Option<WorkTable>,
    /// Without any, the plate is free.
    pub clamps: Vec<Clamp>,
    /// Where the arc's heat goes.
    pub source: Goldak,
    /// Without one, new metal arrives at ambient and the liquid only conducts.
    pub pool: Option<Pool>,
    /// Convection and radiation.
    pub cooling: Cooling,
    /// Without one, a move's jet does nothing.
    pub jet: Option<Jet>,
    /// The upper and lower temperature of the cooling time, such as 800 and 500 for t8/5.
    pub cooling_range_c: [f64; 2],
    /// Any number.
    pub probes: Vec<Probe>,
    /// The time between two rows of a probe's history.
    pub sample_s: f64,
}

impl Job {
    /// From the plate's underside to the table or, without one, to ambient.
    pub fn underside_w_m2k(&self) -> f64 {
        self.table.as_ref().map_or(self.cooling.underside_w_m2k, |table| table.contact_w_m2k)
    }

    /// The jet, if the path ever switches it on.
    pub fn blown_jet(&self) -> Option<Jet> {
        self.jet.filter(|_| self.path.has_jet())
    }

    /// How far the source's centre is under the wire's tip. Where droplets bring the bead's own heat, the arc plays on
    /// the metal that they land on.
    pub fn source_drop_mm(&self, weld: Weld) -> f64 {
        if self.pool.is_some() && weld.adds_metal() { weld.height_mm } else { 0.0 }
    }
}

/// How finely the solver divides space and time.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Accuracy {
    /// For a quick look.
    Draft,
    /// Probes are within 2 % of a converged run.
    #[default]
    Normal,
    /// For checking that.
    Fine,
}

/// How finely space and time are divided.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub struct Resolution {
    /// It sets all but what the other fields overrule.
    pub accuracy: Accuracy,
    /// The edge of the finest cells, in place of the one that the accuracy picks.
    pub cell_mm: Option<f64>,
    /// One cell size and one time step everywhere.
    pub uniform: bool,
    /// The longest that the source stands still. By default it moves about a cell at a time, which a probe inside it shows as a ripple.
    pub tick_s: Option<f64>,
}

/// What the interpass limit holds for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum InterpassRule {
    /// The metal that each pass is laid on or against, when the torch gets there.
    #[default]
    Pass,
    /// All the metal under a layer as it begins, and that under each later bead as it strikes.
    Layer,
}

/// Which ignitions wait until the metal under them is at or below the interpass limit.
/// The wait comes on top of any that the path has.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Waits {
    /// None.
    #[default]
    AsProgrammed,
    /// Those after a layer's first.
    WithinLayers,
    /// All.
    Everywhere,
}

/// How to run a job.
#[derive(Debug, Clone, PartialEq, Default)]
pub struct Settings {
    /// The default is normal accuracy.
    pub resolution: Resolution,
    /// What the waits keep to, and the figures for each layer are judged by.
    pub interpass_limit_c: Option<f64>,
    /// What the limit holds for.
    pub rule: InterpassRule,
    /// They need a limit.
    pub waits: Waits,
    /// From this layer on, counted from 0, a later pass of a bead that meets metal over the limit ends the run.
    pub stops_too_hot_from: Option<usize>,
    /// How many snapshots of the whole temperature field to keep, evenly spread over the path.
    pub frames: usize,
    /// Start each probe's rows when it first has metal, which halves the memory of a dataset.
    pub trims_probes: bool,
    /// Record no peaks, remelts, traces or lowest temperature, which saves a sixth of a run that is only for its probes.
    pub skips_fields: bool,
    /// Points of the plate or the deposit to keep rough histories of.
    pub traced_mm: Vec<DVec3>,
}
