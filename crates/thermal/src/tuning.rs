//! The constants that trade time for accuracy. docs/validation.md shows what they give on random jobs.

use crate::job::Accuracy;

/// What an accuracy setting means. Each field's comment gives the effect of raising it.
#[derive(Debug, Clone, Copy)]
pub struct Tuning {
    /// Finest cells across the bead or the source, whichever is narrower. The error near the arc falls with its square,
    /// and the time there rises with its fifth power.
    pub cells_across: f64,
    /// The same down the source's depth, in which heat varies faster.
    pub cells_deep: f64,
    /// A cell size is kept until the heat's features span this many such cells. Fine cells then reach further from the
    /// torch, and last longer.
    pub cells_per_feature: f64,
    /// The coarsest cells are the first that are at least this wide. Waits get cheaper, and far probes less exact.
    pub coarsest_mm: f64,
    /// How many finest cells the torch may travel in a tick. Planning gets cheaper, and the source moves in jerks.
    pub tick_cells: f64,
    /// The potential may lag by the time in which the torch goes this many cells of its level. Steps get longer with its
    /// square root, and peaks come later.
    pub lag_cells: f64,
    /// With the arc off, it may lag by this share of the wait so far.
    pub cooling_lag: f64,
    /// The relative error allowed in the fitted property curves. Each cell's update then has fewer terms.
    pub curve_tolerance: f64,
    /// The fine cells round the torch while no probe is near it.
    pub unprobed: Zone,
}

/// How far the two finest levels reach round the torch and how long they last, as shares of what a probe there needs.
/// The heat that leaves them hardly depends on it.
#[derive(Debug, Clone, Copy)]
pub struct Zone {
    /// Of the source's reach.
    pub reach: f64,
    pub margins: [f64; 2],
    pub fadings: [f64; 2],
    /// Of the time that a wall's root keeps the second level.
    pub root: f64,
    /// Over [`Tuning::tick_cells`].
    pub tick: f64,
    /// Whether the finest cells have [`Tuning::lag_cells`] too. A probe beside a bare source would show their
    /// lag, which a stirred pool hides.
    pub lags: bool,
}

impl Zone {
    pub const WHOLE: Self =
        Self { reach: 1.0, margins: [1.0; 2], fadings: [1.0; 2], root: 1.0, tick: 1.0, lags: false };
    const TIGHT: Self =
        Self { reach: 0.6, margins: [0.1, 0.4], fadings: [0.3, 0.3], root: 0.2, tick: 1.25, lags: true };

    /// For cells that are so many levels coarser than the finest, from 1.
    pub fn margin(self, level: usize) -> f64 {
        self.margins.get(level - 1).copied().unwrap_or(1.0)
    }

    pub fn fading(self, level: usize) -> f64 {
        self.fadings.get(level - 1).copied().unwrap_or(1.0)
    }
}

impl From<Accuracy> for Tuning {
    fn from(accuracy: Accuracy) -> Self {
        let ([cells_across, cells_deep], cells_per_feature, coarsest_mm, tick_cells, lag_cells, curve_tolerance) =
            match accuracy {
                Accuracy::Draft => ([2.5, 1.19], 2.0, 16.0, 1.25, 0.3, 0.005),
                Accuracy::Normal => ([3.7, 1.9], 3.0, 11.0, 1.0, 0.22, 0.002),
                Accuracy::Fine => ([7.0, 3.33], 4.5, 6.0, 0.75, 0.12, 0.0005),
            };
        let unprobed = if accuracy == Accuracy::Fine { Zone::WHOLE } else { Zone::TIGHT };
        Self {
            cells_across,
            cells_deep,
            cells_per_feature,
            coarsest_mm,
            tick_cells,
            lag_cells,
            cooling_lag: lag_cells / 20.0,
            curve_tolerance,
            unprobed,
        }
    }
}

// The sizes of cells.

/// Goldak's source is about as wide as a bead of this many times its least semi-axis.
pub const SOURCE_WIDTHS: f64 = 1.5;
/// Where droplets bring much of the heat, the source counts as this much wider.
pub const POOL_SOURCE: f64 = 1.05;
/// The finest cells are at most this many times as high as they are wide.
pub const CELL_ASPECT: f64 = 1.4;
/// Where beads are tilted, their cells are cut at a slant, and are at most this share as wide.
pub const SLANTED_WIDTH: f64 = 0.92;
/// A thin plate counts as a bead of this many times its thickness, but makes the cells no smaller than this share.
pub const PLATE_WIDTHS: f64 = 1.6;
pub const LEAST_PLATE_SHARE: f64 = 0.75;
/// A shaped plate is sampled on cells of which at least this many span its thickness. A cell with air on both sides of
/// it would miss its exposed area.
pub const SHEET_CELLS: f64 = 1.3;
/// [`Tuning::coarsest_mm`] is for steel's diffusivity, and for heat that spreads this far along a plate before its
/// underside takes it. Where either is less, so are the cells.
pub const STEEL_MM2_S: f64 = 13.0;
pub const SMOOTH_FIN_MM: f64 = 25.0;
/// The whole plate and table are stepped on the coarsest cells throughout, so those are never more or smaller than this.
pub const MOST_STANDING_CELLS: f64 = 5e5;
pub const LEAST_COARSEST_MM: f64 = 2.4;

// The lengths of steps.

