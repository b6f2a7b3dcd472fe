//! What `build` and `simulate` say of beads that lack support.

use interpass_toolpath::support::{Base, Unsupported, resting_share, survey};

use crate::Job;
use interpass_control::Result;
use interpass_fault::{Diagnostic, Kind, place};

/// The beads of a job's path that lack support, in the order of laying.
pub struct OverAir {
    /// Each with the place where it first lacks support.
    pub beads: Vec<Unsupported>,
    /// The layer of each, counted from 1.
    layers: Vec<usize>,
}

impl Job {
    /// What the first beads are laid on.
    pub fn base(&self) -> Base {
        let plate = &self.thermal.plate;
        self.thermal.substrate.clone().map_or_else(|| [plate.min_mm, plate.max_mm].into(), Base::from)
    }

    /// The share of the path's length of bead where the wire meets earlier metal or the base, from 0 to 1.
    pub fn resting_share(&self) -> f64 {
        resting_share(&self.thermal.path, self.base())
    }

    /// Finds the beads that lack support.
    pub fn over_air(&self) -> OverAir {
        let path = &self.thermal.path;
        let beads = survey(path, self.base());
        let layer_of = |bead: &Unsupported| path.moves()[path.burn(bead.bead as u32).moves.start].layer as usize + 1;
        OverAir { layers: beads.iter().map(layer_of).collect(), beads }
    }

    /// Refuses a bead that touches no metal, unless that is allowed. Returns a warning of any other over air.
    pub fn check_beads_touch(&self, allows_unsupported: bool) -> Result<Option<Diagnostic>> {
        let over_air = self.over_air();
        let allows = allows_unsupported
            || self.stated.entries.part.as_ref().is_some_and(|part| part.allow_unsupported == Some(true));
        let Some((loose, &layer)) =
            over_air.beads.iter().zip(&over_air.layers).find(|(bead, _)| bead.is_loose && !allows)
        else {
            return Ok(over_air.warning());
        };
        let message = format!(
            "the bead from {} touches neither the plate nor any earlier metal. Check its place, \
             `bead_height_mm` and the plate's corners; `allow_unsupported=` simulates it all the same",
            place(loose.at_mm)
        );
        let refusal = Diagnostic::new(Kind::Unsupported, message).at_place(loose.at_mm).in_layers([layer]);
        Err(refusal.in_file(&self.path_origin.path).at_line(loose.line).into())
    }
}

impl OverAir {
    /// `None` if every bead has support.
    pub fn warning(&self) -> Option<Diagnostic> {
        let (first, mut layers) = (self.beads.first()?, self.layers.clone());
        layers.dedup();
        let length_mm: f64 = self.beads.iter().map(|bead| bead.length_mm).sum();
        let extent = if length_mm > 0.0 {
            format!("a length of {length_mm:.0} mm of bead lies over air")
        } else {
            "a bead starts over air".to_owned()
        };
        let what = if first.is_strike { "the arc strikes" } else { "the torch runs" };
        let message =
            format!("{extent}; {what} in mid-air first at {}, in bead {}", place(first.at_mm), first.bead + 1);
        Some(Diagnostic::of_layers(Kind::Unsupported, layers, message).at_place(first.at_mm))
    }
}
