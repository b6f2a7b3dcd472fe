//! The job file as it is written. Every key but the path is optional.

use std::collections::BTreeMap;
use std::path::PathBuf;

use interpass_thermal::{Accuracy, ClampKind, InterpassRule};
use interpass_toolpath::{Dialect, FeedUnit};
use serde::de::value::MapAccessDeserializer;
use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

/// The version of the job format that this release writes. A file without one is version 1.
pub const FORMAT: u32 = 1;

/// The keys of a job file. `docs/jobs.md` has their defaults.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct JobFile {
    /// The version of the format.
    pub format: Option<u32>,
    /// How finely the solver divides space and time.
    pub accuracy: Option<Accuracy>,
    /// The wire.
    pub material: Option<MaterialEntry>,
    /// What `build` makes.
    pub part: Option<PartEntry>,
    /// What `simulate` runs.
    pub path: Option<PathEntry>,
    /// What the beads are laid on.
    #[serde(default)]
    pub plate: PlateEntry,
    /// A body under the plate.
    pub table: Option<TableEntry>,
    /// The arc's heat.
    #[serde(default)]
    pub source: SourceEntry,
    /// Hot droplets and stirring.
    pub pool: Option<PoolEntry>,
    /// How heat is lost.
    #[serde(default)]
    pub cooling: CoolingEntry,
    /// Air or gas that is blown on the part between beads.
    pub jet: Option<JetEntry>,
    /// The temperatures that a pass may be laid on.
    #[serde(default)]
    pub interpass: InterpassEntry,
    /// What is written.
    #[serde(default)]
    pub output: OutputEntry,
    /// How well the job was fitted, if it was.
    pub calibration: Option<CalibrationEntry>,
    /// What `build` made the path from, so that it can plan the rest again after a scan.
    pub built: Option<BuiltEntry>,
    /// What holds the plate, for stress.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub clamp: Vec<ClampEntry>,
    /// The points whose temperatures are recorded.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub probe: Vec<ProbeEntry>,
}

impl JobFile {
    /// As TOML, under a comment of one line.
    pub fn to_text(&self, comment: &str) -> String {
        format!("# {comment}\n{}", toml::to_string(self).expect("a job is plain data"))
    }
}

/// How well `calibrate` fitted this job.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CalibrationEntry {
    /// The root mean square error over all channels.
    pub rmse_k: f64,
    /// The values that the log did not set, which stayed as they were. A job without the list is migrated.
    pub held: Option<Vec<String>>,
    /// The calibration's, which a build repeats.
    #[serde(default)]
    pub warnings: Vec<String>,
}

/// What `build` makes, and with which beads.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PartEntry {
    /// A mesh.
    pub file: Option<PathBuf>,
    /// The mesh's unit of length.
    pub units: Option<String>,
    /// The mesh's axis that points up.
    pub up: Option<String>,
    /// How far it is then turned about Z, anticlockwise.
    pub turn_deg: Option<f64>,
    /// X and Y of its middle. By default it stays where its file has it.
    pub at_mm: Option<[f64; 2]>,
    /// The kind of layers. By default, flat ones where they will do.
    pub layers: Option<Layers>,
    /// A fixed width.
    pub bead_width_mm: Option<f64>,
    /// A fixed height.
    pub bead_height_mm: Option<f64>,
    /// As measured on a built wall.
    pub layer_height_mm: Option<f64>,
    /// The share of a bead's width that its neighbour covers.
    pub overlap_percent: Option<f64>,
    /// Metal to add to every side, for machining.
    pub allowance_mm: Option<f64>,
    /// Metal to add on top. By default, a stated `allowance_mm`.
    pub top_allowance_mm: Option<f64>,
    /// Holes no wider than this are filled, to be drilled.
    pub fill_holes_mm: Option<f64>,
    /// Weave walls of up to three beads.
    pub weave: Option<bool>,
    /// The wire's diameter.
    pub wire_mm: Option<f64>,
    /// A rise model, fitted to built walls.
    pub rise: Option<PathBuf>,
    /// A fixed wire feed, with `ws_mm_s`.
    pub wfs_m_min: Option<f64>,
    /// A fixed welding speed, with `wfs_m_min`.
    pub ws_mm_s: Option<f64>,
    /// The arc's power.
    pub power_w: Option<f64>,
    /// What the setting is chosen for. By default, the least energy.
    pub aim: Option<Aim>,
    /// A bead table or a fitted bead model.
    pub beads: Option<PathBuf>,
    /// Values for that model's further inputs.
    pub inputs: Option<BTreeMap<String, f64>>,
    /// A cell file.
    pub machine: Option<PathBuf>,
    /// A fixed wait between layers, in place of planned ones.
    pub dwell_s: Option<f64>,
    /// Layers between stops to measure the height. 0 means never.
    pub measure_every: Option<usize>,
    /// Go on though beads lie over air.
    pub allow_unsupported: Option<bool>,
    /// Move the beads against the distortion.
    pub compensate: Option<bool>,
    /// Further parts on the same plate, which are built with this one, layer by layer.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub other: Vec<OtherPartEntry>,
}

