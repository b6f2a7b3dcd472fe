//! Refuses jobs that have no physical meaning, or that are too large, before any work is done.

use interpass_fault::{require, within};

use crate::error::Error;
use crate::job::{Block, Job, Settings, Waits};
use crate::layout::{Layout, Plate, axis_of};

pub const MAX_DURATION_S: f64 = 90.0 * 86_400.0;
const MAX_SAMPLES: f64 = 5e8;
const MAX_CLAMPS: usize = 1000;
const MAX_FRAMES: usize = 1000;

fn block(key: &'static str, block: &Block) -> Result<(), Error> {
    let is_near = block.min_mm.abs().cmple(glam::DVec3::splat(1e5)).all() && block.max_mm.abs().max_element() <= 1e5;
    require(is_near && block.max_mm.is_finite(), key, "must lie within 100 m of the origin")?;
    Ok(require(block.size_mm().min_element() >= 0.1, key, "needs `max_mm` at least 0.1 above `min_mm` on every axis")?)
}

impl Job {
    /// Refuses what [`simulate`](crate::simulate) would, but for its size.
    pub fn validate(&self) -> Result<(), Error> {
        job(self, &Settings::default())
    }
}

pub fn job(job: &Job, settings: &Settings) -> Result<(), Error> {
    job.material.validate()?;
    job.plate_material.iter().try_for_each(|material| material.validate())?;
    // The source's defaults follow from the bead, so a wrong bead is named first.
    welds(job)?;
    values(job)?;
    within("cell_mm", settings.resolution.cell_mm, 0.01..=1000.0)?;
    within("frames", settings.frames as f64, 0.0..=MAX_FRAMES as f64)?;
    outputs(job)?;
    limit(job, settings)?;
    if job.layout() == Layout::Upright { upright_path(job) } else { first_layer(job) }
}

/// The arc, the cooling, the plate, its clamps and the table.
pub fn values(job: &Job) -> Result<(), Error> {
    let (source, cooling) = (&job.source, &job.cooling);
    within("cooling.ambient_c", cooling.ambient_c, -200.0..=job.material.solidus_c - 1.0)?;
    within("cooling.convection_w_m2k", cooling.convection_w_m2k, 0.0..=1e4)?;
    within("cooling.emissivity", cooling.emissivity, 0.0..=1.0)?;
    within("cooling.underside_w_m2k", cooling.underside_w_m2k, 0.0..=1e9)?;
    within("jet.convection_w_m2k", job.jet.map(|jet| jet.convection_w_m2k), 0.0..=5000.0)?;
    within("jet.reach_mm", job.jet.and_then(|jet| jet.reach_mm), 1.0..=1e5)?;
    within("source.efficiency", source.efficiency, 0.0..=1.0)?;
    within("source.front_mm", source.front_mm, 0.05..=1e3)?;
    within("source.rear_mm", source.rear_mm, 0.05..=1e3)?;
    within("source.half_width_mm", source.half_width_mm, 0.05..=1e3)?;
    within("source.depth_mm", source.depth_mm, 0.05..=1e3)?;
    if let Some([front, rear]) = source.fractions {
        within("source.front_fraction", front, 0.01..=1.99)?;
        require((front + rear - 2.0).abs() < 0.011, "source.rear_fraction", "and `front_fraction` must add up to 2")?;
    }
    if let Some(pool) = job.pool {
        within("pool.boiling_c", pool.boiling_c, job.material.liquidus_c + 100.0..=1e7)?;
        within("pool.droplet_c", pool.droplet_c, -200.0..=pool.boiling_c - 25.0)?;
        within("pool.stirring_mm2_s", pool.stirring_mm2_s, 0.0..=500.0)?;
    }
    let [upper, lower] = job.cooling_range_c;
    require(upper > lower && upper.is_finite(), "material.cooling_range_c", "must fall, such as [800, 500]")?;
    block("plate", &job.plate)?;
    if let Some(body) = &job.substrate {
        require(body.bounds() == [job.plate.min_mm, job.plate.max_mm], "plate", "must be the box round its substrate")?;
        require(job.plate_body().volume_mm3() > 0.0, "plate.file", "must be a closed solid whose faces look outwards")?;
    }
    if let Some(preheat_c) = job.preheat_c {
        within("plate.preheat_c", preheat_c, cooling.ambient_c..=5000.0)?;
    }
    for clamp in &job.clamps {
        block("clamp", &clamp.block)?;
        within("clamp.contact_w_m2k", clamp.contact_w_m2k, 0.0..=1e6)?;
    }
    require(job.clamps.len() <= MAX_CLAMPS, "clamp", "may be given at most 1000 times")?;
    if let Some(table) = &job.table {
        block("table", &table.block)?;
        table.material.validate()?;
        within("table.contact_w_m2k", table.contact_w_m2k, 0.0..=1e9)?;
        within("table.water_w_m2k", table.water_w_m2k, 0.0..=1e6)?;
        require(job.underside().is_some(), "table", "needs a plate with a flat bottom, and no bead on or below that")?;
        let touches = (table.block.max_mm.z - job.plate.min_mm.z).abs() < 1e-3;
        require(touches, "table.max_mm", "must have the Z of the plate's underside")?;
        let covers = [job.plate.min_mm, job.plate.max_mm].map(|c| table.block.contains(c.with_z(table.block.min_mm.z)));
        require(covers == [true; 2], "table", "must reach at least to the plate's edges in X and Y")?;
    }
    Ok(())
}

