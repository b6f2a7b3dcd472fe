use std::path::PathBuf;

use interpass::{Aim, BuildRequest, InterpassRule, Layers};

use super::beads::InputArgs;
use super::choices::{one_of, two_numbers};
use super::simulate::SolverArgs;

const LAYERS: [(&str, &str); 3] = [
    ("flat", "level planes"),
    ("helix", "one bead that climbs round a closed wall"),
    ("follow", "layers that turn with the part, or conform to the substrate"),
];

const RULES: [(&str, &str); 2] = [
    ("pass", "each pass, when the torch gets there; fills are broken where they must be"),
    ("layer", "each layer, as it begins; fills stay continuous"),
];

const AIMS: [(&str, &str); 2] =
    [("energy", "the whole cell's, with its idle draw through the waits"), ("time", "the build's, with its waits")];

/// Named, as clap would take a nested `Vec` for several values of one option.
type Place = Vec<f64>;

#[derive(clap::Args)]
pub struct Args {
    /// A part (STL, 3MF, OBJ or STEP), or a job file
    part: PathBuf,
    /// The folder for the program, job.toml, probes.csv and report.html
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// The mesh's unit: mm, cm, m, in or um [default: mm, or what a 3MF or STEP file states]
    #[arg(long)]
    units: Option<String>,
    /// The mesh's axis that points up: x, y, z, -x, -y or -z [default: z]
    #[arg(long, allow_hyphen_values = true, value_name = "AXIS")]
    up: Option<String>,
    /// The kind of layers [default: flat ones where they will do]
    #[arg(long, value_parser = one_of::<Layers>(&LAYERS))]
    layers: Option<Layers>,
    /// A pipe, a hub or a worn part to build on, in the part's frame and unit [default: a flat plate]
    #[arg(long, value_name = "MESH")]
    substrate: Option<PathBuf>,
    /// A built-in alloy [default: steel]
    #[arg(long, value_name = "NAME")]
    material: Option<String>,
    /// The plate's alloy [default: the wire's]
    #[arg(long, value_name = "NAME")]
    plate_material: Option<String>,

    /// The bead's width [default: from the part's walls]
    #[arg(long = "width", value_name = "MM", help_heading = "Beads")]
    width_mm: Option<f64>,
    /// The bead's height [default: whatever takes the least energy]
    #[arg(long = "height", value_name = "MM", help_heading = "Beads")]
    height_mm: Option<f64>,
    /// A measured rise per layer [default: from the bead's area]
    #[arg(long = "layer-height", value_name = "MM", help_heading = "Beads")]
    layer_height_mm: Option<f64>,
    /// The share of a bead's width that its neighbour covers [default: 26.2, for a flat top]
    #[arg(long = "overlap", value_name = "PERCENT", help_heading = "Beads")]
    overlap_percent: Option<f64>,
    /// Weave walls of up to three beads, in place of laying passes side by side
    #[arg(long, help_heading = "Beads")]
    weave: bool,
    /// The wire's diameter [default: that of the trials, or 1.2]
    #[arg(long = "wire", value_name = "MM", help_heading = "Beads")]
    wire_mm: Option<f64>,
    /// The rise model that `beads fit --speeds` made of your walls
    #[arg(long, value_name = "MODEL", help_heading = "Beads")]
    rise: Option<PathBuf>,
    /// Your own trial beads or bead model [default: the cell's jobs, or published trials of the alloy]
    #[arg(long, value_name = "TABLE_OR_MODEL", help_heading = "Beads")]
    beads: Option<PathBuf>,
    /// A fixed wire feed, with --ws
    #[arg(long = "wfs", value_name = "M_MIN", help_heading = "Beads")]
    wfs_m_min: Option<f64>,
    /// A fixed welding speed, with --wfs
    #[arg(long = "ws", value_name = "MM_S", help_heading = "Beads")]
    ws_mm_s: Option<f64>,
    /// The arc's power [default: from the wire feed]
    #[arg(long = "power", value_name = "W", help_heading = "Beads")]
    power_w: Option<f64>,
    /// What the setting is chosen to take the least of [default: energy]
    #[arg(long, value_parser = one_of::<Aim>(&AIMS), help_heading = "Beads")]
    aim: Option<Aim>,
    #[command(flatten)]
    inputs: InputArgs,

    /// Metal to add to every side, for machining [default: 0.2 round each layer, which leaves no stock]
    #[arg(long = "allowance", value_name = "MM", help_heading = "Stock")]
    allowance_mm: Option<f64>,
    /// Metal to add on top [default: as --allowance, if that is given]
    #[arg(long = "top-allowance", value_name = "MM", help_heading = "Stock")]
    top_allowance_mm: Option<f64>,
    /// Fill holes no wider than this, to drill them afterwards
    #[arg(long = "fill-holes", value_name = "MM", help_heading = "Stock")]
    fill_holes_mm: Option<f64>,

    /// Plan anew all that follows this layer, from --scan or --touch. PART is the job.toml of the build so far
    #[arg(long, value_name = "N", help_heading = "Correction")]
    after_layer: Option<usize>,
    /// A point cloud of the part so far, in the part's frame
    #[arg(long, value_name = "CLOUD", help_heading = "Correction")]
    scan: Option<PathBuf>,
    /// The cloud's unit: mm, cm, m, in or um [default: what it states, or its size suggests]
    #[arg(long, value_name = "UNIT", help_heading = "Correction")]
    scan_units: Option<String>,
    /// A height that you measured on that layer, as X,Y,Z or as Z alone. Give it for each place
    #[arg(long = "touch", value_name = "X,Y,Z", value_parser = place, allow_hyphen_values = true, help_heading = "Correction")]
    touched_mm: Vec<Place>,

