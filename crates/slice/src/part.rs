//! A mended mesh on the plate, and its level sections.

use glam::DVec3;
use interpass_body::Body;
use rayon::prelude::*;

use crate::cut::{OUTLINE_MM, cut, solid};
use crate::floating::floating;
use crate::mend::mend;
use crate::{Carved, Error, Mesh, Placement, Repairs, Section, Sliced, Up};

const MAX_SIZE_MM: f64 = 20_000.0;

/// A mended mesh in millimetres, standing on z = 0.
#[derive(Debug, Clone)]
pub struct Part {
    plain: Shape,
    /// Metal, and what is cut out of it.
    carved: Vec<[Shape; 2]>,
    is_one_body: bool,
    /// Its lowest and highest corner.
    pub bounds_mm: [DVec3; 2],
    /// What mending did to it.
    pub repairs: Repairs,
    /// The foot of a body that touches neither the plate nor any body that does.
    pub floating_mm: Option<DVec3>,
    /// How far it was lowered to stand on z = 0.
    pub lowered_mm: f64,
}

/// A mended mesh.
#[derive(Debug, Clone)]
struct Shape {
    solids: Mesh,
    surfaces: Vec<[u32; 3]>,
    /// X starts anew after this, if it is the way round an axis.
    period_mm: Option<f64>,
}

impl Part {
    /// Turns the mesh upright and stands it on z = 0. It keeps its place in X and Y.
    pub fn new(mesh: Mesh, unit_mm: f64, up: Up) -> Result<Self, Error> {
        Self::placed(mesh, unit_mm, Placement { up, ..Placement::default() })
    }

    /// Stands the mesh on z = 0, at a place.
    pub fn placed(mut mesh: Mesh, unit_mm: f64, placement: Placement) -> Result<Self, Error> {
        placement.apply(&mut mesh, unit_mm);
        let [low, high] = mesh.bounds();
        if (high - low).max_element() > MAX_SIZE_MM || low.abs().max_element() > 4.0 * MAX_SIZE_MM {
            let (size, far) = ((high - low).max_element() / 1e3, low.abs().max_element() / 1e3);
            return Err(Error::whole(format!(
                "the part is {size:.1} m long and {far:.1} m from the origin; the limits are 20 and 80 m. Check `units=`"
            )));
        }
        mesh.move_points(|point| point - DVec3::Z * low.z);
        let (mut repairs, mut bodies, mut carved) = (Repairs::default(), Vec::new(), Vec::new());
        for Carved { metal, cutters } in std::mem::take(&mut mesh.carved) {
            let cutters = Shape::mended(cutters, &mut repairs, &mut Vec::new());
            if !cutters.surfaces.is_empty() {
                return Err(Error::whole(
                    "a negative part is an open surface, so what it cuts out is unknown; close it",
                ));
            }
            carved.push([Shape::mended(metal, &mut repairs, &mut bodies), cutters]);
        }
        let plain = Shape::mended(mesh, &mut repairs, &mut bodies);
        let bounds_mm = [low.with_z(0.0), high - DVec3::Z * low.z];
        let is_one_body = bodies.len() == 1 && carved.is_empty();
        let mut part = Self { plain, carved, is_one_body, bounds_mm, repairs, floating_mm: None, lowered_mm: low.z };
        if !part.carved.is_empty() {
            let drop = DVec3::Z * part.stand_what_is_left()?;
            part.lowered_mm += drop.z;
            bodies.iter_mut().flatten().for_each(|corner| *corner -= drop);
        }
        Ok(Self { floating_mm: floating(bodies), ..part })
    }

    /// Both as one part. Where they overlap, they are one body.
    pub fn beside(mut self, mut other: Self) -> Self {
        // Shells that face opposite ways would cancel where they overlap.
        self.plain.solids.face_outwards();
        other.plain.solids.face_outwards();
        let (Shape { solids, surfaces, .. }, first) = (other.plain, self.plain.solids.points.len() as u32);
        let renumbered = |triangle: [u32; 3]| triangle.map(|at| first + at);
        self.plain.solids.points.extend(solids.points);
        self.plain.solids.triangles.extend(solids.triangles.into_iter().map(renumbered));
        self.plain.surfaces.extend(surfaces.into_iter().map(renumbered));
        self.carved.extend(other.carved);
        Self {
            is_one_body: false,
            bounds_mm: crate::mesh::bounds([self.bounds_mm, other.bounds_mm].into_iter().flatten()),
            floating_mm: self.floating_mm.or(other.floating_mm),
            ..self
        }
    }

