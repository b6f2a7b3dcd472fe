//! A physical estimate of each probe's history, and what the network that corrects it is told.

use glam::{DVec3, Vec3A, Vec4, vec3a};
use interpass_materials::Material;
use interpass_thermal::{Job, laid_s};

use super::background::{Background, WIDE};
use super::balance::Balance;
use super::lumps::{Body, Lumps};
use super::metal::Metal;
use super::passes::{BINS, Passes, Spreading};
use super::pieces::{Addition, Piece, additions, cut};
use crate::{Error, Proceed, solid_diffusivity_mm2_s, stopped};

pub const INPUTS: usize = 41;
/// The width of a lump in a metal whose diffusivity is 10 mm²/s. It grows with the fourth root of that.
const LUMP_MM: f32 = 11.0;
const LEAST_LUMP_WIDTHS: f32 = 1.3;
/// A lump's height over its width.
const FLATNESS: f32 = 0.55;
/// The time step, over the longest that a whole lump could take without a lag.
const STEP_SHARE: f32 = 1.5;
/// Errors are relative to the rise plus this, as they are in a percentage of °C.
const OFFSET_K: f32 = 20.0;
/// The most steps of single lumps, which is about a minute's work.
const MOST_WORK: f64 = 1e10;
const MOST_PLATE_LUMPS: f64 = 1e6;
/// Reading a probe takes about as long as stepping this many lumps.
const LUMPS_PER_PROBE: usize = 60;

/// A job, cut up for the estimate.
pub struct Layout<'a> {
    job: &'a Job,
    origin: DVec3,
    pieces: Vec<Piece>,
    additions: Vec<Addition>,
    /// By [`Body`].
    metals: [Metal; 3],
    lump_mm: f32,
    step_s: f64,
    /// The usual bead's, and the wire's enthalpy at its solidus.
    width_mm: f32,
    solidus: f32,
    early_loss: f32,
    spreading: Spreading,
}

/// One probe that has metal at some time.
pub struct Site<'a> {
    layout: &'a Layout<'a>,
    at: Vec3A,
    body: Body,
    birth_s: f64,
    background: Background,
    constants: [f32; 13],
    /// The enthalpy of [`OFFSET_K`].
    offset: f32,
}

fn material(job: &Job, body: Body) -> &Material {
    let plate = job.plate_material.as_ref().unwrap_or(&job.material);
    match body {
        Body::Deposit => &job.material,
        Body::Plate => plate,
        Body::Fixture => job.table.as_ref().map_or(plate, |table| &table.material),
    }
}

/// The width and the height of a job's usual bead.
pub fn bead_mm(job: &Job) -> [f64; 2] {
    let usual = |size: fn(interpass_toolpath::Weld) -> f64| job.path.quantile(0.5, |_, weld| Some(size(weld)));
    [usual(|weld| weld.width_mm), usual(|weld| weld.height_mm)].map(|mm| mm.unwrap_or(0.0))
}

impl<'a> Layout<'a> {
    pub fn new(job: &'a Job) -> Self {
        let origin = job.plate.min_mm.midpoint(job.plate.max_mm).with_z(job.plate.max_mm.z);
        let metals = [Body::Deposit, Body::Plate, Body::Fixture].map(|body| {
            let own = material(job, body);
            Metal::new(&job.pool.map_or_else(|| own.clone(), |pool| pool.stirred(own)), &job.cooling)
        });
        let diffusivity_mm2_s = solid_diffusivity_mm2_s(&job.material, job.cooling.ambient_c) as f32;
        let [width_mm, height_mm] = bead_mm(job).map(|mm| mm as f32);
        let lump_mm = (LUMP_MM * (diffusivity_mm2_s / 10.0).powf(0.25)).max(LEAST_LUMP_WIDTHS * width_mm);
        let fastest_mm2_s = metals[0].fastest_mm2_s.max(metals[1].fastest_mm2_s);
        let step_s = f64::from(STEP_SHARE * lump_mm * lump_mm / fastest_mm2_s / (4.0 + 2.0 / (FLATNESS * FLATNESS)));
        let source = &job.source;
        let semi_axes =
            DVec3::new(source.front_mm.midpoint(source.rear_mm), source.half_width_mm, source.depth_mm).as_vec3a();
        let spreading = Spreading {
            diffusivity_mm2_s,
            time_s: (WIDE * lump_mm).powi(2) / (2.0 * diffusivity_mm2_s),
            source_mm2: semi_axes * semi_axes / vec3a(6.0, 6.0, 12.0) + vec3a(0.0, 0.0, height_mm * height_mm / 6.0),
            depth: if job.pool.is_some() { [0.75, 0.15 * semi_axes.z] } else { [0.0, 0.33 * semi_axes.z] },
        };
        let pieces = cut(job, origin);
        let line_j_mm = pieces.iter().map(|piece| piece.heat_j).sum::<f32>()
            / pieces.iter().map(|piece| piece.size_mm.x).sum::<f32>();
        let early_loss = spreading.early_loss(line_j_mm, &metals[0]);
        let solidus = metals[0].enthalpy((job.material.solidus_c - job.cooling.ambient_c) as f32);
        Self {
            width_mm,
            solidus,
            early_loss,
            job,
            origin,
            additions: additions(&pieces),
            pieces,
            metals,
            lump_mm,
            step_s,
            spreading,
        }
    }