/// The finest level steps this far inside its stability limit, which leaves partly full cells room to conduct.
pub const STEP_MARGIN: f64 = 1.15;
/// Coarser levels keep this much more in hand: finer neighbours are nearer, and more of their cells are slivers.
pub const COARSE_MARGIN: f64 = 4.0 / 3.0;
/// Where beads are tilted, nearly all coarse cells of a wall are cut at a slant, and their faces would be capped. So
/// from the third level on, steps keep this much more in hand again. A tall wall at 45° would be 5 % too hot.
pub const SLANTED_MARGIN: f64 = 2.0;
/// A slower torch counts as this fast for the lag, which is never longer than this.
pub const LEAST_LAG_MM_S: f64 = 4.0;
pub const MAX_LAG_S: f64 = 0.4;
/// The table's steps are at most this many times as long as without a lag, as its small cells follow the plate closely.
pub const TABLE_STRETCH: f64 = 3.0;
/// The lag is this share more than stability needs, so that ripples from cell to cell die away.
pub const LAG_MARGIN: f64 = 0.05;
/// Surface loss is explicit, so longer steps would cool thin walls too fast.
pub const MAX_STEP_S: f64 = 3.0;
/// An epoch lasts while the torch goes this many of the finest cells, or this long. A longer one changes the mesh less
/// often, but needs more fine cells ahead of the torch.
pub const EPOCH_CELLS: f64 = 8.0;
pub const MAX_EPOCH_S: f64 = 4.0;
/// The pool is measured at each epoch's end. Fusion is most in doubt on the cold plate, where a short bead would have too
/// few readings, so the first layer's epochs are this share as long.
pub const FIRST_LAYER_EPOCH: f64 = 0.6;

// Where the mesh is fine, and for how long.

/// A probe within this many of the source's reaches, or of the finest cells, of the torch keeps the whole [`Zone`].
pub const PROBED_REACHES: f64 = 3.0;
pub const PROBED_CELLS: f64 = 11.0;
/// Heat has faded enough for cells of size h after this share of (cells_per_feature · h)² / α.
pub const FADING: f64 = 0.2;
/// A wall's root stays fine this many times longer than other metal, and finer still while the torch is within
/// this many of the finest cells of it.
pub const ROOT_FADINGS: f64 = 3.75;
pub const ROOT_REACH_CELLS: f64 = 33.0;
/// On a shaped plate the root keeps the finest cells, while both the torch and a probe in the plate are within this
/// many of them.
pub const PROBED_ROOT_CELLS: f64 = 10.0;
/// The coarsest cells would let the first layers' heat reach the plate's far places early. So while the torch is within
/// this many of them of the plate, they keep this many further off, for this many times as long.
pub const PLATE_REACH_CELLS: f64 = 4.0;
pub const PLATE_MARGIN_CELLS: f64 = 3.0;
pub const PLATE_FADINGS: f64 = 8.0;
/// A plate's last row of cells that is less full than this is refined with the row above. That row loses the
/// underside's heat for it, which it can do only on the same level.
pub const THIN_UNDERSIDE: f64 = 0.6;

// The interpass temperature.

/// It is read this many widths before the arc's heat comes. That is about an epoch, whose two ends give the reading.
pub const LEAD_WIDTHS: f64 = 1.5;
/// A pass closes within this many widths of its earlier metal. Further off, it makes room for its own heat with at most
/// this share of the limit.
pub const CLOSURE_WIDTHS: f64 = 2.5;
pub const MOST_OWN_HEAT: f32 = 0.2;
/// A pass's own heat reaches this many times √(αt) from the metal that it has laid.
pub const OWN_HEAT_SPREADS: f64 = 3.0;
/// A forecast does without this many of the finest levels, and keeps this share of the limit in hand for that.
pub const FORECAST_LEVELS: usize = 2;
pub const FORECAST_MARGIN: f32 = 0.005;
/// Its potential may lag by this share of the wait so far. Metal that cools then seems a little hotter than it is.
pub const FORECAST_LAG: f64 = 0.025;
/// Where heat is steep, it may lie this share of a coarse cell from where those show it.
pub const FORECAST_DOUBT_CELLS: f32 = 0.15;
/// Coarse cells show a hot pass's heat arriving up to this late, so metal must also be cool that long after the torch comes.
pub const FORECAST_LATE_S: f64 = 5.0;
/// It tries waits of up to this many rounds, and takes metal further along than this time to have stopped cooling.
pub const FORECAST_ROUNDS: u32 = 48;
pub const LONGEST_FORECAST_S: f64 = 120.0;

// Partly full cells. `mesh::conductance` has their equations.

/// Cells with less metal than this pass some of their surface to a fuller neighbour. Otherwise they would
/// run cold behind their capped faces, and lose too little.
pub const SLIVER_FILL: f32 = 0.3;
/// How spare volume is shared among faces that do not need it, by axis. Layers conduct mostly downwards.
pub const SPARE_WEIGHT: [f32; 3] = [0.1, 0.1, 0.3];
/// A cut counts as square to an axis less and less, until the squared sine of the angle between them is this.
pub const SQUARE_CUT: f32 = 0.1;
/// Any cut counts as square by this share, which makes up for what its capped faces hold back.
pub const LEAST_SQUARENESS: f32 = 0.1;
/// A surface lies this share of a cell's depth from where the cell has its mean temperature: between the third of a
/// cooling slab's parabola, and the half of a straight profile.
pub const SURFACE_DEPTH: f32 = 0.4;
/// The extra conductance of a wall's root for each length of its edge, where the edge cuts a cell, and the further
/// amount where it runs between two. Both are fitted to converged solutions. Without them a wall cools too slowly, which
/// the test `a_walls_root_conducts_as_on_fine_cells` shows.
pub const ROOT_GAIN: [f32; 2] = [0.13, 0.12];
/// The same for a wall on a shaped plate: what a face loses where the plate's surface cuts a cell, and what it gains
/// where that lies in the face. Both are fitted, and `a_tilted_wall_keeps_its_probes` fails without them.
pub const SHAPED_ROOT_GAIN: [f32; 2] = [-0.27, 0.36];