/// A further part. Its keys mean what those of [`PartEntry`] do, and it takes none from there.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OtherPartEntry {
    /// A mesh.
    pub file: PathBuf,
    /// The mesh's unit of length.
    pub units: Option<String>,
    /// The mesh's axis that points up.
    pub up: Option<String>,
    /// How far it is then turned about Z, anticlockwise.
    pub turn_deg: Option<f64>,
    /// X and Y of its middle.
    pub at_mm: Option<[f64; 2]>,
}

/// How a part is divided into layers.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Layers {
    /// Level planes.
    Flat,
    /// One bead that climbs round a closed wall.
    Helix,
    /// Layers that turn with the part, or conform to the substrate.
    Follow,
}

/// What a build's setting is chosen to take the least of.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Aim {
    /// The whole cell's, with its idle draw through the waits.
    #[default]
    Energy,
    /// From the first move to the last, waits included.
    Time,
}

/// Names the main setting of a build. Two of a cell's jobs may share a wire feed.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SettingEntry {
    /// The wire feed.
    pub wfs_m_min: f64,
    /// The arc's power.
    pub power_w: f64,
}

/// What a build was planned from, and what its scans have shown since.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BuiltEntry {
    /// Of the bead model's fit.
    pub seed: u64,
    /// Tells whether the mesh is still the same.
    pub part_mm3: Option<f64>,
    /// The height to reach.
    pub top_mm: f64,
    /// As it was given, with whole paths to its files.
    pub part: PartEntry,
    /// The one that was chosen. Someone's own path has none, and an older job may lack it.
    pub setting: Option<SettingEntry>,
    /// By what share a layer's true height may differ from the planned one. An older job may lack it.
    pub height_uncertainty: Option<f64>,
    /// Whether its beads were moved against the distortion.
    pub compensated: Option<bool>,
    /// `None` until the first scan.
    pub learnt: Option<LearntEntry>,
}

/// What the scans of a build have shown.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LearntEntry {
    /// The layer after which the last was made.
    pub after_layer: usize,
    /// The height that the path goes on from.
    pub height_mm: f64,
    /// The true rise over the first plan's.
    pub gain: f64,
    /// The rise goes as the speed to the power of minus this.
    pub exponent: f64,
    /// Each is X, Y, how far that place lay too low, and by what share it rises too slowly.
    pub places: Vec<[f64; 4]>,
}

/// A path's file, and how to read it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PathEntry {
    /// G-code, or another simulator's path.
    pub file: PathBuf,
    /// Whose G-code it is.
    pub dialect: Option<Dialect>,
    /// A cell file, which says what the rotary axes do.
    pub machine: Option<PathBuf>,
    /// The unit of `F`.
    pub feed_unit: Option<FeedUnit>,
    /// An event series' unit of length.
    pub units: Option<String>,
    /// Replaces the speed of moves with the arc off.
    pub travel_mm_s: Option<f64>,
    /// The wire feed. Only `build` uses it, to write a program.
    pub wfs_m_min: Option<f64>,
    /// The digital output that switches the arc, where several could.
    pub arc_output: Option<u32>,
    /// How far the programmed Z lies above the top of the bead.
    pub torch_gap_mm: Option<f64>,
    /// For moves that state none.
    pub power_w: Option<f64>,
    /// For moves that state none.
    pub bead_width_mm: Option<f64>,
    /// For moves that state none.
    pub bead_height_mm: Option<f64>,
}

/// What the beads are laid on: a box, or a mesh.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlateEntry {
    /// A closed mesh in the path's frame, in place of a box.
    pub file: Option<PathBuf>,
    /// The mesh's unit of length.
    pub units: Option<String>,
    /// The mesh's axis that points up.
    pub up: Option<String>,
    /// The lowest corner.
    pub min_mm: Option<[f64; 3]>,
    /// The highest corner.
    pub max_mm: Option<[f64; 3]>,
    /// Where no corners are given.
    pub thickness_mm: Option<f64>,
    /// Its temperature at the start.
    pub preheat_c: Option<f64>,
    /// By default, the wire's.
    pub material: Option<MaterialEntry>,
    /// Whether all of it lies on a table, for stress. By default, if the job has a `[table]`.
    pub supported: Option<bool>,
}

/// A box that holds the plate until it is cold.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ClampEntry {
    /// How it holds.
    pub kind: ClampKind,
    /// The lowest corner.
    pub min_mm: [f64; 3],
    /// The highest corner.
    pub max_mm: [f64; 3],
    /// Where it touches the plate. With 0 it draws no heat.
    pub contact_w_m2k: Option<f64>,
}

/// A conducting box under the plate.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TableEntry {
    /// The lowest corner.
    pub min_mm: Option<[f64; 3]>,
    /// The highest corner.
    pub max_mm: Option<[f64; 3]>,
    /// Where no corners are given.
    pub thickness_mm: Option<f64>,
    /// The conductance between the plate and it.
    pub contact_w_m2k: Option<f64>,
    /// The conductance from it to its cooling water, for each m² of its top. By default it is dry.
    pub water_w_m2k: Option<f64>,
    /// By default, the plate's.
    pub material: Option<MaterialEntry>,
}

