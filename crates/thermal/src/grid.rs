//! The cell size and stable time step of every level, chosen from the job and the accuracy.

use glam::{DVec3, IVec3};
use interpass_fault::require;
use interpass_materials::Material;
use interpass_statistics::median;

use crate::error::Error;
use crate::job::{Block, Job, Resolution};
use crate::key::{Key, TILE};
use crate::layout::{Layout, Plate, Underside, axis_of};
use crate::material_model::{MaterialModel, MaterialModels};
use crate::sharing::Sharing;
use crate::tuning::{
    CELL_ASPECT, COARSE_MARGIN, LAG_MARGIN, LEAST_COARSEST_MM, LEAST_LAG_MM_S, LEAST_PLATE_SHARE, MAX_LAG_S,
    MAX_STEP_S, MOST_STANDING_CELLS, PLATE_WIDTHS, POOL_SOURCE, SHEET_CELLS, SLANTED_MARGIN, SLANTED_WIDTH,
    SMOOTH_FIN_MM, SOURCE_WIDTHS, STEEL_MM2_S, STEP_MARGIN, TABLE_STRETCH, Tuning,
};

const MAX_TILES: f64 = 4e6;
const MAX_SURFACE_CELLS: f64 = 4e6;
const MAX_UPDATES: f64 = 2e14;
pub const MAX_LEVELS: usize = 15;

#[derive(Debug, Clone, Copy)]
pub struct Scale {
    pub origin: DVec3,
    pub cell_mm: DVec3,
    /// The longest step that is stable as it is.
    pub step_s: f64,
    /// How far the potential may lag under the arc.
    pub lag_s: f64,
    /// No step is longer, however far it may lag.
    most_s: f64,
}

impl Scale {
    /// The longest step whose potential lags by `lag_s`. Steps k times as long as `step_s` lag by k · (k − 1) / 2 of it.
    pub fn longest_s(&self, lag_s: f64) -> f64 {
        let stretch = 0.5 + (0.25 + 2.0 * lag_s / self.step_s).sqrt();
        (stretch * self.step_s).min(self.most_s)
    }

    /// β of `state::kernel`, for a step of this length.
    pub fn lag(&self, step_s: f64) -> f32 {
        let stretch = 1.0 + (step_s / self.step_s - 1.0).max(0.0) * (1.0 + LAG_MARGIN);
        ((stretch - 1.0) / (stretch + 1.0)) as f32
    }

    pub fn volume(&self) -> f64 {
        self.cell_mm.element_product()
    }

    /// The area of a face across each axis.
    pub fn areas(&self) -> DVec3 {
        self.volume() / self.cell_mm
    }

    /// A point counted in cells.
    pub fn in_cells(&self, point: DVec3) -> DVec3 {
        (point - self.origin) / self.cell_mm
    }

    pub fn cell_at(&self, point: DVec3) -> IVec3 {
        self.in_cells(point).floor().as_ivec3()
    }

    pub fn corner(&self, cell: IVec3) -> DVec3 {
        self.origin + cell.as_dvec3() * self.cell_mm
    }
}

#[derive(Debug, Clone)]
pub struct Grid {
    /// By level. The table, if there is one, is a level of its own after the coarsest.
    pub scales: Vec<Scale>,
    /// The finest level that carries heat. Finer ones only resolve the bead's shape.
    pub finest: usize,
    pub coarsest: usize,
    pub tuning: Tuning,
    pub longest_tick_s: f64,
    pub sharing: Sharing,
    pub layout: Layout,
    pub plate: Plate,
    pub underside: Option<Underside>,
}