fn outputs(job: &Job) -> Result<(), Error> {
    within("output.sample_s", job.sample_s, 1e-4..=1e6)?;
    require(job.probes.iter().all(|probe| probe.at_mm.is_finite()), "probe.at_mm", "must be three numbers")?;
    let duration_s = job.path.duration_s();
    if duration_s > MAX_DURATION_S {
        return Err(Error::TooLarge(format!("the path takes {:.0} days; the limit is 90", duration_s / 86_400.0)));
    }
    let samples = duration_s / job.sample_s * (job.probes.len() + 1) as f64;
    if samples > MAX_SAMPLES {
        return Err(Error::TooLarge(format!(
            "the probes would give {samples:.1e} values; the limit is {MAX_SAMPLES:.0e}. Raise `sample_s`"
        )));
    }
    Ok(())
}

fn limit(job: &Job, settings: &Settings) -> Result<(), Error> {
    let Some(limit_c) = settings.interpass_limit_c else {
        return Ok(require(settings.waits == Waits::AsProgrammed, "interpass_limit_c", "is needed to plan waits")?);
    };
    within("interpass_limit_c", limit_c, -200.0..=1e4)?;
    let ambient_c = job.cooling.ambient_c;
    if settings.waits != Waits::AsProgrammed && limit_c <= ambient_c {
        let reason = format!("the part cools towards the ambient {ambient_c} °C, and never to it or below");
        return Err(Error::LimitUnreachable { limit_c, reason });
    }
    Ok(())
}

fn welds(job: &Job) -> Result<(), Error> {
    for (_, weld) in job.path.welds() {
        within("path.power_w", weld.power_w, 0.0..=1e6)?;
        for (key, size) in [("path.bead_width_mm", weld.width_mm), ("path.bead_height_mm", weld.height_mm)] {
            if size != 0.0 {
                within(key, size, 0.05..=100.0)?;
            }
        }
    }
    Ok(())
}

/// Later layers are checked as they are reached, against the metal that there then is.
fn first_layer(job: &Job) -> Result<(), Error> {
    let (plate, moves) = (Plate::of(job), &job.path.moves()[job.path.layer(0)]);
    let mut nearest_mm: Option<f64> = None;
    for (step, weld) in moves.iter().filter_map(|step| Some((step, step.weld.filter(|weld| weld.adds_metal())?))) {
        let (axis, count) = (axis_of(step), (step.length_mm() / weld.width_mm).ceil().clamp(1.0, 1e3));
        let side = axis.cross(step.to - step.from).normalize_or_zero() * weld.width_mm / 2.0;
        for base in (0..=count as u32).map(|i| step.from.lerp(step.to, f64::from(i) / count) - axis * weld.height_mm) {
            let gap_mm =
                [base, base + side, base - side].map(|at| plate.distance_mm(at)).into_iter().fold(f64::MAX, f64::min);
            if gap_mm < 0.1 * weld.height_mm {
                return Ok(());
            }
            nearest_mm = Some(nearest_mm.map_or(gap_mm, |before| before.min(gap_mm)));
        }
    }
    let Some(gap_mm) = nearest_mm else { return Ok(()) };
    let problem = format!(
        "the first layer misses the plate by {gap_mm:.2} mm. The path is read as the top of the bead: check \
         `bead_height_mm`, `torch_gap_mm`, and the plate's place and units"
    );
    Err(Error::Path { line: moves[0].line, problem })
}

fn upright_path(job: &Job) -> Result<(), Error> {
    let mut top = job.plate.max_mm.z;
    for (number, layer) in (1..).zip(job.path.layers()) {
        let moves = &job.path.moves()[layer];
        let beads = moves.iter().filter_map(|step| Some((step, step.weld.filter(|weld| weld.adds_metal())?)));
        let bases = beads.clone().map(|(step, weld)| (step.from.z.min(step.to.z) - weld.height_mm, weld.height_mm));
        let Some((base, height)) = bases.min_by(|a, b| a.0.total_cmp(&b.0)) else { continue };
        if base > top + 0.02 * height {
            let problem = format!(
                "layer {number} hangs {:.3} mm above the metal below it. Z is read as the top of the bead: check \
                 `bead_height_mm`, `torch_gap_mm` and the plate's `max_mm`",
                base - top
            );
            return Err(Error::Path { line: moves[0].line, problem });
        }
        let lands = |step: &interpass_toolpath::Move| {
            let (low, high) = (step.from.min(step.to), step.from.max(step.to));
            low.truncate().cmple(job.plate.max_mm.truncate()).all()
                && high.truncate().cmpge(job.plate.min_mm.truncate()).all()
        };
        if top == job.plate.max_mm.z && !beads.clone().any(|(step, _)| lands(step)) {
            let problem = "the first layer misses the plate; check the plate's `min_mm` and `max_mm`".to_owned();
            return Err(Error::Path { line: moves[0].line, problem });
        }
        top = beads.fold(top, |top, (step, _)| top.max(step.from.z).max(step.to.z));
    }
    Ok(())
}
