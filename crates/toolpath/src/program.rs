//! A planned build, before it is written for any one machine.

use glam::{DVec2, DVec3, Vec3};

use crate::{Toolpath, Weld};

/// One straight move with the arc on.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Leg {
    /// Where the wire's tip ends, on the top of the bead.
    pub to: DVec3,
    /// The unit vector from the wire's tip to the torch.
    pub torch_axis: Vec3,
    /// The welding speed.
    pub ws_mm_s: f64,
    /// The rest of its setting, and its bead's size.
    pub weld: Weld,
    /// How long the torch then stands there with the arc on.
    pub hold_s: f64,
    /// The weave of which it is one stroke.
    pub weave: Option<Weave>,
    /// The layer that starts with it, where its bead climbs from one into the next.
    pub opens_layer: Option<usize>,
}

/// A zigzag about a seam.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Weave {
    /// From side to side.
    pub width_mm: f64,
    /// Along the seam, from one peak to the next on the same side.
    pub length_mm: f64,
    /// All of the bead has just these sizes, so a controller can make it by itself.
    pub is_even: bool,
}

impl Weave {
    /// The torch's speed over that along the seam.
    pub fn sway(self) -> f64 {
        (2.0 * self.width_mm / self.length_mm).hypot(1.0)
    }
}

/// One ignition, and the line that the torch follows until the arc goes out.
#[derive(Debug, Clone, PartialEq)]
pub struct Bead {
    /// The wait before this bead, with the torch lifted.
    pub wait_s: f64,
    /// Where the arc strikes.
    pub start: DVec3,
    /// At least one.
    pub legs: Vec<Leg>,
}

/// The beads that start in one layer. The last may climb through later layers, as a helix does.
#[derive(Debug, Clone, PartialEq)]
pub struct Layer {
    /// Counted from 1.
    pub number: usize,
    /// In the order of welding. There is at least one.
    pub beads: Vec<Bead>,
    /// The operator first measures the part, and corrects Z.
    pub is_measured: bool,
}

/// A build's beads and waits.
#[derive(Debug, Clone, PartialEq)]
pub struct Program {
    /// For its title.
    pub name: String,
    /// In the order of welding.
    pub layers: Vec<Layer>,
}

impl Leg {
    /// With the torch upright, and no hold.
    pub fn new(to: DVec3, ws_mm_s: f64, weld: Weld) -> Self {
        Self { to, torch_axis: Vec3::Z, ws_mm_s, weld, hold_s: 0.0, weave: None, opens_layer: None }
    }
}

impl Bead {
    /// Its start, and the end of each leg.
    pub fn points(&self) -> impl Iterator<Item = DVec3> + Clone {
        std::iter::once(self.start).chain(self.legs.iter().map(|leg| leg.to))
    }

    /// Where the arc goes out.
    pub fn end(&self) -> DVec3 {
        self.legs.last().map_or(self.start, |leg| leg.to)
    }

    /// Each leg, with where it starts.
    pub fn strokes(&self) -> impl Iterator<Item = (DVec3, &Leg)> + Clone {
        self.points().zip(&self.legs)
    }

    /// With its holds.
    pub fn arc_time_s(&self) -> f64 {
        self.strokes().map(|(from, leg)| from.distance(leg.to) / leg.ws_mm_s + leg.hold_s).sum()
    }

    /// The same bead, welded from its end.
    pub fn reversed(&self) -> Self {
        let mut legs: Vec<Leg> = self.strokes().map(|(from, leg)| Leg { to: from, ..*leg }).collect();
        legs.reverse();
        Self { wait_s: self.wait_s, start: self.end(), legs }
    }

    /// The same ring, struck where one of its legs starts.
    pub fn restarted(mut self, leg: usize) -> Self {
        self.legs.rotate_left(leg);
        Self { start: self.end(), ..self }
    }

    /// Drops the holds at its start and its end, unless they are all of it.
    pub fn trim_holds(&mut self) {
        let moves = |(from, leg): (DVec3, &Leg)| from != leg.to;
        let moving: Vec<usize> =
            (0..).zip(self.strokes()).filter(|(_, stroke)| moves(*stroke)).map(|own| own.0).collect();
        if let Some((&first, &last)) = moving.first().zip(moving.last()) {
            self.legs[last].hold_s = 0.0;
            self.legs = self.legs[first..=last].to_vec();
        }
    }