impl Grid {
    pub fn new(job: &Job, resolution: &Resolution, models: &MaterialModels) -> Result<Self, Error> {
        let tuning = Tuning::from(resolution.accuracy);
        let (layout, plate, underside) = (job.layout(), Plate::of(job), job.underside());
        let is_shaped = layout == Layout::Shaped;
        // That of a sheet with the same volume and surface.
        let thickness_mm =
            if is_shaped { 2.0 * plate.0.volume_mm3() / plate.0.area_mm2() } else { job.plate.size_mm().z };
        let cell_mm = resolution.cell_mm.map_or_else(|| fitted_cell(job, &tuning, layout, thickness_mm), DVec3::splat);
        let for_plate = if is_shaped { halvings(SHEET_CELLS * cell_mm.x / thickness_mm) } else { 0 };
        let finest = halvings_for_beads(job, cell_mm).max(for_plate);
        let coarsest_mm = coarsest_mm(job, &tuning, thickness_mm, underside.is_some());
        let doublings = if resolution.uniform { 0.0 } else { (coarsest_mm / cell_mm.x).log2().ceil() };
        let coarsest = finest + doublings.max(0.0) as usize;
        if coarsest + 2 > MAX_LEVELS {
            return Err(Error::TooLarge("the cells and the beads differ too much in size".to_owned()));
        }
        let origin = job.plate.min_mm.with_z(if is_shaped { level_base_mm(job) } else { job.plate.max_mm.z });
        let stable_step = |cell: DVec3, model: &MaterialModel| {
            0.5 / (model.max_diffusivity * cell.powf(-2.0).element_sum() * STEP_MARGIN)
        };
        let speed_mm_s = job.path.typical_weld_speed_mm_s().unwrap_or(0.0).max(LEAST_LAG_MM_S);
        let lag_cells = if resolution.uniform { 0.0 } else { tuning.lag_cells };
        let lag_s = |cell: DVec3| (lag_cells * cell.x / speed_mm_s).min(MAX_LAG_S);
        let longest_s =
            |step_s: f64, stretch: f64| if resolution.uniform { step_s } else { (stretch * step_s).min(MAX_STEP_S) };
        let mut scales: Vec<Scale> = (0..=coarsest)
            .map(|level| {
                let cell_mm = cell_mm * 2f64.powi(level as i32 - finest as i32);
                let margin = match level.saturating_sub(finest) {
                    0 => 1.0,
                    2.. if layout != Layout::Upright => COARSE_MARGIN * SLANTED_MARGIN,
                    _ => COARSE_MARGIN,
                };
                let step_s = (stable_step(cell_mm, &models.part) / margin).min(MAX_STEP_S);
                Scale { origin, cell_mm, step_s, lag_s: lag_s(cell_mm), most_s: longest_s(step_s, f64::MAX) }
            })
            .collect();
        if let (Some(table), Some(model)) = (&job.table, &models.table) {
            let (widest, thickness) = (scales[coarsest].cell_mm, table.block.size_mm().z);
            // Heat enters the table from above, so it varies fastest with depth.
            let rows = (2.0 * thickness / widest.x - 1e-9).ceil();
            let cell_mm = widest.with_z(thickness / rows);
            // The step suits the thinnest table of as many rows, so results are smooth in a mass that is being fitted.
            let thinnest = if rows > 1.0 { widest.with_z(widest.x / 2.0 * (rows - 1.0) / rows) } else { cell_mm };
            let step_s = (stable_step(thinnest, model) / if resolution.uniform { 1.0 } else { COARSE_MARGIN })
                .min(scales[coarsest].step_s);
            let (origin, most_s) = (origin.with_z(table.block.max_mm.z), longest_s(step_s, TABLE_STRETCH));
            scales.push(Scale { origin, cell_mm, step_s, lag_s: lag_s(widest), most_s });
            for scale in &mut scales {
                (scale.step_s, scale.most_s) = (scale.step_s.min(step_s), scale.most_s.min(most_s));
            }
        }
        let sharing = Sharing::new(rayon::current_num_threads(), coarsest - finest + 1);
        let longest_tick_s = resolution.tick_s.unwrap_or(f64::MAX);
        let grid = Self { scales, finest, coarsest, tuning, longest_tick_s, sharing, layout, plate, underside };
        grid.check(job)?;
        Ok(grid)
    }