    /// The job.toml that `calibrate` wrote, for its efficiency, cooling, jet and table
    #[arg(long, value_name = "JOB", help_heading = "Heat")]
    calibration: Option<PathBuf>,
    /// The hottest metal that a pass may be laid on [default: the alloy's limit]
    #[arg(long = "interpass", value_name = "C", help_heading = "Heat")]
    interpass_c: Option<f64>,
    /// What that limit holds for [default: pass]
    #[arg(long, value_name = "RULE", value_parser = one_of::<InterpassRule>(&RULES), help_heading = "Heat")]
    interpass_rule: Option<InterpassRule>,
    /// Warn where the arc strikes on metal colder than this
    #[arg(long = "min-interpass", value_name = "C", help_heading = "Heat")]
    min_interpass_c: Option<f64>,
    /// The plate's temperature at the start
    #[arg(long = "preheat", value_name = "C", help_heading = "Heat")]
    preheat_c: Option<f64>,
    /// The plate's thickness [default: 10]
    #[arg(long = "plate", value_name = "MM", help_heading = "Heat")]
    plate_mm: Option<f64>,
    /// A fixed wait between layers, in place of planned ones
    #[arg(long = "dwell", value_name = "S", help_heading = "Heat")]
    dwell_s: Option<f64>,
    /// Skip the solver, and wait --dwell or 60 s between layers
    #[arg(long, help_heading = "Heat")]
    no_thermal: bool,
    /// Compare the waits with a constant dwell, which takes further runs of the solver
    #[arg(long, help_heading = "Heat")]
    compare: bool,
    /// Do not, even with --compare
    #[arg(long, help_heading = "Heat")]
    no_compare: bool,
    /// Move the beads against the distortion, so that the part springs to its shape on release
    #[arg(long, help_heading = "Heat")]
    compensate: bool,

    /// Your cell: controller, frames, torch and arc commands [default: G-code with M3 and M5]
    #[arg(long, value_name = "CELL.toml", help_heading = "Program")]
    machine: Option<PathBuf>,
    /// Make every move with the arc off
    #[arg(long, help_heading = "Program")]
    dry_run: bool,
    /// Start at this layer, on a part that is built up to it
    #[arg(long, value_name = "N", help_heading = "Program")]
    from_layer: Option<usize>,
    /// Start at this bead, counted through the whole build as the program's messages count them
    #[arg(long, value_name = "N", help_heading = "Program")]
    from_bead: Option<usize>,
    /// Start that bead where its arc was lost
    #[arg(long = "from-xy", value_name = "X,Y", value_parser = two_numbers, allow_hyphen_values = true, help_heading = "Program")]
    from_xy_mm: Option<[f64; 2]>,
    /// The Z of that place, where the bead passes it at more than one height
    #[arg(long = "from-z", value_name = "MM", allow_hyphen_values = true, help_heading = "Program")]
    from_z_mm: Option<f64>,
    /// Write the program though it strikes or welds in mid-air
    #[arg(long, help_heading = "Program")]
    allow_unsupported: bool,
    /// Stop for the operator to measure after every N layers, or never for 0 [default: before the stick-out can drift too far]
    #[arg(long, value_name = "N", help_heading = "Program")]
    measure_every: Option<usize>,
    /// What the cell draws besides the welder
    #[arg(long = "idle-power", value_name = "W", help_heading = "Program")]
    idle_power_w: Option<f64>,
    #[command(flatten)]
    solver: SolverArgs,
}

impl Args {
    pub fn request(self, seed: u64) -> BuildRequest {
        BuildRequest {
            part: self.part.into(),
            out: self.out,
            units: self.units,
            up: self.up,
            layers: self.layers,
            substrate: self.substrate.map(Into::into),
            material: self.material,
            plate_material: self.plate_material,
            width_mm: self.width_mm,
            height_mm: self.height_mm,
            layer_height_mm: self.layer_height_mm,
            overlap_percent: self.overlap_percent,
            allowance_mm: self.allowance_mm,
            top_allowance_mm: self.top_allowance_mm,
            fill_holes_mm: self.fill_holes_mm,
            weave: self.weave,
            wire_mm: self.wire_mm,
            rise: self.rise.map(Into::into),
            after_layer: self.after_layer,
            scan: self.scan.map(Into::into),
            scan_units: self.scan_units,
            touched_mm: self.touched_mm,
            beads: self.beads.map(Into::into),
            inputs: self.inputs.values(),
            wfs_m_min: self.wfs_m_min,
            ws_mm_s: self.ws_mm_s,
            power_w: self.power_w,
            aim: self.aim,
            calibration: self.calibration.map(Into::into),
            interpass_c: self.interpass_c,
            interpass_rule: self.interpass_rule,
            min_interpass_c: self.min_interpass_c,
            preheat_c: self.preheat_c,
            plate_mm: self.plate_mm,
            dwell_s: self.dwell_s,
            no_thermal: self.no_thermal,
            compare: self.compare,
            no_compare: self.no_compare,
            compensate: self.compensate,
            machine: self.machine.map(Into::into),
            dry_run: self.dry_run,
            from_layer: self.from_layer,
            from_bead: self.from_bead,
            from_xy_mm: self.from_xy_mm,
            from_z_mm: self.from_z_mm,
            allow_unsupported: self.allow_unsupported,
            measure_every: self.measure_every,
            idle_power_w: self.idle_power_w,
            solver: self.solver.into(),
            seed,
        }
    }
}

fn place(text: &str) -> Result<Place, &'static str> {
    text.split(',').map(|number| number.trim().parse().map_err(|_| "it takes numbers, such as 40,3.5,21.8")).collect()
}