    /// Each leg's nearest point to a place, and how far off that is. Without a Z, it is seen from above.
    pub fn feet(&self, place: DVec2, z_mm: Option<f64>) -> impl Iterator<Item = (DVec3, f64)> {
        let seen = DVec3::new(1.0, 1.0, if z_mm.is_some() { 1.0 } else { 0.0 });
        let place = place.extend(z_mm.unwrap_or(0.0));
        self.strokes().map(move |(from, leg)| {
            let along = (leg.to - from) * seen;
            let foot =
                from.lerp(leg.to, ((place - from).dot(along) / along.length_squared().max(1e-18)).clamp(0.0, 1.0));
            (foot, ((foot - place) * seen).length())
        })
    }

    /// What is left of it from the first of its nearest [`feet`](Self::feet).
    pub fn rest_from(&self, place: DVec2, z_mm: Option<f64>) -> Self {
        let nearest = self.feet(place, z_mm).enumerate().min_by(|a, b| a.1.1.total_cmp(&b.1.1));
        let (index, start) = nearest.map_or((0, self.start), |(index, (foot, _))| (index, foot));
        Self { wait_s: self.wait_s, start, legs: self.legs[index..].to_vec() }
    }
}

impl Layer {
    /// The highest Z of its beads.
    pub fn top_mm(&self) -> f64 {
        self.beads.iter().flat_map(Bead::points).map(|point| point.z).fold(f64::MIN, f64::max)
    }
}

impl Program {
    /// The beads of a path, without its travel and its waits.
    pub fn of_path(name: &str, path: &Toolpath) -> Self {
        let mut layers: Vec<Layer> = Vec::new();
        for burn in path.burns() {
            let moves = &path.moves()[burn.moves];
            let number = moves[0].layer as usize + 1;
            if layers.last().is_none_or(|layer| layer.number != number) {
                layers.push(Layer { number, beads: Vec::new(), is_measured: false });
            }
            let mut bead = Bead { wait_s: 0.0, start: moves[0].from, legs: Vec::new() };
            let mut layer = moves[0].layer;
            for (step, weld) in moves.iter().filter_map(|step| Some((step, step.weld?))) {
                let (ws_mm_s, hold_s) = if step.is_dwell() { (1.0, step.duration_s) } else { (step.speed_mm_s(), 0.0) };
                match bead.legs.last_mut() {
                    Some(leg) if step.is_dwell() && leg.weld == weld => leg.hold_s += hold_s,
                    _ => {
                        let opens = !step.is_dwell() && std::mem::replace(&mut layer, step.layer) != step.layer;
                        let (torch_axis, opens_layer) = (step.torch_axis, opens.then_some(layer as usize + 1));
                        bead.legs.push(Leg { torch_axis, hold_s, opens_layer, ..Leg::new(step.to, ws_mm_s, weld) });
                    }
                }
            }
            layers.last_mut().expect("the first burn opens a layer").beads.push(bead);
        }
        Self { name: name.to_owned(), layers }
    }

    /// In the order of welding.
    pub fn beads(&self) -> impl Iterator<Item = &Bead> + Clone {
        self.layers.iter().flat_map(|layer| &layer.beads)
    }

    /// In the order of welding.
    pub fn beads_mut(&mut self) -> impl Iterator<Item = &mut Bead> {
        self.layers.iter_mut().flat_map(|layer| &mut layer.beads)
    }

    /// The legs of all beads in turn.
    pub fn legs(&self) -> impl Iterator<Item = &Leg> + Clone {
        self.beads().flat_map(|bead| &bead.legs)
    }

    /// Whether the torch's axis is anywhere not the part's Z.
    pub fn tilts(&self) -> bool {
        self.legs().any(|leg| leg.torch_axis != Vec3::Z)
    }

    /// The wire feed, if every leg has the same one.
    pub fn wfs_m_min(&self) -> Option<f64> {
        let first = self.legs().next()?.weld.wfs_m_min;
        first.filter(|_| self.legs().all(|leg| leg.weld.wfs_m_min == first))
    }
}