    /// Refuses a job that is too large, or whose beads are too small, for these cells.
    pub fn check(&self, job: &Job) -> Result<(), Error> {
        let problem = "is too small for the cells of the run so far";
        require(halvings_for_beads(job, self.scales[0].cell_mm) == 0, "path.bead_width_mm", problem)?;
        let problem = "must keep to the kind that the run began with: upright, tilted, or on other faces of the plate";
        require(job.layout() <= self.layout && job.underside() == self.underside, "path", problem)?;
        // A shaped plate is sampled on the finest cells throughout.
        let sampled = |amount: f64, of_cell: f64| if self.is_shaped() { amount / of_cell } else { 0.0 };
        let surface_cells = sampled(self.plate.0.area_mm2(), self.scales[0].areas().z);
        let plate_tiles = sampled(self.plate.0.volume_mm3(), 16.0 * self.scales[0].volume());
        let tiles_of = |level: usize, block: &Block| {
            (block.size_mm() / (self.scales[level].cell_mm * TILE.as_dvec3())).ceil().element_product()
        };
        let table = job.table.as_ref().map_or(0.0, |table| tiles_of(self.coarsest + 1, &table.block));
        let standing = tiles_of(self.coarsest, &job.plate) + table;
        let laid = job.path.welds().map(|(step, weld)| step.length_mm() * weld.width_mm * weld.height_mm).sum::<f64>();
        let (source, finest) = (&job.source, &self.scales[self.finest]);
        let heated = DVec3::new(source.front_mm + source.rear_mm, 2.0 * source.half_width_mm, source.depth_mm) * 2.0;
        let near_torch = heated.min(job.plate.size_mm() + 100.0).element_product() / finest.volume() / 16.0;
        let tiles = standing + plate_tiles + laid / self.scales[0].volume() / 16.0 + near_torch;
        let updates = 16.0 * job.path.duration_s() * standing / self.scales[self.coarsest].step_s
            + 16.0 * job.path.arc_time_s() * near_torch.max(100.0) / finest.step_s;
        let extent = job.path.weld_bounds().into_iter().flatten().chain([job.plate.min_mm, job.plate.max_mm]);
        let farthest = extent.map(|point| self.scales[0].in_cells(point).abs().max_element()).fold(0.0, f64::max);
        let problem = if tiles > MAX_TILES {
            format!("about {:.1e} cells; the limit is {:.1e}", tiles * 16.0, MAX_TILES * 16.0)
        } else if surface_cells > MAX_SURFACE_CELLS {
            format!("about {surface_cells:.1e} cells on the plate's surface; the limit is {MAX_SURFACE_CELLS:.1e}")
        } else if updates > MAX_UPDATES {
            format!("about {updates:.0e} cell updates; the limit is {MAX_UPDATES:.0e}")
        } else if farthest > 4e5 {
            "more than 400000 cells along one axis".to_owned()
        } else {
            return Ok(());
        };
        Err(Error::TooLarge(format!("this job needs {problem}. Check its units, or use larger cells")))
    }

    pub fn is_shaped(&self) -> bool {
        self.layout == Layout::Shaped
    }

    /// Points on its surface count.
    pub fn is_in_plate(&self, job: &Job, point: DVec3) -> bool {
        if self.is_shaped() { self.plate.contains(point) } else { job.plate.contains(point) }
    }

    pub fn is_table(&self, level: usize) -> bool {
        level > self.coarsest
    }

    pub fn table_level(&self) -> Option<usize> {
        (self.scales.len() > self.coarsest + 1).then_some(self.coarsest + 1)
    }

    /// The tiles of a level that a box overlaps.
    pub fn keys_in(&self, level: usize, low: DVec3, high: DVec3) -> impl Iterator<Item = Key> + use<> {
        let key = |point| Key::of_cell(level, self.scales[level].cell_at(point)).0;
        Key::range(key(low), key(high))
    }

    pub fn corner(&self, key: Key) -> DVec3 {
        self.scales[key.level].corner(key.cell(0))
    }
}

/// How often a cell must be halved to show the shape of every bead. One with air on both sides of a bead would miss
/// its exposed area.
fn halvings_for_beads(job: &Job, cell_mm: DVec3) -> usize {
    let beads = job.path.welds().map(|(_, weld)| weld).filter(|weld| weld.adds_metal());
    let too_coarse = beads.map(|weld| (2.0 * cell_mm.x / weld.width_mm).max(cell_mm.z / weld.height_mm / 3.0));
    halvings(too_coarse.fold(0.0, f64::max))
}

fn halvings(too_coarse: f64) -> usize {
    (too_coarse * (1.0 - 1e-9)).clamp(1.0, 1e9).log2().ceil() as usize
}

/// Cells end where the first bead stands, if that is level.
fn level_base_mm(job: &Job) -> f64 {
    let is_level = job.path.welds().next().is_some_and(|(step, _)| axis_of(step).z.abs() > 0.9999);
    job.first_base().filter(|_| is_level).unwrap_or(job.plate.max_mm).z
}