    /// Runs the lumps' balance. A place that never has metal of the part or the plate gets no site.
    pub fn sites(&'a self, places: &[DVec3], proceed: Proceed) -> Result<Vec<Option<Site<'a>>>, Error> {
        let (job, size_mm) = (self.job, self.lump_mm * vec3a(1.0, 1.0, FLATNESS));
        let steps = (job.path.duration_s() / self.step_s).ceil();
        let plate_lumps = (job.plate.size_mm().truncate() / f64::from(self.lump_mm)).element_product();
        if plate_lumps > MOST_PLATE_LUMPS {
            return Err(Error::whole("the plate is too large for a prediction"));
        }
        let lumps = Lumps::new(job, self.origin, &self.additions, size_mm, self.metals[2].cold_j_mm3k);
        if steps * (lumps.all.len() + LUMPS_PER_PROBE * places.len()) as f64 > MOST_WORK {
            return Err(Error::whole("the build is too large and too long for a prediction"));
        }
        let preheat_k = job.preheat_c.map_or(0.0, |preheat_c| preheat_c - job.cooling.ambient_c) as f32;
        let mut balance = Balance::new(lumps, (&self.pieces, &self.additions), &self.metals, preheat_k, self.step_s);
        let mut sites: Vec<_> = places.iter().map(|at_mm| self.site(*at_mm, &balance)).collect();
        loop {
            sites.iter_mut().flatten().for_each(|site| site.background.read(&balance, self.lump_mm));
            if balance.steps as f64 >= steps {
                return Ok(sites);
            }
            if balance.steps.is_multiple_of(1024) && !proceed(balance.steps as f64 / steps) {
                return Err(stopped());
            }
            balance.step();
        }
    }

    fn site(&'a self, at_mm: DVec3, balance: &Balance) -> Option<Site<'a>> {
        let (job, at) = (self.job, (at_mm - self.origin).as_vec3a());
        let (body, birth_s) =
            if job.plate.contains(at_mm) { (Body::Plate, 0.0) } else { (Body::Deposit, laid_s(job, at_mm)?) };
        let first_step = ((birth_s - f64::from(self.spreading.time_s)) / self.step_s) as usize;
        let (metal, own, wire) = (&self.metals[body as usize], material(job, body), &self.metals[0]);
        let Self { width_mm, solidus, .. } = *self;
        let ([cold, hot], diffusivity_mm2_s) =
            ([0.0, solidus].map(|at| wire.state(at)), self.spreading.diffusivity_mm2_s);
        let constants = [
            f32::from(body == Body::Plate),
            self.early_loss.sqrt(),
            f32::from(job.pool.is_some()),
            f32::from(job.table.is_some()),
            diffusivity_mm2_s.ln(),
            (wire.fastest_mm2_s / diffusivity_mm2_s).ln(),
            (hot.y / cold.y).ln(),
            (own.conductivity_w_mk.at(100.0) / job.material.conductivity_w_mk.at(100.0)).ln() as f32,
            (material(job, Body::Plate).conductivity_w_mk.at(100.0) / job.material.conductivity_w_mk.at(100.0)).ln()
                as f32,
            (width_mm / self.lump_mm).ln(),
            (self.spreading.source_mm2.y.sqrt() / width_mm).ln(),
            (self.spreading.source_mm2.z.sqrt() / width_mm).ln(),
            (job.plate.size_mm().z as f32 / self.lump_mm).ln(),
        ];
        let background = Background::new(at, body, first_step, balance, self.lump_mm);
        Some(Site { layout: self, at, body, birth_s, background, constants, offset: metal.enthalpy(OFFSET_K) })
    }
}

/// A probe's history at some of its rows. Its level is the logarithm of its enthalpy, which an error changes evenly.
#[derive(Default)]
pub struct Knots {
    pub rows: Vec<usize>,
    /// The physical estimate at each.
    pub levels: Vec<f32>,
    pub inputs: Vec<f32>,
}

impl Site<'_> {
    fn metal(&self) -> &Metal {
        &self.layout.metals[self.body as usize]
    }

    /// A plate may start colder than the air, so the offset must not be all used up.
    fn level_of(&self, enthalpy: f32) -> f32 {
        (enthalpy + self.offset).max(0.05 * self.offset).ln()
    }

    pub fn level(&self, temperature_c: f32) -> f32 {
        self.level_of(self.metal().enthalpy(temperature_c - self.layout.job.cooling.ambient_c as f32))
    }

    pub fn temperature_c(&self, level: f32) -> f32 {
        self.layout.job.cooling.ambient_c as f32 + self.metal().rise_k(level.exp() - self.offset)
    }

    /// The knots from the probe's first row with metal to the row `last`. Row n is at n times `sample_s`.
    pub fn knots(&self, sample_s: f64, last: usize) -> Knots {
        let (layout, first) = (self.layout, ((self.birth_s / sample_s).ceil() as usize).max(1));
        if first > last {
            return Knots::default();
        }
        let plate = [layout.job.plate.min_mm, layout.job.plate.max_mm].map(|at| (at - layout.origin).as_vec3a());
        let passes = Passes::new(self.at, (&layout.pieces, &layout.additions), plate, layout.spreading);
        let rows = passes.knots(&layout.pieces, [first, last], sample_s);
        let mut inputs = Vec::with_capacity(INPUTS * rows.len());
        let levels = rows.iter().map(|row| self.estimate(&passes, *row as f64 * sample_s, &mut inputs)).collect();
        Knots { rows, levels, inputs }
    }

    /// Adds a row of inputs, and gives the estimate's level.
    fn estimate(&self, passes: &Passes, time_s: f64, inputs: &mut Vec<f32>) -> f32 {
        let (layout, sums) = (self.layout, passes.sums(time_s));
        let Spreading { time_s: spread_s, diffusivity_mm2_s, .. } = layout.spreading;
        let [now, earlier] =
            [time_s, time_s - f64::from(spread_s)].map(|at_s| self.background.at(at_s / layout.step_s));
        // Near the torch: the lumps as they were, spread out since, and the heat that has come since. Else: the lumps.
        let (young, all): (f32, f32) = (sums.heat[..3].iter().sum(), sums.heat.iter().sum());
        let is_young = young / (young + 0.15 * (now.x.max(0.0) + self.offset));
        let enthalpy = is_young * (earlier.z + young) + (1.0 - is_young) * now.y.max(0.5 * now.x);
        let (level, whole) = (self.level_of(enthalpy), enthalpy.max(0.0) + self.offset);
        let nearness = all / (all + 0.05 * whole);
        let solidus = layout.solidus;
        let bead = sums.bead / Vec4::new(layout.lump_mm, layout.lump_mm, diffusivity_mm2_s / layout.lump_mm, solidus);

        // Far from the torch the lumps need no help from these, and the network would only tell jobs apart by them.
        inputs.extend(self.constants[..5].iter().copied().chain(self.constants[5..].iter().map(|own| nearness * own)));
        inputs.extend(
            [now, earlier]
                .iter()
                .flat_map(|own| (((*own - enthalpy) / whole).clamp(Vec4::NEG_ONE, Vec4::splat(2.0))).to_array()),
        );
        inputs.extend(sums.heat.map(|heat| (heat / whole).min(4.0).sqrt()));
        inputs.extend(sums.fills.map(f32::sqrt));
        inputs.extend(
            (nearness * (sums.offset_mm / layout.lump_mm).clamp(Vec3A::splat(-3.0), Vec3A::splat(3.0))).to_array(),
        );
        inputs.extend([bead.y, bead.z, bead.w].map(|own| nearness * own.sqrt()));
        let age = if self.body == Body::Plate { f32::MAX } else { (time_s - self.birth_s) as f32 / spread_s };
        inputs.extend([
            level - solidus.ln(),
            is_young,
            (1.0 + age).recip().sqrt(),
            (self.at.z / layout.lump_mm).clamp(-3.0, 12.0).asinh(),
        ]);
        const { assert!(13 + 8 + 2 * BINS + 3 + 3 + 4 == INPUTS) };
        level
    }
}