/// The arc as Goldak's double ellipsoid.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SourceEntry {
    /// The share of the arc's power that enters the metal.
    pub efficiency: Option<f64>,
    /// The semi-axis ahead of the torch.
    pub front_mm: Option<f64>,
    /// The semi-axis behind it.
    pub rear_mm: Option<f64>,
    /// The semi-axis across the bead.
    pub half_width_mm: Option<f64>,
    /// The semi-axis downwards.
    pub depth_mm: Option<f64>,
    /// The front half's weight. The two fractions add up to 2.
    pub front_fraction: Option<f64>,
    /// The rear half's weight.
    pub rear_fraction: Option<f64>,
}

/// Hot droplets and a stirred pool. A job that states its source's shape has them only if it has this table.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PoolEntry {
    /// The temperature at which new metal arrives.
    pub droplet_c: Option<f64>,
    /// The diffusivity that stands for flow in the liquid.
    pub stirring_mm2_s: Option<f64>,
    /// Where the metal boils.
    pub boiling_c: Option<f64>,
}

/// How heat is lost.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CoolingEntry {
    /// The temperature of the surroundings.
    pub ambient_c: Option<f64>,
    /// Of every exposed face.
    pub convection_w_m2k: Option<f64>,
    /// Of every exposed face.
    pub emissivity: Option<f64>,
    /// For the plate's underside, where there is no table.
    pub underside_w_m2k: Option<f64>,
}

/// A jet of air or gas, which blows where the path switches it on, and in a build's waits.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct JetEntry {
    /// What it adds to the convection of `[cooling]`.
    pub convection_w_m2k: Option<f64>,
    /// How far under the last bead it still cools.
    pub reach_mm: Option<f64>,
}

/// The temperatures that a pass may be laid on.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct InterpassEntry {
    /// The hottest.
    pub limit_c: Option<f64>,
    /// What that holds for. By default, every pass.
    pub rule: Option<InterpassRule>,
    /// The coldest.
    pub min_c: Option<f64>,
}

/// What a simulation writes.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OutputEntry {
    /// The time between rows of `probes.csv`.
    pub sample_s: Option<f64>,
    /// Also find the distortion and the residual stress.
    pub stress: Option<bool>,
}

/// A point whose temperature is recorded.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ProbeEntry {
    /// Its column's name.
    pub name: String,
    /// Its place.
    pub at_mm: [f64; 3],
}

/// A metal.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(untagged)]
pub enum MaterialEntry {
    /// A built-in alloy.
    Named(String),
    /// The user's own properties.
    Table(Box<MaterialTable>),
}

/// A metal's properties.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MaterialTable {
    /// A built-in alloy that gives the values left out here.
    pub base: Option<String>,
    /// A label.
    pub name: Option<String>,
    /// The density.
    pub density_kg_m3: Option<f64>,
    /// The thermal conductivity against °C.
    pub conductivity_w_mk: Option<Property>,
    /// The specific heat against °C.
    pub specific_heat_j_kgk: Option<Property>,
    /// The heat of fusion, spread evenly over the melting range.
    pub latent_heat_j_kg: Option<f64>,
    /// Where melting starts.
    pub solidus_c: Option<f64>,
    /// Where melting ends.
    pub liquidus_c: Option<f64>,
    /// The upper and the lower temperature of the cooling time that is reported.
    pub cooling_range_c: Option<[f64; 2]>,
    /// The stiffness against °C.
    pub youngs_modulus_gpa: Option<Property>,
    /// Poisson's ratio.
    pub poisson: Option<f64>,
    /// The mean expansion from 20 °C, against °C.
    pub expansion_per_k: Option<Property>,
    /// The yield stress against °C.
    pub yield_mpa: Option<Property>,
    /// Its slope with plastic strain, against °C.
    pub hardening_mpa: Option<Property>,
    /// Above this, it holds no stress.
    pub anneal_c: Option<f64>,
}

/// A property that may vary with temperature.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(untagged, expecting = "expected a number, or [°C, value] pairs such as [[20, 53.3], [800, 27.3]]")]
pub enum Property {
    /// The same at any temperature.
    Constant(f64),
    /// `(°C, value)`, linear between pairs and constant beyond them.
    Pairs(Vec<(f64, f64)>),
}

// By hand, because a derived untagged enum would swallow the error for a misspelt key, and its line.
impl<'de> Deserialize<'de> for MaterialEntry {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct NameOrTable;

        impl<'de> Visitor<'de> for NameOrTable {
            type Value = MaterialEntry;

            fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.write_str("an alloy's name or a table of properties")
            }

            fn visit_str<E>(self, name: &str) -> Result<MaterialEntry, E> {
                Ok(MaterialEntry::Named(name.to_owned()))
            }

            fn visit_map<M: MapAccess<'de>>(self, map: M) -> Result<MaterialEntry, M::Error> {
                Deserialize::deserialize(MapAccessDeserializer::new(map)).map(MaterialEntry::Table)
            }
        }

        deserializer.deserialize_any(NameOrTable)
    }
}