/// The least width of the coarsest cells. The tuning's is for steel on a bench. Heat stays sharper than that in a
/// metal that conducts worse, and in a thin plate whose underside takes it before it can spread.
fn coarsest_mm(job: &Job, tuning: &Tuning, thickness_mm: f64, has_underside: bool) -> f64 {
    let (plate, warm_c) = (job.plate_material.as_ref().unwrap_or(&job.material), job.cooling.ambient_c + 100.0);
    let diffusivity = |metal: &Material| {
        1e6 * metal.conductivity_w_mk.at(warm_c) / (metal.density_kg_m3 * metal.specific_heat_j_kgk.at(warm_c))
    };
    let by_metal = (diffusivity(plate).min(diffusivity(&job.material)) / STEEL_MM2_S).sqrt();
    // The length over which a fin's heat falls by a factor of e.
    let underside_w_m2k = job.underside_w_m2k();
    let underside_w_m2k = if has_underside { underside_w_m2k } else { 0.0 };
    let fin_mm = (1e3 * plate.conductivity_w_mk.at(warm_c) * thickness_mm / underside_w_m2k).sqrt();
    // The table is never refined, so a probe in it has only these cells.
    let by_probes = if job.probes.iter().any(|probe| probe.at_mm.z < job.plate.min_mm.z - 1e-3) { 0.5 } else { 1.0 };
    let wanted_mm = tuning.coarsest_mm * by_metal.min(fin_mm / SMOOTH_FIN_MM).min(by_probes);
    let blocks = job.table.iter().map(|table| table.block).chain([job.plate]);
    let affordable_mm =
        (blocks.map(|block| block.size_mm().element_product()).sum::<f64>() / MOST_STANDING_CELLS).cbrt();
    wanted_mm.max(affordable_mm).max(LEAST_COARSEST_MM).min(tuning.coarsest_mm)
}

/// Cells that resolve the bead and the source, with their faces on the layers' faces where that is possible.
fn fitted_cell(job: &Job, tuning: &Tuning, layout: Layout, thickness: f64) -> DVec3 {
    // A few narrow beads between wide ones are no reason to refine the whole job.
    let narrowest_mm = job.path.quantile(0.2, |_, weld| weld.adds_metal().then_some(weld.width_mm)).unwrap_or(f64::MAX);
    let source = &job.source;
    let source_mm = SOURCE_WIDTHS * source.half_width_mm.min(SOURCE_WIDTHS * source.front_mm.min(source.rear_mm));
    let by_arc_mm =
        narrowest_mm.min(source_mm * if job.pool.is_some() && layout == Layout::Upright { POOL_SOURCE } else { 1.0 });
    let width = (PLATE_WIDTHS * thickness).clamp(LEAST_PLATE_SHARE * by_arc_mm, by_arc_mm) / tuning.cells_across;
    let width = if layout == Layout::Upright { width } else { SLANTED_WIDTH * width };
    let wanted_height = (CELL_ASPECT * width).min(source.depth_mm / tuning.cells_deep);
    if layout != Layout::Upright {
        // No direction is special.
        return DVec3::splat(width.min(wanted_height));
    }
    let height = match layer_step_mm(job) {
        Some(step) if step >= wanted_height / 2.0 => step / (step / wanted_height).ceil(),
        Some(step) => step * (wanted_height / step).floor(),
        None => thickness / (CELL_ASPECT * thickness / wanted_height).ceil(),
    };
    DVec3::new(width, width, height)
}

/// The usual rise from one layer to the next.
fn layer_step_mm(job: &Job) -> Option<f64> {
    let firsts = job.path.layers().into_iter().map(|layer| job.path.moves()[layer.start]);
    let tops: Vec<f64> =
        firsts.filter(|step| step.weld.is_some_and(|weld| weld.adds_metal())).map(|step| step.from.z).collect();
    let below = std::iter::once(&job.plate.max_mm.z).chain(&tops);
    let mut steps: Vec<f64> =
        tops.iter().zip(below).map(|(top, below)| top - below).filter(|step| *step > 0.01).collect();
    let middle = median(steps.iter().copied())?;
    // Rounded heights scatter about the true step, which their mean recovers.
    steps.retain(|step| (step - middle).abs() < 0.02 * middle);
    Some(steps.iter().sum::<f64>() / steps.len() as f64)
}
