//! The constants that trade time for accuracy. docs/validation.md shows what they give.

use interpass_thermal::Accuracy;

/// What an accuracy setting means. Each field's comment gives the effect of raising it.
#[derive(Debug, Clone, Copy)]
pub struct Tuning {
    /// Bricks across a bead. Stress then follows the edge of the heated zone more closely.
    pub bricks_across: f64,
    /// The fewest rows of bricks through the plate, or one less in a large part. They carry its bending.
    pub plate_rows: f64,
    /// A part that would have more bricks than this gets larger ones. Large parts then take longer.
    pub usual_bricks: f64,
    /// On the plate, so many widths of bead are heated in one step. That is faster, and loses angular distortion.
    pub segment_widths: f64,
    /// A path that would have more steps than this gets longer segments. Long paths then take longer.
    pub usual_steps: f64,
    /// A step ends once its strains are this near to equilibrium. What is left is carried into the next.
    pub strain_tolerance: f64,
}

impl From<Accuracy> for Tuning {
    fn from(accuracy: Accuracy) -> Self {
        let ([bricks_across, plate_rows, usual_bricks], [segment_widths, usual_steps], strain_tolerance) =
            match accuracy {
                Accuracy::Draft => ([1.5, 3.0, 1500.0], [4.0, 80.0], 1e-4),
                Accuracy::Normal => ([2.5, 4.0, 4000.0], [2.0, 220.0], 6e-5),
                Accuracy::Fine => ([3.5, 5.0, 10000.0], [1.0, 600.0], 3e-5),
            };
        Self { bricks_across, plate_rows, usual_bricks, segment_widths, usual_steps, strain_tolerance }
    }
}

// The mesh.

/// A large job keeps these shares of the bricks and the steps that it would have had, so that its cost follows that of
/// its thermal run.
pub const KEPT_BRICKS: f64 = 0.45;
pub const KEPT_STEPS: f64 = 0.1;

/// How many bricks or steps a job may have, of which it would keep so many.
pub fn allowed(usual: f64, kept: f64) -> usize {
    kept.clamp(usual, 3.0 * usual) as usize
}

pub const BRICK_LIMIT: usize = 150_000;
/// Along a straight bead, bricks are this many times as long as they are wide, and more in a large part.
pub const ASPECT: f64 = 2.0;
pub const MOST_ASPECT: f64 = 5.0;
/// The plate's top row is this share as high as they are wide.
pub const TOP_ROW: f64 = 0.5;
/// The lowest layers have a row each. After every so many layers, a row may hold one more.
pub const LAYERS_PER_GROWTH: f64 = 4.0;
/// Away from the beads they grow by this share of the distance, up to so many times the plate's thickness.
pub const GRADING: f64 = 0.5;
pub const LONGEST_THICKNESSES: f64 = 3.0;
/// Bricks are never more than this many times as large as the accuracy asks for.
pub const MOST_SCALE: f64 = 30.0;
/// Nor more than this share of a substrate's wall. A slanted wall of larger ones would be a chain of hinges.
pub const MOST_OF_WALL: f64 = 0.6;
/// A brick with less metal than this is dropped.
pub const LEAST_FILL: f32 = 0.08;

// The steps.

/// Segments grow by their own length for each width of height above the plate, up to this many times.
pub const MOST_SEGMENT_GROWTH: f64 = 16.0;
/// Peaks are looked for this often, within so many widths of where the arc has been in this time.
pub const PEAK_EVERY_S: f64 = 0.4;
pub const PEAK_REACH_WIDTHS: f64 = 2.0;
pub const PEAK_LATE_S: f64 = 5.0;
/// A smaller rise is no peak.
pub const LEAST_PEAK_K: f32 = 10.0;
/// A wait has a step after this long, and the last cooling after each of these times.
pub const FIRST_COOLING_S: f64 = 4.0;
pub const LAST_COOLING_S: [f64; 3] = [4.0, 16.0, 96.0];

// The equations.

/// Air and annealed metal keep this share of the cold stiffness, so that their nodes have a place.
pub const VOID_STIFFNESS: f32 = 1e-4;
/// The air in a brick has this share of the stiffness of its firm metal besides.
pub const AIR_STIFFNESS: f32 = 0.02;
/// A table gives way like this depth of the plate's metal, and a clamp like this.
pub const TABLE_DEPTH_MM: f64 = 100.0;
pub const CLAMP_DEPTH_MM: f64 = 0.3;
/// A bead that is further than this many widths from any metal under it is taken to be propped.
pub const MOST_OVERHANG_WIDTHS: f64 = 3.0;
/// A step is halved if it takes more iterations, at most so many times over.
pub const MOST_ITERATIONS: usize = 60;
pub const MOST_CUTS: u32 = 6;