    /// A place where both have metal, if one of many sections shows any.
    pub fn overlap(&self, other: &Self) -> Option<DVec3> {
        const LEVELS: u32 = 32;
        let (low, high) = (self.bounds_mm[0].max(other.bounds_mm[0]), self.bounds_mm[1].min(other.bounds_mm[1]));
        let level = |index: u32| low.z + (high.z - low.z) * (f64::from(index) + 0.5) / f64::from(LEVELS);
        let heights_mm: Vec<f64> = low.cmplt(high).all().then(|| (0..LEVELS).map(level).collect())?;
        let pairs = self.sections(&heights_mm).into_iter().zip(other.sections(&heights_mm));
        pairs.zip(heights_mm).find_map(|((own, others), z)| {
            let shared = own.solid.without(&own.solid.without(&others.solid));
            let island = shared.islands().find(|island| island.area() > OUTLINE_MM * island.perimeter())?;
            Some(island.rings().next()?[0].extend(z))
        })
    }

    /// The points and the triangles of its metal, with nothing cut out, for a picture.
    pub fn skin(&self) -> (Vec<DVec3>, Vec<[u32; 3]>) {
        let (points, mut triangles) = self.shells();
        triangles.extend(&self.plain.surfaces);
        (points, triangles)
    }

    /// Back at the height where its file has it.
    pub fn as_drawn(mut self) -> Self {
        let lift = DVec3::Z * std::mem::take(&mut self.lowered_mm);
        for shape in self.carved.iter_mut().flatten().chain([&mut self.plain]) {
            shape.solids.move_points(|point| point + lift);
        }
        Self {
            bounds_mm: self.bounds_mm.map(|at| at + lift),
            floating_mm: self.floating_mm.map(|at| at + lift),
            ..self
        }
    }

    /// Its closed shells. `None` if it has none, or has negative parts, which only a section takes out.
    pub fn solids(&self) -> Option<Body> {
        self.uncut_solids().filter(|_| self.carved.is_empty())
    }

    /// Its closed shells, with nothing cut out of them.
    pub fn uncut_solids(&self) -> Option<Body> {
        let (points, triangles) = self.shells();
        Body::new(&points, triangles)
    }

    /// The plain mesh's points come first. Every triangle faces outwards.
    fn shells(&self) -> (Vec<DVec3>, Vec<[u32; 3]>) {
        let (mut points, mut triangles) = (Vec::new(), Vec::new());
        for mut mesh in self.metals().cloned() {
            let first = points.len() as u32;
            mesh.face_outwards();
            triangles.extend(mesh.triangles.iter().map(|triangle| triangle.map(|at| first + at)));
            points.extend(mesh.points);
        }
        (points, triangles)
    }

    /// A body, to be cut as a part is.
    pub(crate) fn of_body(body: &Body) -> Self {
        let solids = Mesh { points: body.points().collect(), triangles: body.triangles().to_vec(), ..Mesh::default() };
        Self {
            plain: Shape { solids, surfaces: Vec::new(), period_mm: None },
            carved: Vec::new(),
            is_one_body: false,
            bounds_mm: body.bounds(),
            repairs: Repairs::default(),
            floating_mm: None,
            lowered_mm: 0.0,
        }
    }

    /// With `warp` done to the points and the lists of triangles of each of its meshes, which keep their handedness.
    pub(crate) fn warped(
        &self,
        period_mm: Option<f64>,
        warp: impl Fn(&mut Vec<DVec3>, [&mut Vec<[u32; 3]>; 2]),
    ) -> Self {
        let mut part = self.clone();
        for shape in part.carved.iter_mut().flatten().chain([&mut part.plain]) {
            warp(&mut shape.solids.points, [&mut shape.solids.triangles, &mut shape.surfaces]);
            shape.period_mm = period_mm;
        }
        Self { bounds_mm: crate::mesh::bounds(part.points()), ..part }
    }

    /// The vertices of its metal.
    pub(crate) fn points(&self) -> impl Iterator<Item = DVec3> {
        self.metals().flat_map(|mesh| mesh.points.iter().copied())
    }

    fn metals(&self) -> impl Iterator<Item = &Mesh> {
        [&self.plain].into_iter().chain(self.carved.iter().map(|[metal, _]| metal)).map(|shape| &shape.solids)
    }

    /// Its open surfaces, if it has any.
    pub fn surfaces(&self) -> Option<Body> {
        Body::new(&self.plain.solids.points, self.plain.surfaces.clone())
    }

    /// A cutter may take off the bottom or the top. Returns how far the part came down.
    fn stand_what_is_left(&mut self) -> Result<f64, Error> {
        const LEVELS: u32 = 64;
        const NEGLIGIBLE_MM: f64 = 1e-6;
        let height_mm = self.bounds_mm[1].z;
        let has_metal = |z: f64| !self.sections(&[z])[0].is_empty();
        // From one end inwards to the first level with metal, and then by halving to where that starts.
        let end = |from: f64, to: f64| {
            let level = |index: u32| from + (to - from) * f64::from(index) / f64::from(LEVELS);
            if has_metal(from + NEGLIGIBLE_MM.copysign(to - from)) {
                return Some(from);
            }
            let first = (1..=LEVELS).find(|&index| has_metal(level(index)))?;
            let (mut air, mut metal) = (level(first - 1), level(first));
            while (air - metal).abs() > NEGLIGIBLE_MM {
                let middle = air.midpoint(metal);
                *(if has_metal(middle) { &mut metal } else { &mut air }) = middle;
            }
            Some(metal)
        };
        let ends = end(0.0, height_mm).zip(end(height_mm, 0.0));
        let (bottom, top) = ends.ok_or_else(|| Error::whole("its negative parts leave nothing to build"))?;
        for shape in self.carved.iter_mut().flatten().chain([&mut self.plain]) {
            shape.solids.move_points(|point| point - DVec3::Z * bottom);
        }
        self.bounds_mm[1].z = top - bottom;
        Ok(bottom)
    }

