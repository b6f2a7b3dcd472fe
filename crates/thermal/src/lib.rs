//! The transient heat solver: explicit finite volumes on partly full cells, adaptive in space and time.
//!
//! [`simulate`] runs a [`Job`] to its end. A [`Simulation`] is the same run in the caller's hands: it can be advanced,
//! cloned, corrected and given more path, and an [`Observer`] can watch it.
//!
//! ```
//! use glam::dvec3;
//! use interpass_materials::Alloy;
//! use interpass_thermal::{Block, Cooling, Goldak, Job, Probe, Settings, Simulation};
//! use interpass_toolpath::{Toolpath, Weld};
//!
//! let mut path = Toolpath::starting_at(dvec3(0.0, 0.0, 2.0));
//! let weld = Weld { power_w: 3000.0, width_mm: 6.0, height_mm: 2.0, wfs_m_min: None };
//! path.move_to(dvec3(40.0, 0.0, 2.0), 8.0, Some(weld));
//! path.dwell(120.0);
//! let job = Job {
//!     path,
//!     material: Alloy::named("steel").unwrap().material,
//!     plate: Block { min_mm: dvec3(-20.0, -20.0, -10.0), max_mm: dvec3(60.0, 20.0, 0.0) },
//!     plate_material: None,
//!     substrate: None,
//!     preheat_c: None,
//!     table: None,
//!     clamps: Vec::new(),
//!     source: Goldak { efficiency: 0.8, front_mm: 4.0, rear_mm: 8.0, half_width_mm: 4.0, depth_mm: 3.0, fractions: None },
//!     pool: None,
//!     cooling: Cooling { ambient_c: 20.0, convection_w_m2k: 15.0, emissivity: 0.5, underside_w_m2k: 100.0 },
//!     jet: None,
//!     cooling_range_c: [800.0, 500.0],
//!     probes: vec![Probe { name: "bead".to_owned(), at_mm: dvec3(20.0, 0.0, 1.0) }],
//!     sample_s: 1.0,
//! };
//! let mut still = Simulation::new(job.clone(), &Settings::default())?;
//! still.advance_to(10.0, &mut ())?;
//!
//! // What if a fan were switched on now?
//! let mut fanned = still.clone();
//! fanned.set_cooling(Cooling { convection_w_m2k: 150.0, ..job.cooling })?;
//! still.advance_to(f64::INFINITY, &mut ())?;
//! fanned.advance_to(f64::INFINITY, &mut ())?;
//! assert!(fanned.probes_c()[0] < still.probes_c()[0]);
//! # Ok::<(), interpass_thermal::Error>(())
//! ```
//!
//! Inside, from the inputs to the run:
//!
//! - `job` is the problem, with any `clamp`s. `pool` adds hot droplets and stirring to plain conduction.
//! - `layout` tells upright beads on a box, which are cheapest, from tilted ones and plates of other shapes.
//! - `material_model` turns a material into the functions (`hinges`) that are stepped.
//! - `tuning` has the constants that trade time for accuracy, from which `grid` picks cell sizes and time steps.
//! - `geometry` knows how much metal each cell holds as the beads are laid.
//! - `mesh` keeps the octree of tiles (`key`, `lanes`) and their coefficients.
//! - `epoch` defines epochs, rounds and ticks, and `plan` walks the path and writes them.
//! - `state` holds the heat, and `stepper` carries an epoch out on it.
//! - `observers` and `record` watch the state, and `fields` gives the results for the whole part.
//! - `pipeline` runs the planner beside the stepper, and `simulation` owns them all.
//! - `ensemble` steps many states on one plan, for a caller who follows a real build.

#![deny(missing_docs)]

mod clamp;
mod ensemble;
mod epoch;
mod error;
mod fields;
mod geometry;
mod grid;
mod hinges;
mod job;
mod key;
mod lanes;
mod layout;
mod material_model;
mod mesh;
mod observer;
mod observers;
mod outcome;
mod pipeline;
mod plan;
mod pool;
mod record;
mod sharing;
mod simulation;
mod slopes;
mod state;
mod stepper;
mod thresholds;
mod tuning;
mod validate;

pub use clamp::{Clamp, ClampKind, Strap};
pub use ensemble::{Conditions, Correction, Ensemble, History, Sights};
pub use epoch::{Edit, Epoch, Strike};
pub use error::Error;
pub use fields::{Cell, Fields};
pub use job::{
    Accuracy, Block, Cooling, Goldak, InterpassRule, Jet, Job, Pool, Probe, Resolution, Settings, Waits, WorkTable,
};
pub use layout::{Layout, Underside};
pub use material_model::STEFAN_BOLTZMANN;
pub use observer::{Observer, Step};
pub use observers::{Frame, LayerHeat, Monitor, Stream, StreamedCell, Stretch};
pub use outcome::{Energy, Outcome};
pub use plan::{Leg, Sight, arrival_s, laid_s};
pub use pool::Droplets;
pub use simulation::{Simulation, simulate};
pub use state::{Body, CellState, State, TileState};