    /// The volume of its solids, from many sections if it has bodies that may overlap.
    pub fn volume_mm3(&self) -> f64 {
        if self.is_one_body {
            return self.plain.solids.signed_volume().abs();
        }
        // Between two heights at which points lie, the area changes smoothly. Gauss's two points then give the volume.
        const MAX_STEPS: usize = 128;
        let shapes = self.carved.iter().flatten().chain([&self.plain]);
        let [bottom, top] = self.bounds_mm.map(|corner| corner.z);
        let mut levels: Vec<f64> =
            shapes.flat_map(|shape| &shape.solids.points).map(|at| at.z.clamp(bottom, top)).collect();
        levels.par_sort_unstable_by(f64::total_cmp);
        levels.dedup_by(|a, b| *a - *b < 1e-4);
        if levels.len() > MAX_STEPS {
            levels = (0..=MAX_STEPS).map(|step| bottom + (top - bottom) * step as f64 / MAX_STEPS as f64).collect();
        }
        let gauss =
            |&[low, high]: &[f64; 2]| [-1.0, 1.0].map(|side| low.midpoint(high) + side * (high - low) / 12_f64.sqrt());
        let cuts = self.sections(&levels.array_windows().flat_map(gauss).collect::<Vec<_>>());
        let slabs = levels.array_windows().zip(cuts.as_chunks::<2>().0);
        slabs.map(|([low, high], [a, b])| (high - low) * a.solid.area().midpoint(b.solid.area())).sum()
    }

    /// The area of its solids' faces, with nothing cut out of them.
    pub fn area_mm2(&self) -> f64 {
        let corners = self.metals().flat_map(|mesh| mesh.triangles.iter().map(|triangle| mesh.corners(*triangle)));
        corners.map(|[a, b, c]| (b - a).cross(c - a).length() / 2.0).sum()
    }

    /// Its extent along X, Y and Z.
    pub fn size_mm(&self) -> DVec3 {
        self.bounds_mm[1] - self.bounds_mm[0]
    }

    /// Cuts it at each height, which must rise. A point exactly at a height counts as above it, so every section
    /// closes.
    pub fn sections(&self, heights_mm: &[f64]) -> Vec<Section> {
        let mut sections = self.plain.sections(heights_mm);
        for [metal, cutters] in &self.carved {
            let own = metal.sections(heights_mm).into_par_iter().zip(cutters.sections(heights_mm));
            sections.par_iter_mut().zip(own).for_each(|(all, (metal, cutters))| all.add_carved(metal, &cutters.solid));
        }
        sections
    }
}

impl Sliced for Part {
    fn height_mm(&self) -> f64 {
        self.size_mm().z
    }

    fn sections(&self, heights_mm: &[f64]) -> Vec<Section> {
        self.sections(heights_mm)
    }
}

impl Shape {
    /// Adds to the repairs, and to the boxes of the bodies.
    fn mended(mut mesh: Mesh, repairs: &mut Repairs, bodies: &mut Vec<[DVec3; 2]>) -> Self {
        let (surfaces, own) = mend(&mut mesh, repairs);
        bodies.extend(own);
        Self { solids: mesh, surfaces, period_mm: None }
    }

    fn sections(&self, heights_mm: &[f64]) -> Vec<Section> {
        let points = &self.solids.points;
        let planes_below: Vec<u32> =
            points.par_iter().map(|point| heights_mm.partition_point(|&z| z <= point.z) as u32).collect();
        let by_plane = |triangles: &[[u32; 3]]| {
            let mut crossing = vec![Vec::new(); heights_mm.len()];
            for triangle in triangles {
                let [a, b, c] = triangle.map(|point| planes_below[point as usize] as usize);
                crossing[a.min(b).min(c)..a.max(b).max(c)].iter_mut().for_each(|list| list.push(*triangle));
            }
            crossing
        };
        let (solids, surfaces) = rayon::join(|| by_plane(&self.solids.triangles), || by_plane(&self.surfaces));
        let section = |((closed, open), &z): ((Vec<_>, Vec<_>), &f64)| Section {
            solid: solid(cut(points, &closed, z, self.period_mm), self.period_mm),
            lines: cut(points, &open, z, self.period_mm),
        };
        solids.into_par_iter().zip(surfaces).zip(heights_mm).map(section).collect()
    }
}
